package rulesets_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"warden/engine"
	"warden/internal/ruletest"
	"warden/internal/setup"
)

// checkClean fails the test if `warden check` would find anything to say of a ruleset under some house rules.
func checkClean(t *testing.T, ruleset string, houses ...string) {
	t.Helper()
	found := setup.Check(must(setup.FindRuleset(ruleset)), houses, nil)
	if len(found.Errors)+len(found.Warnings) > 0 {
		t.Errorf("%s %v: %v %v", ruleset, houses, found.Errors, found.Warnings)
	}
}

func TestBundledRulesetsCheckClean(t *testing.T) {
	t.Parallel()
	for _, name := range setup.BundledNames() {
		checkClean(t, name)
	}
}

// Each example has cases that pass, checks clean, and plays its ruleset's scenario.
func TestExampleHouseRules(t *testing.T) {
	t.Parallel()
	paths := must(filepath.Glob("../examples/*/*.test.hcl"))
	if len(paths) < 6 {
		t.Fatalf("there are only %d examples", len(paths))
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			ruleset := filepath.Base(filepath.Dir(path))
			runCases(t, must(ruletest.Load(ruleset, path)))
			checkClean(t, ruleset, path)
			loaded, _, err := setup.Gather(setup.Request{Ruleset: ruleset, Houses: []string{path}})
			g := must(must(loaded, err).NewGame(engine.Options{Seed: path}))
			for range 8 {
				must(g.Apply(engine.Input{Run: &engine.Run{Auto: true}}))
			}
		})
	}
}

// BenchmarkLoading reads and compiles Frederick with its scenario: alone,
// and under its four examples and six more house rules.
func BenchmarkLoading(b *testing.B) {
	houses := must(filepath.Glob("../examples/frederick/*.test.hcl"))
	for i := range 6 {
		houses = append(houses, smallHouseRule(b, i))
	}
	for _, some := range [][]string{nil, houses} {
		b.Run(fmt.Sprint(len(some), "_house_rules"), func(b *testing.B) {
			for b.Loop() {
				loaded, _, err := setup.Gather(setup.Request{Ruleset: "frederick", Houses: some})
				must(loaded, err)
			}
		})
	}
}

// smallHouseRule writes one in Lua if n is even and else in HCL, and returns its path.
func smallHouseRule(b *testing.B, n int) string {
	name := fmt.Sprintf("rule%d.hcl", n)
	text := block(fmt.Sprintf(`modifier "red_road" "m%d"`, n), fmt.Sprint("when = date.month == ", n), "add = 1")
	if n%2 == 0 {
		name = fmt.Sprintf("rule%d.lua", n)
		text = `warden.on("moved", function(game, step) game:note(step.unit, "moved") end)`
	}
	path := filepath.Join(b.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		b.Fatal(err)
	}
	return path
}
