package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

// rehearsal is a campaign with orders in its in-tray, and what one run makes of it.
type rehearsal struct {
	start         string
	before, after string // the status
	papers        map[string]string
	took          time.Duration
}

func rehearse(t *testing.T) rehearsal {
	t.Helper()
	t.Parallel()
	r := rehearsal{start: t.TempDir()}
	succeed(t, r.start, "warden", "new", "-C", ".", "--ruleset", "frederick", "--seed", "rehearsal")
	r.before = succeed(t, r.start, "warden", "status", "--json")
	done, began := copyOf(t, r.start), time.Now()
	r.after = succeed(t, done, "warden", "run", "--json")
	r.took, r.papers = time.Since(began), papers(t, done)
	return r
}

// carryOn checks that an interrupted run happened whole or not at all, and that
// the campaign then comes to just what the rehearsal did. It reports which.
func (r rehearsal) carryOn(t *testing.T, dir string) (happened bool) {
	t.Helper()
	status := succeed(t, dir, "warden", "status", "--json")
	if status != r.before && status != r.after {
		t.Fatalf("half a turn:\n%s", cmp.Diff(r.after, status))
	}
	if got := succeed(t, dir, "warden", "run", "--json"); got != r.after {
		t.Fatalf("the turn came out differently:\n%s", cmp.Diff(r.after, got))
	}
	if diff := cmp.Diff(r.papers, papers(t, dir)); diff != "" {
		t.Fatalf("the files differ:\n%s", diff)
	}
	succeed(t, dir, "warden", "verify")
	return status == r.after
}

// killAfter starts a command, and kills it after a while. The delay only spreads
// the kills over the command's life; the tests hold wherever they land.
func killAfter(t *testing.T, delay time.Duration, command *exec.Cmd) {
	t.Helper()
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	time.Sleep(delay)
	_ = command.Process.Kill()
	_ = command.Wait()
}

func TestKilledAtAnyMoment(t *testing.T) {
	r := rehearse(t)
	const kills = 40
	for i := range time.Duration(kills) {
		dir := copyOf(t, r.start)
		killAfter(t, r.took*i/(kills-5), in(dir, "warden", "run"))
		r.carryOn(t, dir)
	}
}

func TestKilledWhileStarting(t *testing.T) {
	r := rehearse(t)
	start := []string{"warden", "run", "-C", ".", "--ruleset", "frederick", "--seed", "rehearsal"}
	for i := range time.Duration(15) {
		dir := t.TempDir()
		killAfter(t, r.took*i/10, in(dir, start...))
		succeed(t, dir, start...)
		r.carryOn(t, dir)
	}
}

func TestOutOfDisk(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("this needs ulimit")
	}
	r := rehearse(t)
	record, err := os.Stat(filepath.Join(r.start, "campaign.db"))
	if err != nil {
		t.Fatal(err)
	}
	outcomes := map[bool]int{}
	for _, room := range []int64{0, 2 << 10, 9 << 10, record.Size() / 2, record.Size(), record.Size() + 20<<10, record.Size() * 10} {
		dir := copyOf(t, r.start)
		output, err := in(dir, "sh", "-c", fmt.Sprintf("ulimit -f %d; exec warden run", room/512)).CombinedOutput()
		happened := r.carryOn(t, dir)
		if outcomes[happened]++; happened != (err == nil) || !happened && !strings.Contains(string(output), "Nothing has been changed") {
			t.Errorf("with room for %d bytes the turn happened: %v, and it said %v: %s", room, happened, err, output)
		}
	}
	if len(outcomes) != 2 {
		t.Errorf("the limits did not both stop and allow a run: %v", outcomes)
	}
}

func TestRunSeveralAtOnce(t *testing.T) {
	r := rehearse(t)
	together := func(dir string, words ...string) (failures int) {
		var commands []*exec.Cmd
		for range 4 {
			commands = append(commands, in(dir, words...))
			if err := commands[len(commands)-1].Start(); err != nil {
				t.Fatal(err)
			}
		}
		for _, command := range commands {
			failures += exitStatus(command.Wait())
		}
		return failures
	}
	for range 3 {
		dir, fresh := copyOf(t, r.start), t.TempDir()
		if failures := together(dir, "warden", "run"); failures > 0 || !r.carryOn(t, dir) {
			t.Fatalf("%d runs failed, or none played the turn", failures)
		}
		if failures := together(fresh, "warden", "new", "-C", ".", "--ruleset", "frederick", "--seed", "rehearsal"); failures != 3 {
			t.Fatalf("%d of 4 refused to start the same campaign, want 3", failures)
		}
		r.carryOn(t, fresh)
	}
	inTurn, atOnce := copyOf(t, r.start), copyOf(t, r.start)
	succeed(t, inTurn, "warden", "run", "--auto", "--turns", "4")
	if failures := together(atOnce, "warden", "run", "--auto"); failures > 0 || !cmp.Equal(papers(t, inTurn), papers(t, atOnce)) {
		t.Errorf("four runs at once are not four in turn; %d failed", failures)
	}
}

func TestAnInterruptedSimulationPrintsWhatItHas(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows cannot send Ctrl+C to one process.")
	}
	t.Parallel()
	var result struct {
		Games       int
		Interrupted bool
	}
	// Interrupted too soon, it has no games to print, so it is given longer each time.
	for delay := 100 * time.Millisecond; result.Games == 0 && delay < time.Minute; delay *= 2 {
		var output strings.Builder
		command := in(t.TempDir(), "warden", "sim", "--ruleset", "frederick", "--games", "1000000000", "--json")
		if command.Stdout = &output; command.Start() != nil {
			t.Fatal("warden did not start")
		}
		time.Sleep(delay)
		if _ = command.Process.Signal(os.Interrupt); command.Wait() == nil {
			_ = json.Unmarshal([]byte(output.String()), &result)
		}
	}
	if result.Games == 0 || !result.Interrupted {
		t.Errorf("%+v", result)
	}
}
