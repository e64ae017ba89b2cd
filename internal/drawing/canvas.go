package drawing

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"
)

const (
	paper = "#f6efdc"
	ink   = "#33281c"
	sepia = "#7a6446"
	water = "#4f86a8"
)

// point is east and south, in the map's pixels.
type point = complex128

func pt(x, y float64) point { return complex(x, y) }

// pen builds the outline of a path.
type pen struct{ d []byte }

func (p *pen) to(command byte, points ...point) *pen {
	p.d = append(p.d, command)
	for i, at := range points {
		if i > 0 {
			p.d = append(p.d, ' ')
		}
		p.d = strconv.AppendInt(append(strconv.AppendInt(p.d, int64(math.Round(real(at))), 10), ' '), int64(math.Round(imag(at))), 10)
	}
	return p
}

// stamp adds a shape that is written in relative commands.
func (p *pen) stamp(at point, shape string) *pen {
	p.to('M', at)
	p.d = append(p.d, shape...)
	return p
}

func (p *pen) line(points ...point) *pen { return p.to('M', points[0]).to('L', points[1:]...) }

func (p *pen) polygon(points ...point) *pen { return p.line(points...).to('z') }

func (p *pen) box(b rect) *pen {
	return p.polygon(pt(b.Left, b.Top), pt(b.Right, b.Top), pt(b.Right, b.Bottom), pt(b.Left, b.Bottom))
}

// curve goes from the first point to the last, and rounds off the corners between.
func (p *pen) curve(points ...point) *pen {
	p.to('M', points[0])
	for i := 1; i+1 < len(points); i++ {
		if i == 1 {
			p.to('L', (points[0]+points[1])/2)
		}
		p.to('Q', points[i], (points[i]+points[i+1])/2)
	}
	return p.to('L', points[len(points)-1])
}

func circle(radius float64) string {
	r, k := radius, radius*0.55
	return fmt.Sprintf("m%g 0c0 %.1f %.1f %g %g %gc%.1f 0 %g %.1f %g %gc0 %.1f %.1f %g %g %gc%.1f 0 %g %.1f %g %gz",
		-r, -k, r-k, -r, r, -r, k, r, r-k, r, r, k, k-r, r, -r, r, -k, -r, k-r, -r, -r)
}

// canvas gathers elements.
type canvas struct{ strings.Builder }

// path adds nothing for a pen that has drawn nothing. more holds further attributes.
func (c *canvas) path(p *pen, fill, stroke string, width float64, more string) {
	if len(p.d) == 0 {
		return
	}
	if stroke != "" {
		more = fmt.Sprintf(` stroke="%s" stroke-width="%g"%s`, stroke, width, more)
	}
	fmt.Fprintf(c, `<path d="%s" fill="%s"%s/>`+"\n", p.d, cmp.Or(fill, "none"), more)
}

func dashed(pattern string) string { return ` stroke-dasharray="` + pattern + `"` }

func faded(opacity float64) string { return fmt.Sprintf(` opacity="%.2f"`, opacity) }

type style struct {
	size                  float64
	colour                string
	bold, italic, centred bool
	halo                  bool
}

// text is set to the width that textWidth gives, whatever the reader's font, so that what was placed apart stays apart.
func (c *canvas) text(at point, words string, s style) {
	if words == "" {
		return
	}
	width := textWidth(words, s.size, s.bold)
	if s.centred {
		at -= pt(width/2, 0)
	}
	fmt.Fprintf(c, `<text x="%.0f" y="%.0f" font-size="%.3g" fill="%s" textLength="%.1f" lengthAdjust="spacingAndGlyphs"`, real(at), imag(at), s.size, s.colour, width)
	if s.bold {
		c.WriteString(` font-weight="bold"`)
	}
	if s.italic {
		c.WriteString(` font-style="italic"`)
	}
	if s.halo {
		c.WriteString(` stroke="` + paper + `" stroke-width="3.5" paint-order="stroke"`)
	}
	c.WriteString(">" + escape(words) + "</text>\n")
}

// textWidth is about that of a book face.
func textWidth(words string, size float64, bold bool) (width float64) {
	for _, r := range words {
		switch {
		case strings.ContainsRune("ijl.,:;'’!| ", r):
			width += 0.27
		case strings.ContainsRune("ftrI()-/", r):
			width += 0.35
		case strings.ContainsRune("mwMW", r) || r > 0x2e80:
			width += 0.85
		case unicode.IsUpper(r):
			width += 0.67
		default:
			width += 0.5
		}
	}
	if bold {
		width *= 1.08
	}
	return width * size
}
