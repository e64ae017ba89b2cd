package engine

import (
	"slices"

	"warden/engine/internal/rules"
	"warden/engine/internal/scenario"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/internal/fault"
)

// This file carries a game over to other rules.

// Amend returns a copy of the game under other rules for the same scenario, and leaves g as it is. Attributes that
// are new take their defaults, and those that have gone are forgotten. Stored sheets are checked again. An option
// keeps the value that an edit has given it, unless next has another value for it, or other settings of it.
//
// It refuses rules that play differently what has been done of the present phase. To change those, play on with
// [Run.ToTurnEnd] and amend then. To learn beforehand whether that will work, set skipTurn: the copy then leaves
// out the rest of the turn, and is good for looking at and not for playing on.
func (g *Game) Amend(next *Scenario, newHost func() Host, skipTurn bool) (amended *Game, o Outcome, err error) {
	defer fault.Catch(&err)
	copied := unstarted(next.start, newHost, g.options)
	fault.Check(copied.checkHost())
	s := fault.Must(readSnapshot(fault.Must(g.encode())))
	if skipTurn {
		s.Progress.Phase = 0
		s.Progress.Job = openingJob
		s.Progress.Agenda = nil
	} else {
		s.Progress.Phase = g.phaseUnder(copied.rules)
	}
	s.Progress.Edited = g.editedUnder(next.start)
	s.Truth.Forget(copied.rules.Schema)
	for _, saved := range s.Beliefs {
		saved.World.Forget(copied.rules.Schema)
	}
	copied.load(s)
	for i, b := range g.beliefs {
		copied.beliefs[i].Sheet = copied.boundHere(keepingItsReading(b), b)
	}
	copied.settleUnderNewRules(g.rules)
	copied.checkpoint = string(fault.Must(copied.encode()))
	return copied, copied.takeOutcome(), nil
}

// settleUnderNewRules fills in what the old rules did not have, and brings each commander up to date.
func (g *Game) settleUnderNewRules(old *rules.Ruleset) {
	fillIn := func(thing *value.Ref) {
		wasDeclared := func(a *world.Attribute) bool { return old.Schema.Class(thing.Class).Attribute(a.Name) != nil }
		g.rules.SetDefaults(g.world, thing, wasDeclared)
	}
	for _, id := range g.world.Lineup(g.start.Start).Joined { // the others have theirs from the scenario
		fillIn(g.world.Lookup(value.Commander, id))
	}
	for _, unit := range g.world.All(value.Unit).Items() {
		fillIn(unit.Ref())
	}
	for _, warning := range g.rules.Misnamed(g.world) {
		g.warn("%s: %s", warning.Where, warning.Message)
	}
	for b := range g.serving {
		g.updateBelief(b)
		g.rereadSheet(b)
	}
}

// phaseUnder returns the index of the present phase in other rules. It
// raises a fault unless they have that phase, and agree on what has been done in it.
func (g *Game) phaseUnder(next *rules.Ruleset) int {
	if g.betweenTurns() {
		return 0
	}
	present := g.rules.Phases[g.state.Phase]
	rulesDone := min(max(g.state.Job-firstRuleJob, 0), len(present.Rules))
	toSkip := 0 // a phase may come several times in a turn
	for _, earlier := range g.rules.Phases[:g.state.Phase] {
		if earlier == present {
			toSkip++
		}
	}
	for i, phase := range next.Phases {
		if phase.Name != present.Name {
			continue
		}
		if toSkip > 0 {
			toSkip--
		} else if beginsWith(phase, present.Rules[:rulesDone]) {
			return i
		}
	}
	panic(fault.New("The turn is part-way through its %s phase, which the new rules play differently. "+
		"Let the change wait for the next turn.", present.Name))
}

// beginsWith reports whether the first rules of a phase have the addresses of some others.
func beginsWith(phase *rules.Phase, first []*rules.Rule) bool {
	sameAddress := func(a, b *rules.Rule) bool { return a.Origin.Address == b.Origin.Address }
	return len(phase.Rules) >= len(first) && slices.EqualFunc(first, phase.Rules[:len(first)], sameAddress)
}

// editedUnder returns the options that the referee has edited, less those that the new rules drop or set anew.
func (g *Game) editedUnder(next *scenario.Scenario) (kept []Setting) {
	for _, edited := range g.state.Edited {
		oldIndex, _ := g.rules.Option(edited.Name)
		newIndex, err := next.Rules.Option(edited.Name)
		if err != nil {
			continue
		}
		hasSameValue := value.Equal(g.start.Start.Options[oldIndex], next.Start.Options[newIndex])
		if hasSameValue && slices.Equal(settingsOf(g.start, edited.Name), settingsOf(next, edited.Name)) {
			kept = append(kept, edited)
		}
	}
	return kept
}

func settingsOf(s *scenario.Scenario, option string) []rules.Setting {
	isOfAnother := func(setting rules.Setting) bool { return setting.Name != option }
	return slices.DeleteFunc(slices.Clone(s.Settings), isOfAnother)
}
