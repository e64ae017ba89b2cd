package rulesets_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"warden/engine"
	"warden/engine/source"
	"warden/engine/view"
	"warden/internal/setup"
	"warden/internal/testsize"
)

// These tests play Hanover under the house rule in testdata/elements, which looks at every move. It fails the run if
// an element passes an enemy, outruns its pace, retreats onto the enemy's ground, takes a town without marching in, is
// besieged with no orders to hold the place, or gets into or out of a siege.

// watchedHanover is the ruleset with that house rule, and its own scenario.
var watchedHanover = sync.OnceValue(func() *setup.Loaded {
	loaded, _, err := setup.Gather(setup.Request{Ruleset: "hanover", Houses: []string{"testdata/elements"}})
	return must(loaded, err)
})

// besetScenario packs two large armies about an Allied city, which is also their source, among many towns.
func besetScenario(seed int) *engine.Scenario {
	r := chance(seed, "beset")
	blocks := []string{
		block("scenario", key("turns", 6), key("start", pick(r, "1757-07", "1757-11", "1758-01"))),
		`side "french" {}`,
		`side "allied" {}`,
		block(`grid "square"`, `legend = { "." = {}, "h" = { terrain = ["hills"] } }`,
			randomRows(r, 5, ".", ".", ".", "h")),
		block("options", key("diagonal_moves", r.IntN(4) == 0), key("casualty_divisor", pick(r, 50, 50, 5))),
		`place "A1" { source = "french" }`,
		`link "B2" "C2" { river = true }`,
		block(`place "C2"`, key("town", "city"), key("owner", "allied"), key("source", "allied"), key("capital", true)),
		randomElement(r, "held", "allied", "C2", "Garrison Corps"),
	}
	for _, at := range []string{"B1", "B3", "C1", "C3", "D2", "D4"} {
		blocks = append(blocks, block(fmt.Sprintf("place %q", at), key("town", pick(r, "town", "town", "city")),
			key("owner", pick(r, "french", "allied", "none")), key("fortified", r.IntN(4) == 0)))
	}
	for i := range 6 {
		french, allied := fmt.Sprint("f", i), fmt.Sprint("a", i)
		blocks = append(blocks, randomElement(r, french, "french", pick(r, "A1", "A2", "B2"), french),
			randomElement(r, allied, "allied", pick(r, "D3", "E2", "E3"), allied))
	}
	file := &source.File{Name: "beset.hcl", Text: strings.Join(blocks, "\n")}
	return must(watchedHanover().Rules.LoadScenario([]*source.File{file}, nil))
}

// orderAboutTheCity leaves some elements under their old orders, and has many hold the city or march on it.
func orderAboutTheCity(r *rand.Rand, c choice) view.Order {
	unit := c.picked.Unit
	isThere := must(c.view.Get(unit, "at")).Text() == "C2"
	switch n := r.IntN(6); {
	case n == 0:
		return noOrders(unit)
	case n < 4 && isThere:
		postures := []view.Value{view.Of(pick(r, "garrison", "garrison", "besiege", "storm"))}
		return withArgument(view.Order{Unit: unit, Name: "hold"}, "postures", postures)
	case n < 3:
		c.picked = withArgument(view.Order{Unit: unit, Name: "move"}, "to", "C2")
	}
	return embellishHanover(r, c)
}

// checkBattles checks that no side fields more than 1200 points in a battle that waits.
func checkBattles(p *player) {
	for _, q := range p.waiting() {
		fielded := map[string]float64{}
		for _, force := range q.Facts.Get("forces").Fields() {
			side := force.Get("side").Text()
			fielded[side] += force.Get("points").Float()
			if fielded[side] > 1200 {
				p.fail("%s has %v points in %s", side, fielded[side], q.Key)
			}
		}
	}
}

func TestHanoverElementsKeepToTheRuleText(t *testing.T) {
	t.Parallel()
	busy := subject{embellish: orderAboutTheCity}
	var asked []string
	for seed := range testsize.Of(10, 300) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			p := barePlayer(t, watchedHanover(), besetScenario(seed), seed, engine.Options{})
			p.rewrite = func(c choice) view.Order { return busy.embellished(seed, c) }
			p.check = func(p *player) {
				checkHanover(p)
				for _, q := range p.waiting() {
					asked = append(asked, q.Key)
				}
			}
			p.play()
		})
	}
	if !slices.Contains(asked, "battle/C2") || !slices.Contains(asked, "city/C2") {
		t.Errorf("these campaigns test too little: they asked only %v", asked)
	}
}

func TestHanoverDeputiesKeepToTheRuleText(t *testing.T) {
	t.Parallel()
	for seed := range testsize.Of(2, 40) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			p := barePlayer(t, watchedHanover(), watchedHanover().Scenario, seed, engine.Options{})
			for !p.isOver() {
				p.run(engine.Run{Auto: true})
			}
		})
	}
}
