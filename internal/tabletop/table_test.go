package tabletop_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"warden/internal/tabletop"
)

// withBorders returns a plain field with a bridge toward some neighbours.
func (b board) withBorders(place string, neighbours ...string) tabletop.Field {
	f := b.plainField(place)
	for i, e := range f.Edges {
		if slices.Contains(neighbours, e.To) {
			f.Edges[i].Border = "bridge"
		}
	}
	return f
}

// coursesOf tells by which edges each course comes and goes.
func coursesOf(f tabletop.Field, g tabletop.Geometry) string {
	var courses []string
	for _, water := range g.Waters {
		first, _ := edgeOf(f, water[0])
		last, _ := edgeOf(f, water[len(water)-1])
		if water[0] == water[len(water)-1] {
			courses = append(courses, "ring")
		} else {
			courses = append(courses, first+" to "+last)
		}
	}
	return strings.Join(courses, ", ")
}

func TestBordersOnConsecutiveSidesAreOneCourse(t *testing.T) {
	t.Parallel()
	hexes, squares := boardOf(t, "", grid("hex", ""), false), boardOf(t, "", grid("square", ""), false)
	for _, c := range []struct {
		board
		place, borders, want string
	}{
		{squares, "B2", "B1", "west to east"},
		{squares, "B2", "B1 C2", "west to south"},
		{squares, "B2", "B1 B3", "west to east, east to west"},
		{squares, "B2", "B1 C2 B3 A2", "ring"},
		{squares, "A1", "B1 A2", "north to west"},
		{hexes, "0302", "0301", "north to north"},
		{hexes, "0302", "0301 0401", "north to east"},
		{hexes, "0302", "0301 0402", "north to north, east to south"},
	} {
		f := c.withBorders(c.place, strings.Fields(c.borders)...)
		if got := coursesOf(f, tabletop.Lay(c.view, f).Geometry(nil)); got != c.want {
			t.Errorf("borders toward %s give %q, not %q", c.borders, got, c.want)
		}
	}
}

// valley has a town with a neighbour on each side, and a wood to its north-west.
func valley(t *testing.T, water string) board {
	t.Helper()
	hcl := town("town", 0, 0) + town("n", 0, -100) + town("e", 100, 0) + town("s", 0, 100) + town("w", -100, 0)
	for _, id := range []string{"n", "e", "s", "w"} {
		hcl += fmt.Sprintf("link \"town\" %q {}\n", id)
	}
	hcl += "scenery {\nkind = \"trees\"\nat = [[-35, -35], [300, 300]]\n}\n"
	return boardOf(t, "", hcl+"scenery {\nkind = \"water\"\nname = \"Wend\"\nat = "+water+"\n}\n", false)
}

func TestTheScenarioWaterPassesOnItsOwnSideOfTheTown(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ water, courses, crossed string }{
		{"[[30, -200], [30, 200]]", "north to south", "e"},
		{"[[-30, -200], [-30, 200]]", "south to north", "w"},
		{"[[200, -25], [0, -30], [-200, -25]]", "west to east", "n"},
		{"[[-200, 2], [200, 2]]", "east to west", "s"},
		{"[[30, -10], [30, 10]]", "north to south", "e"},
		{"[[-200, 30], [-20, 30], [30, 30], [30, -20], [30, -200]]", "north to west", "e s"},
		{"[[60, -200], [60, 200]]", "", ""},
	} {
		b := valley(t, c.water)
		f := b.plainField("town")
		table := tabletop.Lay(b.view, f)
		g := table.Geometry(nil)
		crossed := slices.DeleteFunc([]string{"n", "e", "s", "w"}, func(id string) bool {
			return timesCrossed(g.Ways[id], g.Waters) == 0
		})
		if coursesOf(f, g) != c.courses || strings.Join(crossed, " ") != c.crossed {
			t.Errorf("%s runs %q across the roads to %q", c.water, coursesOf(f, g), crossed)
		}
		if isNamed := strings.Contains(table.Plan(nil), ">Wend<"); isNamed != (c.courses != "") {
			t.Errorf("%s is named: %t", c.water, isNamed)
		}
	}
}

func TestBordersTakeThePlaceOfTheScenarioWater(t *testing.T) {
	t.Parallel()
	b := valley(t, "[[30, -200], [30, 200]]")
	f := b.withBorders("town", "e")
	if got := coursesOf(f, tabletop.Lay(b.view, f).Geometry(nil)); got != "north to south" {
		t.Errorf("the water runs %q", got)
	}
}

