package setup

import (
	"regexp"
	"slices"

	"warden/engine"
	"warden/engine/source"
	"warden/engine/view"
	"warden/internal/fault"
	"warden/internal/referee"
	"warden/scripting"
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

// Sort tells what a source is: [IsRuleset], [IsHouse] or [IsScenario].
// It goes by the look of the blocks and parses nothing, so that it can tell a file that has a mistake in it.
func (s *Source) Sort() string {
	files, _ := s.read(isRule)
	return SortOf(files)
}

// SortOf is [Source.Sort] for files of rules that have been read.
func SortOf(files []*source.File) string {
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

// Check loads a ruleset with some house rules, and starts a campaign in memory on each
// of some scenarios. With none named it takes the ruleset's own.
func Check(ruleset *Source, houses, scenarios []string) Findings {
	layers, err := Layers(ruleset, houses)
	if err != nil {
		return Findings{Errors: fault.Of(err)}
	}
	rules, scripts, err := LoadRules(layers)
	if err != nil {
		return Findings{Errors: fault.Of(err), Printed: scripts.Printed()}
	}
	c := checker{
		ruleset: ruleset,
		rules:   rules,
		scripts: scripts,
		// Someone who checks a house rule has not asked about the scenarios that came with the ruleset.
		doubtsScenarios: scenarios != nil || houses == nil,
		found:           Findings{Warnings: scripts.Doubts(), Printed: scripts.Printed()},
	}
	if scenarios == nil {
		scenarios = append(ruleset.Scenarios(), Describe(rules).Scenario)
		slices.Sort(scenarios)
		scenarios = slices.Compact(scenarios)
	}
	for _, name := range scenarios {
		if name != "" {
			err := c.checkScenario(name)
			c.found.Errors = append(c.found.Errors, fault.Of(err)...)
		}
	}
	return c.found
}

// checker tries scenarios under rules that have loaded.
type checker struct {
	ruleset         *Source
	rules           *engine.Rules
	scripts         *scripting.Program
	doubtsScenarios bool // whether a scenario's own warnings and hints are wanted
	found           Findings
	started         *view.View // the truth of the last scenario that could be started
}

// checkScenario adds a scenario's warnings to what has been found, and returns its errors.
func (c *checker) checkScenario(nameOrPath string) error {
	folder, err := c.ruleset.FindScenario(nameOrPath)
	if err != nil {
		return err
	}
	files, err := folder.ScenarioFiles()
	if err != nil {
		return err
	}
	return c.checkFiles(files)
}

// CheckScenario is [Check] for the files of one scenario, under rules that have loaded. It also gives the campaign as
// its first orders would find it, or nil if it cannot be started.
func CheckScenario(rules *engine.Rules, scripts *scripting.Program, files []*source.File) (Findings, *view.View) {
	c := checker{rules: rules, scripts: scripts, doubtsScenarios: true}
	c.found.Errors = fault.Of(c.checkFiles(files))
	return c.found, c.started
}

func (c *checker) checkFiles(files []*source.File) error {
	scenario, err := c.rules.LoadScenario(files, nil)
	if err != nil {
		return err
	}
	inRules, warnings, hints := scenario.Doubts()
	c.found.Warnings = append(c.found.Warnings, inRules...)
	if c.doubtsScenarios {
		c.found.Warnings = slices.Concat(c.found.Warnings, warnings, hints)
	}
	game, err := engine.New(scenario, c.scripts.NewHost, engine.Options{Seed: "check"})
	if err != nil {
		return err
	}
	c.started = game.Truth()
	return referee.CheckTemplates(game)
}
