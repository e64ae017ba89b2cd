//go:build linux

package main

import (
	"fmt"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"warden/internal/setup"
)

// BenchmarkRun times whole processes: the first run, which also makes the
// campaign, and one from the middle of a campaign. Each is set against the same
// program starting up and committing one empty transaction.
func BenchmarkRun(b *testing.B) {
	for _, ruleset := range setup.BundledNames() {
		loaded, _, err := setup.Gather(setup.Request{Ruleset: ruleset})
		if err != nil {
			b.Fatal(err)
		}
		if !loaded.Scenario.Rules.TakesOrders() {
			continue
		}
		middle := b.TempDir()
		succeed(b, middle, "warden", "run", "-C", ".", "--ruleset", ruleset, "--seed", "bench", "--auto", "--turns", "5")
		empty := []string{"sql", filepath.Join(middle, "campaign.db"), "BEGIN IMMEDIATE; COMMIT"}
		b.Run(ruleset+"/first", func(b *testing.B) {
			compare(b, b.TempDir, empty, "warden", "run", "--ruleset", ruleset, "--seed", "bench")
		})
		b.Run(ruleset+"/sixth", func(b *testing.B) {
			compare(b, func() string { return copyOf(b, middle) }, empty, "warden", "run", "--auto")
		})
	}
}

func compare(b *testing.B, prepare func() string, baseline []string, words ...string) {
	var run, empty time.Duration
	var peak int64
	timed := func(dir string, words []string) time.Duration {
		command, began := in(dir, words...), time.Now()
		if err := command.Run(); err != nil {
			b.Fatal(words, err)
		}
		peak = max(peak, command.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)
		return time.Since(began)
	}
	for b.Loop() {
		dir := prepare()
		syscall.Sync() // so that neither pays for writing out the copy
		empty += timed(dir, baseline)
		run += timed(dir, words)
	}
	b.ReportMetric(float64(run.Nanoseconds())/float64(b.N), "ns/op")
	b.ReportMetric(float64(empty.Nanoseconds())/float64(b.N), "empty-ns/op")
	b.ReportMetric(float64(run)/float64(empty), "x-empty")
	b.ReportMetric(float64(peak)/1024, "peak-MB")
}

// BenchmarkLargeMap times the second turn, played by deputies, on fields that differ tenfold in places and units.
func BenchmarkLargeMap(b *testing.B) {
	for _, field := range []struct{ ruleset, size, text string }{
		{"frederick", "120_divisions", lattice(19)}, {"frederick", "1200_divisions", lattice(60)},
		{"napoleonic", "1200_hexes", hexField(40, 30, 42)}, {"napoleonic", "11970_hexes", hexField(126, 95, 420)},
	} {
		b.Run(field.ruleset+"/"+field.size, func(b *testing.B) {
			played := b.TempDir()
			succeed(b, played, "warden", "run", "-C", ".", "--ruleset", field.ruleset, "--scenario", scenarioFile(b, field.text), "--seed", "bench", "--auto")
			compare(b, func() string { return copyOf(b, played) }, []string{"warden", "version"}, "warden", "run", "--auto")
		})
	}
}

// hexField has a road along every fifth row, and three commanders a side, each with a third of its front.
func hexField(columns, rows, units int) string {
	var text strings.Builder
	say := func(format string, args ...any) { fmt.Fprintf(&text, format+"\n", args...) }
	hex := func(column, row int) string {
		return fmt.Sprintf(`"%0*d%0*d"`, 2+columns/100, column, 2+columns/100, row)
	}
	say("side \"french\" {}\nside \"allied\" {}\ngrid \"hex\" {\nlegend = { o = {}, w = { terrain = [\"woods\"] } }\nrows = [")
	for row := range rows {
		say("%q,", strings.Repeat("ooowooo", columns)[row%7:][:columns])
	}
	say("]\n}")
	for row := 3; row <= rows; row += 5 {
		say("place %s { source = \"french\" }\nplace %s { source = \"allied\" }", hex(1, row), hex(columns, row))
		for column := 2; column <= columns; column++ {
			say("link %s %s { road = true }", hex(column-1, row), hex(column, row))
			if column%10 == 5 {
				say("place %s { value = 2 }", hex(column, row))
			}
		}
	}
	kinds := []string{"leader", "line_infantry", "light_cavalry", "line_infantry", "heavy_cavalry", "foot_artillery", "line_infantry"}
	for commander := range 6 {
		side, column := "french", columns/2-10
		if commander >= 3 {
			side, column = "allied", columns/2+10
		}
		say("commander \"c%d\" {\nside = %q\nleader = \"u%d_0\"\n}", commander, side, commander)
		for i := range units / 6 {
			say("unit \"u%d_%d\" {\nkind = %q\nside = %q\ncommander = \"c%d\"\nat = %s\ncastings = 40\nsize = \"regiment\"\n}",
				commander, i, kinds[i%7], side, commander, hex(column+i%3, 1+commander%3*rows/3+(rows/6+i)%(rows/3)))
		}
	}
	return text.String()
}
