package setup

import (
	"regexp"
	"slices"

	"warden/engine/source"
	"warden/internal/engine"
	"warden/internal/engine/rules"
	"warden/internal/fault"
	"warden/internal/referee"
	"warden/internal/scripting"
)

// What a file or a folder can be.
const (
	IsRuleset  = "ruleset"
	IsHouse    = "house rule"
	IsScenario = "scenario"
)

var (
	rulesetBlock  = regexp.MustCompile(`(?m)^\s*ruleset\s*\{`)
	scenarioBlock = regexp.MustCompile(`(?m)^(?:(?:side|place|grid|unit|sheet)\s+"[^"]*"|scenario|options)\s*\{`)
)

// Sort tells what a source is by its blocks. It goes by their look, so that a file with a mistake in it is told too.
func (s *Source) Sort() string {
	files, _ := s.read(isRule)
	has := func(block *regexp.Regexp) bool {
		return slices.ContainsFunc(files, func(f *source.File) bool { return block.MatchString(f.Text) })
	}
	switch {
	case has(rulesetBlock):
		return IsRuleset
	case has(scenarioBlock):
		return IsScenario
	}
	return IsHouse
}

// Findings is all that a check has to say.
type Findings struct {
	Errors, Warnings fault.List
	Printed          []string // by scripts, as they loaded
}

func (f *Findings) note(err error) bool {
	f.Errors = append(f.Errors, fault.Of(err)...)
	return err != nil
}

// Check loads a ruleset with some house rules, and starts a campaign in memory on each
// of some scenarios. With none named it takes the ruleset's own.
func Check(ruleset *Source, houses, scenarios []string) (f Findings) {
	layers, err := Layers(ruleset, houses)
	if f.note(err) {
		return f
	}
	r, scripts, err := LoadRules(layers)
	if f.Printed = scripts.Printed; f.note(err) {
		return f
	}
	f.Warnings = scripts.Doubts()
	named := scenarios != nil
	if !named {
		scenarios = slices.Compact(slices.Sorted(slices.Values(append(ruleset.Scenarios(), r.Scenario))))
	}
	for _, name := range slices.DeleteFunc(scenarios, func(name string) bool { return name == "" }) {
		f.checkScenario(ruleset, r, scripts, name, named || houses == nil)
	}
	return f
}

func (f *Findings) checkScenario(ruleset *Source, r *rules.Ruleset, scripts *scripting.Host, name string, warns bool) {
	folder, err := ruleset.FindScenario(name)
	if f.note(err) {
		return
	}
	scenario, _, err := folder.loadScenario(r, nil)
	if f.note(err) {
		return
	}
	if f.Warnings = append(f.Warnings, r.Misnamed(scenario.Start)...); warns {
		f.Warnings = slices.Concat(f.Warnings, scenario.Warnings, scenario.Doubts)
	}
	if g, err := engine.New(scenario, scripts, "check"); !f.note(err) {
		f.note(referee.CheckTemplates(g))
	}
}
