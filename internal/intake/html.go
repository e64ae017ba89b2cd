package intake

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/net/html"
)

var whiteSpace = regexp.MustCompile(`[ \t\n\f]+`)

// struckOut begins a line of words that their writer has crossed through.
const struckOut = "# Struck out: "

// page is the state of turning HTML into lines.
type page struct {
	lines  []string
	line   strings.Builder
	struck []string // in the line so far
	inCell bool
	quoted int // how many quotations the text is within
	exact  int // how many elements that keep their line ends
}

// textOfHTML gives a page as a reader sees it. What is quoted gets a > before it, and what is struck out becomes a comment.
func textOfHTML(name, text string) (string, error) {
	root, err := html.Parse(strings.NewReader(text))
	if err != nil {
		return "", refuse(name, "This HTML cannot be read: %s. Copy the orders into a .txt file.", err)
	}
	p := &page{}
	p.visit(root)
	p.endLine(false)
	return plain(strings.Join(p.lines, "\n")), nil
}

func (p *page) endLine(evenIfEmpty bool) {
	if text := strings.TrimLeft(strings.TrimRightFunc(p.line.String(), unicode.IsSpace), " "); text != "" || evenIfEmpty {
		p.lines = append(p.lines, strings.Repeat("> ", min(p.quoted, 1))+text)
	}
	if !p.inCell {
		p.lines, p.struck = append(p.lines, p.struck...), nil
	}
	p.line.Reset()
}

func (p *page) visit(n *html.Node) {
	if n.Type == html.TextNode && p.exact > 0 {
		for i, line := range strings.Split(n.Data, "\n") {
			if i > 0 {
				p.endLine(true)
			}
			p.line.WriteString(line)
		}
		return
	}
	if n.Type == html.TextNode {
		p.line.WriteString(whiteSpace.ReplaceAllString(n.Data, " "))
		return
	}
	is := func(names string) bool { return n.Type == html.ElementNode && strings.Contains(names, " "+n.Data+" ") }
	has := func(words ...string) bool {
		return slices.ContainsFunc(n.Attr, func(a html.Attribute) bool {
			return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(strings.ReplaceAll(a.Val, " ", ""), word) })
		})
	}
	switch {
	case is(" head script style template ") || has("display:none"):
	case is(" br "):
		p.endLine(true)
	case is(" blockquote ") || has("gmail_attr", "yahoo_quoted") || has("gmail_quote") && !holdsQuotation(n):
		p.within(n, &p.quoted)
	case is(" s strike del ") || has("line-through"):
		struck := &page{}
		struck.children(n)
		if struck.endLine(false); len(struck.lines) > 0 {
			p.struck = append(p.struck, strings.Repeat("> ", min(p.quoted, 1))+struckOut+strings.Join(struck.lines, " "))
		}
	case is(" pre "):
		p.within(n, &p.exact)
	case is(" td th "):
		p.cell(n)
	case is(" p div li tr table ul ol hr h1 h2 h3 h4 h5 h6 dt dd section "):
		if p.endLine(false); has("gmail_signature") && p.quoted == 0 {
			p.lines = append(p.lines, "--")
		}
		p.children(n)
		p.endLine(false)
	default:
		p.children(n)
	}
}

// holdsQuotation tells the frame around a quotation, in which answers may stand between its pieces, from a quotation.
func holdsQuotation(n *html.Node) bool {
	return slices.ContainsFunc(slices.Collect(n.ChildNodes()), func(child *html.Node) bool { return child.Type == html.ElementNode && child.Data == "blockquote" })
}

func (p *page) children(n *html.Node) {
	for child := range n.ChildNodes() {
		p.visit(child)
	}
}

func (p *page) within(n *html.Node, depth *int) {
	p.endLine(false)
	*depth++
	p.children(n)
	p.endLine(false)
	*depth--
}

// cell keeps a cell of one line on the line of its row. One of several lines is only a frame around them.
func (p *page) cell(n *html.Node) {
	inner := &page{exact: p.exact, inCell: true}
	inner.children(n)
	inner.endLine(false)
	for _, line := range inner.struck {
		p.struck = append(p.struck, strings.Repeat("> ", min(p.quoted, 1))+line)
	}
	if len(inner.lines) <= 1 && !strings.HasPrefix(strings.Join(inner.lines, ""), ">") {
		p.line.WriteString(strings.Join(inner.lines, "") + "\t")
		return
	}
	p.endLine(false)
	for _, line := range inner.lines {
		p.line.WriteString(line)
		p.endLine(true)
	}
}
