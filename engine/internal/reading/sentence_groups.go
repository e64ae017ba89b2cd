package reading

import (
	"fmt"
	"slices"
	"strconv"

	"warden/engine/internal/value"
	"warden/engine/internal/world"
)

// This file makes one term of the several that it may take to say who is meant: "all the other divisions", "the
// division at Minden", "Divisions 1 to 3".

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
	t, next := ts[i], ts.at(i+1)
	switch {
	case t.is(everyone|theRest|nobody) && t.isOwner(): // "Nobody's Horse"
		t.class = unknown
	case t.is(everyone | theRest | nobody):
		return r.quantityAt(ts, i)
	case t.word() == "rest" && ts.at(i-1).is(pause) && next.is(toRole) && ts.at(i+2).is(placeName): // ", rest to Minden"
		return &term{class: unitName, parties: []party{{units: r.independentUnits(), extent: restOf}}}, i + 1
	case t.is(unitName) && len(t.ts) == 1 && i == 0 && next.word() == "," && !ts[1:].holds(unitName) && slices.Contains(ordinals, t.word()):
		t.guess = fmt.Sprintf("%q could be a unit, or only the next point.", t.written())
	case t.is(figure) && r.isUnitNumber(ts, i):
		return r.numbered(t), i + 1
	case t.is(body|troops) && !t.is(unitName) && r.placeAfterGroup(ts, i+1) != nowhere && !ts.at(i-1).is(possessive):
		return &term{class: unitName, parties: []party{{units: r.independentUnits(), isKind: true}}}, i + 1
	case t.is(placeName) && ts.at(i-1).is(determiner) && (isKindOnly(next) || next.is(body|troops)): // "the Minden division"
		units := r.independentUnits()
		if isKindOnly(next) {
			units = r.allOfKind(next)
		}
		return &term{class: unitName, parties: []party{{units: r.unitsAt(units, t)}}, guess: t.guess}, i + 2
	case t.is(unitName) && t.parties[0].units[0] == r.leader() && len(t.parties[0].units) == 1:
		return r.leadersGroup(ts, i)
	}
	return t, i + 1
}

func isKindOnly(t *term) bool { return t.is(unitName) && t.parties[0].isKind }

// allOfKind lists the units that a term could mean and, if it is one word for a kind, all others of that kind.
func (r *reader) allOfKind(t *term) []*value.Ref {
	if len(t.ts) != 1 || !r.isKind(t.first()) {
		return t.parties[0].units
	}
	return union(slices.Clone(r.unitsByKind[t.first().key]), t.parties[0].units)
}

// quantityAt is groupAt for a word such as "all", "the rest" or "nobody", and the words that say of what.
func (r *reader) quantityAt(ts terms, i int) (*term, int) {
	p := party{units: r.independentUnits(), extent: eachOf}
	count := value.Null()
	end := i
	for at := i; at < len(ts) && p.annotation == nil; at++ {
		t := ts[at]
		switch {
		case t.is(nobody):
			p.extent = noneOf
		case t.is(theRest) && p.extent == eachOf:
			p.extent = restOf
		case isKindOnly(t) && ts[at-1].ts.holds(" whole entire "): // "the whole army"
		case isKindOnly(t) || t.is(unitName) && len(t.parties[0].units) > 1:
			p.units, p.isKind = r.allOfKind(t), true
		case t.is(unitName) && p.extent != noneOf: // "both the 1st and the 2nd", "all of the 3rd"
			return &term{ts: ts[i].ts, class: filler}, i + 1
		case t.is(figure) && count.IsNull() && value.Compare(t.number, value.OfInt(len(r.Units()))) <= 0:
			count = t.number
		case t.is(determiner) || t.word() == "of" || t.word() == "else" || t.is(pronoun) && ts[at-1].word() == "of":
			continue
		case !t.is(everyone | theRest | body | troops):
			at = len(ts)
			continue
		}
		end = at + 1
	}
	isAdjective := end == i+1 && ts[i].first().in(" all other every each whole entire both remaining ") && ts.at(end).is(unknown|harmless|timeWord|road|figure|possessive) && !ts.at(end).is(predicate|filler)
	_, segmentEnd := ts.segmentAround(i)
	followsUnits := ts.at(ts.before(i, filler|pronoun|being)).is(unitName) && !ts.at(end).is(body|troops)
	switch {
	case isAdjective: // "the other road"
		return &term{ts: ts[i].ts, class: harmless}, i + 1
	case end == i+1 && ts[i].word() == "both" && !followsUnits && ts[:i].holds(unitName): // which two is found later
		return &term{ts: ts[i].ts, class: limit | everyone}, i + 1
	case followsUnits && end == i+1 && end < segmentEnd: // "1st and 2nd both scout"
		return &term{ts: ts[i].ts, class: filler}, i + 1
	}
	group := &term{class: unitName, parties: []party{p}}
	if ts[i].word() == "both" {
		count = value.OfInt(2)
	}
	if ts.at(end).is(atRole) && !ts.at(end+1).is(placeName) && ts[min(end+1, len(ts)):].holds(predicate) { // "all in the north"
		group.guess = "Warden cannot tell which units are where this says, so it is taken to mean all of them."
	}
	if !count.IsNull() && !value.Equal(count, value.OfInt(len(p.units))) {
		group.guess = fmt.Sprintf("%q is taken to mean %d units.", ts[i:end].tokens().written(), len(p.units))
	}
	return group, end
}

