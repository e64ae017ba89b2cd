package ruletest

import (
	"slices"
	"strings"
	"sync"
	"testing"

	"warden/engine"
	"warden/engine/source"
	"warden/internal/fault"
	"warden/internal/outline"
	"warden/internal/setup"
)

// frederick gives the layers of Frederick, and the files of its cases.
var frederick = sync.OnceValues(func() ([]*source.Layer, []*source.File) {
	folder := fault.Must(setup.FindRuleset("frederick"))
	return fault.Must(setup.Layers(folder, nil)), fault.Must(folder.Tests())
})

// positions gives those that Frederick's cases start from.
var positions = sync.OnceValue(func() []*engine.Node {
	_, files := frederick()
	return outline.All(fault.Must(engine.Parse(files)), "position")
})

// frederickWith loads Frederick with a house rule of one file.
func frederickWith(name, text string) (*ruleset, error) {
	layers, _ := frederick()
	house := &source.Layer{Name: "house", House: true, Files: []*source.File{{Name: name, Text: text}}}
	return loadRuleset(append(slices.Clone(layers), house))
}

var plainFrederick = sync.OnceValue(func() *ruleset { return fault.Must(frederickWith("house.lua", "")) })

// runUnder runs one case, whose body begins on line 4, on a small map with the division b1 at C.
func runUnder(r *ruleset, body string, mode Mode) error {
	const opening = `case "x" {
position = ["map", "magazines"]
put "b1" "division" "blue" "C" {}
`
	root, err := engine.Parse([]*source.File{{Name: "x.test.hcl", Text: opening + body + "\n}"}})
	if err != nil {
		return err
	}
	reader := caseReader{positions: positions()}
	return reader.read(r, outline.One(root, "case")).Run(mode)
}

// runWithScript runs one case under Frederick and a house rule in Lua.
func runWithScript(script, body string, mode Mode) error {
	r, err := frederickWith("house.lua", script)
	if err != nil {
		return err
	}
	return runUnder(r, body, mode)
}

// failure is some text that makes a case fail, and words that the error must hold.
type failure struct{ text, want string }

// wantFailures runs each text as the body of a case.
func wantFailures(t *testing.T, r *ruleset, failures []failure) {
	t.Helper()
	for _, f := range failures {
		if err := runUnder(r, f.text, Plain); err == nil || !strings.Contains(err.Error(), f.want) {
			t.Errorf("%s\ngave %v; want %q", f.text, err, f.want)
		}
	}
}

func wantPasses(t *testing.T, r *ruleset, bodies ...string) {
	t.Helper()
	for _, body := range bodies {
		if err := runUnder(r, body, Plain); err != nil {
			t.Errorf("%s\nis sound, and fails: %v", body, err)
		}
	}
}

func TestTheHarnessCanFail(t *testing.T) {
	const sound = "\nexpect { status = { turn = 0 } }"
	wantFailures(t, plainFrederick(), []failure{
		{`expect { status = { "units.b1.at" = "D" } }`, `x.test.hcl:4: units.b1.at should be "D", and is "C"`},
		{`expect { status = { "units.b1" = { forts = 1 } } }`, "should be"},
		{`expect { status = { "units.b1" = { forts = null } } }`, "should be"},
		{`expect { status = { "units.b1.provisioned" = 0 } }`, "should be 0, and is false"},
		{`expect { status = { "units.b1.mustre" = 0 } }`, "Did you mean muster?"},
		{`expect { status = { "units.b1.aliases" = ["x"] } }`, "should be"},
		{`expect { status = { waiting = {} } }`, "should be {}"},
		{`expect { absent = ["units.b1"] }`, "should be absent"},
		{`expect "red" { status = { "units.b1.at" = "C" } }`, "there is no b1"},
		{`expect "blue" { report_has = "elephants" }`, "should be in"},
		{`expect "blue" { report_lacks = "IN  supply" }`, "should not be in"},
		{`expect "green" {}`, "No commander"},
		{`expect { stauts = {} }`, "Did you mean status?"},
		{`run {}`, "expects nothing"},
		{`run { expect = { turn = 2 } }`, "should be 2"},
		{`run { refused = "no" }`, "did not happen"},
		{`run { orders = { blue = "b1 advance" } }` + sound, "is not complete"},
		{`run { dice = { "red_road/b1" = 8 } }`, "not needed"},
		{`run { answers = { "battle/C" = "auto" } }`, "No question"},
		{`edit { set = { "units.b1.at" = "Z" } }`, "No place"},
		{`orders "blue" { text = "b1 (M3) scout" }` + sound, "the record stands"},
		{"orders \"blue\" {\ntext = \"b1 scout\"\nrefused = \"no\"\n}", "did not happen"},
		{"orders \"blue\" {\ntext = \"b1 provision\"\nrefused = \"elephants\"\n}", "should be in"},
		{`put "b2" "division" "blue" "Z" {}`, "No place"},
	})
	wantPasses(t, plainFrederick(), sound)
}

