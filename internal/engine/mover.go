package engine

import (
	"slices"

	"warden/engine/source"
	"warden/internal/engine/rules"
	"warden/internal/engine/value"
	"warden/internal/engine/world"
	"warden/internal/fault"
)

// step is one unit's move along one link.
type step struct {
	unit, from, to, link *value.Ref
	side                 *value.Ref
	stopped              bool
	reason               string
	stoppedBy            *source.Origin
	given                [4]value.Value
	ends                 [2]*value.Ref // its encounter
}

// vars gives what the expressions and events of a step take.
func (s *step) vars() []value.Value { return s.given[:] }

// stepOf gives a step that lasts as long as the task.
func (g *Game) stepOf(unit, to *value.Ref) *step {
	w := g.World
	from := w.Slot(unit, world.At).Ref()
	link := w.Link(from, to)
	g.steps = append(g.steps, step{})
	s := &g.steps[len(g.steps)-1]
	s.unit, s.from, s.to, s.link, s.side = unit, from, to, link, w.Slot(unit, world.Side).Ref()
	s.given[0], s.given[1], s.given[2], s.given[3], s.ends[0], s.ends[1] = unit.Value(), from.Value(), to.Value(), link.Value(), from, to
	return s
}

func (g *Game) canStart(unit *value.Ref) bool {
	w := g.World
	return len(w.Slot(unit, world.Route).Items()) > 0 && w.Slot(unit, world.Exists).Bool() && !w.Slot(unit, world.At).IsNull() &&
		!w.Slot(unit, world.Halted).Bool() && w.Slot(unit, world.NextPlace).IsNull()
}

// beginMovement sets everyone off, and takes up the steps that were left part-way last turn.
func (g *Game) beginMovement() {
	w := g.World
	for _, unit := range w.All(value.Unit).Items() {
		if !w.Slot(unit.Ref(), world.NextPlace).IsNull() {
			g.endStepAt(unit.Ref(), w.Slot(unit.Ref(), world.NextTime).Number().Sub(g.movementEnds()).Add(w.Time))
		}
	}
	g.setOff(w.All(value.Unit).Items()...)
}

// setOff has those of some units that have somewhere to go start their next step, as
// soon as they are free. Outside a movement phase they wait for the next.
func (g *Game) setOff(units ...value.Value) {
	for _, unit := range units {
		if g.Rules.Phases[g.Phase].Kind == rules.MovementPhase && g.canStart(unit.Ref()) {
			g.schedule(task{Time: g.freeAt(unit.Ref()), Stage: departureStage, Do: doDeparture, Args: g.World.Scratch.Keep(unit)})
		}
	}
}

func (g *Game) freeAt(unit *value.Ref) value.Number {
	if free := g.World.Slot(unit, world.FreeAt).Number(); free.Cmp(g.World.Time) > 0 {
		return free
	}
	return g.World.Time
}

// endStepAt schedules an arrival, unless it falls after this turn.
func (g *Game) endStepAt(unit *value.Ref, ends value.Number) {
	if g.World.SetSlot(unit, world.NextTime, ends.Value()); ends.Cmp(g.movementEnds()) <= 0 {
		g.schedule(task{Time: ends, Stage: arrivalStage, Do: doArrival, Args: g.World.Scratch.Keep(unit.Value())})
	}
}

// March gives a unit a new route. A step under way goes on if the route begins with it.
func (g *Game) March(unit *value.Ref, route value.Value) {
	w := g.World
	if stops := route.Items(); len(stops) == 0 || stops[0].Ref() != w.Slot(unit, world.NextPlace).Ref() {
		w.SetSlot(unit, world.NextPlace, value.Null())
	}
	w.SetSlot(unit, world.Route, route)
	w.SetSlot(unit, world.Halted, value.OfBool(false))
	g.setOff(unit.Value())
}

// Delay abandons any step that a unit has begun, and has it start no other before a time of this turn.
func (g *Game) Delay(unit *value.Ref, until value.Number) {
	g.World.SetSlot(unit, world.NextPlace, value.Null())
	g.World.SetSlot(unit, world.FreeAt, slices.MinFunc([]value.Number{until, g.movementEnds()}, value.Number.Cmp).Value())
	g.setOff(unit.Value())
}

func inScenarioOrder(units []value.Value) []value.Value {
	for i := 1; i < len(units); i++ {
		if units[i-1].Ref().Index >= units[i].Ref().Index {
			return slices.CompactFunc(slices.SortedFunc(slices.Values(units), value.Compare), value.Equal)
		}
	}
	return units
}

