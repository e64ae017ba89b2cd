package mapfile

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"warden/internal/spreadsheet"
)

// entry is a cell of a spreadsheet that is not empty.
type entry struct {
	column, row int    // in the spreadsheet, from 0
	text        string // all of it
	terrain     string // what it would be on a grid
}

func (e entry) place() string { return cellName(e.column, e.row) }

// splitCell reads a cell of a grid, which is written as "TERRAIN" or "TERRAIN: NAME".
func splitCell(text string) (terrain, name string) {
	terrain, name, _ = strings.Cut(text, ":")
	return strings.ToLower(strings.TrimSpace(terrain)), name
}

// block is some entries, by row and then by column.
type block []entry

// entriesOf returns the entries of a sheet, and apart from them the rows that are comments. It raises a fault if
// there are far more than a map can have.
func (m *Map) entriesOf(rows [][]string) (entries block, comments []int) {
	var all block
	inLongRows := map[string]bool{}
	for r, row := range rows {
		cells := 0
		for c, text := range row {
			if text != "" {
				terrain, _ := splitCell(text)
				all = append(all, entry{column: c, row: r, text: text, terrain: terrain})
				cells++
			}
		}
		if len(all) > 2*mostCells {
			m.failTooLarge()
		}
		if cells > 1 {
			maps.Copy(inLongRows, all[len(all)-cells:].terrains())
		}
	}
	for _, row := range all.rows() {
		// A grid of symbols may have # for a terrain, and one of colours #ffcc00.
		first := row[0]
		isTerrain := inLongRows[first.terrain] &&
			(!strings.ContainsFunc(first.terrain, unicode.IsLetter) || colourCode.MatchString(first.terrain))
		if spreadsheet.IsComment(first.text) && !isTerrain {
			comments = append(comments, first.row)
		} else {
			entries = append(entries, row...)
		}
	}
	return entries, comments
}

var colourCode = regexp.MustCompile(`^#[0-9a-f]{6}$`)

// rows cuts a block into its rows.
func (b block) rows() []block {
	return b.cut(func(before, after entry) bool { return before.row != after.row })
}

// columns returns the columns of a block, from the left.
func (b block) columns() []block {
	byColumn := slices.Clone(b)
	slices.SortStableFunc(byColumn, func(x, y entry) int { return x.column - y.column })
	return byColumn.cut(func(before, after entry) bool { return before.column != after.column })
}

// cut parts a block between each two entries for which between is true. The parts share its memory.
func (b block) cut(between func(before, after entry) bool) (parts []block) {
	start := 0
	for i := 1; i <= len(b); i++ {
		if i == len(b) || between(b[i-1], b[i]) {
			parts = append(parts, b[start:i:i])
			start = i
		}
	}
	return parts
}

// keyHeading matches the terrain of a cell that heads a key to the map.
var keyHeading = regexp.MustCompile(`^(map |terrain )?(key|legend|l[eé]gende|leyenda|legenda)$`)

func (e entry) headsKey() bool { return keyHeading.MatchString(e.terrain) }

// pieces cuts a block at its empty rows, and each band at its empty columns. The heading of a key begins a piece
// too. comments lists in order the rows that only look empty.
func (b block) pieces(comments []int) (pieces []block) {
	bands := b.cut(func(before, after entry) bool {
		apart := after.row - before.row - (countBelow(comments, after.row) - countBelow(comments, before.row))
		return apart > 1 || apart == 1 && after.headsKey()
	})
	for _, band := range bands {
		byColumn := slices.Concat(band.columns()...)
		for _, piece := range byColumn.cut(func(before, after entry) bool {
			apart := after.column - before.column
			return apart > 1 || apart == 1 && after.headsKey()
		}) {
			slices.SortStableFunc(piece, func(x, y entry) int { return x.row - y.row })
			pieces = append(pieces, piece)
		}
	}
	return pieces
}

// countBelow returns how many of some numbers, which are in order, are less than limit.
func countBelow(numbers []int, limit int) int {
	count, _ := slices.BinarySearch(numbers, limit)
	return count
}

func (b block) terrains() map[string]bool {
	terrains := map[string]bool{}
	for _, e := range b {
		terrains[e.terrain] = true
	}
	return terrains
}

func (b block) texts() []string {
	texts := make([]string, len(b))
	for i, e := range b {
		texts[i] = e.text
	}
	return texts
}

// count returns how many entries pass a test.
func (b block) count(test func(entry) bool) (count int) {
	for _, e := range b {
		if test(e) {
			count++
		}
	}
	return count
}

// hasLongRow reports whether any row has several entries.
func (b block) hasLongRow() bool { return len(b.rows()) < len(b) }
