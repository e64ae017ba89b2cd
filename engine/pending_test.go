package engine_test

import (
	"encoding/json"
	"fmt"
	"testing"

	"warden/engine"
	"warden/engine/view"
)

// awaited writes what a game waits for on one line.
func awaited(p view.Pending) string {
	text := fmt.Sprint(p.Phase, " ", p.OrdersTurn)
	if p.OrdersOpen {
		text += fmt.Sprint(" open, owing ", p.Owing)
	}
	for _, q := range p.Questions {
		text += " asks " + q.Key
	}
	for _, q := range p.Answered {
		text += " has " + q.Key
	}
	if p.Over {
		text += " won by " + p.Winner
	}
	return text
}

func TestPendingFollowsAWholeGame(t *testing.T) {
	t.Parallel()
	g := newTowers(engine.Options{Turns: 2})
	for _, stage := range []struct {
		in         engine.Input
		all, south string // what the referee is told, and what the south is
	}{
		{engine.Input{}, "orders 1 open, owing [north south]", "orders 1 open, owing [south]"},
		{orders("north", "elliots ride to crag"), "orders 1 open, owing [north south]", "orders 1 open, owing [south]"},
		{orders("south", "musgraves ride to ford"), "orders 1 open, owing [north]", "orders 1 open, owing []"},
		{run, "orders 1 open, owing [north]", "orders 1 open, owing []"},
		{orders("north", "elliots ride to ford"), "orders 1 open, owing []", "orders 1 open, owing []"},
		{run, "fighting 1 asks battle/ford", "orders 1"},
		{answerWinner("battle/ford", "south"), "fighting 1 has battle/ford", "orders 1"},
		{engine.Input{Run: &engine.Run{ToTurnEnd: true}}, "orders 1", "orders 1"},
		{run, "orders 2 open, owing [north south]", "orders 2 open, owing [south]"},
		{forcedRun, "over 2 won by south", "over 2 won by south"},
	} {
		apply(t, g, stage.in)
		all, south := awaited(g.Pending()), awaited(must(g.View("south")).Pending())
		if all != stage.all || south != stage.south {
			t.Fatalf("after %s\ngot  %q and %q\nwant %q and %q",
				must(json.Marshal(stage.in)), all, south, stage.all, stage.south)
		}
	}
}

func TestChangingWhatIsReturnedChangesNoGame(t *testing.T) {
	t.Parallel()
	g := newTowers(engine.Options{})
	north := must(g.View("north"))
	apply(t, g, orders("north", "elliots ride to ford"), orders("south", "musgraves ride to ford"))
	before := stateOf(g)
	clear(north.Sheet().Texts)
	clear(north.Sheet().Orders)
	clear(north.All(view.Place))
	clear(g.Truth().Global("units").Items())
	if stateOf(g) != before || len(north.All(view.Place)) != 3 || north.All(view.Place)[0].IsNull() {
		t.Error("a view has let its caller change the game")
	}
	apply(t, g, run)
	before = stateOf(g)
	clear(g.Pending().Questions[0].Fields[0].Choices)
	clear(g.Pending().Questions[0].Fields)
	clear(must(g.AnswerFields("battle/ford", nil))[0].Choices)
	if stateOf(g) != before {
		t.Error("Pending has let its caller change the game")
	}
}

func TestACommanderSeesOnlyWhatHeIsTold(t *testing.T) {
	t.Parallel()
	g := newTowers(engine.Options{})
	north := must(g.View("north"))
	treasure := func(v *view.View) view.Value {
		return must(v.Attributes(v.Lookup(view.Place, "crag"))).Get("treasure")
	}
	enemy := north.Lookup(view.Unit, "musgraves")
	if treasure(g.Truth()).String() != "7" || !treasure(north).IsNull() || !enemy.IsNull() {
		t.Error("the north knows a secret from the start")
	}
	apply(t, g, orders("south", "musgraves ride to ford"), forcedRun)
	if riders := must(north.Get(g.Truth().Lookup(view.Unit, "musgraves"), "riders")); !riders.IsNull() {
		t.Errorf("handed the enemy's unit, his view says that it has %s riders", riders)
	}
	news := north.News()
	want := `{"at":"ford","bands":1,"received":"turn 1","seen":"turn 1","side":"south","turn":1}`
	if got := string(must(json.Marshal(news[len(news)-1].Sighting))); got != want {
		t.Errorf("his sighting is %s", got)
	}
}

func TestAMistypedOrderIsNotWrittenAsNone(t *testing.T) {
	t.Parallel()
	west := must(frederick().View("west"))
	_, err := west.Write(view.Order{Unit: west.Lookup(view.Unit, "w1"), Name: "scuot"})
	wantError(t, err, "no order scuot")
}
