package campaign

import (
	"warden/engine"
	"warden/internal/fault"
	"warden/internal/referee"
)

// Why gives the rules, dice and modifiers behind what has happened to a unit, a place, a side or a question.
// It explains what led up to the orders for a turn or, for turn 0, up to now.
func (c *Campaign) Why(subject string, turn int) (why *referee.Why, err error) {
	defer fault.Catch(&err)
	last := c.entryAt(turn)
	entries := c.pathTo(last)
	sealedIn := 0 // the turn in which orders were last sealed
	for _, e := range entries {
		if c.sealsOrders(e) {
			sealedIn = c.entry(e.parent).turn
		}
	}
	working := func(yield func(engine.Entry) bool) { // a long campaign's is too much to hold at once
		for _, e := range entries {
			for _, line := range c.workingOf(e) {
				if !yield(line) {
					return
				}
			}
		}
	}
	return referee.Explain(c.gameAt(turn), c.setupOf(last.setup).Rules, subject, working, sealedIn)
}
