package campaign

import (
	"os"

	"warden/internal/fault"
)

// Commit stores all that has been done, and then writes its files. If only the files
// cannot be written, that is a warning. Afterwards the campaign can be read, but not changed.
func (c *Campaign) Commit() (err error) {
	defer fault.Catch(&err)
	if c.store == nil {
		c.createStore()
	} else {
		c.write()
		c.store.exec("COMMIT")
	}
	if len(c.chores) == 0 {
		return nil
	}
	if err := c.doChores(); err != nil {
		c.warn("The campaign is saved, but not all of its files. %s", err)
	}
	return nil
}

// createStore builds the store under another name, so that a campaign appears whole or not at all.
func (c *Campaign) createStore() {
	check := func(err error) {
		if err != nil {
			fault.Raise("The campaign cannot be made in %s: %s.", c.Dir, fault.Cause(err))
		}
	}
	c.placeExamples()
	deepest := c.Path(trayFolder)
	if c.isTableGame() {
		deepest = c.Dir
	}
	check(os.MkdirAll(deepest, 0o777))
	draft, err := os.CreateTemp(c.Dir, ".new-campaign-*")
	check(err)
	defer os.Remove(draft.Name())
	check(draft.Close())

	path := c.Path(storeName)
	c.store = openStore(draft.Name())
	c.store.path = path
	c.store.exec("PRAGMA journal_mode = OFF; BEGIN")
	c.store.createTables()
	c.write()
	c.store.exec("COMMIT")
	c.store.close()

	err = os.Link(draft.Name(), path) // unlike a rename, this never takes the place of another store
	if err != nil && Exists(c.Dir) {
		fault.Raise("Another Warden has just started a campaign in %s, so this one was not kept.", c.Dir)
	}
	if err != nil { // not every disk has links
		check(os.Rename(draft.Name(), path))
	}
	_ = os.Remove(draft.Name()) // Windows would not allow it once the store is open
	c.store = openStore(path)
}

// write adds to the store all that has been done since the campaign was opened.
func (c *Campaign) write() {
	s := c.store
	for id := c.stored.setups + 1; id <= c.setupCount; id++ {
		body := mustJSON(c.setups[id].Setup)
		s.exec("INSERT INTO setups VALUES (?, ?, ?, ?)", id, c.setups[id].Ruleset(), string(body), digest(body))
	}
	for _, e := range c.journal[c.stored.entries:] {
		s.exec("INSERT INTO steps VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
			e.id, e.parent, e.command, e.kind, e.revision,
			e.setup, e.nextSetup, e.turn, e.awaiting, string(mustJSON(e.input)))
		s.exec("INSERT INTO snapshots VALUES (?, ?, ?, ?)", e.id, digest(e.state), string(e.state), string(e.log))
	}
	for _, r := range c.reports[c.stored.reports:] {
		s.exec("INSERT INTO reports VALUES (?, ?, ?, ?, ?)", r.Path, r.entry, r.Reader, r.Turn, r.packed)
	}
	for _, todo := range c.chores {
		s.exec("INSERT INTO chores (path, body, unless) VALUES (?, ?, ?)", todo.path, todo.body, todo.mark)
	}
}
