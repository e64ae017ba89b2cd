package reading

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"warden/engine/internal/belief"
	"warden/engine/internal/rules"
	"warden/engine/internal/value"
	"warden/internal/english"
	"warden/internal/fault"
)

// This file cuts "march to Minden, then rest" into its steps, each of which is fitted to an order of its own.
// A "then" that brings in no order cuts nothing: "via Rahden, then Uchte", or "to Minden, then attack".

// fitting is what a statement comes to for one unit. Its orders have yet to be checked against the rules.
type fitting struct {
	orders   []belief.Order // one, unless the others are of the sort that a unit may have besides
	doubts   []string
	warnings []string
	err      error
}

// fit reads a statement for one unit. isDenied is true if it is said of nobody.
func (r *reader) fit(st *statement, unit *value.Ref, isDenied bool) (f fitting) {
	ts := st.terms
	if isDenied {
		ts = ts.denied()
	}
	isOfAll := len(st.subject) > 1 || st.subject[0].extent != justOne
	rest := (&step{reader: r, unit: unit, isPlain: st.isPlain, isOfAll: isOfAll, at: r.placeOf(unit)}).with(ts)
	var steps []belief.Order
	for rest != nil && f.err == nil {
		cut := rest.findCut()
		current := rest.with(rest.ts[:cut.at])
		order, err := current.read()
		if err != nil && (steps != nil || cut.isSequel) {
			err = belief.AboutStep(len(steps), err)
		}
		steps = append(steps, order)
		f.doubts, f.warnings = append(f.doubts, current.doubts...), append(f.warnings, current.warnings...)
		switch {
		case cut.err != nil || err != nil:
			f.err = cmp.Or(err, cut.err)
		case cut.at == len(rest.ts):
			rest = nil
		case !cut.isSequel:
			f.orders, steps = append(f.orders, planOf(steps)), nil
			f.doubts = append(f.doubts, "This is taken as two orders to "+current.unitName()+". Give each a line of its own.")
			rest = rest.with(rest.ts[cut.at:])
		default:
			f.err = r.CheckSteps(len(steps) + 1)
			rest = current.followedBy(rest.ts[cut.at:])
		}
	}
	if f.err == nil {
		f.orders = append(f.orders, planOf(steps))
	}
	return f
}

// denied returns a clause whose subject is "nobody" as if it were "everybody does not".
func (ts terms) denied() terms {
	copied := slices.Clone(ts)
	for i := ts.firstSubject(); i < ts.find(ts.firstSubject(), joint|stop); i++ {
		t := *ts[i]
		t.mood = denied
		copied[i] = &t
	}
	return copied
}

// planOf makes one order of some steps, with all their notes.
func planOf(steps []belief.Order) belief.Order {
	var notes []string
	for _, step := range steps {
		if step.Note != "" {
			notes = append(notes, step.Note)
		}
	}
	plan := belief.PlanOf(steps)
	plan.Note = english.Shorten(strings.Join(notes, " ... "), longestNote)
	return plan
}

// followedBy returns an unread step for the terms that come after one that has been read.
func (s *step) followedBy(ts terms) *step {
	next := s.with(ts)
	next.earlier = slices.Concat(s.earlier, s.args.Fields())
	if s.isGoing(s.rule) && s.isGiven(destinationOf(s.rule)) {
		next.at = s.args.Get(destinationOf(s.rule).Name).Ref()
	}
	return next
}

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
		if !isSequel && !slices.Contains(verbs, i) || !s.ts[:i].says(predicate) {
			continue
		}
		head := s.with(s.ts[:i])
		if head.chooseOrder() != nil || head.isGoing(head.rule) && head.firstGoal() == nowhere {
			continue
		}
		if isSequel && s.beginsStep(head, i) {
			return cut{at: s.ts.before(i, conjunction|pause) + 1, isSequel: true}
		}
		if !isSequel && s.isSecondOrder(head, i) {
			return s.cutAtVerb(head, i)
		}
	}
	return cut{at: len(s.ts)}
}

