package reading

import (
	"cmp"
	"fmt"
	"slices"

	"warden/engine/internal/belief"
	"warden/engine/internal/rules"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
)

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

// read returns the order that the step gives, which has yet to be checked against the rules.
func (s *step) read() (belief.Order, error) {
	if s.ts.says(repeating) && !s.ts.says(ruleDetail|placeName) {
		return s.repeatLastOrder()
	}
	err := s.chooseOrder()
	isForbidden := s.rule != nil && s.rule.Forbidden != nil // it will be refused, whatever follows
	if err == nil && !isForbidden {
		err = s.fitArguments()
	}
	if s.rule != nil {
		err = cmp.Or(s.checkPitfalls(), err)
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

// repeatLastOrder reads "same as last turn". An order that is still under way just goes on.
func (s *step) repeatLastOrder() (belief.Order, error) {
	if s.OrdersTurn <= 1 {
		return belief.Order{}, s.refusal("There has been no earlier turn. Say what %s is to do.")
	}
	s.used[s.ts.find(0, repeating)] = true
	order := belief.Order{Unit: s.unit.Value(), Name: world.NoOrders, Args: s.args}
	last := belief.OrdersOf(s.unit.Value(), s.World.Slot(s.unit, world.Ordered))
	if last != nil {
		main := last[len(last)-1]
		rule := s.Rules.Order(main.Name)
		goesOn := main.IsPlan() || rule != nil && rule.Standing && s.World.Slot(s.unit, world.Order).Text() == main.Name
		if rule != nil && !goesOn {
			s.rule, s.args = rule, main.Args
			order.Name, order.Args = main.Name, main.Args
		}
	}
	s.accountForTheRest()
	order.Note = s.note()
	return order, nil
}

// doubt notes why the order is in doubt.
func (s *step) doubt(format string, args ...any) {
	if why := fmt.Sprintf(format, args...); !slices.Contains(s.doubts, why) {
		s.doubts = append(s.doubts, why)
	}
}

// use marks some terms as acted on, which keeps them out of the note. An index may be nowhere.
func (s *step) use(indexes ...int) {
	for _, i := range indexes {
		if i != nowhere {
			s.used[i] = true
		}
	}
}

// unitName returns the name of the unit, for a message.
func (s *step) unitName() string { return s.World.Name(s.unit) }
