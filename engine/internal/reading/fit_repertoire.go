package reading

import (
	"slices"

	"warden/engine/internal/rules"
	"warden/engine/internal/value"
)

// This file knows which of the ruleset's orders a unit takes, and which of them mean going and staying.

// repertoire is the orders that a unit takes, with the two that general English has its own words for.
type repertoire struct {
	all     []*rules.Order
	going   *rules.Order // what "send" and "to Minden" mean; nil if the ruleset has no such order
	staying *rules.Order // what "stay put" means; nil for no orders
}

// repertoireOf returns a unit's repertoire, which is worked out only once.
func (r *reader) repertoireOf(unit *value.Ref) *repertoire {
	if r.repertoires[unit] == nil {
		all := r.OrdersFor(unit)
		r.repertoires[unit] = &repertoire{all: all, going: r.orderForGoing(all), staying: r.orderForStaying(all)}
	}
	return r.repertoires[unit]
}

// orderForGoing returns the order to go to a place, or nil, for a unit that takes some orders. It may be one that the
// unit does not take, so that it is refused by name.
func (r *reader) orderForGoing(taken []*rules.Order) *rules.Order {
	for _, rule := range slices.Concat(taken, r.Rules.Orders) {
		if destinationOf(rule) != nil && r.isSaidWith(rule.Says, going) {
			return rule
		}
	}
	marches := slices.DeleteFunc(slices.Clone(taken), func(rule *rules.Order) bool {
		return rule.Route == nil || destinationOf(rule) == nil
	})
	if len(marches) == 1 {
		return marches[0]
	}
	return nil
}

// orderForStaying returns the first of some orders that is to stay, or nil.
func (r *reader) orderForStaying(taken []*rules.Order) *rules.Order {
	for _, rule := range taken {
		if !needsArguments(rule) && r.isSaidWith(rule.Says[:1], staying) {
			return rule
		}
	}
	return nil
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

// wayOf returns the argument of an order that lists the places on its way, or nil.
func (r *reader) wayOf(rule *rules.Order) *rules.Argument {
	for _, a := range rule.Arguments {
		if a.Type.Kind == value.List && itemKind(a) == value.Place && r.isSaidWith(a.Says, viaRole) {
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
	isOfKind := func(a *rules.Argument) bool { return itemKind(a) == kind }
	return rule != nil && slices.ContainsFunc(rule.Arguments, isOfKind)
}

// itemKind returns the kind of an argument's value or, if that is a list, of its items.
func itemKind(a *rules.Argument) value.Kind {
	if a.Type.Kind == value.List {
		return a.Type.ItemType().Kind
	}
	return a.Type.Kind
}

// usual returns the repertoire of the step's unit.
func (s *step) usual() *repertoire { return s.repertoireOf(s.unit) }

// takes reports whether the unit can be given an order.
func (s *step) takes(rule *rules.Order) bool { return slices.Contains(s.usual().all, rule) }

// isGoing reports whether an order is the unit's for going to a place.
func (s *step) isGoing(rule *rules.Order) bool { return rule != nil && rule == s.usual().going }

// isStaying reports whether an order is the unit's for staying, or is nil for no orders.
func (s *step) isStaying(rule *rules.Order) bool { return rule == nil || rule == s.usual().staying }

// isMarch reports whether the order that has been chosen for the step is to go to a place.
func (s *step) isMarch() bool { return s.isGoing(s.rule) }
