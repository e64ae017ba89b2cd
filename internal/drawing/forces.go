package drawing

import (
	"fmt"
	"slices"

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

// symbols is in order of precedence: a stack shows the first that any of its units has.
var symbols = []symbol{
	{name: "foot", meaning: "Foot", shape: "m-11-7l22 14m0-14l-22 14"},
	{name: "horse", meaning: "Horse", shape: "m11-7l-22 14"},
	{name: "guns", meaning: "Guns", shape: circle(3.5), isFilled: true},
	{name: "flag", meaning: "Commander", shape: "m-4 6v-12l11 3.5-11 3.5", isFilled: true},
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

// stand takes room for a sign: on a place if that is free, or else beside it, and tied to it by a line if it is far.
func (a *artist) stand(p *place, width, height float64, colour string) rect {
	const smallestTown, furthestUntied = 11, 16
	if b := around(p.at, width, height); a.room.isFree(b) {
		a.room.take(b)
		return b
	}
	b := a.room.takeBeside(around(p.at, smallestTown, smallestTown), width, height)
	if end := b.nearest(p.at); distance(end, p.at) > furthestUntied {
		townEdge := p.at + heading(p.at, end)*6
		a.signs.line(townEdge, end, paint{stroke: colour, width: 1.2})
	}
	return b
}

// drawForces draws the stacks with their routes, and returns their labels.
func (a *artist) drawForces() (labels []label) {
	stacks := a.stacks()
	a.drawRoutes(stacks)
	for _, s := range stacks {
		labels = append(labels, a.drawStack(s))
	}
	return labels
}

// drawStack draws a counter, with the edges of a few more behind it, and returns its label.
func (a *artist) drawStack(s *stack) label {
	const mostShown = 3
	const stagger = 3 // how far up and to the right each is from the one in front
	l := a.livery(s.side)
	depth := float64(min(len(s.bodies), mostShown)-1) * stagger
	b := a.stand(s.place, tabWidth(l)+counterWidth+depth, counterHeight+depth, l.colour)
	front := pt(b.left+tabWidth(l)+counterWidth/2, b.bottom-counterHeight/2)

	behind := paint{fill: l.fill, stroke: parchment, width: 1}
	if l.isHollow() {
		behind.stroke = l.colour
	}
	for offset := depth; offset > 0; offset -= stagger {
		a.signs.stamp(front+pt(offset, -offset), counter, behind)
	}
	symbol := s.topSymbol()
	drawTab(&a.signs, front, l)
	drawCounter(&a.signs, front, symbol, l)
	a.used[symbol.name] = true
	if slices.ContainsFunc(s.units(), a.hasWarning) {
		const topRight = 8 - 5i
		drawWarning(&a.signs, front+topRight)
		a.used["warning"] = true
	}
	a.focus = a.focus.with(b)
	a.spots = append(a.spots, spot{at: front, place: s.place.thing.Text(), units: viewing.IDs(s.units())})
	mark := a.mark(b, s.place)
	mark.Units = viewing.IDs(s.units())
	return label{anchor: b, mark: mark, lines: a.describe(s), card: 0.92, style: style{size: 12, colour: l.colour}}
}

func (a *artist) hasWarning(unit view.Value) bool { return a.ask("drawing.warning", unit).Bool() }

// describe gives the lines of a stack's label: the names of its first few units, and the date if its news is old.
func (a *artist) describe(s *stack) (lines []string) {
	const mostLines = 5
	for _, b := range s.bodies {
		unit := b.head()
		line := english.Shorten(a.View.Show(unit), longestName)
		if marks := viewing.Wording(a.View, "report.annotation", unit); marks != "" {
			line += " (" + english.Shorten(marks, longestName) + ")"
		}
		if a.hasWarning(unit) {
			line += " !"
		}
		lines = append(lines, line)
	}
	lines = cutTo(mostLines, lines)
	if when, isStale := viewing.LastHeardOf(a.View, s.bodies[0].head()); isStale {
		lines = append(lines, "as of "+a.shortDate(when))
	}
	return lines
}

// cutTo returns no more than some number of lines, of which the last counts any that are left out.
func cutTo(most int, lines []string) []string {
	if len(lines) <= most {
		return lines
	}
	kept := most - 1
	return append(lines[:kept], fmt.Sprintf("and %d more", len(lines)-kept))
}
