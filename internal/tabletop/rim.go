package tabletop

import "math"

// The rim is the four edges of the table as one line. A position on it is in inches, clockwise from the north-west
// corner, and may go round more than once.
//
// Roads and water are first laid on the model, a square from -1 to 1 each way that stands for the place's cell, and on
// which a bearing is the same as on the map. The model is then stretched to fit the table.

// edge is one of the four of the table.
type edge struct {
	name          string
	start, length float64 // on the rim
	inward        point
	// first and last name its corners, in clockwise order.
	first, last string
}

func (e edge) end() float64 { return e.start + e.length }

// clockwise is the direction in which the rim runs along an edge.
func (e edge) clockwise() point { return e.inward * -1i }

func (e edge) runsEastAndWest() bool { return real(e.inward) == 0 }

// clearOfCorners returns the stretch that is some distance from both corners, or the middle if there is none.
func (e edge) clearOfCorners(distance float64) (from, to float64) {
	distance = min(distance, e.length/2)
	return e.start + distance, e.end() - distance
}

// edges goes clockwise from the north.
func (t *Table) edges() [4]edge {
	width, depth := t.field.Width, t.field.Depth
	return [4]edge{
		{"north", 0, width, 1i, "west", "east"},
		{"east", width, depth, -1, "north", "south"},
		{"south", width + depth, width, -1i, "east", "west"},
		{"west", 2*width + depth, depth, 1, "south", "north"},
	}
}

func (t *Table) rimLength() float64 { return 2 * (t.field.Width + t.field.Depth) }

// ahead tells how far it is clockwise from one position to another.
func (t *Table) ahead(from, to float64) float64 {
	return to - from - t.rimLength()*math.Floor((to-from)/t.rimLength())
}

func (t *Table) edgeAt(position float64) edge {
	edges := t.edges()
	for _, e := range edges {
		if t.ahead(0, position) < e.end() {
			return e
		}
	}
	return edges[0]
}

// onModel returns the point of the model's rim for a position.
func (t *Table) onModel(position float64) point {
	e := t.edgeAt(position)
	return -e.inward + times(e.clockwise(), 2*t.ahead(e.start, position)/e.length-1)
}

// onRim returns the point of the table for a position.
func (t *Table) onRim(position float64) point { return snap(t.top().at(t.onModel(position))) }

// toward returns where a bearing leaves the table. One that points at a corner has the north or the south edge.
func (t *Table) toward(bearing point) (e edge, position float64) {
	const hair = 1e-9
	edges := t.edges()
	bearing = direction(bearing)
	isSteep := math.Abs(imag(bearing)) >= math.Abs(real(bearing))-hair
	switch {
	case isSteep && imag(bearing) < 0:
		e = edges[0]
	case isSteep:
		e = edges[2]
	case real(bearing) > 0:
		e = edges[1]
	default:
		e = edges[3]
	}
	fromMiddle := dot(bearing, e.clockwise()) / squareRadius(bearing)
	return e, clamp(math.Round(e.start+e.length*(1+fromMiddle)/2), e.start, e.end())
}

// spread returns the middles of some things in a row, as near as they can be to where they are wanted without
// overlapping or going outside a stretch. They must be in order, and their sizes must add up to no more than it.
func spread(wanted, sizes []float64, from, to float64) (middles []float64) {
	// A huddle is things that touch. Its pull is the sum of where each of them would have it start.
	type huddle struct {
		count      int
		size, pull float64
	}
	start := func(h huddle) float64 { return clamp(h.pull/float64(h.count), from, to-h.size) }
	var huddles []huddle
	for i, size := range sizes {
		h := huddle{1, size, wanted[i] - size/2}
		for len(huddles) > 0 {
			last := huddles[len(huddles)-1]
			if start(last)+last.size <= start(h) {
				break
			}
			h = huddle{last.count + h.count, last.size + h.size, last.pull + h.pull - last.size*float64(h.count)}
			huddles = huddles[:len(huddles)-1]
		}
		huddles = append(huddles, h)
	}
	for _, h := range huddles {
		next := start(h)
		for _, size := range sizes[len(middles):][:h.count] {
			middles = append(middles, next+size/2)
			next += size
		}
	}
	return middles
}
