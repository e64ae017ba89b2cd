package drawing

import (
	"math"
	"math/cmplx"
	"slices"

	"warden/internal/engine/board"
	"warden/internal/engine/value"
	"warden/internal/engine/world"
)

const usualLink = 140 // pixels, off a grid

// survey gives each place its point, and returns what turns a scenario's x and y into one.
func survey(w *world.World) (at []point, project func(x, y float64) point) {
	places := w.All(value.Place).Items()
	at, given := make([]point, len(places)), make([]bool, len(places))
	for i, place := range places {
		x, y := w.Slot(place.Ref(), world.X), w.Slot(place.Ref(), world.Y)
		if given[i] = !x.IsNull() && !y.IsNull(); given[i] {
			at[i] = pt(x.Number().Float(), y.Number().Float())
		}
	}
	scale := 1.0
	if w.Grid() == nil {
		scale = usualLink / usualLength(w, at, given)
	}
	project = func(x, y float64) point {
		const furthest = 1e6
		return pt(max(-furthest, min(x*scale, furthest)), max(-furthest, min(y*scale, furthest)))
	}
	for i, p := range at {
		at[i] = project(real(p), imag(p))
	}
	if slices.Contains(given, false) {
		layOut(w.Board(), at, given)
	}
	return at, project
}

// usualLength is the median length of the links whose ends are both given, or else the spacing of the places that are.
func usualLength(w *world.World, at []point, given []bool) float64 {
	var lengths []float64
	for link := range w.All(value.Link).Items() {
		if ends := w.Board().Ends(link); given[ends[0]] && given[ends[1]] && at[ends[0]] != at[ends[1]] {
			lengths = append(lengths, cmplx.Abs(at[ends[0]]-at[ends[1]]))
		}
	}
	if first := slices.Index(given, true); lengths == nil && first >= 0 {
		for place, steps := range stepsFrom(w.Board(), len(at), first, math.MaxInt) {
			if given[place] && at[place] != at[first] {
				lengths = append(lengths, cmplx.Abs(at[place]-at[first])/max(1, steps))
			}
		}
	}
	if slices.Sort(lengths); lengths == nil {
		return usualLink
	}
	return lengths[len(lengths)/2]
}

// stepsFrom counts links from a place, up to a limit. Places that are not reached get -1.
func stepsFrom(b *board.Board, count, start, limit int) []float64 {
	steps := slices.Repeat([]float64{-1}, count)
	steps[start] = 0
	for queue := []int{start}; len(queue) > 0 && steps[queue[0]] < float64(limit); queue = queue[1:] {
		for _, edge := range b.Edges(queue[0]) {
			if steps[edge.To] < 0 {
				steps[edge.To], queue = steps[queue[0]]+1, append(queue, edge.To)
			}
		}
	}
	return steps
}

// spring draws a place toward a distance from another.
type spring struct {
	to     int
	length float64
}

// layOut places those that are not given, so that distances on the page follow distances in links.
// It is stress majorization, with springs only to near neighbours and to a few landmarks.
func layOut(b *board.Board, at []point, given []bool) {
	const mostLandmarks, rounds = 48, 120
	springs, nearest := make([][]spring, len(at)), slices.Repeat([]float64{math.Inf(1)}, len(at))
	var tables [][]float64
	for landmark := 0; len(tables) < min(mostLandmarks, len(at)); landmark = slices.Index(nearest, slices.Max(nearest)) {
		steps := stepsFrom(b, len(at), landmark, math.MaxInt)
		apart := slices.Max(steps)/2 + 2 // for the places of another piece of the map
		for place := range steps {
			if steps[place] < 0 {
				steps[place] = apart
			}
			if nearest[place] = min(nearest[place], steps[place]); steps[place] > 0 {
				springs[place] = append(springs[place], spring{landmark, steps[place] * usualLink})
			}
		}
		tables = append(tables, steps)
	}
	origin, table := point(0), func(i int) []float64 { return tables[min(i, len(tables)-1)] }
	if first := slices.Index(given, true); first >= 0 {
		origin = at[first]
	}
	for place := range at {
		if !given[place] {
			at[place] = origin + pt(table(0)[place]-table(1)[place], table(2)[place]-table(3)[place])*usualLink/2 + cmplx.Rect(20, 2.4*float64(place))
		}
		if len(at) > mostLandmarks {
			springs[place] = append(springs[place], nearSprings(b, place)...)
		}
	}
	for range rounds {
		for place, own := range springs {
			if !given[place] && own != nil {
				at[place] = settle(at, place, own)
			}
		}
	}
}

func nearSprings(b *board.Board, place int) (springs []spring) {
	const most = 24
	add := func(to int, length float64) {
		if to != place && len(springs) < most && !slices.ContainsFunc(springs, func(s spring) bool { return s.to == to }) {
			springs = append(springs, spring{to, length})
		}
	}
	for _, edge := range b.Edges(place) {
		add(edge.To, usualLink)
	}
	for _, first := range springs {
		for _, edge := range b.Edges(first.to) {
			add(edge.To, 1.8*usualLink)
		}
	}
	return springs
}

func settle(at []point, place int, springs []spring) point {
	var sum point
	var weights float64
	for _, s := range springs {
		away, weight := at[place]-at[s.to], 1/(s.length*s.length)
		length := max(math.Sqrt(real(away)*real(away)+imag(away)*imag(away)), 1e-6)
		sum, weights = sum+(at[s.to]+away*pt(s.length/length, 0))*pt(weight, 0), weights+weight
	}
	return sum / pt(weights, 0)
}
