package reading

import (
	"slices"

	"warden/engine/internal/rules"
	"warden/engine/internal/value"
)

// This file finds who in a sentence is told to do something, and so cuts it into clauses.

// duty is the part that a unit has in a sentence.
type duty uint8

const (
	mentioned   duty = iota // it is only spoken of
	subject                 // it is told to do something
	accompanies             // it does as the subject does: "with the 2nd"
	excepted                // "all but the 2nd"
	argument                // it is a detail of the order: "merge into the 2nd"
)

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
			for ts[i-1].is(joint) {
				i--
			}
			return i
		}
	}
	cut := ts.before(second, beforeName|companion|causing) + 1
	if ts[cut-1].is(going) && ts[cut-1].form == plainForm && ts[first:cut-1].holds(placeName) { // "to Minden send the 2nd"
		cut--
	}
	return max(cut, first+1)
}

// listedBefore returns the index of the unit that the one at i follows in a list, or nowhere.
func (ts terms) listedBefore(i int) int {
	separator := ts.before(i, beforeName)
	other := ts.before(separator+1, pause|conjunction)
	if other == separator || !ts.at(other).is(unitName) || ts[other].duty == argument || ts[other].mood != ts[i].mood {
		return nowhere
	}
	hasAnd := ts[other:i].holds(conjunction)
	isBracket := ts[other+1].first().in(openingBrackets+rangeDashes) || len(ts[other+1].ts) == 0
	from := other
	for from > 0 && ts[from-1].is(beforeName|unitName|pause|conjunction) {
		from--
	}
	next := ts.at(i + 1)
	// After "hold the 1st", the 2nd in ", the 2nd to Minden" or "and the 2nd goes" has an order of its own.
	isObject := ts.at(from-1).is(predicate|anyRole|exception|companion) && !ts[from].is(joint)
	isParted := !hasAnd && !ts.at(from-1).is(going) || hasAnd && (ts[other+1].is(pause) || ts[:other].holds(placeName))
	goesOn := isParted && next.is(predicate|toRole|filler|being) && !next.is(likewise) ||
		next.is(anyVerb) && next.form == formWithS && !ts.at(from-1).is(exception) || next.word() == ":" && ts[other].duty != excepted
	if isBracket && !hasAnd || isObject && goesOn && !(hasAnd && ts.at(from-1).is(exception)) {
		return nowhere
	}
	return other
}

func (ts terms) continuesList(i int) bool { return ts.listedBefore(i) != nowhere }

// markDuty decides the duty of the term at i, given those of the terms before it.
func (r *reader) markDuty(ts terms, i int) {
	t := ts[i]
	if t.is(self) {
		r.markSelf(ts, i)
	}
	if last := ts.lastSubject(i); t.word() == "both" && t.is(limit) && last != nowhere && ts.continuesList(last) {
		t.class = pronoun // "1st and 2nd to Minden, both by the high road"
	}
	if !t.is(unitName) || t.duty == subject {
		return
	}
	if r.standsForLastSubject(ts, i) {
		t.class, t.guess = pronoun, ""
		return
	}
	lead := ts.at(ts.before(i, beforeName))
	from, to := ts.segmentAround(i)
	last := ts.lastSubject(i)
	hasOwnPredicate := ts[i+1:to].holds(predicate|likewise) || ts.at(to).is(pause) && ts.at(to+1).is(predicate|toRole|pronoun)
	switch other := ts.listedBefore(i); {
	case other != nowhere:
		t.duty = ts[other].duty
	case lead.is(possessive|enemy|otherName|indefinite) && !t.isQuantity():
		t.class, t.things = otherName, nil
	case t.mood != meant && t.mood != denied:
	case (last != nowhere || ts[:i].holds(sequel|pronoun) || lead.isKeywordFor(value.Unit)) && ts.awaitsUnit(from, i, last):
		t.duty = argument
	case last != nowhere && (lead.is(exception) || lead.word() == "but" && ts[last].isQuantity()):
		t.duty = excepted
		if hasOwnPredicate && ts[last:i].holds(predicate) { // "all hold except the 2nd, which scouts"
			t.duty = subject
			lead.class = contrast
		}
	case ts.isObject(from, i), t.mood == denied && last >= from:
	case last == nowhere:
		t.duty = subject
	case lead.is(companion) && t.isQuantity() && !hasOwnPredicate: // "with all its guns"
	case lead.is(companion) && ts.isCompanion(last, i, hasOwnPredicate):
		t.duty = accompanies
	case !ts[last:i].holds(predicate|negation|likewise|leaving) && ts.at(i+1).word() != ":" && !ts[:last].holds(predicate):
		// The first has been told nothing yet: "II Corps (Foy leading) to Minden".
	case last < from && (ts[from:to].holds(predicate|likewise|negation) || hasOwnPredicate || ts.listHasPredicate(i)):
		t.duty = subject
	case ts[last:i].holds(predicate) && (hasOwnPredicate || ts.at(i+1).word() == ":"): // "1st to Minden 2nd to Uchte"
		t.duty = subject
	}
}

// isKeywordFor reports whether a ruleset has the term as the keyword of an argument that is a thing of some class.
func (t *term) isKeywordFor(kind value.Kind) bool {
	return slices.ContainsFunc(t.senses, func(s sense) bool { return s.isKeyword() && itemKind(s.argument) == kind })
}

// isQuantity reports whether a term is "all", "the rest" or the like.
func (t *term) isQuantity() bool { return t.is(unitName) && t.parties[0].extent != justOne }

