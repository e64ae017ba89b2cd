package engine

import (
	"slices"

	"warden/internal/engine/value"
	"warden/internal/engine/world"
	"warden/internal/fault"
)

// column is the units of one side that make the same step at one instant.
type column struct {
	from, to, side *value.Ref
}

// fewSteps is as many as are quicker to go through in pairs than to index.
const fewSteps = 16

func anySwap(steps []*step) bool {
	for i, s := range steps {
		for _, other := range steps[:i] {
			if s.from == other.to && s.to == other.from {
				return true
			}
		}
	}
	return false
}

// meetHeadOn turns back those who would pass through an enemy coming the other way.
func (g *Game) meetHeadOn(steps []*step) {
	w, rule := g.World, g.Rules.Movement.HeadOn
	if rule == nil || len(steps) < 2 || len(steps) <= fewSteps && !anySwap(steps) {
		return
	}
	result := rule.Result.Text(w)
	if result == "pass" {
		return
	}
	steps = slices.DeleteFunc(slices.Clone(steps), func(s *step) bool { return !rule.TakesPart.Holds(w, s.unit.Value()) })
	columns := map[column][]value.Value{}
	for _, s := range steps {
		c := column{s.from, s.to, s.side}
		columns[c] = append(columns[c], s.unit.Value())
	}
	g.origin = rule.Origin
	beaten := map[column]bool{}
	for _, s := range steps {
		ours := column{s.from, s.to, s.side}
		if columns[ours][0].Ref() != s.unit {
			continue // each meeting is settled once, by the first unit of its first side
		}
		for _, enemy := range w.All(value.Side).Items()[s.side.Index+1:] {
			if theirs := (column{s.to, s.from, enemy.Ref()}); columns[theirs] != nil {
				lead := 0
				if result == "fight" {
					lead = g.contest(ours, theirs, columns)
				}
				beaten[ours], beaten[theirs] = beaten[ours] || lead <= 0, beaten[theirs] || lead >= 0
			}
		}
	}
	for _, s := range steps {
		if beaten[column{s.from, s.to, s.side}] {
			g.origin = rule.Origin
			g.turnBack(s, "head_on", rule.Reason.Text(w, s.vars()...))
		}
	}
}

// contest returns 1 if our column presses on, and -1 if theirs does.
func (g *Game) contest(ours, theirs column, columns map[column][]value.Value) int {
	w, rule := g.World, g.Rules.Movement.HeadOn
	defer fault.Locate(&rule.Origin.Where)
	g.encounter = []*value.Ref{ours.from, ours.to}
	a, b := value.OfList(columns[ours]), value.OfList(columns[theirs])
	strengthA, strengthB := rule.Strength.Eval(w, a), rule.Strength.Eval(w, b)
	g.Explain([]value.Value{a, b}, "%s, of strength %s, meet %s, of strength %s, head on", a, strengthA, b, strengthB)
	lead := value.Compare(strengthA, strengthB)
	for lead == 0 {
		lead = g.Roll(rule.Roll.Label, ours.side.Value(), "") - g.Roll(rule.Roll.Label, theirs.side.Value(), "")
	}
	return min(1, max(-1, lead))
}

// findRoom turns back the arrivals for whom there is no room. Those turned back
// take up room where they were, so it repeats until nothing changes.
func (g *Game) findRoom(steps []*step) {
	w, rule := g.World, g.Rules.Movement.Stacking
	if rule == nil {
		return
	}
	if len(steps) <= fewSteps && !slices.ContainsFunc(steps, func(s *step) bool { return g.mayLackRoom(s, steps) }) {
		return
	}
	queue := steps
	if rule.Priority != nil {
		keys := make([]value.Value, len(steps))
		for i, s := range steps {
			keys[i] = rule.Priority.Eval(w, s.vars()...)
		}
		queue = sortBy(rule.Priority, steps, keys)
	}
	leaving := make(map[*value.Ref]bool, len(steps))
	for _, s := range steps {
		leaving[s.unit] = true
	}
	for changed := true; changed; {
		changed = false
		room := map[column]value.Number{}
		for _, s := range queue {
			if !leaving[s.unit] {
				continue
			}
			stack := column{to: s.to, side: s.side}
			if _, known := room[stack]; !known {
				room[stack] = g.roomLeft(stack, leaving)
			}
			if size := rule.Size.Number(w, s.unit.Value()); size.Sign() == 0 || size.Cmp(room[stack]) <= 0 {
				room[stack] = room[stack].Sub(size)
			} else {
				leaving[s.unit], changed = false, true
			}
		}
	}
	for _, s := range slices.DeleteFunc(slices.Clone(steps), func(s *step) bool { return leaving[s.unit] }) {
		g.origin = rule.Origin
		g.turnBack(s, "stacking", rule.Reason.Text(w, s.vars()...))
	}
}

// mayLackRoom is false if a step would find room although nobody left and all the others came.
func (g *Game) mayLackRoom(s *step, steps []*step) bool {
	if g.World.Explain != nil {
		return true // the working is to show the sums as they are really done
	}
	room := g.roomLeft(column{to: s.to, side: s.side}, nil)
	for _, other := range steps {
		if other.to == s.to && other.side == s.side {
			room = room.Sub(g.Rules.Movement.Stacking.Size.Number(g.World, other.unit.Value()))
		}
	}
	return room.Sign() < 0
}

func (g *Game) roomLeft(stack column, leaving map[*value.Ref]bool) value.Number {
	w, rule := g.World, g.Rules.Movement.Stacking
	room := rule.Limit.Number(w, stack.to.Value())
	for _, unit := range w.UnitsAt(stack.to).Items() {
		if !leaving[unit.Ref()] && w.Slot(unit.Ref(), world.Side).Ref() == stack.side {
			room = room.Sub(rule.Size.Number(w, unit))
		}
	}
	return room
}
