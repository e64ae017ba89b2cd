package intake

import (
	"io"
	"slices"
	"strings"
)

// Where an OpenDocument file keeps its text or its cells, and the styles that have names.
const (
	openContentPart = "content.xml"
	openStylesPart  = "styles.xml"
)

// openReader turns the text elements of an OpenDocument file into lines. It is passed by value, so that what an
// element changes in it holds only within that element.
type openReader struct {
	*prose

	styles      *openStyles
	format      textLook
	outer       visibility // of the section, row or deletion that this is within
	lists       int        // how many lists this is within
	inParagraph bool
}

// textOfOpenText returns an .odt file as it would be with its tracked changes accepted. It runs within [unpack].
func textOfOpenText(parts packedParts) string {
	named := mustRead(parts.readOptionalTree(openStylesPart))
	content := mustRead(parts.readTree(openContentPart))
	body := content.child("body").child("text")
	if body == nil {
		checkRead(io.ErrUnexpectedEOF)
	}
	budget := &textBudget{name: parts.name}
	r := openReader{prose: newProse(budget.grow), styles: newOpenStyles()}
	r.styles.addAll(named)
	r.styles.addAll(content.child("automatic-styles"))
	r.addChildren(body)
	for page := range named.all("master-page") {
		r.addAside(marginLabel, r.within(page))
	}
	return r.text()
}

// within returns what is in an element, laid out by itself.
func (r openReader) within(e *element) *prose {
	r.prose, r.lists, r.inParagraph = r.part(), 0, false
	r.addChildren(e)
	return r.prose
}

func (r openReader) addChildren(e *element) {
	if e == nil {
		return
	}
	for _, child := range e.children {
		r.add(child)
	}
}

func (r openReader) add(e *element) {
	switch e.name {
	case "title", "desc", "creator", "date", "change-info", "number", "ruby-text", "placeholder":
		// These describe a picture, a comment or a field, and are not among the words.
	case "p", "h":
		r.addParagraph(e)
	case "span":
		r.format = r.format.with(r.styles.formatOf("text", e.attribute("style-name")))
		r.addChildren(e)
	case "list":
		r.lists++
		r.addChildren(e)
	case "section":
		r.outer = max(r.outer, hidden.onlyIf(slices.Contains([]string{"none", "condition"}, e.attribute("display"))))
		r.addChildren(e)
	case "deletion":
		r.addAside(struckOut, r.within(e))
	case "annotation":
		r.addAside(remarkLabel, r.within(e))
	case "note":
		r.addAside(footnoteLabel, r.within(e.child("note-body")))
	case "text-box", "custom-shape":
		r.boxes = append(r.boxes, r.within(e).finish()...)
	case "image":
		*r.asides = append(*r.asides, pictureComment)
	case "table":
		r.addOpenTable(e)
	default:
		r.addCharacters(e)
	}
}

// addCharacters adds an element that may stand for some text.
func (r openReader) addCharacters(e *element) {
	v := max(r.outer, r.format.visibility())
	switch e.name {
	case "":
		if r.inParagraph {
			r.write(whiteSpace.ReplaceAllString(e.text, " "), v)
		}
	case "s":
		r.write(strings.Repeat(" ", e.count("c", widestSpan)), v)
	case "tab":
		r.write("\t", v)
	case "line-break":
		r.breakLine()
	case "hidden-text":
		r.write(e.attribute("string-value"), hidden)
	default:
		r.addChildren(e)
	}
}

func (r openReader) addParagraph(e *element) {
	r.format = r.format.with(r.styles.formatOf("paragraph", e.attribute("style-name")))
	r.outer = max(r.outer, hidden.onlyIf(isTrue(e.child("hidden-paragraph").attribute("is-hidden"))))
	r.inParagraph = true
	if r.lists > 0 {
		r.indentAsItem(r.lists-1, max(r.outer, r.format.visibility()))
	}
	r.addChildren(e)
	r.endParagraph()
}

// addOpenTable adds a table of a text. As in a workbook, a cell that is merged down counts in each of its rows.
func (r openReader) addOpenTable(e *element) {
	var rows [][]string
	above := map[int]span{} // by column
	for tableRow := range e.all("table-row") {
		var row []string
		for _, cell := range tableRow.children {
			if !isOpenCell(cell) {
				continue
			}
			text := r.within(cell).asCell()
			if cell.name == "table-cell" {
				above[len(row)] = span{text, len(rows) + cell.count("number-rows-spanned", tallestSpan) - 1}
			} else if merged := above[len(row)]; merged.lastRow >= len(rows) {
				text = merged.text
			}
			times := cell.count("number-columns-repeated", widestSpan)
			r.grow(times * (len(text) + 1))
			row = append(row, slices.Repeat([]string{text}, times)...)
		}
		rows = append(rows, row)
	}
	r.addTable(rows)
}

// isOpenCell reports whether an element takes up a column of its row. A covered cell lies under a merged one.
func isOpenCell(e *element) bool { return e.name == "table-cell" || e.name == "covered-table-cell" }
