package paper

import (
	"bytes"
	"math"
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

// In points. The text fits both A4 and Letter.
const (
	pageWidth, pageHeight = 595.28, 841.89
	margin, foot          = 44.0, 58.0
	textWidth             = pageWidth - 2*margin
)

// printer is the state of one PDF.
type printer struct {
	*fpdf.Fpdf
	font *sfnt.Font
	size float64 // of ordinary text
	ids  map[string]*html.Node
}

// PDF sets a page from [Page] in type: its headings, paragraphs, lists, tables and maps. The style sheet plays no part.
func PDF(page string) (data []byte, err error) {
	root, err := html.Parse(strings.NewReader(page))
	if err != nil {
		return nil, err
	}
	p := &printer{Fpdf: fpdf.New("P", "pt", "A4", ""), size: 10, ids: map[string]*html.Node{}}
	if p.font, err = sfnt.Parse(goregular.TTF); err != nil {
		return nil, err
	}
	title := ""
	for node := range root.Descendants() {
		if id := attribute(node, "id"); id != "" {
			p.ids[id] = node
		}
		if node.Type == html.ElementNode && node.Data == "title" {
			title = p.words(node)
		}
		if hasClass(node, "dense") {
			p.size = 8.2
		}
	}
	p.setUp(title)
	p.blocks(root, 0)
	var out bytes.Buffer
	if err := p.Output(&out); err != nil {
		return nil, fault.New("The PDF cannot be made: %s. Print the HTML from a browser instead.", err)
	}
	return out.Bytes(), nil
}

func (p *printer) setUp(title string) {
	p.AddUTF8FontFromBytes("go", "", slices.Clone(goregular.TTF)) // the library writes to a font as it reads it
	p.AddUTF8FontFromBytes("go", "B", slices.Clone(gobold.TTF))
	p.AddUTF8FontFromBytes("go", "I", slices.Clone(goitalic.TTF))
	p.SetCatalogSort(true)
	p.SetCreationDate(time.Unix(0, 0).UTC()) // the same report gives the same bytes
	p.SetModificationDate(time.Unix(0, 0).UTC())
	p.SetTitle(title, true)
	p.SetMargins(margin, margin, margin)
	p.SetCellMargin(0)
	p.SetAutoPageBreak(true, foot)
	p.SetFooterFunc(func() {
		p.SetFont("go", "I", 8)
		p.SetTextColor(0x7a, 0x64, 0x46)
		p.Text(margin, pageHeight-foot+16, english.Shorten(title, 110)+"  ·  page "+strconv.Itoa(p.PageNo()))
	})
	p.AddPage()
}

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

// settable puts a ? for each letter that the font lacks.
func (p *printer) settable(text string) string {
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

// words returns the text within a node, with a line end for each break.
func (p *printer) words(node *html.Node) string {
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
	return p.settable(strings.Join(lines, "\n"))
}

// need starts a new page unless there is room for so much more.
func (p *printer) need(height float64) {
	if p.GetY()+height > pageHeight-foot && p.GetY() > margin {
		p.AddPage()
	}
}

func (p *printer) rule(y, width float64) {
	p.SetDrawColor(0x9a, 0x88, 0x68)
	p.SetLineWidth(width)
	p.Line(margin, y, pageWidth-margin, y)
}

func (p *printer) blocks(parent *html.Node, indent float64) {
	for node := range parent.ChildNodes() {
		p.SetTextColor(0x22, 0x1b, 0x12)
		if hasClass(node, "page") {
			p.need(math.Inf(1))
		}
		switch tag := node.Data; {
		case node.Type == html.TextNode && strings.TrimSpace(tag) != "":
			p.paragraph(&html.Node{FirstChild: &html.Node{Type: html.TextNode, Data: tag}}, indent, "")
		case node.Type != html.ElementNode, tag == "head", tag == "label", tag == "nav", hasClass(node, "hidden"):
		case len(tag) == 2 && tag[0] == 'h' && tag != "hr", tag == "summary":
			p.heading(node)
		case tag == "svg":
			p.figure(node)
		case tag == "table":
			p.table(node)
		case tag == "li":
			p.paragraph(node, indent+p.size, "•")
		case tag == "p" || tag == "dt" || tag == "dd" || tag == "pre" || tag == "figcaption":
			p.paragraph(node, indent, "")
		case tag == "header":
			p.blocks(node, indent)
			p.rule(p.GetY()+2, 1)
			p.Ln(p.size)
		case tag == "blockquote":
			p.blocks(node, indent+p.size)
		default:
			p.blocks(node, indent)
		}
	}
}

func (p *printer) heading(node *html.Node) {
	size := p.size * max(map[string]float64{"h1": 2, "h2": 1.3}[node.Data], 1.05)
	needed := size * 6
	for next := node.NextSibling; next != nil && (next.Type == html.TextNode || next.Data == "figure"); next = next.NextSibling {
		for inner := range next.Descendants() {
			if inner.Data == "svg" {
				_, height := fitted(inner)
				needed = max(needed, height+size*2.5)
				break
			}
		}
	}
	if p.need(needed); p.GetY() > margin {
		p.Ln(size * 0.7)
	}
	p.SetFont("go", "B", size)
	p.SetTextColor(0x22, 0x1b, 0x12)
	p.MultiCell(textWidth, size*1.25, p.words(node), "", "L", false)
	if node.Data == "h2" {
		p.rule(p.GetY()+1, 0.6)
	}
	p.Ln(size * 0.35)
}

func (p *printer) paragraph(node *html.Node, indent float64, bullet string) {
	if hasClass(node, "indented") {
		indent += p.size * 1.4
	}
	if hasClass(node, "gap") {
		p.Ln(p.size * 0.5)
	}
	leading, style := p.size*1.35, ""
	if hasClass(node, "head") || node.Data == "dt" {
		style = "B"
	}
	p.need(leading * 2)
	p.SetFont("go", "", p.size)
	p.SetTextColor(0x22, 0x1b, 0x12)
	if bullet != "" {
		p.Text(margin+indent-p.size*0.8, p.GetY()+leading*0.72, bullet)
	}
	p.SetLeftMargin(margin + indent)
	p.SetX(margin + indent)
	p.runs(node, style, leading)
	p.SetLeftMargin(margin)
	p.Ln(leading + p.size*0.2)
}

func (p *printer) runs(parent *html.Node, style string, leading float64) {
	for node := range parent.ChildNodes() {
		switch node.Data {
		case "b", "strong":
			p.runs(node, "B", leading)
		case "i", "em":
			p.runs(node, "I", leading)
		default:
			p.runs(node, style, leading)
		}
		if node.Type == html.TextNode {
			text := strings.Join(strings.Fields("|"+node.Data+"|"), " ") // a space at either end is kept
			if text = text[1 : len(text)-1]; node.PrevSibling == nil {
				text = strings.TrimLeft(text, " ")
			}
			p.SetFont("go", style, p.size)
			p.Write(leading, p.settable(text))
		} else if node.Data == "br" {
			p.Ln(leading)
		}
	}
}

type cell struct {
	text, style string
	blank       bool // to be written in
}

func (p *printer) table(table *html.Node) {
	var rows [][]cell
	var wants []float64
	size := p.size * 0.92
	for row := range table.Descendants() {
		if row.Type != html.ElementNode || row.Data != "tr" {
			continue
		}
		var cells []cell
		for node := range row.ChildNodes() {
			if node.Type != html.ElementNode {
				continue
			}
			c := cell{p.words(node), map[string]string{"th": "B"}[node.Data], hasClass(node, "blank")}
			if len(wants) == len(cells) {
				wants = append(wants, 0)
			}
			p.SetFont("go", c.style, size)
			for line := range strings.Lines(c.text) {
				wants[len(cells)] = max(wants[len(cells)], p.GetStringWidth(strings.TrimSpace(line))+11)
			}
			if c.blank {
				wants[len(cells)] = max(wants[len(cells)], 60)
			}
			cells = append(cells, c)
		}
		rows = append(rows, cells)
	}
	widths := share(wants)
	for _, cells := range rows {
		p.row(cells, widths, size)
	}
	p.Ln(size * 0.6)
}

// share divides the page among columns: the narrow ones get what they want, and the others equal parts of the rest.
func share(wants []float64) []float64 {
	left, most := textWidth, math.Inf(1)
	for i, want := range slices.Sorted(slices.Values(wants)) {
		if fair := left / float64(len(wants)-i); want > fair {
			most, left = fair, 0
			break
		}
		left -= want
	}
	widths := make([]float64, len(wants))
	for i, want := range wants {
		widths[i] = min(want, most) + left/float64(len(wants))
	}
	return widths
}

func (p *printer) row(cells []cell, widths []float64, size float64) {
	leading, padding := size*1.3, size*0.25
	lines, count := make([][]string, len(cells)), 1
	for i, c := range cells {
		p.SetFont("go", c.style, size)
		lines[i] = p.SplitText(c.text, max(widths[i]-8, 2*size))
		if count = max(count, len(lines[i])); c.blank {
			padding = size * 0.7
		}
	}
	p.need(min(float64(count), 12)*leading + 2*padding)
	top := p.GetY()
	p.SetY(top + padding)
	for n := range count {
		p.need(leading)
		x, y := margin, p.GetY()
		for i, c := range cells {
			if p.SetFont("go", c.style, size); n < len(lines[i]) {
				p.SetTextColor(0x22, 0x1b, 0x12)
				p.Text(x, y+leading*0.75, lines[i][n])
			}
			if n == 0 && c.blank && c.text == "" {
				p.SetDrawColor(0x55, 0x55, 0x55)
				p.SetLineWidth(0.6)
				p.Rect(x, top+3, min(widths[i]-8, 120), leading+2*padding-6, "D")
			}
			x += widths[i]
		}
		p.SetY(y + leading)
	}
	p.SetY(p.GetY() + padding)
	p.rule(p.GetY(), 0.25)
}
