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

// This file draws in a PDF as much of SVG as the package drawing writes.

var (
	numberPattern  = regexp.MustCompile(`-?\d*\.?\d+`)
	commandPattern = regexp.MustCompile(`[A-Za-z][^A-Za-z]*`)
)

func numbers(text string) (all []float64) {
	for _, digits := range numberPattern.FindAllString(text, -1) {
		n, _ := strconv.ParseFloat(digits, 64)
		all = append(all, n)
	}
	return all
}

// frame turns an SVG's coordinates into the page's.
type frame struct{ x, y, scale float64 }

func (f frame) at(x, y float64) (float64, float64) { return f.x + x*f.scale, f.y + y*f.scale }

// looks is the attributes of an element, and those that it inherits.
type looks map[string]string

func (l looks) number(name string, otherwise float64) float64 {
	if n, err := strconv.ParseFloat(l[name], 64); err == nil {
		return n
	}
	return otherwise
}

func colour(text string) (r, g, b int, ok bool) {
	if len(text) == 4 {
		text = string([]byte{'#', text[1], text[1], text[2], text[2], text[3], text[3]})
	}
	n, err := strconv.ParseUint(strings.TrimPrefix(text, "#"), 16, 24)
	return int(n >> 16), int(n >> 8 & 255), int(n & 255), err == nil
}

// fitted returns the size of a map on the page.
func fitted(svg *html.Node) (width, height float64) {
	box := numbers(attribute(svg, "viewBox"))
	if len(box) != 4 || box[2] <= 0 || box[3] <= 0 {
		return 0, 0
	}
	scale := min(textWidth/box[2], (pageHeight-margin-foot-50)/box[3], 0.8)
	return box[2] * scale, box[3] * scale
}

func (p *printer) figure(svg *html.Node) {
	width, height := fitted(svg)
	p.need(height)
	top := p.GetY()
	p.SetLineCapStyle("round")
	p.SetLineJoinStyle("round")
	p.viewport(svg, margin+(textWidth-width)/2, top, width, height, 0)
	p.SetLineCapStyle("butt")
	p.SetY(top + height + p.size/2)
}

func (p *printer) viewport(svg *html.Node, x, y, width, height float64, depth int) {
	if box := numbers(attribute(svg, "viewBox")); len(box) == 4 && box[2] > 0 && width > 0 {
		scale := width / box[2]
		p.ClipRect(x, y, width, height, false)
		p.shapes(svg, frame{x - box[0]*scale, y - box[1]*scale, scale}, looks{}, depth)
		p.ClipEnd()
	}
}

func (p *printer) shapes(parent *html.Node, f frame, inherited looks, depth int) {
	for node := range parent.ChildNodes() {
		if node.Type != html.ElementNode {
			continue
		}
		l := maps.Clone(inherited)
		for _, a := range node.Attr {
			l[strings.ToLower(a.Key)] = a.Val
		}
		x, y := f.at(l.number("x", 0), l.number("y", 0))
		if l["opacity"] != "" {
			p.SetAlpha(max(0, min(l.number("opacity", 1), 1)), "Normal")
		}
		switch used := p.ids[strings.TrimPrefix(l["href"], "#")]; {
		case node.Data == "svg":
			p.viewport(node, x, y, l.number("width", 0)*f.scale, l.number("height", 0)*f.scale, depth)
		case node.Data == "g":
			p.shapes(node, f, l, depth)
		case node.Data == "use" && used != nil && depth == 0:
			p.shapes(used, f, looks{}, depth+1)
		case node.Data == "path":
			p.path(f, l)
		case node.Data == "text":
			p.label(p.words(node), x, y, f.scale, l)
		case node.Data == "image":
			p.picture(f, l)
		}
		if l["opacity"] != "" {
			p.SetAlpha(1, "Normal")
		}
	}
}

// paint sets the colours, and returns how a path is to be painted.
func (p *printer) paint(scale float64, l looks) (style string) {
	if r, g, b, ok := colour(l["fill"]); ok {
		p.SetFillColor(r, g, b)
		p.SetTextColor(r, g, b)
		style = "F"
	}
	if r, g, b, ok := colour(l["stroke"]); ok {
		p.SetDrawColor(r, g, b)
		p.SetLineWidth(l.number("stroke-width", 1) * scale)
		style += "D"
	}
	return style
}

