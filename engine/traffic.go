package engine

import (
	"slices"

	"warden/engine/internal/shortcuts"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/internal/fault"
)

// This file turns back those of the steps that end at one instant which
// get in each other's way: by meeting head on, or by overfilling a place.

// fewSteps is as many as are quicker to go through in pairs than to index.
const fewSteps = 16

// column names the units of one side that make the same step at one instant.
type column struct {
	from, to, side *value.Ref
}

func (s *step) column() column { return column{from: s.from, to: s.to, side: s.side} }

// meetHeadOn turns back those who would pass through an enemy coming the other way.
func (g *Game) meetHeadOn(steps []*step) {
	w, rule := g.world, g.rules.Movement.HeadOn
	if rule == nil {
		return
	}
	// A shortcut: two columns can meet only if a step of one is a step of the other backwards.
	if len(steps) <= fewSteps && !anySwap(steps) && !shortcuts.Off {
		return
	}
	result := rule.Result.Text(w)
	if result == "pass" {
		return
	}
	standsAside := func(s *step) bool { return !rule.TakesPart.Holds(w, s.unit.Value()) }
	steps = slices.DeleteFunc(slices.Clone(steps), standsAside)
	g.origin = rule.Origin
	beaten := map[column]bool{}
	g.settleMeetings(steps, result, beaten)
	for _, s := range steps {
		if beaten[s.column()] {
			g.origin = rule.Origin // the rules on the last turned_back may have changed it
			g.turnBack(s, metHeadOn, rule.Reason.Text(w, s.vars()...))
		}
	}
}

// anySwap reports whether any two steps go opposite ways between the same places.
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

// settleMeetings marks in beaten each column that is to turn back: the loser if the result is a fight, or else both.
func (g *Game) settleMeetings(steps []*step, result string, beaten map[column]bool) {
	units := map[column][]value.Value{}
	for _, s := range steps {
		units[s.column()] = append(units[s.column()], s.unit.Value())
	}
	for _, s := range steps {
		// Each meeting is settled once, at the first unit of the side that ranks first.
		ours := s.column()
		if units[ours][0].Ref() != s.unit {
			continue
		}
		laterSides := g.world.All(value.Side).Items()[s.side.Index+1:]
		for _, enemy := range laterSides {
			theirs := column{from: s.to, to: s.from, side: enemy.Ref()}
			if units[theirs] == nil {
				continue
			}
			if result == "fight" {
				loser := g.fightHeadOn(ours, theirs, units)
				beaten[loser] = true
			} else {
				beaten[ours] = true
				beaten[theirs] = true
			}
		}
	}
}

// fightHeadOn returns the weaker of two columns. Between equals the sides roll until one is lower.
func (g *Game) fightHeadOn(ours, theirs column, units map[column][]value.Value) (loser column) {
	w, rule := g.world, g.rules.Movement.HeadOn
	defer fault.Locate(&rule.Origin.Where)
	g.encounter = []*value.Ref{ours.from, ours.to}
	ourUnits, theirUnits := value.OfList(units[ours]), value.OfList(units[theirs])
	ourStrength := rule.Strength.Eval(w, ourUnits)
	theirStrength := rule.Strength.Eval(w, theirUnits)
	g.note([]value.Value{ourUnits, theirUnits}, "%s, of strength %s, meet %s, of strength %s, head on",
		ourUnits, ourStrength, theirUnits, theirStrength)
	lead := value.Compare(ourStrength, theirStrength)
	for lead == 0 {
		ourRoll := g.roll(rule.Roll.Label, ours.side.Value(), "")
		theirRoll := g.roll(rule.Roll.Label, theirs.side.Value(), "")
		lead = ourRoll - theirRoll
	}
	if lead > 0 {
		return theirs
	}
	return ours
}

// stack names the units of one side in one place, which share its room.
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
			if other.stackJoined() == s.stackJoined() {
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
	rooms := map[stack]value.Number{}
	for _, s := range queue {
		if !moving[s.unit] {
			continue
		}
		room, known := rooms[s.stackJoined()]
		if !known {
			room = g.roomLeft(s.stackJoined(), moving)
		}
		if size := g.stackingSize(s.unit.Value()); size.Sign() == 0 || size.Cmp(room) <= 0 {
			room = room.Sub(size)
		} else {
			moving[s.unit] = false
			anyRefused = true
		}
		rooms[s.stackJoined()] = room
	}
	return anyRefused
}

// roomLeft returns the room that there is in a stack once the units in moving, which may be nil, have left it.
func (g *Game) roomLeft(in stack, moving map[*value.Ref]bool) value.Number {
	w := g.world
	room := g.rules.Movement.Stacking.Limit.Number(w, in.place.Value())
	for _, unit := range w.UnitsAt(in.place).Items() {
		if !moving[unit.Ref()] && w.Slot(unit.Ref(), world.Side).Ref() == in.side {
			room = room.Sub(g.stackingSize(unit))
		}
	}
	return room
}

func (g *Game) stackingSize(unit value.Value) value.Number {
	return g.rules.Movement.Stacking.Size.Number(g.world, unit)
}
