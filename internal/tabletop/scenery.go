package tabletop

import (
	"cmp"
	"math"
	"math/cmplx"
	"slices"

	"warden/internal/drawing"
)

// This file brings onto the table what the scenario's scenery draws near the place.

// Each of these is a share of the way from the place to its neighbours.
const (
	modelReach = 0.55 // what the rim of the model stands for
	waterReach = 0.42 // water that comes no nearer is left out
	marksReach = 0.65 // and so are trees, hills and marsh
)

// usualWay returns the median distance on the map to the neighbours, or that to the nearest place if there are none.
func (t *Table) usualWay() float64 {
	var ways []float64
	for _, e := range t.exits {
		ways = append(ways, length(t.offsetTo(e.To)))
	}
	if ways != nil {
		slices.Sort(ways)
		return max(1, ways[len(ways)/2])
	}
	const onAMapOfOnePlace = 140
	nearest := math.Inf(1)
	for id := range t.atlas.Places {
		if id != t.field.Place {
			nearest = min(nearest, length(t.offsetTo(id)))
		}
	}
	if math.IsInf(nearest, 1) {
		return onAMapOfOnePlace
	}
	return max(1, nearest)
}

// modelled returns where some points of the map are on the model. They may be far outside it.
func (t *Table) modelled(points line) line {
	here, scale := t.atlas.Places[t.field.Place].At, 1/(modelReach*t.usualWay())
	return points.moved(func(p point) point { return snap(times(p-here, scale)) })
}

// passingWater returns the line of some scenery on the model, if it is water that passes close by, and otherwise nil.
func (t *Table) passingWater(s drawing.Scenery) line {
	if s.Kind != "water" {
		return nil
	}
	drawn := slices.Compact(t.modelled(s.Points))
	if len(drawn) < 2 {
		return nil
	}
	drawn = drawn.smoothed()
	if drawn.distanceTo(0) > waterReach/modelReach {
		return nil
	}
	return drawn
}

func (t *Table) findDrawnCourses() {
	const mostCourses = 3
	for _, s := range t.atlas.Scenery {
		drawn := t.passingWater(s)
		if drawn == nil || len(t.courses) == mostCourses {
			continue
		}
		c := &course{name: s.Name, drawn: acrossModel(t.clearOfHub(drawn))}
		_, c.start = t.toward(c.drawn[0])
		_, end := t.toward(c.drawn[len(c.drawn)-1])
		c.span = clamp(t.ahead(c.start, end), t.rimLength()/12, t.rimLength()*5/6)
		inOrder := slices.Clone(t.exits)
		slices.SortStableFunc(inOrder, func(a, b *exit) int {
			return cmp.Compare(t.ahead(c.start, a.position), t.ahead(c.start, b.position))
		})
		for _, e := range inOrder {
			if t.ahead(c.start, e.position) < c.span {
				c.cutsOff(e)
			}
		}
		t.courses = append(t.courses, c)
	}
}

// hubClearance is how near to the middle of the model water may come, and leave dry ground for the roads to meet on.
func (t *Table) hubClearance() float64 {
	const bank, most = 3, 0.6
	return min(most, (t.field.WaterWidth/2+t.field.RoadWidth+bank)/(t.shorterEdge()/2))
}

// clearOfHub moves a line sideways, if it comes too near to the middle of the model.
func (t *Table) clearOfHub(drawn line) line {
	nearest, _ := drawn.nearest(0)
	away := drawn.headingAt(0) * 1i
	if dot(away, nearest) < 0 {
		away = -away
	}
	shift := times(away, max(0, t.hubClearance()-length(nearest)))
	return drawn.moved(func(p point) point { return p + shift })
}

// acrossModel returns the part of a line from where it comes onto the model, before it passes nearest to the middle, to
// where it goes off again. A line that stops short is carried straight on. The result goes clockwise.
func acrossModel(drawn line) line {
	const beyondTheRim, step = 3, 0.05
	nearest, end := drawn.nearest(0)
	whole := drawn.extended(beyondTheRim)
	toRim := func(onward line) line {
		part := line{nearest}
		for _, p := range onward {
			last := part[len(part)-1]
			capped := last + times(direction(p-last), min(length(p-last), beyondTheRim))
			for _, q := range (line{last, capped}).divided(step)[1:] {
				part = append(part, q)
				if squareRadius(q) >= 1 {
					return part
				}
			}
		}
		return part
	}
	backward := slices.Clone(whole[:end+1])
	slices.Reverse(backward)
	across := toRim(backward)
	slices.Reverse(across)
	across = append(across, toRim(whole[end+1:])[1:]...)
	swept := 0.0
	for i := 1; i < len(across); i++ {
		swept += cmplx.Phase(direction(across[i]) / direction(across[i-1]))
	}
	if swept < 0 {
		slices.Reverse(across)
	}
	return across
}

// alongDrawn returns the points of a drawn course that lie toward some positions on the rim. On each side of a road
// it keeps nearly the same distance from the hub, so that the road does not cross it at too much of a slant.
func (t *Table) alongDrawn(c *course, positions []float64) (points line) {
	const furthest, furthestCrossing, steepest = 0.85, 0.65, 0.9
	distanceToward := func(position, most float64) float64 {
		rim := t.onModel(position)
		at, isMet := line{0, rim}.meets(c.drawn)
		if !isMet {
			at = rim
		}
		return max(t.hubClearance(), min(length(at), most*length(rim)))
	}
	for _, position := range positions {
		bearing, distance := direction(t.onModel(position)), distanceToward(position, furthest)
		for _, e := range c.cutOff {
			if e.hasWay() {
				angle := math.Abs(cmplx.Phase(bearing / t.onModel(e.position)))
				atCrossing, leeway := distanceToward(e.position, furthestCrossing), 1+steepest*angle*(1+angle)
				distance = clamp(distance, atCrossing/leeway, atCrossing*leeway)
			}
		}
		points = append(points, times(bearing, min(distance, furthest/squareRadius(bearing))))
	}
	return points
}

// wantedForMarks returns the pieces that stand for the marks of trees, hills and marsh near the place.
func (t *Table) wantedForMarks() (wanted []want) {
	const nearestIn, furthestOut = 0.45, 0.75
	for _, s := range t.atlas.Scenery {
		if s.Kind == "water" {
			continue
		}
		for _, p := range t.modelled(s.Points) {
			if length(p) <= marksReach/modelReach {
				bearing := direction(p)
				aim := times(bearing, clamp(squareRadius(p), nearestIn, furthestOut)/squareRadius(bearing))
				wanted = append(wanted, t.wants(t.field.Drawn[s.Kind], aim)...)
			}
		}
	}
	return wanted
}
