package belief

import (
	"math"

	"warden/engine/internal/rules"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
)

// Legal lists the orders that a unit could be given, as far as the commander knows, or nil if there are none. It has
// one for each value that the ruleset offers for each argument that is needed; optional arguments have their defaults.
// The caller may keep the result. Legal works in a buffer of v's, so it is not safe for concurrent use.
func (v *Belief) Legal(unit *value.Ref) []Order { return v.allOptions(unit).orders() }

// LegalOf is like [Belief.Legal] for one of the orders that [Belief.OrdersFor] lists. It stops when it has found the
// most that are wanted, which must be at least 1.
func (v *Belief) LegalOf(rule *rules.Order, unit *value.Ref, most int) []Order {
	v.options.reset(most)
	v.addOptions(rule, unit)
	return v.options.orders()
}

// options gathers a unit's legal orders. A simulation lists them for every unit in every turn and wants only one, so
// they are held in buffers that are used again, and are made into Orders on demand.
type options struct {
	found []option
	given []value.Value // for each option in turn, its unit and then its arguments
	most  int           // how many are wanted
}

// option is one legal order.
type option struct {
	rule *rules.Order
	from int // the index in options.given of its unit
}

// reset empties the buffers, for a search that wants no more than most options.
func (o *options) reset(most int) {
	o.found = o.found[:0]
	o.given = o.given[:0]
	o.most = most
}

// order makes an Order of the option at i. It shares nothing with the buffers.
func (o *options) order(i int) Order {
	rule := o.found[i].rule
	given := o.given[o.found[i].from:]
	return Order{Unit: given[0], Name: rule.Name, Args: argsOf(rule, given), Besides: rule.Besides}
}

func (o *options) orders() []Order {
	var orders []Order
	for i := range o.found {
		orders = append(orders, o.order(i))
	}
	return orders
}

// allOptions finds all of a unit's legal orders. The result shares a buffer, and is valid until the next call of
// allOptions, Legal or LegalOf.
func (v *Belief) allOptions(unit *value.Ref) *options {
	v.options.reset(math.MaxInt)
	kind := v.World.Slot(unit, world.Kind).Text()
	isFormation := v.Rules.Formations.IsFormation(v.World, unit)
	for _, rule := range v.Rules.Orders {
		if isFor(rule, kind) && !isFormation || isFormation && v.takes(rule, unit) {
			v.addOptions(rule, unit)
		}
	}
	return &v.options
}

// addOptions adds each way in which a unit can be given one order.
func (v *Belief) addOptions(rule *rules.Order, unit *value.Ref) {
	if tree := v.Rules.Formations; tree != nil && tree.PassesDown(v.World, unit, rule) {
		v.addMembersOptions(rule, unit)
		return
	}
	const usualRoom = 12 // a constant, so that given can be on the stack
	given := append(make([]value.Value, 0, usualRoom), unit.Value())
	if count := len(rule.Arguments); count > 0 {
		given = append(given, make([]value.Value, count)...)
		v.tryArguments(rule, given, count)
		return
	}
	if rules.Met(rule.Requirements, v.World, given...) {
		o := &v.options
		o.found = append(o.found, option{rule, len(o.given)})
		o.given = append(o.given, given[0])
	}
}

// tryArguments tries each value for the first open arguments, with the first changing fastest and those that are
// optional left null. given holds the unit and then the arguments, of which the later ones have been chosen.
func (v *Belief) tryArguments(rule *rules.Order, given []value.Value, open int) {
	for open > 0 && rule.Arguments[open-1].Optional {
		open--
	}
	if open == 0 {
		v.addIfLegal(rule, given)
		return
	}
	for _, offer := range v.offered(rule.Arguments[open-1], given[0]) {
		if len(v.options.found) >= v.options.most {
			return
		}
		given[open] = offer
		v.tryArguments(rule, given, open-1)
	}
}

// addIfLegal adds an order whose arguments have all been chosen, if the rules allow it. The defaults are filled into a
// copy at the end of the buffer, so that given stays as it is for the next try.
func (v *Belief) addIfLegal(rule *rules.Order, given []value.Value) {
	o := &v.options
	from := len(o.given)
	for _, arg := range given { //nolint:staticcheck // for a few values, a loop is quicker than one append
		o.given = append(o.given, arg)
	}
	copied := o.given[from:]
	err := v.complete(rule, copied)
	if err == nil && rules.Met(rule.Requirements, v.World, copied...) {
		o.found = append(o.found, option{rule, from})
	} else {
		o.given = o.given[:from]
	}
}

// offered lists the values to try for an argument: those that the ruleset says it is among, else every thing of its
// class, else its choices.
func (v *Belief) offered(a *rules.Argument, unit value.Value) []value.Value {
	switch {
	case a.Among != nil:
		return a.Among.Eval(v.World, unit).Items()
	case a.Type.Kind.IsThing():
		return v.World.All(a.Type.Kind).Items()
	}
	return value.OfTexts(a.Type.Choices).Items()
}
