package tabletop

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
)

// This file gives each course its path.

// layCourse gives a course its path, once the exits have their positions.
func (t *Table) layCourse(c *course, chance *rand.Rand) {
	const stepsRoundTheRim = 20
	stations := t.stationsOf(c)
	var positions []float64
	for i := 1; i < len(stations); i++ {
		gap := stations[i] - stations[i-1]
		steps := max(2, math.Round(gap/t.rimLength()*stepsRoundTheRim))
		for step := range int(steps) {
			positions = append(positions, stations[i-1]+gap*float64(step)/steps)
		}
	}
	start, end := t.onModel(stations[0]), t.onModel(stations[len(stations)-1])
	var model line
	switch {
	case c.isRing:
		model = t.alongBorders(positions, chance)
		model = append(model, model[0])
	case c.isBorder():
		const shoulder = 0.74 // it comes straight in this far, which leaves a broad far bank
		model = slices.Concat(line{start, times(start, shoulder)}, t.alongBorders(positions[1:], chance),
			line{times(end, shoulder), end})
	default:
		model = slices.Concat(line{start}, t.alongDrawn(c, positions[1:]), line{end})
	}
	c.path = model.smoothed().moved(t.fromModel)
}

// stationsOf returns the positions of a course's start, of the exits that it cuts off and of its end, in rising order.
func (t *Table) stationsOf(c *course) []float64 {
	if c.cutOff == nil {
		return t.stationsBetweenExits(c)
	}
	head, tail := c.cutOff[0], c.cutOff[len(c.cutOff)-1]
	var stations []float64
	for _, e := range c.cutOff {
		stations = append(stations, head.position+t.ahead(head.position, e.position))
	}
	if c.isRing {
		return append(stations, head.position+t.rimLength())
	}
	before, after := t.exitNumbered(slices.Index(t.exits, head)-1), t.exitNumbered(slices.Index(t.exits, tail)+1)
	lead := t.keptClear(t.shorterWay(c.start, head.position), t.gap(before, head))
	trail := t.keptClear(t.shorterWay(tail.position, c.start+c.span), t.gap(tail, after))
	return slices.Concat([]float64{head.position - lead}, stations, []float64{stations[len(stations)-1] + trail})
}

// stationsBetweenExits is stationsOf for a course that cuts off no exit, and so lies all in one gap.
func (t *Table) stationsBetweenExits(c *course) []float64 {
	if t.exits == nil {
		return []float64{c.start, c.start + c.span}
	}
	middle := c.start + c.span/2
	before := slices.MinFunc(t.exits, func(a, b *exit) int {
		return cmp.Compare(t.ahead(a.position, middle), t.ahead(b.position, middle))
	})
	gap := t.gap(before, t.exitNumbered(slices.Index(t.exits, before)+1))
	clearance := min(t.waterClearance(), gap/4)
	toMiddle := t.ahead(before.position, middle)
	start := clamp(toMiddle-c.span/2, clearance, gap-2*clearance)
	end := clamp(toMiddle+c.span/2, start+clearance, gap-clearance)
	return []float64{before.position + start, before.position + end}
}

// gap tells how far it is clockwise from an exit to the next, which is all the way round if there is only one.
func (t *Table) gap(e, next *exit) float64 {
	return cmp.Or(t.ahead(e.position, next.position), t.rimLength())
}

// shorterWay is like [Table.ahead], but negative if it is far shorter to go anticlockwise.
func (t *Table) shorterWay(from, to float64) float64 {
	behind := t.rimLength() / 6
	return t.ahead(from-behind, to) - behind
}

// keptClear returns a distance into the gap between two exits, moved if need be to be clear of both.
func (t *Table) keptClear(distance, gap float64) float64 {
	clearance := min(t.waterClearance(), gap/2)
	return clamp(distance, clearance, gap-clearance)
}

// alongBorders returns points of the model that are some way in from positions on the rim.
func (t *Table) alongBorders(positions []float64, chance *rand.Rand) (points line) {
	const radius, meander = 0.6, 0.045
	const squareness = 0.6 // from 0 for a circle to 1 for a square
	for _, position := range positions {
		p := t.onModel(position)
		points = append(points, times(between(direction(p), p, squareness), radius+either(chance, meander)))
	}
	return points
}
