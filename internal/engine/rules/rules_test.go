package rules

import (
	"strings"
	"testing"

	"warden/engine/source"
	"warden/internal/engine/value"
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

func load(houses ...string) (*Ruleset, error) {
	layers := []*source.Layer{{Name: "base", Files: []*source.File{{Name: "base.hcl", Text: base}}}}
	for i, text := range houses {
		name := string(rune('a' + i))
		layers = append(layers, &source.Layer{Name: name, House: true, Files: []*source.File{{Name: name + ".hcl", Text: text}}})
	}
	return Load(layers)
}

func wantError(t *testing.T, input string, err error, want string) {
	t.Helper()
	for part := range strings.SplitSeq(want, " ... ") {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("%.200s\ngave: %.600v\nwant: %s", input, err, part)
		}
	}
}

func TestRulesetMistakes(t *testing.T) {
	for text, want := range map[string]string{
		"\nrule \"x\" {\n  wheen = true\n}": "a.hcl:3: ... Did you mean when? ... 3 | wheen = true",
		`rul "x" {}`:                        "Did you mean rule?",
		`rule {}`:                           `rule "NAME"`,
		`formula "f" {}`:                    "Add the line value",
		`rule "x" {`:                        "a.hcl:1: Unclosed",
		`men = 3`:                           "outside any block",
		`kind "column" {}`:                  "base.hcl:7 ... amend",
		`amend "order" "dril" {}`:           "Did you mean drill?",
		`rule "x" { during = "order" }`:     "Did you mean orders?",
		`rule "x" { on = "before_stp" }`:    "Did you mean before_step?",
		`formula "f" { value = date.month == "December" }`:                                                                                          "a.hcl:1: ",
		`formula "f" { value = count([for u in units : u.men > 1]) }`:                                                                               "true or false",
		"attribute \"place\" \"x\" {\n type = \"flag\"\n known_to = \"owner\"\n}":                                                                   "a.hcl:3: ... shown",
		"attribute \"campaign\" \"x\" { type = \"flag\" }\namend \"order\" \"drill\" {\n amend \"require\" \"never\" { condition = campaign.x }\n}": "a.hcl:3: ... only the referee knows",
		`rule "x" { times = 2 }`:                                                "no roll here",
		`formula "f" { value = first(units).warden_bag }`:                       "no attribute",
		`rule "x" { stop = "no" }`:                                              "before_step",
		`rule "x" { tell = "no" }`:                                              "no commander",
		`formula "f" { value = option.raech }`:                                  "Did you mean reach?",
		`formula "f" { value = f() }`:                                           "depends on itself",
		`formula "count" { value = 1 }`:                                         "already a function",
		`modifier "scoer" "m" { add = 1 }`:                                      "Did you mean score?",
		`modifier "score" "m" {}`:                                               "changes nothing",
		`attribute "colum" "x" { type = "flag" }`:                               "Did you mean column?",
		`attribute "unit" "x" { type = "numbr" }`:                               "Did you mean number?",
		`attribute "unit" "at" { type = "flag" }`:                               "already has",
		`attribute "unit" "warden_x" { type = "flag" }`:                         "kept for Warden",
		`amend "option" "reach" { default = 0 }`:                                "least allowed is 1",
		`amend "ruleset" { format = 2 }`:                                        "newer Warden",
		`amend "turn" { phases = [] }`:                                          "exactly one phase",
		"amend \"order\" \"drill\" {\n set { mne = 2 }\n}":                      "a.hcl:2: ... Did you mean men?",
		"amend \"order\" \"drill\" {\n set { order = \"none\" }\n}":             "cannot be set",
		"chart \"c\" {\n dice = \"d6\"\n rows = { \"1-3\" = 1, \"5+\" = 2 }\n}": "can show 4",
		`chart "c" { rows = { "1-3" = 1, "..1" = 2 } }`:                         "overlap",
		"roll \"r\" {\n dice = \"2x6\"\n by = \"unit\"\n}":                      "a.hcl:2: ... like 2d6",
		"x = " + strings.Repeat("[", 100_000):                                   "nested more than",
		"x = " + strings.Repeat("!", 100_000) + "true":                          "operators",
		"x = (1" + strings.Repeat("\n+ 1", 100_000) + ")":                       "operators",
	} {
		_, err := load(text)
		wantError(t, text, err, want)
	}
}