func (p *printer) path(f frame, l looks) {
	style, dashes := p.paint(f.scale, l), numbers(l["stroke-dasharray"])
	if style == "" || !strings.HasPrefix(l["d"], "M") {
		return
	}
	for i := range dashes {
		dashes[i] *= f.scale
	}
	if dashes != nil {
		p.SetDashPattern(dashes, 0)
		defer p.SetDashPattern(nil, 0)
	}
	var here, start complex128
	for _, part := range commandPattern.FindAllString(l["d"], -1) {
		command, relative, args := part[0]|0x20, part[0] >= 'a', numbers(part[1:])
		if command == 'z' {
			p.ClosePath()
			here = start
		}
		for takes := map[byte]int{'m': 2, 'l': 2, 'h': 1, 'v': 1, 'q': 4, 'c': 6}[command]; takes > 0 && len(args) >= takes; args = args[takes:] {
			points := pointsOf(command, relative, here, args[:takes])
			p.segment(f, command, here, points)
			if here = points[len(points)-1]; command == 'm' {
				start, command = here, 'l'
			}
		}
	}
	p.DrawPath(style)
}

func pointsOf(command byte, relative bool, here complex128, args []float64) (points []complex128) {
	origin := complex128(0)
	if relative {
		origin = here
	}
	switch command {
	case 'h':
		return []complex128{complex(real(origin)+args[0], imag(here))}
	case 'v':
		return []complex128{complex(real(here), imag(origin)+args[0])}
	}
	for i := 0; i < len(args); i += 2 {
		points = append(points, origin+complex(args[i], args[i+1]))
	}
	return points
}

func (p *printer) segment(f frame, command byte, from complex128, points []complex128) {
	if command == 'q' { // PDF has only cubic curves
		points = []complex128{from + (points[0]-from)*2/3, points[1] + (points[0]-points[1])*2/3, points[1]}
	}
	var xy []float64
	for _, point := range points {
		x, y := f.at(real(point), imag(point))
		xy = append(xy, x, y)
	}
	switch {
	case command == 'm':
		p.MoveTo(xy[0], xy[1])
	case len(xy) == 2:
		p.LineTo(xy[0], xy[1])
	default:
		p.CurveBezierCubicTo(xy[0], xy[1], xy[2], xy[3], xy[4], xy[5])
	}
}

func (p *printer) label(text string, x, y, scale float64, l looks) {
	style, size := map[string]string{"bold": "B", "italic": "I"}[l["font-weight"]+l["font-style"]], max(l.number("font-size", 12)*scale, 0.1)
	p.SetFont("go", style, size)
	if width, room := p.GetStringWidth(text), l.number("textlength", 0)*scale; room > 0 && width > room {
		p.SetFont("go", style, size*room/width)
	}
	if l["text-anchor"] == "middle" {
		x -= p.GetStringWidth(text) / 2
	}
	if strings.HasSuffix(p.paint(scale, l), "D") {
		p.SetTextRenderingMode(1)
		p.Text(x, y, text)
		p.SetTextRenderingMode(0)
	}
	p.Text(x, y, text)
}

func (p *printer) picture(f frame, l looks) {
	encoded, isJPEG := strings.CutPrefix(l["href"], "data:image/jpeg;base64,")
	data, err := base64.StdEncoding.DecodeString(encoded)
	m := numbers(l["transform"])
	if !isJPEG || err != nil || len(m) != 6 {
		return
	}
	options := fpdf.ImageOptions{ImageType: "JPG", AllowNegativePosition: true}
	p.RegisterImageOptionsReader("picture", options, bytes.NewReader(data))
	// The picture is drawn at the page's top left, and then carried to its place. PDF counts up from the foot of the page.
	x, y := f.at(m[4], m[5])
	a, b, c, d := m[0]*f.scale, m[1]*f.scale, m[2]*f.scale, m[3]*f.scale
	p.TransformBegin()
	p.Transform(fpdf.TransformMatrix{A: a, B: -b, C: -c, D: d, E: x + c*pageHeight, F: pageHeight - y - d*pageHeight})
	p.ImageOptions("picture", 0, 0, l.number("width", 1), l.number("height", 1), false, options, 0, "")
	p.TransformEnd()
}
