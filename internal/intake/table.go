package intake

import (
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"warden/engine/source"
	"warden/internal/fault"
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
	hidden := 0 // lines that a spreadsheet shows as no row
	if declared := separatorLine.FindStringSubmatch(text); declared != nil {
		mark, text, hidden = []rune(declared[1])[0], text[len(declared[0])-1:], 1
	}
	if strings.Count(text, string(mark)) > MostCells || strings.Count(text, "\n") > mostRows {
		return nil, tooMany(name)
	}
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes, reader.TrimLeadingSpace = mark, -1, true, mark != '\t'
	for {
		start := reader.InputOffset()
		row, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return rows, nil
		}
		if err != nil {
			return nil, refuse(name, "This CSV cannot be read: %s. Save it again from a spreadsheet.", err)
		}
		line, _ := reader.FieldPos(0)
		ends := strings.Count(strings.Join(row, ""), "\n")
		if ends > 0 && !isWellQuoted(text[start:reader.InputOffset()], mark) {
			return nil, fault.At(source.Where{File: &source.File{Name: name, Text: text}, Line: line},
				"A cell here begins with a quotation mark, and does not end with one. Close it, or take it out.")
		}
		rows = append(append(rows, make([][]string, max(0, line-hidden-1-len(rows)))...), row)
		hidden += ends
	}
}

// isWellQuoted tells a cell of several lines from a stray quotation mark that has swallowed the rows below it.
func isWellQuoted(row string, mark rune) bool {
	reader := csv.NewReader(strings.NewReader(row))
	reader.Comma, reader.TrimLeadingSpace = mark, mark != '\t'
	_, err := reader.Read()
	return err == nil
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
