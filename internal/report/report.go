package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"warden/engine/expr"
	"warden/engine/fault"
	"warden/engine/rules"
	"warden/engine/value"
	"warden/engine/view"
	"warden/engine/world"
)

// When names a turn: "October 1712, turn 1 of 12".
func When(w *world.World) string {
	c := w.Calendar
	switch {
	case w.Turn == 0 && c.Start.IsZero():
		return "The opening"
	case w.Turn == 0:
		return "The eve of " + c.Words(1)
	case c.Start.IsZero():
		return fmt.Sprintf("Turn %d of %d", w.Turn, c.Turns)
	}
	return fmt.Sprintf("%s, turn %d of %d", c.At(c.Words(w.Turn), w.Time), w.Turn, c.Turns)
}

// Turn names the turn that orders are for: "October 1712 (turn 1)".
func Turn(w *world.World, turn int) string {
	if w.Calendar.Start.IsZero() {
		return w.Calendar.Words(turn)
	}
	return fmt.Sprintf("%s (turn %d)", w.Calendar.Words(turn), turn)
}

// Result says how a campaign ended.
func Result(w *world.World, winner string) string {
	if winner == "" {
		return "The campaign is over, and nobody has won."
	}
	return "The campaign is over. Victory goes to " + w.Name(w.Lookup(value.Side, winner)) + "."
}

// Text writes a commander's latest report. withdrawn names the reports that it replaces.
func Text(v *view.View, withdrawn []string) (text string, err error) {
	defer fault.Catch(&err)
	var p Page
	w := v.World
	p.Write(0, "%s\nReport to %s\n%s", v.Title, w.Name(v.Commander), When(w))
	if withdrawn != nil {
		p.Write(0, "This replaces %s, which the referee has withdrawn.", fault.Series(withdrawn, "and"))
	}
	asked(&p, v)
	news(&p, v, func(report int) bool { return report == v.Reports })
	if v.OrdersOpen || v.Over {
		p.Section("WHAT CAME OF YOUR ORDERS")
		Fates(&p, v.Rules, w, v.Units())
	}
	forces(&p, v)
	if p.Section("THE MAP"); v.OrdersOpen || v.Over {
		sketch(&p, v)
	}
	if v.Reports == 1 {
		p.Gap()
		Gazetteer(&p, v.Rules, w)
		p.Section("THE DICE")
		p.Write(2, "The dice come from a secret seed with the fingerprint %s.", v.Fingerprint)
	}
	return p.String(), nil
}

// Position writes where things stand for a commander now, with every sighting that he has.
func Position(v *view.View) (text string, err error) {
	defer fault.Catch(&err)
	var p Page
	p.Write(0, "%s, as %s knows it\n%s", v.Title, v.World.Name(v.Commander), When(v.World))
	asked(&p, v)
	news(&p, v, func(int) bool { return true })
	forces(&p, v)
	return p.String(), nil
}

func asked(p *Page, v *view.View) {
	if v.Over {
		p.Gap()
		p.Write(0, "%s", Result(v.World, v.Winner))
	}
	p.Section("WANTED FROM YOU")
	if v.OwesOrders() {
		p.Write(2, "Your orders for %s. Fill in the order sheet, and send it to the referee.", Turn(v.World, v.OrdersTurn))
	}
	for _, q := range v.Questions {
		p.Write(2, "%s", q.Heading)
		if q.Sheet != "" {
			p.Write(4, "%s", q.Sheet)
		}
		p.Write(2, "Send your answer to the referee.")
	}
}

func news(p *Page, v *view.View, wanted func(report int) bool) {
	w := v.World
	p.Section("NEWS")
	last := ""
	for _, item := range v.News {
		if !wanted(item.Report) {
			continue
		}
		long := strings.Contains(item.Text, "\n")
		if long {
			p.Gap()
		}
		if when := dated(w, item.Moment, item.Received); when != last {
			p.Write(2, "%s:", expr.Capital(when))
			last = when
		}
		if p.Write(4, "%s", item.Text); long {
			p.Gap()
		}
	}
	p.Section("SEEN OF THE ENEMY")
	for _, s := range slices.SortedStableFunc(slices.Values(v.Sightings), func(a, b view.Sighting) int {
		return cmp.Or(a.Seen.Compare(b.Seen), value.Compare(a.At, b.At))
	}) {
		if wanted(s.Report) {
			what := cmp.Or(v.Rules.Report.Sighting.Text(w, s.Record(w)), w.Show(s.Side)+" "+strings.Trim(w.Show(s.Fields), "{}"))
			p.Write(2, "%s, %s: %s", Place(w, s.At.Ref()), dated(w, s.Seen, s.Received), what)
		}
	}
}

func dated(w *world.World, written, received view.Moment) string {
	if written.Words(w) == received.Words(w) {
		return written.Words(w)
	}
	return written.Words(w) + " (received " + received.Words(w) + ")"
}

