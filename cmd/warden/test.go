package main

import (
	"fmt"
	"strings"

	"github.com/spf13/pflag"

	"warden/internal/report"
	"warden/internal/ruletest"
)

func testCommand() command {
	return command{
		name: "test", operands: "NAME|PATH", summary: "Run the cases of a ruleset or a house rule.", standalone: true,
		details: `
Cases are files whose names end in .test.hcl. Give a ruleset to run its own. With --ruleset, give a
house rule, or cases alone, to run those against that ruleset. NAME.test.hcl goes with the
NAME.hcl or NAME.lua beside it.

For a house rule or a fork, Warden also runs the cases of the rules beneath, and lists those that
it changes. They are no failures, but look for any that you did not mean to change.`,
		examples: []string{"warden test frederick", `warden test frederick --only "red road"`},
		flags: func(f *pflag.FlagSet) func(*session, []string) error {
			base := f.String("ruleset", "", "the `ruleset` that PATH is laid over")
			only := f.String("only", "", "run only the cases whose names hold this `text`")
			return func(s *session, operands []string) error {
				if len(operands) > 1 || len(operands) == 0 && *base == "" {
					return usage("Name one ruleset, house rule or file of cases.")
				}
				ruleset, over := *base, strings.Join(operands, "")
				if ruleset == "" {
					ruleset, over = over, ""
				}
				suite, err := ruletest.Load(ruleset, over)
				if err != nil {
					return err
				}
				return s.test(suite, *only)
			}
		},
	}
}

type caseResult struct {
	Name    string `json:"name"`
	Where   string `json:"where"`
	Passed  bool   `json:"passed"`
	Failure string `json:"failure,omitempty"`
}

func (s *session) test(suite *ruletest.Suite, only string) error {
	var p report.Page
	wanted := func(c *ruletest.Case) bool { return strings.Contains(strings.ToLower(c.Name), strings.ToLower(only)) }
	results, changed, failed := []caseResult{}, []caseResult{}, 0
	changes, inherited := suite.Changes(wanted)
	for _, change := range changes {
		changed = append(changed, caseResult{Name: change.Name, Where: change.Where.String(), Failure: change.How.Error()})
		how, _, _ := strings.Cut(change.How.Error(), "\n")
		p.Exact(0, "CHANGED: "+change.Name)
		p.Exact(2, how)
	}
	if inherited > 0 {
		p.Write(0, "This changes %d of the %d cases of the rules beneath it.", len(changes), inherited)
		p.Gap()
	}
	for _, c := range suite.Cases {
		if !wanted(c) {
			continue
		}
		result := caseResult{Name: c.Name, Where: c.Where.String(), Passed: true}
		if err := c.Run(ruletest.Plain); err != nil {
			result.Passed, result.Failure, failed = false, err.Error(), failed+1
			p.Exact(0, "FAILED: "+c.Name)
			p.Exact(2, strings.ReplaceAll(err.Error(), "\n", "\n  "))
			p.Gap()
		}
		results = append(results, result)
	}
	passed := len(results) - failed
	if layers := suite.Rules.Layers; layers[len(layers)-1].Fork { // the cases that it inherits are its own
		passed += inherited - len(changes)
	} else if len(results) == 0 {
		s.say("There is no case of its own to run. Cases are kept in files whose names end in .test.hcl.")
	}
	p.Exact(0, fmt.Sprintf("%d passed, %d failed", passed, failed))
	err := s.print(p.String(), map[string]any{"passed": passed, "failed": failed, "cases": results, "changed": changed})
	if err == nil && (failed > 0 || len(results)+inherited == 0) {
		return errReported
	}
	return err
}
