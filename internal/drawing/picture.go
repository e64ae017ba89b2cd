package drawing

import (
	"fmt"
	"math"
)

// drawPicture lays the scan under the map.
func (a *artist) drawPicture() {
	lie := a.lieOfPicture()
	width, height := a.picture.Get("width").Float(), a.picture.Get("height").Float()
	fmt.Fprintf(&a.ground, `<image width="%.0f" height="%.0f"`, width, height)
	fmt.Fprintf(&a.ground, ` transform="matrix(%.5f %.5f %.5f %.5f %.1f %.1f)"`,
		real(lie.right), imag(lie.right), real(lie.down), imag(lie.down), real(lie.origin), imag(lie.origin))
	fmt.Fprintf(&a.ground, ` opacity="0.8" preserveAspectRatio="none" href="data:image/jpeg;base64,%s"/>`+"\n",
		escape(a.picture.Get("jpeg").Text()))
}

// lie is how a scan lies on the map.
type lie struct {
	origin      point // where its top left corner is
	right, down point // where a step of one of its pixels leads, along a row and down a column
}

// pin holds a point of the scan to a point of the map.
type pin struct{ onMap, onScan point }

// lieOfPicture puts the places that align the scan on their points. If none do, its pixels are the scenario's x and y.
// A scenario is refused if its pins coincide on the scan, or if three are in a line there, so nothing divides by zero.
func (s *survey) lieOfPicture() lie {
	var pins []pin
	for _, mark := range s.picture.Get("marks").Items() {
		onScan := pt(mark.Get("x").Float(), mark.Get("y").Float())
		pins = append(pins, pin{onMap: s.place(mark.Get("place")).at, onScan: onScan})
	}
	switch {
	case len(pins) < 2:
		const span = 1000 // any length would do to measure the scale
		origin := s.project(0, 0)
		return unskewed(origin, (s.project(span, 0)-origin)/span)
	case len(pins) == 2 || inALine(pins[0].onMap, pins[1].onMap, pins[2].onMap):
		// Places without an x and a y may have been laid out in a line, which would squash the scan flat.
		return lieByTwo(pins[0], pins[1])
	}
	return lieByThree(pins[0], pins[1], pins[2])
}

// unskewed returns the lie of a scan whose pixels stay square.
func unskewed(origin, right point) lie {
	return lie{origin: origin, right: right, down: pt(-imag(right), real(right))}
}

// lieByTwo turns and scales a scan.
func lieByTwo(first, second pin) lie {
	scale := (second.onMap - first.onMap) / (second.onScan - first.onScan) // multiplying by a point also turns
	return unskewed(first.onMap-scale*first.onScan, scale)
}

// lieByThree also skews a scan, and stretches it more one way than the other. Each of two sides of the triangle is so
// many steps right and so many down, which gives two equations for those steps. Cramer's rule solves them.
func lieByThree(first, second, third pin) lie {
	scanSide, otherScanSide := second.onScan-first.onScan, third.onScan-first.onScan
	mapSide, otherMapSide := second.onMap-first.onMap, third.onMap-first.onMap
	area := areaBetween(scanSide, otherScanSide)
	right := times(mapSide, imag(otherScanSide)/area) - times(otherMapSide, imag(scanSide)/area)
	down := times(otherMapSide, real(scanSide)/area) - times(mapSide, real(otherScanSide)/area)
	origin := first.onMap - times(right, real(first.onScan)) - times(down, imag(first.onScan))
	return lie{origin: origin, right: right, down: down}
}

func times(offset point, factor float64) point { return offset * pt(factor, 0) }

// areaBetween returns that of the parallelogram of two offsets. It is negative if the second is anticlockwise.
func areaBetween(a, b point) float64 { return real(a)*imag(b) - imag(a)*real(b) }

// inALine reports whether a triangle is as flat as those that a scenario is refused for.
func inALine(a, b, c point) bool {
	const flattest = 0.01 // its height, as a part of its longest side
	longest := max(distance(a, b), distance(b, c), distance(c, a))
	return math.Abs(areaBetween(b-a, c-a)) <= flattest*longest*longest
}
