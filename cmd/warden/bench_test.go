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
		if !loaded.Scenario.Map().Setup().TakesOrders {
			continue
		}
		middle := b.TempDir()
		succeed(b, middle, "warden", "run", "-C", ".", "--ruleset", ruleset, "--seed", "bench",
			"--auto", "--turns", "5")
		empty := []string{"sql", filepath.Join(middle, "campaign.db"), "BEGIN IMMEDIATE; COMMIT"}
		b.Run(ruleset+"/first", func(b *testing.B) {
			timeAgainst(b, b.TempDir, empty, "warden", "run", "--ruleset", ruleset, "--seed", "bench")
		})
		b.Run(ruleset+"/sixth", func(b *testing.B) {
			timeAgainst(b, func() string { return copyOf(b, middle) }, empty, "warden", "run", "--auto")
		})
	}
}

// timeAgainst times a command line and a baseline by turns, each time in a new folder that prepare gives.
func timeAgainst(b *testing.B, prepare func() string, baseline []string, words ...string) {
	var run, empty time.Duration
	var peakKB int64
	timed := func(dir string, words []string) time.Duration {
		command := commandIn(dir, words...)
		began := time.Now()
		if err := command.Run(); err != nil {
			b.Fatal(words, err)
		}
		peakKB = max(peakKB, command.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)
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
	b.ReportMetric(float64(peakKB)/1024, "peak-MB")
}

// BenchmarkLargeMap times the second turn, played by deputies, on fields that differ tenfold in places and units.
func BenchmarkLargeMap(b *testing.B) {
	for _, field := range []struct{ ruleset, size, text string }{
		{ruleset: "frederick", size: "120_divisions", text: lattice(19)},
		{ruleset: "frederick", size: "1200_divisions", text: lattice(60)},
		{ruleset: "napoleonic", size: "1200_hexes", text: hexField{columns: 40, rows: 30}.scenario(42)},
		{ruleset: "napoleonic", size: "11970_hexes", text: hexField{columns: 126, rows: 95}.scenario(420)},
	} {
		b.Run(field.ruleset+"/"+field.size, func(b *testing.B) {
			played := b.TempDir()
			succeed(b, played, "warden", "run", "-C", ".", "--ruleset", field.ruleset,
				"--scenario", scenarioFile(b, field.text), "--seed", "bench", "--auto")
			prepare := func() string { return copyOf(b, played) }
			timeAgainst(b, prepare, []string{"warden", "version"}, "warden", "run", "--auto")
		})
	}
}

// BenchmarkLongCampaign times a late day of a Napoleonic campaign, which copies
// a large record, and the last, which also writes the history of all the others.
func BenchmarkLongCampaign(b *testing.B) {
	played := b.TempDir()
	succeed(b, played, "warden", "new", "-C", ".", "--ruleset", "napoleonic", "--seed", "bench")
	succeed(b, played, "warden", "edit", "turns=200", "--why", "a long war")
	succeed(b, played, "warden", "run", "--auto", "--turns", "198")
	prepare := func() string { return copyOf(b, played) }
	for _, day := range []string{"199", "200"} {
		b.Run("day_"+day, func(b *testing.B) {
			timeAgainst(b, prepare, []string{"warden", "version"}, "warden", "run", "--auto")
		})
		succeed(b, played, "warden", "run", "--auto")
	}
}

// hexField is a map for Napoleonic, with a road along every fifth row.
type hexField struct {
	columns, rows int
}

const frontsInAField = 3

// scenario has three commanders a side, each with a third of its front and of its units.
func (f hexField) scenario(units int) string {
	var text scenarioText
	text.line("side \"french\" {}\nside \"allied\" {}")
	f.writeGrid(&text)
	f.writeRoads(&text)
	const commanders = 2 * frontsInAField
	for commander := range commanders {
		f.writeArmy(&text, commander, units/commanders)
	}
	return text.String()
}

// hex gives the id of a hex, whose numbers have three digits each on a wide map.
func (f hexField) hex(column, row int) string {
	digits := 2 + f.columns/100
	return fmt.Sprintf("%0*d%0*d", digits, column, digits, row)
}

func (f hexField) writeGrid(text *scenarioText) {
	const pattern = "ooowooo" // shifted by a hex from each row to the next
	text.line("grid \"hex\" {\nlegend = { o = {}, w = { terrain = [\"woods\"] } }\nrows = [")
	for row := range f.rows {
		shift := row % len(pattern)
		text.line("%q,", strings.Repeat(pattern, f.columns)[shift:shift+f.columns])
	}
	text.line("]\n}")
}

// writeRoads gives each road a source of supply at either end, and a town in every tenth hex.
func (f hexField) writeRoads(text *scenarioText) {
	for row := 3; row <= f.rows; row += 5 {
		text.line(`place %q { source = "french" }`, f.hex(1, row))
		text.line(`place %q { source = "allied" }`, f.hex(f.columns, row))
		for column := 2; column <= f.columns; column++ {
			text.line("link %q %q { road = true }", f.hex(column-1, row), f.hex(column, row))
			if column%10 == 5 {
				text.line("place %q { value = 2 }", f.hex(column, row))
			}
		}
	}
}

// writeArmy puts a commander's units in three columns, ten hexes short of the middle of the map.
func (f hexField) writeArmy(text *scenarioText, commander, units int) {
	kinds := []string{
		"leader", "line_infantry", "light_cavalry", "line_infantry", "heavy_cavalry", "foot_artillery", "line_infantry",
	}
	side := "french"
	column := f.columns/2 - 10
	if commander >= frontsInAField {
		side = "allied"
		column = f.columns/2 + 10
	}
	top := 1 + commander%frontsInAField*f.rows/frontsInAField
	height := f.rows / frontsInAField
	text.line("commander \"c%d\" {\nside = %q\nleader = \"u%[1]d_0\"\n}", commander, side)
	for i := range units {
		at := f.hex(column+i%3, top+(height/2+i)%height)
		text.line("unit \"u%d_%d\" {\nkind = %q\nside = %q", commander, i, kinds[i%len(kinds)], side)
		text.line("commander = \"c%d\"\nat = %q\ncastings = 40\nsize = \"regiment\"\n}", commander, at)
	}
}
