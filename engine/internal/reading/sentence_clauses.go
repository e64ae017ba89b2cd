package reading

import "slices"

// This file cuts a sentence into clauses. Each has one subject, which may be a list of units.

// inUnitList is what a list of units is made of: "the 1st, the 2nd and General Oberg".
const inUnitList = unitName | beforeName | pause | conjunction

// clausesOf marks the duties of a sentence's units, and cuts it into one clause for each subject.
// There are none if it has no subject.
func (r *reader) clausesOf(ts terms) []terms {
	for i := range ts {
		r.markDuty(ts, i)
	}
	var clauses []terms
	start, previous := 0, nowhere
	for i, t := range ts {
		if t.duty != subject || ts.continuesList(i) {
			continue
		}
		if previous != nowhere {
			cut := ts.cutBetween(previous, i)
			clauses = append(clauses, ts[start:cut])
			start = cut
		}
		previous = i
	}
	if previous == nowhere {
		return nil
	}
	return append(clauses, ts[start:])
}

// cutBetween returns where the clause of one subject ends and that of the next begins: at the last joint between them,
// or else just before the second.
func (ts terms) cutBetween(first, second int) int {
	for i := second - 1; i > first; i-- {
		if ts[i].is(joint | exception) {
			return ts.before(i, joint) + 1
		}
	}
	cut := ts.before(second, beforeName|companion|causing) + 1
	followsVerb := ts[cut-1].is(going) && ts[cut-1].form == plainForm
	if followsVerb && ts[first:cut-1].holds(placeName) { // "1st to Minden send the 2nd to Uchte"
		cut--
	}
	return max(cut, first+1)
}

// firstSubject returns the index of the first unit that is told to do something, or nowhere.
func (ts terms) firstSubject() int {
	return slices.IndexFunc(ts, func(t *term) bool { return t.duty == subject })
}

// lastSubject returns the index of the last subject before i, or nowhere.
func (ts terms) lastSubject(i int) int {
	for i--; i >= 0; i-- {
		if ts[i].duty == subject {
			return i
		}
	}
	return nowhere
}

func (ts terms) continuesList(i int) bool { return ts.listedBefore(i) != nowhere }

// listedBefore returns the index of the unit that the one at i follows in a list, or nowhere.
func (ts terms) listedBefore(i int) int {
	separator := ts.before(i, beforeName)
	other := ts.before(separator+1, pause|conjunction)
	if other == separator || !ts.at(other).is(unitName) {
		return nowhere
	}
	areAlike := ts[other].duty != argument && ts[other].mood == ts[i].mood
	isSetApart := ts[other+1].setsApart() && !ts[other:i].holds(conjunction) // "II Corps (Foy)"
	if !areAlike || isSetApart || ts.beginsOwnOrder(other, i) {
		return nowhere
	}
	return other
}

// setsApart reports whether a pause is a bracket, a dash or a line break, which do not make a list as a comma does.
func (t *term) setsApart() bool { return t.first().in(openingBrackets+rangeDashes) || len(t.ts) == 0 }

// beginsOwnOrder reports whether the unit at i begins an order, though it comes straight after the unit at other.
// It can do so only if the other ends one: "hold the 1st, the 2nd to Minden", "hold the 1st and the 2nd goes".
func (ts terms) beginsOwnOrder(other, i int) bool {
	start := ts.before(other, inUnitList) + 1
	lead, next := ts.at(start-1), ts.at(i+1)
	hasAnd := ts[other:i].holds(conjunction)
	otherEndsOrder := lead.is(predicate|anyRole|exception|companion) && !ts[start].is(joint)
	if !otherEndsOrder || hasAnd && lead.is(exception) { // "all but the 1st and the 2nd scout"
		return false
	}
	isParted := !lead.is(going) // but not in "send the 1st, the 2nd to Minden"
	if hasAnd {
		isParted = ts[other+1].is(pause) || ts[:other].holds(placeName)
	}
	deedFollows := next.is(predicate|toRole|filler|being) && !next.is(likewise)
	verbAgrees := next.is(anyVerb) && next.form == formWithS && !lead.is(exception)
	isAddressed := ts.colonAt(i+1) && ts[other].duty != excepted
	return isParted && deedFollows || verbAgrees || isAddressed
}

// listHasPredicate reports whether the list of units that begins at i is followed by something to do.
func (ts terms) listHasPredicate(i int) bool {
	end := ts.skip(i, inUnitList)
	return ts[end:ts.find(end, joint|stop)].holds(predicate | likewise)
}
