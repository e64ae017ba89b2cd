package belief

import (
	"fmt"
	"slices"

	"warden/engine/internal/rules"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/internal/english"
	"warden/internal/fault"
)

// Dealing is a diplomatic order, which a commander gives for his whole side.
type Dealing struct {
	Name string `json:"order"` // one of [rules.DiplomaticOrders]
	From string `json:"from"`  // the id of his side
	To   string `json:"to"`    // the id of the other side
	Note string `json:"note,omitempty"`
}

// Contradicts reports whether one side cannot give both of two orders in a turn. It may offer both alliance and peace.
func (d Dealing) Contradicts(other Dealing) bool {
	bothOffer := isOffer(d.Name) && isOffer(other.Name)
	return d.From == other.From && d.To == other.To && d.Name != other.Name && !bothOffer
}

func isOffer(order string) bool { return order == rules.Ally || order == rules.MakePeace }

// AsOrder gives it as an order to no unit, whose one argument is the other side.
func (d Dealing) AsOrder(w *world.World) Order {
	args := value.OfRecord([]value.Field{{Name: "side", Value: w.MustLookup(value.Side, d.To).Value()}})
	return Order{Name: d.Name, Args: args, Note: d.Note}
}

// IsDealing reports whether an order is one that [Dealing.AsOrder] could have given.
func (o Order) IsDealing(r *rules.Ruleset) bool {
	return o.Unit.IsNull() && r.Diplomacy.Verb(o.Name) != ""
}

// Deal adds a diplomatic order to a sheet, in place of any that it repeats or contradicts. It does not check it.
func (s *Sheet) Deal(d Dealing) {
	s.Dealings = slices.DeleteFunc(s.Dealings, func(old Dealing) bool {
		return old.Contradicts(d) || old.Name == d.Name && old.To == d.To
	})
	s.Dealings = append(s.Dealings, d)
}

// NewDealing makes the commander's diplomatic order about a side, unless the rules refuse it.
// The warning is empty unless the order may not do what he expects.
func (v *Belief) NewDealing(order string, to *value.Ref) (d Dealing, warning string, err error) {
	w, diplomacy, own := v.World, v.Rules.Diplomacy, v.Side()
	switch {
	case diplomacy.Verb(order) == "":
		return d, "", fault.New("These rules have no diplomatic order %s.", order)
	case !diplomacy.IsAllowed():
		return d, "", &Refusal{Origin: diplomacy.Origin, Message: diplomacy.Forbidden}
	case to == own:
		return d, "", fault.New("%s is your own side. Name another.", w.Name(own))
	}
	if reason := diplomacy.Needless(w, order, own, to); reason != "" {
		warning = "As things stand this changes nothing, since " + reason + "."
	} else if order == rules.MakePeace && w.AreAllied(own, to) {
		warning = "If this is agreed, it ends your alliance with " + w.Name(to) + " and leaves the two sides neutral."
	}
	return Dealing{Name: order, From: own.ID, To: to.ID}, warning, nil
}

// Deal writes a diplomatic order, in place of any that cannot stand with it. If [Belief.NewDealing] refuses the order,
// Deal returns that error and writes nothing.
func (d *Desk) Deal(order string, to *value.Ref) error {
	dealing, _, err := d.NewDealing(order, to)
	if err == nil {
		d.Written.Deal(dealing)
	}
	return err
}

// dealingWords writes a diplomatic order so that it reads back the same: "Declare war on Saxony".
func dealingWords(r *rules.Ruleset, w *world.World, o Order) string {
	side := fault.Must(w.Coerce(world.Of(value.Side), o.Args.Get("side")))
	if side.IsNull() {
		fault.Raise("The order %s needs the argument side.", o.Name)
	}
	return english.Capital(r.Diplomacy.Verb(o.Name)) + " " + PlainName(w, side.Ref())
}

// StandingWords puts into a sentence an offer or a declaration from a side's attribute diplomacy.
func StandingWords(w *world.World, item value.Value) string {
	from, to := w.Show(item.Get("from")), w.Show(item.Get("to"))
	switch item.Get("order").Text() {
	case rules.Ally:
		return fmt.Sprintf("An alliance is offered by %s to %s.", from, to)
	case rules.MakePeace:
		return fmt.Sprintf("Peace is offered by %s to %s.", from, to)
	}
	begins := w.Calendar.Words(item.Get("turn").Number().Int())
	return fmt.Sprintf("War is declared by %s on %s. It begins before the moves of %s.", from, to, begins)
}

// Standing has a sentence for each offer and declaration that the holder of the belief knows to stand.
// To a commander, an offer from another side says how to accept it.
func (v *Belief) Standing() (sentences []string) {
	w, diplomacy := v.World, v.Rules.Diplomacy
	if !diplomacy.IsAllowed() {
		return nil
	}
	for _, side := range w.All(value.Side).Items() {
		for _, item := range w.Slot(side.Ref(), diplomacy.Slot).Items() {
			order, from := item.Get("order").Text(), item.Get("from").Ref()
			isTheirs := from != side.Ref()
			sentence := StandingWords(w, item)
			switch {
			case isTheirs && v.Commander == nil: // the truth has each under both sides
				continue
			case isTheirs && isOffer(order):
				sentence += " To accept, write: " + diplomacy.Verb(order) + " " + PlainName(w, from)
			}
			sentences = append(sentences, sentence)
		}
	}
	return sentences
}
