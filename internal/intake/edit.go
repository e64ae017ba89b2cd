package intake

import (
	"maps"
	"slices"

	"warden/internal/english"
	"warden/internal/spreadsheet"
)

// Cell is what is to be put in a cell. Empty Text clears it. A number that a workbook would not give back as it is
// written, such as 1.50, is stored as text.
type Cell struct {
	Text     string
	IsNumber bool
}

// RowEdits are changes to a sheet. Rows and columns count from 0, as [ReadRowsWithGaps] gives them before the edit.
type RowEdits struct {
	// Changed is by row and then column. A cell may be past the end of its row or of the sheet.
	Changed map[int]map[int]Cell
	Removed map[int]bool
	// After has new rows, in order, to go just below a row, even one that is removed. Below -1 is the very top.
	After map[int][][]Cell
}

// EditRows changes some cells and rows of a spreadsheet, and leaves all else as it was. [ReadRowsWithGaps] gives for
// the result the old rows with exactly those edits, but for any empty rows at the end. If it would not, or if
// [SurvivesInCell] is false of a text, the error is a fault. A cell that already reads as it is to is left alone, and
// if nothing is left to do the result is data itself.
//
// In a workbook, formulas keep their stored values until a spreadsheet program works them out again, and their
// references follow the rows that move. Rather than break a formula, EditRows refuses to remove all the cells that one
// of its references names, or to change a part of an array formula. A merged range is parted where its rows are no
// longer to read alike. A text that would pass for a number or a formula is stored so that it does not.
func EditRows(name string, data []byte, tab, usual string, edits RowEdits) ([]byte, error) {
	old, err := ReadRowsWithGaps(name, data, tab, usual)
	if err != nil {
		return nil, err
	}
	edits = edits.neededFor(old)
	if len(edits.Changed)+len(edits.Removed)+len(edits.After) == 0 {
		return data, nil
	}
	if err := edits.check(name); err != nil {
		return nil, err
	}
	wanted := edits.appliedTo(old)
	var edited []byte
	if isZip(data) {
		edited, err = editWorkbook(name, data, tabChoice{named: tab, usual: usual}, edits, old, wanted)
	} else {
		edited = editCSV(data, edits)
	}
	if err != nil {
		return nil, err
	}
	got, err := ReadRowsWithGaps(name, edited, tab, usual)
	if err != nil || len(edited) > LargestFile {
		return nil, refuse(name, "With this change, Warden could no longer read the file. "+editByHand)
	}
	for row := range max(len(got), len(wanted)) {
		if !slices.Equal(rowAt(got, row), rowAt(wanted, row)) {
			return nil, refuse(name, "Row %d would not read as it should after this change, because of how the file "+
				"is laid out. "+editByHand, row+1)
		}
	}
	return edited, nil
}

const editByHand = "Make the change in a spreadsheet program instead."

// rowAt returns a row, counted from 0, or nil if there is none.
func rowAt(rows [][]string, row int) []string {
	if row < 0 || row >= len(rows) {
		return nil
	}
	return rows[row]
}

// textAt returns a cell, counted from 0, or "" if there is none.
func textAt(rows [][]string, column, row int) string {
	if cells := rowAt(rows, row); column >= 0 && column < len(cells) {
		return cells[column]
	}
	return ""
}

// neededFor returns a copy without the entries that would change nothing in some rows.
func (e RowEdits) neededFor(rows [][]string) RowEdits {
	needed := RowEdits{Changed: map[int]map[int]Cell{}, Removed: maps.Clone(e.Removed), After: maps.Clone(e.After)}
	maps.DeleteFunc(needed.Removed, func(_ int, isRemoved bool) bool { return !isRemoved })
	maps.DeleteFunc(needed.After, func(_ int, added [][]Cell) bool { return len(added) == 0 })
	for row, cells := range e.Changed {
		cells = maps.Clone(cells)
		maps.DeleteFunc(cells, func(column int, cell Cell) bool { return cell.Text == textAt(rows, column, row) })
		if len(cells) > 0 && !e.Removed[row] {
			needed.Changed[row] = cells
		}
	}
	return needed
}

// check returns a fault for an edit that no sheet could take.
func (e RowEdits) check(name string) error {
	isOutside := e.reach() > mostRows
	var cells []Cell
	for row := range e.Removed {
		isOutside = isOutside || row < 0
	}
	for _, row := range slices.Sorted(maps.Keys(e.Changed)) {
		for _, column := range slices.Sorted(maps.Keys(e.Changed[row])) {
			isOutside = isOutside || row < 0 || column < 0 || column >= mostColumns
			cells = append(cells, e.Changed[row][column])
		}
	}
	for _, row := range slices.Sorted(maps.Keys(e.After)) {
		for _, added := range e.After[row] {
			isOutside = isOutside || row < -1 || len(added) > mostColumns
			cells = append(cells, added...)
		}
	}
	if isOutside {
		return refuse(name, "This change is outside the cells that Warden reads, which are A1 to %s. Keep within them.",
			spreadsheet.CellName(mostColumns-1, mostRows))
	}
	for _, cell := range cells {
		if !SurvivesInCell(cell.Text) {
			return refuse(name, "A cell cannot hold %q just as it is. Write it on one line, with single spaces "+
				"between its words and no characters that do not show.", english.Shorten(cell.Text, longestName))
		}
	}
	return nil
}

// reach returns how many rows there are down to the last that is edited, or one more than Warden reads.
func (e RowEdits) reach() int {
	rows := slices.Collect(maps.Keys(e.Changed))
	rows = slices.AppendSeq(rows, maps.Keys(e.Removed))
	rows = slices.AppendSeq(rows, maps.Keys(e.After))
	return min(slices.Max(append(rows, -1)), mostRows) + 1
}

// appliedTo returns how some rows are to read after the edits, down to the last that has anything in it.
func (e RowEdits) appliedTo(old [][]string) (rows [][]string) {
	for row := -1; row < max(len(old), e.reach()); row++ {
		if row >= 0 && !e.Removed[row] {
			texts := slices.Clone(rowAt(old, row))
			for column, cell := range e.Changed[row] {
				texts = paddedTo(texts, column+1)
				texts[column] = cell.Text
			}
			rows = append(rows, withoutEmptyEnd(texts))
		}
		for _, added := range e.After[row] {
			var texts []string
			for _, cell := range added {
				texts = append(texts, cell.Text)
			}
			rows = append(rows, withoutEmptyEnd(texts))
		}
	}
	for len(rows) > 0 && len(rows[len(rows)-1]) == 0 {
		rows = rows[:len(rows)-1]
	}
	return rows
}

// paddedTo adds empty cells to a row that has fewer than width.
func paddedTo(cells []string, width int) []string {
	return append(cells, make([]string, max(0, width-len(cells)))...)
}
