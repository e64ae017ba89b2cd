package viewing

import (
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
