package intake

import (
	"bytes"
	"encoding/csv"
	"errors"
	"strconv"

	"github.com/xuri/excelize/v2"
)

// WriteRows writes rows so that a spreadsheet program opens them as they are. format is "csv", or else the result
// is a workbook with the one tab, whose first row stays in sight as its headings.
func WriteRows(rows [][]string, tab, format string) ([]byte, error) {
	if format == "csv" {
		return writeCSV(rows)
	}
	return writeWorkbook(rows, tab)
}

func writeCSV(rows [][]string) ([]byte, error) {
	text := bytes.NewBufferString(byteOrderMark) // without which Excel takes it for Windows-1252
	err := csv.NewWriter(text).WriteAll(rows)
	return text.Bytes(), err
}

func writeWorkbook(rows [][]string, tab string) ([]byte, error) {
	const columnWidth = 18 // in characters
	file := excelize.NewFile()
	defer func() { _ = file.Close() }()
	frozenHeadings := &excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"}
	err := errors.Join(
		file.SetSheetName("Sheet1", tab),
		file.SetColWidth(tab, "A", "Z", columnWidth),
		file.SetPanes(tab, frozenHeadings),
	)
	for i, row := range rows {
		cells := typedCells(row)
		err = errors.Join(err, file.SetSheetRow(tab, "A"+strconv.Itoa(i+1), &cells))
	}
	data, writeErr := file.WriteToBuffer()
	return data.Bytes(), errors.Join(err, writeErr)
}

// typedCells makes a number of each cell that would read back the same, which "0816" would not, and nil of
// each empty one.
func typedCells(row []string) []any {
	cells := make([]any, len(row))
	for i, cell := range row {
		if number, err := strconv.Atoi(cell); err == nil && strconv.Itoa(number) == cell {
			cells[i] = number
		} else if cell != "" {
			cells[i] = cell
		}
	}
	return cells
}
