package campaign

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"warden/engine/source"
	"warden/internal/dice"
	"warden/internal/engine"
	"warden/internal/engine/belief"
	"warden/internal/engine/rules"
	"warden/internal/english"
	"warden/internal/fault"
	"warden/internal/layering"
	"warden/internal/referee"
	"warden/internal/setup"
)

// recordsFolder holds table records. Each is a small campaign, whose scenario is named after the question that it settles.
const recordsFolder = "battles"

// Records lists the folders of a campaign's table records.
func Records(dir string) (all []string) {
	entries, _ := os.ReadDir(filepath.Join(dir, recordsFolder))
	for _, entry := range entries {
		if at := filepath.Join(dir, recordsFolder, entry.Name()); dir != "" && Exists(at) {
			all = append(all, at)
		}
	}
	return all
}

func (c *Campaign) recordStem(q belief.Question) string {
	return c.path(fmt.Sprintf("%s/turn-%02d-%s", recordsFolder, q.Turn, referee.PackName(q)))
}

// Tables names the rulesets under which a question's record can be kept.
func (c *Campaign) Tables(q belief.Question) (names []string) {
	for _, t := range c.game.Rules.Tables {
		if t.Question == q.Name {
			names = append(names, t.Ruleset)
		}
	}
	return names
}

// table finds how a question is settled under some layers of rules: by the entry for a fork, or else for what it extends.
func (c *Campaign) table(q belief.Question, layers []*source.Layer) *rules.Table {
	for _, layer := range slices.Backward(layers) {
		for _, t := range c.game.Rules.Tables {
			if t.Question == q.Name && t.Ruleset == layer.Name {
				return t
			}
		}
	}
	panic(fault.New("These rules do not say how %s is played under %s. %s", q.Key, layering.Name(layers),
		cmp.Or(english.Suggest("", c.Tables(q)), "A house rule can, with a table block.")))
}

// Record opens the table record of a question as it now stands, to read; or gives nil if it has none. The caller closes it.
func (c *Campaign) Record(q belief.Question) (*Campaign, error) {
	for _, dir := range Records(c.Dir) {
		if !strings.HasPrefix(filepath.Clean(dir), filepath.Clean(c.recordStem(q))) {
			continue
		}
		record, err := c.shelf.Open(dir, false)
		if err != nil || record.Setup().ScenarioName == Identify(q) {
			return record, err
		}
		record.Close()
	}
	return nil, nil //nolint:nilnil // there may well be none
}

// OpenRecord starts, in memory, the table record of a question, under the ruleset, house rules and options of a request.
func (c *Campaign) OpenRecord(key string, request setup.Request) (record *Campaign, err error) {
	defer fault.Catch(&err)
	q, err := c.game.Question(key)
	fault.Check(err)
	existing, err := c.Record(q)
	if fault.Check(err); existing != nil {
		existing.Close()
		fault.Raise("%s has a record already, in %s. Play on with that or, to start afresh, move that folder away.", q.Key, existing.Dir)
	}
	ruleset, err := setup.FindRuleset(request.Ruleset)
	fault.Check(err)
	wanted := &setup.Setup{ScenarioName: Identify(q), Settings: request.Settings}
	wanted.Layers, err = setup.Layers(ruleset, request.Houses)
	fault.Check(err)
	t := c.table(q, wanted.Layers)
	text, err := referee.TableScenario(c.game, q, t)
	fault.Check(err)
	wanted.Scenario = []*source.File{{Name: "the forces from " + t.Origin.Where.String(), Text: text}}
	loaded, err := wanted.Load()
	fault.Check(err)
	dir := c.recordStem(q)
	for n := 2; Exists(dir); n++ {
		dir = fmt.Sprintf("%s-%d", c.recordStem(q), n)
	}
	return start(dir, loaded, dice.Fingerprint(c.game.Seed+"\n"+q.ID)), nil
}

// CloseRecord answers a question with the outcome of its table record, and returns that answer.
func (c *Campaign) CloseRecord(key string) (answer engine.Answer, err error) {
	defer fault.Catch(&err)
	q, err := c.game.Question(key)
	fault.Check(err)
	record, err := c.Record(q)
	if fault.Check(err); record == nil {
		fault.Raise("%s has no table record, or its forces have changed since that was opened. Open one, or answer it yourself.", q.Key)
	}
	defer record.Close()
	if !record.game.Over {
		fault.Raise("The record in %s has not come to its end. To see what can be entered there: warden status -C %[1]s", record.Dir)
	}
	answer.Key = q.Key
	answer.Fields, err = referee.TableAnswer(c.game, q, c.table(q, record.Setup().Layers), record.game)
	fault.Check(err)
	_, err = c.Answer(answer)
	return answer, err
}
