package rulesets_test

import (
	"fmt"
	"html"
	"math"
	"slices"
	"strings"
	"testing"

	"warden/engine"
	"warden/engine/view"
	"warden/internal/pack"
	"warden/internal/paper"
	"warden/internal/referee"
	"warden/internal/setup"
	"warden/internal/sim"
	"warden/internal/tabletop"
	"warden/internal/testsize"
	"warden/internal/viewing"
)

var bundledCampaigns = []setup.Request{
	{Ruleset: "frederick"},
	{Ruleset: "frederick", Scenario: "four_princes"},
	{Ruleset: "hanover"},
	{Ruleset: "napoleonic"},
	{Ruleset: "napoleonic", Scenario: "1815"},
}

func gather(request setup.Request) *setup.Loaded {
	loaded, _, err := setup.Gather(request)
	return must(loaded, err)
}

// eachBattle has deputies play a campaign, and hands over the first few battles as they wait.
func eachBattle(t testing.TB, request setup.Request, most int, look func(g *engine.Game, q view.Question)) {
	t.Helper()
	loaded := gather(request)
	g := must(engine.New(loaded.Scenario, loaded.Scripts.NewHost, engine.Options{Seed: "packs"}))
	seen := 0
	for seen < most && !g.Pending().Over {
		run := engine.Run{Deputies: g.Pending().Owing}
		for _, q := range g.Pending().Questions {
			if q.Name == "battle" {
				look(g, q)
				seen++
			}
			must(g.Apply(engine.Input{Answer: &engine.Answer{Key: q.ID, Auto: true}}))
		}
		outcome := must(g.Apply(engine.Input{Run: &run}))
		if strings.Contains(fmt.Sprint(outcome.Warnings), "battle block") {
			t.Error(outcome.Warnings)
		}
	}
	if seen == 0 {
		t.Error("no battle has reached the table")
	}
}

func TestThePacksOfBundledCampaigns(t *testing.T) {
	t.Parallel()
	for _, request := range bundledCampaigns {
		t.Run(request.Ruleset+" "+request.Scenario, func(t *testing.T) {
			t.Parallel()
			eachBattle(t, request, testsize.Of(2, 10), func(g *engine.Game, q view.Question) {
				truth := g.Truth()
				sheets := pack.SheetsOf(truth, q)
				if len(sheets) < 3 {
					t.Fatalf("%s has %d sheets, and needs the referee's and two sides'", q.Key, len(sheets))
				}
				checkFieldAgainstMap(t, truth, sheets[0])
				checkOddsAddUp(t, truth, sheets[0])
				for _, sheet := range sheets[1:] {
					checkSidesSheet(t, truth, truth, sheet)
				}
				for _, v := range referee.Views(g) {
					for _, sheet := range pack.Sheets(v) {
						checkSidesSheet(t, truth, v, sheet)
					}
				}
			})
		})
	}
}

// checkFieldAgainstMap compares the table with what the ruleset draws on its map, and with where the forces have been.
func checkFieldAgainstMap(t *testing.T, truth *view.View, sheet *pack.Sheet) {
	t.Helper()
	here := sheet.Field.Place
	var neighbours []string
	for _, link := range truth.All(view.Link) {
		ends := viewing.IDs(viewing.Get(truth, link, "ends").Items())
		if !slices.Contains(ends, here) {
			continue
		}
		other := ends[1-slices.Index(ends, here)]
		neighbours = append(neighbours, other)
		way, _ := viewing.Evaluate(truth, "drawing.way", link)
		border, _ := viewing.Evaluate(truth, "drawing.border", link)
		agrees := func(e tabletop.Edge) bool {
			return e.To == other && (e.Way == "") == (way.Text() == "") && (e.Border == "") == (border.Text() == "")
		}
		if edges := sheet.Field.Edges; !slices.ContainsFunc(edges, agrees) {
			t.Errorf("%s: the map has %q and %q toward %s, and the table %+v", here, way, border, other, edges)
		}
	}
	for _, force := range sheet.Forces {
		if force.From != "" && !slices.Contains(neighbours, force.From) {
			t.Errorf("%s: %s comes from %s, which is no neighbour", here, force.Name, force.From)
		}
	}
}

func checkOddsAddUp(t *testing.T, truth *view.View, sheet *pack.Sheet) {
	t.Helper()
	sum := 0.0
	for _, result := range referee.OddsOf(truth, sheet).Results {
		sum += result.Chance
	}
	if math.Abs(sum-1) > 0.001 {
		t.Errorf("the odds of %s come to %f", sheet.Key, sum)
	}
}

