package campaign

import (
	"testing"

	"warden/engine"
	"warden/internal/fault"
)

// asIfOld makes the last entry one in which an earlier revision read some words that this one doubts.
func asIfOld(t *testing.T, c *Campaign, words string) *journalEntry {
	t.Helper()
	e := c.head()
	e.revision = engine.Revision - 1
	e.input.Edit = &engine.Edit{Orders: []string{words}, Why: e.input.Edit.Why}
	if _, err := c.gameAfter(c.entry(e.parent)).Apply(e.input.Input); err == nil {
		t.Fatalf("%q is still read, so it tests nothing", words)
	}
	return e
}

func TestAnOrderThatTheRefereeGaveUnderAnEarlierRevisionIsDoneAgain(t *testing.T) {
	t.Parallel()
	c := started(t, "")
	fault.Must(c.Edit(engine.Edit{Orders: []string{"w1: advance to Rossau, note: if it is empty"}, Why: "a call"}))
	e := asIfOld(t, c, "w1: advance to Rossau if it is empty")
	if replay := c.verifyEntry(e); replay.Result != Same {
		t.Errorf("it is %s: %s", replay.Result, replay.Detail)
	}
	fault.Must(c.Run(forced))
	standing := c.standing()
	for i, first := range standing {
		if i == 0 || first.turn != standing[i-1].turn {
			if notes := c.playAgain(standing[i:], c.inForce()).notes; notes != nil {
				t.Errorf("turn %d, played again: %q", first.turn, notes)
			}
		}
	}
}
