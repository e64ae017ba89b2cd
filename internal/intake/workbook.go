package intake

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"warden/engine/source"
	"warden/internal/english"
)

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
		if _, ours := errors.AsType[*source.Fault](err); r != nil || err != nil && !ours {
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
		return nil, refuse(name, "This workbook has no tab %q. %s", tab, english.Suggest(tab, tabs))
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
		return nil, refuse(name, "This workbook has the tabs %s, and Warden cannot tell which to read. Call that one %q.", english.Series(used, "and"), usual)
	}
	return rows, nil
}

var (
	dateShown  = regexp.MustCompile(`(?i)^\d+[-/.]\d+[-/.]\d+|\b(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|(sep|oct|nov|dec)(t?ember|ober)?)\b`)
	mergedCell = regexp.MustCompile(`mergeCell ref="([A-Z]+\d+):([A-Z]+\d+)"`)
)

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
	if !fillMerged(rows, xmlOfTab(book, tab)) {
		return nil, tooMany(name)
	}
	return rows, err
}

// xmlOfTab lets merged cells be found without the library, which would build the whole tab in memory for them.
func xmlOfTab(book *excelize.File, tab string) []byte {
	part := func(name string) []byte {
		stored, _ := book.Pkg.Load(name)
		data, _ := stored.([]byte)
		return data
	}
	var index struct {
		Parts []struct {
			ID     string `xml:"Id,attr"`
			Target string `xml:",attr"`
		} `xml:"Relationship"`
	}
	_ = xml.Unmarshal(part("xl/_rels/workbook.xml.rels"), &index) // the library has read it once already
	for _, sheet := range book.WorkBook.Sheets.Sheet {
		for _, p := range index.Parts {
			if sheet.Name == tab && p.ID == sheet.ID {
				return part("xl/" + strings.TrimPrefix(p.Target, "/xl/"))
			}
		}
	}
	return nil
}

// fillMerged repeats a cell in each row that it is merged down into. It reports false if that makes too many.
func fillMerged(rows [][]string, tab []byte) bool {
	cells := 0
	for _, corners := range mergedCell.FindAllSubmatch(tab, MostCells) {
		column, top, err := excelize.CellNameToCoordinates(string(corners[1]))
		_, bottom, _ := excelize.CellNameToCoordinates(string(corners[2]))
		if err != nil || top > len(rows) || column > len(rows[top-1]) {
			continue
		}
		for i := top; i < min(bottom, len(rows)); i++ {
			added := max(0, column-len(rows[i]))
			if cells += added + 1; cells > MostCells {
				return false
			}
			rows[i] = append(rows[i], make([]string, added)...)
			rows[i][column-1] = rows[top-1][column-1]
		}
	}
	return true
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
