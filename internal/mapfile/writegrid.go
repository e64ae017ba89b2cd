package mapfile

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"warden/internal/english"
	"warden/internal/naming"
	"warden/internal/tiling"
)

func (w *writer) writeGrid() {
	first, last := w.bounds()
	if w.grid.Hex {
		w.say(`grid "hex" {`)
		for _, setting := range w.numberHexes(first, last) {
			w.say("  %s", setting)
		}
	} else {
		w.say(`grid "square" {`)
		w.numberSquares(first, last)
	}
	letters := w.chooseLetters()
	w.say(`  # Give each letter its attributes, as in "w" = { terrain = ["woods"] }.`)
	w.say("  legend = {")
	for _, entry := range w.Legend {
		letter, terrain := entry[0], entry[1]
		w.say("    %q = {%s} # %s", letter, w.attributesOf(terrain), terrain)
	}
	w.say("  }")
	w.writeRows(last, letters)
	w.say("}")
}

// writeRows writes a letter for each cell as far as the last, and a space for one that is off the map.
func (w *writer) writeRows(last tiling.Cell, letters map[string]string) {
	w.say("  rows = [")
	w.Letters = map[string]string{}
	for row := w.corner.Row; row <= last.Row; row++ {
		var line strings.Builder
		for column := w.corner.Column; column <= last.Column; column++ {
			cell := tiling.Cell{Column: column, Row: row}
			letter := " "
			if terrain, onMap := w.terrain[cell]; onMap {
				letter = letters[terrain]
				w.Letters[w.id(cell)] = letter
			}
			line.WriteString(letter)
		}
		w.say("    %q,", strings.TrimRight(line.String(), " "))
	}
	w.say("  ]")
}

// fromCorner counts a cell's column and row from the top left of the grid that is written.
func (w *writer) fromCorner(cell tiling.Cell) tiling.Cell {
	return tiling.Cell{Column: cell.Column - w.corner.Column, Row: cell.Row - w.corner.Row}
}

// numberSquares settles the top left corner, and the ids. A square keeps its column and row where it can.
func (w *writer) numberSquares(first, last tiling.Cell) {
	fitsFromZero := first.Column >= 0 && first.Row >= 0 && (last.Column+1)*(last.Row+1) <= mostCells
	if !fitsFromZero {
		w.corner = first
		w.note("The map begins before its first square, or far beyond it, so it is numbered afresh, " +
			"with A1 at the top left.")
	}
	w.id = func(cell tiling.Cell) string { return tiling.SquareName(w.fromCorner(cell)) }
}

// numberHexes settles the top left corner and the ids, and returns the lines of the grid block that say so.
// The ids are the other program's own numbers where they can be.
func (w *writer) numberHexes(first, last tiling.Cell) (settings []string) {
	numbering := tiling.Numbering{
		FirstColumn: first.Column + w.origin.Column,
		FirstRow:    first.Row + w.origin.Row,
		ColumnStep:  1,
		RowStep:     1,
		Digits:      2,
	}
	if numbering.FirstColumn < 0 || numbering.FirstRow < 0 {
		numbering.FirstColumn, numbering.FirstRow = 1, 1
		w.note("The map has cells below zero, so they are numbered afresh, with 0101 at the top left.")
	}
	w.corner = first
	size := w.fromCorner(last)
	for most := max(numbering.FirstColumn+size.Column, numbering.FirstRow+size.Row); most > 99; most /= 10 {
		numbering.Digits++
	}
	w.id = func(cell tiling.Cell) string { return numbering.Name(w.fromCorner(cell)) }

	firstLine := first.Column // of the columns or rows, of which every other one is shifted
	if w.grid.Pointy {
		firstLine = first.Row
		settings = append(settings, `top     = "pointy"`)
	}
	if firstLine&1 == w.grid.Shifted {
		settings = append(settings, `stagger = "odd"`)
	}
	if numbering.FirstColumn != 1 || numbering.FirstRow != 1 {
		settings = append(settings, fmt.Sprintf("first   = [%d, %d]", numbering.FirstColumn, numbering.FirstRow))
	}
	return settings
}

func (w *writer) writeNames() {
	if len(w.names) > 0 {
		w.say("")
	}
	byColumn := func(a, b tiling.Cell) int { return cmp.Or(a.Column-b.Column, a.Row-b.Row) }
	for _, cell := range slices.SortedFunc(maps.Keys(w.names), byColumn) {
		w.say("place %q { name = %s }", w.id(cell), quote(w.names[cell]))
	}
}

// writePaths writes each stretch of a path that is on the map.
func (w *writer) writePaths() {
	for _, p := range w.paths {
		stretches := w.stretchesOf(p)
		if len(stretches) == 0 {
			w.note("A line (" + p.title() + ") joins no two cells of the map, and is left out.")
		} else if slices.ContainsFunc(p.cells, w.isOffMap) {
			w.note("A line (" + p.title() + ") through " + stretches[0][0] + " runs off the map, " +
				"and that part of it is left out.")
		}
		for _, ids := range stretches {
			w.writeStretch(p, ids)
		}
	}
}

func (m *Map) isOffMap(cell tiling.Cell) bool {
	_, onMap := m.terrain[cell]
	return !onMap
}

// stretchesOf cuts a path where it leaves the map, and gives the ids along each part that has two or more.
func (w *writer) stretchesOf(p path) (stretches [][]string) {
	var ids []string
	for _, cell := range p.cells {
		if !w.isOffMap(cell) {
			ids = append(ids, w.id(cell))
		} else {
			stretches = append(stretches, ids)
			ids = nil
		}
	}
	return slices.DeleteFunc(append(stretches, ids), func(ids []string) bool { return len(ids) < 2 })
}

func (p path) title() string { return english.Shorten(strings.Trim(p.kind+": "+p.name, ": "), 100) }

// The words by which a line on a map is known.
var (
	roadWord = regexp.MustCompile(`road|trail|track|path|way\b`)
	notRoad  = regexp.MustCompile(`river|stream|border|frontier|boundar(y|ies)|coast|canyon`)
)

// writeStretch writes a road as a route, and a river or a border as a comment. A line of no known kind is a road.
func (w *writer) writeStretch(p path, ids []string) {
	kind := strings.ToLower(p.kind)
	switch word := notRoad.FindString(kind); {
	case word == "" || roadWord.MatchString(kind):
		w.writeRoute(p, ids)
	case word == "river" || word == "stream":
		w.note("Rivers were drawn through the middle of cells, and Warden has them on the sides between. " +
			"Each is listed in the map file: place it with link blocks.")
		w.say("\n# %s, through %s", p.title(), strings.Join(ids, " "))
		w.say(`# link %q "NEIGHBOUR" { river = true }`, ids[0])
	default:
		w.note("Borders and the like are no roads, and are only listed in the map file.")
		w.say("\n# %s, through %s", p.title(), strings.Join(ids, " "))
	}
}

func (w *writer) writeRoute(p path, ids []string) {
	w.Paths = append(w.Paths, ids)
	w.say("\n# %s\nroute {", p.title())
	w.say(`  through = ["%s"]`, strings.Join(ids, `", "`))
	if a := w.linkAttributes[naming.IDFor(p.kind)]; a.Type == "flag" && a.Access != "internal" {
		w.say("  %-7s = true", a.Name)
	} else {
		w.say("  # If your rules have roads, say so here: road = true")
	}
	w.say("}")
}
