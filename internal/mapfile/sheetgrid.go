package mapfile

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"warden/internal/tiling"
)

// readGrid takes each cell of a sheet for a square of the map, apart from labels, titles and keys. It raises a
// fault unless the sheet shows itself to be a grid, by its labels or by what its cells hold.
func (m *Map) readGrid(rows [][]string) {
	m.Format = spreadsheetGrid
	m.grid = &tiling.Grid{}
	entries, comments := m.entriesOf(rows)
	if len(entries) == 0 {
		return
	}
	if f, found := findFrame(entries); found {
		m.readFramed(f)
	} else {
		m.refuseListOfNames(entries)
		m.readUnframed(entries, comments)
	}
	m.refuseBricks()
}

func (m *Map) refuseListOfNames(entries block) {
	rows := entries.rows()
	for _, e := range slices.Concat(rows[:min(len(rows), headingsWithin)]...) {
		if strings.EqualFold(e.text, "name") || strings.EqualFold(e.text, "id") {
			m.fail(e.row+1, "Cell %s is the heading %q, so Warden takes this for a list of places or units, and no "+
				"map. Name it in a scenario's sheet block. %s", e.place(), e.text, whatIsWanted)
		}
	}
}

// readUnframed reads a grid that has no labels. Its squares keep the spreadsheet's own columns and rows, except
// that titles and comments take up none.
func (m *Map) readUnframed(entries block, comments []int) {
	kept, leftOut := m.findGrid(entries.pieces(comments))
	m.noteLeftOut(leftOut)
	m.noteStrangeColumns(kept)
	top := 0
	if entries[0].row < kept[0].row || countBelow(comments, kept[0].row) > 0 {
		top = kept[0].row
	}
	for _, row := range comments[countBelow(comments, kept[0].row):countBelow(comments, kept[len(kept)-1].row)] {
		m.note(fmt.Sprintf("Row %d begins with #, so it is taken for a comment, and the rows below move up.", row+1))
	}
	for _, e := range kept {
		commentsAbove := countBelow(comments, e.row) - countBelow(comments, top)
		m.addEntry(e, tiling.Cell{Column: e.column, Row: e.row - top - commentsAbove})
	}
}

// findGrid returns the entries of the map, which are those of the largest piece that is a grid and of any islands
// like it, and then all the others. It raises a fault if the sheet is mostly something else.
func (m *Map) findGrid(pieces []block) (kept, leftOut block) {
	slices.SortStableFunc(pieces, func(a, b block) int { return len(b) - len(a) })
	index := slices.IndexFunc(pieces, func(piece block) bool {
		body, _ := piece.withoutCaptions()
		return !piece.isKey() && doubtOf(body) == nil
	})
	if index < 0 {
		m.refuseTable(pieces[0])
	}
	kept, leftOut = pieces[index].withoutCaptions()
	main := mainland{top: kept[0].row, terrains: kept.terrains(), inCode: kept.isInCode()}
	var tables []block
	for _, piece := range slices.Delete(pieces, index, index+1) {
		if main.isLike(piece) {
			m.note("An empty row or column cuts this map in two, at cell " + piece[0].place() +
				". If it is not meant to, delete it. If that part is a key, head it Key.")
			kept = append(kept, piece...)
			continue
		}
		leftOut = append(leftOut, piece...)
		if piece.hasLongRow() && !piece.isKey() {
			tables = append(tables, piece)
		}
	}
	if len(tables) > 0 && len(tables[0]) > 2*len(kept) {
		m.refuseTable(tables[0])
	}
	slices.SortStableFunc(kept, func(a, b entry) int { return a.row - b.row })
	slices.SortStableFunc(leftOut, func(a, b entry) int { return a.row - b.row })
	return kept, leftOut
}

func (m *Map) refuseTable(piece block) {
	body, _ := piece.withoutCaptions()
	d := doubtOf(body)
	if d == nil {
		d = &doubt{piece[0].row, "a key or another table"}
	}
	m.fail(d.row+1, "Warden takes this for %s, and no map. %s", d.takenAs, whatIsWanted)
}

// isKey reports whether a piece of a sheet is headed as the key to a map.
func (b block) isKey() bool {
	first := b[0]
	_, rest := splitCell(first.text)
	isOneLine := rest != "" && len(b) > 1 && b[1].row != first.row // such as "Key: w is woods", above the map
	return first.headsKey() && !isOneLine
}

