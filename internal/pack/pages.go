package pack

import (
	"html/template"
	"slices"

	"warden/engine/view"
	"warden/internal/english"
	"warden/internal/paper"
	"warden/internal/report"
	"warden/internal/tabletop"
)

// Template is the name of the one that a pack is made with.
const Template = "battle.html"

// mostPages is what a sheet is fitted into: the two sides of one leaf.
const mostPages = 2

// Pages is what the template is filled in with. The names of its fields, and of theirs, are promised to those who write
// templates.
type Pages struct {
	Title, When  string // of the campaign
	Heading, Key string // of the question
	Sheets       []Printed
	Slip         *report.Form // nil but in the referee's pack
}

// Printed is a sheet in words.
type Printed struct {
	Reader string
	Dense  bool // whether it is in small print
	Plan   template.HTML
	// Scenery is what the plan has, and LeftOut what it would have had with more pieces or more room.
	Scenery, LeftOut []tabletop.Need
	Timetable        []Slot
	Notes            []Note
	// CountedIn heads the column of strengths. The flags tell whether there is anything for two other columns.
	CountedIn          string
	HasBases, HasState bool
	Armies             []Army
	// ArmiesOverleaf tells whether they begin a page, and IsAbridged whether they have only their totals.
	ArmiesOverleaf, IsAbridged bool
	// Wording is the question's own text, if a house rule has changed that.
	Wording string
}

// The forms of an order of battle.
const (
	inRows = iota
	runTogether
	totalsAlone
)

// fit is a way to set out a sheet.
type fit struct {
	form      int
	isDense   bool
	mostNames int // in a line of the timetable
}

// fits has the roomiest first.
var fits = []fit{
	{form: inRows, mostNames: 12},
	{form: inRows, isDense: true, mostNames: 8},
	{form: runTogether, isDense: true, mostNames: 3},
	{form: totalsAlone, isDense: true, mostNames: 3},
}

// writer puts one sheet into words.
type writer struct {
	*Sheet
	view    *view.View
	table   *tabletop.Table
	letters map[string]string // by side
	trees   map[string]*node  // likewise
}

func newWriter(v *view.View, s *Sheet) *writer {
	trees := map[string]*node{}
	for _, side := range s.sides() {
		trees[side] = s.treeOf(v, side)
	}
	return &writer{Sheet: s, view: v, table: tabletop.Lay(v, s.Field.Field), letters: lettersOfSides(v), trees: trees}
}

// Plan draws the table as a sheet's reader knows it.
func Plan(v *view.View, s *Sheet) template.HTML { return newWriter(v, s).plan() }

func (w *writer) plan() template.HTML {
	return template.HTML(w.table.Plan(w.entries())) //nolint:gosec // the drawing escapes its own text
}

// Print sets out a sheet. The referee's has a row for every force, however many pages that takes. Any other is set as
// roomily as will fit two. It raises a fault if the template cannot be filled in.
func Print(v *view.View, s *Sheet) Printed {
	w := newWriter(v, s)
	printed := Printed{
		Reader:    w.reader(),
		Plan:      w.plan(),
		Scenery:   w.table.Needs(w.entries()),
		LeftOut:   w.table.LeftOut(),
		Notes:     s.Notes,
		CountedIn: english.Capital(s.plural()),
		HasBases:  s.HasBases(),
		HasState:  slices.ContainsFunc(s.Forces, func(f Force) bool { return len(f.State) > 0 }),
		Wording:   s.Wording,
	}
	pages := 0
	for _, f := range fits {
		if s.Side == "" && f.form != inRows {
			break
		}
		printed.Dense, printed.IsAbridged = f.isDense, f.form == totalsAlone
		printed.Timetable, printed.Armies = w.timetable(f.mostNames), w.armies(f)
		pages = w.countPages(printed)
		if pages <= mostPages {
			break
		}
	}
	if pages == mostPages { // the order of battle is better kept whole, if that costs no page
		printed.ArmiesOverleaf = true
		printed.ArmiesOverleaf = w.countPages(printed) == mostPages
	}
	return printed
}

func (w *writer) countPages(printed Printed) int {
	return paper.CountPages(Page(w.view, w.Sheet, nil, printed))
}

func (w *writer) reader() string {
	switch {
	case w.Commander != "":
		return report.NameOf(w.view, w.Commander, view.Commander)
	case w.Side != "":
		return report.NameOf(w.view, w.Side, view.Side)
	}
	return "the referee"
}

func (w *writer) armies(f fit) (all []Army) {
	for _, side := range w.sides() {
		if root := w.trees[side]; root.members != nil {
			all = append(all, w.armyOf(root, f))
		}
	}
	return all
}

// Page makes one of some printed sheets of the battle that s is of, and of its slip unless that is nil. It raises a
// fault if the template cannot be filled in.
func Page(v *view.View, s *Sheet, slip *report.Form, printed ...Printed) string {
	setup := v.Setup()
	pages := Pages{
		Title: setup.Scenario, When: report.When(v), Heading: s.Heading, Key: s.Key, Sheets: printed, Slip: slip,
	}
	return paper.Page(setup.Layers, Template, s.Heading, pages)
}
