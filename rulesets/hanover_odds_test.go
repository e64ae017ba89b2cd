package rulesets_test

import (
	"fmt"
	"math/big"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"warden/engine"
	"warden/engine/view"
)

// Each figure in this file comes from playing a turn once for every fall of its dice.

// onPlains readies a campaign that starts in some month, on a small map with nothing on it but more blocks.
func onPlains(t *testing.T, month string, more ...string) *player {
	t.Helper()
	blocks := []string{
		`side "french" {}`,
		`side "allied" {}`,
		block("scenario", key("start", month)),
		block(`grid "square"`, `legend = { "." = {} }`, `rows = [".......", ".......", "......."]`),
	}
	return newPlayer(t, "hanover", append(blocks, more...), 0)
}

// lost is how many points a unit has lost, of those that it had.
func lost(p *player, unit string, had int) int64 {
	return int64(had - p.number(p.unit(unit), "points"))
}

func TestHanoverSkirmishOdds(t *testing.T) {
	t.Parallel()
	const allied = 300
	// Each gives the chance that the French win, and then their mean loss and that of the Allies.
	for french, want := range map[int]string{300: "1/2 148/27 148/27", 400: "2/3 253/54 449/54"} {
		p := onPlains(t, "1758-03",
			unitBlock("f", "column", "french", "A2", key("points", french)),
			unitBlock("a", "column", "allied", "B2", key("points", allied)))
		var wins, frenchLoss, alliedLoss, falls int64
		for _, fall := range everyFall(3, 3, 2, 6, 3) {
			p.playFirstTurn("french", "f move to B2 and attack", skirmishRolls(french, allied, fall)...)
			if p.at("f") == "B2" {
				wins++
			}
			frenchLoss += lost(p, "f", french)
			alliedLoss += lost(p, "a", allied)
			falls++
		}
		got := fmt.Sprint(big.NewRat(wins, falls), big.NewRat(frenchLoss, falls), big.NewRat(alliedLoss, falls))
		if got != want {
			t.Errorf("%d against %d: %s, want %s", french, allied, got, want)
		}
	}
}

// skirmishRolls gives the dice of a skirmish between some points of each side. The fall has each side's d3,
// a 2 if the French win any roll-off and else a 1, and for attrition the winner's d6 and the loser's d3.
func skirmishRolls(french, allied int, fall []int) []string {
	lead := fall[0]*french - fall[1]*allied
	winner, loser := "allied", "french"
	if lead > 0 || lead == 0 && fall[2] == 2 {
		winner, loser = loser, winner
	}
	return []string{
		roll("skirmish/french", fall[0]),
		roll("skirmish/allied", fall[1]),
		roll("roll_off/french", fall[2]),
		roll("roll_off/allied", 3-fall[2]),
		roll("attrition/"+winner, fall[3]),
		roll("attrition/"+loser, fall[4]),
	}
}

func TestHanoverShareOfANominalLoss(t *testing.T) {
	t.Parallel()
	const points = 1000
	const nominal = 840 // which every divisor goes into
	p := onPlains(t, "1758-03",
		unitBlock("f", "main_force", "french", "A2", key("points", points)),
		unitBlock("a", "main_force", "allied", "B2", key("points", points)))
	result := map[string]string{"winner": "french", "lost.f": fmt.Sprint(nominal), "lost.a": fmt.Sprint(nominal)}
	var winnersLoss, losersLoss int64
	for _, fall := range everyFall(6, 3) {
		p.playFirstTurn("french", "f move to B2", roll("attrition/french", fall[0]), roll("attrition/allied", fall[1]))
		p.apply(engine.Input{Answer: &engine.Answer{Key: "battle/B2", Fields: result}})
		p.run(engine.Run{})
		winnersLoss += lost(p, "f", points)
		losersLoss += lost(p, "a", points)
	}
	got := fmt.Sprint(big.NewRat(winnersLoss, 18*nominal), big.NewRat(losersLoss, 18*nominal))
	if got != "341/1680 11/18" {
		t.Error(got)
	}
}

