package intake

import (
	"cmp"
	"encoding/xml"
	"slices"
	"strconv"
	"strings"
)

// openEditor is the [editableTab] of an .ods file.
type openEditor struct {
	name          string // of the file
	content       *markup
	table         *markup
	rows, columns *repeats
	formats       *openFormats
	widest        int // the last column that has been asked for
}

// openValueAttributes hold the value of a cell.
var openValueAttributes = []string{
	"value-type", "value", "date-value", "time-value", "boolean-value", "string-value", "currency",
}

func newOpenEditor(parts *editedParts, index int) *openEditor {
	content := parts.tree(openContentPart).first("document-content")
	table := content.first("body").all("table")[index]
	return &openEditor{
		name:    parts.name,
		content: content,
		table:   table,
		rows:    repeatsIn(table, rowsRepeated, "table-row"),
		columns: repeatsIn(table, columnsRepeated, "table-column"),
		formats: newOpenFormats(parts, content),
	}
}

// prefixIn returns the prefix that a file gives to one of OpenDocument's sets of names, such as "office". It declares
// one if there is none.
func prefixIn(content *markup, usual string) string {
	address := "urn:oasis:names:tc:opendocument:xmlns:" + strings.Replace(usual, "number", "datastyle", 1) + ":1.0"
	for _, attribute := range content.attributes {
		if attribute.Name.Space == "xmlns" && attribute.Value == address {
			return attribute.Name.Local
		}
	}
	content.set("xmlns", usual, address)
	return usual
}

func (e *openEditor) merges(lastRow int) []cellRange {
	return e.spans(lastRow, "number-columns-spanned", "number-rows-spanned")
}

func (e *openEditor) arrays(lastRow int) []cellRange {
	return e.spans(lastRow, "number-matrix-columns-spanned", "number-matrix-rows-spanned")
}

// spans returns the ranges of more than one cell whose first cells give their sizes in some attributes.
func (e *openEditor) spans(lastRow int, across, down string) (ranges []cellRange) {
	for _, rows := range e.rows.runs {
		for _, cells := range cellsIn(rows.element).runs {
			width, height := cells.element.count(across), cells.element.count(down)
			for row := rows.first; row <= min(rows.last, lastRow) && width*height > 1; row++ {
				ranges = append(ranges, cellRange{cells.first, row, cells.first + width - 1, row + height - 1})
			}
		}
	}
	return ranges
}

func (e *openEditor) merge(r cellRange) {
	head := e.cell(r.head())
	head.set(head.name.Space, "number-columns-spanned", strconv.Itoa(r.right-r.left+1))
	head.set(head.name.Space, "number-rows-spanned", strconv.Itoa(r.bottom-r.top+1))
	for _, at := range r.places()[1:] {
		e.cell(at).rename("covered-table-cell")
	}
}

func (e *openEditor) unmerge(r cellRange) {
	e.cell(r.head()).unset("number-columns-spanned", "number-rows-spanned")
	for _, at := range r.places() {
		e.cell(at).rename("table-cell")
	}
}

func (e *openEditor) cell(at place) *markup {
	e.widest = max(e.widest, at.column)
	return cellsIn(e.rows.single(at.row)).single(at.column)
}

// emptyOpenCell leaves a cell its style, and any comment or picture that is pinned to it.
func emptyOpenCell(cell *markup) {
	cell.unset(openValueAttributes...)
	cell.unset("formula", "number-matrix-columns-spanned", "number-matrix-rows-spanned")
	cell.removeChildren("p", "h")
}

func (e *openEditor) write(at place, value Cell) {
	cell := e.cell(at)
	emptyOpenCell(cell)
	if value.Text == "" {
		return
	}
	office, style := prefixIn(e.content, "office"), e.styleAt(at)
	number, isNumber := value.number()
	fitsFormat := e.formats.shows(style, number, value.Text)
	_, fitsGeneral := asNumber(value.Text)
	if isNumber && (fitsFormat || fitsGeneral) {
		cell.set(office, "value-type", "float")
		cell.set(office, "value", numberText(number))
		if !fitsFormat {
			cell.set(cell.name.Space, "style-name", e.formats.generalLike(style))
		}
	} else {
		cell.set(office, "value-type", "string")
	}
	paragraph := &markup{name: xml.Name{Space: prefixIn(e.content, "text"), Local: "p"}}
	paragraph.setContent(value.Text)
	cell.children = append(cell.children, paragraph)
}

