package drawing

import (
	"cmp"
	"fmt"
	"html"
	"strings"
	"unicode"
)

// The colours that several kinds of sign have in common.
const (
	parchment = "#f6efdc"
	ink       = "#33281c"
	sepia     = "#7a6446"
	waterBlue = "#4f86a8"
	white     = "#fff"
)

// canvas gathers SVG elements. Each lies over those before it.
type canvas struct{ strings.Builder }

// paint is how a path is coloured in. Whatever is left zero is left out.
type paint struct {
	fill, stroke string  // the colours of its inside and of its outline
	width        float64 // of the outline
	opacity      float64 // up to 1
	dashes       string  // the lengths of a dash and of a gap, as "7 6"
}

// path adds what a pen has drawn, if anything.
func (c *canvas) path(p *pen, look paint) {
	if p.isEmpty() {
		return
	}
	fmt.Fprintf(c, `<path d="%s" fill="%s"`, p.outline, cmp.Or(look.fill, "none"))
	if look.stroke != "" {
		fmt.Fprintf(c, ` stroke="%s" stroke-width="%g"`, look.stroke, look.width)
	}
	if look.opacity != 0 {
		fmt.Fprintf(c, ` opacity="%.2f"`, look.opacity)
	}
	if look.dashes != "" {
		fmt.Fprintf(c, ` stroke-dasharray="%s"`, look.dashes)
	}
	c.WriteString("/>\n")
}

func (c *canvas) stamp(at point, s shape, look paint) { c.path(new(pen).stamp(at, s), look) }

func (c *canvas) line(from, to point, look paint) { c.path(new(pen).line(from, to), look) }

func (c *canvas) box(b rect, look paint) { c.path(new(pen).box(b), look) }

// scaled adds what a function draws about a point, at some scale.
func (c *canvas) scaled(at point, scale float64, draw func(c *canvas, at point)) {
	if scale == 1 {
		draw(c, at)
		return
	}
	fmt.Fprintf(c, `<g transform="matrix(%.3f 0 0 %.3[1]f %.1f %.1f)">`+"\n", scale, real(at), imag(at))
	draw(c, 0)
	c.WriteString("</g>\n")
}

// style is how words are set.
type style struct {
	size         float64
	colour       string
	bold, italic bool
	centred      bool // on their point, where otherwise they begin at it
	halo         bool // of parchment, which keeps them legible over lines
}

// width estimates how wide some words are in a book face.
func (s style) width(words string) float64 {
	ems := 0.0
	for _, letter := range words {
		ems += letterWidth(letter)
	}
	if s.bold {
		ems *= 1.08
	}
	return ems * s.size
}

// letterWidth is in ems, which are multiples of the size of the type.
func letterWidth(letter rune) float64 {
	const eastAsian = 0x2e80 // where those scripts begin
	switch {
	case strings.ContainsRune("ijl.,:;'’!| ", letter):
		return 0.27
	case strings.ContainsRune("ftrI()-/", letter):
		return 0.35
	case strings.ContainsRune("mwMW", letter) || letter > eastAsian:
		return 0.85
	case unicode.IsUpper(letter):
		return 0.67
	}
	return 0.5
}

// shrunkToFit returns the style, in smaller type if some words would otherwise be too wide.
func (s style) shrunkToFit(words string, width float64) style {
	s.size = min(s.size, s.size*width/s.width(words))
	return s
}

// wrap breaks some words into lines of no more than a width, unless one word is wider.
func (s style) wrap(words string, width float64) (lines []string) {
	for _, word := range strings.Fields(words) {
		if last := len(lines) - 1; last >= 0 && s.width(lines[last]+" "+word) <= width {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}

// text adds words, with their baseline at a point. They are stretched to the width that their
// style estimates, whatever the reader's font, so that what was placed apart stays apart.
func (c *canvas) text(at point, words string, s style) {
	if words == "" {
		return
	}
	width := s.width(words)
	if s.centred {
		at -= pt(width/2, 0)
	}
	fmt.Fprintf(c, `<text x="%.0f" y="%.0f" font-size="%.3g" fill="%s"`, real(at), imag(at), s.size, s.colour)
	fmt.Fprintf(c, ` textLength="%.1f" lengthAdjust="spacingAndGlyphs"`, width)
	if s.bold {
		c.WriteString(` font-weight="bold"`)
	}
	if s.italic {
		c.WriteString(` font-style="italic"`)
	}
	if s.halo {
		c.WriteString(` stroke="` + parchment + `" stroke-width="4.5" paint-order="stroke"`)
	}
	c.WriteString(">" + escape(words) + "</text>\n")
}

// caption is a few letters that are centred on a point.
type caption struct {
	at    point
	words string
}

// captions adds many short texts in one group, which takes far fewer bytes than a text for each.
func (c *canvas) captions(all []caption, size int, colour string) {
	fmt.Fprintf(c, `<g font-size="%d" text-anchor="middle" fill="%s"`, size, colour)
	c.WriteString(` stroke="` + parchment + `" stroke-width="2" paint-order="stroke">`)
	for _, one := range all {
		fmt.Fprintf(c, `<text x="%.0f" y="%.0f">%s</text>`, real(one.at), imag(one.at), escape(one.words))
	}
	c.WriteString("</g>\n")
}

// escape makes a text safe in XML, with a space for each character that XML does not allow.
func escape(text string) string {
	return html.EscapeString(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || r == 0xfffe || r == 0xffff {
			return ' '
		}
		return r
	}, text))
}
