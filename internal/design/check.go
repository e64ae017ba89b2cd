package design

import (
	"regexp"
	"slices"
	"strings"

	"warden/engine/source"
	"warden/internal/colour"
	"warden/internal/drawing"
	"warden/internal/english"
	"warden/internal/fault"
	"warden/internal/hcltext"
	"warden/internal/naming"
	"warden/internal/setup"
)

// mostProblems is how many a check tells of.
const mostProblems = 100

// Findings is what `warden check` has to say of a scenario.
type Findings struct {
	Stamp    Stamp     `json:"stamp"`
	Problems []Problem `json:"problems"` // the errors first
	// Colours has that of each side on the map, by its id.
	Colours map[string]string `json:"colours"`
}

// Problem is an error, which keeps a campaign from starting, or a warning.
type Problem struct {
	Message string `json:"message"`
	IsError bool   `json:"isError"`
	// Where is a file and a line, or empty.
	Where string `json:"where"`
	// Sort and ID tell which thing it is about. Sort is empty if there is no telling.
	Sort string `json:"sort"`
	ID   string `json:"id"`
	// Places is where to point on the map.
	Places []string `json:"places"`
}

// Check checks the scenario as it is saved.
func (e *Editor) Check() (found Findings, err error) {
	defer fault.Catch(&err)
	e.lock.Lock()
	now := e.look()
	e.lock.Unlock()
	found = Findings{Stamp: now.stamp, Problems: []Problem{}, Colours: map[string]string{}}
	if now.doc == nil {
		return found, nil
	}
	p := newPointer(now.doc)
	found.Problems = append(append(found.Problems, p.unplaced()...), now.rules.omissions(now.doc.plan)...)
	checked, truth := setup.CheckScenario(now.rules.engine, now.rules.scripts, now.doc.sources)
	if truth != nil {
		found.Problems = append(found.Problems, now.rules.startingInTrouble(truth)...)
	}
	for i, f := range slices.Concat(checked.Errors, checked.Warnings) {
		if len(found.Problems) == mostProblems {
			break
		}
		problem := p.problemOf(f)
		problem.IsError = i < len(checked.Errors)
		if !problem.IsError || !p.isUnplaced(now.doc.plan.find(problem.Sort, problem.ID)) {
			found.Problems = append(found.Problems, problem)
		}
	}
	slices.SortStableFunc(found.Problems, func(a, b Problem) int { return a.rank() - b.rank() })
	_ = fault.Try(func() { now.rules.findColours(now.doc.plan, found.Colours) }) // the page has some to go on with
	return found, nil
}

func (p Problem) rank() int {
	if p.IsError {
		return 0
	}
	return 1
}

func (r *rules) findColours(plan *Plan, colours map[string]string) {
	file := hcltext.Parse("scenario { turns = 1 }\n")
	for _, t := range plan.all(side) {
		own := Attributes{}
		if _, isColour := colour.Parse(t.text("colour")); isColour {
			own["colour"] = t.text("colour")
		}
		file.Append(newBlock(side, []string{t.ID}, own))
	}
	scenario := fault.Must(r.lenient().Rules.LoadScenario([]*source.File{{Name: mainFile, Text: file.String()}}, nil))
	for id, livery := range fault.Must(drawing.NewAtlas(scenario.Map())).Liveries {
		colours[id] = livery.Colour
	}
}

// pointer finds what the messages of a check are about.
type pointer struct {
	doc    *document
	onLine map[fileLine]thingKey
	named  []*Thing // the units and the places that have a name

	hasPlaces bool
}

type fileLine struct {
	file string
	line int
}

func newPointer(doc *document) *pointer {
	p := &pointer{doc: doc, onLine: map[fileLine]thingKey{}, hasPlaces: len(doc.plan.all(place)) > 0}
	for key, statements := range doc.about {
		for _, s := range statements {
			for _, line := range s.lines {
				if s.blockType != "route" { // which is about many
					p.onLine[fileLine{s.where.File.Name, line}] = key
				}
			}
		}
	}
	p.named = slices.DeleteFunc(doc.plan.all(unit, place), func(t *Thing) bool { return t.text("name") == "" })
	return p
}

