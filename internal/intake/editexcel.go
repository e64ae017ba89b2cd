package intake

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"
)

// excelEditor is the [editableTab] of an .xlsx file.
type excelEditor struct {
	parts   *editedParts
	book    *workbook
	tabName string
	tabPart string
	sheet   *markup
	rows    map[int]*markup // by their numbers; they go back into sheet at the finish
	columns []*markup
	merged  *markup // the list of merges

	reformatted map[reformat]int // the styles that have been found or added
}

// reformat asks for a style that is like another, but for the id of its number format.
type reformat struct{ style, format int }

func newExcelEditor(parts *editedParts, index int) *excelEditor {
	book := &workbook{packedParts: parts.packedParts}
	checkRead(book.open())
	listed := book.file.WorkBook.Sheets.Sheet[index]
	e := &excelEditor{
		parts: parts, book: book, tabName: listed.Name, tabPart: book.paths[listed.ID], reformatted: map[reformat]int{},
	}
	e.sheet = parts.tree(e.tabPart).first("worksheet")
	e.rows = numberedRows(e.sheet)
	e.columns = e.sheet.all("col")
	e.merged = e.sheet.first("mergeCells")
	unshareFormulas(e.sheet)
	return e
}

// numberedRows returns the rows of a tab, and makes each row and cell say where it is, as they need not.
func numberedRows(sheet *markup) map[int]*markup {
	rows := map[int]*markup{}
	var at place
	for _, row := range sheet.first("sheetData").all("row") {
		at = place{0, at.row + 1}
		if row.number("r") > 0 {
			at.row = row.number("r")
		}
		row.set("", "r", strconv.Itoa(at.row))
		rows[at.row] = row
		for _, cell := range row.all("c") {
			at.column++
			if cell.get("r") == "" {
				cell.set("", "r", at.name())
			}
			at.column = placeOf(cell).column
		}
	}
	return rows
}

func placeOf(cell *markup) place {
	column, row, err := excelize.CellNameToCoordinates(cell.get("r"))
	checkRead(err)
	return place{column, row}
}

// parseRange reads the like of "A2:B9" or "A2".
func parseRange(corners string) (r cellRange, isRange bool) {
	first, last, hasTwo := strings.Cut(corners, ":")
	if !hasTwo {
		last = first
	}
	var firstErr, lastErr error
	r.left, r.top, firstErr = excelize.CellNameToCoordinates(first)
	r.right, r.bottom, lastErr = excelize.CellNameToCoordinates(last)
	return r, firstErr == nil && lastErr == nil && r.left <= r.right && r.top <= r.bottom
}

// rangesOf returns the ranges to which some elements refer.
func rangesOf(elements []*markup) (ranges []cellRange) {
	for _, element := range elements {
		if r, isRange := parseRange(element.get("ref")); isRange {
			ranges = append(ranges, r)
		}
	}
	return ranges
}

func (e *excelEditor) merges(int) []cellRange { return rangesOf(e.merged.all("mergeCell")) }
func (e *excelEditor) arrays(int) []cellRange { return rangesOf(e.sheet.all("f")) }

func (e *excelEditor) merge(r cellRange) {
	merge := e.merged.kin("mergeCell")
	merge.set("", "ref", r.name())
	e.merged.children = append(e.merged.children, merge)
}

func (e *excelEditor) unmerge(r cellRange) {
	e.merged.children = slices.DeleteFunc(e.merged.children, func(merge *markup) bool {
		listed, _ := parseRange(merge.get("ref"))
		return listed == r
	})
}

func (e *excelEditor) cell(at place) *markup {
	row := e.rows[at.row]
	if row == nil {
		row = e.sheet.kin("row")
		row.set("", "r", strconv.Itoa(at.row))
		e.rows[at.row] = row
	}
	next := 0 // where it belongs among the row's children
	for i, child := range row.children {
		if !child.is("c") {
			continue
		}
		if column := placeOf(child).column; column == at.column {
			return child
		} else if column < at.column {
			next = i + 1
		}
	}
	cell := row.kin("c")
	cell.set("", "r", at.name())
	setStyle(cell, e.styleOfAbsentCell(row, at.column))
	row.unset("spans") // a hint of which columns it has
	row.children = slices.Insert(row.children, next, cell)
	return cell
}

func (e *excelEditor) styleOfAbsentCell(row *markup, column int) int {
	if isTrue(row.get("customFormat")) {
		return row.number("s")
	}
	for _, columns := range e.columns {
		if columns.number("min") <= column && column <= columns.number("max") {
			return columns.number("style")
		}
	}
	return 0
}

func setStyle(cell *markup, style int) {
	if style != cell.number("s") {
		cell.set("", "s", strconv.Itoa(style))
	}
}

func emptyExcelCell(cell *markup) {
	cell.children = nil
	cell.unset("t", "cm", "vm") // its type, and what else is known of its formula and its value
}

