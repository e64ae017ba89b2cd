package drawing

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"math/cmplx"
	"math/rand/v2"
	"strings"
	"testing"

	"warden/engine/source"
	"warden/internal/engine/belief"
	"warden/internal/engine/rules"
	"warden/internal/engine/scenario"
	"warden/internal/engine/value"
)

const plainRules = `
ruleset { title = "Plain" }
turn {
  phases = ["orders"]
  turns  = 9
}
phase "orders" { kind = "orders" }
kind "band" {}
`

func scene(t *testing.T, text string) Scene {
	t.Helper()
	r, err := rules.Load([]*source.Layer{{Files: []*source.File{{Name: "plain.hcl", Text: plainRules}}}})
	if err != nil {
		t.Fatal(err)
	}
	s, err := scenario.Load(r, []*source.File{{Name: "map.hcl", Text: "side \"a\" {}\nside \"b\" {}\n" + text}}, nil)
	if err != nil {
		t.Fatal(err)
	}
	return Scene{Rules: r, World: s.Start.Clone(), Title: "A <title> & \x01"}
}

func draw(t *testing.T, s Scene) (*Map, string) {
	t.Helper()
	m, err := Draw(s)
	if err != nil {
		t.Fatal(err)
	}
	svg, _ := m.SVG(Framing{Spots: true})
	for tokens := xml.NewDecoder(strings.NewReader(svg)); !errors.Is(err, io.EOF); {
		if _, err = tokens.Token(); err != nil && !errors.Is(err, io.EOF) || strings.Contains(svg, "NaN") {
			t.Fatal("the map is not sound XML:", err)
		}
	}
	return m, svg
}

func TestNothingCollidesOnACrowdedMap(t *testing.T) {
	for seed := range uint64(20) {
		chance, text := rand.New(rand.NewPCG(seed, 1)), ""
		for i := range 15 {
			at := fmt.Sprintf("x = %d\ny = %d\n", chance.IntN(300), chance.IntN(200))
			text += fmt.Sprintf("place \"p%d\" {\nname = \"<%s & co>\"\n%s}\n", i, strings.Repeat("Long", 1+i%5), map[bool]string{true: at}[chance.IntN(2) < int(seed%3)])
			if i > 0 && i != 9 {
				text += fmt.Sprintf("link \"p%d\" \"p%d\" {}\n", i, chance.IntN(i))
			}
		}
		for i := range 60 {
			text += fmt.Sprintf("unit \"u%d\" {\nkind = \"band\"\nside = %q\nat = \"p%d\"\n}\n", i, []string{"a", "b"}[i%2], chance.IntN(15))
		}
		m, _ := draw(t, scene(t, text))
		for i, box := range m.labels {
			for _, other := range m.labels[:i] {
				if box.overlaps(other) {
					t.Fatalf("seed %d: %v lies over %v", seed, box, other)
				}
			}
			if m.whole.with(box) != m.whole {
				t.Fatalf("seed %d: %v is off the map", seed, box)
			}
		}
	}
}

func TestALatticeWithoutCoordinatesComesOutFlat(t *testing.T) {
	for _, size := range []int{4, 12} {
		text := ""
		for i := range size * size {
			if text += fmt.Sprintf("place \"p%d\" {}\n", i); i%size > 0 {
				text += fmt.Sprintf("link \"p%d\" \"p%d\" {}\n", i, i-1)
			}
			if i >= size {
				text += fmt.Sprintf("link \"p%d\" \"p%d\" {}\n", i, i-size)
			}
		}
		at, _ := survey(scene(t, text).World)
		for i := range at {
			for _, other := range at[:i] {
				if cmplx.Abs(at[i]-other) < usualLink/2 {
					t.Fatalf("of %d places, two are only %.0f apart", len(at), cmplx.Abs(at[i]-other))
				}
			}
		}
	}
}

func TestSightingsFadeAndThenGo(t *testing.T) {
	s := scene(t, `place "p" {}`)
	w := s.World
	s.Sightings = []belief.Sighting{{At: w.All(value.Place).Items()[0], Side: w.All(value.Side).Items()[1], Seen: belief.Moment{Turn: 1}, Fields: value.OfRecord(nil)}}
	for turn, opacity := range map[int]string{2: "1.00", 3: "0.80", 5: "0.40", 6: ""} {
		w.Turn = turn
		m, _ := draw(t, s)
		if strings.Contains(m.overlay, "turn 1") != (opacity != "") || opacity != "" && !strings.Contains(m.overlay, `stroke-width="2" opacity="`+opacity) {
			t.Errorf("in turn %d the sighting should have the opacity %q:\n%s", turn, opacity, m.overlay)
		}
	}
}

// The two places are 140 apart on the map, west to east, and 70 apart on the picture, top to bottom.
func TestAPictureIsTurnedAndScaledToItsTwoPlaces(t *testing.T) {
	s := scene(t, "place \"p\" {\nx = 0\ny = 0\n}\nplace \"q\" {\nx = 140\ny = 0\n}\nlink \"p\" \"q\" {}")
	s.Picture = &scenario.Picture{Width: 100, Height: 100, JPEG: "AAAA",
		Marks: []scenario.Mark{{Place: s.World.Lookup(value.Place, "p"), X: 10, Y: 20}, {Place: s.World.Lookup(value.Place, "q"), X: 10, Y: 90}}}
	if _, svg := draw(t, s); !strings.Contains(svg, "matrix(0.00000 -2.00000 2.00000 0.00000 -40.0 20.0)") {
		t.Error(svg)
	}
}
