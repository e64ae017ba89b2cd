package rulesets_test

import (
	"bytes"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"warden/engine"
	"warden/engine/view"
	"warden/internal/report"
	"warden/internal/setup"
	"warden/internal/testsize"
	"warden/internal/viewing"
)

// subject is what the properties need to know of a ruleset.
type subject struct {
	ruleset string
	// scenario returns random blocks. Some of the enemy, on an island that the watcher
	// cannot reach, vary with secret alone.
	scenario func(r, secret *rand.Rand) []string
	// watcher is the first side's commander, from whom twin campaigns keep their secrets.
	watcher string
	// disguise changes an enemy's order only in ways that the watcher cannot see.
	disguise func(r *rand.Rand, c choice) view.Order
	// embellish, if set, gives an order some of the arguments that it may leave out. The rules may refuse the result.
	embellish func(r *rand.Rand, c choice) view.Order
	// check fails the test unless the truth is as it must always be.
	check func(*player)
	// campaigns is how many are played to see that they end soundly.
	campaigns int
	// reloadUntil, if not 0, is the turn at whose orders a campaign stops that is to be saved after every task.
	reloadUntil int
	// secretUntil is the turn at whose orders the twins stop, if the end of a campaign gives their secrets away.
	secretUntil int
	// secretOptions shut any way off the island.
	secretOptions []engine.Setting
	// hasIntrigue is true of a war of many sides, in which alliances and players change.
	hasIntrigue bool
}

var subjects = map[string]func() subject{"frederick": frederick, "hanover": hanover, "napoleonic": napoleonic}

// wars has the rulesets that take more than two sides.
var wars = map[string]func() subject{"frederick": frederickWar, "napoleonic": napoleonicWar}

// twins is how many pairs of campaigns are played for each property that compares two.
var twins = testsize.Of(2, 15)

// forEachRuleset runs a test of each ruleset that takes orders. Table games have properties of their own.
func forEachRuleset(t *testing.T, test func(t *testing.T, s subject)) {
	t.Parallel()
	for _, name := range setup.BundledNames() {
		if !takesOrders(name) {
			continue
		}
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if subjects[name] == nil {
				t.Fatal("the property tests do not cover this ruleset")
			}
			test(t, subjects[name]())
		})
		if war := wars[name]; war != nil {
			t.Run(name+" with many sides", func(t *testing.T) {
				t.Parallel()
				test(t, war())
			})
		}
	}
}

// randomScenario gives the blocks of the scenario that goes with a seed.
func (s subject) randomScenario(seed int) []string { return s.scenario(chance(seed), chance(seed, 1)) }

// plainPlayer returns a player who gives the orders that are picked, and intrigues if the subject has that.
func (s subject) plainPlayer(t *testing.T, blocks []string, seed int) *player {
	t.Helper()
	p := newPlayer(t, s.ruleset, blocks, seed)
	if s.hasIntrigue {
		p.intrigue = newIntrigue()
	}
	return p
}

// fullPlayer returns a player who embellishes his orders and reads his reports.
func (s subject) fullPlayer(t *testing.T, blocks []string, seed int) *player {
	t.Helper()
	p := s.plainPlayer(t, blocks, seed)
	p.readsReports = true
	p.rewrite = func(c choice) view.Order { return s.embellished(seed, c) }
	return p
}

// embellished gives the order that was picked if the rules refuse the fuller one.
func (s subject) embellished(seed int, c choice) view.Order {
	if s.embellish == nil {
		return c.picked
	}
	fuller := s.embellish(chance(seed, c.turn, c.picked.Unit, "details"), c)
	typed := map[string]string{}
	for _, argument := range formOf(c.view, fuller).Arguments {
		typed[argument.Name] = viewing.Typed(c.view, argument.Type, fuller.Args.Get(argument.Name))
	}
	if _, allowed, err := c.view.Compose(fuller.Unit, fuller.Name, typed); err == nil {
		return allowed
	}
	return c.picked
}

func TestRandomCampaignsEndSoundly(t *testing.T) {
	forEachRuleset(t, func(t *testing.T, s subject) {
		asked := 0
		for seed := range s.campaigns {
			p := s.fullPlayer(t, s.randomScenario(seed), seed)
			p.check = s.check
			p.play()
			asked += p.asked
		}
		if asked < s.campaigns {
			t.Errorf("only %d questions came up, so these campaigns test too little", asked)
		}
	})
}

