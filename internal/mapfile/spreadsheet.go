package mapfile

import (
	"slices"
	"strconv"
	"strings"

	"warden/internal/fault"
	"warden/internal/intake"
	"warden/internal/spreadsheet"
	"warden/internal/tiling"
)

const (
	spreadsheetGrid = "a grid in a spreadsheet" // the Format of such a map
	mostTitleRows   = 11
	headingsWithin  = 10 // how many rows from the top are searched for the headings of a list
)

// readSpreadsheet reads a list of links if some row heads the two ends of one, and otherwise a grid.
func (m *Map) readSpreadsheet(data []byte) {
	rows := fault.Must(intake.ReadRows(m.file.Name, data, "", "map"))
	for i, row := range rows {
		from := columnHeaded(row, "from", "place 1", "source")
		to := columnHeaded(row, "to", "place 2", "target")
		if from >= 0 && to >= 0 {
			m.readLinks(rows, i, from, to)
			return
		}
	}
	for i, row := range rows[:min(len(rows), headingsWithin)] {
		if column := slices.IndexFunc(row, headsNames); column >= 0 {
			m.fail(i+1, "Cell %s is the heading %q, so this is a list of places or units, and no map. "+
				"Name it in a scenario's sheet block.", spreadsheet.CellName(column, i+1), row[column])
		}
	}
	m.readGrid(rows)
}

// columnHeaded returns the first column that has one of some headings, which are in lower case, or -1.
func columnHeaded(row []string, headings ...string) int {
	return slices.IndexFunc(row, func(cell string) bool { return slices.Contains(headings, strings.ToLower(cell)) })
}

func headsNames(cell string) bool {
	return strings.EqualFold(cell, "name") || strings.EqualFold(cell, "id")
}

// readGrid takes each cell for a square of the map, written as "TERRAIN" or "TERRAIN: NAME".
func (m *Map) readGrid(rows [][]string) {
	m.Format = spreadsheetGrid
	m.grid = &tiling.Grid{}
	if inner, found := withinScales(rows); found {
		rows = inner
	} else {
		rows = m.withoutTitles(rows)
	}
	for r, row := range rows {
		isGap := len(row) == 0 && r+1 < len(rows) && len(rows[r+1]) > 0
		if isGap && len(m.terrain) > 0 {
			m.note("An empty row cuts this map in two. If it is not meant to, delete the row. " +
				"A title or a key needs deleting too.")
		}
		for c, text := range row {
			if text == "" {
				continue
			}
			cell := tiling.Cell{Column: c, Row: r}
			terrain, name, _ := strings.Cut(text, ":")
			m.setTerrain(cell, strings.ToLower(strings.TrimSpace(terrain)))
			m.setName(cell, name)
		}
	}
}

func hasSeveralCells(row []string) bool { return len(row) > 1 }

// withinScales looks for the letters or numbers of the columns in the first row that has several cells, and for
// those of the rows down the side. If it finds both, it returns what lies below the one and right of the other.
func withinScales(rows [][]string) (inner [][]string, found bool) {
	top := slices.IndexFunc(rows, hasSeveralCells)
	if top < 0 {
		return nil, false
	}
	firstFilled := slices.IndexFunc(rows[top], func(cell string) bool { return cell != "" })
	left := max(firstFilled, 1) // the corner may hold anything
	below := rows[top+1:]
	if !isScale(rows[top][left:]) || !isScale(cellsInColumn(below, left-1)) {
		return nil, false
	}
	for _, row := range below {
		inner = append(inner, row[min(left, len(row)):])
	}
	return inner, true
}

// withoutTitles passes over the rows at the top that have one cell, if a gap follows them or they read as no
// terrain does. It notes what it has passed over.
func (m *Map) withoutTitles(rows [][]string) [][]string {
	start := slices.IndexFunc(rows, hasSeveralCells)
	if start < 1 {
		return rows
	}
	titles := cellsInColumn(rows[:start], 0)
	if len(titles) == 0 || len(titles) > mostTitleRows {
		return rows
	}
	gapFollows := len(rows[start-1]) == 0
	for _, title := range titles {
		isOnMap := slices.ContainsFunc(rows[start:], func(row []string) bool { return slices.Contains(row, title) })
		readsAsTerrain := strings.Contains(title, ":") || !strings.Contains(title, " ")
		if isOnMap || readsAsTerrain && !gapFollows {
			return rows
		}
	}
	m.note("This is taken for a title, and no part of the map: " + strings.Join(titles, " "))
	return rows[start:]
}

// cellsInColumn returns a column's cells, from the rows that reach it.
func cellsInColumn(rows [][]string, column int) (cells []string) {
	for _, row := range rows {
		if len(row) > column {
			cells = append(cells, row[column])
		}
	}
	return cells
}

// isScale reports whether there are several cells, and they run A, B, C or 1, 2, 3.
func isScale(cells []string) bool {
	for i, cell := range cells {
		if number, _ := strconv.Atoi(cell); number != i+1 && !strings.EqualFold(cell, tiling.Letters(i)) {
			return false
		}
	}
	return len(cells) > 1
}

// AsHexes changes a spreadsheet's grid into hexes, with its even columns half a hex lower. For any other map
// it changes nothing, and reports false.
func (m *Map) AsHexes() bool {
	if m.Format != spreadsheetGrid {
		return false
	}
	m.grid = &tiling.Grid{Hex: true, Shifted: 1}
	return true
}
