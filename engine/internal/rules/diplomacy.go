package rules

import (
	"slices"

	"warden/engine/internal/syntax"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/engine/source"
)

// The orders that one side gives about another. Each is also the key of the diplomacy block that has its phrases.
const (
	Ally          = "ally"
	MakePeace     = "make_peace"
	WithdrawOffer = "withdraw_offer"
	DeclareWar    = "declare_war"
)

// DiplomaticOrders lists those orders in the sequence in which a turn's are carried out.
// So a withdrawal or a declaration prevails over an offer that it crosses.
var DiplomaticOrders = []string{Ally, MakePeace, WithdrawOffer, DeclareWar}

// Diplomacy says how players change the relations between their sides.
type Diplomacy struct {
	// Origin says where its block comes from.
	Origin *source.Origin
	// Says has the phrases of each order, by its name. Warden writes the first. An order that has none cannot be given.
	Says map[string][]string
	// Notice is the number of turns from a declaration to its war.
	Notice int
	// Forbidden, unless it is empty, says why all of these orders are refused.
	Forbidden string
	// Slot is where a side keeps the offers and declarations that stand between it and others.
	// There is no such slot if the orders are forbidden.
	Slot int
}

// IsAllowed reports whether players can change relations. d may be nil.
func (d *Diplomacy) IsAllowed() bool { return d != nil && d.Forbidden == "" }

// Verb returns the phrase that Warden writes for an order, or "" if there is no such order. d may be nil.
func (d *Diplomacy) Verb(order string) string {
	if d == nil || len(d.Says[order]) == 0 {
		return ""
	}
	return d.Says[order][0]
}

// Between lists what stands between two sides, from either to the other, as the first of them knows it.
// Each item is a record, as diplomacyShape describes. The list is the caller's own.
func (d *Diplomacy) Between(w *world.World, side, other *value.Ref) []value.Value {
	return slices.DeleteFunc(slices.Clone(w.Slot(side, d.Slot).Items()), func(item value.Value) bool {
		return item.Get("from").Ref() != other && item.Get("to").Ref() != other
	})
}

// Stands reports whether an offer or a declaration that one side has made to another still stands.
// viewer is whichever of the two is known in the world.
func (d *Diplomacy) Stands(w *world.World, viewer *value.Ref, order string, from, to *value.Ref) bool {
	return slices.ContainsFunc(w.Slot(viewer, d.Slot).Items(), func(item value.Value) bool {
		return item.Get("order").Text() == order && item.Get("from").Ref() == from && item.Get("to").Ref() == to
	})
}

// Needless says why one side's order about another would change nothing as things stand, or gives "" if it would.
func (d *Diplomacy) Needless(w *world.World, order string, from, to *value.Ref) string {
	ours := func(order string) bool { return d.Stands(w, from, order, from, to) }
	theirs := func(order string) bool { return d.Stands(w, from, order, to, from) }
	weOffer := ours(Ally) || ours(MakePeace)
	anyOffer := weOffer || theirs(Ally) || theirs(MakePeace)
	warLooms := ours(DeclareWar) || theirs(DeclareWar)
	switch relation := w.Relation(from, to); {
	case order == Ally && relation == world.Ally && !warLooms:
		return "the two sides are allies already"
	case order == MakePeace && relation == world.Neutral && !warLooms:
		return "the two sides are at peace already"
	case order == DeclareWar && relation == world.Enemy && !anyOffer:
		return "the two sides are at war already"
	case order == DeclareWar && ours(DeclareWar) && !anyOffer:
		return "that war has been declared already"
	case order == WithdrawOffer && !weOffer:
		return "no such offer stands"
	case order != DeclareWar && ours(order):
		return "that offer stands already"
	}
	return ""
}

func diplomacyShape() *syntax.Shape {
	return &syntax.Shape{
		Type: "diplomacy",
		Description: "Lets players change how their sides stand, by [orders with no unit](orders.md#diplomacy). " +
			"Each side then has the attribute `diplomacy`, a list of the offers and declarations that stand " +
			"between it and others. Each has its `order`, the sides that it is `from` and `to`, and the `turn` " +
			"in which the offer was made or the war begins.",
		Keys: cited(
			syntax.May(Ally, "The words that offer an alliance. A side's name follows them. Warden writes the first."),
			syntax.May(MakePeace, "Those that offer peace, which makes the two sides neutral to each other."),
			syntax.May(WithdrawOffer, "Those that take back a side's offers to another."),
			syntax.May(DeclareWar, "Those that declare war."),
			syntax.May("notice", "The turns from a declaration to its war. With 0, or none given, it begins at once."),
			syntax.May("forbidden", "If neither an order nor an edit may ever change relations: the reason."),
		),
	}
}

// declareDiplomacy reads the block, and gives the sides their attribute. It must come before the ruleset's own
// attributes are declared, so that one of those can take the name.
func (d *decoder) declareDiplomacy() {
	const longestNotice = 100
	b := d.Root.One("diplomacy")
	if b == nil {
		return
	}
	d.Diplomacy = &Diplomacy{
		Origin:    d.origin(b, nil),
		Says:      map[string][]string{},
		Notice:    d.Int(b, "notice", 0, longestNotice),
		Forbidden: d.Text(b, "forbidden"),
	}
	for _, order := range DiplomaticOrders {
		d.Diplomacy.Says[order] = d.Texts(b, order)
	}
	if !d.Diplomacy.IsAllowed() {
		return
	}
	standing := &world.Attribute{
		Name:        "diplomacy",
		Description: "The offers and declarations that stand between it and other sides.",
		Type:        world.ListOf(world.Of(value.Record)),
		KnownTo:     world.Owner,
		Fixed:       true,
		Yields:      true,
	}
	d.Schema.Class(value.Side).Declare(standing)
	d.Diplomacy.Slot = standing.Slot
}
