package drawing

import (
	"iter"
	"math"
)

// room knows what has been put on the map, and finds space for more.
type room struct {
	placed   []rect // every counter and label
	bounds   rect   // around all that is reserved
	reserved map[bucket][]rect
	inked    map[bucket][]point // along lines, which are better left uncovered
}

func newRoom() *room { return &room{reserved: map[bucket][]rect{}, inked: map[bucket][]point{}} }

// bucket is a square of the map. What is on the map is filed by bucket, so that a search looks only at what is near.
type bucket struct{ column, row int }

func bucketAt(x, y float64) bucket {
	const size = 64
	return bucket{int(math.Floor(x / size)), int(math.Floor(y / size))}
}

// buckets goes through those that a box touches.
func (b rect) buckets() iter.Seq[bucket] {
	first, last := bucketAt(b.left, b.top), bucketAt(b.right, b.bottom)
	return func(yield func(bucket) bool) {
		for column := first.column; column <= last.column; column++ {
			for row := first.row; row <= last.row; row++ {
				if !yield(bucket{column, row}) {
					return
				}
			}
		}
	}
}

// reserve keeps a box clear of all that is placed later.
func (r *room) reserve(b rect) {
	r.bounds = r.bounds.with(b)
	for near := range b.buckets() {
		r.reserved[near] = append(r.reserved[near], b)
	}
}

// take reserves a box for a counter or a label.
func (r *room) take(b rect) {
	r.reserve(b)
	r.placed = append(r.placed, b)
}

// ink notes that a line runs through some points, as a row of dots along it.
func (r *room) ink(points ...point) {
	const spacing, mostDots = 9, 60
	for i := 1; i < len(points); i++ {
		from, to := points[i-1], points[i]
		dots := min(mostDots, math.Ceil(distance(to, from)/spacing))
		for n := range int(dots) {
			dot := from + (to-from)*pt(float64(n)/dots, 0)
			near := bucketAt(real(dot), imag(dot))
			r.inked[near] = append(r.inked[near], dot)
		}
	}
}

// isFree reports whether a box overlaps nothing that is reserved.
func (r *room) isFree(b rect) bool {
	for near := range b.buckets() {
		for _, other := range r.reserved[near] {
			if other.overlaps(b) {
				return false
			}
		}
	}
	return true
}

// inkUnder counts the dots of ink that a box would cover.
func (r *room) inkUnder(b rect) (dots float64) {
	for near := range b.buckets() {
		for _, dot := range r.inked[near] {
			if b.contains(dot) {
				dots++
			}
		}
	}
	return dots
}

// bearings is the directions in which to look for room, the best first.
var bearings = []point{
	1, -1, 1i, -1i,
	1 + 0.6i, 1 - 0.6i, -1 + 0.6i, -1 - 0.6i,
	0.5 + 1i, -0.5 + 1i, 0.5 - 1i, -0.5 - 1i,
	1 + 1i, 1 - 1i, -1 + 1i, -1 - 1i,
}

// takeBeside finds and takes the best free box of a size beside an anchor, however far it has to look.
// A box costs its gap from the anchor in pixels, and more for a worse bearing and for the ink that it covers.
func (r *room) takeBeside(anchor rect, width, height float64) rect {
	const leastGap, clearance = 1.5, 1
	const costOfBearing, costOfDot = 0.5, 3
	var best rect
	leastCost := math.Inf(1)
	for gap := leastGap; gap < leastCost; gap += 6 + gap/5 { // in strides that lengthen
		across := (anchor.width()+width)/2 + gap
		down := (anchor.height()+height)/2 + gap
		for rank, bearing := range bearings {
			b := around(anchor.centre()+pt(real(bearing)*across, imag(bearing)*down), width, height)
			if !r.isFree(b.grown(clearance)) {
				continue
			}
			cost := gap + costOfBearing*float64(rank) + costOfDot*r.inkUnder(b.grown(clearance))
			if cost < leastCost {
				best, leastCost = b, cost
			}
		}
	}
	r.take(best)
	return best
}
