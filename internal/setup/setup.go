// Package setup gathers what a campaign is played with (ruleset, house rules,
// scenario and options) and loads it. A campaign keeps its own copy of all of it.
package setup

import (
	"cmp"
	"slices"

	"warden/engine"
	"warden/engine/source"
	"warden/engine/view"
	"warden/internal/english"
	"warden/internal/fault"
	"warden/internal/layering"
	"warden/internal/outline"
	"warden/scripting"
)

// Request is what a referee asks for on the command line.
type Request struct {
	Ruleset, Scenario string           // names or paths
	Houses            []string         // paths
	Settings          []engine.Setting // of options
}

// Setup is the text of everything that a campaign is played with. Its JSON is a stored format.
type Setup struct {
	Layers       []*source.Layer  `json:"layers"` // the ruleset, then its house rules
	ScenarioName string           `json:"scenario_name"`
	Scenario     []*source.File   `json:"scenario"`
	Settings     []engine.Setting `json:"settings"` // of options; a later one overrules an earlier
}

// Ruleset names the ruleset.
func (s *Setup) Ruleset() string { return layering.Name(s.Layers) }

// split returns the layers of the ruleset with its forks, and those of the house rules, each as a new list.
func (s *Setup) split() (ruleset, houses []*source.Layer) {
	n := 1
	for n < len(s.Layers) && s.Layers[n].Fork {
		n++
	}
	return slices.Clone(s.Layers[:n]), slices.Clone(s.Layers[n:])
}

// Houses names the house rules, and gives nil if there are none. A fork is not one.
func (s *Setup) Houses() (names []string) {
	_, houses := s.split()
	for _, layer := range houses {
		names = append(names, layer.Name)
	}
	return names
}

// Loaded is a setup that is ready to play. It never changes, so goroutines can share it.
type Loaded struct {
	*Setup
	Rules    *engine.Rules
	Scripts  *scripting.Program
	Scenario *engine.Scenario
}

// NewGame starts a campaign, as [engine.New] does.
func (l *Loaded) NewGame(options engine.Options) (*engine.Game, error) {
	return engine.New(l.Scenario, l.Scripts.NewHost, options)
}

// LoadRules compiles the HCL and the Lua of some layers, and reports the mistakes of both.
// With an error it still returns the rules and the scripts, which cannot be played.
func LoadRules(layers []*source.Layer) (*engine.Rules, *scripting.Program, error) {
	rules, inHCL := engine.LoadRules(layers...)
	scripts, inLua := scripting.Compile(rules)
	return rules, scripts, slices.Concat(fault.Of(inHCL), fault.Of(inLua)).Err()
}

// About is what a ruleset says of itself.
type About struct {
	Name, Title, Description, Credit string
	Scenario                         string // the one that is played unless another is named; it may be empty
}

// Describe reads the ruleset block of some rules, as their house rules have left it.
func Describe(rules *engine.Rules) About {
	var reader outline.Reader // any fault was reported as the rules were loaded
	block := outline.One(rules.Outline(), "ruleset")
	return About{
		Name:        layering.Name(rules.Layers()),
		Title:       reader.Text(block, "title"),
		Description: reader.Description(block),
		Credit:      reader.Prose(block, "credit"),
		Scenario:    reader.Text(block, "scenario"),
	}
}

// HasDeputy reports whether any script writes orders.
func HasDeputy(scripts *scripting.Program) bool {
	isDeputy := func(p engine.Procedure) bool { return p.Origin.Address == "procedure.deputy" }
	return slices.ContainsFunc(scripts.NewHost().Procedures(), isDeputy)
}

// Load compiles a setup. With an error the result holds as much as was loaded.
func (s *Setup) Load() (l *Loaded, err error) {
	l = &Loaded{Setup: s}
	l.Rules, l.Scripts, err = LoadRules(s.Layers)
	if err != nil {
		return l, err
	}
	l.Scenario, err = l.Rules.LoadScenario(s.Scenario, s.Settings)
	return l, err
}

// Gather reads and loads what a request names. It also returns the scenario's example orders, by commander.
func Gather(request Request) (l *Loaded, examples map[string]string, err error) {
	ruleset, err := FindRuleset(request.Ruleset)
	if err != nil {
		return nil, nil, err
	}
	layers, err := Layers(ruleset, request.Houses)
	if err != nil {
		return nil, nil, err
	}
	rules, scripts, err := LoadRules(layers)
	if err != nil {
		return nil, nil, err
	}
	name := cmp.Or(request.Scenario, Describe(rules).Scenario)
	if name == "" {
		return nil, nil, fault.New("%s has no scenario of its own. Name one with --scenario.", ruleset.Name)
	}
	folder, err := ruleset.FindScenario(name)
	if err != nil {
		return nil, nil, err
	}
	scenario, files, err := folder.loadScenario(rules, request.Settings)
	if err != nil {
		return nil, nil, err
	}
	examples, err = folder.exampleOrders()
	texts := &Setup{Layers: layers, ScenarioName: folder.Name, Scenario: files, Settings: request.Settings}
	return &Loaded{Setup: texts, Rules: rules, Scripts: scripts, Scenario: scenario}, examples, err
}

// Amended returns a copy of the setup with what a request names added, in place
// of anything of the same name, and some house rules dropped. The setting of an option goes with the option.
func (s *Setup) Amended(request Request, drop []string) (*Setup, error) {
	own, houses := s.split()
	for _, name := range drop {
		at := indexOfLayer(houses, HouseName(name))
		if at < 0 {
			return nil, fault.New("The campaign has no house rule %q. %s", name, english.Suggest(name, s.Houses()))
		}
		houses = slices.Delete(houses, at, at+1)
	}
	added, err := houseLayers(request.Houses)
	if err != nil {
		return nil, err
	}
	for _, layer := range added {
		if at := indexOfLayer(houses, layer.Name); at >= 0 {
			houses[at] = layer
		} else {
			houses = append(houses, layer)
		}
	}
	if request.Ruleset != "" {
		ruleset, err := FindRuleset(request.Ruleset)
		if err != nil {
			return nil, err
		}
		own, err = Layers(ruleset, nil)
		if err != nil {
			return nil, err
		}
	}
	amended := *s
	amended.Layers = slices.Concat(own, houses)
	amended.Settings, err = settingsUnder(amended.Layers, s.Settings, request.Settings)
	return &amended, err
}

// settingsUnder returns some earlier settings, and then some later. It leaves out the earlier ones that the rules in
// some layers might refuse to no purpose: those of options that have gone, and those that a later one overrules.
func settingsUnder(layers []*source.Layer, earlier, later []engine.Setting) ([]engine.Setting, error) {
	if len(earlier) == 0 {
		return later, nil
	}
	rules, _, err := LoadRules(layers)
	if err != nil {
		return nil, err
	}
	options := rules.Declared("option")
	kept := slices.DeleteFunc(slices.Clone(earlier), func(old engine.Setting) bool {
		isItsOption := func(option view.Field) bool { return option.Name == old.Name }
		// One that is only repeated stays. That is how [engine.Game.Amend] sees that it has been set anew.
		overrulesIt := func(other engine.Setting) bool { return other.Name == old.Name && other.Value != old.Value }
		return !slices.ContainsFunc(options, isItsOption) || slices.ContainsFunc(later, overrulesIt)
	})
	return append(kept, later...), nil
}

func indexOfLayer(layers []*source.Layer, name string) int {
	return slices.IndexFunc(layers, func(layer *source.Layer) bool { return layer.Name == name })
}
