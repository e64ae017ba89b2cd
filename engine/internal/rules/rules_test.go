package rules_test

import (
	"slices"
	"strings"
	"testing"

	"warden/engine/internal/rules"
	"warden/engine/internal/shortcuts"
	"warden/engine/internal/syntax"
	"warden/engine/source"
)

const base = `ruleset { title = "Test" }
turn {
  phases = ["orders"]
  turns  = 3
}
phase "orders" { kind = "orders" }
kind "column" {
  traits { pace = 3 }
}
kind "camp" {}
option "reach" {
  type    = "whole number"
  default = 2
  min     = 1
}
attribute "column" "men" {
  type    = "whole number"
  default = unit.pace * 100
  max     = 500
}
attribute "link" "paved" { type = "flag" }
quantity "score" { base = 1 }
order "drill" {
  says = ["drill"]
  require "never" {
    condition = false
    message   = "No."
  }
  set { men = 1 }
}
`

func layer(name, text string) *source.Layer {
	return &source.Layer{Name: name, Files: []*source.File{{Name: name + ".hcl", Text: text}}}
}

// houseRules makes a house rule of each text. They are called a, b and so on.
func houseRules(texts []string) []*source.Layer {
	var layers []*source.Layer
	for i, text := range texts {
		house := layer(string(rune('a'+i)), text)
		house.House = true
		layers = append(layers, house)
	}
	return layers
}

// load lays house rules over the base ruleset.
func load(houses ...string) (*rules.Ruleset, error) {
	return rules.Load(append([]*source.Layer{layer("base", base)}, houseRules(houses)...))
}

// wantError checks that an error holds each part of want. " ... " stands between the parts.
func wantError(t *testing.T, input string, err error, want string) {
	t.Helper()
	for part := range strings.SplitSeq(want, " ... ") {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("%.200s\ngave: %.600v\nwant: %s", input, err, part)
		}
	}
}

func TestRulesetMistakes(t *testing.T) {
	for _, c := range []struct{ text, want string }{
		{"\nrule \"x\" {\n  wheen = true\n}", "a.hcl:3: ... Did you mean when? ... 3 | wheen = true"},
		{`rul "x" {}`, "Did you mean rule?"},
		{`rule {}`, `rule "NAME"`},
		{`formula "f" {}`, "Add the line value"},
		{`rule "x" {`, "a.hcl:1: Unclosed"},
		{`men = 3`, "outside any block"},
		{`kind "column" {}`, "base.hcl:7 ... amend"},
		{`amend "order" "dril" {}`, "Did you mean drill?"},
		{`rule "x" { during = "order" }`, "Did you mean orders?"},
		{`rule "x" { on = "before_stp" }`, "Did you mean before_step?"},
		{`formula "f" { value = date.month == "December" }`, "a.hcl:1: "},
		{`formula "f" { value = count([for u in units : u.men > 1]) }`, "true or false"},
		{"attribute \"place\" \"x\" {\n type = \"flag\"\n known_to = \"owner\"\n}", "a.hcl:3: ... shown"},
		{
			"attribute \"campaign\" \"x\" { type = \"flag\" }\n" +
				"amend \"order\" \"drill\" {\n amend \"require\" \"never\" { condition = campaign.x }\n}",
			"a.hcl:3: ... only the referee knows",
		},
		{`rule "x" { times = 2 }`, "no roll here"},
		{`formula "f" { value = first(units).warden_bag }`, "no attribute"},
		{`rule "x" { stop = "no" }`, "before_step"},
		{`rule "x" { tell = "no" }`, "no commander"},
		{`formula "f" { value = option.raech }`, "Did you mean reach?"},
		{`formula "f" { value = f() }`, "depends on itself"},
		{`formula "count" { value = 1 }`, "already a function"},
		{`modifier "scoer" "m" { add = 1 }`, "Did you mean score?"},
		{`modifier "score" "m" {}`, "changes nothing"},
		{`attribute "colum" "x" { type = "flag" }`, "Did you mean column?"},
		{`attribute "unit" "x" { type = "numbr" }`, "Did you mean number?"},
		{`attribute "unit" "at" { type = "flag" }`, "already has"},
		{`attribute "unit" "warden_x" { type = "flag" }`, "kept for Warden"},
		{`amend "option" "reach" { default = 0 }`, "least allowed is 1"},
		{`amend "ruleset" { format = 2 }`, "newer Warden"},
		{`amend "turn" { phases = [] }`, "exactly one phase"},
		{"amend \"order\" \"drill\" {\n set { mne = 2 }\n}", "a.hcl:2: ... Did you mean men?"},
		{"amend \"order\" \"drill\" {\n set { order = \"none\" }\n}", "cannot be set"},
		{"chart \"c\" {\n dice = \"d6\"\n rows = { \"1-3\" = 1, \"5+\" = 2 }\n}", "can show 4"},
		{`chart "c" { rows = { "1-3" = 1, "..1" = 2 } }`, "overlap"},
		{"roll \"r\" {\n dice = \"2x6\"\n by = \"unit\"\n}", "a.hcl:2: ... like 2d6"},
		{"x = " + strings.Repeat("[", 100_000), "nested more than"},
		{"x = " + strings.Repeat("!", 100_000) + "true", "operators"},
		{"x = (1" + strings.Repeat("\n+ 1", 100_000) + ")", "operators"},
	} {
		_, err := load(c.text)
		wantError(t, c.text, err, c.want)
	}
}

func TestAllMistakesComeAtOnceAndInOrder(t *testing.T) {
	_, err := load("rule \"x\" {\n zz = 1\n yy = 1\n xx = 1\n}")
	text := err.Error()
	first := strings.Index(text, "a.hcl:2")
	second := strings.Index(text, "a.hcl:3")
	third := strings.Index(text, "a.hcl:4")
	if first != 0 || second < first || third < second {
		t.Error(text)
	}
}

func TestAnAssignmentIsSoleOnlyWithShortcuts(t *testing.T) {
	defer func(was bool) { shortcuts.Off = was }(shortcuts.Off)
	for _, off := range []bool{false, true} {
		shortcuts.Off = off
		r, err := load()
		if err != nil {
			t.Fatal(err)
		}
		if sole := r.Order("drill").Rule.Sets[0].Sole; sole == off {
			t.Errorf("with shortcuts.Off = %v, Sole = %v", off, sole)
		}
	}
}

func TestRulesOrdersAndOutcomesHaveTheEffectKeys(t *testing.T) {
	var names []string
	for _, term := range rules.EffectKeys() {
		names = append(names, term.Name)
	}
	const want = "tell referee working merge stop cancel done send_carrier ride_on remove march delay halt ask script"
	if got := strings.Join(names, " "); got != want {
		t.Errorf("the effect keys are %s", got)
	}
	rule := innerShape(rules.RulesetShape(), "rule")
	order := innerShape(rules.RulesetShape(), "order")
	for _, shape := range []*syntax.Shape{rule, order, innerShape(rule, "outcome")} {
		for _, term := range rules.EffectKeys() {
			if !slices.Contains(shape.Keys, term) {
				t.Errorf("%s lacks %s", shape.Type, term.Name)
			}
		}
	}
}

func innerShape(outer *syntax.Shape, blockType string) *syntax.Shape {
	at := slices.IndexFunc(outer.Blocks, func(inner *syntax.Shape) bool { return inner.Type == blockType })
	return outer.Blocks[at]
}
