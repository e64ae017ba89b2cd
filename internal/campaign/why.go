package campaign

import (
	"slices"

	"warden/engine"
	"warden/engine/view"
	"warden/internal/fault"
	"warden/internal/referee"
	"warden/internal/report"
	"warden/internal/viewing"
)

// UnitsLost lists the units that are out of play, of those that began the campaign or its last two turns.
func (c *Campaign) UnitsLost() (lost []report.Choice, err error) {
	defer fault.Catch(&err)
	truth, turn := c.game.Truth(), c.game.Pending().OrdersTurn
	for _, e := range []*journalEntry{c.entry(1), c.entryAt(max(turn-1, 0)), c.entryAt(turn)} {
		then := c.gameAfter(e).Truth()
		for _, unit := range then.All(view.Unit) {
			now := truth.Lookup(view.Unit, unit.Text())
			choice := report.Choice{ID: unit.Text(), Name: unitAndCommander(then, unit)}
			if !now.IsNull() && !viewing.Get(truth, now, "exists").Bool() && !slices.Contains(lost, choice) {
				lost = append(lost, choice)
			}
		}
	}
	return lost, nil
}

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
