package engine_test

import (
	"io/fs"
	"strings"
	"testing"

	"warden/engine"
	"warden/engine/internal/cases"
	"warden/engine/internal/rules"
	"warden/engine/internal/scenario"
	"warden/engine/internal/syntax"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/engine/source"
	"warden/internal/naming"
	"warden/internal/promised"
	"warden/rulesets"
	"warden/scripting"
)

// The names here are those of the HCL, and those in the bundled rulesets.
func TestNoPromisedNameIsGone(t *testing.T) {
	t.Parallel()
	names := promised.Names{}
	addShapes(names, "HCL ruleset", rules.RulesetShape().Blocks)
	addShapes(names, "HCL scenario", scenario.Shape().Blocks)
	addShapes(names, "HCL cases", cases.Shape().Blocks)
	addBuiltIns(names)
	for _, folder := range must(fs.ReadDir(rulesets.Bundled(), ".")) {
		addRuleset(names, folder.Name())
	}
	names.Check(t, *update)
}

func addShapes(names promised.Names, group string, shapes []*syntax.Shape) {
	for _, s := range shapes {
		names.Add(group, s.Type)
		for _, key := range s.Keys {
			names.Add(group+" "+s.Type, key.Name)
		}
		addShapes(names, group+" "+s.Type, s.Blocks)
	}
}

// addBuiltIns adds the attributes, functions and events that every ruleset has.
func addBuiltIns(names promised.Names) {
	builtIn := world.NewSchema(nil, nil)
	for _, class := range value.Classes() {
		for _, a := range builtIn.Class(class).Attributes {
			names.Add("attributes", class.String()+"."+a.Name)
		}
	}
	for _, f := range append(rules.Functions(), rules.FormationFunctions()...) {
		names.Add("functions", f.Name)
	}
	for _, event := range rules.Events() {
		names.Add("events", event.Name)
		for _, given := range event.Given {
			names.Add("events", event.Name+"."+given.Name)
		}
	}
}

// addRuleset adds all that a house rule can name in a bundled ruleset, and its scenarios.
func addRuleset(names promised.Names, ruleset string) {
	for _, scenario := range must(fs.ReadDir(rulesets.Bundled(), ruleset+"/scenarios")) {
		names.Add(ruleset+" scenario", strings.TrimSuffix(scenario.Name(), ".hcl"))
	}
	loaded := must(engine.LoadRules(must(source.ReadLayer(rulesets.Bundled(), ruleset))))
	builtIn := world.NewSchema(nil, nil)
	internal := internalBlocks(loaded)
	for _, class := range value.Classes() {
		for _, a := range loaded.Declared(class.String()) {
			if builtIn.Class(class).Attribute(a.Name) == nil && !strings.HasPrefix(a.Name, naming.RulesetsOwn) {
				names.Add(ruleset+" attribute", class.String()+"."+a.Name)
			}
		}
	}
	for _, origin := range loaded.Origins() {
		blockType, labels, hasLabels := strings.Cut(origin.Address, ".")
		name, _, _ := strings.Cut(labels, ".")
		switch {
		case strings.Contains("."+labels, "."+naming.RulesetsOwn):
		case blockType == "procedure": // the promise is the same whether it is in HCL or in Lua
			names.Add(ruleset+" script", name)
		case hasLabels && blockType != "attribute" && !internal[blockType+"."+name]:
			names.Add(ruleset+" "+blockType, labels)
		}
	}
	for _, procedure := range must(scripting.Compile(loaded)).NewHost().Procedures() {
		if _, name, _ := strings.Cut(procedure.Origin.Address, "."); !strings.HasPrefix(name, naming.RulesetsOwn) {
			names.Add(ruleset+" script", name)
		}
	}
}

// internalBlocks gives the addresses of the helpers that a ruleset does not promise.
func internalBlocks(loaded *engine.Rules) map[string]bool {
	internal := map[string]bool{}
	for _, block := range loaded.Outline().Blocks {
		for _, key := range block.Keys {
			if key.Name == "internal" && key.Text == "true" {
				internal[block.Name+"."+block.Labels[0]] = true
			}
		}
	}
	return internal
}
