package engine_test

import (
	"os"
	"strings"
	"testing"

	"warden/engine"
	"warden/engine/source"
	"warden/engine/view"
	"warden/internal/report"
)

// towersWith starts the small game under a house rule, with some more blocks in its scenario.
func towersWith(house, blocks string) (*engine.Game, *engine.Scenario) {
	files := os.DirFS("testdata")
	club := &source.Layer{Name: "club", Files: []*source.File{{Name: "club.hcl", Text: house}}}
	rules := must(engine.LoadRules(must(source.ReadLayer(files, "towers")), club))
	border := must(source.ReadLayer(files, "towers/scenarios/border")).Files
	scenario := must(rules.LoadScenario(append(border, &source.File{Name: "more.hcl", Text: blocks}), nil))
	return must(engine.New(scenario, nil, engine.Options{Seed: "test"})), scenario
}

// Under these rules a score rests on a place that nobody is shown, on the referee's secret and on the enemy's units.
const secretScores = `
attribute "place" "owner" { type = "side" }
attribute "side" "score" {
  type  = "number"
  value = sum([for p in places : 10 + p.treasure if p.owner == side]) - count(first(side.enemies).units)
}
rule "seize" {
  during = "evening"
  each   = "band"
  set "unit.at" { owner = unit.side }
}
rule "clear_treasure" {
  during = "evening"
  each   = "place"
  set { treasure = 7 }
}
report { summary = "${over ? "In truth" : "Perhaps"} you score ${side.score}." }
`

func TestTheLastReportHasTheTrueScoresAndNoEarlierOneHas(t *testing.T) {
	g, scenario := towersWith(secretScores, "")
	apply(t, g, forcedRun, forcedRun, forcedRun)
	north := must(g.View("north"))
	status := must(report.NewStatus(north))
	_, hasEnemyScore := status.Sides["south"]["score"]
	text := must(report.Text(north, nil))
	if hasEnemyScore || status.Places["keep"]["owner"] != nil || !strings.Contains(text, "Perhaps you score 0.") {
		t.Errorf("before the end North has %v, %v and:\n%s", status.Sides, status.Places, text)
	}

	apply(t, g, forcedRun)
	restored := must(engine.Restore(scenario, nil, must(g.Save()), engine.Options{}))
	for _, game := range []*engine.Game{g, restored} {
		north = must(game.View("north"))
		text = must(report.Text(north, nil))
		if !strings.Contains(text, "In truth you score 16.") || !strings.Contains(text, "truly stand") {
			t.Errorf("North holds one place, worth 10 + 7, and has one enemy. His last report is:\n%s", text)
		}
		status = must(report.NewStatus(north))
		if score := must(north.Get(north.Lookup(view.Side, "south"), "score")).String(); score != "16" {
			t.Errorf("South's score is %s", score)
		}
		if status.Sides["south"]["score"] == nil || status.Places["keep"]["owner"] != "south" {
			t.Errorf("at the end North has %v and %v", status.Sides, status.Places)
		}
		if status.Units["musgraves"] != nil || status.Places["keep"]["treasure"] != nil {
			t.Errorf("at the end North has %v and %v", status.Units, status.Places)
		}
	}
}