// leadersGroup is groupAt for the unit that the commander is with, whose name may say whose the units are.
func (r *reader) leadersGroup(ts terms, i int) (*term, int) {
	t := ts[i]
	switch last := t.last(); {
	case isPossessive(last.raw) && ts.at(i+1).is(unitName): // "Oberg's hussars"
		return &term{ts: t.ts, class: determiner}, i + 1
	case len(t.ts) > 1 && t.parties[0].annotation == nil && classOf(last).has(body|troops): // "Oberg's corps"
		guess := fmt.Sprintf("%q is taken to mean all your units.", t.written())
		return &term{class: unitName, parties: []party{{units: r.independentUnits(), extent: eachOf}}, guess: guess}, i + 1
	}
	return t, i + 1
}

// placeAfterGroup returns the index of the place in an "at Minden" or a "that is in Minden" at i, or nowhere.
func (r *reader) placeAfterGroup(ts terms, i int) int {
	role := ts.skip(i, being|determiner|pronoun)
	for ts.at(role).is(filler) && !ts[role].isMark() && !ts[role].is(anyRole) && ts[role].word() != "of" {
		role++
	}
	isWhere := ts.at(role).is(atRole|fromRole) && ts.at(role).word() != "@" || ts.at(role).word() == "of"
	if !isWhere || !ts.at(role+1).is(placeName) {
		return nowhere
	}
	return role + 1
}

// placeGroup narrows a term that could mean several units to those at the place that follows it, if one does at i.
// It returns the index after all that it has taken.
func (r *reader) placeGroup(t *term, ts terms, i int) int {
	p := &t.parties[0]
	place := r.placeAfterGroup(ts, i)
	if place == nowhere || len(p.units) < 2 && !p.isKind {
		return i
	}
	there := r.unitsAt(p.units, ts[place])
	if p.extent == justOne {
		there = r.unitsAt(r.allOfKind(t), ts[place])
	}
	if there == nil && len(t.ts) == 1 && classOf(t.first()).has(body) { // "the force", whatever a force is to the rules
		there = r.unitsAt(r.independentUnits(), ts[place])
	}
	isOnlyPlace := !ts[place+1:].holds(predicate)
	if p.extent != justOne && isOnlyPlace && !ts[:i].holds(anyVerb) { // "I want everyone at Minden"
		return i
	}
	if p.extent == justOne && (isPlural(ts[i-1].last()) || ts[i-1].is(troops)) {
		p.extent = eachOf
	}
	p.units, p.isKind = there, false
	if ts[place].guess != "" {
		t.guess = ts[place].guess
	}
	return place + 1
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

// isUnitNumber reports whether the bare number at i stands for a unit. It does so in a list of numbered units, and
// where it begins an order that names no other: "Divisions 1 and 2", "3 to Minden".
func (r *reader) isUnitNumber(ts terms, i int) bool {
	if r.unitsByWord[ts[i].first().key] == nil || !ts[i].first().isNumber() {
		return false
	}
	const longestList = 40
	isListed := func(step int) bool {
		at := i + step
		for count := 0; count < longestList && (ts.at(at).is(pause|conjunction) || ts.at(at).is(figure)); count++ {
			at += step
		}
		isJoined := ts.at(i + step).is(pause | conjunction)
		return isJoined && ts.at(at).is(unitName) && slices.ContainsFunc(ts[at].ts, token.isNumberOrOrdinal)
	}
	from, to := ts.segmentAround(i)
	after := ts.skip(i+1, pause|conjunction|figure)
	for ts.at(after).isMark() {
		after++
	}
	opens := !slices.ContainsFunc(ts[from:i], func(t *term) bool { return !t.is(filler | going | causing) })
	leadsOrder := opens && ts.at(ts.skip(after, filler)).is(predicate|toRole) || opens && ts.at(after).is(toRole)
	hasOtherUnit := ts[min(after, len(ts)):max(to, ts.find(after, joint|stop))].holds(unitName)
	endsThere := ts.at(i+1).is(joint|stop|predicate|toRole|filler|being) || i+1 == len(ts)
	return endsThere && (isListed(-1) || ts.at(i+1).is(conjunction) && isListed(1) || ts.at(i+1).word() == "," && isListed(1)) ||
		leadsOrder && !hasOtherUnit
}

// numbered returns a term for the units that have a figure in their names.
func (r *reader) numbered(figure *term) *term {
	return &term{class: unitName, parties: []party{{units: r.unitsByWord[figure.first().key], isPartial: true}}}
}

// extendRange adds to a numbered unit those up to another, if "to 6" or "-6th" is at i. It returns the index after that.
func (r *reader) extendRange(t *term, ts terms, i int) int {
	word, last := ts.at(i), ts.at(i+1)
	first, isFirst := numberIn(ts[i-1])
	end, isLast := numberIn(last)
	isDash := word.first().in(rangeDashes)
	isRange := word.first().in(rangeWords) && len(word.ts) == 1 && (!isDash || !word.first().spaced)
	hasPlural := slices.ContainsFunc(slices.Concat(ts[i-1].ts, last.ts), func(t token) bool { return r.isKind(t) && isPlural(t) })
	if !isRange || !isFirst || !isLast || end <= first || !last.is(unitName|figure) || !isDash && !hasPlural {
		return i
	}
	like := r.unitsByKind[r.kindWordOf(t.parties[0].units[0])]
	for n := first + 1; n <= min(end, first+len(like)); n++ {
		if units := among(r.unitsByWord[strconv.Itoa(n)], like); units != nil {
			t.parties = append(t.parties, party{units: units, isPartial: true})
		}
	}
	return i + 2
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

// kindWordOf returns the key of the full word for a unit's kind.
func (r *reader) kindWordOf(unit *value.Ref) string {
	return fullKindWord(r.World.Slot(unit, world.Kind).Text())
}
