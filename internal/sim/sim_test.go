package sim

import (
	"context"
	"fmt"
	"maps"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"warden/engine"
	"warden/engine/view"
	"warden/internal/referee"
	"warden/internal/setup"
	"warden/internal/testsize"
)

// file is a house rule or, if it is called scenario.hcl, the scenario.
type file struct{ name, text string }

func load(t testing.TB, ruleset string, files ...file) *setup.Loaded {
	t.Helper()
	request := setup.Request{Ruleset: ruleset}
	for _, f := range files {
		path := filepath.Join(t.TempDir(), f.name)
		if err := os.WriteFile(path, []byte(f.text), 0o666); err != nil {
			t.Fatal(err)
		}
		if f.name == "scenario.hcl" {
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
	request.Variants = variants
	request.Seed = "test"
	return Run(t.Context(), request).Summary()
}

func sameSummary(t *testing.T, a, b *Summary) {
	t.Helper()
	if diff := cmp.Diff(a, b, cmpopts.IgnoreUnexported(Summary{}), cmp.AllowUnexported(Difference{})); diff != "" {
		t.Error(diff)
	}
}

// state writes out how a game has ended, and all that is true or believed in it, less what is only for reports.
func state(rules *engine.Rules, g *engine.Game) []string {
	lines := []string{"won by " + g.Pending().Winner}
	for _, v := range append(referee.Views(g), g.Truth()) {
		lines = append(lines, fmt.Sprint(v.Commander(), " has sighted ", v.Global("sightings").Len()))
		for class := view.Unit; class <= view.Campaign; class++ {
			attributes := rules.Declared(class.String())
			for _, thing := range v.All(class) {
				for _, a := range attributes {
					value, err := v.Get(thing, a.Name)
					lines = append(lines, fmt.Sprint(thing, ".", a.Name, " = ", value, err))
				}
			}
		}
	}
	return lines
}

// playInFull plays a game as `warden run --auto` would.
func playInFull(t *testing.T, loaded *setup.Loaded, options engine.Options, random bool) *engine.Game {
	t.Helper()
	options.Unstarted = true
	g, err := loaded.NewGame(options)
	for err == nil && !g.Pending().Over {
		_, err = g.Apply(engine.Input{Run: &engine.Run{Auto: true, Random: random}})
	}
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// A simulation keeps no working, and plays each game in the memory of the last. Neither may change what happens.
func TestASimulatedGameIsTheCampaignThatRunWouldPlay(t *testing.T) {
	lengths := map[string]int{"frederick": 12, "hanover": 6, "napoleonic": testsize.Of(1, 3)}
	for ruleset, turns := range lengths {
		loaded := load(t, ruleset)
		for _, random := range []bool{false, true} {
			t.Run(fmt.Sprint(ruleset, " random=", random), func(t *testing.T) {
				t.Parallel()
				p := newPlayer(loaded, Request{Turns: turns, Random: random})
				for game := range testsize.Of(2, 3) {
					seed := fmt.Sprint("game ", game)
					if err := p.play(t.Context(), seed); err != nil {
						t.Fatal(err)
					}
					inFull := playInFull(t, loaded, engine.Options{Seed: seed, Turns: turns}, random)
					if want, got := state(loaded.Rules, inFull), state(loaded.Rules, p.game); !slices.Equal(want, got) {
						t.Fatalf("seed %s:\n%s", seed, cmp.Diff(want, got))
					}
				}
			})
		}
	}
}

func TestTheResultDoesNotDependOnTheJobs(t *testing.T) {
	base := load(t, "frederick")
	variant := load(t, "frederick", file{"short.hcl", `amend "option" "supply_range" { default = 1 }`})
	games := testsize.Of(8, 40)
	alone := simulate(t, Request{Games: games, Jobs: 1}, base, variant)
	sameSummary(t, alone, simulate(t, Request{Games: games, Jobs: 7}, base, variant))
	ended := alone.Wins["west"] + alone.Wins["east"] + alone.Wins["none"]
	if ended != int64(games) || alone.Turns != int64(games)*12 {
		t.Errorf("%d games of 12 turns came to %v in %d turns", games, alone.Wins, alone.Turns)
	}
}

var duel = file{"scenario.hcl", `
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
`}

// nearly reports whether a share of some trials is as close to a probability as chance would leave it. The margin is
// five standard errors, which fair dice pass with all but one seed in a million.
func nearly(successes, trials int64, probability float64) bool {
	n := float64(trials)
	return math.Abs(float64(successes)/n-probability) <= 5*math.Sqrt(probability*(1-probability)/n)
}

// Both are beaten by a draw, and neither has a way out. By enumeration of 2d6 against 2d6, 146 of 1296 are draws.
func TestTheFiguresOfADuel(t *testing.T) {
	const games = 5000
	s := simulate(t, Request{Games: games, Jobs: 2, Random: true}, load(t, "frederick", duel))
	oneBattleEach := s.Battles == games && s.BattlesByPlace["a"] == games && s.BattlesATurn == 0.5
	if !oneBattleEach || s.BattleTurns != 1 || *s.FirstContact != 1 {
		t.Errorf("each game should have one battle, at once: %+v", s.Figures)
	}
	if !nearly(s.Wins["none"], games, 146.0/1296) {
		t.Errorf("%d were drawn", s.Wins["none"])
	}
	decided := games - s.Wins["none"]
	if !nearly(s.Wins["blue"], decided, 0.5) || s.Wins["blue"]+s.Wins["red"] != decided {
		t.Errorf("an even fight gave %v", s.Wins)
	}
	if share := s.WinShares["blue"]; share != wilson(s.Wins["blue"], decided) {
		t.Errorf("%d wins of %d decided gave the share %+v", s.Wins["blue"], decided, share)
	}
	if lost := float64(s.Wins["red"]+s.Wins["none"]) / games; s.Losses["blue"] != lost {
		t.Errorf("blue lost %v divisions a game, and was beaten in %v", s.Losses["blue"], lost)
	}
}

func realDifferences(s *Summary) (measures []string) {
	for _, d := range s.Differences {
		if d.Real {
			measures = append(measures, d.Measure)
		}
	}
	return measures
}

func TestAComparisonTellsARealDifferenceFromNone(t *testing.T) {
	base := load(t, "frederick", duel)
	compareWith := func(house string) *Summary {
		return simulate(t, Request{Games: 1000, Jobs: 2}, base, load(t, "frederick", duel, file{"house.hcl", house}))
	}
	s := compareWith(`amend "option" "fort_limit" { default = 9 }`)
	if realDifferences(s) != nil || !reflect.DeepEqual(s.Figures, *s.Variant) {
		t.Errorf("a rule that never comes up made a difference:\n%s", s.Text())
	}
	// With +3, blue wins 986 of 1296 rolls in place of 575, so a change of 0.2 is many standard errors short.
	s = compareWith("modifier \"battle_strength\" \"guards\" {\nwhen = side == \"blue\"\nadd = 3\n}")
	want := []string{"wins.blue", "wins.red", "losses.blue", "losses.red"}
	if !slices.Equal(realDifferences(s), want) || s.Differences[0].Change < 0.2 {
		t.Errorf("+3 for blue:\n%s", s.Text())
	}
	page, err := s.Page()
	hasMaps := strings.Count(page, "Where the battles fall") >= 2
	if err != nil || !hasMaps || !strings.Contains(page, "The difference is real") {
		t.Errorf("the page lacks its maps or its verdict: %v", err)
	}
}

// The values are from Newcombe's examples of Wilson's interval (Statistics in Medicine 17, 1998).
func TestIntervals(t *testing.T) {
	for counts, want := range map[[2]int64]Estimate{
		{81, 263}: {Value: 0.308, Low: 0.2553, High: 0.3662},
		{15, 148}: {Value: 0.1014, Low: 0.0624, High: 0.1605},
		{0, 20}:   {Value: 0, Low: 0, High: 0.1611},
		{1, 29}:   {Value: 0.0345, Low: 0.0061, High: 0.1718},
		{0, 0}:    {Value: 0, Low: 0, High: 1},
	} {
		if got := wilson(counts[0], counts[1]); got != want {
			t.Errorf("%d of %d: %v, want %v", counts[0], counts[1], got, want)
		}
	}
}

func TestAGameThatFailsIsLeftOutAndSpoilsNoOther(t *testing.T) {
	const trap = `warden.on("removed", function(game, unit) if unit.id == "b1" then error("no blue may fall") end end)`
	faulty := load(t, "frederick", duel, file{"trap.lua", trap})
	all := simulate(t, Request{Games: 60, Jobs: 1}, load(t, "frederick", duel))
	s := simulate(t, Request{Games: 60, Jobs: 1}, faulty)
	onlyBluesWinsCount := s.Games == all.Wins["blue"] && s.Wins["blue"] == s.Games
	if !onlyBluesWinsCount || int64(s.Failed) != 60-s.Games || s.Interrupted {
		t.Errorf("blue wins %d of 60, and yet:\n%s", all.Wins["blue"], s.Text())
	}
	if len(s.Failures) != mostFailuresKept || !strings.Contains(s.Failures[0].Error, "trap.lua:1") {
		t.Errorf("%+v", s.Failures)
	}
	sameSummary(t, s, simulate(t, Request{Games: 60, Jobs: 5}, faulty))
}

func TestInterruptedItHasTheGamesThatWereFinished(t *testing.T) {
	loaded := load(t, "frederick")
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	played := 0
	request := Request{Variants: []*setup.Loaded{loaded}, Games: 1e9, Jobs: 1, Seed: "test"}
	request.Played = func() {
		played++
		if played == 5 {
			stop()
		}
	}
	s := Run(ctx, request).Summary()
	five := simulate(t, Request{Games: 5, Jobs: 1}, loaded)
	if !s.Interrupted || !reflect.DeepEqual(s.Figures, five.Figures) || !strings.Contains(s.Text(), "stopped short") {
		t.Error(s.Text())
	}
}

// Green is Blue's ally and owns nothing, so it never wins by itself, and shares each of Blue's victories.
func TestAnAllySharesTheWinnersVictories(t *testing.T) {
	league := file{duel.name, duel.text + `side "green" {
  name   = "<Green>"
  allies = ["blue"]
}`}
	favoured := file{"house.hcl", "modifier \"battle_strength\" \"guards\" {\nwhen = side == \"blue\"\nadd = 3\n}"}
	s := simulate(t, Request{Games: 400, Jobs: 2}, load(t, "frederick", league), load(t, "frederick", league, favoured))
	if want := map[string]int64{"blue": 0, "red": 0, "green": s.Wins["blue"]}; !maps.Equal(s.SharedWins, want) {
		t.Errorf("with the wins %v, those shared are %v", s.Wins, s.SharedWins)
	}
	if s.Wins["green"] != 0 || s.Wins["blue"] == 0 || s.Wins["blue"]+s.Wins["red"]+s.Wins["none"] != s.Games {
		t.Errorf("each game should be counted once, for its best side: %v", s.Wins)
	}
	if !slices.Contains(realDifferences(s), "shared_wins.green") {
		t.Errorf("+3 for Blue should help Green:\n%s", s.Text())
	}
	page, err := s.Page()
	if err != nil || !strings.Contains(page, "shared as an ally") || strings.Contains(page, "<Green>") {
		t.Errorf("the page lacks the shared victories, or has a name unescaped: %v", err)
	}
}
