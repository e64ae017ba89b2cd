package reading

import "warden/engine/internal/rules"

// This file accounts for the verbs of a step other than the one that gave its order.

// accountForVerb doubts a verb that is not the order's, unless it adds nothing: "go to Minden and stay there".
func (s *step) accountForVerb(i int) {
	rule := s.orderOf(i)
	switch {
	case s.isMarch() && s.isGoing(rule):
		s.checkGoingOn(i)
	case s.isMarch() && s.isStaying(rule):
		s.checkStayInMarch(i)
	}
	if s.isFurtherOrder(rule, i) {
		s.doubt("%q is kept only as a note, since a unit takes one order at a time.", s.ts[i].written())
	}
}

// checkGoingOn doubts a verb for going at i that comes after a march's goal, and may begin another march.
func (s *step) checkGoingOn(i int) {
	t := s.ts[i]
	from, to := s.ts.segmentAround(i)
	if t.mood != meant || s.firstGoal() >= from || s.ts.isSpokenOf(i) {
		return
	}
	phrase := s.ts[i:to]
	isSameMarch := phrase.holds(harmless|ruleDetail|pronoun) || s.ts.at(i+1).word() == "there" || t.is(filler)
	hasOnlyWay := phrase.holds(viaRole) && !phrase.holds(toRole)
	isOtherRuleVerb := t.is(ruleVerb) && t.form == plainForm && !t.isFirstVerbOf(s.rule)
	switch {
	case !isSameMarch && !s.usesAny(i, to): // "to Minden, and advance"
		s.doubt("%q says to go on, and does not say where.", t.written())
	case hasOnlyWay && isOtherRuleVerb: // "to Minden, and withdraw through Uchte"
		s.doubt("It is not clear whether %q is the way there, or another march.", s.quote(i, to))
	}
}

// checkStayInMarch doubts a verb for staying at i that would halt a march at no place, or that comes before it.
func (s *step) checkStayInMarch(i int) {
	_, to := s.ts.segmentAround(i)
	t, phrase := s.ts[i], s.ts[i:to]
	if s.ts.at(i+1).is(atRole) && !phrase.holds(placeName) && phrase.holds(unknown|harmless) { // "halt at the ford"
		s.doubt(stopsOnlyAtPlace)
	}
	isOrdered := t.mood == meant && !t.is(repeating) && !s.ts.isSpokenOf(i)
	goal := s.firstGoal()
	staysFirst := i < goal && s.ts[:goal].says(going)
	if isOrdered && (staysFirst || s.staysInstead(goal, i)) {
		s.doubt("This says both to stay and to go.")
	}
}

// staysInstead reports whether a verb for staying at i may go against a march to the goal at some index before it:
// "to Minden, but I want it to hold".
func (s *step) staysInstead(goal, i int) bool {
	if goal == nowhere || i < goal {
		return false
	}
	isAtTheEnd := s.ts[goal:i].holds(sequel) || s.ts[i:].holds(placeName) || s.ts[i:].tokens().holds(" there ")
	return s.ts[goal:i].holds(contrast|stop) && !isAtTheEnd
}

// isFurtherOrder reports whether the verb at i, which gives some order, asks for more than the step's own order does.
func (s *step) isFurtherOrder(rule *rules.Order, i int) bool {
	t := s.ts[i]
	isStay := s.isStaying(rule) && !t.is(repeating)
	isAim := t.mood == intended && (t.is(going|lesserVerb) || s.isGoing(rule)) // "so as to reach the coast"
	switch {
	case rule == s.rule, isStay, isAim, t.is(causing) && i < s.ts.firstSubject(): // "give the 2nd a rest"
		return false
	case s.isGoing(rule):
		isLeadIn := !t.is(ruleVerb) || s.usesAny(i, len(s.ts)) // "go and scout"
		return !isLeadIn && !s.ts.isSpokenOf(i)
	}
	return true
}
