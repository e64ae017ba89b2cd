package engine_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"warden/engine"
	"warden/engine/source"
	"warden/engine/view"
)

var breaksInTurn2 = engine.Setting{Name: "breaks_in", Value: "2"}

// The fault comes last in turn 2, when orders have been sealed, a unit has been made, and dice have been rolled.
func TestAFaultLateInATurnLeavesTheGameAsItWas(t *testing.T) {
	t.Parallel()
	firstTurn := []engine.Input{orders("north", "elliots divide"), forcedRun}
	secondOrders := []engine.Input{orders("north", "elliots_2 divide"), orders("south", "musgraves ride to ford")}
	starts := map[string]func(engine.Options) *engine.Game{
		"never saved": func(options engine.Options) *engine.Game {
			g := newTowers(options, breaksInTurn2)
			apply(t, g, firstTurn...)
			return g
		},
		"saved": func(options engine.Options) *engine.Game {
			g := newTowers(options, breaksInTurn2)
			apply(t, g, firstTurn...)
			clear(must(g.Save())) // the bytes are the caller's own
			return g
		},
		"restored": func(options engine.Options) *engine.Game {
			g := newTowers(options, breaksInTurn2)
			apply(t, g, firstTurn...)
			return must(engine.Restore(towers(breaksInTurn2), nil, must(g.Save()), options))
		},
		"restarted": func(options engine.Options) *engine.Game {
			g := newTowers(engine.Options{Seed: "another", Quiet: options.Quiet}, breaksInTurn2)
			apply(t, g, forcedRun)
			must(g.Save())
			g.Restart(options.Seed)
			apply(t, g, append([]engine.Input{run}, firstTurn...)...)
			return g
		},
	}
	for name, start := range starts {
		for _, quiet := range []bool{false, true} {
			options := engine.Options{Seed: "club", Quiet: quiet}
			g, untroubled := start(options), start(options)
			north := must(g.View("north"))
			apply(t, g, secondOrders...)
			apply(t, untroubled, secondOrders...)
			for range 2 {
				_, err := g.Apply(run)
				wantError(t, err, "divides by zero")
				if stateOf(g) != stateOf(untroubled) {
					t.Fatalf("%s, quiet %t: the failed run has changed the game", name, quiet)
				}
			}
			mended := []engine.Input{edit("options.breaks_in", "0"), run, forcedRun}
			apply(t, g, mended...)
			apply(t, untroubled, mended...)
			if stateOf(g) != stateOf(untroubled) || north.Pending().OrdersTurn != 4 {
				t.Errorf("%s, quiet %t: the game does not play on as if nothing had happened", name, quiet)
			}
		}
	}
}

func TestARefusedInputLeavesTheGameAsItWas(t *testing.T) {
	t.Parallel()
	g := newTowers(engine.Options{})
	apply(t, g, orders("north", "elliots ride to ford"), orders("south", "musgraves ride to ford"), run)
	before := stateOf(g)
	halfGood := &engine.Edit{
		Remove: []string{"musgraves"},
		Set:    []engine.Setting{{Name: "units.elliots.riders", Value: "9"}, {Name: "units.elliots.at", Value: "moon"}},
	}
	for words, in := range map[string]engine.Input{
		"No orders are awaited":  orders("north", "elliots divide"),
		"No commander is called": orders("east", ""),
		"No side is called":      answerWinner("battle/ford", "east"),
		"is not waiting":         answerWinner("battle/crag", "north"),
		"No place is called":     {Edit: halfGood},
		"cannot show 101":        {Run: &engine.Run{Rolls: []string{"recruits/elliots=3", "recruits/musgraves=101"}}},
		"one at a time":          {Run: &engine.Run{Auto: true}, Edit: &engine.Edit{}},
	} {
		_, err := g.Apply(in)
		wantError(t, err, words)
		if _, isFault := errors.AsType[*source.Fault](err); !isFault || stateOf(g) != before {
			t.Errorf("%q is no fault, or has changed the game", err)
		}
	}
}

func TestAnInputIsTheCallersToUseAgain(t *testing.T) {
	t.Parallel()
	g := newTowers(engine.Options{}, breaksInTurn2)
	in := orders("north", "elliots ride to ford")
	apply(t, g, in, forcedRun)
	in.Orders.Text = "elliots divide"
	_, err := g.Apply(forcedRun)
	wantError(t, err, "divides by zero")
	if at := attribute(g.Truth(), "elliots", "at"); at != "ford" {
		t.Errorf("after the game was put back, the Elliots are at %s", at)
	}
}

func TestPuttingAGameBackCountsNothingAgain(t *testing.T) {
	t.Parallel()
	var counted []string
	count := func(kind string, turn int, subject view.Value) {
		counted = append(counted, fmt.Sprint(kind, " ", turn, " ", subject))
	}
	g := newTowers(engine.Options{Quiet: true, Count: count}, breaksInTurn2)
	auto := engine.Input{Run: &engine.Run{Auto: true}}
	apply(t, g, orders("north", "elliots ride to ford"), orders("south", "musgraves ride to ford"), auto)
	_, err := g.Apply(auto)
	wantError(t, err, "divides by zero")
	if !slices.Equal(counted, []string{"battle 1 ford"}) {
		t.Errorf("counted %q", counted)
	}
}

func TestAnOutcomeIsOfOneInput(t *testing.T) {
	t.Parallel()
	g := newTowers(engine.Options{})
	apply(t, g, orders("north", "elliots ride to ford"))
	first := apply(t, g, engine.Input{Run: &engine.Run{Force: true, Rolls: []string{"recruits/elliots=4,5"}}})
	second := apply(t, g, forcedRun)
	texts := func(o engine.Outcome, kind string) (found []string) {
		for _, entry := range o.Entries {
			if entry.Kind == kind {
				found = append(found, entry.Text)
			}
		}
		return found
	}
	for kind, want := range map[string]string{
		"notable":      "elliots moves from crag to ford",
		"entered roll": "recruits/elliots rolls 4 on 1d100 (entered)",
		"news":         "To north: 4 riders join elliots.",
	} {
		if !slices.Contains(texts(first, kind), want) || slices.Contains(texts(second, kind), want) {
			t.Errorf("the first run alone should have the %s %q", kind, want)
		}
	}
	if len(first.Sealed) != 1 || first.Sealed["north"].Orders[0].Name != "ride" || len(second.Sealed) != 0 {
		t.Errorf("sealed %v, and then %v", first.Sealed, second.Sealed)
	}
	lapsed := []string{"The dice entered as recruits/elliots=5 were not needed, and have lapsed."}
	if !slices.Equal(first.Warnings, lapsed) || second.Warnings != nil {
		t.Errorf("warned %q, and then %q", first.Warnings, second.Warnings)
	}
}

// An edit has the tasks that wait tried again, to see whether their questions have changed.
func TestAnEditDoesNotUseAnAnswerInAQuietGame(t *testing.T) {
	t.Parallel()
	g := newTowers(engine.Options{})
	apply(t, g, orders("north", "elliots ride to ford"), orders("south", "musgraves ride to ford"), run)
	apply(t, g, answerWinner("battle/ford", "north"))
	quiet := must(engine.Restore(towers(), nil, must(g.Save()), engine.Options{Quiet: true}))
	apply(t, quiet, edit("units.elliots.riders", "9"))
	if attribute(quiet.Truth(), "musgraves", "exists") != "true" || len(quiet.Pending().Answered) != 1 {
		t.Error("the battle has been settled before the run")
	}
}
