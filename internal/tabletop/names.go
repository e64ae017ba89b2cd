package tabletop

import (
	"math"
	"slices"

	"warden/internal/drawing"
)

const deepBlue = "#24546f"

// waterName is the name of a course, with the part of the table that it covers.
type waterName struct {
	words string
	look  drawing.Style
	box
}

// placeWaterNames writes each name on its water, where that runs most nearly level and the name hides nothing. The key
// has the names too, so one that finds no room is not lost.
func (t *Table) placeWaterNames(scale float64) (names []waterName) {
	const size, widest = 29, 230
	for _, c := range t.courses {
		if c.name == "" {
			continue
		}
		look := drawing.Style{Size: size, Colour: deepBlue, Italic: true, Centred: true, Halo: true}
		words, look := fitted(c.name, look, widest)
		var spots []box
		for _, p := range c.path.divided(t.shorterEdge() / 24) {
			spots = append(spots, box{p, look.Width(words) / scale, size / scale})
		}
		slope := func(b box) float64 { return math.Abs(imag(c.path.headingAt(b.centre))) }
		isClear := func(b box) bool {
			return t.hidesNothing(b) && !slices.ContainsFunc(names, func(n waterName) bool { return n.overlaps(b) })
		}
		if spot, isFound := cheapest(slices.Values(spots), slope, isClear); isFound {
			names = append(names, waterName{words, look, spot})
		}
	}
	return names
}

// hidesNothing reports whether a box is well inside the table, and clear of pieces, ways and where walls may stand.
func (t *Table) hidesNothing(b box) bool {
	const fromEdge = 3
	inside := box{t.top().centre, t.field.Width - b.width, t.field.Depth - b.depth}.grown(-fromEdge)
	isNear := func(p point) bool { return b.distanceTo(p) < t.field.RoadWidth/2+2 }
	passesNear := func(l line) bool { return slices.ContainsFunc(l.divided(2), isNear) }
	return inside.distanceTo(b.centre) == 0 &&
		!slices.ContainsFunc(t.pieces, func(p placed) bool { return p.overlaps(b) }) &&
		!slices.ContainsFunc(t.crossings, func(c crossing) bool { return passesNear(line{c.from, c.to}) }) &&
		!slices.ContainsFunc(t.pathsOf((*exit).hasWay), passesNear) && !passesNear(t.enclosure)
}
