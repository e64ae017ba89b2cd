package engine

import (
	"warden/engine/internal/rules"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/engine/source"
)

// This file works out what one step costs and when it ends.

// step is one unit's move along one link. It is made for the task that looks at it, and is never saved.
type step struct {
	unit, side *value.Ref
	from, to   *value.Ref
	link       *value.Ref // nil if no link joins the two

	// stopped is set if the step fails. If that is by stopStep, it also sets the reason and the rule that gave it.
	stopped   bool
	reason    string
	stoppedBy *source.Origin

	// The memory for the lists that vars and encounter return.
	given [4]value.Value
	ends  [2]*value.Ref
}

// vars returns what the expressions and events of a step take: its unit, from, to and link.
func (s *step) vars() []value.Value { return s.given[:] }

// varsWithoutLink returns what the event moved takes.
func (s *step) varsWithoutLink() []value.Value { return s.given[:3] }

// encounter returns the two ends of the step.
func (s *step) encounter() []*value.Ref { return s.ends[:] }

// newStep returns the step from where a unit stands to a place. It is valid until the transaction ends.
func (g *Game) newStep(unit, to *value.Ref) *step {
	w := g.world
	g.steps = append(g.steps, step{})
	s := &g.steps[len(g.steps)-1]
	s.unit = unit
	s.side = w.Slot(unit, world.Side).Ref()
	s.from = w.Slot(unit, world.At).Ref()
	s.to = to
	s.link = w.Link(s.from, to)
	s.given = [4]value.Value{unit.Value(), s.from.Value(), to.Value(), s.link.Value()}
	s.ends = [2]*value.Ref{s.from, to}
	return s
}

// firstStepOfRoute is newStep to the first place of a unit's route, which must not be empty.
func (g *Game) firstStepOfRoute(unit *value.Ref) *step {
	route := g.world.Slot(unit, world.Route).Items()
	return g.newStep(unit, route[0].Ref())
}

func (g *Game) stepCost(s *step) (cost value.Number, passable bool) {
	if s.link == nil {
		return value.Number{}, false
	}
	return rules.StepCost(g.rules.Movement.Cost, g.world, s.vars()...)
}

// stepEnds returns when a step that started now would end, and whether
// its unit can make it this turn: within its time and its allowance, or free.
func (g *Game) stepEnds(s *step, cost value.Number) (ends value.Number, inTime bool) {
	deadline := g.movementEnds()
	ends = g.world.Time.Add(g.rules.Movement.TimeOf(g.world, s.vars(), cost))
	if ends.Cmp(deadline) <= 0 && g.canAfford(s.unit, cost) {
		return ends, true
	}
	if g.isFreeStep(s, deadline) {
		return earlierOf(ends, deadline), true
	}
	return ends, false
}

// canAfford reports whether what is left of a unit's allowance covers a cost.
func (g *Game) canAfford(unit *value.Ref, cost value.Number) bool {
	allowance := g.rules.Movement.Allowance
	if allowance == nil {
		return true
	}
	spent := g.world.Slot(unit, world.Spent).Number()
	return spent.Add(cost).Cmp(allowance.Number(g.world, unit.Value())) <= 0
}

// isFreeStep reports whether a step is its unit's first of the turn, and the ruleset allows that whatever it costs.
func (g *Game) isFreeStep(s *step, deadline value.Number) bool {
	w, free := g.world, g.rules.Movement.FirstStepFree
	if free == nil {
		return false
	}
	isFirst := len(w.Slot(s.unit, world.Path).Items()) == 0
	return isFirst && w.Time.Cmp(deadline) < 0 && free.Holds(w, s.vars()...)
}

// movesOvernight reports whether a unit, such as a messenger, may start a step that it cannot end this turn.
func (g *Game) movesOvernight(unit *value.Ref) bool {
	overnight := g.rules.Movement.Overnight
	return overnight != nil && overnight.Holds(g.world, unit.Value())
}

func (g *Game) movementEnds() value.Number { return g.rules.Movement.EndsAt(g.world) }

func earlierOf(a, b value.Number) value.Number {
	if b.Cmp(a) < 0 {
		return b
	}
	return a
}

func laterOf(a, b value.Number) value.Number {
	if b.Cmp(a) > 0 {
		return b
	}
	return a
}
