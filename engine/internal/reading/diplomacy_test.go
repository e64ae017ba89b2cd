package reading_test

import (
	"testing"

	"warden/engine/internal/reading"
)

func TestDiplomacyAsPlayersTypeIt(t *testing.T) {
	checkExamples(t, westernView(t), []example{
		{"ally with east", "ally east"},
		{"- We hereby make peace with the East!", "make_peace east"},
		{"2. Army of the West: offer an alliance to\neast", "ally east"},
		{"d1 scout\nally with east\nd2 muster", "d1 scout; d2 muster; ally east"},
		{"d1 scout; ally with east; d2 muster", "d1 scout; d2 muster; ally east"},
		{"d1 scout. Ally with east, d2 muster", "d1 scout; d2 muster; ally east"},
		{"make peace with east and ally with east", "make_peace east; ally east"},
		{`Ally with east (note: "for now")`, "ally east [for now]"},
		{"d1 scout\nRegards\nSam\nally with east", "d1 scout; ally east; skip 2; skip 3"},
		{"letter to east: Let us be friends\nally with east", "ally east; to east: Let us be friends"},
		{"letter to east: Be wise.\nAlly with me.", "to east: Be wise. Ally with me."},
		{"d1 scout\naccept alliance with east", "d1 scout; ally east"},
		{"letter to east: Sir.\n\nWe ally with east", "ally east; to east: Sir."},
		{"The War of the Two Crowns\nd1 scout", "d1 scout; skip 1"},
		{"d1 scout, note: ally with east", "d1 scout [ally with east]"},
	})
}

func TestNoDiplomacyIsGuessed(t *testing.T) {
	v := westernView(t)
	for _, text := range []string{
		"ally with esat",
		"ally with",
		"do not ally with east",
		"Should we ally with east?",
		"ally with east?",
		"ally with east if he asks",
		"ally with east\nif he asks",
		"ally with east next turn",
		"If he asks, ally with east",
		"If he asks,\nally with east",
		"We shall not\nally with east",
		"d1 scout. If he asks, ally with east",
		"d1: ally with east",
		"letter to east: Leave, or I must\nally with east",
		"letter to east: Take heed.\nI will ally with east",
		"letter to east: Greetings.\nally with esat",
		"letter to east: Sir,\n\nI will ally with east.",
		"d1 scout\nbreak the alliance with east",
		"d1 scout\nWar on the East",
		"d1 scout\n\nI accept the offer",
		"d1 scout\n-- \nally with east",
	} {
		if s := reading.Read(v, text); len(s.Dealings) > 0 || len(s.Problems) == 0 {
			t.Errorf("%q gives %s", text, summary(s))
		}
	}
}

func TestAnAdditionOverrulesDiplomacyThatItContradicts(t *testing.T) {
	s := reading.Read(westernView(t), "ally with east\nd1 scout", "withdraw offer to east")
	if len(s.Orders) != 1 || len(s.Dealings) != 1 || s.Dealings[0].Name != "withdraw_offer" {
		t.Errorf("it gives %s", summary(s))
	}
}

func TestAWriterIsWarnedOfWordsThatWillNotBeSent(t *testing.T) {
	const toNobody = "This is sent to nobody. To write to another commander, begin: letter to NAME:"
	checkExamples(t, westernView(t), []example{
		{"Dear East,\n\nd1 scout", "d1 scout; error 1: " + toNobody},
		{"Dear Sam,\n\nd1 scout", "d1 scout; skip 1"},
		{"letter to east: Sir.\n\nYou are a rogue.", "to east: Sir.; warning 3: This is not sent, " +
			"since a letter ends at an empty line. To send it, join it to the letter above."},
		{"letter to east: Sir.\n\nd1 scout\n\nSee you on Friday.", "d1 scout; to east: Sir.; skip 5"},
	})
}
