package intake

import (
	"archive/zip"
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"warden/engine/fault"
)

// The limits on any sheet or map.
const (
	LargestFile     = 32 << 20
	LargestUnpacked = 256 << 20
	MostCells       = 2_000_000
	mostRows        = 300_000
)

func isZip(data []byte) bool { return bytes.HasPrefix(data, []byte("PK\x03\x04")) }

// Table reads CSV with any separator, or a tab of a workbook. Row i of the file is at index i-1, and
// no cell has a line end or outer spaces. With no tab named it reads the only one with anything
// in it, or else the one called usual.
func Table(name string, data []byte, tab, usual string) (rows [][]string, err error) {
	if isZip(data) {
		rows, err = workbook(name, data, tab, usual)
	} else {
		rows, err = separated(name, data)
	}
	for i, row := range rows {
		for j, cell := range row {
			row[j] = strings.Join(strings.Fields(plain(cell)), " ")
		}
		for len(rows[i]) > 0 && rows[i][len(rows[i])-1] == "" {
			rows[i] = rows[i][:len(rows[i])-1]
		}
	}
	return rows, err
}

func tooMany(name string) error {
	return refuse(name, "This sheet has more than %d rows or %d cells, which is more than Warden reads. Delete what is not needed.", mostRows, MostCells)
}

var (
	separatorLine = regexp.MustCompile(`^"?sep=(.)"?\n`)
	quotedCell    = regexp.MustCompile(`"[^"]*"`)
)

// separator returns the mark that most rows have. A comma loses a tie, since it is also a decimal point.
func separator(text string) rune {
	lines := strings.Split(quotedCell.ReplaceAllString(text[:min(len(text), 1<<16)], ""), "\n")
	best, most := ',', 0
	for _, mark := range "\t;|," {
		rows := 0
		for _, line := range lines {
			if strings.ContainsRune(line, mark) && !strings.HasPrefix(line, "#") {
				rows++
			}
		}
		if rows > most {
			best, most = mark, rows
		}
	}
	return best
}

func separated(name string, data []byte) (rows [][]string, err error) {
	text, err := Text(name, data)
	if err != nil {
		return nil, err
	}
	mark := separator(text)
	if declared := separatorLine.FindStringSubmatch(text); declared != nil {
		mark, text = []rune(declared[1])[0], text[len(declared[0])-1:]
	}
	if strings.Count(text, string(mark)) > MostCells || strings.Count(text, "\n") > mostRows {
		return nil, tooMany(name)
	}
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes, reader.TrimLeadingSpace = mark, -1, true, mark != '\t'
	for {
		row, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return rows, nil
		}
		if err != nil {
			return nil, refuse(name, "This CSV cannot be read: %s. Save it again from a spreadsheet.", err)
		}
		line, _ := reader.FieldPos(0)
		if last := row[len(row)-1]; strings.Contains(last, "\n") && int(reader.InputOffset()) == len(text) && !strings.HasSuffix(strings.TrimSpace(text), `"`) {
			return nil, fault.At(fault.Where{File: &fault.File{Name: name, Text: text}, Line: line}, "A quotation mark here is never closed. Close it, or take it out.")
		}
		rows = append(append(rows, make([][]string, max(0, line-1-len(rows)))...), row)
	}
}

// kindOfZip names what an archive is, if it is not a workbook.
func kindOfZip(data []byte) string {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return "a damaged Word document, spreadsheet or zip archive"
	}
	for _, file := range archive.File {
		kind, known := map[string]string{"xl/workbook.xml": "", "word/document.xml": "a Word document", "content.xml": "an OpenDocument file",
			"Index/Document.iwa": "a Pages or Numbers file", "ppt/presentation.xml": "a PowerPoint file"}[file.Name]
		if known {
			return kind
		}
	}
	return "a zip archive"
}

