package rulesets_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"warden/internal/engine"
	"warden/internal/ruletest"
	"warden/internal/setup"
)

// Each example has cases that pass, checks clean, and plays its ruleset's scenario.
func TestExampleHouseRules(t *testing.T) {
	t.Parallel()
	paths := must(filepath.Glob("../examples/*/*.test.hcl"))
	if len(paths) < 6 {
		t.Fatalf("there are only %d examples", len(paths))
	}
	for _, path := range paths {
		ruleset := filepath.Base(filepath.Dir(path))
		for _, c := range must(ruletest.Load(ruleset, path)).Cases {
			for _, mode := range []ruletest.Mode{ruletest.Plain, ruletest.Reloading} {
				if err := c.Run(mode); err != nil {
					t.Error(err)
				}
			}
		}
		if found := setup.Check(must(setup.FindRuleset(ruleset)), []string{path}, nil); len(found.Errors)+len(found.Warnings) > 0 {
			t.Errorf("%s: %v %v", path, found.Errors, found.Warnings)
		}
		l, _, err := setup.Gather(setup.Request{Ruleset: ruleset, Houses: []string{path}})
		g := must(engine.New(must(l, err).Scenario, l.Scripts, path))
		for range 8 {
			must(0, g.Apply(engine.Input{Run: &engine.Run{Auto: true}}))
		}
	}
}

func TestBundledRulesetsCheckClean(t *testing.T) {
	t.Parallel()
	for _, name := range setup.BundledNames() {
		if found := setup.Check(must(setup.FindRuleset(name)), nil, nil); len(found.Errors)+len(found.Warnings) > 0 {
			t.Errorf("%s: %v %v", name, found.Errors, found.Warnings)
		}
	}
}

// BenchmarkLoading reads and compiles Frederick with its scenario: alone, and under its four examples and six more house rules.
func BenchmarkLoading(b *testing.B) {
	houses := must(filepath.Glob("../examples/frederick/*.test.hcl"))
	for i := range 6 {
		path, text := fmt.Sprintf("%s/rule%d.hcl", b.TempDir(), i), fmt.Sprintf("modifier \"red_road\" \"m%d\" {\n when = date.month == %d\n add = 1\n}", i, i)
		if i%2 == 0 {
			path, text = path[:len(path)-3]+"lua", `warden.on("moved", function(game, step) game:note(step.unit, "moved") end)`
		}
		must(0, os.WriteFile(path, []byte(text), 0o666))
		houses = append(houses, path)
	}
	for _, some := range [][]string{nil, houses} {
		b.Run(fmt.Sprint(len(some), "_house_rules"), func(b *testing.B) {
			for b.Loop() {
				l, _, err := setup.Gather(setup.Request{Ruleset: "frederick", Houses: some})
				must(l, err)
			}
		})
	}
}
