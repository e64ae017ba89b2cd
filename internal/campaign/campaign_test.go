package campaign

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"warden/engine"
	"warden/engine/view"
	"warden/internal/fault"
	"warden/internal/intake"
	"warden/internal/setup"
)

// duel has a division of each side, with one town between them.
const duel = `
scenario { turns = 3 }
side "blue" {}
side "red" {}
place "ash" {}
place "mid" {}
place "elm" {}
route { through = ["ash", "mid", "elm"] }
`

func duelFile(t *testing.T) string {
	t.Helper()
	text := duel
	for side, at := range map[string]string{"blue": "ash", "red": "elm"} {
		for _, kind := range []string{"division", "magazine"} {
			text += fmt.Sprintf("unit \"%s_%s\" {\nkind = %[2]q\nside = %[1]q\nat = %[3]q\n}\n", side, kind, at)
		}
	}
	path := filepath.Join(t.TempDir(), "duel.hcl")
	check(t, os.WriteFile(path, []byte(text), 0o666))
	return path
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// started stores a new campaign of a scenario, or of the ruleset's own, and opens it to change.
func started(t *testing.T, scenario string) *Campaign {
	t.Helper()
	request := setup.Request{Ruleset: "frederick", Scenario: scenario}
	c, err := Start(StartRequest{Request: request, Seed: "test", Dir: t.TempDir()})
	check(t, err)
	return reopened(t, c)
}

// reopened commits a campaign, and opens it as the next command would.
func reopened(t *testing.T, c *Campaign) *Campaign {
	t.Helper()
	check(t, c.Commit())
	c.Close()
	c, err := Open(c.Dir, ToChange)
	check(t, err)
	t.Cleanup(c.Close)
	return c
}

func sheet(commander, text string) OrdersRequest {
	return OrdersRequest{Orders: engine.Orders{Commander: commander, Text: text}, FileName: "a test"}
}

var forced = RunRequest{Run: engine.Run{Force: true}, Turns: 1}

// atBattle returns a campaign that waits for the result of a battle.
func atBattle(t *testing.T) (*Campaign, view.Question) {
	t.Helper()
	c := started(t, duelFile(t))
	fault.Must(c.HandIn(sheet("blue", "blue_division advance to mid")))
	fault.Must(c.HandIn(sheet("red", "red_division advance to mid")))
	fault.Must(c.Run(forced))
	result := fault.Must(c.Run(forced))
	if result.Stage != AwaitsAnswers {
		t.Fatalf("no question is asked, and the stage is %d", result.Stage)
	}
	return reopened(t, c), result.Questions[0]
}

func TestAnEmptySheetDoesNotFileAwayAFileThatCannotBeRead(t *testing.T) {
	t.Parallel()
	for _, empty := range []string{"", fault.Must(intake.Orders("empty.txt", nil))} {
		c := started(t, duelFile(t))
		unreadable := c.Path("orders/blue.pdf")
		check(t, os.WriteFile(unreadable, []byte("%PDF-1.4"), 0o666))
		fault.Must(c.HandIn(sheet("blue", empty)))
		check(t, c.Commit())
		if _, err := os.Stat(unreadable); err != nil {
			t.Errorf("the sheet %q has had the file moved: %v", empty, err)
		}
		if !strings.Contains(strings.Join(c.Warnings, "\n"), "blue.pdf is in the in-tray") {
			t.Errorf("the sheet %q gives no warning of the file, but %q", empty, c.Warnings)
		}
	}
}

func TestEachStateOfOrders(t *testing.T) {
	t.Parallel()
	c := started(t, "")
	expect := func(wanted OrdersState, refused int) {
		t.Helper()
		senders := fault.Must(c.Situation()).Senders
		west := senders[slices.IndexFunc(senders, func(s Sender) bool { return s.ID == "west" })]
		if west.State != wanted || west.Refused != refused || west.File != "orders/west.txt" {
			t.Errorf("wanted the state %d with %d refused, and got %+v", wanted, refused, west)
		}
	}
	expect(ExampleInTray, 0)
	check(t, os.WriteFile(c.Path("orders/west.txt"), []byte("w1 scout"), 0o666))
	expect(OrdersInTray, 0)
	check(t, os.Remove(c.Path("orders/west.txt")))
	expect(OrdersMissing, 0)
	fault.Must(c.HandIn(sheet("west", "Good morning")))
	expect(OrdersUnclear, 0)
	fault.Must(c.HandIn(sheet("west", "w1 advance to Atlantis")))
	expect(OrdersRefused, 1)
	if !fault.Must(c.Situation()).HeldUp() {
		t.Error("a refused order does not hold up the turn")
	}
	fault.Must(c.HandIn(sheet("west", "w1 scout")))
	expect(OrdersStored, 0)
	if fault.Must(c.Situation()).HeldUp() {
		t.Error("the turn is held up, although one sheet is stored and the other is in the in-tray")
	}
}

func TestTrialsStoreNothingEvenIfCommitted(t *testing.T) {
	t.Parallel()
	c := started(t, "")
	fault.Must(c.Edit(engine.Edit{Tell: []engine.Setting{{Name: "west", Value: "Hello."}}, Why: "to undo"}))
	c = reopened(t, c)
	state := func() string {
		return fmt.Sprint(c.ExactStamp(), c.trayNames(), len(c.reports), string(fault.Must(c.game.Save())))
	}
	before := state()
	preview := fault.Must(c.Preview(PreviewRequest{RunRequest: RunRequest{Turns: 1}}))
	fault.Must(c.CheckOrders(sheet("west", "w1 scout")))
	if undone := fault.Must(c.PreviewUndo(0)); len(undone.Commands) != 1 {
		t.Errorf("an undo would take back %q", undone.Commands)
	}
	if state() != before {
		t.Error("a trial has changed the campaign in memory")
	}
	c = reopened(t, c)
	if state() != before {
		t.Error("a trial has been stored")
	}
	result := fault.Must(c.Run(RunRequest{Turns: 1}))
	if result.Stretches != 1 || result.When != preview.When || !slices.Equal(result.Happenings, preview.Happenings) {
		t.Errorf("the preview gave %q, and the run %q", preview.Happenings, result.Happenings)
	}
}

func TestAnAnswerByFormIsForItsReaderAndItsAsking(t *testing.T) {
	t.Parallel()
	c, q := atBattle(t)
	answer := engine.Answer{Key: q.Key, Auto: true}
	refereesForm := &FromForm{Reader: engine.Referee, Stamp: q.Stamp}
	expectStale := func(form *FromForm) {
		t.Helper()
		if _, err := c.Answer(AnswerRequest{Answer: answer, Form: form}); !errors.Is(err, ErrStale) {
			t.Errorf("the form %+v gives %v", form, err)
		}
	}
	expectStale(&FromForm{Reader: "blue", Stamp: q.Stamp})
	expectStale(&FromForm{Reader: engine.Referee, Stamp: q.ID})
	if first := fault.Must(c.Answer(AnswerRequest{Answer: answer, Form: refereesForm})); first.Replaces {
		t.Error("the first answer replaces another")
	}
	expectStale(refereesForm)
	if second := fault.Must(c.Answer(AnswerRequest{Answer: answer})); !second.Replaces {
		t.Error("a typed answer does not replace the first")
	}
}

func TestATableGameIsOpenedOnceAndClosedOnlyAtItsEnd(t *testing.T) {
	t.Parallel()
	c, q := atBattle(t)
	request := TableRequest{Key: q.Key, Rules: setup.Request{Ruleset: "./elsewhere"}, OnlyOffered: true}
	if _, err := c.OpenTableGame(request); err == nil || !strings.Contains(err.Error(), "do not say how") {
		t.Errorf("rules that are not on offer give %v", err)
	}
	request.Rules.Ruleset = "quickplay"
	tableGame := reopened(t, fault.Must(c.OpenTableGame(request)).TableGame)
	if s := fault.Must(tableGame.Situation()); s.Stage != AwaitsEntry || len(s.Prompts) == 0 {
		t.Errorf("a new table game is at the stage %d, with %d prompts", s.Stage, len(s.Prompts))
	}
	if _, err := c.OpenTableGame(request); err == nil {
		t.Error("a second table game is opened")
	}
	if _, err := c.CloseTableGame(q.Key, nil); err == nil {
		t.Error("a table game is closed before its end")
	}
}

func TestNoNameShowsNothing(t *testing.T) {
	t.Parallel()
	c := started(t, duelFile(t))
	if _, err := c.Status(StatusRequest{}); err == nil {
		t.Error("there is a status for nobody")
	}
	for _, reader := range []string{"", "blue"} {
		if _, err := c.File(reader, "reports/turn-01/red/report.txt"); !errors.Is(err, ErrNoSuchFile) {
			t.Errorf("%q asks for Red's report, and gets %v", reader, err)
		}
	}
}

func TestTheRulesInForceHaveEditedOptions(t *testing.T) {
	t.Parallel()
	c := started(t, duelFile(t))
	editable := fault.Must(c.Editable(EditOptions))
	typed := map[string]string{}
	for _, field := range editable.Fields {
		typed[field.Name] = field.Default
	}
	typed["supply_range"] = "7"
	changes := editable.Changes(typed)
	if !slices.Equal(changes, []engine.Setting{{Name: "options.supply_range", Value: "7"}}) {
		t.Fatalf("the changes are %v", changes)
	}
	fault.Must(c.Edit(engine.Edit{Set: changes, Why: "a test"}))
	inForce := fault.Must(c.Rules(setup.Request{})).Options.Global("option").Get("supply_range")
	if inForce.Float() != 7 {
		t.Errorf("the rulebook would give %s", inForce)
	}
}
