package intake

import (
	"encoding/xml"
	"path"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"
)

// tabReader is the state of reading one tab of an .xlsx file. Its rows and columns count from 1.
type tabReader struct {
	grid

	book        *workbook
	row, column int // of the last cell that was met, for one that does not say where it is
}

// readTab reads a tab down to the last row that has anything in it. The size that the tab declares, and cells that
// have only a style, count for nothing.
func (w *workbook) readTab(part string) (tabContent, error) {
	r := &tabReader{book: w, grid: grid{name: w.name, tally: w.tally, forOrders: w.forOrders}}
	err := w.eachElement(part, r.readElement)
	if err == nil && w.forOrders {
		err = r.readRemarks(part)
	}
	return r.finish(), err
}

func (r *tabReader) readElement(decoder *xml.Decoder, start xml.StartElement) (whole bool, err error) {
	switch start.Name.Local {
	case "col":
		if isTrue(attributeOf(start, "hidden")) || attributeOf(start, "width") == "0" {
			r.hideColumns(numberOf(start, "min"), numberOf(start, "max"))
		}
	case "row":
		number := numberOf(start, "r")
		if number <= 0 {
			number = r.row + 1
		}
		r.row, r.column = number, 0
		if isTrue(attributeOf(start, "hidden")) || attributeOf(start, "ht") == "0" {
			r.hideRow(number)
		}
	case "c":
		var cell storedCell
		if err := decoder.DecodeElement(&cell, &start); err != nil {
			return true, err
		}
		return true, r.addCell(cell)
	case "mergeCell": // These come after all the rows.
		return false, r.addMerge(attributeOf(start, "ref"))
	case "cfRule":
		if r.asides == nil && attributeOf(start, "dxfId") != "" && r.book.ruleStrikes(numberOf(start, "dxfId")) {
			r.asides = []string{warning + "This tab strikes out cells by a rule, which Warden cannot follow. " +
				"Those cells were read like any other, so delete the ones that are not meant."}
		}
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

// numberOf reads an attribute as a whole number, or else 0.
func numberOf(start xml.StartElement, name string) int {
	number, _ := strconv.Atoi(attributeOf(start, name))
	return number
}

func isTrue(attribute string) bool { return attribute == "1" || attribute == "true" }

func (r *tabReader) addCell(cell storedCell) (err error) {
	r.column++
	if cell.Name != "" {
		r.column, r.row, err = excelize.CellNameToCoordinates(cell.Name)
		if err != nil {
			return err
		}
	}
	text, err := r.book.textOf(cell)
	if err != nil {
		return err
	}
	if r.forOrders {
		text = r.book.withStrikesMarked(cell, text)
	}
	return r.put(r.column, r.row, text)
}

// addMerge fills a range such as "A2:B9".
func (r *tabReader) addMerge(corners string) error {
	first, last, _ := strings.Cut(corners, ":")
	left, top, firstErr := excelize.CellNameToCoordinates(first)
	right, bottom, lastErr := excelize.CellNameToCoordinates(last)
	if isRange := firstErr == nil && lastErr == nil; !isRange {
		return nil
	}
	return r.fillMerged(cellRange{left: left, top: top, right: right, bottom: bottom})
}

// readRemarks tells of the comments that are pinned to the cells of a tab.
func (r *tabReader) readRemarks(tabPart string) error {
	folder, file := path.Split(tabPart)
	index := folder + "_rels/" + file + ".rels"
	if !r.book.has(index) {
		return nil
	}
	_, byType, err := r.book.readPaths(index, folder)
	if err != nil || !r.book.has(byType["comments"]) {
		return err
	}
	return r.book.eachElement(byType["comments"], func(decoder *xml.Decoder, start xml.StartElement) (bool, error) {
		if start.Name.Local != "text" {
			return false, nil
		}
		var text richText
		if err := decoder.DecodeElement(&text, &start); err != nil {
			return true, err
		}
		r.asides = append(r.asides, remarkLabel+tidyCell(text.plain()))
		return true, r.tally.addCells(r.name, 0, 1, 1, len(text.plain()))
	})
}
