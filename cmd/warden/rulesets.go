package main

import (
	"strings"

	"github.com/spf13/pflag"

	"warden/internal/engine/world"
	"warden/internal/fault"
	"warden/internal/report"
	"warden/internal/setup"
)

func rulesetsCommand() command {
	return command{
		name: "rulesets", summary: "List the bundled rulesets, with their scenarios and options.", standalone: true,
		details:  "Choose one with --ruleset, and change an option with --set.",
		examples: []string{"warden rulesets"},
		flags: func(*pflag.FlagSet) func(*session, []string) error {
			return func(s *session, _ []string) error { return s.rulesets() }
		},
	}
}

type rulesetListing struct {
	Name        string                   `json:"name"`
	Title       string                   `json:"title"`
	Description string                   `json:"description"`
	Credit      string                   `json:"credit"`
	Scenarios   []string                 `json:"scenarios"`
	Options     map[string]optionListing `json:"options"`
}

type optionListing struct {
	Type        string   `json:"type"`
	Default     any      `json:"default"`
	Choices     []string `json:"choices,omitempty"`
	Description string   `json:"description"`
}

func (s *session) rulesets() (err error) {
	defer fault.Catch(&err)
	var p report.Page
	var all []rulesetListing
	for _, name := range setup.BundledNames() {
		folder, err := setup.FindRuleset(name)
		fault.Check(err)
		layers, err := setup.Layers(folder, nil)
		fault.Check(err)
		r, _, err := setup.LoadRules(layers)
		fault.Check(err)
		listing := rulesetListing{name, r.Title, r.Description, r.Credit, folder.Scenarios(), map[string]optionListing{}}
		p.Section(name)
		p.Write(2, "%s\n%s\nScenarios: %s\nOptions:", r.Description, r.Credit, strings.Join(listing.Scenarios, ", "))
		for _, option := range r.Options {
			initial := option.Initial(&world.World{})
			listing.Options[option.Name] = optionListing{option.Type.String(), initial.Plain(), option.Type.Choices, option.Origin.Text}
			p.Write(4, "%s=%s: %s", option.Name, initial, option.Origin.Text)
		}
		all = append(all, listing)
	}
	return s.print(p.String(), map[string]any{"rulesets": all})
}
