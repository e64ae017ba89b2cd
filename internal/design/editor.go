package design

import (
	"crypto/rand"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"warden/engine/source"
	"warden/internal/fault"
	"warden/internal/setup"
)

// Editor works on the scenario in one folder. Any number of goroutines may use it. It looks at the files afresh for
// every request, so other programs may change them meanwhile.
type Editor struct {
	folder  folder
	home    string // the folder's absolute path
	secret  string
	decoder decoder

	lock   sync.Mutex
	rules  *rules
	latest *document // the last that was read, under those rules; or nil
}

// Open returns an editor for a folder, which need not be there yet. It writes nothing.
//
// If the choice has no ruleset, it is the one that was last used there, or else whichever of some others fits best.
func Open(dir string, choice Choice, others []string) (e *Editor, err error) {
	defer fault.Catch(&err)
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		fault.Raise("%s is a file, and the editor works on a folder. Put it in a folder of its own, with any sheets "+
			"and pictures that it names, and give that.", dir)
	}
	e = &Editor{folder: folder(dir), home: fault.Must(filepath.Abs(dir)), secret: rand.Text()}
	if e.folder.has(setup.CampaignStore) {
		fault.Raise("%s holds a campaign, which has its own copy of its scenario. "+
			"Name a scenario's folder, or a new one.", dir)
	}
	j := e.folder.readJournal()
	if j.Home == e.Key() && len(j.Secret) >= len(e.secret) {
		e.secret = j.Secret
	}
	found, _ := e.folder.readScenario() // the page tells of whatever is wrong
	var sources []*source.File
	_ = fault.Try(func() { sources = e.decoder.sources(found) })
	if setup.SortOf(sources) == setup.IsRuleset {
		fault.Raise("%s holds a ruleset. Name a scenario's folder, or a new one, and give this with --ruleset.", dir)
	}
	if choice.Ruleset == "" && j.Rules.Ruleset != "" {
		remembered := j.Rules.rebased(func(path string) string { return filepath.Join(dir, path) })
		if choice.Houses != nil {
			remembered.Houses = choice.Houses
		}
		_ = fault.Try(func() { e.rules = loadRules(remembered) }) // they may have been moved
	}
	if e.rules == nil && choice.Ruleset == "" {
		choice.Ruleset = guessRules(sources, append(setup.BundledNames(), others...)).Ruleset
	}
	if e.rules == nil {
		e.rules = loadRules(choice)
	}
	return e, nil
}

// rebased returns the choice with each path changed.
func (c Choice) rebased(change func(path string) string) Choice {
	rebased := Choice{Ruleset: c.Ruleset}
	if !slices.Contains(setup.BundledNames(), c.Ruleset) {
		rebased.Ruleset = change(c.Ruleset)
	}
	for _, house := range c.Houses {
		rebased.Houses = append(rebased.Houses, change(house))
	}
	return rebased
}

// Dir is the scenario's folder, as it was given.
func (e *Editor) Dir() string { return string(e.folder) }

// Key tells this folder from any other, and is no secret.
func (e *Editor) Key() string { return digestOf([]byte(e.home)) }

// Secret is for the editor's link. Once anything has been saved, it is the same each time that the folder is opened.
func (e *Editor) Secret() string { return e.secret }

// Request is what a campaign of the scenario is played with.
func (e *Editor) Request() setup.Request {
	r := e.currentRules()
	return setup.Request{Ruleset: r.Ruleset, Houses: r.Houses, Scenario: e.home}
}

// Declarations describes the rules.
func (e *Editor) Declarations() *Declarations { return e.currentRules().declared() }

// Scenarios lists those that come with the rules.
func (e *Editor) Scenarios() []string { return e.currentRules().scenarioNames() }

func (e *Editor) currentRules() *rules {
	e.lock.Lock()
	defer e.lock.Unlock()
	return e.rules
}

// Choose has the scenario drawn for other rules, or for the same as their files now are.
func (e *Editor) Choose(choice Choice) (err error) {
	defer fault.Catch(&err)
	r := loadRules(choice)
	e.lock.Lock()
	defer e.lock.Unlock()
	e.rules, e.latest = r, nil
	if e.folder.has(ownFolder) {
		e.folder.saveJournal(e.journal())
	}
	return nil
}

// journal reads the journal, finishes any change that was cut short, and brings the rest up to date.
// The caller holds the lock.
func (e *Editor) journal() journal {
	j := e.folder.readJournal()
	j.Secret, j.Home = e.secret, e.Key()
	j.Rules = e.rules.rebased(func(path string) string {
		relative, _ := filepath.Rel(e.home, fault.Must(filepath.Abs(path)))
		return relative
	})
	if j.Unfinished != nil {
		return e.folder.finish(j)
	}
	return j
}

// reading is the folder at one moment.
type reading struct {
	journal journal
	stamp   Stamp
	rules   *rules
	doc     *document // nil if it is broken
	broken  error
}

// look reads the folder. The caller holds the lock.
func (e *Editor) look() reading {
	now := reading{journal: e.journal(), rules: e.rules}
	var found files
	found, now.broken = e.folder.readScenario()
	now.stamp = found.stamp()
	if now.broken == nil && (e.latest == nil || !maps.EqualFunc(e.latest.files, found, slices.Equal)) {
		now.broken = fault.Try(func() { e.latest = read(found, e.rules, &e.decoder) })
	}
	if now.broken == nil {
		now.doc = e.latest
	}
	return now
}

// sound is look for a caller that does not hold the lock, and needs a document.
func (e *Editor) sound() reading {
	e.lock.Lock()
	defer e.lock.Unlock()
	now := e.look()
	fault.Check(now.broken)
	return now
}

// IsBegun reports whether the folder has any scenario, even a broken one.
func (e *Editor) IsBegun() bool {
	found, err := e.folder.readScenario()
	return err != nil || len(found) > 0
}
