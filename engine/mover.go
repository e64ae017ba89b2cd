package engine

import (
	"slices"

	"warden/engine/internal/rules"
	"warden/engine/internal/shortcuts"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
)

// This file moves units along their routes, by two tasks that take turns. A departure starts a unit's next step and
// schedules its arrival. An arrival puts it in the new place and schedules its next departure. In between, the unit
// still stands where it was, and its slots NextPlace and NextTime say where and when the step will end.
//
// step.go works out what one step costs, headon.go and stacking.go who gets in whose way, and march.go is how rules
// steer a unit.

// beginMovement takes up the steps that were left part-way last turn, and sets everyone else off.
func (g *Game) beginMovement() {
	w := g.world
	units := w.All(value.Unit).Items()
	for _, unit := range units {
		if g.isUnderWay(unit.Ref()) {
			timeLeft := w.Slot(unit.Ref(), world.NextTime).Number().Sub(g.movementEnds())
			g.scheduleArrival(unit.Ref(), timeLeft.Add(w.Time))
		}
	}
	g.scheduleDepartures(units...)
}

// isUnderWay reports whether a unit has started a step that has not ended.
func (g *Game) isUnderWay(unit *value.Ref) bool { return !g.world.Slot(unit, world.NextPlace).IsNull() }

// canStart reports whether a unit has somewhere to go, and nothing but the time could keep it from starting.
func (g *Game) canStart(unit *value.Ref) bool {
	w := g.world
	if len(w.Slot(unit, world.Route).Items()) == 0 {
		return false
	}
	isOnMap := g.inPlay(unit) && !w.Slot(unit, world.At).IsNull()
	return isOnMap && !w.Slot(unit, world.Halted).Bool() && !g.isUnderWay(unit)
}

func (g *Game) canStartNow(unit *value.Ref) bool {
	return g.canStart(unit) && g.earliestStart(unit) == g.world.Time
}

// earliestStart returns the time now, or that until which a unit is delayed.
func (g *Game) earliestStart(unit *value.Ref) value.Number {
	free := laterOf(g.world.Time, g.world.Slot(unit, world.FreeAt).Number())
	if delay := g.delayOf(unit); delay.Sign() > 0 {
		return laterOf(free, g.delayEnds(delay))
	}
	return free
}

// scheduleDepartures has those of some units that can start a step do so as
// soon as they are free. Outside a movement phase they wait for the next one.
func (g *Game) scheduleDepartures(units ...value.Value) {
	if !g.isMoving() {
		return
	}
	for _, unit := range units {
		if g.canStart(unit.Ref()) {
			at := g.earliestStart(unit.Ref())
			g.schedule(task{Time: at, Stage: departureStage, Do: doDeparture, Args: g.world.Scratch.Keep(unit)})
		}
	}
}

// scheduleArrival sets when a unit's step ends. If that is after this turn, the next beginMovement makes the task.
func (g *Game) scheduleArrival(unit *value.Ref, at value.Number) {
	g.world.SetSlot(unit, world.NextTime, at.Value())
	if at.Cmp(g.movementEnds()) <= 0 {
		g.schedule(task{Time: at, Stage: arrivalStage, Do: doArrival, Args: g.world.Scratch.Keep(unit.Value())})
	}
}

// inRankOrder returns some things of one class by rank, each once. The result may be the list that it was given.
func inRankOrder(things []value.Value) []value.Value {
	// A shortcut: to sort a list that is in order, and has no repeats, would only copy it.
	if ranksRise(things) && !shortcuts.Off {
		return things
	}
	sorted := slices.SortedFunc(slices.Values(things), value.Compare)
	return slices.CompactFunc(sorted, value.Equal)
}

func ranksRise(things []value.Value) bool {
	for i := 1; i < len(things); i++ {
		if things[i-1].Ref().Index >= things[i].Ref().Index {
			return false
		}
	}
	return true
}

// depart is the task that starts steps. It passes over any unit that has been halted or delayed since it was scheduled.
func (g *Game) depart(units []value.Value) {
	for _, unit := range inRankOrder(units) {
		if g.canStartNow(unit.Ref()) {
			g.startStep(g.firstStepOfRoute(unit.Ref()))
		}
	}
}

// startStep puts a step under way, unless there is no way there, or no time for it, or a rule on before_step stops it.
func (g *Game) startStep(s *step) {
	w := g.world
	g.origin = g.rules.Movement.Origin
	g.encounter = s.encounter()
	cost, passable := g.stepCost(s)
	if !passable {
		w.SetSlot(s.unit, world.Route, value.OfList(nil))
		g.turnBack(s, stepFailed, "there is no way from "+w.Name(s.from)+" to "+w.Name(s.to))
		return
	}
	ends, inTime := g.stepEnds(s, cost)
	if !inTime && !g.movesOvernight(s.unit) {
		g.halt(s.unit)
		return
	}
	g.step = s
	g.fire(rules.BeforeStep, s.vars()...)
	g.step = nil
	switch {
	case s.stopped:
		g.origin = s.stoppedBy
		g.turnBack(s, stepFailed, s.reason)
	case g.canStartNow(s.unit): // a rule may have halted or delayed it
		spent := w.Slot(s.unit, world.Spent).Number().Add(cost)
		w.SetSlot(s.unit, world.NextPlace, s.to.Value())
		w.SetSlot(s.unit, world.Spent, spent.Value())
		g.scheduleArrival(s.unit, ends)
	}
}

// The causes for which a unit is turned back, as rules read them in its attribute turned_back.
const (
	stepFailed = "failed"
	metHeadOn  = "head_on"
	lackedRoom = "stacking"
)

