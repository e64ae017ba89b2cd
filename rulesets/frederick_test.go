package rulesets_test

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"warden/internal/engine"
	"warden/internal/engine/belief"
	"warden/internal/engine/rules"
	"warden/internal/engine/value"
	"warden/internal/engine/world"
	"warden/internal/setup"
)

func frederick() subject {
	return subject{
		scenario: func(r, secret *rand.Rand) []string { return frederickScenario(r, secret, 4+r.IntN(8)) },
		watcher:  "blue", disguise: disguiseFrederick, sound: soundFrederick, campaigns: 100,
	}
}

func unitBlock(id, kind, side, at, more string) string {
	return fmt.Sprintf("unit %q {\nkind = %q\nside = %q\nat = %q\n%s\n}", id, kind, side, at, more)
}

func frederickScenario(r, secret *rand.Rand, towns int) []string {
	blocks := []string{`scenario { turns = 8 }`, `side "blue" {}`, `side "red" {}`,
		`place "island0" {}`, `place "island1" {}`, `link "island0" "island1" { road = "red" }`,
		fmt.Sprintf("options {\nhead_on = %q\ndraw = %q\nno_retreat = %q\ncaptured_magazine = %q\nsupply_range = %d\n}",
			pick(r, "fight", "fight", "bounce", "pass"), pick(r, "both_withdraw", "defender_holds"),
			pick(r, "eliminated", "stripped"), pick(r, "destroyed", "captured"), pick(r, 1, 3, 8))}
	for town := range towns {
		blocks = append(blocks, fmt.Sprintf(`place "t%d" { value = %d }`, town, r.IntN(4)))
		for _, other := range r.Perm(min(town, 4))[:min(town, 1+r.IntN(2))] {
			blocks = append(blocks, fmt.Sprintf(`link "t%d" "t%d" { road = %q }`, town, town-1-other, pick(r, "black", "black", "red")))
		}
	}
	for i := range 1 + secret.IntN(3) { // first, so that they shift the rank of every other unit
		blocks = append(blocks, unitBlock(fmt.Sprint("x", i), "division", "red", pick(secret, "island0", "island1"), ""))
	}
	for _, side := range []string{"blue", "red"} {
		assets := map[string]*rand.Rand{"blue": r, "red": secret}[side]
		room := shuffled(r, slices.Repeat(r.Perm(towns), 3))
		for i := range 3 + r.IntN(5) {
			more := fmt.Sprintf("name = \"Hidden %d\"\nmuster = %d\nforts = %d", assets.IntN(9)*10+i, assets.IntN(5), assets.IntN(4))
			blocks = append(blocks, unitBlock(fmt.Sprint(side[:1], i), "division", side, fmt.Sprint("t", room[i]), more))
		}
		for i := range r.IntN(3) {
			blocks = append(blocks, unitBlock(fmt.Sprint("m", side, i), "magazine", side, fmt.Sprint("t", r.IntN(towns)), ""))
		}
	}
	return blocks
}

// disguiseFrederick swaps the orders that change only a division's assets. The
// pick is made again among the rest, since which of those are legal is itself a secret.
func disguiseFrederick(r *rand.Rand, _ *belief.Belief, picked belief.Order, legal []belief.Order) belief.Order {
	idle := belief.Order{Unit: picked.Unit, Name: world.NoOrders}
	open, hidden := []belief.Order{idle}, []belief.Order{idle}
	for _, o := range legal {
		if o.Name == "muster" || o.Name == "fortify" {
			hidden = append(hidden, o)
		} else {
			open = append(open, o)
		}
	}
	if picked = pick(chance(open), open...); picked.Name == world.NoOrders {
		return pick(r, hidden...)
	}
	return picked
}

func soundFrederick(p *player) {
	w := p.game.World
	p.game.Rules.Breaches(w, func(_ *value.Ref, message string, _ bool) { p.t.Fatalf("seed %d: %s", p.seed, message) })
	for _, unit := range w.All(value.Unit).Items() {
		number := func(name string) int { return w.Member(unit, name).Number().Int() }
		if number("muster") > 4 || number("forts") > 3 || w.Member(unit, "provisioned").Bool() && w.Member(unit, "supplied").Bool() {
			p.t.Fatalf("seed %d: %s has impossible assets", p.seed, unit)
		}
		if p.game.Awaiting > 0 && !w.Member(unit, "must").IsNull() {
			p.t.Fatalf("seed %d: %s never left the field", p.seed, unit)
		}
	}
}

