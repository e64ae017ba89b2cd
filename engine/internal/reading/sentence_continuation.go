package reading

import (
	"fmt"
	"slices"
)

// This file joins a sentence that has no subject to the statement before it: "If he is weak, attack."

var pluralPronouns = listed("pluralPronouns")

// continueLatest adds a sentence that has no subject to the statement before it, and reports whether it belongs there.
// A sentence that does not is a stray.
func (r *reader) continueLatest(ts terms) bool {
	last := r.lastStatement()
	if last == nil || last.isWithdrawn || r.belowLetter {
		return false
	}
	isAwaited := last.dealing == nil && !last.terms.holds(predicate) // its units have yet to be told anything
	if !ts.leansOnAnother() || ts.isToAnotherThan(last) || ts.isHeading() && !isAwaited {
		return false
	}
	isTooFar := r.isNewParagraph && !isAwaited
	switch {
	case last.dealing != nil || isTooFar || !last.hasRoomFor(ts):
		return r.readLooseCaution(ts)
	case isAwaited:
		last.isPlain = ts.at(ts.skip(0, filler)).is(ruleVerb | ruleDetail)
	case !last.terms[len(last.terms)-1].is(stop):
		last.extend(&term{class: stop})
	}
	last.extend(ts...)
	r.doubtContinuation(ts)
	return true
}

// extend adds terms to a statement, and leaves alone the sentence that its own were cut from.
func (s *statement) extend(more ...*term) { s.terms = append(slices.Clip(s.terms), more...) }

// doubtContinuation notes the doubts that come of a sentence which has been added to the last statement.
func (d *discourse) doubtContinuation(ts terms) {
	if ts.isAsked() {
		d.lastStatement().doubt(askedDoubt)
	}
	if len(d.latest) == 1 {
		return
	}
	d.shareCautions(ts)
	if slices.ContainsFunc(ts, func(t *term) bool { return pluralPronouns.has(t.word()) }) {
		d.doubtLatest(`It is not clear which units "they" are.`)
	}
}

// readLooseCaution accounts for a sentence that cannot be joined to the latest statements, but that may limit them:
// "Only if it is safe." It reports whether this is one.
func (r *reader) readLooseCaution(ts terms) bool {
	isCaution := func(t *term) bool {
		datesSomethingElse := t.is(timeWord) && ts.holds(unknown) // "On Monday Ann wrote"
		return t.is(cautions) && t.mood != chatted && !datesSomethingElse
	}
	if !slices.ContainsFunc(ts, isCaution) || ts.says(predicate) {
		return false
	}
	r.doubtLatest(fmt.Sprintf("Line %d may bear on this: %q.", ts.line(), excerpt(ts.tokens().written())))
	r.skip(ts.line(), skipTalk)
	return true
}

// leansOnAnother reports whether a sentence makes sense only as more of an order.
func (ts terms) leansOnAnother() bool {
	said := ts.omitting((*term).isPadding)
	switch {
	case ts.tokens().holds(housekeeping) && !said.holds(ruleVerb|ruleDetail|placeName|unitName):
		return false
	case said.holds(condition), said.holds(timeWord|hedge) && !said.holds(unknown|self|hearsay): // "Start at noon"
		return true
	}
	return said.opensAsContinuation()
}

// isPadding reports whether a term could be left out of its sentence with no loss.
func (t *term) isPadding() bool {
	isMereFiller := t.is(filler) && !t.is(anyRole|hedge) && !t.isNote
	return isMereFiller || t.mood == chatted || t.is(pause|hesitation)
}

// opensAsContinuation reports whether a sentence, less its padding, begins as more of an order would.
func (ts terms) opensAsContinuation() bool {
	const fewTerms = 3
	first := ts.at(0)
	hasDeed := ts.holds(ruleVerb | ruleDetail | placeName | staying | repeating | cautions&^hearsay)
	switch {
	case first.isNote, first.is(cautions &^ (hearsay | query)):
		return true
	case first.is(harmless) && ts.colonAt(1): // "Destination: Minden"
		return hasDeed
	case first.is(leaving) && len(ts) <= fewTerms: // "Leave it."
		return true
	case first.is(self): // "I want him to attack"
		return ts.holds(pronoun) && ts.holds(ruleVerb|ruleDetail|placeName)
	}
	const leadingOn = anyRole | pronoun | possessive | sequel | conjunction | contrast | purpose | causing | companion
	return hasDeed && first.is(predicate|leadingOn)
}

// isToAnotherThan reports whether a sentence gives a unit that is not a statement's own an order which hangs on a
// condition: "If he is weak, the 2nd attacks."
func (ts terms) isToAnotherThan(s *statement) bool {
	for i, t := range ts {
		if t.mood != supposed || !t.is(unitName) || s.isAddressedTo(t.parties[0]) {
			continue
		}
		_, end := ts.segmentAround(i)
		if ts[:i].holds(pause|sequel) && ts[i:end].holds(predicate) {
			return true
		}
	}
	return false
}

// isAddressedTo reports whether a party of a statement's subject has all the units of another.
func (s *statement) isAddressedTo(other party) bool {
	return slices.ContainsFunc(s.subject, func(p party) bool { return isSubset(other.units, p.units) })
}
