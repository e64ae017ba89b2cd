package forecast

import (
	"warden/engine/internal/belief"
	"warden/engine/internal/rules"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
)

// walker times the steps of one unit, which stays where it is in the world.
type walker struct {
	*belief.Belief
	unit  *value.Ref
	start progress
	// prices has those of the turn that the clock shows, by the indexes of a step's ends.
	prices map[[2]int]price
}

// price is what one step costs, and how long it takes.
type price struct {
	cost, takes value.Number
	isPassable  bool
}

// progress is how far through a turn a unit has got.
type progress struct {
	turn        int
	time, spent value.Number
	hasMoved    bool
}

func (p progress) moment() *belief.Moment { return &belief.Moment{Turn: p.turn, Time: p.time} }

// newWalker returns one that sets off at the time on the clock, or when its unit is free to.
func (s *supposition) newWalker(unit *value.Ref) *walker {
	w := s.World
	start := progress{turn: w.Turn, time: w.Time}
	if free := w.Slot(unit, world.FreeAt).Number(); free.Cmp(start.time) > 0 {
		start.time = free
	}
	return &walker{Belief: s.Belief, unit: unit, start: start, prices: map[[2]int]price{}}
}

// walk times a route. The steps from the first that cannot be made are given no time.
func (k *walker) walk(from value.Value, route []value.Value) (steps []Step) {
	defer k.World.SetClock(k.World.Turn, k.World.Time)
	now, goesOn := k.start, true
	for _, to := range route {
		step := Step{From: from, To: to}
		if goesOn {
			now, goesOn = k.step(now, from, to)
		}
		if goesOn {
			step.Ends = now.moment()
		}
		steps = append(steps, step)
		from = to
	}
	return steps
}

// step makes a step in the first turn that allows it, and reports whether any of the next few does.
func (k *walker) step(now progress, from, to value.Value) (after progress, isMade bool) {
	const mostTurnsOfWaiting = 12
	w, overnight := k.World, k.Rules.Movement.Overnight
	for range mostTurnsOfWaiting {
		after, inTime := k.stepToday(now, from, to)
		if inTime || !k.priceOf(from, to).isPassable {
			return after, inTime
		}
		now = progress{turn: now.turn + 1, time: w.Calendar.Dawn}
		if overnight != nil && overnight.Holds(w, k.unit.Value()) { // it keeps what it has done of the step
			now.time = after.time.Sub(k.turnEnds()).Add(w.Calendar.Dawn).Sub(k.priceOf(from, to).takes)
		}
		w.SetClock(now.turn, w.Calendar.Dawn)
		clear(k.prices)
	}
	return now, false
}

// stepToday tells where a step would leave a unit, and whether it can be made in this turn.
func (k *walker) stepToday(now progress, from, to value.Value) (after progress, inTime bool) {
	w, movement := k.World, k.Rules.Movement
	price, deadline := k.priceOf(from, to), k.turnEnds()
	if !price.isPassable {
		return now, false
	}
	after = progress{turn: now.turn, time: now.time.Add(price.takes), spent: now.spent.Add(price.cost), hasMoved: true}
	canAfford := movement.Allowance == nil || after.spent.Cmp(movement.Allowance.Number(w, k.unit.Value())) <= 0
	if after.time.Cmp(deadline) <= 0 && canAfford {
		return after, true
	}
	isFirst := !now.hasMoved && now.time.Cmp(deadline) < 0
	if !isFirst || movement.FirstStepFree == nil || !movement.FirstStepFree.Holds(w, k.vars(from, to)...) {
		return after, false
	}
	if after.time.Cmp(deadline) > 0 {
		after.time = deadline
	}
	return after, true
}

// vars returns what the expressions of a step take.
func (k *walker) vars(from, to value.Value) []value.Value {
	return []value.Value{k.unit.Value(), from, to, k.World.Link(from.Ref(), to.Ref()).Value()}
}

func (k *walker) priceOf(from, to value.Value) price {
	ends := [2]int{from.Index(), to.Index()}
	known, isKnown := k.prices[ends]
	if isKnown || k.World.Link(from.Ref(), to.Ref()) == nil {
		return known
	}
	vars := k.vars(from, to)
	known.cost, known.isPassable = rules.StepCost(k.Rules.Movement.Cost, k.World, vars...)
	if known.isPassable {
		known.takes = k.Rules.Movement.TimeOf(k.World, vars, known.cost)
	}
	k.prices[ends] = known
	return known
}

func (k *walker) turnEnds() value.Number { return k.Rules.Movement.EndsAt(k.World) }
