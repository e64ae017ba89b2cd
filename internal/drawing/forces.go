package drawing

import (
	"cmp"
	"fmt"
	"math/cmplx"
	"slices"

	"warden/internal/engine/belief"
	"warden/internal/engine/value"
	"warden/internal/engine/world"
	"warden/internal/english"
)

// symbols lists the signs of counters, the one that shows on top of a stack first.
func symbols() []string { return []string{"foot", "horse", "guns", "flag", "wagon", "store", "letter"} }

func drawCounter(c *canvas, at point, symbol string, l livery) {
	c.path(new(pen).stamp(at, "m-13-9h26v18h-26z"), l.fill, l.colour, 1.8, "")
	shape := map[string]string{"foot": "m-11-7l22 14m0-14l-22 14", "horse": "m11-7l-22 14", "guns": circle(3.5), "flag": "m-4 6v-12l11 3.5-11 3.5",
		"wagon": "m-8-5v6h16v-6m-13 8v2m10-2v2", "store": "m-7 6v-7l7-5 7 5v7z", "letter": "m-7-5h14v10h-14zl7 6 7-6"}[symbol]
	if shape != "" {
		c.path(new(pen).stamp(at, shape), map[bool]string{true: l.mark}[symbol == "guns" || symbol == "flag"], l.mark, 1.5, "")
	}
}

func drawWarning(c *canvas, at point) {
	c.path(new(pen).stamp(at, "m0-8l7.5 13h-15z"), "#ffd94a", ink, 1, "")
	c.path(new(pen).stamp(at, "m0-3v3.5m0 2.5v0.1"), "", ink, 1.5, "")
}

// stack is the units of one side in one place.
type stack struct {
	place, side *value.Ref
	units       []value.Value
	symbols     []string
}

func (a *artist) stacks() (all []*stack) {
	byPlace := map[[2]*value.Ref]*stack{}
	for _, unit := range a.World.All(value.Unit).Items() {
		key := [2]*value.Ref{a.World.Slot(unit.Ref(), world.At).Ref(), a.World.Slot(unit.Ref(), world.Side).Ref()}
		symbol := a.ask(a.looks.Symbol, unit, value.OfText("foot")).Text()
		if key[0] == nil || symbol == "" {
			continue
		}
		if byPlace[key] == nil {
			byPlace[key] = &stack{place: key[0], side: key[1]}
			all = append(all, byPlace[key])
		}
		s := byPlace[key]
		s.units, s.symbols = append(s.units, unit), append(s.symbols, symbol)
	}
	return all
}

// stand finds room for a sign: on a place if that is free, or else beside it and tied to it.
func (a *artist) stand(c *canvas, place *value.Ref, width, height float64, colour string) rect {
	at := a.at[place.Index]
	b := around(at, width, height)
	if a.room.cost(b) < 1e9 {
		a.room.reserve(b)
		a.room.boxes = append(a.room.boxes, b)
		return b
	}
	b = a.room.place(around(at, 11, 11), width, height)
	if end := b.nearest(at); cmplx.Abs(end-at) > 16 {
		c.path(new(pen).line(at+unit(end-at)*6, end), "", colour, 1.2, "")
	}
	return b
}

func (a *artist) drawStacks(lines, signs *canvas) (labels []label) {
	const mostNamed, mostShown = 5, 3
	stacks := a.stacks()
	a.drawLines(lines, stacks)
	for _, s := range stacks {
		l, depth := a.livery(s.side), float64(min(len(s.units), mostShown)-1)*3
		b := a.stand(signs, s.place, 28+depth, 20+depth, l.colour)
		top := pt(b.Left+14, b.Bottom-10)
		for behind := depth; behind > 0; behind -= 3 {
			signs.path(new(pen).stamp(top+pt(behind, -behind), "m-13-9h26v18h-26z"), l.fill, cmp.Or(map[string]string{l.colour: paper}[l.fill], l.colour), 1, "")
		}
		symbol := slices.MinFunc(s.symbols, func(x, y string) int { return slices.Index(symbols(), x) - slices.Index(symbols(), y) })
		drawCounter(signs, top, symbol, l)
		var names, ids []string
		warned := false
		for _, unit := range s.units {
			name := english.Shorten(a.World.Show(unit), longestName)
			if marks := a.Rules.Report.Annotation.Text(a.World, unit); marks != "" {
				name += " (" + english.Shorten(marks, longestName) + ")"
			}
			if a.ask(a.looks.Warning, unit, value.OfBool(false)).Bool() {
				name, warned = name+" !", true
			}
			names, ids = append(names, name), append(ids, unit.Text())
		}
		if len(names) > mostNamed {
			names = append(names[:mostNamed-1], fmt.Sprintf("and %d more", len(names)-mostNamed+1))
		}
		if asOf := a.World.Slot(s.units[0].Ref(), world.AsOf); !asOf.IsNull() && belief.MomentOf(asOf) != (belief.Moment{Turn: a.World.Turn, Time: a.World.Time}) {
			names = append(names, "as of "+a.date(belief.MomentOf(asOf)))
		}
		if warned {
			drawWarning(signs, top+8-5i)
			a.used["warning"] = true
		}
		a.used[symbol], a.focus = true, a.focus.with(b)
		a.spots = append(a.spots, spot{top, s.place, ids})
		labels = append(labels, label{anchor: b, lines: names, plaque: true, opaque: 0.92, style: style{size: 12, colour: l.colour}})
	}
	return labels
}

