package tabletop

import (
	"math"
	"slices"

	"warden/internal/drawing"
)

// This file draws the pieces. No two signs differ by colour alone.

const (
	pieceLabelSize = 27
	// detailsOnAPlan is about how many trees, tufts, houses and so on are drawn in all, which keeps the SVG small.
	detailsOnAPlan = 150
)

// sign is how some kinds of piece are drawn.
type sign struct {
	name     string
	paint    drawing.Paint
	isSquare bool
	// decorate draws the details of some pieces.
	decorate func(a *artist, name string, pieces []face)
}

// face is a piece on the page.
type face struct {
	box
	label box // which its details leave clear
}

func edged(fill, stroke, dashes string) drawing.Paint {
	return drawing.Paint{Fill: fill, Stroke: stroke, Width: 2.5, Dashes: dashes}
}

// signs ends with the one for a piece whose sign is not known.
var signs = []sign{
	{"trees", edged("#cfdcaa", "#55663a", ""), false, (*artist).drawCover},
	{"hills", edged("#e8d3a2", drawing.Sepia, ""), false, (*artist).drawSlopes},
	{"marsh", edged("#d8e5d6", "#4d6f66", "10 8"), false, (*artist).drawCover},
	{"water", edged("#c2dae5", drawing.WaterBlue, ""), false, (*artist).drawCover},
	{"field", edged("#f0e3a4", "#8a7a35", ""), true, (*artist).drawFurrows},
	{"buildings", edged("#eadccb", drawing.Ink, ""), true, (*artist).drawHouses},
	{"rough", edged("#e2dbcb", stone, "1 7"), false, (*artist).drawStones},
}

func signOf(piece Piece) int {
	if i := slices.IndexFunc(signs, func(s sign) bool { return s.name == piece.Sign }); i >= 0 {
		return i
	}
	return len(signs) - 1
}

// drawPieces writes on each piece its name, or else its mark, which the key then explains.
func (a *artist) drawPieces() {
	const padding, smallLabel = 10, 19
	look, marks := drawing.Style{Size: pieceLabelSize}, a.marks()
	if len(a.pieces) == 0 {
		return
	}
	for _, p := range a.pieces {
		if min(p.width, p.depth)*a.scale < pieceLabelSize+padding {
			look.Size = smallLabel
		}
	}
	isCrowded := len(a.pieces) > detailsOnAPlan/3
	faces := make([][]face, len(signs))
	var labels []drawing.Caption
	for _, p := range a.pieces {
		piece, b := a.field.Pieces[p.kind], a.boxOf(p.box)
		words := nameOf(piece)
		if look.Width(words)+padding > b.width {
			words = marks[p.kind]
			a.explain(nameOf(piece), func(at point) { a.drawMark(at, marks[p.kind], signs[signOf(piece)]) })
		}
		faces[signOf(piece)] = append(faces[signOf(piece)], face{b, box{b.centre, look.Width(words), look.Size}})
		labels = append(labels, drawing.Caption{At: onMiddle(b.centre, look.Size), Words: words})
	}
	for i, s := range signs {
		outlines := pen()
		for _, f := range faces[i] {
			s.trace(outlines, f.box, isCrowded)
		}
		a.Path(outlines, s.paint)
		if !isCrowded {
			s.decorate(a, s.name, faces[i])
		}
	}
	a.Captions(labels, int(look.Size), drawing.Ink)
}

// rounded is the corners of a loop that fills the square from -1 to 1, but for its corners.
var rounded = line{-0.7 - 1i, 0.7 - 1i, 1 - 0.6i, 1 + 0.6i, 0.7 + 1i, -0.7 + 1i, -1 + 0.6i, -1 - 0.6i}

// trace adds the outline of a piece. A rough one takes fewer bytes.
func (s sign) trace(p *drawing.Pen, b box, isRough bool) {
	switch {
	case s.isSquare:
		p.Polygon(b.corners()...)
	case isRough:
		p.Polygon(rounded.moved(b.at)...)
	default:
		p.Loop(rounded.moved(b.at)...)
	}
}

// drawMark draws a sample of a piece for the key.
func (a *artist) drawMark(at point, mark string, s sign) {
	const width, depth = 54, 34
	sample := pen()
	s.trace(sample, box{at, width, depth}, false)
	a.Path(sample, s.paint)
	mark, look := fitted(mark, drawing.Style{Size: pieceLabelSize, Colour: drawing.Ink, Centred: true}, width)
	a.Text(onMiddle(at, look.Size), mark, look)
}

