package report

import (
	"cmp"
	"fmt"
	"strings"

	"warden/engine/view"
	"warden/internal/tiling"
	"warden/internal/viewing"
)

// The layout of a sketch, in letters. A cell has two for its symbol, one for a mark and one for a border.
const (
	sketchMargin = 4 // on the left, for the numbers of the rows
	cellWidth    = 4
	symbolWidth  = 2
)

// sketch draws a grid in letters, for a reader with no other map, and under it the ruleset's key and then that of the
// marks. It draws nothing for a map that is no grid, and raises a fault if it cannot.
func sketch(p *Page, v *view.View, marks *marks) {
	grid := viewing.Grid(v)
	if grid == nil {
		return
	}
	s := &sketcher{view: v, grid: grid, rowFirst: v.Global("grid").Get("row_first").Bool()}
	for _, place := range v.All(view.Place) {
		s.drawCell(place, marks)
	}
	for _, link := range v.All(view.Link) {
		s.drawBorder(link)
	}
	for _, line := range s.lines {
		p.Exact(0, string(line))
	}
	if key := viewing.Wording(v, "report.key"); key != "" {
		p.Write(2, "%s", key)
	}
	marks.explain(p, v)
}

// sketcher is the state of one sketch. Its first line names the columns, and each row of cells then has two.
type sketcher struct {
	view     *view.View
	grid     *tiling.Grid
	rowFirst bool // whether the number of a hex has its row before its column
	lines    [][]rune
}

// put writes over the sketch, which grows as it needs to.
func (s *sketcher) put(x, y int, text string) {
	for len(s.lines) <= y {
		s.lines = append(s.lines, nil)
	}
	for i, letter := range []rune(text) {
		for len(s.lines[y]) <= x+i {
			s.lines[y] = append(s.lines[y], ' ')
		}
		s.lines[y][x+i] = letter
	}
}

// position returns where the symbol of a cell begins.
func (s *sketcher) position(cell tiling.Cell) (x, y int) {
	halvesEast, halvesSouth := s.grid.Centre(cell)
	return sketchMargin + halvesEast*cellWidth/2, 1 + halvesSouth
}

// drawCell writes a place's symbol and mark, and names its column and its row.
func (s *sketcher) drawCell(place view.Value, marks *marks) {
	cell, onGrid := viewing.Cell(s.view, place)
	if !onGrid {
		return
	}
	column, row := s.axes(place.Text(), cell)
	s.put(sketchMargin+cell.Column*cellWidth, 0, column)
	s.put(0, 1+2*cell.Row, fmt.Sprintf("%*s", sketchMargin-1, row))

	x, y := s.position(cell)
	symbol := cmp.Or(viewing.Wording(s.view, "report.symbol", place), ".")
	s.put(x, y, fmt.Sprintf("%.*s", symbolWidth, symbol))
	if mark := marks.of(place); mark != "" {
		s.put(x+symbolWidth, y, mark)
	}
}

// axes gives the parts of a cell's id that name its column and its row.
func (s *sketcher) axes(id string, cell tiling.Cell) (column, row string) {
	if !s.grid.Hex {
		column = tiling.Letters(cell.Column)
		return column, strings.TrimPrefix(id, column)
	}
	first, second := id[:len(id)/2], id[len(id)/2:]
	if s.rowFirst {
		return second, first
	}
	return first, second
}

// drawBorder writes the ruleset's letter for what lies across a link, if it has one, between the link's two cells.
func (s *sketcher) drawBorder(link view.Value) {
	border := []rune(viewing.Wording(s.view, "report.border", link))
	if len(border) == 0 {
		return
	}
	ends := viewing.Get(s.view, link, "ends")
	from, fromOnGrid := viewing.Cell(s.view, ends.At(0))
	to, toOnGrid := viewing.Cell(s.view, ends.At(1))
	if !fromOnGrid || !toOnGrid {
		return
	}
	letter := string(border[0])
	fromX, fromY := s.position(from)
	toX, toY := s.position(to)
	switch {
	case fromX == toX: // one is above the other
		s.put(fromX, (fromY+toY)/2, strings.Repeat(letter, cellWidth-1))
	case fromX > toX: // it goes just before the eastern one
		s.put(fromX-1, fromY, letter)
	default:
		s.put(toX-1, toY, letter)
	}
}
