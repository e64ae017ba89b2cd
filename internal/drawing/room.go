package drawing

import (
	"cmp"
	"iter"
	"math"
	"slices"
)

// room knows what has been put on the map, and finds space for more.
type room struct {
	placed   []rect // every counter and label
	bounds   rect   // around all that is reserved
	reserved filing
	spared   filing             // routes and contested places, which no words may cover
	inked    map[bucket][]point // along lines, which are better left uncovered
}

func newRoom() *room {
	return &room{reserved: filing{}, spared: filing{}, inked: map[bucket][]point{}}
}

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

// filing is some boxes, each filed under every bucket that it touches.
type filing map[bucket][]rect

func (f filing) add(b rect) {
	for near := range b.buckets() {
		f[near] = append(f[near], b)
	}
}

func (f filing) overlaps(b rect) bool {
	for near := range b.buckets() {
		if slices.ContainsFunc(f[near], b.overlaps) {
			return true
		}
	}
	return false
}

// reserve keeps a box clear of all that is placed later.
func (r *room) reserve(b rect) {
	r.bounds = r.bounds.with(b)
	r.reserved.add(b)
}

// spare keeps a box clear of words.
func (r *room) spare(b rect) { r.spared.add(b) }

// take reserves a box for a counter or a label.
func (r *room) take(b rect) {
	r.reserve(b)
	r.placed = append(r.placed, b)
}

// dotsAlong returns a row of dots along a line through some points.
func dotsAlong(points []point) (dots []point) {
	const spacing, mostToAReach = 9, 60
	for i := 1; i < len(points); i++ {
		from, to := points[i-1], points[i]
		count := min(mostToAReach, math.Ceil(distance(to, from)/spacing))
		for n := range int(count) {
			dots = append(dots, from+(to-from)*pt(float64(n)/count, 0))
		}
	}
	return dots
}

// ink notes that a line runs through some points.
func (r *room) ink(points ...point) {
	for _, dot := range dotsAlong(points) {
		near := bucketAt(real(dot), imag(dot))
		r.inked[near] = append(r.inked[near], dot)
	}
}

// isFree reports whether a box overlaps nothing that is reserved.
func (r *room) isFree(b rect) bool { return !r.reserved.overlaps(b) }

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

// search says what room is wanted.
type search struct {
	beside        rect
	width, height float64
	furthest      float64 // the widest gap that will do, or 0 for any
	isForWords    bool    // which may not cover what is spared
}

// find returns the best free box for a search, if there is any. A box costs its gap in pixels, and more for a worse
// bearing, for the ink that it covers, and if it is for words, for whatever lies in the gap.
func (r *room) find(s search) (best rect, isFound bool) {
	const leastGap, clearance = 1.5, 1
	const costOfBearing, costOfDot, costOfObstacle = 0.5, 3, 15
	leastCost := math.Inf(1)
	furthest := cmp.Or(s.furthest, leastCost)
	for gap := leastGap; gap < min(leastCost, furthest); gap += 4 + gap/6 { // in strides that lengthen
		across := (s.beside.width()+s.width)/2 + gap
		down := (s.beside.height()+s.height)/2 + gap
		for rank, bearing := range bearings {
			b := around(s.beside.centre()+pt(real(bearing)*across, imag(bearing)*down), s.width, s.height)
			if !r.isFree(b.grown(clearance)) || s.isForWords && r.spared.overlaps(b) {
				continue
			}
			cost := gap + costOfBearing*float64(rank) + costOfDot*r.inkUnder(b.grown(clearance))
			if s.isForWords {
				cost += costOfObstacle * r.obstacles(s.beside, b)
			}
			if cost < leastCost {
				best, leastCost = b, cost
			}
		}
	}
	return best, !best.isEmpty()
}

// obstacles counts, of three points on the way from one box to another, those where something else is.
func (r *room) obstacles(from, to rect) (count float64) {
	start, end := from.tieTo(to)
	for _, share := range []point{0.25, 0.5, 0.75} {
		dot := start + (end-start)*share
		if !from.grown(1).contains(dot) && !r.isFree(around(dot, 1, 1)) {
			count++
		}
	}
	return count
}
