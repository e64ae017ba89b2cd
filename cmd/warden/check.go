package main

import (
	"fmt"
	"slices"

	"github.com/spf13/pflag"

	"warden/engine/source"
	"warden/internal/english"
	"warden/internal/fault"
	"warden/internal/report"
	"warden/internal/ruletest"
	"warden/internal/setup"
)

func checkCommand() command {
	return command{
		name: "check", operands: "NAME|PATH...", summary: "Find every mistake in a ruleset, a house rule or a scenario.", standalone: true,
		details: `
A house rule or a scenario is checked against --ruleset. Name several to check them together.
Checking a script runs its top level, in the sandbox. An error would stop a campaign from starting.
A warning is something that is allowed, but that you may not have meant.`,
		examples: []string{"warden check frederick"},
		flags: func(f *pflag.FlagSet) func(*session, []string) error {
			ruleset := f.String("ruleset", "", "the `ruleset` that a house rule or a scenario is for")
			houses := f.StringArray("house", nil, "the `path` of another house rule to check it with; repeat for more")
			return func(s *session, operands []string) error {
				if len(operands) == 0 && *ruleset == "" {
					return usage("Name a ruleset, a house rule or a scenario.")
				}
				return s.check(*ruleset, *houses, operands)
			}
		},
	}
}

type problem struct {
	Severity string `json:"severity"`
	File     string `json:"file"`
	Line     int    `json:"line"`
	Message  string `json:"message"`
}

func (s *session) check(ruleset string, houses, operands []string) (err error) {
	defer fault.Catch(&err)
	var scenarios, cases []string
	for _, operand := range operands {
		folder, err := setup.FindRuleset(operand)
		switch {
		case err != nil && ruleset != "": // it may be the name of one of its scenarios
			scenarios = append(scenarios, operand)
		case err != nil:
			return err
		case folder.Sort() == setup.IsRuleset && (ruleset == "" || ruleset == operand):
			ruleset = operand
		case folder.Sort() == setup.IsScenario:
			scenarios = append(scenarios, operand)
		case !folder.HasRules() && len(must(folder.Tests())) > 0:
			cases = append(cases, operand)
		default:
			houses = append(houses, operand)
		}
	}
	if ruleset == "" {
		return fault.New("%s has no ruleset { ... } block. If it is a house rule or a scenario, say which rules it is for, with --ruleset %s.",
			operands[0], english.Series(setup.BundledNames(), "or"))
	}
	found := setup.Check(must(setup.FindRuleset(ruleset)), houses, scenarios)
	if cases = append(cases, houses...); len(cases)+len(scenarios) == 0 {
		cases = []string{""}
	}
	for _, over := range cases {
		if len(found.Errors) == 0 {
			found.Errors = fault.Of(ruletest.Check(ruleset, over))
		}
	}
	return s.printFindings(found)
}

func (s *session) printFindings(found setup.Findings) error {
	var p report.Page
	problems, counts := []problem{}, map[string]int{}
	for _, line := range found.Printed {
		p.Exact(0, line)
	}
	for i, list := range []fault.List{found.Errors, found.Warnings} {
		severity := []string{"error", "warning"}[i]
		for _, f := range fault.Of(slices.Clone(list).Err()) {
			problems = append(problems, problem{severity, source.Where{File: f.Where.File}.String(), f.Where.Line, f.Message})
			counts[severity]++
			p.Exact(0, []string{"", "Warning: "}[i]+f.Error())
		}
	}
	p.Gap()
	p.Exact(0, fmt.Sprintf("Errors: %d. Warnings: %d.", counts["error"], counts["warning"]))
	if counts["error"] == 0 {
		return s.print(p.String(), map[string]any{"ok": true, "problems": problems})
	}
	if !s.json {
		return fault.New("%s", p.String())
	}
	if err := s.print("", map[string]any{"ok": false, "problems": problems}); err != nil {
		return err
	}
	return errReported
}
