package referee

import (
	"warden/engine"
	"warden/engine/source"
)

// Line is an [engine.Entry] laid flat. Its JSON is stored with a campaign and printed by `warden why --json`,
// and the template of the history is given its fields, so neither may change.
type Line struct {
	Turn  int      `json:"turn"`
	Time  string   `json:"time,omitempty"`
	Phase string   `json:"phase"`
	About []string `json:"about"` // such as "unit/b1"
	Text  string   `json:"text"`
	// These five are from the origin of the rule behind it.
	Address string `json:"rule"`
	File    string `json:"file"`
	Line    int    `json:"line"`
	Basis   string `json:"basis"`
	Cite    string `json:"cite"`
	// Notable marks a move or a piece of news, as against the working behind it.
	Notable bool `json:"notable,omitempty"`
	// Sent marks a text or a sighting that a commander is sent. It is not stored.
	Sent    bool   `json:"-"`
	Roll    bool   `json:"roll,omitempty"`
	Key     string `json:"key,omitempty"`     // of a roll: what its dice were derived from
	Entered bool   `json:"entered,omitempty"` // of a roll: whether the dice were the referee's own
}

// LineOf lays an entry flat. The two share their About.
func LineOf(e engine.Entry) Line {
	l := Line{
		Turn:    e.Turn,
		Time:    e.Time,
		Phase:   e.Phase,
		About:   e.About,
		Text:    e.Text,
		Address: e.Origin.Address,
		Line:    e.Origin.Where.Line,
		Basis:   e.Origin.Basis,
		Cite:    e.Origin.Cite,
		Notable: isNotable(e),
		Sent:    e.Kind == "news" || e.Kind == "sighting",
		Roll:    isRoll(e),
		Key:     e.Key,
		Entered: e.Kind == "entered roll",
	}
	if file := e.Origin.Where.File; file != nil {
		l.File = file.Name
	}
	return l
}

func isNotable(e engine.Entry) bool { return e.Kind == "notable" || e.Kind == "news" }

func isRoll(e engine.Entry) bool { return e.Kind == "roll" || e.Kind == "entered roll" }

// Entry undoes [LineOf], except that the origin has no text and its file only a name.
// Since Sent is not stored, news that has been stored comes back as "notable", and a sighting as "working".
func (l Line) Entry() engine.Entry {
	origin := source.Origin{Address: l.Address, Where: source.Where{Line: l.Line}, Basis: l.Basis, Cite: l.Cite}
	if l.File != "" {
		origin.Where.File = &source.File{Name: l.File}
	}
	return engine.Entry{
		Turn:   l.Turn,
		Time:   l.Time,
		Phase:  l.Phase,
		About:  l.About,
		Text:   l.Text,
		Origin: origin,
		Kind:   l.kind(),
		Key:    l.Key,
	}
}

func (l Line) kind() string {
	switch {
	case l.Entered:
		return "entered roll"
	case l.Roll:
		return "roll"
	case l.Sent && l.Notable:
		return "news"
	case l.Sent:
		return "sighting"
	case l.Notable:
		return "notable"
	}
	return "working"
}