// checkSidesSheet is for a side's or a commander's. v is the view with which it is printed.
func checkSidesSheet(t *testing.T, truth, v *view.View, sheet *pack.Sheet) {
	t.Helper()
	page := pack.Page(v, sheet, nil, pack.Print(v, sheet))
	if pages := paper.CountPages(page); pages > 2 {
		t.Errorf("%s has %d pages", sheet.FileName(), pages)
	}
	words := html.UnescapeString(string(paper.Body(page))) + fmt.Sprint(pack.Rows(v, sheet))
	for _, force := range sheet.Forces {
		if force.ID != "" && (force.Side != sheet.Side || !strings.Contains(words, force.Name)) {
			t.Errorf("%s lacks %s, or should not have it", sheet.FileName(), force.ID)
		}
	}
	for _, unit := range truth.All(view.Unit) {
		if strings.Contains(unit.Text(), "_") && strings.Contains(words, unit.Text()) {
			t.Errorf("%s has the id %s", sheet.FileName(), unit.Text())
		}
	}
}

// Each side of a Frederick battle between two divisions rolls 2d6 + 2. Of the 1,296 falls, 146 are ties. In 206 one
// side leads by 4 or more (80 + 56 + 35 + 20 + 10 + 4 + 1), and in 369 by 1 to 3 (140 + 125 + 104).
func TestTheOddsOfAnEvenBattle(t *testing.T) {
	t.Parallel()
	p := newPlayer(t, "frederick", []string{
		block("scenario", key("start", "1712-10"), key("turns", 3)),
		block(`side "blue"`), block(`side "red"`), block(`place "a"`), block(`place "b"`),
		block("route", "through = "+quoted("a", "b")),
		unitBlock("bm", "magazine", "blue", "a"), unitBlock("b1", "division", "blue", "a"),
		unitBlock("rm", "magazine", "red", "b"), unitBlock("r1", "division", "red", "b"),
	}, 0)
	p.run(engine.Run{})
	p.handIn("blue", "b1 advance to b")
	for len(p.game.Pending().Questions) == 0 {
		p.run(engine.Run{Force: true})
	}
	before := must(p.game.Save())
	truth := p.game.Truth()
	got := map[string]float64{}
	for _, result := range referee.OddsOf(truth, pack.Sheets(truth)[0]).Results {
		got[result.Words] = math.Round(result.Chance * 1296)
	}
	want := map[string]float64{
		"Won by blue (decisive)": 206, "Won by blue (marginal)": 369, "A draw": 146,
		"Won by red (decisive)": 206, "Won by red (marginal)": 369,
	}
	if fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("got %v", got)
	}
	if !slices.Equal(before, must(p.game.Save())) {
		t.Error("to reckon the odds has changed the game")
	}
	question := view.Of(pack.Sheets(truth)[0].Question)
	if _, isTold, _ := must(p.game.View("blue")).Evaluate("battle.odds", question); isTold {
		t.Error("a commander is told the odds")
	}
}

func TestABundledNapoleonicCampaignNeedsAtMostEightEvenings(t *testing.T) {
	t.Parallel()
	for _, scenario := range []string{"saxony", "1815"} {
		loaded := gather(setup.Request{Ruleset: "napoleonic", Scenario: scenario})
		request := sim.Request{Variants: []*setup.Loaded{loaded}, Seed: "evenings", Games: testsize.Of(4, 30)}
		figures := sim.Run(t.Context(), request).Summary().Figures
		if figures.TableBattles == 0 || figures.TableBattles > 8*figures.Games {
			t.Errorf("%d games of %s have %d battles for the table", figures.Games, scenario, figures.TableBattles)
		}
	}
}

// BenchmarkPack times the pack and the odds of the battles of 1815, each named by its number of units.
func BenchmarkPack(b *testing.B) {
	eachBattle(b, setup.Request{Ruleset: "napoleonic", Scenario: "1815"}, 10, func(g *engine.Game, q view.Question) {
		sheet := pack.SheetsOf(g.Truth(), q)[0]
		b.Run(fmt.Sprint(len(sheet.Forces), "_units/pack"), func(b *testing.B) {
			for b.Loop() {
				must(referee.Pack(g, q))
			}
		})
		b.Run(fmt.Sprint(len(sheet.Forces), "_units/odds"), func(b *testing.B) {
			for b.Loop() {
				referee.OddsOf(g.Truth(), sheet)
			}
		})
	})
}
