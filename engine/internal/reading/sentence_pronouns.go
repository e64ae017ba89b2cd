package reading

import (
	"slices"

	"warden/engine/internal/value"
)

// This file reads the words that stand for a unit without naming it: "I", "both", "his column".

// isBothOfList reports whether the term at i is a "both" that means the units of the last subject:
// "1st and 2nd to Minden, both by the high road".
func (ts terms) isBothOfList(i int) bool {
	if ts[i].word() != "both" || !ts[i].is(limit) {
		return false
	}
	last := ts.lastSubject(i)
	return last != nowhere && ts.continuesList(last)
}

// standsForLastSubject reports whether a unit is only another way of naming the one in hand: "his column".
func (r *reader) standsForLastSubject(u unitInContext) bool {
	if u.restatesAll() {
		return true
	}
	inHand := r.partiesInHand(u)
	if len(inHand) != 1 || len(inHand[0].units) != 1 {
		return false
	}
	t := u.ts[u.i]
	fitsAnyUnit := u.isOwned() && t.isWordForAnyUnit()
	couldMeanIt := slices.Contains(t.parties[0].units, inHand[0].units[0])
	return fitsAnyUnit || couldMeanIt && (u.isVague() || u.comesMidOrder())
}

// partiesInHand returns the last subject before a unit, in its own sentence or else in the latest statement.
func (r *reader) partiesInHand(u unitInContext) []party {
	if u.last != nowhere {
		return u.ts[u.last].parties
	}
	if latest := r.lastStatement(); latest != nil {
		return latest.subject
	}
	return nil
}

// isWordForAnyUnit reports whether a term is one word such as "column" or "force".
func (t *term) isWordForAnyUnit() bool { return len(t.ts) == 1 && classOf(t.first()).has(body) }

// isOwned reports whether the unit follows a word such as "his".
func (u unitInContext) isOwned() bool { return u.ts.at(u.i - 1).is(possessive) }

// restatesAll reports whether the unit says "all" for a second time: "The whole army halts, all four units".
func (u unitInContext) restatesAll() bool {
	followsAll := u.ts.at(u.last).isQuantity()
	return followsAll && u.ts[u.i].parties[0].extent == eachOf && !u.ts.listHasPredicate(u.i)
}

// isVague reports whether the unit is given by too little of a name to pick it out: "his hussars", "the division".
func (u unitInContext) isVague() bool {
	t := u.ts[u.i]
	p := t.parties[0]
	isOneOfKind := p.isKind && len(p.units) > 1 && !isPlural(t.first())
	return p.extent == justOne && p.isPartial && (u.isOwned() || isOneOfKind)
}

// comesMidOrder reports whether the unit is a single one that is named before the last subject's order is complete:
// "Oberg breaks camp, and takes the column to Minden".
func (u unitInContext) comesMidOrder() bool {
	if u.last == nowhere || u.isAddressed() {
		return false
	}
	p := u.ts[u.i].parties[0]
	isComplete := u.sinceSubject().holds(placeName|staying) || u.sinceSubject().holdsSpecialVerb()
	return !isComplete && p.extent == justOne && len(p.units) == 1
}

// markSelf makes the "I" at i the commander's own unit, if that is what is told to do something: "I ride to Minden".
func (r *reader) markSelf(ts terms, i int) {
	t := ts[i]
	if t.mood != meant || ts.at(i-1).is(companion|anyRole) || !ts.selfActs(i) {
		return
	}
	t.class, t.duty = unitName, subject
	t.parties = []party{{units: []*value.Ref{r.leader()}}}
	isWe := t.word() == "we" || t.first().raw == "we'll"
	if isWe || r.leader() == nil {
		t.parties = []party{{units: r.independentUnits(), extent: eachOf}}
		t.guess = "This does not say which units are meant, so it is taken to mean all of them."
	}
}

// selfActs reports whether the "I" at i goes, stays or joins a unit, and does not have another do so, as it does in
// "I send the 1st to Minden".
func (ts terms) selfActs(i int) bool {
	from, to := ts.segmentAround(i)
	rest := ts[i+1 : to]
	if ts.lastSubject(i) >= from || rest.holds(pronoun|causing) {
		return false
	}
	if unit := ts[:to].find(i+1, unitName); unit < to { // "I join the 2nd"
		return ts.awaitsUnit(from, unit, i) && !ts[unit+1:to].holds(unitName)
	}
	goes := rest.holds(placeName) && rest.holds(anyVerb|toRole)
	stays := rest.holds(staying) && !rest.holds(unknown)
	return goes || stays
}
