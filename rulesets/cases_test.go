package rulesets_test

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"warden/internal/ruletest"
	"warden/internal/setup"
	"warden/internal/testsize"
)

// suiteOf returns a bundled ruleset's cases.
var suiteOf = oncePerRuleset(func(ruleset string) *ruletest.Suite { return must(ruletest.Load(ruleset, "")) })

// runCases runs every case of a suite plainly. The other modes are several times
// slower, so a usual run tries them on a sample of the cases, and a long one on all.
func runCases(t *testing.T, suite *ruletest.Suite) {
	sampleEvery := testsize.Of(25, 1)
	for i, c := range suite.Cases {
		modes := []ruletest.Mode{ruletest.Plain}
		if i%sampleEvery == 0 {
			modes = append(modes, ruletest.Reloading, ruletest.Replaying)
		}
		t.Run(c.Name, func(t *testing.T) {
			for _, mode := range modes {
				if err := c.Run(mode); err != nil {
					t.Fatalf("in mode %d: %v", mode, err)
				}
			}
		})
	}
}

func TestBundledCases(t *testing.T) {
	t.Parallel()
	for _, name := range setup.BundledNames() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			runCases(t, suiteOf(name))
		})
	}
}

// coveredBy lists the headings and rulings that a ruleset's cases say they cover.
func coveredBy(ruleset string) (covered []string) {
	for _, c := range suiteOf(ruleset).Cases {
		covered = append(covered, c.Covers...)
	}
	return covered
}

func pageOf(ruleset string) string { return string(must(os.ReadFile("../docs/" + ruleset + ".md"))) }

// rulingsOn lists the numbers of the rulings on a ruleset's page, such as F12.
func rulingsOn(page string) (rulings []string) {
	for _, match := range regexp.MustCompile(`(?m)^- \*\*([A-Z]\d+)\.`).FindAllStringSubmatch(page, -1) {
		rulings = append(rulings, match[1])
	}
	return rulings
}

// Every ruling on a ruleset's page, and every heading and ruling that its HCL cites, has a case.
func TestEveryRuleHasACase(t *testing.T) {
	t.Parallel()
	for _, name := range setup.BundledNames() {
		rulings := rulingsOn(pageOf(name))
		wanted := slices.Clone(rulings)
		for _, origin := range bundled(name).Rules.Origins() {
			if origin.Basis == "ruling" && !slices.Contains(rulings, origin.Cite) {
				t.Errorf("%s cites %s, which is not on the ruleset's page", origin.Where, origin.Cite)
			}
			if origin.Cite != "" && !slices.Contains(wanted, origin.Cite) {
				wanted = append(wanted, origin.Cite)
			}
		}
		covered := coveredBy(name)
		for _, cite := range wanted {
			if !slices.Contains(covered, cite) {
				t.Errorf("no case of %s covers %q", name, cite)
			}
		}
	}
}

func TestEveryRollAndOptionIsOnItsPage(t *testing.T) {
	t.Parallel()
	for _, name := range setup.BundledNames() {
		page := pageOf(name)
		for _, declared := range bundled(name).Rules.Declared("roll") {
			if !strings.Contains(page, "`"+declared.Name+"/") {
				t.Errorf("the page of %s does not list the roll %s", name, declared.Name)
			}
		}
		for _, option := range bundled(name).Rules.Declared("option") {
			if !strings.Contains(page, "`"+option.Name+"`") {
				t.Errorf("the page of %s does not list the option %s", name, option.Name)
			}
		}
	}
}
