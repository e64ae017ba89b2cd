package reading

import (
	"slices"

	"warden/engine/internal/belief"
	"warden/engine/internal/rules"
	"warden/internal/fault"
)

// This file cuts "march to Minden, then rest" into its steps, each of which is fitted to an order of its own.
// A "then" that brings in no order cuts nothing: "via Rahden, then Uchte", or "to Minden, then attack".
// Throughout, head is a step of the terms before a possible cut, whose order has been chosen.

// cut is where one order ends and another begins.
type cut struct {
	at       int   // the index of the second's first term; the end, if there is no second
	isSequel bool  // whether it comes after the first, and does not go beside it
	err      error // why the two cannot both be given
}

// findCut looks for the first "then" or second verb that begins another order.
func (s *step) findCut() cut {
	verbs := s.meantVerbs()
	for i, t := range s.ts {
		isSequel := t.is(sequel) && t.mood == meant && s.Rules.Plans != nil
		if !isSequel && !slices.Contains(verbs, i) {
			continue
		}
		switch head := s.headBefore(i); {
		case head == nil:
		case isSequel && s.beginsStep(head, i):
			return cut{at: s.ts.before(i, conjunction|pause) + 1, isSequel: true}
		case !isSequel && s.isSecondOrder(head, i):
			return s.cutAtVerb(head, i)
		}
	}
	return cut{at: len(s.ts)}
}

// headBefore returns the head that ends at i, or nil if its terms give no order, or a march to nowhere.
func (s *step) headBefore(i int) *step {
	if !s.ts[:i].says(predicate) {
		return nil
	}
	head := s.with(s.ts[:i])
	if head.chooseOrder() != nil || head.isMarch() && head.firstGoal() == nowhere {
		return nil
	}
	return head
}

// tailAfter returns an unread step of the terms between the "then" at i and the next. It begins where the head ends.
func (s *step) tailAfter(head *step, i int) *step {
	tail := s.with(s.ts[i+1 : s.ts.find(i+1, sequel)])
	goal := head.lastGoal()
	if goal != nowhere && head.isMarch() && len(s.ts[goal].things) == 1 {
		tail.at = s.ts[goal].things[0]
	}
	return tail
}

// beginsStep reports whether the "then" at i brings in another order than that of the terms before it.
func (s *step) beginsStep(head *step, i int) bool {
	tail := s.tailAfter(head, i)
	first := slices.IndexFunc(tail.ts, func(t *term) bool { return t.is(predicate) && t.mood == meant })
	if first < 0 {
		return false
	}
	deed, goal := tail.ts[first], tail.firstGoal()
	rule := tail.orderOf(first)
	if deed.is(placeName) {
		rule = s.usual().going
	}
	hasGoal := goal != nowhere
	switch {
	case deed.detailOf(head.rule) != nil && !hasGoal: // "to Minden, then attack"
		return false
	case hasGoal && s.isGoing(rule) && head.isDetailOf(rule) && !s.ts.at(i-1).is(stop): // "wait a day, then march"
		return false
	case deed.is(anyVerb) && s.isStaying(rule): // "to Minden, then stay" says no more than the march does
		allAfterDeed := s.ts[i+1:][first+1:]
		return !head.isMarch() || hasGoal || allAfterDeed.says(anyVerb|ruleDetail)
	case deed.is(anyVerb) && !s.isGoing(rule), deed.is(ruleDetail):
		return true
	case !hasGoal: // "then march to Atlantis" is a step, so that it is refused
		return tail.ts[first+1:].holds(predicate|unknown) && !tail.ts.holds(figure|condition)
	}
	return !s.lengthensMarch(head, deed, i+1+goal)
}

// isDetailOf reports whether a step's own verb is also a detail of another order, as "wait a day" may be of a march.
func (s *step) isDetailOf(rule *rules.Order) bool {
	verb, _, _ := s.sortVerbs()
	return s.ts.at(verb).detailOf(rule) != nil && !s.ts.holds(placeName)
}