func (e *excelEditor) write(at place, value Cell) {
	const generalFormat = 0
	cell := e.cell(at)
	emptyExcelCell(cell)
	style := cell.number("s")
	meaning := e.book.formats.of(style).meaning
	number, isNumber := value.number()
	fitsFormat := meaning == plainNumber && e.book.formats.text(number, style) == value.Text
	_, fitsGeneral := asNumber(value.Text)
	switch {
	case value.Text == "":
	case isNumber && (fitsFormat || fitsGeneral):
		cell.children = []*markup{cell.kin("v", &markup{text: numberText(number)})}
		if !fitsFormat {
			setStyle(cell, e.styleWith(reformat{style, generalFormat}))
		}
	default:
		cell.set("", "t", "inlineStr")
		cell.children = []*markup{cell.kin("is", cell.kin("t", &markup{text: value.Text}))}
		// Without this format, it would become a formula or a number as soon as its cell was edited.
		if needsTextMark(value.Text) && meaning != plainText {
			setStyle(cell, e.styleWith(reformat{style, textFormat}))
		}
	}
}

// styleWith returns the number of a style, which it adds unless the workbook has it already.
func (e *excelEditor) styleWith(wanted reformat) int {
	if style, isKnown := e.reformatted[wanted]; isKnown {
		return style
	}
	list := e.parts.tree(e.book.pathOf("styles", usualStyles)).first("cellXfs")
	styles := list.all("xf")
	if wanted.style < 0 || wanted.style >= len(styles) {
		return wanted.style
	}
	style := styles[wanted.style].clone()
	style.set("", "numFmtId", strconv.Itoa(wanted.format))
	style.set("", "applyNumberFormat", "1")
	spelling := style.bytes()
	index := slices.IndexFunc(styles, func(other *markup) bool { return slices.Equal(other.bytes(), spelling) })
	if index < 0 {
		index = len(styles)
		list.children = append(list.children, style)
		list.set("", "count", strconv.Itoa(index+1))
	}
	e.reformatted[wanted] = index
	return index
}

func (e *excelEditor) copyValue(to place, from *markup) {
	cell := e.cell(to)
	*cell = *from.clone()
	cell.set("", "r", to.name())
	cell.unset("cm")
	cell.removeChildren("f")
}

func (e *excelEditor) moveRows(moves rowMoves) {
	moved := map[int]*markup{}
	for number, row := range e.rows {
		for i := range moves.addedBelow(number) {
			moved[moves.firstAddedBelow(number)+i] = emptyExcelRowLike(row)
		}
		if !moves.removes(number) && moves.to(number) <= lastSheetRow {
			moved[moves.to(number)] = row
		}
	}
	for number, row := range moved {
		row.set("", "r", strconv.Itoa(number))
		for _, cell := range row.all("c") {
			cell.set("", "r", place{placeOf(cell).column, number}.name())
		}
	}
	e.rows = moved
	for _, merge := range e.merged.all("mergeCell") {
		moveRanges(merge, moves, false)
	}
}

// emptyExcelRowLike returns a row with the height and the styles of another. It is in sight, even if that is not.
func emptyExcelRowLike(model *markup) *markup {
	row := model.clone()
	row.unset("hidden", "collapsed")
	for _, cell := range row.all("c") {
		emptyExcelCell(cell)
	}
	return row
}

func (e *excelEditor) finish(moves rowMoves) {
	stored := e.sheet.first("sheetData")
	stored.children = nil
	for _, number := range slices.Sorted(maps.Keys(e.rows)) {
		stored.children = append(stored.children, e.rows[number])
	}
	e.sheet.removeChildren("dimension") // a hint of its size, which programs work out if it is not there
	e.followInAttachments(moves)
	if moves.movesAny() {
		e.followInTab(moves)
		e.followElsewhere(moves)
	}
	tidyLists(e.sheet)
	e.askForRecalculation()
}

// askForRecalculation has Excel work out the formulas when it next opens the workbook, by saying that an older version
// last did. The setting that asks outright would make [ReadRows] doubt each stored 0. It also drops the order in which
// formulas were last worked out, which Excel builds again, and takes for damage if it names a cell that has none.
func (e *excelEditor) askForRecalculation() {
	e.parts.tree(tabsPart).first("calcPr").set("", "calcId", "0")
	order := e.book.byType["calcChain"]
	if !e.parts.has(order) {
		return
	}
	e.parts.dropped[partKey(order)] = true
	index, types := e.parts.tree(indexPart), e.parts.tree("[Content_Types].xml")
	for _, entry := range slices.Concat(index.all("Relationship"), types.all("Override")) {
		if strings.HasSuffix(entry.get("Type"), "/calcChain") || partKey(entry.get("PartName")) == partKey("/"+order) {
			entry.replaceWith()
		}
	}
}
