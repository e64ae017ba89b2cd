package tabletop

import (
	"cmp"
	"math"
	"slices"
)

// exit is where the way to a neighbour leaves the table, whether or not there is a road.
type exit struct {
	Edge
	bearing  point
	edge     edge
	position float64 // on the rim
	// beyond is the courses that lie between it and the hub.
	beyond []*course
	// path goes from the hub to the rim. A road or a track follows it.
	path line
}

func (e *exit) hasWay() bool { return e.Way != "" }

func (e *exit) isTrack() bool { return e.Way == "track" }

// findExits gives each neighbour an exit just where its bearing points.
func (t *Table) findExits() {
	for _, neighbour := range t.field.Edges {
		e := &exit{Edge: neighbour, bearing: direction(t.offsetTo(neighbour.To))}
		e.edge, e.position = t.toward(e.bearing)
		t.exits = append(t.exits, e)
	}
	slices.SortStableFunc(t.exits, func(a, b *exit) int {
		return cmp.Or(cmp.Compare(a.edge.start, b.edge.start), cmp.Compare(a.position, b.position),
			cmp.Compare(a.To, b.To))
	})
}

// exitTo returns nil for a place that is no neighbour.
func (t *Table) exitTo(id string) *exit {
	if i := slices.IndexFunc(t.exits, func(e *exit) bool { return e.To == id }); i >= 0 {
		return t.exits[i]
	}
	return nil
}

// exitNumbered counts round and round the table, in either direction.
func (t *Table) exitNumbered(i int) *exit { return t.exits[(i%len(t.exits)+len(t.exits))%len(t.exits)] }

// waterClearance is how far along the rim the end of a course keeps from an exit. It is more than their half widths,
// since they may meet the rim at a slant, and draw together further in.
func (t *Table) waterClearance() float64 { return t.field.WaterWidth + t.field.RoadWidth + 2 }

// spreadExits moves exits along their edges, out of the corners and away from each other. Two that have water between
// them are set further apart.
func (t *Table) spreadExits() {
	for _, side := range t.edges() {
		var here []*exit
		var wanted, sizes, leads []float64 // a lead is how far an exit is from the middle of the room that it takes
		total := 0.0
		for i, e := range t.exits {
			if e.edge != side {
				continue
			}
			before, after := t.roomBetween(e, t.exitNumbered(i-1)), t.roomBetween(e, t.exitNumbered(i+1))
			here, sizes, leads = append(here, e), append(sizes, before+after), append(leads, (before-after)/2)
			total += before + after
		}
		squeeze := min(1, side.length/total)
		for i, e := range here {
			sizes[i] *= squeeze
			wanted = append(wanted, e.position-leads[i]*squeeze)
		}
		for i, middle := range spread(wanted, sizes, side.start, side.end()) {
			here[i].position = middle + leads[i]*squeeze
			if squeeze == 1 {
				here[i].position = math.Round(here[i].position)
			}
		}
	}
}

// roomBetween tells how much of the rim an exit keeps to itself, on the side of another.
func (t *Table) roomBetween(e, next *exit) float64 {
	const verge = 2
	switch {
	case !slices.Equal(e.beyond, next.beyond):
		return math.Ceil(t.waterClearance())
	case e.beyond != nil: // their crossings are nearer together than they are
		return math.Ceil(2*t.field.RoadWidth + verge)
	}
	return math.Ceil(t.field.RoadWidth + verge)
}
