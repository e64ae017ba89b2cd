package report

import (
	"cmp"
	"html/template"
	"slices"
	"strings"

	"warden/engine/source"
	"warden/internal/drawing"
	"warden/internal/engine/belief"
	"warden/internal/engine/rules"
	"warden/internal/engine/value"
	"warden/internal/engine/world"
	"warden/internal/english"
	"warden/internal/fault"
	"warden/internal/naming"
	"warden/internal/paper"
)

// Document is what the templates of a commander's report are filled in with.
type Document struct {
	Title, Heading, When string
	Replaces, Result     string
	OrdersFor            string // the turn whose orders he owes
	Questions            []belief.Question
	News                 []Dated
	Sightings            []Sighting
	Fates                []Fate
	Forces               []Force
	Summary              string
	Sketch               string        // of a grid, in letters
	Map                  template.HTML // in a page only
	Places               []string      // in the first report only
	Fingerprint          string        // likewise
}

// Dated is the news of one moment.
type Dated struct {
	When  string
	Items []string
}

// Sighting is a sighting in words.
type Sighting struct{ Place, When, What string }

// Fate is a unit's latest order, and what came of it.
type Fate struct{ Unit, Order, Fate string }

// Force is a unit in words.
type Force struct{ ID, Name, Marks, Place, AsOf, State, Next string }

// Line gives all of it in one line.
func (f Force) Line() string {
	line := f.Name + aside(f.Marks)
	for _, part := range [][2]string{{" at ", f.Place}, {", as of ", f.AsOf}, {": ", f.State}, {". Next: ", f.Next}} {
		if part[1] != "" {
			line += part[0] + part[1]
		}
	}
	return line
}

// describe gathers the news and sightings of the reports that wanted accepts, by number, and how things stand.
func describe(v *belief.Belief, wanted func(report int) bool) *Document {
	w := v.World
	d := &Document{Title: v.Title, Heading: "Report to " + w.Name(v.Commander), When: When(w), Questions: v.Questions,
		Forces: Forces(v.Rules, w, v.Units()), Summary: v.Rules.Report.Summary.Text(w, v.Side().Value())}
	if v.Over {
		d.Result = Result(v.Rules, w, v.Winner)
	}
	if v.OwesOrders() {
		d.OrdersFor = Turn(w, v.OrdersTurn)
	}
	for _, item := range v.News {
		if !wanted(item.Report) {
			continue
		}
		if when := dated(w, item.Moment, item.Received); d.News == nil || d.News[len(d.News)-1].When != when {
			d.News = append(d.News, Dated{When: when})
		}
		last := &d.News[len(d.News)-1]
		last.Items = append(last.Items, item.Text)
	}
	for _, s := range slices.SortedStableFunc(slices.Values(v.Sightings), func(a, b belief.Sighting) int {
		return cmp.Or(a.Seen.Compare(b.Seen), value.Compare(a.At, b.At))
	}) {
		if wanted(s.Report) {
			what := cmp.Or(v.Rules.Report.Sighting.Text(w, s.Record(w)), w.Show(s.Side)+" "+strings.Trim(w.Show(s.Fields), "{}"))
			d.Sightings = append(d.Sightings, Sighting{Place(w, s.At.Ref()), dated(w, s.Seen, s.Received), what})
		}
	}
	return d
}

func latest(v *belief.Belief, withdrawn []string) *Document {
	d := describe(v, func(report int) bool { return report == v.Reports })
	if d.Replaces = english.Series(withdrawn, "and"); v.OrdersOpen || v.Over {
		d.Fates, d.Sketch = fates(v.Rules, v.World, v.Units()), sketch(v)
	}
	if v.Reports == 1 {
		d.Places, d.Fingerprint = gazetteer(v.Rules, v.World), v.Fingerprint
	}
	return d
}

func (d *Document) text(r *rules.Ruleset) string {
	var p Page
	for line := range strings.SplitSeq(paper.Text(r, "report.txt", d), "\n") {
		switch {
		case strings.TrimSpace(line) == "":
			p.Gap()
		case strings.Contains(d.Sketch, line+"\n"):
			p.Exact(0, line)
		default:
			p.Write(0, "%s", line)
		}
	}
	return p.String()
}

// Text writes a commander's latest report. withdrawn names the reports that it replaces.
func Text(v *belief.Belief, withdrawn []string) (text string, err error) {
	defer fault.Catch(&err)
	return latest(v, withdrawn).text(v.Rules), nil
}

func position(v *belief.Belief) *Document {
	d := describe(v, func(int) bool { return true })
	d.Heading = "As " + v.World.Name(v.Commander) + " knows it"
	return d
}

// Position writes where things stand for a commander now, with every sighting that he has.
func Position(v *belief.Belief) (text string, err error) {
	defer fault.Catch(&err)
	return position(v).text(v.Rules), nil
}

// PositionPage is Position as a page, with the whole map.
func PositionPage(v *belief.Belief) (page string, err error) {
	defer fault.Catch(&err)
	d := position(v)
	if m := Map(v); m != nil {
		d.Map = paper.Figure(m, drawing.Framing{})
	}
	return paper.Page(v.Rules, "report.html", d.Heading, d), nil
}

