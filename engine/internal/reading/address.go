package reading

import (
	"slices"

	"warden/engine/internal/value"
)

// This file takes a quick look at whether a line begins in the plain form, "UNIT: ORDER". It is for sorting lines, and
// for telling where a note or a letter ends. What the line says is for scan.go to find.

// address is the units that a line begins with.
type address struct {
	units []*value.Ref // all that their names could mean
	end   int          // the index after them
}

// found reports whether the address names any unit.
func (a address) found() bool { return len(a.units) > 0 }

// afterOpening returns the index after whatever comes in a line before the first unit's name: a bullet, a quotation
// mark, a number in a list, a date or a title.
func (r *reader) afterOpening(ts tokens) int {
	i := ts.skip(0, bullets+quotes)
	isNumbered := ts.at(i).isNumber() && ts.at(i+1).in(numberingMarks) // "1. Zieten"
	if name := ts.skip(i+2, quotes); isNumbered && r.units.has(ts, name) {
		i = name
	}
	if end := ts.afterDate(i); end > i && ts.at(end).in(headEnds) && !ts.at(end+1).opens { // "March 1758, Oberg"
		i = end + 1
	}
	for classOf(ts.at(i)).has(beforeName) && !r.namesUnit(ts, i) { // "General Oberg"
		i++
	}
	return i
}

// addressAt reads "b1", "b1 (P) and b2", "1st and 2nd Divisions" or "all divisions" at i.
func (r *reader) addressAt(ts tokens, i int) address {
	if kind := ts.at(i + 1); ts.at(i).key == "all" && (r.isKind(kind) || kind.key == "units") {
		return address{units: r.unitsTakingOrders(), end: i + 2}
	}
	var to address
	for {
		units, end := r.unitInList(ts, i)
		if units == nil {
			return to
		}
		_, end = r.annotationAt(ts, r.afterStyle(ts, end), units[0])
		to.units = append(to.units, units...)
		to.end = end

		// A list goes over a line break after "and", but not before a separator or after a comma.
		i = ts.skip(end, separators)
		endsWithLine := ts.at(end).opens || ts.at(i).opens && ts[i-1].key == ","
		if i == end || endsWithLine {
			return to
		}
	}
}

// unitInList matches a unit's name, or its number alone where a later name in the list says of what, as does the 1 in
// "1, 2 and 3 Corps".
func (r *reader) unitInList(ts tokens, i int) ([]*value.Ref, int) {
	if units, end := r.unitNamed(ts, i); units != nil || !ts.at(i).isNumberOrOrdinal() {
		return units, end
	}
	const reach = 80 // tokens, which is more than the longest list of numbers
	near := ts[:min(i+reach, len(ts))]
	afterNumbers := i + 1
	for near.at(afterNumbers).in(separators) || near.at(afterNumbers).isNumberOrOrdinal() {
		afterNumbers++
	}
	if afterNumbers == i+1 {
		return nil, i
	}
	shared, _ := ts.wordsFrom(afterNumbers, r.units.longest-1)
	for n := len(shared); n > 0; n-- {
		if units := r.units.lookup(slices.Concat(ts[i:i+1], shared[:n])); units != nil {
			return units, i + 1
		}
	}
	return nil, i
}

// afterStyle passes over the rest of a unit's style, as in "Smith's Light Corps (200)": a few words with capitals that
// follow a possessive and end in a kind of unit, or that come before its annotation.
func (r *reader) afterStyle(ts tokens, i int) int {
	const mostWords = 3
	end := i
	for at := i; at < i+mostWords && r.couldBeStyle(ts, at); at++ {
		isOwnedUnit := isPossessive(ts[i-1].raw) && r.isKind(ts[at]) && classOf(ts[at]).has(body)
		if isOwnedUnit || ts.at(at+1).key == "(" {
			end = at + 1
		}
	}
	return end
}

// couldBeStyle reports whether a word with a capital is at i that begins no order, and names nothing else.
func (r *reader) couldBeStyle(ts tokens, i int) bool {
	t := ts.at(i)
	if !t.isCapitalised() || t.opens {
		return false
	}
	if r.verbs.has(ts, i) || r.units.has(ts, i) || r.places.has(ts, i) {
		return false
	}
	meansMore := classOf(t)&^(harmless|body|filler) != 0 || r.choices.has(ts, i)
	return r.isKind(t) || !meansMore
}

// beginsOrder reports whether an address is at i, with only marks and fillers between it and a verb.
func (r *reader) beginsOrder(ts tokens, i int) bool {
	to := r.addressAt(ts, i)
	if !to.found() {
		return false
	}
	afterFillers := ts.skip(ts.nextWord(to.end), auxiliaries)
	return r.verbs.has(ts, ts.nextWord(afterFillers))
}

// isOrder reports whether a line begins an order, after any opening.
func (r *reader) isOrder(ts tokens) bool { return r.beginsOrder(ts, r.afterOpening(ts)) }
