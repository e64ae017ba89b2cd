package rulesets_test

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"warden/engine"
	"warden/engine/view"
	"warden/internal/testsize"
	"warden/internal/viewing"
)

func frederick() subject {
	return subject{
		ruleset:     "frederick",
		scenario:    func(r, secret *rand.Rand) []string { return frederickScenario(r, secret, 4+r.IntN(8)) },
		watcher:     "blue",
		disguise:    disguiseFrederick,
		check:       checkFrederick,
		campaigns:   testsize.Of(6, 100),
		secretUntil: 8,
	}
}

func town(n int) string { return fmt.Sprint("t", n) }

func frederickScenario(r, secret *rand.Rand, towns int) []string {
	blocks := append(frederickMap(r, towns),
		`side "blue" {}`,
		`side "red" {}`,
		`place "island0" {}`,
		`place "island1" {}`,
		`link "island0" "island1" { road = "red" }`)
	for i := range 1 + secret.IntN(3) { // first, so that they shift the rank of every other unit
		blocks = append(blocks, unitBlock(fmt.Sprint("x", i), "division", "red", pick(secret, "island0", "island1")))
	}
	blocks = append(blocks, frederickArmy(r, r, "blue", towns)...)
	return append(blocks, frederickArmy(r, secret, "red", towns)...)
}

// frederickMap gives the length and the options too.
func frederickMap(r *rand.Rand, towns int) []string {
	blocks := []string{
		`scenario { turns = 8 }`,
		block("options",
			key("head_on", pick(r, "fight", "fight", "bounce", "pass")),
			key("draw", pick(r, "both_withdraw", "defender_holds")),
			key("no_retreat", pick(r, "eliminated", "stripped")),
			key("captured_magazine", pick(r, "destroyed", "captured")),
			key("supply_range", pick(r, 1, 3, 8))),
	}
	for n := range towns {
		blocks = append(blocks, fmt.Sprintf(`place %q { value = %d }`, town(n), r.IntN(4)))
		stepsBack := r.Perm(min(n, 4)) // each town has roads to one or two of the four before it
		for _, back := range stepsBack[:min(n, 1+r.IntN(2))] {
			road := pick(r, "black", "black", "red")
			blocks = append(blocks, fmt.Sprintf(`link %q %q { road = %q }`, town(n), town(n-1-back), road))
		}
	}
	return blocks
}

// frederickArmy takes from r what an enemy could see of it, and from hidden the divisions' names and assets.
func frederickArmy(r, hidden *rand.Rand, side string, towns int) (blocks []string) {
	const stackingLimit = 3
	room := shuffled(r, slices.Repeat(r.Perm(towns), stackingLimit))
	for i := range 3 + r.IntN(5) {
		blocks = append(blocks, unitBlock(fmt.Sprint(side[:1], i), "division", side, town(room[i]),
			key("name", fmt.Sprint("Hidden ", hidden.IntN(9)*10+i)),
			key("muster", hidden.IntN(5)),
			key("forts", hidden.IntN(4))))
	}
	for i := range r.IntN(3) {
		blocks = append(blocks, unitBlock(fmt.Sprint("m", side, i), "magazine", side, town(r.IntN(towns))))
	}
	return blocks
}

// disguiseFrederick swaps the orders that change only a division's assets. The
// pick is made again among the rest, since which of those are legal is itself a secret.
func disguiseFrederick(r *rand.Rand, c choice) view.Order {
	open := []view.Order{noOrders(c.picked.Unit)}
	hidden := []view.Order{noOrders(c.picked.Unit)}
	for _, o := range c.legal {
		if o.Name == "muster" || o.Name == "fortify" {
			hidden = append(hidden, o)
		} else {
			open = append(open, o)
		}
	}
	if seen := pick(chance(open), open...); seen.Name != "none" {
		return seen
	}
	return pick(r, hidden...)
}

func checkFrederick(p *player) {
	p.checkRequirements()
	checkFrederickUnits(p)
}

func checkFrederickUnits(p *player) {
	isSettled := p.ordersTurn() > 0
	// An edit may put a division back in supply, and its Provision lapses only at the next check.
	mayBeEdited := p.intrigue != nil && (!isSettled || p.isJustEdited())
	for _, unit := range p.all(view.Unit) {
		isFedTwice := !mayBeEdited && p.get(unit, "provisioned").Bool() && p.get(unit, "supplied").Bool()
		if p.number(unit, "muster") > 4 || p.number(unit, "forts") > 3 || isFedTwice {
			p.fail("%s has impossible assets", unit)
		}
		if isSettled && !p.get(unit, "must").IsNull() {
			p.fail("%s never left the field", unit)
		}
	}
}

