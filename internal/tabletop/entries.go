package tabletop

import (
	"cmp"
	"fmt"
	"math"
	"slices"
)

// leastFromCorner is how near to one a force comes on, if it has no exit to come by.
const leastFromCorner = 4

// wayIn is where forces from some place come onto the table.
type wayIn struct {
	edge     edge
	position float64 // on the rim
	// from and to are the stretch of the rim along which they may enter, if the field keeps them clear of corners.
	from, to float64
}

// wayInFrom is at the exit to a neighbour, and on the bearing of any other place. It is moved along its edge to be
// clear of the corners, and out of the water.
func (t *Table) wayInFrom(id string) wayIn {
	var w wayIn
	e := t.exitTo(id)
	if e != nil {
		w.edge, w.position = e.edge, e.position
	} else {
		w.edge, w.position = t.toward(t.offsetTo(id))
		w.position = clamp(w.position, w.edge.start+leastFromCorner, w.edge.end()-leastFromCorner)
	}
	w.from, w.to = w.edge.clearOfCorners(t.field.ClearOfCorners)
	w.position = clamp(w.position, w.from, w.to)
	if e == nil || w.position != e.position {
		w.position = t.nearestDry(w)
	}
	return w
}

// nearestDry returns the position itself if all that is permitted is wet.
func (t *Table) nearestDry(w wayIn) float64 {
	bank := t.shorterEdge() / 24 // about half of an arrow
	for distance := 0.0; distance <= 2*t.waterClearance(); distance++ {
		for _, position := range []float64{w.position - distance, w.position + distance} {
			isOnEdge := position >= w.edge.start+leastFromCorner && position <= w.edge.end()-leastFromCorner
			if isOnEdge && position >= w.from && position <= w.to && !t.isWet(t.onRim(position), bank) {
				return position
			}
		}
	}
	return w.position
}

// permitted returns the stretch along which a force may enter. It stops at a border, which cannot be got round so.
func (t *Table) permitted(w wayIn) (from, to float64) {
	if !slices.ContainsFunc(t.courses, (*course).isBorder) {
		return w.from, w.to
	}
	from, to = w.position, w.position
	for from > w.from && !t.isWet(t.onRim(from-1), 0) {
		from--
	}
	for to < w.to && !t.isWet(t.onRim(to+1), 0) {
		to++
	}
	return max(from, w.from), min(to, w.to)
}

// Where tells in words where forces from a place come on, such as "the north edge, 2 ft from the west corner". That
// is where the plan has their arrow, unless it has had to make room for others beside it. For no place, it is "the
// middle of the table".
func (t *Table) Where(from string) string {
	if from == "" {
		return "the middle of the table"
	}
	w := t.wayInFrom(from)
	distance, corner := w.position-w.edge.start, w.edge.first
	if math.Abs(distance-w.edge.length/2) < 1 {
		return fmt.Sprintf("the middle of the %s edge", w.edge.name)
	}
	if distance > w.edge.length/2 {
		distance, corner = w.edge.length-distance, w.edge.last
	}
	return fmt.Sprintf("the %s edge, %s from the %s corner", w.edge.name, feetAndInches(distance), corner)
}

// arrow shows an entry that comes on by an edge.
type arrow struct {
	Entry
	wayIn
	breadth float64 // how much of the edge it takes
}

// arrows sets the entries of each edge side by side. They are narrowed if there are too many for it.
func (t *Table) arrows(entries []Entry, breadth float64) (all []arrow) {
	for _, side := range t.edges() {
		var here []arrow
		for _, entry := range entries {
			if entry.From == "" || entry.Across {
				continue
			}
			if w := t.wayInFrom(entry.From); w.edge == side {
				here = append(here, arrow{Entry: entry, wayIn: w})
			}
		}
		slices.SortStableFunc(here, func(a, b arrow) int { return cmp.Compare(a.position, b.position) })
		count := float64(len(here))
		each := min(breadth, side.length/count)
		var wanted []float64
		for _, a := range here {
			wanted = append(wanted, a.position)
		}
		from, to := side.clearOfCorners(clamp(t.field.ClearOfCorners-each/2, 0, (side.length-each*count)/2))
		if len(here) > 1 {
			wanted = spread(wanted, slices.Repeat([]float64{each}, len(here)), from, to)
		}
		for i, position := range wanted {
			here[i].position, here[i].breadth = position, each
		}
		all = append(all, here...)
	}
	return all
}
