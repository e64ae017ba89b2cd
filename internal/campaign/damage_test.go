package campaign

import (
	"bytes"
	"database/sql"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"warden/engine"
	"warden/internal/fault"
	"warden/internal/store"
	"warden/internal/testsize"
)

var automatic = RunRequest{Run: engine.Run{Force: true, Auto: true}, Turns: 1}

// twoTurnsOn returns the folder of a campaign that has links, an edit, two turns played and orders for its last.
func twoTurnsOn(t *testing.T) string {
	t.Helper()
	c := started(t, duelFile(t))
	c.giveLinks("")
	fault.Must(c.HandIn(sheet("blue", "blue_division advance to mid")))
	fault.Must(c.Run(automatic))
	c = reopened(t, c)
	fault.Must(c.Edit(engine.Edit{Tell: []engine.Setting{{Name: "red", Value: "Rain."}}, Why: "a test"}))
	fault.Must(c.Run(automatic))
	c = reopened(t, c)
	fault.Must(c.HandIn(sheet("red", "red_division fortify")))
	check(t, c.Commit())
	c.Close()
	return c.Dir
}

func copyOf(t *testing.T, dir string) string {
	t.Helper()
	copied := t.TempDir()
	check(t, os.CopyFS(copied, os.DirFS(dir)))
	return copied
}

// allStored returns everything that the store in a folder holds, as one text.
func allStored(t *testing.T, dir string) string {
	t.Helper()
	var all strings.Builder
	check(t, peek(dir, func(s *store.Store) {
		journal := s.Journal()
		fmt.Fprintln(&all, journal, s.Links(), s.Chores())
		for _, part := range store.Parts(journal) {
			all.Write(fault.Must(fault.Must(s.Content(part.Key)).Unpack()))
		}
	}))
	return all.String()
}

// playToTheEnd returns the saved game that comes of playing on in a folder, and checks that it has a history.
func playToTheEnd(t *testing.T, dir string) []byte {
	t.Helper()
	c, err := Open(dir, ToChange)
	check(t, err)
	_, err = c.Run(RunRequest{Run: automatic.Run, Turns: 9})
	check(t, err)
	c = reopened(t, c)
	defer c.Close()
	if page, err := c.History(); err != nil || !strings.Contains(page, "</html>") {
		t.Fatalf("the campaign has no history: %v", err)
	}
	return fault.Must(c.game.Save())
}

// harm returns a file as a failing disk or a broken copy might leave it, and says how.
func harm(random *rand.Rand, sound []byte) (harmed []byte, how string) {
	const sector = 512
	harmed = bytes.Clone(sound)
	at := random.IntN(len(sound))
	block := harmed[at/sector*sector:][:sector]
	switch random.IntN(8) {
	case 0:
		return harmed[:at], fmt.Sprint("cut short at ", at)
	case 1:
		clear(block)
		return harmed, fmt.Sprint("a sector of zeros at ", at)
	case 2:
		copy(block, sound[random.IntN(len(sound)/sector)*sector:])
		return harmed, fmt.Sprint("another sector at ", at)
	case 3:
		at %= sector // where SQLite describes the file
	}
	harmed[at] ^= 1 << random.IntN(8)
	return harmed, fmt.Sprint("a bit flipped at ", at)
}

func TestDamageIsFoundOrHarmlessAndCanBeRepaired(t *testing.T) {
	t.Parallel()
	original := twoTurnsOn(t)
	sound := fault.Must(os.ReadFile(filepath.Join(original, storeName)))
	stored := allStored(t, original)
	end := playToTheEnd(t, copyOf(t, original))
	found := 0
	rounds := testsize.Of(16, 300)
	for round := range rounds {
		harmed, how := harm(rand.New(rand.NewPCG(1, uint64(round))), sound)
		t.Run(how, func(t *testing.T) {
			dir := copyOf(t, original)
			check(t, os.WriteFile(filepath.Join(dir, storeName), harmed, 0o666))
			verified, err := Verify(dir)
			check(t, err)
			isWhole := true
			if verified.Result != Same {
				found++
				isWhole = repairAndVerify(t, dir)
			} else if allStored(t, dir) != stored {
				t.Fatal("it has changed, and passes")
			}
			if reached := playToTheEnd(t, dir); isWhole && !bytes.Equal(reached, end) {
				t.Error("nothing is said to be lost, and yet it ends otherwise")
			}
		})
	}
	t.Logf("of %d damaged records, %d are reported and the rest unharmed", rounds, found)
	if found == 0 {
		t.Error("no damage is found")
	}
}

// repairAndVerify reports whether the repair says that it has kept every step.
func repairAndVerify(t *testing.T, dir string) (isWhole bool) {
	t.Helper()
	repaired, err := Repair(dir, nil)
	check(t, err)
	if verified := fault.Must(Verify(dir)); verified.Result != Same {
		t.Fatalf("after a repair it is %s: %q", verified.Result, verified.Damage)
	}
	return repaired.Dropped == nil && !repaired.MayLackMore
}