// An enemy division is put elsewhere just before a turn's moves. Blue's files may
// change only if either place is within two roads of him, or his supply changes.
func TestFrederickHidesADistantEnemy(t *testing.T) {
	t.Parallel()
	l, compared := load("frederick"), 0
	for seed := range 150 {
		blocks, r := frederickScenario(chance(seed), chance(seed, 1), 30), chance(seed, 2)
		spots := []string{fmt.Sprint("t", r.IntN(30)), fmt.Sprint("t", r.IntN(30))}
		var sent [2][]string
		var supply [2]string
		unseen := spots[0] != spots[1]
		for twin, spot := range spots {
			p := newPlayer(t, l, append(slices.Clone(blocks), `place "hideout" {}`, unitBlock("lurker", "division", "red", "hideout", "")), seed)
			p.rewrite = func(v *belief.Belief, picked belief.Order, _ []belief.Order) belief.Order {
				if v.Commander.ID == "red" {
					picked = belief.Order{Unit: picked.Unit, Name: world.NoOrders}
				}
				return picked
			}
			p.check = func(p *player) {
				w := p.game.World
				for _, unit := range w.UnitsOf(w.Lookup(value.Side, "blue")).Items() {
					supply[twin] += fmt.Sprint(w.Member(unit, "supplied"), w.Member(unit, "near_magazine"))
					unseen = unseen && !withinTwo(w, w.Member(unit, "at"), spot)
				}
			}
			p.step()
			p.apply(engine.Input{Edit: &engine.Edit{Set: []rules.Setting{{Name: "units.lurker.at", Value: spot}}}})
			for range 3 {
				p.step()
			}
			sent[twin] = p.sent["blue"]
		}
		if unseen && supply[0] == supply[1] {
			if compared++; !cmp.Equal(sent[0], sent[1]) {
				t.Fatalf("seed %d: %s", seed, cmp.Diff(sent[0], sent[1]))
			}
		}
	}
	if compared < 5 {
		t.Errorf("only %d pairs could be compared", compared)
	}
}

func withinTwo(w *world.World, from value.Value, spot string) bool {
	near := append(slices.Clone(w.Member(from, "neighbours").Items()), from)
	return slices.ContainsFunc(near, func(place value.Value) bool {
		return value.Contains(w.Member(place, "neighbours").Items(), value.OfText(spot))
	})
}

func TestFrederickDeputyBeatsRandomOrders(t *testing.T) {
	t.Parallel()
	l, _, err := setup.Gather(setup.Request{Ruleset: "frederick"})
	if won := deputyWins(must(l, err), 20); won < 18 {
		t.Errorf("the deputy won %d of 20", won)
	}
}

// deputyWins plays a deputy, on each side in turn, against random orders.
func deputyWins(l *setup.Loaded, games int) (won int) {
	for seed := range games {
		g := must(engine.New(l.Scenario, l.Scripts, fmt.Sprint(seed)))
		deputy := g.World.All(value.Side).Items()[seed%2].Ref()
		for !g.Over {
			for _, v := range g.Views {
				if v.OwesOrders() && v.Side() != deputy {
					desk := belief.NewDesk(v, g.Seed)
					desk.GiveAtRandom()
					must(0, g.Apply(engine.Input{Orders: &engine.Orders{Commander: v.Commander.ID, Text: v.Text(desk.Written.Orders)}}))
				}
			}
			must(0, g.Apply(engine.Input{Run: &engine.Run{Auto: true}}))
		}
		if g.Winner == deputy.ID {
			won++
		}
	}
	return won
}

func TestFrederickOdds(t *testing.T) {
	l := load("frederick")
	blocks := []string{`side "blue" {}`, `side "red" {}`, `place "A" {}`, `place "B" {}`, `link "A" "B" { road = "red" }`,
		unitBlock("m", "magazine", "blue", "A", ""), unitBlock("b", "division", "blue", "A", "")}
	crossings := int64(0)
	for fall := range 36 {
		if at(turnOf(t, l, blocks, "blue", "b advance to B", fmt.Sprint("red_road/b=", fall%6+fall/6+2)), "b") == "B" {
			crossings++
		}
	}
	faces := map[string]int64{} // of the Muster die, by arm
	for face := 1; face <= 10; face++ {
		_, arm, _ := strings.Cut(l.rules.Charts["muster"].Look(value.OfInt(face)).Text(), "_")
		faces[arm]++
	}
	inFour := func(faces int64) *big.Rat {
		return big.NewRat(10000-(10-faces)*(10-faces)*(10-faces)*(10-faces), 10000)
	}
	if got := fmt.Sprint(big.NewRat(crossings, 36), inFour(faces["artillery"]), inFour(faces["cavalry"])); got != "5/12 3439/10000 369/625" {
		t.Error(got)
	}
}
