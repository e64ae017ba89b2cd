package mapfile

import (
	"slices"
	"strconv"
	"strings"

	"warden/internal/fault"
	"warden/internal/intake"
	"warden/internal/tiling"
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
	for i, row := range rows[:min(len(rows), 10)] {
		if at := slices.IndexFunc(row, func(cell string) bool { return strings.EqualFold(cell, "name") || strings.EqualFold(cell, "id") }); at >= 0 {
			m.fail(i+1, `Cell %s%d is the heading %q, so this is a list of places or units, and no map. Name it in a scenario's sheet block.`, tiling.Letters(at), i+1, row[at])
		}
	}
	m.readGrid(rows)
}

// readGrid takes each cell for a square of the map. A row of column letters or numbers, with the row numbers down
// the side, is passed over, and so is anything above it.
func (m *Map) readGrid(rows [][]string) {
	m.Format, m.grid = "a grid in a spreadsheet", &tiling.Grid{}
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
	if left == 0 {
		rows = m.withoutTitles(rows)
	}
	for r, row := range rows {
		if len(m.terrain) > 0 && len(row) <= left && r+1 < len(rows) && len(rows[r+1]) > left {
			m.note("An empty row cuts this map in two. If it is not meant to, delete the row. A title or a key needs deleting too.")
		}
		for c, text := range row[min(left, len(row)):] {
			if terrain, name, _ := strings.Cut(text, ":"); text != "" {
				m.fill(tiling.Cell{Column: c, Row: r}, strings.ToLower(strings.TrimSpace(terrain)))
				m.name(tiling.Cell{Column: c, Row: r}, name)
			}
		}
	}
}

// withoutTitles passes over the rows at the top that have one cell, if a gap follows them or they read as no terrain does.
func (m *Map) withoutTitles(rows [][]string) [][]string {
	start := slices.IndexFunc(rows, func(row []string) bool { return len(row) > 1 })
	if start < 1 {
		return rows
	}
	var titles []string
	for _, row := range rows[:start] {
		if len(row) == 0 {
			continue
		}
		isTerrain := slices.ContainsFunc(rows[start:], func(other []string) bool { return slices.Contains(other, row[0]) })
		if isTerrain || len(rows[start-1]) > 0 && (strings.Contains(row[0], ":") || !strings.Contains(row[0], " ")) || len(titles) > 10 {
			return rows
		}
		titles = append(titles, row[0])
	}
	if titles == nil {
		return rows
	}
	m.note("This is taken for a title, and no part of the map: " + strings.Join(titles, " "))
	return rows[start:]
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
		if number, _ := strconv.Atoi(cell); number != i+1 && !strings.EqualFold(cell, tiling.Letters(i)) {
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
	m.grid = &tiling.Grid{Hex: true, Shifted: 1}
	return true
}
