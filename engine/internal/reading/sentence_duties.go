package reading

import (
	"slices"

	"warden/engine/internal/rules"
	"warden/engine/internal/value"
)

// This file finds which units in a sentence are told to do something, and what part the others have.

// duty is the part that a unit has in a sentence.
type duty uint8

const (
	mentioned   duty = iota // it is only spoken of
	subject                 // it is told to do something
	accompanies             // it does as the subject does: "with the 2nd"
	excepted                // "all but the 2nd"
	argument                // it is a detail of the order: "merge into the 2nd"
)

// markDuty decides the duty of the term at i, given those of the terms before it.
func (r *reader) markDuty(ts terms, i int) {
	t := ts[i]
	if t.is(self) {
		r.markSelf(ts, i)
	}
	if ts.isBothOfList(i) {
		t.class = pronoun
	}
	if !t.is(unitName) || t.duty == subject {
		return
	}
	u := ts.unitInContext(i)
	switch other := ts.listedBefore(i); {
	case r.standsForLastSubject(u):
		t.class, t.guess = pronoun, ""
	case other != nowhere:
		t.duty = ts[other].duty
	case u.lead.is(possessive|enemy|otherName|indefinite) && !t.isQuantity(): // "their 2nd Division"
		t.class, t.things = otherName, nil
	case t.mood == meant || t.mood == denied:
		t.duty = u.duty()
		if t.duty == subject && u.last != nowhere && u.lead.is(companion) && u.ts.at(u.to+1).is(pronoun) {
			t.guess = "It is not clear whether " + t.written() + " is to go along too." // "with the 2nd, which digs in"
		}
		if t.duty == argument && u.lead.isJust("by") && u.last != nowhere { // "the 1st is to be joined by the 2nd"
			t.duty, ts[u.last].duty = subject, argument
		}
		if t.duty == excepted && u.hasOwnPredicate() && u.sinceSubject().holds(predicate) {
			t.duty, u.lead.class = subject, contrast // "all hold except the 2nd, which scouts"
		}
	}
}

// unitInContext is a unit's name in a sentence, with the terms about it that decide its duty.
type unitInContext struct {
	ts       terms // the sentence
	i        int   // the index of the name
	from, to int   // the bounds of its segment
	last     int   // the index of the last subject before it, or nowhere
	lead     *term // what comes before it, and before any "the" or title
}

func (ts terms) unitInContext(i int) unitInContext {
	from, to := ts.segmentAround(i)
	lead := ts.at(ts.before(i, beforeName))
	return unitInContext{ts: ts, i: i, from: from, to: to, last: ts.lastSubject(i), lead: lead}
}

// duty returns the duty of a unit that is the commander's own, and is the first of its list if it is in one.
func (u unitInContext) duty() duty {
	switch {
	case u.isArgument():
		return argument
	case u.isExcepted():
		return excepted
	case u.isObject(), u.ts[u.i].mood == denied && u.sharesSegmentWithSubject():
		return mentioned
	case u.last == nowhere:
		return subject
	case u.lead.is(companion) && u.ts[u.i].isQuantity() && !u.hasOwnPredicate(): // "with all its guns"
		return mentioned
	case u.lead.is(companion) && u.isCompanion():
		return accompanies
	case !u.interruptsSubject() && u.isNextSubject():
		return subject
	}
	return mentioned
}

// sinceSubject returns the terms from the last subject, which there must be, up to the unit.
func (u unitInContext) sinceSubject() terms { return u.ts[u.last:u.i] }

// leadUp returns the terms of the unit's segment that come before it.
func (u unitInContext) leadUp() terms { return u.ts[u.from:u.i] }

func (u unitInContext) sharesSegmentWithSubject() bool { return u.last >= u.from }

// isAddressed reports whether a colon follows the unit.
func (u unitInContext) isAddressed() bool { return u.ts.colonAt(u.i + 1) }

// hasOwnPredicate reports whether something to do follows the unit, in its segment or just after a pause.
func (u unitInContext) hasOwnPredicate() bool {
	followsPause := u.ts.at(u.to).is(pause) && u.ts.at(u.to+1).is(predicate|toRole|pronoun)
	return followsPause || u.ts[u.i+1:u.to].holds(predicate|likewise)
}

// isArgument reports whether the unit is a detail of an order that is to somebody else.
func (u unitInContext) isArgument() bool {
	isAnotherTold := u.last != nowhere || u.ts[:u.i].holds(sequel|pronoun)
	if u.last == nowhere && u.isNamedBeforeItsDoer() {
		return true
	}
	return (isAnotherTold || u.lead.isKeywordFor(value.Unit)) && u.ts.awaitsUnit(u.from, u.i, u.last)
}

