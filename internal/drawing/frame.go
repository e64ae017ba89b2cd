package drawing

import (
	"fmt"
	"strings"
)

// Framing says how much of a map to show.
type Framing struct {
	// Close crops a large map to the forces on it.
	Close bool
	// GroundID, if not empty, is the id of an element of the same page that holds the map's Ground.
	GroundID string
}

// The page around a map.
const (
	sideMargin = 26
	topMargin  = 78 // which holds the title
	typefaces  = "Georgia, 'Times New Roman', 'Liberation Serif', serif"
)

// framed returns the part of the map that is shown, and by how much it is shrunk on its page.
func (m *Map) framed(f Framing) (shown rect, scale float64) {
	// A wider map is shrunk to this width, so that the title and the key stay in proportion to the page.
	const widest = 1100
	shown = m.whole
	if f.Close {
		shown = m.focus
	}
	return shown, max(1, shown.width()/widest)
}

// Heart returns where the forces are thickest, in pixels from the top left of the [Map.SVG] at its full size.
func (m *Map) Heart(f Framing) (x, y int) {
	shown, scale := m.framed(f)
	return int(sideMargin*scale + real(m.heart) - shown.left), int(topMargin*scale + imag(m.heart) - shown.top)
}

// SVG returns the map with its title and key, and the width in pixels at which it is at full size.
func (m *Map) SVG(f Framing) (svg string, width int) {
	shown, scale := m.framed(f)
	mapWidth, mapHeight := shown.width()/scale, shown.height()/scale

	const aboveKey = 26
	var frame canvas
	m.drawHeading(&frame, mapWidth)
	drawBorder(&frame, mapWidth, mapHeight)
	if m.ruler != nil {
		const toBar = -34 + 48i // from the top right of the map's page
		m.ruler.drawAxes(&frame, shown, scale)
		m.ruler.drawBar(&frame, pt(sideMargin+mapWidth, 0)+toBar, scale)
	}
	pageHeight := m.drawKey(&frame, pt(sideMargin, topMargin+mapHeight+aboveKey), mapWidth)
	pageWidth := mapWidth + 2*sideMargin

	var page strings.Builder
	fmt.Fprintf(&page, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %.0f %.0f"`, pageWidth, pageHeight)
	fmt.Fprintf(&page, ` role="img" aria-label="%s"`, escape("Map: "+m.title+". "+m.subtitle))
	fmt.Fprintf(&page, ` font-family="%s" stroke-linejoin="round" stroke-linecap="round">`+"\n", typefaces)
	fmt.Fprintf(&page, `<path d="M0 0H%.0fV%.0fH0z" fill="%s"/>`+"\n", pageWidth, pageHeight, parchment)
	fmt.Fprintf(&page, `<svg x="%d" y="%d" width="%.0f" height="%.0f"`, sideMargin, topMargin, mapWidth, mapHeight)
	if m.ruler != nil {
		page.WriteString(` class="cells"`) // by which a PDF knows that there are numbers to keep legible
	}
	fmt.Fprintf(&page, ` viewBox="%.0f %.0f %.0f %.0f">`+"\n", shown.left, shown.top, shown.width(), shown.height())
	if f.GroundID == "" {
		page.WriteString(m.Ground)
	} else {
		fmt.Fprintf(&page, `<use href="#%s"/>`, f.GroundID)
	}
	page.WriteString(m.overlay)
	page.WriteString("</svg>\n" + frame.String() + "</svg>\n")
	return page.String(), int(pageWidth * scale)
}

// keySVG returns the key alone.
func (m *Map) keySVG(width float64) string {
	var key canvas
	const margin = 16
	height := m.drawKey(&key, pt(margin, margin), width-2*margin)
	const format = `<svg viewBox="0 0 %.0f %.0f" role="img" aria-label="The key to the map" font-family="%s">%s</svg>`
	return fmt.Sprintf(format, width, height, typefaces, key.String())
}

// drawHeading writes the title and the subtitle, with an arrow to the north and room for the scale at their right.
func (m *Map) drawHeading(c *canvas, mapWidth float64) {
	const titleLine, subtitleLine = 32, 51
	atRight := 60.0
	if m.ruler != nil {
		atRight += longestBar
	}
	title := style{size: 22, bold: true, colour: ink}.shrunkToFit(m.title, mapWidth-atRight)
	subtitle := style{size: 14, italic: true, colour: ink}.shrunkToFit(m.subtitle, mapWidth-atRight)
	c.text(pt(sideMargin, titleLine), m.title, title)
	c.text(pt(sideMargin, subtitleLine), m.subtitle, subtitle)

	const northArrow shape = "l6-28 6 28-6-7z"
	right := sideMargin + mapWidth
	c.stamp(pt(right-14, 52), northArrow, paint{fill: ink})
	c.text(pt(right-8, 20), "N", style{size: 12, centred: true, colour: ink})
}

// drawBorder rules a thin line around the map, and a thick one outside that.
func drawBorder(c *canvas, mapWidth, mapHeight float64) {
	edge := rect{left: sideMargin, top: topMargin, right: sideMargin + mapWidth, bottom: topMargin + mapHeight}
	c.box(edge.grown(4), paint{stroke: ink, width: 2})
	c.box(edge, paint{stroke: ink, width: 0.7})
}
