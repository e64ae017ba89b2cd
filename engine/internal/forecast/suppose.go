package forecast

import (
	"slices"

	"warden/engine/internal/belief"
	"warden/engine/internal/rules"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
)

// This file has a commander suppose that a unit has its orders, since those may change where it starts and its pace.

// supposition is a belief whose changes will all be taken back.
type supposition struct {
	*belief.Belief
	unit *value.Ref
	// scripts counts those that would have been called, and that might have done anything.
	scripts int
	// isScripted tells whether one of the unit's orders itself calls one, so that there is no telling when it sets off.
	isScripted bool
}

// suppose runs a function with the clock at the start of the turn that orders are for, and then puts all back.
func suppose(b *belief.Belief, unit *value.Ref, do func(s *supposition)) {
	w := b.World
	defer w.SetClock(w.Turn, w.Time)
	w.Begin()
	defer w.Rollback()
	w.SetClock(b.OrdersTurn, w.Calendar.Dawn)
	w.ClearSlots(unit, world.SlotsOfOneTurn)
	do(&supposition{Belief: b, unit: unit})
}

// setClock does nothing for nil.
func (s *supposition) setClock(to *belief.Moment) {
	if to != nil {
		s.World.SetClock(to.Turn, to.Time)
	}
}

// putUnder has the effects of an order that bear on the unit's march.
func (s *supposition) putUnder(order belief.Order) {
	w, rule := s.World, s.Rules.Order(order.Name)
	if !rule.Besides {
		w.SetSlot(s.unit, world.Order, value.OfText(order.Name))
		w.SetSlot(s.unit, world.Args, order.Args)
	}
	if !lacksAnArgument(rule, order) {
		before := s.scripts
		s.apply(rule.Rule, rule.Given(w, s.unit, order.Args), 0)
		s.isScripted = s.isScripted || s.scripts > before
	}
	if rule.Besides {
		return
	}
	kind := w.Slot(s.unit, world.Kind).Text()
	for _, begins := range s.Rules.RulesByEvent[rules.OrderBegins] {
		if begins.Each.Kinds == nil || slices.Contains(begins.Each.Kinds, kind) {
			s.apply(begins, []value.Value{s.unit.Value()}, 0)
		}
	}
}

// apply has those effects of a rule that set its subject's attributes or delay it. One that rolls is passed over.
func (s *supposition) apply(rule *rules.Rule, given []value.Value, depth int) {
	const deepest = 4
	w := s.World
	if depth > deepest || rule.Removed || rule.Roll != nil || given[0].Kind() != value.Unit {
		return
	}
	if rule.When != nil && !rule.When.Holds(w, given...) {
		return
	}
	vars := slices.Clone(given)
	for _, let := range rule.Lets {
		vars = append(vars, let.Eval(w, vars...))
	}
	acts := s.actsOf(&rule.Effects, vars, depth)
	holds := func(o *rules.Outcome) bool { return o.When.Holds(w, vars...) }
	if chosen := slices.IndexFunc(rule.Outcomes, holds); chosen >= 0 {
		acts = append(acts, s.actsOf(&rule.Outcomes[chosen].Effects, vars, depth)...)
	}
	for _, act := range acts {
		act()
	}
	if procedure := s.Rules.Procedure(rule.Script); procedure != nil {
		s.apply(procedure, given, depth+1)
	} else if rule.Script != "" {
		s.scripts++
	}
}

// actsOf works out some effects, and returns what carries them out. So, as in play, all read the state from before.
func (s *supposition) actsOf(e *rules.Effects, vars []value.Value, depth int) (acts []func()) {
	w, subject := s.World, vars[0].Ref()
	for _, set := range e.Sets {
		if set.Of == nil && w.Has(subject, set.Attribute) {
			to := set.Value.Eval(w, vars...)
			acts = append(acts, func() { w.Set(subject, set.Attribute, to) })
		}
	}
	for _, other := range e.Applies {
		var given []value.Value
		for _, arg := range other.Args {
			given = append(given, arg.Eval(w, vars...))
		}
		if len(given) > 0 {
			acts = append(acts, func() { s.apply(other.Rule, given, depth+1) })
		}
	}
	if e.Delay != nil {
		until := e.Delay.Number(w, vars...)
		acts = append(acts, func() { w.SetSlot(subject, world.FreeAt, until.Value()) })
	}
	return acts
}
