package rules

import (
	"regexp"
	"slices"
	"strings"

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

func idiomShape() *syntax.Shape {
	return &syntax.Shape{
		Type:        "idiom",
		Labels:      []string{"name"},
		Description: "A turn of phrase that gives arguments to an order.",
		Keys: cited(
			syntax.Must("for", "The orders that it can be part of."),
			syntax.Must("says", "Its phrases. `NUMBER` stands for a number, `FRACTION` for `a third` or `25%`, and "+
				"`PLACE` for a place. `(to/on)` is either word, and `(the/)` is a word that may be left out."),
			syntax.May("with", "Phrases of which one must be in the same sentence. "+
				"Such an idiom is read even after an `if`."),
			syntax.May("implies", "The one of those orders that it gives, if the player names none."),
		),
		Blocks: []*syntax.Shape{{
			Type: "gives",
			Open: true,
			Description: "The arguments, from the `unit`, the `number` and the `place`. A list is added to. " +
				"Without this block the idiom's words are kept as a note, even if a choice is among them.",
		}},
	}
}

func synonymsShape() *syntax.Shape {
	return &syntax.Shape{
		Type:        "synonyms",
		Labels:      []string{"name"},
		Description: "Phrases that mean the same. In those of an idiom, its name, in capitals, stands for any of them.",
		Keys:        cited(syntax.Must("says", "The phrases. They cannot name synonyms themselves.")),
	}
}

func pitfallShape() *syntax.Shape {
	return &syntax.Shape{
		Type:        "pitfall",
		Labels:      []string{"name"},
		Description: "Words that an order does not heed, and that are too important to pass as a note.",
		Keys: cited(
			syntax.Must("for", "The orders in which they are looked for, outside any idiom and before any `note:`."),
			syntax.Must("says", "Its phrases, written as an idiom's are."),
			syntax.May("with", "Phrases of which one must be in the order too."),
			syntax.Must("message", "What the player is told."),
			syntax.May("only_warns", "True if that is a warning, and no refusal."),
		),
	}
}

// compilePhrases reads the synonyms, idioms and pitfalls, once the orders are known.
func (d *decoder) compilePhrases() {
	d.Synonyms = map[string][]string{}
	for _, b := range d.Root.All("synonyms") {
		d.compileSynonyms(b)
	}
	for _, b := range d.Root.All("idiom") {
		d.compileIdiom(b)
	}
	for _, b := range d.Root.All("pitfall") {
		d.compilePitfall(b)
	}
}

var wordInCapitals = regexp.MustCompile(`^[A-Z]+$`)

func (d *decoder) compileSynonyms(b *syntax.Block) {
	d.origin(b, nil)
	says := d.Texts(b, "says")
	if !wordInCapitals.MatchString(b.Name()) {
		d.Faults.Add(b.Where, "%q cannot be the name of synonyms. Use one word, in capitals.", b.Name())
	}
	for _, name := range d.Names("synonyms") {
		if slices.ContainsFunc(says, func(phrase string) bool { return strings.Contains(phrase, name) }) {
			d.Faults.Add(b.Key("says").Where, "These synonyms name %s. Write out its words instead.", name)
		}
	}
	d.Synonyms[b.Name()] = says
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
