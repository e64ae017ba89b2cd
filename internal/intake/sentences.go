package intake

import (
	"slices"
	"strings"

	"warden/internal/spreadsheet"
)

// rewritePastedRows makes sentences of the rows that have been pasted into a text, with tabs between their
// cells. They begin with a row of headings, which becomes a comment, and end at a line of prose or a quotation.
func rewritePastedRows(name, text string) (string, error) {
	lines := strings.Split(text, "\n")
	var columns []column // nil outside such rows
	size := len(text)
	for i, line := range lines {
		trimmed := strings.TrimSpace(line)
		if trimmed == "" {
			continue
		}
		row := splitAtTabs(line)
		isRow := len(row) > 1 && !strings.HasPrefix(trimmed, ">")
		switch {
		case isRow && isHeadings(row):
			columns = columnsUnder(row)
			lines[i] = "# " + strings.Join(filledCells(row), ", ")
		case strings.HasPrefix(trimmed, "#"):
			// A comment may stand among the rows.
		case !isRow:
			columns = nil
		case columns != nil:
			lines[i] = sentence(columns, row)
		}
		size += len(lines[i]) - len(line)
		if size > longestOrders {
			return "", tooLongForOrders(name)
		}
	}
	return strings.Join(lines, "\n"), nil
}

func splitAtTabs(line string) []string {
	row := strings.Split(line, "\t")
	for i, cell := range row {
		row[i] = strings.TrimSpace(cell)
	}
	return row
}

func filledCells(row []string) []string { return slices.DeleteFunc(slices.Clone(row), isEmpty) }

// textOfRows makes one line of each row of a spreadsheet, so that the line numbers in a receipt are those of the rows.
func textOfRows(name string, rows [][]string) (string, error) {
	headingsAt := slices.IndexFunc(rows, isHeadings)
	var columns []column
	if headingsAt >= 0 {
		columns = columnsUnder(rows[headingsAt])
	}
	size := 0
	lines := make([]string, len(rows))
	for i, row := range rows {
		cells := filledCells(row)
		whole := strings.Join(cells, ", ")
		// Above the headings, only a cell by itself is surely a title and not an order.
		isUnheadedOrder := headingsAt < 0 || i < headingsAt && len(cells) > 1
		isTitle := !isUnheadedOrder && i <= headingsAt
		failed := failedCell(columns, row)
		switch {
		case whole == "" || spreadsheet.IsComment(cells[0]):
			lines[i] = whole
		case failed >= 0 && !isTitle:
			return "", refuse(name, "%s", spreadsheet.WhyNoValue(spreadsheet.CellName(failed, i+1), row[failed]))
		case isUnheadedOrder:
			lines[i] = strings.TrimSuffix(whole, ".") + "."
		case isTitle || slices.Equal(row, rows[headingsAt]):
			lines[i] = "# " + whole
		default:
			lines[i] = sentence(columns, row)
		}
		size += len(lines[i]) + 1
		if size > longestOrders {
			return "", tooLongForOrders(name)
		}
	}
	return strings.Join(lines, "\n"), nil
}

// failedCell returns the first column, other than one of notes, in which a row has a formula with no value, or -1.
// A row that has nothing else, as a prepared form may below its last order, is no order and gives -1.
func failedCell(columns []column, row []string) int {
	if !slices.ContainsFunc(filledCells(row), func(cell string) bool { return !spreadsheet.IsFailedFormula(cell) }) {
		return -1
	}
	for i, cell := range row {
		if spreadsheet.IsFailedFormula(cell) && columnAt(columns, i).role != noteRole {
			return i
		}
	}
	return -1
}

// sentence writes a row as an order: "UNIT: ORDER WHERE via PLACE DETAILS note: NOTES."
func sentence(columns []column, row []string) string {
	cells := cellsByRole(columns, row)
	unit := strings.Join(cells[unitRole], "")
	order := strings.Join(slices.Concat(cells[orderRole], cells[whereRole], cells[viaRole], cells[detailRole]), " ")
	line := strings.TrimPrefix(unit+": "+order, ": ")
	if notes := cells[noteRole]; notes != nil {
		line += " note: " + strings.ReplaceAll(strings.Join(notes, ", "), ";", ",")
	}
	return strings.TrimRight(line, ". :") + "."
}

// cellsByRole sorts the cells of a row by their roles, each worded as it is to stand in the sentence.
func cellsByRole(columns []column, row []string) map[role][]string {
	cells := map[role][]string{}
	for i, cell := range row {
		c := columnAt(columns, i)
		isRowNumber := c.numbersRows && strings.Trim(cell, "0123456789.") == ""
		if cell == "" || isRowNumber {
			continue
		}
		r := c.role
		switch {
		case r == unitRole && cells[unitRole] != nil: // only the first such cell names the unit
			r = noteRole
			cell = c.heading + " " + cell
		case r == viaRole && !strings.HasPrefix(strings.ToLower(cell), "via "):
			cell = "via " + cell
		case r == noteRole && !c.headedNotes:
			cell = c.heading + " " + cell
		}
		cells[r] = append(cells[r], cell)
	}
	return cells
}
