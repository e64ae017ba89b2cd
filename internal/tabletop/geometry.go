package tabletop

import (
	"math"
	"slices"
)

// point is a position or an offset: the real part is east and the imaginary part south. Multiplying by 1i turns an
// offset a quarter of a circle clockwise.
type point = complex128

func times(p point, factor float64) point { return complex(real(p)*factor, imag(p)*factor) }

func dot(a, b point) float64 { return real(a)*real(b) + imag(a)*imag(b) }

// turn is positive if b points clockwise of a, and negative if it points anticlockwise.
func turn(a, b point) float64 { return real(a)*imag(b) - imag(a)*real(b) }

func length(p point) float64 { return math.Sqrt(dot(p, p)) }

// squareRadius is half the side of the square about the origin that passes through a point.
func squareRadius(p point) float64 { return max(math.Abs(real(p)), math.Abs(imag(p))) }

// direction returns an offset of length 1, which is north for no offset at all.
func direction(p point) point {
	if p == 0 {
		return -1i
	}
	return times(p, 1/length(p))
}

func between(a, b point, share float64) point { return a + times(b-a, share) }

func clamp(n, least, most float64) float64 { return max(least, min(n, most)) }

// snap rounds a point to a binary fraction, so that the last bits in which machines differ decide nothing.
func snap(p point) point {
	const parts = 256
	return complex(math.Round(real(p)*parts)/parts, math.Round(imag(p)*parts)/parts)
}

func nearestOnSegment(from, to, p point) point {
	if from == to {
		return from
	}
	return between(from, to, clamp(dot(p-from, to-from)/dot(to-from, to-from), 0, 1))
}

// line is straight segments through two or more points. It is closed if the last is the same as the first.
type line []point

// nearest returns the point of a line that is nearest to another, and the index of the point that ends its segment.
func (l line) nearest(p point) (nearest point, end int) {
	least := math.Inf(1)
	for i := 1; i < len(l); i++ {
		q := nearestOnSegment(l[i-1], l[i], p)
		if squared := dot(q-p, q-p); squared < least {
			least, nearest, end = squared, q, i
		}
	}
	return nearest, end
}

func (l line) distanceTo(p point) float64 {
	nearest, _ := l.nearest(p)
	return length(nearest - p)
}

// headingAt returns the direction of a line where it is nearest to a point.
func (l line) headingAt(p point) point {
	_, end := l.nearest(p)
	return direction(l[end] - l[end-1])
}

func (l line) length() (total float64) {
	for i := 1; i < len(l); i++ {
		total += length(l[i] - l[i-1])
	}
	return total
}

// meets returns the first point of a line at which it crosses another.
func (l line) meets(other line) (at point, isMet bool) {
	if all := l.meetings(other); all != nil {
		return all[0], true
	}
	return 0, false
}

// meetings returns all the points at which a line crosses another.
func (l line) meetings(other line) (all []point) {
	for i := 1; i < len(l); i++ {
		a, b := l[i-1], l[i]
		for j := 1; j < len(other); j++ {
			c, d := other[j-1], other[j]
			before, after := turn(d-c, a-c), turn(d-c, b-c)
			if (before > 0) != (after > 0) && (turn(b-a, c-a) > 0) != (turn(b-a, d-a) > 0) {
				all = append(all, between(a, b, before/(before-after)))
			}
		}
	}
	return all
}

func (l line) isClosed() bool { return l[0] == l[len(l)-1] }

// smoothed cuts off each corner, and then each corner that this leaves. The ends of an open line stay where they are.
func (l line) smoothed() line {
	const rounds, cut = 2, 0.25
	for range rounds {
		var cuts line
		for i := 1; i < len(l); i++ {
			cuts = append(cuts, between(l[i-1], l[i], cut), between(l[i-1], l[i], 1-cut))
		}
		if l.isClosed() {
			l = append(cuts, cuts[0])
		} else {
			l = slices.Concat(l[:1], cuts[1:len(cuts)-1], l[len(l)-1:])
		}
	}
	return l
}

// divided returns the same line, with more points wherever two are further apart than a step.
func (l line) divided(step float64) line {
	finer := line{l[0]}
	for i := 1; i < len(l); i++ {
		parts := math.Ceil(length(l[i]-l[i-1]) / step)
		for part := 1.0; part < parts; part++ {
			finer = append(finer, between(l[i-1], l[i], part/parts))
		}
		finer = append(finer, l[i])
	}
	return finer
}

// extended returns an open line that goes straight on at each end.
func (l line) extended(by float64) line {
	last := len(l) - 1
	before, after := l[0]+times(direction(l[0]-l[1]), by), l[last]+times(direction(l[last]-l[last-1]), by)
	return slices.Concat(line{before}, l, line{after})
}

// moved returns a line with each of its points put through a function.
func (l line) moved(move func(point) point) line {
	result := make(line, len(l))
	for i, p := range l {
		result[i] = move(p)
	}
	return result
}

// box is a rectangle that is square to the table.
type box struct {
	centre       point
	width, depth float64
}

func (b box) grown(margin float64) box { return box{b.centre, b.width + 2*margin, b.depth + 2*margin} }

// at turns a point of the square from -1 to 1 into the like point of a box.
func (b box) at(p point) point { return b.centre + complex(real(p)*b.width/2, imag(p)*b.depth/2) }

// corners goes clockwise from the north-west.
func (b box) corners() line { return line{-1 - 1i, 1 - 1i, 1 + 1i, -1 + 1i}.moved(b.at) }

// distanceTo is 0 for a point inside.
func (b box) distanceTo(p point) float64 {
	p -= b.centre
	return length(complex(max(0, math.Abs(real(p))-b.width/2), max(0, math.Abs(imag(p))-b.depth/2)))
}

func (b box) overlaps(other box) bool {
	apart := b.centre - other.centre
	return math.Abs(real(apart)) < (b.width+other.width)/2 && math.Abs(imag(apart)) < (b.depth+other.depth)/2
}