// Fates lists the latest order of each unit that had one, and what came of it.
func Fates(p *Page, r *rules.Ruleset, w *world.World, units []value.Value) {
	for _, unit := range units {
		ordered := describeOrders(r, w, unit, w.Slot(unit.Ref(), world.Ordered))
		if ordered == "" {
			continue
		}
		fate := "Carried out"
		if order := r.Order(w.Slot(unit.Ref(), world.Order).Text()); order != nil && order.Standing && (order.Route == nil || order.Stays) {
			fate = "The order stands"
		}
		if route := w.Slot(unit.Ref(), world.Route).Items(); len(route) > 0 {
			fate = "On its way, and next enters " + Place(w, route[0].Ref())
		}
		p.Write(2, "%s: %s. %s.", w.Show(unit), ordered, expr.Capital(cmp.Or(w.Slot(unit.Ref(), world.Fate).Text(), fate)))
	}
}

func describeOrders(r *rules.Ruleset, w *world.World, unit, record value.Value) string {
	var parts []string
	for _, o := range view.OrdersOf(unit, record) {
		parts = append(parts, Order(r, w, o))
	}
	return strings.Join(parts, "; ")
}

// Place names a place, with its id if that says where it is on a grid.
func Place(w *world.World, place *value.Ref) string {
	if _, onGrid := w.Cell(place); onGrid && w.Name(place) != place.ID {
		return w.Name(place) + " (" + place.ID + ")"
	}
	return w.Name(place)
}

// Order writes an order with its note.
func Order(r *rules.Ruleset, w *world.World, o view.Order) string {
	text := expr.Capital(view.Words(r, w, o))
	if o.Note != "" {
		text += ` (note: "` + o.Note + `")`
	}
	return text
}

func forces(p *Page, v *view.View) {
	p.Section("YOUR FORCES")
	Forces(p, v.Rules, v.World, v.Units())
	if summary := v.Rules.Report.Summary.Text(v.World, v.Side().Value()); summary != "" {
		p.Gap()
		p.Write(2, "%s", summary)
	}
}

// Forces lists units with their places, their state and any sealed order.
func Forces(p *Page, r *rules.Ruleset, w *world.World, units []value.Value) {
	for _, unit := range units {
		line := w.Show(unit)
		if marks := r.Report.Annotation.Text(w, unit); marks != "" {
			line += " (" + marks + ")"
		}
		if at := w.Slot(unit.Ref(), world.At); !at.IsNull() {
			line += " at " + Place(w, at.Ref())
		}
		if asOf := w.Slot(unit.Ref(), world.AsOf); !asOf.IsNull() && view.MomentOf(asOf) != (view.Moment{Turn: w.Turn, Time: w.Time}) {
			line += ", as of " + view.MomentOf(asOf).Words(w)
		}
		if state := r.Report.Unit.Text(w, unit); state != "" {
			line += ": " + state
		}
		if sealed := w.Slot(unit.Ref(), world.Sealed); !sealed.IsNull() && sealed.Get("cancelled").IsNull() {
			line += ". Next: " + describeOrders(r, w, unit, sealed)
		}
		p.Write(2, "%s", line)
	}
}

func sketch(p *Page, v *view.View) {
	marks := map[*value.Ref]rune{}
	for _, s := range v.Sightings {
		if s.Report == v.Reports {
			marks[s.At.Ref()] = '!'
		}
	}
	for _, unit := range v.Units() {
		marks[v.World.Slot(unit.Ref(), world.At).Ref()] = '*'
	}
	if Sketch(p, v.Rules, v.World, marks); v.World.Grid() != nil {
		p.Write(2, "* marks your own forces, and ! the enemy's as newly seen.")
	}
}

// Gazetteer lists the places and the ways out of each or, on a grid, just those that have something to be said of them.
func Gazetteer(p *Page, r *rules.Ruleset, w *world.World) {
	places := slices.Clone(w.All(value.Place).Items())
	slices.SortStableFunc(places, func(a, b value.Value) int { return cmp.Compare(world.Fold(w.Show(a)), world.Fold(w.Show(b))) })
	for _, place := range places {
		if _, onGrid := w.Cell(place.Ref()); onGrid {
			if text := r.Report.Place.Text(w, place); text != "" {
				p.Write(2, "%s: %s", Place(w, place.Ref()), text)
			}
			continue
		}
		var ways []string
		for _, edge := range w.Board().Edges(place.Ref().Index) {
			ways = append(ways, w.Name(w.Ref(value.Place, edge.To))+aside(r.Report.Link.Text(w, w.Ref(value.Link, edge.Link).Value())))
		}
		p.Write(2, "%s%s: to %s", w.Show(place), aside(r.Report.Place.Text(w, place)), cmp.Or(strings.Join(ways, ", "), "nowhere"))
	}
}

func aside(text string) string {
	if text == "" {
		return ""
	}
	return " (" + text + ")"
}
