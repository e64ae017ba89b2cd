package rulesets_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"warden/internal/engine"
	"warden/internal/engine/belief"
	"warden/internal/engine/value"
	"warden/internal/setup"
)

func napoleonic() subject {
	return subject{scenario: napoleonicScenario, watcher: "ney", details: napoleonicDetails, sound: soundNapoleonic, campaigns: 60,
		disguise: func(r *rand.Rand, _ *belief.Belief, picked belief.Order, legal []belief.Order) belief.Order {
			if strings.HasPrefix(picked.Unit.Text(), "x") {
				return pick(r, legal...)
			}
			return picked
		}}
}

func hex(column, row int) string { return fmt.Sprintf("%02d%02d", column, row) }

func commanderBlock(id, side, leader string) string {
	return fmt.Sprintf("commander %q {\nside = %q\nleader = %q\n}", id, side, leader)
}

// The island is columns 9 and 10. A commander of each side is on it, so Ney's own colleague has secrets from him.
func napoleonicScenario(r, secret *rand.Rand) []string {
	var rows []string
	for range 4 {
		row := ""
		for range 6 {
			row += pick(r, ".", ".", ".", "w", "r", "c")
		}
		rows = append(rows, `"`+row+`  .."`)
	}
	blocks := []string{"scenario {\nturns = 5\nstart = \"1813-05-01\"\n}", `side "french" {}`, `side "allied" {}`,
		"grid \"hex\" {\nlegend = {\n\".\" = {}\nw = { terrain = [\"woods\"] }\nr = { terrain = [\"rough\"] }\nc = { terrain = [\"city\"] }\n}\n" +
			"rows = [" + strings.Join(rows, ", ") + "]\n}",
		fmt.Sprintf("options {\nbattles_at_dusk = %v\numpire = %q\nstacking = %d\ncouriers = %v\n}",
			r.IntN(3) == 0, pick(r, "charts", "charts", "charts", "ask"), pick(r, 1, 4), r.IntN(6) > 0),
		"route {\nroad = true\nthrough = [\"0102\", \"0202\", \"0302\", \"0402\", \"0502\", \"0602\"]\n}",
		`place "0102" { source = "french" }`, `place "0602" { source = "allied" }`,
		fmt.Sprintf("place \"0502\" {\nfortress = 1\nowner = \"allied\"\nvalue = 3\ninvested_days = %d\nworks = %d\n}", pick(r, 0, 90), pick(r, 0, 27)),
		commanderBlock("ney", "french", "ney0"), commanderBlock("davout", "french", "davout0"), commanderBlock("yorck", "allied", "yorck0"),
		commanderBlock("soult", "french", "xsoult0"), commanderBlock("bulow", "allied", "xbulow0"),
	}
	for row := 1; row <= 4; row++ {
		for _, across := range []int{row - 1, row}[max(0, 2-row):] {
			blocks = append(blocks, fmt.Sprintf("link %q %q {\nriver = true\nford = %v\n}", hex(3, row), hex(4, across), r.IntN(3) == 0))
		}
	}
	army := func(r *rand.Rand, prefix, commander, side string, size int, at func() string) {
		first := at()
		blocks = append(blocks, unitBlock(prefix+"0", "leader", side, first, fmt.Sprintf("commander = %q", commander)))
		for i := 1; i <= size; i++ {
			kind := pick(r, "line_infantry", "line_infantry", "elite_infantry", "light_cavalry", "light_cavalry", "heavy_cavalry",
				"foot_artillery", "supply_train", "pontoon_train", "depot")
			more := fmt.Sprintf("commander = %q\ncastings = %d\nsize = %q\n", commander, pick(r, 6, 12, 40, 100), pick(r, "division", "regiment"))
			switch chance := r.IntN(8); {
			case chance == 0 && kind != "depot" && i > 1:
				more += fmt.Sprintf("parent = \"%s0\"", prefix)
			case chance == 1:
				more += `arrives = "1813-05-03"`
			}
			blocks = append(blocks, unitBlock(fmt.Sprint(prefix, i), kind, side, pick(r, first, at()), more))
		}
	}
	island := func() string { return hex(9+secret.IntN(2), 1+secret.IntN(4)) }
	army(secret, "xsoult", "soult", "french", 1+secret.IntN(2), island) // first, so that they shift the rank of every other unit
	army(secret, "xbulow", "bulow", "allied", 1+secret.IntN(2), island)
	mainland := func() string { return hex(1+r.IntN(6), 1+r.IntN(4)) }
	army(r, "ney", "ney", "french", 3+r.IntN(2), mainland)
	army(r, "davout", "davout", "french", 2, mainland)
	army(r, "yorck", "yorck", "allied", 4+r.IntN(2), mainland)
	return append(blocks, unitBlock("garrison", "line_infantry", "allied", "0502", "commander = \"yorck\"\ncastings = 20\ninside = true"))
}