// Files returns all that a commander is sent with his latest report.
func Files(v *belief.Belief, withdrawn []string) (files []source.File, err error) {
	defer fault.Catch(&err)
	d := latest(v, withdrawn)
	files = []source.File{{Name: "report.txt", Text: d.text(v.Rules)}, {Name: "report.html"}}
	if m := Map(v); m != nil {
		svg, _ := m.SVG(drawing.Framing{})
		files, d.Map = append(files, source.File{Name: "map.svg", Text: svg}), paper.Figure(m, drawing.Framing{Close: true})
	}
	if files[1].Text = paper.Page(v.Rules, "report.html", d.Heading+", "+d.When, d); v.OrdersOpen {
		sheet, err := OrderSheet(v)
		return append(files, source.File{Name: "orders.txt", Text: sheet}), err
	}
	return files, nil
}

// Map draws what a commander believes, or gives nil if there are no places. It raises a fault if it cannot.
func Map(v *belief.Belief) *drawing.Map {
	return Draw(drawing.Scene{Rules: v.Rules, World: v.World, Backdrop: v.Backdrop, Sightings: v.Sightings,
		Title: "As " + v.World.Name(v.Commander) + " knows it", Subtitle: When(v.World)})
}

// Draw is Map for any scene.
func Draw(s drawing.Scene) *drawing.Map {
	if len(s.World.All(value.Place).Items()) == 0 {
		return nil
	}
	m, err := drawing.Draw(s)
	fault.Check(err)
	return m
}

func dated(w *world.World, written, received belief.Moment) string {
	if written.Words(w) == received.Words(w) {
		return written.Words(w)
	}
	return written.Words(w) + " (received " + received.Words(w) + ")"
}

func fates(r *rules.Ruleset, w *world.World, units []value.Value) (all []Fate) {
	for _, unit := range units {
		ordered := describeOrders(r, w, unit, w.Slot(unit.Ref(), world.Ordered))
		if ordered == "" {
			continue
		}
		fate := "Carried out"
		order := r.Order(w.Slot(unit.Ref(), world.Order).Text())
		if order != nil && order.Standing && (order.Route == nil || order.Stays) {
			fate = "The order stands"
		}
		if route := w.Slot(unit.Ref(), world.Route).Items(); len(route) > 0 {
			fate = "On its way, and next enters " + Place(w, route[0].Ref())
			if order != nil && order.Route != nil && !order.Standing {
				fate = "Has not reached " + Place(w, route[0].Ref()) + ", and the order ends with the turn"
			}
		}
		all = append(all, Fate{w.Show(unit), ordered, english.Capital(cmp.Or(w.Slot(unit.Ref(), world.Fate).Text(), fate))})
	}
	return all
}

// Forces describes units: their places, their state and any sealed order.
func Forces(r *rules.Ruleset, w *world.World, units []value.Value) (all []Force) {
	for _, unit := range units {
		f := Force{ID: unit.Text(), Name: w.Show(unit), Marks: r.Report.Annotation.Text(w, unit), State: r.Report.Unit.Text(w, unit)}
		if at := w.Slot(unit.Ref(), world.At); !at.IsNull() {
			f.Place = Place(w, at.Ref())
		}
		if asOf := w.Slot(unit.Ref(), world.AsOf); !asOf.IsNull() && belief.MomentOf(asOf) != (belief.Moment{Turn: w.Turn, Time: w.Time}) {
			f.AsOf = belief.MomentOf(asOf).Words(w)
		}
		if sealed := w.Slot(unit.Ref(), world.Sealed); !sealed.IsNull() && sealed.Get("cancelled").IsNull() {
			f.Next = describeOrders(r, w, unit, sealed)
		}
		all = append(all, f)
	}
	return all
}

func sketch(v *belief.Belief) string {
	if v.World.Grid() == nil {
		return ""
	}
	marks := map[*value.Ref]rune{}
	for _, s := range v.Sightings {
		if s.Report == v.Reports {
			marks[s.At.Ref()] = '!'
		}
	}
	for _, unit := range v.Units() {
		marks[v.World.Slot(unit.Ref(), world.At).Ref()] = '*'
	}
	var p Page
	Sketch(&p, v.Rules, v.World, marks)
	p.Write(2, "* marks your own forces, and ! the enemy's as newly seen.")
	return p.String()
}

// gazetteer lists the places and the ways out of each or, on a grid, just those that have something to be said of them.
func gazetteer(r *rules.Ruleset, w *world.World) (lines []string) {
	places := slices.Clone(w.All(value.Place).Items())
	slices.SortStableFunc(places, func(a, b value.Value) int { return cmp.Compare(naming.Fold(w.Show(a)), naming.Fold(w.Show(b))) })
	for _, place := range places {
		if _, onGrid := w.Cell(place.Ref()); onGrid {
			if text := r.Report.Place.Text(w, place); text != "" {
				lines = append(lines, Place(w, place.Ref())+": "+text)
			}
			continue
		}
		var ways []string
		for _, edge := range w.Board().Edges(place.Ref().Index) {
			ways = append(ways, w.Name(w.Ref(value.Place, edge.To))+aside(r.Report.Link.Text(w, w.Ref(value.Link, edge.Link).Value())))
		}
		lines = append(lines, w.Show(place)+aside(r.Report.Place.Text(w, place))+": to "+cmp.Or(strings.Join(ways, ", "), "nowhere"))
	}
	return lines
}

func aside(text string) string {
	if text == "" {
		return ""
	}
	return " (" + text + ")"
}