// detailsEach is how many details one piece may have.
func (a *artist) detailsEach() float64 { return detailsOnAPlan / float64(len(a.pieces)) }

// strew returns points in staggered rows over some pieces, for details of some size.
func (a *artist) strew(pieces []face, size float64) (points []point) {
	for _, f := range pieces {
		inner := f.grown(-size * 0.65)
		if inner.width < 0 || inner.depth < 0 {
			continue
		}
		spacing := max(size*1.05, math.Sqrt(inner.width*inner.depth/a.detailsEach())*1.2)
		across, down := max(1, math.Round(inner.width/spacing)), max(1, math.Round(inner.depth/spacing))
		for row := 0.0; row <= down; row++ {
			y := 2*row/down - 1
			for column := math.Mod(row, 2) / 2; column <= across; column++ {
				p := inner.at(complex((2*column/across-1)*(1-0.25*y*y), y))
				if f.label.distanceTo(p) > size*0.55 {
					points = append(points, p)
				}
			}
		}
	}
	return points
}

// drawCover strews pieces with the sign that the map has for them.
func (a *artist) drawCover(name string, pieces []face) {
	const size, scale = 27, 2
	a.Cover(name, a.strew(pieces, size), scale)
}

func (a *artist) drawStones(_ string, pieces []face) {
	const size = 24
	stones := pen()
	for _, p := range a.strew(pieces, size) {
		stones.Polygon(p-7+4i, p-3-5i, p+4-3i, p+7+4i)
	}
	a.Path(stones, drawing.Paint{Fill: "#b9b09e", Stroke: stone, Width: 1.5})
}

// drawSlopes draws a crown, and hachures down from it.
func (a *artist) drawSlopes(_ string, pieces []face) {
	const slope, spacing = 18, 17
	crowns, hachures := pen(), pen()
	for _, f := range pieces {
		fall := min(slope, min(f.width, f.depth)/5)
		crown, base := f.grown(-fall), f.grown(-fall/3)
		crowns.Loop(rounded.moved(crown.at)...)
		around := append(slices.Clone(rounded), rounded[0]).smoothed()
		count := min(2*(f.width+f.depth)/spacing, 3*a.detailsEach())
		for i := 0; i < len(around)-1; i += int(math.Ceil(float64(len(around)-1) / count)) {
			hachures.Line(crown.at(around[i]), base.at(around[i]))
		}
	}
	a.Path(hachures, drawing.Paint{Stroke: drawing.Sepia, Width: 1.5})
	a.Path(crowns, drawing.Paint{Fill: "#dcc088", Stroke: drawing.Sepia, Width: 1.5})
}

// drawFurrows rules lines across each piece, and breaks them at its label.
func (a *artist) drawFurrows(_ string, pieces []face) {
	const spacing, headland = 11, 6
	furrows := pen()
	for _, f := range pieces {
		inner, label := f.grown(-headland), f.label.grown(3)
		count := math.Floor(min(inner.depth/spacing, 2*a.detailsEach()))
		for row := 0.5; row < count; row++ {
			from, to := inner.at(complex(-1, 2*row/count-1)), inner.at(complex(1, 2*row/count-1))
			switch aside := complex(label.width/2, 0); {
			case label.distanceTo((from+to)/2) > 0:
				furrows.Line(from, to)
			case label.width < inner.width:
				furrows.Line(from, (from+to)/2-aside).Line((from+to)/2+aside, to)
			}
		}
	}
	a.Path(furrows, drawing.Paint{Stroke: "#b3a04e", Width: 1.5})
}

// drawHouses draws a row of roofs above the label of each piece, and another below.
func (a *artist) drawHouses(_ string, pieces []face) {
	const usualHouse, gap, leastDepth = 26, 5, 4
	roofs := pen()
	for _, f := range pieces {
		inner := f.grown(-gap)
		depth := min(usualHouse, (inner.depth-f.label.depth)/2-2)
		count := math.Floor(clamp(inner.width/usualHouse, 1, a.detailsEach()/2))
		for house := 0.5; house < count && depth >= leastDepth; house++ {
			for _, side := range []float64{-1, 1} {
				centre := inner.at(complex(2*house/count-1, side)) - complex(0, side*depth/2)
				roofs.Polygon(box{centre, inner.width/count - gap, depth}.corners()...)
			}
		}
	}
	a.Path(roofs, drawing.Paint{Fill: "#9c5540"})
}
