package mapfile

import (
	"slices"
	"strconv"
	"strings"

	"warden/engine/board"
	"warden/engine/fault"
	"warden/internal/intake"
)

func (m *Map) readSheet(data []byte) {
	rows, err := intake.Table(m.file.Name, data, "", "map")
	fault.Check(err)
	for i, row := range rows {
		column := func(headings ...string) int {
			return slices.IndexFunc(row, func(cell string) bool { return slices.Contains(headings, strings.ToLower(cell)) })
		}
		if from, to := column("from", "place 1", "source"), column("to", "place 2", "target"); from >= 0 && to >= 0 {
			m.readLinks(rows, i, from, to)
			return
		}
	}
	m.readGrid(rows)
}

func (m *Map) readLinks(rows [][]string, header, from, to int) {
	m.Format = "a list of links"
	for i, row := range rows {
		if i <= header || len(row) == 0 || strings.HasPrefix(row[0], "#") || slices.Equal(row, rows[header]) {
			continue
		}
		row = append(row, make([]string, max(0, len(rows[header])-len(row)))...)
		for _, end := range []int{from, to} {
			if row[end] == "" {
				m.fail(i+1, "Cell %s%d is empty, and a link needs a place at each end. Fill it in, or begin the row with #.", board.Letters(end), i+1)
			}
		}
		l := link{from: row[from], to: row[to]}
		for j, cell := range row {
			switch {
			case cell == "" || j == from || j == to:
			case j >= len(rows[header]) || rows[header][j] == "":
				m.fail(i+1, "Cell %s%d is under no heading. Give its column one.", board.Letters(j), i+1)
			default:
				l.details = append(l.details, [2]string{rows[header][j], cell})
			}
		}
		if m.links = append(m.links, l); len(m.links) > mostCells {
			m.tooLarge()
		}
	}
}

// readGrid takes each cell for a square of the map. A row of column letters or numbers, with the row numbers down
// the side, is passed over, and so is anything above it.
func (m *Map) readGrid(rows [][]string) {
	m.Format, m.grid = "a grid in a spreadsheet", &board.Grid{}
	left := 0
	for i, row := range rows {
		first := slices.IndexFunc(row, func(cell string) bool { return cell != "" })
		if first < 0 || len(row) < 2 {
			continue
		}
		if first = max(first, 1); isScale(row[first:]) && isScale(firstCells(rows[i+1:], first-1)) {
			rows, left = rows[i+1:], first
		}
		break
	}
	if len(rows) > 2 && len(rows[0]) == 1 && len(rows[1]) == 0 && len(rows[2]) > 1 {
		m.note("The first row is taken for a title: " + rows[0][0])
		rows = rows[2:]
	}
	for r, row := range rows {
		for c, text := range row[min(left, len(row)):] {
			if terrain, name, _ := strings.Cut(text, ":"); text != "" {
				m.fill(board.Cell{Column: c, Row: r}, strings.ToLower(strings.TrimSpace(terrain)))
				m.name(board.Cell{Column: c, Row: r}, name)
			}
		}
	}
}

func firstCells(rows [][]string, column int) (cells []string) {
	for _, row := range rows {
		if len(row) > column {
			cells = append(cells, row[column])
		}
	}
	return cells
}

// isScale reports whether some cells run A, B, C or 1, 2, 3.
func isScale(cells []string) bool {
	for i, cell := range cells {
		if number, _ := strconv.Atoi(cell); number != i+1 && !strings.EqualFold(cell, board.Letters(i)) {
			return false
		}
	}
	return len(cells) > 1
}

// AsHexes has a spreadsheet's grid read as hexes, with its even columns half a hex lower. It reports false for any other map.
func (m *Map) AsHexes() bool {
	if m.Format != "a grid in a spreadsheet" {
		return false
	}
	m.grid = &board.Grid{Hex: true, Shifted: 1}
	return true
}
