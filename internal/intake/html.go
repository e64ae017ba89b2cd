package intake

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/net/html"

	"warden/internal/decoding"
	"warden/internal/fault"
)

// struckOut begins a line of words that their writer has crossed through.
const struckOut = "# Struck out: "

var (
	whiteSpace = regexp.MustCompile(`[ \t\n\f]+`)

	unseenTags = strings.Fields("head script style template")
	struckTags = strings.Fields("s strike del")
	blockTags  = strings.Fields("p div li ul ol hr h1 h2 h3 h4 h5 h6 dt dd section")
)

// document is what all the parts of one piece of HTML share.
type document struct {
	name string // of the file
	size int    // bytes of text that it has given so far
}

// grow counts some bytes of text, and raises a fault once there are too many.
func (d *document) grow(size int) {
	d.size += size
	if d.size > longestOrders {
		fault.Check(tooLongForOrders(d.name))
	}
}

// page is the state of turning HTML, or a part of it, into lines.
type page struct {
	*document

	table        table           // the innermost that it has got to
	lines        []string        // those that are finished
	line         strings.Builder // the one that is not
	struck       []string        // comments on what is struck out, which wait for the end of the line
	inCell       bool            // whether this is a cell, whose comments wait for the end of its row
	quotations   int             // how many quotations the text is within
	preformatted int             // how many elements that keep their line ends it is within
}

// textOfHTML gives a page as a reader sees it. What is quoted gets a > before it, and what is struck out
// becomes a comment. The cells of a row have tabs between them.
// declared is the character set that a mail gives for it, if any.
func textOfHTML(declared, name string, data []byte) (text string, err error) {
	defer fault.Catch(&err)
	markup := fault.Must(textIn(cmp.Or(declared, decoding.DeclaredByPage(data)), name, data))
	if hasTooManyElements(markup) {
		return "", refuse(name, "This HTML has more than %d elements. Copy the orders into a .txt file.", mostElements)
	}
	root, err := html.Parse(strings.NewReader(markup))
	if err != nil {
		return "", refuse(name, "This HTML cannot be read: %s. Copy the orders into a .txt file.", err)
	}
	p := &page{document: &document{name: name}}
	p.add(root)
	p.endLine()
	return decoding.Normalise(strings.Join(p.lines, "\n")), nil
}

func (p *page) add(n *html.Node) {
	switch tag := tagOf(n); {
	case n.Type == html.TextNode:
		p.addText(n.Data)
	case slices.Contains(unseenTags, tag) || isMarked(n, "display:none"):
		// A reader does not see it.
	case tag == "br":
		p.breakLine()
	case isQuotation(n):
		p.addNested(n, &p.quotations)
	case slices.Contains(struckTags, tag) || isMarked(n, "line-through"):
		p.addStruck(n)
	case tag == "pre":
		p.addNested(n, &p.preformatted)
	case tag == "table":
		p.addTable(n)
	case tag == "tr":
		p.addRow(n)
	case tag == "td" || tag == "th":
		p.addCell(n)
	case slices.Contains(blockTags, tag):
		p.addBlock(n)
	default:
		p.addChildren(n)
	}
}

func (p *page) addChildren(n *html.Node) {
	for child := range n.ChildNodes() {
		p.add(child)
	}
}

func (p *page) addText(text string) {
	p.grow(len(text))
	if p.preformatted == 0 {
		p.line.WriteString(whiteSpace.ReplaceAllString(text, " "))
		return
	}
	for i, line := range strings.Split(text, "\n") {
		if i > 0 {
			p.breakLine()
		}
		p.line.WriteString(line)
	}
}

// addBlock puts an element on lines of its own. A signature gets the "--" that it would have in plain text.
func (p *page) addBlock(n *html.Node) {
	p.endLine()
	if isMarked(n, "gmail_signature") && p.quotations == 0 {
		p.lines = append(p.lines, "--")
	}
	p.addChildren(n)
	p.endLine()
}

// addNested puts an element on lines of its own, with one of the page's depths raised meanwhile.
func (p *page) addNested(n *html.Node, depth *int) {
	p.endLine()
	*depth++
	p.addChildren(n)
	p.endLine()
	*depth--
}

func (p *page) addStruck(n *html.Node) {
	inner := &page{document: p.document}
	inner.addChildren(n)
	inner.endLine()
	if len(inner.lines) > 0 {
		p.struck = append(p.struck, p.quoteMark()+struckOut+strings.Join(inner.lines, " "))
	}
}

// breakLine finishes the line, even if it is empty.
func (p *page) breakLine() {
	p.lines = append(p.lines, p.quoteMark()+p.lineSoFar())
	p.startLine()
}

// endLine finishes the line, or drops it if it is empty.
func (p *page) endLine() {
	if text := p.lineSoFar(); text != "" {
		p.lines = append(p.lines, p.quoteMark()+text)
	}
	p.startLine()
}

// startLine begins a new line, below the comments that were waiting for the last to end.
func (p *page) startLine() {
	if !p.inCell {
		p.lines = append(p.lines, p.struck...)
		p.struck = nil
	}
	p.line.Reset()
}

// lineSoFar trims the line, but keeps any tabs at its start, which stand for empty cells.
func (p *page) lineSoFar() string {
	return strings.TrimLeft(strings.TrimRightFunc(p.line.String(), unicode.IsSpace), " ")
}

func (p *page) quoteMark() string {
	if p.quotations > 0 {
		return "> "
	}
	return ""
}

// tagOf returns the name of an element, or "" for any other node.
func tagOf(n *html.Node) string {
	if n.Type != html.ElementNode {
		return ""
	}
	return n.Data
}

// isMarked reports whether any attribute of a node, such as its class or its style, holds a text. Spaces in the
// attribute are ignored.
func isMarked(n *html.Node, text string) bool {
	return slices.ContainsFunc(n.Attr, func(a html.Attribute) bool {
		return strings.Contains(strings.ReplaceAll(a.Val, " ", ""), text)
	})
}

// isQuotation reports whether a node quotes an earlier mail. Gmail gives one class both to a quotation and to
// the frame around the pieces of one, where answers may stand between the pieces.
func isQuotation(n *html.Node) bool {
	if tagOf(n) == "blockquote" || isMarked(n, "gmail_attr") || isMarked(n, "yahoo_quoted") {
		return true
	}
	return isMarked(n, "gmail_quote") && !hasChild(n, "blockquote")
}

func hasChild(n *html.Node, tag string) bool {
	for child := range n.ChildNodes() {
		if tagOf(child) == tag {
			return true
		}
	}
	return false
}
