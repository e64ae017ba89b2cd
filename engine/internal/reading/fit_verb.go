package reading

import (
	"slices"

	"warden/engine/internal/rules"
	"warden/engine/internal/value"
	"warden/internal/fault"
)

// This file works out which of the ruleset's orders a step gives.

// repertoire is the orders that a unit takes, with the two that general English has its own words for.
type repertoire struct {
	all     []*rules.Order
	going   *rules.Order // what "send" and "to Minden" mean; nil if the ruleset has no such order
	staying *rules.Order // what "stay put" means; nil for no orders
}

func (r *reader) repertoireOf(unit *value.Ref) *repertoire {
	if known := r.repertoires[unit]; known != nil {
		return known
	}
	known := &repertoire{all: r.OrdersFor(unit)}
	for _, rule := range slices.Concat(known.all, r.Rules.Orders) { // one that it does not take is refused by name
		if known.going == nil && destinationOf(rule) != nil && r.isSaidWith(rule.Says, going) {
			known.going = rule
		}
	}
	marches := slices.DeleteFunc(slices.Clone(known.all), func(rule *rules.Order) bool {
		return rule.Route == nil || destinationOf(rule) == nil
	})
	if known.going == nil && len(marches) == 1 {
		known.going = marches[0]
	}
	for _, rule := range known.all {
		if known.staying == nil && !needsArguments(rule) && r.isSaidWith(rule.Says[:1], staying) {
			known.staying = rule
		}
	}
	r.repertoires[unit] = known
	return known
}

// isSaidWith reports whether general English has one of a ruleset's phrases in some class.
func (r *reader) isSaidWith(phrases []string, some class) bool {
	return slices.ContainsFunc(phrases, func(phrase string) bool {
		words := r.spell(phrase)
		c, end := words.englishAt(0, words.at(0).word)
		return c.has(some) && end == len(words)
	})
}

// destinationOf returns the first argument of an order that is a place and must be given, or nil.
func destinationOf(rule *rules.Order) *rules.Argument {
	for _, a := range rule.Arguments {
		if a.Type.Kind == value.Place && !a.Optional && !a.EnclosesPlace() {
			return a
		}
	}
	return nil
}

func needsArguments(rule *rules.Order) bool {
	return slices.ContainsFunc(rule.Arguments, func(a *rules.Argument) bool { return !a.Optional })
}

// takesItem reports whether an order has an argument of some kind, or a list of them.
func takesItem(rule *rules.Order, kind value.Kind) bool {
	return rule != nil && slices.ContainsFunc(rule.Arguments, func(a *rules.Argument) bool { return itemKind(a) == kind })
}

// itemKind returns the kind of an argument's value or, if that is a list, of its items.
func itemKind(a *rules.Argument) value.Kind {
	if a.Type.Kind == value.List {
		return a.Type.ItemType().Kind
	}
	return a.Type.Kind
}

func (s *step) usual() *repertoire { return s.repertoireOf(s.unit) }

func (s *step) takes(rule *rules.Order) bool { return slices.Contains(s.usual().all, rule) }

func (s *step) isGoing(rule *rules.Order) bool { return rule != nil && rule == s.usual().going }

func (s *step) isStaying(rule *rules.Order) bool { return rule == nil || rule == s.usual().staying }

