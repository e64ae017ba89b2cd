// Package mapfile reads maps that were drawn in other programs, and writes them as a scenario's HCL.
//
// Each format's reader fills a [Map], and raises a fault if it cannot. Nothing that a file
// refers to is read, except the tilesets and templates of a Tiled map.
package mapfile

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"warden/engine/source"
	"warden/internal/english"
	"warden/internal/fault"
	"warden/internal/tiling"
)

const (
	mostCells     = 250_000 // in the rectangle around a grid
	mostPathCells = 500_000 // and corners, in all the paths
	mostTerrains  = 10_000
	furthestCell  = 1 << 20 // in columns or rows from 0, 0

	// longestTerrain is the length at which the name of a terrain stops growing, as more is laid over its cell.
	longestTerrain = 200
	longestName    = 2000 // in bytes
)

// Map is a map as another program has it: either a grid of cells, or a list of links. [Read] makes one.
type Map struct {
	// Format names the program or the form that it came from, for the referee.
	Format string
	// Notes tells the referee what could not be brought over. [Map.Import] may add to them.
	Notes []string

	file      *source.File           // for the positions of faults
	grid      *tiling.Grid           // nil for a list of links
	origin    tiling.Cell            // the number of the cell at 0, 0
	terrain   map[tiling.Cell]string // the program's own words for each cell that is on the map
	names     map[tiling.Cell]string // of the cells that have one
	paths     []path                 // drawn over the grid
	pathCells int                    // how many corners all the paths have, and how many cells they have entered
	links     []link                 // empty for a grid
}

func newMap(file *source.File) *Map {
	return &Map{
		file:    file,
		origin:  tiling.Cell{Column: 1, Row: 1},
		terrain: map[tiling.Cell]string{},
		names:   map[tiling.Cell]string{},
	}
}

// path is a road, a river or the like.
type path struct {
	kind  string        // the program's own word, such as "road"
	name  string        // may be empty
	cells []tiling.Cell // at least one, each beside the last; some may lie off the map
}

// fail raises a fault at a line of the map's file, or in the file as a whole if line is 0.
func (m *Map) fail(line int, format string, args ...any) {
	panic(fault.At(source.Where{File: m.file, Line: line}, format, args...))
}

// note adds a note for the referee, unless it is there already or there are too many.
func (m *Map) note(text string) {
	const mostNotes, longestNote = 100, 400
	if len(m.Notes) > mostNotes {
		return
	}
	text = english.Shorten(text, longestNote)
	switch {
	case slices.Contains(m.Notes, text):
	case len(m.Notes) == mostNotes:
		m.Notes = append(m.Notes, "There is more of the same, which is not listed.")
	default:
		m.Notes = append(m.Notes, text)
	}
}

// setTerrain puts a cell on the map, or changes its terrain. It raises a fault if the map grows too large.
func (m *Map) setTerrain(cell tiling.Cell, terrain string) {
	m.terrain[cell] = terrain
	isFarOff := min(cell.Column, cell.Row) < -furthestCell || max(cell.Column, cell.Row) > furthestCell
	if len(m.terrain) > mostCells || isFarOff {
		m.failTooLarge()
	}
}

// layOver returns a terrain with another added to it, unless its name is too long already.
func (m *Map) layOver(under, over, between string) string {
	if len(under) >= longestTerrain {
		m.note("Some cells have more laid over them than a legend can list. The uppermost is left out.")
		return under
	}
	return under + between + clipped(over)
}

// clipped cuts down a word of the file's own, which may be copied for every cell or object.
func clipped(text string) string {
	if len(text) <= longestTerrain {
		return text
	}
	return english.Shorten(text, longestTerrain)
}

func (m *Map) failTooManyTerrains() {
	m.fail(0, "This map has more than %d kinds of cell, which is too many for a legend. "+
		"Leave out the layers that are only decoration.", mostTerrains)
}

func (m *Map) failTooLarge() {
	m.fail(0, "This map spreads over more than %d cells, which is more than Warden reads. "+
		"Use a part of it, or a coarser grid.", mostCells)
}

// setName names a cell that is on the map and has no name yet. Any other name is left out, with a note.
func (m *Map) setName(cell tiling.Cell, name string) {
	if len(name) > longestName {
		m.note(fmt.Sprintf("The text that begins %.40q is too long for a name, and is left out.", name))
		return
	}
	name = strings.Join(strings.Fields(name), " ")
	if name == "" || m.names[cell] == name {
		return
	}
	switch {
	case m.isOffMap(cell):
		m.note(clipped(name) + " lies off the map, and is left out.")
	case m.names[cell] != "":
		m.note(clipped(name) + " is in the same cell as " + clipped(m.names[cell]) + ", and is left out.")
	default:
		m.names[cell] = name
	}
}

// extendPath appends the cells that lead from the last of cells to goal, where next chooses each from the one
// before. It raises a fault if the map's paths grow too long.
func (m *Map) extendPath(cells []tiling.Cell, goal tiling.Cell, next func(tiling.Cell) tiling.Cell) []tiling.Cell {
	here := cells[len(cells)-1]
	for here != goal {
		m.countPathCells(1)
		here = next(here)
		cells = append(cells, here)
	}
	return cells
}

// countPathCells counts some corners of a path, or cells that it enters. It raises a fault at too many.
func (m *Map) countPathCells(count int) {
	m.pathCells += count
	if m.pathCells > mostPathCells {
		m.fail(0, "The roads and other lines of this map have more than %d cells and corners, "+
			"which is more than Warden reads. Delete any that stray far off it.", mostPathCells)
	}
}

// area returns how many cells are in the rectangle around the map.
func (m *Map) area() int {
	first, last := m.bounds()
	return (last.Column - first.Column + 1) * (last.Row - first.Row + 1)
}

// bounds returns the top left and bottom right of the rectangle around the cells, or zeros if there are none.
func (m *Map) bounds() (first, last tiling.Cell) {
	if len(m.terrain) == 0 {
		return tiling.Cell{}, tiling.Cell{}
	}
	first = tiling.Cell{Column: math.MaxInt32, Row: math.MaxInt32}
	last = tiling.Cell{Column: math.MinInt32, Row: math.MinInt32}
	for cell := range m.terrain {
		first = tiling.Cell{Column: min(first.Column, cell.Column), Row: min(first.Row, cell.Row)}
		last = tiling.Cell{Column: max(last.Column, cell.Column), Row: max(last.Row, cell.Row)}
	}
	return first, last
}
