package sim

import (
	"context"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"warden/internal/engine"
	"warden/internal/engine/value"
	"warden/internal/engine/world"
	"warden/internal/setup"
)

func load(t testing.TB, request setup.Request, files ...string) *setup.Loaded {
	t.Helper()
	for i := 0; i < len(files); i += 2 {
		path := filepath.Join(t.TempDir(), files[i])
		if err := os.WriteFile(path, []byte(files[i+1]), 0o666); err != nil {
			t.Fatal(err)
		}
		if files[i] == "scenario.hcl" {
			request.Scenario = path
		} else {
			request.Houses = append(request.Houses, path)
		}
	}
	loaded, _, err := setup.Gather(request)
	if err != nil {
		t.Fatal(err)
	}
	return loaded
}

func simulate(t *testing.T, request Request, variants ...*setup.Loaded) *Summary {
	request.Variants, request.Seed = variants, "test"
	return Run(t.Context(), request).Summary()
}

func sameSummary(t *testing.T, a, b *Summary) {
	t.Helper()
	if diff := cmp.Diff(a, b, cmp.FilterPath(func(p cmp.Path) bool { return p.Last().String() == ".result" }, cmp.Ignore()), cmp.AllowUnexported(Difference{})); diff != "" {
		t.Error(diff)
	}
}

// state writes out a world, less what is only for reports.
func state(w *world.World) (lines []string) {
	for _, class := range value.Classes() {
		for _, thing := range w.All(class).Items() {
			for _, a := range w.Schema.Class(class).Stored() {
				lines = append(lines, fmt.Sprint(thing, ".", a.Name, " = ", w.Slot(thing.Ref(), a.Slot)))
			}
		}
	}
	return lines
}

// A simulation keeps no working, and plays each game in the memory of the last. Neither may change what happens.
func TestASimulatedGameIsTheCampaignThatRunWouldPlay(t *testing.T) {
	for ruleset, turns := range map[string]int{"frederick": 12, "hanover": 6, "napoleonic": 3} {
		for _, random := range []bool{false, true} {
			t.Run(fmt.Sprint(ruleset, " random=", random), func(t *testing.T) {
				t.Parallel()
				loaded := load(t, setup.Request{Ruleset: ruleset})
				p := newPlayer(loaded, Request{Turns: turns, Random: random})
				for _, seed := range []string{"a", "b", "c"} {
					if err := p.play(t.Context(), seed); err != nil {
						t.Fatal(err)
					}
					g := engine.Unstarted(loaded.Scenario, loaded.Scripts, seed)
					for g.World.Calendar.Turns = turns; !g.Over; {
						if err := g.Apply(engine.Input{Run: &engine.Run{Auto: true, Random: random}}); err != nil {
							t.Fatal(err)
						}
					}
					if diff := cmp.Diff(state(g.World), state(p.game.World)); diff != "" || g.Winner != p.game.Winner {
						t.Fatalf("seed %s: won by %q and %q\n%s", seed, g.Winner, p.game.Winner, diff)
					}
					for i, v := range g.Views {
						if diff := cmp.Diff(state(v.World), state(p.game.Views[i].World)); diff != "" || len(v.Sightings) != len(p.game.Views[i].Sightings) {
							t.Fatalf("seed %s: %s believes otherwise\n%s", seed, v.Commander.ID, diff)
						}
					}
				}
			})
		}
	}
}

func TestTheResultDoesNotDependOnTheJobs(t *testing.T) {
	base := load(t, setup.Request{Ruleset: "frederick"})
	variant := load(t, setup.Request{Ruleset: "frederick"}, "short.hcl", `amend "option" "supply_range" { default = 1 }`)
	alone := simulate(t, Request{Games: 40, Jobs: 1}, base, variant)
	sameSummary(t, alone, simulate(t, Request{Games: 40, Jobs: 7}, base, variant))
	if wins := alone.Wins; wins["west"]+wins["east"]+wins["none"] != 40 || alone.Turns != 40*12 {
		t.Errorf("40 games of 12 turns came to %v in %d turns", wins, alone.Turns)
	}
}

const duel = `
scenario { turns = 2 }
side "blue" {}
side "red" {}
place "a" { value = 1 }
place "b" {}
unit "b1" {
  kind = "division"
  side = "blue"
  at   = "a"
}
unit "r1" {
  kind = "division"
  side = "red"
  at   = "a"
}
`

