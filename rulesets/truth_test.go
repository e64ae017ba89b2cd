package rulesets_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"warden/engine"
	"warden/engine/view"
)

// This file has the ways in which tests look at the truth of a player's game.

func (p *player) turn() int { return p.game.Truth().Now().Turn }

func (p *player) isOver() bool { return p.game.Pending().Over }

func (p *player) isJustEdited() bool { return p.journal[len(p.journal)-1].Edit != nil }

func (p *player) waiting() []view.Question { return p.game.Pending().Questions }

// ordersTurn is the turn whose orders are awaited, or 0 if none are.
func (p *player) ordersTurn() int {
	if pending := p.game.Pending(); pending.OrdersOpen {
		return pending.OrdersTurn
	}
	return 0
}

func (p *player) saved() []byte { return must(p.game.Save()) }

func (p *player) all(class view.Kind) []view.Value { return p.game.Truth().All(class) }

func (p *player) unit(id string) view.Value { return p.game.Truth().Lookup(view.Unit, id) }

func (p *player) side(id string) view.Value { return p.game.Truth().Lookup(view.Side, id) }

func (p *player) campaign() view.Value { return p.game.Truth().Global("campaign") }

func (p *player) get(thing view.Value, attribute string) view.Value {
	return must(p.game.Truth().Get(thing, attribute))
}

// number reads an attribute that is a whole number.
func (p *player) number(thing view.Value, attribute string) int {
	return int(p.get(thing, attribute).Float())
}

// at gives the id of the place where the unit with some id is.
func (p *player) at(unit string) string { return p.get(p.unit(unit), "at").Text() }

func (p *player) calc(function string, args ...view.Value) view.Value {
	result, _, err := p.game.Truth().Calc(function, args...)
	return must(result, err)
}

// breaches lists the ruleset's requirements that the truth does not meet, less those that only warn.
// Any edit warns of them, so it makes an empty one in a copy of the game.
func (p *player) breaches() []string {
	return must(must(p.game.Clone("")).Apply(engine.Input{Edit: &engine.Edit{}})).Warnings
}

func (p *player) checkRequirements() {
	if breaches := p.breaches(); len(breaches) > 0 {
		p.fail("%s", strings.Join(breaches, "\n"))
	}
}

// checkReloading plays the journal again in a game that saves and loads itself after every task.
func (p *player) checkReloading() {
	again := p.start(engine.Options{Reload: true})
	for _, in := range p.journal {
		if _, err := again.Apply(in); err != nil {
			p.fail("with reloading: %v", err)
		}
	}
	if diff := cmp.Diff(string(p.saved()), string(must(again.Save()))); diff != "" {
		p.fail("reloading changes the game:\n%s", diff)
	}
}

// If this failed, every check of the requirements in a random game would pass unseen.
func TestBreachesAreFound(t *testing.T) {
	t.Parallel()
	p := newPlayerOf(t, "frederick", bundled("frederick").Scenario, 0)
	p.run(engine.Run{})
	p.checkRequirements()
	crowd := &engine.Edit{}
	for _, unit := range p.get(p.side("west"), "units").Items() {
		crowd.Set = append(crowd.Set, engine.Setting{Name: "units." + unit.Text() + ".at", Value: p.at("w1")})
	}
	p.apply(engine.Input{Edit: crowd})
	if breaches := strings.Join(p.breaches(), "\n"); !strings.Contains(breaches, "the most allowed") {
		t.Errorf("a whole army in one town breaches only this: %q", breaches)
	}
}