func TestDeputiesFinishRandomCampaigns(t *testing.T) {
	forEachRuleset(t, func(t *testing.T, s subject) {
		for seed := range testsize.Of(2, 15) {
			p := newPlayer(t, s.ruleset, s.randomScenario(seed), seed)
			p.readsReports = true
			p.check = s.check
			turns := int(p.game.Truth().Global("last_turn").Float())
			for range turns + 1 { // the first run only reaches the first orders
				p.run(engine.Run{Auto: true, Random: seed%2 == 0})
			}
			if !p.isOver() {
				p.fail("--auto stopped")
			}
		}
	})
}

// withMapShuffled leaves sides, commanders and units in their order, since it breaks ties.
func withMapShuffled(r *rand.Rand, blocks []string) []string {
	var ranked, others []string
	for _, text := range blocks {
		switch blockType, _, _ := strings.Cut(text, " "); blockType {
		case "side", "commander", "unit":
			ranked = append(ranked, text)
		default:
			others = append(others, text)
		}
	}
	return append(shuffled(r, others), ranked...)
}

func TestTheOrderOfInputsDoesNotMatter(t *testing.T) {
	forEachRuleset(t, func(t *testing.T, s subject) {
		for seed := range twins {
			blocks := s.randomScenario(seed)
			orderly := s.fullPlayer(t, blocks, seed)
			orderly.play()
			jumbled := s.fullPlayer(t, withMapShuffled(chance(seed, 2), blocks), seed)
			jumbled.mix = chance(seed, 3)
			if s.hasIntrigue {
				// One commander may here be in two battles at once. A run between their results rightly
				// gives him a report for each, so it is the truth that such runs must leave the same.
				jumbled.answersTogether = true
				s.checkPiecemealAnswers(t, orderly, blocks)
			}
			jumbled.play()
			if diff := cmp.Diff(orderly.sent, jumbled.sent); diff != "" {
				t.Fatalf("seed %d: the reports differ\n%s", seed, diff)
			}
			if !bytes.Equal(orderly.saved(), jumbled.saved()) {
				t.Fatalf("seed %d: the saved games differ", seed)
			}
		}
	})
}

// checkPiecemealAnswers plays a campaign again with runs between its answers, and compares how the two end.
func (s subject) checkPiecemealAnswers(t *testing.T, orderly *player, blocks []string) {
	t.Helper()
	piecemeal := s.fullPlayer(t, blocks, orderly.seed)
	piecemeal.readsReports = false
	piecemeal.mix = chance(orderly.seed, 3)
	piecemeal.play()
	want, got := must(report.NewStatus(orderly.game.Truth())), must(report.NewStatus(piecemeal.game.Truth()))
	if diff := cmp.Diff(want, got); diff != "" {
		t.Fatalf("seed %d: runs between the answers change the campaign\n%s", orderly.seed, diff)
	}
}

func TestSavingAfterEveryTaskChangesNothing(t *testing.T) {
	forEachRuleset(t, func(t *testing.T, s subject) {
		for seed := range testsize.Of(1, 3) {
			p := s.plainPlayer(t, s.randomScenario(seed), seed)
			p.until = s.reloadUntil
			p.play()
			p.checkReloading()
		}
	})
}

// playTwin plays one of two campaigns that differ only in what the watcher cannot see.
func (s subject) playTwin(t *testing.T, seed, twin int) *player {
	t.Helper()
	p := s.fullPlayer(t, s.scenario(chance(seed), chance(seed, twin)), seed)
	p.until = s.secretUntil
	p.illustrated = s.watcher
	if s.hasIntrigue {
		p.intrigue.twin = twin
	}
	p.rewrite = func(c choice) view.Order {
		c.picked = s.embellished(seed, c)
		if c.view.Commander().Text() == s.watcher {
			return c.picked
		}
		return s.disguise(chance(seed, twin, c.turn, c.picked.Unit), c)
	}
	p.apply(engine.Input{Edit: &engine.Edit{Set: s.secretOptions}})
	p.play()
	return p
}

func TestWhatACommanderHasNotSeenChangesNothingOfHis(t *testing.T) {
	forEachRuleset(t, func(t *testing.T, s subject) {
		for seed := range twins {
			one := s.playTwin(t, seed, 0)
			other := s.playTwin(t, seed, 1)
			watchers := []string{s.watcher}
			if s.hasIntrigue {
				watchers = one.intrigue.outsiders()
			}
			for _, watcher := range watchers {
				if diff := cmp.Diff(one.sent[watcher], other.sent[watcher]); diff != "" {
					t.Fatalf("seed %d: a secret reached %s\n%s", seed, watcher, diff)
				}
			}
			if cmp.Equal(one.sent, other.sent) {
				t.Fatalf("seed %d: the twins have no secret between them", seed)
			}
		}
	})
}
