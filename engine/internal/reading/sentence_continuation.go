package reading

import (
	"fmt"
	"slices"
)

// continuesLatest adds a sentence that has no subject to the statement before it, and reports whether it belongs there:
// "If he is weak, attack." A sentence that does not belong there is a stray.
func (r *reader) continuesLatest(ts terms) bool {
	last := r.lastStatement()
	if last == nil || last.isWithdrawn || r.belowLetter || !ts.leansOnAnother() || r.isToAnother(ts, last) {
		return false
	}
	isAwaited := last.dealing == nil && !last.terms.holds(predicate)
	isCaution := slices.ContainsFunc(ts, func(t *term) bool {
		return t.is(cautions) && t.mood != chatted && !(t.is(timeWord) && ts.holds(unknown)) // "On Monday Ann wrote"
	})
	switch {
	case ts.isHeading() && !isAwaited:
		return false
	case last.dealing != nil || r.isNewParagraph && !isAwaited || len(last.terms)+len(ts) > longestSentence:
		if !isCaution || ts.says(predicate) {
			return false
		}
		r.doubtLatest(fmt.Sprintf("Line %d may bear on this: %q.", ts.line(), excerpt(ts.tokens().written())))
		r.skip(ts.line(), skipTalk)
		return true
	case isAwaited:
		last.isPlain = ts.at(ts.skip(0, filler)).is(ruleVerb | ruleDetail)
	case !last.terms[len(last.terms)-1].is(stop):
		last.terms = append(slices.Clip(last.terms), &term{class: stop})
	}
	last.terms = append(slices.Clip(last.terms), ts...)
	if ts.isAsked() {
		last.doubt(askedDoubt)
	}
	if len(r.latest) > 1 {
		r.shareCautions(ts)
		if slices.ContainsFunc(ts, func(t *term) bool { return t.word() == "they" || t.word() == "them" }) {
			r.doubtLatest(`It is not clear which units "they" are.`)
		}
	}
	return true
}

// leansOnAnother reports whether a sentence makes sense only as more of an order.
func (ts terms) leansOnAnother() bool {
	said := slices.DeleteFunc(slices.Clone(ts), func(t *term) bool {
		return t.mood == chatted || t.is(pause|hesitation) || t.is(filler) && !t.is(anyRole|hedge) && !t.isNote
	})
	first := said.at(0)
	hasDeed := said.holds(ruleVerb|ruleDetail|placeName|staying|repeating) || said.holds(cautions&^hearsay)
	switch {
	case ts.tokens().holds(housekeeping) && !said.holds(ruleVerb|ruleDetail|placeName|unitName):
		return false
	case said.holds(timeWord|hedge) && !said.holds(unknown): // "Start at noon"
		return true
	case first.isNote, said.holds(condition), first.is(cautions &^ (hearsay | query)):
		return true
	case first.is(harmless) && said.at(1).word() == ":": // "Destination: Minden"
		return hasDeed
	case first.is(leaving) && len(said) <= 3: // "Leave it."
		return true
	case first.is(self): // "I want him to attack"
		return said.holds(pronoun) && said.holds(ruleVerb|ruleDetail|placeName)
	}
	return hasDeed && first.is(predicate|anyRole|pronoun|possessive|sequel|conjunction|contrast|purpose|causing|companion)
}

// isToAnother reports whether a sentence makes another unit's order hang on a condition.
func (r *reader) isToAnother(ts terms, last *statement) bool {
	isOther := func(t *term) bool {
		return t.is(unitName) && !slices.ContainsFunc(last.subject, func(p party) bool { return isSubset(t.parties[0].units, p.units) })
	}
	for i, t := range ts {
		_, end := ts.segmentAround(i)
		if t.mood == supposed && isOther(t) && ts[:i].holds(pause|sequel) && ts[i:end].holds(predicate) {
			return true
		}
	}
	return false
}

// isHeading reports whether a sentence ends in a colon, and so leads to what is below it.
func (ts terms) isHeading() bool { return ts.at(len(ts)-1).word() == ":" }

// orderHeading is an order with no unit, above the names of those that are to carry it out: "To Minden:".
type orderHeading struct {
	terms  terms
	isUsed bool
}
