package campaign

import (
	"strings"

	"warden/engine/view"
	"warden/internal/fault"
	"warden/internal/rulebook"
	"warden/internal/setup"
)

// Dispatch is one of the reports that a commander has been sent.
type Dispatch struct {
	// Number counts from 1, among those of his reports that have not been withdrawn.
	Number int
	// Turn is the latest for which orders had been called. One turn may have several reports.
	Turn int
	Page Report
}

// Dispatches lists a commander's reports, oldest first, less those that have been withdrawn. It reads only the journal.
func (c *Campaign) Dispatches(commander string) (all []Dispatch, err error) {
	defer fault.Catch(&err)
	return c.dispatchesTo(idOf(c.view(commander))), nil
}

func (c *Campaign) dispatchesTo(reader string) (all []Dispatch) {
	for _, r := range c.reportsFor(reader) {
		if r.IsPage() && strings.HasPrefix(r.Name(), reportName) {
			all = append(all, Dispatch{Number: len(all) + 1, Turn: r.Turn, Page: r})
		}
	}
	return all
}

// ViewAt returns a commander's view as it stood when one of his [Campaign.Dispatches] was issued, or for number 0 his
// latest. Unlike [Campaign.View], it holds nothing that has yet to reach him. For a number that he has no report of,
// the error is [ErrNoSuchFile].
func (c *Campaign) ViewAt(commander string, number int) (then *view.View, err error) {
	defer fault.Catch(&err)
	dispatches := c.dispatchesTo(idOf(c.view(commander)))
	if number == 0 {
		number = len(dispatches)
	}
	if number < 1 || number > len(dispatches) {
		return nil, ErrNoSuchFile
	}
	return c.viewBehind(dispatches[number-1]), nil
}

// viewBehind returns the view from which a commander's report was written.
func (c *Campaign) viewBehind(d Dispatch) *view.View {
	return fault.Must(c.gameAfter(c.entry(d.Page.entry)).View(d.Page.Reader))
}

// setupBehind returns what the campaign was played with when a report was issued.
func (c *Campaign) setupBehind(d Dispatch) *setup.Loaded {
	return c.setupOf(c.entry(d.Page.entry).setup)
}

// Guide tells a commander how to play, going by his latest report and the rules that it was written under.
// isAmended tells whether other rules have come into force since.
func (c *Campaign) Guide(commander string) (guide *rulebook.Guide, isAmended bool, err error) {
	defer fault.Catch(&err)
	dispatches := c.dispatchesTo(idOf(c.view(commander)))
	if len(dispatches) == 0 {
		return nil, false, ErrNoSuchFile
	}
	latest := dispatches[len(dispatches)-1]
	rules := c.setupBehind(latest)
	isAmended = c.entry(latest.Page.entry).setup != c.head().setup
	return rulebook.NewGuide(rules.Rules, rules.Scripts, c.viewBehind(latest)), isAmended, nil
}