// Both are beaten by a draw, and neither has a way out. By enumeration of 2d6 against 2d6, 146 of 1296 are draws.
func TestTheFiguresOfADuel(t *testing.T) {
	s := simulate(t, Request{Games: 2000, Jobs: 2, Random: true}, load(t, setup.Request{Ruleset: "frederick"}, "scenario.hcl", duel))
	if s.Battles != 2000 || s.BattlesByPlace["a"] != 2000 || s.BattlesATurn != 0.5 || s.BattleTurns != 1 || *s.FirstContact != 1 {
		t.Errorf("each game should have one battle, at once: %+v", s.Figures)
	}
	if draws := float64(s.Wins["none"]) / 2000; math.Abs(draws-146.0/1296) > 0.025 {
		t.Errorf("%v were drawn", draws)
	}
	if share := s.WinShares["blue"]; share.Low > 0.5 || share.High < 0.5 {
		t.Errorf("an even fight gave %+v", share)
	}
	if lost := float64(s.Wins["red"]+s.Wins["none"]) / 2000; s.Losses["blue"] != lost {
		t.Errorf("blue lost %v divisions a game, and was beaten in %v", s.Losses["blue"], lost)
	}
}

func TestAComparisonTellsARealDifferenceFromNone(t *testing.T) {
	variant := func(house string) *setup.Loaded {
		return load(t, setup.Request{Ruleset: "frederick"}, "scenario.hcl", duel, "house.hcl", house)
	}
	realOnes := func(s *Summary) (measures []string) {
		for _, d := range s.Differences {
			if d.Real {
				measures = append(measures, d.Measure)
			}
		}
		return measures
	}
	request, base := Request{Games: 200, Jobs: 2}, variant("")
	if s := simulate(t, request, base, variant(`amend "option" "fort_limit" { default = 9 }`)); realOnes(s) != nil || !reflect.DeepEqual(s.Figures, *s.Variant) {
		t.Errorf("a rule that never comes up made a difference:\n%s", s.Text())
	}
	s := simulate(t, request, base, variant("modifier \"battle_strength\" \"guards\" {\nwhen = side == \"blue\"\nadd = 3\n}"))
	if want := []string{"wins.blue", "wins.red", "losses.blue", "losses.red"}; !reflect.DeepEqual(realOnes(s), want) || s.Differences[0].Change < 0.2 {
		t.Errorf("+3 for blue:\n%s", s.Text())
	}
	page, err := s.Page()
	if err != nil || strings.Count(page, "Where the battles fall") < 2 || !strings.Contains(page, "The difference is real") {
		t.Errorf("the page lacks its maps or its verdict: %v", err)
	}
}

// The values are from Newcombe's examples of Wilson's interval (Statistics in Medicine 17, 1998).
func TestIntervals(t *testing.T) {
	for counts, want := range map[[2]int64]Estimate{
		{81, 263}: {0.308, 0.2553, 0.3662}, {15, 148}: {0.1014, 0.0624, 0.1605}, {0, 20}: {0, 0, 0.1611}, {1, 29}: {0.0345, 0.0061, 0.1718}, {0, 0}: {0, 0, 1},
	} {
		if got := wilson(counts[0], counts[1]); got != want {
			t.Errorf("%d of %d: %v, want %v", counts[0], counts[1], got, want)
		}
	}
}

func TestAGameThatFailsIsLeftOutAndSpoilsNoOther(t *testing.T) {
	sound := load(t, setup.Request{Ruleset: "frederick"}, "scenario.hcl", duel)
	faulty := load(t, setup.Request{Ruleset: "frederick"}, "scenario.hcl", duel, "trap.lua",
		`warden.on("removed", function(game, unit) if unit.id == "b1" then error("no blue may fall") end end)`)
	all, s := simulate(t, Request{Games: 60, Jobs: 1}, sound), simulate(t, Request{Games: 60, Jobs: 1}, faulty)
	if s.Games != all.Wins["blue"] || s.Wins["blue"] != s.Games || int64(s.Failed) != 60-s.Games || s.Interrupted {
		t.Errorf("blue wins %d of 60, and yet:\n%s", all.Wins["blue"], s.Text())
	}
	if len(s.Failures) != mostFailuresKept || !strings.Contains(s.Failures[0].Error, "trap.lua:1") {
		t.Errorf("%+v", s.Failures)
	}
	sameSummary(t, s, simulate(t, Request{Games: 60, Jobs: 5}, faulty))
}

func TestInterruptedItHasTheGamesThatWereFinished(t *testing.T) {
	loaded := load(t, setup.Request{Ruleset: "frederick"})
	ctx, stop := context.WithCancel(t.Context())
	played := 0
	s := Run(ctx, Request{Variants: []*setup.Loaded{loaded}, Games: 1e9, Jobs: 1, Seed: "test", Played: func() {
		if played++; played == 5 {
			stop()
		}
	}}).Summary()
	if !s.Interrupted || !reflect.DeepEqual(s.Figures, simulate(t, Request{Games: 5, Jobs: 1}, loaded).Figures) || !strings.Contains(s.Text(), "stopped short") {
		t.Error(s.Text())
	}
}
