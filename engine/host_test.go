package engine_test

import (
	"fmt"
	"slices"
	"testing"

	"warden/engine"
	"warden/engine/source"
	"warden/engine/view"
	"warden/internal/fault"
)

// goHost is a host with no Lua: one hook in the evening, and a deputy.
type goHost struct {
	evening func(tx *engine.Tx)
	deputy  func(desk *engine.Desk)
}

func (h goHost) newHost() engine.Host { return h }

func (goHost) Procedures() []engine.Procedure {
	return []engine.Procedure{{Origin: source.Origin{Address: "hook.evening"}, Phase: "evening"}}
}

func (h goHost) Call(tx *engine.Tx, _ int, _ []view.Value) view.Value {
	if h.evening != nil {
		h.evening(tx)
	}
	return view.Value{}
}

func (h goHost) Deputy(desk *engine.Desk) bool {
	h.deputy(desk)
	return true
}

func (goHost) Rolls() map[string][]string { return map[string][]string{"storm": {"1d6"}} }

func TestAHostsTaskIsTakenBackWhileItWaitsForAnAnswer(t *testing.T) {
	t.Parallel()
	host := goHost{evening: func(tx *engine.Tx) {
		crag := tx.View(view.Value{}).Lookup(view.Place, "crag")
		tx.Set(crag, "treasure", view.Of(10*tx.Roll("storm", crag, "1d6")))
		tx.Remove(view.Of("musgraves"))
		tx.Tell(tx.Ask("battle", crag, view.Value{}).Get("winner"), "The crag is yours.")
	}}
	g := must(engine.New(towers(), host.newHost, engine.Options{}))
	position := func() string {
		truth := g.Truth()
		return fmt.Sprint(truth.All(view.Unit), must(truth.Get(truth.Lookup(view.Place, "crag"), "treasure")))
	}
	apply(t, g, engine.Input{Run: &engine.Run{Force: true, Rolls: []string{"storm/crag=4"}}})
	if position() != "[elliots musgraves] 1" || !slices.Equal(g.Pending().Dice, []string{"storm/crag=4"}) {
		t.Errorf("while it waits there are %s, and the dice %q", position(), g.Pending().Dice)
	}
	apply(t, g, answerWinner("battle/crag", "north"), run)
	news := must(g.View("north")).News()
	if position() != "[elliots] 40" || news[len(news)-1].Text != "The crag is yours." {
		t.Errorf("once it is answered there are %s, and the news is %v", position(), news)
	}
}

func TestAMistakeOfAHostIsAnError(t *testing.T) {
	t.Parallel()
	for words, mistake := range map[string]func(tx *engine.Tx){
		`No unit is called "nobody"`: func(tx *engine.Tx) { tx.Halt(view.Of("nobody")) },
		"needs a unit":               func(tx *engine.Tx) { tx.March(view.Value{}, view.Value{}) },
		"no procedure":               func(tx *engine.Tx) { tx.Call("evening") },
		"only while before_step":     func(tx *engine.Tx) { tx.StopStep("mud") },
		"its own reason":             func(*engine.Tx) { panic(&source.Fault{Message: "its own reason"}) },
	} {
		g := must(engine.New(towers(), goHost{evening: mistake}.newHost, engine.Options{}))
		before := stateOf(g)
		_, err := g.Apply(forcedRun)
		wantError(t, err, words)
		if stateOf(g) != before {
			t.Errorf("%q has changed the game", err)
		}
	}
}

func TestATxAndADeskAreGoodOnlyDuringTheirCalls(t *testing.T) {
	t.Parallel()
	var late []func()
	host := goHost{
		evening: func(tx *engine.Tx) { late = append(late, func() { tx.Remove(view.Of("elliots")) }) },
		deputy: func(desk *engine.Desk) {
			band := desk.View().All(view.Unit)[0]
			toFord := view.Order{Unit: band, Name: "ride", Args: view.Of(map[string]view.Value{"to": view.Of("ford")})}
			must(0, desk.Give(toFord))
			late = append(late, func() { desk.Pick(6) })
		},
	}
	g := must(engine.New(towers(), host.newHost, engine.Options{}))
	apply(t, g, engine.Input{Run: &engine.Run{Force: true, Deputies: []string{"north"}}})
	if len(late) != 2 {
		t.Fatalf("the host was called %d times", len(late))
	}
	for _, use := range late {
		wantError(t, fault.Try(use), "only during the call")
	}
	if attribute(g.Truth(), "elliots", "at") != "ford" || attribute(g.Truth(), "elliots", "exists") != "true" {
		t.Error("the deputy's order was lost, or the late change was made")
	}
}

func TestAGameNeedsTheHostOfItsOwnRules(t *testing.T) {
	t.Parallel()
	frederick, program := bundledGame("frederick")
	_, hanovers := bundledGame("hanover")
	game := must(engine.New(frederick, program.NewHost, engine.Options{}))
	for words, newHost := range map[string]func() engine.Host{
		"frederick has scripts":     nil,
		"the host does not have it": hanovers.NewHost,
	} {
		_, err := engine.New(frederick, newHost, engine.Options{})
		wantError(t, err, words)
		_, err = engine.Restore(frederick, newHost, must(game.Save()), engine.Options{})
		wantError(t, err, words)
		_, _, err = game.Amend(frederick, newHost, false)
		wantError(t, err, words)
	}
}