func (g *Game) depart(units []value.Value) {
	for _, unit := range inScenarioOrder(units) {
		if g.canStart(unit.Ref()) && g.freeAt(unit.Ref()) == g.World.Time {
			g.startStep(g.stepOf(unit.Ref(), g.World.Slot(unit.Ref(), world.Route).Items()[0].Ref()))
		}
	}
}

func (g *Game) startStep(s *step) {
	w := g.World
	g.origin, g.encounter = g.Rules.Movement.Origin, s.ends[:]
	cost, passable := g.stepCost(s)
	if !passable {
		w.SetSlot(s.unit, world.Route, value.OfList(nil))
		g.turnBack(s, "failed", "there is no way from "+w.Name(s.from)+" to "+w.Name(s.to))
		return
	}
	ends, inTime := g.stepEnds(s, cost)
	if overnight := g.Rules.Movement.Overnight; !inTime && (overnight == nil || !overnight.Holds(w, s.unit.Value())) {
		g.Halt(s.unit)
		return
	}
	g.step = s
	g.fire(rules.BeforeStep, s.vars()...)
	g.step = nil
	switch {
	case s.stopped:
		g.origin = s.stoppedBy
		g.turnBack(s, "failed", s.reason)
	case g.canStart(s.unit) && g.freeAt(s.unit) == w.Time: // a rule may have halted or delayed it
		w.SetSlot(s.unit, world.NextPlace, s.to.Value())
		w.SetSlot(s.unit, world.Spent, w.Slot(s.unit, world.Spent).Number().Add(cost).Value())
		g.endStepAt(s.unit, ends)
	}
}

func (g *Game) stepCost(s *step) (cost value.Number, passable bool) {
	if s.link == nil {
		return cost, false
	}
	return rules.StepCost(g.Rules.Movement.Cost, g.World, s.vars()...)
}

// NextStep returns where and when a unit's next step ends, whether it is under
// way or is about to start. The place is nil if it will make none.
func (g *Game) NextStep(unit *value.Ref) (*value.Ref, value.Number) {
	w := g.World
	if to := w.Slot(unit, world.NextPlace).Ref(); to != nil || !g.canStart(unit) {
		return to, w.Slot(unit, world.NextTime).Number()
	}
	s := g.stepOf(unit, w.Slot(unit, world.Route).Items()[0].Ref())
	if cost, passable := g.stepCost(s); passable {
		if ends, inTime := g.stepEnds(s, cost); inTime {
			return s.to, ends
		}
	}
	return nil, value.Number{}
}

// Hasten makes a unit's next step at once. It counts as having entered at the time that it would have.
func (g *Game) Hasten(unit *value.Ref) {
	to, ends := g.NextStep(unit)
	if to == nil {
		return
	}
	origin, encounter, s := g.origin, g.encounter, g.stepOf(unit, to)
	g.makeStep(s)
	g.World.SetSlot(unit, world.EnteredAt, ends.Value())
	g.origin, g.encounter = origin, encounter
	g.fire(rules.Moved, s.vars()[:3]...)
	g.fire(rules.AfterStep, s.vars()...)
}

// stepEnds returns when a step would end, and whether the unit has the time and the allowance for it this turn.
func (g *Game) stepEnds(s *step, cost value.Number) (value.Number, bool) {
	w, m := g.World, &g.Rules.Movement
	takes, last := value.Whole(1), g.movementEnds()
	if m.Takes != nil {
		if takes = m.Takes.Number(w, append(s.vars(), cost.Value())...); takes.Sign() < 0 {
			panic(fault.At(m.Takes.Where, "A step cannot take %s.", takes))
		}
	}
	ends, spent := w.Time.Add(takes), w.Slot(s.unit, world.Spent).Number()
	if ends.Cmp(last) <= 0 && (m.Allowance == nil || spent.Add(cost).Cmp(m.Allowance.Number(w, s.unit.Value())) <= 0) {
		return ends, true
	}
	if m.FirstStepFree == nil || len(w.Slot(s.unit, world.Path).Items()) > 0 || w.Time.Cmp(last) >= 0 || !m.FirstStepFree.Holds(w, s.vars()...) {
		return ends, false
	}
	return slices.MinFunc([]value.Number{ends, last}, value.Number.Cmp), true
}

func (g *Game) movementEnds() value.Number {
	if ends := g.Rules.Movement.Ends; ends != nil {
		return ends.Number(g.World)
	}
	return value.Whole(1)
}

