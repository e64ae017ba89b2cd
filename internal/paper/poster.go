package paper

import (
	"fmt"
	"strings"

	"golang.org/x/net/html"

	"warden/internal/drawing"
	"warden/internal/english"
	"warden/internal/fault"
)

// The limits of a poster. Its guide does not count as a sheet.
const (
	mostSheetsAcross = 10
	mostSheetsInAll  = 100
)

// Poster prints a map `across` sheets wide, and as many down as that needs. The sheets are to be trimmed and glued
// together, and a page before them shows how. With 1 across there is only one page, which has the whole map with its
// title and key. The same map always gives the same bytes.
func Poster(m *drawing.Map, title string, across int) (pdf []byte, err error) {
	defer fault.Catch(&err)
	if across < 1 || across > mostSheetsAcross {
		fault.Raise("A map cannot be printed %d sheets across. Choose from 1 to %d.", across, mostSheetsAcross)
	}
	p := readPoster(m)
	if across == 1 {
		p.printOnOneSheet(title)
	} else {
		p.printOnSheets(title, across)
	}
	return p.finish("If the map lies over a picture, save that again as a PNG or a JPEG.")
}

// poster is the state of printing a map large.
type poster struct {
	*printer
	framed *html.Node // the <svg> of the map with its title and key
	bare   *html.Node // the one within that, of the map alone
	room   viewBox    // the part of a page that a map may fill
}

func readPoster(m *drawing.Map) *poster {
	svg, _ := m.SVG(drawing.Framing{})
	framed := firstSVGIn(fault.Must(html.Parse(strings.NewReader(svg))))
	return &poster{framed: framed, bare: firstSVGIn(framed)}
}

func firstSVGIn(parent *html.Node) *html.Node {
	for node := range parent.Descendants() {
		if isElement(node, "svg") {
			return node
		}
	}
	return nil
}

// start makes ready to print, with every page the same way up.
func (p *poster) start(title string, way orientation) {
	p.printer = fault.Must(newPrinter(way))
	p.room = roomOnPage(way)
	p.title = p.withinFont(english.Shorten(printable(title), 70))
	p.SetTitle(p.title, true)
	p.SetCellMargin(0)
	p.SetAutoPageBreak(false, 0)
}

func (p *poster) printOnOneSheet(title string) {
	p.start(title, orientationFor(viewBoxOf(p.framed)))
	p.AddPage()
	_, scale := p.drawWhole(p.room)
	p.writeSmall(p.room.x, p.room.y+p.room.height+belowMap, strings.TrimSpace(p.title+"     "+p.cellSize(scale)))
}

func (p *poster) printOnSheets(title string, across int) {
	whole := viewBoxOf(p.bare)
	d := divide(whole, across)
	if d.count() > mostSheetsInAll {
		fault.Raise("At %d sheets across, this map would take %d sheets, and the limit is %d. "+
			"Choose at most %d across.", across, d.count(), mostSheetsInAll, mostAcrossFor(whole))
	}
	p.start(title, orientationFor(whole))
	p.printGuide(d)
	contents := measure(p.bare)
	for _, s := range d.sheets() {
		p.printPosterSheet(s, contents.croppedTo(s.shown), d.scale)
	}
}

// drawWhole draws the map with its title and key, as large as will fit at the top of some room. It returns where on the
// page the map alone has come to be, and its scale in points to a pixel.
func (p *poster) drawWhole(room viewBox) (onPage viewBox, scale float64) {
	framed := viewBoxOf(p.framed)
	frame := svgFrame{y: room.y, scale: min(room.width/framed.width, room.height/framed.height)}
	frame.x = room.x + (room.width-framed.width*frame.scale)/2
	p.drawSVG(p.framed, frame.x, frame.y, framed.width*frame.scale, false)

	a := svgAttributes{}.inheritedBy(p.bare)
	onPage.x, onPage.y = frame.onPage(a.number("x", 0), a.number("y", 0))
	onPage.width, onPage.height = a.number("width", 0)*frame.scale, a.number("height", 0)*frame.scale
	return onPage, onPage.width / viewBoxOf(p.bare).width
}

// cellSize is a sentence for a map at some scale. It is empty if there is no grid.
func (p *poster) cellSize(scale float64) string {
	if !hasClass(p.bare, "cells") {
		return ""
	}
	return fmt.Sprintf("A cell is %.1f mm from side to side.", drawing.CellPitch*scale/millimetre)
}

// usePen makes ready to write and to rule lines in black. The library loses track of its colours at the end of a map,
// so all are set.
func (p *poster) usePen(style string, size float64) {
	p.useFont(style, size)
	p.SetTextColor(0, 0, 0)
	p.SetFillColor(0, 0, 0)
	p.SetDrawColor(0, 0, 0)
	p.SetLineWidth(0.4)
}

func (p *poster) writeSmall(x, y float64, words string) {
	p.usePen(regularFont, 8)
	p.Text(x, y, words)
}
