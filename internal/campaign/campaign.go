// Package campaign keeps a campaign in a folder: the record, the in-tray and the reports.
//
// A command opens a [Campaign], works on it in memory, and commits. All that it
// did then goes into the record in one transaction, together with a list of
// chores: the files to write and to move. The chores are done after the commit,
// and if that is cut short the next command does them. So a command that fails,
// is killed or runs out of disk has either happened whole or not at all.
package campaign

import (
	"crypto/rand"
	"os"
	"path/filepath"
	"strings"

	"warden/internal/engine"
	"warden/internal/fault"
	"warden/internal/referee"
	"warden/internal/setup"
)

// Campaign is one command's hold on a campaign.
type Campaign struct {
	Dir string
	// Warnings is what the referee should be told of all that has been done.
	Warnings []string

	record     *record // nil for a campaign that has not been stored yet
	game       *engine.Game
	steps      []*step
	reports    []Report
	setups     map[int]*setup.Loaded
	shelf      RulesCache
	setupCount int
	chores     []chore
	examples   map[string]string // example orders that have yet to be put in the in-tray, by commander
	command    int
	stored     struct{ steps, reports, setups int } // how many of each the record holds
}

// Exists reports whether a folder holds a campaign.
func Exists(dir string) bool {
	_, err := os.Lstat(filepath.Join(dir, recordName))
	return err == nil
}

// IsRecord reports whether a file is a campaign's record, or a copy of one under any name.
func IsRecord(path string) bool {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() {
		return false
	}
	return fault.Try(func() {
		r := openRecord(path)
		defer r.close()
		r.checkFormat()
	}) == nil || strings.EqualFold(filepath.Base(path), recordName)
}

// Find returns the folder of the campaign that is meant when none is named: this
// folder, or the only one directly below it. ruleset narrows the choice if it is
// not empty. The result is empty if there is none.
func Find(ruleset string) (string, error) {
	if Exists(".") {
		return ".", nil
	}
	entries, err := os.ReadDir(".")
	var found []string
	for _, entry := range entries {
		if Exists(entry.Name()) && (ruleset == "" || mayBeOf(entry.Name(), ruleset)) {
			found = append(found, entry.Name())
		}
	}
	if len(found) > 1 {
		return "", fault.New("There are several campaigns here. Say which, with -C %s.", strings.Join(found, " or -C "))
	}
	return strings.Join(found, ""), err
}

// mayBeOf counts a record that cannot be read, so that its fault is reported rather than passed over.
func mayBeOf(dir, ruleset string) bool {
	name := ruleset
	_ = fault.Try(func() {
		r := openRecord(filepath.Join(dir, recordName))
		defer r.close()
		r.checkFormat()
		r.one("SELECT ruleset FROM setups JOIN steps ON steps.setup = setups.id ORDER BY steps.id DESC LIMIT 1", nil, &name)
	})
	return name == ruleset
}

// Open opens a campaign. To change it, ask for the lock, which keeps every other
// Warden from changing it until [Campaign.Close].
func Open(dir string, lock bool) (*Campaign, error) { return RulesCache{}.Open(dir, lock) }

// RulesCache keeps rules that have been compiled, for a program that opens campaigns again and again.
// Only one of its campaigns may be in use at a time.
type RulesCache map[string]*setup.Loaded

// Open is [Open], with rules from the shelf.
func (shelf RulesCache) Open(dir string, lock bool) (c *Campaign, err error) {
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return nil, fault.New("%s is a file, and a campaign is a folder. To open a copy of a record, put it in a new folder under the name %s.", dir, recordName)
	}
	if !Exists(dir) {
		return nil, fault.New("There is no campaign in %s. To start one: warden new --ruleset NAME", dir)
	}
	c = &Campaign{Dir: dir, setups: map[int]*setup.Loaded{}, shelf: shelf}
	err = fault.Try(func() {
		c.record = openRecord(filepath.Join(dir, recordName))
		c.record.checkFormat()
		c.begin(lock)
		c.readJournal()
		c.game = c.gameAt(c.head())
	})
	if err != nil {
		c.Close()
		return nil, err
	}
	return c, nil
}

// begin starts the command's transaction, at a moment when no chores are left undone.
func (c *Campaign) begin(lock bool) {
	for {
		if lock {
			c.record.exec("BEGIN IMMEDIATE")
		} else {
			c.record.exec("BEGIN")
		}
		var undone int
		if c.record.one("SELECT count(*) FROM chores", nil, &undone); undone == 0 {
			return
		}
		c.record.exec("ROLLBACK")
		err := c.doChores()
		if err != nil && !lock { // reading needs no files
			c.Warnings = append(c.Warnings, err.Error())
			c.record.exec("BEGIN")
			return
		}
		fault.Check(err)
	}
}

