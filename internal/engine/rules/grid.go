package rules

import (
	"cmp"
	"slices"

	"warden/engine/source"
	"warden/internal/engine/value"
	"warden/internal/engine/world"
	"warden/internal/tiling"
)

const mostCells = 250_000

func gridShape() *Shape {
	return &Shape{Type: "grid", Labels: []string{"square|hex"},
		Description: "Makes a place for each letter of its rows, linked to those beside it. Squares are `A1` at the top left, then `B1`. " +
			"Hexes are `0101`, then `0201`, flat-topped, with even columns half a hex lower. `place` and `link` blocks add to them.",
		Keys: []Term{
			must("rows", "The map, a text for each row. A space is a hole."),
			must("legend", "The attributes that each letter gives: `{ \".\" = {}, \"w\" = { terrain = [\"woods\"] } }`."),
			may("top", "Of hexes: `flat` (the default) or `pointy`."),
			may("stagger", "Of hexes: whether the `even` (the default) or `odd` columns sit lower, counting the first as 1. With pointy tops, which rows sit to the right."),
			may("first", "Of hexes: the column and row numbers of the top left, as the printed map has them. The default is `[1, 1]`."),
			may("step", "Of hexes: how those numbers change to the right and downward. The default is `[1, 1]`; use -1 where they fall."),
			may("row_first", "Of hexes: true if a number gives the row before the column."),
		}}
}

// draftGrid makes the places and links of the scenario's grid, if it has one.
func (b *builder) draftGrid() {
	blocks := b.root.All("grid")
	if len(blocks) == 0 {
		return
	}
	block := blocks[len(blocks)-1]
	if len(blocks) > 1 || block.Name() != "square" && block.Name() != "hex" {
		b.Faults.Add(block.Where, `A scenario has at most one grid, which is grid "square" or grid "hex".`)
		return
	}
	rows, legend := b.Texts(block, "rows"), map[string][]*Key{}
	for _, entry := range b.Entries(block.Key("legend")) {
		legend[entry.Name] = b.Entries(entry)
	}
	width := 0
	for _, row := range rows {
		width = max(width, len([]rune(row)))
	}
	if width*len(rows) > mostCells {
		b.Faults.Add(block.Where, "This grid has more than %d cells. Use a coarser one.", mostCells)
		return
	}
	b.grid, b.cells = b.readGrid(block, width, len(rows)), map[tiling.Cell]*draft{}
	for row, text := range rows {
		for column, letter := range []rune(text) {
			keys, known := legend[string(letter)]
			if cell := (tiling.Cell{Column: column, Row: row}); known && letter != ' ' && len(b.Faults) == 0 {
				d := b.draft(value.Place, b.grid.Name(cell), block.Where)
				d.cell, d.fromLegend, b.cells[cell] = &cell, keys, d
			} else if !known && letter != ' ' {
				b.Faults.Add(block.Key("rows").Where, "Row %d has the letter %q, which the legend does not. Add it there.", row+1, letter)
			}
		}
	}
}

func (b *builder) readGrid(block *Block, width, height int) *tiling.Grid {
	if block.Name() == "square" {
		for _, key := range block.Keys {
			if key.Name != "rows" && key.Name != "legend" {
				b.Faults.Add(key.Where, "Only a grid of hexes has %s. Remove this line.", key.Name)
			}
		}
		return &tiling.Grid{Name: tiling.SquareName}
	}
	pair := func(name string, allowed func(int) bool) (int, int) {
		items := b.Value(block.Key(name), world.ListOf(world.Type{Kind: value.Numeric, Whole: true})).Items()
		if len(items) == 2 && allowed(items[0].Number().Int()) && allowed(items[1].Number().Int()) {
			return items[0].Number().Int(), items[1].Number().Int()
		}
		if key := block.Key(name); key != nil {
			b.Faults.Add(key.Where, "Write %s as two numbers, like [1, 1]. A first is not below 0, and a step is 1 or -1.", name)
		}
		return 1, 1
	}
	n := tiling.Numbering{RowFirst: b.Flag(block, "row_first"), Digits: 2}
	n.FirstColumn, n.FirstRow = pair("first", func(n int) bool { return n >= 0 })
	n.ColumnStep, n.RowStep = pair("step", func(n int) bool { return n == 1 || n == -1 })
	lastColumn, lastRow := n.FirstColumn+(width-1)*n.ColumnStep, n.FirstRow+(height-1)*n.RowStep
	if min(lastColumn, lastRow) < 0 {
		b.Faults.Add(block.Where, "The numbers of this grid fall below 0. Give a higher first.")
	}
	for most := max(n.FirstColumn, n.FirstRow, lastColumn, lastRow); most > 99; most /= 10 {
		n.Digits++
	}
	g := &tiling.Grid{Hex: true, Pointy: b.choice(block, "top", "flat", "pointy") == "pointy", Name: n.Name}
	if b.choice(block, "stagger", "even", "odd") != "odd" {
		g.Shifted = 1
	}
	return g
}

