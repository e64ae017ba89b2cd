package reading

import (
	"slices"

	"warden/engine/internal/value"
)

// This file accounts for the names of units, places and people that a step has not acted on.

// accountForName doubts a unit or a place that has no part in the order.
func (s *step) accountForName(i int) {
	switch t := s.ts[i]; {
	case t.duty == subject:
		s.checkSubject(i)
	case t.duty == excepted, s.addsNothing(i):
	case t.duty == accompanies:
		if !s.isMarch() {
			s.doubt("This is taken to be an order to %s too.", t.written())
		}
	default:
		s.doubt("%q is no part of this order, and is kept only as a note.", t.written())
	}
}

// checkSubject doubts the subject at i if the term after it may make it something else: "Oberg's baggage".
func (s *step) checkSubject(i int) {
	switch next := s.ts.at(i + 1); {
	case s.ts[i].isOwner() && next.class == harmless && !s.isStaying(s.rule):
		s.doubt("%q may mean only a part of the unit.", s.quote(i, i+2))
	case next.is(unitName) && next.duty == mentioned:
		s.doubt("This runs the names of two units together. Put a comma between them, or name only one.")
	}
}

// addsNothing reports whether the name at i is of one thing that goes without saying: something that the order involves
// already, the commander who is with the unit, or the unit from which it sets out.
func (s *step) addsNothing(i int) bool {
	t := s.ts[i]
	things := thingsNamedBy(t)
	if len(things) != 1 {
		return false
	}
	thing := things[0]
	isOnlyMentioned := t.is(placeName) && !s.isLostGoal(i) || t.is(unitName) && t.duty == mentioned
	isRepeated := isOnlyMentioned && t.guess == "" && s.involves(thing)
	isLeader := thing == s.leader() && s.leadingUnit(thing) == s.unit
	isParent := thing == s.leadingUnit(s.unit) && s.ts.at(s.ts.before(i, beforeName)).is(fromRole)
	return isRepeated || isLeader || isParent
}

// isLostGoal reports whether the unused place at i is one to go to or through, other than where the order ends.
func (s *step) isLostGoal(i int) bool {
	if s.ts[i].mood != meant || !s.roleAt(i).has(toRole|viaRole) || !s.isMarch() {
		return false
	}
	return !slices.Contains(s.ts[i].things, s.args.Get(destinationOf(s.rule).Name).Ref())
}

// involves reports whether a thing is the unit, or the place where it is, or in one of the arguments so far.
func (s *step) involves(thing *value.Ref) bool {
	if thing == s.unit || thing == s.at || thing == s.placeOf(s.unit) {
		return true
	}
	return slices.ContainsFunc(slices.Concat(s.earlier, s.args.Fields()), func(arg value.Field) bool {
		return value.Contains(arg.Value.Several(), thing.Value())
	})
}
