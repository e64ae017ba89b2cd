package engine_test

import (
	"fmt"
	"log"

	"warden/engine"
	"warden/engine/source"
	"warden/engine/view"
	"warden/rulesets"
	"warden/scripting"
)

// check stands for whatever a real program does with an error.
func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

// This loads a bundled ruleset and plays one turn, as a chat bot would.
func Example() {
	ruleset, err := source.ReadLayer(rulesets.Bundled(), "frederick")
	check(err)
	rules, err := engine.LoadRules(ruleset)
	check(err)
	program, err := scripting.Compile(rules)
	check(err)
	twoCrowns, err := source.ReadLayer(rulesets.Bundled(), "frederick/scenarios/two_crowns")
	check(err)
	scenario, err := rules.LoadScenario(twoCrowns.Files, nil)
	check(err)
	game, err := engine.New(scenario, program.NewHost, engine.Options{Seed: "club"})
	check(err)
	fmt.Println("Orders are owed by", game.Pending().Owing)

	sheet := &engine.Orders{Commander: "west", Text: "1st Division: advance to Rossau"}
	_, err = game.Apply(engine.Input{Orders: sheet})
	check(err)
	fmt.Println("Orders are owed by", game.Pending().Owing)

	_, err = game.Apply(engine.Input{Run: &engine.Run{Deputies: []string{"east"}}})
	check(err)
	west, err := game.View("west")
	check(err)
	first := west.Lookup(view.Unit, "w1")
	at, err := west.Get(first, "at")
	check(err)
	fmt.Println(west.Show(first), "is at", west.Show(at), "as orders are called for turn", west.Pending().OrdersTurn)
	// Output:
	// Orders are owed by [west east]
	// Orders are owed by [east]
	// 1st Division is at Rossau as orders are called for turn 2
}

// frederick starts the bundled campaign, as the package's example does.
func frederick() *engine.Game {
	scenario, program := bundledGame("frederick")
	game, err := engine.New(scenario, program.NewHost, engine.Options{Seed: "club"})
	check(err)
	return game
}

// A line that is refused is no error. The commander's own view says why, and he still owes orders.
func ExampleOrders() {
	game := frederick()
	sheet := "1st Division: advance to Rossau\n3rd Division: advance to Hohenstien"
	_, err := game.Apply(engine.Input{Orders: &engine.Orders{Commander: "west", Text: sheet}})
	check(err)

	west, err := game.View("west")
	check(err)
	for _, order := range west.Sheet().Orders {
		fmt.Println(west.Show(order.Unit)+":", west.Words(order))
	}
	for _, remark := range west.Sheet().Remarks {
		fmt.Printf("Line %d, %s: %s\n", remark.Line, remark.Severity, remark.Message)
	}
	fmt.Println(game.Pending().Owing)
	// Output:
	// 1st Division: Advance to Rossau
	// Line 2, error: No place is called "Hohenstien". Did you mean Hohenstein?
	// [west east]
}

// A battle stops the turn with a question. An answer that is refused leaves the game as it was.
func ExampleAnswer() {
	game := frederick()
	together := &engine.Edit{Set: []engine.Setting{{Name: "units.e1.at", Value: "Ostwald"}}, Why: "an ambush"}
	_, err := game.Apply(engine.Input{Edit: together})
	check(err)
	_, err = game.Apply(engine.Input{Run: &engine.Run{Force: true}})
	check(err)

	question := game.Pending().Questions[0]
	fmt.Println(question.Key, "is for the", question.For)
	for _, winner := range []string{"north", "none"} {
		result := &engine.Answer{Key: question.Key, Fields: map[string]string{"winner": winner}}
		_, err = game.Apply(engine.Input{Answer: result})
		if err != nil {
			fmt.Println(err)
		}
		fmt.Println("Questions waiting:", len(game.Pending().Questions))
	}
	// Output:
	// battle/ostwald is for the referee
	// In battle/ostwald, winner cannot be that. No side is called "north". Use east or west. Or it can be none.
	// Questions waiting: 1
	// Questions waiting: 0
}

// When a commander's count of reports has risen, send him the news that has that number.
func Example_news() {
	game := frederick()
	west, err := game.View("west")
	check(err)
	sent := west.Reports()
	for _, in := range []engine.Input{
		{Edit: &engine.Edit{Set: []engine.Setting{{Name: "units.e1.at", Value: "Rossau"}}, Why: "a raid"}},
		{Orders: &engine.Orders{Commander: "west", Text: "1st Division: scout"}},
		{Run: &engine.Run{Force: true}},
		{Run: &engine.Run{Force: true}}, // scouts report once the next orders are sealed
	} {
		_, err = game.Apply(in)
		check(err)
		if west.Reports() == sent {
			continue
		}
		sent = west.Reports()
		for _, news := range west.News() {
			if news.Report == sent {
				fmt.Println(inWords(west, news))
			}
		}
	}
	// Output:
	// No orders came from you for November 1712.
	// Rossau: 1 enemy division
}

// inWords gives a text as it is, and a sighting in the ruleset's words.
func inWords(v *view.View, news view.News) string {
	if news.Sighting.IsNull() {
		return news.Text
	}
	words, _, err := v.Evaluate("report.sighting", news.Sighting)
	check(err)
	return v.Show(news.Sighting.Get("at")) + ": " + words.Text()
}

// A clone shows what a run would do, and leaves the game itself alone.
func ExampleGame_Clone() {
	game := frederick()
	sheet := &engine.Orders{Commander: "west", Text: "1st Division: advance to Rossau"}
	_, err := game.Apply(engine.Input{Orders: sheet})
	check(err)

	preview, err := game.Clone("")
	check(err)
	outcome, err := preview.Apply(engine.Input{Run: &engine.Run{Force: true}})
	check(err)
	for _, entry := range outcome.Entries {
		if entry.Kind == "notable" {
			fmt.Println(entry.Text)
		}
	}
	fmt.Println("The game still waits for turn", game.Pending().OrdersTurn)
	// Output:
	// 1st Division (w1) moves from Ostwald to Rossau
	// The game still waits for turn 1
}

// A saved game holds no rules, so it is restored under the scenario that it was played with.
func ExampleRestore() {
	game := frederick()
	_, err := game.Apply(engine.Input{Run: &engine.Run{Auto: true}})
	check(err)
	saved, err := game.Save()
	check(err)

	scenario, program := bundledGame("frederick")
	later, err := engine.Restore(scenario, program.NewHost, saved, engine.Options{})
	check(err)
	turn := view.Moment{Turn: later.Pending().OrdersTurn}
	fmt.Println("Orders for", later.Truth().Date(turn).Get("words"))
	// Output:
	// Orders for November 1712
}

// A house rule is a layer over a ruleset. A mistake in it comes with its file, its line and a cure.
func ExampleLoadRules() {
	ruleset, err := source.ReadLayer(rulesets.Bundled(), "frederick")
	check(err)
	house := &source.Layer{Name: "long_supply", House: true, Files: []*source.File{
		{Name: "long_supply.hcl", Text: `amend "option" "suply_range" { default = 6 }`},
	}}
	_, err = engine.LoadRules(ruleset, house)
	fmt.Println(err)
	// Output:
	// long_supply.hcl:1: There is no option "suply_range" to amend. Did you mean supply_range?
	//      1 | amend "option" "suply_range" { default = 6 }
}
