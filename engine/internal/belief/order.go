package belief

import (
	"cmp"
	"slices"

	"warden/engine/internal/rules"
	"warden/engine/internal/value"
)

// Order is one order to one unit.
type Order struct {
	Unit value.Value `json:"unit"`
	// Name is that of one of the ruleset's orders, or [world.NoOrders] for a unit that is told to do nothing.
	Name string `json:"order"`
	// Args is a record of the arguments by name. [Belief.Check] fills in those that were left out.
	Args value.Value `json:"args"`
	// Note is the player's words that were not acted on.
	Note string `json:"note"`
	// Then lists the later steps of a plan, as [rules.Then] describes. It is null for a single order.
	Then value.Value `json:"then,omitzero"`
	// Besides is true of an order that a unit may have as well as its main one. [Belief.Check] sets it.
	Besides bool `json:"besides,omitempty"`
	// Warnings is the messages of the unmet requirements that only warn. [Belief.Check] sets it, and it is not saved.
	Warnings []string `json:"-"`
}

// AddTo returns the record of a unit's orders, as its attributes hold them, with this one added. That record has the
// fields of the main order, and a list of the others in "besides". The later steps of a plan are in "then".
// orders may be null, and is not changed.
func (o Order) AddTo(orders value.Value) value.Value {
	if o.IsPlan() {
		return o.Steps()[0].AddTo(orders).With(rules.Then, o.Then)
	}
	own := value.OfRecord([]value.Field{
		{Name: "args", Value: o.Args},
		{Name: "note", Value: value.OfText(o.Note)},
		{Name: "order", Value: value.OfText(o.Name)},
	})
	besides := orders.Get("besides")
	switch {
	case o.Besides:
		return orders.With("besides", value.OfList(append(slices.Clone(besides.Items()), own)))
	case besides.IsNull():
		return own
	default:
		return own.With("besides", besides)
	}
}

// OrdersOf reads back what [Order.AddTo] gave, or gives nil for null. The main order comes last. Besides is not set.
func OrdersOf(unit, record value.Value) []Order {
	var orders []Order
	for _, item := range append(slices.Clone(record.Get("besides").Items()), record) {
		if name := item.Get("order"); !name.IsNull() {
			orders = append(orders, Order{
				Unit: unit,
				Name: name.Text(),
				Args: item.Get("args"),
				Note: item.Get("note").Text(),
			})
		}
	}
	if orders != nil {
		orders[len(orders)-1].Then = record.Get(rules.Then)
	}
	return orders
}

// SameAs reports whether two orders to one unit differ in nothing but their notes.
func (o Order) SameAs(other Order) bool {
	return o.Name == other.Name && value.Equal(o.Args, other.Args) && value.Equal(o.Then, other.Then)
}

// compare sorts orders by unit, with those given besides first. It gives 0 for two that cannot both stand.
func (o Order) compare(other Order) int {
	return cmp.Or(o.Unit.Ref().Index-other.Unit.Ref().Index, cmp.Compare(o.sortKey(), other.sortKey()))
}

// sortKey places an order among those of its unit, which can have one order for each key.
func (o Order) sortKey() string {
	const mainOrder = "~" // which sorts after the names of orders
	if o.Besides && !o.IsPlan() {
		return o.Name
	}
	return mainOrder
}

// OrdersFor lists the orders that a unit can take, by its kind or by those of its members, in the ruleset's order.
// The caller may change the list.
func (v *Belief) OrdersFor(unit *value.Ref) []*rules.Order {
	return slices.DeleteFunc(slices.Clone(v.Rules.Orders), func(rule *rules.Order) bool { return !v.takes(rule, unit) })
}

// isFor reports whether a kind of unit can ever be given an order.
func isFor(rule *rules.Order, kind string) bool {
	return rule.Forbidden == nil && slices.Contains(rule.Kinds, kind)
}
