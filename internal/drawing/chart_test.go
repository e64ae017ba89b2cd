package drawing

import (
	"slices"
	"testing"

	"warden/engine"
	"warden/engine/view"
)

// playTo forces a game on to the orders of a turn, and returns the view of side a.
func playTo(t *testing.T, g *engine.Game, turn int) *view.View {
	t.Helper()
	v, err := g.View("a")
	for err == nil && v.Now().Turn < turn {
		_, err = g.Apply(engine.Input{Run: &engine.Run{Force: true}})
	}
	if err != nil {
		t.Fatal(err)
	}
	return v
}

func TestAChartTellsOfCountersAndOfOldSightings(t *testing.T) {
	g := newGame(t, "place \"p\" {}\n"+band("ours", "a", "p")+band("theirs", "b", "p"))
	m, _ := draw(t, playTo(t, g, 5))
	marks := m.Chart().Marks
	if len(marks) != 2 || !slices.Equal(marks[0].Units, []string{"ours"}) || marks[0].Label == nil {
		t.Fatalf("there should be a counter with its label, and a sighting: %+v", marks)
	}
	if want := []string{"b (enemy) at p", "Seen: turn 1"}; !slices.Equal(marks[1].Details, want) {
		t.Errorf("the sighting has the details %q, and should have %q", marks[1].Details, want)
	}
}