// New starts a campaign in memory, and plays it up to its first orders. An empty seed means one chosen at random.
func New(dir string, request setup.Request, seed string) (c *Campaign, err error) {
	defer fault.Catch(&err)
	if Exists(dir) {
		return nil, fault.New("There is already a campaign in %s, and Warden never overwrites one. To start another, name a new folder with -C.", dir)
	}
	if left, _ := os.ReadDir(filepath.Join(dir, reportsFolder)); len(left) > 0 {
		return nil, fault.New("%s holds the reports of a campaign, but not its %s. Put that back, or name a new folder with -C.", dir, recordName)
	}
	loaded, examples, err := setup.Gather(request)
	if err != nil {
		return nil, err
	}
	if seed == "" {
		seed = rand.Text()
	}
	c = start(dir, loaded, seed)
	c.offerExamples(examples)
	return c, nil
}

func start(dir string, loaded *setup.Loaded, seed string) *Campaign {
	g, err := engine.New(loaded.Scenario, loaded.Scripts, seed)
	fault.Check(err)
	fault.Check(referee.CheckTemplates(g))
	c := &Campaign{Dir: dir, game: g, setups: map[int]*setup.Loaded{1: loaded}, shelf: RulesCache{}, setupCount: 1, command: 1}
	c.issueReports(c.addStep(step{kind: newStep, setup: 1, input: input{Seed: seed}}), before{reports: make([]int, len(g.Views))})
	return c
}

// Game returns the game as it stands. It must be changed only through the campaign.
func (c *Campaign) Game() *engine.Game { return c.game }

// GameAt returns the game as it stood when the orders for a turn were awaited.
func (c *Campaign) GameAt(turn int) (g *engine.Game, err error) {
	defer fault.Catch(&err)
	return c.gameAt(c.atOrders(turn)), nil
}

// apply gives the game an input, journals it, and issues the reports that come of it.
// A run that changes nothing is left out. It reports whether there was a change.
func (c *Campaign) apply(kind string, in input) bool {
	g, since := c.game, c.now()
	g.Log = engine.Log{}
	if err := g.Apply(in.Input); err != nil {
		panic(err)
	}
	earlier := c.stateOf(c.head())
	s := c.addStep(c.following(kind, in))
	if kind == runStep && string(s.state) == string(earlier) {
		c.steps = c.steps[:len(c.steps)-1]
		return false
	}
	c.issueReports(s, since)
	return true
}

// Commit stores all that has been done, and then writes its files.
func (c *Campaign) Commit() (err error) {
	defer fault.Catch(&err)
	if c.record == nil {
		c.create()
	} else {
		c.write()
		c.record.exec("COMMIT")
	}
	if len(c.chores) == 0 {
		return nil
	}
	if err := c.doChores(); err != nil {
		c.Warnings = append(c.Warnings, "The campaign is saved, but not all of its files. "+err.Error())
	}
	return nil
}

// create builds the record under another name, so that a campaign appears whole or not at all.
func (c *Campaign) create() {
	c.placeExamples()
	cannot := func(err error) {
		if err != nil {
			fault.Raise("The campaign cannot be made in %s: %s.", c.Dir, fault.Cause(err))
		}
	}
	cannot(os.MkdirAll(filepath.Join(c.Dir, map[bool]string{true: trayFolder}[c.game.Rules.TakesOrders()]), 0o777))
	draft, err := os.CreateTemp(c.Dir, ".new-campaign-*")
	cannot(err)
	defer os.Remove(draft.Name())
	cannot(draft.Close())
	c.record = openRecord(draft.Name())
	c.record.path = filepath.Join(c.Dir, recordName)
	c.record.exec("PRAGMA journal_mode = OFF; BEGIN")
	c.record.create()
	c.write()
	c.record.exec("COMMIT")
	c.record.close()
	err = os.Link(draft.Name(), c.record.path)
	if err != nil && Exists(c.Dir) {
		fault.Raise("Another Warden has just started a campaign in %s, so this one was not kept.", c.Dir)
	}
	if err != nil { // not every disk has links
		cannot(os.Rename(draft.Name(), c.record.path))
	}
	_ = os.Remove(draft.Name()) // Windows would not allow it once the record is open
	c.record = openRecord(c.record.path)
}

// Close lets go of the campaign. What has not been committed is forgotten.
func (c *Campaign) Close() {
	if c.record != nil {
		c.record.close()
	}
}
