package engine_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"warden/engine"
)

// retiring is editOf, and also retires a commander.
func retiring(commander string, settings ...string) engine.Input {
	in := editOf(settings...)
	in.Edit.Retire = []string{commander}
	return in
}

func TestAChangeOfPlayersThatMakesNoSenseChangesNothing(t *testing.T) {
	g := newTowers(engine.Options{})
	apply(t, g, editOf("commanders.armstrong.side=north", "commanders.gone.side=north"), retiring("gone"))
	before, his := stateOf(g), must(g.View("armstrong"))
	for want, in := range map[string]engine.Input{
		"Did you mean armstrong?":      editOf("commanders.armstorng.side=south"),
		"To add a commander":           editOf("commanders.kerr.name=Kerr"),
		"has been used":                editOf("commanders.Gone.side=north"),
		"gone has left":                editOf("units.elliots.commander=gone"),
		"is reserved":                  editOf("commanders.all.side=north"),
		"cannot be an id":              editOf("commanders.a/b.side=north"),
		"No side is called":            editOf("commanders.kerr.side=none"),
		"Keep only one":                editOf("commanders.kerr.side=north", "commanders.kerr.side=south"),
		"Every unit needs a commander": editOf("commanders.kerr.side=north", "units.elliots.commander=none"),
		"south is the last commander":  editOf("commanders.south.side=north"),
		"north still commands elliots": retiring("north"),
		"both retires armstrong":       retiring("armstrong", "commanders.armstrong.side=south"),
		"cannot be less than 0":        editOf("units.elliots.delay=-1"),
		"is there already":             {Edit: &engine.Edit{Orders: []string{"elliots: ride to crag"}}},
		`as "UNIT: ORDER"`:             {Edit: &engine.Edit{Orders: []string{"elliots ride to ford"}}},
	} {
		_, err := g.Apply(in)
		wantError(t, err, want)
	}
	if stateOf(g) != before || must(g.View("armstrong")) != his {
		t.Error("a refused edit changed the game, or a commander's view")
	}
}

func TestThereIsALimitOnCommanders(t *testing.T) {
	var settings []string
	for i := range 98 {
		settings = append(settings, fmt.Sprintf("commanders.laird%d.side=north", i))
	}
	g := newTowers(engine.Options{})
	apply(t, g, editOf(settings...))
	_, err := g.Apply(editOf("commanders.kerr.side=south"))
	wantError(t, err, "more than 100 commanders")
}

func TestAChangeOfPlayersIsTheSameInAnyOrderAndOnceRestored(t *testing.T) {
	settings := []string{
		"commanders.kerr.side=north", "commanders.kerr.name=Kerr of Cessford", "units.elliots.commander=kerr",
		"commanders.north.side=south", "units.musgraves.commander=north",
	}
	var states []string
	for i, order := range inEachOrder(settings) {
		g := newTowers(engine.Options{Reload: i%2 == 1})
		apply(t, g, forcedRun, retiring("south", order...), orders("kerr", "elliots ride to ford"))
		g = must(engine.Restore(towers(), nil, must(g.Save()), engine.Options{}))
		if owing := g.Pending().Owing; !slices.Equal(owing, []string{"north"}) {
			t.Fatalf("orders are owed by %v", owing)
		}
		apply(t, g, forcedRun)
		if at := attribute(must(g.View("kerr")), "elliots", "at"); at != "ford" {
			t.Fatalf("the newcomer has his band at %s", at)
		}
		states = append(states, stateOf(g))
	}
	if len(slices.Compact(states)) != 1 {
		t.Error("the order of the settings matters, or a reload does")
	}
}

func TestARestartAndACloneKeepTheirOwnPlayers(t *testing.T) {
	g := newTowers(engine.Options{Seed: "a"})
	fresh, clone := stateOf(g), must(g.Clone(""))
	apply(t, g, retiring("north", "commanders.kerr.side=north", "units.elliots.commander=kerr"), forcedRun)
	g.Restart("a")
	apply(t, g, run)
	if stateOf(g) != fresh || stateOf(clone) != fresh {
		t.Error("a change of players has outlasted a restart, or reached a clone")
	}
}

func TestTheRefereeTellsACommanderASideOrEveryone(t *testing.T) {
	for to, want := range map[string]string{
		"north": "north", "sides.north": "north kerr", "south": "south", "all": "north south kerr",
	} {
		g := newTowers(engine.Options{})
		news := &engine.Edit{Tell: []engine.Setting{{Name: to, Value: "Snow."}}}
		apply(t, g, editOf("commanders.kerr.side=north"), engine.Input{Edit: news})
		var told []string
		for _, id := range []string{"north", "south", "kerr"} {
			if strings.Contains(fmt.Sprint(must(g.View(id)).News()), "Snow.") {
				told = append(told, id)
			}
		}
		if got := strings.Join(told, " "); got != want {
			t.Errorf("news for %s reaches %s", to, got)
		}
	}
}
