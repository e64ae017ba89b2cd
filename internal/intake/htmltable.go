package intake

import (
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html"
)

// The most columns and rows that a cell spans. HTML takes any greater number for these.
const (
	widestSpan  = 1000
	tallestSpan = 65534
)

// table is the state of laying out the cells of an HTML table in their columns.
type table struct {
	row, column int    // of the next cell, from 0
	above       []span // by column, the last cell that was put there
	isHeaded    bool   // whether a row so far has had the headings of orders
}

// span is a cell that may reach down into later rows. As in a workbook, it counts in each of them.
type span struct {
	text    string
	lastRow int
}

func (p *page) addTable(n *html.Node) {
	outer := p.table
	p.table = table{}
	p.addBlock(n)
	p.table = outer
}

func (p *page) addRow(n *html.Node) {
	if !hasEarlierRow(n) { // no cell reaches from the head of a table into its body
		p.table = table{isHeaded: p.table.isHeaded}
	}
	p.endLine()
	p.addChildren(n)
	for p.table.column < len(p.table.above) {
		p.addFromAbove()
		p.putCell("", 1)
	}
	row := p.lineSoFar()
	if p.table.isHeaded && row != "" && !strings.Contains(row, "\t") { // without a tab, it would end the table
		p.lines = append(p.lines, p.quoteMark()+row+"\t")
		p.line.Reset()
	}
	p.table.isHeaded = p.table.isHeaded || isHeadings(splitAtTabs(row))
	p.endLine()
	p.table.row++
	p.table.column = 0
	p.table.dropFinished()
}

func hasEarlierRow(n *html.Node) bool {
	for earlier := n.PrevSibling; earlier != nil; earlier = earlier.PrevSibling {
		if tagOf(earlier) == "tr" {
			return true
		}
	}
	return false
}

// dropFinished forgets the columns at the right into which no cell reaches down.
func (t *table) dropFinished() {
	for len(t.above) > 0 && t.above[len(t.above)-1].lastRow < t.row {
		t.above = t.above[:len(t.above)-1]
	}
}

// addCell keeps a cell of one line on the line of its row. A cell that holds a quotation is taken for a frame around
// it, as is one of several lines that is not below the headings of orders.
func (p *page) addCell(n *html.Node) {
	inner := &page{document: p.document, preformatted: p.preformatted, visibility: p.visibility}
	inner.addChildren(n)
	inner.endLine()
	text := strings.Join(inner.lines, " ")
	isFrame := len(inner.lines) > 1 && !p.table.isHeaded || slices.ContainsFunc(inner.lines, isQuotedLine)
	if !isFrame {
		p.addSpanning(n, text)
		return
	}
	p.endLine()
	for _, line := range inner.lines {
		p.line.WriteString(line)
		p.breakLine()
	}
}

// addSpanning puts the text of a cell in the next column that is free, and leaves empty the others that it spans.
func (p *page) addSpanning(n *html.Node, text string) {
	p.addFromAbove()
	rows := spanOf(n, "rowspan", tallestSpan)
	p.putCell(text, rows)
	for range spanOf(n, "colspan", widestSpan) - 1 {
		p.putCell("", rows)
	}
}

// addFromAbove repeats the cells that reach down into the next columns.
func (p *page) addFromAbove() {
	t := &p.table
	for t.column < len(t.above) && t.above[t.column].lastRow >= t.row {
		text := t.above[t.column].text
		p.grow(len(text) + 1)
		p.line.WriteString(text + "\t")
		t.column++
	}
}

// putCell fills the next column, for a number of rows.
func (p *page) putCell(text string, rows int) {
	t := &p.table
	if t.column == len(t.above) {
		t.above = append(t.above, span{})
	}
	t.above[t.column] = span{text: text, lastRow: t.row + rows - 1}
	p.grow(1)
	p.line.WriteString(text + "\t")
	t.column++
}

// spanOf reads a cell's rowspan or colspan.
func spanOf(n *html.Node, key string, most int) int {
	for _, attribute := range n.Attr {
		if attribute.Key == key {
			count, _ := strconv.Atoi(strings.TrimSpace(attribute.Val))
			return min(max(count, 1), most)
		}
	}
	return 1
}
