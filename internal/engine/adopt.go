package engine

import (
	"encoding/json"
	"slices"

	"warden/internal/engine/rules"
	"warden/internal/engine/scenario"
	"warden/internal/engine/value"
	"warden/internal/engine/world"
	"warden/internal/fault"
)

// Adopt returns the game as it stands, under other rules for the same scenario.
// Attributes that are new take their defaults, and those that have gone are forgotten.
func (g *Game) Adopt(scenario *scenario.Scenario, scripts Scripts) (next *Game, err error) {
	defer fault.Catch(&err)
	next = Unstarted(scenario, scripts, g.Seed)
	moved := *g
	moved.Phase, moved.Edited = g.phaseUnder(next.Rules), g.editedUnder(scenario)
	saved, err := moved.Save()
	fault.Check(err)
	var s snapshot
	fault.Check(json.Unmarshal(saved, &s))
	s.Truth.Forget(next.Rules.Schema)
	for _, v := range s.Views {
		v.World.Forget(next.Rules.Schema)
	}
	fault.Check(next.load(s))
	old := g.Rules.Schema.Class(value.Unit)
	for _, unit := range next.World.All(value.Unit).Items() {
		next.Rules.SetDefaults(next.World, unit.Ref(), func(a *world.Attribute) bool { return old.Attribute(a.Name) != nil })
	}
	for _, warning := range next.Rules.Misnamed(next.World) {
		next.warn("%s: %s", warning.Where, warning.Message)
	}
	for _, v := range next.Views {
		next.update(v)
		next.rereadOrders(v)
	}
	return next, nil
}

// phaseUnder finds the present phase in other rules, which must agree on all that has been done in it.
func (g *Game) phaseUnder(next *rules.Ruleset) int {
	if g.BetweenTurns() {
		return 0
	}
	now := g.Rules.Phases[g.Phase]
	earlier := len(slices.DeleteFunc(slices.Clone(g.Rules.Phases[:g.Phase]), func(p *rules.Phase) bool { return p != now }))
	done := now.Rules[:min(max(g.Job-1, 0), len(now.Rules))]
	sameRule := func(a, b *rules.Rule) bool { return a.Origin.Address == b.Origin.Address }
	for i, phase := range next.Phases {
		if phase.Name != now.Name {
			continue
		}
		if earlier--; earlier < 0 && len(phase.Rules) >= len(done) && slices.EqualFunc(done, phase.Rules[:len(done)], sameRule) {
			return i
		}
	}
	panic(fault.New("The turn is part-way through its %s phase, which the new rules play differently. Let the change wait for the next turn.", now.Name))
}

// editedUnder keeps the options that the referee has edited, except those that the new rules set anew.
func (g *Game) editedUnder(next *scenario.Scenario) []rules.Setting {
	return orNil(slices.DeleteFunc(slices.Clone(g.Edited), func(edited rules.Setting) bool {
		before, _ := g.Rules.Option(edited.Name)
		after, err := next.Rules.Option(edited.Name)
		return err != nil || !value.Equal(g.Scenario.Start.Options[before], next.Start.Options[after])
	}))
}
