package paper

import (
	"fmt"
	"math"

	"golang.org/x/net/html"
)

// printedMap is an <svg> with its title and key, and the width that it had on the page.
type printedMap struct {
	svg   *html.Node
	width float64
}

// Scales, in points to one of a map's pixels. The number of a cell is 11 pixels high.
const (
	leastLegibleScale = 0.36
	enlargedScale     = 0.42
)

// printEnlargement prints a page's map again on sheets at its end, if the numbers of its cells were too small to read.
// It does nothing for a page that has several maps, or for a map that would need a great many sheets.
func (p *printer) printEnlargement() {
	const mostSheets, overlap = 12, 70 // in pixels, so that each cell is whole on some sheet
	if len(p.maps) != 1 {
		return
	}
	cells, scale := p.maps[0].cells()
	if cells == nil || scale >= leastLegibleScale {
		return
	}
	whole := viewBoxOf(cells)
	width, height := min(whole.width, textWidth/enlargedScale), min(whole.height, tallestMap/enlargedScale)
	columns, rows := sheetsToCover(whole.width, width, overlap), sheetsToCover(whole.height, height, overlap)
	if columns*rows > mostSheets {
		return
	}
	stepEast, stepSouth := (whole.width-width)/max(1, columns-1), (whole.height-height)/max(1, rows-1)
	for row := range int(rows) {
		for column := range int(columns) {
			heading := fmt.Sprintf("The map enlarged: sheet %d of %.0f", row*int(columns)+column+1, columns*rows)
			p.printSheet(heading, cells, viewBox{
				x:      whole.x + float64(column)*stepEast,
				y:      whole.y + float64(row)*stepSouth,
				width:  width,
				height: height,
			})
		}
	}
}

// sheetsToCover tells how many sheets of some length it takes to cover a whole, if each overlaps the next.
func sheetsToCover(whole, sheet, overlap float64) float64 {
	return math.Ceil((whole - overlap) / (sheet - overlap))
}

// cells returns the inner <svg> that holds a grid, and the scale at which it was printed; or nil if there is none.
func (m printedMap) cells() (inner *html.Node, scale float64) {
	for node := range m.svg.ChildNodes() {
		if isElement(node, "svg") && hasClass(node, "cells") && viewBoxOf(node).width > 0 {
			width := svgAttributes{}.inheritedBy(node).number("width", 0)
			return node, width / viewBoxOf(node).width * m.width / viewBoxOf(m.svg).width
		}
	}
	return nil, 0
}

// printSheet fills a new page with a part of a map.
func (p *printer) printSheet(heading string, svg *html.Node, part viewBox) {
	p.breakPage()
	p.useFont(boldFont, p.size)
	p.useInk()
	p.MultiCell(textWidth, p.size*2, heading, "", "L", false)
	p.drawPart(svg, part, pageMargin, p.GetY(), enlargedScale, false)
	p.SetY(p.GetY() + part.height*enlargedScale)
}
