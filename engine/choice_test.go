package engine_test

import (
	"slices"
	"testing"

	"warden/engine"
)

// choosing has the Elliots' riders become the choice among some numbers, by some preferences.
func choosing(among, preferences string) [2]string {
	return [2]string{"choice.hcl", `
choice "pick" {
  given = { limit = "number" }
  among = ` + among + "\n" + preferences + `
}
amend "rule" "toll" {
  remove "procedure" "pay" {}
  set { riders = coalesce(pick(30), 99) }
}`}
}

const smallThenLarge = `
prefer "small" { when = candidate < limit }
prefer "large" { most = candidate }`

func TestAChoiceTakesItsPreferencesInTurn(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ among, preferences, want string }{
		{"[40, 10, 20]", smallThenLarge, "20"},
		{"[40, 50]", smallThenLarge, "50"},
		{"[]", smallThenLarge, "99"},
		{"[40, 10, 20]", `prefer "none" { when = false }`, "40"},
		{"[40, 10, 20]", `prefer "low" { least = candidate == 10 ? null : candidate }`, "20"},
		{"[40, 10, 20]", `prefer "high" { most = candidate == 40 ? null : candidate }`, "20"},
		{"[40, 10, 20]", `prefer "unknown" { least = null }`, "40"},
		{"[40, 10, 20]", smallThenLarge + "\nprefer \"low\" {\nleast = candidate\nbefore = \"large\"\n}", "10"},
	} {
		if got := elliotsAfterRiding(t, choosing(c.among, c.preferences)); got != "keep "+c.want {
			t.Errorf("among %s, with %s: the Elliots end as %s, and not with %s", c.among, c.preferences, got, c.want)
		}
	}
}

func TestAChoiceShowsWhatDecidedIt(t *testing.T) {
	t.Parallel()
	g := must(borderUnder(tolls, choosing("[40, 10, 20]", smallThenLarge)))
	apply(t, g, orders("north", "elliots ride to keep"))
	entries := must(g.Apply(forcedRun)).Entries
	for _, want := range []string{
		`pick(30): of 40, 10, 20, "small" keeps 10, 20`,
		`pick(30): of 10, 20, "large" keeps 20`,
		"pick(30) = 20",
	} {
		if !slices.ContainsFunc(entries, func(e engine.Entry) bool { return e.Text == want }) {
			t.Errorf("the working lacks %s", want)
		}
	}
}

func TestMistakesInChoicesAndPhrases(t *testing.T) {
	t.Parallel()
	for want, house := range map[string][2]string{
		"just one of when, least and most": choosing("[1]", `prefer "vague" {}`),
		"No preference above this one":     choosing("[1]", "prefer \"a\" {\nwhen = true\nbefore = \"b\"\n}"),
		"depends on itself":                choosing("[pick(1)]", ""),
		"Use one word, in capitals":        {"a.hcl", `synonyms "haste" { says = ["quickly"] }`},
		"These synonyms name HASTE":        {"a.hcl", `synonyms "HASTE" { says = ["with HASTE"] }`},
		"is not for the order": {
			"a.hcl", "idiom \"a\" {\nfor = []\nsays = [\"off\"]\nimplies = \"ride\"\n}",
		},
	} {
		_, err := borderUnder(tolls, house)
		wantError(t, err, want)
	}
}
