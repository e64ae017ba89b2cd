package referee

import (
	"fmt"
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"warden/engine"
	"warden/engine/view"
	"warden/internal/english"
	"warden/internal/fault"
	"warden/internal/outline"
	"warden/internal/report"
	"warden/internal/viewing"
)

// Why is the working about one subject.
type Why struct {
	Subject string   `json:"subject"` // such as "unit/b1"
	Entries []Reason `json:"entries"` // never nil
	Text    string   `json:"-"`       // all of it in words
	Flowing string   `json:"-"`       // the text, unwrapped
}

// Reason is a line of the working, with its rule in words.
type Reason struct {
	Line
	Description string `json:"description"`
}

// turns is a span of turns, with both ends included.
type turns struct{ first, last int }

// questionID picks the turn and the key out of the id of a question.
var questionID = regexp.MustCompile(`^(\d+)/(.+)/\d+$`)

// Explain picks out the entries about a subject, which is a thing or a question as a person names it. For a thing they
// are those from a turn on, or else from the last turn that has any. For a question they are those of its turn.
func Explain(g *engine.Game, rules *engine.Rules, subject string, all iter.Seq[engine.Entry], from int) (*Why, error) {
	truth := g.Truth()
	span := turns{first: from, last: truth.Now().Turn}
	if id := questionID.FindStringSubmatch(subject); id != nil {
		turn, _ := strconv.Atoi(id[1]) // a number too large to read is a turn that has no entries
		span = turns{first: turn, last: turn}
		subject = id[2]
	}
	classes := subjectClasses(rules)
	question, err := g.Question(subject)
	isAwaited := err == nil
	thing := question.Subject
	if !isAwaited {
		thing, err = findSubject(truth, classes, subject)
		if err != nil {
			return nil, err
		}
	}

	why := &Why{Subject: thing.Kind().String() + "/" + thing.Text()}
	var entries []engine.Entry
	for e := range all {
		if e.Turn <= span.last && slices.Contains(e.About, why.Subject) {
			entries = append(entries, e)
		}
	}
	name, _, _ := strings.Cut(subject, "/")
	if _, isQuestion := classes[name]; isQuestion && !isAwaited {
		span = span.narrowedToQuestion(entries, name)
	} else if len(entries) > 0 {
		span.first = min(span.first, entries[len(entries)-1].Turn)
	}
	why.Entries = reasons(rules, entries, span)

	var p report.Page
	p.Write(0, "The working for %s (%s), from turn %d. For an earlier turn, add --turn N.",
		truth.Show(thing), why.Subject, span.first)
	writeReasons(&p, why.Entries)
	if isAwaited {
		p.Section("The question")
		Question(&p, question)
	}
	why.Text = p.String()
	why.Flowing = p.Flowing()
	return why, nil
}

// narrowedToQuestion returns the last turn in which some entries have a question of some name, or t if none does.
func (t turns) narrowedToQuestion(entries []engine.Entry, name string) turns {
	for _, e := range slices.Backward(entries) {
		if e.Origin.Address == "question."+name {
			return turns{first: e.Turn, last: e.Turn}
		}
	}
	return t
}

// reasons gives the entries of some turns with their rules in words. Only a roll is given twice at the same moment.
func reasons(rules *engine.Rules, entries []engine.Entry, span turns) []Reason {
	descriptions := map[string]string{} // by address
	for _, origin := range rules.Origins() {
		if origin.Text != "" {
			descriptions[origin.Address] = origin.Text
		}
	}
	type saying struct{ when, text string }
	said := map[saying]bool{}
	all := []Reason{}
	for _, e := range entries {
		line := LineOf(e)
		this := saying{line.when(), line.Text}
		isRepeated := said[this] && !line.Roll
		if e.Turn < span.first || e.Turn > span.last || isRepeated {
			continue
		}
		said[this] = true
		all = append(all, Reason{Line: line, Description: descriptions[line.Address]})
	}
	return all
}

// writeReasons writes each under its moment and its rule. A rule's description is given only the first time.
func writeReasons(p *report.Page, all []Reason) {
	if len(all) == 0 {
		p.Write(2, "No rule has touched it.")
	}
	var section, rule string
	described := map[string]bool{} // by address
	for _, reason := range all {
		if reason.when() != section {
			section = reason.when()
			rule = ""
			p.Section(section)
		}
		if reason.Address != rule {
			rule = reason.Address
			p.Exact(2, reason.citation())
			if !described[rule] && reason.Description != "" {
				p.Write(4, `"%s"`, reason.Description)
			}
			described[rule] = true
		}
		p.Write(4, "%s", reason.Text)
	}
}

// when gives "Turn 3, march 15:20".
func (l Line) when() string {
	return strings.TrimSpace(fmt.Sprintf("Turn %d, %s %s", l.Turn, l.Phase, l.Time))
}

// citation gives "rule fatigue [source: Marches] marches.hcl:12".
func (l Line) citation() string {
	authority := strings.TrimSuffix(l.Basis+": "+l.Cite, ": ")
	text := strings.TrimSpace(strings.Replace(l.Address, ".", " ", 1) + " [" + authority + "]")
	if l.File != "" {
		text += fmt.Sprintf(" %s:%d", l.File, l.Line)
	}
	return text
}

// subjectClasses gives, by the name of each question, the class of the things that it is about.
func subjectClasses(rules *engine.Rules) map[string]view.Kind {
	var constants outline.Reader // which finds no faults in rules that have loaded
	classes := map[string]view.Kind{}
	for _, block := range outline.All(rules.Outline(), "question") {
		class, _ := viewing.ClassNamed(constants.Text(block, "about"))
		classes[outline.Name(block)] = class
	}
	return classes
}

// findSubject reads "b1", "Gratz", "unit/b1", "units.b1" or the key of a question. questions is from subjectClasses.
func findSubject(truth *view.View, questions map[string]view.Kind, subject string) (view.Value, error) {
	if questions[subject] == view.Campaign {
		return truth.Global("campaign"), nil
	}
	classes := []view.Kind{view.Unit, view.Place, view.Side, view.Link, view.Commander}
	name := subject
	if prefix, rest, hasPrefix := strings.Cut(strings.Replace(subject, ".", "/", 1), "/"); hasPrefix {
		if class, isClass := classOfPrefix(questions, prefix); isClass {
			classes = []view.Kind{class}
			name = rest
		}
	}
	for _, class := range classes {
		if thing := truth.Lookup(class, name); !thing.IsNull() {
			return thing, nil
		}
	}
	var known []string
	for _, class := range classes {
		found, err := truth.Find(class, name)
		if isAmbiguous := found.Kind() == view.List; err == nil || isAmbiguous {
			return found, err
		}
		for _, thing := range truth.All(class) {
			aliases := viewing.IDs(viewing.Get(truth, thing, "aliases").Items())
			known = append(known, thing.Text(), truth.Show(thing))
			known = append(known, aliases...)
		}
	}
	return view.Value{}, fault.New("No unit, place or question is called %q. %s", subject, english.Suggest(name, known))
}

// classOfPrefix reads the name of a question, of a class, or of a section of the status.
func classOfPrefix(questions map[string]view.Kind, prefix string) (class view.Kind, isClass bool) {
	if class, isQuestion := questions[prefix]; isQuestion {
		return class, true
	}
	for class := view.Unit; class < view.Campaign; class++ {
		if sectionOf(class) == prefix {
			return class, true
		}
	}
	return viewing.ClassNamed(prefix)
}
