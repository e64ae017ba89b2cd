package reading

import (
	"slices"
	"strconv"

	"warden/engine/internal/value"
	"warden/engine/internal/world"
)

// This file reads units that are given by a bare number, or as a range: "3 to Minden", "Divisions 1 to 3".

// isUnitNumber reports whether the bare number at i stands for a unit. It does so in a list of numbered units, and
// where it begins an order that names no other: "Divisions 1 and 2", "3 to Minden".
func (r *reader) isUnitNumber(ts terms, i int) bool {
	if number := ts[i].first(); r.unitsByWord[number.key] == nil || !number.isNumber() {
		return false
	}
	return ts.isInNumberedList(i) || ts.numberLeadsOrder(i)
}

// isInNumberedList reports whether the number at i is in a list that has a numbered unit at one end.
func (ts terms) isInNumberedList(i int) bool {
	const backwards, forwards = -1, 1
	next := ts.at(i + 1)
	countsNothing := i+1 == len(ts) || next.is(joint|stop|predicate|toRole|filler|being) // unlike "2 days"
	listGoesOn := next.is(conjunction) || next.word() == ","
	return countsNothing && (ts.listReachesUnit(i, backwards) || listGoesOn && ts.listReachesUnit(i, forwards))
}

// listReachesUnit reports whether a list of numbers leads from the one at i, in a direction, to a numbered unit.
func (ts terms) listReachesUnit(i, direction int) bool {
	const longestList = 40
	at := i + direction
	if !ts.at(at).is(pause | conjunction) {
		return false
	}
	for count := 0; count < longestList && ts.at(at).is(pause|conjunction|figure); count++ {
		at += direction
	}
	return ts.at(at).is(unitName) && slices.ContainsFunc(ts[at].ts, token.isNumberOrOrdinal)
}

// numberLeadsOrder reports whether the number at i, with any that are listed after it, begins an order that names no
// unit: "3 to Minden", "send 1 and 2 to Minden".
func (ts terms) numberLeadsOrder(i int) bool {
	from, _ := ts.segmentAround(i)
	after := ts.skip(i+1, pause|conjunction|figure)
	for ts.at(after).isMark() {
		after++
	}
	if ts.at(after).isJust("both") || ts.at(after).isJust("all") { // "1 and 2 both scout"
		after++
	}
	opens := ts.skip(from, filler|going|causing) >= i
	deedFollows := ts.at(after).is(toRole) || ts.at(ts.skip(after, filler)).is(predicate|toRole)
	return opens && deedFollows && !ts[after:ts.find(after, joint|stop)].holds(unitName)
}

// extendRange adds to a numbered unit those up to another, if "to 6" or "-6th" is at i.
// It returns the index after all that it has taken.
func (r *reader) extendRange(t *term, ts terms, i int) int {
	first, hasFirst := numberIn(ts[i-1])
	last, hasLast := numberIn(ts.at(i + 1))
	if !hasFirst || !hasLast || last <= first || !r.joinsRange(ts, i) {
		return i
	}
	if len(t.parties[0].units) == 0 { // the first number is a place, and no unit is there
		return i
	}
	like := r.unitsOfSameKind(t.parties[0].units[0])
	for n := first + 1; n <= min(last, first+len(like)); n++ {
		if units := among(r.unitsByWord[strconv.Itoa(n)], like); units != nil {
			t.parties = append(t.parties, party{units: units, isPartial: true})
		}
	}
	return i + 2
}

// joinsRange reports whether the term at i makes a range of the numbers on each side of it. A word does so only with a
// plural, since "the 1st to 6" could be a move.
func (r *reader) joinsRange(ts terms, i int) bool {
	joiner, last := ts[i], ts[i+1]
	if !joiner.isJustOneOf(rangeWords) || !last.is(unitName|figure) {
		return false
	}
	if joiner.first().in(rangeDashes) {
		return !joiner.first().spaced
	}
	isPluralKind := func(t token) bool { return r.isKind(t) && isPlural(t) }
	return slices.ContainsFunc(slices.Concat(ts[i-1].ts, last.ts), isPluralKind)
}

// numberIn returns the number that is in a term, and whether there is one.
func numberIn(t *term) (int, bool) {
	for _, word := range t.ts {
		if n, err := strconv.Atoi(nameKey(word)); err == nil {
			return n, true
		}
	}
	return 0, false
}

// unitsOfSameKind lists the commander's units that are of the same kind as one of them.
func (r *reader) unitsOfSameKind(unit *value.Ref) []*value.Ref {
	return r.unitsByKind[fullKindWord(r.World.Slot(unit, world.Kind).Text())]
}
