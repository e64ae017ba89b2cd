package drawing

// rect is a box on the map, in pixels. The zero rect stands for no box at all.
type rect struct{ left, top, right, bottom float64 }

// around returns the box of some size that has a point at its centre.
func around(centre point, width, height float64) rect {
	return rect{
		left:   real(centre) - width/2,
		top:    imag(centre) - height/2,
		right:  real(centre) + width/2,
		bottom: imag(centre) + height/2,
	}
}

func (b rect) width() float64  { return b.right - b.left }
func (b rect) height() float64 { return b.bottom - b.top }
func (b rect) isEmpty() bool   { return b == rect{} }
func (b rect) centre() point   { return pt(b.left+b.right, b.top+b.bottom) / 2 }

// grown returns a box with a margin added on every side.
func (b rect) grown(margin float64) rect {
	return rect{left: b.left - margin, top: b.top - margin, right: b.right + margin, bottom: b.bottom + margin}
}

// overlaps reports whether two boxes share more than an edge.
func (b rect) overlaps(other rect) bool {
	across := b.left < other.right && other.left < b.right
	down := b.top < other.bottom && other.top < b.bottom
	return across && down
}

// with returns the smallest box that holds both.
func (b rect) with(other rect) rect {
	if b.isEmpty() {
		return other
	}
	return rect{
		left:   min(b.left, other.left),
		top:    min(b.top, other.top),
		right:  max(b.right, other.right),
		bottom: max(b.bottom, other.bottom),
	}
}

// atLeast grows a box about its centre, if it is smaller than some size.
func (b rect) atLeast(width, height float64) rect {
	return around(b.centre(), max(b.width(), width), max(b.height(), height))
}

// within moves a box, and if need be shrinks it, to lie inside another.
func (b rect) within(outer rect) rect {
	width := min(b.width(), outer.width())
	height := min(b.height(), outer.height())
	left := max(outer.left, min(b.left, outer.right-width))
	top := max(outer.top, min(b.top, outer.bottom-height))
	return rect{left: left, top: top, right: left + width, bottom: top + height}
}

// nearest returns the point of a box that is nearest to another point.
func (b rect) nearest(p point) point {
	return pt(max(b.left, min(real(p), b.right)), max(b.top, min(imag(p), b.bottom)))
}

func (b rect) contains(p point) bool { return b.nearest(p) == p }

// corners goes clockwise from the top left.
func (b rect) corners() []point {
	return []point{pt(b.left, b.top), pt(b.right, b.top), pt(b.right, b.bottom), pt(b.left, b.bottom)}
}

// tieTo returns the ends of a short line from a box to another.
func (b rect) tieTo(other rect) (start, end point) {
	end = other.nearest(b.centre())
	return b.nearest(end), end
}