func workbook(name string, data []byte, tab, usual string) (rows [][]string, err error) {
	if kind := kindOfZip(data); kind != "" {
		return nil, refuse(name, "This is %s, which Warden does not read. Save it as plain text, .csv or .xlsx.", kind)
	}
	defer func() {
		r := recover() // the library trusts the file's own indexes
		if _, ours := errors.AsType[*fault.Fault](err); r != nil || err != nil && !ours {
			rows, err = nil, refuse(name, "This workbook is damaged, or unpacks to more than %d MB. Save it again, as .xlsx or .csv.", LargestUnpacked>>20)
		}
	}()
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: LargestUnpacked, UnzipXMLSizeLimit: LargestUnpacked})
	if err != nil {
		return nil, err
	}
	defer func() { _ = book.Close() }()
	tabs := book.GetSheetList()
	called := func(wanted string) int {
		return slices.IndexFunc(tabs, func(other string) bool { return strings.EqualFold(strings.TrimSpace(other), wanted) })
	}
	switch {
	case tab != "" && called(tab) < 0:
		return nil, refuse(name, "This workbook has no tab %q. %s", tab, fault.Suggest(tab, tabs))
	case tab != "":
		return readTab(name, book, tabs[called(tab)])
	case called(usual) >= 0:
		return readTab(name, book, tabs[called(usual)])
	}
	var used []string
	for _, other := range tabs {
		read, err := readTab(name, book, other)
		if err != nil {
			return nil, err
		}
		if visible, _ := book.GetSheetVisible(other); visible && slices.ContainsFunc(read, func(row []string) bool { return len(row) > 0 }) {
			rows, used = read, append(used, other)
		}
	}
	if len(used) > 1 {
		return nil, refuse(name, "This workbook has the tabs %s, and Warden cannot tell which to read. Call that one %q.", fault.Series(used, "and"), usual)
	}
	return rows, nil
}

var dateShown = regexp.MustCompile(`^\d+[-/.]\d+[-/.]\d+|^\d+[- ]\pL{3,}|^\pL{3,}[- ]\d+`)

// readTab takes each cell's value rather than its look, except for dates, flags and numbers shown with leading zeros.
func readTab(name string, book *excelize.File, tab string) (rows [][]string, err error) {
	values, err := book.Rows(tab)
	if err != nil {
		return nil, err
	}
	looks, err := book.Rows(tab)
	for cells := 0; err == nil && values.Next() && looks.Next(); {
		var row, shown []string
		if row, err = values.Columns(excelize.Options{RawCellValue: true}); err == nil {
			shown, err = looks.Columns()
		}
		if cells += len(row); cells > MostCells || len(row) > 0 && len(rows) > mostRows {
			return nil, tooMany(name)
		}
		for i := range min(len(row), len(shown)) {
			row[i] = cellValue(row[i], shown[i])
		}
		rows = append(rows, row)
	}
	for len(rows) > 0 && len(rows[len(rows)-1]) == 0 {
		rows = rows[:len(rows)-1]
	}
	return rows, err
}

func cellValue(value, shown string) string {
	number, err := strconv.ParseFloat(value, 64)
	switch {
	case err != nil || value == shown && !strings.Contains(value, "."):
		return value
	case dateShown.MatchString(shown):
		if date, err := excelize.ExcelDateToTime(number, false); err == nil {
			return date.Format("2006-01-02")
		}
	case shown == "TRUE" || shown == "FALSE" || len(shown) > 1 && shown[0] == '0' && shown[1] != '.' || strings.Contains(shown, ":"):
		return shown
	case value == shown && strings.HasSuffix(value, "0"): // text, since a number would have lost that zero
		return value
	}
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(number, 'g', 15, 64), 64)
	value = strconv.FormatFloat(rounded, 'f', -1, 64)
	if _, decimals, _ := strings.Cut(value, "."); len(decimals) == 3 {
		value += "0" // so that it cannot be taken for thousands
	}
	return value
}

// WriteTable writes rows as "csv" or "xlsx", so that a spreadsheet opens them as they are.
func WriteTable(rows [][]string, tab, format string) ([]byte, error) {
	if format == "csv" {
		text := bytes.NewBufferString("\ufeff") // without which Excel takes it for Windows-1252
		err := csv.NewWriter(text).WriteAll(rows)
		return text.Bytes(), err
	}
	book := excelize.NewFile()
	defer func() { _ = book.Close() }()
	err := errors.Join(book.SetSheetName("Sheet1", tab), book.SetColWidth(tab, "A", "Z", 18),
		book.SetPanes(tab, &excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"}))
	for i, row := range rows {
		cells := make([]any, len(row))
		for j, cell := range row {
			if number, notOne := strconv.Atoi(cell); notOne == nil && strconv.Itoa(number) == cell {
				cells[j] = number
			} else if cell != "" {
				cells[j] = cell
			}
		}
		err = errors.Join(err, book.SetSheetRow(tab, "A"+strconv.Itoa(i+1), &cells))
	}
	data, failed := book.WriteToBuffer()
	return data.Bytes(), errors.Join(err, failed)
}
