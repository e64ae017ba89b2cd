package engine_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"warden/engine"
	"warden/engine/source"
)

// clans gives the small game formations, and an order and a rule that know nothing of them.
const clans = `
remove "rule" "recruit" {}
kind "clan" {}
kind "herd" {}
attribute "unit" "chief" { type = "unit" }
formations {
  parent = "chief"
  kinds  = ["clan"]
}
order "feast" {
  says = ["feast"]
  for  = ["band"]
  argument "guests" {
    type    = "whole number"
    says    = ["with"]
    default = unit.riders / 10
  }
  require "enough" {
    condition = unit.riders >= 20
    message   = "${unit} is too few."
  }
  set { riders = unit.riders + guests }
}
order "desert" {
  says = ["desert"]
  for  = ["clan"]
  set { commander = "south" }
}
order "swear" {
  says = ["swear"]
  for  = ["clan"]
  argument "to" {
    type = "unit"
    says = ["to"]
  }
  set { chief = to }
}`

const clanRows = `Side,Name,Kind,Chief,Riders
north,Host,clan,,
north,Elliots,clan,Host,
north,Few,band,Elliots,10
north,Some,band,Elliots,20
north,Many,band,Some,50
north,Cattle,herd,Host,
south,HOST,clan,,
south,Musgraves,band,Host,40
`

// startClans starts that game with the units in some rows of a spreadsheet.
func startClans(rows string) (*engine.Game, error) {
	house := &source.Layer{Name: "clans", Files: []*source.File{{Name: "clans.hcl", Text: clans}}}
	rules := must(engine.LoadRules(must(source.ReadLayer(os.DirFS("testdata"), "towers")), house))
	scenario, err := rules.LoadScenario([]*source.File{
		{Name: "scenario.hcl", Text: `
			side "north" {}
			side "south" {}
			place "crag" {}
			sheet "units" {
			  file = "units.csv"
			  at   = "crag"
			}`},
		{Name: "units.csv", Included: "sheet.units:units.csv:", Text: strings.ReplaceAll(rows, ",", "\t")},
	}, nil)
	if err != nil {
		return nil, err
	}
	return engine.New(scenario, nil, engine.Options{Seed: "test", Reload: true})
}

// attributesOf gives one attribute of several units, as they truly are.
func attributesOf(g *engine.Game, name string, units ...string) string {
	var all []string
	for _, unit := range units {
		all = append(all, attribute(g.Truth(), unit, name))
	}
	return strings.Join(all, " ")
}

func TestAParentsNameMeansThatOfTheRowsOwnSide(t *testing.T) {
	t.Parallel()
	g := must(startClans(clanRows))
	apply(t, g, edit("units.north_few.chief", "HOST"))
	if got := attributesOf(g, "chief", "south_musgraves", "north_few"); got != "south_host north_host" {
		t.Errorf("their parents are %s", got)
	}
}

func TestAFormationPassesAnOrderToThoseWhoCanCarryItOut(t *testing.T) {
	t.Parallel()
	for sheet, want := range map[string]string{
		"Host feast":                    "10 22 55", // each works out its own default
		"Host feast with 1":             "10 21 51",
		"Host feast\nSome feast with 7": "10 27 50", // an order of its own stands, for those under it too
	} {
		g := must(startClans(clanRows))
		apply(t, g, orders("north", sheet), forcedRun)
		if got := attributesOf(g, "riders", "north_few", "north_some", "north_many"); got != want {
			t.Errorf("%q leaves them %s, and should leave %s", sheet, got, want)
		}
	}
}

func TestARuleHandsAFormationOverWhole(t *testing.T) {
	t.Parallel()
	g := must(startClans(clanRows))
	apply(t, g, orders("north", "Host desert"), forcedRun)
	if got := attributesOf(g, "side", "north_host", "north_many", "north_cattle"); got != "south south south" {
		t.Errorf("their sides are %s", got)
	}
}

func TestAnImpossibleParentChangesNothing(t *testing.T) {
	t.Parallel()
	g := must(startClans(clanRows))
	apply(t, g, orders("north", "Host swear to Many"))
	before := stateOf(g)
	for words, in := range map[string]engine.Input{
		"Host is under Many, which is under Some, which is under Elliots, which is under Host": forcedRun,

		"that is a circle":             edit("units.north_elliots.chief", "Some"),
		"Name a unit of the same side": edit("units.north_few.chief", "south_host"),
		"units.north_elliots.chief=no": edit("units.north_elliots.commander", "south"),
	} {
		_, err := g.Apply(in)
		wantError(t, err, words)
		if stateOf(g) != before {
			t.Errorf("the game changed, although it said %q", err)
		}
	}
}

func TestASpreadsheetWithAnImpossibleParentIsRefusedAtItsCell(t *testing.T) {
	t.Parallel()
	tooDeep := "north,Level 0,clan,,\n"
	for level := 1; level <= 41; level++ {
		tooDeep += fmt.Sprintf("north,Level %d,clan,Level %d,\n", level, level-1)
	}
	for rows, words := range map[string]string{
		"north,A,clan,B,\nnorth,B,clan,A,\n": "Cell D10 (chief): A is under B, which is under A",
		"north,A,clan,A,\n":                  "Cell D10 (chief): A cannot be its own chief",
		"north,A,clan,Musgraves,\n":          "Cell D10 (chief): A (north) cannot have Musgraves (south)",
		tooDeep:                              "Level 41 has more than 40 units above it",
	} {
		_, err := startClans(clanRows + rows)
		wantError(t, err, words)
	}
}
