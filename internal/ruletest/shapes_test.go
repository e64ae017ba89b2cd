package ruletest

import (
	"testing"

	"warden/internal/fault"
)

func absent(path string) string       { return `expect { absent = "` + path + `" }` }
func absentToBlue(path string) string { return `expect "blue" { absent = "` + path + `" }` }

const (
	withGuards = "put \"guards\" \"division\" \"blue\" \"C\" {}\n"
	// scouted begins a case in which blue has one sighting.
	scouted = "put \"r1\" \"division\" \"red\" \"D\" {}\nrun { orders = { blue = \"b1 scout\" } }\nrun {}\n"
)

func receipt(values string) string {
	return "orders \"blue\" {\ntext = \"b1 advance to D\"\nreceipt = { " + values + " }\n}"
}

func TestAPathThatCouldNeverBeThereFails(t *testing.T) {
	wantFailures(t, plainFrederick(), []failure{
		{absent("unitz.b1"), `x.test.hcl:4: unitz.b1 could never be there, so this tests nothing. ` +
			`A status has no "unitz". Did you mean units?`},
		{`expect { status = { "units.b1" = { fortz = null } } }`, "x.test.hcl:4: units.b1.fortz could never"},
		{`run { expect = { units = { b1 = { fortz = null } } } }`, "Did you mean forts?"},
		{absent("turn.number"), "single value"},
		{absent("options.fort_limt"), "Did you mean fort_limit?"},
		{absent("campaign.weather"), `A campaign has no attribute "weather"`},
		{absent("sides.bleu.score"), "Did you mean blue?"},
		{absent("commanders.green"), `No commander has the id "green"`},
		{absent("places.Z.owner"), `No place has the id "Z"`},
		{absent("places.C.ownr"), "Did you mean owner?"},
		{absent("links.D-C"), "Did you mean C-D?"},
		{absent("links.A-H.road"), `No link has the id "A-H"`},
		{absent("units.B1"), "Did you mean b1?"},
		{withGuards + absent("units.gaurds"), "Did you mean guards?"},
		{absent("units.b2"), `No unit has had the id "b2", and nothing here could make one`},
		{absent("units.reserve.muster"), "Use b1, bm or rm"},
		{withGuards + absent("units.guards_2"), "nothing here could make"},
		{absentToBlue("units.r9"), "nothing here could make"},
		{absent("waiting.retreat/nobody"), "nothing here could make"},
		{absent("units.b1.at.name"), "single value"},
		{absent("units.b1.aliases.first"), "Use a number"},
		{absent("waiting.batle/C"), "Did you mean battle?"},
		{absent("waiting.battle"), "Write battle/ID"},
		{absent("waiting.battle/b1"), `No place has the id "b1"`},
		{withGuards + absent("waiting.retreat/gards"), "Did you mean guards?"},
		{absent("waiting.orders/bleu"), "Did you mean blue?"},
		{absent("waiting.orders/blue.facts.type"), `has no "type"`},
		{absent("waiting.battle/C.feilds"), "Did you mean fields?"},
		{absent("waiting.battle/C.fields.winer"), "Did you mean winner?"},
		{absent("waiting.battle/C.fields.winner.choises"), "Did you mean choices?"},
		{absent("waiting.battle/C.facts.atacker"), "Did you mean attacker?"},
		{absent("sightings.0"), "Only a commander has sightings"},
		{absentToBlue("sightings.first"), "Use a number"},
		{absentToBlue("sightings.0.flags"), `A sighting under these rules has no "flags"`},
		{scouted + `expect "blue" { status = { sightings = [{ magazin = null }] } }`, "Did you mean magazine?"},
		{receipt(`"orders.0" = { nte = null }`), "Did you mean note?"},
		{receipt(`"orders.0.args" = { whither = null }`), `has no "whither"`},
		{onTable("quickplay", `absent = "unitz.b1_a7"`), "Did you mean units?"},
		{onTable("quickplay", `opens = { "units.b1_a1" = { forts = null } }`), `no attribute "forts"`},
		{onTable("quickplay", conceded+`gives = { victroy = null }`), "Did you mean victory?"},
	})
}

