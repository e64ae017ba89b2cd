package reading

import (
	"fmt"
	"slices"

	"warden/engine/internal/value"
)

// This file acts on second thoughts. It withdraws a statement or changes it, and where it is not clear what is taken
// back, it doubts all that could be.

const (
	// changesItsMind is the doubt of a statement that has been corrected, until it is known how.
	changesItsMind = "What follows this seems to change its mind about it."
	partlyReplaced = "It is not clear how much of the order this correction replaces."
)

// correct acts on a sentence that takes back or changes an earlier one, and reports whether that is all there is to do.
// correction is the words that it begins with, if any, and clauses is those of the rest.
func (r *reader) correct(correction, rest terms, clauses []terms) (isDone bool) {
	isRetraction := rest.at(rest.skip(0, filler|pause|hesitation)).is(retraction)
	isAwaited := r.pendingCorrection && (clauses != nil || rest.holds(predicate))
	r.pendingCorrection = false
	isCorrection := correction != nil || isAwaited || isRetraction || rest.says(replacing)
	if !isCorrection {
		return false
	}
	last := r.lastStatement()
	line := slices.Concat(correction, rest).line()
	switch {
	case r.belowLetter && clauses == nil:
		r.addError(line, nil, "It is not clear whether this takes back the letter or an order. "+
			"Delete what is not meant.")
		return true
	case last == nil:
		return false
	case isRetraction && clauses != nil: // "Cancel the 2nd's move"
		r.leaveOut(clauses[0])
		return false
	case isRetraction, r.hasStrayed && correction.holds(cancelling), correction.runsOn(rest):
		return r.retractSomething(line, rest) && clauses == nil
	case correction.holds(cancellingAll):
		r.withdraw(line, r.statements...)
	case correction.holds(cancelling):
		r.withdraw(line, last)
		r.doubtLatest(fmt.Sprintf("Line %d takes something back, and it is not clear how much.", line))
	}
	return r.amend(line, last, rest, clauses)
}

// withdraw takes some statements back, and tells the writer so.
func (r *reader) withdraw(line int, statements ...*statement) {
	for _, s := range statements {
		if !s.isWithdrawn {
			s.isWithdrawn = true
			r.declined = true
			r.addWarning(s.line, nil, "%q is not carried out, since line %d takes it back.",
				excerpt(s.terms.tokens().asNote()), line)
		}
	}
}

// retractSomething doubts every statement so far, for a sentence such as "Ignore what I said", which does not say just
// what it takes back. It reports whether this is one: "Ignore any enemy" is more of an order.
func (r *reader) retractSomething(line int, ts terms) bool {
	if ts.holds(enemy | placeName) {
		return false
	}
	for _, s := range r.statements[r.retracted:] {
		s.doubt(fmt.Sprintf("Line %d takes something back, and it may be this.", line))
	}
	r.retracted = len(r.statements)
	r.skip(line, skipTalk)
	return true
}

// leaveOut takes the units of a clause's subject out of the recent statements, and reports whether any had them.
func (r *reader) leaveOut(clause terms) (wereNamed bool) {
	var units []*value.Ref
	for _, p := range r.newStatement(clause).subject {
		if p.extent != restOf {
			units = append(units, p.units...)
		}
	}
	if units == nil {
		return false
	}
	for _, s := range r.recentStatements() {
		for _, p := range s.subject {
			for _, unit := range among(p.units, units) {
				if !s.isWithdrawn && !slices.Contains(s.without, unit) {
					s.without = append(s.without, unit)
					r.addWarning(s.line, nil, "Line %d takes back what %s is told here.",
						clause.line(), r.World.Name(unit))
				}
				wereNamed = true
			}
		}
	}
	return wereNamed
}