// linkGrid joins the cells that touch, and gives each what the legend says and its own blocks do not.
func (b *builder) linkGrid() {
	diagonals := b.rules.Diagonals != nil && b.rules.Diagonals.Holds(&world.World{Options: b.options})
	for _, d := range b.things[value.Place] {
		if d.cell == nil {
			continue
		}
		d.Keys = append(d.Keys, slices.DeleteFunc(slices.Clone(d.fromLegend), func(k *Key) bool { return d.Key(k.Name) != nil })...)
		for _, cell := range b.grid.Around(*d.cell) {
			if other := b.cells[cell]; other != nil && d.id < other.id && (diagonals || b.grid.Apart(*d.cell, cell) == 1) {
				b.draft(value.Link, world.LinkID(d.id, other.id), d.Where).ends = [2]string{d.id, other.id}
			}
		}
	}
}

// checkTouching refuses a link between two cells that do not touch, which is nearly always a slip.
func (b *builder) checkTouching(from, to *draft, where source.Where) {
	if from != nil && to != nil && from.cell != nil && to.cell != nil && from != to && b.grid.Apart(*from.cell, *to.cell) > 1 &&
		b.byID[value.Link][lower(world.LinkID(from.id, to.id))] == nil {
		b.Faults.Add(where, "%s and %s are not side by side on the grid. Name each place along the way.", from.id, to.id)
	}
}

// placeCells sets where each cell is drawn.
func (b *builder) placeCells() {
	halfWidth, halfHeight := 30, 30
	if b.grid != nil && b.grid.Hex {
		if halfWidth = 26; b.grid.Pointy {
			halfWidth, halfHeight = halfHeight, halfWidth
		}
	}
	for _, d := range b.cells {
		x, y := b.grid.Centre(*d.cell)
		b.world.SetSlot(d.ref, world.X, value.OfInt((x+1)*halfWidth))
		b.world.SetSlot(d.ref, world.Y, value.OfInt((y+1)*halfHeight))
	}
}

// compass names the direction of one place from another, to the nearest of eight.
func compass(w *world.World, from, to *value.Ref) value.Value {
	if from == nil || to == nil || from == to || slices.ContainsFunc([]*value.Ref{from, to}, func(p *value.Ref) bool {
		return w.Slot(p, world.X).IsNull() || w.Slot(p, world.Y).IsNull()
	}) {
		return value.Null()
	}
	offset := func(slot int) value.Number { return w.Slot(to, slot).Number().Sub(w.Slot(from, slot).Number()) }
	// A part counts if it is at least two fifths of the other.
	part := func(along, across value.Number, less, more string) string {
		if along.Mul(value.Whole(5*along.Sign())).Cmp(across.Mul(value.Whole(2*across.Sign()))) < 0 || along.Sign() == 0 {
			return ""
		}
		return map[int]string{-1: less, 1: more}[along.Sign()]
	}
	east, south := offset(world.X), offset(world.Y)
	first, second := part(south, east, "north", "south"), part(east, south, "west", "east")
	if first != "" && second != "" {
		return value.OfText(first + "-" + second)
	}
	return value.OfText(cmp.Or(first, second))
}
