package campaign

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"warden/engine"
	"warden/engine/source"
	"warden/engine/view"
	"warden/internal/dice"
	"warden/internal/english"
	"warden/internal/fault"
	"warden/internal/layering"
	"warden/internal/pack"
	"warden/internal/referee"
	"warden/internal/setup"
)

// tableGamesFolder holds a campaign's table games. Each is a small campaign
// of its own, whose scenario has the stamp of the question that it settles as its name.
const tableGamesFolder = "battles"

// tableGameDirs lists the folders of the table games of the campaign in a folder.
func tableGameDirs(dir string) (all []string) {
	if dir == "" {
		return nil
	}
	entries, _ := os.ReadDir(filepath.Join(dir, tableGamesFolder))
	for _, entry := range entries {
		if at := filepath.Join(dir, tableGamesFolder, entry.Name()); Exists(at) {
			all = append(all, at)
		}
	}
	return all
}

// tableGameStem is the folder of a question's table game, less any number that has been added to it.
func (c *Campaign) tableGameStem(q view.Question) string {
	return c.Path(fmt.Sprintf("%s/turn-%02d-%s", tableGamesFolder, q.Turn, pack.Name(q.Key)))
}

// tableGameOf opens, to read, the table game of a question with the facts that it
// has now. It gives nil if there is none. The caller closes it.
func (c *Campaign) tableGameOf(q view.Question) *Campaign {
	for _, dir := range tableGameDirs(c.Dir) {
		number, begins := strings.CutPrefix(dir, c.tableGameStem(q))
		if !begins || !copyNumber.MatchString(number) {
			continue
		}
		tableGame := fault.Must(c.rulesCache.Open(dir, ToRead))
		if tableGame.inForce().ScenarioName == q.Stamp {
			return tableGame
		}
		tableGame.Close()
	}
	return nil
}

// tablesFor lists the ways in which the rules let a question be played on the table.
func (c *Campaign) tablesFor(q view.Question) []referee.Table {
	isForAnother := func(t referee.Table) bool { return t.Question != q.Name }
	return slices.DeleteFunc(referee.Tables(c.inForce().Rules), isForAnother)
}

func (c *Campaign) tableRulesets(q view.Question) (names []string) {
	for _, t := range c.tablesFor(q) {
		names = append(names, t.Ruleset)
	}
	return names
}

// tableUnder finds how a question is played under some layers: as a fork has it, or else as what that extends.
func (c *Campaign) tableUnder(q view.Question, layers []*source.Layer) referee.Table {
	tables := c.tablesFor(q)
	for _, layer := range slices.Backward(layers) {
		for _, t := range tables {
			if t.Ruleset == layer.Name {
				return t
			}
		}
	}
	advice := cmp.Or(english.Suggest("", c.tableRulesets(q)), "A house rule can, with a table block.")
	panic(fault.New("These rules do not say how %s is played under %s. %s", q.Key, layering.Name(layers), advice))
}

// TableState is the state of a question's table game.
type TableState struct {
	Rulesets []string // under which one can be opened
	Dir      string   // empty until one is
	Over     bool     // whether that one has been played to its end
}

// tableState returns nil for a question that cannot be played on the table.
// A table game that cannot be opened is only a warning, since the question can be answered without it.
func (c *Campaign) tableState(q view.Question) *TableState {
	state := &TableState{Rulesets: c.tableRulesets(q)}
	if state.Rulesets == nil {
		return nil
	}
	var tableGame *Campaign
	if err := fault.Try(func() { tableGame = c.tableGameOf(q) }); err != nil {
		c.warnOnce("%s", err)
	}
	if tableGame != nil {
		defer tableGame.Close()
		state.Dir = tableGame.Dir
		state.Over = tableGame.game.Pending().Over
	}
	return state
}

// warnOfOverruling is for a run that has the rules settle every question, even one that has a table game.
func (c *Campaign) warnOfOverruling() {
	for _, q := range c.game.Pending().Questions {
		if state := c.tableState(q); state != nil && state.Dir != "" {
			c.warn("%s has a table record, but this run has dice settle it. "+
				"To use the record's result, close the record before the run.", q.Key)
		}
	}
}

// TableRequest names a question, and the rules under which it is played on the table.
type TableRequest struct {
	Key  string
	Form *FromForm // if it is not nil, in place of the key
	// Rules is the ruleset, house rules and options.
	Rules setup.Request
	// OnlyOffered takes no ruleset but those in the question's [TableState], so that a form cannot name a path.
	OnlyOffered bool
}

// OpenedTable is a table game that has just been opened.
type OpenedTable struct {
	// Key is that of its question, in full.
	Key string
	// TableGame is in memory. The caller commits it, and closes it.
	TableGame *Campaign
}

// OpenTableGame starts the table game of a question, filled with its forces. The campaign itself is not changed.
func (c *Campaign) OpenTableGame(request TableRequest) (opened *OpenedTable, err error) {
	defer fault.Catch(&err)
	q, err := c.questionMeant(request.Key, request.Form)
	if err != nil {
		return nil, err
	}
	if request.OnlyOffered && !slices.Contains(c.tableRulesets(q), request.Rules.Ruleset) {
		fault.Raise("These rules do not say how %s is played under %s.", q.Key, request.Rules.Ruleset)
	}
	existing := c.tableGameOf(q)
	if existing != nil {
		existing.Close()
		fault.Raise("%s has a record already, in %s. Play on with that or, to start afresh, move that folder away.",
			q.Key, existing.Dir)
	}
	layers := fault.Must(setup.Layers(fault.Must(setup.FindRuleset(request.Rules.Ruleset)), request.Rules.Houses))
	t := c.tableUnder(q, layers)
	forces := &source.File{
		Name: "the forces from " + t.Where.String(),
		Text: fault.Must(referee.TableScenario(c.game, q, t)),
	}
	wanted := &setup.Setup{
		Layers:       layers,
		ScenarioName: q.Stamp,
		Scenario:     []*source.File{forces},
		Settings:     request.Rules.Settings,
	}
	seed := dice.Fingerprint(c.seed() + "\n" + q.ID) // the players at the table must not learn the campaign's
	tableGame := start(freeFolder(c.tableGameStem(q)), fault.Must(wanted.Load()), seed)
	return &OpenedTable{Key: q.Key, TableGame: tableGame}, nil
}

// CloseTableGame answers a question with the outcome of its table game.
// The question is picked out by its form or, if that is nil, by its key.
func (c *Campaign) CloseTableGame(key string, form *FromForm) (answered *Answered, err error) {
	defer fault.Catch(&err)
	q, err := c.questionMeant(key, form)
	if err != nil {
		return nil, err
	}
	tableGame := c.tableGameOf(q)
	if tableGame == nil {
		return nil, fault.New("%s has no table record, or its forces have changed since that was opened. "+
			"Open one, or answer it yourself.", q.Key)
	}
	defer tableGame.Close()
	if !tableGame.game.Pending().Over {
		fault.Raise("The record in %s has not come to its end. "+
			"To see what can be entered there: warden status -C %[1]s", tableGame.Dir)
	}
	t := c.tableUnder(q, tableGame.inForce().Layers)
	fields := fault.Must(referee.TableAnswer(c.game, q, t, tableGame.game))
	return c.answer(q, engine.Answer{Fields: fields}), nil
}
