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
	var working []engine.Entry
	sealedIn := 0 // the turn in which orders were last sealed
	for _, e := range c.pathTo(last) {
		working = append(working, c.workingOf(e)...)
		if c.sealsOrders(e) {
			sealedIn = c.entry(e.parent).turn
		}
	}
	return referee.Explain(c.gameAt(turn), c.setupOf(last.setup).Rules, subject, working, sealedIn)
}
