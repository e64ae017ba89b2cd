package engine

import (
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/internal/fault"
)

// This file has the ways in which orders, rules and scripts steer a unit. None takes a task
// off the agenda: a departure or an arrival sees for itself that a unit is no longer due.

// march gives a unit a new route. A step under way goes on if the route begins with it.
func (g *Game) march(unit *value.Ref, route value.Value) {
	w := g.world
	places := route.Items()
	keepsStep := len(places) > 0 && places[0].Ref() == w.Slot(unit, world.NextPlace).Ref()
	if !keepsStep {
		g.abandonStep(unit)
	}
	w.SetSlot(unit, world.Route, route)
	w.SetSlot(unit, world.Halted, value.OfBool(false))
	g.scheduleDepartures(unit.Value())
}

// abandonStep calls off any step that a unit has begun.
func (g *Game) abandonStep(unit *value.Ref) { g.world.SetSlot(unit, world.NextPlace, value.Null()) }

// abandonMarch is abandonStep, and also forgets the unit's route.
func (g *Game) abandonMarch(unit *value.Ref) {
	g.abandonStep(unit)
	g.world.SetSlot(unit, world.Route, value.OfList(nil))
}

// halt ends a unit's move for this turn, and any step that it has begun. It keeps its route.
func (g *Game) halt(unit *value.Ref) {
	g.world.SetSlot(unit, world.Halted, value.OfBool(true))
	g.abandonStep(unit)
}

// delay abandons any step that a unit has begun, and has it start no other before a time of this turn.
func (g *Game) delay(unit *value.Ref, until value.Number) {
	g.abandonStep(unit)
	g.world.SetSlot(unit, world.FreeAt, earlierOf(until, g.movementEnds()).Value())
	g.scheduleDepartures(unit.Value())
}

// stopStep fails the step that is about to start. The first reason given stands.
func (g *Game) stopStep(reason string) {
	s := g.step
	if s == nil {
		fault.Raise("A step can be stopped only while before_step is being handled.")
	}
	if !s.stopped {
		s.stopped = true
		s.reason = reason
		s.stoppedBy = g.origin
	}
}

// nextStep returns where and when a unit's next step ends, whether it is
// under way or is about to start. The place is nil if it will make none.
func (g *Game) nextStep(unit *value.Ref) (to *value.Ref, ends value.Number) {
	if g.isUnderWay(unit) || !g.canStart(unit) {
		return g.world.Slot(unit, world.NextPlace).Ref(), g.world.Slot(unit, world.NextTime).Number()
	}
	s := g.firstStepOfRoute(unit)
	cost, passable := g.stepCost(s)
	if !passable {
		return nil, value.Number{}
	}
	ends, inTime := g.stepEnds(s, cost)
	if !inTime {
		return nil, value.Number{}
	}
	return s.to, ends
}

// hasten makes a unit's next step at once. It counts as having entered at the time that it would have.
func (g *Game) hasten(unit *value.Ref) {
	to, ends := g.nextStep(unit)
	if to == nil {
		return
	}
	origin := g.origin // makeStep changes these two, but the step belongs to the script that hastens it
	encounter := g.encounter
	s := g.newStep(unit, to)
	g.makeStep(s)
	g.world.SetSlot(unit, world.EnteredAt, ends.Value())
	g.origin = origin
	g.encounter = encounter
	g.fireStepMade(s)
}