// beginsStep reports whether the "then" at i brings in another order than that of the terms before it.
func (s *step) beginsStep(head *step, i int) bool {
	end := s.ts.find(i+1, sequel)
	tail := s.with(s.ts[i+1 : end])
	if goal := head.lastGoal(); goal != nowhere && head.isGoing(head.rule) && len(s.ts[goal].things) == 1 {
		tail.at = s.ts[goal].things[0]
	}
	deed := slices.IndexFunc(tail.ts, func(t *term) bool { return t.is(predicate) && t.mood == meant })
	if deed < 0 {
		return false
	}
	t, goal := tail.ts[deed], tail.firstGoal()
	rule := tail.orderOf(deed)
	if t.is(placeName) {
		rule = s.usual().going
	}
	switch isMarch := head.isGoing(head.rule); {
	case t.detailOf(head.rule) != nil && (goal == nowhere || !t.is(ruleDetail)):
		return false
	case s.isGoing(rule) && goal != nowhere && head.isDetailOf(rule) && !s.ts.at(i-1).is(stop):
		return false
	case t.is(anyVerb) && s.isStaying(rule):
		isAllThatIsLeft := !s.ts[i+1+deed+1:].says(anyVerb|ruleDetail) && goal == nowhere
		return !isMarch || !isAllThatIsLeft
	case t.is(anyVerb) && !s.isGoing(rule), t.is(ruleDetail):
		return true
	case goal == nowhere:
		return tail.ts[deed+1:].holds(predicate|unknown) && !tail.ts.holds(figure|condition)
	case !isMarch || s.wayOf(head.rule) == nil:
		return true
	}
	return !head.goesOnTo(s, i+1+goal, t)
}

// isDetailOf reports whether a step's own verb is also a detail of another order, as "wait a day" may be of a march.
func (s *step) isDetailOf(rule *rules.Order) bool {
	verb, _, _ := s.sortVerbs()
	return s.ts.at(verb).detailOf(rule) != nil && !s.ts.holds(placeName)
}

// goesOnTo reports whether a further place only makes the march in this step longer, as in "to Minden, then on to
// Uchte". whole is the step with both, goal is the place's index there, and deed is the first term after the "then".
func (s *step) goesOnTo(whole *step, goal int, deed *term) bool {
	if whole.roleAt(goal) == viaRole {
		return true
	}
	isRepeated := deed.isFirstVerbOf(s.rule)
	return !isRepeated && !s.ts.says(ruleDetail|viaRole)
}

// isSecondOrder reports whether the verb at i gives another order than the terms before it do, which neither gives way.
func (s *step) isSecondOrder(head *step, i int) bool {
	t, rule := s.ts[i], s.orderOf(i)
	_, end := s.ts.segmentAround(i)
	hasPlace := s.with(s.ts[i:end]).firstGoal() != nowhere
	hasVerb := len(head.meantVerbs()) > 0
	switch {
	case rule == head.rule, s.isStaying(rule), t.detailOf(head.rule) != nil && !hasPlace:
		return false
	case s.isGoing(rule) && head.isDetailOf(rule):
		return false
	case s.isGoing(rule):
		return hasPlace && hasVerb && head.rule != nil && !s.ts[:i].says(going) || hasPlace && head.rule != nil && head.rule.Besides
	case s.isStaying(head.rule), !hasVerb && !s.ts[:i].holds(joint):
		return false
	}
	return s.ts[:i].holds(joint|stop) && (t.form != formWithIng || head.rule == nil)
}

// cutAtVerb says what is to become of a second order, whose verb is at i. After a march it is the next step, where the
// rules have plans. An order that a unit may have besides goes beside the first.
func (s *step) cutAtVerb(head *step, i int) cut {
	second := s.orderOf(i)
	from, _ := s.ts.segmentAround(i)
	at := s.ts.before(from, joint) + 1
	isBesides := second.Besides || head.rule != nil && head.rule.Besides
	hasMarch := s.isGoing(head.rule) || s.isGoing(second) && !s.isStaying(head.rule)
	isInTurn := hasMarch && s.Rules.Plans.IsAllowed() && !s.ts.at(at-1).is(stop)
	switch {
	case at == 0:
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

// isComplete reads a step, and reports whether it gives an order that its unit takes, with all that that must have.
func (s *step) isComplete() bool {
	_, err := s.read()
	isWanting := func(a *rules.Argument) bool { return !a.Optional && !s.isGiven(a) }
	return err == nil && s.takes(s.rule) && !slices.ContainsFunc(s.rule.Arguments, isWanting)
}

func (s *step) twoOrdersError(second *rules.Order, i int) error {
	cure := "It takes one at a time, so leave out one of them." + s.planHint()
	if len(second.Arguments) > 0 {
		cure += " The second is written: " + belief.Pattern(second)
	}
	return fault.New("This gives %s two orders, the second being %s. %s", s.unitName(), strconv.Quote(s.ts[i].written()), cure)
}

// planHint returns a sentence, with a space before it, for one who has given a unit two orders. It may be empty.
func (r *reader) planHint() string {
	if !r.Rules.Plans.IsAllowed() {
		return ""
	}
	return ` For one after the other, write "ORDER, then ORDER".`
}
