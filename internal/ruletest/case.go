package ruletest

import (
	"bytes"
	"encoding/json"
	"strings"

	"warden/engine"
	"warden/engine/view"
	"warden/internal/fault"
	"warden/internal/outline"
)

// Mode is a way of running a case. Every case must come out the same in all of them.
type Mode int

// The modes.
const (
	// Plain just plays it.
	Plain Mode = iota
	// Reloading saves the game and loads it again after every task and every input. It then does as Replaying does.
	Reloading
	// Replaying then plays the case's journal, by way of JSON, in a new game, which must end in the same bytes.
	Replaying
)

const seed = "test"

// trial is one running of a case, or of a table game within one. Where the case fails its methods
// add to the reader's faults if the step can go on, and otherwise raise one.
type trial struct {
	outline.Reader
	mode    Mode
	ruleset *ruleset
	game    *engine.Game
	journal []engine.Input // the inputs that the game has taken
	latest  engine.Outcome // of the last input; empty if that was refused
	checks  int            // how many expectations have been checked

	unitIDs map[string]bool // of all that have been in play between two inputs, here or in the campaign around
	// editedUnits is the ids in the paths of all the case's edits, which may add those units.
	editedUnits []string
	isTableGame bool // if so, its units are named after those of the campaign
}

// Run runs the case, and returns what went wrong.
func (c *Case) Run(mode Mode) (err error) {
	defer fault.Catch(&err)
	defer fault.Locate(&c.Where)
	t := newTrial(c.ruleset, mode)
	t.editedUnits = c.editedUnits()
	scenario, refusal := c.scenario()
	t.expectError(c.block, "refused", refusal)
	if refusal != nil {
		return t.Faults.Err()
	}
	t.start(scenario)
	for _, step := range c.steps {
		t.take(step)
		if len(t.Faults) > 0 {
			return t.Faults.Err()
		}
	}
	if left := t.game.Pending().Dice; len(left) > 0 {
		fault.Raise("The dice %s were never rolled.", left[0])
	}
	if t.checks == 0 {
		fault.Raise("This case expects nothing, so it cannot fail. Add an expect.")
	}
	if mode != Plain {
		t.replay(scenario)
	}
	return nil
}

func (c *Case) editedUnits() (ids []string) {
	for _, edit := range outline.All(c.block, "edit") {
		for _, path := range keyNames(outline.Key(edit, "set")) {
			if rest, isOfUnit := strings.CutPrefix(path, "units."); isOfUnit {
				id, _, _ := strings.Cut(rest, ".")
				ids = append(ids, id)
			}
		}
	}
	return ids
}

func newTrial(r *ruleset, mode Mode) *trial {
	return &trial{mode: mode, ruleset: r, unitIDs: map[string]bool{}}
}

func (t *trial) unstarted(scenario *engine.Scenario, reload bool) *engine.Game {
	options := engine.Options{Seed: seed, Unstarted: true, Reload: reload}
	return fault.Must(engine.New(scenario, t.ruleset.scripts.NewHost, options))
}

// start makes the game, and plays it up to its first orders or question.
func (t *trial) start(scenario *engine.Scenario) {
	t.game = t.unstarted(scenario, t.mode == Reloading)
	t.noteUnits()
	fault.Check(t.apply(engine.Input{Run: &engine.Run{}}))
}

// apply gives the game an input. If that is refused, the game is as it was.
func (t *trial) apply(in engine.Input) (err error) {
	t.latest, err = t.game.Apply(in)
	if err != nil {
		return err
	}
	t.journal = append(t.journal, in)
	t.noteUnits()
	return nil
}

func (t *trial) noteUnits() {
	for _, unit := range t.game.Truth().All(view.Unit) {
		t.unitIDs[unit.Text()] = true
	}
}

// replay raises a fault unless the journal, written as JSON and read back, makes the same game again.
func (t *trial) replay(scenario *engine.Scenario) {
	var journal []engine.Input
	fault.Check(json.Unmarshal(fault.Must(json.Marshal(t.journal)), &journal))
	again := t.unstarted(scenario, false)
	for _, in := range journal {
		fault.Must(again.Apply(in))
	}
	if !bytes.Equal(fault.Must(again.Save()), fault.Must(t.game.Save())) {
		fault.Raise("Played again from its journal, the case ends differently.")
	}
}
