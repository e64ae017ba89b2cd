package rulesets_test

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"warden/internal/ruletest"
	"warden/internal/setup"
)

func TestBundledCases(t *testing.T) {
	for _, name := range setup.BundledNames() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			suite, err := ruletest.Load(name, "")
			if err != nil {
				t.Fatal(err)
			}
			for _, c := range suite.Cases {
				t.Run(c.Name, func(t *testing.T) {
					for _, mode := range []ruletest.Mode{ruletest.Plain, ruletest.Reloading, ruletest.Replaying} {
						if err := c.Run(mode); err != nil {
							t.Fatalf("in mode %d: %v", mode, err)
						}
					}
				})
			}
		})
	}
}

func coveredBy(t *testing.T, ruleset string) (covered []string) {
	t.Helper()
	for _, c := range must(ruletest.Load(ruleset, "")).Cases {
		covered = append(covered, c.Covers...)
	}
	return covered
}

// Every ruling on a ruleset's page, and every heading and ruling that its HCL cites, has a case.
func TestEveryRuleHasACase(t *testing.T) {
	for _, name := range setup.BundledNames() {
		suite, err := ruletest.Load(name, "")
		if err != nil {
			t.Fatal(err)
		}
		page, err := os.ReadFile("../docs/" + name + ".md")
		if err != nil {
			t.Fatal(err)
		}
		var wanted []string
		covered := coveredBy(t, name)
		for _, ruling := range regexp.MustCompile(`(?m)^- \*\*([A-Z]\d+)\.`).FindAllSubmatch(page, -1) {
			wanted = append(wanted, string(ruling[1]))
		}
		for _, origin := range suite.Rules.Origins {
			if origin.Basis == "ruling" && !slices.Contains(wanted, origin.Cite) {
				t.Errorf("%s cites %s, which is not on the ruleset's page", origin.Where, origin.Cite)
			}
			wanted = append(wanted, origin.Cite)
		}
		for _, cite := range slices.Compact(slices.Sorted(slices.Values(wanted))) {
			if cite != "" && !slices.Contains(covered, cite) {
				t.Errorf("no case of %s covers %q", name, cite)
			}
		}
		for label := range suite.Rules.Rolls {
			if !strings.Contains(string(page), "`"+label+"/") {
				t.Errorf("the page of %s does not list the roll %s", name, label)
			}
		}
		for _, option := range suite.Rules.Options {
			if !strings.Contains(string(page), "`"+option.Name+"`") {
				t.Errorf("the page of %s does not list the option %s", name, option.Name)
			}
		}
	}
}
