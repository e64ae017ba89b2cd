package campaign

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"warden/internal/fault"
	"warden/internal/store"
)

const backupsFolder = "backups"

// KeptCopies is how many automatic copies a campaign has at most.
const KeptCopies = 5

// Backup is a copy that the referee has asked for.
type Backup struct {
	// Dir is the campaign's folder.
	Dir string
	// Turn is the one that it stands at.
	Turn int
	// TableGames is the folders of those that are being played. The copy does not hold them.
	TableGames []string
	// Warnings is as in a [Campaign].
	Warnings []string
}

// BackUp writes a sound copy of the store of the campaign that [Find] gives for a folder's name.
// It takes the place of no file but an earlier copy, all of which is in the new one.
func BackUp(named, file string) (backup *Backup, err error) {
	defer fault.Catch(&err)
	c := fault.Must(Open(named, ToRead))
	defer c.Close()
	backup = &Backup{Dir: c.Dir}
	for _, q := range c.game.Pending().Questions {
		if state := c.tableState(q); state != nil && state.Dir != "" {
			backup.TableGames = append(backup.TableGames, state.Dir)
		}
	}
	backup.Warnings = c.Warnings
	c.Close() // the copy is a transaction of its own, and this one would keep a writer waiting on both
	c.checkBackupPath(file)

	draft := filepath.Join(filepath.Dir(file), "."+filepath.Base(file)+".part")
	_ = os.Remove(draft) // one that a killed command has left
	if err := os.WriteFile(draft, nil, 0o600); err != nil {
		return nil, cannotWrite(file, err)
	}
	defer os.Remove(draft)
	journal := c.copySoundly(draft)
	checkReplaceable(file, journal)
	if err := putInPlace(draft, file); err != nil {
		return nil, cannotWrite(file, err)
	}
	backup.Turn = turnAfter(journal)
	return backup, nil
}

// checkBackupPath refuses a folder, and a file that would be taken for a campaign, sent to a commander, or read as
// his orders.
func (c *Campaign) checkBackupPath(file string) {
	if info, err := os.Stat(file); err == nil && info.IsDir() {
		fault.Raise("%s is a folder. Name a file in it, such as %s.", file, filepath.Join(file, "our-campaign.db"))
	}
	isHere := filepath.Dir(fault.Must(filepath.Abs(file))) == fault.Must(os.Getwd()) // where commands look first
	isJournal := strings.EqualFold(filepath.Base(file), storeName+store.JournalSuffix)
	if isJournal || hasStoresName(file) && (isHere || isPresent(file)) {
		fault.Raise("A file called %s is taken for part of a campaign that is being played. "+
			"Give the backup another name, such as our-campaign.db.", filepath.Base(file))
	}
	for _, folder := range []string{reportsFolder, trayFolder} {
		within, err := filepath.Rel(fault.Must(filepath.Abs(c.Path(folder))), fault.Must(filepath.Abs(file)))
		if err == nil && filepath.IsLocal(within) {
			fault.Raise("A backup holds every secret, so it does not belong in %s. Name a file elsewhere.",
				c.Path(folder))
		}
	}
}

// checkReplaceable raises a fault if there is a file at a path, and it holds anything that a journal does not.
func checkReplaceable(file string, journal []store.Entry) {
	if !isPresent(file) {
		return
	}
	var earlier []store.Entry
	err := store.Peek(file, "", func(s *store.Store) { earlier = s.Journal() })
	if err != nil || !store.Begins(earlier, journal) {
		fault.Raise("%s is there already, and is not an earlier backup of this campaign. "+
			"Nothing has been changed. Name another file.", file)
	}
}

// copyStore writes the store, as its last commit left it, to an empty file.
func (c *Campaign) copyStore(draft string) {
	s := openStore(c.Dir)
	defer s.Close()
	s.CopyTo(draft)
}

// copySoundly is copyStore, but raises a fault if the copy is damaged. It returns the copy's journal.
func (c *Campaign) copySoundly(draft string) []store.Entry {
	c.copyStore(draft)
	found := store.Inspect(draft)
	if found.Damage != nil {
		fault.Raise("%s is damaged: %s. %s", c.Path(storeName), found.Damage[0], cureFor(c.Dir))
	}
	return found.Journal
}

