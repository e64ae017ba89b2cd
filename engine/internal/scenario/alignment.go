package scenario

import (
	"math"
	"math/cmplx"

	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/engine/source"
)

// This file refuses marks by which a picture could not be laid on the map. A point is a complex number, x + yi.

// checkMarks adds a fault unless there are two marks that lie apart, or three that make a triangle.
func (b *builder) checkMarks(marks []Mark, where source.Where) {
	switch {
	case len(marks) > 3:
		b.Faults.Add(where, "A picture is aligned by two places or by three, and this one has %d. "+
			"Keep the three that make the largest triangle.", len(marks))
	case len(marks) == 3:
		b.checkTriangle(marks[0], marks[1], marks[2], where)
	case len(marks) < 2 || marks[0].pixels() == marks[1].pixels():
		b.Faults.Add(where, "To align the picture, name two places that are far apart on it: "+
			"align = { A = [120, 340], B = [900, 410] }.")
	case b.shareAPosition(marks[0].Place, marks[1].Place):
		b.Faults.Add(where, "These two places have the same x and y. Name two that are far apart.")
	}
}

func (b *builder) checkTriangle(first, second, third Mark, where source.Where) {
	const format = "These three places lie in a line %s, or nearly, so they cannot show how the picture is skewed. " +
		"Name three that make a wide triangle, or only two that are far apart."
	switch {
	case inALine(first.pixels(), second.pixels(), third.pixels()):
		b.Faults.Add(where, format, "on the picture")
	case b.inALineOnTheMap(first.Place, second.Place, third.Place):
		b.Faults.Add(where, format, "on the map")
	}
}

func (m Mark) pixels() complex128 { return complex(m.X, m.Y) }

// inALineOnTheMap is false if that depends on where a place without an x and a y comes to be drawn.
func (b *builder) inALineOnTheMap(places ...*value.Ref) bool {
	var points []complex128
	for i, place := range places {
		if next := places[(i+1)%len(places)]; place == next || b.shareAPosition(place, next) {
			return true
		}
		if at, isFixed := b.positionOf(place); isFixed {
			points = append(points, at)
		}
	}
	return len(points) == 3 && inALine(points[0], points[1], points[2])
}

// inALine reports whether a triangle is so flat that a slip of a pixel at one corner would throw a picture far out.
func inALine(a, b, c complex128) bool {
	const flattest = 0.01 // its height, as a part of its longest side
	longest := max(cmplx.Abs(b-a), cmplx.Abs(c-b), cmplx.Abs(a-c))
	twiceArea := math.Abs(real(b-a)*imag(c-a) - imag(b-a)*real(c-a))
	return twiceArea <= flattest*longest*longest
}

// shareAPosition reports whether two places both have an x and a y, and the same ones.
func (b *builder) shareAPosition(first, second *value.Ref) bool {
	firstAt, firstIsFixed := b.positionOf(first)
	secondAt, secondIsFixed := b.positionOf(second)
	return firstIsFixed && secondIsFixed && firstAt == secondAt
}

// positionOf returns a place's x and y, and whether it has both. Every cell of a grid has.
func (b *builder) positionOf(place *value.Ref) (at complex128, isFixed bool) {
	x, y := b.world.Slot(place, world.X), b.world.Slot(place, world.Y)
	if x.IsNull() || y.IsNull() {
		return 0, false
	}
	return complex(x.Number().Float(), y.Number().Float()), true
}
