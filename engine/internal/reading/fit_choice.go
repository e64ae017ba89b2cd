package reading

import (
	"slices"

	"warden/engine/internal/belief"
	"warden/engine/internal/value"
	"warden/internal/fault"
)

// This file chooses which of the ruleset's orders a step gives.

var wantedThere = listed("wantedThere")

// notThereYet is the doubt about a unit that is spoken of as if it were at a place already.
const notThereYet = "%s is not at %s, so this is taken as an order to go there."

// chooseOrder sets the step's rule, and uses the verb that gives it.
func (s *step) chooseOrder() error {
	special, goes, stays := s.sortVerbs()
	goal := s.firstGoal()
	switch {
	case special != nowhere: // "rest at Minden"
		s.rule = s.orderOf(special)
		s.use(special)
	case goal != nowhere && (stays == nowhere || goal < stays || goes != nowhere): // "to Minden, and stay there"
		s.chooseGoing(goes, goal)
		if goes == nowhere && stays != nowhere && s.ts.at(goal-1).last().key == "for" { // "As for Minden, d1 holds"
			s.doubt("It is not plain whether %s is to go to %s or to stay.", s.unitName(), s.ts[goal].written())
		}
	case stays != nowhere: // "stay at Minden"
		s.chooseStaying(stays, goal)
	case s.chooseByPurpose() || s.chooseByDetail(goes):
	case goes != nowhere: // it will be found to lack its place
		s.rule = s.usual().going
		s.use(goes)
		if s.rule == nil {
			return s.noOrderError()
		}
	default:
		return s.chooseWithNoDeed()
	}
	return nil
}

// chooseGoing makes the step a march, whose verb is at some index or nowhere, and whose place is at another.
// It makes it a stay if the unit is only told to be where it is.
func (s *step) chooseGoing(verb, goal int) {
	s.rule = s.usual().going
	s.use(verb)
	switch {
	case s.rule == nil:
		s.doubt("These rules have no order to go to a place.")
	case s.isThereAlready(verb, goal):
		s.rule = s.usual().staying
		if !s.chooseByDetail(nowhere) && s.rule == nil {
			s.use(goal)
		}
	case verb == nowhere && s.roleAt(goal) == atRole && !s.ts.says(ruleDetail) && !s.saysWhereToBe():
		s.doubt(notThereYet, s.unitName(), s.ts[goal].written())
	}
}

// isThereAlready reports whether the unit is at its only goal, and the words allow it to stay there: "2nd: Minden",
// "occupy Minden", or "everyone to Minden" where the rules would refuse that.
func (s *step) isThereAlready(verb, goal int) bool {
	if !s.isHere(s.ts[goal]) || s.lastGoal() > goal {
		return false
	}
	isBarePlace := verb == nowhere && s.earlier == nil && !s.ts.holds(sequel)
	if s.isOfAll {
		return !s.mayMarchOnTheSpot()
	}
	return isBarePlace || s.ts.at(verb).is(taking)
}

// mayMarchOnTheSpot reports whether the rules let the unit be ordered to the place where it is.
func (s *step) mayMarchOnTheSpot() bool {
	march := s.usual().going
	args := value.OfRecord(nil).With(destinationOf(march).Name, s.at.Value())
	return s.Check(&belief.Order{Unit: s.unit.Value(), Name: march.Name, Args: args}) == nil
}

// saysWhereToBe reports whether the step says where the unit is to be, and not just where it is.
func (s *step) saysWhereToBe() bool {
	return s.ts.says(causing) || slices.ContainsFunc(s.ts, func(t *term) bool { return wantedThere.has(t.word()) })
}

// chooseStaying makes the step an order to stay, whose verb is at some index. goal may be nowhere.
// It makes it a march if the unit is to stay where it is not: "hold Minden".
func (s *step) chooseStaying(verb, goal int) {
	s.rule = s.orderOf(verb)
	s.use(verb)
	_, end := s.ts.segmentAround(verb)
	isElsewhere := verb < goal && goal < end && !s.isHere(s.ts[goal])
	if isElsewhere && s.ts[verb].is(staying) {
		s.rule = s.usual().going
		s.doubt(notThereYet, s.unitName(), s.ts[goal].written())
		return
	}
	if !s.chooseByPurpose() && s.rule == nil && goal == nowhere {
		s.chooseByDetail(nowhere)
	}
}

// chooseByPurpose takes the order from what a stay is for, as in "stay at Minden to rest", and reports whether it has.
func (s *step) chooseByPurpose() bool {
	for i, t := range s.ts {
		isAim := t.mood == intended && s.ts.at(i-1).is(toRole|purpose)
		if !isAim || !t.is(ruleVerb) || t.is(staying|going|lesserVerb) {
			continue
		}
		if rule := s.orderOf(i); s.takes(rule) && !needsArguments(rule) {
			s.rule = rule
			s.use(i)
			return true
		}
	}
	return false
}

