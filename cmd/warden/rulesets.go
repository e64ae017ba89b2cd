package main

import (
	"strings"

	"github.com/spf13/pflag"

	"warden/internal/authoring"
	"warden/internal/report"
)

func rulesetsCommand() command {
	return command{
		name:       "rulesets",
		summary:    "List the bundled rulesets, with their scenarios and options.",
		details:    "Choose one with --ruleset, and change an option with --set.",
		examples:   []string{"warden rulesets"},
		flags:      func(*pflag.FlagSet) action { return listRulesets },
		standalone: true,
	}
}

func listRulesets(s *session, _ []string) error {
	all := must(authoring.Bundled())
	var p report.Page
	for _, r := range all {
		p.Section(r.Name)
		p.Write(2, "%s\n%s\nScenarios: %s\nOptions:", r.Description, r.Credit, strings.Join(r.Scenarios, ", "))
		for _, name := range r.OptionNames {
			p.Write(4, "%s=%s: %s", name, r.Options[name].Default, r.Options[name].Description)
		}
	}
	return s.print(p.String(), map[string]any{"rulesets": all})
}
