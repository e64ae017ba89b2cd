package intake

const lastSheetRow = 1 << 20 // of a spreadsheet program

// rowMoves says where the rows of a tab go in an edit. Its rows and columns count from 1, as a workbook's do.
type rowMoves struct {
	edits RowEdits
	// rowsAbove has, for each old row down to just below the last edit, how many new rows are above its place.
	rowsAbove []int
}

func newRowMoves(edits RowEdits) rowMoves {
	m := rowMoves{edits: edits}
	count := len(m.addedBelow(0))
	for row := range edits.reach() + 1 {
		m.rowsAbove = append(m.rowsAbove, count)
		count += len(m.addedBelow(row + 1))
		if !m.removes(row + 1) {
			count++
		}
	}
	return m
}

func (m rowMoves) movesAny() bool              { return len(m.edits.Removed)+len(m.edits.After) > 0 }
func (m rowMoves) removes(row int) bool        { return m.edits.Removed[row-1] }
func (m rowMoves) addedBelow(row int) [][]Cell { return m.edits.After[row-1] }

// lastEdited returns a row below which none is changed or removed, or has others added below it.
func (m rowMoves) lastEdited() int { return len(m.rowsAbove) - 1 }

// to returns the new number of a row. For one that is removed, it is that of whichever comes next.
func (m rowMoves) to(row int) int {
	known := min(max(row, 1), len(m.rowsAbove))
	return m.rowsAbove[known-1] + 1 + row - known
}

// firstAddedBelow returns the number of the first of the rows that are added below an old one.
func (m rowMoves) firstAddedBelow(row int) int { return m.to(row+1) - len(m.addedBelow(row)) }

// span returns where a range of rows goes, and whether anything is left of it. One that stretches takes in the rows
// that are added just below it.
func (m rowMoves) span(top, bottom int, stretches bool) (newTop, newBottom int, isLeft bool) {
	top, bottom = min(top, bottom), max(top, bottom)
	newTop, newBottom = m.to(top), m.firstAddedBelow(bottom)-1
	if stretches {
		newBottom = m.to(bottom+1) - 1
	}
	if bottom == lastSheetRow || newBottom > lastSheetRow {
		newBottom = lastSheetRow
	}
	return newTop, newBottom, newTop <= newBottom
}

// disturbs reports whether a cell of a range is changed or removed, or a row is added between two of its own.
func (m rowMoves) disturbs(r cellRange) bool {
	for row := r.top; row <= min(r.bottom, m.lastEdited()); row++ {
		if m.removes(row) || row < r.bottom && m.addedBelow(row) != nil {
			return true
		}
		for column := range m.edits.Changed[row-1] {
			if r.left <= column+1 && column+1 <= r.right {
				return true
			}
		}
	}
	return false
}

// place is where a cell is.
type place struct{ column, row int }

// writes returns what is to be put in each cell, once the rows have moved.
func (m rowMoves) writes() map[place]Cell {
	cells := map[place]Cell{}
	for row := range m.lastEdited() + 1 {
		for column, cell := range m.edits.Changed[row-1] {
			cells[place{column + 1, m.to(row)}] = cell
		}
		for i, added := range m.addedBelow(row) {
			for column, cell := range added {
				if cell.Text != "" {
					cells[place{column + 1, m.firstAddedBelow(row) + i}] = cell
				}
			}
		}
	}
	return cells
}
