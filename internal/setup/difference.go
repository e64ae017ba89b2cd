package setup

import (
	"embed"
	"slices"

	"warden/engine/source"
)

// Difference says how the files that a request names differ from a setup, or
// gives "" if they do not. A bundled ruleset or scenario goes by its name alone,
// so that a campaign plays on after Warden is upgraded.
func (s *Setup) Difference(request Request) (string, error) {
	ruleset, err := s.rulesetMeant(request.Ruleset)
	if err != nil {
		return "", err
	}
	if ruleset.Name != s.Ruleset() {
		return "the ruleset " + s.Ruleset(), nil
	}
	if request.Ruleset != "" && !ruleset.Bundled {
		if same, err := s.hasRuleset(ruleset); !same {
			return "its own copy of " + s.Ruleset() + ", as it was before those files were changed", err
		}
	}
	if request.Scenario != "" {
		if same, err := s.hasScenario(ruleset, request.Scenario); !same {
			return "its own copy of the scenario " + s.ScenarioName + ", which is not the one named", err
		}
	}
	if request.Houses == nil {
		return "", nil
	}
	named, err := houseLayers(request.Houses)
	if err != nil {
		return "", err
	}
	if _, houses := s.split(); !sameLayers(named, houses) {
		return "other house rules than those named", nil
	}
	return "", nil
}

// rulesetMeant finds the ruleset that a request names. If it names none, the setup's own is meant, whose files may be
// anywhere or gone. Its stand-in then has its name, and the scenarios of the ruleset at the bottom if that is found.
func (s *Setup) rulesetMeant(nameOrPath string) (*Source, error) {
	if nameOrPath != "" {
		return FindRuleset(nameOrPath)
	}
	if own, err := FindRuleset(s.Ruleset()); err == nil {
		return own, nil
	}
	standIn := &Source{Bundled: true, files: embed.FS{}}
	if bottom, err := FindRuleset(s.Layers[0].Name); err == nil {
		standIn = bottom
	}
	standIn.Name = s.Ruleset()
	return standIn, nil
}

// hasRuleset reports whether a ruleset on disk is as the setup has it.
func (s *Setup) hasRuleset(ruleset *Source) (bool, error) {
	chain, err := ruleset.Chain()
	if err != nil {
		return false, err
	}
	layers, err := Layers(ruleset, nil)
	if err != nil {
		return false, err
	}
	own, _ := s.split()
	if chain[0].Bundled && layers[0].Name == own[0].Name {
		return sameLayers(layers[1:], own[1:]), nil
	}
	return sameLayers(layers, own), nil
}

// hasScenario reports whether a scenario is as the setup has it.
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

func sameLayers(a, b []*source.Layer) bool {
	return slices.EqualFunc(a, b, func(x, y *source.Layer) bool { return sameTexts(x.Files, y.Files) })
}

func sameTexts(a, b []*source.File) bool {
	return slices.EqualFunc(a, b, func(x, y *source.File) bool { return x.Text == y.Text })
}
