package intake

import (
	"slices"
	"strings"

	"warden/internal/spreadsheet"
)

// textOfRows makes one line of each row of a spreadsheet, so that the line numbers in a receipt are those of the rows.
// Any more lines that a row gives come below them all.
func textOfRows(name string, rows [][]string) (string, error) {
	firstHeadings := slices.IndexFunc(rows, isHeadings)
	var table headedTable // which has no columns above the headings
	var text, below strings.Builder
	for i, row := range rows {
		cells := eachCell(row, wordsInSight)
		filled := filledCells(cells)
		var lines []string
		switch failed := failedCell(table.columns, cells); {
		case len(row) == 0:
			lines = []string{""}
		case isHeadings(row):
			table = headedTable{columns: columnsOf(tableAtTop(rows[i:]))}
			lines = []string{comment + allWordsOf(row)}
		case len(filled) > 0 && spreadsheet.IsComment(filled[0]):
			lines = []string{allWordsOf(row)}
		case i < firstHeadings && len(filled) == 1: // Only a cell by itself is surely a title and not an order.
			lines = append([]string{title(filled[0])}, commentsOn(strings.Join(row, " "), warning)...)
		case failed >= 0:
			return "", refuse(name, "%s", spreadsheet.WhyNoValue(spreadsheet.CellName(failed, i+1), cells[failed]))
		case table.columns != nil:
			lines = table.linesOf(row)
		default:
			lines = linesOfUnheadedRow(row)
		}
		text.WriteString("\n" + lines[0])
		for _, line := range lines[1:] {
			below.WriteString("\n" + line)
		}
		if text.Len()+below.Len() > longestOrders {
			return "", tooLongForOrders(name)
		}
	}
	return strings.TrimPrefix(text.String()+below.String(), "\n"), nil
}

// tableAtTop returns the rows from the first, which is of headings, down to the next headings.
func tableAtTop(rows [][]string) [][]string {
	if next := slices.IndexFunc(rows[1:], isHeadings); next >= 0 {
		return rows[:next+1]
	}
	return rows
}

// title makes a comment of a cell above the headings, unless it bears on the rows.
func title(cell string) string {
	if governsRowsBelow(cell) {
		return cell
	}
	return comment + cell
}

// linesOfUnheadedRow reads a row as one sentence.
func linesOfUnheadedRow(row []string) []string {
	if hasLostItsStart(row) {
		return []string{notWhole(row)}
	}
	whole := strings.Join(filledCells(eachCell(row, wordsInSight)), ", ")
	if whole == "" {
		return linesOfText(strings.Join(row, " "))
	}
	return append([]string{strings.TrimSuffix(whole, ".") + "."}, commentsOn(strings.Join(row, " "), warning)...)
}

// hasLostItsStart reports whether one of the first two cells of a row, where a unit and its order would be, is left
// out while a later cell is in sight.
func hasLostItsStart(row []string) bool {
	cells := filledCells(row)
	lost := slices.IndexFunc(cells[:min(len(cells), 2)], isLeftOut)
	return lost >= 0 && slices.ContainsFunc(cells[lost:], func(cell string) bool { return wordsInSight(cell) != "" })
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
