package rules

import (
	"slices"
	"strings"

	"warden/engine/source"
	"warden/internal/engine/expr"
	"warden/internal/engine/value"
	"warden/internal/engine/world"
)

// Order is an order that players can give. Its rule is given the unit and then the arguments.
type Order struct {
	Name         string
	Says         []string
	Kinds        []string
	Arguments    []*Argument
	Idioms       []*Idiom
	Requirements []*Requirement
	Route        *expr.Expr
	Forbidden    *expr.Expr // if set, why it is always refused
	Rule         *Rule
	Standing     bool // it lasts until it is done or replaced
	Stays        bool // and is not done when its route is
	Besides      bool // it is carried out first, and leaves the unit's main order as it is
	Implied      bool // one of its choices is enough to give it
}

// Argument is a detail of an order. The expressions of its Spec take the unit.
type Argument struct {
	Spec
	Says, FollowedBy []string
	Optional         bool
}

// Idiom is a turn of phrase that gives arguments. Gives takes the unit and the number in the phrase.
type Idiom struct {
	Says, With []string
	Gives      []NamedExpr
}

// Order returns the order of this name, or nil.
func (r *Ruleset) Order(name string) *Order {
	for _, order := range r.Orders {
		if order.Name == name {
			return order
		}
	}
	return nil
}

// Argument returns the argument of this name, or nil.
func (o *Order) Argument(name string) *Argument {
	if i := slices.IndexFunc(o.Arguments, func(a *Argument) bool { return a.Name == name }); i >= 0 {
		return o.Arguments[i]
	}
	return nil
}

// Given returns what the order's expressions take: the unit, then each argument in the record args.
func (o *Order) Given(w *world.World, unit *value.Ref, args value.Value) []value.Value {
	given := append(w.Scratch.Make(1 + len(o.Arguments))[:0], unit.Value())
	for _, a := range o.Arguments {
		given = append(given, args.Get(a.Name))
	}
	return given
}

func (d *decoder) compileOrders() {
	d.NoOrders = []string{"no orders", "no order"}
	for _, b := range d.Root.All("order") {
		says := d.Texts(b, "says")
		if len(says) == 0 {
			d.Faults.Add(b.Key("says").Where, "Give at least one word for this order.")
		}
		if b.Name() == world.NoOrders {
			d.origin(b, nil)
			d.NoOrders = append(says, d.NoOrders...)
		} else {
			d.Orders = append(d.Orders, d.compileOrder(b, says))
		}
	}
	for _, b := range d.Removed("order") {
		d.withdrawOrder(b)
	}
	for _, b := range d.Root.All("idiom") {
		d.compileIdiom(b)
	}
}

// withdrawOrder has the words of a removed order refused, where no other order has taken them.
func (d *decoder) withdrawOrder(removal *Block) {
	says := slices.DeleteFunc(new(Reader).Texts(removal.Was, "says"), func(phrase string) bool {
		return slices.ContainsFunc(d.Orders, func(o *Order) bool { return slices.Contains(o.Says, phrase) })
	})
	if len(says) > 0 {
		origin := &source.Origin{Address: removal.Address(), Where: removal.Where, Basis: "house rule"}
		reason := TextKey("forbidden", "A house rule has taken away the order to "+says[0]+".", removal.Where)
		d.Orders = append(d.Orders, &Order{Name: removal.Name(), Says: says, Rule: &Rule{Origin: origin, Given: things(value.Unit)},
			Forbidden: d.compileKey(reason, things(value.Unit), world.Of(value.Text))})
	}
}

func (d *decoder) compileOrder(b *Block, says []string) *Order {
	unit := things(value.Unit)
	o := &Order{Name: b.Name(), Says: says, Kinds: d.withLikes(d.choices(b, "for", d.kindNames)), Rule: &Rule{Origin: d.origin(b, nil), Given: unit},
		Standing: d.Flag(b, "standing"), Stays: d.Flag(b, "stays"), Besides: d.Flag(b, "besides"), Implied: d.Flag(b, "implied")}
	if o.Kinds == nil {
		o.Kinds = d.kindNames
	}
	for _, inner := range b.All("argument") {
		a := &Argument{d.declareSpec(inner, o.Rule.Origin), d.Texts(inner, "says"), d.Texts(inner, "followed_by"),
			d.Flag(inner, "optional") || inner.Key("default") != nil}
		d.compileSpec(&a.Spec, inner, unit)
		o.Arguments, o.Rule.Given = append(o.Arguments, a), with(o.Rule.Given, expr.Var{Name: a.Name, Type: a.Type})
	}
	d.Compiler.ForCommander = true
	o.Requirements = d.requirements(b, o.Rule.Origin, o.Rule.Given)
	d.Compiler.ForCommander = false
	o.Forbidden = d.expr(b, "forbidden", unit, world.Of(value.Text))
	o.Route = d.expr(b, "route", with(o.Rule.Given, variable("at", value.Place)), world.ListOf(world.Of(value.Place)))
	d.compileBody(o.Rule, b, false)
	return o
}

func (d *decoder) compileIdiom(b *Block) {
	d.origin(b, nil)
	idiom := &Idiom{Says: d.Texts(b, "says"), With: d.Texts(b, "with")}
	var orders []*Order
	for _, name := range d.choices(b, "for", d.names("order")) {
		if o := d.Order(name); o != nil {
			o.Idioms, orders = append(o.Idioms, idiom), append(orders, o)
		}
	}
	for _, gives := range b.All("gives") {
		for _, key := range gives.Keys {
			wanted := world.Of(value.Any)
			for _, o := range orders {
				if a := o.Argument(key.Name); a != nil {
					wanted = a.Type
				} else {
					d.Faults.Add(key.Where, "The order %s has no argument %q.", o.Name, key.Name)
				}
			}
			idiom.Gives = append(idiom.Gives, NamedExpr{key.Name, d.compileKey(key, with(things(value.Unit), variable("number", value.Numeric)), wanted)})
		}
	}
}

func lower(id string) string { return strings.ToLower(id) }