// turnBack fails a step, and halts its unit where it was. The reason, in words, becomes the unit's fate.
func (g *Game) turnBack(s *step, cause, reason string) {
	s.stopped = true
	g.encounter = s.encounter()
	g.halt(s.unit)
	g.world.SetSlot(s.unit, world.TurnedBack, value.OfText(cause))
	g.world.SetSlot(s.unit, world.Fate, value.OfText(reason))
	if g.keepsWorking() {
		g.noteForReport(s.vars(), "%s stays at %s: %s", g.nameWithID(s.unit), g.world.Name(s.from), reason)
	}
	g.fire(rules.TurnedBack, s.vars()...)
}

// arrive is the task that ends the steps which are due now. All are decided against the
// same state and made together. Then come their events, contact, and the next departures.
func (g *Game) arrive(units []value.Value) {
	w := g.world
	steps := make([]*step, 0, fewSteps)
	for _, item := range inRankOrder(units) {
		if unit := item.Ref(); g.arrivesNow(unit) {
			steps = append(steps, g.newStep(unit, w.Slot(unit, world.NextPlace).Ref()))
		}
	}
	isCalledOff := func(s *step) bool { return s.stopped || !g.isUnderWay(s.unit) }
	g.meetHeadOn(steps)
	steps = slices.DeleteFunc(steps, isCalledOff)
	g.findRoom(steps)
	steps = slices.DeleteFunc(steps, isCalledOff)

	arrived := w.Scratch.Make(len(steps))
	entered := w.Scratch.Make(len(steps))
	for i, s := range steps {
		g.makeStep(s)
		arrived[i] = s.unit.Value()
		entered[i] = s.to.Value()
	}
	for _, s := range steps {
		g.encounter = s.encounter()
		g.fireStepMade(s)
	}
	g.scheduleContacts(entered)
	g.scheduleDepartures(arrived...)
}

// arrivesNow is false for a unit whose step has been abandoned, or put off, since its arrival was scheduled.
func (g *Game) arrivesNow(unit *value.Ref) bool {
	return g.isUnderWay(unit) && g.inPlay(unit) && g.world.Slot(unit, world.NextTime).Number() == g.world.Time
}

// makeStep puts a unit at the end of its step. It fires no event, and leaves the game with no encounter.
func (g *Game) makeStep(s *step) {
	w := g.world
	oldPath := w.Slot(s.unit, world.Path).Items()
	path := w.Scratch.Make(len(oldPath) + 1)
	copy(path, oldPath)
	path[len(oldPath)] = s.from.Value()
	w.SetSlot(s.unit, world.At, s.to.Value())
	w.SetSlot(s.unit, world.CameFrom, s.from.Value())
	w.SetSlot(s.unit, world.EnteredAt, w.Time.Value())
	w.SetSlot(s.unit, world.Path, value.OfList(path))
	w.SetSlot(s.unit, world.Route, value.OfList(w.Slot(s.unit, world.Route).Items()[1:]))
	w.SetSlot(s.unit, world.NextPlace, value.Null())
	g.origin = g.rules.Movement.Origin
	g.encounter = nil
	if g.keepsWorking() {
		g.noteStep(s)
	}
}

func (g *Game) noteStep(s *step) {
	kind := notableEntry
	if g.movesOvernight(s.unit) { // the steps of messengers would swamp the referee's report
		kind = workingEntry
	}
	from, to := g.world.Name(s.from), g.world.Name(s.to)
	g.noteOfKind(kind, g.origin, s.vars(), "%s moves from %s to %s", g.nameWithID(s.unit), from, to)
}

// fireStepMade fires the events that follow a step.
func (g *Game) fireStepMade(s *step) {
	g.recallNote(s.unit, s.to)
	g.meetFriends(s.unit.Value())
	g.fire(rules.Moved, s.varsWithoutLink()...)
	g.fire(rules.AfterStep, s.vars()...)
}

// scheduleContacts has each of the places that have just been entered looked at for contact, in a task of its own.
func (g *Game) scheduleContacts(entered []value.Value) {
	// A shortcut: all that such a task does is to fire the event.
	if !g.isHandled(rules.Contact) && !shortcuts.Off {
		return
	}
	for _, place := range inRankOrder(entered) {
		g.schedule(task{Time: g.world.Time, Stage: contactStage, Do: doContact, Args: []value.Value{place}})
	}
}

// fireContact is the task that fires the event contact, if there is any in a place.
func (g *Game) fireContact(place *value.Ref) {
	if g.hasContact(place) {
		g.encounter = []*value.Ref{place}
		g.fire(rules.Contact, place.Value())
	}
}

// hasContact reports whether a place holds units that are at war, or meets the ruleset's own condition for contact.
func (g *Game) hasContact(place *value.Ref) bool {
	w := g.world
	if holdsEnemies(w, place) {
		return true
	}
	contact := g.rules.Movement.Contact
	return contact != nil && contact.Holds(w, place.Value())
}

// holdsEnemies reports whether any two of the units in a place are at war.
func holdsEnemies(w *world.World, place *value.Ref) bool {
	sides := make([]*value.Ref, 0, 4)
	for _, unit := range w.UnitsAt(place).Items() {
		side := w.Identity(unit)[world.Side].Ref()
		if slices.Contains(sides, side) {
			continue
		}
		if slices.ContainsFunc(sides, func(other *value.Ref) bool { return w.AreEnemies(side, other) }) {
			return true
		}
		sides = append(sides, side)
	}
	return false
}
