package reading

import (
	"slices"
	"strings"

	"warden/engine/internal/rules"
	"warden/engine/internal/value"
)

// This file finds the verbs of a step, and the order that each would give.

// orderOf returns the order that the verb at i gives. A ruleset's own meaning prevails over that of general English,
// unless it makes no sense here, as in "transfer to Minden" where to transfer is to hand something over.
func (s *step) orderOf(i int) *rules.Order {
	t := s.ts[i]
	rule, isTaken := s.ownOrderOf(t)
	isOwn := rule != nil || isTaken
	switch {
	case t.is(going) && !isOwn, s.goesDespite(rule, i):
		return s.usual().going
	case t.is(staying) && !isTaken:
		return s.usual().staying
	}
	return rule
}

// ownOrderOf returns what a verb means to the ruleset: the first of its orders that the unit takes, or else the first
// of all, or nil. Any unit takes a verb that says to give no orders, whose order is nil too.
func (s *step) ownOrderOf(verb *term) (rule *rules.Order, isTaken bool) {
	for _, meaning := range verb.senses {
		switch {
		case !meaning.isVerb:
		case meaning.order == nil || s.takes(meaning.order):
			return meaning.order, true
		case rule == nil:
			rule = meaning.order
		}
	}
	return rule, false
}

// goesDespite reports whether the verb at i can mean going, and has a place for which its own order has no use.
func (s *step) goesDespite(own *rules.Order, i int) bool {
	_, end := s.ts.segmentAround(i)
	t, phrase := s.ts[i], s.ts[i:end]
	canMeanGoing := t.is(going) || t.is(lesserVerb) && phrase.holds(road)
	if !canMeanGoing || !phrase.holds(placeName) || takesItem(own, value.Place) {
		return false
	}
	return !slices.ContainsFunc(s.ts, func(t *term) bool { return t.duty == argument })
}

// isFirstVerbOf reports whether a term is the very verb with which Warden writes an order.
func (t *term) isFirstVerbOf(rule *rules.Order) bool {
	return strings.EqualFold(t.ts.written(), rule.Says[0])
}

// isSpokenOf reports whether the verb or detail at i is used as a noun for something else's: "cover the advance".
func (ts terms) isSpokenOf(i int) bool {
	before := ts.at(i - 1)
	isOwned := before.is(unitName|otherName|enemy) && before.isOwner()
	return before.is(determiner|possessive) && before.word() != "that" || isOwned || ts.isTalkedAbout(i)
}

// isTalkedAbout reports whether the deed at i is the subject of a remark: "scouting is pointless".
func (ts terms) isTalkedAbout(i int) bool {
	next := ts.at(i + 1)
	return next.is(being) && next.word() != "be" && !ts[i].is(toRole) && !ts.at(i+2).is(toRole|placeName)
}

// meantVerbs lists the indexes of the verbs that are meant.
func (s *step) meantVerbs() (indexes []int) {
	for i, t := range s.ts {
		if t.is(ruleVerb|going|staying) && t.mood == meant && !s.ts.isSpokenOf(i) {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// sortVerbs returns the index of the first verb that means neither going nor staying, then that of the first for
// going, and that for staying. Each may be nowhere. A verb that can give the unit no order yields to a later that can.
func (s *step) sortVerbs() (special, goes, stays int) {
	special, goes, stays = nowhere, nowhere, nowhere
	for _, i := range s.meantVerbs() {
		t, rule := s.ts[i], s.orderOf(i)
		isGoingWithNoOrder := t.is(going) && !t.is(ruleVerb) && s.usual().going == nil
		switch {
		case t.is(causing) && i < s.ts.firstSubject() && !s.takes(rule) && s.ts[i+1:].holds(anyVerb):
			// It only leads to the order: "give the 2nd a rest".
		case s.isGoing(rule), isGoingWithNoOrder:
			if goes == nowhere {
				goes = i
			}
		case s.isStaying(rule):
			if stays == nowhere || rule != nil && s.orderOf(stays) == nil {
				stays = i
			}
		case special == nowhere || s.yieldsTo(s.orderOf(special), rule):
			if !s.isAfterthought(i) {
				special = i
			}
		}
	}
	return special, goes, stays
}

// yieldsTo reports whether the unit takes a later order and not an earlier. One that is forbidden never yields, so
// that the player is told why.
func (s *step) yieldsTo(earlier, later *rules.Order) bool {
	return earlier.Forbidden == nil && !s.takes(earlier) && s.takes(later)
}

// isAfterthought reports whether the verb at i comes when a march has been ordered, or is a detail of one.
func (s *step) isAfterthought(i int) bool {
	goal := s.firstGoal()
	switch {
	case goal == nowhere:
		return false
	case s.ts[i].detailOf(s.usual().going) != nil:
		return true
	}
	isLedTo := s.roleAt(goal) == toRole || s.ts[:goal].says(going)
	return isLedTo && goal < i && !s.ts[goal:i].holds(being|unitName)
}
