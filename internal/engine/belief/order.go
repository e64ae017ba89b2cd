package belief

import (
	"cmp"
	"slices"
	"strings"

	"warden/engine/source"
	"warden/internal/engine/rules"
	"warden/internal/engine/value"
	"warden/internal/engine/world"
	"warden/internal/english"
	"warden/internal/fault"
	"warden/internal/naming"
)

// Order is one order to one unit.
type Order struct {
	Unit value.Value `json:"unit"`
	Name string      `json:"order"`
	Args value.Value `json:"args"`
	Note string      `json:"note"`
	// Besides is true of an order that a unit may have as well as its main one.
	Besides  bool     `json:"besides,omitempty"`
	Warnings []string `json:"-"` // from its requirements
}

// AddTo returns the record of a unit's orders, as its attributes hold them, with this one added. orders may be null.
func (o Order) AddTo(orders value.Value) value.Value {
	own := value.OfRecord([]value.Field{
		{Name: "args", Value: o.Args}, {Name: "note", Value: value.OfText(o.Note)}, {Name: "order", Value: value.OfText(o.Name)}})
	switch besides := orders.Get("besides"); {
	case o.Besides:
		return orders.With("besides", value.OfList(append(slices.Clone(besides.Items()), own)))
	case besides.IsNull():
		return own
	default:
		return own.With("besides", besides)
	}
}

// OrdersOf reads back what AddTo gave. The main order comes last.
func OrdersOf(unit, record value.Value) []Order {
	var orders []Order
	for _, item := range append(slices.Clone(record.Get("besides").Items()), record) {
		if name := item.Get("order"); !name.IsNull() {
			orders = append(orders, Order{Unit: unit, Name: name.Text(), Args: item.Get("args"), Note: item.Get("note").Text()})
		}
	}
	return orders
}

// compare sorts orders by unit, with those given besides first. It gives 0 for two that cannot both stand.
func (o Order) compare(other Order) int {
	slot := func(o Order) string {
		if o.Besides {
			return o.Name
		}
		return "~"
	}
	return cmp.Or(o.Unit.Ref().Index-other.Unit.Ref().Index, cmp.Compare(slot(o), slot(other)))
}

// SameAs reports whether two orders to one unit differ in nothing but their notes.
func (o Order) SameAs(other Order) bool {
	return o.Name == other.Name && value.Equal(o.Args, other.Args)
}

// OrdersFor lists the orders that a unit's kind can take.
func (v *Belief) OrdersFor(unit *value.Ref) []*rules.Order {
	kind := v.World.Slot(unit, world.Kind).Text()
	return slices.DeleteFunc(slices.Clone(v.Rules.Orders), func(o *rules.Order) bool { return o.Forbidden != nil || !slices.Contains(o.Kinds, kind) })
}

// Check completes an order with its defaults, and refuses it if the rules do,
// as far as the commander knows.
func (v *Belief) Check(o *Order) error {
	w, unit, rule := v.World, o.Unit.Ref(), v.Rules.Order(o.Name)
	if !w.Slot(unit, world.Exists).Bool() || w.Slot(unit, world.Commander).Ref() != v.Commander {
		return fault.New("You have no unit called %q.", unit.ID)
	}
	if o.Name == world.NoOrders {
		return nil
	}
	if rule == nil {
		return fault.New("These rules have no order %s.", o.Name)
	}
	if rule.Forbidden != nil {
		return &Refusal{rule.Rule.Origin, rule.Forbidden.Text(w, o.Unit)}
	}
	if kind := w.Slot(unit, world.Kind).Text(); !slices.Contains(rule.Kinds, kind) {
		return fault.New("%s is a %s, and cannot be ordered to %s.", w.Name(unit), strings.ReplaceAll(kind, "_", " "), rule.Says[0])
	}
	given := rule.Given(w, unit, o.Args)
	if err := v.complete(rule, given); err != nil {
		return err
	}
	*o = Order{Unit: o.Unit, Name: o.Name, Args: argsOf(rule, given), Note: o.Note, Besides: rule.Besides}
	unmet, message, warnings := rules.Unmet(rule.Requirements, w, given...)
	if o.Warnings = warnings; unmet != nil {
		return &Refusal{unmet.Origin, message}
	}
	return nil
}

