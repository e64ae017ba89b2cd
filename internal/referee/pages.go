package referee

import (
	"html/template"
	"maps"
	"path"
	"slices"
	"strings"

	"warden/engine/source"
	"warden/internal/drawing"
	"warden/internal/engine"
	"warden/internal/engine/belief"
	"warden/internal/engine/value"
	"warden/internal/english"
	"warden/internal/fault"
	"warden/internal/paper"
	"warden/internal/report"
)

// Document is what the template of the referee's report is filled in with.
type Document struct {
	Title, When, Replaces, Result string
	Questions                     []belief.Question
	Warnings, Happenings          []string
	Orders                        []Sealed
	Sides                         []Side
	Map                           template.HTML
}

// Sealed is a commander's orders, in words.
type Sealed struct {
	ID, Name string
	Lines    []string
}

// Side is a side's true forces.
type Side struct {
	Name   string
	Forces []report.Force
}

func sealed(g *engine.Game) (all []Sealed) {
	for _, id := range slices.Sorted(maps.Keys(g.Log.Sealed)) {
		s := Sealed{ID: id, Name: g.World.Name(g.World.Lookup(value.Commander, id))}
		for _, letter := range g.Log.Sealed[id].Letters {
			s.Lines = append(s.Lines, "Letter to "+letter.To+": "+letter.Text)
		}
		for _, order := range g.Log.Sealed[id].Orders {
			s.Lines = append(s.Lines, g.World.Show(order.Unit)+": "+report.Order(g.Rules, g.World, order))
		}
		if s.Lines != nil {
			all = append(all, s)
		}
	}
	return all
}

// Sides describes every side's forces. It raises a fault if it cannot.
func Sides(g *engine.Game) (all []Side) {
	for _, side := range g.World.All(value.Side).Items() {
		all = append(all, Side{g.World.Show(side), report.Forces(g.Rules, g.World, g.World.UnitsOf(side.Ref()).Items())})
	}
	return all
}

// Map draws the truth, or gives nil if there are no places. It raises a fault if it cannot.
func Map(g *engine.Game) *drawing.Map {
	return report.Draw(drawing.Scene{Rules: g.Rules, World: g.World, Backdrop: g.Scenario.Backdrop, Title: "The truth", Subtitle: report.When(g.World)})
}

// Files returns the referee's report in each of its forms.
func Files(g *engine.Game, withdrawn []string) (files []source.File, err error) {
	defer fault.Catch(&err)
	text, err := Report(g, withdrawn)
	d := Document{Title: g.Scenario.Name, When: report.When(g.World), Replaces: english.Series(withdrawn, "and"), Questions: g.Waiting(),
		Warnings: g.Log.Warnings, Happenings: Account(g, g.Log), Orders: sealed(g), Sides: Sides(g)}
	if g.Over {
		d.Result = report.Result(g.Rules, g.World, g.Winner)
	}
	files = []source.File{{Name: "report.txt", Text: text}, {Name: "report.html"}}
	if m := Map(g); m != nil {
		svg, _ := m.SVG(drawing.Framing{})
		files, d.Map = append(files, source.File{Name: "map.svg", Text: svg}), paper.Figure(m, drawing.Framing{Close: true})
	}
	files[1].Text = paper.Page(g.Rules, "referee.html", "For the referee, "+d.When, d)
	return files, err
}

// pack is what the template of a pack is filled in with.
type pack struct {
	Title, When, Heading, Key string
	Sheets                    []sheet
	Slip                      *report.Form
}

type sheet struct{ Reader, Text string }

// PackName is the name of a question's pack, less its extension.
func PackName(q belief.Question) string { return strings.ReplaceAll(q.Key, "/", "-") }

// Pack returns what is printed for a question that is settled on the table: the
// whole pack, and then each side's secret sheet by itself.
func Pack(g *engine.Game, q belief.Question) (files []source.File, err error) {
	defer fault.Catch(&err)
	whole := pack{g.Scenario.Name, report.When(g.World), q.Heading, q.Key, []sheet{{"the referee", q.Sheet}}, report.NewForm(g.World, q.Fields)}
	for _, side := range g.World.All(value.Side).Items() {
		if text := q.Briefings[side.Text()]; text != "" {
			own := whole
			own.Sheets, own.Slip = []sheet{{g.World.Show(side), text}}, nil
			whole.Sheets = append(whole.Sheets, own.Sheets...)
			files = append(files, source.File{Name: PackName(q) + "-for-" + side.Text() + ".html", Text: paper.Page(g.Rules, "pack.html", q.Heading, own)})
		}
	}
	return slices.Insert(files, 0, source.File{Name: PackName(q) + ".html", Text: paper.Page(g.Rules, "pack.html", q.Heading, whole)}), nil
}

// CheckTemplates fills in every template with a game as it stands, so that a mistake in one does not wait for its first use.
func CheckTemplates(g *engine.Game) error {
	own := paper.Replacements(g.Rules)
	if len(own) == 0 {
		return nil
	}
	var known []string
	for _, file := range paper.Templates() {
		known = append(known, path.Base(file.Name))
	}
	var faults fault.List
	for _, file := range own {
		if name := strings.ToLower(path.Base(file.Name)); !slices.Contains(known, name) {
			faults.Add(source.Where{File: file}, "Warden has no template called %s. %s", name, english.Suggest(name, known))
		}
	}
	note := func(_ any, err error) { faults = append(faults, fault.Of(err)...) }
	note(report.Files(g.Views[0], []string{"another"}))
	note(Files(g, nil))
	note(Pack(g, belief.Question{Sheet: "Sheet", Fields: []belief.Field{{Name: "one", Choices: []string{"a"}}, {Name: "each.key"}}}))
	note(Handouts(g))
	note(History([]Chapter{{Game: g}}))
	return faults.Err()
}