func TestWaterKeepsItsNameAlongItsReach(t *testing.T) {
	t.Parallel()
	b := bundled(t, "hanover", "electorate")
	// The map writes the name by E4, and E3 is further down the same water.
	if plan := tabletop.Lay(b.view, b.withBorders("E3", "F3")).Plan(nil); !strings.Contains(plan, ">Ems<") {
		t.Error("the water has no name")
	}
}

func TestPiecesLieWhereTheyAreWanted(t *testing.T) {
	t.Parallel()
	b := valley(t, "[[900, 0], [900, 9]]")
	f := b.plainField("town")
	f.Middle, f.Drawn = tabletop.Counts{"block": 4}, map[string]tabletop.Counts{"trees": {"wood": 1}}
	east := slices.IndexFunc(f.Edges, func(e tabletop.Edge) bool { return e.To == "e" })
	f.Edges[east].Beside = tabletop.Counts{"field": 1}
	for f.Layout = range 8 {
		g := tabletop.Lay(b.view, f).Geometry(nil)
		if len(g.Pieces) != 6 {
			t.Errorf("layout %d has %v", f.Layout, g.Pieces)
		}
		for _, p := range g.Pieces {
			bearing := bearingOf(f, centreOf(p))
			if p.Of == "block" && gapTo(p, g.Ways["n"][0]) > 9 || p.Of == "field" && degreesBetween(bearing, 1) > 45 ||
				p.Of == "wood" && degreesBetween(bearing, -1-1i) > 45 {
				t.Errorf("layout %d has %v", f.Layout, p)
			}
		}
	}
}

func TestAnotherLayoutMovesThePiecesButNotTheExits(t *testing.T) {
	t.Parallel()
	b := boardOf(t, "", grid("hex", ""), false)
	f := b.withBorders("0302", "0301")
	f.Scattered = tabletop.Counts{"wood": 2, "field": 2}
	first := tabletop.Lay(b.view, f)
	f.Layout++
	second := tabletop.Lay(b.view, f)
	if reflect.DeepEqual(first.Geometry(nil).Pieces, second.Geometry(nil).Pieces) {
		t.Error("the pieces have not moved")
	}
	for _, e := range f.Edges {
		if first.Where(e.To) != second.Where(e.To) {
			t.Errorf("%s was at %s, and is at %s", e.To, first.Where(e.To), second.Where(e.To))
		}
	}
}

func TestWhatIsLeftOutIsTold(t *testing.T) {
	t.Parallel()
	b := boardOf(t, "", town("alone", 0, 0), false)
	f := b.plainField("alone")
	f.Pieces[1].Width, f.Pieces[2].Owned = 80, new(3)
	f.Middle, f.Scattered = tabletop.Counts{"block": 3}, tabletop.Counts{"block": 2, "hill": 1}
	table := tabletop.Lay(b.view, f)
	const want = "[{Town block, 6 by 6 in 3 Tb}] " +
		"[{Hill, 80 by 10 in (no room) 1 } {Town block, 6 by 6 in (not owned) 2 }]"
	if got := fmt.Sprint(table.Needs(nil), table.LeftOut()); got != want {
		t.Error(got)
	}
	for _, p := range table.Geometry(nil).Pieces {
		if gapTo(p, 36+24i) > 12 {
			t.Errorf("%v is not in the middle, which comes first", p)
		}
	}
}

func TestWhereForcesEnter(t *testing.T) {
	t.Parallel()
	b := boardOf(t, "", grid("square", ""), false)
	f := b.plainField("B2")
	f.ClearOfCorners = 15
	table := tabletop.Lay(b.view, f)
	for from, want := range map[string]string{
		"":   "the middle of the table",
		"A2": "the middle of the west edge",
		"A1": "the north edge, 1 ft 3 in from the west corner",
		"D4": "the south edge, 1 ft 3 in from the east corner",
		"C4": "the south edge, 1 ft 6 in from the east corner",
	} {
		if got := table.Where(from); got != want {
			t.Errorf("%q gives %q", from, got)
		}
	}
}

func TestSidesOnTheTableStandApart(t *testing.T) {
	t.Parallel()
	b := boardOf(t, "", town("alone", 0, 0), false)
	entries := []tabletop.Entry{
		{Mark: "A", Side: "red", Works: 3, WorksWidth: 6, WorksDepth: 2}, {Mark: "B", Side: "blue"},
	}
	g := tabletop.Lay(b.view, b.plainField("alone")).Geometry(entries)
	if gap := gapTo(g.Markers[0], centreOf(g.Markers[1])); gap < 15 || len(g.Works) != 3 {
		t.Errorf("they are %g apart, with the works %v", gap, g.Works)
	}
	for _, w := range g.Works {
		if gapTo(w, centreOf(g.Markers[0])) > 8 {
			t.Errorf("%v is far from its owner", w)
		}
	}
}
