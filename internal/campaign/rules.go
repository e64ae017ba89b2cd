package campaign

import (
	"strings"

	"warden/engine"
	"warden/engine/view"
	"warden/internal/fault"
	"warden/internal/rulebook"
	"warden/internal/setup"
	"warden/internal/viewing"
	"warden/scripting"
)

// Rules is some rules with their options. It holds nothing else of any campaign, so the players may read all of it.
type Rules struct {
	Rules   *engine.Rules
	Scripts *scripting.Program
	// Options is a view that has no map and no units, and the options that are meant.
	Options *view.View
	// Warnings is what the referee should be told, if [RulesMeant] has had to open a campaign.
	Warnings []string
}

// Book writes the rulebook.
func (r *Rules) Book() *rulebook.Book { return rulebook.New(r.Rules, r.Scripts, r.Options) }

// RulesMeant loads what a request names over its ruleset. If it names no ruleset, or if a campaign's
// folder is named too, it loads that over the rules of the campaign, as [Campaign.Rules] does.
func RulesMeant(dir string, request setup.Request) (r *Rules, err error) {
	defer fault.Catch(&err)
	if request.Ruleset != "" && dir == "" {
		layers := fault.Must(setup.Layers(fault.Must(setup.FindRuleset(request.Ruleset)), request.Houses))
		rules, scripts, err := setup.LoadRules(layers)
		fault.Check(err)
		return &Rules{Rules: rules, Scripts: scripts, Options: withOptions(rules, request.Settings)}, nil
	}
	c := fault.Must(Open(dir, ToRead))
	defer c.Close()
	r = fault.Must(c.Rules(request))
	r.Warnings = c.Warnings
	return r, nil
}

// Rules gives the rules in force, with what a request names over them. The request may be empty.
func (c *Campaign) Rules(request setup.Request) (r *Rules, err error) {
	defer fault.Catch(&err)
	loaded, inForce := c.inForce(), c.game.Truth()
	if request.Ruleset != "" || request.Houses != nil {
		loaded = fault.Must(amendSetup(loaded, request, nil))
		inForce = loaded.Scenario.Map()
	} else if c.head().nextSetup != "" {
		c.warn("These are the rules of the turn in play. An amendment waits for the next.")
	}
	settings := append(settingsOf(loaded.Rules, inForce), request.Settings...)
	return &Rules{Rules: loaded.Rules, Scripts: loaded.Scripts, Options: withOptions(loaded.Rules, settings)}, nil
}

// Setup gives what the campaign would be played with if it were begun again: its scenario,
// under the rules and the options that are in force.
func (c *Campaign) Setup() (loaded *setup.Loaded, err error) {
	defer fault.Catch(&err)
	loaded = c.inForce()
	edited := settingsFrom(loaded.Scenario.Map(), loaded.Rules, c.game.Truth())
	return amendSetup(loaded, setup.Request{Settings: edited}, nil)
}

// withOptions returns a view of just some rules, with their options set.
func withOptions(rules *engine.Rules, settings []engine.Setting) *view.View {
	return fault.Must(rules.LoadScenario(nil, settings)).Map()
}

// settingsOf gives the settings that make the default options of some rules those of a view.
func settingsOf(rules *engine.Rules, v *view.View) []engine.Setting {
	return settingsFrom(withOptions(rules, nil), rules, v)
}

// settingsFrom gives the settings that make the options of one view those of another.
func settingsFrom(before *view.View, rules *engine.Rules, v *view.View) (settings []engine.Setting) {
	defaults, values := before.Global("option"), v.Global("option")
	for _, option := range rules.Declared("option") {
		if value := values.Get(option.Name); !value.Equal(defaults.Get(option.Name)) {
			settings = append(settings, engine.Setting{Name: option.Name, Value: typedExactly(v, option.Type, value)})
		}
	}
	return settings
}

// typedExactly is [viewing.Typed] with no number rounded.
func typedExactly(v *view.View, typeName string, value view.Value) string {
	if typeName != "number" && typeName != "list of number" {
		return viewing.Typed(v, typeName, value)
	}
	var items []string
	for _, number := range viewing.Several(value) {
		items = append(items, number.Rat().RatString())
	}
	return strings.Join(items, ",")
}
