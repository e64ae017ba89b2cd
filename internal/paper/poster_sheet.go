package paper

import (
	"golang.org/x/net/html"

	"warden/internal/drawing"
	"warden/internal/english"
)

// Where the words in a sheet's margins stand, in points from the map's edge to their baseline.
const (
	aboveMap = 6
	belowMap = 13
)

// printPosterSheet fills a new page with a part of the map, and with what is needed to join it to the rest.
func (p *poster) printPosterSheet(s sheet, svg *html.Node, scale float64) {
	p.AddPage()
	frame := frameShowing(s.shown, p.room.x, p.room.y, scale)
	shown, own := frame.boxOnPage(s.shown), frame.boxOnPage(s.own)
	p.usePaint(1, svgAttributes{"fill": drawing.Parchment}) // which the halos of its labels are to match
	p.Rect(shown.x, shown.y, shown.width, shown.height, "F")
	p.drawPart(svg, s.shown, shown.x, shown.y, scale, false)

	p.usePen(regularFont, usualFontSize)
	p.drawTrimMarks(shown, own)
	p.drawEdges(shown, own)

	// The name is at the foot too, since the top may be cut off.
	const indent, toWords = 24, 26 // the first of which clears a mark
	x, top, foot := shown.x+indent, shown.y-aboveMap, shown.y+shown.height+belowMap
	p.usePen(boldFont, 11)
	p.Text(x, top, s.name())
	p.Text(x, foot, s.name())
	p.writeSmall(x+toWords, top, p.title)
	p.writeSmall(x+toWords, foot, s.instructions())
}

// drawTrimMarks carries each edge of a sheet's own part out into the margins, for a ruler to be laid along.
func (p *poster) drawTrimMarks(shown, own viewBox) {
	const near, far = 2, 16 // from the map
	right, bottom := shown.x+shown.width, shown.y+shown.height
	for _, x := range []float64{own.x, own.x + own.width} {
		p.Line(x, shown.y-near, x, shown.y-far)
		p.Line(x, bottom+near, x, bottom+far)
	}
	for _, y := range []float64{own.y, own.y + own.height} {
		p.Line(shown.x-near, y, shown.x-far, y)
		p.Line(right+near, y, right+far, y)
	}
}

// drawEdges rules the border where a sheet is at the edge of the poster. Where it has a neighbour, it sets crosses on
// the seam, at the same points of the map as the neighbour does.
func (p *poster) drawEdges(shown, own viewBox) {
	hasNeighbour := func(overhang float64) bool { return overhang > posterOverlap/4 }
	topLeft, width, height := complex(own.x, own.y), complex(own.width, 0), complex(0, own.height)
	for _, edge := range []struct {
		start, along complex128
		overhang     float64 // how far the print goes on beyond it
	}{
		{topLeft, width, own.y - shown.y},
		{topLeft, height, own.x - shown.x},
		{topLeft + height, width, shown.y + shown.height - own.y - own.height},
		{topLeft + width, height, shown.x + shown.width - own.x - own.width},
	} {
		if !hasNeighbour(edge.overhang) {
			p.rule(edge.start, edge.start+edge.along)
			continue
		}
		for _, part := range []complex128{0.08, 0.5, 0.92} {
			p.drawCross(edge.start + edge.along*part)
		}
	}
}

// drawCross draws one aslant, so that half of it is left when it is cut through.
func (p *poster) drawCross(at complex128) {
	const arm = 3.5
	p.rule(at-arm*(1+1i), at+arm*(1+1i))
	p.rule(at-arm*(1-1i), at+arm*(1-1i))
}

func (p *poster) rule(from, to complex128) { p.Line(real(from), imag(from), real(to), imag(to)) }

func (s sheet) instructions() string {
	var edges, neighbours []string
	if s.column > 0 {
		edges, neighbours = append(edges, "the left edge"), append(neighbours, sheetName(s.column-1, s.row))
	}
	if s.row > 0 {
		edges, neighbours = append(edges, "the top edge"), append(neighbours, sheetName(s.column, s.row-1))
	}
	if edges == nil {
		return "Begin with this sheet, uncut."
	}
	return "Cut off " + english.Series(edges, "and") + " at the marks. Glue over " +
		english.Series(neighbours, "and") + "."
}