func TestHanoverDisengagingOdds(t *testing.T) {
	t.Parallel()
	isSkirmish := func(e engine.Entry) bool { return e.Origin.Address == "roll.skirmish" }
	for _, c := range []struct{ evader, pursuer, want string }{ // for modifiers of -3 to +3
		{evader: "points = 300\nheavy_guns = true", pursuer: "points = 300\nlight = 200", want: "0"},
		{evader: "points = 300", pursuer: "points = 300\nlight = 200", want: "1/6"},
		{evader: "points = 300", pursuer: "points = 300\nlight = 100", want: "1/3"},
		{evader: "points = 300", pursuer: "points = 300", want: "1/2"},
		{evader: "points = 300\nlight = 100", pursuer: "points = 300", want: "2/3"},
		{evader: "points = 300\nlight = 200", pursuer: "points = 300", want: "5/6"},
		{evader: "points = 200\nlight = 200", pursuer: "points = 400", want: "1"},
	} {
		p := onPlains(t, "1758-03",
			unitBlock("f", "column", "french", "A2", c.evader),
			unitBlock("a", "column", "allied", "B2", c.pursuer, `postures = ["defend"]`))
		var escapes int64
		for face := 1; face <= 6; face++ {
			p.playFirstTurn("french", "f move to B2 and avoid", roll("disengage/f", face))
			if !slices.ContainsFunc(p.outcome.Entries, isSkirmish) {
				escapes++
			}
		}
		if got := big.NewRat(escapes, 6).RatString(); got != c.want {
			t.Errorf("%q from %q: %s, want %s", c.evader, c.pursuer, got, c.want)
		}
	}
}

// Each figure is the chance that a battle has been broken off by one of its turns, from the fifth to the tenth.
func TestHanoverBreakingOffOdds(t *testing.T) {
	t.Parallel()
	p := onPlains(t, "1758-03")
	goesOn := big.NewRat(1, 1)
	var byTurn []string
	for turn := 5; turn <= 10; turn++ {
		needed := int64(p.calc("chart", view.Of("breaking_off"), view.Of(turn)).Float())
		goesOn.Mul(goesOn, big.NewRat(needed-1, 6))
		byTurn = append(byTurn, new(big.Rat).Sub(big.NewRat(1, 1), goesOn).RatString())
	}
	if got := strings.Join(byTurn, " "); got != "1/6 4/9 13/18 49/54 319/324 1" {
		t.Error(got)
	}
}

func TestHanoverBlizzardOdds(t *testing.T) {
	t.Parallel()
	const points = 400
	for on, wantMeanLoss := range map[int]string{2: "50/3", 3: "25"} {
		p := onPlains(t, "1758-01",
			unitBlock("f", "column", "french", "A2", key("points", points)),
			block("options", key("blizzard_on", on)))
		var loss int64
		for _, fall := range everyFall(6, 3) {
			p.playFirstTurn("french", "f move to C2", roll("blizzard/f", fall[0]), roll("blizzard_loss/f", fall[1]))
			loss += lost(p, "f", points)
		}
		if got := big.NewRat(loss, 18).RatString(); got != wantMeanLoss {
			t.Errorf("on %d: %s, want %s", on, got, wantMeanLoss)
		}
	}
}

// The Allies roll three times for reinforcements, and the French twice.
func TestHanoverArmyTotals(t *testing.T) {
	t.Parallel()
	ways := map[string]map[int]int{"french": {}, "allied": {}} // of coming to each total
	for _, fall := range everyFall(3, 3, 3) {
		rolls := map[int][]string{ // by the turn whose run reaches the month
			1:  {roll("reinforcement/french", fall[0])},
			5:  {roll("reinforcement/allied", fall[0])},
			7:  {roll("reinforcement/french", fall[1]), roll("reinforcement/allied", fall[1])},
			11: {roll("reinforcement/allied", fall[2])},
		}
		p := onPlains(t, "1757-07")
		for turn := 0; !p.isOver(); turn++ {
			p.run(engine.Run{Force: true, Rolls: rolls[turn]})
		}
		ways["allied"][1800+p.number(p.side("allied"), "pool")]++
		if fall[2] == 1 { // so that each fall of their two dice counts once
			ways["french"][2000+p.number(p.side("french"), "pool")]++
		}
	}
	want := map[string]map[int]int{
		"allied": {2100: 1, 2200: 3, 2300: 6, 2400: 7, 2500: 6, 2600: 3, 2700: 1},
		"french": {2200: 1, 2300: 2, 2400: 3, 2500: 2, 2600: 1},
	}
	if diff := cmp.Diff(want, ways); diff != "" {
		t.Error(diff)
	}
}
