package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"warden/internal/engine/rules"
	"warden/internal/engine/value"
	"warden/internal/engine/world"
	"warden/internal/tiling"
)

// Sketch draws a grid in letters, for a reader with no other map. marks holds a
// letter to put beside some places. It draws nothing for a map that is no grid.
func Sketch(p *Page, r *rules.Ruleset, w *world.World, marks map[*value.Ref]rune) {
	grid := w.Grid()
	if grid == nil {
		return
	}
	const margin, cellWidth = 4, 4
	var canvas [][]rune
	put := func(x, y int, text string) {
		for len(canvas) <= y {
			canvas = append(canvas, nil)
		}
		for i, letter := range []rune(text) {
			for len(canvas[y]) <= x+i {
				canvas[y] = append(canvas[y], ' ')
			}
			canvas[y][x+i] = letter
		}
	}
	position := func(place *value.Ref) (x, y int, onGrid bool) {
		cell, onGrid := w.Cell(place)
		x, y = grid.Centre(cell)
		return margin + x*cellWidth/2, y + 1, onGrid
	}
	for _, item := range w.All(value.Place).Items() {
		place := item.Ref()
		x, y, onGrid := position(place)
		if cell, _ := w.Cell(place); onGrid {
			column, row := axes(grid, cell)
			put(margin+cell.Column*cellWidth, 0, column)
			put(0, 2*cell.Row+1, fmt.Sprintf("%3s", row))
			put(x, y, fmt.Sprintf("%.2s", cmp.Or(r.Report.Symbol.Text(w, item), ".")))
			if mark, marked := marks[place]; marked {
				put(x+2, y, string(mark))
			}
		}
	}
	for _, link := range w.All(value.Link).Items() {
		border := []rune(r.Report.Border.Text(w, link))
		if len(border) == 0 {
			continue
		}
		ends := w.Member(link, "ends").Items()
		x1, y1, first := position(ends[0].Ref())
		x2, y2, second := position(ends[1].Ref())
		switch {
		case !first || !second:
		case x1 == x2:
			put(x1, (y1+y2)/2, strings.Repeat(string(border[0]), 3))
		default:
			put(max(x1, x2)-1, map[bool]int{true: y1, false: y2}[x1 > x2], string(border[0]))
		}
	}
	for _, line := range canvas {
		p.Exact(0, string(line))
	}
	if key := r.Report.Key.Text(w); key != "" {
		p.Write(2, "%s", key)
	}
}

// axes gives the parts of a cell's id that name its column and its row.
func axes(grid *tiling.Grid, cell tiling.Cell) (column, row string) {
	id := grid.Name(cell)
	if !grid.Hex {
		return tiling.Letters(cell.Column), strings.TrimPrefix(id, tiling.Letters(cell.Column))
	}
	halves := []string{id[:len(id)/2], id[len(id)/2:]}
	if below := grid.Name(tiling.Cell{Column: cell.Column, Row: cell.Row + 1}); !strings.HasPrefix(below, halves[0]) {
		slices.Reverse(halves)
	}
	return halves[0], halves[1]
}
