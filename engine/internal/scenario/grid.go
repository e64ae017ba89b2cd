package scenario

import (
	"unicode/utf8"

	"warden/engine/internal/syntax"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/engine/source"
	"warden/internal/tiling"
)

// mostCells is the limit on the size of a grid, holes included.
const mostCells = 250_000

// draftGrid drafts the places of the scenario's grid, if it has one.
func (b *builder) draftGrid() {
	blocks := b.root.All("grid")
	if len(blocks) == 0 {
		return
	}
	block := blocks[len(blocks)-1]
	isKnown := block.Name() == "square" || block.Name() == "hex"
	if len(blocks) > 1 || !isKnown {
		b.Faults.Add(block.Where, `A scenario has at most one grid, which is grid "square" or grid "hex".`)
		return
	}
	rows := b.Texts(block, "rows")
	legend := map[string][]*syntax.Key{}
	for _, entry := range b.Entries(block.Key("legend")) {
		legend[entry.Name] = b.Entries(entry)
	}
	width := 0
	for _, row := range rows {
		width = max(width, utf8.RuneCountInString(row))
	}
	if width*len(rows) > mostCells {
		b.Faults.Add(block.Where, "This grid has more than %d cells. Use a coarser one.", mostCells)
		return
	}
	if block.Name() == "square" {
		b.grid = b.squareGrid(block)
	} else {
		b.grid = b.hexGrid(block, width, len(rows))
	}
	b.draftCells(block, rows, legend)
}

// draftCells drafts a place for each letter of a grid's rows. A space is a hole.
func (b *builder) draftCells(block *syntax.Block, rows []string, legend map[string][]*syntax.Key) {
	b.cells = map[tiling.Cell]*draft{}
	for row, text := range rows {
		for column, letter := range []rune(text) {
			if letter == ' ' {
				continue
			}
			keys, known := legend[string(letter)]
			if !known {
				b.Faults.Add(block.Key("rows").Where,
					"Row %d has the letter %q, which the legend does not. Add it there.", row+1, letter)
			}
			if len(b.Faults) > 0 {
				continue // The numbering may be what is wrong, and every cell's id would then add a fault.
			}
			cell := tiling.Cell{Column: column, Row: row}
			d := b.draft(value.Place, b.grid.Name(cell), block.Where)
			d.cell = &cell
			d.fromLegend = keys
			b.cells[cell] = d
		}
	}
}

func (b *builder) squareGrid(block *syntax.Block) *tiling.Grid {
	for _, key := range block.Keys {
		if key.Name != "rows" && key.Name != "legend" {
			b.Faults.Add(key.Where, "Only a grid of hexes has %s. Remove this line.", key.Name)
		}
	}
	return &tiling.Grid{Name: tiling.SquareName}
}

func (b *builder) hexGrid(block *syntax.Block, width, height int) *tiling.Grid {
	numbering := b.hexNumbering(block, width, height)
	grid := &tiling.Grid{
		Hex:    true,
		Pointy: b.Choice(block, "top", "flat", "pointy") == "pointy",
		Name:   numbering.Name,
	}
	stagger := b.Choice(block, "stagger", "even", "odd")
	if stagger != "odd" {
		grid.Shifted = 1 // A scenario counts columns from 1 and a grid from 0, so the first even one is column 1.
	}
	return grid
}

// hexNumbering reads how the hexes are numbered.
func (b *builder) hexNumbering(block *syntax.Block, width, height int) tiling.Numbering {
	n := tiling.Numbering{RowFirst: b.Flag(block, "row_first")}
	n.FirstColumn, n.FirstRow = b.columnAndRow(block.Key("first"), func(first int) bool { return first >= 0 })
	n.ColumnStep, n.RowStep = b.columnAndRow(block.Key("step"), func(step int) bool { return step == 1 || step == -1 })
	if !n.Fit(width, height) {
		b.Faults.Add(block.Where, "The numbers of this grid fall below 0. Give a higher first.")
	}
	return n
}

// columnAndRow reads a pair of whole numbers, both of which must be allowed. It gives 1 and 1 if the key is nil or
// wrong.
func (b *builder) columnAndRow(key *syntax.Key, allowed func(int) bool) (column, row int) {
	if key == nil {
		return 1, 1
	}
	pair := b.Value(key, world.ListOf(world.Type{Kind: value.Numeric, Whole: true})).Items()
	if len(pair) == 2 {
		column = pair[0].Number().Int()
		row = pair[1].Number().Int()
		if allowed(column) && allowed(row) {
			return column, row
		}
	}
	b.Faults.Add(key.Where, "Write %s as two numbers, like [1, 1]. A first is not below 0, and a step is 1 or -1.",
		key.Name)
	return 1, 1
}

// linkGrid joins the cells that touch, and gives each what the legend says and its own blocks do not.
func (b *builder) linkGrid() {
	diagonals := b.rules.Diagonals != nil && b.rules.Diagonals.Holds(&world.World{Options: b.options})
	for _, place := range b.drafts[value.Place] {
		if place.cell == nil {
			continue
		}
		for _, key := range place.fromLegend {
			if place.Key(key.Name) == nil {
				place.Keys = append(place.Keys, key)
			}
		}
		b.linkCell(place, diagonals)
	}
}

// linkCell links a place on the grid to those around it that have a higher id, so that each link is made once.
func (b *builder) linkCell(place *draft, diagonals bool) {
	for _, cell := range b.grid.Around(*place.cell) {
		other := b.cells[cell]
		if other == nil || other.id <= place.id {
			continue
		}
		if diagonals || b.grid.Apart(*place.cell, cell) == 1 {
			link := b.draft(value.Link, world.LinkID(place.id, other.id), place.Where)
			link.ends = [2]string{place.id, other.id}
		}
	}
}

// checkTouching refuses a new link between two cells that do not touch, which is nearly always a slip.
// Either place may be nil.
func (b *builder) checkTouching(from, to *draft, where source.Where) {
	if !isOnGrid(from) || !isOnGrid(to) || from == to {
		return
	}
	if b.grid.Apart(*from.cell, *to.cell) > 1 && b.findDraft(value.Link, world.LinkID(from.id, to.id)) == nil {
		b.Faults.Add(where, "%s and %s are not side by side on the grid. Name each place along the way.",
			from.id, to.id)
	}
}

func isOnGrid(place *draft) bool { return place != nil && place.cell != nil }

// positionCells sets the x and y at which each cell of the grid is drawn.
func (b *builder) positionCells() {
	if b.grid == nil {
		return
	}
	xScale, yScale := drawingScale(b.grid)
	for cell, place := range b.cells {
		x, y := b.grid.Centre(cell)
		b.world.SetSlot(place.ref, world.X, value.OfInt((x+1)*xScale))
		b.world.SetSlot(place.ref, world.Y, value.OfInt((y+1)*yScale))
	}
}

// drawingScale gives the x and the y of half a cell, which is the unit of [tiling.Grid.Centre].
func drawingScale(grid *tiling.Grid) (x, y int) {
	const (
		half          = 30
		halfInterlock = 26 // Hexes interlock in the direction that they point, and so stand closer.
	)
	switch {
	case !grid.Hex:
		return half, half
	case grid.Pointy:
		return half, halfInterlock
	}
	return halfInterlock, half
}