// complete fits each argument that is given to its type, and gives the others their defaults.
func (v *Belief) complete(rule *rules.Order, given []value.Value) error {
	w, unit := v.World, given[0]
	for i, a := range rule.Arguments {
		var err error
		switch arg := &given[i+1]; {
		case arg.IsNull() && !a.Optional:
			err = fault.New("This order is not complete. Write it as: %s %s.", w.Show(unit), Pattern(rule))
		case arg.IsNull() && (a.Default != nil || a.Type.Kind != value.Numeric):
			*arg = a.Initial(w, unit)
		case !arg.IsNull() && (arg.Kind() != a.Type.Kind || !arg.Kind().IsThing()):
			if *arg, err = w.Coerce(a.Type, *arg); err == nil {
				err = a.CheckRange(w, *arg, unit)
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func argsOf(rule *rules.Order, given []value.Value) value.Value {
	args := make([]value.Field, len(rule.Arguments))
	for i, a := range rule.Arguments {
		args[i] = value.Field{Name: a.Name, Value: given[i+1]}
	}
	return value.OfRecord(args)
}

// Refusal is the error of an order that fails one of its requirements.
type Refusal struct {
	Origin  *source.Origin
	Message string
}

func (r *Refusal) Error() string { return r.Message }

// Pattern shows how an order is written: "advance to PLACE".
func Pattern(rule *rules.Order) string {
	parts := []string{rule.Says[0]}
	for _, a := range rule.Arguments {
		blank := strings.ToUpper(a.Type.Kind.String())
		switch item := a.Type.ItemType(); {
		case a.Type.Kind == value.Flag:
			blank = ""
		case a.Type.Choices != nil || item.Choices != nil:
			blank = strings.Join(slices.Concat(a.Type.Choices, item.Choices), "|")
		case a.Type.Kind == value.List:
			blank = strings.ToUpper(item.Kind.String()) + ", ..."
		}
		if part := phrase(a, blank); a.Optional {
			parts = append(parts, "["+part+"]")
		} else {
			parts = append(parts, part)
		}
	}
	return strings.Join(parts, " ")
}

// phrase puts the words of an argument around its value.
func phrase(a *rules.Argument, text string) string {
	after := a.FollowedBy[:min(1, len(a.FollowedBy))]
	if text == "1" && len(after) > 0 && slices.Contains(a.FollowedBy, strings.TrimSuffix(after[0], "s")) {
		after = []string{strings.TrimSuffix(after[0], "s")}
	}
	words := slices.Concat(a.Says[:min(1, len(a.Says))], []string{text}, after)
	return strings.Join(slices.DeleteFunc(words, func(word string) bool { return word == "" }), " ")
}

// Words writes an order, less its unit and note, so that it reads back the same.
func Words(r *rules.Ruleset, w *world.World, o Order) string {
	rule := r.Order(o.Name)
	if rule == nil {
		return r.NoOrders[0]
	}
	parts := []string{english.Capital(rule.Says[0])}
	for _, a := range rule.Arguments {
		var items []string
		for _, item := range o.Args.Get(a.Name).Several() {
			switch {
			case item.Kind().IsThing():
				items = append(items, PlainName(w, item.Ref()))
			case item.Kind() != value.Flag:
				items = append(items, strings.ReplaceAll(item.String(), "_", " "))
			case item.Bool():
				items = append(items, "")
			}
		}
		if items != nil && a.Type.Kind == value.Flag {
			parts[len(parts)-1] += ","
		}
		if items != nil {
			parts = append(parts, phrase(a, strings.Join(items, ", ")))
		}
	}
	return strings.Join(parts, " ")
}

// PlainName returns a thing's name, or its id if the name would not read back as that thing.
func PlainName(w *world.World, ref *value.Ref) string {
	if name := w.Name(ref); w.Lookup(ref.Class, name) == ref || w.IsNamesake(ref) || strings.ContainsAny(name, ";#>\n") || !strings.ContainsFunc(name, naming.IsWordPart) {
		return ref.ID
	}
	return w.Name(ref)
}