// napoleonicDetails also has units do something other than march, which is most of what is legal.
func napoleonicDetails(r *rand.Rand, v *belief.Belief, picked belief.Order) belief.Order {
	switch other := pick(r, v.OrdersFor(picked.Unit.Ref())...); {
	case r.IntN(3) == 0 && other.Argument("place") != nil:
		picked.Name, picked.Args = other.Name, value.OfRecord(nil).With("place", value.OfText(pick(r, "0502", "0502", "0302", "0301", "0401")))
	case r.IntN(3) == 0:
		return pick(r, append(v.LegalOf(other, picked.Unit.Ref(), 5), picked)...)
	case picked.Name == "march":
		for _, flag := range []string{"forced", "attack", "ignore_guns", "deploy", "cautious", "rest_first"} {
			picked.Args = picked.Args.With(flag, value.OfBool(r.IntN(4) == 0))
		}
	}
	return picked
}

func soundNapoleonic(p *player) {
	w := p.game.World
	call := func(name string, args ...value.Value) value.Value {
		return p.game.Rules.Compiler.Function(name).Apply(w, args)
	}
	for _, unit := range w.All(value.Unit).Items() {
		number := func(name string) int { return w.Member(unit, name).Number().Sign() }
		if w.Member(unit, "fights").Bool() && number("castings") < 1 || number("stragglers") < 0 || number("stock") < 0 || number("shots") < 0 {
			p.t.Fatalf("seed %d: %s has less than nothing", p.seed, unit)
		}
		if p.game.Awaiting > 0 && !w.Member(unit, "engaged").IsNull() {
			p.t.Fatalf("seed %d: %s never left the field", p.seed, unit)
		}
		for _, place := range w.Member(unit, "screens").Items() {
			if !value.Contains(w.Member(place, "screened_by").Items(), unit) {
				p.t.Fatalf("seed %d: %s does not know that %s screens it", p.seed, place, unit)
			}
		}
	}
	if p.game.Awaiting < 2 || p.game.Awaiting == 3 {
		return // a scenario, or its reinforcements, may put enemies together
	}
	sides := w.All(value.Side).Items()
	for _, place := range w.All(value.Place).Items() {
		opposed := len(call("troops", place, sides[0]).Items()) > 0 && len(call("troops", place, sides[1]).Items()) > 0
		if opposed && w.Member(place, "stalemate_on").Number().Int() != w.Turn-1 || !w.Member(place, "battle_began").IsNull() {
			p.t.Fatalf("seed %d, turn %d: %s is left unsettled: %s", p.seed, w.Turn, place, w.UnitsAt(place.Ref()))
		}
	}
}

func longRoad(terrain string, road bool, more ...string) []string {
	var hexes []string
	for column := range 40 {
		hexes = append(hexes, `"`+hex(column+1, 1)+`"`)
	}
	return append([]string{`side "french" {}`, `side "allied" {}`, `options { weather = "clear" }`,
		fmt.Sprintf("grid \"hex\" {\nlegend = { x = { terrain = [%s] } }\nrows = [%q]\n}", terrain, strings.Repeat("x", 40)),
		fmt.Sprintf("route {\nroad = %v\nthrough = [%s]\n}", road, strings.Join(hexes, ", "))}, more...)
}