// styleAt returns the name of the style that a cell has, or takes from its row or its column.
func (e *openEditor) styleAt(at place) string {
	const inherited = "default-cell-style-name"
	style := cmp.Or(e.cell(at).get("style-name"), e.rows.single(at.row).get(inherited))
	if i := e.columns.indexOf(at.column); style == "" && i < len(e.columns.runs) {
		return e.columns.runs[i].element.get(inherited)
	}
	return style
}

func (e *openEditor) copyValue(to place, from *markup) {
	cell := e.cell(to)
	emptyOpenCell(cell)
	cell.unset("style-name")
	for _, attribute := range from.attributes {
		if name := attribute.Name.Local; name == "style-name" || slices.Contains(openValueAttributes, name) {
			cell.attributes, cell.written = append(cell.attributes, attribute), ""
		}
	}
	for _, child := range from.children {
		if child.is("p", "h") {
			cell.children = append(cell.children, child.clone())
		}
	}
}

func (e *openEditor) moveRows(moves rowMoves) {
	for number := range moves.lastEdited() + 1 {
		if moves.removes(number) || moves.addedBelow(number) != nil {
			e.rows.single(max(number, 1))
		}
	}
	for i, run := range e.rows.runs {
		row := *run.element
		var pieces []*markup
		if i == 0 {
			for range moves.addedBelow(0) {
				pieces = append(pieces, row.kin("table-row"))
			}
		}
		if !moves.removes(run.first) {
			pieces = append(pieces, &row)
		}
		for range moves.addedBelow(run.first) {
			pieces = append(pieces, emptyOpenRowLike(&row))
		}
		run.element.replaceWith(pieces...)
	}
	e.rows = repeatsIn(e.table, rowsRepeated, "table-row")
}

// emptyOpenRowLike returns a row with the height and the styles of another. It is in sight, even if that is not.
func emptyOpenRowLike(model *markup) *markup {
	row := model.clone()
	row.unset("visibility", "id")
	for _, cells := range cellsIn(row).runs {
		cell := cells.element
		emptyOpenCell(cell)
		cell.children = nil
		cell.unset("number-columns-spanned", "number-rows-spanned", "id")
		cell.rename("table-cell")
	}
	return row
}

func (e *openEditor) finish(moves rowMoves) {
	e.keepValid()
	if moves.movesAny() {
		e.follow(moves)
	}
}

// keepValid gives the tab the shape that OpenDocument asks for: a row in it and in each group, a cell in each row, all
// its columns declared, and its rows before its names and rules.
func (e *openEditor) keepValid() {
	if e.rows.length() == 0 {
		e.rows.single(1)
	}
	for _, run := range e.rows.runs {
		if cells := cellsIn(run.element); cells.length() == 0 {
			cells.single(1)
		}
		// A tab often ends in empty rows that reach to the very bottom, and that new rows push beyond it.
		if run.first > lastSheetRow {
			run.element.replaceWith()
		} else if run.last > lastSheetRow {
			run.element.setCount(rowsRepeated, lastSheetRow-run.first+1)
		}
	}
	if missing := e.widest - e.columns.length(); missing > 0 && e.columns.runs != nil {
		last, added := e.columns.runs[len(e.columns.runs)-1].element, e.table.kin("table-column")
		added.setCount(columnsRepeated, missing)
		last.replaceWith(last.clone(), added)
	}
	e.table.walk(func(m *markup) {
		if m.is("table-row-group", "table-header-rows", "table-rows") && m.all("table-row") == nil {
			m.replaceWith()
		}
	})
	for _, list := range e.table.all("named-expressions", "conditional-formats", "sparkline-groups") {
		e.table.children = append(e.table.children, list.clone())
		list.replaceWith()
	}
}
