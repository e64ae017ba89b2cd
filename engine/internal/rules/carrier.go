package rules

import (
	"cmp"
	"slices"

	"warden/engine/internal/expr"
	"warden/engine/internal/syntax"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/engine/source"
)

// The errands of a carrier.
const (
	OrdersErrand = "orders"
	LetterErrand = "letter"
	ReportErrand = "report"
)

// Carrier says how the engine sends messengers. Each is a unit that is made for one errand, and discarded after it.
type Carrier struct {
	// Origin says where its block comes from.
	Origin *source.Origin
	// Kind is their kind of unit.
	Kind string
	// Headquarters is the unit or place where a commander is, or null if he is everywhere. It is given the commander.
	Headquarters *expr.Expr
	// Search finds a carrier's way on the true map, and SetsOutBy its first leg on a commander's. Both are for a side.
	Search, SetsOutBy *Search
	// Destination is the place that a carrier is making for. It is given the carrier.
	Destination *expr.Expr
	// Reports names the phases at whose end units send word.
	Reports []string
	// Undelivered is the rule for a carrier who turns back, or nil. It is given the carrier and the reason.
	Undelivered *Rule
	// ByRules is true if only [PostEffects] and Reports set carriers going.
	ByRules bool
	// Wording is what they carry, and what is told of them.
	Wording CarrierWording

	// These are the attributes that hold a carrier's errand. See declareCarrier.
	Errand, Seeks, Orders, Papers, Addressee *world.Attribute

	block *syntax.Block // that it is read from
}

// IsOnErrand reports whether a unit is a carrier that the post has sent. With a nil Carrier none is.
func (c *Carrier) IsOnErrand(w *world.World, unit *value.Ref) bool {
	return c != nil && !w.Slot(unit, c.Errand.Slot).IsNull()
}

// HeadquartersIn returns the place where some world has a commander. It is null if he is everywhere or, in a belief,
// if that is not known.
func (c *Carrier) HeadquartersIn(w *world.World, commander value.Value) value.Value {
	where := c.Headquarters.Eval(w, commander)
	if where.Kind() == value.Unit {
		return w.Slot(where.Ref(), world.At)
	}
	return expr.Fit(w, world.Of(value.Place), where)
}

// carrierBlock returns the carrier block of the post, or nil. It outlasts a house rule that replaces or removes the
// post around it, since the ruleset's other rules may still send carriers.
func (d *decoder) carrierBlock() *syntax.Block {
	for _, post := range slices.Concat(d.Root.All("post"), d.Removals("post")) {
		all := post.All("carrier")
		if len(all) > 1 {
			d.Faults.Add(all[1].Where, "The post has a carrier already, at %s. Keep only one.", all[0].Where)
		}
		if b := cmp.Or(post.One("carrier"), post.Was.One("carrier")); b != nil {
			return b
		}
	}
	return nil
}

// declareCarrier gives the carrier's kind the attributes that hold his errand. The ruleset's own must be declared.
func (d *decoder) declareCarrier() {
	b := d.carrierBlock()
	if b == nil {
		return
	}
	if !slices.Contains(d.kindNames, b.Name()) {
		d.Faults.Add(b.Where, "There is no kind of unit called %q to carry the post. Add kind %[1]q {}.", b.Name())
	}
	errands := syntax.OneOf([]string{OrdersErrand, LetterErrand, ReportErrand})
	d.Carrier = &Carrier{
		block:     b,
		Kind:      b.Name(),
		Errand:    d.errandAttribute(b, "errand", errands, "What he carries."),
		Seeks:     d.errandAttribute(b, "seeks", world.Of(value.Unit), "The unit that his orders are for."),
		Orders:    d.errandAttribute(b, "orders", recordType, "The orders themselves."),
		Papers:    d.errandAttribute(b, "papers", textType, "What an enemy who took him would read."),
		Addressee: d.errandAttribute(b, "addressee", world.Of(value.Commander), "Whom his letter is for."),
	}
}

// errandAttribute returns an attribute of carriers, and declares it unless the ruleset has done so itself.
func (d *decoder) errandAttribute(b *syntax.Block, name string, t world.Type, description string) *world.Attribute {
	class := d.Schema.Class(value.Unit)
	kind := b.Name()
	if own := class.Attribute(name); own != nil {
		isForCarriers := own.Kinds == nil || slices.Contains(own.Kinds, kind)
		if own.Type.Kind != t.Kind || own.Derive != nil || !isForCarriers {
			d.Faults.Add(b.Where, "The post needs a %s's attribute %q, of type %s. Give yours another name.",
				kind, name, t)
		}
		return own
	}
	a := &world.Attribute{
		Name:        name,
		Description: description,
		Type:        t,
		Kinds:       []string{kind},
		Internal:    t.Kind == value.Record,
	}
	class.Declare(a)
	return a
}

// compileCarrier reads the rest of the carrier block. Every rule must have been compiled.
func (d *decoder) compileCarrier() {
	c := d.Carrier
	if c == nil {
		return
	}
	b := c.block
	c.Origin = d.origin(b, d.Origins["post"])
	c.Headquarters = d.expr(b, "headquarters", things(value.Commander), anyType)
	if e := c.Headquarters; e != nil && !slices.Contains(headquartersKinds, e.Type.Kind) {
		d.Faults.Add(e.Where, "This needs a unit or a place, and gives a %s.", e.Type)
	}
	c.Search = d.searchForSide(b, "search")
	c.SetsOutBy = cmp.Or(d.searchForSide(b, "sets_out_by"), c.Search)
	c.Destination = d.expr(b, "destination", things(value.Unit), world.Of(value.Place))
	c.Reports = d.Choices(b, "reports", d.names("phase"))
	c.Undelivered = d.ruleCalled(d.Choice(b, "undelivered", d.names("rule")...))
	if c.Undelivered != nil && len(c.Undelivered.Given) != 2 {
		d.Faults.Add(b.Key("undelivered").Where, `This rule needs given = { unit = "unit", reason = "text" }.`)
	}
	c.ByRules = d.Flag(b, "by_rules")
	d.compileCarrierWording(b.One("wording"), &c.Wording)
}

var headquartersKinds = []value.Kind{value.Unit, value.Place, value.Any, value.Nothing}

// searchForSide returns the search that a key names, or nil.
func (d *decoder) searchForSide(b *syntax.Block, key string) *Search {
	name := d.Choice(b, key, d.names("search")...)
	at := slices.IndexFunc(d.Searches, func(s *Search) bool { return s.Name == name })
	if at < 0 {
		return nil
	}
	if d.Searches[at].subject.Kind != value.Side {
		d.Faults.Add(b.Key(key).Where, `This search is traced for a side. Give %s the line for = "side".`, name)
	}
	return d.Searches[at]
}

// Way returns the places to enter on the cheapest way from one place to another, or null if there is none.
func (s *Search) Way(w *world.World, subject, from, to value.Value) value.Value {
	if way, found := s.toNearest(w, subject, from, []value.Value{to}); found {
		return value.OfList(way)
	}
	return value.Null()
}
