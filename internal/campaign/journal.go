package campaign

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"

	"warden/internal/engine"
	"warden/internal/fault"
	"warden/internal/setup"
)

// The kinds of step.
const (
	newStep    = "new"
	ordersStep = "orders"
	runStep    = "run"
	answerStep = "answer"
	editStep   = "edit"
	amendStep  = "amend" // sets rules to wait for the next turn, or brings them in at once
	adoptStep  = "adopt" // brings in the rules that were waiting
	undoStep   = "undo"  // its parent is the step gone back to
)

// step is one entry of the journal.
type step struct {
	id, parent, command int
	kind                string
	revision            int
	setup, pending      int
	turn, awaiting      int
	input               input

	state, log []byte // nil until read, for a step that is in the record
}

// input is what a step was given.
type input struct {
	engine.Input
	Seed string `json:"seed,omitempty"`
	// Examples is the example orders that a new campaign was given, by commander.
	Examples map[string]string `json:"examples,omitempty"`
	// Question ties an answer to the id and the facts of the question that it was given to.
	Question string `json:"question,omitempty"`
	// SetAside lists the steps of orders and answers that an undo kept for later.
	SetAside []int `json:"set_aside,omitempty"`
}

func mustJSON(v any) []byte {
	data, err := json.Marshal(v)
	fault.Check(err)
	return data
}

func digest(data []byte) []byte {
	sum := sha256.Sum256(data)
	return sum[:]
}

func (c *Campaign) readJournal() {
	r := c.record
	var s step
	var text []byte
	r.each("SELECT id, parent, command, kind, revision, setup, pending, turn, awaiting, input FROM steps ORDER BY id", func() {
		read := s
		r.check(json.Unmarshal(text, &read.input))
		if read.id != len(c.steps)+1 || read.parent < 0 || read.parent >= read.id || (read.parent == 0) != (read.id == 1) {
			r.damaged(fmt.Sprintf("step %d of its journal is missing or out of place", len(c.steps)+1))
		}
		c.steps = append(c.steps, &read)
	}, &s.id, &s.parent, &s.command, &s.kind, &s.revision, &s.setup, &s.pending, &s.turn, &s.awaiting, &text)
	if len(c.steps) == 0 {
		r.damaged("its journal is empty")
	}
	var issued Report
	r.each("SELECT path, step, reader, turn FROM reports ORDER BY rowid", func() { c.reports = append(c.reports, issued) },
		&issued.Path, &issued.step, &issued.Reader, &issued.Turn)
	r.one("SELECT max(id) FROM setups", nil, &c.stored.setups)
	c.stored.steps, c.stored.reports, c.setupCount = len(c.steps), len(c.reports), c.stored.setups
	c.command = c.head().command + 1
}

func (c *Campaign) head() *step { return c.steps[len(c.steps)-1] }

// Stamp changes with every step but a commander's orders or, if exact, with those too.
// A form that was made under another stamp is stale.
func (c *Campaign) Stamp(exact bool) string {
	s := c.head()
	for !exact && s.kind == ordersStep {
		s = c.step(s.id - 1)
	}
	return strconv.Itoa(s.id)
}

func (c *Campaign) step(id int) *step { return c.steps[id-1] }

// line lists the steps that lead to one, from the first. Those that were undone are not among them.
func (c *Campaign) line(to *step) []*step {
	line := []*step{to}
	for to.parent != 0 {
		to = c.step(to.parent)
		line = append(line, to)
	}
	slices.Reverse(line)
	return line
}

// atOrders returns the last step at which the orders for a turn were awaited.
func (c *Campaign) atOrders(turn int) *step {
	latest := 0
	for _, s := range slices.Backward(c.line(c.head())) {
		if s.awaiting == turn && turn > 0 {
			return s
		}
		latest = max(latest, s.awaiting)
	}
	panic(fault.New("The orders for turn %d have not been called for. Give a turn from 1 to %d.", turn, latest))
}