// lengthensMarch reports whether the place at goal only makes a march in the head longer: "to Minden, then on to
// Uchte". deed is the first term after the "then" that says what to do.
func (s *step) lengthensMarch(head *step, deed *term, goal int) bool {
	switch {
	case !head.isMarch() || s.wayOf(head.rule) == nil:
		return false
	case s.roleAt(goal) == viaRole:
		return true
	}
	return !deed.isFirstVerbOf(head.rule) && !head.ts.says(ruleDetail|viaRole)
}

// isSecondOrder reports whether the verb at i gives another order than the head does, and neither gives way.
func (s *step) isSecondOrder(head *step, i int) bool {
	t, rule := s.ts[i], s.orderOf(i)
	_, end := s.ts.segmentAround(i)
	hasGoal := s.with(s.ts[i:end]).firstGoal() != nowhere
	switch {
	case rule == head.rule, s.isStaying(rule), t.detailOf(head.rule) != nil && !hasGoal:
		return false
	case s.isGoing(rule):
		return hasGoal && head.isApartFromMarch()
	case s.isStaying(head.rule), len(head.meantVerbs()) == 0 && !head.ts.holds(joint):
		return false
	}
	return head.ts.holds(joint|stop) && (t.form != formWithIng || head.rule == nil)
}

// isApartFromMarch reports whether a head is an order of its own, and no part of a march that comes after it.
func (s *step) isApartFromMarch() bool {
	if s.rule == nil || s.isDetailOf(s.usual().going) {
		return false
	}
	return s.rule.Besides || len(s.meantVerbs()) > 0 && !s.ts.says(going)
}

// cutAtVerb says what is to become of a second order, whose verb is at i. After a march it is the next step, where the
// rules have plans. An order that a unit may have besides goes beside the first.
func (s *step) cutAtVerb(head *step, i int) cut {
	second := s.orderOf(i)
	from, _ := s.ts.segmentAround(i)
	at := s.ts.before(from, joint) + 1
	isBesides := second.Besides || head.rule != nil && head.rule.Besides
	hasMarch := head.isMarch() || s.isGoing(second) && !s.isStaying(head.rule)
	isInTurn := hasMarch && s.Rules.Plans.IsAllowed() && !s.ts.at(at-1).is(stop)
	switch {
	case at == 0: // no joint parts the two
		return cut{at: len(s.ts)}
	case second.Forbidden != nil:
		message := second.Forbidden.Text(s.World, s.unit.Value())
		return cut{at: at, err: &belief.Refusal{Origin: second.Rule.Origin, Message: message}}
	case !isBesides && !isInTurn:
		return cut{at: at, err: s.twoOrdersError(second, i)}
	case !s.with(s.ts[at:s.ts.find(at+1, sequel)]).isComplete():
		return cut{at: len(s.ts)} // it is left over, and so in doubt
	}
	return cut{at: at, isSequel: !isBesides}
}

// isComplete reads a step, and reports whether it gives an order that its unit takes, with no argument wanting.
func (s *step) isComplete() bool {
	_, err := s.read()
	return err == nil && s.takes(s.rule) && !slices.ContainsFunc(s.rule.Arguments, s.isWanting)
}

// twoOrdersError is the error for a second order, whose verb is at i, that can neither follow nor go beside the first.
func (s *step) twoOrdersError(second *rules.Order, i int) error {
	cure := "It takes one at a time, so leave out one of them." + s.planHint()
	if len(second.Arguments) > 0 {
		cure += " The second is written: " + belief.Pattern(second)
	}
	return fault.New("This gives %s two orders, the second being %q. %s", s.unitName(), s.ts[i].written(), cure)
}

// planHint returns a sentence, with a space before it, for one who has given a unit two orders. It may be empty.
func (r *reader) planHint() string {
	if !r.Rules.Plans.IsAllowed() {
		return ""
	}
	return ` For one after the other, write "ORDER, then ORDER".`
}