// playsATurn reports whether this command has sealed orders or, in a table game, come to a new turn.
func (c *Campaign) playsATurn() bool {
	return slices.ContainsFunc(c.journal[c.stored.entries:], func(e *journalEntry) bool {
		return c.sealsOrders(e) || c.isTableGame() && e.turn > c.entry(e.parent).turn
	})
}

// automaticCopy is one of the files that keepTurnsCopy makes.
type automaticCopy struct{ serial, turn int }

func (a automaticCopy) path() string {
	return fmt.Sprintf("%s/%03d-turn-%02d.db", backupsFolder, a.serial, a.turn)
}

var automaticName = regexp.MustCompile(`^(\d{3,9})-turn-(\d{2,9})\.db$`)

// automaticCopies lists those of the campaign in a folder, oldest first.
// They go by serial number, since after an undo the turns do not rise.
func automaticCopies(dir string) (copies []automaticCopy) {
	entries, _ := os.ReadDir(filepath.Join(dir, backupsFolder))
	for _, entry := range entries {
		if parts := automaticName.FindStringSubmatch(entry.Name()); parts != nil {
			serial, _ := strconv.Atoi(parts[1]) // the pattern allows only numbers that can be read
			turn, _ := strconv.Atoi(parts[2])
			copies = append(copies, automaticCopy{serial: serial, turn: turn})
		}
	}
	slices.SortFunc(copies, func(a, b automaticCopy) int { return a.serial - b.serial })
	return copies
}

// keptCopies gives the paths, below a campaign's folder, of all the copies in its folder of backups.
// The automatic ones come first, from the newest.
func keptCopies(dir string) (paths []string) {
	for _, kept := range slices.Backward(automaticCopies(dir)) {
		paths = append(paths, kept.path())
	}
	entries, _ := os.ReadDir(filepath.Join(dir, backupsFolder))
	for _, entry := range entries {
		name := entry.Name()
		if entry.Type().IsRegular() && filepath.Ext(name) == ".db" && !automaticName.MatchString(name) {
			paths = append(paths, backupsFolder+"/"+name)
		}
	}
	return paths
}

// keepTurnsCopy adds an automatic copy of the store, whose last entry is given, and removes the oldest.
// The store must be locked, with nothing written. A damaged one is not copied, so that it never drives out
// the copies that can mend it.
func (c *Campaign) keepTurnsCopy(last *journalEntry) {
	copies := automaticCopies(c.Dir)
	newest := automaticCopy{serial: 1, turn: cmp.Or(last.awaiting, last.turn)}
	if len(copies) > 0 {
		latest := copies[len(copies)-1]
		newest.serial = latest.serial + 1
		if latest.turn == newest.turn { // the new one holds all that it does
			newest = latest
			copies = copies[:len(copies)-1]
		}
	}
	isKept := c.keepCopy(newest.path(), func(draft string) { c.copySoundly(draft) })
	if !isKept {
		return
	}
	for _, old := range copies[:max(0, len(copies)+1-KeptCopies)] {
		_ = os.Remove(c.Path(old.path())) // one too many does no harm
	}
}

// keepOldFormatsCopy keeps the store as an earlier Warden can open it. It is never removed.
func (c *Campaign) keepOldFormatsCopy() {
	c.keepCopy(c.freePath(fmt.Sprintf("%s/format-%d.db", backupsFolder, c.store.Format())), c.copyStore)
}

// keepCopy has a copy written below the campaign's folder, and reports whether it has been. If not, play goes on.
func (c *Campaign) keepCopy(below string, write func(draft string)) bool {
	check := func(err error) {
		if err != nil {
			fault.Raise("%s cannot be written: %s.", c.Path(below), fault.Cause(err))
		}
	}
	err := fault.Try(func() {
		check(makeFolder(c.Path(backupsFolder)))
		draft, err := newDraft(c.Path(backupsFolder))
		check(err)
		defer os.Remove(draft)
		write(draft)
		check(putInPlace(draft, c.Path(below)))
	})
	if err != nil {
		c.warn("No backup has been kept. %s", strings.Replace(err.Error(), " Nothing has been changed.", "", 1))
	}
	return err == nil
}
