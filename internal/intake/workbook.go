package intake

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"warden/internal/english"
)

func isZip(data []byte) bool { return bytes.HasPrefix(data, []byte("PK\x03\x04")) }

// formatOfZip names what an archive is, or returns "" if it is a workbook.
func formatOfZip(data []byte) string {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return "a damaged Word document, spreadsheet or zip archive"
	}
	for _, file := range archive.File {
		switch file.Name {
		case "xl/workbook.xml":
			return ""
		case "word/document.xml":
			return "a Word document"
		case "content.xml":
			return "an OpenDocument file"
		case "Index/Document.iwa":
			return "a Pages or Numbers file"
		case "ppt/presentation.xml":
			return "a PowerPoint file"
		}
	}
	return "a zip archive"
}

// workbook is an open .xlsx file.
type workbook struct {
	name string // of the file
	file *excelize.File
}

// readWorkbook returns the rows of one tab, chosen as [ReadRows] says. Its error is always a fault.
func readWorkbook(name string, data []byte, tab, usual string) (rows [][]string, err error) {
	if format := formatOfZip(data); format != "" {
		return nil, refuse(name,
			"This is %s, which Warden does not read. Save it as plain text, .csv or .xlsx.", format)
	}
	defer func() {
		panicked := recover() != nil // the library trusts the file's own indexes
		if panicked || err != nil && !isFault(err) {
			rows = nil
			err = refuse(name, "This workbook is damaged, or unpacks to more than %d MB. "+
				"Save it again, as .xlsx or .csv.", LargestUnpacked>>20)
		}
	}()
	limits := excelize.Options{UnzipSizeLimit: LargestUnpacked, UnzipXMLSizeLimit: LargestUnpacked}
	file, err := excelize.OpenReader(bytes.NewReader(data), limits)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return workbook{name: name, file: file}.readChosenTab(tab, usual)
}

func (w workbook) readChosenTab(tab, usual string) ([][]string, error) {
	tabs := w.file.GetSheetList()
	wanted := cmp.Or(tab, usual)
	for _, other := range tabs {
		if strings.EqualFold(strings.TrimSpace(other), wanted) {
			return w.readTab(other)
		}
	}
	if tab != "" {
		return nil, refuse(w.name, "This workbook has no tab %q. %s", tab, english.Suggest(tab, tabs))
	}
	return w.readSoleTab(tabs, usual)
}

// readSoleTab returns the rows of the one visible tab that is not empty, or nil if there is none.
func (w workbook) readSoleTab(tabs []string, usual string) ([][]string, error) {
	var found [][]string
	var inUse []string
	for _, tab := range tabs {
		rows, err := w.readTab(tab)
		if err != nil {
			return nil, err
		}
		visible, _ := w.file.GetSheetVisible(tab)
		if visible && slices.ContainsFunc(rows, func(row []string) bool { return len(row) > 0 }) {
			found = rows
			inUse = append(inUse, tab)
		}
	}
	if len(inUse) > 1 {
		return nil, refuse(w.name, "This workbook has the tabs %s, and Warden cannot tell which to read. "+
			"Call that one %q.", english.Series(inUse, "and"), usual)
	}
	return found, nil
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