// chooseByDetail takes the order from a detail that needs no verb, such as "defend", and reports whether there is one.
// goes is the index of a verb for going that has no place, or nowhere. Unless it is the ruleset's own, it gives way.
func (s *step) chooseByDetail(goes int) bool {
	for i, t := range s.ts {
		isOverruled := s.ts.at(goes).is(ruleVerb) && goes != i
		if !t.canGiveArguments() || isOverruled || s.isOnlySpokenOf(i) {
			continue
		}
		for _, rule := range s.usual().all {
			if t.detailOf(rule) != nil && slices.ContainsFunc(t.senses, func(m sense) bool { return m.implies(rule) }) {
				s.rule = rule
				return true
			}
		}
	}
	return false
}

// chooseWithNoDeed deals with a step that says nothing that its unit is to do.
func (s *step) chooseWithNoDeed() error {
	isDeniedDeed := func(t *term) bool { return t.mood == denied && t.is(predicate|leaving) }
	fromCondition := s.ts[s.ts.find(0, condition):]
	place := s.ts.find(0, placeName)
	switch {
	case fromCondition.holds(predicate):
		return conditionRefusal(fromCondition[0])
	case slices.ContainsFunc(s.ts, isDeniedDeed):
		return s.chooseNotGoing()
	case s.chooseByNoun():
	case s.isHere(s.ts.at(place)) && !s.roleAt(place).has(fromRole|viaRole|road): // "Keep the 2nd at Minden"
		s.rule = s.usual().staying
		if !s.saysWhereToBe() && s.ts.says(being|atRole) {
			s.doubt("This says where %s is, and is taken as an order to stay there.", s.unitName())
		}
	case s.hintsAtMarch():
		s.rule = s.usual().going
	case slices.ContainsFunc(s.ts, saysSomething):
		return s.noOrderError()
	}
	return nil
}

// hintsAtMarch reports whether a step with no verb and no goal has some other part of a march: "by way of Minden".
func (s *step) hintsAtMarch() bool {
	march := s.usual().going
	if march == nil {
		return false
	}
	hasWay := s.ts.says(placeName) && !s.ts.says(leaving|fromRole)
	hasDetail := slices.ContainsFunc(s.ts, func(t *term) bool { return t.detailOf(march) != nil })
	return hasWay || hasDetail && s.ts.says(ruleDetail)
}

// saysSomething reports whether a term is more than a unit's name, a mark, a note or small talk.
func saysSomething(t *term) bool {
	isAside := t.mood == chatted || t.isNote
	isFramework := t.isMark() || t.is(beforeName|joint|stop)
	return t.duty != subject && !isAside && !isFramework
}

// chooseByNoun takes the order from a verb that is used as a noun, as in "begin the assault", and reports whether there
// is one. It may be somebody else's, so that is a doubt.
func (s *step) chooseByNoun() bool {
	for i, t := range s.ts {
		if t.is(ruleVerb) && t.mood == meant && !t.isPlainGoing() && s.takes(s.orderOf(i)) {
			s.rule = s.orderOf(i)
			s.use(i)
			s.doubt("%q is taken as the order.", s.quote(i-1, i+1))
			return true
		}
	}
	return false
}

// chooseNotGoing reads "do not move" as an order to stay. To be told not to do anything else says too little.
func (s *step) chooseNotGoing() error {
	for i, t := range s.ts {
		isMove := t.is(leaving) || t.is(anyVerb) && s.isGoing(s.orderOf(i))
		if t.mood == denied && t.is(predicate) && !isMove && !s.isHere(t) {
			return s.refusal(`This says what not to do. Say what %s is to do, or write "` + s.Rules.NoOrders[0] + `".`)
		}
	}
	s.rule = s.usual().staying
	return nil
}

// conditionRefusal is the error for an order that has no deed outside the condition which a term begins.
func conditionRefusal(t *term) error {
	return fault.New("This order hangs on a condition (%q), which Warden cannot judge. Give a plain order.",
		t.written())
}

// noOrderError is the error for a step that has words, and gives no order.
func (s *step) noOrderError() error {
	if len(s.usual().all) == 0 {
		return s.refusal("%s takes no orders.")
	}
	words := s.ts[min(s.ts.firstSubject()+1, len(s.ts)):].tokens()
	words = words[words.nextWord(0):]
	if near, typed := s.verbs.nearest(words, 0); near != "" && s.ts.holds(unknown) {
		return fault.New("There is no order called %q. Did you mean %s?", typed, near)
	}
	if len(words) == 0 {
		words = s.ts.tokens()
	}
	return fault.New("%q gives %s no order. %s",
		excerpt(words.written()), s.unitName(), s.suggestOrders([]*value.Ref{s.unit}))
}