// isNamedBeforeItsDoer reports whether the unit comes between a verb and the unit that is to carry it out:
// "support the 1st with the 2nd", "attach to the 1st the 2nd".
func (u unitInContext) isNamedBeforeItsDoer() bool {
	next := u.ts.at(u.i + 1)
	isByMeansOf := next.is(companion) && !next.isKeywordFor(value.Unit)
	isLedTo := classOf(u.lead.last()).has(toRole)
	return u.lead.isVerbTakingUnit() && (isByMeansOf || isLedTo) && u.ts[u.i+1:u.to].holds(unitName)
}

// isExcepted reports whether the unit is left out of the subject: "all except the 2nd", "all but the 2nd".
func (u unitInContext) isExcepted() bool {
	if u.last == nowhere {
		return false
	}
	return u.lead.is(exception) || u.lead.word() == "but" && u.ts[u.last].isQuantity()
}

// isObject reports whether the unit is what a deed is done to.
func (u unitInContext) isObject() bool {
	lead := u.lead
	leadsToGoal := lead.is(toRole) && !lead.is(filler) && lead.word() != "for"
	isGoal := leadsToGoal && u.leadUp().holds(anyVerb|unitName)                                   // "march to the 2nd"
	isRallyingPoint := lead.isJust("on") && !u.leadUp().holds(unitName|going) && !u.isAddressed() // "close on the 2nd"
	isLandmark := lead.is(limit) && lead.word() != "only"                                         // "behind the 2nd"
	return isGoal || isRallyingPoint || isLandmark || lead.isJustOneOf(takesUnitAsObject)
}

// isCompanion reports whether the unit, after a word such as "with", does as the last subject does.
func (u unitInContext) isCompanion() bool {
	with := u.ts.before(u.i, beforeName)
	isAttached := u.ts.at(with - 1).is(unitName | placeName | going | ruleVerb | pause | filler)
	hasOwnPlace := !u.sharesSegmentWithSubject() && u.leadUp().holds(placeName) // "and to Uchte with the 2nd"
	switch {
	case !isAttached || hasOwnPlace:
		return false
	case u.sinceSubject().holds(placeName): // "the 1st to Minden with the 2nd"
		return !u.hasOwnPredicate()
	}
	return u.ts[u.i:].holds(placeName) // "the 1st with the 2nd to Minden"
}

// interruptsSubject reports whether the unit comes before the last subject has been told anything:
// "II Corps (Foy leading) to Minden".
func (u unitInContext) interruptsSubject() bool {
	isTold := u.sinceSubject().holds(predicate|negation|likewise|leaving) || u.ts[:u.last].holds(predicate)
	return !isTold && !u.isAddressed()
}

// isNextSubject reports whether the unit, which comes after a subject, has an order of its own.
func (u unitInContext) isNextSubject() bool {
	if !u.sharesSegmentWithSubject() {
		segment := u.ts[u.from:u.to]
		if segment.holds(predicate|likewise|negation) || u.hasOwnPredicate() || u.ts.listHasPredicate(u.i) {
			return true
		}
	}
	return u.sinceSubject().holds(predicate) && (u.hasOwnPredicate() || u.isAddressed()) // "1st to Minden 2nd to Uchte"
}

// awaitsUnit reports whether the segment that begins at from has a verb before i whose order needs a unit, and the unit
// at i is the one. last is the index of the subject, or nowhere.
func (ts terms) awaitsUnit(from, i, last int) bool {
	_, to := ts.segmentAround(i)
	hasSecond := last < from && ts[i+1:to].holds(unitName) // "and merge the 1st into the 2nd"
	lead := ts.at(ts.before(i, beforeName))
	isSource := lead.is(fromRole) && !lead.isKeywordFor(value.Unit) // "detach from the 2nd"
	return !hasSecond && !isSource && slices.ContainsFunc(ts[from:i], (*term).isVerbTakingUnit)
}

// isVerbTakingUnit reports whether a term gives an order that has a unit for an argument.
func (t *term) isVerbTakingUnit() bool {
	isUnit := func(a *rules.Argument) bool { return itemKind(a) == value.Unit }
	return slices.ContainsFunc(t.senses, func(s sense) bool {
		return s.isVerb && s.order != nil && slices.ContainsFunc(s.order.Arguments, isUnit)
	})
}

// isKeywordFor reports whether a ruleset has the term as the keyword of an argument that is a thing of some class.
func (t *term) isKeywordFor(kind value.Kind) bool {
	return slices.ContainsFunc(t.senses, func(s sense) bool { return s.isKeyword() && itemKind(s.argument) == kind })
}
