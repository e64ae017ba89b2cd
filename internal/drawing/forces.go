package drawing

import (
	"fmt"
	"slices"
	"strings"

	"warden/engine/view"
	"warden/internal/english"
	"warden/internal/viewing"
)

// symbol is what is drawn on a counter.
type symbol struct {
	name     string // as a ruleset gives it
	meaning  string // for the key
	shape    shape
	isFilled bool
}

const commanderSymbol = "flag"

// symbols is in order of precedence: a stack shows the first that any of its units has.
var symbols = []symbol{
	{name: "foot", meaning: "Foot", shape: "m-11-7l22 14m0-14l-22 14"},
	{name: "horse", meaning: "Horse", shape: "m11-7l-22 14"},
	{name: "guns", meaning: "Guns", shape: circle(3.5), isFilled: true},
	{name: commanderSymbol, meaning: "Commander", shape: "m-4 6v-12l11 3.5-11 3.5", isFilled: true},
	{name: "wagon", meaning: "Train", shape: "m-8-5v6h16v-6m-13 8v2m10-2v2"},
	{name: "store", meaning: "Stores", shape: "m-7 6v-7l7-5 7 5v7z"},
	{name: "letter", meaning: "Courier", shape: "m-7-5h14v10h-14zl7 6 7-6"},
}

// A counter, and the room that it needs with its outline.
const (
	counter                     shape = "m-13-9h26v18h-26z"
	counterWidth, counterHeight       = 28, 20
)

// tabWidth is how far the tab that bears a livery's emblem stands out to the left of a counter.
func tabWidth(l livery) float64 {
	if l.emblem == "" {
		return 0
	}
	return 15
}

// drawTab draws that tab, if there is one, for the counter at a point.
func drawTab(c *canvas, at point, l livery) {
	const tab shape = "m-28-9h15v18h-15z"
	const toEmblem = -20
	if l.emblem != "" {
		c.stamp(at, tab, paint{fill: l.fill, stroke: l.colour, width: 1.8})
		drawEmblem(c, at+toEmblem, l)
	}
}

// drawCounter leaves the counter blank for the zero symbol.
func drawCounter(c *canvas, at point, s symbol, l livery) {
	c.stamp(at, counter, paint{fill: l.fill, stroke: l.colour, width: 1.8})
	if s.shape == "" {
		return
	}
	look := paint{stroke: l.mark, width: 1.5}
	if s.isFilled {
		look.fill = l.mark
	}
	c.stamp(at, s.shape, look)
}

func drawWarning(c *canvas, at point) {
	const yellow = "#ffd94a"
	const triangle, exclamation shape = "m0-8l7.5 13h-15z", "m0-3v3.5m0 2.5v0.1"
	c.stamp(at, triangle, paint{fill: yellow, stroke: ink, width: 1})
	c.stamp(at, exclamation, paint{stroke: ink, width: 1.5})
}

// counterOf returns the sign of a stack: a counter, with the edges of a few more behind it.
func (a *artist) counterOf(s *stack) *sign {
	const mostShown = 3
	const stagger = 3 // how far up and to the right each is from the one in front
	l, symbol, units := a.livery(s.side), s.topSymbol(), s.units()
	hasWarning := slices.ContainsFunc(units, a.hasWarning)
	a.used[symbol.name] = true
	a.used["warning"] = a.used["warning"] || hasWarning
	behind := paint{fill: l.fill, stroke: parchment, width: 1}
	if l.isHollow() {
		behind.stroke = l.colour
	}
	depth := float64(min(len(s.bodies), mostShown)-1) * stagger
	draw := func(c *canvas, centre point) {
		front := centre + pt(tabWidth(l)-depth, depth)/2
		for offset := depth; offset > 0; offset -= stagger {
			c.stamp(front+pt(offset, -offset), counter, behind)
		}
		drawTab(c, front, l)
		drawCounter(c, front, symbol, l)
		if hasWarning {
			const topRight = 6.5 - 2i
			drawWarning(c, front+topRight)
		}
	}
	return &sign{
		place:  s.place,
		side:   s.side,
		width:  tabWidth(l) + counterWidth + depth,
		height: counterHeight + depth,
		draw:   draw,
		label:  a.labelOf(s),
		mark:   Mark{Units: viewing.IDs(units)},
	}
}

func (a *artist) hasWarning(unit view.Value) bool { return a.ask("drawing.warning", unit).Bool() }

// labelOf names the first two bodies of a stack, or just the first, and gives the date if its news is old.
func (a *artist) labelOf(s *stack) label {
	const mostNamed = 2
	var names, withCounts []string
	counters := 0
	for _, b := range s.bodies {
		name := a.nameOf(b)
		names = append(names, name)
		withCounts = append(withCounts, name+plus(b.counters()-1))
		counters += b.counters()
	}
	first := s.bodies[0]
	fullest := withCounts
	if len(names) > mostNamed {
		fullest = []string{names[0], names[1] + plus(counters-mostNamed)}
	}

	whose := viewing.PlaceInWords(a.View, s.place.thing)
	if a.View.Commander().IsNull() {
		whose = a.View.Show(s.side) + " at " + whose
	}
	note := whose + ": " + strings.Join(withCounts, ", ")
	if when, isStale := viewing.LastHeardOf(a.View, first.head()); isStale {
		fullest = append(fullest, "as of "+a.shortDate(when))
		note += ", as of " + a.shortDate(when)
	}
	bareName := english.Shorten(a.View.Show(first.head()), longestName)
	return label{
		forms:     [][]string{fullest, {names[0] + plus(counters-1)}, {bareName + plus(counters-1)}},
		style:     style{size: 12, bold: true, halo: true, colour: a.livery(s.side).colour},
		note:      note,
		isPartial: len(names) > mostNamed,
	}
}

// nameOf gives the name of a body's head, with the ruleset's marks.
func (a *artist) nameOf(b *body) string {
	name := english.Shorten(a.View.Show(b.head()), longestName)
	if marks := viewing.Wording(a.View, "report.annotation", b.head()); marks != "" {
		name += english.Aside(english.Shorten(marks, longestName))
		a.used["marks"] = true
	}
	if slices.ContainsFunc(b.units, a.hasWarning) {
		name += " !"
	}
	return name
}

// plus counts the units that a label leaves unnamed, as " +3". It gives nothing for none.
func plus(unnamed int) string {
	if unnamed == 0 {
		return ""
	}
	return fmt.Sprintf(" +%d", unnamed)
}
