package engine

import (
	"math"
	"slices"

	"warden/engine/internal/belief"
	"warden/engine/internal/expr"
	"warden/engine/internal/rules"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/engine/view"
	"warden/internal/fault"
)

// Desk is where a deputy writes a commander's orders. It has no way to the truth,
// and is good only during the call of [Host.Deputy] that it was handed to.
type Desk struct {
	at *belief.Desk // nil once that call has returned
}

func (d *Desk) open() *belief.Desk {
	if d.at == nil {
		fault.Raise("A desk can be used only during the call that it was handed to.")
	}
	return d.at
}

// View returns what the commander knows.
func (d *Desk) View() *view.View { return viewOf(d.open().Belief) }

// Give gives a unit an order, in place of any that cannot stand with it. If the rules refuse it, it returns the reason.
// A name that the ruleset has never declared is a mistake in the deputy, and stops the input.
// An order with no unit is a diplomatic one.
func (d *Desk) Give(o view.Order) error {
	at := d.open()
	if o.Unit.IsNull() && slices.Contains(rules.DiplomaticOrders, o.Name) {
		return at.Deal(o.Name, thingOf(at.World, value.Side, o.Args.Get("side")))
	}
	orderType := at.World.Schema.Class(value.Unit).Stored()[world.Order].Type
	return at.Give(belief.Order{
		Unit: thingOf(at.World, value.Unit, o.Unit).Value(),
		Name: expr.Fit(at.World, orderType, value.OfText(o.Name)).Text(),
		Args: value.Value(o.Args),
		Note: o.Note,
	}.Unfolded(at.Rules))
}

// Pick returns a number from 0 to n-1 by chance. It depends only on the seed,
// the commander, the turn, and how many have been picked at this desk.
func (d *Desk) Pick(n int) int {
	if n < 1 || n > math.MaxInt32 {
		fault.Raise("There is nothing to pick from 1 to %d.", n)
	}
	return d.open().Pick(n)
}

// Print adds a line to the working and to the referee's report.
func (d *Desk) Print(text string) {
	at := d.open()
	at.Printed = append(at.Printed, text)
}
