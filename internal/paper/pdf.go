package paper

import (
	"bytes"
	"slices"
	"strconv"
	"strings"
	"time"

	"codeberg.org/go-pdf/fpdf"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goitalic"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/net/html"

	"warden/internal/english"
	"warden/internal/fault"
)

// All lengths in a PDF are in points. The page is A4, with margins such that the text fits Letter too.
const (
	pageWidth  = 595.28
	pageHeight = 841.89
	pageMargin = 44.0 // at the top and the sides
	footMargin = 58.0
	textWidth  = pageWidth - 2*pageMargin
	textBottom = pageHeight - footMargin

	usualFontSize = 10
	denseFontSize = 8.2 // within an element of the class "dense"
)

// orientation is which way up the pages are, as the library names it.
type orientation string

const (
	upright  orientation = "P"
	sideways orientation = "L"
)

// The family and the styles of type, as the library names them.
const (
	fontFamily  = "go"
	regularFont = ""
	boldFont    = "B"
	italicFont  = "I"
)

// printer is the state of making one PDF.
type printer struct {
	*fpdf.Fpdf
	font  *sfnt.Font            // tells which letters can be printed
	size  float64               // of ordinary text; most other lengths are multiples of it
	title string                // of the page
	part  string                // what the footer adds to that, for the part that is being printed
	ids   map[string]*html.Node // the elements that have an id, for a map to refer to
	maps  []printedMap
}

// PDF sets a page from [Page] in type: its headings, paragraphs, lists, tables and maps. The style sheet plays
// no part, and a letter that the font lacks comes out as "?". The same page always gives the same bytes.
func PDF(page string) (data []byte, err error) {
	p, err := typeset(page)
	if err != nil {
		return nil, err
	}
	return p.finish("Print the HTML from a browser instead.")
}

// finish returns the bytes of the PDF, or a fault that ends with a cure.
func (p *printer) finish(cure string) ([]byte, error) {
	var out bytes.Buffer
	if err := p.Output(&out); err != nil {
		return nil, fault.New("The PDF cannot be made: %s. %s", err, cure)
	}
	return out.Bytes(), nil
}

// CountPages tells how many the [PDF] of a page has. It raises a fault if it cannot.
func CountPages(page string) int { return fault.Must(typeset(page)).PageCount() }

func typeset(page string) (*printer, error) {
	root, err := html.Parse(strings.NewReader(page))
	if err != nil {
		return nil, err
	}
	p, err := newPrinter(upright)
	if err != nil {
		return nil, err
	}
	p.survey(root)
	p.startText()
	p.printBlocks(root, 0)
	p.printEnlargement()
	return p, nil
}

// survey finds what must be known before anything is printed: the ids and the title.
func (p *printer) survey(root *html.Node) {
	for node := range root.Descendants() {
		if id := attribute(node, "id"); id != "" {
			p.ids[id] = node
		}
		if isElement(node, "title") {
			p.title = p.textWithin(node)
		}
	}
}

// newPrinter returns one that has its fonts, but no page as yet.
func newPrinter(way orientation) (*printer, error) {
	font, err := sfnt.Parse(goregular.TTF)
	if err != nil {
		return nil, err
	}
	p := &printer{Fpdf: fpdf.New(string(way), "pt", "A4", ""), font: font, size: usualFontSize}
	p.ids = map[string]*html.Node{}

	// The library writes to a font as it reads it, so it is given copies.
	p.AddUTF8FontFromBytes(fontFamily, regularFont, slices.Clone(goregular.TTF))
	p.AddUTF8FontFromBytes(fontFamily, boldFont, slices.Clone(gobold.TTF))
	p.AddUTF8FontFromBytes(fontFamily, italicFont, slices.Clone(goitalic.TTF))

	// With a fixed order and fixed dates, the same report gives the same bytes.
	p.SetCatalogSort(true)
	p.SetCreationDate(time.Unix(0, 0).UTC())
	p.SetModificationDate(time.Unix(0, 0).UTC())
	return p, nil
}

// startText starts the first page of a text that runs on from page to page.
func (p *printer) startText() {
	p.SetTitle(p.title, true)
	p.SetMargins(pageMargin, pageMargin, pageMargin)
	p.SetCellMargin(0)
	p.SetAutoPageBreak(true, footMargin)
	p.SetFooterFunc(p.printFooter)
	p.AddPage()
}

func (p *printer) printFooter() {
	p.useFont(italicFont, 8)
	p.SetTextColor(0x7a, 0x64, 0x46)
	footer := p.title
	if p.part != "" {
		footer = p.part + "  ·  " + footer
	}
	p.Text(pageMargin, textBottom+16, english.Shorten(footer, 110)+"  ·  page "+strconv.Itoa(p.PageNo()))
}

func (p *printer) useFont(style string, size float64) { p.SetFont(fontFamily, style, size) }

// useInk goes back to the colour of ordinary text, which a map may have changed.
func (p *printer) useInk() { p.SetTextColor(0x22, 0x1b, 0x12) }

// atTop reports whether nothing has been printed on this page.
func (p *printer) atTop() bool { return p.GetY() <= pageMargin }

// breakPage starts a new page, unless this one is still empty.
func (p *printer) breakPage() {
	if !p.atTop() {
		p.AddPage()
	}
}

// makeRoom breaks the page unless so much more fits on it.
func (p *printer) makeRoom(height float64) {
	if p.GetY()+height > textBottom {
		p.breakPage()
	}
}

// drawDivider draws a line from margin to margin.
func (p *printer) drawDivider(y, thickness float64) {
	p.SetDrawColor(0x9a, 0x88, 0x68)
	p.SetLineWidth(thickness)
	p.Line(pageMargin, y, pageWidth-pageMargin, y)
}

// withinFont puts a ? for each letter that the font lacks.
func (p *printer) withinFont(text string) string {
	return strings.Map(func(r rune) rune {
		if r < 0x7f {
			return r
		}
		if glyph, err := p.font.GlyphIndex(nil, r); err != nil || glyph == 0 {
			return '?'
		}
		return r
	}, text)
}

// textWithin returns the text within a node, ready to print, with a line end for each break or paragraph.
func (p *printer) textWithin(node *html.Node) string {
	var text strings.Builder
	for inner := range node.Descendants() {
		if inner.Type == html.TextNode {
			text.WriteString(strings.ReplaceAll(inner.Data, "\n", " "))
		} else if inner.Data == "br" || inner.Data == "p" {
			text.WriteString("\n")
		}
	}
	var lines []string
	for line := range strings.Lines(text.String()) {
		if words := strings.Fields(line); len(words) > 0 {
			lines = append(lines, strings.Join(words, " "))
		}
	}
	return p.withinFont(strings.Join(lines, "\n"))
}

func isElement(node *html.Node, tag string) bool {
	return node.Type == html.ElementNode && node.Data == tag
}

// attribute returns the value of one of a node's attributes, or "" if it has none of that name.
func attribute(node *html.Node, name string) string {
	for _, a := range node.Attr {
		if strings.EqualFold(a.Key, name) {
			return a.Val
		}
	}
	return ""
}

func hasClass(node *html.Node, class string) bool {
	return slices.Contains(strings.Fields(attribute(node, "class")), class)
}
