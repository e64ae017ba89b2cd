package campaign

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"warden/engine"
	"warden/internal/fault"
	"warden/internal/referee"
	"warden/internal/setup"
	"warden/internal/store"
)

// The kinds of journal entry.
const (
	newEntry    = "new"
	ordersEntry = "orders"
	runEntry    = "run"
	answerEntry = "answer"
	editEntry   = "edit"
	amendEntry  = "amend" // sets rules to wait for the next turn, or brings them in at once
	adoptEntry  = "adopt" // brings in the rules that were waiting
	undoEntry   = "undo"  // its parent is the entry gone back to
)

// journalEntry is one thing that was done to a campaign, and how that left it.
type journalEntry struct {
	id       int // from 1
	parent   int // the id of the entry that it follows, or 0 for the first
	command  int // shared by the entries that one command made
	kind     string
	revision int // of the engine that played it
	input    input

	setup     store.Key // the one in force afterwards
	nextSetup store.Key // one that waits for the next turn, or ""
	turn      int       // the one that the game is in afterwards
	awaiting  int       // the turn whose orders are awaited afterwards, or 0

	game store.Key // as it was saved afterwards
	log  store.Key // of a storedLog
}

// name gives an entry as messages do.
func (e *journalEntry) name() string { return store.Entry{ID: e.id, Kind: e.kind, Turn: e.turn}.Name() }

// bringsInRules reports whether an entry put the game under the setup that it has.
func (e *journalEntry) bringsInRules() bool {
	return e.kind == adoptEntry || e.kind == amendEntry && e.nextSetup == ""
}

// input is what a journal entry was given. Its JSON is a stored format.
type input struct {
	engine.Input
	// Seed is that of the campaign, in its first entry.
	Seed string `json:"seed,omitempty"`
	// Examples is the example orders that a new campaign was given, by commander.
	Examples map[string]string `json:"examples,omitempty"`
	// Question is the stamp of the question that an answer was given to.
	Question string `json:"question,omitempty"`
	// ByHimself tells whether a sheet was sent by its commander, who was then told that it is stored.
	ByHimself bool `json:"by_himself,omitempty"`
	// ReadIn is the id of the entry whose reading of a sheet is taken over, where its text is not to be read again.
	ReadIn int `json:"read_in,omitempty"`
	// Displaced is the in-tray's files whose place a sheet took. By each one's name, it has that of its filed copy.
	Displaced map[string]string `json:"displaced,omitempty"`
	// SetAside lists the entries of orders and answers that an undo kept for later.
	SetAside []int `json:"set_aside,omitempty"`
}

// storedLog is what is kept of an outcome. Its JSON is a stored format.
type storedLog struct {
	Lines    []referee.Line          `json:"entries,omitempty"`
	Warnings []string                `json:"warnings,omitempty"`
	Sealed   map[string]*sealedSheet `json:"sealed,omitempty"` // by commander
}

// sealedSheet is what is needed to hand a sheet in again.
type sealedSheet struct {
	Texts []string `json:"texts"`
}

func logOutcome(outcome engine.Outcome) storedLog {
	log := storedLog{Warnings: outcome.Warnings, Sealed: map[string]*sealedSheet{}}
	for _, entry := range outcome.Entries {
		log.Lines = append(log.Lines, referee.LineOf(entry))
	}
	for commander, sheet := range outcome.Sealed {
		if sheet != nil {
			log.Sealed[commander] = &sealedSheet{Texts: sheet.Texts}
		}
	}
	return log
}

func mustJSON(v any) []byte { return fault.Must(json.Marshal(v)) }

// head returns the last entry, which is where the campaign stands.
func (c *Campaign) head() *journalEntry { return c.journal[len(c.journal)-1] }

func (c *Campaign) entry(id int) *journalEntry { return c.journal[id-1] }

func (c *Campaign) seed() string { return c.entry(1).input.Seed }

// pathTo lists the entries that lead to one, from the first to itself. Those that were undone are not among them.
func (c *Campaign) pathTo(last *journalEntry) []*journalEntry {
	entries := []*journalEntry{last}
	for last.parent != 0 {
		last = c.entry(last.parent)
		entries = append(entries, last)
	}
	slices.Reverse(entries)
	return entries
}

// standing lists the entries that have not been undone.
func (c *Campaign) standing() []*journalEntry { return c.pathTo(c.head()) }

// entryAt returns the last entry after which the orders for a turn were awaited or, for turn 0, the head.
func (c *Campaign) entryAt(turn int) *journalEntry {
	if turn == 0 {
		return c.head()
	}
	latest := 0
	for _, e := range slices.Backward(c.standing()) {
		if e.awaiting == turn {
			return e
		}
		latest = max(latest, e.awaiting)
	}
	panic(fault.New("The orders for turn %d have not been called for. Give a turn from 1 to %d.", turn, latest))
}

