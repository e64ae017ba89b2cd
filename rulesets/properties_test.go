package rulesets_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"warden/internal/engine"
	"warden/internal/engine/belief"
	"warden/internal/engine/rules"
	"warden/internal/setup"
)

// subject is what the properties need to know of a ruleset.
type subject struct {
	// scenario returns random blocks. The first side's commander is watcher. Some
	// of the enemy, on an island that he cannot reach, vary with secret alone.
	scenario func(r, secret *rand.Rand) []string
	watcher  string
	// disguise changes an enemy's order only in ways that the watcher cannot see.
	disguise func(r *rand.Rand, v *belief.Belief, picked belief.Order, legal []belief.Order) belief.Order
	// details, if set, gives an order some of the arguments that it may leave out.
	details func(r *rand.Rand, v *belief.Belief, picked belief.Order) belief.Order
	// sound checks what must always be true, after every input.
	sound     func(*player)
	campaigns int
	// secretUntil is the turn at whose orders the twins stop, if the end of a campaign gives their secrets away.
	secretUntil int
	// secretOptions shut any way off the island.
	secretOptions []rules.Setting
}

func (s subject) embellish(seed int) func(*belief.Belief, belief.Order, []belief.Order) belief.Order {
	return func(v *belief.Belief, picked belief.Order, _ []belief.Order) belief.Order {
		if s.details == nil {
			return picked
		}
		if fuller := s.details(chance(seed, v.OrdersTurn, picked.Unit, "details"), v, picked); v.Check(&fuller) == nil {
			return fuller
		}
		return picked
	}
}

func subjects() map[string]subject {
	return map[string]subject{"frederick": frederick(), "hanover": hanover(), "napoleonic": napoleonic()}
}

func forEachRuleset(t *testing.T, test func(t *testing.T, l loaded, s subject)) {
	t.Parallel()
	for _, name := range setup.BundledNames() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			l := load(name)
			if !l.rules.TakesOrders() {
				t.Skip("a record of the table has properties of its own")
			}
			s, known := subjects()[name]
			if !known {
				t.Fatal("the property tests do not cover this ruleset")
			}
			test(t, l, s)
		})
	}
}

const twins = 15 // pairs of campaigns, for each property that compares two

func TestRandomCampaignsEndSoundly(t *testing.T) {
	forEachRuleset(t, func(t *testing.T, l loaded, s subject) {
		asked := 0
		for seed := range s.campaigns {
			p := newPlayer(t, l, s.scenario(chance(seed), chance(seed, 1)), seed)
			p.check, p.rewrite = s.sound, s.embellish(seed)
			asked += p.play().asked
		}
		if asked < s.campaigns {
			t.Errorf("only %d questions came up, so these campaigns test too little", asked)
		}
	})
}

func TestDeputiesFinishRandomCampaigns(t *testing.T) {
	forEachRuleset(t, func(t *testing.T, l loaded, s subject) {
		for seed := range twins {
			p := newPlayer(t, l, s.scenario(chance(seed), chance(seed, 1)), seed)
			p.check = s.sound
			for range p.game.World.Calendar.Turns + 1 {
				p.apply(engine.Input{Run: &engine.Run{Auto: true, Random: seed%2 == 0}})
			}
			if !p.game.Over {
				t.Fatalf("seed %d: --auto stopped in turn %d", seed, p.game.World.Turn)
			}
		}
	})
}

func TestTheOrderOfInputsDoesNotMatter(t *testing.T) {
	forEachRuleset(t, func(t *testing.T, l loaded, s subject) {
		for seed := range twins {
			blocks := s.scenario(chance(seed), chance(seed, 1))
			// The order of sides and of units breaks ties, so only the map is shuffled.
			ranked := func(block string) bool {
				return strings.HasPrefix(block, "unit") || strings.HasPrefix(block, "side") || strings.HasPrefix(block, "commander")
			}
			other := append(shuffled(chance(seed, 2), slices.DeleteFunc(slices.Clone(blocks), ranked)),
				slices.DeleteFunc(slices.Clone(blocks), func(block string) bool { return !ranked(block) })...)
			one, two := newPlayer(t, l, blocks, seed), newPlayer(t, l, other, seed)
			one.rewrite, two.rewrite, two.mix = s.embellish(seed), s.embellish(seed), chance(seed, 3)
			if diff := cmp.Diff(one.play().sent, two.play().sent); diff != "" || string(must(one.game.Save())) != string(must(two.game.Save())) {
				t.Fatalf("seed %d: the campaigns differ\n%s", seed, diff)
			}
		}
	})
}

func TestSavingAfterEveryTaskChangesNothing(t *testing.T) {
	forEachRuleset(t, func(t *testing.T, l loaded, s subject) {
		for seed := range 3 {
			blocks := s.scenario(chance(seed), chance(seed, 1))
			whole, broken := newPlayer(t, l, blocks, seed).play(), newPlayer(t, l, blocks, seed)
			broken.game.AfterTask = func() { must(0, broken.game.Load(must(broken.game.Save()))) }
			for _, in := range whole.journal {
				broken.apply(in)
			}
			if diff := cmp.Diff(string(must(whole.game.Save())), string(must(broken.game.Save()))); diff != "" {
				t.Fatalf("seed %d: %s", seed, diff)
			}
		}
	})
}

func TestWhatACommanderHasNotSeenChangesNothingOfHis(t *testing.T) {
	forEachRuleset(t, func(t *testing.T, l loaded, s subject) {
		for seed := range twins {
			var players [2]*player
			for twin := range players {
				p := newPlayer(t, l, s.scenario(chance(seed), chance(seed, twin)), seed)
				p.until, p.illustrated = s.secretUntil, s.watcher
				p.apply(engine.Input{Edit: &engine.Edit{Set: s.secretOptions}})
				p.rewrite = func(v *belief.Belief, picked belief.Order, legal []belief.Order) belief.Order {
					if picked = s.embellish(seed)(v, picked, legal); v.Commander.ID == s.watcher {
						return picked
					}
					return s.disguise(chance(seed, twin, v.OrdersTurn, picked.Unit), v, picked, legal)
				}
				players[twin] = p.play()
			}
			if diff := cmp.Diff(players[0].sent[s.watcher], players[1].sent[s.watcher]); diff != "" {
				t.Fatalf("seed %d: a secret reached %s\n%s", seed, s.watcher, diff)
			}
			if cmp.Equal(players[0].sent, players[1].sent) {
				t.Fatalf("seed %d: the twins have no secret between them", seed)
			}
		}
	})
}
