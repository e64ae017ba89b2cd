package campaign

import (
	"database/sql"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"warden/engine"
	"warden/internal/fault"
	"warden/internal/store"
)

// killedInACommit returns a copy of a folder as a command would leave it that had half overwritten its store.
func killedInACommit(t *testing.T, dir string) string {
	t.Helper()
	db := fault.Must(sql.Open("sqlite", filepath.Join(dir, storeName)+"?_pragma=cache_size(1)"))
	defer func() { _ = db.Close() }()
	change := fault.Must(db.Begin())
	fault.Must(change.Exec("UPDATE contents SET body = zeroblob(9000)"))
	killed := copyOf(t, dir)
	check(t, change.Rollback())
	if !isPresent(filepath.Join(killed, storeName+store.JournalSuffix)) {
		t.Fatal("SQLite has left no journal")
	}
	return killed
}

func TestABackupIsSoundAfterAKill(t *testing.T) {
	t.Parallel()
	dir := twoTurnsOn(t)
	file := filepath.Join(t.TempDir(), "kept.db")
	fault.Must(BackUp(killedInACommit(t, dir), file))
	elsewhere := filepath.Join(t.TempDir(), "new")
	fault.Must(Restore(file, elsewhere))
	if fault.Must(Verify(elsewhere)).Result != Same || allStored(t, elsewhere) != allStored(t, dir) {
		t.Error("the backup is not the campaign")
	}
}

func TestARestoreIsSoundAfterAKill(t *testing.T) {
	t.Parallel()
	dir := twoTurnsOn(t)
	stored := allStored(t, dir)
	file := filepath.Join(t.TempDir(), "kept.db")
	fault.Must(BackUp(dir, file))
	playToTheEnd(t, dir)
	ended := allStored(t, dir)

	killed := killedInACommit(t, dir)
	replaced := fault.Must(Restore(file, killed))
	if fault.Must(Verify(killed)).Result != Same || allStored(t, killed) != stored {
		t.Error("the campaign is not the backup")
	}
	if allStored(t, replaced.Kept) != ended {
		t.Error("what it has replaced is not kept")
	}
}

func TestARestoreDoesNotBringBackARevokedLink(t *testing.T) {
	t.Parallel()
	dir := twoTurnsOn(t)
	leaked := fault.Must(Secrets(dir, ""))["blue"]
	file := filepath.Join(t.TempDir(), "kept.db")
	fault.Must(BackUp(dir, file))
	c := fault.Must(Open(dir, ToChange))
	fresh := fault.Must(c.Revoke("blue"))["blue"]
	check(t, c.Commit())
	c.Close()

	fault.Must(Restore(file, dir))
	for secret, reader := range map[string]string{leaked: "", fresh: "blue"} {
		if holder := fault.Must(NewClub(dir, true).HolderOf(secret)); holder.Reader != reader {
			t.Errorf("the link of %q opens the page of %q", reader, holder.Reader)
		}
	}
}

func TestTheDraftsOfKilledCommandsAreCleared(t *testing.T) {
	t.Parallel()
	c := started(t, duelFile(t))
	var drafts []string
	for _, folder := range []string{".", backupsFolder, tableGamesFolder + "/mid"} {
		check(t, os.MkdirAll(c.Path(folder), 0o777))
		drafts = append(drafts, fault.Must(newDraft(c.Path(folder))))
	}
	fault.Must(c.Edit(engine.Edit{Tell: []engine.Setting{{Name: "red", Value: "Rain."}}, Why: "a test"}))
	check(t, c.Commit())
	for _, draft := range drafts {
		if isPresent(draft) {
			t.Errorf("%s stays", draft)
		}
	}
}

// SQLite finds a journal by the store's name, so the reader of a store that has been moved could take another's.
func TestASlowReaderLeavesAloneTheStoreThatHasReplacedItsOwn(t *testing.T) {
	t.Parallel()
	dir := twoTurnsOn(t)
	stored := allStored(t, dir)
	file := filepath.Join(t.TempDir(), "kept.db")
	fault.Must(BackUp(dir, file))
	reader := fault.Must(Open(dir, ToRead))
	defer reader.Close()
	fault.Must(Restore(file, dir))
	killed := killedInACommit(t, dir)
	for _, name := range []string{storeName, storeName + store.JournalSuffix} {
		check(t, os.WriteFile(filepath.Join(dir, name), fault.Must(os.ReadFile(filepath.Join(killed, name))), 0o600))
	}

	if _, err := reader.ViewAt("blue", 1); err == nil || !strings.Contains(err.Error(), "restored or repaired") {
		t.Errorf("the reader is told %v", err)
	}
	if fault.Must(Verify(dir)).Result != Same || allStored(t, dir) != stored {
		t.Error("the campaign is not as it was before the kill")
	}
}
