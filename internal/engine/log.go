package engine

import (
	"fmt"
	"slices"
	"strings"

	"warden/engine/source"
	"warden/internal/engine/belief"
	"warden/internal/engine/value"
	"warden/internal/fault"
)

// Log is what the referee is told of a stretch of play.
type Log struct {
	Entries  []Entry  `json:"entries,omitempty"`
	Warnings []string `json:"warnings,omitempty"`
	// Sealed is the orders that were sealed, as written and as read, by commander.
	Sealed map[string]*belief.Sheet `json:"sealed,omitempty"`
}

// Entry is one line of the working.
type Entry struct {
	Turn    int      `json:"turn"`
	Time    string   `json:"time,omitempty"`
	Phase   string   `json:"phase"`
	About   []string `json:"about"` // such as "unit/b1"
	Text    string   `json:"text"`
	Address string   `json:"rule"`
	File    string   `json:"file"`
	Line    int      `json:"line"`
	Basis   string   `json:"basis"`
	Cite    string   `json:"cite"`
	// Notable marks a move or a piece of news, as against the working behind it.
	Notable bool   `json:"notable,omitempty"`
	Sent    bool   `json:"-"` // it tells a commander something; not stored
	Roll    bool   `json:"roll,omitempty"`
	Key     string `json:"key,omitempty"`     // of a roll: what its dice were derived from
	Entered bool   `json:"entered,omitempty"` // of a roll: the referee's own dice
}

const mostLogged = 256 << 20 // bytes, for one input

// Tag is how an entry names a thing that it is about.
func Tag(ref *value.Ref) string { return ref.Class.String() + "/" + ref.ID }

func (g *Game) listen() {
	if !g.Quiet {
		g.World.Explain = g.record
	}
}

func (g *Game) tally(kind string, subject value.Value) {
	if kind != "" && g.Count != nil {
		g.onCommit(func() { g.Count(kind, subject) })
	}
}

func (g *Game) record(origin *source.Origin, about []value.Value, text string) {
	e := Entry{Turn: g.World.Turn, Phase: g.PhaseName(), Text: text, About: []string{}}
	e.Time = strings.TrimSpace(g.World.Calendar.At("", g.World.Time))
	if origin != nil {
		e.Address, e.Line, e.Basis, e.Cite = origin.Address, origin.Where.Line, origin.Basis, origin.Cite
		if origin.Where.File != nil {
			e.File = origin.Where.File.Name
		}
	}
	add := func(ref *value.Ref) {
		if tag := Tag(ref); !slices.Contains(e.About, tag) {
			e.About = append(e.About, tag)
		}
	}
	for _, v := range about {
		for _, item := range v.Several() {
			if item.Kind().IsThing() {
				add(item.Ref())
			}
		}
	}
	for _, place := range g.encounter {
		add(place)
	}
	const perEntry = 200
	if g.logged += perEntry + len(text); g.logged > mostLogged {
		fault.Raise("The rules have written more than %d MB of news and working in one run. Look for one that keeps repeating.", mostLogged>>20)
	}
	g.Log.Entries = append(g.Log.Entries, e)
}

// Explain adds a line to the working, in the name of the rule or script that is acting.
func (g *Game) Explain(about []value.Value, format string, args ...any) {
	g.explain(g.origin, about, format, args...)
}

// explain returns the new entry, which is good until the next is added.
func (g *Game) explain(origin *source.Origin, about []value.Value, format string, args ...any) *Entry {
	if g.World.Explain == nil {
		return &Entry{}
	}
	g.record(origin, about, fmt.Sprintf(format, args...))
	return &g.Log.Entries[len(g.Log.Entries)-1]
}

// Print adds a script's own line to the working and to the referee's report.
func (g *Game) Print(about []value.Value, text string) { g.announce(about, "%s", text) }

// announce adds a line that the referee's report repeats.
func (g *Game) announce(about []value.Value, format string, args ...any) {
	g.explain(g.origin, about, format, args...).Notable = true
}

// label names a unit so that it cannot be taken for another side's of the same name.
func (g *Game) label(thing *value.Ref) string {
	if name := g.World.Name(thing); name != thing.ID && thing.Class == value.Unit {
		return name + " (" + thing.ID + ")"
	}
	return g.World.Name(thing)
}

func (g *Game) warn(format string, args ...any) {
	g.Log.Warnings = append(g.Log.Warnings, fmt.Sprintf(format, args...))
}
