package tabletop_test

import (
	"math"
	"math/cmplx"

	"warden/internal/tabletop"
)

// This file measures tables in its own slow and simple ways, so that a slip in the package's geometry cannot hide.

// dots returns points along some lines, at most a quarter of an inch apart.
func dots(lines ...[]complex128) (all []complex128) {
	for _, l := range lines {
		for i := 1; i < len(l); i++ {
			steps := math.Ceil(cmplx.Abs(l[i]-l[i-1])*4) + 1
			for step := 0.0; step <= steps; step++ {
				all = append(all, l[i-1]+(l[i]-l[i-1])*complex(step/steps, 0))
			}
		}
	}
	return all
}

func gapTo(r tabletop.Rectangle, points ...complex128) float64 {
	least := math.Inf(1)
	for _, p := range points {
		x, y := max(r.Left-real(p), real(p)-r.Right, 0), max(r.Top-imag(p), imag(p)-r.Bottom, 0)
		least = min(least, x*x+y*y)
	}
	return math.Sqrt(least)
}

func nearest(p complex128, points []complex128) float64 {
	return gapTo(tabletop.Rectangle{Left: real(p), Right: real(p), Top: imag(p), Bottom: imag(p)}, points...)
}

func overlap(a, b tabletop.Rectangle) bool {
	return min(a.Right, b.Right)-max(a.Left, b.Left) > 1e-9 && min(a.Bottom, b.Bottom)-max(a.Top, b.Top) > 1e-9
}

func centreOf(r tabletop.Rectangle) complex128 { return complex(r.Left+r.Right, r.Top+r.Bottom) / 2 }

// timesCrossed counts the points at which a line crosses some others.
func timesCrossed(l []complex128, others [][]complex128) (count int) {
	const nudge = 1e-7 + 3e-7i // so that no line goes exactly through a corner of another
	for _, other := range others {
		for i := 1; i < len(l); i++ {
			for j := 1; j < len(other); j++ {
				// These are the other's segment, as seen when this one runs from 0 to 1.
				a, b := (other[j-1]+nudge-l[i-1])/(l[i]-l[i-1]), (other[j]+nudge-l[i-1])/(l[i]-l[i-1])
				x := real(a) + (real(b)-real(a))*imag(a)/(imag(a)-imag(b))
				if imag(a)*imag(b) < 0 && x >= 0 && x < 1 {
					count++
				}
			}
		}
	}
	return count
}

// edgeOf names the edge that a point is on, with its distance from the nearer corner. It is empty for none.
func edgeOf(f tabletop.Field, p complex128) (name string, fromCorner float64) {
	const hair = 0.01
	across, down := min(real(p), f.Width-real(p)), min(imag(p), f.Depth-imag(p))
	switch {
	case math.Abs(imag(p)) < hair:
		return "north", across
	case math.Abs(imag(p)-f.Depth) < hair:
		return "south", across
	case math.Abs(real(p)) < hair:
		return "west", down
	case math.Abs(real(p)-f.Width) < hair:
		return "east", down
	}
	return "", 0
}

// bearingOf returns the direction of a point from the middle of a table, as it would be if the table were square.
func bearingOf(f tabletop.Field, p complex128) complex128 {
	return complex(real(p)/f.Width-0.5, imag(p)/f.Depth-0.5)
}

func degreesBetween(a, b complex128) float64 { return math.Abs(cmplx.Phase(a/b)) * 180 / math.Pi }

var compass = map[string]complex128{"north": -1i, "east": 1, "south": 1i, "west": -1}
