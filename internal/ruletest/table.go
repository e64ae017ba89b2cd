package ruletest

import (
	"maps"

	"warden/engine"
	"warden/engine/source"
	"warden/engine/view"
	"warden/internal/fault"
	"warden/internal/outline"
	"warden/internal/referee"
)

// table opens the table game of a question, plays its entries, and answers the question with its outcome.
func (t *trial) table(step *engine.Node) {
	q := fault.Must(t.game.Question(outline.Name(step)))
	table := t.findTable(q, t.Text(step, "rules"))
	tableGame := t.openTableGame(q, table)
	status := tableGame.status(tableGame.game.Truth())
	t.expectValues(outline.Key(step, "opens"), status)
	t.expectAbsent(outline.Key(step, "absent"), status)
	for _, entry := range t.Texts(step, "entries") {
		tableGame.enter(entry)
	}
	gives := outline.Key(step, "gives")
	if gives == nil {
		return
	}
	if !tableGame.game.Pending().Over {
		fault.Raise("The record has not come to its end, so it gives no answer.")
	}
	fields := fault.Must(referee.TableAnswer(t.game, q, table, tableGame.game))
	t.expectAnswer(gives, table, fields)
	fault.Check(t.apply(engine.Input{Answer: &engine.Answer{Key: q.Key, Fields: fields}}))
}

// findTable returns the block that says how a question is played under a ruleset, and raises a fault if none does.
func (t *trial) findTable(q view.Question, rulesetName string) referee.Table {
	for _, table := range referee.Tables(t.ruleset.rules) {
		if table.Question == q.Name && table.Ruleset == rulesetName {
			return table
		}
	}
	panic(fault.New("These rules do not say how %s is played under %s.", q.Key, rulesetName))
}

func (t *trial) openTableGame(q view.Question, table referee.Table) *trial {
	forces := &source.File{
		Name: "the forces from " + table.Where.String(),
		Text: fault.Must(referee.TableScenario(t.game, q, table)),
	}
	r := t.ruleset.tableRuleset(table.Ruleset)
	tableGame := newTrial(r, t.mode)
	maps.Copy(tableGame.unitIDs, t.unitIDs)
	tableGame.isTableGame = true
	tableGame.start(fault.Must(r.rules.LoadScenario([]*source.File{forces}, nil)))
	return tableGame
}

// enter answers the question that a table game waits on.
func (t *trial) enter(entry string) {
	pending := t.game.Pending()
	if pending.Over {
		fault.Raise("The record has ended before the entry %q.", entry)
	}
	if len(pending.Questions) == 0 {
		fault.Raise("The record asks nothing, so it cannot take the entry %q.", entry)
	}
	if err := t.answer(pending.Questions[0].Key, entry); err != nil {
		fault.Raise("The entry %q is refused: %s", entry, err)
	}
}

// expectAnswer checks the fields that a table game has given against those that a key wants.
func (t *trial) expectAnswer(gives *engine.Node, table referee.Table, fields map[string]string) {
	answer := document{content: fields, shape: func(s *shapes) shape { return s.tableAnswer(table) }, trial: t}
	for _, entry := range t.Entries(gives) {
		t.checks++
		wanted := t.Value(entry, "any")
		got, isGiven := fields[entry.Name]
		switch {
		case !isGiven && wanted.IsNull():
			t.expectPossible(entry.Where, entry.Name, answer, asJSON(fields))
		case !isGiven:
			t.Faults.Add(entry.Where, "%s should be %s, and the answer lacks it.", entry.Name, wanted)
		case wanted.IsNull() || got != wanted.String():
			t.Faults.Add(entry.Where, "%s should be %s, and is %s.", entry.Name, show(asJSON(wanted)), got)
		}
	}
}
