package paper

import (
	"fmt"
	"strings"
)

const howToJoin = "Print every page at its actual size, and not fitted to the paper. " +
	"Cut off the left edge of each sheet but those of column A, and the top edge of each but those of row 1, " +
	"in line with the marks in the margins and through the small crosses. Begin with A1, and work along each row. " +
	"Glue each cut edge over its neighbour, so that the halves of the crosses meet. " +
	"Last, trim the outside along the border."

// printGuide prints the page that comes before a poster's sheets.
func (p *poster) printGuide(d division) {
	const gap = 6
	p.AddPage()
	p.SetLeftMargin(p.room.x)
	p.SetY(p.room.y)
	paragraph := func(style string, size float64, words string) {
		p.usePen(style, size)
		p.MultiCell(p.room.width, size*1.3, words, "", "L", false)
		p.Ln(gap)
	}
	paragraph(boldFont, 15, p.title)
	paragraph(boldFont, usualFontSize, strings.TrimSpace(d.inWords()+" "+p.cellSize(d.scale)))
	paragraph(regularFont, usualFontSize, howToJoin)

	rest := p.room
	rest.y, rest.height = p.GetY(), p.room.y+p.room.height-p.GetY()
	onPage, scale := p.drawWhole(rest)
	p.outlineSheets(d, frameShowing(d.whole, onPage.x, onPage.y, scale))
}

func (d division) inWords() string {
	centimetres := d.scale / millimetre / 10 // to a pixel
	return fmt.Sprintf("%d sheets, %d across and %d down, make a map %.1f cm wide and %.1f cm high.",
		d.count(), d.columns, d.rows, d.whole.width*centimetres, d.whole.height*centimetres)
}

// outlineSheets draws and names each sheet on the small map.
func (p *poster) outlineSheets(d division, frame svgFrame) {
	const red, green, blue = 0xa0, 0x18, 0x18
	sheets := d.sheets()
	first := frame.boxOnPage(sheets[0].own)
	size := min(14, first.width/3, first.height/2)
	p.useFont(boldFont, size)
	p.SetDrawColor(red, green, blue)
	p.SetTextColor(red, green, blue)
	p.SetFillColor(0xff, 0xff, 0xff)
	p.SetLineWidth(min(0.9, size/12))
	for _, s := range sheets {
		box := frame.boxOnPage(s.own)
		p.Rect(box.x, box.y, box.width, box.height, "D")
		p.SetXY(box.x, box.y)
		p.CellFormat(p.GetStringWidth(s.name())+size/2, size*1.25, s.name(), "1", 0, "C", true, 0, "")
	}
}
