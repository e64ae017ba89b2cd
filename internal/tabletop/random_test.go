package tabletop_test

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"warden/internal/tabletop"
	"warden/internal/testsize"
)

// trial is one random table.
type trial struct {
	*testing.T
	board
	tabletop.Geometry
	field   tabletop.Field
	entries []tabletop.Entry
	table   *tabletop.Table
}

func TestRandomTablesAgreeWithTheirMaps(t *testing.T) {
	t.Parallel()
	for nth, b := range allBoards(t, rand.New(rand.NewPCG(1, 1))) {
		for round := range testsize.Of(10, 400) {
			t.Run(fmt.Sprint(b.name, " ", round), func(t *testing.T) {
				chance := rand.New(rand.NewPCG(uint64(nth), uint64(round)))
				r := trial{T: t, board: b, field: b.randomField(chance)}
				r.entries, r.table = b.randomEntries(chance, r.field), tabletop.Lay(b.view, r.field)
				r.Geometry = r.table.Geometry(r.entries)
				r.checkExits()
				r.checkWater()
				r.checkEntries()
				r.checkOverlaps()
				r.checkGroundIsFixed(chance)
				r.checkNeeds()
				readPlan(t, r.table.Plan(r.entries)).checkWordsAreApart(t)
			})
		}
	}
}

func (r trial) bearingTo(id string) complex128 {
	return cmp.Or(r.points[id]-r.points[r.field.Place], -1i)
}

func (r trial) exitTo(id string) complex128 { return r.Ways[id][len(r.Ways[id])-1] }

func (r trial) hasBorders() bool {
	return slices.ContainsFunc(r.field.Edges, func(e tabletop.Edge) bool { return e.Border != "" })
}

// isRoomy is false if the exits may have had to crowd together, or to go far from their bearings.
func (r trial) isRoomy() bool {
	for i, e := range r.field.Edges {
		for _, other := range r.field.Edges[:i] {
			if degreesBetween(r.bearingTo(e.To), r.bearingTo(other.To)) < 35 {
				return false
			}
		}
	}
	return min(r.field.Width, r.field.Depth) > 47
}

// checkFaces checks that a point is on the edge that most nearly faces a place.
func (r trial) checkFaces(p complex128, id string) {
	if edge, _ := edgeOf(r.field, p); edge == "" || degreesBetween(compass[edge], r.bearingTo(id)) > 46 {
		r.Errorf("%v, on the edge %q, does not face %s, which lies toward %v", p, edge, id, r.bearingTo(id))
	}
}

func (r trial) checkExits() {
	for i, e := range r.field.Edges {
		exit := r.exitTo(e.To)
		r.checkFaces(exit, e.To)
		if off := degreesBetween(bearingOf(r.field, exit), r.bearingTo(e.To)); r.isRoomy() && off > 20 {
			r.Errorf("the exit to %s is %.0f degrees off its bearing", e.To, off)
		}
		least := 0.2
		if r.isRoomy() {
			least = r.field.RoadWidth
		}
		if _, fromCorner := edgeOf(r.field, exit); fromCorner < least {
			r.Errorf("the exit to %s is in a corner", e.To)
		}
		for _, other := range r.field.Edges[:i] {
			if nearest(exit, []complex128{r.exitTo(other.To)}) < least {
				r.Errorf("%s and %s have one exit", e.To, other.To)
			}
		}
	}
}

func (r trial) checkWater() {
	for _, water := range r.Waters {
		first, _ := edgeOf(r.field, water[0])
		last, _ := edgeOf(r.field, water[len(water)-1])
		if water[0] != water[len(water)-1] && (first == "" || last == "") {
			r.Error("some water stops short of the edge")
		}
	}
	wet, crossings := dots(r.Waters...), 0
	for _, e := range r.field.Edges {
		crossed := timesCrossed(r.Ways[e.To], r.Waters)
		if r.hasBorders() && crossed != min(1, len(e.Border)) {
			r.Errorf("the way to %s, whose border is %q, crosses water %d times", e.To, e.Border, crossed)
		}
		if e.Way != "" || e.Border != "" {
			crossings += crossed
		}
		isAwash := func(p complex128) bool { return nearest(p, wet) < (r.field.WaterWidth+r.field.RoadWidth)/2 }
		if crossed == 0 && e.Way != "" && r.isRoomy() && slices.ContainsFunc(r.Ways[e.To], isAwash) {
			r.Errorf("the way to %s touches water that it does not cross", e.To)
		}
	}
	if crossings != len(r.Crossings) {
		r.Errorf("%d ways cross water, at %d crossings", crossings, len(r.Crossings))
	}
	for _, c := range r.Crossings {
		if r.isRoomy() && timesCrossed(c[:], r.Waters) != 1 {
			r.Errorf("the crossing %v does not go from bank to bank", c)
		}
	}
}

