package campaign

import (
	"testing"

	"warden/internal/fault"
	"warden/internal/setup"
)

func TestASheetIsAnothersOnlyIfItNamesHisUnits(t *testing.T) {
	t.Parallel()
	campaigns := map[string]*Campaign{}
	for _, ruleset := range []string{"frederick", "hanover", "napoleonic"} {
		c := fault.Must(Start(StartRequest{Request: setup.Request{Ruleset: ruleset}, Seed: "test", Dir: t.TempDir()}))
		campaigns[ruleset] = reopened(t, c)
	}
	for _, test := range []struct {
		ruleset, givenFor, text string
		isAnothers              bool
	}{
		{"napoleonic", "ney", "Everyone to Pegau. Leave the wagons.", false},
		{"napoleonic", "ney", "Girard to Lützen, Souham to Pegau, all forced.", false},
		{"hanover", "french", "Grand Army to Hamm, and the others with it.", false},
		{"frederick", "west", "1st Division: yodel\nEveryone else scouts", false},

		{"napoleonic", "yorck", "Girard to Lützen\nThe others hold", true},
		{"napoleonic", "yorck", "souham to lützen", true},
		{"napoleonic", "napoleon", "Girard: march to Lützen, fall back to Naumburg", true},
		{"napoleonic", "ney", "Letter to Ney: Make haste.", true},
		{"hanover", "allied", "Please send Soubise to Lippstadt.", true},
		{"frederick", "east", "1 scout\n3 hohenstein\n4 muhlbach", true},
		{"frederick", "east", "The Third marches to Hohenstein.", true},
		{"frederick", "east", "Make peace with Army of the East", true},
	} {
		c := campaigns[test.ruleset]
		err := c.checkWriter(c.view(test.givenFor), "a test", test.text)
		if (err != nil) != test.isAnothers {
			t.Errorf("%q, given for %s, meets with %v", test.text, test.givenFor, err)
		}
	}
}
