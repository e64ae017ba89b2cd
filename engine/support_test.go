package engine_test

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"warden/engine"
	"warden/engine/source"
	"warden/engine/view"
	"warden/rulesets"
	"warden/scripting"
)

// towers loads the small game in testdata, with some settings.
func towers(settings ...engine.Setting) *engine.Scenario {
	files := os.DirFS("testdata")
	rules := must(engine.LoadRules(must(source.ReadLayer(files, "towers"))))
	return must(rules.LoadScenario(must(source.ReadLayer(files, "towers/scenarios/border")).Files, settings))
}

func newTowers(options engine.Options, settings ...engine.Setting) *engine.Game {
	return must(engine.New(towers(settings...), nil, options))
}

func orders(commander, text string) engine.Input {
	return engine.Input{Orders: &engine.Orders{Commander: commander, Text: text}}
}

func answerWinner(key, side string) engine.Input {
	return engine.Input{Answer: &engine.Answer{Key: key, Fields: map[string]string{"winner": side}}}
}

func edit(path, text string) engine.Input {
	return engine.Input{Edit: &engine.Edit{Set: []engine.Setting{{Name: path, Value: text}}, Why: "test"}}
}

var (
	run       = engine.Input{Run: &engine.Run{}}
	forcedRun = engine.Input{Run: &engine.Run{Force: true}}
)

// apply gives a game some inputs, and returns the outcome of the last.
func apply(t *testing.T, g *engine.Game, inputs ...engine.Input) (last engine.Outcome) {
	t.Helper()
	for _, in := range inputs {
		var err error
		last, err = g.Apply(in)
		if err != nil {
			t.Fatalf("%s: %v", must(json.Marshal(in)), err)
		}
	}
	return last
}

// stateOf gives a game's saved form without saving the game itself, which would change what an error takes it back to.
func stateOf(g *engine.Game) string { return string(must(must(g.Clone("")).Save())) }

// attribute reads one of a unit, as some view has it.
func attribute(v *view.View, unit, name string) string {
	return must(v.Get(v.Lookup(view.Unit, unit), name)).String()
}

func wantError(t *testing.T, err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		t.Errorf("wanted an error with %q, and got: %v", words, err)
	}
}

// bundledScenarios gives the path of each bundled ruleset's own scenario, below its folder scenarios.
var bundledScenarios = map[string]string{
	"frederick":  "two_crowns",
	"hanover":    "electorate",
	"napoleonic": "saxony",
	"quickplay":  "mill_ridge.hcl",
	"roster":     "village.hcl",
}

func bundledGame(name string) (*engine.Scenario, *scripting.Program) {
	rules := must(engine.LoadRules(must(source.ReadLayer(rulesets.Bundled(), name))))
	files := must(source.ReadLayer(rulesets.Bundled(), name+"/scenarios/"+bundledScenarios[name])).Files
	return must(rules.LoadScenario(files, nil)), must(scripting.Compile(rules))
}
