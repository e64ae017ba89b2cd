package drawing

import (
	"math"
	"math/cmplx"
)

// rect is a rectangle of the map.
type rect struct{ Left, Top, Right, Bottom float64 }

func around(centre point, width, height float64) rect {
	return rect{real(centre) - width/2, imag(centre) - height/2, real(centre) + width/2, imag(centre) + height/2}
}

func (b rect) width() float64  { return b.Right - b.Left }
func (b rect) height() float64 { return b.Bottom - b.Top }
func (b rect) empty() bool     { return b == rect{} }
func (b rect) centre() point   { return pt(b.Left+b.Right, b.Top+b.Bottom) / 2 }
func (b rect) grown(by float64) rect {
	return rect{b.Left - by, b.Top - by, b.Right + by, b.Bottom + by}
}

// overlaps reports whether two boxes share more than an edge.
func (b rect) overlaps(o rect) bool {
	return b.Left < o.Right && o.Left < b.Right && b.Top < o.Bottom && o.Top < b.Bottom
}

func (b rect) with(o rect) rect {
	if b.empty() {
		return o
	}
	return rect{min(b.Left, o.Left), min(b.Top, o.Top), max(b.Right, o.Right), max(b.Bottom, o.Bottom)}
}

func (b rect) atLeast(width, height float64) rect {
	return around(b.centre(), max(b.width(), width), max(b.height(), height))
}

// within moves a box, and if need be shrinks it, to lie inside another.
func (b rect) within(o rect) rect {
	w, h := min(b.width(), o.width()), min(b.height(), o.height())
	left, top := max(o.Left, min(b.Left, o.Right-w)), max(o.Top, min(b.Top, o.Bottom-h))
	return rect{left, top, left + w, top + h}
}

// nearest returns the point of a box that is nearest to another point.
func (b rect) nearest(p point) point {
	return pt(max(b.Left, min(real(p), b.Right)), max(b.Top, min(imag(p), b.Bottom)))
}

const bucketSize = 64

// room knows what has been placed, and finds space for more.
type room struct {
	boxes   []rect
	bounds  rect
	buckets map[[2]int][]rect
	inked   map[[2]int][]point // along lines, which are better left uncovered
}

func newRoom() *room { return &room{buckets: map[[2]int][]rect{}, inked: map[[2]int][]point{}} }

func bucket(x, y float64) [2]int {
	return [2]int{int(math.Floor(x / bucketSize)), int(math.Floor(y / bucketSize))}
}

func (b rect) eachBucket(visit func([2]int)) {
	first, last := bucket(b.Left, b.Top), bucket(b.Right, b.Bottom)
	for x := first[0]; x <= last[0]; x++ {
		for y := first[1]; y <= last[1]; y++ {
			visit([2]int{x, y})
		}
	}
}

// reserve keeps a box clear of all that is placed later.
func (r *room) reserve(b rect) {
	r.bounds = r.bounds.with(b)
	b.eachBucket(func(at [2]int) { r.buckets[at] = append(r.buckets[at], b) })
}

func (r *room) ink(points ...point) {
	const spacing, most = 9, 60
	for i := 1; i < len(points); i++ {
		steps := min(most, math.Ceil(cmplx.Abs(points[i]-points[i-1])/spacing))
		for step := range int(steps) {
			p := points[i-1] + (points[i]-points[i-1])*pt(float64(step)/steps, 0)
			at := bucket(real(p), imag(p))
			r.inked[at] = append(r.inked[at], p)
		}
	}
}

// cost is infinite for a box that is not free, and otherwise counts the ink under it.
func (r *room) cost(b rect) (cost float64) {
	b.eachBucket(func(at [2]int) {
		for _, other := range r.buckets[at] {
			if other.overlaps(b) {
				cost = math.Inf(1)
				return
			}
		}
		for _, p := range r.inked[at] {
			if b.nearest(p) == p {
				cost++
			}
		}
	})
	return cost
}

// place finds and takes the best free box of a size beside an anchor, however far it has to look.
func (r *room) place(anchor rect, width, height float64) rect {
	bearings := []point{1, -1, 1i, -1i, 1 + 0.6i, 1 - 0.6i, -1 + 0.6i, -1 - 0.6i, 0.5 + 1i, -0.5 + 1i, 0.5 - 1i, -0.5 - 1i, 1 + 1i, 1 - 1i, -1 + 1i, -1 - 1i}
	best, least := rect{}, math.Inf(1)
	for gap := 1.5; gap < least; gap += 6 + gap/5 {
		for rank, bearing := range bearings {
			offset := pt(real(bearing)*((anchor.width()+width)/2+gap), imag(bearing)*((anchor.height()+height)/2+gap))
			b := around(anchor.centre()+offset, width, height)
			if cost := gap + float64(rank)/2 + 3*r.cost(b.grown(1)); cost < least {
				best, least = b, cost
			}
		}
	}
	r.reserve(best)
	r.boxes = append(r.boxes, best)
	return best
}

// label is words that are yet to be placed.
type label struct {
	anchor rect
	lines  []string
	style  style
	plaque bool // whether it stands on a card
	opaque float64
}

// write places a label, with a line to its anchor if it has had to go far.
func (a *artist) write(lines, words *canvas, l label) {
	width, leading, padding := 0.0, l.style.size*1.16, 1.0
	if l.plaque {
		padding = 3
	}
	for _, line := range l.lines {
		width = max(width, textWidth(line, l.style.size, l.style.bold))
	}
	b := a.room.place(l.anchor, width+2*padding, leading*float64(len(l.lines))+padding)
	if end := b.nearest(l.anchor.centre()); cmplx.Abs(end-l.anchor.nearest(end)) > 7 {
		lines.path(new(pen).line(l.anchor.nearest(end), end), "", l.style.colour, 0.9, "")
	}
	if l.plaque {
		words.path(new(pen).box(b), "#fffdf6", l.style.colour, 0.5, faded(l.opaque))
		a.focus = a.focus.with(b)
	}
	for i, line := range l.lines {
		words.text(pt(b.Left+padding, b.Top+padding/2+leading*(float64(i)+0.79)), line, l.style)
	}
}
