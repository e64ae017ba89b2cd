package rewording_test

import (
	"testing"

	"warden/engine"
	"warden/internal/fault"
	"warden/internal/rewording"
	"warden/internal/setup"
)

func TestEachNotationIsReworded(t *testing.T) {
	t.Parallel()
	loaded, _, err := setup.Gather(setup.Request{Ruleset: "frederick"})
	if err != nil {
		t.Fatal(err)
	}
	words := rewording.Rewording{
		View:   fault.Must(loaded.NewGame(engine.Options{Seed: "a seed"})).Truth(),
		Labels: []string{"battle", "muster"},
		Dir:    "my club/war",
	}
	const first = "1st Division (Army of the West)"
	for message, wanted := range map[string]string{
		"battle/rossau also needs winner=... Use east or west.": "Battle at Rossau also needs “Winner”. " +
			"Use Army of the East or Army of the West.",
		"--roll muster/w1=16: 1d10 cannot show 16.": "Muster for " + first + ", total 16: 1d10 cannot show 16.",
		"units.w1.at=none: It must stand somewhere. To take it out, use --remove w1.": "“At” of " + first +
			" set to none: It must stand somewhere.",
		"1st Division (w1): in_contact is now true":          first + ": in contact is now yes",
		"losses.w1 does not go with the rest.":               "Losses of " + first + " does not go with the rest.",
		"It is lost. If that is not meant: warden undo":      "It is lost. If that is not meant: see the page Undo.",
		"my club/war/orders/west.txt is for orders of west.": "west.txt is for orders of Army of the West.",

		"A Magazine now serves east, under the commander east.": "A Magazine now serves Army of the East, " +
			"under the commander Army of the East.",
		"troops(5th (Foy), foot) = 2, from a base of 1": "Troops for 5th (Foy), foot: 2, from a base of 1",
		"red_road(): +1. In the mud (deep): slow.":      "Red road: +1. In the mud (deep): slow.",
	} {
		if got := words.Message(message); got != wanted {
			t.Errorf("%s\ngave  %s\nwanted %s", message, got, wanted)
		}
	}
	for _, message := range []string{
		`No order is called "go --west to w1. Then x=1".`,
		"It must march to the west, or stay east of the town, 1/2 a day away.",
		"mud.hcl:3: There is no attribute called in_mud.\n     3 | when = in_mud --x",
	} {
		if got := words.Message(message); got != message {
			t.Errorf("%s\nshould stay as it is, and gave %s", message, got)
		}
	}
}

func TestADescriptionHasNoneOfTheRulesOwnNotation(t *testing.T) {
	t.Parallel()
	got := rewording.Description("Its `supply_line`; null if annulled.")
	if got != "Its supply line; none if annulled." {
		t.Error(got)
	}
}
