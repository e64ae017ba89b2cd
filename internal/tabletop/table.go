package tabletop

import (
	"cmp"
	"hash/fnv"
	"math/rand/v2"

	"warden/engine/view"
	"warden/internal/drawing"
)

// Table is the ground of one battle. It does not change once it is laid, and keeps nothing of the view.
type Table struct {
	field Field
	atlas *drawing.Atlas

	warp      warp
	hub       point   // where the roads meet
	exits     []*exit // clockwise from the north-west corner
	courses   []*course
	crossings []crossing
	pieces    []placed
	leftOut   []shortfall
	// enclosure is the closed line on which walls stand, if there are any.
	enclosure line
}

// Lay lays out a table. It reads the view only for what is on the printed map, and for the sides' names and colours.
func Lay(v *view.View, field Field) *Table {
	// A fault in the ruleset's drawing block is reported when the map is drawn. Here it costs only names and colours.
	atlas, _ := drawing.NewAtlas(v)
	t := &Table{field: withinReason(field), atlas: atlas}
	chance := chanceFor(field)
	t.warp = newWarp(chance)
	t.hub = t.fromModel(0)
	t.findExits()
	t.findCourses()
	t.spreadExits()
	for _, c := range t.courses {
		t.layCourse(c, chance)
	}
	t.layWays()
	t.findCrossings()
	t.placePieces(chance)
	return t
}

// withinReason returns a field whose lengths can be drawn, whatever they were.
func withinReason(f Field) Field {
	const shortestEdge, longestEdge, usualRoad, usualWater = 12, 1200, 2, 3
	const narrowest, roadsAcross, watersAcross = 0.25, 8, 4 // so many, side by side, must fit on the table
	f.Width = clamp(positive(f.Width), shortestEdge, longestEdge)
	f.Depth = clamp(positive(f.Depth), shortestEdge, longestEdge)
	f.RoadWidth = clamp(cmp.Or(positive(f.RoadWidth), usualRoad), narrowest, min(f.Width, f.Depth)/roadsAcross)
	f.WaterWidth = clamp(cmp.Or(positive(f.WaterWidth), usualWater), narrowest, min(f.Width, f.Depth)/watersAcross)
	f.ClearOfCorners = positive(f.ClearOfCorners)
	return f
}

// positive returns 0 in place of anything less, or of what is no number.
func positive(n float64) float64 {
	if n > 0 {
		return n
	}
	return 0
}

// chanceFor returns random numbers that are always the same for a place and a layout.
func chanceFor(f Field) *rand.Rand {
	hash := fnv.New64a()
	hash.Write([]byte(f.Place))
	return rand.New(rand.NewPCG(hash.Sum64(), uint64(f.Layout)))
}

// either returns a random number from -size to size.
func either(chance *rand.Rand, size float64) float64 { return size * (2*chance.Float64() - 1) }

// top is the whole of the table.
func (t *Table) top() box {
	return box{complex(t.field.Width/2, t.field.Depth/2), t.field.Width, t.field.Depth}
}

func (t *Table) shorterEdge() float64 { return min(t.field.Width, t.field.Depth) }

// offsetTo returns the way from this place to another on the map.
func (t *Table) offsetTo(id string) point {
	return t.atlas.Places[id].At - t.atlas.Places[t.field.Place].At
}
