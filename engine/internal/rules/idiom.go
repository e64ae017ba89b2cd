package rules

import (
	"slices"

	"warden/engine/internal/syntax"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
)

// PlaceInPhrase stands for the name of a place, in a phrase of an idiom or an argument.
const PlaceInPhrase = "PLACE"

// Idiom is a turn of phrase that gives arguments to an order.
type Idiom struct {
	// Says are its phrases.
	Says []string
	// With, unless it is empty, lists phrases of which one must be in the same sentence.
	With []string
	// Gives has the value of each argument that it gives. They are given the unit, and the number and the place that
	// are in the phrase.
	Gives []NamedExpr
	// Implies is the order that it gives when no verb comes before it, or nil.
	Implies *Order
}

// Pitfall is words that a player may expect an order to heed, though it does not.
type Pitfall struct {
	// Says are its phrases.
	Says []string
	// With, unless it is empty, lists phrases of which one must be in the same order.
	With []string
	// Message is what he is told.
	Message string
	// OnlyWarns is true if the order is accepted even so.
	OnlyWarns bool
}

// ordersFor returns the orders that a block names in its key for, less any that a house rule has removed.
func (d *decoder) ordersFor(b *syntax.Block) []*Order {
	var orders []*Order
	for _, name := range d.Choices(b, "for", d.names("order")) {
		if o := d.Order(name); o != nil {
			orders = append(orders, o)
		}
	}
	return orders
}

// compileIdiom adds an idiom to each of the orders that it is for.
func (d *decoder) compileIdiom(b *syntax.Block) {
	d.origin(b, nil)
	idiom := &Idiom{
		Says: d.Texts(b, "says"),
		With: d.Texts(b, "with"),
	}
	orders := d.ordersFor(b)
	for _, o := range orders {
		o.Idioms = append(o.Idioms, idiom)
	}
	if key := b.Key("implies"); key != nil {
		name := d.Text(b, "implies")
		idiom.Implies = d.Order(name)
		if !slices.Contains(d.Texts(b, "for"), name) {
			d.Faults.Add(key.Where, "This idiom is not for the order %q. Name one of those that it is for.", name)
		}
	}
	given := with(things(value.Unit), variable("number", value.Numeric), variable("place", value.Place))
	for _, gives := range b.All("gives") {
		for _, key := range gives.Keys {
			idiom.Gives = append(idiom.Gives, d.namedExpr(key, given, d.argumentType(key, orders)))
		}
	}
}

// argumentType checks that each of some orders has the argument that a key names, and returns its type in the last.
func (d *decoder) argumentType(key *syntax.Key, orders []*Order) world.Type {
	t := anyType
	for _, o := range orders {
		if a := o.Argument(key.Name); a != nil {
			t = a.Type
		} else {
			d.Faults.Add(key.Where, "The order %s has no argument %q.", o.Name, key.Name)
		}
	}
	return t
}

// compilePitfall adds a pitfall to each of the orders that it is for.
func (d *decoder) compilePitfall(b *syntax.Block) {
	d.origin(b, nil)
	pitfall := &Pitfall{
		Says:      d.Texts(b, "says"),
		With:      d.Texts(b, "with"),
		Message:   d.Text(b, "message"),
		OnlyWarns: d.Flag(b, "only_warns"),
	}
	for _, o := range d.ordersFor(b) {
		o.Pitfalls = append(o.Pitfalls, pitfall)
	}
}