func (r trial) checkEntries() {
	for _, e := range r.entries {
		if e.From == "" || e.Across {
			i := slices.IndexFunc(r.Markers, func(m tabletop.Rectangle) bool { return m.Of == e.Mark })
			if i < 0 {
				r.Fatalf("%s has no marker", e.Mark)
			}
			fromHub := []complex128{0, centreOf(r.Markers[i])}
			if e.Across && r.isRoomy() {
				fromHub[0] = r.Ways[e.From][0]
				if timesCrossed(fromHub, r.Waters)%2 == 0 {
					r.Errorf("%s is not across the water", e.Mark)
				}
			}
			continue
		}
		r.checkFaces(r.Arrows[e.Mark], e.From)
		r.checkLoneArrow(e)
	}
}

// checkLoneArrow checks where an arrow is when it has no others to make room for.
func (r trial) checkLoneArrow(e tabletop.Entry) {
	arrow := r.table.Geometry([]tabletop.Entry{e}).Arrows[e.Mark]
	edge, fromCorner := edgeOf(r.field, arrow)
	half := r.field.Depth / 2
	if edge == "north" || edge == "south" {
		half = r.field.Width / 2
	}
	if fromCorner < min(r.field.ClearOfCorners, half)-0.01 {
		r.Errorf("%s is %g from a corner", e.Mark, fromCorner)
	}
	if r.Ways[e.From] != nil {
		_, exitFromCorner := edgeOf(r.field, r.exitTo(e.From))
		if exitFromCorner > r.field.ClearOfCorners && nearest(arrow, r.Ways[e.From]) > 0.01 {
			r.Errorf("%s is at %v, and its exit at %v", e.Mark, arrow, r.exitTo(e.From))
		}
	}
	words, said := r.table.Where(e.From), half
	if !strings.Contains(words, "middle") {
		said = inchesIn(words)
		corner := strings.Fields(words)[len(strings.Fields(words))-2]
		if degreesBetween(compass[corner], bearingOf(r.field, arrow)) > 90 {
			r.Errorf("%q has the wrong corner for %v", words, arrow)
		}
	}
	if !strings.Contains(words, edge+" edge") || math.Abs(said-fromCorner) > 1 {
		r.Errorf("%q is not %v", words, arrow)
	}
}

func (r trial) checkOverlaps() {
	var ways [][]complex128
	for _, e := range r.field.Edges {
		if e.Way != "" {
			ways = append(ways, r.Ways[e.To])
		}
	}
	roads, water, walls := dots(ways...), dots(r.Waters...), dots(r.Walls...)
	all := slices.Concat(r.Pieces, r.Works)
	for i, p := range all {
		if min(p.Left, p.Top, r.field.Width-p.Right, r.field.Depth-p.Bottom) < 1 {
			r.Errorf("%v is at the edge", p)
		}
		if slices.ContainsFunc(all[:i], func(other tabletop.Rectangle) bool { return overlap(p, other) }) {
			r.Errorf("%v overlaps another", p)
		}
		if gapTo(p, roads...) < r.field.RoadWidth/2 || gapTo(p, water...) < r.field.WaterWidth/2 {
			r.Errorf("%v is on a road or in the water", p)
		}
		if gapTo(p, walls...) < 0.5 {
			r.Errorf("a wall cuts %v", p)
		}
		for _, c := range r.Crossings {
			if gapTo(p, c[:]...) < r.field.RoadWidth/2 {
				r.Errorf("%v blocks a crossing", p)
			}
		}
		for mark, arrow := range r.Arrows {
			if gapTo(p, arrow) < 1.99 && i < len(r.Pieces) {
				r.Errorf("%v is in the way of %s", p, mark)
			}
		}
		for _, m := range r.Markers {
			if r.isRoomy() && overlap(p, m) {
				r.Errorf("%v is under the marker of %s", p, m.Of)
			}
		}
	}
}

func groundOf(g tabletop.Geometry) []any { return []any{g.Ways, g.Waters, g.Crossings, g.Pieces} }

func (r trial) checkGroundIsFixed(chance *rand.Rand) {
	if tabletop.Lay(r.view, r.field).Plan(r.entries) != r.table.Plan(r.entries) {
		r.Error("the same field gave two plans")
	}
	other := r.field
	other.Walled, other.Words = !other.Walled, map[string]string{"water": "canal"}
	other.Edges = slices.Clone(other.Edges)
	for i, e := range other.Edges {
		if e.Border != "" {
			other.Edges[i].Border = pick(chance, "water", "bridge", "ford")
		}
	}
	changed := tabletop.Lay(r.view, other).Geometry(r.randomEntries(chance, other))
	if !reflect.DeepEqual(groundOf(changed), groundOf(r.Geometry)) {
		r.Error("the ground depends on the walls, the words, the crossings or the entries")
	}
}
