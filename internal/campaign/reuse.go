package campaign

import (
	"slices"
	"strings"

	"warden/engine/view"
	"warden/internal/fault"
	"warden/internal/referee"
	"warden/internal/report"
)

// setAside returns the entries that wanted accepts, from the latest undo that set any such aside.
func (c *Campaign) setAside(wanted func(*journalEntry) bool) []*journalEntry {
	for _, undo := range slices.Backward(c.journal) {
		var found []*journalEntry
		for _, id := range undo.input.SetAside {
			if id > 0 && id < undo.id && wanted(c.entry(id)) { // a damaged store may hold any number
				found = append(found, c.entry(id))
			}
		}
		if found != nil {
			return found
		}
	}
	return nil
}

// ordersAside returns the sheets that were set aside for the awaited turn, of a commander who has none stored.
func (c *Campaign) ordersAside(v *view.View) []*journalEntry {
	if v.Sheet() != nil {
		return nil
	}
	turn := c.head().awaiting
	return c.setAside(func(e *journalEntry) bool {
		return e.input.Orders != nil && e.awaiting == turn && e.input.Orders.Commander == idOf(v)
	})
}

// answerAside returns the last answer set aside for a question, even if its facts have changed since, or nil.
func (c *Campaign) answerAside(q view.Question) *journalEntry {
	found := c.setAside(func(e *journalEntry) bool { return e.questionID() == q.ID })
	if found == nil {
		return nil
	}
	return found[len(found)-1]
}

// questionID returns the id of the question that an entry answers, or "".
func (e *journalEntry) questionID() string {
	id, _, _ := strings.Cut(e.input.Question, " ")
	return id
}

// canReuse reports whether anything that is awaited now was set aside by an undo.
func (c *Campaign) canReuse() bool {
	hasOrders := func(v *view.View) bool { return c.ordersAside(v) != nil }
	hasAnswer := func(q view.Question) bool {
		e := c.answerAside(q)
		return e != nil && e.input.Question == q.Stamp
	}
	return slices.ContainsFunc(referee.Views(c.game), hasOrders) ||
		slices.ContainsFunc(c.game.Pending().Questions, hasAnswer)
}

// TakeUp stores again all that an undo set aside for what is awaited now, and plays nothing.
// It gives the receipts of the sheets.
func (c *Campaign) TakeUp() (receipts []*report.Receipt, err error) {
	defer fault.Catch(&err)
	var result RunResult
	if !c.reuse(&result) {
		fault.Raise("Nothing that is awaited now has been set aside.")
	}
	return result.Receipts, nil
}

// reuse takes up what was set aside for all that is awaited now, and reports whether there was any.
// It adds the receipts to a result.
func (c *Campaign) reuse(result *RunResult) (reused bool) {
	for _, v := range referee.Views(c.game) {
		for _, e := range c.ordersAside(v) {
			in := e.again()
			in.Displaced = nil // those files are not displaced a second time
			result.Receipts = append(result.Receipts, c.storeSheet(e.describe(), in))
			reused = true
		}
	}
	for _, q := range c.game.Pending().Questions {
		e := c.answerAside(q)
		if e == nil {
			continue
		}
		if e.input.Question == q.Stamp {
			c.apply(answerEntry, e.input)
			reused = true
			continue
		}
		c.warnOnce("The facts of %s are not what they were, so its old answer is not used.", q.Key)
	}
	return reused
}
