package engine

import (
	"slices"

	"warden/engine/internal/belief"
	"warden/engine/internal/cases"
	"warden/engine/internal/rules"
	"warden/engine/internal/scenario"
	"warden/engine/internal/syntax"
	"warden/engine/internal/world"
	"warden/engine/source"
	"warden/engine/view"
	"warden/internal/fault"
)

// Scenario is the start of a campaign under some rules: the map, the sides and the
// armies. It never changes, so any number of games and goroutines can share it.
type Scenario struct {
	start *scenario.Scenario
}

// LoadScenario reads the files of a scenario, which must not be changed afterwards. Settings overrule its options.
// With no files it gives a blank scenario, whose [Scenario.Map] is a view of just the rules and their options.
func (r *Rules) LoadScenario(files []*source.File, settings []Setting) (*Scenario, error) {
	if r.err != nil {
		return nil, r.err
	}
	options := make([]rules.Setting, len(settings))
	for i, setting := range settings {
		options[i] = rules.Setting(setting)
	}
	if len(files) == 0 {
		return r.blankScenario(options)
	}
	return scenarioOf(scenario.Load(r.ruleset, files, options))
}

func scenarioOf(start *scenario.Scenario, err error) (*Scenario, error) {
	if err != nil {
		return nil, err
	}
	return &Scenario{start: start}, nil
}

func (r *Rules) blankScenario(settings []rules.Setting) (*Scenario, error) {
	w := world.New(r.ruleset.Schema, world.Layout{})
	for _, option := range r.ruleset.Options {
		w.Options = append(w.Options, option.Initial(w))
	}
	for _, setting := range settings {
		index, v, err := r.ruleset.ReadSetting(setting)
		if err != nil {
			return nil, err
		}
		w.Options[index] = v
	}
	return &Scenario{start: &scenario.Scenario{Rules: r.ruleset, Name: r.ruleset.Title, Start: w, Printed: w}}, nil
}

// BuildScenario is LoadScenario for blocks that [Parse] has read, which may be picked from several files. It also
// takes the put block of a rule case. A fault that belongs to no one block is reported at where.
func (r *Rules) BuildScenario(where source.Where, blocks []*Node) (*Scenario, error) {
	if r.err != nil {
		return nil, r.err
	}
	root := &syntax.Block{Where: where}
	for _, node := range blocks {
		if node.block == nil {
			return nil, fault.At(node.Where, "%s is no block that Parse has read.", node.Name)
		}
		root.Blocks = append(root.Blocks, cases.InFull(node.block))
	}
	return scenarioOf(scenario.Build(r.ruleset, root, nil))
}

// LoadMap reads just the places and links of a scenario or a map file, under no rules.
// The result can be looked at with [Scenario.Map], and cannot be played.
func LoadMap(files []*source.File) (*Scenario, error) { return scenarioOf(scenario.LoadMap(files)) }

// Map returns a new view of what everyone knows before play: the map less its secrets, who is playing, and the options.
func (s *Scenario) Map() *view.View { return viewOf(belief.New(s.start, nil)) }

// Doubts lists what is allowed but may not be meant.
//
// Those in inRules are comparisons with an id that this scenario does not have. Those in warnings are the scenario's
// own, and a referee should hear of both as he starts it. The hints are only for someone who asks.
func (s *Scenario) Doubts() (inRules, warnings, hints []*source.Fault) {
	if s.start.Rules.Compiler != nil { // a map alone has no rules
		inRules = s.start.Rules.Misnamed(s.start.Start.Clone()) // a world is for one goroutine, even to read
	}
	return inRules, slices.Clone(s.start.Warnings), slices.Clone(s.start.Doubts)
}
