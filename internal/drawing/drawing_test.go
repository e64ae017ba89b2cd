package drawing

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"testing"

	"warden/engine"
	"warden/engine/source"
	"warden/engine/view"
)

// plainRules has no drawing block. Its bands see the enemy in their own places, in turn 1 only.
const plainRules = `
ruleset { title = "Plain" }
turn {
  phases = ["orders", "looking"]
  turns  = 9
}
phase "orders" { kind = "orders" }
phase "looking" { rules = ["look"] }
kind "band" {}
rule "look" {
  each = "band"
  when = turn == 1
  sight { places = [unit.at] }
}
`

// watchingRules is the same, but its bands see the enemy in every place.
var watchingRules = strings.Replace(plainRules, "[unit.at]", "places", 1)

const twoPlaces = "place \"p\" {}\nplace \"q\" {}\n"

const twoSides = "side \"a\" {}\nside \"b\" {}\n"

// newGame starts a game of the sides a and b, with the rest of a scenario and any files that it includes.
func newGame(t *testing.T, hcl string, included ...*source.File) *engine.Game {
	t.Helper()
	return newGameUnder(t, plainRules, hcl, included...)
}

func newGameUnder(t *testing.T, ruleset, hcl string, included ...*source.File) *engine.Game {
	t.Helper()
	rules, err := engine.LoadRules(&source.Layer{Files: []*source.File{{Name: "plain.hcl", Text: ruleset}}})
	if err != nil {
		t.Fatal(err)
	}
	scenario, err := rules.LoadScenario(append(included, &source.File{Name: "map.hcl", Text: twoSides + hcl}), nil)
	if err != nil {
		t.Fatal(err)
	}
	g, err := engine.New(scenario, nil, engine.Options{Seed: "s"})
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func band(id, side, at string) string {
	return fmt.Sprintf("unit %q {\nkind = \"band\"\nside = %q\nat = %q\n}\n", id, side, at)
}

func linkBetween(from, to int) string { return fmt.Sprintf("link \"p%d\" \"p%d\" {}\n", from, to) }

// draw draws a view under an awkward title, and checks that the result is sound.
func draw(t *testing.T, v *view.View) (m *Map, svg string) {
	t.Helper()
	m, err := Draw(Scene{View: v, Title: "A <title> & \x01"})
	if err != nil {
		t.Fatal(err)
	}
	svg, _ = m.SVG(Framing{})
	if strings.Contains(svg, "NaN") {
		t.Fatal("the map has a length that is not a number")
	}
	tokens := xml.NewDecoder(strings.NewReader(svg))
	for err == nil {
		_, err = tokens.Token()
	}
	if !errors.Is(err, io.EOF) {
		t.Fatal("the map is not sound XML:", err)
	}
	return m, svg
}

// crowdedMap writes 60 units in 15 places with long names, in two pieces.
// By its seed, none of the places has an x and a y, or about half do, or all do.
func crowdedMap(seed uint64) string {
	const places, units, startOfSecondPiece = 15, 60, 9
	chance := rand.New(rand.NewPCG(seed, 1))
	var hcl strings.Builder
	for i := range places {
		fmt.Fprintf(&hcl, "place \"p%d\" {\nname = \"<%s & co>\"\n", i, strings.Repeat("Long", 1+i%5))
		x, y := chance.IntN(300), chance.IntN(200)
		if chance.IntN(2) < int(seed%3) {
			fmt.Fprintf(&hcl, "x = %d\ny = %d\n", x, y)
		}
		hcl.WriteString("}\n")
		if i > 0 && i != startOfSecondPiece {
			hcl.WriteString(linkBetween(i, chance.IntN(i)))
		}
	}
	sides := []string{"a", "b"}
	for i := range units {
		hcl.WriteString(band(fmt.Sprint("u", i), sides[i%2], fmt.Sprint("p", chance.IntN(places))))
	}
	return hcl.String()
}

func TestNothingCollidesOnACrowdedMap(t *testing.T) {
	for seed := range uint64(20) {
		m, _ := draw(t, newGame(t, crowdedMap(seed)).Truth())
		checkNothingCollides(t, m)
	}
}

func checkNothingCollides(t *testing.T, m *Map) {
	t.Helper()
	for i, box := range m.placed {
		for _, other := range m.placed[:i] {
			if box.overlaps(other) {
				t.Fatalf("%v lies over %v", box, other)
			}
		}
		if m.whole.with(box) != m.whole {
			t.Fatalf("%v is off the map", box)
		}
	}
}

func TestALatticeWithoutCoordinatesComesOutFlat(t *testing.T) {
	for _, size := range []int{4, 12} {
		var hcl strings.Builder
		for i := range size * size {
			fmt.Fprintf(&hcl, "place \"p%d\" {}\n", i)
			if i%size > 0 {
				hcl.WriteString(linkBetween(i, i-1))
			}
			if i >= size {
				hcl.WriteString(linkBetween(i, i-size))
			}
		}
		places := newSurvey(newGame(t, hcl.String()).Truth()).places
		for i, p := range places {
			for _, other := range places[:i] {
				if apart := distance(p.at, other.at); apart < usualLink/2 {
					t.Fatalf("of %d places, two are only %.0f apart", len(places), apart)
				}
			}
		}
	}
}

func TestSightingsFadeAndThenGo(t *testing.T) {
	g := newGameUnder(t, watchingRules, twoPlaces+band("ours", "a", "p")+band("theirs", "b", "q"))
	v, err := g.View("a")
	if err != nil {
		t.Fatal(err)
	}
	const gone = ""
	for _, want := range []struct {
		turn    int
		opacity string
	}{{2, "1.00"}, {3, "0.80"}, {5, "0.40"}, {6, gone}} {
		for v.Now().Turn < want.turn {
			if _, err := g.Apply(engine.Input{Run: &engine.Run{Force: true}}); err != nil {
				t.Fatal(err)
			}
		}
		m, _ := draw(t, v)
		isShown := strings.Contains(m.overlay, "turn 1")
		hasOpacity := strings.Contains(m.overlay, `stroke-width="2" opacity="`+want.opacity)
		if isShown != (want.opacity != gone) || isShown && !hasOpacity {
			t.Errorf("in turn %d the sighting should have the opacity %q:\n%s", want.turn, want.opacity, m.overlay)
		}
	}
}

// The two places are 140 apart on the map, west to east, and 70 apart on the picture, top to bottom.
func TestAPictureIsTurnedAndScaledToItsTwoPlaces(t *testing.T) {
	const hcl = `
place "p" {
  x = 0
  y = 0
}
place "q" {
  x = 140
  y = 0
}
link "p" "q" {}
picture {
  file  = "scan.png"
  align = { p = [10, 20], q = [10, 90] }
}
`
	scan := &source.File{Name: "scan.png", Text: "100 100 AAAA", Included: "picture:scan.png:"}
	_, svg := draw(t, newGame(t, hcl, scan).Truth())
	if !strings.Contains(svg, "matrix(0.00000 -2.00000 2.00000 0.00000 -40.0 20.0)") {
		t.Error(svg)
	}
}
