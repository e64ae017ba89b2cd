package reading

import (
	"slices"
	"strconv"
	"strings"
)

// Words that show a number to be a time, a year or a strength, and so no hex.
const (
	beforeTimes  = " by before after until till around about year "
	afterAmounts = " hours hour hrs hr h am pm oclock uhr men man strong troops figures castings points pts horse foot guns sabres yards paces "
)

// withCells joins "hex 816" and "08-16" into one word each, and marks the numbers that cannot be hexes.
func (v *reader) withCells(ts tokens) tokens {
	grid := v.World.Grid()
	if grid == nil {
		return ts
	}
	for i := 0; i < len(ts); i++ {
		if next := ts.at(i + 2); ts[i].isNumber() && ts.at(i+1).in(" - / ") && !ts[i+1].spaced && !next.spaced && len(next.raw) == len(ts[i].raw) &&
			!ts.at(i+3).in(" - / ") && !ts.at(i-1).in(" - / ") && v.World.CellCalled(ts[i].raw+"."+next.raw) != nil {
			ts[i].key, ts[i].raw = ts[i].raw+"."+next.raw, written(ts[i:i+3])
			ts = slices.Delete(ts, i+1, i+3)
		}
		named := ts.at(i - 1).in(" hex hexes hexagon square grid ")
		number := ts[i].key
		if rest, joined := strings.CutPrefix(number, "hex"); joined && grid.Hex {
			number, named = rest, false
		}
		cell := v.World.CellCalled(number)
		switch {
		case cell == nil:
		case named:
			ts[i-1].key, ts[i-1].raw = foldWord(cell.ID), written(ts[i-1:i+1])
			ts, i = slices.Delete(ts, i, i+1), i-1
		case grid.Hex && number == ts[i].key && ts.isAmount(i) && !v.followsVerb(ts, i):
			ts[i].key = "#" + ts[i].key
		case len(number) >= len(cell.ID) || number != ts[i].key:
			ts[i].key = foldWord(cell.ID)
		}
	}
	return ts
}

// followsVerb tells "march 2128" from "March 1813", by whether the number is near the campaign's year.
func (v *reader) followsVerb(ts tokens, i int) bool {
	number, _ := strconv.Atoi(ts[i].raw)
	due, start := v.World.Calendar.Words(v.OrdersTurn), v.World.Calendar.Start
	year, _ := strconv.Atoi(due[strings.LastIndex(due, " ")+1:])
	return ts.at(i-1).key == "march" && !ts.at(i+1).in(afterAmounts) && (start.IsZero() || number < start.Year()-1 || number > year+1)
}

// isAmount reports whether the words about a number show it to be something other than a place.
func (ts tokens) isAmount(i int) bool {
	inDate := ts.afterDate(i-1) > i || ts.at(i+1).key == "-" && len(ts.at(i+2).raw) == 2 && ts.at(i+3).key == "-" ||
		ts.at(i-1).key == "," && ts.at(i-3).in(months)
	return inDate || ts.at(i-1).in(beforeTimes) || ts.at(i+1).in(afterAmounts) && !ts[i+1].opens
}
