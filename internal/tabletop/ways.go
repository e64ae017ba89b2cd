package tabletop

import (
	"math"
	"math/cmplx"
	"math/rand/v2"
	"slices"
)

// warp bends the model as if it were a sheet of rubber that is pinned down all round its rim. It moves the hub and
// curves the roads, but is too gentle to make any two lines cross that did not.
type warp struct {
	shift          point   // of the middle
	phaseX, phaseY float64 // of a wave that runs each way
}

func newWarp(chance *rand.Rand) warp {
	const furthestShift = 0.1
	shift := complex(either(chance, furthestShift), either(chance, furthestShift))
	return warp{shift, either(chance, math.Pi), either(chance, math.Pi)}
}

// fromModel returns the point of the table for one of the model.
func (t *Table) fromModel(p point) point {
	const height, frequency = 0.06, 4.5
	x, y := real(p), imag(p)
	wave := complex(math.Sin(frequency*y+t.warp.phaseX), math.Sin(frequency*x+t.warp.phaseY))
	slack := (1 - x*x) * (1 - y*y)
	return snap(t.top().at(p + times(t.warp.shift+times(wave, height), slack)))
}

// layWays gives each exit its path.
func (t *Table) layWays() {
	const step, bendBegins, bendEnds = 0.07, 0.14, 0.36
	const sharpestSweep = 0.1 // the cosine of the least angle between two ways that are swept together
	ways := slices.DeleteFunc(slices.Clone(t.exits), func(e *exit) bool { return !e.hasWay() })
	// Two ways are one that goes through, and it sweeps round the hub, unless there may be water in its way.
	sweeps := len(ways) == 2 && dot(ways[0].bearing, ways[1].bearing) < sharpestSweep &&
		!slices.ContainsFunc(t.courses, func(c *course) bool { return !c.isBorder() })
	for _, e := range t.exits {
		rim := t.onModel(e.position)
		model := line{0, rim}
		if i := slices.Index(ways, e); sweeps && i >= 0 {
			through := direction(direction(rim) - direction(t.onModel(ways[1-i].position)))
			model = line{0, times(through, bendBegins), times(rim, bendEnds), times(rim, 0.5), rim}.smoothed()
		}
		e.path = model.divided(step).moved(t.fromModel)
		for _, c := range e.beyond {
			if e.hasWay() {
				e.path = t.squaredTo(c, e.path)
			}
		}
	}
}

// squaredTo twists a path about the point where it meets a course, so that it goes more nearly straight across.
func (t *Table) squaredTo(c *course, path line) line {
	const share, bend = 0.8, 9 // of the slant that is taken out; and the length over which the twist fades
	at, isMet := path.meets(c.path)
	if !isMet {
		return path
	}
	heading, across := path.headingAt(at), c.path.headingAt(at)*1i
	if dot(heading, across) < 0 {
		across = -across
	}
	slant := cmplx.Phase(across/heading) * share
	twisted := path.moved(func(p point) point {
		end := path[0]
		if dot(p-at, heading) > 0 {
			end = path[len(path)-1]
		}
		// The twist is whole over the water, and comes to nothing by the end of the path.
		reach := min(t.field.WaterWidth+bend, length(end-at))
		whole := min(t.field.WaterWidth/2+1, reach/2)
		if length(p-at) >= reach {
			return p
		}
		faded := max(0, length(p-at)-whole) / (reach - whole)
		return snap(at + (p-at)*cmplx.Rect(1, slant*(1-faded)*(1-faded)))
	})
	for _, other := range t.courses {
		if len(twisted.meetings(other.path)) != len(path.meetings(other.path)) {
			return path // since the water bends too sharply here
		}
	}
	return twisted
}

// crossing is where the way to an exit meets water.
type crossing struct {
	// kind is bridge, ford, or water if it cannot be crossed. Nothing else on the table may depend on it.
	kind   string
	hasWay bool
	// from and to are the ends of a bridge there, on dry ground.
	from, to point
}

func (t *Table) findCrossings() {
	const footing, leastSine = 0.6, 0.5
	for _, e := range t.exits {
		for _, c := range e.beyond {
			at, isMet := e.path.meets(c.path)
			if !isMet || !c.isBorder() && !e.hasWay() {
				continue
			}
			flow := c.path.headingAt(at)
			heading := flow * 1i
			if e.hasWay() {
				heading = e.path.headingAt(at)
			}
			across := t.field.WaterWidth/2 + t.field.RoadWidth/2*math.Abs(dot(flow, heading))
			half := times(heading, across/max(leastSine, math.Abs(turn(flow, heading)))+footing)
			from, to := snap(at-half), snap(at+half)
			t.crossings = append(t.crossings, crossing{kindOfCrossing(e, c), e.hasWay(), from, to})
		}
	}
}

func kindOfCrossing(e *exit, c *course) string {
	switch {
	case c.isBorder():
		return e.Border
	case e.isTrack():
		return "ford"
	}
	return "bridge"
}
