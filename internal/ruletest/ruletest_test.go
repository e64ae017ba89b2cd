package ruletest

import (
	"strings"
	"testing"

	"warden/engine/source"
	"warden/internal/setup"
)

// runCase runs one case under Frederick and a house rule in Lua.
func runCase(t *testing.T, script, body string, mode Mode) error {
	t.Helper()
	folder, err := setup.FindRuleset("frederick")
	if err != nil {
		t.Fatal(err)
	}
	layers, _ := setup.Layers(folder, nil)
	positions, _ := folder.Tests()
	layers = append(layers, &source.Layer{Name: "house", House: true, Files: []*source.File{{Name: "house.lua", Text: script}}})
	text := "case \"x\" {\nposition = [\"map\", \"magazines\"]\nput \"b1\" \"division\" \"blue\" \"C\" {}\n" + body + "\n}"
	suite, err := New(layers, positions, []*source.File{{Name: "x.test.hcl", Text: text}})
	if err != nil {
		return err
	}
	return suite.Cases[0].Run(mode)
}

func TestTheHarnessCanFail(t *testing.T) {
	const holds = "\nexpect { status = { turn = 0 } }"
	for body, want := range map[string]string{
		`expect { status = { "units.b1.at" = "D" } }`:                            `x.test.hcl:4: units.b1.at should be "D", and is "C"`,
		`expect { status = { "units.b1" = { forts = 1 } } }`:                     "should be",
		`expect { status = { "units.b1" = { forts = null } } }`:                  "should be",
		`expect { status = { "units.b1.provisioned" = 0 } }`:                     "should be 0, and is false",
		`expect { status = { "units.b1.mustre" = 0 } }`:                          "Did you mean muster?",
		`expect { status = { "units.b1.aliases" = ["x"] } }`:                     "should be",
		`expect { status = { waiting = {} } }`:                                   "should be {}",
		`expect { absent = ["units.b1"] }`:                                       "should be absent",
		`expect "red" { status = { "units.b1.at" = "C" } }`:                      "there is no b1",
		`expect "blue" { report_has = "elephants" }`:                             "should be in",
		`expect "blue" { report_lacks = "IN  supply" }`:                          "should not be in",
		`expect "green" {}`:                                                      "No commander",
		`expect { stauts = {} }`:                                                 "Did you mean status?",
		`run {}`:                                                                 "expects nothing",
		`run { expect = { turn = 2 } }`:                                          "should be 2",
		`run { refused = "no" }`:                                                 "did not happen",
		`run { orders = { blue = "b1 fly" } }` + holds:                           "gives b1 no order",
		`run { dice = { "red_road/b1" = 8 } }`:                                   "not needed",
		`run { answers = { "battle/C" = "auto" } }`:                              "No question",
		`edit { set = { "units.b1.at" = "Z" } }`:                                 "No place",
		`orders "blue" { text = "b1 (M3) scout" }` + holds:                       "the record stands",
		"orders \"blue\" {\ntext = \"b1 scout\"\nrefused = \"no\"\n}":            "did not happen",
		"orders \"blue\" {\ntext = \"b1 provision\"\nrefused = \"elephants\"\n}": "should be in",
		`put "b2" "division" "blue" "Z" {}`:                                      "No place",
	} {
		if err := runCase(t, "", body, Plain); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\ngave %v; want %q", body, err, want)
		}
	}
	if err := runCase(t, "", holds, Plain); err != nil {
		t.Errorf("a sound case fails: %v", err)
	}
}

func TestScriptsInPlay(t *testing.T) {
	const march = "run {\norders = { blue = \"b1 advance to D\" }\n"
	for _, test := range []struct{ script, body string }{
		{`warden.on("before_step", function(game, step)
			if game.date.month == 10 and step.to == "D" and game:roll("mud", step.unit, "1d6") == 1 then step:fail("bogged down") end
		  end)`, march + "dice = { \"mud/b1\" = 1 }\nexpect = { \"units.b1.at\" = \"C\" }\n}\nexpect \"blue\" { report_has = \"Bogged down\" }"},
		{`warden.on("after_step", function(game, step)
			local unit = game:add_unit("b1", { kind = "division", side = step.unit.side, at = step.from, muster = 2 })
			unit.forts = game.option.fort_limit
			game:remove(step.unit)
			game:tell(unit, "Relieved by " .. unit.name)
			game:sight(unit, game:find("place", "H"), "red", { divisions = 0, magazine = true })
		  end)`, march + "expect = { \"units.b1_2\" = { at = \"C\", muster = 2, forts = 3, commander = \"blue\" } }\n}\n" +
			"expect \"blue\" {\nabsent = [\"units.b1\"]\nreport_has = [\"Relieved by b1_2\", \"and a magazine\"]\n}"},
		{`warden.replace("deputy", function(view)
			assert(#view.units == #view.side.units and (view.side == "blue" or view:find("unit", "b1") == nil))
			for _, unit in ipairs(view.units) do assert(not view:order(unit, "provision")); view:order(unit, "fortify") end
		  end)`, "run {\nauto = true\nexpect = { \"units.b1.forts\" = 1 }\n}"},
	} {
		for _, mode := range []Mode{Plain, Reloading, Replaying} {
			if err := runCase(t, test.script, test.body, mode); err != nil {
				t.Errorf("%s\nin mode %d: %v", test.script, mode, err)
			}
		}
	}
}

func TestNothingInAScriptOutlivesACall(t *testing.T) {
	hook := func(body string) string { return "\nwarden.during('moves', function(game) " + body + " end)" }
	for script, want := range map[string]string{
		"local n = 0" + hook("n = n + 1"):                 "n cannot be changed",
		hook("total = 1"):                                 "total cannot be changed",
		"local seen = { {} }" + hook("seen[1].x = 1"):     "table cannot be changed",
		"local seen = {}" + hook("table.insert(seen, 1)"): "table cannot be changed",
		"\nlocal up = (function() local n = 0; return function() (function() n = n + 1 end)() end end)()" + hook("up()"): "n cannot be changed",
		hook("warden.on('moved', print)"):                                        "only at the top level",
		hook("game.units[1].mustre = 1"):                                         "Did you mean muster?",
		hook("game.units[1].muster = 'many'"):                                    "whole number",
		hook("game.units[1].muster = 0/0"):                                       "not a number",
		hook("game:tel('blue', 'x')"):                                            "Did you mean tell?",
		hook("game.tell('blue', 'x')"):                                           "colon",
		hook("game:remove(nil)"):                                                 "nothing (nil)",
		hook("game:apply('trapped')"):                                            "takes 1",
		hook("game:ask('battle', game.units[1])"):                                "about a place",
		hook("local t = {}; t[1] = t; game:tell(t, 'x')"):                        "hold itself",
		"\nwarden.on('before_stp', print)":                                       "Did you mean before_step?",
		"\nwarden.procedure('fall_back', print)":                                 "warden.replace",
		"\nwarden.replace('deputy', function(view) view.units[1].forts = 3 end)": "only read his view",
		"warden.during('moves', function(game) game.units[1].at = 'B' end)\n" +
			"warden.on('moved', function(_, step) step.unit.at = step.from end)": "set each other off",
	} {
		err := runCase(t, script, "run { auto = true }", Plain)
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "house.lua:2: ") {
			t.Errorf("%s\ngave %v; want house.lua:2 and %q", script, err, want)
		}
	}
}
