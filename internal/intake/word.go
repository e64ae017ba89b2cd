package intake

import (
	"cmp"
	"io"
	"regexp"
	"strconv"
	"strings"
)

var (
	wordBodyPart = regexp.MustCompile(`^word/document\d*\.xml$`)
	// wordAsideParts matches the parts that hold text outside the body, which are told of under each label.
	wordAsideParts = []struct {
		paths *regexp.Regexp
		label string
	}{
		{regexp.MustCompile(`^word/(header|footer)\d*\.xml$`), marginLabel},
		{regexp.MustCompile(`^word/(foot|end)notes\.xml$`), footnoteLabel},
		{regexp.MustCompile(`^word/comments\.xml$`), remarkLabel},
	}
	// wordArrows has the characters of the font Wingdings that Word puts in place of a typed --> or ==>.
	wordArrows = strings.NewReplacer("\uf0e0", "→", "\uf0e8", "→")
)

// wordReader turns the elements of a .docx file (ECMA-376, part 1, 17) into lines. It is passed by value, so that what
// an element changes in it holds only within that element.
type wordReader struct {
	*prose

	styles  wordStyles
	format  textLook // that the styles of the table and the paragraph give
	deleted bool     // whether this is within a tracked deletion
}

// textOfWord returns a document as it would be with its tracked changes accepted. It runs within [unpack].
func textOfWord(parts packedParts) string {
	budget := &textBudget{name: parts.name}
	styles := readWordStyles(mustRead(parts.readOptionalTree("word/styles.xml")))
	r := wordReader{prose: newProse(budget.grow), styles: styles, format: styles.defaults}
	body := mustRead(parts.readTree(parts.matching(wordBodyPart)[0])).child("body")
	if body == nil {
		checkRead(io.ErrUnexpectedEOF)
	}
	r.addChildren(body)
	for _, aside := range wordAsideParts {
		for _, path := range parts.matching(aside.paths) {
			r.addAside(aside.label, r.within(mustRead(parts.readTree(path))))
		}
	}
	return r.text()
}

// within returns what is in an element, laid out by itself.
func (r wordReader) within(e *element) *prose {
	r.prose = r.part()
	r.addChildren(e)
	return r.prose
}

func (r wordReader) addChildren(e *element) {
	for _, child := range e.children {
		r.add(child)
	}
}

func (r wordReader) add(e *element) {
	switch e.name {
	case "pPr", "rPr", "tcPr", "sectPr", "instrText", "delInstrText":
		// These hold formats, and the codes of fields.
	case "p":
		r.addParagraph(e)
	case "r":
		r.format = r.styles.ofRun(r.format, e.child("rPr"))
		r.addChildren(e)
	case "del", "moveFrom":
		r.deleted = true
		r.addChildren(e)
	case "tbl":
		r.addWordTable(e)
	case "txbxContent":
		r.format = r.styles.defaults
		r.boxes = append(r.boxes, r.within(e).finish()...)
	case "AlternateContent": // Each of its children is the same thing, for another version of Word.
		r.addChildren(cmp.Or(e.child("Choice"), e))
	case "sdt": // A field of a form shows a prompt until it is filled in.
		if !isSwitchedOn(e.child("sdtPr").child("showingPlcHdr")) {
			r.addChildren(e)
		}
	case "blip", "imagedata":
		*r.asides = append(*r.asides, pictureComment)
	case "altChunk":
		*r.asides = append(*r.asides, warning+"A file that is embedded in this document was not read.")
	default:
		r.addCharacters(e)
	}
}

// addCharacters adds an element that may stand for some text.
func (r wordReader) addCharacters(e *element) {
	v := r.visibility()
	switch e.name {
	case "t", "delText":
		for _, piece := range e.children {
			r.write(wordArrows.Replace(flattener.Replace(piece.text)), v)
		}
	case "tab", "ptab":
		r.write("\t", v)
	case "noBreakHyphen":
		r.write("-", v)
	case "sym":
		code, _ := strconv.ParseUint(e.attribute("char"), 16, 16)
		r.write(wordArrows.Replace(string(rune(code|0xf000))), v) // the fonts of symbols keep them from there on
	case "br", "cr":
		if !r.deleted && v != hidden {
			r.breakLine()
		}
	default:
		r.addChildren(e)
	}
}

func (r wordReader) visibility() visibility {
	return max(r.format.visibility(), struck.onlyIf(r.deleted))
}

// addParagraph ends the line after a paragraph, unless that end has been deleted, which joins it to the next.
func (r wordReader) addParagraph(e *element) {
	properties := e.child("pPr")
	style := r.styles.byID[cmp.Or(properties.child("pStyle").attribute("val"), r.styles.usualParagraph)]
	r.format = r.format.with(style.format)
	isItem := style.isItem
	if numbering := properties.child("numPr"); numbering != nil {
		isItem = numbering.child("numId").attribute("val") != "0"
	}
	if isItem && r.line.Len() == 0 {
		level, _ := strconv.Atoi(properties.child("numPr").child("ilvl").attribute("val"))
		r.indentAsItem(level, r.visibility())
	}
	r.addChildren(e)
	end := properties.child("rPr")
	if end.child("del") == nil && end.child("moveFrom") == nil {
		r.endParagraph()
	}
}

// addWordTable puts each cell in its column. As in a workbook, one that is merged down counts in each of its rows.
func (r wordReader) addWordTable(e *element) {
	r.format = r.format.with(r.styles.byID[e.child("tblPr").child("tblStyle").attribute("val")].format)
	var rows [][]string
	var above []string
	for tableRow := range e.all("tr") {
		inRow := r
		properties := tableRow.child("trPr")
		inRow.deleted = r.deleted || properties.child("del") != nil
		rowVisibility := hidden.onlyIf(isSwitchedOn(properties.child("hidden")))
		skipped, _ := strconv.Atoi(properties.child("gridBefore").attribute("val"))
		row := make([]string, min(max(skipped, 0), widestSpan))
		r.grow(len(row) + 1)
		for cell := range tableRow.all("tc") {
			text := rowVisibility.mark(inRow.within(cell).asCell())
			merge := cell.child("tcPr").child("vMerge")
			if merge != nil && merge.attribute("val") != "restart" && len(row) < len(above) {
				text = above[len(row)]
				r.grow(len(text))
			}
			span := cell.child("tcPr").child("gridSpan").count("val", widestSpan)
			r.grow(span)
			row = append(append(row, text), make([]string, span-1)...)
		}
		rows, above = append(rows, row), row
	}
	r.addTable(rows)
}