// checkTurnHasCome raises a fault unless the orders for a turn have been called for, or it is 0.
func (c *Campaign) checkTurnHasCome(turn int) { c.entryAt(turn) }

// sealsOrders reports whether an entry ended a wait for orders.
func (c *Campaign) sealsOrders(e *journalEntry) bool {
	if e.parent == 0 {
		return false
	}
	awaited := c.entry(e.parent).awaiting
	return awaited > 0 && e.awaiting != awaited
}

// logOf returns an empty log in place of one that is damaged, with a warning, since play does not depend on it.
func (c *Campaign) logOf(e *journalEntry) (log storedLog) {
	text, err := c.read(e.log)
	if err == nil && json.Unmarshal(text, &log) != nil {
		err = store.ErrDamaged
	}
	if err != nil {
		c.warnOfDamage("The working of "+e.name(), err)
		return storedLog{}
	}
	return log
}

// workingOf returns the lines that say what happened in a journal entry, and why.
func (c *Campaign) workingOf(e *journalEntry) (working []engine.Entry) {
	for _, line := range c.logOf(e).Lines {
		working = append(working, line.Entry())
	}
	return working
}

// mustRead returns a content that a command cannot do without. what names it, within a sentence.
func (c *Campaign) mustRead(key store.Key, what string) []byte {
	data, err := c.read(key)
	if errors.Is(err, store.ErrLost) {
		fault.Raise("That needs %s, which %s.", what, err)
	}
	if err != nil {
		c.store.Damaged(fmt.Sprint(what, " ", err))
	}
	return data
}

// setupOf returns the setup that has a key, and compiles it only if the cache does not have it.
func (c *Campaign) setupOf(key store.Key) *setup.Loaded {
	loaded := c.rulesCache.get(key)
	if loaded == nil {
		stored := &setup.Setup{}
		err := json.Unmarshal(c.mustRead(key, "a copy of the rules"), stored)
		if err != nil || len(stored.Layers) == 0 {
			c.store.Damaged("its copy of the rules cannot be read")
		}
		loaded = fault.Must(stored.Load())
		c.rulesCache.put(key, loaded)
	}
	return loaded
}

// addSetup returns the key by which journal entries can refer to a setup.
func (c *Campaign) addSetup(loaded *setup.Loaded) store.Key {
	key := c.keep(mustJSON(loaded.Setup))
	c.rulesCache.put(key, loaded)
	return key
}

// inForce returns what the campaign is played with now.
func (c *Campaign) inForce() *setup.Loaded { return c.setupOf(c.head().setup) }

// latestSetup returns the setup that waits for the next turn or, if none does, the one in force.
func (c *Campaign) latestSetup() *setup.Loaded {
	return c.setupOf(cmp.Or(c.head().nextSetup, c.head().setup))
}

// gameAfter returns a new copy of the game as it was after an entry.
func (c *Campaign) gameAfter(e *journalEntry) *engine.Game {
	loaded := c.setupOf(e.setup)
	saved := c.mustRead(e.game, "the game after "+e.name())
	g, err := engine.Restore(loaded.Scenario, loaded.Scripts.NewHost, saved, engine.Options{})
	if err != nil {
		c.store.Damaged(err.Error())
	}
	return g
}

// gameAt returns the game as it was at the entry that entryAt gives. The caller must not change it.
func (c *Campaign) gameAt(turn int) *engine.Game {
	if e := c.entryAt(turn); e != c.head() {
		return c.gameAfter(e)
	}
	return c.game
}

// nextEntry returns an entry that follows the head, under the same rules.
func (c *Campaign) nextEntry(kind string, in input) journalEntry {
	head := c.head()
	return journalEntry{parent: head.id, kind: kind, input: in, setup: head.setup, nextSetup: head.nextSetup}
}

// addEntry journals the game as it now stands. The caller has filled in the parent, the kind, the input and the setups.
func (c *Campaign) addEntry(e journalEntry, outcome engine.Outcome) *journalEntry {
	e.id = len(c.journal) + 1
	e.command = c.command
	e.revision = engine.Revision
	e.turn = turnOf(c.game)
	e.awaiting = awaitedTurn(c.game)
	e.game = c.keep(fault.Must(c.game.Save()))
	e.log = c.keep(mustJSON(logOutcome(outcome)))
	c.journal = append(c.journal, &e)
	c.Warnings = append(c.Warnings, outcome.Warnings...)
	return &e
}
