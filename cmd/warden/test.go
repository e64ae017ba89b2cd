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
NAME.hcl or NAME.lua beside it.`,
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
	results, failed := []caseResult{}, 0
	for _, c := range suite.Cases {
		if !strings.Contains(strings.ToLower(c.Name), strings.ToLower(only)) {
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
	if len(results) == 0 {
		s.say("There is no case to run. Cases are kept in files whose names end in .test.hcl.")
	}
	p.Exact(0, fmt.Sprintf("%d passed, %d failed", len(results)-failed, failed))
	err := s.print(p.String(), map[string]any{"passed": len(results) - failed, "failed": failed, "cases": results})
	if err == nil && (failed > 0 || len(results) == 0) {
		return errReported
	}
	return err
}
