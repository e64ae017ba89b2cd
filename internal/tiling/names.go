package tiling

import (
	"fmt"
	"strconv"
	"strings"
)

// SquareName gives "A1" for the top left, then "B1", and "AA1" after "Z1".
func SquareName(c Cell) string { return Letters(c.Column) + strconv.Itoa(c.Row+1) }

// Letters names a column as a spreadsheet does: "A" for 0, and "AA" for 26. It gives "" for a column below 0.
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
	FirstColumn, FirstRow int  // the numbers of the top left hex
	ColumnStep, RowStep   int  // 1, or -1 where the numbers fall to the right or downward
	RowFirst              bool // whether the row is written before the column
	Digits                int  // the width to which each of the two is padded with zeros
}

// Fit gives columns and rows as many digits as the largest on a grid of some size needs, and at least two.
// It reports whether the numbers stay at or above 0.
func (n *Numbering) Fit(columns, rows int) bool {
	lastColumn := n.FirstColumn + (columns-1)*n.ColumnStep
	lastRow := n.FirstRow + (rows-1)*n.RowStep
	n.Digits = max(2, len(strconv.Itoa(max(n.FirstColumn, n.FirstRow, lastColumn, lastRow))))
	return min(lastColumn, lastRow) >= 0
}

// Name gives a hex's number, such as "0816".
func (n Numbering) Name(c Cell) string {
	first := n.FirstColumn + c.Column*n.ColumnStep
	second := n.FirstRow + c.Row*n.RowStep
	if n.RowFirst {
		first, second = second, first
	}
	return fmt.Sprintf("%0*d%0*d", n.Digits, first, n.Digits, second)
}

// ID gives the id of a cell as a person or a spreadsheet may have written it, without checking that the map has it.
// On hexes, "816", "8.16" and "08.16" give "0816", and other text comes back as it is. On squares, any text comes
// back in upper case, so that "b3" gives "B3".
func (g *Grid) ID(text string) string {
	if !g.Hex {
		return strings.ToUpper(text)
	}
	width := len(g.Name(Cell{}))
	first, second, dotted := strings.Cut(text, ".")
	if dotted && (len(second) != width/2 || first == "") {
		return text // 8.1 could be 0801 or 0810
	}
	digits := first + second
	isNumber := strings.Trim(digits, "0123456789") == ""
	if !isNumber || len(digits) <= width/2 || len(digits) > width {
		return text
	}
	return strings.Repeat("0", width-len(digits)) + digits
}
