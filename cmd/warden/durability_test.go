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

	"warden/internal/testsize"
)

// rehearsal is a campaign with orders in its in-tray, and what one run makes of it.
type rehearsal struct {
	run           runner // for the commands that are not themselves put at risk
	start         string // the folder before the run, which is only to be copied
	before, after string // the status
	papers        map[string]string
	took          time.Duration // the run, as a process of its own
}

// starting gives the command line by which "new" or "run" starts the campaign of a rehearsal.
func starting(name string) []string {
	return []string{"warden", name, "-C", ".", "--ruleset", "frederick", "--seed", "rehearsal"}
}

func rehearse(t *testing.T) rehearsal {
	t.Helper()
	r := rehearsal{run: quickRunner(t), start: t.TempDir()}
	r.run.succeed(t, r.start, starting("new")...)
	r.before = r.run.succeed(t, r.start, "warden", "status", "--json")
	dir := copyOf(t, r.start)
	began := time.Now()
	r.after = succeed(t, dir, "warden", "run", "--json")
	r.took = time.Since(began)
	r.papers = papers(t, dir)
	return r
}

// carryOn checks that an interrupted run happened whole or not at all, and that
// the campaign then comes to just what the rehearsal did. It reports which.
func (r rehearsal) carryOn(t *testing.T, dir string) (happened bool) {
	t.Helper()
	status := r.run.succeed(t, dir, "warden", "status", "--json")
	if status != r.before && status != r.after {
		t.Fatalf("half a turn:\n%s", cmp.Diff(r.after, status))
	}
	if got := r.run.succeed(t, dir, "warden", "run", "--json"); got != r.after {
		t.Fatalf("the turn came out differently:\n%s", cmp.Diff(r.after, got))
	}
	if diff := cmp.Diff(r.papers, papers(t, dir)); diff != "" {
		t.Fatalf("the files differ:\n%s", diff)
	}
	r.run.succeed(t, dir, "warden", "verify")
	return status == r.after
}

// momentsWithin spreads some delays evenly over a span of time.
func momentsWithin(span time.Duration, count int) (delays []time.Duration) {
	for i := range count {
		delays = append(delays, span*time.Duration(i)/time.Duration(count))
	}
	return delays
}

// killAfter starts a command, and kills it after a while. The delay only spreads
// the kills over the command's life; the tests hold wherever they land.
func killAfter(t *testing.T, delay time.Duration, command *exec.Cmd) {
	t.Helper()
	mustStart(t, command)
	time.Sleep(delay)
	kill(command)
}

// kill ends a command that may have ended by itself.
func kill(command *exec.Cmd) {
	_ = command.Process.Kill()
	_ = command.Wait()
}

func TestKilledAtAnyMoment(t *testing.T) {
	r := rehearse(t)
	for _, delay := range momentsWithin(r.took*8/7, testsize.Of(10, 40)) {
		dir := copyOf(t, r.start)
		killAfter(t, delay, commandIn(dir, "warden", "run"))
		r.carryOn(t, dir)
	}
}

func TestKilledWhileStarting(t *testing.T) {
	r := rehearse(t)
	for _, delay := range momentsWithin(r.took*3/2, testsize.Of(5, 15)) {
		dir := t.TempDir()
		killAfter(t, delay, commandIn(dir, starting("run")...))
		r.run.succeed(t, dir, starting("run")...)
		r.carryOn(t, dir)
	}
}

func TestOutOfDisk(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("this needs ulimit")
	}
	r := rehearse(t)
	size := must(os.Stat(filepath.Join(r.start, "campaign.db"))).Size()
	var allowed, stopped int
	for _, room := range []int64{0, 2 << 10, 9 << 10, size / 2, size, size + 20<<10, size * 10} {
		dir := copyOf(t, r.start)
		limited := fmt.Sprintf("ulimit -f %d; exec warden run", room/512)
		output, err := commandIn(dir, "sh", "-c", limited).CombinedOutput()
		happened := r.carryOn(t, dir)
		saidSo := err == nil
		if happened {
			allowed++
		} else {
			stopped++
			saidSo = err != nil && strings.Contains(string(output), "Nothing has been changed")
		}
		if !saidSo {
			t.Errorf("with room for %d bytes the turn happened: %v, and it said %v: %s", room, happened, err, output)
		}
	}
	if allowed == 0 || stopped == 0 {
		t.Errorf("the limits allowed %d runs and stopped %d, and should do both", allowed, stopped)
	}
}

// fourAtOnce runs a command line in four processes, and returns the sum of their exit statuses.
func fourAtOnce(t *testing.T, dir string, words ...string) (failures int) {
	t.Helper()
	var started []*exec.Cmd
	for range 4 {
		command := commandIn(dir, words...)
		mustStart(t, command)
		started = append(started, command)
	}
	for _, command := range started {
		failures += exitStatus(command.Wait())
	}
	return failures
}

func TestRunSeveralAtOnce(t *testing.T) {
	r := rehearse(t)
	for range testsize.Of(1, 3) {
		dir := copyOf(t, r.start)
		if failures := fourAtOnce(t, dir, "warden", "run"); failures > 0 {
			t.Fatalf("%d runs failed", failures)
		}
		if happened := r.carryOn(t, dir); !happened {
			t.Fatal("no run played the turn")
		}
		fresh := t.TempDir()
		if failures := fourAtOnce(t, fresh, starting("new")...); failures != 3 {
			t.Fatalf("%d of 4 refused to start the same campaign, want 3", failures)
		}
		r.carryOn(t, fresh)
	}
	inTurn := copyOf(t, r.start)
	r.run.succeed(t, inTurn, "warden", "run", "--auto", "--turns", "4")
	atOnce := copyOf(t, r.start)
	failures := fourAtOnce(t, atOnce, "warden", "run", "--auto")
	if failures > 0 || !cmp.Equal(papers(t, inTurn), papers(t, atOnce)) {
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
		command := commandIn(t.TempDir(), "warden", "sim", "--ruleset", "frederick", "--games", "1000000000", "--json")
		command.Stdout = &output
		mustStart(t, command)
		time.Sleep(delay)
		_ = command.Process.Signal(os.Interrupt)
		if err := command.Wait(); err == nil {
			_ = json.Unmarshal([]byte(output.String()), &result)
		}
	}
	if result.Games == 0 || !result.Interrupted {
		t.Errorf("%+v", result)
	}
}
