package paper

import (
	"strings"

	"golang.org/x/net/html"
)

// printBlocks prints what a node holds, one block below another, at some distance from the left margin.
func (p *printer) printBlocks(parent *html.Node, indent float64) {
	for node := range parent.ChildNodes() {
		p.useInk()
		if hasClass(node, "page") {
			p.breakPage()
			p.part = p.withinFont(attribute(node, "data-footer"))
		}
		if hasClass(node, "overleaf") {
			p.breakPage()
		}
		switch {
		case node.Type == html.TextNode && strings.TrimSpace(node.Data) != "":
			paragraph := &html.Node{FirstChild: &html.Node{Type: html.TextNode, Data: node.Data}}
			p.printParagraph(paragraph, indent, "")
		case node.Type == html.ElementNode && !hasClass(node, "hidden"):
			p.printElement(node, indent)
		}
	}
}

func (p *printer) printElement(node *html.Node, indent float64) {
	if hasClass(node, "dense") {
		defer func(size float64) { p.size = size }(p.size)
		p.size = denseFontSize
	}
	switch node.Data {
	case "head", "label", "nav":
		// These are of use only on a screen.
	case "h1", "h2", "h3", "h4", "h5", "h6", "summary":
		p.printHeading(node)
	case "svg":
		p.printMap(node)
	case "table":
		p.printRows(node)
	case "li":
		p.printParagraph(node, indent+p.size, "•")
	case "p", "dt", "dd", "pre", "figcaption":
		p.printParagraph(node, indent, "")
	case "header":
		p.printBlocks(node, indent)
		p.drawDivider(p.GetY()+2, 1)
		p.Ln(p.size)
	case "blockquote":
		p.printBlocks(node, indent+p.size)
	default:
		p.printBlocks(node, indent)
	}
}

// printHeading keeps a heading on one page with a few lines of what follows, or with the map that does.
func (p *printer) printHeading(node *html.Node) {
	size := p.size * headingScale(node.Data)
	p.makeRoom(max(size*6, min(heightOfMapAfter(node), leastRoomForMap)+size*2.5))
	if !p.atTop() {
		p.Ln(size * 0.7)
	}
	p.useFont(boldFont, size)
	p.useInk()
	p.MultiCell(textWidth, size*1.25, p.textWithin(node), "", "L", false)
	if node.Data == "h2" {
		p.drawDivider(p.GetY()+1, 0.6)
	}
	p.Ln(size * 0.35)
}

func headingScale(tag string) float64 {
	switch tag {
	case "h1":
		return 2
	case "h2":
		return 1.3
	}
	return 1.05
}

// heightOfMapAfter returns the height of the tallest map in the figures straight after a heading, or 0.
func heightOfMapAfter(heading *html.Node) (tallest float64) {
	for next := heading.NextSibling; next != nil; next = next.NextSibling {
		if next.Type != html.TextNode && next.Data != "figure" {
			break
		}
		for inner := range next.Descendants() {
			if inner.Data == "svg" {
				_, height := sizeOfMap(inner)
				tallest = max(tallest, height)
				break
			}
		}
	}
	return tallest
}

// printParagraph hangs the bullet, if there is one, to the left of the indent.
func (p *printer) printParagraph(node *html.Node, indent float64, bullet string) {
	if hasClass(node, "indented") {
		indent += p.size * 1.4
	}
	if hasClass(node, "gap") {
		p.Ln(p.size * 0.5)
	}
	style := regularFont
	if hasClass(node, "head") || node.Data == "dt" {
		style = boldFont
	}
	lineHeight := p.size * 1.35
	p.makeRoom(lineHeight * 2)
	p.useFont(regularFont, p.size)
	p.useInk()
	if bullet != "" {
		p.Text(pageMargin+indent-p.size*0.8, p.GetY()+lineHeight*0.72, bullet)
	}
	p.SetLeftMargin(pageMargin + indent)
	p.SetX(pageMargin + indent)
	p.printInline(node, style, lineHeight)
	p.SetLeftMargin(pageMargin)
	p.Ln(lineHeight + p.size*0.2)
}

// printInline prints the text within a node, going on from where the last text ended.
func (p *printer) printInline(parent *html.Node, style string, lineHeight float64) {
	for node := range parent.ChildNodes() {
		if node.Type == html.TextNode {
			text := singleSpaced(node.Data)
			if node.PrevSibling == nil {
				text = strings.TrimLeft(text, " ")
			}
			p.useFont(style, p.size)
			p.Write(lineHeight, p.withinFont(text))
			continue
		}
		switch node.Data {
		case "br":
			p.Ln(lineHeight)
		case "b", "strong":
			p.printInline(node, boldFont, lineHeight)
		case "i", "em":
			p.printInline(node, italicFont, lineHeight)
		default:
			p.printInline(node, style, lineHeight)
		}
	}
}

// singleSpaced makes one space of each run of white space. The bars keep a run at either end from being dropped.
func singleSpaced(text string) string {
	barred := strings.Join(strings.Fields("|"+text+"|"), " ")
	return barred[1 : len(barred)-1]
}