func (p *pointer) isUnplaced(t *Thing) bool {
	return t != nil && t.Sort == unit && t.Attributes["at"] == nil && p.hasPlaces
}

// unplaced tells of all such units at once, in place of what a check says of each.
func (p *pointer) unplaced() []Problem {
	problem := Problem{IsError: true, Sort: unit}
	var names []string
	for _, t := range slices.Backward(p.doc.plan.all(unit)) {
		if p.isUnplaced(t) {
			names, problem.ID = slices.Insert(names, 0, p.doc.plan.nameOf(t.key())), t.ID
		}
	}
	if names == nil {
		return nil
	}
	problem.Message = "Not on the map yet: " + someOf(names) + ". Drag each there from the list of armies."
	return []Problem{problem}
}

var (
	// cellOfSheet begins a message about a spreadsheet, and cureInHCL is a sentence that is of no use on a form.
	cellOfSheet = regexp.MustCompile(`^Cell [A-Z]+\d+ \((\w+)\): `)
	cureInHCL   = regexp.MustCompile(`\. [^.]*(?: = | blocks?\b|this line)[^.]*\.$`)
)

func (p *pointer) problemOf(f *source.Fault) Problem {
	problem := Problem{Message: cureInHCL.ReplaceAllString(f.Message, ".")}
	var about []*Thing
	if f.Where.File != nil && slices.Contains(p.doc.sources, f.Where.File) {
		problem.Where = f.Where.String()
		if t := p.doc.plan.byKey[p.onLine[fileLine{f.Where.File.Name, f.Where.Line}]]; t != nil && t.Sort != grid {
			about = append(about, t)
			problem.Message = cellOfSheet.ReplaceAllStringFunc(problem.Message, func(prefix string) string {
				attribute := cellOfSheet.FindStringSubmatch(prefix)[1]
				return p.doc.plan.nameOf(t.key()) + ", " + english.Spaced(attribute) + ": "
			})
		}
	}
	if about == nil || p.placesOf(about[0]) == nil {
		about = append(about, p.mentionedIn(f.Message)...)
	}
	if len(about) == 2 && p.doc.plan.find(link, linkID(about[0].ID, about[1].ID)) != nil {
		about = []*Thing{p.doc.plan.find(link, linkID(about[0].ID, about[1].ID))}
	}
	for _, t := range about {
		problem.Places = append(problem.Places, p.placesOf(t)...)
	}
	if about != nil {
		problem.Sort, problem.ID = about[0].Sort, about[0].ID
	} else if problem.Where == "" {
		problem.Message = f.Message // there is no form to go to
	}
	return problem
}

// mentionedIn finds the places that a message calls by their ids, and the places and units that it calls by name.
func (p *pointer) mentionedIn(message string) (things []*Thing) {
	words := strings.FieldsFunc(message, func(r rune) bool { return !naming.IsWordPart(r) && r != '_' })
	for _, word := range words {
		if t := p.doc.plan.find(place, word); t != nil {
			things = append(things, t)
		}
	}
	spaced := " " + strings.Join(words, " ") + " "
	for _, t := range p.named {
		own := strings.FieldsFunc(t.text("name"), func(r rune) bool { return !naming.IsWordPart(r) })
		if !slices.Contains(things, t) && strings.Contains(spaced, " "+strings.Join(own, " ")+" ") {
			things = append(things, t)
		}
	}
	return things
}

func (p *pointer) placesOf(t *Thing) []string {
	var ids []string
	switch t.Sort {
	case place:
		ids = []string{t.ID}
	case unit:
		ids = []string{t.text("at")}
	case link:
		a, b := endsOf(t.ID)
		ids = []string{a, b}
	}
	ids = slices.DeleteFunc(ids, func(id string) bool { return p.doc.plan.find(place, id) == nil })
	if len(ids) == 0 {
		return nil
	}
	return ids
}
