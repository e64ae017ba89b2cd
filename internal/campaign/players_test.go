package campaign

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"warden/engine"
	"warden/internal/fault"
	"warden/internal/setup"
)

func editOf(settings ...string) engine.Edit {
	edit := engine.Edit{Why: "a test"}
	for _, setting := range settings {
		path, text, _ := strings.Cut(setting, "=")
		edit.Set = append(edit.Set, engine.Setting{Name: path, Value: text})
	}
	return edit
}

func telling(to, text string) engine.Edit {
	return engine.Edit{Tell: []engine.Setting{{Name: to, Value: text}}, Why: "a test"}
}

var (
	princeJoins  = editOf("commanders.prince.side=blue", "units.blue_division.commander=prince")
	princeLeaves = engine.Edit{
		Set:    editOf("units.blue_division.commander=blue").Set,
		Retire: []string{"prince"},
		Why:    "a test",
	}
)

// edited makes an edit as a command of its own.
func edited(t *testing.T, c *Campaign, edit engine.Edit, takeovers ...string) *Campaign {
	t.Helper()
	_, err := c.Edit(edit, takeovers...)
	check(t, err)
	return reopened(t, c)
}

func undone(t *testing.T, c *Campaign) *Campaign {
	t.Helper()
	_, err := c.Undo(0)
	check(t, err)
	return reopened(t, c)
}

// linked starts a duel that has given out its links.
func linked(t *testing.T) *Campaign {
	t.Helper()
	c := started(t, duelFile(t))
	c.giveLinks("")
	return reopened(t, c)
}

func (c *Campaign) secretOf(reader string) string { return secretsOf(c.allLinks())[reader] }

func TestALinkLastsAsLongAsItsHolderHasHisSeat(t *testing.T) {
	t.Parallel()
	c := linked(t)
	red := c.secretOf("red")
	var given []string
	expectNewLink := func(after string) {
		t.Helper()
		secret := c.secretOf("prince")
		if secret == "" || slices.Contains(given, secret) {
			t.Fatalf("after %s his link is %q, and he has had %q", after, secret, given)
		}
		given = append(given, secret)
	}
	expectNoLink := func(after string) {
		t.Helper()
		if c.secretOf("prince") != "" {
			t.Fatalf("after %s he has a link", after)
		}
	}

	c = edited(t, c, princeJoins)
	expectNewLink("joining")
	fault.Must(c.HandIn(sheet("prince", "blue_division advance to mid")))
	c = undone(t, reopened(t, c))
	expectNoLink("that is undone")
	c = edited(t, c, editOf("commanders.prince.side=red"))
	expectNewLink("another has joined under his id")
	c = edited(t, c, engine.Edit{Why: "a test"}, "prince")
	expectNewLink("a takeover")
	c = edited(t, c, princeLeaves)
	expectNoLink("retiring")
	c = undone(t, c)
	expectNewLink("that is undone")
	if c.secretOf("red") != red {
		t.Error("another's link has changed")
	}
}

func TestLinksFollowARestore(t *testing.T) {
	t.Parallel()
	c := edited(t, linked(t), princeJoins)
	revoked, backup := c.secretOf("prince"), filepath.Join(t.TempDir(), "backup.db")
	c.Close()
	fault.Must(BackUp(c.Dir, backup))
	c = edited(t, fault.Must(Open(c.Dir, ToChange)), princeLeaves)
	c = edited(t, c, editOf("commanders.duke.side=red"))
	c.Close()

	fault.Must(Restore(backup, c.Dir))
	secrets := fault.Must(Secrets(c.Dir, ""))
	if secrets["prince"] == "" || secrets["prince"] == revoked || secrets["duke"] != "" {
		t.Errorf("the links are %v, and %s had been revoked", secrets, revoked)
	}
}

