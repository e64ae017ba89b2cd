package planning_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"warden/engine/view"
	"warden/internal/planning"
	"warden/internal/testsize"
	"warden/internal/viewing"
)

type set = map[string]string

func TestAChangeReplacesAnOrderHoweverItWasTyped(t *testing.T) {
	t.Parallel()
	v := must(start(t, "frederick", "").View("west"))
	for _, text := range []string{
		"1st Division: fortify\n2nd Division: fortify",
		"1st Division and 2nd Division fortify.",
		"Have the First fortify and the Second fortify.",
		"2nd Division and\n1st Division fortify.",
		"Everyone: fortify",
		"1st to Rosau. 2nd Division will fortify.",
		"1st and 2nd fortify.\nLetter to east: Good day.",
		"2nd Division: fortify\nLetter to east: 1st Division sends its regards.",
		"2nd Division: fortify\nLetter to east:\n| 1st Division: scout\n",
		"1st Division: advance to Atlantis\n2nd Division: fortify",
		"1st Division: fortify\n2nd Division: fortify\n\n-- \nFritz",
	} {
		letters := must(v.Read(text)).Letters
		for _, step := range []struct{ order, want string }{{"scout", "Scout"}, {"none", ""}, {"fortify", "Fortify"}} {
			change := planning.Change{Unit: "w1", Order: step.order}
			text = must(planning.Write(v, text, change))
			orders := ordersOn(t, v, text)
			_, got, _ := strings.Cut(strings.Split(strings.Join(orders, "\n"), "\n")[0], "w1: ")
			keepsLetters := slices.EqualFunc(must(v.Read(text)).Letters, letters, view.Value.Equal)
			if got != step.want || !slices.Contains(orders, "w2: Fortify") || !keepsLetters {
				t.Errorf("after %s the sheet is:\n%s\nwhich gives %q", step.order, text, orders)
			}
			if strings.Count(text, "Correction") > 1 || must(planning.Write(v, text, change)) != text {
				t.Errorf("the sheet grows with each change:\n%s", text)
			}
		}
	}
}

const column = `
scenario { start = "1757-05" }
grid "square" {
  legend = { "." = {}, "F" = { zone = "french" }, "h" = { terrain = ["hills"] }, "w" = { terrain = ["woods"] } }
  rows = ["FF......", "........", ".h..w...", "........", "..ww....", "........", "........", "........"]
}
side "french" {}
side "allied" {}
unit "van" {
  kind   = "column"
  side   = "french"
  at     = "a1"
  points = 800
}
unit "foe" {
  kind   = "column"
  side   = "allied"
  at     = "h8"
  points = 800
}
`

func TestAChangeKeepsTheRestOfAnOrder(t *testing.T) {
	t.Parallel()
	v := must(start(t, "hanover", column).View("french"))
	for _, c := range []struct {
		text   string
		change planning.Change
		want   string
	}{
		{
			"van: move to c3 via a3 and attack, note: keep the guns dry",
			planning.Change{Order: "move", Set: set{"to": "d4"}},
			"van: Move to D4 via A3 and attack (keep the guns dry)",
		},
		{"van: hold and defend", planning.Change{Order: "move", Set: set{"to": "b2"}}, "van: Move to B2 and defend"},
		{"van: move to b2 and defend", planning.Change{Order: "move", Set: set{"postures": ""}}, "van: Move to B2"},
		{
			"van: move to b2, then hold and defend",
			planning.Change{Order: "move", Set: set{"to": "c2"}},
			"van: Move to C2, then hold and defend",
		},
		{
			"van: move to b2",
			planning.Change{Order: "deploy", Set: set{"to": "b1"}},
			"van: Deploy to B1|van: Move to B2",
		},
		{"van: deploy to b1\nvan: move to b2", planning.Change{Order: "deploy", Remove: true}, "van: Move to B2"},
		{"van: deploy to b1\nvan: move to b2", planning.Change{Order: "none"}, "van: Deploy to B1"},
		{
			"van: deploy to b1, then move to b2, then hold and defend",
			planning.Change{Order: "move", Set: set{"to": "c2"}},
			"van: Deploy to B1|van: Move to C2, then hold and defend",
		},
		{"van: split 200, then move to b2", planning.Change{Order: "split", Remove: true}, "van: Move to B2"},
		{
			"van: move to b2 and attack",
			planning.Change{Order: "move", Set: set{"avoid_from": "300"}},
			"van: Move to B2 and attack, avoid from 300 points",
		},
	} {
		c.change.Unit = "van"
		text := must(planning.Write(v, c.text, c.change))
		if got := strings.Join(ordersOn(t, v, text), "|"); !strings.EqualFold(got, c.want) {
			t.Errorf("%q becomes %q, which gives %q and not %q", c.text, text, got, c.want)
		}
	}
}

func TestAChangeThatIsNotWholeOrIsRefusedWritesNothing(t *testing.T) {
	t.Parallel()
	v := must(start(t, "hanover", column).View("french"))
	for wanted, change := range map[string]planning.Change{
		"needs a place":             {Unit: "van", Order: "move"},
		"not in your starting zone": {Unit: "van", Order: "deploy", Set: set{"to": "e5"}},
		"Fill in “Points”":          {Unit: "van", Order: "split"},
		"would misread":             {Unit: "van", Order: "split", Set: set{"points": "200", "name": "Left, Right"}},
		"cannot be given":           {Unit: "van", Order: "fly"},
		"no such unit":              {Unit: "foe", Order: "hold"},
		"no such unit now":          {Unit: "nobody", Order: "hold"},
		"with which side":           {Order: "declare_war", Set: set{"side": "mauve"}},
	} {
		text, problems := planning.WriteAll(v, "van: hold\n", []planning.Change{change})
		if text != "van: hold\n" || !strings.Contains(problems[0], wanted) {
			t.Errorf("%v gives %q and %q", change, text, problems)
		}
	}
}

// Whatever the rules allow can be chosen, on top of whatever has been chosen before, and is then read as just that.
func TestEveryLegalOrderCanBeChosen(t *testing.T) {
	t.Parallel()
	for ruleset, commander := range map[string]string{"frederick": "west", "hanover": "french", "napoleonic": "ney"} {
		v, chance := must(start(t, ruleset, "").View(commander)), rand.New(rand.NewPCG(1, 2))
		palette, text := planning.NewPalette(v, nil), ""
		for range testsize.Of(20, 60) {
			unit := palette.Units[chance.IntN(len(palette.Units))]
			form := palette.Forms[unit.Forms[chance.IntN(len(unit.Forms))]]
			legal := must(v.Legal(v.Lookup(view.Unit, unit.ID), form.Name, 20))
			if legal == nil {
				continue
			}
			order := legal[chance.IntN(len(legal))]
			change := planning.Change{Unit: unit.ID, Order: form.Name, Set: set{}}
			for _, a := range form.Arguments {
				change.Set[a.Name] = viewing.Typed(v, a.Type, order.Args.Get(a.Name))
			}
			written, err := planning.Write(v, text, change)
			if err != nil {
				t.Fatalf("%v cannot be written onto this: %v\n%s", change, err, text)
			}
			text = written
			if !slices.Contains(ordersOn(t, v, text), unit.ID+": "+v.Words(order)) {
				t.Fatalf("%v is not read from:\n%s", change, text)
			}
		}
	}
}
