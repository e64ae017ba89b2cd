package campaign

import (
	"io"
	"iter"

	"warden/engine"
	"warden/internal/fault"
	"warden/internal/referee"
	"warden/internal/store"
)

// issueHistory adds the history to the reports of the entry that has ended the campaign.
// It is made only after the commit, so that nothing which is wrong with it can lose the last turn.
func (c *Campaign) issueHistory(e *journalEntry) {
	turn := c.reportsTurn()
	at := c.freeReportPath(turn, engine.Referee, historyName+".html")
	c.addReport(Report{
		Path:     at,
		Reader:   engine.Referee,
		Turn:     turn,
		entry:    e.id,
		content:  store.KeyFor(e.game, at),
		deferred: true,
	})
}

// makeHistory writes the history that issueHistory has promised. It holds one game at a time, and never the whole page.
func (c *Campaign) makeHistory(r Report) (content store.Content, err error) {
	defer func() {
		// Even a panic is returned, since it would otherwise be met again by every command.
		if failure := recover(); failure != nil {
			err = fault.New("The history cannot be written: %v\nTo try again: warden report", failure)
		}
	}()
	last := c.entry(r.entry)
	return fault.Must(store.PackStream(r.content, func(w io.Writer) error {
		return referee.WriteHistory(w, c.gameAfter(last), c.chaptersTo(last), c.seed())
	})), nil
}

// chaptersTo gives a chapter for the game at each call for orders before an entry, and one for the game after it.
// Where a game is damaged, what led to it is told in the next chapter.
func (c *Campaign) chaptersTo(last *journalEntry) iter.Seq[referee.Chapter] {
	return func(yield func(referee.Chapter) bool) {
		var working []engine.Entry
		entries := c.pathTo(last)
		for i, e := range entries {
			working = append(working, c.workingOf(e)...)
			if e != last && !c.sealsOrders(entries[i+1]) {
				continue
			}
			if _, err := c.content(e.game); err != nil {
				c.warnOfDamage("The history lacks a turn's maps, because the game after "+e.name(), err)
				continue
			}
			if !yield(referee.Chapter{Game: c.gameAfter(e), Entries: working}) {
				return
			}
			working = nil
		}
	}
}

// History returns the page that everyone may read once the campaign is over. Until then it gives [ErrNoSuchFile].
func (c *Campaign) History() (page string, err error) {
	defer fault.Catch(&err)
	history, found := lastPage(c.reportsFor(engine.Referee), historyName)
	if !found || !c.game.Pending().Over {
		return "", ErrNoSuchFile
	}
	return c.textOf(history)
}