func TestATakeoverPackHasAllThatTheSeatKnowsAndNoMore(t *testing.T) {
	t.Parallel()
	c := started(t, duelFile(t))
	c = edited(t, c, editOf("sides.blue.briefing=Hold Ash.", "sides.red.briefing=Burn Ash."))
	c = edited(t, c, telling("blue", "The first news."))
	c = edited(t, c, telling("red", "Not for him."))
	fault.Must(c.HandIn(sheet("blue", "blue_division advance to mid\n\nRegards,\nThe old player")))
	fault.Must(c.Run(forced))
	c = edited(t, reopened(t, c), telling("all", "Withdrawn news."))
	c = edited(t, undone(t, c), telling("sides.blue", "The second news."))
	fault.Must(c.Run(forced))
	c = edited(t, reopened(t, c), engine.Edit{Why: "a test"}, "blue")

	for _, name := range []string{"takeover.txt", "takeover.html"} {
		pack := string(fault.Must(os.ReadFile(c.Path("reports/turn-03/blue/" + name))))
		for _, once := range []string{"The first news.", "The second news.", "Advance to mid"} {
			if strings.Count(pack, once) != 1 {
				t.Errorf("%s should have %q once:\n%s", name, once, pack)
			}
		}
		isInOrder := strings.Index(pack, "first news") < strings.Index(pack, "second news")
		if !strings.Contains(pack, "Hold Ash.") || !isInOrder {
			t.Errorf("%s lacks the briefing, or is out of order:\n%s", name, pack)
		}
		for _, secret := range []string{"Burn Ash.", "Not for him.", "Withdrawn", "old player", "red_magazine"} {
			if strings.Contains(pack, secret) {
				t.Errorf("%s has %q", name, secret)
			}
		}
	}
}

func TestAFileInTheInTrayDoesNotOutlastAnEditThatOvertakesIt(t *testing.T) {
	t.Parallel()
	c := edited(t, started(t, duelFile(t)), princeJoins)
	check(t, os.WriteFile(c.Path("orders/prince.txt"), []byte("blue_division advance to mid"), 0o666))
	check(t, os.WriteFile(c.Path("orders/red.txt"), []byte("red_division advance to mid"), 0o666))
	edit := princeLeaves
	edit.Orders = []string{"red_division: no orders"}
	c = edited(t, c, edit)
	fault.Must(c.Run(forced))

	units := fault.Must(c.Status(StatusRequest{As: engine.Referee})).Data.Units
	if units["blue_division"]["at"] != "ash" || units["red_division"]["at"] != "elm" || c.trayNames() != nil {
		t.Errorf("the units are %v, and the in-tray has %v", units, c.trayNames())
	}
}

func TestChangesOfPlayersLastThroughAmendmentsToTheHistory(t *testing.T) {
	t.Parallel()
	c, _ := atBattle(t)
	c = edited(t, c, princeJoins)
	c = edited(t, c, editOf("commanders.duke.side=blue", "commanders.blue.side=red",
		"units.blue_magazine.commander=duke"))
	auto := RunRequest{Run: engine.Run{Auto: true}, Turns: 1}
	fault.Must(c.Run(auto))
	c = edited(t, reopened(t, c), engine.Edit{Retire: []string{"blue"}, Why: "a test"})

	house := filepath.Join(t.TempDir(), "fame.hcl")
	const fame = "attribute \"commander\" \"fame\" {\ntype = \"number\"\ndefault = 3\n}\n"
	check(t, os.WriteFile(house, []byte(fame), 0o666))
	amendment := Amendment{Request: setup.Request{Houses: []string{house}}}
	for _, turn := range fault.Must(c.WhatIf(amendment)).Turns {
		if len(turn.Notes) > 0 {
			t.Errorf("in turn %d: %q", turn.Turn, turn.Notes)
		}
	}
	fault.Must(c.Amend(amendment))
	c = reopened(t, c)
	auto.Turns = 5
	fault.Must(c.Run(auto))
	c = reopened(t, c)

	commanders := fault.Must(c.Status(StatusRequest{As: engine.Referee})).Data.Commanders
	if commanders["prince"]["fame"] != 3.0 || commanders["blue"] != nil {
		t.Errorf("the commanders are %v", commanders)
	}
	if history := fault.Must(c.History()); !strings.Contains(history, "As prince knows it") {
		t.Error("the history lacks the newcomer's map")
	}
	c.Close()
	if v := fault.Must(Verify(c.Dir)); v.Result != Same {
		t.Errorf("it verifies as %s: %v", v.Result, v.Replays)
	}
}
