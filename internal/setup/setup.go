// Package setup gathers what a campaign is played with (ruleset, house rules,
// scenario and options) and loads it. A campaign keeps its own copy of all of it.
package setup

import (
	"cmp"
	"embed"
	"path"
	"path/filepath"
	"slices"

	"warden/engine/fault"
	"warden/engine/rules"
	"warden/scripting"
)

// Request is what a referee asks for on the command line.
type Request struct {
	Ruleset, Scenario string // names or paths
	Houses            []string
	Settings          []rules.Setting
}

// Setup is the text of everything that a campaign is played with.
type Setup struct {
	Layers       []*rules.Layer  `json:"layers"` // the ruleset, then its house rules
	ScenarioName string          `json:"scenario_name"`
	Scenario     []*fault.File   `json:"scenario"`
	Settings     []rules.Setting `json:"settings"`
}

// Ruleset names the ruleset.
func (s *Setup) Ruleset() string { return s.Layers[0].Name }

// Loaded is a setup that is ready to play.
type Loaded struct {
	*Setup
	Rules    *rules.Ruleset
	Scripts  *scripting.Host
	Scenario *rules.Scenario
}

// Layers reads a ruleset and the house rules at some paths.
func Layers(ruleset *Source, houses []string) ([]*rules.Layer, error) {
	base, err := ruleset.Layer(false)
	if err != nil {
		return nil, err
	}
	return AddHouses([]*rules.Layer{base}, houses)
}

// AddHouses reads house rules, and puts them after some layers.
func AddHouses(layers []*rules.Layer, houses []string) ([]*rules.Layer, error) {
	for _, at := range houses {
		source, err := OnDisk(at)
		if err != nil {
			return nil, err
		}
		layer, err := source.Layer(true)
		if err != nil {
			return nil, err
		}
		if slices.ContainsFunc(layers[1:], func(l *rules.Layer) bool { return l.Name == layer.Name }) {
			layer.Name = layer.Files[0].Name // one.hcl and one.lua are two house rules
		}
		layers = append(layers, layer)
	}
	return layers, nil
}

// LoadRules compiles the HCL and the Lua of some layers.
func LoadRules(layers []*rules.Layer) (*rules.Ruleset, *scripting.Host, error) {
	r, err := rules.Load(layers[0].Name, layers)
	if err != nil {
		return nil, nil, err
	}
	scripts, err := scripting.Load(r)
	return r, scripts, err
}

// Load compiles a setup.
func (s *Setup) Load() (l *Loaded, err error) {
	l = &Loaded{Setup: s}
	if l.Rules, l.Scripts, err = LoadRules(s.Layers); err == nil {
		l.Scenario, err = l.Rules.LoadScenario(s.Scenario, s.Settings)
	}
	return l, err
}

// Gather reads and loads what a request names. It also returns the scenario's example orders, by commander.
func Gather(request Request) (l *Loaded, examples map[string]string, err error) {
	ruleset, err := FindRuleset(request.Ruleset)
	if err != nil {
		return nil, nil, err
	}
	l = &Loaded{Setup: &Setup{Settings: request.Settings}}
	if l.Layers, err = Layers(ruleset, request.Houses); err != nil {
		return nil, nil, err
	}
	if l.Rules, l.Scripts, err = LoadRules(l.Layers); err != nil {
		return nil, nil, err
	}
	name := cmp.Or(request.Scenario, l.Rules.Scenario)
	if name == "" {
		return nil, nil, fault.New("%s has no scenario of its own. Name one with --scenario.", ruleset.Name)
	}
	scenario, err := ruleset.FindScenario(name)
	if err != nil {
		return nil, nil, err
	}
	l.ScenarioName = scenario.Name
	if l.Setup.Scenario, err = scenario.scenario(); err != nil {
		return nil, nil, err
	}
	if l.Scenario, err = l.Rules.LoadScenario(l.Setup.Scenario, l.Settings); err != nil {
		return nil, nil, err
	}
	examples, err = scenario.exampleOrders()
	return l, examples, err
}

func sameTexts(a, b []*fault.File) bool {
	return slices.EqualFunc(a, b, func(x, y *fault.File) bool { return x.Text == y.Text })
}

// Difference says how the files that a request names differ from a setup, or
// gives "" if they do not. A bundled ruleset or scenario goes by its name alone,
// so that a campaign plays on after Warden is upgraded.
func (s *Setup) Difference(request Request) (string, error) {
	ruleset, err := FindRuleset(cmp.Or(request.Ruleset, s.Ruleset()))
	if err != nil && request.Ruleset == "" {
		ruleset, err = &Source{Name: s.Ruleset(), files: embed.FS{}}, nil
	}
	if err != nil {
		return "", err
	}
	if ruleset.Name != s.Ruleset() {
		return "the ruleset " + s.Ruleset(), nil
	}
	if request.Ruleset != "" && !ruleset.Bundled {
		if layer, err := ruleset.Layer(false); err != nil || !sameTexts(layer.Files, s.Layers[0].Files) {
			return "its own copy of " + s.Ruleset() + ", as it was before those files were changed", err
		}
	}
	if request.Scenario != "" {
		if same, err := s.hasScenario(ruleset, request.Scenario); !same {
			return "its own copy of the scenario " + s.ScenarioName + ", which is not the one named", err
		}
	}
	layers, err := AddHouses(s.Layers[:1:1], request.Houses)
	sameHouse := func(a, b *rules.Layer) bool { return sameTexts(a.Files, b.Files) }
	if err == nil && request.Houses != nil && !slices.EqualFunc(layers, s.Layers, sameHouse) {
		return "other house rules than those named", nil
	}
	return "", err
}

func (s *Setup) hasScenario(ruleset *Source, nameOrPath string) (bool, error) {
	scenario, err := ruleset.FindScenario(nameOrPath)
	if err != nil {
		return false, err
	}
	if scenario.Bundled {
		return scenario.Name == s.ScenarioName, nil
	}
	files, err := scenario.scenario()
	return err == nil && sameTexts(files, s.Scenario), err
}

// Amended returns a copy of the setup with what a request names added, in place
// of anything of the same name, and some house rules dropped.
func (s *Setup) Amended(request Request, drop []string) (*Setup, error) {
	amended := *s
	amended.Layers, amended.Settings = slices.Clone(s.Layers), slices.Concat(s.Settings, request.Settings)
	house := func(name string) int {
		return 1 + slices.IndexFunc(amended.Layers[1:], func(l *rules.Layer) bool { return l.Name == name })
	}
	for _, name := range drop {
		at := cmp.Or(house(name), house(stem(path.Base(filepath.ToSlash(name)))))
		if at == 0 {
			var names []string
			for _, layer := range amended.Layers[1:] {
				names = append(names, layer.Name)
			}
			return nil, fault.New("The campaign has no house rule %q. %s", name, fault.Suggest(name, names))
		}
		amended.Layers = slices.Delete(amended.Layers, at, at+1)
	}
	added, err := AddHouses(s.Layers[:1:1], request.Houses)
	if err != nil {
		return nil, err
	}
	for _, layer := range added[1:] {
		if at := house(layer.Name); at > 0 {
			amended.Layers[at] = layer
		} else {
			amended.Layers = append(amended.Layers, layer)
		}
	}
	if request.Ruleset != "" {
		ruleset, err := FindRuleset(request.Ruleset)
		if err != nil {
			return nil, err
		}
		amended.Layers[0], err = ruleset.Layer(false)
		return &amended, err
	}
	return &amended, nil
}
