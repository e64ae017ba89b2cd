//go:build linux

package main

import (
	"path/filepath"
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
