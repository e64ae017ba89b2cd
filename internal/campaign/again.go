package campaign

import (
	"slices"

	"warden/engine"
	"warden/internal/fault"
)

// This file does a journal entry's input again. Another revision of the engine may have read a sheet otherwise than
// this one would, so such a sheet is copied from the game that was saved with it.

// again returns the input that does what an entry did.
func (e *journalEntry) again() input {
	in := e.input
	if e.kind == ordersEntry && e.revision != engine.Revision && in.ReadIn == 0 {
		in.ReadIn = e.id
	}
	return in
}

// perform gives a game an input, and journals nothing.
func (c *Campaign) perform(g *engine.Game, in input) engine.Outcome {
	if in.ReadIn == 0 {
		return fault.Must(g.Apply(in.Input))
	}
	if in.Orders == nil || in.ReadIn < 0 || in.ReadIn > len(c.journal) {
		c.store.Damaged("a sheet in its journal refers to no step")
	}
	from := c.gameAfter(c.entry(in.ReadIn))
	sheet := fault.Must(from.View(in.Orders.Commander)).Sheet()
	if in.Orders.Text != "" && (sheet == nil || !slices.Contains(sheet.Texts, in.Orders.Text)) {
		fault.Raise("The sheet that was stored for %s is not the one that he sent.", in.Orders.Commander)
	}
	fault.Check(g.CopySheet(from, in.Orders.Commander))
	return engine.Outcome{}
}