// withoutCaptions parts a piece from the titles and footnotes that touch it. The body is never empty.
func (b block) withoutCaptions() (body, captions block) {
	rows := b.rows()
	isLong := func(row block) bool { return len(row) > 1 }
	first := slices.IndexFunc(rows, isLong)
	if first < 0 {
		return b, nil
	}
	last := len(rows) - 1
	for !isLong(rows[last]) {
		last--
	}
	terrains := slices.Concat(rows[first : last+1]...).terrains()
	start, end := 0, len(b)
	for start < first && !terrains[b[start].terrain] && (isPhrase(b[start]) || isCaption(b[start])) {
		start++
	}
	for len(b)-end < len(rows)-1-last && !terrains[b[end-1].terrain] && isCaption(b[end-1]) {
		end--
	}
	return b[start:end:end], slices.Concat(b[:start], b[end:])
}

func isPhrase(e entry) bool { return strings.Contains(e.text, " ") && !strings.Contains(e.text, ":") }

// isCaption reports whether a cell that has a row to itself reads as no terrain does.
func isCaption(e entry) bool {
	initial, _ := utf8.DecodeRuneInString(e.text)
	isWritten := unicode.IsUpper(initial) || strings.Contains(e.terrain, " ") || strings.HasPrefix(e.text, "```")
	return keyEntry.MatchString(e.terrain) || isWritten && !isCode(e.terrain) && !endsInTerrain(e.terrain)
}

// mainland is what is known of the largest piece of a grid.
type mainland struct {
	top      int // its first row
	terrains map[string]bool
	inCode   bool
}

// isLike reports whether another piece of the sheet is more of the same map.
func (l mainland) isLike(piece block) bool {
	mayBeTitle := piece[len(piece)-1].row < l.top && !piece.hasLongRow()
	alike := piece.count(func(e entry) bool {
		switch {
		case l.terrains[e.terrain]:
			return true
		case mayBeTitle || keyEntry.MatchString(e.terrain):
			return false
		case l.inCode:
			return utf8.RuneCountInString(e.terrain) == 1
		}
		return endsInTerrain(e.terrain)
	})
	return 2*alike > len(piece) && !piece.isKey()
}

// noteLeftOut names the entries of a sheet that are no part of its grid.
func (m *Map) noteLeftOut(entries block) {
	for _, row := range entries.rows() {
		m.note("This is taken for a title, a key or a note, and no part of the map: " +
			inBrief(row.texts()) + " (at " + row[0].place() + ").")
	}
}

// noteStrangeColumns names those of a grid that might be remarks beside it.
func (m *Map) noteStrangeColumns(grid block) {
	likely := grid.likelyTerrains()
	for _, column := range grid.columns() {
		if len(column) > 1 && !slices.ContainsFunc(column, func(e entry) bool { return likely[e.terrain] }) {
			m.note("The column from " + column[0].place() + " down is read as terrain, though it is unlike the " +
				"others: " + inBrief(column.texts()) + ". If it is no part of the map, delete it.")
		}
	}
}

// keyEntry matches the like of "w = woods".
var keyEntry = regexp.MustCompile(`\S = \S|^\S{1,2}=\pL`)

// addEntry puts an entry on the map, and raises a fault if it is plainly no terrain.
func (m *Map) addEntry(e entry, cell tiling.Cell) {
	m.checkFormula(e.text, e.column, e.row)
	if keyEntry.MatchString(e.terrain) || e.headsKey() {
		m.fail(e.row+1, "Cell %s has %.40q, which Warden takes for part of a key. "+
			"Put an empty row or column between the key and the map.", e.place(), e.text)
	}
	terrain, name := splitCell(e.text)
	m.setTerrain(cell, terrain)
	m.setName(cell, name)
}

// refuseBricks raises a fault if no two cells touch, as when hexes are laid out like bricks in a wall.
func (m *Map) refuseBricks() {
	const fewest = 4
	for cell := range m.terrain {
		_, hasRight := m.terrain[tiling.Cell{Column: cell.Column + 1, Row: cell.Row}]
		_, hasBelow := m.terrain[tiling.Cell{Column: cell.Column, Row: cell.Row + 1}]
		if hasRight || hasBelow {
			return
		}
	}
	if len(m.terrain) >= fewest {
		m.fail(0, "No two cells of this grid share a side, so Warden takes it for hexes that are laid out like "+
			"bricks. Close it up, so that each hex has one cell, and give --hex.")
	}
}
