package drawing

import (
	"fmt"
	"strings"
)

// Framing says how much of a map to show.
type Framing struct {
	// Close crops a large map to the forces on it.
	Close bool
	// Spots adds an unseen circle over each place and counter, with its id, for a page to make clickable.
	Spots bool
	// GroundID, if not empty, is the id of an element of the same page that holds the map's Ground.
	GroundID string
}

// The page around a map.
const (
	sideMargin = 16
	topMargin  = 62 // which holds the title
	typefaces  = "Georgia, 'Times New Roman', 'Liberation Serif', serif"
)

// SVG returns the map with its title and key, and the width in pixels at which it is at full size.
func (m *Map) SVG(f Framing) (svg string, width int) {
	shown := m.whole
	if f.Close {
		shown = m.focus
	}
	// A wider map is shrunk to this width, so that the title and the key stay in proportion to the page.
	const widest = 1100
	scale := max(1, shown.width()/widest)
	mapWidth, mapHeight := shown.width()/scale, shown.height()/scale

	const aboveKey = 26
	var frame canvas
	m.drawHeading(&frame, mapWidth)
	drawBorder(&frame, mapWidth, mapHeight)
	pageHeight := drawKey(&frame, m.key, pt(sideMargin, topMargin+mapHeight+aboveKey), mapWidth)
	pageWidth := mapWidth + 2*sideMargin

	var page strings.Builder
	fmt.Fprintf(&page, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %.0f %.0f"`, pageWidth, pageHeight)
	fmt.Fprintf(&page, ` role="img" aria-label="%s"`, escape("Map: "+m.title+". "+m.subtitle))
	fmt.Fprintf(&page, ` font-family="%s" stroke-linejoin="round" stroke-linecap="round">`+"\n", typefaces)
	fmt.Fprintf(&page, `<path d="M0 0H%.0fV%.0fH0z" fill="%s"/>`+"\n", pageWidth, pageHeight, parchment)
	fmt.Fprintf(&page, `<svg x="%d" y="%d" width="%.0f" height="%.0f"`, sideMargin, topMargin, mapWidth, mapHeight)
	fmt.Fprintf(&page, ` viewBox="%.0f %.0f %.0f %.0f">`+"\n", shown.left, shown.top, shown.width(), shown.height())
	if f.GroundID == "" {
		page.WriteString(m.Ground)
	} else {
		fmt.Fprintf(&page, `<use href="#%s"/>`, f.GroundID)
	}
	page.WriteString(m.overlay)
	if f.Spots {
		writeSpots(&page, m.spots)
	}
	page.WriteString("</svg>\n" + frame.String() + "</svg>\n")
	return page.String(), int(pageWidth * scale)
}

// keySVG returns the key alone.
func (m *Map) keySVG(width float64) string {
	var key canvas
	height := drawKey(&key, m.key, pt(sideMargin, sideMargin), width-2*sideMargin)
	const format = `<svg viewBox="0 0 %.0f %.0f" role="img" aria-label="The key to the map" font-family="%s">%s</svg>`
	return fmt.Sprintf(format, width, height, typefaces, key.String())
}

// drawHeading writes the title and the subtitle, with an arrow to the north at their right.
func (m *Map) drawHeading(c *canvas, mapWidth float64) {
	const titleLine, subtitleLine = 32, 51
	const roomForArrow = 60
	title := style{size: 22, bold: true, colour: ink}.shrunkToFit(m.title, mapWidth-roomForArrow)
	subtitle := style{size: 14, italic: true, colour: ink}.shrunkToFit(m.subtitle, mapWidth-roomForArrow)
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

// spot marks where a click means a place, or some units in it.
type spot struct {
	at    point
	place string   // its id
	units []string // their ids, or nil for the place itself
}

func writeSpots(page *strings.Builder, spots []spot) {
	const placeRadius, counterRadius = 30, 17
	page.WriteString(`<g fill="transparent">`)
	for _, s := range spots {
		fmt.Fprintf(page, `<circle cx="%.0f" cy="%.0f"`, real(s.at), imag(s.at))
		if s.units == nil {
			fmt.Fprintf(page, ` r="%d" data-place="%s"/>`, placeRadius, s.place)
		} else {
			units := strings.Join(s.units, " ")
			fmt.Fprintf(page, ` r="%d" data-place="%s" data-units="%s"/>`, counterRadius, s.place, units)
		}
	}
	page.WriteString(`</g>`)
}
