package campaign

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"warden/internal/fault"
	"warden/internal/setup"
)

// Exists reports whether a folder holds a campaign. An empty name is no folder.
func Exists(dir string) bool {
	_, err := os.Lstat(filepath.Join(dir, storeName))
	return dir != "" && err == nil
}

// freeFolder numbers a folder's name, if it must, so that it holds no campaign.
func freeFolder(wanted string) string {
	dir := wanted
	for n := 2; Exists(dir); n++ {
		dir = fmt.Sprintf("%s-%d", wanted, n)
	}
	return dir
}

// Find returns the folder of the campaign that is meant: the one named, or if that is empty this
// folder, or the only one directly below it. The result is empty if there is none.
func Find(named string) (string, error) { return findOf(named, "") }

// findOf is Find with the choice narrowed to the campaigns of a ruleset, unless that is empty.
func findOf(named, ruleset string) (string, error) {
	if named != "" {
		return named, nil
	}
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
	switch len(found) {
	case 0:
		return "", err
	case 1:
		return found[0], err
	}
	return "", fault.New("There are several campaigns here. Say which, with -C %s.", strings.Join(found, " or -C "))
}

// mayBeOf counts a store that cannot be read, so that its fault is reported rather than passed over.
func mayBeOf(dir, ruleset string) bool {
	const query = "SELECT ruleset FROM setups JOIN steps ON steps.setup = setups.id ORDER BY steps.id DESC LIMIT 1"
	var name string
	err := peek(filepath.Join(dir, storeName), func(s *store) { s.one(query, nil, &name) })
	return err != nil || name == ruleset
}

// NeedsNaming reports whether a command must name the campaign's folder to reach it.
func (c *Campaign) NeedsNaming() bool {
	found, _ := Find("")
	return found == "" || filepath.Clean(found) != filepath.Clean(c.Dir)
}

// Access says what a campaign is opened for.
type Access int

const (
	// ToRead waits for nobody and holds nobody up. The campaign must not be committed.
	ToRead Access = iota
	// ToChange keeps every other Warden from changing the campaign, until it is committed or closed.
	ToChange
)

// Open opens the campaign that [Find] gives for a folder's name, which may be empty. The caller closes it.
func Open(named string, access Access) (*Campaign, error) {
	dir, err := Find(named)
	if err != nil {
		return nil, err
	}
	if dir == "" {
		return nil, fault.New("There is no campaign in this folder or directly below it. "+
			"Name its folder with -C, or start one: warden new --ruleset %s", setup.BundledNames()[0])
	}
	return RulesCache{}.Open(dir, access)
}

// RulesCache keeps rules that have been compiled, by the digest of their files, for a program that
// opens campaigns again and again. It is for one goroutine at a time, with the campaigns that it opens.
type RulesCache map[string]*setup.Loaded

// Open opens the campaign in a folder, with rules from the cache. The caller closes it.
func (cache RulesCache) Open(dir string, access Access) (*Campaign, error) {
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return nil, fault.New("%s is a file, and a campaign is a folder. "+
			"To open a copy of a record, put it in a new folder under the name %s.", dir, storeName)
	}
	if !Exists(dir) {
		return nil, fault.New("There is no campaign in %s. To start one: warden new --ruleset NAME", dir)
	}
	c := &Campaign{Dir: dir, setups: map[int]*setup.Loaded{}, rulesCache: cache}
	err := fault.Try(func() {
		c.store = openStore(filepath.Join(dir, storeName))
		c.store.checkFormat()
		c.begin(access)
		c.readJournal()
		c.game = c.gameAfter(c.head())
	})
	if err != nil {
		c.Close()
		return nil, err
	}
	return c, nil
}

// begin starts the command's transaction, at a moment when no chores are left undone.
func (c *Campaign) begin(access Access) {
	statement := "BEGIN"
	if access == ToChange {
		statement = "BEGIN IMMEDIATE"
	}
	for {
		c.store.exec(statement)
		var undone int
		c.store.one("SELECT count(*) FROM chores", nil, &undone)
		if undone == 0 {
			return
		}
		c.store.exec("ROLLBACK")
		err := c.doChores()
		if err != nil && access == ToRead { // reading needs no files
			c.warn("%s", err)
			c.store.exec(statement)
			return
		}
		fault.Check(err)
	}
}
