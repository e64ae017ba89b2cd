package tabletop

import (
	"iter"
	"math"
	"slices"
)

// room is the table divided into small squares, each of which is free or taken. A square is taken if anything touches
// it, so a box on free squares overlaps nothing.
type room struct {
	square        float64 // the side of one, in whole inches
	columns, rows int
	taken         []bool // row by row
}

// newRoom returns a table that is free but for a margin along its edges.
func (t *Table) newRoom(margin float64) *room {
	const mostSquares = 5200 // which keeps a search quick on a large table
	r := &room{square: math.Ceil(math.Sqrt(t.field.Width * t.field.Depth / mostSquares))}
	r.columns, r.rows = int(t.field.Width/r.square), int(t.field.Depth/r.square)
	r.taken = make([]bool, r.columns*r.rows)
	inside := t.top().grown(-margin - r.square/2)
	r.takeWhere(t.top(), func(p point) bool { return inside.distanceTo(p) > 0 })
	return r
}

func (r *room) clone() *room {
	copied := *r
	copied.taken = slices.Clone(r.taken)
	return &copied
}

// takeWhere takes those squares in or next to a box whose middles pass a test.
func (r *room) takeWhere(within box, test func(middle point) bool) {
	first, last := times(within.at(-1-1i), 1/r.square), times(within.at(1+1i), 1/r.square)
	for row := max(0, int(imag(first))); row <= min(int(imag(last)), r.rows-1); row++ {
		for column := max(0, int(real(first))); column <= min(int(real(last)), r.columns-1); column++ {
			i := row*r.columns + column
			r.taken[i] = r.taken[i] || test(times(complex(float64(column)+0.5, float64(row)+0.5), r.square))
		}
	}
}

func (r *room) takeBox(b box) {
	r.takeWhere(b, func(middle point) bool { return b.overlaps(box{middle, r.square, r.square}) })
}

// takeAlong takes all that is within some distance of a line.
func (r *room) takeAlong(l line, distance float64) {
	reach := distance + r.square*math.Sqrt2/2
	for i := 1; i < len(l); i++ {
		from, to := l[i-1], l[i]
		bounds := box{(from + to) / 2, math.Abs(real(to - from)), math.Abs(imag(to - from))}
		r.takeWhere(bounds.grown(reach), func(p point) bool { return length(nearestOnSegment(from, to, p)-p) < reach })
	}
}

func (r *room) takeAround(p point, radius float64) { r.takeAlong(line{p, p}, radius) }

// spots yields every free box of some size, and of that size turned by a quarter.
func (r *room) spots(width, depth float64) iter.Seq[box] {
	return func(yield func(box) bool) {
		if r.eachSpot(width, depth, yield) && width != depth {
			r.eachSpot(depth, width, yield)
		}
	}
}

// eachSpot returns false if it was told to stop.
func (r *room) eachSpot(width, depth float64, yield func(box) bool) bool {
	if width > float64(r.columns)*r.square || depth > float64(r.rows)*r.square {
		return true
	}
	across, down := int(math.Ceil(width/r.square)), int(math.Ceil(depth/r.square))
	freeAbove := make([]int, r.columns) // how many squares are free in each column, from this row up
	for row := range r.rows {
		deepEnough := 0 // how many columns in a row, up to this one, have enough of those
		for column := range r.columns {
			freeAbove[column]++
			if r.taken[row*r.columns+column] {
				freeAbove[column] = 0
			}
			deepEnough++
			if freeAbove[column] < down {
				deepEnough = 0
			}
			if deepEnough < across {
				continue
			}
			centre := complex(float64(column+1)-float64(across)/2, float64(row+1)-float64(down)/2)
			if !yield(box{times(centre, r.square), width, depth}) {
				return false
			}
		}
	}
	return true
}

// cheapest returns the spot that costs least among those that are allowed, or among all if allowed is nil.
func cheapest(spots iter.Seq[box], cost func(box) float64, allowed func(box) bool) (best box, isFound bool) {
	const tie = 1e-6 // the first of two that are this close wins, on any machine
	least := math.Inf(1)
	for spot := range spots {
		if c := cost(spot); c < least-tie && (allowed == nil || allowed(spot)) {
			best, least, isFound = spot, c, true
		}
	}
	return best, isFound
}

// distanceFrom is a cost for [cheapest].
func distanceFrom(aim point) func(box) float64 {
	return func(b box) float64 { return length(b.centre - aim) }
}

// takeWater takes the water, and the approaches of each crossing, whether or not it can be crossed.
func (t *Table) takeWater(r *room) {
	const approach = 3
	for _, c := range t.courses {
		r.takeAlong(c.path, t.field.WaterWidth/2)
	}
	for _, c := range t.crossings {
		r.takeAlong(line{c.from, c.to}.extended(approach), t.field.RoadWidth/2+parapet)
	}
}

func (t *Table) takeWays(r *room) {
	for _, e := range t.exits {
		if e.hasWay() {
			r.takeAlong(e.path, t.field.RoadWidth/2)
		}
	}
}
