package intake

import (
	"slices"
	"strings"

	"warden/internal/decoding"
	"warden/internal/fault"
)

// textBudget counts the text that one file has given, so that a small file cannot stand for a vast one.
type textBudget struct {
	name string // of the file
	size int    // in bytes
}

// grow counts some bytes of text, and raises a fault once there are too many.
func (b *textBudget) grow(size int) {
	b.size += size
	if b.size > longestOrders {
		fault.Check(tooLongForOrders(b.name))
	}
}

// prose is the state of laying out a word processor's document, or a part of one, as lines.
type prose struct {
	grow func(size int) // counts the text, and may raise a fault

	lines  []string        // those that are finished
	line   strings.Builder // the one that is not
	boxes  []string        // the lines of text boxes, which wait for the end of the paragraph
	asides *[]string       // comments on what stands outside the text, for the end of the whole document
}

func newProse(grow func(size int)) *prose { return &prose{grow: grow, asides: new([]string)} }

// part returns an empty piece of the same document, for a cell, a box or a note.
func (p *prose) part() *prose { return &prose{grow: p.grow, asides: p.asides} }

func (p *prose) write(text string, v visibility) {
	p.grow(len(text))
	p.line.WriteString(v.mark(text))
}

// indentAsItem begins the line as that of a list is typed. The outermost list is at level 0.
func (p *prose) indentAsItem(level int, v visibility) {
	const deepestList = 9
	if v == inSight {
		p.write(strings.Repeat("  ", min(max(level, 0), deepestList))+"- ", v)
	}
}

// breakLine finishes the line, even if it is empty. The bullet of an item goes if there is nothing in sight after it.
func (p *prose) breakLine() {
	p.grow(1)
	line := p.line.String()
	if strings.TrimSpace(wordsInSight(line)) == "-" {
		line = strings.TrimPrefix(strings.TrimLeft(line, " "), "- ")
	}
	p.lines = append(p.lines, line)
	p.line.Reset()
}

func (p *prose) endParagraph() {
	p.breakLine()
	p.lines = append(p.lines, p.boxes...)
	p.boxes = nil
}

// finish returns all the lines.
func (p *prose) finish() []string {
	if p.line.Len() > 0 || p.boxes != nil {
		p.endParagraph()
	}
	return p.lines
}

// addAside tells of some words that are not read, such as a page's header, on a line that begins with a label.
func (p *prose) addAside(label string, words *prose) {
	if text := tidyCell(unmarked(strings.Join(words.finish(), " "))); text != "" {
		p.grow(len(label))
		*p.asides = append(*p.asides, label+text)
	}
}

// addTable lays out rows with tabs between their cells, each of which may be of several lines. Such a cell is joined
// into one line below a row of headings. Elsewhere, if it is not last in its row, the table is only a frame for text.
func (p *prose) addTable(rows [][]string) {
	p.finish()
	isHeaded := false
	for _, row := range rows {
		flat := eachCell(row, tidyCell)
		isHeaded = isHeaded || isHeadings(flat)
		switch {
		case isHeaded:
			p.lines = append(p.lines, strings.Join(flat, "\t"))
		case slices.ContainsFunc(row[:max(len(row)-1, 0)], hasSeveralLines):
			p.lines = append(p.lines, row...)
		default:
			p.lines = append(p.lines, strings.Join(row, "\t"))
		}
	}
}

func hasSeveralLines(cell string) bool { return strings.Contains(cell, "\n") }

// asCell returns the lines as the text of a cell.
func (p *prose) asCell() string { return strings.TrimSpace(strings.Join(p.finish(), "\n")) }

// text returns the whole document. Its asides are a part of their own, where no signature or letter takes them in.
func (p *prose) text() string {
	text := strings.TrimRight(strings.Join(p.finish(), "\n"), "\n")
	if asides := slices.Compact(*p.asides); len(asides) > 0 {
		text = joinParts(text, strings.Join(asides, "\n"))
	}
	return decoding.Normalise(text)
}

const pictureComment = comment + "A picture was not read."

// The labels of what stands outside the text of a document. A remark or a footnote may well change an order.
const (
	marginLabel   = comment + "Header or footer: "
	remarkLabel   = warning + "A comment in the margin: "
	footnoteLabel = warning + "A footnote: "
)
