package tabletop_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"warden/engine"
	"warden/engine/source"
	"warden/engine/view"
	"warden/internal/drawing"
	"warden/internal/setup"
	"warden/internal/tabletop"
	"warden/internal/viewing"
)

// This file makes the maps and the fields that the tests lay out.

const plainRules = `
ruleset { title = "Plain" }
turn {
  phases = ["orders"]
  turns  = 9
}
phase "orders" { kind = "orders" }
kind "band" {}
map { diagonals = %t }
`

// board is a map, with the points at which its drawing has the places.
type board struct {
	name   string
	view   *view.View
	points map[string]complex128
}

func newBoard(t testing.TB, name string, g *engine.Game) board {
	t.Helper()
	m, err := drawing.Draw(drawing.Scene{View: g.Truth()})
	if err != nil {
		t.Fatal(err)
	}
	b := board{name, g.Truth(), map[string]complex128{}}
	for id, xy := range m.Chart().Places {
		b.points[id] = complex(float64(xy[0]), float64(xy[1]))
	}
	return b
}

// boardOf reads a map for the sides blue and red.
func boardOf(t testing.TB, name, hcl string, hasDiagonals bool) board {
	t.Helper()
	ruleset := &source.File{Name: "plain.hcl", Text: fmt.Sprintf(plainRules, hasDiagonals)}
	rules, err := engine.LoadRules(&source.Layer{Files: []*source.File{ruleset}})
	if err != nil {
		t.Fatal(err)
	}
	hcl = "side \"blue\" {}\nside \"red\" {}\n" + hcl
	scenario, err := rules.LoadScenario([]*source.File{{Name: "map.hcl", Text: hcl}}, nil)
	if err != nil {
		t.Fatal(err)
	}
	g, err := engine.New(scenario, nil, engine.Options{Seed: "s"})
	if err != nil {
		t.Fatal(err)
	}
	return newBoard(t, name, g)
}

func bundled(t testing.TB, ruleset, scenario string) board {
	t.Helper()
	loaded, _, err := setup.Gather(setup.Request{Ruleset: ruleset, Scenario: scenario})
	if err != nil {
		t.Fatal(err)
	}
	g, err := loaded.NewGame(engine.Options{Seed: "s"})
	if err != nil {
		t.Fatal(err)
	}
	return newBoard(t, scenario, g)
}

func grid(shape, more string) string {
	const format = "grid %q {\nlegend = { \".\" = {} }\nrows = [\"....\", \"....\", \".. .\", \"....\"]\n%s\n}\n"
	return fmt.Sprintf(format, shape, more)
}

func town(id string, x, y int) string {
	return fmt.Sprintf("place %q {\nx = %d\ny = %d\n}\n", id, x, y)
}

// towns makes a map on which the first has twelve neighbours and the last has none. If it is not fixed, the map must
// find points for them.
func towns(chance *rand.Rand, isFixed bool) string {
	const count = 16
	var hcl strings.Builder
	for i := range count {
		if isFixed {
			hcl.WriteString(town(fmt.Sprint("t", i), i*7%count*60+chance.IntN(50), chance.IntN(900)))
		} else {
			fmt.Fprintf(&hcl, "place \"t%d\" {}\n", i)
		}
		for j := range i {
			if i < count-1 && (j == 0 && i <= 12 || j > 0 && chance.IntN(5) == 0) {
				fmt.Fprintf(&hcl, "link \"t%d\" \"t%d\" {}\n", j, i)
			}
		}
	}
	if isFixed {
		hcl.WriteString("scenery {\nkind = \"water\"\nname = \"Wend\"\nat = [")
		for x := 0; x < 1000; x += 110 {
			fmt.Fprintf(&hcl, "[%d, %d], ", x, 380+chance.IntN(140))
		}
		hcl.WriteString("]\n}\n")
	}
	return hcl.String()
}

func allBoards(t testing.TB, chance *rand.Rand) []board {
	t.Helper()
	boards := []board{
		boardOf(t, "flat hexes", grid("hex", ""), false),
		boardOf(t, "pointy hexes", grid("hex", `top = "pointy"`), false),
		boardOf(t, "squares", grid("square", ""), false),
		boardOf(t, "squares with diagonals", grid("square", ""), true),
		boardOf(t, "towns", towns(chance, true), false),
		boardOf(t, "more towns", towns(chance, true), false),
		boardOf(t, "towns with no points", towns(chance, false), false),
	}
	for _, name := range setup.BundledNames() {
		ruleset, err := setup.FindRuleset(name)
		if err != nil {
			t.Fatal(err)
		}
		for _, scenario := range ruleset.Scenarios() {
			if b := bundled(t, name, scenario); len(b.points) > 0 {
				boards = append(boards, b)
			}
		}
	}
	return boards
}

