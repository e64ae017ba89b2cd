package intake

import (
	"errors"
	"slices"
)

// grid is the cells of one tab, as they are gathered. Its rows and columns count from 1.
type grid struct {
	name      string // of the file
	tally     *tally
	forOrders bool // whether what is hidden is marked

	rows       [][]string // down to the last that has anything in it
	asides     []string   // comments on what stands beside the cells
	hiddenRows map[int]bool
	// hiddenColumns has, for the first column of each range that is hidden, the last.
	hiddenColumns map[int]int
}

// cellRange is a block of cells, with the rows and columns at its edges.
type cellRange struct{ left, top, right, bottom int }

// put sets a cell, unless its text is blank. It counts what that takes before it makes the room.
func (g *grid) put(column, row int, text string) error {
	if text == "" {
		return nil
	}
	if column > mostColumns || row < 1 {
		return errors.New("a cell is outside the sheet")
	}
	added := column
	if row <= len(g.rows) {
		added = max(0, column-len(g.rows[row-1]))
	}
	tidy := tidyCell(text)
	if tidy == "" {
		return g.tally.addCells(g.name, column-1, min(row, mostRows), 0, len(text))
	}
	if err := g.tally.addCells(g.name, column-1, row, max(added, 1), len(text)); err != nil {
		return err
	}
	g.rows = append(g.rows, make([][]string, max(0, row-len(g.rows)))...)
	g.rows[row-1] = append(g.rows[row-1], make([]string, added)...)
	g.rows[row-1][column-1] = tidy
	return nil
}

// putRow sets a row that is below all the others. Its cells must be tidy, and the last must not be empty.
func (g *grid) putRow(row int, cells []string) error {
	size := 0
	for _, cell := range cells {
		size += len(cell)
	}
	if err := g.tally.addCells(g.name, len(cells)-1, row, len(cells), size); err != nil {
		return err
	}
	g.rows = append(g.rows, make([][]string, row-1-len(g.rows))...)
	g.rows = append(g.rows, slices.Clone(cells))
	return nil
}

// fillMerged repeats the first cell of a range in each row that it is merged down into, as far as the last row that
// has anything. The other cells of the range do not show, so whatever they still hold is dropped.
func (g *grid) fillMerged(m cellRange) error {
	if m.left > m.right || m.top > len(g.rows) || m.left > len(g.rows[m.top-1]) || g.rows[m.top-1][m.left-1] == "" {
		return nil
	}
	text := g.rows[m.top-1][m.left-1]
	for row := m.top; row <= min(m.bottom, len(g.rows)); row++ {
		if err := g.put(m.left, row, text); err != nil {
			return err
		}
		cells := g.rows[row-1]
		covered := cells[m.left:min(m.right, len(cells))]
		if err := g.tally.addCells(g.name, m.left-1, row, len(covered), 0); err != nil {
			return err
		}
		clear(covered)
		g.rows[row-1] = withoutEmptyEnd(cells)
	}
	return nil
}

func (g *grid) hideRow(row int) {
	if g.hiddenRows == nil {
		g.hiddenRows = map[int]bool{}
	}
	g.hiddenRows[min(row, mostRows+1)] = true
}

func (g *grid) hideColumns(first, last int) {
	if g.hiddenColumns == nil {
		g.hiddenColumns = map[int]int{}
	}
	first = min(max(first, 1), mostColumns+1)
	g.hiddenColumns[first] = max(g.hiddenColumns[first], last)
}

// finish returns what has been gathered. For orders, the cells of hidden rows and columns are marked.
func (g *grid) finish() tabContent {
	if !g.forOrders {
		return tabContent{rows: g.rows}
	}
	for i, row := range g.rows {
		hiddenUpTo := 0
		for column := 1; column <= len(row); column++ {
			hiddenUpTo = max(hiddenUpTo, g.hiddenColumns[column])
			row[column-1] = hidden.onlyIf(g.hiddenRows[i+1] || column <= hiddenUpTo).mark(row[column-1])
		}
	}
	return tabContent{rows: g.rows, asides: g.asides}
}