func TestAllMistakesComeAtOnceAndInOrder(t *testing.T) {
	_, err := load("rule \"x\" {\n zz = 1\n yy = 1\n xx = 1\n}")
	text := err.Error()
	if a, b, c := strings.Index(text, "a.hcl:2"), strings.Index(text, "a.hcl:3"), strings.Index(text, "a.hcl:4"); a != 0 || b < a || c < b {
		t.Error(text)
	}
}

func TestHouseRulesAddAmendReplaceAndRemove(t *testing.T) {
	r, err := load(
		"amend \"order\" \"drill\" {\n says = [\"train\"]\n remove \"require\" \"never\" {}\n set { name = \"Veterans\" }\n}",
		`replace "quantity" "score" { base = 5 }`,
		"modifier \"score\" \"double\" { multiply = 2 }\nmodifier \"score\" \"more\" { add = 1 }")
	if err != nil {
		t.Fatal(err)
	}
	drill := r.Order("drill")
	if drill.Says[0] != "train" || len(drill.Requirements) != 0 || len(drill.Rule.Sets) != 2 || drill.Rule.Origin.Basis != "house rule" {
		t.Errorf("the amended order is %+v", drill)
	}
	s, err := r.LoadScenario([]*source.File{{Name: "s.hcl", Text: `side "blue" {}`}}, nil)
	if err != nil {
		t.Fatal(err)
	}
	if got := r.Compiler.Function("score").Apply(s.Start.Clone(), nil); !value.Equal(got, value.OfInt(12)) {
		t.Errorf("score = %s, want (5 + 1) x 2", got)
	}
	_, err = load(`amend "option" "reach" { default = 3 }`, `amend "option" "reach" { default = 4 }`)
	wantError(t, "two house rules", err, "b.hcl:1 ... a.hcl:1")
}

func scenario(t *testing.T, text string, settings ...Setting) (*Scenario, error) {
	t.Helper()
	r, err := load()
	if err != nil {
		t.Fatal(err)
	}
	const start = "side \"blue\" {}\nplace \"gratz\" { name = \"Gratz\" }\nplace \"ulm\" {}\n"
	return r.LoadScenario([]*source.File{{Name: "s.hcl", Text: start + text}}, settings)
}

func unit(lines string) string {
	return "unit \"u\" {\n kind = \"column\"\n side = \"blue\"\n" + lines + "\n}"
}

func TestScenarioMistakes(t *testing.T) {
	for text, want := range map[string]string{
		unit(`at = "grats"`):                  "s.hcl:7: ... Did you mean gratz?",
		unit(`at = gratz`):                    "put it in quotes",
		unit(""):                              "has no at",
		unit("at = null"):                     "must have",
		unit("at = \"ulm\"\nmen = 501"):       "s.hcl:8: ... most allowed is 500",
		unit("at = \"ulm\"\nmen = 1.5"):       "whole number",
		unit("at = \"ulm\"\nmen = null"):      "needs a number",
		unit("at = \"ulm\"\nmenn = 1"):        "Did you mean men?",
		unit("at = \"ulm\"\nroute = []"):      "cannot be set",
		unit(`at = "ulm"`) + "\n" + unit(""):  "already a unit",
		`place "Ulm" {}`:                      "only in letter case",
		`place "../up" {}`:                    "cannot be an id",
		`side "Con" {}`:                       "Windows allows none",
		`commander "aux" { side = "blue" }`:   "Windows allows none",
		`side "Referee" {}`:                   "reserved",
		`place "gratz" { name = "Graz" }`:     "another value at s.hcl:2",
		`link "ulm" "grats" {}`:               "Did you mean gratz?",
		`link "ulm" "ulm" {}`:                 "to itself",
		`route { through = ["ulm"] }`:         "at least two",
		`options { raech = 1 }`:               "Did you mean reach?",
		`options { reach = "far" }`:           "whole number",
		`scenario { start = "October 1712" }`: "year first",
		`scenario { turns = 0 }`:              "from 1 to",
		`scenario { format = 9 }`:             "newer Warden",
		`commander "ney" { side = "green" }`:  "No side",
		"commander \"a\" { side = \"blue\" }\ncommander \"b\" { side = \"blue\" }\n" + unit(`at = "ulm"`): "a or b",
		"unit \"u\" {\n kind = \"camp\"\n side = \"blue\"\n at = \"ulm\"\n men = 3\n}":                    "Only a column has",
	} {
		_, err := scenario(t, text)
		wantError(t, text, err, want)
	}
	_, err := scenario(t, "", Setting{"reach", "0"})
	wantError(t, "--set", err, "setting reach=0 ... least allowed")
}

