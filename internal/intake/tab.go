package intake

import (
	"encoding/xml"
	"errors"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"
)

// tabReader is the state of reading one tab of a workbook. Its rows and columns count from 1.
type tabReader struct {
	*workbook

	rows        [][]string // down to the last that has anything in it
	row, column int        // of the last cell that was met, for one that does not say where it is
}

// readTab returns the rows of a tab, down to the last that has anything in it. The size that the tab declares, and
// cells that have only a style, count for nothing.
func (w *workbook) readTab(tab listedTab) ([][]string, error) {
	r := &tabReader{workbook: w}
	err := w.eachElement(tab.path, r.readElement)
	return r.rows, err
}

func (r *tabReader) readElement(decoder *xml.Decoder, start xml.StartElement) (whole bool, err error) {
	switch start.Name.Local {
	case "row":
		number, _ := strconv.Atoi(attributeOf(start, "r"))
		if number <= 0 {
			number = r.row + 1
		}
		r.row, r.column = number, 0
	case "c":
		var cell storedCell
		if err := decoder.DecodeElement(&cell, &start); err != nil {
			return true, err
		}
		return true, r.addCell(cell)
	case "mergeCell": // These come after all the rows.
		return false, r.fillMerged(attributeOf(start, "ref"))
	}
	return false, nil
}

func attributeOf(start xml.StartElement, name string) string {
	for _, attribute := range start.Attr {
		if attribute.Name.Local == name {
			return attribute.Value
		}
	}
	return ""
}

func (r *tabReader) addCell(cell storedCell) (err error) {
	r.column++
	if cell.Name != "" {
		r.column, r.row, err = excelize.CellNameToCoordinates(cell.Name)
		if err != nil {
			return err
		}
	}
	text, err := r.textOf(cell)
	if err != nil {
		return err
	}
	return r.put(r.column, r.row, text)
}

// put sets a cell, unless its text is blank. It counts what that takes before it makes the room.
func (r *tabReader) put(column, row int, text string) error {
	if text == "" {
		return nil
	}
	if column > mostColumns || row < 1 {
		return errors.New("a cell is outside the sheet")
	}
	added := column
	if row <= len(r.rows) {
		added = max(0, column-len(r.rows[row-1]))
	}
	tidy := tidyCell(text)
	if tidy == "" {
		return r.tally.addCells(r.name, column-1, min(row, mostRows), 0, len(text))
	}
	if err := r.tally.addCells(r.name, column-1, row, max(added, 1), len(text)); err != nil {
		return err
	}
	r.rows = append(r.rows, make([][]string, max(0, row-len(r.rows)))...)
	r.rows[row-1] = append(r.rows[row-1], make([]string, added)...)
	r.rows[row-1][column-1] = tidy
	return nil
}

// fillMerged repeats the first cell of a range such as "A2:B9" in each row that it is merged down into, as far as the
// last row that has anything. The other cells of the range do not show, so whatever they still hold is dropped.
func (r *tabReader) fillMerged(corners string) error {
	first, last, _ := strings.Cut(corners, ":")
	left, top, firstErr := excelize.CellNameToCoordinates(first)
	right, bottom, lastErr := excelize.CellNameToCoordinates(last)
	isRange := firstErr == nil && lastErr == nil && left <= right
	if !isRange || top > len(r.rows) || left > len(r.rows[top-1]) || r.rows[top-1][left-1] == "" {
		return nil
	}
	text := r.rows[top-1][left-1]
	for row := top; row <= min(bottom, len(r.rows)); row++ {
		if err := r.put(left, row, text); err != nil {
			return err
		}
		cells := r.rows[row-1]
		covered := cells[left:min(right, len(cells))]
		if err := r.tally.addCells(r.name, left-1, row, len(covered), 0); err != nil {
			return err
		}
		clear(covered)
		r.rows[row-1] = withoutEmptyEnd(cells)
	}
	return nil
}
