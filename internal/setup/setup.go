// Package setup gathers what a campaign is played with (ruleset, house rules,
// scenario and options) and loads it. A campaign keeps its own copy of all of it.
package setup

import (
	"cmp"
	"embed"
	"path"
	"path/filepath"
	"slices"

	"warden/engine/source"
	"warden/internal/engine/rules"
	"warden/internal/engine/scenario"
	"warden/internal/english"
	"warden/internal/fault"
	"warden/internal/layering"
	"warden/internal/scripting"
)

// Request is what a referee asks for on the command line.
type Request struct {
	Ruleset, Scenario string // names or paths
	Houses            []string
	Settings          []rules.Setting
}

// Setup is the text of everything that a campaign is played with.
type Setup struct {
	Layers       []*source.Layer `json:"layers"` // the ruleset, then its house rules
	ScenarioName string          `json:"scenario_name"`
	Scenario     []*source.File  `json:"scenario"`
	Settings     []rules.Setting `json:"settings"`
}

// Ruleset names the ruleset.
func (s *Setup) Ruleset() string { return layering.Name(s.Layers) }

// split returns the layers of the ruleset, and those of the house rules.
func (s *Setup) split() (ruleset, houses []*source.Layer) {
	n := 1
	for n < len(s.Layers) && s.Layers[n].Fork {
		n++
	}
	return slices.Clone(s.Layers[:n]), slices.Clone(s.Layers[n:])
}

// Loaded is a setup that is ready to play.
type Loaded struct {
	*Setup
	Rules    *rules.Ruleset
	Scripts  *scripting.Host
	Scenario *scenario.Scenario
}

// Layers reads a ruleset, with any that it extends, and the house rules at some paths.
func Layers(ruleset *Source, houses []string) (layers []*source.Layer, err error) {
	chain, err := ruleset.Chain()
	if err != nil {
		return nil, err
	}
	for i, folder := range chain {
		layer, err := folder.layer(i > 0)
		if err != nil {
			return nil, err
		}
		layer.Fork, layers = i > 0, append(layers, layer)
	}
	added, err := houseLayers(houses)
	return append(layers, added...), err
}

// houseLayers reads house rules. NAME.hcl and NAME.lua side by side are one, whichever is named.
func houseLayers(paths []string) (layers []*source.Layer, err error) {
	seen := map[string]string{} // where each name was found
	for _, at := range paths {
		sources, err := House(at)
		if err != nil {
			return nil, err
		}
		layer, where := &source.Layer{Name: sources[0].Name, House: true}, stem(sources[0].absolute)
		if earlier, taken := seen[layer.Name]; taken && earlier != where {
			return nil, fault.New("Two house rules are called %s. Rename %s.", layer.Name, at)
		} else if taken {
			continue
		}
		for _, folder := range sources {
			files, err := folder.read(isRule)
			if layer.Files = append(layer.Files, files...); err != nil {
				return nil, err
			}
		}
		if len(layer.Files) == 0 {
			return nil, sources[0].noRules()
		}
		seen[layer.Name], layers = where, append(layers, layer)
	}
	return layers, nil
}

// LoadRules compiles the HCL and the Lua of some layers, and reports the mistakes of both.
func LoadRules(layers []*source.Layer) (*rules.Ruleset, *scripting.Host, error) {
	r, inHCL := rules.Load(layers)
	scripts, inLua := scripting.Load(r)
	return r, scripts, slices.Concat(fault.Of(inHCL), fault.Of(inLua)).Err()
}

// Load compiles a setup.
func (s *Setup) Load() (l *Loaded, err error) {
	l = &Loaded{Setup: s}
	if l.Rules, l.Scripts, err = LoadRules(s.Layers); err == nil {
		l.Scenario, err = scenario.Load(l.Rules, s.Scenario, s.Settings)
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
	if l.Scenario, l.Setup.Scenario, err = scenario.loadScenario(l.Rules, l.Settings); err != nil {
		return nil, nil, err
	}
	examples, err = scenario.exampleOrders()
	return l, examples, err
}

func sameTexts(a, b []*source.File) bool {
	return slices.EqualFunc(a, b, func(x, y *source.File) bool { return x.Text == y.Text })
}

// Difference says how the files that a request names differ from a setup, or
// gives "" if they do not. A bundled ruleset or scenario goes by its name alone,
// so that a campaign plays on after Warden is upgraded.
func (s *Setup) Difference(request Request) (string, error) {
	ruleset, err := FindRuleset(cmp.Or(request.Ruleset, s.Ruleset()))
	if err != nil && request.Ruleset == "" {
		if ruleset, err = FindRuleset(s.Layers[0].Name); err != nil {
			ruleset, err = &Source{Bundled: true, files: embed.FS{}}, nil
		}
		ruleset.Name = s.Ruleset()
	}
	if err != nil {
		return "", err
	}
	if ruleset.Name != s.Ruleset() {
		return "the ruleset " + s.Ruleset(), nil
	}
	own, houses := s.split()
	sameLayer := func(a, b *source.Layer) bool { return sameTexts(a.Files, b.Files) }
	if request.Ruleset != "" && !ruleset.Bundled {
		layers, err := Layers(ruleset, nil)
		if chain, _ := ruleset.Chain(); err == nil && chain[0].Bundled && layers[0].Name == own[0].Name {
			layers[0] = own[0]
		}
		if err != nil || !slices.EqualFunc(layers, own, sameLayer) {
			return "its own copy of " + s.Ruleset() + ", as it was before those files were changed", err
		}
	}
	if request.Scenario != "" {
		if same, err := s.hasScenario(ruleset, request.Scenario); !same {
			return "its own copy of the scenario " + s.ScenarioName + ", which is not the one named", err
		}
	}
	layers, err := houseLayers(request.Houses)
	if err == nil && request.Houses != nil && !slices.EqualFunc(layers, houses, sameLayer) {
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
	files, err := scenario.ScenarioFiles()
	return err == nil && sameTexts(files, s.Scenario), err
}

// Houses names the house rules.
func (s *Setup) Houses() (names []string) {
	_, houses := s.split()
	for _, layer := range houses {
		names = append(names, layer.Name)
	}
	return names
}

// HouseName returns the name of the house rule at a path, or the name itself.
func HouseName(nameOrPath string) string { return stem(path.Base(filepath.ToSlash(nameOrPath))) }

// Amended returns a copy of the setup with what a request names added, in place
// of anything of the same name, and some house rules dropped.
func (s *Setup) Amended(request Request, drop []string) (*Setup, error) {
	own, houses := s.split()
	house := func(name string) int {
		return slices.IndexFunc(houses, func(l *source.Layer) bool { return l.Name == name })
	}
	for _, name := range drop {
		at := house(HouseName(name))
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
		if at := house(layer.Name); at >= 0 {
			houses[at] = layer
		} else {
			houses = append(houses, layer)
		}
	}
	if request.Ruleset != "" {
		ruleset, err := FindRuleset(request.Ruleset)
		if err == nil {
			own, err = Layers(ruleset, nil)
		}
		if err != nil {
			return nil, err
		}
	}
	amended := *s
	amended.Layers, amended.Settings = slices.Concat(own, houses), slices.Concat(s.Settings, request.Settings)
	return &amended, nil
}
