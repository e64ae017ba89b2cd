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

// These tests play Napoleonic under the house rule in testdata/marches, which looks at every move and every dusk. It
// fails the run at anything that the handbook forbids: a unit that passes an enemy in a march, a retreat or a pursuit,
// crosses a river where there is no way over, outruns its allowance, sleeps in an overcrowded hex, and so on.

// witnessed is the ruleset with that house rule, and its own scenario.
var witnessed = sync.OnceValue(func() *setup.Loaded {
	loaded, _, err := setup.Gather(setup.Request{Ruleset: "napoleonic", Houses: []string{"testdata/marches"}})
	return must(loaded, err)
})

// crowdedScenario packs two armies, with many trains and columns, about a fortress and a river on a small map.
func crowdedScenario(seed int) *engine.Scenario {
	r := chance(seed, "crowded")
	blocks := slices.Concat(
		[]string{
			block("scenario", key("turns", 6), key("start", "1813-05-01")),
			`side "french" {}`,
			`side "allied" {}`,
			commanderBlock("ney", "french", "ney0"),
			commanderBlock("yorck", "allied", "yorck0"),
			unitBlock("garrison", "line_infantry", "allied", "0502", key("castings", 20), key("inside", true)),
			unitBlock("stores", "depot", "allied", "0502", key("stock", r.IntN(3)), key("inside", true)),
		},
		napoleonicMap(r, "french", "allied"),
		river(r),
		crowdedArmy(r, "ney", "french", 1),
		crowdedArmy(r, "yorck", "allied", 4),
	)
	file := &source.File{Name: "crowded.hcl", Text: strings.Join(blocks, "\n")}
	return must(witnessed().Rules.LoadScenario([]*source.File{file}, nil))
}

// crowdedArmy raises an army in three columns of the map. In some campaigns it has few troops, so that its trains
// and leaders meet the enemy's alone.
func crowdedArmy(r *rand.Rand, commander, side string, firstColumn int) []string {
	home := region{r: r, firstColumn: firstColumn, columns: 3}
	camp := home.anyHex()
	leader := commander + "0"
	blocks := []string{unitBlock(leader, "leader", side, camp)}
	kinds := []string{"supply_train", "supply_train", "pontoon_train", "depot", "leader", "light_cavalry"}
	kinds = append(kinds, slices.Repeat([]string{"line_infantry"}, pick(r, 1, 6, 12))...)
	for i := 1; i <= 9; i++ {
		kind, at := pick(r, kinds...), pick(r, camp, home.anyHex())
		keys := []string{key("size", pick(r, "division", "division", "brigade"))}
		switch kind {
		case "supply_train", "depot":
			keys = append(keys, key("stock", pick(r, 0.125, 1.0, 5.0)))
		case "line_infantry", "light_cavalry":
			keys = append(keys, key("castings", pick(r, 10, 60)))
		}
		if at == camp && kind != "depot" && r.IntN(2) == 0 {
			keys = append(keys, key("parent", leader))
		}
		if r.IntN(8) == 0 {
			keys = append(keys, key("arrives", "1813-05-03"))
		}
		blocks = append(blocks, unitBlock(fmt.Sprint(commander, i), kind, side, at, keys...))
	}
	return blocks
}

// busyOrder leaves some units under their old orders, and sends many to the fortress or to work on the river.
func busyOrder(r *rand.Rand, c choice) view.Order {
	order := view.Order{Unit: c.picked.Unit}
	switch r.IntN(6) {
	case 0, 1:
		return noOrders(order.Unit)
	case 2:
		order.Name = pick(r, "lay_pontoon", "lay_pontoon", "demolish", "repair")
		return withArgument(withArgument(order, "place", "0302"), "to", pick(r, "0401", "0402"))
	case 3:
		order.Name = pick(r, "besiege", "invest", "enter")
		return withArgument(order, "place", "0502")
	case 4:
		order.Name = "march"
		return withArgument(withArgument(order, "to", pick(r, "0102", "0502", "0602")), "forced", r.IntN(2) == 0)
	}
	return embellishNapoleonic(r, c)
}

func TestNapoleonicMarchesKeepToTheHandbook(t *testing.T) {
	t.Parallel()
	busy := subject{embellish: busyOrder}
	for seed := range testsize.Of(5, 50) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			p := barePlayer(t, witnessed(), crowdedScenario(seed), seed, engine.Options{})
			p.rewrite = func(c choice) view.Order { return busy.embellished(seed, c) }
			p.play()
		})
	}
}

// warlikeOrder sends most units against the enemy's part of the map, by land or in boats, or against the fortress.
func warlikeOrder(r *rand.Rand, c choice) view.Order {
	order := view.Order{Unit: c.picked.Unit}
	switch r.IntN(8) {
	case 0:
		order.Name = "cross"
		return withArgument(withArgument(order, "place", "0303"), "to", pick(r, "0402", "0403"))
	case 1:
		order.Name = "assault"
		return withArgument(withArgument(order, "place", "0502"), "tries", 3)
	case 2:
		order.Name = "screen"
		return pick(r, append(must(c.view.Legal(order.Unit, order.Name, 5)), c.picked)...)
	case 3:
		return busyOrder(r, c)
	}
	order.Name = "march"
	order = withArgument(order, "to", region{r: r, firstColumn: 2, columns: 4}.anyHex())
	return withArgument(withArgument(order, "attack", r.IntN(2) == 0), "forced", r.IntN(3) == 0)
}

// earlyResult ends a battle by 14:00 with no losses, which leaves time and troops for retreat and pursuit.
func earlyResult(r *rand.Rand, q view.Question) map[string]string {
	if !strings.HasPrefix(q.Key, "battle/") {
		return nil
	}
	winner := pick(r, "french", "french", "allied", "allied", "none")
	return map[string]string{"winner": winner, "ends": fmt.Sprint(7+r.IntN(8), ":00")}
}

func TestNapoleonicBattlesKeepToTheHandbook(t *testing.T) {
	t.Parallel()
	warlike := subject{embellish: warlikeOrder}
	for seed := range testsize.Of(5, 50) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			p := barePlayer(t, witnessed(), crowdedScenario(seed), seed, engine.Options{})
			p.rewrite = func(c choice) view.Order { return warlike.embellished(seed, c) }
			p.suggest = earlyResult
			p.play()
		})
	}
}

func TestNapoleonicDeputiesMarchByTheHandbook(t *testing.T) {
	t.Parallel()
	playOut := func(scenario *engine.Scenario, seed, turns int) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			p := barePlayer(t, witnessed(), scenario, seed, engine.Options{Quiet: true, Turns: turns})
			for !p.isOver() {
				p.run(engine.Run{Auto: true})
			}
		})
	}
	for seed := range testsize.Of(3, 30) {
		playOut(crowdedScenario(seed), seed, 0)
	}
	for seed := range testsize.Of(1, 3) {
		playOut(witnessed().Scenario, seed, testsize.Of(4, 0))
	}
}
