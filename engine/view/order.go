package view

import (
	"slices"

	"warden/engine/internal/belief"
	"warden/engine/internal/rules"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/internal/fault"
)

// Order is one order to one unit. A diplomatic order has a null Unit, the argument "side", and
// the Name "ally", "make_peace", "withdraw_offer" or "declare_war".
type Order struct {
	Unit Value
	Name string // as the ruleset declares it, or "none"
	// Args is a record. If the order is the first step of a plan, that also has "then",
	// a list with a record of the "order" and the "args" of each later step.
	Args Value
	Note string // the words that went with it and are not acted on
}

func ordersOf(orders []belief.Order) (all []Order) {
	for _, o := range orders {
		o = o.Folded()
		all = append(all, Order{Unit: Value(o.Unit), Name: o.Name, Args: Value(o.Args), Note: o.Note})
	}
	return all
}

func (v *View) unwrap(o Order) belief.Order {
	folded := belief.Order{Unit: value.Value(o.Unit), Name: o.Name, Args: value.Value(o.Args), Note: o.Note}
	return folded.Unfolded(v.belief().Rules)
}

// OrderForm describes an order that the ruleset declares.
type OrderForm struct {
	Name string
	// Verb is the words that Warden writes to give it, and Pattern the whole: "advance to PLACE".
	Verb, Pattern string
	Arguments     []Field
	// Moves tells whether it gives the unit a route.
	Moves bool
	// Lasts is "turn"; "route", if it stands until the unit has arrived; or "always", if until it is replaced.
	Lasts string
	// Besides tells whether a unit may have it as well as its main order.
	Besides bool
}

// OrdersFor lists the orders that a unit's kind can take. For null it lists all that the ruleset declares.
// For a side it lists the diplomatic orders.
func (v *View) OrdersFor(unit Value) (forms []OrderForm) {
	if unit.Kind() == Side {
		return diplomaticForms(v.belief().Rules.Diplomacy)
	}
	declared := v.belief().Rules.Orders
	if !unit.IsNull() {
		declared = v.belief().OrdersFor(v.ref(unit))
	}
	for _, rule := range declared {
		form := OrderForm{
			Name:    rule.Name,
			Verb:    rule.Says[0],
			Pattern: belief.Pattern(rule),
			Moves:   rule.Route != nil,
			Lasts:   lasts(rule),
			Besides: rule.Besides,
		}
		for _, a := range rule.Arguments {
			form.Arguments = append(form.Arguments, argumentField(a))
		}
		forms = append(forms, form)
	}
	return forms
}

func diplomaticForms(diplomacy *rules.Diplomacy) (forms []OrderForm) {
	for _, name := range rules.DiplomaticOrders {
		if verb := diplomacy.Verb(name); verb != "" && diplomacy.IsAllowed() {
			side := Field{Name: "side", Type: "side", Phrase: "…"}
			forms = append(forms, OrderForm{
				Name: name, Verb: verb, Pattern: verb + " SIDE", Arguments: []Field{side}, Lasts: "turn",
			})
		}
	}
	return forms
}

func lasts(rule *rules.Order) string {
	switch {
	case !rule.Standing:
		return "turn"
	case rule.Route != nil && !rule.Stays:
		return "route"
	}
	return "always"
}

func argumentField(a *rules.Argument) Field {
	return Field{
		Name:        a.Name,
		Type:        a.Type.String(),
		Description: a.Origin.Text,
		Choices:     slices.Concat(a.Type.Choices, a.Type.ItemType().Choices),
		Optional:    a.Optional,
		Phrase:      a.Phrase("…"),
	}
}

// Orders returns a unit's latest orders to come due, even if they were cancelled, and those that are still to come:
// the sealed ones, or else what is left of its plan. In each, its main order is last.
func (v *View) Orders(unit Value) (latest, next []Order) {
	w, ref := v.world(), v.ref(unit)
	latest = ordersOf(belief.OrdersOf(ref.Value(), w.Slot(ref, world.Ordered).With(rules.Then, value.Null())))
	if sealed := w.Slot(ref, world.Sealed); sealed.Get("cancelled").IsNull() {
		next = ordersOf(belief.OrdersOf(ref.Value(), sealed))
	}
	if rest, hasSteps := belief.RestOfPlan(w, ref); hasSteps && next == nil {
		rest.Note = "" // which is given with the latest
		next = ordersOf([]belief.Order{rest})
	}
	return latest, next
}

// Legal lists ways in which a unit could be given the order of some name, as far as its commander knows: one
// for each value that the ruleset offers for each argument that is needed, and no more than most. For an empty
// name it lists those of every order that the unit takes, however many there are.
func (v *View) Legal(unit Value, name string, most int) (legal []Order, err error) {
	defer fault.Catch(&err)
	b := v.commanders()
	if name == "" {
		return ordersOf(b.Legal(v.ref(unit))), nil
	}
	return ordersOf(b.LegalOf(v.orderNamed(name), v.ref(unit), most)), nil
}

// orderNamed raises a fault if the ruleset declares no such order.
func (v *View) orderNamed(name string) *rules.Order {
	rule := v.belief().Rules.Order(name)
	if rule == nil {
		fault.Raise("These rules have no order %s.", name)
	}
	return rule
}

// Words writes an order, less its unit and its note, so that it reads back the same.
// For the zero Order, or one that the rules no longer declare, it gives the ruleset's words for no orders.
func (v *View) Words(o Order) string { return belief.Words(v.belief().Rules, v.world(), v.unwrap(o)) }

// Write writes orders as a player would, a line to each, without their notes.
func (v *View) Write(orders ...Order) (text string, err error) {
	defer fault.Catch(&err)
	unwrapped := make([]belief.Order, len(orders))
	for i, o := range orders {
		unwrapped[i] = v.unwrap(o)
		if unwrapped[i].IsDealing(v.belief().Rules) {
			continue
		}
		if o.Name != "" && o.Name != world.NoOrders {
			v.orderNamed(o.Name) // or else a mistyped name would be written as no orders
		}
		unwrapped[i].Unit = v.ref(o.Unit).Value()
	}
	return v.belief().Text(unwrapped), nil
}

// Spelling returns how an order should name a thing: by its name, or by its id if the name would not read back.
func (v *View) Spelling(thing Value) string { return belief.PlainName(v.world(), v.ref(thing)) }
