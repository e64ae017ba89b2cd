package reading

import (
	"fmt"
	"slices"

	"warden/engine/internal/value"
)

// This file makes one term of the several that it may take to say who is meant: "the division at Minden", "Oberg's
// corps". It leaves "all the other divisions" to sentence_quantities.go, and "Divisions 1 to 3" to sentence_numbers.go.

// withGroups returns a sentence in which each such run of terms has been made one.
func (r *reader) withGroups(ts terms) terms {
	var grouped terms
	for i := 0; i < len(ts); {
		t, end := r.groupAt(ts, i)
		if t.is(unitName) {
			end = r.placeGroup(t, ts, end)
			end = r.extendRange(t, ts, end)
			t.ts = ts[i:end].tokens()
		}
		grouped = append(grouped, t)
		i = end
	}
	return grouped
}

// groupAt returns the term for the units that are spoken of at i, and the index after them. If none are, it returns the
// term that is at i.
func (r *reader) groupAt(ts terms, i int) (*term, int) {
	switch t := ts[i]; {
	case t.is(quantifying) && t.isOwner(): // "Nobody's Horse"
		t.class = unknown
	case t.is(quantifying):
		return r.quantityAt(ts, i)
	case ts.isClippedRest(i):
		return termForParty(party{units: r.independentUnits(), extent: restOf}), i + 1
	case i == 0 && ts.opensWithOrdinal():
		t.guess = fmt.Sprintf("%q could be a unit, or only the next point.", t.written())
	case t.is(figure) && r.isUnitNumber(ts, i):
		return termForParty(party{units: r.unitsByWord[t.first().key], isPartial: true}), i + 1
	case ts.isTroopsAtPlace(i):
		return termForParty(party{units: r.independentUnits(), isKind: true}), i + 1
	case ts.isPlaceOfTroops(i):
		return r.groupNamedForPlace(t, ts[i+1]), i + 2
	case t.is(unitName) && r.isLeaderAlone(t.parties[0]):
		return r.leadersGroup(t, ts.at(i+1)), i + 1
	}
	return ts[i], i + 1
}

// termForParty returns a unitName that has no tokens yet.
func termForParty(p party) *term { return &term{class: unitName, parties: []party{p}} }

// recast returns a term that has the same words as this one, and no meaning but a class.
func (t *term) recast(c class) *term { return &term{ts: t.ts, class: c} }

// isClippedRest reports whether the term at i is a "rest" that is short for "the rest": ", rest to Minden".
func (ts terms) isClippedRest(i int) bool {
	if !ts[i].isJust("rest") || i > 0 && !ts[i-1].is(pause) {
		return false
	}
	deed := i + 1
	if ts.colonAt(deed) {
		deed++
	}
	return ts.at(deed).is(anyVerb|likewise) || ts.at(deed).is(toRole) && ts.at(deed+1).is(placeName)
}

// opensWithOrdinal reports whether the only unit in a sentence is a word such as the first of "Second, go to Minden".
func (ts terms) opensWithOrdinal() bool {
	isOrdinal := len(ts[0].ts) == 1 && slices.Contains(ordinals, ts[0].word())
	return ts[0].is(unitName) && isOrdinal && ts.at(1).word() == "," && !ts[1:].holds(unitName)
}

// isTroopsAtPlace reports whether the term at i is a general word for units that a place picks out: "men at Minden".
func (ts terms) isTroopsAtPlace(i int) bool {
	isGeneral := ts[i].is(body|troops) && !ts[i].is(unitName)
	return isGeneral && !ts.at(i-1).is(possessive) && ts.placeAfterGroup(i+1) != nowhere
}

// isPlaceOfTroops reports whether the term at i is a place that picks out units: "the Minden division".
func (ts terms) isPlaceOfTroops(i int) bool {
	next := ts.at(i + 1)
	return ts[i].is(placeName) && ts.at(i-1).is(determiner) && (isKindOnly(next) || next.is(body|troops))
}