// Ney's division is 31 hexes off, which is a little over two days' ride. Whether it is
// left alone or wiped out on the first day, he can know nothing before the fifth morning.
// The fugitive sets out at dusk, and arrives on the fourth day.
func TestNapoleonicNewsOfHisOwnUnitsTakesTime(t *testing.T) {
	var sent [2][]string
	for twin, order := range []string{"x hold", "x march to 3201, attack from the march"} {
		p := turnOf(t, load("napoleonic"), longRoad("", true, commanderBlock("ney", "french", "hq"), unitBlock("hq", "leader", "french", "0101", ""),
			unitBlock("d1", "line_infantry", "french", "3201", "castings = 10"), unitBlock("x", "line_infantry", "allied", "3401", "castings = 100")),
			"allied", order, "overrun/x=6")
		for range 3 {
			p.apply(engine.Input{Run: &engine.Run{Force: true}})
		}
		sent[twin] = p.sent["ney"]
	}
	const filesADay = 3
	if diff := cmp.Diff(sent[0][:4*filesADay], sent[1][:4*filesADay]); diff != "" {
		t.Errorf("the news came too soon:\n%s", diff)
	}
	if !strings.Contains(sent[1][4*filesADay], "d1 has been captured") {
		t.Errorf("the news never came:\n%s", sent[1][4*filesADay])
	}
}

// Each cell is the hexes marched in a day: as usual, forced, and after two forced days.
func TestNapoleonicHexesInADay(t *testing.T) {
	l := load("napoleonic")
	for kind, want := range map[string]string{
		"line_infantry":  "6/9/4 4/6/3 3/4/2 2/3/1 1/1/1",
		"elite_infantry": "8/12/6 5/8/4 4/6/3 2/4/2 1/2/1",
		"heavy_cavalry":  "10/15/7 6/10/5 5/7/3 3/5/2 2/3/1",
		"light_cavalry":  "12/18/9 8/12/6 6/9/4 4/6/3 2/3/1",
	} {
		var cells []string
		for i, terrain := range []string{"", "", `"woods"`, `"rough"`, `"rough", "woods"`} {
			var hexes []string
			for day, order := range []string{"march", "forced march", "march"} {
				unit := unitBlock("u", kind, "french", "0101", fmt.Sprint("castings = 50\nforced_days = ", day/2*2))
				place := at(turnOf(t, l, longRoad(terrain, i == 0, unit), "french", "u "+order+" to 4001"), "u")
				hexes = append(hexes, fmt.Sprint(int(place[0]-'0')*10+int(place[1]-'0')-1))
			}
			cells = append(cells, strings.Join(hexes, "/"))
		}
		if got := strings.Join(cells, " "); got != want {
			t.Errorf("%s: %s, want %s", kind, got, want)
		}
	}
}

func TestNapoleonicDeputyBeatsRandomOrders(t *testing.T) {
	t.Parallel()
	l, _, err := setup.Gather(setup.Request{Ruleset: "napoleonic"})
	if won := deputyWins(must(l, err), 4); won < 4 {
		t.Errorf("the deputy won %d of 4", won)
	}
}

func TestEveryParagraphOfTheNapoleonicHandbookHasACase(t *testing.T) {
	covered := coveredBy(t, "napoleonic")
	for paragraph := range strings.FieldsSeq(`2 3.1 3.2 4 5.1 5.3.1 5.3.2 5.3.3 5.3.4 5.3.5 5.3.6 5.4.1 5.4.2 5.4.3 5.5 5.6 5.7.1 5.7.2 5.7.3
		5.8 6 7.1 7.2 7.3.1 7.3.2 7.4.1 7.4.2 7.4.3 7.4.4 7.5 7.5.1 7.5.2 8 8.1 8.2 8.3 9 10 10.1 10.2 10.3.1 10.3.2 11 11.1.1 11.1.2`) {
		if !slices.Contains(covered, paragraph) {
			t.Errorf("no case covers %s", paragraph)
		}
	}
}
