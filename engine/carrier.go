package engine

import (
	"strconv"
	"strings"

	"warden/engine/internal/expr"
	"warden/engine/internal/rules"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/internal/english"
)

// This file makes carriers, steers them, and has them deliver. carrier_send.go gives them their errands, and
// carrier_when.go says when each of these things is done. All need a ruleset whose post names a carrier.
//
// A carrier is an ordinary unit, so the mover moves him and rules can catch him. His errand is in his attributes, and
// what he is to tell is in his bag. He is never in touch, so no commander learns where he is or what becomes of him.

// isCarrier reports whether a unit is one that the post has sent on an errand. Any ruleset may be asked.
func (g *Game) isCarrier(unit *value.Ref) bool { return g.rules.Carrier.IsOnErrand(g.world, unit) }

// headquarters returns the place where a commander is, or null if he is everywhere.
func (g *Game) headquarters(commander value.Value) value.Value {
	return g.rules.Carrier.HeadquartersIn(g.world, commander)
}

// longestCarrierLabel leaves room in an id for the turn, and for a number if that id is taken.
const longestCarrierLabel = 50

// newCarrier brings a carrier of some commander into play. label begins his id, as in to_d1_day3.
func (g *Game) newCarrier(label, errand string, commander, at value.Value) *value.Ref {
	c := g.rules.Carrier
	when := "_turn"
	if g.world.Calendar.Days == 1 {
		when = "_day"
	}
	label = strings.ToValidUTF8(label[:min(len(label), longestCarrierLabel)], "") // the cut may fall within a letter
	id := label + when + strconv.Itoa(g.world.Turn)
	return g.addUnit(id, value.OfRecord([]value.Field{
		{Name: "kind", Value: value.OfText(c.Kind)},
		{Name: "name", Value: value.OfText(english.Spaced(c.Kind))},
		{Name: "side", Value: g.world.Slot(commander.Ref(), world.Side)},
		{Name: "commander", Value: commander},
		{Name: "at", Value: at},
		{Name: c.Errand.Name, Value: value.OfText(errand)},
	}))
}

// rideOn has a carrier deliver if he has found whom he seeks, and otherwise sees that he has a route.
// It does nothing to any other unit, or to one that is out of play.
func (g *Game) rideOn(carrier *value.Ref) {
	if !g.isCarrier(carrier) || !g.inPlay(carrier) {
		return
	}
	w, c := g.world, g.rules.Carrier
	here, goal := w.Slot(carrier, world.At), g.destination(carrier)
	unit := w.Get(carrier, c.Seeks).Ref()
	switch {
	case !goal.IsNull() && goal.Ref() != here.Ref():
		g.findWay(carrier, goal)
	case unit == nil:
		g.deliverToCommander(carrier)
	case g.serves(unit, w.Slot(carrier, world.Commander).Ref()):
		g.deliverOrders(carrier, unit)
	default:
		g.reportUnit(unit, carrier.Value())
		g.march(carrier, value.OfList(nil))
		g.bringOrdersBack(carrier, c.Wording.NotFound)
	}
}

// destination returns the place that a carrier is making for, or null if any will do.
func (g *Game) destination(carrier *value.Ref) value.Value {
	w, c := g.world, g.rules.Carrier
	if c.Destination != nil {
		return expr.Fit(w, world.Of(value.Place), c.Destination.Eval(w, carrier.Value()))
	}
	if unit := w.Get(carrier, c.Seeks).Ref(); unit != nil {
		return w.Slot(unit, world.At)
	}
	if addressee := w.Get(carrier, c.Addressee); !addressee.IsNull() {
		return g.headquarters(addressee)
	}
	return g.headquarters(w.Slot(carrier, world.Commander))
}

// findWay gives a route to a carrier who has come to the end of his last. If there is none,
// orders are brought back, and anything else waits until he next rides on.
func (g *Game) findWay(carrier *value.Ref, goal value.Value) {
	w, c := g.world, g.rules.Carrier
	if w.Slot(carrier, world.Route).Len() > 0 {
		return
	}
	way := c.Search.Way(w, w.Slot(carrier, world.Side), w.Slot(carrier, world.At), goal)
	g.march(carrier, value.OfList(way.Items()))
	if way.IsNull() && !w.Get(carrier, c.Seeks).IsNull() {
		g.bringOrdersBack(carrier, c.Wording.NoWay)
	}
}

// deliverToCommander ends the errand of a carrier with a report or a letter.
func (g *Game) deliverToCommander(carrier *value.Ref) {
	if addressee := g.world.Get(carrier, g.rules.Carrier.Addressee).Ref(); addressee != nil {
		g.deliverLetter(carrier, addressee)
	} else {
		g.deliverBag(carrier)
	}
	g.discardUnit(carrier)
}

// deliverLetter opens a carrier's bag for the letter's reader alone, since anything for its writer would show where the
// reader was found. One from outside his alliance is dated by the turn of its arrival, as the hour would show how far
// it has come.
func (g *Game) deliverLetter(carrier, addressee *value.Ref) {
	w, received := g.world, g.now()
	if !w.AreAllied(w.Slot(carrier, world.Side).Ref(), w.Slot(addressee, world.Side).Ref()) {
		received.Time = w.Calendar.Dawn
	}
	for _, item := range g.emptyBag(carrier) {
		if item.Get("to").Ref() == addressee {
			g.onCommit(func() { g.receive(item, received) })
		}
	}
}

// deliverOrders ends the errand of a carrier who has reached his unit.
func (g *Game) deliverOrders(carrier, unit *value.Ref) {
	w, c := g.world, g.rules.Carrier
	if !g.giveTravelledOrders(unit, w.Get(carrier, c.Orders)) {
		g.tell(unit.Value(), c.Wording.Overtaken.Text(w, unit.Value(), w.Get(carrier, c.Papers)))
	}
	g.discardUnit(carrier)
}

// bringOrdersBack turns a carrier of orders for home, with word of why. The ruleset's rule may find him another errand.
func (g *Game) bringOrdersBack(carrier *value.Ref, why *expr.Expr) {
	w, c := g.world, g.rules.Carrier
	unit := w.Get(carrier, c.Seeks)
	reason := why.Text(w, unit, w.Get(carrier, c.Papers))
	if c.Undelivered == nil {
		g.tell(carrier.Value(), reason)
	} else {
		g.applyRule(c.Undelivered, g.fitArguments(c.Undelivered, []value.Value{carrier.Value(), value.OfText(reason)}))
	}
	if value.Equal(w.Get(carrier, c.Seeks), unit) {
		g.setAttribute(carrier, c.Errand, value.OfText(rules.ReportErrand))
		g.setAttribute(carrier, c.Seeks, value.Null())
		g.setAttribute(carrier, c.Orders, value.Null())
	}
	g.rideOn(carrier)
}
