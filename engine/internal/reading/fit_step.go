package reading

import (
	"cmp"
	"fmt"
	"slices"

	"warden/engine/internal/belief"
	"warden/engine/internal/rules"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/internal/fault"
)

// This file has the step, which reads some terms as one order and keeps track of those that it has acted on.

// nowhere is the index of no token or term.
const nowhere = -1

// step is the state of fitting some terms to one order, for one unit.
type step struct {
	*reader
	unit    *value.Ref
	ts      terms
	isPlain bool          // whether words that are not known may stay a note
	isOfAll bool          // whether other units are told the same
	at      *value.Ref    // where the unit should be as the step begins
	earlier []value.Field // the arguments of the steps before it, if it is part of a plan

	rule *rules.Order // nil for no orders
	args value.Value  // a record of the arguments that have been given so far

	used     []bool // for each term, whether it has been acted on; the rest become the note
	excused  []bool // for each term, whether it may stay in the note whatever it is
	doubts   []string
	warnings []string
}

// with returns an unread step like this one, for other terms.
func (s *step) with(ts terms) *step {
	return &step{
		reader: s.reader, unit: s.unit, ts: ts, isPlain: s.isPlain, isOfAll: s.isOfAll, at: s.at, earlier: s.earlier,
		args: value.OfRecord(nil), used: make([]bool, len(ts)), excused: make([]bool, len(ts)),
	}
}

// followedBy returns an unread step for the terms that come after one that has been read.
func (s *step) followedBy(ts terms) *step {
	next := s.with(ts)
	next.earlier = slices.Concat(s.earlier, s.args.Fields())
	if s.isMarch() && s.isGiven(destinationOf(s.rule)) {
		next.at = s.args.Get(destinationOf(s.rule).Name).Ref()
	}
	return next
}

// read returns the order that the step gives, which has yet to be checked against the rules.
func (s *step) read() (belief.Order, error) {
	var err error
	if s.ts.says(repeating) && !s.ts.says(ruleDetail|placeName) && !s.ts[s.ts.find(0, repeating)].is(ruleVerb) {
		err = s.repeatLastOrder()
	} else {
		err = s.fitOrder()
	}
	if err != nil {
		return belief.Order{}, err
	}
	s.accountForTheRest()
	order := belief.Order{Unit: s.unit.Value(), Name: world.NoOrders, Args: s.args, Note: s.note()}
	if s.rule != nil {
		order.Name = s.rule.Name
	}
	return order, nil
}

// fitOrder sets the step's rule and its arguments. A pitfall's message prevails over any other error.
func (s *step) fitOrder() error {
	err := s.chooseOrder()
	isForbidden := s.rule != nil && s.rule.Forbidden != nil // it will be refused, whatever follows
	if err == nil && !isForbidden {
		err = s.fitArguments()
	}
	if s.rule == nil {
		return err
	}
	return cmp.Or(s.checkPitfalls(), err)
}

// repeatLastOrder is fitOrder for "same as last turn". An order that is still under way just goes on, and a
// unit that has arrived stays.
func (s *step) repeatLastOrder() error {
	if s.OrdersTurn <= 1 {
		return s.refusal("There has been no earlier turn. Say what %s is to do.")
	}
	s.use(s.ts.find(0, repeating))
	given := belief.OrdersOf(s.unit.Value(), s.World.Slot(s.unit, world.Ordered))
	if given == nil {
		return nil
	}
	last := given[len(given)-1]
	rule := s.Rules.Order(last.Name)
	if rule == nil || last.IsPlan() {
		return nil
	}
	isUnderWay := rule.Standing && s.World.Slot(s.unit, world.Order).Text() == last.Name
	hasArrived := s.isGoing(rule) && last.Args.Get(destinationOf(rule).Name).Ref() == s.at
	if !isUnderWay && !hasArrived {
		s.rule, s.args = rule, last.Args
	}
	return nil
}

// doubt notes why the order is in doubt.
func (s *step) doubt(format string, args ...any) {
	if why := fmt.Sprintf(format, args...); !slices.Contains(s.doubts, why) {
		s.doubts = append(s.doubts, why)
	}
}

// refusal makes an error of a message that has one %s, for the unit's name.
func (s *step) refusal(format string) error { return fault.New(format, s.unitName()) }

// use marks the term at i as acted on, which keeps it out of the note. The index may be nowhere.
func (s *step) use(i int) {
	if i != nowhere {
		s.used[i] = true
	}
}

// useAll uses the terms from one index up to another.
func (s *step) useAll(from, to int) {
	for i := from; i < to; i++ {
		s.use(i)
	}
}

// usesAny reports whether any term from one index up to another has been acted on.
func (s *step) usesAny(from, to int) bool { return slices.Contains(s.used[from:to], true) }

// quote returns the terms from one index up to another as they were written, for a message. from may be -1.
func (s *step) quote(from, to int) string { return s.ts[max(from, 0):to].tokens().written() }

// unitName returns the name of the unit, for a message.
func (s *step) unitName() string { return s.World.Name(s.unit) }
