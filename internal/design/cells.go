package design

import (
	"maps"
	"unicode/utf8"

	"warden/internal/fault"
	"warden/internal/tiling"
)

// Limits on the grid of a scenario that is edited.
const (
	mostCells   = 40_000
	longestSide = 400 // in cells
)

// cells is how a grid block describes its places.
type cells struct {
	block    *statement
	legend   map[string]Attributes // by letter
	letterOf map[string]string     // by the id of a place
}

func (doc *document) readGrid(block *statement) {
	if len(block.labels) != 1 {
		return
	}
	rows := textsIn(block.keys["rows"])
	columns := 0
	for _, row := range rows {
		columns = max(columns, utf8.RuneCountInString(row))
	}
	doc.note(block, grid, "")
	shape := doc.plan.find(grid, "")
	delete(shape.Attributes, "legend")
	maps.Copy(shape.Attributes, Attributes{
		"shape":   block.labels[0],
		"columns": float64(columns),
		"rows":    float64(len(rows)),
	})
	doc.cells = &cells{block: block, legend: map[string]Attributes{}, letterOf: map[string]string{}}
	legend, _ := block.keys["legend"].(Attributes)
	for letter, entry := range legend {
		doc.cells.legend[letter], _ = entry.(Attributes)
	}
	geometry, _, _ := geometryOf(shape)
	for row, text := range rows {
		for column, letter := range []rune(text) {
			if letter != ' ' {
				id := geometry.Name(tiling.Cell{Column: column, Row: row})
				doc.cells.letterOf[id] = string(letter)
				maps.Copy(doc.plan.need(place, id).Attributes, doc.cells.legend[string(letter)])
			}
		}
	}
}

// geometryOf reads a plan's grid. It raises a fault if that is too large to edit.
func geometryOf(shape *Thing) (geometry *tiling.Grid, columns, rows int) {
	across, _ := shape.Attributes["columns"].(float64)
	down, _ := shape.Attributes["rows"].(float64)
	if across*down > mostCells || max(across, down) > longestSide || min(across, down) < 0 {
		fault.Raise("This grid is %.0f by %.0f. The editor takes up to %d cells, and %d along a side. "+
			"Use a coarser grid, or a part of the map.", across, down, mostCells, longestSide)
	}
	columns, rows = int(across), int(down)
	if shape.text("shape") != "hex" {
		return &tiling.Grid{Name: tiling.SquareName}, columns, rows
	}
	numbering := tiling.Numbering{RowFirst: shape.Attributes["row_first"] == true}
	numbering.FirstColumn, numbering.FirstRow = pairOr1(shape.Attributes["first"])
	numbering.ColumnStep, numbering.RowStep = pairOr1(shape.Attributes["step"])
	numbering.Fit(columns, rows)
	geometry = &tiling.Grid{Hex: true, Pointy: shape.text("top") == "pointy", Shifted: 1, Name: numbering.Name}
	if shape.text("stagger") == "odd" {
		geometry.Shifted = 0
	}
	return geometry, columns, rows
}

// pairOr1 reads a list of two numbers. It gives 1 and 1 for anything else.
func pairOr1(value any) (first, second int) {
	if pair, _ := value.([]any); len(pair) == 2 {
		a, _ := pair[0].(float64)
		b, _ := pair[1].(float64)
		return int(a), int(b)
	}
	return 1, 1
}
