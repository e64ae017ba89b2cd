package belief

import (
	"math"
	"slices"

	"warden/internal/engine/rules"
	"warden/internal/engine/value"
	"warden/internal/engine/world"
)

// options gathers a unit's legal orders.
type options struct {
	found []option
	given []value.Value // what the expressions of each take, end to end
	most  int
}

type option struct {
	rule *rules.Order
	from int // in given
}

func (o *options) reset(most int) *options {
	o.found, o.given, o.most = o.found[:0], o.given[:0], most
	return o
}

func (o *options) order(i int) Order {
	rule, given := o.found[i].rule, o.given[o.found[i].from:]
	return Order{Unit: given[0], Name: rule.Name, Args: argsOf(rule, given), Besides: rule.Besides}
}

func (o *options) orders() (orders []Order) {
	for i := range o.found {
		orders = append(orders, o.order(i))
	}
	return orders
}

// Legal lists the orders that a unit could be given, one for each value that
// the ruleset offers for each argument that is needed.
func (v *Belief) Legal(unit *value.Ref) []Order { return v.allOptions(unit).orders() }

// LegalOf is Legal for one order, and stops when it has found the most that are wanted.
func (v *Belief) LegalOf(rule *rules.Order, unit *value.Ref, most int) []Order {
	v.options.reset(most)
	v.addOptions(rule, unit)
	return v.options.orders()
}

// allOptions is good until the next are asked for.
func (v *Belief) allOptions(unit *value.Ref) *options {
	kind, o := v.World.Slot(unit, world.Kind).Text(), v.options.reset(math.MaxInt)
	for _, rule := range v.Rules.Orders {
		if rule.Forbidden == nil && slices.Contains(rule.Kinds, kind) {
			v.addOptions(rule, unit)
		}
	}
	return o
}

func (v *Belief) addOptions(rule *rules.Order, unit *value.Ref) {
	o, given := &v.options, append(make([]value.Value, 0, 12), unit.Value())
	if len(rule.Arguments) > 0 {
		v.tryArguments(rule, append(given, make([]value.Value, len(rule.Arguments))...), len(rule.Arguments))
	} else if rules.Met(rule.Requirements, v.World, given...) {
		o.found, o.given = append(o.found, option{rule, len(o.given)}), append(o.given, given[0])
	}
}

// tryArguments tries each value for the first so many arguments, with the first changing fastest.
func (v *Belief) tryArguments(rule *rules.Order, given []value.Value, open int) {
	o := &v.options
	for open > 0 && rule.Arguments[open-1].Optional {
		open--
	}
	if open > 0 {
		for _, given[open] = range v.offered(rule.Arguments[open-1], given[0]) {
			if len(o.found) < o.most {
				v.tryArguments(rule, given, open-1)
			}
		}
		return
	}
	from := len(o.given)
	for _, arg := range given { //nolint:staticcheck // quicker than append, for a few
		o.given = append(o.given, arg)
	}
	if whole := o.given[from:]; v.complete(rule, whole) == nil && rules.Met(rule.Requirements, v.World, whole...) {
		o.found = append(o.found, option{rule, from})
	} else {
		o.given = o.given[:from]
	}
}

func (v *Belief) offered(a *rules.Argument, unit value.Value) []value.Value {
	switch {
	case a.Among != nil:
		return a.Among.Eval(v.World, unit).Items()
	case a.Type.Kind.IsThing():
		return v.World.All(a.Type.Kind).Items()
	}
	return value.OfTexts(a.Type.Choices).Items()
}
