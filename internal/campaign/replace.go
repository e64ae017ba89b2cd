package campaign

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"strings"

	"warden/internal/fault"
	"warden/internal/store"
)

// This file ends a rebuild. It puts the new store in the place of the old, and brings the reports into line with it.

// reconcileReports has each standing report written that is not on disk as it was issued. It returns the files among
// the reports that the new store has no part in, which could be sent by mistake, or be overwritten by a later turn.
func (r *rebuild) reconcileReports() (strays []string) {
	stands := r.standingIDs()
	stays := map[string]bool{}
	for _, issued := range r.reports {
		isLost := r.lacking[issued.content] // and then the file is the best that there is
		if isLost || r.isOnDisk(issued) {
			stays[issued.Path] = true
		}
		if stays[issued.Path] && issued.IsPage() {
			stays[issued.Stem()+".pdf"] = true
		}
		if stands[issued.entry] && (!stays[issued.Path] || issued.deferred) { // the chore stores a history too
			r.copyLater(issued)
		}
	}
	// A folder that cannot be read has no files that could be moved.
	_ = fs.WalkDir(os.DirFS(r.Dir), reportsFolder, func(at string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && !stays[at] && !isLitter(entry.Name()) {
			strays = append(strays, at)
		}
		return nil
	})
	return strays
}

// isOnDisk reports whether a report's file is just as the store has it.
func (c *Campaign) isOnDisk(issued Report) bool {
	onDisk, err := os.ReadFile(c.Path(issued.Path))
	if err != nil {
		return false
	}
	text, err := c.textOf(issued)
	return err == nil && text == string(onDisk)
}

// newReplacedFolder makes a folder among the backups for what is being taken out of use, and returns its path on disk.
func (c *Campaign) newReplacedFolder() string {
	dir := c.Path(c.freePath(backupsFolder + "/replaced"))
	if err := makeFolder(dir); err != nil {
		fault.Raise("%s cannot be made: %s. Nothing has been changed.", dir, fault.Cause(err))
	}
	return dir
}

// foreignCopies lists the automatic copies of any other campaign than the one with some first entry. If they stayed,
// they would be driven out by its own, and until then a repair might bring back the wrong campaign.
func (r *rebuild) foreignCopies(first store.Entry) (paths []string) {
	for _, automatic := range automaticCopies(r.Dir) {
		if w := r.kept[automatic.path()]; w != nil && w.IsOfAnother(first) {
			paths = append(paths, automatic.path())
		}
	}
	return paths
}

// replaceStore moves the old store aside, with some of its copies and some stray files, and puts a draft in its place.
func (r *rebuild) replaceStore(draft string, copies, strays []string) {
	for _, w := range r.wrecks {
		// Windows moves no file that is open. Elsewhere the lock is held, so that nobody begins to change the old one.
		if w != r.old || runtime.GOOS == "windows" {
			w.Close()
		}
	}
	for _, name := range append(copies, storeName, storeName+store.JournalSuffix) {
		if isPresent(r.Path(name)) {
			r.moveAside(name)
		}
	}
	r.check(putInPlace(draft, r.Path(storeName)))
	for _, at := range strays {
		if err := fault.Try(func() { r.moveAside(at) }); err != nil {
			r.warn("%s is out of date, and could not be moved. Do not send it.", r.Path(at))
			continue
		}
		r.result.Withdrawn++
		for dir := path.Dir(at); strings.Contains(dir, "/"); dir = path.Dir(dir) {
			_ = os.Remove(r.Path(dir)) // which fails unless it is empty
		}
	}
}

// moveAside moves a file from below the campaign's folder to the same path below the folder that is kept.
func (r *rebuild) moveAside(below string) {
	if r.result.Kept == "" {
		r.result.Kept = r.newReplacedFolder()
	}
	to := filepath.Join(r.result.Kept, filepath.FromSlash(below))
	r.check(makeFolder(filepath.Dir(to)))
	r.check(os.Rename(r.Path(below), to))
	syncFolder(filepath.Dir(to))
}
