package mapfile

import (
	"fmt"
	"slices"
	"strings"

	"warden/internal/english"
	"warden/internal/fault"
	"warden/internal/intake"
	"warden/internal/naming"
	"warden/internal/spreadsheet"
	"warden/internal/tiling"
)

// The Format of each kind of map in a spreadsheet.
const (
	spreadsheetGrid = "a grid in a spreadsheet"
	listOfCells     = "a list of hexes or squares"
	listOfLinks     = "a list of links"
)

// headingsWithin is how many of the rows that are not empty may be titles, above headings or labels.
const headingsWithin = 20

// whatIsWanted ends the refusal of a table that is no map.
const whatIsWanted = "A list of links needs the headings From and To, and a list of hexes needs Hex and Terrain. " +
	"If this is a grid of terrain, put A, B, C along its top and 1, 2, 3 down its side, and leave the corner empty."

// readSpreadsheet reads a list of links or of cells, which it knows by their headings, or else a grid.
func (m *Map) readSpreadsheet(data []byte) {
	rows := fault.Must(intake.ReadRows(m.file.Name, data, "", "map"))
	rowsAbove := 0 // that are not empty
	for i, row := range rows {
		if len(row) == 0 {
			continue
		}
		mayHead := rowsAbove < headingsWithin && mayBeHeadings(row)
		rowsAbove++
		if from, to, found := linkEnds(row, mayHead); found {
			m.checkHeadings(rows, i, min(from, to))
			m.readLinks(rows, i, from, to)
			return
		}
		if !mayHead {
			continue
		}
		if columns, found := findCellColumns(row, rows[i+1:]); found {
			m.checkHeadings(rows, i, max(columns.id, columns.column))
			m.readCellList(rows, i, columns)
			return
		}
	}
	m.readGrid(rows)
}

// mayBeHeadings tells a row of headings from one of a grid, where "start" or "town 1" might be a cell.
func mayBeHeadings(row []string) bool {
	return !slices.ContainsFunc(row, func(cell string) bool { return groundWords[naming.IDFor(cell)] })
}

// columnHeaded returns the column of the first of some headings that a row has, or -1. They are written as
// ids, with spaces between.
func columnHeaded(row []string, headings string) int {
	ids := make([]string, len(row))
	for column, cell := range row {
		ids[column] = naming.IDFor(cell)
	}
	for heading := range strings.FieldsSeq(headings) {
		if column := slices.Index(ids, heading); column >= 0 {
			return column
		}
	}
	return -1
}

// headingsOfRecords are those of army lists, orders and turn records, which may have From and To, or Hex, as well.
const headingsOfRecords = "unit unit_name commander army corps division brigade regiment player turn orders event"

// checkHeadings raises a fault if the columns before a list's places show that it is about something else than
// the map. It notes any rows above the headings that look like more than a title.
func (m *Map) checkHeadings(rows [][]string, header, firstOfPlaces int) {
	if column := columnHeaded(rows[header][:firstOfPlaces], headingsOfRecords); column >= 0 {
		m.fail(header+1, "Cell %s is the heading %q, so Warden takes this for a list of units, orders or turns, and "+
			"no map. If it is a map, rename or delete that column. A list of links needs only From and To, and a "+
			"list of hexes only Hex and Terrain.", cellName(column, header), rows[header][column])
	}
	for i, row := range rows[:header] {
		if cells := filled(row); len(cells) > 1 && !isPassedOver(row) {
			m.note(fmt.Sprintf("Row %d is above the headings, and is left out: %s", i+1, inBrief(cells)))
		}
	}
}

// filled returns the cells of a row that are not empty.
func filled(row []string) []string {
	return slices.DeleteFunc(slices.Clone(row), func(cell string) bool { return cell == "" })
}

// isPassedOver reports whether a row of a list is empty or a comment.
func isPassedOver(row []string) bool {
	return len(row) == 0 || spreadsheet.IsComment(row[firstFilled(row)])
}

// firstFilled returns the column of the first cell that is not empty, or -1.
func firstFilled(row []string) int {
	return slices.IndexFunc(row, func(cell string) bool { return cell != "" })
}

// cellAt returns the text in a column, which is empty if the row has no such column.
func cellAt(row []string, column int) string {
	if column < 0 || column >= len(row) {
		return ""
	}
	return row[column]
}

// cellName names a cell as a spreadsheet does. Both numbers count from 0.
func cellName(column, row int) string { return spreadsheet.CellName(column, row+1) }

// inBrief shows the first few of some cells, for a message.
func inBrief(cells []string) string {
	return english.Shorten(strings.Join(cells[:min(len(cells), 60)], ", "), 120)
}

// checkFormula raises a fault if a cell shows that its formula has failed.
func (m *Map) checkFormula(text string, column, row int) {
	if spreadsheet.IsFailedFormula(text) {
		m.fail(row+1, "Cell %s shows %.20s, so its formula has failed. Mend it, or type the value in.",
			cellName(column, row), text)
	}
}

// AsHexes changes a spreadsheet's squares into hexes, with the even columns half a hex lower. For a map that is
// not a spreadsheet's grid or list of cells it changes nothing, and reports false.
func (m *Map) AsHexes() bool {
	if m.Format != spreadsheetGrid && m.Format != listOfCells {
		return false
	}
	m.grid = &tiling.Grid{Hex: true, Shifted: 1}
	return true
}
