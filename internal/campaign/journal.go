package campaign

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"

	"warden/engine"
	"warden/internal/fault"
	"warden/internal/referee"
	"warden/internal/setup"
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

	setup     int // the id of the one in force afterwards
	nextSetup int // the id of one that waits for the next turn, or 0
	turn      int // the one that the game is in afterwards
	awaiting  int // the turn whose orders are awaited afterwards, or 0

	// The saved game and the storedLog, as JSON. Both are nil for an entry that was read from the store.
	state, log []byte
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

func digest(data []byte) []byte {
	sum := sha256.Sum256(data)
	return sum[:]
}

// readJournal reads the journal and the list of reports. What they hold is read when it is needed.
func (c *Campaign) readJournal() {
	c.journal = c.store.journal()
	c.reports = c.store.reports()
	c.store.one("SELECT max(id) FROM setups", nil, &c.setupCount)
	c.stored = counts{entries: len(c.journal), reports: len(c.reports), setups: c.setupCount}
	c.command = c.head().command + 1
}

func (s *store) journal() (all []*journalEntry) {
	const query = "SELECT id, parent, command, kind, revision, setup, pending, turn, awaiting, input " +
		"FROM steps ORDER BY id"
	var row journalEntry
	var inputText []byte
	add := func() {
		e := row
		s.check(json.Unmarshal(inputText, &e.input))
		hasParent := e.parent > 0 && e.parent < e.id
		isFirst := e.id == 1 && e.parent == 0
		if e.id != len(all)+1 || !hasParent && !isFirst {
			s.damaged(fmt.Sprintf("step %d of its journal is missing or out of place", len(all)+1))
		}
		all = append(all, &e)
	}
	s.each(query, add, &row.id, &row.parent, &row.command, &row.kind, &row.revision,
		&row.setup, &row.nextSetup, &row.turn, &row.awaiting, &inputText)
	if len(all) == 0 {
		s.damaged("its journal is empty")
	}
	return all
}

func (s *store) reports() (all []Report) {
	var r Report
	add := func() { all = append(all, r) }
	s.each("SELECT path, step, reader, turn FROM reports ORDER BY rowid", add, &r.Path, &r.entry, &r.Reader, &r.Turn)
	return all
}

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

// stateOf returns the game as it was saved after an entry.
func (c *Campaign) stateOf(e *journalEntry) []byte {
	if e.state != nil {
		return e.state
	}
	var state, sum []byte
	c.store.one("SELECT state, digest FROM snapshots WHERE step = ?", []any{e.id}, &state, &sum)
	if !bytes.Equal(sum, digest(state)) {
		c.store.damaged(fmt.Sprintf("the game after step %d is not as it was saved", e.id))
	}
	return state
}

func (c *Campaign) logOf(e *journalEntry) (log storedLog) {
	text := e.log
	if text == nil {
		c.store.one("SELECT log FROM snapshots WHERE step = ?", []any{e.id}, &text)
	}
	c.store.check(json.Unmarshal(text, &log))
	return log
}

// workingOf returns the lines that say what happened in a journal entry, and why.
func (c *Campaign) workingOf(e *journalEntry) (working []engine.Entry) {
	for _, line := range c.logOf(e).Lines {
		working = append(working, line.Entry())
	}
	return working
}

// setupOf returns the setup that has an id, and compiles it only if the cache does not have it.
func (c *Campaign) setupOf(id int) *setup.Loaded {
	if c.setups[id] != nil {
		return c.setups[id]
	}
	var sum []byte
	c.store.one("SELECT digest FROM setups WHERE id = ?", []any{id}, &sum)
	if c.rulesCache[string(sum)] == nil {
		c.rulesCache[string(sum)] = fault.Must(c.store.setup(id, sum).Load())
	}
	c.setups[id] = c.rulesCache[string(sum)]
	return c.setups[id]
}

func (s *store) setup(id int, sum []byte) *setup.Setup {
	var body []byte
	s.one("SELECT body FROM setups WHERE id = ?", []any{id}, &body)
	stored := &setup.Setup{}
	err := json.Unmarshal(body, stored)
	if !bytes.Equal(sum, digest(body)) || err != nil || len(stored.Layers) == 0 {
		s.damaged("its copy of the rules is not as it was saved")
	}
	return stored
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
	g, err := engine.Restore(loaded.Scenario, loaded.Scripts.NewHost, c.stateOf(e), engine.Options{})
	if err != nil {
		c.store.damaged(err.Error())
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
	e.state = fault.Must(c.game.Save())
	e.log = mustJSON(logOutcome(outcome))
	c.journal = append(c.journal, &e)
	c.Warnings = append(c.Warnings, outcome.Warnings...)
	return &e
}
