package intake

import (
	"encoding/xml"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/xuri/excelize/v2"
)

// readTab returns the rows of a tab, down to the last that has a cell.
func (w workbook) readTab(tab string) ([][]string, error) {
	rows, err := w.readCells(tab)
	if err != nil {
		return nil, err
	}
	for len(rows) > 0 && len(rows[len(rows)-1]) == 0 {
		rows = rows[:len(rows)-1]
	}
	if err := w.fillMerged(rows, tab); err != nil {
		return nil, err
	}
	return rows, nil
}

// readCells goes through a tab twice side by side, since the library gives either what a row stores or what it shows.
func (w workbook) readCells(tab string) (rows [][]string, err error) {
	storedRows, err := w.file.Rows(tab)
	if err != nil {
		return nil, err
	}
	shownRows, err := w.file.Rows(tab)
	if err != nil {
		return nil, err
	}
	cells := 0
	for storedRows.Next() {
		if !shownRows.Next() {
			break
		}
		row, err := readRow(storedRows, shownRows)
		if err != nil {
			return nil, err
		}
		cells += len(row)
		if cells > MostCells || len(row) > 0 && len(rows) > mostRows {
			return nil, tooManyCells(w.name)
		}
		rows = append(rows, row)
	}
	return rows, nil
}

func readRow(storedRows, shownRows *excelize.Rows) ([]string, error) {
	row, err := storedRows.Columns(excelize.Options{RawCellValue: true})
	if err != nil {
		return nil, err
	}
	shown, err := shownRows.Columns()
	if err != nil {
		return nil, err
	}
	for i := range min(len(row), len(shown)) {
		row[i] = cellText(row[i], shown[i])
	}
	return row, nil
}

var shownDate = regexp.MustCompile(`(?i)^\d+[-/.]\d+[-/.]\d+|` +
	`\b(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|(sep|oct|nov|dec)(t?ember|ober)?)\b`)

// cellText takes what a cell stores rather than what it shows, except for dates, times, flags and numbers that
// are shown with leading zeros.
func cellText(stored, shown string) string {
	number, err := strconv.ParseFloat(stored, 64)
	if err != nil {
		return stored
	}
	isFlag := shown == "TRUE" || shown == "FALSE"
	isTime := strings.Contains(shown, ":")
	hasLeadingZero := len(shown) > 1 && shown[0] == '0' && shown[1] != '.'
	switch {
	case stored == shown && !strings.Contains(stored, "."):
		return stored
	case shownDate.MatchString(shown):
		if date, err := excelize.ExcelDateToTime(number, false); err == nil {
			return date.Format(time.DateOnly)
		}
	case isFlag || isTime || hasLeadingZero:
		return shown
	case stored == shown && strings.HasSuffix(stored, "0"): // it is text, since a number would have lost that zero
		return stored
	}
	return numberText(number)
}

// numberText writes a number to the 15 figures that a spreadsheet program keeps, which hides binary rounding.
func numberText(number float64) string {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(number, 'g', 15, 64), 64)
	text := strconv.FormatFloat(rounded, 'f', -1, 64)
	if _, decimals, _ := strings.Cut(text, "."); len(decimals) == 3 {
		text += "0" // so that it cannot be taken for thousands
	}
	return text
}

var mergedCell = regexp.MustCompile(`mergeCell ref="([A-Z]+\d+):([A-Z]+\d+)"`)

// fillMerged repeats a cell in each row that it is merged down into. It returns a fault if that makes too many.
func (w workbook) fillMerged(rows [][]string, tab string) error {
	cells := 0
	for _, corners := range mergedCell.FindAllSubmatch(w.xmlOfTab(tab), MostCells) {
		column, top, err := excelize.CellNameToCoordinates(string(corners[1])) // both count from 1
		if err != nil || top > len(rows) || column > len(rows[top-1]) {
			continue
		}
		_, bottom, _ := excelize.CellNameToCoordinates(string(corners[2]))
		for i := top; i < min(bottom, len(rows)); i++ {
			added := max(0, column-len(rows[i]))
			cells += added + 1
			if cells > MostCells {
				return tooManyCells(w.name)
			}
			rows[i] = append(rows[i], make([]string, added)...)
			rows[i][column-1] = rows[top-1][column-1]
		}
	}
	return nil
}

// xmlOfTab lets merged cells be found without the library, which would build the whole tab in memory for them.
func (w workbook) xmlOfTab(tab string) []byte {
	var index struct {
		Parts []struct {
			ID     string `xml:"Id,attr"`
			Target string `xml:",attr"`
		} `xml:"Relationship"`
	}
	_ = xml.Unmarshal(w.part("xl/_rels/workbook.xml.rels"), &index) // the library has read it once already
	for _, listed := range w.file.WorkBook.Sheets.Sheet {
		for _, part := range index.Parts {
			if listed.Name == tab && part.ID == listed.ID {
				return w.part("xl/" + strings.TrimPrefix(part.Target, "/xl/"))
			}
		}
	}
	return nil
}

// part returns one file of the workbook's archive, or nil if it has none of that name.
func (w workbook) part(name string) []byte {
	stored, _ := w.file.Pkg.Load(name)
	data, _ := stored.([]byte)
	return data
}
