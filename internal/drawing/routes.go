package drawing

import (
	"slices"

	"warden/engine/view"
	"warden/internal/viewing"
)

// stretch is a part of a side's lifeline, or the two ends of one of its routes. Each is drawn only once.
type stretch struct {
	side int // its rank
	segment
}

// drawRoutes draws each stack's line to its base, and an arrow for each route of its units.
func (a *artist) drawRoutes(stacks []*stack) {
	lifelines, arrows := map[stretch]bool{}, map[stretch]bool{}
	for _, s := range stacks {
		a.drawLifelineOf(s, lifelines)
		a.drawArrowsOf(s, arrows)
	}
}

// through returns the points from a place through a list of others.
func (a *artist) through(from *place, others view.Value) []point {
	line := []point{from.at}
	for _, item := range others.Items() {
		if thing := a.thing(view.Place, item); !thing.IsNull() {
			line = append(line, a.place(thing).at)
		}
	}
	return slices.Compact(line)
}

// lifeline returns that of the first unit to have one, which serves for the whole stack; or nil.
func (a *artist) lifeline(s *stack) []point {
	for _, unit := range s.units() {
		if line := a.through(s.place, a.ask("drawing.lifeline", unit)); len(line) > 1 {
			return line
		}
	}
	return nil
}

// drawLifelineOf draws a stack's lifeline as far as where it joins one that is drawn already, and adds it to those.
func (a *artist) drawLifelineOf(s *stack, drawn map[stretch]bool) {
	const besideRoad = 5 + 6i
	var dots pen
	line := a.lifeline(s)
	for i := 1; i < len(line); i++ {
		part := stretch{s.side.Rank(), segment{line[i-1], line[i]}}
		if drawn[part] {
			break
		}
		drawn[part] = true
		dots.line(part.from+besideRoad, part.to+besideRoad)
		a.used["lifeline"] = true
	}
	drawLifeline(&a.lines, &dots, a.livery(s.side).colour)
}

func drawLifeline(c *canvas, p *pen, colour string) {
	c.path(p, paint{stroke: colour, width: 2.6, dashes: "0.1 6.5"})
}

// drawArrowsOf draws the routes of a stack's units that are not drawn already, and adds them to those.
func (a *artist) drawArrowsOf(s *stack, drawn map[stretch]bool) {
	const aroundTip, routeWidth = 20, 9
	for _, unit := range s.units() {
		line := a.through(s.place, a.askOr(viewing.Get(a.View, unit, "route"), "drawing.route", unit))
		ends := stretch{s.side.Rank(), segment{line[0], line[len(line)-1]}}
		if len(line) == 1 || drawn[ends] {
			continue
		}
		drawn[ends] = true
		drawArrow(&a.lines, line, a.livery(s.side).colour)
		a.room.ink(line...)
		for _, dot := range dotsAlong(line) {
			a.room.spare(around(dot, routeWidth, routeWidth))
		}
		a.used["route"] = true
		a.forces = a.forces.with(around(ends.to, aroundTip, aroundTip))
	}
}

// drawArrow draws an arrow through some points, with a white edge. It stops short of the last, where a town may be.
func drawArrow(c *canvas, line []point, colour string) {
	const mostShort = 13
	// These are measured back from the tip and, in their imaginary parts, across the shaft.
	const notch, leftBarb, rightBarb = 12, 16 + 8i, 16 - 8i
	last := len(line) - 1
	forward := heading(line[last-1], line[last])
	tip := line[last] - forward*pt(min(mostShort, distance(line[last], line[last-1])/5), 0)

	shaft := new(pen).curve(append(slices.Clone(line[:last]), tip-forward*notch)...)
	c.path(shaft, paint{stroke: white, width: 7, opacity: 0.7})
	c.path(shaft, paint{stroke: colour, width: 4})
	head := new(pen).polygon(tip, tip-forward*leftBarb, tip-forward*notch, tip-forward*rightBarb)
	c.path(head, paint{fill: colour, stroke: white, width: 0.8})
}