var scriptsInPlay = []struct{ script, body string }{
	{
		script: `warden.on("before_step", function(game, step)
			if game.date.month == 10 and step.to == "D" and game:roll("mud", step.unit, "1d6") == 1 then
				step:fail("bogged down")
			end
		end)`,
		body: `run {
			orders = { blue = "b1 advance to D" }
			dice   = { "mud/b1" = 1 }
			expect = { "units.b1.at" = "C" }
		}
		expect "blue" { report_has = "Bogged down" }`,
	},
	{
		script: `warden.on("after_step", function(game, step)
			local unit = game:add_unit("b1", { kind = "division", side = step.unit.side, at = step.from, muster = 2 })
			unit.forts = game.option.fort_limit
			game:remove(step.unit)
			game:tell(unit, "Relieved by " .. unit.name)
			game:sight(unit, game:find("place", "H"), "red", { divisions = 0, magazine = true })
		end)`,
		body: `run {
			orders = { blue = "b1 advance to D" }
			expect = { "units.b1_2" = { at = "C", muster = 2, forts = 3, commander = "blue" } }
		}
		expect "blue" {
			absent     = ["units.b1"]
			report_has = ["Relieved by b1_2", "and a magazine"]
		}`,
	},
	{
		script: `warden.replace("deputy", function(view)
			assert(#view.units == #view.side.units and (view.side == "blue" or view:find("unit", "b1") == nil))
			for _, unit in ipairs(view.units) do
				assert(not view:order(unit, "provision"))
				view:order(unit, "fortify")
			end
		end)`,
		body: `run {
			auto   = true
			expect = { "units.b1.forts" = 1 }
		}`,
	},
}

func TestScriptsInPlay(t *testing.T) {
	for _, test := range scriptsInPlay {
		for _, mode := range []Mode{Plain, Reloading, Replaying} {
			if err := runWithScript(test.script, test.body, mode); err != nil {
				t.Errorf("%s\nin mode %d: %v", test.script, mode, err)
			}
		}
	}
}

func TestNothingInAScriptOutlivesACall(t *testing.T) {
	hook := func(body string) string { return "\nwarden.during('moves', function(game) " + body + " end)" }
	const closure = "local up = (function() local n = 0; return function() (function() n = n + 1 end)() end end)()"
	for _, f := range []failure{
		{"local n = 0" + hook("n = n + 1"), "n cannot be changed"},
		{hook("total = 1"), "total cannot be changed"},
		{"local seen = { {} }" + hook("seen[1].x = 1"), "table cannot be changed"},
		{"local seen = {}" + hook("table.insert(seen, 1)"), "table cannot be changed"},
		{"\n" + closure + hook("up()"), "n cannot be changed"},
		{hook("warden.on('moved', print)"), "only at the top level"},
		{hook("game.units[1].mustre = 1"), "Did you mean muster?"},
		{hook("game.units[1].muster = 'many'"), "whole number"},
		{hook("game.units[1].muster = 0/0"), "not a number"},
		{hook("game:tel('blue', 'x')"), "Did you mean tell?"},
		{hook("game.tell('blue', 'x')"), "colon"},
		{hook("game:remove(nil)"), "nothing (nil)"},
		{hook("game:apply('trapped')"), "takes 1"},
		{hook("game:ask('battle', game.units[1])"), "about a place"},
		{hook("local t = {}; t[1] = t; game:tell(t, 'x')"), "hold itself"},
		{"\nwarden.on('before_stp', print)", "Did you mean before_step?"},
		{"\nwarden.procedure('fall_back', print)", "warden.replace"},
		{"\nwarden.replace('deputy', function(view) view.units[1].forts = 3 end)", "only read his view"},
		{
			"warden.during('moves', function(game) game.units[1].at = 'B' end)\n" +
				"warden.on('moved', function(_, step) step.unit.at = step.from end)",
			"set each other off",
		},
	} {
		err := runWithScript(f.text, "run { auto = true }", Plain)
		if err == nil || !strings.Contains(err.Error(), f.want) || !strings.Contains(err.Error(), "house.lua:2: ") {
			t.Errorf("%s\ngave %v; want house.lua:2 and %q", f.text, err, f.want)
		}
	}
}
