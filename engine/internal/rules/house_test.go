package rules_test

import (
	"strings"
	"testing"

	"warden/engine/internal/rules"
	"warden/engine/internal/scenario"
	"warden/engine/internal/value"
	"warden/engine/source"
)

func TestHouseRulesAddAmendReplaceAndRemove(t *testing.T) {
	r, err := load(
		`amend "order" "drill" {
		  says = ["train"]
		  remove "require" "never" {}
		  set { name = "Veterans" }
		}`,
		`replace "quantity" "score" { base = 5 }`,
		"modifier \"score\" \"double\" { multiply = 2 }\nmodifier \"score\" \"more\" { add = 1 }")
	if err != nil {
		t.Fatal(err)
	}
	drill := r.Order("drill")
	amended := drill.Says[0] == "train" && len(drill.Requirements) == 0 && len(drill.Rule.Sets) == 2
	if !amended || drill.Rule.Origin.Basis != "house rule" {
		t.Errorf("the amended order is %+v", drill)
	}
	s, err := scenario.Load(r, []*source.File{{Name: "s.hcl", Text: `side "blue" {}`}}, nil)
	if err != nil {
		t.Fatal(err)
	}
	if got := r.Compiler.Function("score").Apply(s.Start.Clone(), nil); !value.Equal(got, value.OfInt(12)) {
		t.Errorf("score = %s, want (5 + 1) x 2", got)
	}
	_, err = load(`amend "option" "reach" { default = 3 }`, `amend "option" "reach" { default = 4 }`)
	wantError(t, "two house rules", err, "b.hcl:1 ... a.hcl:1")
}

const forkText = `chart "going" { rows = { road = 1, woods = 2, hills = 3 } }
phase "march" { rules = ["one", "two"] }
phase "rest" {}
rule "one" {}
rule "two" {}
amend "turn" { phases = ["orders", "march", "rest"] }`

// overFork lays house rules over a fork that has a chart, and more phases and rules.
func overFork(houses ...string) (*rules.Ruleset, error) {
	fork := layer("fork", forkText)
	fork.House = true
	fork.Fork = true
	return rules.Load(append([]*source.Layer{layer("base", base), fork}, houseRules(houses)...))
}

func TestRowsPhasesRulesAndKindsCanBePlaced(t *testing.T) {
	r, err := overFork(
		"amend \"chart\" \"going\" {\n rows = { woods = 5, road = null }\n new_rows = { marsh = 4 }\n}",
		`amend "chart" "going" { rows = { hills = 6 } }`,
		`phase "pray" { before = "march" }
		amend "phase" "orders" { after = "march" }
		remove "phase" "rest" {}`,
		"rule \"new\" {\n during = \"march\"\n before = \"two\"\n}\nremove \"rule\" \"one\" {}",
		`kind "train" { like = "column" }`)
	if err != nil {
		t.Fatal(err)
	}
	got := r.Charts["going"].Rows()
	for _, phase := range r.Phases {
		got = append(got, phase.Name)
		for _, rule := range phase.Rules {
			got = append(got, rule.Origin.Address)
		}
	}
	got = append(got, r.Name)
	got = append(got, r.Schema.Class(value.Unit).Attribute("men").Kinds...)
	const want = "woods=5 hills=6 marsh=4 pray march rule.new rule.two orders fork column train"
	if strings.Join(got, " ") != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestConflictsAndSlipsInHouseRules(t *testing.T) {
	const woods = `amend "chart" "going" { rows = { woods = 5 } }`
	// Each case is the error that is wanted, and then the house rules.
	for _, c := range [][]string{
		{"b.hcl:1 ... row woods ... a.hcl:1", woods, woods},
		{"Did you mean woods? ... new_rows", `amend "chart" "going" { rows = { wods = 5 } }`},
		{"already", `amend "chart" "going" { new_rows = { woods = 5 } }`},
		{"b.hcl:1 ... has been removed, at a.hcl:1", `remove "rule" "one" {}`, `amend "rule" "one" { when = false }`},
		{"b.hcl:1 ... The house rule a changes", `amend "rule" "one" { when = false }`, `remove "rule" "one" {}`},
		{"Another house rule adds", `rule "x" {}`, `rule "x" {}`},
		{"must be empty", `remove "order" "drill" { says = ["x"] }`},
		{"Did you mean pace?", "amend \"kind\" \"column\" {\n traits { paec = 4 }\n}"},
		{`Did you mean chart "going"?`, `amend "quantity" "going" { base = 1 }`},
		{"Did you mean two?", "rule \"x\" {\n during = \"march\"\n before = \"tow\"\n}"},
		{"Did you mean march?", `phase "x" { after = "marhc" }`},
	} {
		_, err := overFork(c[1:]...)
		wantError(t, c[1], err, c[0])
	}
}
