package main

import (
	"fmt"
	"strings"

	"github.com/spf13/pflag"

	"warden/internal/authoring"
	"warden/internal/report"
)

func testCommand() command {
	return command{
		name:     "test",
		operands: "NAME|PATH",
		summary:  "Run the cases of a ruleset or a house rule.",
		details: `
Cases are files whose names end in .test.hcl. Give a ruleset to run its own. With --ruleset, give a
house rule, or cases alone, to run those against that ruleset. NAME.test.hcl goes with the
NAME.hcl or NAME.lua beside it.

For a house rule or a fork, Warden also runs the cases of the rules beneath, and lists those that
it changes. They are no failures, but look for any that you did not mean to change.`,
		examples:   []string{"warden test frederick", `warden test frederick --only "red road"`},
		flags:      testFlags,
		standalone: true,
	}
}

func testFlags(f *pflag.FlagSet) action {
	base := f.String("ruleset", "", "the `ruleset` that PATH is laid over")
	only := f.String("only", "", "run only the cases whose names hold this `text`")
	return func(s *session, operands []string) error {
		if len(operands) > 1 || len(operands) == 0 && *base == "" {
			return usage("Name one ruleset, house rule or file of cases.")
		}
		if *base == "" {
			return s.test(f.Arg(0), "", *only)
		}
		return s.test(*base, f.Arg(0), *only)
	}
}

func (s *session) test(ruleset, over, only string) error {
	tested, err := authoring.Test(ruleset, over, only)
	if err != nil {
		return err
	}
	var p report.Page
	for _, change := range tested.Changed {
		firstLine, _, _ := strings.Cut(change.Failure, "\n")
		p.Exact(0, "CHANGED: "+change.Name)
		p.Exact(2, firstLine)
	}
	if tested.Inherited > 0 {
		p.Write(0, "This changes %d of the %d cases of the rules beneath it.", len(tested.Changed), tested.Inherited)
		p.Gap()
	}
	for _, result := range tested.Cases {
		if !result.Passed {
			p.Exact(0, "FAILED: "+result.Name)
			p.Exact(2, strings.ReplaceAll(result.Failure, "\n", "\n  "))
			p.Gap()
		}
	}
	if tested.LacksCases {
		s.say("There is no case of its own to run. Cases are kept in files whose names end in .test.hcl.")
	}
	p.Exact(0, fmt.Sprintf("%d passed, %d failed", tested.Passed, tested.Failed))
	return s.printVerdict(p.String(), tested, tested.Succeeded())
}
