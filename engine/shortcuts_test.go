package engine_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"warden/engine"
	"warden/engine/internal/shortcuts"
	"warden/internal/testsize"
)

// transcript plays a bundled game, and returns all that can be seen of it after each run.
func transcript(name string, options engine.Options, run engine.Run, runs int) (seen []string) {
	scenario, program := bundledGame(name)
	options.Unstarted = true
	g := must(engine.New(scenario, program.NewHost, options))
	if options.Quiet && !shortcuts.Off { // a simulation plays each game in the memory of the last
		must(g.Apply(engine.Input{Run: &run}))
		must(g.Apply(engine.Input{Run: &run}))
		g.Restart(options.Seed)
	}
	for ; runs > 0 && !g.Pending().Over; runs-- {
		outcome := must(g.Apply(engine.Input{Run: &run}))
		for _, entry := range outcome.Entries {
			seen = append(seen, fmt.Sprint(entry.Turn, entry.Time, entry.About, entry.Origin.Address, entry.Text))
		}
		seen = append(seen, outcome.Warnings...)
		seen = append(seen, string(must(g.Save())))
	}
	return seen
}

// It is not parallel, since it sets shortcuts.Off.
func TestPlayIsTheSameWithCachesAndFastPathsOff(t *testing.T) {
	defer func() { shortcuts.Off = false }()
	runs := map[string]int{
		"frederick":  13,
		"hanover":    testsize.Of(4, 30),
		"napoleonic": testsize.Of(2, 12),
		"quickplay":  1, // a game on the table is played out by one
		"roster":     1,
	}
	for name := range bundledScenarios {
		for seed := range testsize.Of(4, 8) {
			options := engine.Options{Seed: fmt.Sprint(seed), Quiet: seed%2 == 0}
			run := engine.Run{Auto: true, Random: seed%4 >= 2}
			shortcuts.Off = false
			quick := transcript(name, options, run, runs[name])
			shortcuts.Off = true
			plain := transcript(name, options, run, runs[name])
			if !slices.Equal(quick, plain) {
				t.Errorf("%s with the seed %d plays differently:\n%.3000s", name, seed, cmp.Diff(plain, quick))
			}
		}
	}
}
