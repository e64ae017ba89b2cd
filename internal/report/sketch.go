package report

import (
	"cmp"
	"fmt"
	"image"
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
// marks. One that is too wide for a mail is cut into sheets and, unless isWhole, cropped to the marks.
// It draws nothing for a map that is no grid, and raises a fault if it cannot.
func sketch(p *Page, v *view.View, marks *marks, isWhole bool) {
	grid := viewing.Grid(v)
	if grid == nil {
		return
	}
	s := &sketcher{view: v, grid: grid, axes: viewing.AxesOf(v)}
	for _, place := range v.All(view.Place) {
		s.drawCell(place, marks)
	}
	for _, link := range v.All(view.Link) {
		s.drawBorder(link)
	}
	shown := s.whole
	if !isWhole && s.whole.Dx() > columnsToASheet && !s.marked.Empty() {
		shown = s.aroundMarks()
	}
	if shown != s.whole {
		p.Write(2, "This is the part with the forces on it. The first report has the whole map.")
	}
	for _, sheet := range sheetsOf(shown) {
		s.writeSheet(p, sheet)
	}
	if key := viewing.Wording(v, "report.key"); key != "" {
		p.Write(2, "%s", key)
	}
	marks.explain(p, v)
}

// sketcher is the state of one sketch. Its first line names the columns, and each row of cells then has two.
type sketcher struct {
	view  *view.View
	grid  *tiling.Grid
	axes  viewing.Axes
	lines [][]rune

	whole, marked image.Rectangle // in columns and rows: around all the cells, and around those that have a mark
	named         []namedCell
}

// namedCell is a cell that has a name as well as its number.
type namedCell struct {
	at    image.Point
	words string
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
	area := image.Rect(cell.Column, cell.Row, cell.Column+1, cell.Row+1)
	s.whole = s.whole.Union(area)
	if name := s.view.Show(place); name != place.Text() {
		s.named = append(s.named, namedCell{area.Min, name + " " + place.Text()})
	}
	column, row := s.axes.Split(place.Text(), cell)
	s.put(sketchMargin+cell.Column*cellWidth, 0, column)
	s.put(0, 1+2*cell.Row, fmt.Sprintf("%*s", sketchMargin-1, row))

	x, y := s.position(cell)
	symbol := cmp.Or(viewing.Wording(s.view, "report.symbol", place), ".")
	s.put(x, y, fmt.Sprintf("%.*s", symbolWidth, symbol))
	if mark := marks.of(place); mark != "" {
		s.put(x+symbolWidth, y, mark)
		s.marked = s.marked.Union(area)
	}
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
