package engine

import (
	"warden/engine/internal/belief"
	"warden/engine/internal/rules"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
)

// This file sends carriers off with orders, letters and reports.

// sendOrders sends orders to where their writer last knew their unit to be. sent is what order_sent gives.
func (g *Game) sendOrders(sent []value.Value) {
	w, c := g.world, g.rules.Carrier
	unit, writer, text := sent[sentUnit], sent[sentCommander], sent[sentText]
	from := g.headquarters(writer)
	if from.IsNull() {
		if g.serves(unit.Ref(), writer.Ref()) {
			g.giveTravelledOrders(unit.Ref(), sent[sentOrders])
		} else {
			g.tell(writer, c.Wording.NotYours.Text(w, unit, text))
		}
		return
	}
	carrier := g.newCarrier("to_"+unit.Ref().ID, rules.OrdersErrand, writer, from)
	g.setAttribute(carrier, c.Seeks, unit)
	g.setAttribute(carrier, c.Orders, sent[sentOrders])
	g.setAttribute(carrier, c.Papers, text)
	way := g.wayKnownTo(writer, from, sent[sentBelievedAt])
	if way.IsNull() {
		g.bringOrdersBack(carrier, c.Wording.NoWay)
		return
	}
	g.tell(writer, c.Wording.SetsOut.Text(w, unit, text))
	g.march(carrier, way)
	g.rideOn(carrier)
}

// wayKnownTo returns a carrier's way between two places on a commander's own map, or null if that shows none.
func (g *Game) wayKnownTo(commander, from, to value.Value) value.Value {
	if to.IsNull() {
		return value.Null()
	}
	b := g.beliefs[commander.Index()]
	return g.rules.Carrier.SetsOutBy.Way(b.World, b.Side().Value(), from, to)
}

// sendLetter sends a letter from one commander's headquarters to another's. If either has none it arrives at once.
func (g *Game) sendLetter(writer, addressee, text value.Value) {
	w, c := g.world, g.rules.Carrier
	letter := c.Wording.Letter.Text(w, writer, addressee, text)
	from, to := g.headquarters(writer), g.headquarters(addressee)
	if from.IsNull() || to.IsNull() || from.Ref() == to.Ref() {
		g.tell(addressee, letter)
		g.tellWhereWritten(writer, addressee)
		return
	}
	// The carrier is of the writer's side. Within that side he is the reader's, who hears what he learns on the way.
	master := writer
	if w.Slot(writer.Ref(), world.Side).Ref() == w.Slot(addressee.Ref(), world.Side).Ref() {
		master = addressee
	}
	believed := g.lastHeardOf(writer, addressee)
	if !believed.IsNull() && g.wayKnownTo(writer, from, believed).IsNull() {
		g.tell(writer, c.Wording.LetterWaits.Text(w, writer, addressee, text))
	}
	carrier := g.newCarrier("letter_from_"+writer.Ref().ID, rules.LetterErrand, master, from)
	g.setAttribute(carrier, c.Addressee, addressee)
	g.setAttribute(carrier, c.Papers, value.OfText(letter))
	byCarrier := reader{Belief: g.beliefs[addressee.Index()], via: carrier}
	g.tellReader(byCarrier, carrier.Value().Several(), letter)
	g.tellOfHeadquarters(byCarrier, writer.Ref())
	g.rideOn(carrier)
}

// lastHeardOf returns where one commander believes another to be, or else where
// he last had word of that one's troops. It is null if he has had none.
func (g *Game) lastHeardOf(commander, other value.Value) value.Value {
	b := g.beliefs[commander.Index()]
	if known := g.rules.Carrier.HeadquartersIn(b.World, other); !known.IsNull() {
		return known
	}
	var latest belief.Friend
	for _, word := range b.Friends {
		if word.Commander == other.Ref().ID && word.Seen.Compare(latest.Seen) >= 0 {
			latest = word
		}
	}
	return latest.At
}

// sendWord sends a commander the state of a unit and all that is in its bag. Units that stand together share a carrier.
// If a new one has to set out, he waits until the time notBefore, unless that is null.
func (g *Game) sendWord(unit *value.Ref, commander, notBefore value.Value) {
	w, c := g.world, g.rules.Carrier
	at := w.Slot(unit, world.At)
	if g.inTouch(commander.Ref(), unit) || at.IsNull() || g.headquarters(commander).IsNull() {
		g.deliverBag(unit)
		g.reportUnit(unit, commander)
		return
	}
	carrier := g.carrierBoundFor(commander, at)
	isNew := carrier == nil
	if isNew {
		carrier = g.newCarrier("from_"+unit.ID, rules.ReportErrand, commander, at)
	}
	g.handOver(unit, carrier)
	g.reportUnit(unit, carrier.Value())
	if g.serves(unit, commander.Ref()) {
		g.addToPapers(carrier, c.Wording.Report.Text(w, unit.Value()))
	}
	if !isNew {
		return
	}
	g.rideOn(carrier)
	if !notBefore.IsNull() {
		g.delay(carrier, notBefore.Number())
	}
}

// carrierBoundFor returns a carrier in a place who has a report for a commander, and has not begun to leave; or nil.
func (g *Game) carrierBoundFor(commander, place value.Value) *value.Ref {
	w := g.world
	for _, item := range w.UnitsAt(place.Ref()).Items() {
		unit := item.Ref()
		hasReport := w.Slot(unit, g.rules.Carrier.Errand.Slot).Text() == rules.ReportErrand
		if hasReport && g.serves(unit, commander.Ref()) && !g.isUnderWay(unit) {
			return unit
		}
	}
	return nil
}

// addToPapers adds a line, unless it is empty, to what would be read if a carrier were caught.
func (g *Game) addToPapers(carrier *value.Ref, line string) {
	if line == "" {
		return
	}
	papers := g.rules.Carrier.Papers
	if earlier := g.world.Get(carrier, papers).Text(); earlier != "" {
		line = earlier + "\n" + line
	}
	g.setAttribute(carrier, papers, value.OfText(line))
}

// recallOrdersFor stops the carriers who have orders for some units that are no longer their commanders'.
// If one rode on, the time that he took to come back would show where the unit had gone since.
func (g *Game) recallOrdersFor(units []value.Value) {
	w, c := g.world, g.rules.Carrier
	for _, item := range w.UnitsOf(nil).Items() {
		carrier := item.Ref()
		if !g.isCarrier(carrier) {
			continue
		}
		unit, writer := w.Get(carrier, c.Seeks), w.Slot(carrier, world.Commander)
		if value.Contains(units, unit) && !g.serves(unit.Ref(), writer.Ref()) {
			g.tell(writer, c.Wording.NotYours.Text(w, unit, w.Get(carrier, c.Papers)))
			w.Forget(carrier)
		}
	}
}
