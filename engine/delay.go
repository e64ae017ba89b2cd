package engine

import (
	"slices"

	"warden/engine/internal/rules"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/internal/fault"
)

// This file keeps a unit waiting for its delay, which unlike free_at lasts from turn to turn and is left alone by the
// ways of steering a unit. It is in hours where the ruleset has a clock, and otherwise in turns. It counts from the
// start of the movement that is under way, or else of the next, and is reduced as each turn's movement ends.

// isMoving reports whether the game stands in a movement phase.
func (g *Game) isMoving() bool { return g.rules.Phases[g.state.Phase].Kind == rules.MovementPhase }

func (g *Game) hasClock() bool { return g.world.Calendar.Dawn.Sign() != 0 }

// delayServedBy returns how much of a delay has passed by some time of this turn.
func (g *Game) delayServedBy(time value.Number) value.Number {
	if g.hasClock() {
		return time.Sub(g.world.Calendar.Dawn)
	}
	return time.Div(g.movementEnds())
}

// delayOf returns a unit's delay, which an edit or a rule may have set to null.
func (g *Game) delayOf(unit *value.Ref) value.Number {
	if delay := g.world.Slot(unit, world.Delay); !delay.IsNull() {
		return delay.Number()
	}
	return value.Whole(0)
}

// delayEnds returns the time of this turn before which a delay keeps a unit from starting a step.
func (g *Game) delayEnds(delay value.Number) value.Number {
	if !g.hasClock() {
		delay = delay.Mul(g.movementEnds())
	}
	return earlierOf(g.world.Calendar.Dawn.Add(delay), g.movementEnds())
}

// serveDelays takes a turn's movement off each delay. A unit that has spent it all in waiting gives that as its fate.
func (g *Game) serveDelays() {
	w := g.world
	for _, item := range w.All(value.Unit).Items() {
		unit := item.Ref()
		delay := g.delayOf(unit)
		if delay.Sign() <= 0 {
			continue
		}
		left := delay.Sub(g.delayServedBy(g.movementEnds()))
		w.SetSlot(unit, world.Delay, laterOf(left, value.Whole(0)).Value())
		if left.Sign() >= 0 && w.Slot(unit, world.Route).Len() > 0 {
			w.SetSlot(unit, world.Fate, value.OfText("delayed"))
		}
	}
}

// beginDelay has a delay that the referee has just set count from now, and tells the unit's commander.
func (e *editor) beginDelay(unit *value.Ref) {
	w := e.world
	delay := e.delayOf(unit)
	if delay.Sign() < 0 {
		fault.Raise("A delay cannot be less than 0. Set it to 0 to end it.")
	}
	e.tell(w.Slot(unit, world.Commander), w.Name(unit)+" is "+e.delayInWords(delay)+".")
	waits := delay.Sign() > 0
	if waits && e.isMoving() {
		delay = delay.Add(e.delayServedBy(w.Time))
	}
	for _, held := range e.heldUpWith(unit) {
		w.SetSlot(held.Ref(), world.Delay, delay.Value())
		if waits {
			e.abandonStep(held.Ref())
		}
		e.scheduleDepartures(held)
		e.tellCommanderOf(held.Ref())
	}
}

// heldUpWith lists a unit, those that follow it, and those that it follows, which would otherwise carry it along.
func (g *Game) heldUpWith(unit *value.Ref) []value.Value {
	w, tree := g.world, g.rules.Formations
	if tree == nil {
		return []value.Value{unit.Value()}
	}
	units := slices.Clone(tree.ColumnUnder(w, unit))
	for _, superior := range tree.Superiors(w, unit) {
		if value.Contains(tree.ColumnUnder(w, superior.Ref()), unit.Value()) {
			units = append(units, superior)
		}
	}
	return units
}

func (g *Game) delayInWords(delay value.Number) string {
	measure := "turn"
	if g.hasClock() {
		measure = "hour"
	}
	switch {
	case delay.Sign() == 0:
		return "free to move"
	case delay != value.Whole(1):
		measure += "s"
	}
	return "delayed for " + delay.Value().String() + " " + measure
}