// through returns the points from a place through some others.
func (a *artist) through(from *value.Ref, places value.Value) []point {
	line := []point{a.at[from.Index]}
	for _, item := range places.Items() {
		if place := a.thing(value.Place, item); place != nil {
			line = append(line, a.at[place.Index])
		}
	}
	return slices.Compact(line)
}

func (a *artist) drawLines(c *canvas, stacks []*stack) {
	drawn := map[[3]point]bool{}
	fresh := func(kind, from, to point) bool {
		was := drawn[[3]point{kind, from, to}]
		drawn[[3]point{kind, from, to}] = true
		return !was
	}
	for _, s := range stacks {
		var dots pen
		colour, side := a.livery(s.side).colour, pt(float64(s.side.Index), 0)
		for _, unit := range s.units {
			line := a.through(s.place, a.ask(a.looks.Lifeline, unit, value.Null()))
			for i := 1; i < len(line) && fresh(side, line[i-1], line[i]); i++ {
				dots.line(line[i-1]+5+6i, line[i]+5+6i)
				a.used["lifeline"] = true
			}
			if len(line) > 1 {
				break // one line serves the stack
			}
		}
		drawLifeline(c, &dots, colour)
		for _, unit := range s.units {
			line := a.through(s.place, a.ask(a.looks.Route, unit, a.World.Slot(unit.Ref(), world.Route)))
			if len(line) > 1 && fresh(side+1i, line[0], line[len(line)-1]) {
				drawArrow(c, line, colour)
				a.room.ink(line...)
				a.used["route"], a.focus = true, a.focus.with(around(line[len(line)-1], 20, 20))
			}
		}
	}
}

func drawLifeline(c *canvas, p *pen, colour string) { c.path(p, "", colour, 2.6, dashed("0.1 6.5")) }

func drawArrow(c *canvas, line []point, colour string) {
	last := len(line) - 1
	heading := unit(line[last] - line[last-1])
	tip := line[last] - heading*pt(min(13, cmplx.Abs(line[last]-line[last-1])/5), 0)
	line = append(slices.Clone(line[:last]), tip-heading*12)
	c.path(new(pen).curve(line...), "", "#fff", 7, faded(0.7))
	c.path(new(pen).curve(line...), "", colour, 4, "")
	c.path(new(pen).polygon(tip, tip-heading*(16+8i), tip-heading*12, tip-heading*(16-8i)), colour, "#fff", 0.8, "")
}

// date is short, for a label.
func (a *artist) date(m belief.Moment) string {
	calendar := a.World.Calendar
	switch day := calendar.Day(m.Turn); {
	case calendar.Start.IsZero():
		return m.Words(a.World)
	case calendar.Days == 0:
		return day.Format("Jan 2006")
	default:
		return calendar.At(day.Format("2 Jan"), m.Time)
	}
}

func drawSighting(c *canvas, at point, l livery, age int) {
	c.path(new(pen).stamp(at, "m0-12l12 12-12 12-12-12z"), l.fill, l.colour, 2, faded(opacity(age))+map[bool]string{true: dashed("3 4")}[age > 0])
	c.text(at+4.5i, "?", style{size: 13, bold: true, centred: true, colour: l.mark})
}

func opacity(age int) float64 { return 1 - 0.2*float64(age) }

// drawSightings shows the latest of each side in each place, until it is too old.
func (a *artist) drawSightings(c *canvas) (labels []label) {
	const oldest = 3 // turns before the last
	latest := slices.SortedStableFunc(slices.Values(a.Sightings), func(x, y belief.Sighting) int { return y.Seen.Compare(x.Seen) })
	shown := map[[2]*value.Ref]bool{}
	for _, s := range latest {
		age, key := max(0, a.World.Turn-s.Seen.Turn-1), [2]*value.Ref{s.At.Ref(), s.Side.Ref()}
		if age > oldest || shown[key] {
			continue
		}
		shown[key], a.used["sighting"] = true, true
		l := a.livery(key[1])
		b := a.stand(c, key[0], 26, 26, l.colour)
		drawSighting(c, b.centre(), l, age)
		lines := []string{a.date(s.Seen)}
		if what := a.looks.Sighting.Text(a.World, s.Record(a.World)); what != "" && age < 2 {
			lines = []string{english.Shorten(what, longestName), lines[0]}
		}
		colour := map[bool]string{true: l.colour, false: "#6f6557"}[age == 0]
		labels = append(labels, label{anchor: b, lines: lines, plaque: true, opaque: opacity(age) - 0.1, style: style{size: 11, italic: true, colour: colour}})
	}
	return labels
}
