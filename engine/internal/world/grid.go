package world

import (
	"slices"

	"warden/engine/internal/value"
	"warden/internal/tiling"
)

// layGrid takes the grid from a layout, and works out what is around each place.
func (a *atlas) layGrid(layout Layout) {
	a.grid = layout.Grid
	a.cells = layout.Cells
	a.around = a.neighbours
	if a.grid == nil || a.grid.Hex {
		return
	}
	a.around = slices.Clone(a.neighbours)
	for place, cell := range a.cells {
		if cell == nil {
			continue
		}
		around := slices.Clone(a.neighbours[place].Items())
		for _, other := range a.grid.Around(*cell) {
			ref := a.byID[value.Place][a.grid.Name(other)]
			if other.Column >= 0 && ref != nil && a.cells[ref.Index] != nil {
				around = append(around, ref.Value())
			}
		}
		slices.SortFunc(around, value.Compare)
		a.around[place] = value.OfList(slices.CompactFunc(around, value.Equal))
	}
}

// Grid returns the map's grid, or nil.
func (w *World) Grid() *tiling.Grid { return w.atlas.grid }

// Cell returns where a place is on the grid, and whether it is on it.
func (w *World) Cell(place *value.Ref) (tiling.Cell, bool) {
	if place == nil || w.atlas.grid == nil || w.atlas.cells[place.Index] == nil {
		return tiling.Cell{}, false
	}
	return *w.atlas.cells[place.Index], true
}

// Apart returns the fewest steps between two places across the sides of the
// grid, whatever lies between, and reports whether both are on it.
func (w *World) Apart(a, b *value.Ref) (int, bool) {
	from, fromIsOnGrid := w.Cell(a)
	to, toIsOnGrid := w.Cell(b)
	if !fromIsOnGrid || !toIsOnGrid {
		return 0, false
	}
	return w.atlas.grid.Apart(from, to), true
}

// CellCalled returns the place on the grid that a person means by "0816", "08.16" or "816", or by "b3"; or nil.
func (w *World) CellCalled(text string) *value.Ref {
	if w.atlas.grid == nil {
		return nil
	}
	return w.Lookup(value.Place, w.atlas.grid.ID(text))
}
