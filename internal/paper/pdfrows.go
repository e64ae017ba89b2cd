package paper

import (
	"math"
	"slices"
	"strings"

	"golang.org/x/net/html"
)

const (
	columnGap      = 8.0             // between the text of one column and that of the next
	columnSlack    = columnGap + 3.0 // what a column asks for beyond its widest text
	narrowestBlank = 60.0            // what a column of boxes asks for
	widestBox      = 120.0
	mostLinesKept  = 12 // on one page; a row with more may be split
)

// printedCell is a <td> or a <th>.
type printedCell struct {
	text  string
	style string // of its type
	blank bool   // whether it is for the reader to write in
	right bool   // whether it is set to the right of its column, as a number is
	spans bool   // whether it goes across several columns
}

// isSpanned reports whether a row is one cell across all the columns.
func isSpanned(cells []printedCell) bool { return len(cells) == 1 && cells[0].spans }

// printRows prints a <table> across the whole page, with a divider below each row. Its headings are repeated on each
// new page.
func (p *printer) printRows(node *html.Node) {
	size := p.size * 0.92
	var rows [][]printedCell
	var headings []printedCell
	for inner := range node.Descendants() {
		if isElement(inner, "tr") {
			rows = append(rows, p.cellsOf(inner))
			if isElement(inner.Parent, "thead") {
				headings = rows[len(rows)-1]
			}
		}
	}
	widths := shareWidth(p.wantedWidths(rows, size))
	for i, cells := range rows {
		room := p.heightKept(cells, widths, size)
		isHeading := i == 0 && headings != nil || isSpanned(cells)
		if isHeading && i+1 < len(rows) {
			room += p.heightKept(rows[i+1], widths, size)
		}
		p.makeRoom(room)
		if p.atTop() && i > 0 && headings != nil {
			p.printRow(headings, widths, size)
		}
		p.printRow(cells, widths, size)
	}
	p.Ln(size * 0.6)
}

func (p *printer) cellsOf(row *html.Node) (cells []printedCell) {
	for node := range row.ChildNodes() {
		if node.Type != html.ElementNode {
			continue
		}
		cell := printedCell{
			text:  p.textWithin(node),
			style: regularFont,
			blank: hasClass(node, "blank"),
			right: hasClass(node, "number"),
			spans: attribute(node, "colspan") != "",
		}
		if node.Data == "th" || hasClass(row, "head") {
			cell.style = boldFont
		}
		cells = append(cells, cell)
	}
	return cells
}

// wantedWidths returns the width at which each column would need no line wrapped. It changes the font.
func (p *printer) wantedWidths(rows [][]printedCell, size float64) (wanted []float64) {
	for _, cells := range rows {
		for column, cell := range cells {
			if column == len(wanted) {
				wanted = append(wanted, 0)
			}
			if isSpanned(cells) {
				continue
			}
			slack := columnSlack
			if cell.right {
				slack += columnGap // which sets a number off from the text that follows it
			}
			p.useFont(cell.style, size)
			for line := range strings.Lines(cell.text) {
				wanted[column] = max(wanted[column], p.GetStringWidth(strings.TrimSpace(line))+slack)
			}
			if cell.blank {
				wanted[column] = max(wanted[column], narrowestBlank)
			}
		}
	}
	return wanted
}

// shareWidth divides the page among columns. The narrow ones get what they want, and the others equal parts of
// the rest. If all get what they want, they share what is spare.
func shareWidth(wanted []float64) []float64 {
	spare := textWidth
	widest := math.Inf(1)
	for served, want := range slices.Sorted(slices.Values(wanted)) {
		if fair := spare / float64(len(wanted)-served); want > fair {
			widest = fair
			spare = 0
			break
		}
		spare -= want
	}
	widths := make([]float64, len(wanted))
	for column, want := range wanted {
		widths[column] = min(want, widest) + spare/float64(len(wanted))
	}
	return widths
}

// spacingOf gives the height of a line of a row, and the room above and below its text.
func spacingOf(cells []printedCell, size float64) (lineHeight, padding float64) {
	if slices.ContainsFunc(cells, func(cell printedCell) bool { return cell.blank }) {
		return size * 1.3, size * 0.7
	}
	return size * 1.3, size * 0.25
}

// heightKept is how much of a row is kept on one page. It changes the font.
func (p *printer) heightKept(cells []printedCell, widths []float64, size float64) float64 {
	lineHeight, padding := spacingOf(cells, size)
	_, mostLines := p.wrapCells(cells, widths, size)
	return float64(min(mostLines, mostLinesKept))*lineHeight + 2*padding
}

// printRow goes down a row one line at a time, so that a long one can go over to the next page.
func (p *printer) printRow(cells []printedCell, widths []float64, size float64) {
	lineHeight, padding := spacingOf(cells, size)
	lines, mostLines := p.wrapCells(cells, widths, size)
	top := p.GetY()
	p.SetY(top + padding)
	for n := range mostLines {
		p.makeRoom(lineHeight)
		x, y := pageMargin, p.GetY()
		for column, cell := range cells {
			p.useFont(cell.style, size)
			if n < len(lines[column]) {
				p.useInk()
				inset := 0.0
				if cell.right {
					inset = max(0, widths[column]-2*columnGap-p.GetStringWidth(lines[column][n]))
				}
				p.Text(x+inset, y+lineHeight*0.75, lines[column][n])
			}
			if n == 0 && cell.blank && cell.text == "" {
				p.drawBox(x, top, widths[column], lineHeight+2*padding)
			}
			x += widths[column]
		}
		p.SetY(y + lineHeight)
	}
	p.SetY(p.GetY() + padding)
	p.drawDivider(p.GetY(), 0.25)
}

// wrapCells returns the lines of each cell, and how many the longest has, which is at least 1. It changes the font.
func (p *printer) wrapCells(cells []printedCell, widths []float64, size float64) (lines [][]string, mostLines int) {
	mostLines = 1
	for column, cell := range cells {
		p.useFont(cell.style, size)
		width := widths[column]
		if isSpanned(cells) {
			width = textWidth
		}
		wrapped := p.SplitText(cell.text, max(width-columnGap, 2*size))
		lines = append(lines, wrapped)
		mostLines = max(mostLines, len(wrapped))
	}
	return lines, mostLines
}

// drawBox draws a box to write in, a little way inside the edges of its cell.
func (p *printer) drawBox(left, top, width, height float64) {
	const inset = 3
	p.SetDrawColor(0x55, 0x55, 0x55)
	p.SetLineWidth(0.6)
	p.Rect(left, top+inset, min(width-columnGap, widestBox), height-2*inset, "D")
}
