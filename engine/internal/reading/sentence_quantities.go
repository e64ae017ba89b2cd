package reading

import (
	"fmt"

	"warden/engine/internal/value"
)

// This file reads "all", "the rest" and "nobody", with the words that say of what: "all three of the other divisions".

var (
	entireties         = listed("entireties")
	quantityAdjectives = listed("quantityAdjectives")
)

// quantifying is the words that begin such a phrase.
const quantifying = everyone | theRest | nobody

// isQuantity reports whether a term is "all", "the rest" or the like, once its phrase has been made one term.
func (t *term) isQuantity() bool { return t.is(unitName) && t.parties[0].extent != justOne }

// quantityPhrase is what has been read of such a phrase.
type quantityPhrase struct {
	party party
	count value.Value // how many units it says that there are, or null
	end   int         // the index after it
}

// quantityAt is groupAt for a quantifying word.
func (r *reader) quantityAt(ts terms, i int) (*term, int) {
	q, isOfNamedUnit := r.quantityPhraseAt(ts, i)
	if isOfNamedUnit {
		return ts[i].recast(filler), i + 1
	}
	if q.end == i+1 {
		if c := ts.classOfLoneQuantity(i); c != unitName {
			return ts[i].recast(c), i + 1
		}
	}
	if ts[i].word() == "both" {
		q.count = value.OfInt(2)
	}
	group := termForParty(q.party)
	group.ts = ts[i].ts
	switch found := len(q.party.units); {
	case !q.count.IsNull() && !value.Equal(q.count, value.OfInt(found)):
		group.guess = fmt.Sprintf("%q is taken to mean %d units.", ts[i:q.end].tokens().written(), found)
	case ts.unknownWhereaboutsAt(q.end):
		group.guess = "Warden cannot tell which units are where this says, so it is taken to mean all of them."
	}
	return group, q.end
}

// quantityPhraseAt reads the phrase at i. It gives up if that leads to a unit by name, and so adds nothing to it:
// "both the 1st and the 2nd", "all of the 3rd".
func (r *reader) quantityPhraseAt(ts terms, i int) (q quantityPhrase, isOfNamedUnit bool) {
	q = quantityPhrase{party: party{units: r.independentUnits(), extent: eachOf}, count: value.Null(), end: i}
	for at := i; at < len(ts); at++ {
		switch t := ts[at]; {
		case t.is(nobody):
			q.party.extent = noneOf
		case t.is(theRest) && q.party.extent == eachOf:
			q.party.extent = restOf
		case isKindOnly(t) && ts.at(at-1).ts.holds(entireties): // "the whole army", whatever an army is to the rules
		case isKindOnly(t) || t.is(unitName) && len(t.parties[0].units) > 1:
			q.party.units, q.party.isKind = r.allOfKind(t), true
		case t.is(unitName) && q.party.extent != noneOf:
			return q, true
		case q.count.IsNull() && r.couldCountUnits(t):
			q.count = t.number
		case ts.linksQuantity(at):
			continue // it is part of the phrase only if more follows
		case !t.is(everyone | theRest | body | troops):
			return q, false
		}
		q.end = at + 1
	}
	return q, false
}

// couldCountUnits reports whether a term is a number that is no more than that of the commander's units.
func (r *reader) couldCountUnits(t *term) bool {
	return t.is(figure) && value.Compare(t.number, value.OfInt(len(r.Units()))) <= 0
}

// linksQuantity reports whether the term at i is one of the small words in "all of them" or "whoever else of my men".
func (ts terms) linksQuantity(i int) bool {
	t := ts[i]
	isOfThem := t.is(pronoun) && ts.at(i-1).word() == "of"
	return t.is(determiner) || t.word() == "of" || t.word() == "else" || isOfThem
}

// classOfLoneQuantity returns the class of the quantifying word at i, which has no words after it to say of what.
// That is unitName if it does stand for units.
func (ts terms) classOfLoneQuantity(i int) class {
	t, next := ts[i], ts.at(i+1)
	isBeforeNoun := next.is(unknown|harmless|timeWord|road|figure|possessive) && !next.is(predicate|filler)
	followsUnits := ts.at(ts.before(i, filler|pronoun|being)).is(unitName|figure) && !next.is(body|troops)
	endsSegment := i+1 == len(ts) || next.is(joint|stop)
	switch {
	case t.first().in(quantityAdjectives) && isBeforeNoun: // "the other road"
		return harmless
	case t.word() == "both" && !followsUnits && ts[:i].holds(unitName): // which two is for isBothOfList to find
		return limit | everyone
	case followsUnits && !endsSegment: // "1st and 2nd both scout"
		return filler
	}
	return unitName
}

// unknownWhereaboutsAt reports whether the terms at i say where units are, but by no place, and then what they are to
// do: "in the north are to scout".
func (ts terms) unknownWhereaboutsAt(i int) bool {
	return ts.at(i).is(atRole) && !ts.at(i+1).is(placeName) && ts[i+1:].holds(predicate)
}