func (c *Campaign) stateOf(s *step) []byte {
	if s.state == nil {
		var state, sum []byte
		c.record.one("SELECT state, digest FROM snapshots WHERE step = ?", []any{s.id}, &state, &sum)
		if !bytes.Equal(sum, digest(state)) {
			c.record.damaged(fmt.Sprintf("the game after step %d is not as it was saved", s.id))
		}
		return state
	}
	return s.state
}

func (c *Campaign) logOf(s *step) (log engine.Log) {
	text := s.log
	if text == nil {
		c.record.one("SELECT log FROM snapshots WHERE step = ?", []any{s.id}, &text)
	}
	c.record.check(json.Unmarshal(text, &log))
	return log
}

func (c *Campaign) setupOf(id int) *setup.Loaded {
	var body, sum []byte
	if c.setups[id] == nil {
		c.record.one("SELECT digest FROM setups WHERE id = ?", []any{id}, &sum)
		c.setups[id] = c.shelf[string(sum)]
	}
	if c.setups[id] == nil {
		stored := &setup.Setup{}
		c.record.one("SELECT body FROM setups WHERE id = ?", []any{id}, &body)
		if !bytes.Equal(sum, digest(body)) || json.Unmarshal(body, stored) != nil || len(stored.Layers) == 0 {
			c.record.damaged("its copy of the rules is not as it was saved")
		}
		loaded, err := stored.Load()
		fault.Check(err)
		c.setups[id], c.shelf[string(sum)] = loaded, loaded
	}
	return c.setups[id]
}

// gameAt returns the game as it was after a step.
func (c *Campaign) gameAt(s *step) *engine.Game {
	loaded := c.setupOf(s.setup)
	g, err := engine.Restore(loaded.Scenario, loaded.Scripts, c.stateOf(s))
	if err != nil {
		c.record.damaged(err.Error())
	}
	return g
}

// addStep journals the game as it now stands. The caller has filled in the kind,
// the input, and whatever differs from the step before.
func (c *Campaign) addStep(s step) *step {
	g := c.game
	state, err := g.Save()
	fault.Check(err)
	s.id, s.command, s.revision = len(c.steps)+1, c.command, engine.Revision
	s.turn, s.awaiting, s.state, s.log = g.World.Turn, g.Awaiting, state, mustJSON(g.Log)
	c.steps = append(c.steps, &s)
	c.Warnings = append(c.Warnings, g.Log.Warnings...)
	return &s
}

// following returns a step that follows the head, under the same rules.
func (c *Campaign) following(kind string, in input) step {
	head := c.head()
	return step{parent: head.id, kind: kind, input: in, setup: head.setup, pending: head.pending}
}

// write stores all that has been done since the campaign was opened.
func (c *Campaign) write() {
	r := c.record
	for id := c.stored.setups + 1; id <= c.setupCount; id++ {
		body := mustJSON(c.setups[id].Setup)
		r.exec("INSERT INTO setups VALUES (?, ?, ?, ?)", id, c.setups[id].Ruleset(), string(body), digest(body))
	}
	for _, s := range c.steps[c.stored.steps:] {
		r.exec("INSERT INTO steps VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
			s.id, s.parent, s.command, s.kind, s.revision, s.setup, s.pending, s.turn, s.awaiting, string(mustJSON(s.input)))
		r.exec("INSERT INTO snapshots VALUES (?, ?, ?, ?)", s.id, digest(s.state), string(s.state), string(s.log))
	}
	for _, issued := range c.reports[c.stored.reports:] {
		r.exec("INSERT INTO reports VALUES (?, ?, ?, ?, ?)", issued.Path, issued.step, issued.Reader, issued.Turn, issued.packed)
	}
	for _, job := range c.chores {
		r.exec("INSERT INTO chores (path, body, unless) VALUES (?, ?, ?)", job.path, job.body, job.unless)
	}
}
