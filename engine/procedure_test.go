package engine_test

import (
	"os"
	"testing"

	"warden/engine"
	"warden/engine/source"
	"warden/scripting"
)

// borderUnder starts the small game under some house rules, each of which is a file's name and then its text.
func borderUnder(houses ...[2]string) (*engine.Game, error) {
	files := os.DirFS("testdata")
	layers := []*source.Layer{must(source.ReadLayer(files, "towers"))}
	for i, house := range houses {
		file := &source.File{Name: house[0], Text: house[1]}
		layers = append(layers, &source.Layer{Name: house[0], House: i > 0, Files: []*source.File{file}})
	}
	rules, err := engine.LoadRules(layers...)
	if err != nil {
		return nil, err
	}
	program, err := scripting.Compile(rules)
	if err != nil {
		return nil, err
	}
	scenario := must(rules.LoadScenario(must(source.ReadLayer(files, "towers/scenarios/border")).Files, nil))
	return engine.New(scenario, program.NewHost, engine.Options{Seed: "test", Reload: true})
}

// The Elliots ride from the crag for the keep, an hour to a step, and are counted as they reach the ford.
var tolls = [2]string{"tolls.hcl", `
remove "rule" "recruit" {}
remove "rule" "fight" {}
movement { ends = 2 }
rule "toll" {
  on   = "after_step"
  when = to == "ford"
  set { riders = unit.riders - 10 }
  procedure "pay" {
    set { riders = unit.riders / 2 }
  }
}`}

func elliotsAfterRiding(t *testing.T, houses ...[2]string) string {
	t.Helper()
	g := must(borderUnder(append([][2]string{tolls}, houses...)...))
	apply(t, g, orders("north", "elliots ride to keep"), forcedRun)
	return attribute(g.Truth(), "elliots", "at") + " " + attribute(g.Truth(), "elliots", "riders")
}

func TestAProcedureBlockIsAsGoodAsAScript(t *testing.T) {
	t.Parallel()
	const gift = `warden.procedure("gift", function(game, unit) unit.riders = unit.riders + 1 end)`
	const callsPay = `warden.during("evening", function(game) game:call("pay", game:find("unit", "elliots")) end)`
	for name, c := range map[string]struct {
		houses [][2]string
		want   string
	}{
		"it reads what its rule has left": {nil, "keep 10"},
		"a script calls it":               {[][2]string{{"a.lua", callsPay}}, "keep 5"},
		"a script replaces it": {
			[][2]string{{"a.lua", `warden.replace("pay", function(_, unit, from) unit.riders = #from.id end)`}},
			"keep 4",
		},
		"its rule calls a script in its place": {
			[][2]string{{"a.lua", gift}, {"a.hcl", `amend "rule" "toll" { script = "gift" }`}}, "keep 21",
		},
		"it outlives its rule": {[][2]string{{"a.hcl", `remove "rule" "toll" {}`}, {"a.lua", callsPay}}, "keep 15"},
		"a rule that replaces its own calls it": {
			[][2]string{{"a.hcl", `replace "rule" "toll" {
				on     = "moved"
				when   = to == "keep"
				script = "pay"
			}`}},
			"keep 15",
		},
	} {
		if got := elliotsAfterRiding(t, c.houses...); got != c.want {
			t.Errorf("%s: the Elliots end as %s, and not %s", name, got, c.want)
		}
	}
	_, err := borderUnder(tolls, [2]string{"a.lua", `warden.procedure("pay", function() end)`})
	wantError(t, err, `There is already a procedure "pay", at tolls.hcl:9`)
}

func TestRulesSteerAUnit(t *testing.T) {
	t.Parallel()
	const later = "rule \"later\" {\ngiven = [\"unit\"]\nset { riders = time * 100 }\n}\n"
	for effects, want := range map[string]string{
		"halt = true":                           "ford 10",
		"delay = time + 0.5":                    "ford 10",
		"delay = time":                          "keep 10",
		"march = null":                          "ford 10",
		"march = [from]":                        "crag 10",
		"done = \"fled\"\nmarch = [from]":       "crag 10",
		`schedule "later" {}`:                   "keep 100",
		`schedule "later" { time = time + 0.5}`: "keep 150",
	} {
		house := later + "amend \"rule\" \"toll\" {\n" + effects + "\n}"
		if got := elliotsAfterRiding(t, [2]string{"a.hcl", house}); got != want {
			t.Errorf("with %s the Elliots end as %s, and not %s", effects, got, want)
		}
	}
	_, err := borderUnder([2]string{"a.hcl", "rule \"stay\" {\neach = \"place\"\nhalt = true\n}"})
	wantError(t, err, "Only a rule about a unit")
}

func TestAFormulaNamesValuesWithLet(t *testing.T) {
	t.Parallel()
	const escort = `
formula "spare" {
  given = { riders = "number" }
  let {
    reserve = 2.5
    both    = reserve * 2
  }
  value = riders - both
}
formula "escort" {
  given = ["unit"]
  let {
    pairs = [for a in range(1, spare(unit.riders)) : [for b in range(1, 2) : a]]
  }
  value = count(flatten(pairs)) + spare(count(pairs))
}
rule "escort" {
  during = "evening"
  each   = "band"
  set { riders = escort(unit) }
}`
	// Of 10 riders 5 are spare, which gives 10 + 0. With a reserve of 1, 8 are, which gives 16 + 6.
	const smallReserve = "amend \"formula\" \"spare\" {\nlet { reserve = 1 }\n}"
	for house, want := range map[string]string{"": "10", smallReserve: "22"} {
		g := must(borderUnder([2]string{"a.hcl", tolls[1] + escort}, [2]string{"b.hcl", house}))
		apply(t, g, orders("north", "elliots ride to keep"), forcedRun)
		if got := attribute(g.Truth(), "elliots", "riders"); got != want {
			t.Errorf("with %q the Elliots have %s riders", house, got)
		}
	}
	_, err := borderUnder([2]string{"a.hcl", "formula \"f\" {\nlet {\nx = y\ny = 1\n}\nvalue = x\n}"})
	wantError(t, err, "a.hcl:3: Nothing here is called y")
}

func TestAHouseRuleThatChangesAnInternalHelperIsDoubted(t *testing.T) {
	t.Parallel()
	layer := func(name, text string) *source.Layer {
		file := &source.File{Name: name + ".hcl", Text: text}
		return &source.Layer{Name: name, House: name == "club", Files: []*source.File{file}}
	}
	rules := must(engine.LoadRules(
		must(source.ReadLayer(os.DirFS("testdata"), "towers")),
		layer("more", "formula \"helper\" {\ninternal = true\nvalue = 1\n}\nformula \"toll\" { value = 1 }"),
		layer("club", "amend \"formula\" \"toll\" { value = 2 }\namend \"formula\" \"helper\" { value = 2 }")))
	doubts := rules.Doubts(nil)
	if len(doubts) != 1 {
		t.Fatalf("the doubts are %v", doubts)
	}
	wantError(t, doubts[0], "club.hcl:2: The formula helper is internal")
}
