package campaign

import (
	"slices"

	"warden/engine/source"
	"warden/engine/view"
	"warden/internal/fault"
	"warden/internal/report"
)

// issueTakeover issues the pack for whoever takes a commander's seat, with the last entry of the journal.
// It is made of that commander's own views at earlier entries, and of nothing else.
func (c *Campaign) issueTakeover(id string) {
	var pack report.Takeover
	var reported *view.View
	reports, sheets := c.entriesReportedTo(id), c.lastSheetsOf(id)
	for _, e := range c.standing() {
		if !reports[e] && !sheets[e] {
			continue
		}
		if _, err := c.content(e.game); err != nil {
			c.warnOfDamage("The takeover pack lacks some news, because the game after "+e.name(), err)
			continue
		}
		then := fault.Must(c.gameAfter(e).View(id))
		if reports[e] {
			pack.AddReport(then)
			reported = then
		} else {
			pack.AddSheet(then)
		}
	}
	if reported == nil {
		fault.Raise("%s has had no report that can be read, so there is nothing to make a takeover pack of.", id)
	}
	now := c.view(id)
	write := func() []source.File { return fault.Must(pack.Files(reported, now)) }
	c.issue(c.head(), &bundle{reader: id, write: write})
}

// entriesReportedTo gives the entries that have issued a report to a commander.
func (c *Campaign) entriesReportedTo(id string) map[*journalEntry]bool {
	entries := map[*journalEntry]bool{}
	for _, r := range c.reportsFor(id) {
		if r.isReport() {
			entries[c.entry(r.entry)] = true
		}
	}
	return entries
}

// lastSheetsOf gives the entry of the last sheet that was stored for a commander in each turn.
func (c *Campaign) lastSheetsOf(id string) map[*journalEntry]bool {
	entries := map[*journalEntry]bool{}
	turn := 0
	for _, e := range slices.Backward(c.standing()) {
		if e.kind == ordersEntry && e.input.Orders.Commander == id && e.awaiting != turn {
			entries[e] = true
			turn = e.awaiting
		}
	}
	return entries
}
