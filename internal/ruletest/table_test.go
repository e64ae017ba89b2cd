package ruletest

import (
	"strings"
	"testing"
)

func TestTheTableStepCanFail(t *testing.T) {
	const battle = "put \"r1\" \"division\" \"red\" \"C\" {}\nrun {}\ntable \"battle/C\" {\n"
	const quickplay = "rules = \"quickplay\"\n"
	const ended = quickplay + "entries = [\"concede red\"]\n"
	for body, want := range map[string]string{
		`rules = "roster"`: "do not say how",
		quickplay:          "expects nothing",
		quickplay + `opens = { "units.b1_a1.kind" = "wagons" }`: "should be",
		quickplay + `absent = ["units.b1_a1"]`:                  "should be absent",
		quickplay + `entries = ["next"]`:                        "is refused",
		quickplay + `entries = ["nightfall", "roll"]`:           "has ended before",
		quickplay + `gives = { winner = "blue" }`:               "has not come to its end",
		ended + `gives = { winner = "red" }`:                    `should be "red", and is blue`,
		ended + `gives = { victory = null }`:                    "should be null",
		ended + `gives = { loser = "red" }`:                     "the answer lacks it",
	} {
		if err := runCase(t, "", battle+body+"\n}", Plain); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\ngave %v; want %q", body, err, want)
		}
	}
}
