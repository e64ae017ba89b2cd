package referee

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"warden/internal/engine"
	"warden/internal/engine/value"
	"warden/internal/english"
	"warden/internal/fault"
	"warden/internal/report"
)

// Why is the working about one subject.
type Why struct {
	Subject string   `json:"subject"`
	Entries []Reason `json:"entries"`
	Text    string   `json:"-"`
	Flowing string   `json:"-"` // the text, unwrapped
}

// Reason is a line of the working, with its rule in words.
type Reason struct {
	engine.Entry
	Description string `json:"description"`
}

var questionID = regexp.MustCompile(`^(\d+)/(.+)/\d+$`)

// Explain picks out the entries about a unit, a place or a side from a turn on,
// or else from the last turn that has any; or those of the turn of a question.
func Explain(g *engine.Game, subject string, entries []engine.Entry, from int) (*Why, error) {
	to := g.World.Turn
	if id := questionID.FindStringSubmatch(subject); id != nil {
		from, _ = strconv.Atoi(id[1])
		subject, to = id[2], from
	}
	thing, err := findSubject(g, subject)
	if err != nil {
		return nil, err
	}
	name, _, _ := strings.Cut(subject, "/")
	_, notWaiting := g.Question(subject)
	for _, e := range slices.Backward(entries) {
		if e.Turn > to || !slices.Contains(e.About, engine.Tag(thing)) {
			continue
		}
		if g.Rules.Questions[name] == nil || notWaiting == nil {
			from = min(from, e.Turn)
			break
		}
		if e.Address == "question."+name {
			from, to = e.Turn, e.Turn
			break
		}
	}
	why := &Why{Subject: engine.Tag(thing), Entries: []Reason{}}
	var p report.Page
	p.Write(0, "The working for %s (%s), from turn %d. For an earlier turn, add --turn N.", g.World.Name(thing), why.Subject, from)
	section, rule, said := "", "", map[string]bool{}
	for _, e := range entries {
		heading := strings.TrimSpace(fmt.Sprintf("Turn %d, %s %s", e.Turn, e.Phase, e.Time))
		if e.Turn < from || e.Turn > to || !slices.Contains(e.About, why.Subject) || said[heading+e.Text] && !e.Roll {
			continue
		}
		reason := Reason{Entry: e}
		if origin := g.Rules.Origins[e.Address]; origin != nil {
			reason.Description = origin.Text
		}
		why.Entries, said[heading+e.Text] = append(why.Entries, reason), true
		if heading != section {
			section, rule = heading, ""
			p.Section(heading)
		}
		if e.Address != rule {
			rule = e.Address
			p.Exact(2, citation(e))
			if !said[rule] && reason.Description != "" {
				p.Write(4, "\"%s\"", reason.Description)
			}
			said[rule] = true
		}
		p.Write(4, "%s", e.Text)
	}
	if len(why.Entries) == 0 {
		p.Write(2, "No rule has touched it.")
	}
	if q, err := g.Question(subject); err == nil {
		p.Section("The question")
		Question(&p, q)
	}
	why.Text, why.Flowing = p.String(), p.Flowing()
	return why, nil
}

func citation(e engine.Entry) string {
	text := strings.TrimSpace(strings.Replace(e.Address, ".", " ", 1) + " [" + strings.TrimSuffix(e.Basis+": "+e.Cite, ": ") + "]")
	if e.File != "" {
		text += fmt.Sprintf(" %s:%d", e.File, e.Line)
	}
	return text
}

// findSubject reads "b1", "Gratz", "unit/b1", "units.b1" or a question's key or id.
func findSubject(g *engine.Game, subject string) (*value.Ref, error) {
	classes, name := []value.Kind{value.Unit, value.Place, value.Side, value.Link, value.Commander}, subject
	if q, err := g.Question(subject); err == nil {
		return q.Subject.Ref(), nil
	}
	if question := g.Rules.Questions[subject]; question != nil && question.About == value.Campaign {
		return g.World.Campaign(), nil
	}
	if prefix, rest, found := strings.Cut(strings.Replace(subject, ".", "/", 1), "/"); found {
		class, _ := value.Class(prefix)
		if question := g.Rules.Questions[prefix]; question != nil {
			class = question.About
		}
		if class = cmp.Or(class, engine.Sections()[prefix]); class != value.Nothing {
			classes, name = []value.Kind{class}, rest
		}
	}
	var known []string
	for _, class := range classes {
		if ref := g.World.Lookup(class, name); ref != nil {
			return ref, nil
		}
	}
	for _, class := range classes {
		ref, err := g.World.Find(class, name)
		if err == nil || len(g.World.Called(class, name)) > 1 {
			return ref, err
		}
		for _, item := range g.World.All(class).Items() {
			known = append(known, g.World.Names(item.Ref())...)
		}
	}
	return nil, fault.New("No unit, place or question is called %q. %s", subject, english.Suggest(name, known))
}
