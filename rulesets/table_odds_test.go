package rulesets_test

import (
	"fmt"
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"warden/engine"
	"warden/engine/view"
	"warden/internal/dice"
	"warden/internal/referee"
)

// startTableGame starts a battle between Blue and Red.
func startTableGame(t *testing.T, ruleset string, units ...string) *player {
	t.Helper()
	p := newPlayer(t, ruleset, append([]string{`side "blue" {}`, `side "red" {}`}, units...), 0)
	p.run(engine.Run{})
	return p
}

// enter makes an entry in a table game, and returns what the players are told of it.
func (p *player) enter(words string, fields map[string]string) string {
	p.t.Helper()
	p.apply(engine.Input{Answer: &engine.Answer{Key: "entry", Words: strings.Fields(words), Fields: fields}})
	return strings.Join(referee.Account(p.game, p.outcome.Entries), "\n")
}

// everyTotal gives the total of each way in which a throw can fall.
func everyTotal(throw dice.Dice) (totals []int) {
	for _, faces := range everyFall(slices.Repeat([]int{throw.Sides}, throw.Count)...) {
		slices.Sort(faces)
		if !throw.Lowest {
			slices.Reverse(faces)
		}
		totals = append(totals, throw.Plus+sum(faces[:throw.Keep]))
	}
	return totals
}

func sum(numbers []int) (total int) {
	for _, n := range numbers {
		total += n
	}
	return total
}

// classScores has a unit of a class roll every fall of Roster's dice for it, and returns each score.
func classScores(t *testing.T, class string) (scores []int) {
	t.Helper()
	p := startTableGame(t, "roster",
		tableUnit("b", "infantry", "blue", key("class", class)),
		tableUnit("r", "infantry", "red"))
	rolls := bundled("roster").Rules.Declared("roll")
	declared := rolls[slices.IndexFunc(rolls, func(f view.Field) bool { return f.Name == class })]
	toldScore := regexp.MustCompile(`b: (\d+), on ` + class)
	for _, total := range everyTotal(must(dice.Parse(declared.Choices[0]))) {
		p.run(engine.Run{Rolls: []string{roll(class+"/b", total)}})
		told := p.enter("roll b", nil)
		scores = append(scores, must(strconv.Atoi(toldScore.FindStringSubmatch(told)[1])))
	}
	return scores
}

// chancesAgainst gives those of a win, a tie and a loss.
func chancesAgainst(ours, theirs []int) string {
	var wins, ties, losses int64
	for _, our := range ours {
		for _, their := range theirs {
			switch {
			case our > their:
				wins++
			case our == their:
				ties++
			default:
				losses++
			}
		}
	}
	all := wins + ties + losses
	return fmt.Sprint(big.NewRat(wins, all), big.NewRat(ties, all), big.NewRat(losses, all))
}

func TestRosterOdds(t *testing.T) {
	t.Parallel()
	scores := map[string][]int{}
	for class, want := range map[string]string{"elite": "203/24", "line": "7", "conscript": "11/2"} {
		scores[class] = classScores(t, class)
		if mean := big.NewRat(int64(sum(scores[class])), int64(len(scores[class]))).RatString(); mean != want {
			t.Errorf("the mean of %s dice is %s, and should be %s", class, mean, want)
		}
	}
	var ways [13]int
	for _, score := range scores["elite"] {
		ways[score]++
	}
	if want := []int{1, 3, 7, 12, 19, 27, 34, 36, 34, 27, 16}; !slices.Equal(ways[2:], want) {
		t.Errorf("elite dice score 2 to 12 in %v ways", ways[2:])
	}
	if got := chancesAgainst(scores["elite"], scores["line"]); got != "401/648 91/864 715/2592" {
		t.Error("elite against line:", got)
	}
}

// regiments makes a group of line infantry, with the ids b0, b1... or r0, r1...
func regiments(side, quality string, n int) (units []string) {
	for i := range n {
		id := fmt.Sprint(side[:1], i)
		units = append(units, tableUnit(id, "line_infantry", side, key("group", side), key("quality", quality)))
	}
	return units
}

// Guards have a factor of 4 and militia of 2. Line infantry recoil if beaten, and are destroyed if doubled.
func TestQuickplayOdds(t *testing.T) {
	t.Parallel()
	units := slices.Concat(regiments("blue", "guards", 3), regiments("red", "militia", 3))
	p := startTableGame(t, "quickplay", units...)
	for _, entry := range []string{"roll", "next", "next"} {
		p.enter(entry, nil)
	}
	beforeMelee := p.game
	ways := map[string]int{}
	for _, fall := range everyFall(6, 6) {
		p.game = must(beforeMelee.Clone(""))
		p.enter("melee b0 r0", map[string]string{"dice": fmt.Sprint(fall[0], ",", fall[1])})
		result := "tie"
		for _, unit := range []string{"b0", "r0"} {
			if p.get(p.unit(unit), "destroyed").Bool() {
				result = unit + " doubled"
			} else if p.get(p.campaign(), "recoiling").String() == unit {
				result = unit + " beaten"
			}
		}
		ways[result]++
	}
	if diff := cmp.Diff(map[string]int{"r0 doubled": 9, "r0 beaten": 17, "tie": 4, "b0 beaten": 6}, ways); diff != "" {
		t.Error(diff)
	}
}

// For each size there are the losses at which a division is demoralised, and those at which it is broken.
func TestQuickplayMoraleOfEverySizeOfDivision(t *testing.T) {
	t.Parallel()
	for size, want := range map[int]string{
		3: "1/2", 4: "1/3", 5: "2/3", 6: "2/4", 7: "2/5", 8: "3/5", 9: "3/6", 10: "3/7", 11: "4/7", 12: "4/8",
	} {
		units := slices.Concat(regiments("blue", "regular", size), regiments("red", "regular", 3))
		p := startTableGame(t, "quickplay", units...)
		reachedAt := map[string]int{}
		for losses := 1; !p.isOver(); losses++ {
			p.enter(fmt.Sprint("lose b", losses-1), nil)
			if morale := p.get(p.unit("blue1"), "morale").Text(); reachedAt[morale] == 0 {
				reachedAt[morale] = losses
			}
		}
		if got := fmt.Sprint(reachedAt["demoralised"], "/", reachedAt["broken"]); got != want {
			t.Errorf("a division of %d gives way at %s, and should at %s", size, got, want)
		}
	}
}
