// Package authoring does what someone does who writes rules, scenarios and maps, and needs no campaign for: he lists
// the bundled rulesets, forks one, checks and tests his files, imports a map, and simulates whole campaigns. As in the
// package campaign, each of those is one function that returns data, and the command line only presents it.
package authoring

import (
	"warden/engine"
	"warden/engine/view"
	"warden/internal/fault"
	"warden/internal/setup"
	"warden/scripting"
)

// Ruleset describes a bundled ruleset.
type Ruleset struct {
	Name        string            `json:"name"`
	Title       string            `json:"title"`
	Description string            `json:"description"`
	Credit      string            `json:"credit"`
	Scenarios   []string          `json:"scenarios"`
	Options     map[string]Option `json:"options"`
	// OptionNames is in the order in which the ruleset declares them.
	OptionNames []string `json:"-"`
}

// Option describes one of a ruleset's options.
type Option struct {
	Type        string     `json:"type"`
	Default     view.Value `json:"default"`
	Choices     []string   `json:"choices,omitempty"`
	Description string     `json:"description"`
}

// Bundled describes the bundled rulesets, in order of name.
func Bundled() (all []Ruleset, err error) {
	defer fault.Catch(&err)
	for _, name := range setup.BundledNames() {
		folder := fault.Must(setup.FindRuleset(name))
		rules, _ := load(folder)
		about := setup.Describe(rules)
		r := Ruleset{
			Name:        name,
			Title:       about.Title,
			Description: about.Description,
			Credit:      about.Credit,
			Scenarios:   folder.Scenarios(),
			Options:     map[string]Option{},
		}
		defaults := fault.Must(rules.LoadScenario(nil, nil)).Map().Global("option")
		for _, option := range rules.Declared("option") {
			r.OptionNames = append(r.OptionNames, option.Name)
			r.Options[option.Name] = Option{
				Type:        option.Type,
				Default:     defaults.Get(option.Name),
				Choices:     option.Choices,
				Description: option.Description,
			}
		}
		all = append(all, r)
	}
	return all, nil
}

// load compiles a ruleset with no house rules, and raises any fault in it.
func load(ruleset *setup.Source) (*engine.Rules, *scripting.Program) {
	rules, scripts, err := setup.LoadRules(fault.Must(setup.Layers(ruleset, nil)))
	fault.Check(err)
	return rules, scripts
}