// An enemy division is put elsewhere just before a turn's moves. Blue's files may
// change only if either place is within two roads of him, or his supply changes.
func TestFrederickHidesADistantEnemy(t *testing.T) {
	t.Parallel()
	const towns, seeds, fewestPairs = 30, 150, 5
	enough := testsize.Of(fewestPairs, seeds)
	compared := 0
	for seed := 0; seed < seeds && compared < enough; seed++ {
		blocks := frederickScenario(chance(seed), chance(seed, 1), towns)
		blocks = append(blocks, `place "hideout" {}`, unitBlock("lurker", "division", "red", "hideout"))
		r := chance(seed, 2)
		here := town(r.IntN(towns))
		there := town(r.IntN(towns))
		if here == there {
			continue
		}
		one := lurkAt(newPlayer(t, "frederick", blocks, seed), here)
		if one.cameNear {
			continue
		}
		other := lurkAt(newPlayer(t, "frederick", blocks, seed), there)
		if other.cameNear || one.supply != other.supply {
			continue
		}
		compared++
		if diff := cmp.Diff(one.sent, other.sent); diff != "" {
			t.Fatalf("seed %d: %s", seed, diff)
		}
	}
	if compared < fewestPairs {
		t.Errorf("only %d pairs could be compared", compared)
	}
}

// lurking is how Blue fared while an enemy lurked in a town.
type lurking struct {
	cameNear bool     // whether he came within two roads of it, which cuts the rest short
	supply   string   // that of each of his units, at each moment
	sent     []string // to him
}

// lurkAt plays a few rounds in which Red stands still, with the unit lurker put in a town after the first.
func lurkAt(p *player, spot string) (l lurking) {
	p.readsReports = true
	p.rewrite = func(c choice) view.Order {
		if c.view.Commander().Text() == "red" {
			return noOrders(c.picked.Unit)
		}
		return c.picked
	}
	p.check = func(p *player) {
		for _, unit := range p.get(p.side("blue"), "units").Items() {
			l.supply += fmt.Sprint(p.get(unit, "supplied"), p.get(unit, "near_magazine"))
			l.cameNear = l.cameNear || isWithinTwoRoads(p, p.get(unit, "at"), spot)
		}
	}
	p.playRound()
	p.apply(engine.Input{Edit: &engine.Edit{Set: []engine.Setting{{Name: "units.lurker.at", Value: spot}}}})
	for round := 0; round < 3 && !l.cameNear; round++ {
		p.playRound()
	}
	l.sent = p.sent["blue"]
	return l
}

func isWithinTwoRoads(p *player, from view.Value, spot string) bool {
	withinOne := append(p.get(from, "neighbours").Items(), from)
	return slices.ContainsFunc(withinOne, func(place view.Value) bool {
		return slices.Contains(viewing.IDs(p.get(place, "neighbours").Items()), spot)
	})
}

func TestFrederickOdds(t *testing.T) {
	t.Parallel()
	p := newPlayer(t, "frederick", []string{
		`side "blue" {}`,
		`side "red" {}`,
		`place "A" {}`,
		`place "B" {}`,
		`link "A" "B" { road = "red" }`,
		unitBlock("m", "magazine", "blue", "A"),
		unitBlock("b", "division", "blue", "A"),
	}, 0)
	var crossings int64
	for _, fall := range everyFall(6, 6) {
		p.playFirstTurn("blue", "b advance to B", roll("red_road/b", fall[0]+fall[1]))
		if p.at("b") == "B" {
			crossings++
		}
	}
	if got := big.NewRat(crossings, 36).RatString(); got != "5/12" {
		t.Errorf("the chance of crossing a red road is %s", got)
	}
	for arm, want := range map[string]string{"artillery": "3439/10000", "cavalry": "369/625"} {
		if got := chanceInFourMusters(p, arm).RatString(); got != want {
			t.Errorf("the chance of %s in four musters is %s, want %s", arm, got, want)
		}
	}
}

// chanceInFourMusters is the chance that at least one of four rolls of the Muster die gives some arm.
func chanceInFourMusters(p *player, arm string) *big.Rat {
	var misses int64
	for face := 1; face <= 10; face++ {
		if troops := p.calc("chart", view.Of("muster"), view.Of(face)).Text(); !strings.HasSuffix(troops, "_"+arm) {
			misses++
		}
	}
	const falls = 10 * 10 * 10 * 10
	return big.NewRat(falls-misses*misses*misses*misses, falls)
}