func pick[T any](chance *rand.Rand, from ...T) T { return from[chance.IntN(len(from))] }

func collection() []tabletop.Piece {
	return []tabletop.Piece{
		{ID: "wood", Name: "Wood", Sign: "trees", Width: 12, Depth: 9},
		{ID: "hill", Name: "Hill", Sign: "hills", Width: 16, Depth: 10},
		{ID: "block", Name: "Town block", Sign: "buildings", Width: 6, Depth: 6},
		{ID: "field", Name: "Field", Sign: "field", Width: 9, Depth: 6},
		{ID: "marsh", Name: "Marsh", Sign: "marsh", Width: 10, Depth: 7},
		{ID: "pond", Name: "Pond", Sign: "water", Width: 7.5, Depth: 5},
		{ID: "scrub", Name: "Broken ground", Sign: "rough", Width: 9, Depth: 8},
	}
}

// plainField has a road to each neighbour, and no pieces on the table.
func (b board) plainField(place string) tabletop.Field {
	f := tabletop.Field{Place: place, Width: 72, Depth: 48, RoadWidth: 2, WaterWidth: 3, Pieces: collection()}
	for _, neighbour := range viewing.Get(b.view, b.view.Lookup(view.Place, place), "neighbours").Items() {
		name := viewing.TextOf(b.view, neighbour, "name")
		f.Edges = append(f.Edges, tabletop.Edge{To: neighbour.Text(), Name: name, Way: "road"})
	}
	return f
}

func (b board) anyPlace(chance *rand.Rand) string {
	return pick(chance, b.view.All(view.Place)...).Text()
}

func (b board) randomField(chance *rand.Rand) tabletop.Field {
	f := b.plainField(b.anyPlace(chance))
	size := pick(chance, 72+48i, 72+48i, 72+72i, 72+72i, 96+60i, 48+48i, 24+24i, 288+144i, 36+96i, 70.9+47.2i)
	f.Width, f.Depth, f.Layout = real(size), imag(size), chance.IntN(9)
	f.WaterWidth = min(pick(chance, 2, 3, 4.0, 8), min(f.Width, f.Depth)/9)
	f.ClearOfCorners, f.Walled = pick(chance, 0, 0, 12.0, 18), chance.IntN(3) == 0
	some := func(most int) tabletop.Counts {
		counts := tabletop.Counts{}
		for range chance.IntN(most + 1) {
			counts[pick(chance, f.Pieces...).ID]++
		}
		return counts
	}
	f.Middle, f.Scattered = some(1), some(int(f.Width/8))
	f.Middle["block"] += pick(chance, 0, 0, 2, 6)
	f.Drawn = map[string]tabletop.Counts{"trees": {"wood": 1}, "hills": {"hill": 1}, "marsh": {"marsh": 1}}
	f.Pieces[chance.IntN(len(f.Pieces))].Owned = new(chance.IntN(3))
	wetness := pick(chance, 0, 0, 0.3, 0.6, 1)
	for i := range f.Edges {
		f.Edges[i].Way, f.Edges[i].Beside = pick(chance, "road", "road", "track", "", ""), some(1)
		if chance.Float64() < wetness {
			f.Edges[i].Border = pick(chance, "water", "bridge", "ford")
		}
	}
	return f
}

func (b board) randomEntries(chance *rand.Rand, f tabletop.Field) (entries []tabletop.Entry) {
	for i := range 1 + chance.IntN(5) {
		e := tabletop.Entry{Mark: string(rune('A' + i)), Side: pick(chance, b.view.All(view.Side)...).Text()}
		switch kind := chance.IntN(6); {
		case kind == 0:
			e.From = b.anyPlace(chance)
		case kind == 1 || f.Edges == nil:
			e.Works, e.WorksWidth, e.WorksDepth = chance.IntN(4), 6, 2
		default:
			edge := pick(chance, f.Edges...)
			e.From, e.Across = edge.To, edge.Border != "" && kind == 2
		}
		entries = append(entries, e)
	}
	return entries
}