// amend makes what follows a correction take the place of the last statement, or of a part of it. The result is as
// for correct.
func (r *reader) amend(line int, last *statement, rest terms, clauses []terms) (isDone bool) {
	hasSubject := clauses != nil
	switch {
	case hasSubject && (rest.holds(placeName|staying|ruleDetail) || rest.holdsSpecialVerb()): // a whole new order
		if !r.leaveOut(clauses[0]) {
			r.doubtLatest(fmt.Sprintf("Line %d corrects something, and it may be this.", line))
		}
		return false
	case last.dealing != nil, !last.hasRoomFor(rest), !hasSubject && !rest.holds(predicate):
		return r.doubtChangeOfMind(line, rest)
	}
	changed := r.copyToAmend(line, last)
	if hasSubject { // "no, the 2nd"
		changed.subject = r.newStatement(clauses[0]).subject
		changed.extend(rest...)
		changed.doubt(fmt.Sprintf("This is taken to give the order of line %d to another unit.", last.line))
	} else {
		changed.reword(rest)
		if !last.terms.holds(predicate) { // "The 2nd (cancelled): scout"
			changed.doubt(partlyReplaced)
		}
	}
	if rest.isAsked() {
		changed.doubt(askedDoubt)
	}
	if last.line != line { // a change within one line needs no warning
		r.withdraw(line, last)
	}
	last.isWithdrawn = true
	r.addSoleStatement(changed)
	return true
}

// doubtChangeOfMind doubts the latest statements, for a correction that puts nothing in their place. If it has no more
// words at all, the next sentence may. The result is as for correct.
func (r *reader) doubtChangeOfMind(line int, rest terms) (isDone bool) {
	r.doubtLatest(changesItsMind)
	r.pendingCorrection = rest.skip(0, stop|filler) == len(rest)
	if rest.holds(placeName | unitName) {
		return false
	}
	r.skip(line, skipTalk)
	return true
}

// copyToAmend returns a copy of a statement for the line that corrects it, with those of its doubts that still hold.
func (r *reader) copyToAmend(line int, s *statement) *statement {
	changed := *s
	changed.line, changed.isWithdrawn, changed.doubts = line, false, nil
	for _, why := range s.doubts {
		if why != changesItsMind && !s.isWithdrawn {
			changed.doubt(why)
		}
	}
	changed.doubt(r.doubtAbove)
	return &changed
}

// reword changes what a statement's units are to do, by the terms that follow a correction.
func (s *statement) reword(change terms) {
	isOnlyPlace := change.holds(placeName) && !change.holds(anyVerb|ruleDetail|viaRole)
	hasDeed := change.holds(placeName|staying) || change.holdsSpecialVerb() && !change.holds(ruleDetail)
	switch {
	case isOnlyPlace: // "I mean Minden"
		s.replacePlace(change)
	case hasDeed && change.holds(anyVerb): // "actually, scout"
		s.terms, s.isPlain = change, false
	default: // "make that a forced march"
		s.extend(change...)
		s.isPlain = s.isPlain && !hasDeed
		s.doubt(partlyReplaced)
	}
}

// replacePlace puts the first place of a change where a statement has its last, and the rest of the change at its end.
func (s *statement) replacePlace(change terms) {
	place := change.find(0, placeName)
	goals := s.terms.goalIndexes()
	if len(goals) != 1 {
		s.doubt("It is not clear which place this correction replaces.")
	}
	if other := change.at(change.find(place+1, placeName)); other.is(placeName) && !s.namesPlace(other) {
		s.doubt("This is taken to correct the last order, though that does not name " + other.written() + ".")
	}
	if goals == nil {
		s.extend(change...)
		return
	}
	old := goals[len(goals)-1]
	s.terms = slices.Concat(s.terms[:old], terms{change[place]}, s.terms[old+1:], change[:place], change[place+1:])
}

// goalIndexes lists where the places are, other than those that a unit comes from.
func (ts terms) goalIndexes() (indexes []int) {
	for i, t := range ts {
		if t.is(placeName) && !ts.at(i-1).is(fromRole) {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

func (s *statement) namesPlace(place *term) bool {
	isSame := func(t *term) bool { return t.is(placeName) && slices.Equal(t.things, place.things) }
	return slices.ContainsFunc(s.terms, isSame)
}
