package drawing

import (
	"fmt"
	"math"
	"math/cmplx"
	"strconv"
)

// point is a position or an offset in the map's pixels: the real part is east and the imaginary part south. So 8 - 5i
// is 8 to the right and 5 up, and multiplying by 1i turns an offset a quarter of a circle clockwise.
type point = complex128

func pt(x, y float64) point { return complex(x, y) }

func midway(a, b point) point { return (a + b) / 2 }

func distance(a, b point) float64 { return cmplx.Abs(a - b) }

// heading returns the offset of one pixel from one point toward another. If they are the same, it is east.
func heading(from, to point) point {
	if from == to {
		return 1
	}
	return (to - from) / pt(distance(to, from), 0)
}

// wobble returns an offset of up to size each way, which looks like chance but depends only on where it is.
func wobble(p point, size float64) point {
	const primeX, primeY = 2654435761, 2246822519
	mixed := uint32(int32(real(p)))*primeX ^ uint32(int32(imag(p)))*primeY //nolint:gosec // only the low bits matter
	mixed ^= mixed >> 15
	// Each of two digits in base 17 gives a number from -1 to 1.
	return pt(float64(mixed%17)/8-1, float64(mixed/17%17)/8-1) * pt(size, 0)
}

// shape is the outline of a sign in SVG's relative commands, so that it can be stamped at any point.
type shape string

// circle returns a circle around the point that it is stamped at, as four Bézier curves.
func circle(radius float64) shape {
	r := radius
	k := radius * 0.55 // how far a control point lies along its tangent
	return shape(fmt.Sprintf("m%g 0", -r) +
		fmt.Sprintf("c0 %.1f %.1f %g %g %g", -k, r-k, -r, r, -r) +
		fmt.Sprintf("c%.1f 0 %g %.1f %g %g", k, r, r-k, r, r) +
		fmt.Sprintf("c0 %.1f %.1f %g %g %g", k, k-r, r, -r, r) +
		fmt.Sprintf("c%.1f 0 %g %.1f %g %gz", -k, -r, k-r, -r, -r))
}

// The commands of an SVG path that a pen writes.
const (
	moveTo    = 'M'
	lineTo    = 'L'
	bendTo    = 'Q' // by way of a control point
	closePath = 'z'
)

// pen builds the outline of an SVG path, in whole pixels. Each method adds to the outline, and returns the pen.
type pen struct{ outline []byte }

func (p *pen) isEmpty() bool { return len(p.outline) == 0 }

func (p *pen) add(command byte, points ...point) *pen {
	p.outline = append(p.outline, command)
	for i, at := range points {
		if i > 0 {
			p.outline = append(p.outline, ' ')
		}
		p.outline = strconv.AppendInt(p.outline, int64(math.Round(real(at))), 10)
		p.outline = append(p.outline, ' ')
		p.outline = strconv.AppendInt(p.outline, int64(math.Round(imag(at))), 10)
	}
	return p
}

func (p *pen) stamp(at point, s shape) *pen {
	p.add(moveTo, at)
	p.outline = append(p.outline, s...)
	return p
}

func (p *pen) line(points ...point) *pen { return p.add(moveTo, points[0]).add(lineTo, points[1:]...) }

func (p *pen) polygon(points ...point) *pen { return p.line(points...).add(closePath) }

func (p *pen) box(b rect) *pen { return p.polygon(b.corners()...) }

// curve goes from the first point to the last, and rounds off the corners between.
func (p *pen) curve(points ...point) *pen {
	p.add(moveTo, points[0])
	if len(points) > 2 {
		p.add(lineTo, midway(points[0], points[1]))
	}
	for i := 1; i+1 < len(points); i++ {
		p.add(bendTo, points[i], midway(points[i], points[i+1]))
	}
	return p.add(lineTo, points[len(points)-1])
}
