package tabletop

import (
	"fmt"
	"math"

	"warden/internal/drawing"
)

// This file draws a deployment.

const (
	signOutline = 4
	markSize    = 32
)

// liveryOf is plain for a side that the map does not have.
func (t *Table) liveryOf(side string) drawing.Livery {
	if l, isKnown := t.atlas.Liveries[side]; isKnown {
		return l
	}
	return drawing.Livery{Name: side, Colour: drawing.Ink, Fill: drawing.White, Mark: drawing.Ink}
}

func paintOf(l drawing.Livery) drawing.Paint {
	return drawing.Paint{Fill: l.Fill, Stroke: l.Colour, Width: signOutline}
}

func (a *artist) drawForces(d deployment) {
	for _, w := range d.works {
		a.drawWork(a.boxOf(w.box), w.front, a.liveryOf(w.Side).Colour)
		a.explain(a.word("works")+" (suggested)", func(at point) {
			a.drawWork(box{at, 2 * sampleReach, 20}, -1i, drawing.Ink)
		})
	}
	if d.worksLeftOut > 0 {
		a.explain(fmt.Sprintf("%s: no room for %d", a.word("works"), d.worksLeftOut), func(point) {})
	}
	a.drawBrackets(d.arrows)
	for _, one := range d.arrows {
		a.drawArrow(one)
	}
	for _, m := range d.markers {
		a.drawMarker(m)
	}
}

// drawWork draws its true outline, and within that a rampart with a salient toward its front.
func (a *artist) drawWork(b box, front point, colour string) {
	a.Path(pen().Polygon(b.corners()...), drawing.Paint{Fill: drawing.White, Stroke: colour, Width: 1.5})
	rampart := line{-0.85 + 0.5i, -0.35 + 0.5i, -0.55i, 0.35 + 0.5i, 0.85 + 0.5i} // facing north
	rampart = rampart.moved(func(p point) point { return b.at(p * front * 1i) })
	a.Path(pen().Line(rampart...), drawing.Paint{Stroke: colour, Width: 5})
}

// drawBrackets marks the stretch of each edge along which forces may enter, if the field gives them a choice.
func (a *artist) drawBrackets(arrows []arrow) {
	const inset, tick = 9, 14
	if a.field.ClearOfCorners == 0 {
		return
	}
	draw := func(from, to, inward point) {
		hook := times(inward, tick)
		a.Path(pen().Line(from+hook, from, to, to+hook), drawing.Paint{Stroke: drawing.Ink, Width: 4})
	}
	drawn := map[[2]float64]bool{}
	for _, one := range arrows {
		from, to := a.permitted(a.wayInFrom(one.From))
		if to-from < 1 || drawn[[2]float64{from, to}] {
			continue
		}
		drawn[[2]float64{from, to}] = true
		inside := times(one.edge.inward, inset)
		draw(a.at(a.onRim(from))+inside, a.at(a.onRim(to))+inside, one.edge.inward)
		a.explain("Where to enter", func(at point) { draw(at-sampleReach-7i, at+sampleReach-7i, 1i) })
	}
}

// drawArrow draws its shaft outside the table, with the mark on it, and its head inside.
func (a *artist) drawArrow(one arrow) {
	const shaft, halfShaft, head, halfHead = band - 12, 22, 32, arrowBreadth/2 - 3
	l, foot := a.liveryOf(one.Side), a.at(a.onRim(one.position))
	size := one.breadth * a.scale / arrowBreadth
	place := func(p point) point { return foot + times(p*one.edge.inward, size) } // from one that points east
	shape := line{
		complex(-shaft, -halfShaft), complex(0, -halfShaft), complex(0, -halfHead), head,
		complex(0, halfHead), complex(0, halfShaft), complex(-shaft, halfShaft),
	}
	a.Path(pen().Polygon(shape.moved(place)...), paintOf(l))
	a.writeMark(place(-shaft/2), one.Mark, l, size)
	a.Emblem(place(head/3), l, 1.5*size)
}

func (a *artist) drawMarker(m marker) {
	l, b := a.liveryOf(m.Side), a.boxOf(m.box).grown(-signOutline/2)
	a.Path(pen().Polygon(b.corners()...), paintOf(l))
	if !l.HasEmblem() {
		a.writeMark(b.centre, m.Mark, l, 1)
		return
	}
	a.writeMark(b.at(-0.35i), m.Mark, l, 0.8)
	a.Emblem(b.at(0.58i), l, 1.4)
}

func (a *artist) writeMark(centre point, mark string, l drawing.Livery, size float64) {
	const widest = 40
	look := drawing.Style{Size: math.Ceil(markSize * size), Colour: l.Mark, Bold: true, Centred: true}
	if width := look.Width(mark); width > widest*size {
		look.Size = max(1, math.Floor(look.Size*widest*size/width))
	}
	a.Text(onMiddle(centre, look.Size), mark, look)
}
