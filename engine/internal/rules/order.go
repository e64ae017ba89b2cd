package rules

import (
	"slices"
	"strings"

	"warden/engine/internal/expr"
	"warden/engine/internal/syntax"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/engine/source"
)

// Order is an order that players can give.
type Order struct {
	// Name is what the ruleset calls it.
	Name string
	// Says are the words that give it. The first is how Warden writes it.
	Says []string
	// Kinds are the kinds of unit that take it. An order that a house rule has removed has none.
	Kinds []string
	// Arguments are its details, in the order written.
	Arguments []*Argument
	// Idioms are the turns of phrase that can give its arguments.
	Idioms []*Idiom
	// Pitfalls are the words that it does not heed, and of which a player must be told.
	Pitfalls []*Pitfall
	// Requirements must be met, in the commander's view, for it to be accepted. Their expressions are given the unit
	// and then each argument.
	Requirements []*Requirement
	// Route lists the places that the unit is to enter. It is given the unit, each argument, and then the place that
	// the unit is really at.
	Route *expr.Expr
	// Forbidden, unless it is nil, says why the order is always refused. It is given the unit.
	Forbidden *expr.Expr
	// Rule is what happens when it comes into force. It is given the unit and then each argument.
	Rule *Rule
	// Standing is true if it lasts from turn to turn, until it is done or replaced.
	Standing bool
	// Stays is true if a standing order is not done when its route is.
	Stays bool
	// Besides is true if it is carried out first, and leaves the unit's main order as it is.
	Besides bool
	// Implied is true if one of its choices or idioms, with no other verb, is enough to give it.
	Implied bool
	// IsClubs is true if its words are those of a house rule or a fork.
	IsClubs bool
}

// Argument is a detail of an order.
type Argument struct {
	// The expressions of the Spec are given the unit.
	Spec
	// Says are the words that may come before it.
	Says []string
	// FollowedBy are the words that may come after a number.
	FollowedBy []string
	// Optional is true if it may be left out, as any with a default may.
	Optional bool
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
	for _, a := range o.Arguments {
		if a.Name == name {
			return a
		}
	}
	return nil
}

// EnclosesPlace reports whether the argument is a place that is written within its first phrase, and not after it.
func (a *Argument) EnclosesPlace() bool {
	return a.Type.Kind == value.Place && len(a.Says) > 0 && strings.Contains(a.Says[0], PlaceInPhrase)
}

// Phrase puts the words of an argument around the text of its value: "from 800 points".
func (a *Argument) Phrase(text string) string {
	if a.EnclosesPlace() {
		return strings.Replace(a.Says[0], PlaceInPhrase, text, 1)
	}
	var before, after string
	if len(a.Says) > 0 {
		before = a.Says[0]
	}
	if len(a.FollowedBy) > 0 {
		after = a.FollowedBy[0]
	}
	if singular := strings.TrimSuffix(after, "s"); text == "1" && slices.Contains(a.FollowedBy, singular) {
		after = singular
	}
	words := slices.DeleteFunc([]string{before, text, after}, func(word string) bool { return word == "" })
	return strings.Join(words, " ")
}

// LimitedBy returns the choice that a number sets a limit to, and the list that has that choice. A number is a limit if
// its first keyword begins with such a choice, as "wait at most" does with "wait". Otherwise the list is nil.
func (o *Order) LimitedBy(number *Argument) (list *Argument, choice string) {
	if number.Type.Kind != value.Numeric || len(number.Says) == 0 {
		return nil, ""
	}
	choice, _, hasMoreWords := strings.Cut(number.Says[0], " ")
	if !hasMoreWords {
		return nil, ""
	}
	for _, a := range o.Arguments {
		if a.Type.Kind == value.List && slices.Contains(a.Type.ItemType().Choices, choice) {
			return a, choice
		}
	}
	return nil, ""
}

// Given returns what the order's rule and requirements are given: the unit, then each argument from the record args.
// The result is in the world's scratch space, and lasts only as long as that does.
func (o *Order) Given(w *world.World, unit *value.Ref, args value.Value) []value.Value {
	given := w.Scratch.Make(1 + len(o.Arguments))
	given[0] = unit.Value()
	for i, a := range o.Arguments {
		given[1+i] = args.Get(a.Name)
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
	for _, removal := range d.Removals("order") {
		d.withdrawOrder(removal)
	}
	d.compilePhrases()
}

func (d *decoder) compileOrder(b *syntax.Block, says []string) *Order {
	unit := things(value.Unit)
	rule := &Rule{Origin: d.origin(b, nil), Given: unit}
	o := &Order{
		Name:     b.Name(),
		Says:     says,
		Kinds:    d.withLikes(d.kindsNamed(b, "for")),
		Rule:     rule,
		Standing: d.Flag(b, "standing"),
		Stays:    d.Flag(b, "stays"),
		Besides:  d.Flag(b, "besides"),
		Implied:  d.Flag(b, "implied"),
	}
	if key := b.Key("says"); key != nil && key.Layer != nil {
		o.IsClubs = key.Layer.House
	}
	if o.Kinds == nil {
		o.Kinds = d.kindNames
	}
	for _, inner := range b.All("argument") {
		a := d.compileArgument(inner, rule.Origin)
		o.Arguments = append(o.Arguments, a)
		rule.Given = with(rule.Given, expr.Var{Name: a.Name, Type: a.Type})
	}

	// Requirements are worked out from a commander's view, so they may not read what only the referee knows.
	d.Compiler.ForCommander = true
	o.Requirements = d.requirements(b, rule.Origin, rule.Given)
	d.Compiler.ForCommander = false

	o.Forbidden = d.expr(b, "forbidden", unit, textType)
	o.Route = d.expr(b, "route", with(rule.Given, variable("at", value.Place)), listOf(value.Place))
	d.compileBody(rule, b, false)
	return o
}

func (d *decoder) compileArgument(b *syntax.Block, order *source.Origin) *Argument {
	a := &Argument{
		Spec:       d.declareSpec(b, order),
		Says:       d.Texts(b, "says"),
		FollowedBy: d.Texts(b, "followed_by"),
		Optional:   d.Flag(b, "optional"),
	}
	if b.Key("default") != nil {
		a.Optional = true
	}
	d.compileSpec(&a.Spec, b, things(value.Unit))
	return a
}

// withdrawOrder has the words of a removed order refused with a reason, except those that another order has taken.
func (d *decoder) withdrawOrder(removal *syntax.Block) {
	var lenient syntax.Reader // Mistakes in a block that has been removed do not matter.
	says := slices.DeleteFunc(lenient.Texts(removal.Was, "says"), d.givesAnOrder)
	if len(says) == 0 {
		return
	}
	origin := &source.Origin{Address: removal.Address(), Where: removal.Where, Basis: "house rule"}
	reason := syntax.TextKey("forbidden", "A house rule has taken away the order to "+says[0]+".", removal.Where)
	d.Orders = append(d.Orders, &Order{
		Name:      removal.Name(),
		Says:      says,
		Rule:      &Rule{Origin: origin, Given: things(value.Unit)},
		Forbidden: d.compileKey(reason, things(value.Unit), textType),
	})
}

// givesAnOrder reports whether a phrase is among the words of any order so far.
func (d *decoder) givesAnOrder(phrase string) bool {
	return slices.ContainsFunc(d.Orders, func(o *Order) bool { return slices.Contains(o.Says, phrase) })
}
