package tabletop

import (
	"cmp"
	"math"
	"math/cmplx"
	"slices"
)

// course is a waterway. It leaves the rim, goes clockwise round the hub without ever turning back, and meets the rim
// again. So a way from the hub crosses it once if its exit is between those ends, and otherwise not at all.
type course struct {
	name string
	// start and span are the stretch of the rim that it cuts off, before room is made for the exits.
	start, span float64
	isRing      bool
	// cutOff is the exits beyond it, in clockwise order.
	cutOff []*exit
	// drawn is its line on the model, if it comes from the scenario's scenery. It is nil for one along borders.
	drawn line
	// path is its middle line on the table.
	path line
}

func (c *course) isBorder() bool { return c.drawn == nil }

func (c *course) cutsOff(e *exit) {
	c.cutOff = append(c.cutOff, e)
	e.beyond = append(e.beyond, c)
}

// findCourses follows the borders, or the scenario's scenery if there are none.
func (t *Table) findCourses() {
	if !slices.ContainsFunc(t.exits, func(e *exit) bool { return e.Border != "" }) {
		t.findDrawnCourses()
		return
	}
	for first, e := range t.exits {
		if e.Border != "" && !t.bordersJoin(first-1) {
			t.courses = append(t.courses, t.followBorders(first))
		}
	}
	if t.courses == nil { // each border joins the next
		ring := t.followBorders(0)
		ring.isRing = true
		t.courses = append(t.courses, ring)
	}
}

const degree = math.Pi / 180

// borderReach is the angle that a border takes up on each side of its link.
func (t *Table) borderReach(e *exit) float64 {
	// A square's side goes a little past the corners of the table, so that its water runs from edge to edge.
	const ofHex, ofSquare = 30 * degree, 53 * degree
	isInCell := t.atlas.Grid != nil && t.atlas.Places[t.field.Place].OnGrid
	isDiagonal := real(e.bearing) != 0 && imag(e.bearing) != 0
	if isInCell && (t.atlas.Grid.Hex || isDiagonal) {
		return ofHex
	}
	return ofSquare
}

// bordersJoin reports whether the borders of an exit and of the next are one waterway.
func (t *Table) bordersJoin(i int) bool {
	const slack = 20 * degree
	e, next := t.exitNumbered(i), t.exitNumbered(i+1)
	angle := math.Abs(cmplx.Phase(next.bearing / e.bearing))
	goesTheLongWay := t.ahead(e.position, next.position) > t.rimLength()/2
	if next == t.exits[0] && next.position == e.position {
		goesTheLongWay = true // since all the exits are at one spot
	}
	return e.Border != "" && next.Border != "" && !goesTheLongWay && angle < t.borderReach(e)+t.borderReach(next)+slack
}

// followBorders returns the course that begins with the border of an exit.
func (t *Table) followBorders(first int) *course {
	c := &course{}
	c.cutsOff(t.exits[first])
	for i := first; t.bordersJoin(i) && len(c.cutOff) < len(t.exits); i++ {
		c.cutsOff(t.exitNumbered(i + 1))
	}
	head, tail := c.cutOff[0], c.cutOff[len(c.cutOff)-1]
	_, c.start = t.toward(head.bearing * cmplx.Rect(1, -t.borderReach(head)))
	_, end := t.toward(tail.bearing * cmplx.Rect(1, t.borderReach(tail)))
	c.span = t.ahead(c.start, end)
	c.name = t.nameOfBorders(c.cutOff)
	return c
}

// nameOfBorders returns the name that the map has for the water toward some exits, unless it has several.
func (t *Table) nameOfBorders(exits []*exit) (name string) {
	for _, e := range exits {
		own := t.atlas.WaterNames[[2]string{t.field.Place, e.To}]
		if own != "" && name != "" && own != name {
			return ""
		}
		name = cmp.Or(own, name)
	}
	for _, s := range t.atlas.Scenery {
		if name == "" && t.passingWater(s) != nil {
			name = s.Name
		}
	}
	return name
}

// isWet reports whether a point is in any water, or within a margin of it.
func (t *Table) isWet(p point, margin float64) bool {
	return slices.ContainsFunc(t.courses, func(c *course) bool {
		return c.path.distanceTo(p) < t.field.WaterWidth/2+margin
	})
}

// areOnOneBank reports whether there is no water on the straight line between two points.
func (t *Table) areOnOneBank(a, b point) bool {
	return !slices.ContainsFunc(t.courses, func(c *course) bool { return line{a, b}.meetings(c.path) != nil })
}
