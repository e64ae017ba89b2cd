package campaign

import (
	"slices"

	"warden/engine/view"
	"warden/internal/english"
	"warden/internal/fault"
	"warden/internal/referee"
)

// PastEntry is something that has been done in a table game: an entry, an edit, a run or a change of rules.
type PastEntry struct {
	// ID picks it out for [Campaign.TakeBack].
	ID int
	// Heading is that of the question that it answered, or empty.
	Heading string
	Words   string
	// Happenings is what came of it.
	Happenings []string
	// Later counts those that stand after it.
	Later int
}

// entriesToAPage bounds the work of [Campaign.Entries], which restores a game for each.
const entriesToAPage = 50

// EntryList is a page of past entries, the latest first.
type EntryList struct {
	Entries []PastEntry
	Total   int
	// Earlier is what to ask for to get the next page, or 0 if there is none.
	Earlier int
}

// Entries lists what stands in a table game, after skipping some of the latest.
func (c *Campaign) Entries(skip int) (list EntryList, err error) {
	defer fault.Catch(&err)
	made := c.entriesMade()
	slices.Reverse(made)
	list.Total = len(made)
	for later := max(skip, 0); later < len(made); later++ {
		if len(list.Entries) == entriesToAPage {
			list.Earlier = later
			break
		}
		past := c.pastEntry(made[later])
		past.Later = later
		list.Entries = append(list.Entries, past)
	}
	return list, nil
}

// entriesMade lists the journal entries that stand and can be taken back, the earliest first.
func (c *Campaign) entriesMade() []*journalEntry {
	return slices.DeleteFunc(c.standing(), func(e *journalEntry) bool {
		return e.kind == undoEntry || e.command == c.entry(1).command
	})
}

func (c *Campaign) pastEntry(e *journalEntry) PastEntry {
	past := PastEntry{
		ID:         e.id,
		Words:      english.Capital(e.describe()) + ".",
		Happenings: referee.Account(c.game, c.workingOf(e)),
	}
	if e.kind != answerEntry {
		return past
	}
	// Neither damage to an old game nor a fault in the ruleset's wording may stop the entry from being taken back.
	_ = fault.Try(func() {
		before := c.gameAfter(c.entry(e.parent))
		a := c.askingIn(before, fault.Must(before.Question(e.input.Answer.Key)))
		past.Heading = a.Heading
		past.Words = a.answerInWords(*e.input.Answer)
	})
	return past
}

// TakeBack undoes one of the [Campaign.Entries] of a table game, and all that have come after it.
// It returns that one.
func (c *Campaign) TakeBack(id int) (past PastEntry, err error) {
	defer fault.Catch(&err)
	made := c.entriesMade()
	at := slices.IndexFunc(made, func(e *journalEntry) bool { return e.id == id })
	if at < 0 || !c.isTableGame() {
		return past, fault.New("There is no such entry to take back.")
	}
	past = c.pastEntry(made[at])
	past.Later = len(made) - at - 1
	c.goBack(c.entry(made[at].parent), nil, nil)
	return past, nil
}

// awaits finds the question with a stamp, among those that wait for an answer or for the run that will use one.
func awaits(pending view.Pending, stamp string) (q view.Question, found bool) {
	for _, q := range slices.Concat(pending.Questions, pending.Answered) {
		if q.Stamp == stamp {
			return q, true
		}
	}
	return q, false
}
