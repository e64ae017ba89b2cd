package ruletest

import (
	"bytes"
	"encoding/json"
	"strings"

	"warden/internal/engine"
	"warden/internal/engine/rules"
	"warden/internal/engine/scenario"
	"warden/internal/engine/syntax"
	"warden/internal/engine/value"
	"warden/internal/engine/world"
	"warden/internal/fault"
	"warden/internal/report"
)

// Mode is a way of running a case. Every case must come out the same in all of them.
type Mode int

// The modes.
const (
	Plain Mode = iota
	// Reloading saves the game and loads it again after every task and every input.
	Reloading
	// Replaying then plays the case's journal, by way of JSON, in a new game, which must end in the same bytes.
	Replaying
)

const seed = "test"

// trial is one running of a case. Its methods raise a fault where the case fails.
type trial struct {
	syntax.Reader
	mode     Mode
	game     *engine.Game
	journal  []engine.Input
	expected int // how many checks have been made
}

// Run runs the case, and returns what went wrong.
func (c *Case) Run(mode Mode) (err error) {
	defer fault.Catch(&err)
	defer fault.Locate(&c.Where)
	t := &trial{mode: mode}
	loaded, err := scenario.Build(c.suite.Rules, c.scenario, nil)
	if t.outcome(c.block, "refused", err); err != nil {
		return t.Faults.Err()
	}
	t.game = engine.Unstarted(loaded, c.suite.Scripts, seed)
	t.must(t.apply(engine.Input{Run: &engine.Run{}}))
	for _, step := range c.steps {
		if t.take(step); len(t.Faults) > 0 {
			return t.Faults.Err()
		}
	}
	for _, left := range t.game.Entered {
		if len(left.Totals) > 0 {
			fault.Raise("The dice %s were never rolled.", left)
		}
	}
	if t.expected == 0 {
		fault.Raise("This case expects nothing, so it cannot fail. Add an expect.")
	}
	if mode != Plain {
		t.replay(loaded, c.suite)
	}
	return nil
}

func (t *trial) must(err error) {
	if err != nil {
		panic(err)
	}
}

func (t *trial) save() []byte {
	saved, err := t.game.Save()
	fault.Check(err)
	return saved
}

// apply leaves the game as it was if the input is refused.
func (t *trial) apply(in engine.Input) error {
	g, before := t.game, t.save()
	if t.mode == Reloading {
		g.AfterTask = func() { t.must(g.Load(t.save())) }
	}
	g.Log = engine.Log{}
	if err := g.Apply(in); err != nil {
		t.must(g.Load(before))
		return err
	}
	if t.journal = append(t.journal, in); g.AfterTask != nil {
		g.AfterTask()
	}
	return nil
}

func (t *trial) replay(scenario *scenario.Scenario, suite *Suite) {
	var journal []engine.Input
	written, err := json.Marshal(t.journal)
	fault.Check(err)
	fault.Check(json.Unmarshal(written, &journal))
	again := &trial{game: engine.Unstarted(scenario, suite.Scripts, seed)}
	for _, in := range journal {
		t.must(again.game.Apply(in))
	}
	if !bytes.Equal(again.save(), t.save()) {
		fault.Raise("Played again from its journal, the case ends differently.")
	}
}

func (t *trial) take(b *syntax.Block) {
	defer fault.Locate(&b.Where)
	switch b.Type {
	case "orders":
		t.orders(b.Name(), b.Key("text"), b)
	case "run":
		t.run(b)
	case "answer":
		t.outcome(b, "refused", t.answer(b.Name(), t.text(b.Key("fields"))))
	case "table":
		t.table(b)
	case "edit":
		edit := &engine.Edit{Why: "test"}
		for _, entry := range t.Entries(b.Key("set")) {
			edit.Set = append(edit.Set, rules.Setting{Name: entry.Name, Value: t.Value(entry, world.Of(value.Any)).String()})
		}
		t.outcome(b, "refused", t.apply(engine.Input{Edit: edit}))
		t.outcome(b, "warns", joined(t.game.Log.Warnings))
	case "expect":
		t.expect(b)
	}
}

func joined(messages []string) error {
	if len(messages) == 0 {
		return nil
	}
	return fault.New("%s", strings.Join(messages, " "))
}

// outcome checks that there is an error if and only if a block has a key, and that it holds the key's words.
func (t *trial) outcome(b *syntax.Block, name string, err error) {
	key := b.Key(name)
	switch {
	case key == nil && err != nil:
		panic(fault.New("%s", err))
	case key != nil && err == nil:
		panic(fault.At(key.Where, "This was expected, and did not happen."))
	case key != nil:
		t.words(key, err.Error(), true)
	}
}

// orders hands in a sheet. checks is the block that says what should come of it, or nil.
func (t *trial) orders(commander string, text *syntax.Key, checks *syntax.Block) {
	defer fault.Locate(&text.Where)
	lines := t.Value(text, world.ListOf(world.Of(value.Text))).Texts()
	if err := t.apply(engine.Input{Orders: &engine.Orders{Commander: commander, Text: strings.Join(lines, "\n")}}); err != nil {
		t.outcome(checks, "refused", err)
		return
	}
	v, _ := t.game.View(commander)
	problems := map[bool][]string{}
	for _, problem := range v.Sheet.Problems {
		problems[problem.IsError()] = append(problems[problem.IsError()], problem.Message)
	}
	t.outcome(checks, "refused", joined(problems[true]))
	t.outcome(checks, "warns", joined(problems[false]))
	t.values(checks.Key("receipt"), report.NewReceipt(v, nil))
}

func (t *trial) text(key *syntax.Key) string { return t.Value(key, world.Of(value.Text)).Text() }

func (t *trial) answer(key, fields string) error {
	answer := &engine.Answer{Key: key, Fields: map[string]string{}}
	for word := range strings.FieldsSeq(fields) {
		if name, text, isNamed := strings.Cut(word, "="); word == "auto" {
			answer.Auto = true
		} else if !isNamed {
			answer.Words = append(answer.Words, word)
		} else {
			answer.Fields[name] = text
		}
	}
	return t.apply(engine.Input{Answer: answer})
}

func (t *trial) run(b *syntax.Block) {
	for _, entry := range t.Entries(b.Key("orders")) {
		t.orders(entry.Name, entry, nil)
	}
	for _, entry := range t.Entries(b.Key("answers")) {
		t.must(t.answer(entry.Name, t.text(entry)))
	}
	var rolls, warnings []string
	for _, entry := range t.Entries(b.Key("dice")) {
		totals := t.Value(entry, world.ListOf(world.Of(value.Numeric)))
		rolls = append(rolls, entry.Name+"="+strings.Trim(totals.String(), "[]"))
	}
	var err error
	for turns := max(1, t.Int(b, "turns", 1, 1000)); turns > 0 && err == nil; turns-- {
		err = t.apply(engine.Input{Run: &engine.Run{Force: true, Auto: t.Flag(b, "auto"), Rolls: rolls}})
		rolls, warnings = nil, append(warnings, t.game.Log.Warnings...)
	}
	t.outcome(b, "refused", err)
	t.outcome(b, "warns", joined(warnings))
	t.values(b.Key("expect"), t.status(""))
}