func TestAPathThatMightHaveBeenThereCanBeAbsent(t *testing.T) {
	wantPasses(t, plainFrederick(),
		absent("time"),
		absent("links.A-H"),
		absent("units.b2.muster")+"\n"+
			`edit { set = { "units.b2.kind" = "division", "units.b2.side" = "blue", "units.b2.at" = "C" } }`,
		absent("units.b1.aliases.0"),
		absent("waiting.battle/C.fields.winner.choices.0"),
		absent("waiting.battle/C.facts.rumour"),
		absent("waiting.retreat/b1"),
		absentToBlue("units.rm"),
		absentToBlue("units.b1.as_of"),
		absentToBlue("waiting.orders/red"),
		absentToBlue("sightings.0.divisions"),
		absentToBlue("sightings.0.muster"),
		absentToBlue("units.b1.entry_rolls"),
		absent("units.b1.route"),
		absent("units.bm.muster"),
		onTable("quickplay", `absent = ["units.b1_a99", "units.b1_z1", "units.blue9"]`),
	)
}

func TestWhatAScriptMightMakeCanBeAbsent(t *testing.T) {
	r := fault.Must(frederickWith("house.lua", `warden.on("removed", function(game, unit)
		game:add_unit("guard", { kind = "division", side = unit.side, at = unit.at })
		game:sight(unit, unit.at, "red", { banners = 1 })
	end)`))
	wantPasses(t, r,
		withGuards+absent("units.guard"),
		withGuards+absent("units.guards_a1"),
		absent("units.guard_2"),
		absentToBlue("sightings.0.banners"),
	)
	wantFailures(t, r, []failure{
		{absentToBlue("sightings.0.divisons"), "Did you mean divisions?"},
		{absent("units.guard.fortz"), "Did you mean forts?"},
		{absent("units.yeomanry"), "nothing here could make"},
	})
}

func TestWhatARuleMightSplitOffCanBeAbsent(t *testing.T) {
	r := fault.Must(frederickWith("house.hcl", `
		order "divide" {
			says = ["divide"]
			split {}
		}`))
	wantPasses(t, r, absent("units.b1_2"), absent("units.b1_2_2"))
	wantFailures(t, r, []failure{{absent("units.b2"), "nothing here could make"}})
}

func TestWhatAHouseRuleHasTakenAwayCanBeAbsent(t *testing.T) {
	r := fault.Must(frederickWith("house.hcl", `
		replace "rule" "scouts" { each = "division" }
		amend "question" "battle" {
			field "prisoners" {
				type = "whole number"
				each = place.units
			}
		}`))
	wantPasses(t, r, absentToBlue("sightings.0.magazine"), inBattle+absent("waiting.battle/C.fields.prisoners.bm"))
	wantFailures(t, r, []failure{
		{absent("places.C.valeu"), `no attribute "valeu"`},
		{inBattle + absent("waiting.battle/C.fields.prisoners"), "Write prisoners.KEY"},
		{inBattle + absent("waiting.battle/C.fields.prisoners.b1"), "should be absent"},
	})
}

func TestDiceForNobodyDoNotPassForARollThatIsNotMade(t *testing.T) {
	r := fault.Must(frederickWith("house.lua", `warden.on("removed", function(game, unit)
		game:roll("omen", unit, "1d6")
	end)`))
	unrolled := func(subject string) string {
		return withGuards + "run {\ndice = { \"omen/" + subject + "\" = 1 }\nwarns = \"not needed\"\n}"
	}
	wantPasses(t, r, unrolled("guards"), unrolled("Guards"), unrolled("blue"))
	wantFailures(t, r, []failure{{unrolled("gaurds"), "Did you mean guards?"}})
}
