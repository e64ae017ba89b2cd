package drawing

import (
	"slices"
	"strings"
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
	g := newGameUnder(t, watchingRules, twoPlaces+band("ours", "a", "p")+band("theirs", "b", "q"))
	m, _ := draw(t, playTo(t, g, 5))
	marks := m.Chart().Marks
	if len(marks) != 2 || !slices.Equal(marks[0].Units, []string{"ours"}) || marks[0].Label == nil {
		t.Fatalf("there should be a counter with its label, and a sighting: %+v", marks)
	}
	if want := []string{"b (enemy) at q", "Seen: turn 1"}; !slices.Equal(marks[1].Details, want) {
		t.Errorf("the sighting has the details %q, and should have %q", marks[1].Details, want)
	}
}

func TestASightingGoesOnceItsPlaceIsFoundEmpty(t *testing.T) {
	position := twoPlaces + band("ours", "a", "p") + band("theirs", "b", "p")
	for _, c := range []struct {
		drawing     string
		turn, marks int
	}{
		{"", 2, 2},
		{"", 3, 1},
		{`drawing { holder = "b" }`, 3, 2},
		{`drawing { gone = false }`, 3, 2},
		{`drawing { gone = turn == 2 }`, 3, 1}, // and it does not come back
	} {
		m, _ := draw(t, playTo(t, newGameUnder(t, plainRules+c.drawing, position), c.turn))
		if len(m.marks) != c.marks {
			t.Errorf("with %q in turn %d there should be %d marks: %+v", c.drawing, c.turn, c.marks, m.marks)
		}
	}
}

func TestAFormationIsOneCounterWithItsNameAndACount(t *testing.T) {
	const tree = `
attribute "unit" "parent" { type = "unit" }
formations { parent = "parent" }
`
	under := func(parent, id, at string) string {
		return strings.Replace(band(id, "a", at), "}", "parent = \""+parent+"\"\n}", 1)
	}
	position := twoPlaces + band("alone", "a", "p") + under("wing", "left", "p") + band("host", "a", "p") +
		under("host", "wing", "p") + under("host", "scouts", "q")
	m, svg := draw(t, newGameUnder(t, plainRules+tree, position).Truth())
	if want := []string{"host", "wing", "left", "alone"}; len(m.marks) != 2 || !slices.Equal(m.marks[0].Units, want) {
		t.Errorf("there should be two counters, the first of %q: %+v", want, m.marks)
	}
	if !strings.Contains(svg, ">host +2<") || strings.Contains(svg, ">wing") {
		t.Error("the formation should be named and counted, and its members not named:", m.overlay)
	}
}
