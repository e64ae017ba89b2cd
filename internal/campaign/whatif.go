package campaign

import (
	"slices"

	"warden/engine"
	"warden/internal/fault"
	"warden/internal/referee"
	"warden/internal/report"
	"warden/internal/setup"
)

// Comparison is how the past turns would have gone under other rules.
type Comparison struct {
	// Changed counts the turns, of those Played, in which anything differs. The opening is in neither count.
	Changed int `json:"changed"`
	Played  int `json:"-"`
	// Turns has each that was played, after the opening if ChangesOpening.
	Turns          []Alternative `json:"turns"`
	ChangesOpening bool          `json:"-"`
}

// Alternative is how one past turn would have gone.
type Alternative struct {
	Turn        int                  `json:"turn"`
	Title       string               `json:"title"`
	Notes       []string             `json:"notes"` // on orders and questions
	Differences []referee.Difference `json:"differences"`
}

func (a Alternative) differs() bool { return len(a.Notes)+len(a.Differences) > 0 }

// WhatIf plays each past turn twice from its own start, with and without a change, and compares the two.
// So nothing counts as a difference but what the change itself brings about. The campaign is not changed.
// A change may build on a later amendment than a turn had. That turn is then played both times with the latest rules.
func (c *Campaign) WhatIf(change Amendment) (comparison *Comparison, err error) {
	defer fault.Catch(&err)
	latest := c.latestSetup()
	changed := map[*setup.Loaded]*setup.Loaded{
		latest: fault.Must(amendSetup(latest, change.Request, change.DropHouses)),
	}
	comparison = &Comparison{Turns: []Alternative{}}
	standing := c.standing()
	for i, first := range standing {
		if i > 0 && first.turn == standing[i-1].turn {
			continue
		}
		then := c.setupFrom(standing[i:])
		if _, isTried := changed[then]; !isTried {
			isAbsent := func(name string) bool { return !slices.Contains(then.Houses(), setup.HouseName(name)) }
			drop := slices.DeleteFunc(slices.Clone(change.DropHouses), isAbsent)
			changed[then] = nil
			if amended, err := amendSetup(then, change.Request, drop); err == nil {
				changed[then] = amended
			}
		}
		if changed[then] == nil {
			then = latest
		}
		was := c.playAgain(standing[i:], then)
		would := c.playAgain(standing[i:], changed[then])
		if alternative := compareTurns(was, would); was.hasBegun() || alternative.differs() {
			comparison.add(alternative)
		}
	}
	return comparison, nil
}

func (c *Comparison) add(a Alternative) {
	c.Turns = append(c.Turns, a)
	if a.Turn == 0 {
		c.ChangesOpening = true
		return
	}
	c.Played++
	if a.differs() {
		c.Changed++
	}
}

// setupFrom returns what a turn was played with, given the entries from the one that reached it.
func (c *Campaign) setupFrom(entries []*journalEntry) *setup.Loaded {
	if len(entries) > 1 && entries[1].kind == adoptEntry {
		return c.setupOf(entries[1].setup)
	}
	return c.setupOf(entries[0].setup)
}

func compareTurns(was, would *rerun) Alternative {
	a := Alternative{Turn: was.turn, Title: report.Turn(was.game.Truth(), was.turn), Notes: []string{}}
	if a.Turn == 0 {
		a.Title = "the opening"
	}
	for _, note := range would.notes {
		if !slices.Contains(was.notes, note) {
			a.Notes = append(a.Notes, note)
		}
	}
	a.Notes = append(a.Notes, newMessages(was, would)...)
	a.Notes = append(a.Notes, otherQuestions(was, would)...)
	a.Differences = fault.Must(referee.Compare(was.game, would.game, was.setup.Rules, would.setup.Rules))
	return a
}

// newMessages has a note for each thing that a house rule would have told a commander, and did not.
func newMessages(was, would *rerun) (notes []string) {
	for _, e := range would.working {
		isSent := e.Kind == "news" || e.Kind == "sighting"
		isSame := func(old engine.Entry) bool { return old.Text == e.Text }
		if isSent && e.Origin.Basis == "house rule" && !slices.ContainsFunc(was.working, isSame) {
			notes = append(notes, e.Origin.Cite+" would have sent this. "+e.Text)
		}
	}
	return notes
}

// otherQuestions has a note for each question that is asked in only one of two reruns.
func otherQuestions(was, would *rerun) (notes []string) {
	for key := range was.asked {
		if !would.asked[key] {
			notes = append(notes, key+" would not have arisen.")
		}
	}
	for key := range would.asked {
		if !was.asked[key] {
			notes = append(notes, key+" would have arisen, and the ruleset has settled it.")
		}
	}
	slices.Sort(notes)
	return notes
}
