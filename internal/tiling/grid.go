// Package tiling is the geometry and the numbering of maps of squares and hexes.
package tiling

import (
	"fmt"
	"strconv"
	"strings"
)

// Cell is a position on a grid, counted from 0 at the top left.
type Cell struct {
	Column, Row int
}

// Grid is a pattern of squares or hexes. It makes places and links when a
// scenario loads, and afterwards answers only questions of geometry.
type Grid struct {
	Hex    bool
	Pointy bool // hexes in rows, with a point at the top; otherwise in columns, with a flat top
	// Shifted is 1 if the second, fourth... columns sit half a hex lower (or
	// such rows to the right), and 0 if the first, third... do.
	Shifted int
	// Name gives a cell's id.
	Name func(Cell) string
}

// SquareName gives "A1" for the top left, then "B1", and "AA1" after "Z1".
func SquareName(c Cell) string { return Letters(c.Column) + strconv.Itoa(c.Row+1) }

// Letters numbers a column as a spreadsheet does.
func Letters(column int) string {
	if column < 0 {
		return ""
	}
	if column < 26 {
		return string(rune('A' + column))
	}
	return Letters(column/26-1) + Letters(column%26)
}

// Numbering is how a printed map numbers its hexes.
type Numbering struct {
	FirstColumn, FirstRow int // of the top left
	ColumnStep, RowStep   int // 1, or -1 where the numbers fall to the right or downward
	RowFirst              bool
	Digits                int
}

// Name gives a hex's number, such as "0816".
func (n Numbering) Name(c Cell) string {
	first, second := n.FirstColumn+c.Column*n.ColumnStep, n.FirstRow+c.Row*n.RowStep
	if n.RowFirst {
		first, second = second, first
	}
	return fmt.Sprintf("%0*d%0*d", n.Digits, first, n.Digits, second)
}

// Centre returns where a cell lies, in half cells east and south.
func (g *Grid) Centre(c Cell) (x, y int) {
	x, y = 2*c.Column, 2*c.Row
	switch {
	case !g.Hex:
	case g.Pointy && c.Row&1 == g.Shifted:
		x++
	case !g.Pointy && c.Column&1 == g.Shifted:
		y++
	}
	return x, y
}

// Apart returns the fewest steps between two cells, across sides only.
func (g *Grid) Apart(a, b Cell) int {
	ax, ay := g.Centre(a)
	bx, by := g.Centre(b)
	across, along := max(ax-bx, bx-ax), max(ay-by, by-ay)
	if !g.Hex {
		return (across + along) / 2
	}
	if g.Pointy {
		across, along = along, across
	}
	return across/2 + max(0, along-across/2)/2
}

// Around lists the cells that touch one, even if only at a corner.
func (g *Grid) Around(c Cell) []Cell {
	var cells []Cell
	for column := c.Column - 1; column <= c.Column+1; column++ {
		for row := c.Row - 1; row <= c.Row+1; row++ {
			if other := (Cell{column, row}); other != c && (!g.Hex || g.Apart(c, other) == 1) {
				cells = append(cells, other)
			}
		}
	}
	return cells
}

// ID gives the id of a cell as a person or a spreadsheet may have written it: "816", "8.16"
// or "08.16" for "0816", and "b3" for "B3". Anything else comes back as it is.
func (g *Grid) ID(text string) string {
	if !g.Hex {
		return strings.ToUpper(text)
	}
	width := len(g.Name(Cell{}))
	digits, second, dotted := strings.Cut(text, ".")
	if dotted && (len(second) != width/2 || digits == "") {
		return text // 8.1 could be 0801 or 0810
	}
	if digits += second; strings.Trim(digits, "0123456789") != "" || len(digits) <= width/2 || len(digits) > width {
		return text
	}
	return strings.Repeat("0", width-len(digits)) + digits
}
