package intake

import (
	"slices"
	"strings"

	"warden/internal/decoding"
	"warden/internal/spreadsheet"
)

// ReadRows returns the rows of a CSV file with any separator, or of one tab of an .xlsx or .ods workbook, or else a
// fault. Row n of the file is at index n-1. No cell has a tab, a line end or outer spaces, and no row ends in an
// empty cell, so rows differ in length. Hidden rows and columns are read like any other.
//
// If tab is "", it reads the tab called usual or, failing that, the only visible one with anything in it,
// apart from a "Read me". The letter case of a tab's name does not matter.
func ReadRows(name string, data []byte, tab, usual string) ([][]string, error) {
	rows, err := ReadRowsWithGaps(name, data, tab, usual)
	for i, row := range rows {
		if column := slices.Index(row, spreadsheet.Uncalculated); column >= 0 {
			return nil, refuse(name, "%s", spreadsheet.WhyNoValue(spreadsheet.CellName(column, i+1), row[column]))
		}
	}
	return rows, err
}

// ReadRowsWithGaps is [ReadRows] for a caller that passes over some columns. Where a formula has no stored value it
// gives [spreadsheet.Uncalculated], which the caller must refuse in any cell that it uses.
func ReadRowsWithGaps(name string, data []byte, tab, usual string) ([][]string, error) {
	if isZip(data) {
		content, err := readWorkbook(name, data, tabChoice{named: tab, usual: usual}, &tally{})
		return content.rows, err
	}
	return readCSV(name, data)
}

// tidyCell evens out the spacing of a cell.
func tidyCell(cell string) string {
	var tidy strings.Builder
	for word := range strings.FieldsSeq(decoding.Normalise(cell)) {
		if tidy.Len() > 0 {
			tidy.WriteByte(' ')
		}
		tidy.WriteString(word)
	}
	return tidy.String()
}

// withoutEmptyEnd returns a row without the empty cells at its end.
func withoutEmptyEnd(row []string) []string {
	for len(row) > 0 && row[len(row)-1] == "" {
		row = row[:len(row)-1]
	}
	return row
}
