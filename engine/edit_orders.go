package engine

import (
	"slices"
	"strings"

	"warden/engine/internal/belief"
	"warden/engine/internal/reading"
	"warden/engine/internal/rules"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/internal/english"
	"warden/internal/fault"
)

// This file gives the referee's own orders to units. The latest word stands: his order replaces the one that a unit is
// under, and any that is sealed, stored or on its way; and an order that its commander writes afterwards replaces his.

// giveOrder reads a text of the form "UNIT: ORDER" as if the unit's commander had written it, and gives the order.
func (e *editor) giveOrder(text string) {
	name, words, hasColon := strings.Cut(asSaved(text), ":")
	if !hasColon {
		fault.Raise(`Write an order as "UNIT: ORDER".`)
	}
	if e.state.Over {
		fault.Raise("The campaign is over, and takes no more orders.")
	}
	unit := fault.Must(e.world.Find(value.Unit, strings.TrimSpace(name)))
	b := e.beliefs[e.allegianceOf(unit).commander.Index]
	e.commitStep(func() { e.tellCommanderOf(unit) }) // so that it is read by how the unit now stands
	if e.mayUpdateBeliefs() {
		e.updateBelief(b)
	}

	line := belief.PlainName(b.World, unit) + ": " + strings.Join(strings.Fields(words), " ")
	orders := e.readOrders(b, unit, line)
	e.commitStep(func() { e.replaceOrders(unit, orders) })
	if b.Sheet != nil && mentions(b.Sheet, unit) {
		b.Sheet = afterChange(b, b.Sheet, line)
	}
}

// readOrders returns what a line orders a unit to do. It raises a fault unless the line does just that.
func (e *editor) readOrders(b *belief.Belief, unit *value.Ref, line string) []belief.Order {
	sheet := reading.Read(b, line)
	for _, problem := range sheet.Problems {
		if problem.Reading != "" {
			fault.Raise("%s If this is what you mean, give it in these words:\n  %s", problem.Message, problem.Reading)
		}
		if problem.IsError() {
			fault.Raise("%s", problem.Message)
		}
		e.warn("%s: %s", line, problem.Message)
	}
	orders := sheet.For(unit)
	if len(orders) == 0 || len(orders) < len(sheet.AllOrders(b.World)) {
		fault.Raise("This must be an order to %s, and to no other unit.", unit.ID)
	}
	return orders
}

// mentions reports whether a sheet has an order to a unit, or has had one refused.
func mentions(sheet *belief.Sheet, unit *value.Ref) bool {
	isAboutIt := func(p belief.Problem) bool { return p.Unit == unit.ID }
	return len(sheet.For(unit)) > 0 || slices.ContainsFunc(sheet.Problems, isAboutIt)
}

// replaceOrders puts a unit under some orders at once if it can still move this turn, and otherwise seals them.
func (e *editor) replaceOrders(unit *value.Ref, orders []belief.Order) {
	w := e.world
	record := e.asReferees(recordOfOrders(orders))
	w.SetSlot(unit, world.Written, record.Get("written")) // so that it heeds no earlier order that is on its way
	isOnlyBesides := !slices.ContainsFunc(orders, func(o belief.Order) bool { return !o.Besides || o.IsPlan() })
	if !isOnlyBesides && (e.ordersAreUnderWay() || e.orderStands(unit)) {
		e.endOrder(unit)
		e.dropSteps(unit)
		w.SetSlot(unit, world.Fate, value.OfText("ended by the referee"))
	}
	if e.ordersAreUnderWay() {
		e.giveTravelledOrders(unit, record)
	} else {
		w.SetSlot(unit, world.Sealed, record)
	}
	var words []string
	for _, order := range orders {
		words = append(words, belief.Words(e.rules, w, order))
	}
	e.tell(w.Slot(unit, world.Commander),
		"The referee has given "+w.Name(unit)+" this order: "+english.Series(words, "and")+".")
	e.tellCommanderOf(unit)
}

// asReferees marks a record of orders as the referee's, and as later than any that a commander has sealed.
func (g *Game) asReferees(orders value.Value) value.Value {
	turn := g.state.Awaiting
	if turn == 0 {
		turn = g.progress().OrdersTurn + 1
	}
	return orders.With("by_referee", value.OfBool(true)).With("written", value.OfInt(turn))
}

// keepsRefereesOrder reports whether a unit has a sealed order of the referee's which some that are
// being sealed must leave alone: because a deputy wrote them, or because they are the same and need no messenger.
func (g *Game) keepsRefereesOrder(unit *value.Ref, orders value.Value, byDeputy bool) bool {
	held := g.world.Slot(unit, world.Sealed)
	return held.Get("by_referee").Bool() && (byDeputy || value.Equal(held, g.asReferees(orders)))
}

// ordersAreUnderWay reports whether this turn's orders have come into force, and its movement is not over.
func (g *Game) ordersAreUnderWay() bool {
	begun := g.rules.Phases[:g.state.Phase]
	if g.state.Job > openingJob {
		begun = g.rules.Phases[:g.state.Phase+1]
	}
	areInForce := slices.ContainsFunc(begun, func(p *rules.Phase) bool { return p.Kind == rules.CarryOutPhase })
	return areInForce && (g.isMoving() || g.movementToCome())
}