// spoil changes some contents of the store in a folder, and leaves their checksums.
func spoil(t *testing.T, dir string, choose func(e store.Entry) []store.Key) {
	t.Helper()
	var keys []store.Key
	check(t, peek(dir, func(s *store.Store) {
		for _, e := range s.Journal() {
			keys = append(keys, choose(e)...)
		}
	}))
	db := fault.Must(sql.Open("sqlite", filepath.Join(dir, storeName)))
	defer func() { _ = db.Close() }()
	for _, key := range keys {
		fault.Must(db.Exec("UPDATE contents SET body = substr(body, 2) WHERE key = ?", string(key)))
	}
}

func TestDamagedWorkingAndReportsNeverStopPlay(t *testing.T) {
	t.Parallel()
	dir := twoTurnsOn(t)
	end := playToTheEnd(t, copyOf(t, dir))
	spoil(t, dir, func(e store.Entry) []store.Key {
		keys := []store.Key{e.Log}
		for _, file := range e.Files {
			keys = append(keys, file.Content)
		}
		return keys
	})
	damage := strings.Join(fault.Must(Verify(dir)).Damage, "\n")
	for _, named := range []string{"the working of step 1", "the copy of reports/turn-01/blue/report.txt"} {
		if !strings.Contains(damage, named) {
			t.Errorf("%s is not among:\n%s", named, damage)
		}
	}
	copies := automaticCopies(dir)
	if !bytes.Equal(playToTheEnd(t, dir), end) {
		t.Error("it ends otherwise")
	}
	if now := automaticCopies(dir); !slices.Equal(now, copies) {
		t.Errorf("a damaged record has been kept among the copies: %v", now)
	}
}

func TestARepairFillsTheGapsInTheHistory(t *testing.T) {
	t.Parallel()
	historyIn := func(dir string) string {
		return string(fault.Must(os.ReadFile(filepath.Join(dir, reportPath(3, engine.Referee, "history.html")))))
	}
	dir := twoTurnsOn(t)
	sound := copyOf(t, dir)
	playToTheEnd(t, sound)
	spoil(t, dir, func(e store.Entry) []store.Key { return []store.Key{e.Log} })
	playToTheEnd(t, dir)
	if historyIn(dir) == historyIn(sound) {
		t.Fatal("the damage has left no gap")
	}
	repairAndVerify(t, dir)
	if historyIn(dir) != historyIn(sound) {
		t.Error("the history still has its gaps")
	}
}

func TestWithNoBackupsARepairPlaysTheGamesAgain(t *testing.T) {
	t.Parallel()
	dir := twoTurnsOn(t)
	stored := allStored(t, dir)
	check(t, os.RemoveAll(filepath.Join(dir, backupsFolder)))
	spoil(t, dir, func(e store.Entry) []store.Key { return []store.Key{e.Game, e.Log} })
	if _, err := Open(dir, ToRead); err == nil || !strings.Contains(err.Error(), "warden repair") {
		t.Errorf("opening it gives %v", err)
	}
	if !repairAndVerify(t, dir) || allStored(t, dir) != stored {
		t.Error("the record is not as it was")
	}
}

func TestAReportThatCannotBeRecoveredIsNamedAndLeftBehind(t *testing.T) {
	t.Parallel()
	dir := twoTurnsOn(t)
	check(t, os.RemoveAll(filepath.Join(dir, backupsFolder)))
	const lost = "reports/turn-01/blue/report.txt"
	check(t, os.Remove(filepath.Join(dir, lost)))
	spoil(t, dir, func(e store.Entry) (keys []store.Key) {
		for _, file := range e.Files {
			if file.Path == lost {
				keys = append(keys, file.Content)
			}
		}
		return keys
	})
	repairAndVerify(t, dir)
	if named := fault.Must(Verify(dir)).Lost; !slices.Equal(named, []string{"the copy of " + lost}) {
		t.Errorf("what is lost is given as %q", named)
	}
	playToTheEnd(t, dir)
}

func TestAStepThatReplaysOtherwiseIsNoFailureUnderAnotherEngine(t *testing.T) {
	t.Parallel()
	for revision, want := range map[int]string{engine.Revision: Differs, engine.Revision - 1: OlderEngine} {
		c := started(t, duelFile(t))
		fault.Must(c.HandIn(sheet("blue", "blue_division advance to mid")))
		c.head().input.Orders.Text = "blue_division scout"
		c.head().revision = revision
		check(t, c.Commit())
		c.Close()
		if got := fault.Must(Verify(c.Dir)).Result; got != want {
			t.Errorf("a step of revision %d gives %s, want %s", revision, got, want)
		}
	}
}
