package ruletest

import "testing"

// inBattle begins a case in which b1 and r1 wait to fight at C.
const inBattle = "put \"r1\" \"division\" \"red\" \"C\" {}\nrun {}\n"

// onTable gives a case that takes that battle to the table under some rules.
func onTable(rules, keys string) string {
	return inBattle + "table \"battle/C\" {\nrules = \"" + rules + "\"\n" + keys + "\n}"
}

const conceded = "entries = [\"concede red\"]\n"

func TestTheTableStepCanFail(t *testing.T) {
	wantFailures(t, plainFrederick(), []failure{
		{onTable("roster", ""), "do not say how"},
		{onTable("quickplay", ""), "expects nothing"},
		{onTable("quickplay", `opens = { "units.b1_a1.kind" = "wagons" }`), "should be"},
		{onTable("quickplay", `absent = ["units.b1_a1"]`), "should be absent"},
		{onTable("quickplay", `entries = ["next"]`), "is refused"},
		{onTable("quickplay", `entries = ["nightfall", "roll"]`), "has ended before"},
		{onTable("quickplay", `gives = { winner = "blue" }`), "has not come to its end"},
		{onTable("quickplay", conceded+`gives = { winner = "red" }`), `should be "red", and is blue`},
		{onTable("quickplay", conceded+`gives = { victory = null }`), "should be null"},
		{onTable("quickplay", conceded+`gives = { loser = "red" }`), "the answer lacks it"},
	})
}
