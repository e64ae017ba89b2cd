package engine

import (
	"slices"

	"warden/engine/internal/shortcuts"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/internal/fault"
)

// This file turns back those of the steps that end at one instant which meet an enemy head on.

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

// settleMeetings marks in beaten each column that is to turn back: the losers if the result is a fight, or else all.
func (g *Game) settleMeetings(steps []*step, result string, beaten map[column]bool) {
	units := map[column][]value.Value{}
	for _, s := range steps {
		units[s.column()] = append(units[s.column()], s.unit.Value())
	}
	haveMet := map[[2]column]bool{}
	for _, s := range steps {
		// Each meeting is settled once, at the first unit of the side that ranks first.
		ours := s.column()
		laterSides := g.world.All(value.Side).Items()[s.side.Index+1:]
		for _, other := range laterSides {
			theirs := column{from: s.to, to: s.from, side: other.Ref()}
			if units[theirs] == nil || haveMet[[2]column{ours, theirs}] || !g.world.AreEnemies(ours.side, theirs.side) {
				continue
			}
			ourForce, theirForce := g.forceAgainst(theirs.side, ours, units), g.forceAgainst(ours.side, theirs, units)
			for _, a := range ourForce.columns {
				for _, b := range theirForce.columns {
					haveMet[[2]column{a, b}], haveMet[[2]column{b, a}] = true, true
				}
			}
			losers := slices.Concat(ourForce.columns, theirForce.columns)
			if result == "fight" {
				losers = g.fightHeadOn(ourForce, theirForce).columns
			}
			for _, loser := range losers {
				beaten[loser] = true
			}
		}
	}
}

// force is some columns that make the same step and meet an enemy together. The first leads the others.
type force struct {
	columns []column
	units   []value.Value
}

// forceAgainst returns a column, with those of its allies that go the same way and are at war with its enemy too.
func (g *Game) forceAgainst(enemy *value.Ref, leading column, units map[column][]value.Value) force {
	f := force{columns: []column{leading}, units: units[leading]}
	for _, ally := range g.world.Slot(leading.side, world.Allies).Items() {
		beside := column{from: leading.from, to: leading.to, side: ally.Ref()}
		if units[beside] != nil && g.world.AreEnemies(beside.side, enemy) {
			f.columns = append(f.columns, beside)
			f.units = slices.Concat(f.units, units[beside])
		}
	}
	return f
}

// fightHeadOn returns the weaker of two forces. Between equals the sides that lead them roll until one is lower.
func (g *Game) fightHeadOn(ours, theirs force) (loser force) {
	w, rule := g.world, g.rules.Movement.HeadOn
	defer fault.Locate(&rule.Origin.Where)
	ourLead, theirLead := ours.columns[0], theirs.columns[0]
	g.encounter = []*value.Ref{ourLead.from, ourLead.to}
	ourUnits, theirUnits := value.OfList(ours.units), value.OfList(theirs.units)
	ourStrength := rule.Strength.Eval(w, ourUnits)
	theirStrength := rule.Strength.Eval(w, theirUnits)
	g.note([]value.Value{ourUnits, theirUnits}, "%s, of strength %s, meet %s, of strength %s, head on",
		ourUnits, ourStrength, theirUnits, theirStrength)
	lead := value.Compare(ourStrength, theirStrength)
	for lead == 0 {
		ourRoll := g.roll(rule.Roll.Label, ourLead.side.Value(), "")
		theirRoll := g.roll(rule.Roll.Label, theirLead.side.Value(), "")
		lead = ourRoll - theirRoll
	}
	if lead > 0 {
		return theirs
	}
	return ours
}