// StopStep fails the step that is about to start. The first reason given stands.
func (g *Game) StopStep(reason string) {
	if g.step == nil {
		fault.Raise("A step can be stopped only while before_step is being handled.")
	}
	if !g.step.stopped {
		g.step.stopped, g.step.reason = true, reason
		g.step.stoppedBy = g.origin
	}
}

// Halt ends a unit's move for this turn, and any step that it has begun.
func (g *Game) Halt(unit *value.Ref) {
	g.World.SetSlot(unit, world.Halted, value.OfBool(true))
	g.World.SetSlot(unit, world.NextPlace, value.Null())
}

func (g *Game) turnBack(s *step, cause, reason string) {
	s.stopped, g.encounter = true, s.ends[:]
	g.Halt(s.unit)
	g.World.SetSlot(s.unit, world.TurnedBack, value.OfText(cause))
	g.World.SetSlot(s.unit, world.Fate, value.OfText(reason))
	if g.World.Explain != nil {
		g.announce(s.vars(), "%s stays at %s: %s", g.label(s.unit), g.World.Name(s.from), reason)
	}
	g.fire(rules.TurnedBack, s.vars()...)
}

// arrive ends the steps that are due now. All are decided against the same
// state and made together; then come their events, contact, and the next steps.
func (g *Game) arrive(units []value.Value) {
	w := g.World
	steps := make([]*step, 0, fewSteps)
	for _, item := range inScenarioOrder(units) {
		unit := item.Ref()
		if to := w.Slot(unit, world.NextPlace).Ref(); to != nil && w.Slot(unit, world.Exists).Bool() && w.Slot(unit, world.NextTime).Number() == w.Time {
			steps = append(steps, g.stepOf(unit, to))
		}
	}
	stopped := func(s *step) bool { return s.stopped || w.Slot(s.unit, world.NextPlace).IsNull() }
	g.meetHeadOn(steps)
	steps = slices.DeleteFunc(steps, stopped)
	g.findRoom(steps)
	steps = slices.DeleteFunc(steps, stopped)
	arrived, entered := w.Scratch.Make(len(steps))[:0], w.Scratch.Make(len(steps))[:0]
	for _, s := range steps {
		g.makeStep(s)
		arrived, entered = append(arrived, s.unit.Value()), append(entered, s.to.Value())
	}
	for _, s := range steps {
		g.encounter = s.ends[:]
		g.fire(rules.Moved, s.vars()[:3]...)
		g.fire(rules.AfterStep, s.vars()...)
	}
	if len(g.Rules.Events[rules.Contact])+len(g.scripts.Hooks(rules.Contact)) > 0 {
		for _, place := range inScenarioOrder(entered) {
			g.schedule(task{Time: w.Time, Stage: contactStage, Do: doContact, Args: []value.Value{place}})
		}
	}
	g.setOff(arrived...)
}

func (g *Game) makeStep(s *step) {
	w := g.World
	path := w.Slot(s.unit, world.Path).Items()
	w.SetSlot(s.unit, world.At, s.to.Value())
	w.SetSlot(s.unit, world.CameFrom, s.from.Value())
	w.SetSlot(s.unit, world.EnteredAt, w.Time.Value())
	w.SetSlot(s.unit, world.Path, value.OfList(append(append(w.Scratch.Make(len(path) + 1)[:0], path...), s.from.Value())))
	w.SetSlot(s.unit, world.Route, value.OfList(w.Slot(s.unit, world.Route).Items()[1:]))
	w.SetSlot(s.unit, world.NextPlace, value.Null())
	if g.origin, g.encounter = g.Rules.Movement.Origin, nil; w.Explain == nil {
		return
	}
	// The steps of messengers, who keep going from turn to turn, would swamp the referee's report.
	quiet := g.Rules.Movement.Overnight != nil && g.Rules.Movement.Overnight.Holds(w, s.unit.Value())
	g.explain(g.origin, s.vars(), "%s moves from %s to %s", g.label(s.unit), w.Name(s.from), w.Name(s.to)).Notable = !quiet
}

func (g *Game) fireContact(place *value.Ref) {
	w := g.World
	units := w.UnitsAt(place).Items()
	opposed := func(unit value.Value) bool {
		return w.Slot(unit.Ref(), world.Side).Ref() != w.Slot(units[0].Ref(), world.Side).Ref()
	}
	if contact := g.Rules.Movement.Contact; slices.ContainsFunc(units, opposed) || contact != nil && contact.Holds(w, place.Value()) {
		g.encounter = []*value.Ref{place}
		g.fire(rules.Contact, place.Value())
	}
}
