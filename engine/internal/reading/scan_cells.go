package reading

import (
	"slices"
	"strconv"
	"strings"
)

// This file makes the ways of writing a cell's number alike, on a map with a grid. That is done before any scanning.

// notACell is put before the key of a number that is a time, a year or a strength, so that it matches no place.
const notACell = "#"

// withCells makes one word of each way of writing a cell, such as "hex 816" or "08-16", with the cell's id as its
// key. It marks the numbers that only look like hexes with notACell. It changes ts, and does nothing without a grid.
func (r *reader) withCells(ts tokens) tokens {
	grid := r.World.Grid()
	if grid == nil {
		return ts
	}
	for i := 0; i < len(ts); i++ {
		if r.isSplitCell(ts, i) {
			ts = ts.merge(i, i+3, ts[i].raw+"."+ts[i+2].raw)
		}
		number, prefixed := ts[i].key, false
		if grid.Hex {
			number, prefixed = strings.CutPrefix(number, "hex")
		}
		cell := r.World.CellCalled(number)
		if cell == nil {
			continue
		}
		switch {
		case prefixed: // "hex816"
			ts[i].key = foldWord(cell.ID)
		case ts.at(i - 1).in(cellWords): // "hex 816"
			ts = ts.merge(i-1, i+1, foldWord(cell.ID))
			i--
		case grid.Hex && ts.isAmount(i) && !r.isMarchTo(ts, i): // "by 1415"
			ts[i].key = notACell + ts[i].key
		case len(number) >= len(cell.ID): // "08.16", whereas "816" is a cell only where a place is wanted
			ts[i].key = foldWord(cell.ID)
		}
	}
	return ts
}

// merge makes one token of ts[from:to], with the key given. It changes ts.
func (ts tokens) merge(from, to int, key string) tokens {
	ts[from].raw = ts[from:to].written()
	ts[from].key = key
	return slices.Delete(ts, from+1, to)
}

// isSplitCell reports whether the three tokens at i are a cell's column and row, as in "08-16" or "08/16".
func (r *reader) isSplitCell(ts tokens, i int) bool {
	column, joiner, row := ts[i], ts.at(i+1), ts.at(i+2)
	if !column.isNumber() || !joiner.in(cellJoiners) || len(row.raw) != len(column.raw) {
		return false
	}
	hasGaps := joiner.spaced || row.spaced
	isPartOfDate := ts.at(i-1).in(cellJoiners) || ts.at(i+3).in(cellJoiners) // "08-16-1813"
	return !hasGaps && !isPartOfDate && r.World.CellCalled(column.raw+"."+row.raw) != nil
}

// isAmount reports whether the words about the number at i show it to be something other than a place.
func (ts tokens) isAmount(i int) bool {
	before, after := ts.at(i-1), ts.at(i+1)
	switch {
	case ts.afterDate(i-1) > i: // "May 1813"
		return true
	case after.key == "-" && len(ts.at(i+2).raw) == 2 && ts.at(i+3).key == "-": // "1813-05-01"
		return true
	case before.key == "," && ts.at(i-3).in(months): // "May 1, 1813"
		return true
	case before.in(beforeTimes): // "by 1415"
		return true
	}
	return after.in(afterAmounts) && !after.opens // "1520 men"
}

// isMarchTo tells "march 2128" from "March 1813", by whether the number at i is near the campaign's years.
func (r *reader) isMarchTo(ts tokens, i int) bool {
	if ts.at(i-1).key != "march" || ts.at(i+1).in(afterAmounts) {
		return false
	}
	start := r.World.Calendar.Start
	if start.IsZero() {
		return true
	}
	due := r.World.Calendar.Words(r.OrdersTurn)
	dueYear, _ := strconv.Atoi(due[strings.LastIndex(due, " ")+1:])
	number, _ := strconv.Atoi(ts[i].raw)
	return number < start.Year()-1 || number > dueYear+1
}