// groupNamedForPlace returns the term for the units of a kind, or for any troops, that are at a place.
func (r *reader) groupNamedForPlace(place, kind *term) *term {
	units := r.independentUnits()
	if isKindOnly(kind) {
		units = r.allOfKind(kind)
	}
	group := termForParty(party{units: r.unitsAt(units, place)})
	group.guess = place.guess
	return group
}

// isKindOnly reports whether a term says what kind its units are, and not which: "divisions".
func isKindOnly(t *term) bool { return t.is(unitName) && t.parties[0].isKind }

// allOfKind lists the units that a term could mean and, if it is one word for a kind, all others of that kind.
func (r *reader) allOfKind(t *term) []*value.Ref {
	if len(t.ts) != 1 || !r.isKind(t.first()) {
		return t.parties[0].units
	}
	return union(slices.Clone(r.unitsByKind[t.first().key]), t.parties[0].units)
}

// leadersGroup returns the term for the name of the unit that the commander is with, which may only say whose the units
// are.
func (r *reader) leadersGroup(t, next *term) *term {
	endsInBody := len(t.ts) > 1 && classOf(t.last()).has(body|troops)
	switch {
	case t.isOwner() && next.is(unitName): // "Oberg's hussars"
		return t.recast(determiner)
	case endsInBody && t.parties[0].annotation == nil: // "Oberg's corps"
		group := termForParty(party{units: r.independentUnits(), extent: eachOf})
		group.guess = fmt.Sprintf("%q is taken to mean all your units.", t.written())
		return group
	}
	return t
}

// placeAfterGroup returns the index of the place in an "at Minden" or a "that is in Minden" at i, or nowhere.
func (ts terms) placeAfterGroup(i int) int {
	isIdle := func(t *term) bool { return t.is(filler) && !t.isMark() && !t.is(anyRole) && t.word() != "of" }
	at := ts.skip(i, being|determiner|pronoun)
	for isIdle(ts.at(at)) {
		at++
	}
	role := ts.at(at)
	saysWhere := role.is(atRole|fromRole) && role.word() != "@" || role.word() == "of"
	if !saysWhere || !ts.at(at+1).is(placeName) {
		return nowhere
	}
	return at + 1
}

// placeGroup narrows a term that could mean several units to those at the place that follows it, if one does at i.
// It returns the index after all that it has taken.
func (r *reader) placeGroup(t *term, ts terms, i int) int {
	p := &t.parties[0]
	place := ts.placeAfterGroup(i)
	if place == nowhere || len(p.units) < 2 && !p.isKind {
		return i
	}
	if p.extent != justOne && !ts[place+1:].holds(predicate) && !ts[:i].holds(anyVerb) {
		return i // the place is all that they are told: "I want everyone at Minden"
	}
	p.units, p.isKind = r.unitsMeantAt(t, ts[place]), false
	if p.extent == justOne && (isPlural(ts[i-1].last()) || ts[i-1].is(troops)) {
		p.extent = eachOf
	}
	if t.word() == "both" && len(p.units) == 2 {
		t.guess = ""
	}
	if ts[place].guess != "" {
		t.guess = ts[place].guess
	}
	return place + 1
}

// unitsMeantAt lists the units that a term means, given that they are at a place.
func (r *reader) unitsMeantAt(t, place *term) []*value.Ref {
	units := t.parties[0].units
	if !t.isQuantity() {
		units = r.allOfKind(t)
	}
	there := r.unitsAt(units, place)
	if there == nil && t.isWordForAnyUnit() { // "the force", whatever a force is to the rules
		return r.unitsAt(r.independentUnits(), place)
	}
	return there
}

// unitsAt lists those of some units that are believed to be at a place.
func (r *reader) unitsAt(units []*value.Ref, place *term) (there []*value.Ref) {
	for _, unit := range units {
		if slices.Contains(place.things, r.placeOf(unit)) {
			there = append(there, unit)
		}
	}
	return there
}
