package intake

import (
	"bytes"
	"encoding/csv"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/xuri/excelize/v2"

	"warden/internal/decoding"
	"warden/internal/spreadsheet"
)

// WriteRows writes rows so that a spreadsheet program opens them as they are, and runs none of them as a formula.
// format is "csv", or else the result is a workbook with the one tab, whose first row stays in sight as its headings.
// Under the headings in texts, a cell is text even if it looks like a number or a date.
func WriteRows(rows [][]string, tab, format string, texts ...string) ([]byte, error) {
	isText := func(column int) bool { return column < len(rows[0]) && slices.Contains(texts, rows[0][column]) }
	if format == "csv" {
		return writeCSV(rows, isText)
	}
	return writeWorkbook(rows, tab, isText)
}

// SurvivesInCell reports whether [ReadRows] gives a text back just as [WriteRows] was given it.
func SurvivesInCell(text string) bool {
	isUnwritable := func(r rune) bool { return !unicode.IsPrint(r) }
	return tidyCell(text) == text && !strings.ContainsFunc(text, isUnwritable) && !escapedCharacter.MatchString(text)
}

var (
	signedNumber = regexp.MustCompile(`^-?\d+(\.\d+)?$`)
	// converted matches the texts that a spreadsheet program makes into numbers, dates, times or flags.
	converted = regexp.MustCompile(`(?i)^(true|false|[$£€(.]?\d[\d.,/:%()e +-]*([ap]m)?|(\d+[ ./-]*)?` +
		`(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[ ./-]*\d[\d ,./-]*|` +
		`\d+[ ./-]*(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*)$`)
	// earlyDate matches a date before 1900, which those programs leave as it is written.
	earlyDate = regexp.MustCompile(`^1[0-8]\d\d-\d\d(-\d\d)?$`)
)

// textMark goes before a cell of a CSV file that is text, and would otherwise be taken for something else.
const textMark = "'"

// needsTextMark reports whether a spreadsheet program would take a cell of a CSV file for something other than text,
// or [withoutTextMark] would take a mark from it.
func needsTextMark(cell string) bool {
	cell = strings.TrimLeft(cell, textMark)
	isFormula := strings.IndexAny(strings.TrimLeft(cell, " "), "=+-@\t\r") == 0
	return isFormula || converted.MatchString(cell) && !earlyDate.MatchString(cell)
}

// withoutTextMark undoes the marking of a cell. It leaves the apostrophe of a name such as 's-Hertogenbosch.
func withoutTextMark(cell string) string {
	if rest, isMarked := strings.CutPrefix(cell, textMark); isMarked && needsTextMark(rest) {
		return rest
	}
	return cell
}

func writeCSV(rows [][]string, isText func(column int) bool) ([]byte, error) {
	marked := make([][]string, len(rows))
	for i, row := range rows {
		marked[i] = slices.Clone(row)
		for column, cell := range row {
			isNumber := !isText(column) && signedNumber.MatchString(cell)
			if !isNumber && needsTextMark(cell) {
				marked[i][column] = textMark + cell
			}
		}
	}
	text := bytes.NewBufferString(decoding.ByteOrderMark) // without which Excel takes it for Windows-1252
	err := csv.NewWriter(text).WriteAll(marked)
	return text.Bytes(), err
}

func writeWorkbook(rows [][]string, tab string, isText func(column int) bool) ([]byte, error) {
	const columnWidth = 18 // in characters
	file := excelize.NewFile()
	defer func() { _ = file.Close() }()
	frozenHeadings := &excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"}
	// Without this style, a text would become a formula or a number as soon as its cell was edited.
	asText, err := file.NewStyle(&excelize.Style{NumFmt: textFormat})
	err = errors.Join(
		err,
		file.SetSheetName("Sheet1", tab),
		file.SetColWidth(tab, "A", "Z", columnWidth),
		file.SetPanes(tab, frozenHeadings),
	)
	for i, row := range rows {
		for column, cell := range row {
			name := spreadsheet.CellName(column, i+1)
			if number, isNumber := asNumber(cell); isNumber && !isText(column) {
				err = errors.Join(err, file.SetCellFloat(tab, name, number, -1, 64))
			} else if cell != "" {
				err = errors.Join(err, file.SetCellStr(tab, name, cell), file.SetCellStyle(tab, name, name, asText))
			}
		}
	}
	data, writeErr := file.WriteToBuffer()
	return data.Bytes(), errors.Join(err, writeErr)
}

// asNumber reads a cell as a number if it would read back the same, which "0816" would not.
func asNumber(cell string) (number float64, isNumber bool) {
	number, err := strconv.ParseFloat(cell, 64)
	return number, err == nil && signedNumber.MatchString(cell) && numberFormat{}.padded(numberText(number)) == cell
}