// orderOf returns the order that the verb at i gives. A ruleset's own meaning prevails over that of general English,
// unless it makes no sense here, as in "transfer to Minden" where to transfer is to hand something over.
func (s *step) orderOf(i int) *rules.Order {
	t := s.ts[i]
	var rule *rules.Order
	isOwn, isTaken := false, false
	for _, meaning := range t.senses {
		if meaning.isVerb && !isTaken {
			isTaken = meaning.order == nil || s.takes(meaning.order)
			if isTaken || !isOwn {
				rule, isOwn = meaning.order, true
			}
		}
	}
	_, end := s.ts.segmentAround(i)
	hasUnit := slices.ContainsFunc(s.ts, func(t *term) bool { return t.duty == argument })
	isMisfit := s.ts[i:end].holds(placeName) && !hasUnit && !takesItem(rule, value.Place)
	switch {
	case t.is(going) && !isOwn, t.is(going|lesserVerb) && isMisfit && (t.is(going) || s.ts[i:end].holds(road)):
		return s.usual().going
	case t.is(staying) && !isTaken:
		return s.usual().staying
	}
	return rule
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

// chooseOrder sets the step's rule, and uses the verb that gives it.
func (s *step) chooseOrder() error {
	special, goes, stays := s.sortVerbs()
	goal := s.firstGoal()
	switch {
	case special != nowhere:
		s.rule = s.orderOf(special)
		s.use(special)
	case goal != nowhere && (stays == nowhere || goal < stays || goes != nowhere):
		s.chooseGoing(goes, goal)
	case stays != nowhere:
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

// sortVerbs returns the index of the first verb that means neither going nor staying, then that of the first for
// going, and that for staying. Each may be nowhere.
func (s *step) sortVerbs() (special, goes, stays int) {
	special, goes, stays = nowhere, nowhere, nowhere
	for _, i := range s.meantVerbs() {
		switch rule := s.orderOf(i); {
		case s.ts[i].is(going) && s.usual().going == nil && !s.ts[i].is(ruleVerb), s.isGoing(rule):
			if goes == nowhere {
				goes = i
			}
		case s.isStaying(rule):
			if stays == nowhere || rule != nil && s.orderOf(stays) == nil {
				stays = i
			}
		case (special == nowhere || s.orderOf(special).Forbidden == nil && !s.takes(s.orderOf(special)) && s.takes(rule)) && !s.isAfterthought(i):
			special = i
		}
	}
	return special, goes, stays
}

// isAfterthought reports whether the verb at i comes when a march has been ordered, or is a detail of one.
func (s *step) isAfterthought(i int) bool {
	goal := s.firstGoal()
	if s.usual().going != nil && s.ts[i].detailOf(s.usual().going) != nil && goal != nowhere {
		return true
	}
	isLedTo := goal != nowhere && (s.roleAt(goal) == toRole || s.ts[:goal].says(going))
	return isLedTo && goal < i && !s.ts[goal:i].holds(being|unitName)
}

// chooseGoing makes the step a march, whose verb is at some index or nowhere, and whose place is at another.
func (s *step) chooseGoing(verb, goal int) {
	s.rule = s.usual().going
	s.use(verb)
	isThere := s.isHere(s.ts[goal]) && s.lastGoal() == goal
	switch {
	case s.rule == nil:
		s.doubt("These rules have no order to go to a place.")
	case isThere && (verb == nowhere && s.earlier == nil && !s.ts.holds(sequel) || s.ts.at(verb).is(taking) || s.isOfAll):
		s.rule = s.usual().staying
		if !s.chooseByDetail(nowhere) && s.rule == nil {
			s.use(goal)
		}
	case verb == nowhere && s.roleAt(goal) == atRole && !s.ts.says(causing|ruleDetail) && !s.hasBe():
		s.doubt("%s is not at %s, so this is taken as an order to go there.", s.unitName(), s.ts[goal].written())
	}
}

// hasBe reports whether the step says where the unit is to be, and not just where it is.
func (s *step) hasBe() bool {
	return slices.ContainsFunc(s.ts, func(t *term) bool { return t.word() == "be" || t.word() == "wanted" || t.word() == "needed" })
}

// chooseStaying makes the step an order to stay, whose verb is at some index. goal may be nowhere.
func (s *step) chooseStaying(verb, goal int) {
	s.rule = s.orderOf(verb)
	s.use(verb)
	if _, end := s.ts.segmentAround(verb); goal > verb && goal < end && !s.isHere(s.ts[goal]) && s.ts[verb].is(staying) {
		s.rule = s.usual().going
		s.doubt("%s is not at %s, so this is taken as an order to go there.", s.unitName(), s.ts[goal].written())
		return
	}
	if !s.chooseByPurpose() && s.rule == nil && goal == nowhere {
		s.chooseByDetail(nowhere)
	}
}

// chooseByPurpose takes the order from what a stay is for, as in "stay at Minden to rest", and reports whether it has.
func (s *step) chooseByPurpose() bool {
	for i, t := range s.ts {
		if !t.is(ruleVerb) || t.mood != intended || !s.ts.at(i-1).is(toRole|purpose) || t.is(staying|going|lesserVerb) {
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
		if t.mood != meant && t.mood != intended || s.ts.at(goes).is(ruleVerb) && goes != i || s.isOnlySpokenOf(i) {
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
	isDenied := func(t *term) bool { return t.mood == denied && t.is(predicate|leaving) }
	switch here := s.ts.find(0, placeName); {
	case s.ts.holds(condition) && s.ts[s.ts.find(0, condition):].holds(predicate):
		return conditionRefusal(s.ts[s.ts.find(0, condition)])
	case slices.ContainsFunc(s.ts, isDenied):
		return s.chooseNotGoing()
	case s.chooseByNoun():
	case s.isHere(s.ts.at(here)) && !s.roleAt(here).has(fromRole|viaRole|road): // "Keep the 2nd at Minden"
		s.rule = s.usual().staying
		if !s.ts.says(causing) && !s.hasBe() && s.ts.says(being|atRole) {
			s.doubt("This says where %s is, and is taken as an order to stay there.", s.unitName())
		}
	case s.ts.says(placeName) && s.usual().going != nil && !s.ts.says(leaving|fromRole), s.ts.says(ruleDetail) && s.hasDetailOf(s.usual().going):
		s.rule = s.usual().going
	case slices.ContainsFunc(s.ts, saysSomething):
		return s.noOrderError()
	}
	return nil
}

// saysSomething reports whether a term is more than a unit's name, a mark, a note or small talk.
func saysSomething(t *term) bool {
	return t.duty != subject && t.mood != chatted && !t.isMark() && !t.isNote && !t.is(beforeName|joint|stop)
}

// chooseByNoun takes the order from a verb that is used as a noun, as in "begin the assault", and reports whether there
// is one. It may be somebody else's, so that is a doubt.
func (s *step) chooseByNoun() bool {
	for i, t := range s.ts {
		if t.is(ruleVerb) && t.mood == meant && !t.isPlainGoing() && s.takes(s.orderOf(i)) {
			s.rule = s.orderOf(i)
			s.use(i)
			s.doubt("%q is taken as the order.", s.ts[max(i-1, 0):i+1].tokens().written())
			return true
		}
	}
	return false
}

func (s *step) hasDetailOf(rule *rules.Order) bool {
	return rule != nil && slices.ContainsFunc(s.ts, func(t *term) bool { return t.detailOf(rule) != nil })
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

// refusal makes an error of a message that has one %s, for the unit's name.
func (s *step) refusal(format string) error { return fault.New(format, s.unitName()) }

func conditionRefusal(t *term) error {
	return fault.New("This order hangs on a condition (%q), which Warden cannot judge. Give a plain order.", t.written())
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
