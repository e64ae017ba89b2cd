package drawing

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"warden/engine/view"
	"warden/internal/viewing"
)

// crowdedRules lets a commander see all other sides everywhere, and gives every town a holder and every band a route.
var crowdedRules = watchingRules + `
friends { shows = "band" }
drawing {
  holder = sides[0]
  route  = [unit.at.neighbours[0]]
}
`

// crowdedGrid writes a grid of three cells by three, with towns in some, and 80 units of up to 12 sides.
func crowdedGrid(shape string, cells []string, seed uint64) string {
	const units = 80
	chance := rand.New(rand.NewPCG(seed, 2))
	var hcl strings.Builder
	fmt.Fprintf(&hcl, "grid %s\nlegend = { \".\" = {} }\nrows = [\"...\", \"...\", \"...\"]\n}\n", shape)
	for _, cell := range cells {
		if chance.IntN(2) == 0 {
			fmt.Fprintf(&hcl, "place %q { name = \"Town of %[1]s\" }\n", cell)
		}
	}
	sides := []string{"a", "b"}
	for i := range chance.IntN(11) {
		sides = append(sides, fmt.Sprint("s", i))
		fmt.Fprintf(&hcl, "side \"s%d\" { %s }\n", i, []string{"", `allies = ["a"]`, `neutrals = ["a"]`}[i%3])
	}
	used := 1 + chance.IntN(len(cells))
	for i := range units {
		hcl.WriteString(band(fmt.Sprint("unit_", i), sides[i%len(sides)], cells[chance.IntN(used)]))
	}
	return hcl.String()
}

func TestSignsStayInTheirOwnCells(t *testing.T) {
	hexes := strings.Fields("0202 0101 0102 0103 0201 0203 0301 0302 0303")
	for shape, cells := range map[string][]string{
		`"hex" {`:                     hexes,
		"\"hex\" {\ntop = \"pointy\"": hexes,
		`"square" {`:                  strings.Fields("B2 A1 A2 A3 B1 B3 C1 C2 C3"),
	} {
		for seed := range uint64(12) {
			g := newGameUnder(t, crowdedRules, crowdedGrid(shape, cells, seed))
			for _, v := range []*view.View{playTo(t, g, 2), g.Truth()} {
				m, svg := draw(t, v)
				checkNothingCollides(t, m)
				checkMarks(t, v, m, svg)
			}
		}
	}
}

// checkMarks checks that each sign is nearer to the centre of its own cell than to any other, at all its corners;
// that each unit is under one counter, and is named on the map or in its key; and that no words are where enemies meet.
func checkMarks(t *testing.T, v *view.View, m *Map, svg string) {
	t.Helper()
	var units []string
	places := newSurvey(v)
	for _, mark := range m.marks {
		own := places.place(v.Lookup(view.Place, mark.Place))
		for _, corner := range rectOf(mark.Box).corners() {
			for _, other := range places.places {
				if distance(corner, other.at) < distance(corner, own.at) {
					t.Fatalf("a sign of %s reaches into %s: %+v", mark.Place, other.thing, mark)
				}
			}
		}
		units = append(units, mark.Units...)
		if isNumber := mark.Label[2] == discSize; !isNumber {
			checkClearOfFighting(t, v, places, rectOf(*mark.Label))
		}
	}
	want := viewing.IDs(v.All(view.Unit))
	if !slices.Equal(slices.Sorted(slices.Values(units)), slices.Sorted(slices.Values(want))) {
		t.Fatalf("the counters stand for %q, and should for %q", units, want)
	}
	for _, unit := range want {
		if !strings.Contains(svg, unit) {
			t.Fatalf("%s is named nowhere", unit)
		}
	}
}

func checkClearOfFighting(t *testing.T, v *view.View, places *survey, words rect) {
	t.Helper()
	for _, p := range places.places {
		var sides []string
		for _, unit := range viewing.Get(v, p.thing, "units").Items() {
			sides = append(sides, viewing.Get(v, unit, "side").Text())
		}
		if slices.Contains(sides, "a") && slices.Contains(sides, "b") && words.overlaps(around(p.at, 50, 50)) {
			t.Fatalf("the words at %v cover the fighting at %s", words, p.thing)
		}
	}
}

func rectOf(b Box) rect {
	return rect{left: float64(b[0]), top: float64(b[1]), right: float64(b[0] + b[2]), bottom: float64(b[1] + b[3])}
}

func TestAGridHasAScaleAndNamesItsWater(t *testing.T) {
	const rules = `drawing { key = { cell = "2.5 leagues" } }`
	const position = `
grid "hex" {
  legend = { "." = {} }
  rows   = ["..", ".."]
}
scenery {
  kind   = "water"
  name   = "The Brook"
  beside = ["0102"]
}
`
	_, svg := draw(t, newGameUnder(t, plainRules+rules, position).Truth())
	for _, want := range []string{">2 hexes, 5 leagues<", ">2.5 leagues across<", ">The Brook<", ">02<"} {
		if !strings.Contains(svg, want) {
			t.Errorf("the map lacks %s", want)
		}
	}
}
