package intake

import "strings"

// The limits on any spreadsheet or map.
const (
	LargestFile     = 32 << 20  // bytes, as it is saved
	LargestUnpacked = 256 << 20 // bytes, once it is decompressed
	MostCells       = 2_000_000 // in a CSV file, or in one tab of a workbook
	mostRows        = 300_000
)

// ReadRows returns the rows of a CSV file with any separator, or of one tab of a workbook, or else a fault.
// Row n of the file is at index n-1. No cell has a tab, a line end or outer spaces, and no row ends in an
// empty cell, so rows differ in length.
//
// If tab is "", it reads the tab called usual or, failing that, the only visible one with anything in it.
// The letter case of a tab's name does not matter.
func ReadRows(name string, data []byte, tab, usual string) (rows [][]string, err error) {
	if isZip(data) {
		rows, err = readWorkbook(name, data, tab, usual)
	} else {
		rows, err = readCSV(name, data)
	}
	if err != nil {
		return nil, err
	}
	for i, row := range rows {
		rows[i] = tidyRow(row)
	}
	return rows, nil
}

// tidyRow evens out the spacing of each cell in place, and returns the row without the empty cells at its end.
func tidyRow(row []string) []string {
	for i, cell := range row {
		row[i] = strings.Join(strings.Fields(normalise(cell)), " ")
	}
	for len(row) > 0 && row[len(row)-1] == "" {
		row = row[:len(row)-1]
	}
	return row
}

// WriteRows writes rows so that a spreadsheet program opens them as they are. format is "csv", or else the result
// is a workbook with the one tab, whose first row stays in sight as its headings.
func WriteRows(rows [][]string, tab, format string) ([]byte, error) {
	if format == "csv" {
		return writeCSV(rows)
	}
	return writeWorkbook(rows, tab)
}

func tooManyCells(name string) error {
	return refuse(name, "This sheet has more than %d rows or %d cells, which is more than Warden reads. "+
		"Delete what is not needed.", mostRows, MostCells)
}
