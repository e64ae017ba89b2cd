package drawing

import (
	"fmt"
	"slices"
)

// This file lends the map's tools to other drawings, so that they look like it and can be turned into PDF as it can.
// A point is a complex number, whose real part is east and whose imaginary part is south.

// The colours of the map.
const (
	Parchment = parchment
	Ink       = ink
	Sepia     = sepia
	WaterBlue = waterBlue
	White     = white
)

// CellPitch is the distance in pixels between the centres of two cells that share an edge.
const CellPitch = cellPitch

// Pen builds the outline of a path, in whole pixels. Each method adds to the outline, and returns the pen.
type Pen struct{ pen pen }

// Line joins some points by straight lines.
func (p *Pen) Line(points ...complex128) *Pen {
	p.pen.line(points...)
	return p
}

// Polygon is [Pen.Line], and back to the first point.
func (p *Pen) Polygon(points ...complex128) *Pen {
	p.pen.polygon(points...)
	return p
}

// Curve goes from the first point to the last, and rounds off the corners between.
func (p *Pen) Curve(points ...complex128) *Pen {
	p.pen.curve(points...)
	return p
}

// Loop is a polygon with all its corners rounded off. It touches the middle of each side.
func (p *Pen) Loop(corners ...complex128) *Pen {
	p.pen.add(moveTo, midway(corners[len(corners)-1], corners[0]))
	for i, corner := range corners {
		p.pen.add(bendTo, corner, midway(corner, corners[(i+1)%len(corners)]))
	}
	p.pen.add(closePath)
	return p
}

// Paint is how a path is coloured in. Whatever is left zero is left out.
type Paint struct {
	Fill, Stroke string
	Width        float64 // of the stroke
	Opacity      float64
	Dashes       string // the lengths of a dash and of a gap, as "7 6"
}

// Style is how words are set.
type Style struct {
	Size         float64
	Colour       string
	Bold, Italic bool
	Centred      bool // on their point, where otherwise they begin at it
	Halo         bool // of parchment, which keeps them legible over lines
}

func (s Style) own() style {
	return style{size: s.Size, colour: s.Colour, bold: s.Bold, italic: s.Italic, centred: s.Centred, halo: s.Halo}
}

// Width tells how wide [Canvas.Text] makes some words.
func (s Style) Width(words string) float64 { return s.own().width(words) }

// Wrap breaks some words into lines of no more than a width, unless one word is wider.
func (s Style) Wrap(words string, width float64) []string { return s.own().wrap(words, width) }

// Canvas gathers SVG elements. Each lies over those before it.
type Canvas struct{ canvas canvas }

// Path adds what a pen has drawn, if anything.
func (c *Canvas) Path(p *Pen, look Paint) {
	c.canvas.path(&p.pen,
		paint{fill: look.Fill, stroke: look.Stroke, width: look.Width, opacity: look.Opacity, dashes: look.Dashes})
}

// Text adds words, which may be any text at all, with their baseline at a point.
func (c *Canvas) Text(at complex128, words string, s Style) { c.canvas.text(at, words, s.own()) }

// Caption is a few letters whose baseline is centred on a point.
type Caption struct {
	At    complex128
	Words string
}

// Captions adds many short texts, in far fewer bytes than [Canvas.Text] would take.
func (c *Canvas) Captions(all []Caption, size int, colour string) {
	var own []caption
	for _, one := range all {
		own = append(own, caption{one.At, one.Words})
	}
	c.canvas.captions(own, size, colour)
}

// Cover stamps the map's sign for trees, hills, marsh or water at some points. At a scale of 1 it is at most 20 pixels
// across. For any other name it draws nothing.
func (c *Canvas) Cover(name string, points []complex128, scale float64) {
	i := slices.IndexFunc(covers, func(one cover) bool { return one.name == name })
	if i < 0 || len(points) == 0 {
		return
	}
	var stamps pen
	for _, at := range points {
		stamps.stamp(at/pt(scale, 0), covers[i].shape)
	}
	c.canvas.scaled(0, scale, func(c *canvas, _ point) { c.path(&stamps, covers[i].paint) })
}

// Sign is how the map draws one kind of cover, for a drawing that is not made on a [Canvas].
type Sign struct {
	// Path is SVG path data about the origin, at most 20 pixels across.
	Path string `json:"path"`
	// Fill is empty for a sign that is only lines.
	Fill   string `json:"fill"`
	Stroke string `json:"stroke"`
	// Wash is the colour of a cell that it covers.
	Wash string `json:"wash"`
}

// CoverSigns returns the signs for "trees", "hills", "marsh" and "water", by those names.
func CoverSigns() map[string]Sign {
	signs := map[string]Sign{}
	for _, c := range covers {
		path := string(new(pen).stamp(0, c.shape).outline)
		signs[c.name] = Sign{Path: path, Fill: c.paint.fill, Stroke: c.paint.stroke, Wash: c.wash}
	}
	return signs
}

// Emblem stamps a livery's emblem, if it has one. At a scale of 1 it is about 10 pixels across.
func (c *Canvas) Emblem(at complex128, l Livery, scale float64) {
	if l.HasEmblem() {
		c.canvas.scaled(at, scale, func(c *canvas, at point) { c.stamp(at, l.emblem, paint{fill: l.Mark}) })
	}
}

// SVG returns all that has been added as one element, with a description for those who cannot see it.
func (c *Canvas) SVG(width, height float64, description string) string {
	const format = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %.0f %.0f" role="img" aria-label="%s"` +
		` font-family="%s" stroke-linejoin="round" stroke-linecap="round">` + "\n%s</svg>\n"
	return fmt.Sprintf(format, width, height, escape(description), typefaces, c.canvas.String())
}
