package engine

import (
	"slices"

	"warden/engine/internal/expr"
	"warden/engine/internal/rules"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/engine/source"
)

// This file says when carriers are sent and ride on: at the usual moments, or when a rule says so.

// runsPost reports whether the engine sets carriers going at the usual moments.
func (g *Game) runsPost() bool { return g.rules.Carrier != nil && !g.rules.Carrier.ByRules }

// runPostOn does what the post usually does on an event. That comes after the
// event's rules and hooks, so that a carrier can be caught before he delivers.
func (g *Game) runPostOn(event string, args []value.Value) {
	outer := g.enterRule(g.rules.Carrier.Origin)
	switch event {
	case rules.OrderSent, rules.LetterSent:
		g.sendCarrier(event, args)
	case rules.AfterStep:
		g.rideOn(args[0].Ref())
	case rules.Moved:
		g.meetCarriers(args[0].Ref())
		g.reportIfInTouch(args[0].Ref())
	case rules.OrderBegins:
		g.reportIfInTouch(args[0].Ref())
	case rules.Removed:
		g.sendWordOf(args[0], value.Null(), value.Null())
	}
	g.leaveRule(outer)
}

// sendCarrier sends off what order_sent or letter_sent gives.
func (g *Game) sendCarrier(event string, given []value.Value) {
	if event == rules.OrderSent {
		g.sendOrders(given)
	} else {
		g.sendLetter(given[0], given[1], given[2])
	}
}

// meetCarriers has those who are in a place that a unit has entered ride on, in case they were looking for it.
func (g *Game) meetCarriers(unit *value.Ref) {
	place := g.world.Slot(unit, world.At).Ref()
	if place == nil || g.isCarrier(unit) {
		return
	}
	for _, other := range g.world.UnitsAt(place).Items() {
		if g.isCarrier(other.Ref()) && g.destination(other.Ref()).Ref() == place {
			g.rideOn(other.Ref())
		}
	}
}

// reportIfInTouch lets a commander see a unit for himself, so that he knows how it stood when it left him.
func (g *Game) reportIfInTouch(unit *value.Ref) {
	if commander := g.world.Slot(unit, world.Commander); g.inTouch(commander.Ref(), unit) {
		g.sendWord(unit, commander, value.Null())
	}
}

// sendWordOf is sendWord for a unit or a list of them, less any carriers. A null commander means each unit's own.
func (g *Game) sendWordOf(units, commander, notBefore value.Value) {
	for _, unit := range units.Several() {
		to := commander
		if to.IsNull() {
			to = g.world.Slot(unit.Ref(), world.Commander)
		}
		if !to.IsNull() && !g.isCarrier(unit.Ref()) {
			g.sendWord(unit.Ref(), to, notBefore)
		}
	}
}

// postEndsPhase reports whether a phase has a last job, which is runPostAfter.
func (g *Game) postEndsPhase(phase *rules.Phase) bool {
	c := g.rules.Carrier
	return c != nil && (slices.Contains(c.Reports, phase.Name) || !c.ByRules && phase.Kind == rules.CarryOutPhase)
}

// runPostAfter sends the reports that are due at the end of a phase.
// Once orders have come into force, it has every carrier make sure of his way.
func (g *Game) runPostAfter(phase *rules.Phase) {
	c := g.rules.Carrier
	g.origin = c.Origin
	if slices.Contains(c.Reports, phase.Name) {
		g.sendWordOf(g.world.UnitsOf(nil), value.Null(), value.Null())
	}
	if g.runsPost() && phase.Kind == rules.CarryOutPhase {
		g.rideAllOn(g.world.UnitsOf(nil))
	}
}

func (g *Game) rideAllOn(carriers value.Value) {
	for _, carrier := range carriers.Several() {
		g.rideOn(carrier.Ref())
	}
}

// queueSending queues the carriers and the reports that a rule sends.
func (g *Game) queueSending(origin *source.Origin, e *rules.PostEffects, vars []value.Value) {
	if e.Sends != "" {
		g.queueCall(origin, func() { g.sendCarrier(e.Sends, vars) })
	}
	for _, word := range e.Words {
		units := g.evalAs(word.Of, world.ListOf(world.Of(value.Unit)), vars)
		commander := g.evalAs(word.To, world.Of(value.Commander), vars)
		notBefore := g.evalAs(word.NotBefore, world.Of(value.Numeric), vars)
		g.queueCall(origin, func() { g.sendWordOf(units, commander, notBefore) })
	}
}

// queueRiding queues the riding on of some carriers.
func (g *Game) queueRiding(origin *source.Origin, e *rules.PostEffects, vars []value.Value) {
	if carriers := g.evalAs(e.RideOn, world.ListOf(world.Of(value.Unit)), vars); !carriers.IsNull() {
		g.queueCall(origin, func() { g.rideAllOn(carriers) })
	}
}

// evalAs works out an expression, and raises a fault if the result is not of a type. A nil expression gives null.
func (g *Game) evalAs(e *expr.Expr, t world.Type, vars []value.Value) value.Value {
	if e == nil {
		return value.Null()
	}
	return expr.Fit(g.world, t, e.Eval(g.world, vars...))
}
