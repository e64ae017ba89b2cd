package ruletest

import (
	"slices"

	"warden/engine/source"
	"warden/internal/engine"
	"warden/internal/engine/belief"
	"warden/internal/engine/rules"
	"warden/internal/engine/syntax"
	"warden/internal/engine/value"
	"warden/internal/engine/world"
	"warden/internal/fault"
	"warden/internal/referee"
	"warden/internal/setup"
)

// table opens the record of a question, plays its entries, and answers the question with its outcome.
func (t *trial) table(b *syntax.Block) {
	q, name := must(t.game.Question(b.Name())), t.text(b.Key("rules"))
	i := slices.IndexFunc(t.game.Rules.Tables, func(table *rules.Table) bool { return table.Question == q.Name && table.Ruleset == name })
	if i < 0 {
		fault.Raise("These rules do not say how %s is played under %s.", q.Key, name)
	}
	table := t.game.Rules.Tables[i]
	record := t.openRecord(q, table)
	status := record.status("")
	t.values(b.Key("opens"), status)
	t.absent(b, status)
	for _, entry := range t.Texts(b, "entries") {
		if record.game.Over {
			fault.Raise("The record has ended before the entry %q.", entry)
		}
		if err := record.answer(record.game.Waiting()[0].Key, entry); err != nil {
			fault.Raise("The entry %q is refused: %s", entry, err)
		}
	}
	if b.Key("gives") == nil {
		return
	}
	if !record.game.Over {
		fault.Raise("The record has not come to its end, so it gives no answer.")
	}
	fields := must(referee.TableAnswer(t.game, q, table, record.game))
	for _, entry := range t.Entries(b.Key("gives")) {
		t.expected++
		got, isGiven := fields[entry.Name]
		switch wanted := t.Value(entry, world.Of(value.Any)); {
		case !isGiven && !wanted.IsNull():
			t.Faults.Add(entry.Where, "%s should be %s, and the answer lacks it.", entry.Name, wanted)
		case isGiven && (wanted.IsNull() || got != wanted.String()):
			t.Faults.Add(entry.Where, "%s should be %s, and is %s.", entry.Name, show(wanted.Plain()), got)
		}
	}
	t.must(t.apply(engine.Input{Answer: &engine.Answer{Key: q.Key, Fields: fields}}))
}

func (t *trial) openRecord(q belief.Question, table *rules.Table) *trial {
	forces := &source.File{Name: "the forces from " + table.Origin.Where.String(), Text: must(referee.TableScenario(t.game, q, table))}
	wanted := &setup.Setup{Layers: must(setup.Layers(must(setup.FindRuleset(table.Ruleset)), nil)), Scenario: []*source.File{forces}}
	loaded := must(wanted.Load())
	record := &trial{mode: t.mode, game: engine.Unstarted(loaded.Scenario, loaded.Scripts, seed)}
	t.must(record.apply(engine.Input{Run: &engine.Run{}}))
	return record
}
