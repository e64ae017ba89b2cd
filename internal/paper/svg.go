package paper

import (
	"bytes"
	"encoding/base64"
	"maps"
	"regexp"
	"strconv"
	"strings"

	"codeberg.org/go-pdf/fpdf"
	"golang.org/x/net/html"
)

// This file and svgpath.go draw in a PDF as much of SVG as the package drawing writes. The rest is passed over.

const (
	tallestMap      = textBottom - pageMargin - 50 // which leaves room for a heading
	leastRoomForMap = 420                          // which is a little over half a page
	largestMapScale = 0.8                          // in points to one unit of the SVG
)

var svgNumber = regexp.MustCompile(`-?\d*\.?\d+`)

// numbersIn returns the numbers in an attribute, whatever stands between them.
func numbersIn(text string) (numbers []float64) {
	for _, digits := range svgNumber.FindAllString(text, -1) {
		n, _ := strconv.ParseFloat(digits, 64)
		numbers = append(numbers, n)
	}
	return numbers
}

// viewBox is the part of its own coordinates that an SVG shows.
type viewBox struct{ x, y, width, height float64 }

// viewBoxOf returns the zero value if the element has none.
func viewBoxOf(svg *html.Node) viewBox {
	n := numbersIn(attribute(svg, "viewBox"))
	if len(n) != 4 {
		return viewBox{}
	}
	return viewBox{x: n[0], y: n[1], width: n[2], height: n[3]}
}

// svgFrame turns an SVG's coordinates into the page's.
type svgFrame struct {
	x, y  float64 // where the SVG's origin is on the page
	scale float64
}

func (f svgFrame) onPage(x, y float64) (float64, float64) { return f.x + x*f.scale, f.y + y*f.scale }

func (f svgFrame) boxOnPage(box viewBox) viewBox {
	x, y := f.onPage(box.x, box.y)
	return viewBox{x: x, y: y, width: box.width * f.scale, height: box.height * f.scale}
}

// frameShowing returns the frame that has the top left of a part of an SVG at a point of the page.
func frameShowing(part viewBox, left, top, scale float64) svgFrame {
	return svgFrame{x: left - part.x*scale, y: top - part.y*scale, scale: scale}
}

// within returns the frame inside a group, which a matrix may shift and scale but not turn.
func (f svgFrame) within(group *html.Node) svgFrame {
	matrix := numbersIn(attribute(group, "transform"))
	if len(matrix) != 6 {
		return f
	}
	x, y := f.onPage(matrix[4], matrix[5])
	return svgFrame{x: x, y: y, scale: f.scale * matrix[0]}
}

// svgAttributes holds an element's own attributes and those that it inherits, by their names in lower case.
type svgAttributes map[string]string

// inheritedBy returns a copy with an element's own attributes laid over it.
func (a svgAttributes) inheritedBy(node *html.Node) svgAttributes {
	all := maps.Clone(a)
	for _, own := range node.Attr {
		all[strings.ToLower(own.Key)] = own.Val
	}
	return all
}

func (a svgAttributes) number(name string, otherwise float64) float64 {
	if n, err := strconv.ParseFloat(a[name], 64); err == nil {
		return n
	}
	return otherwise
}

// colour reads an attribute written as #rgb or #rrggbb. ok is false for anything else, such as "none".
func (a svgAttributes) colour(name string) (r, g, b int, ok bool) {
	text := a[name]
	if len(text) == len("#rgb") {
		text = string([]byte{'#', text[1], text[1], text[2], text[2], text[3], text[3]})
	}
	n, err := strconv.ParseUint(strings.TrimPrefix(text, "#"), 16, 24)
	return int(n >> 16), int(n >> 8 & 0xff), int(n & 0xff), err == nil
}

// fontStyle returns the style of type for a text. There is none that is both bold and italic.
func (a svgAttributes) fontStyle() string {
	switch a["font-weight"] + a["font-style"] {
	case "bold":
		return boldFont
	case "italic":
		return italicFont
	}
	return regularFont
}

// sizeOfMap returns the size that a map has on the page, which is nothing if it has no view box.
func sizeOfMap(svg *html.Node) (width, height float64) {
	box := viewBoxOf(svg)
	if box.width <= 0 || box.height <= 0 {
		return 0, 0
	}
	scale := min(textWidth/box.width, tallestMap/box.height, largestMapScale)
	return box.width * scale, box.height * scale
}

// printMap centres a map between the margins, whole on one page. It is shrunk sooner than leave most of a page empty.
func (p *printer) printMap(svg *html.Node) {
	width, height := sizeOfMap(svg)
	p.makeRoom(min(height, leastRoomForMap))
	if room := textBottom - p.GetY(); height > room {
		width, height = width*room/height, room
	}
	p.maps = append(p.maps, printedMap{svg, width})
	left, top := pageMargin+(textWidth-width)/2, p.GetY()
	p.drawSVG(svg, left, top, width, false)
	p.SetY(top + height + p.size/2)
}

// drawSVG draws an <svg> at some width, and cuts off what falls outside its view box. inUse says that it was
// reached through a <use>. No further <use> is then followed, so that none can lead back to itself.
func (p *printer) drawSVG(svg *html.Node, left, top, width float64, inUse bool) {
	if box := viewBoxOf(svg); box.width > 0 && width > 0 {
		p.drawPart(svg, box, left, top, width/box.width, inUse)
	}
}

