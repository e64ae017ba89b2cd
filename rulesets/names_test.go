package rulesets_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"warden/engine"
	"warden/engine/source"
	"warden/engine/view"
	"warden/scripting"
)

// A house rule may be older than some of the engine's names, and have them for things of its own.
func TestAHouseRuleMayHaveTheEnginesNewerNames(t *testing.T) {
	house := ""
	for _, attribute := range [][2]string{
		{"side", "allies"}, {"side", "neutrals"}, {"side", "colour"}, {"side", "briefing"}, {"side", "diplomacy"},
		{"commander", "briefing"}, {"place", "note"}, {"unit", "delay"}, {"unit", "plan"}, {"unit", "searched"},
	} {
		heading := fmt.Sprintf("attribute %q %q", attribute[0], attribute[1])
		house += block(heading, `type = "number"`, "default = 7") + "\n"
	}
	for _, function := range []string{
		"allied", "allies", "connected", "column_head", "column_under", "formation_of", "leading_unit",
		"led_by", "lowercase", "passed_down", "subordinates", "superiors", "found_empty", "still_locked",
	} {
		house += fmt.Sprintf("formula %q { value = 7 }\n", function)
	}
	club := &source.Layer{Name: "club", House: true, Files: []*source.File{{Name: "club.hcl", Text: house}}}

	forEachRuleset(t, func(t *testing.T, s subject) {
		if s.hasIntrigue {
			return // its scenario gives those names the engine's meaning
		}
		plain := newPlayer(t, s.ruleset, s.randomScenario(0), 0)
		rules := must(engine.LoadRules(slices.Concat(bundled(s.ruleset).Rules.Layers(), []*source.Layer{club})...))
		scenario := must(rules.LoadScenario(scenarioFiles(s.randomScenario(0)), nil))
		options := engine.Options{Seed: "0", Unstarted: true}
		amended := &player{t: t, game: must(engine.New(scenario, must(scripting.Compile(rules)).NewHost, options))}
		var places [2][]string
		for i, p := range []*player{plain, amended} {
			for range 4 {
				p.run(engine.Run{Auto: true})
			}
			for _, unit := range p.all(view.Unit) {
				places[i] = append(places[i], unit.Text()+" at "+p.at(unit.Text()))
			}
		}
		if diff := cmp.Diff(places[0], places[1]); diff != "" {
			t.Errorf("the house rule changes the game:\n%s", diff)
		}
		if own := amended.number(amended.all(view.Side)[0], "allies") + int(amended.calc("allied").Float()); own != 14 {
			t.Errorf("the house rule's own allies and allied come to %d", own)
		}
	})
}

func TestAHouseRuleCannotDeclareANameThatIsKeptForRulesets(t *testing.T) {
	file := &source.File{Name: "club.hcl", Text: `formula "warden_own_seven" { value = 7 }`}
	club := &source.Layer{Name: "club", House: true, Files: []*source.File{file}}
	_, err := engine.LoadRules(slices.Concat(bundled("frederick").Rules.Layers(), []*source.Layer{club})...)
	if err == nil || !strings.Contains(err.Error(), "kept for Warden") {
		t.Errorf("the error is %v", err)
	}
}
