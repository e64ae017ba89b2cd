package intake

import (
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"strings"

	"warden/engine/source"
	"warden/internal/fault"
)

var (
	separatorLine = regexp.MustCompile(`^"?sep=(.)"?\n`) // with which a file may declare its separator
	quotedCell    = regexp.MustCompile(`"[^"]*"`)
)

// readCSV returns the rows as a spreadsheet program numbers them, with nil for an empty line.
func readCSV(name string, data []byte) (rows [][]string, err error) {
	text, err := Text(name, data)
	if err != nil {
		return nil, err
	}
	separator := guessSeparator(text)
	extraLines := 0 // those so far that are no row of their own
	if declared := separatorLine.FindStringSubmatch(text); declared != nil {
		separator = []rune(declared[1])[0]
		text = text[len(declared[0])-1:] // its line end stays, so that a fault has the file's own line number
		extraLines = 1
	}
	if strings.Count(text, string(separator)) > MostCells || strings.Count(text, "\n") > mostRows {
		return nil, refuse(name, "This sheet has more than %d rows or %d cells, which is more than Warden reads. "+
			"Delete what is not needed.", mostRows, MostCells)
	}
	reader := newCSVReader(text, separator)
	reader.LazyQuotes = true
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
		if len(row) > mostColumns {
			return nil, refuse(name, "Line %d has more than %d columns, which is more than Warden reads. "+
				"Is it the right file?", line, mostColumns)
		}
		lineEnds := strings.Count(strings.Join(row, ""), "\n")
		if lineEnds > 0 && !isWellQuoted(text[start:reader.InputOffset()], separator) {
			return nil, fault.At(source.Where{File: &source.File{Name: name, Text: text}, Line: line},
				"A cell here begins with a quotation mark, and does not end with one. Close it, or take it out.")
		}
		for len(rows) < line-extraLines-1 { // the reader passes over empty lines
			rows = append(rows, nil)
		}
		for i, cell := range row {
			row[i] = tidyCell(withoutTextMark(cell))
		}
		rows = append(rows, withoutEmptyEnd(row))
		extraLines += lineEnds
	}
}

func newCSVReader(text string, separator rune) *csv.Reader {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma = separator
	reader.FieldsPerRecord = -1                 // rows may differ in length
	reader.TrimLeadingSpace = separator != '\t' // trimming tabs would swallow empty cells
	return reader
}

// guessSeparator returns the mark that most rows have. A comma loses a tie, since it is also a decimal point.
func guessSeparator(text string) rune {
	sample := quotedCell.ReplaceAllString(text[:min(len(text), longestSample)], "")
	lines := strings.Split(sample, "\n")
	best, bestRows := ',', 0
	for _, mark := range "\t;|," {
		rows := 0
		for _, line := range lines {
			if strings.ContainsRune(line, mark) && !strings.HasPrefix(line, "#") {
				rows++
			}
		}
		if rows > bestRows {
			best, bestRows = mark, rows
		}
	}
	return best
}

// isWellQuoted tells a cell of several lines from a stray quotation mark that has swallowed the rows below it.
func isWellQuoted(row string, separator rune) bool {
	_, err := newCSVReader(row, separator).Read()
	return err == nil
}