// drawPart is drawSVG for any part of it, at some scale.
func (p *printer) drawPart(svg *html.Node, part viewBox, left, top, scale float64, inUse bool) {
	frame := frameShowing(part, left, top, scale)
	p.ClipRect(left, top, part.width*scale, part.height*scale, false)
	p.SetLineCapStyle("round")
	p.SetLineJoinStyle("round")
	p.drawChildren(svg, frame, svgAttributes{}, inUse)
	p.SetLineCapStyle("butt")
	p.ClipEnd()
}

func (p *printer) drawChildren(parent *html.Node, frame svgFrame, inherited svgAttributes, inUse bool) {
	for node := range parent.ChildNodes() {
		if node.Type == html.ElementNode {
			p.drawElement(node, frame, inherited.inheritedBy(node), inUse)
		}
	}
}

func (p *printer) drawElement(node *html.Node, frame svgFrame, a svgAttributes, inUse bool) {
	if a["opacity"] != "" {
		p.SetAlpha(max(0, min(a.number("opacity", 1), 1)), "Normal")
		defer p.SetAlpha(1, "Normal")
	}
	x, y := frame.onPage(a.number("x", 0), a.number("y", 0))
	switch node.Data {
	case "svg":
		p.drawSVG(node, x, y, a.number("width", 0)*frame.scale, inUse)
	case "g":
		p.drawChildren(node, frame.within(node), a, inUse)
	case "use":
		if used := p.ids[strings.TrimPrefix(a["href"], "#")]; used != nil && !inUse {
			p.drawChildren(used, frame, svgAttributes{}, true)
		}
	case "path":
		p.drawPath(frame, a)
	case "text":
		p.drawLabel(p.textWithin(node), x, y, frame.scale, a)
	case "image":
		p.drawPicture(frame, a)
	}
}

// usePaint sets the colours and the thickness of lines. It returns how the library is to paint a path: "F" to
// fill it, "D" to draw its outline, "FD" for both or "" for neither.
func (p *printer) usePaint(scale float64, a svgAttributes) (style string) {
	if r, g, b, ok := a.colour("fill"); ok {
		p.SetFillColor(r, g, b)
		p.SetTextColor(r, g, b)
		style = "F"
	}
	if r, g, b, ok := a.colour("stroke"); ok {
		p.SetDrawColor(r, g, b)
		p.SetLineWidth(a.number("stroke-width", 1) * scale)
		style += "D"
	}
	return style
}

// drawLabel draws a text at a point of the page, in smaller type if it is wider than its textLength. An outline
// goes behind the letters, where it sets them off from the map.
func (p *printer) drawLabel(text string, x, y, scale float64, a svgAttributes) {
	const filledText, outlinedText = 0, 1 // as PDF numbers its ways to render text
	size := max(a.number("font-size", 12)*scale, 0.1)
	p.useFont(a.fontStyle(), size)
	width := p.GetStringWidth(text)
	if room := a.number("textlength", 0) * scale; room > 0 && width > room {
		p.useFont(a.fontStyle(), size*room/width)
	}
	if a["text-anchor"] == "middle" {
		x -= p.GetStringWidth(text) / 2
	}
	paint := p.usePaint(scale, a)
	if strings.HasSuffix(paint, "D") {
		p.SetTextRenderingMode(outlinedText)
		p.Text(x, y, text)
		p.SetTextRenderingMode(filledText)
	}
	p.Text(x, y, text)
}

// drawPicture draws a JPEG that is written out in an <image>, and placed by a matrix. A PDF has one picture, which is
// stored once however often it is drawn.
func (p *printer) drawPicture(frame svgFrame, a svgAttributes) {
	const name = "picture"
	encoded, isJPEG := strings.CutPrefix(a["href"], "data:image/jpeg;base64,")
	matrix := numbersIn(a["transform"])
	if !isJPEG || len(matrix) != 6 {
		return
	}
	options := fpdf.ImageOptions{ImageType: "JPG", AllowNegativePosition: true}
	if p.GetImageInfo(name) == nil {
		data, err := base64.StdEncoding.DecodeString(encoded)
		if err != nil {
			return
		}
		p.RegisterImageOptionsReader(name, options, bytes.NewReader(data))
	}
	_, heightOfPage := p.GetPageSize()
	p.TransformBegin()
	p.Transform(frame.transformOf(matrix, heightOfPage))
	p.ImageOptions(name, 0, 0, a.number("width", 1), a.number("height", 1), false, options, 0, "")
	p.TransformEnd()
}

// transformOf turns the six numbers of an SVG matrix into one that carries a picture from the page's top left to
// its place. SVG counts down from the top, and PDF up from the foot of the page.
func (f svgFrame) transformOf(matrix []float64, heightOfPage float64) fpdf.TransformMatrix {
	a, b, c, d := matrix[0]*f.scale, matrix[1]*f.scale, matrix[2]*f.scale, matrix[3]*f.scale
	x, y := f.onPage(matrix[4], matrix[5])
	return fpdf.TransformMatrix{A: a, B: -b, C: -c, D: d, E: x + c*heightOfPage, F: heightOfPage - y - d*heightOfPage}
}
