package planning_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"warden/engine"
	"warden/engine/view"
	"warden/internal/planning"
	"warden/internal/testsize"
	"warden/internal/viewing"
)

// plain is open country, where a hex costs a division 1.5 of its 6 points: three hours of a day that runs from 6 to 18.
// A courier has 15 points, and takes 72 minutes.
const plain = `
scenario { start = "1813-05-01" }
grid "hex" {
  legend = { "." = {}, "w" = { terrain = ["woods"] }, "r" = { terrain = ["rough"] } }
  rows = [
    "..........", "..........", "..........", "...w......", "....r.....", "..w.......",
    "..........", "..........", "..........", "..........", "..........", "..........",
  ]
}
side "blue" {}
side "red" {}
commander "duke" {
  side   = "blue"
  leader = "hq"
}
unit "hq" {
  kind = "leader"
  side = "blue"
  at   = "0101"
}
unit "near" {
  kind     = "line_infantry"
  side     = "blue"
  at       = "0101"
  castings = 48
}
unit "far" {
  kind     = "line_infantry"
  side     = "blue"
  at       = "0104"
  castings = 48
}
unit "foe" {
  kind     = "line_infantry"
  side     = "red"
  at       = "1012"
  castings = 48
}
`

func intentOf(v *view.View, text, unit string) planning.Intent {
	return planning.Intents(v, must(v.Read(text)))[unit]
}

func TestACourseSaysWhenAUnitArrives(t *testing.T) {
	t.Parallel()
	v := must(start(t, "napoleonic", plain).View("duke"))
	for text, wanted := range map[string]string{
		"near: march to 0103":                          "this turn at 12:00",
		"near: march to 0105":                          "this turn at 18:00",
		"near: march to 0106":                          "next turn at 09:00",
		"near: march to 0110":                          "in turn 3 at 09:00",
		"near: march to 0106, forced":                  "this turn at 16:00",
		"near: march to 0102, after half a day's rest": "this turn at 15:00",
		"far: march to 0105":                           "this turn at 12:36",
	} {
		unit, _, _ := strings.Cut(text, ":")
		if course := intentOf(v, text, unit).Course; course == nil || course.Arrives != wanted {
			t.Errorf("%q should arrive %s, and has the course %+v", text, wanted, course)
		}
	}
	if words := intentOf(v, "far: hold", "far").Course.Words; words != "An order should reach it this turn at 09:36." {
		t.Errorf("of a distant unit it is said: %s", words)
	}
}

func TestAnOrderThatCallsAScriptIsNotTimed(t *testing.T) {
	t.Parallel()
	v := must(start(t, "napoleonic", plain, "testdata/dawdle").View("duke"))
	if course := intentOf(v, "near: dawdle to 0103", "near").Course; len(course.Route) != 3 || course.Words != "" {
		t.Errorf("its course is %+v", course)
	}
}

// With no enemy near, and no dice in the way, a unit is each turn where its course said that it would be.
func TestACourseIsWhatTheEngineThenDoes(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		ruleset, scenario, commander, order string
		units, manners                      []string
	}{
		{"napoleonic", plain, "duke", "march", []string{"near", "far"}, []string{"", ", after half a day's rest"}},
		{"hanover", column, "french", "move", []string{"van"}, []string{"", "\nvan: deploy to b1"}},
	} {
		chance := rand.New(rand.NewPCG(3, 4))
		first := start(t, c.ruleset, c.scenario)
		for range testsize.Of(8, 30) {
			g := must(first.Clone(""))
			v := must(g.View(c.commander))
			unit, places := c.units[chance.IntN(len(c.units))], v.All(view.Place)
			goal := places[1+chance.IntN(len(places)/2)]
			text := fmt.Sprintf("%s: %s to %s%s", unit, c.order, goal.Text(), c.manners[chance.IntN(len(c.manners))])
			before := string(must(g.Save()))
			course := intentOf(v, text, unit).Course
			reach := planning.ReachOf(v, must(v.Read(text)), unit)
			if string(must(g.Save())) != before {
				t.Fatalf("to forecast %q has changed the game", text)
			}
			if _, isInReach := reach.Places[goal.Text()]; isInReach != strings.HasPrefix(course.Arrives, "this turn") {
				t.Errorf("%q arrives %s, and is in reach: %v", text, course.Arrives, isInReach)
			}
			must(g.Apply(engine.Input{Orders: &engine.Orders{Commander: c.commander, Text: text}}))
			for _, halt := range append(course.Halts, len(course.Route)-1) {
				must(g.Apply(engine.Input{Run: &engine.Run{Force: true}}))
				at := viewing.Get(g.Truth(), g.Truth().Lookup(view.Unit, unit), "at").Text()
				if at != course.Route[halt] {
					t.Errorf("under %q it is at %s, against the course %+v", text, at, course)
				}
			}
		}
	}
}

func TestReachIsWhatTheRulesWouldAccept(t *testing.T) {
	t.Parallel()
	g := start(t, "frederick", "")
	v := must(g.View("west"))
	reachOf := func() []string { return slices.Sorted(maps.Keys(planning.ReachOf(v, &view.Sheet{}, "w1").Places)) }
	at := viewing.Get(v, v.Lookup(view.Unit, "w1"), "at")
	if wanted := viewing.IDs(viewing.Get(v, at, "neighbours").Items()); !slices.Equal(reachOf(), wanted) {
		t.Errorf("it can reach %v, and its neighbours are %v", reachOf(), wanted)
	}
	unsupplied := []engine.Setting{{Name: "units.w1.supplied", Value: "false"}}
	must(g.Apply(engine.Input{Edit: &engine.Edit{Set: unsupplied, Why: "a test"}}))
	if reachOf() != nil || planning.ReachOf(v, &view.Sheet{}, "e1") != nil {
		t.Errorf("out of supply it can reach %v; or else an enemy's reach is given", reachOf())
	}
}

func TestAStandingOrderShowsAsSuch(t *testing.T) {
	t.Parallel()
	g := start(t, "hanover", column)
	must(g.Apply(engine.Input{Orders: &engine.Orders{Commander: "french", Text: "van: move to a8"}}))
	must(g.Apply(engine.Input{Run: &engine.Run{Force: true}}))
	v := must(g.View("french"))
	for _, text := range []string{"", "van: no orders"} {
		intent := intentOf(v, text, "van")
		if intent.State != "standing" || !strings.EqualFold(intent.Words, "Move to A8") {
			t.Errorf("under %q it has %+v", text, intent)
		}
	}
}