func TestScenarioDefaultsAndOverruling(t *testing.T) {
	s, err := scenario(t, unit(`at = "Gratz"`)+"\noptions { reach = 4 }\n"+
		"link \"ulm\" \"gratz\" { paved = false }\nroute {\n through = [\"gratz\", \"ulm\"]\n paved = true\n}", Setting{"reach", "5"})
	if err != nil {
		t.Fatal(err)
	}
	w := s.Start
	u := w.Lookup(value.Unit, "u").Value()
	got := value.OfList([]value.Value{w.Member(u, "men"), w.Member(u, "commander"), w.Member(u, "at"), w.Options[0],
		w.Member(w.Lookup(value.Link, "gratz-ulm").Value(), "paved"), s.Printed.All(value.Unit)})
	if got.String() != "[300, blue, gratz, 5, false, []]" {
		t.Error(got)
	}
}

const more = `chart "going" { rows = { road = 1, woods = 2, hills = 3 } }
phase "march" { rules = ["one", "two"] }
phase "rest" {}
rule "one" {}
rule "two" {}
amend "turn" { phases = ["orders", "march", "rest"] }`

// over lays house rules over a fork that has a chart, and more phases and rules.
func over(houses ...string) (*Ruleset, error) {
	layers := []*source.Layer{{Name: "base", Files: []*source.File{{Name: "base.hcl", Text: base}}},
		{Name: "fork", House: true, Fork: true, Files: []*source.File{{Name: "fork.hcl", Text: more}}}}
	for i, text := range houses {
		name := string(rune('a' + i))
		layers = append(layers, &source.Layer{Name: name, House: true, Files: []*source.File{{Name: name + ".hcl", Text: text}}})
	}
	return Load(layers)
}

func TestRowsPhasesRulesAndKindsCanBePlaced(t *testing.T) {
	r, err := over("amend \"chart\" \"going\" {\n rows = { woods = 5, road = null }\n new_rows = { marsh = 4 }\n}",
		`amend "chart" "going" { rows = { hills = 6 } }`,
		"phase \"pray\" { before = \"march\" }\namend \"phase\" \"orders\" { after = \"march\" }\nremove \"phase\" \"rest\" {}",
		"rule \"new\" {\n during = \"march\"\n before = \"two\"\n}\nremove \"rule\" \"one\" {}", `kind "train" { like = "column" }`)
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, row := range r.Charts["going"].rows {
		got = append(got, row.key+"="+row.result.String())
	}
	for _, phase := range r.Phases {
		got = append(got, phase.Name)
		for _, rule := range phase.Rules {
			got = append(got, rule.Origin.Address)
		}
	}
	got = append(append(got, r.Name), r.Schema.Class(value.Unit).Attribute("men").Kinds...)
	if want := "woods=5 hills=6 marsh=4 pray march rule.new rule.two orders fork column train"; strings.Join(got, " ") != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestConflictsAndSlipsInHouseRules(t *testing.T) {
	const woods = `amend "chart" "going" { rows = { woods = 5 } }`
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
		_, err := over(c[1:]...)
		wantError(t, c[1], err, c[0])
	}
}
