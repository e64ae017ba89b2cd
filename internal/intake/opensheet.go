package intake

import (
	"cmp"
	"encoding/xml"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"

	"warden/internal/spreadsheet"
)

const mostRepeats = 1 << 30 // of a row or a cell, beyond which counting stops

// openSheet is the state of reading an .ods file, which keeps all its tabs in one part.
type openSheet struct {
	packedParts

	forOrders bool // whether what is struck out or hidden is marked
	styles    *openStyles
	tabs      []listedTab
	tab       *openTab // the one that is being read
	shown     int      // bytes of text in the cells so far, without their repeats
}

// openTab is the state of reading one tab. Its rows and columns count from 1.
type openTab struct {
	grid

	row          int      // the last that was met
	columnStyles []string // the styles of the cells that name none
	merges       []cellRange
}

// readOpenTabs reads every tab of an .ods file. It runs within [unpack].
func readOpenTabs(parts packedParts, forOrders bool) []listedTab {
	s := &openSheet{packedParts: parts, forOrders: forOrders, styles: newOpenStyles()}
	s.styles.addAll(mustRead(parts.readOptionalTree(openStylesPart)))
	checkRead(parts.eachElement(openContentPart, s.readNext))
	if s.tabs == nil {
		checkRead(io.ErrUnexpectedEOF)
	}
	return s.tabs
}

func (s *openSheet) readNext(decoder *xml.Decoder, start xml.StartElement) (whole bool, err error) {
	switch start.Name.Local {
	case "table":
		s.beginTab(&element{attributes: start.Attr})
		return false, checkTabCount(s.name, len(s.tabs))
	case "dde-link": // This has a table of its own, which is no tab.
		return true, decoder.Skip()
	case "style", "number-style":
		s.styles.add(mustRead(s.readElement(decoder, start)))
		return true, nil
	case "table-column", "table-row":
		if s.tab == nil {
			return false, io.ErrUnexpectedEOF
		}
		e := mustRead(s.readElement(decoder, start))
		if e.name == "table-row" {
			s.addRows(e)
		} else {
			s.addColumns(e)
		}
		return true, nil
	}
	return false, nil
}

func (s *openSheet) beginTab(e *element) {
	tab := &openTab{grid: grid{name: s.name, tally: s.tally, forOrders: s.forOrders}}
	s.tab = tab
	s.tabs = append(s.tabs, listedTab{
		name:   e.attribute("name"),
		hidden: s.styles.of("table", e.attribute("style-name")).hidesTab,
		read: func() (tabContent, error) {
			for _, merge := range tab.merges {
				if err := tab.fillMerged(merge); err != nil {
					return tabContent{}, err
				}
			}
			return tab.finish(), nil
		},
	})
}

func isCollapsed(e *element) bool { return cmp.Or(e.attribute("visibility"), "visible") != "visible" }

func (s *openSheet) addColumns(e *element) {
	first := len(s.tab.columnStyles) + 1
	for range e.count("number-columns-repeated", mostColumns-first+1) {
		s.tab.columnStyles = append(s.tab.columnStyles, e.attribute("default-cell-style-name"))
	}
	if isCollapsed(e) {
		s.tab.hideColumns(first, len(s.tab.columnStyles))
	}
}

// addRows adds a row as often as it is repeated. Empty rows and cells take no time or room, however many they are.
func (s *openSheet) addRows(e *element) {
	top := s.tab.row + 1
	s.tab.row = min(s.tab.row+e.count("number-rows-repeated", mostRepeats), mostRepeats)
	cells, merges := s.cellsOf(e)
	for row := top; row <= s.tab.row && cells != nil; row++ {
		checkRead(s.tab.putRow(row, cells))
		for _, merge := range merges {
			merge.top, merge.bottom = row, row+merge.bottom
			s.tab.merges = append(s.tab.merges, merge)
		}
		if isCollapsed(e) {
			s.tab.hideRow(row)
		}
	}
}

// cellsOf returns the cells of a row, up to the last that has anything in it, and the ranges of those that are merged
// with others, as if it were row 0.
func (s *openSheet) cellsOf(row *element) (cells []string, merges []cellRange) {
	right := 0
	for _, cell := range row.children {
		if !isOpenCell(cell) {
			continue
		}
		left := right + 1
		right = min(right+cell.count("number-columns-repeated", mostRepeats), mostRepeats)
		if len(cell.children) == 0 && cell.attribute("value-type") == "" && cell.attribute("formula") == "" {
			continue
		}
		text := tidyCell(s.textOf(cell, cmp.Or(row.attribute("default-cell-style-name"), s.tab.styleOfColumn(left))))
		if text == "" {
			continue
		}
		if right > mostColumns {
			checkRead(refuse(s.name, "Row %d has more than %d columns, which is more than Warden reads. "+
				"Delete what is not needed.", s.tab.row, mostColumns))
		}
		cells = append(cells, make([]string, left-1-len(cells))...)
		cells = append(cells, slices.Repeat([]string{text}, right-left+1)...)
		across, down := cell.count("number-columns-spanned", mostColumns), cell.count("number-rows-spanned", mostRows)
		if across > 1 || down > 1 {
			merges = append(merges, cellRange{left: left, right: left + across - 1, bottom: down - 1})
		}
	}
	return cells, merges
}

func (t *openTab) styleOfColumn(column int) string {
	if column > len(t.columnStyles) {
		return ""
	}
	return t.columnStyles[column-1]
}

// textOf gives the value of a cell, as that of a workbook is given. usualStyle is for one that names no style.
func (s *openSheet) textOf(cell *element, usualStyle string) string {
	style := s.styles.of("table-cell", cmp.Or(cell.attribute("style-name"), usualStyle))
	r := openReader{prose: newProse(s.countText), styles: s.styles, format: style.format}
	for _, child := range cell.children {
		if child.name == "p" || child.name == "annotation" {
			r.add(child)
		}
	}
	if s.forOrders {
		s.tab.asides = append(s.tab.asides, *r.asides...)
	}
	text := r.asCell()
	if value := openValue(cell, s.styles.numberFormats[style.numberFormat]); value != "" {
		if !spreadsheet.IsFailedFormula(unmarked(text)) {
			text = style.format.visibility().mark(value)
		}
	} else if text == "" && cell.attribute("formula") != "" && cell.attribute("value-type") == "" && r.lines == nil {
		text = spreadsheet.Uncalculated
	}
	if !s.forOrders {
		return unmarked(text)
	}
	return text
}

// countText counts the words that a cell shows, as they are laid out.
func (s *openSheet) countText(size int) {
	s.shown += size
	if s.shown > longestSheet {
		checkRead(s.tally.addCells(s.name, 0, s.tab.row, 0, s.shown))
	}
}

// openValue writes the value that a cell stores beside the words that it shows, or "" if it has none.
func openValue(cell *element, format numberFormat) string {
	if number, err := strconv.ParseFloat(cell.attribute("value"), 64); err == nil {
		return format.padded(numberText(number))
	}
	hours := strings.ToLower(strings.Replace(cell.attribute("time-value"), "PT", "", 1))
	if length, err := time.ParseDuration(hours); err == nil && length >= 0 {
		return clockText(int(length.Round(time.Second).Seconds()))
	}
	return cmp.Or(isoMomentText(cell.attribute("date-value")), strings.ToUpper(cell.attribute("boolean-value")),
		cell.attribute("string-value"))
}
