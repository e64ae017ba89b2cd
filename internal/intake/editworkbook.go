package intake

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"warden/internal/spreadsheet"
)

// editableTab is a tab of an .xlsx or .ods file, as it is stored. Its rows and columns count from 1, and its methods
// run within [unpack].
//
// Both formats are edited as XML. The library for workbooks would leave comments behind when rows move, and would
// point a formula at a neighbour when its cell is removed.
type editableTab interface {
	// merges returns the merged ranges. It may leave out those that begin below lastRow.
	merges(lastRow int) []cellRange
	// arrays returns the ranges that an array formula fills, in the same way.
	arrays(lastRow int) []cellRange
	merge(cellRange)
	unmerge(cellRange)

	// cell returns a cell, which it adds if need be.
	cell(place) *markup
	// write replaces a cell's value and formula. It changes its format only if that would misread the value.
	write(place, Cell)
	// copyValue gives a cell the value and the style of another, without any formula or comment.
	copyValue(to place, from *markup)

	// moveRows removes rows, and adds empty ones that look like those above them.
	moveRows(rowMoves)
	// finish brings up to date all that refers to the cells, in any part of the workbook.
	finish(rowMoves)
}

// editWorkbook edits a tab that reads as old, so that it reads as wanted. Its error is always a fault.
func editWorkbook(name string, data []byte, choice tabChoice, edits RowEdits, old, wanted [][]string) ([]byte, error) {
	return unpack(name, "workbook", data, &tally{}, func(packed packedParts) []byte {
		parts := newEditedParts(packed)
		tab, moves := openForEditing(parts, choice), newRowMoves(edits)
		lastRow := max(len(old), moves.lastEdited())
		for _, array := range tab.arrays(lastRow) {
			if !array.isOneCell() && moves.disturbs(array) {
				checkRead(refuse(name, "Cells %s are filled by one formula, so a part of them cannot be changed. "+
					editByHand, array.name()))
			}
		}
		writes := moves.writes()
		remerges := planRemerges(tab.merges(lastRow), moves, old, wanted)
		for _, r := range remerges {
			r.undo(name, tab)
		}
		tab.moveRows(moves)
		for _, at := range slices.SortedFunc(maps.Keys(writes), inReadingOrder) {
			tab.write(at, writes[at])
		}
		for _, r := range remerges {
			r.redo(tab, writes, wanted)
		}
		tab.finish(moves)
		return parts.repack(data)
	})
}

// openForEditing returns the tab that would be read or, if all are empty, the first that is in sight.
func openForEditing(parts *editedParts, choice tabChoice) editableTab {
	choose := func(tabs []listedTab) int {
		chosen, _ := choice.among(parts.name, tabs)
		parts.tally.unpacked, parts.tally.stored = 0, 0 // since the same parts are about to be read again
		if chosen < 0 {
			return max(0, slices.IndexFunc(tabs, func(tab listedTab) bool { return !tab.hidden }))
		}
		return chosen
	}
	if parts.format() == excelFormat {
		return newExcelEditor(parts, choose(mustRead(readExcelTabs(parts.packedParts, false))))
	}
	return newOpenEditor(parts, choose(readOpenTabs(parts.packedParts, false)))
}

func inReadingOrder(a, b place) int { return cmp.Or(a.row-b.row, a.column-b.column) }

func (p place) name() string { return spreadsheet.CellName(p.column-1, p.row) }

func (r cellRange) name() string    { return r.head().name() + ":" + place{r.right, r.bottom}.name() }
func (r cellRange) head() place     { return place{r.left, r.top} }
func (r cellRange) isOneCell() bool { return r.left == r.right && r.top == r.bottom }

// places returns the cells of a range, in reading order.
func (r cellRange) places() (all []place) {
	for row := r.top; row <= r.bottom; row++ {
		for column := r.left; column <= r.right; column++ {
			all = append(all, place{column, row})
		}
	}
	return all
}

// number returns the number that a cell is to hold, if it is to hold one.
func (c Cell) number() (number float64, isNumber bool) {
	number, err := strconv.ParseFloat(c.Text, 64)
	return number, err == nil && c.IsNumber && signedNumber.MatchString(c.Text)
}

// lostReference is the fault for a formula whose reference would name no cell after an edit.
func lostReference(name, formula, tab string) error {
	return refuse(name, "The formula %s, in the tab %q, uses a row that would be removed. "+
		"Change that formula in a spreadsheet program first.", formula, tab)
}
