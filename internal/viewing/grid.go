package viewing

import (
	"strings"

	"warden/engine/view"
	"warden/internal/tiling"
)

// Grid returns the geometry of the map's grid, or nil if it has none. It has no Name, since a cell's is its place's id.
func Grid(v *view.View) *tiling.Grid {
	grid := v.Global("grid")
	if grid.IsNull() {
		return nil
	}
	return &tiling.Grid{
		Hex:     grid.Get("hex").Bool(),
		Pointy:  grid.Get("pointy").Bool(),
		Shifted: int(grid.Get("shifted").Float()),
	}
}

// Cell returns where a place is on the map's grid, and whether it is on one.
func Cell(v *view.View, place view.Value) (cell tiling.Cell, onGrid bool) {
	column, row, onGrid := v.Cell(place)
	return tiling.Cell{Column: column, Row: row}, onGrid
}

// Axes tells the column and the row of a cell from its id.
type Axes struct{ isHex, isRowFirst bool }

// AxesOf returns those of a map that has a grid.
func AxesOf(v *view.View) Axes {
	grid := v.Global("grid")
	return Axes{isHex: grid.Get("hex").Bool(), isRowFirst: grid.Get("row_first").Bool()}
}

// Split gives the parts of a cell's id that name its column and its row.
func (a Axes) Split(id string, cell tiling.Cell) (column, row string) {
	if !a.isHex {
		column = tiling.Letters(cell.Column)
		return column, strings.TrimPrefix(id, column)
	}
	first, second := id[:len(id)/2], id[len(id)/2:]
	if a.isRowFirst {
		return second, first
	}
	return first, second
}