// lastSubject returns the index of the last subject before i, or nowhere.
func (ts terms) lastSubject(i int) int {
	for i--; i >= 0; i-- {
		if ts[i].duty == subject {
			return i
		}
	}
	return nowhere
}

// listHasPredicate reports whether the list of units that begins at i is followed by something to do.
func (ts terms) listHasPredicate(i int) bool {
	end := ts.skip(i, unitName|beforeName|pause|conjunction)
	return ts[end:ts.find(end, joint|stop)].holds(predicate | likewise)
}

// standsForLastSubject reports whether the unit at i is only another way of naming the one in hand: "his column".
func (r *reader) standsForLastSubject(ts terms, i int) bool {
	var inHand []party
	if last := ts.lastSubject(i); last != nowhere {
		inHand = ts[last].parties
	} else if len(r.latest) > 0 {
		inHand = r.latest[len(r.latest)-1].subject
	}
	p := ts[i].parties[0]
	isOwned := ts.at(i - 1).is(possessive)
	isVague := p.extent == justOne && p.isPartial && (isOwned || p.isKind && len(p.units) > 1 && !isPlural(ts[i].first()))
	isAny := isOwned && len(ts[i].ts) == 1 && classOf(ts[i].first()).has(body)
	if last := ts.lastSubject(i); last != nowhere && ts.at(i+1).word() != ":" && !ts[last:i].holds(placeName) && !ts[last:i].holdsSpecialVerb() && !ts[last:i].holds(staying) {
		isVague = isVague || p.extent == justOne && len(p.units) == 1 // "Oberg breaks camp, and takes the column to Minden"
	}
	if last := ts.lastSubject(i); last != nowhere && p.extent == eachOf && ts[last].isQuantity() && !ts.listHasPredicate(i) {
		return true // "The whole army halts, all four units"
	}
	return len(inHand) == 1 && len(inHand[0].units) == 1 && (isAny || isVague && slices.Contains(p.units, inHand[0].units[0]))
}

// awaitsUnit reports whether the segment that begins at from has a verb before i whose order needs a unit, and has not
// had one. last is the index of the subject.
func (ts terms) awaitsUnit(from, i, last int) bool {
	takesUnit := func(s sense) bool {
		return s.isVerb && s.order != nil && slices.ContainsFunc(s.order.Arguments, func(a *rules.Argument) bool {
			return itemKind(a) == value.Unit
		})
	}
	_, to := ts.segmentAround(i)
	hasSecond := last < from && ts[i+1:to].holds(unitName) // "and merge the 1st into the 2nd"
	lead := ts.at(ts.before(i, beforeName))
	isSource := lead.is(fromRole) && !lead.isKeywordFor(value.Unit) // "detach from the 2nd"
	return !hasSecond && !isSource && slices.ContainsFunc(ts[from:i], func(t *term) bool { return slices.ContainsFunc(t.senses, takesUnit) })
}

// isObject reports whether the unit at i is what a deed is done to, in a segment that begins at from.
func (ts terms) isObject(from, i int) bool {
	lead := ts.at(ts.before(i, beforeName))
	isGoal := lead.is(toRole) && lead.word() != "for" && ts[from:i].holds(anyVerb|unitName) && !lead.is(filler)
	return isGoal || lead.word() == "on" && len(lead.ts) == 1 && !ts[from:i].holds(unitName|going) && ts.at(i+1).word() != ":" || lead.is(limit) && lead.word() != "only" || lead.first().in(takesUnitAsObject) && len(lead.ts) == 1
}

// isCompanion reports whether the unit at i, after a word such as "with", does as the subject at last does.
func (ts terms) isCompanion(last, i int, hasOwnPredicate bool) bool {
	with := ts.before(i, beforeName)
	isAttached := ts.at(with - 1).is(unitName | placeName | going | ruleVerb | pause | filler)
	isComplete := ts[last:i].holds(placeName)
	from, _ := ts.segmentAround(i)
	hasOwnPlace := from > last && ts[from:i].holds(placeName) // "and to Uchte with the 2nd"
	return isAttached && !hasOwnPlace && (isComplete && !hasOwnPredicate || !isComplete && ts[i:].holds(placeName))
}

// markSelf makes the "I" at i the commander's own unit, if that is what is told to do something: "I ride to Minden".
func (r *reader) markSelf(ts terms, i int) {
	t := ts[i]
	from, to := ts.segmentAround(i)
	rest := ts[i+1 : to]
	hasUnit := rest.holds(unitName)
	joinsUnit := hasUnit && ts.awaitsUnit(from, i+1+rest.find(0, unitName), i) && !rest[rest.find(0, unitName)+1:].holds(unitName)
	isOfAnother := ts.lastSubject(i) >= from || rest.holds(pronoun|causing) || hasUnit && !joinsUnit
	acts := rest.holds(placeName) && rest.holds(anyVerb|toRole) || joinsUnit || rest.holds(staying) && !rest.holds(unknown)
	if t.mood != meant || isOfAnother || !acts || ts.at(i-1).is(companion|anyRole) {
		return
	}
	t.class, t.duty = unitName, subject
	t.parties = []party{{units: []*value.Ref{r.leader()}}}
	if r.leader() == nil || t.word() == "we" || t.first().raw == "we'll" {
		t.parties = []party{{units: r.independentUnits(), extent: eachOf}}
		t.guess = "This does not say which units are meant, so it is taken to mean all of them."
	}
}
