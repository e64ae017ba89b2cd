package engine_test

import (
	"sync"
	"testing"

	"warden/engine"
)

func TestACloneIsIndependentBothWays(t *testing.T) {
	t.Parallel()
	original := newTowers(engine.Options{Seed: "club"})
	apply(t, original, orders("north", "elliots divide"), forcedRun, orders("south", "musgraves ride to ford"))
	before := stateOf(original)
	clone := must(original.Clone(""))
	apply(t, clone, orders("north", "elliots_2 ride to ford"), edit("places.crag.treasure", "1"), run)
	if stateOf(original) != before {
		t.Error("playing the clone has changed the original")
	}
	before = stateOf(clone)
	apply(t, original, edit("units.elliots.riders", "2"), forcedRun)
	original.Restart("afresh") // which uses the original's memory again
	apply(t, original, run, orders("north", "elliots divide"), forcedRun)
	if stateOf(clone) != before {
		t.Error("playing the original has changed the clone")
	}
}

func TestACloneMeetsTheSameDiceUnlessItHasAnotherSeed(t *testing.T) {
	t.Parallel()
	original := newTowers(engine.Options{Seed: "club"})
	same, other := must(original.Clone("")), must(original.Clone("other"))
	bornOther := newTowers(engine.Options{Seed: "other"})
	for _, g := range []*engine.Game{original, same, other, bornOther} {
		apply(t, g, forcedRun, forcedRun)
	}
	if stateOf(same) != stateOf(original) || stateOf(other) != stateOf(bornOther) {
		t.Error("a clone does not play as a game with its seed does")
	}
}

// With -race this also shows that clones share nothing which they write to, their Lua included.
func TestClonesPlaySideBySide(t *testing.T) {
	t.Parallel()
	scenario, program := bundledGame("frederick")
	original := must(engine.New(scenario, program.NewHost, engine.Options{Seed: "club"}))
	games := []*engine.Game{original, must(original.Clone("")), must(original.Clone(""))}
	var playing sync.WaitGroup
	for _, g := range games {
		playing.Go(func() {
			for range 4 {
				must(g.Apply(engine.Input{Run: &engine.Run{Auto: true}}))
			}
		})
	}
	playing.Wait()
	for _, clone := range games[1:] {
		if stateOf(clone) != stateOf(original) {
			t.Error("games that were played side by side differ")
		}
	}
}

func TestAmendLeavesTheOriginal(t *testing.T) {
	t.Parallel()
	original := newTowers(engine.Options{})
	apply(t, original, orders("north", "elliots divide"))
	before := stateOf(original)
	amended, _, err := original.Amend(towers(engine.Setting{Name: "breaks_in", Value: "1"}), nil, false)
	_, err = must(amended, err).Apply(forcedRun)
	wantError(t, err, "divides by zero")
	if stateOf(original) != before || amended.Pending().Owing[0] != "south" {
		t.Error("the original has changed, or the copy has lost the north's orders")
	}
	apply(t, original, forcedRun)
}

func TestRestoreRefusesWhatIsNoGameOfTheScenario(t *testing.T) {
	t.Parallel()
	frederick, program := bundledGame("frederick")
	other := must(must(engine.New(frederick, program.NewHost, engine.Options{})).Save())
	for _, saved := range []string{"", "{", "{}", string(other)} {
		if g, err := engine.Restore(towers(), nil, []byte(saved), engine.Options{}); g != nil || err == nil {
			t.Errorf("%.20q is restored", saved)
		}
	}
}

func TestBytesThatAreNotTextSurviveSaving(t *testing.T) {
	t.Parallel()
	scenario, program := bundledGame("frederick")
	original := must(engine.New(scenario, program.NewHost, engine.Options{Seed: "\xff\xfe\x80"}))
	apply(t, original, orders("west", "w1 scout (caf\xe9)"))
	saved := must(original.Save())
	restored := must(engine.Restore(scenario, program.NewHost, saved, engine.Options{}))
	if string(must(restored.Save())) != string(saved) {
		t.Error("the restored game is saved differently")
	}
	auto := engine.Input{Run: &engine.Run{Auto: true}}
	apply(t, original, auto, auto, auto, auto)
	apply(t, restored, auto, auto, auto, auto)
	if stateOf(original) != stateOf(restored) {
		t.Error("the restored game has played differently")
	}
}
