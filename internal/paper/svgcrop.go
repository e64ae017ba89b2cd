package paper

import (
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html"
)

// This file leaves out of an SVG what lies off a sheet. A PDF would hide that, but would store it for every sheet.

// bounds is a box that holds all of something, and may be larger.
type bounds struct{ left, top, right, bottom float64 }

func everywhere() bounds { return bounds{math.Inf(-1), math.Inf(-1), math.Inf(1), math.Inf(1)} }

func nowhere() bounds { return bounds{math.Inf(1), math.Inf(1), math.Inf(-1), math.Inf(-1)} }

func (b bounds) grown(margin float64) bounds {
	return bounds{b.left - margin, b.top - margin, b.right + margin, b.bottom + margin}
}

func (b bounds) meets(part viewBox) bool {
	return b.right >= part.x && b.left <= part.x+part.width && b.bottom >= part.y && b.top <= part.y+part.height
}

// MoveTo grows the box to hold a point. With the three methods below, it makes the box a [tracer].
func (b *bounds) MoveTo(x, y float64) {
	*b = bounds{min(b.left, x), min(b.top, y), max(b.right, x), max(b.bottom, y)}
}

func (b *bounds) LineTo(x, y float64) { b.MoveTo(x, y) }

// CurveBezierCubicTo takes in the control points, since a curve never strays beyond them.
func (b *bounds) CurveBezierCubicTo(x1, y1, x2, y2, x, y float64) {
	b.MoveTo(x1, y1)
	b.MoveTo(x2, y2)
	b.MoveTo(x, y)
}

func (b *bounds) ClosePath() {}

// measured is an element of an SVG that has been measured once, so that it can be cropped quickly many times.
type measured struct {
	node     *html.Node
	bounds   bounds
	children []measured // of a group
	strokes  []stroke   // of a path, which may have one for every cell of a grid
	words    string     // of a text
}

// stroke is the data of a path from one "M" to the next, which means the same without the rest.
type stroke struct {
	data   string
	bounds bounds
}

// measure measures all that is in an <svg>, in the coordinates of its view box.
func measure(svg *html.Node) measured {
	return measureGroup(svg, svgFrame{scale: 1}, svgAttributes{})
}

func measureGroup(group *html.Node, frame svgFrame, inherited svgAttributes) measured {
	m := measured{node: group, bounds: everywhere()}
	for node := range group.ChildNodes() {
		if node.Type == html.ElementNode {
			m.children = append(m.children, measureElement(node, frame, inherited.inheritedBy(node)))
		}
	}
	return m
}

func measureElement(node *html.Node, frame svgFrame, a svgAttributes) measured {
	m := measured{node: node, bounds: everywhere()}
	switch node.Data {
	case "g":
		return measureGroup(node, frame.within(node), a)
	case "path":
		m.strokes = measureStrokes(frame, a)
	case "text":
		if node.FirstChild != nil {
			m.words = node.FirstChild.Data // a map's texts have no markup within them
		}
		m.bounds = measureLabel(m.words, frame, a)
	}
	return m
}

func measureStrokes(frame svgFrame, a svgAttributes) (strokes []stroke) {
	thickness := a.number("stroke-width", 1) * frame.scale
	for _, data := range strings.Split(a["d"], "M")[1:] {
		box := nowhere()
		trace("M"+data, frame, &box)
		strokes = append(strokes, stroke{"M" + data, box.grown(thickness)})
	}
	return strokes
}

// measureLabel allows for the widest letters, on either side of the text's point.
func measureLabel(words string, frame svgFrame, a svgAttributes) bounds {
	size := a.number("font-size", 12) * frame.scale
	width := float64(utf8.RuneCountInString(words)) * size
	x, y := frame.onPage(a.number("x", 0), a.number("y", 0))
	return bounds{x - width, y - size, x + width, y}.grown(size)
}

// croppedTo returns a copy of the element that has all that can be seen in a part of the SVG, and little else.
// It is nil for a text that is out of sight.
func (m measured) croppedTo(part viewBox) *html.Node {
	if !m.bounds.meets(part) {
		return nil
	}
	cropped := &html.Node{Type: html.ElementNode, Data: m.node.Data, Attr: slices.Clone(m.node.Attr)}
	for _, child := range m.children {
		if kept := child.croppedTo(part); kept != nil {
			cropped.AppendChild(kept)
		}
	}
	if m.words != "" {
		cropped.AppendChild(&html.Node{Type: html.TextNode, Data: m.words})
	}
	for i, a := range cropped.Attr {
		if a.Key == "d" {
			cropped.Attr[i].Val = m.strokesIn(part)
		}
	}
	return cropped
}

func (m measured) strokesIn(part viewBox) string {
	var data strings.Builder
	for _, s := range m.strokes {
		if s.bounds.meets(part) {
			data.WriteString(s.data)
		}
	}
	return data.String()
}
