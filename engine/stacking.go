package engine

import (
	"warden/engine/internal/shortcuts"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
)

// This file turns back those of the steps that end at one instant which would overfill a place.

// stack names the units of one side in one place. They share its room with those of their allies.
type stack struct {
	place, side *value.Ref
}

// stackJoined returns the stack that a step leads to.
func (s *step) stackJoined() stack { return stack{place: s.to, side: s.side} }

// findRoom turns back the arrivals for whom there is no room.
func (g *Game) findRoom(steps []*step) {
	rule := g.rules.Movement.Stacking
	if rule == nil {
		return
	}
	// A shortcut: if all would fit although nobody left, all fit in any order. It is
	// not taken while there is a working, which is to show the sums as they are really done.
	mayTakeShortcut := len(steps) <= fewSteps && !g.keepsWorking() && !shortcuts.Off
	if mayTakeShortcut && !g.mayLackRoom(steps) {
		return
	}
	queue := g.byPriority(steps)
	moving := make(map[*value.Ref]bool, len(steps))
	for _, s := range steps {
		moving[s.unit] = true
	}
	for { // those who are refused take up room where they were, which may leave none for others
		anyRefused := g.shareOutRoom(queue, moving)
		if !anyRefused {
			break
		}
	}
	for _, s := range steps {
		if !moving[s.unit] {
			g.origin = rule.Origin
			g.turnBack(s, lackedRoom, rule.Reason.Text(g.world, s.vars()...))
		}
	}
}

// mayLackRoom reports whether any stack would be too large if all these steps were made and nobody left it.
func (g *Game) mayLackRoom(steps []*step) bool {
	for _, s := range steps {
		room := g.roomLeft(s.stackJoined(), nil)
		for _, other := range steps {
			if other.to == s.to && g.world.AreAllied(s.side, other.side) {
				room = room.Sub(g.stackingSize(other.unit.Value()))
			}
		}
		if room.Sign() < 0 {
			return true
		}
	}
	return false
}

// byPriority returns some steps in the order in which they get room. The result may be the list that it was given.
func (g *Game) byPriority(steps []*step) []*step {
	priority := g.rules.Movement.Stacking.Priority
	if priority == nil {
		return steps
	}
	keys := make([]value.Value, len(steps))
	for i, s := range steps {
		keys[i] = priority.Eval(g.world, s.vars()...)
	}
	return sortBy(priority, steps, keys)
}

// shareOutRoom gives room to the units that are still moving, in order, and takes out of moving those that get none.
func (g *Game) shareOutRoom(queue []*step, moving map[*value.Ref]bool) (anyRefused bool) {
	rooms := map[stack]value.Number{} // before any arrival
	taken := map[stack]value.Number{} // by the arrivals of that side alone
	for _, s := range queue {
		if !moving[s.unit] {
			continue
		}
		joined := s.stackJoined()
		if _, known := rooms[joined]; !known {
			rooms[joined] = g.roomLeft(joined, moving)
		}
		room := rooms[joined].Sub(taken[joined])
		for _, ally := range g.world.Slot(s.side, world.Allies).Items() {
			room = room.Sub(taken[stack{place: s.to, side: ally.Ref()}])
		}
		if size := g.stackingSize(s.unit.Value()); size.Sign() == 0 || size.Cmp(room) <= 0 {
			taken[joined] = taken[joined].Add(size)
		} else {
			moving[s.unit] = false
			anyRefused = true
		}
	}
	return anyRefused
}

// roomLeft returns the room that there is in a stack once the units in moving, which may be nil, have left it.
func (g *Game) roomLeft(in stack, moving map[*value.Ref]bool) value.Number {
	w := g.world
	room := g.rules.Movement.Stacking.Limit.Number(w, in.place.Value())
	for _, unit := range w.UnitsAt(in.place).Items() {
		if !moving[unit.Ref()] && w.AreAllied(in.side, w.Slot(unit.Ref(), world.Side).Ref()) {
			room = room.Sub(g.stackingSize(unit))
		}
	}
	return room
}

func (g *Game) stackingSize(unit value.Value) value.Number {
	return g.rules.Movement.Stacking.Size.Number(g.world, unit)
}
