package rulesets_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"warden/engine"
	"warden/engine/view"
	"warden/internal/testsize"
)

func napoleonic() subject {
	return subject{
		ruleset:   "napoleonic",
		scenario:  napoleonicScenario,
		watcher:   "ney",
		disguise:  disguiseIslanders,
		embellish: embellishNapoleonic,
		check:     checkNapoleonic,
		campaigns: testsize.Of(3, 60),
		// A day has hundreds of tasks.
		reloadUntil: testsize.Of(2, 0),
	}
}

func disguiseIslanders(r *rand.Rand, c choice) view.Order {
	if isOnTheIsland(c.picked.Unit) {
		return pick(r, c.legal...)
	}
	return c.picked
}

// embellishNapoleonic also has units do something other than march, which is most of what is legal.
func embellishNapoleonic(r *rand.Rand, c choice) view.Order {
	order := c.picked
	other := pick(r, c.view.OrdersFor(order.Unit)...)
	if r.IntN(3) == 0 && hasArgument(other, "place") {
		place := pick(r, "0502", "0502", "0302", "0301", "0401") // the fortress, or by the river
		order = withArgument(view.Order{Unit: order.Unit, Name: other.Name}, "place", place)
		if order.Name == "assault" {
			return withArgument(order, "tries", 3) // its default, which is written out when the order is read back
		}
		return order
	}
	if r.IntN(3) == 0 {
		return pick(r, append(must(c.view.Legal(order.Unit, other.Name, 5)), order)...)
	}
	if order.Name == "march" {
		for _, flag := range []string{"forced", "attack", "ignore_guns", "deploy", "cautious", "rest_first"} {
			order = withArgument(order, flag, r.IntN(4) == 0)
		}
	}
	return order
}

func hex(column, row int) string { return fmt.Sprintf("%02d%02d", column, row) }

func commanderBlock(id, side, leader string) string {
	return block(fmt.Sprintf("commander %q", id), key("side", side), key("leader", leader))
}

// The island is columns 9 and 10. A commander of each side is on it, so Ney's own colleague has secrets from him.
func napoleonicScenario(r, secret *rand.Rand) []string {
	island := region{r: secret, prefix: "x", firstColumn: 9, columns: 2}
	mainland := region{r: r, firstColumn: 1, columns: 6}
	return slices.Concat(
		[]string{
			block("scenario", key("turns", 5), key("start", "1813-05-01")),
			`side "french" {}`,
			`side "allied" {}`,
		},
		napoleonicMap(r, "french", "allied"),
		[]string{
			commanderBlock("ney", "french", "ney0"),
			commanderBlock("davout", "french", "davout0"),
			commanderBlock("yorck", "allied", "yorck0"),
			commanderBlock("soult", "french", "xsoult0"),
			commanderBlock("bulow", "allied", "xbulow0"),
		},
		river(r),
		island.army("soult", "french", 1+secret.IntN(2)), // first, so that they shift the rank of every other unit
		island.army("bulow", "allied", 1+secret.IntN(2)),
		mainland.army("ney", "french", 3+r.IntN(2)),
		mainland.army("davout", "french", 2),
		mainland.army("yorck", "allied", 4+r.IntN(2)),
		[]string{unitBlock("garrison", "line_infantry", "allied", "0502",
			key("commander", "yorck"), key("castings", 20), key("inside", true))},
	)
}

// napoleonicMap gives the options too. A road runs along the second row, from each side's source past a fortress.
func napoleonicMap(r *rand.Rand, western, eastern string) []string {
	const legend = `legend = {
		"." = {}
		w = { terrain = ["woods"] }
		r = { terrain = ["rough"] }
		c = { terrain = ["city"] }
	}`
	return []string{
		block(`grid "hex"`, legend, randomRows(r, 6, ".", ".", ".", "w", "r", "c")),
		block("options",
			key("battles_at_dusk", r.IntN(3) == 0),
			key("umpire", pick(r, "charts", "charts", "charts", "ask")),
			key("stacking", pick(r, 1, 4)),
			key("couriers", r.IntN(6) > 0)),
		block("route", key("road", true), "through = "+quoted("0102", "0202", "0302", "0402", "0502", "0602")),
		block(`place "0102"`, key("source", western)),
		block(`place "0602"`, key("source", eastern)),
		block(`place "0502"`,
			key("fortress", 1),
			key("owner", eastern),
			key("value", 3),
			key("invested_days", pick(r, 0, 90)),
			key("works", pick(r, 0, 27))),
	}
}

// river runs between columns 3 and 4, with some fords.
func river(r *rand.Rand) (links []string) {
	for row := 1; row <= 4; row++ {
		for across := max(1, row-1); across <= row; across++ {
			heading := fmt.Sprintf("link %q %q", hex(3, row), hex(4, across))
			links = append(links, block(heading, key("river", true), key("ford", r.IntN(3) == 0)))
		}
	}
	return links
}

// region is some columns of the map, in which random armies are raised.
type region struct {
	r                    *rand.Rand
	prefix               string // of every unit's id, before its commander's
	firstColumn, columns int
}

func (in region) anyHex() string { return hex(in.firstColumn+in.r.IntN(in.columns), 1+in.r.IntN(4)) }

// army gives a leader and some more units, of which about half start with him.
func (in region) army(commander, side string, size int) []string {
	leader := in.prefix + commander + "0"
	headquarters := in.anyHex()
	if strings.HasPrefix(leader, "x") {
		headquarters = hex(in.firstColumn, 1) // where an island's leaders start is no secret from their own side
	}
	blocks := []string{unitBlock(leader, "leader", side, headquarters, key("commander", commander))}
	for i := 1; i <= size; i++ {
		kind := pick(in.r, "line_infantry", "line_infantry", "elite_infantry", "light_cavalry", "light_cavalry",
			"heavy_cavalry", "foot_artillery", "supply_train", "pontoon_train", "depot")
		keys := []string{
			key("commander", commander),
			key("castings", pick(in.r, 6, 12, 40, 100)),
			key("size", pick(in.r, "division", "regiment")),
		}
		oddity := in.r.IntN(8)
		switch {
		case oddity == 0 && kind != "depot" && i > 1:
			keys = append(keys, key("parent", leader))
		case oddity == 1:
			keys = append(keys, key("arrives", "1813-05-03"))
		}
		at := pick(in.r, headquarters, in.anyHex())
		blocks = append(blocks, unitBlock(fmt.Sprint(in.prefix, commander, i), kind, side, at, keys...))
	}
	return blocks
}

func checkNapoleonic(p *player) {
	ordersTurn := p.ordersTurn()
	for _, unit := range p.all(view.Unit) {
		checkNapoleonicUnit(p, unit)
		if ordersTurn > 0 && !p.get(unit, "engaged").IsNull() {
			p.fail("%s never left the field", unit)
		}
	}
	if ordersTurn < 2 || ordersTurn == 3 {
		return // a scenario, or its reinforcements, may put enemies together
	}
	isJustEdited := p.isJustEdited() // which may make enemies of those who share a hex
	for _, place := range p.all(view.Place) {
		isUnfought := !isJustEdited && holdsHostileTroops(p, place) && p.number(place, "stalemate_on") != p.turn()-1
		if isUnfought || !p.get(place, "battle_began").IsNull() {
			p.fail("%s is left unsettled: %s", place, p.get(place, "units"))
		}
	}
}

func holdsHostileTroops(p *player, place view.Value) bool {
	hasTroops := func(side view.Value) bool { return p.calc("troops", place, side).Len() > 0 }
	return slices.ContainsFunc(p.all(view.Side), func(side view.Value) bool {
		return hasTroops(side) && slices.ContainsFunc(p.get(side, "enemies").Items(), hasTroops)
	})
}

func checkNapoleonicUnit(p *player, unit view.Value) {
	if p.get(unit, "fights").Bool() && p.get(unit, "castings").Float() <= 0 {
		p.fail("%s has no castings", unit)
	}
	for _, attribute := range []string{"stragglers", "stock", "shots"} {
		if p.get(unit, attribute).Float() < 0 {
			p.fail("%s has less than nothing of %s", unit, attribute)
		}
	}
	for _, place := range p.get(unit, "screens").Items() {
		if !slices.ContainsFunc(p.get(place, "screened_by").Items(), unit.Equal) {
			p.fail("%s does not know that %s screens it", place, unit)
		}
	}
}

// going is what a row of hexes is like.
type going struct {
	terrain []string
	road    bool
}

// inOneRow readies a campaign in clear weather, on a map that is a row of 40 hexes.
func inOneRow(t *testing.T, g going, more ...string) *player {
	t.Helper()
	const length = 40
	var hexes []string
	for column := 1; column <= length; column++ {
		hexes = append(hexes, hex(column, 1))
	}
	blocks := []string{
		`side "french" {}`,
		`side "allied" {}`,
		`options { weather = "clear" }`,
		block(`grid "hex"`,
			"legend = { x = { terrain = "+quoted(g.terrain...)+" } }",
			"rows = "+quoted(strings.Repeat("x", length))),
		block("route", key("road", g.road), "through = "+quoted(hexes...)),
	}
	return newPlayer(t, "napoleonic", append(blocks, more...), 0)
}

// Ney's division is 31 hexes off, which is a little over two days' ride. Whether it is
// left alone or wiped out on the first day, he can know nothing before the fifth morning.
// The fugitive sets out at dusk, and arrives on the fourth day.
func TestNapoleonicNewsOfHisOwnUnitsTakesTime(t *testing.T) {
	t.Parallel()
	sentToNey := func(enemyOrder string) []string {
		p := inOneRow(t, going{road: true},
			commanderBlock("ney", "french", "hq"),
			unitBlock("hq", "leader", "french", "0101"),
			unitBlock("d1", "line_infantry", "french", "3201", key("castings", 10)),
			unitBlock("x", "line_infantry", "allied", "3401", key("castings", 100)))
		p.readsReports = true
		p.playFirstTurn("allied", enemyOrder, roll("overrun/x", 6))
		for range 3 {
			p.run(engine.Run{Force: true})
		}
		return p.sent["ney"]
	}
	leftAlone := sentToNey("x hold")
	wipedOut := sentToNey("x march to 3201, attack from the march")
	const fifthMorning = 4 * textsInAReport
	if diff := cmp.Diff(leftAlone[:fifthMorning], wipedOut[:fifthMorning]); diff != "" {
		t.Errorf("the news came too soon:\n%s", diff)
	}
	if !strings.Contains(wipedOut[fifthMorning], "d1 has been captured") {
		t.Errorf("the news never came:\n%s", wipedOut[fifthMorning])
	}
}

// There is a cell for each going, with the hexes marched in a day: as usual, forced, and after two forced days.
func TestNapoleonicHexesInADay(t *testing.T) {
	t.Parallel()
	goings := []going{
		{road: true},
		{},
		{terrain: []string{"woods"}},
		{terrain: []string{"rough"}},
		{terrain: []string{"rough", "woods"}},
	}
	for kind, want := range map[string]string{
		"line_infantry":  "6/9/4 4/6/3 3/4/2 2/3/1 1/1/1",
		"elite_infantry": "8/12/6 5/8/4 4/6/3 2/4/2 1/2/1",
		"heavy_cavalry":  "10/15/7 6/10/5 5/7/3 3/5/2 2/3/1",
		"light_cavalry":  "12/18/9 8/12/6 6/9/4 4/6/3 2/3/1",
	} {
		var cells []string
		for _, g := range goings {
			marched := func(order string, forcedDays int) int {
				unit := unitBlock("u", kind, "french", "0101", key("castings", 50), key("forced_days", forcedDays))
				p := inOneRow(t, g, unit)
				p.playFirstTurn("french", "u "+order+" to 4001")
				column := must(strconv.Atoi(p.at("u")[:2]))
				return column - 1
			}
			cell := fmt.Sprintf("%d/%d/%d", marched("march", 0), marched("forced march", 0), marched("march", 2))
			cells = append(cells, cell)
		}
		if got := strings.Join(cells, " "); got != want {
			t.Errorf("%s: %s, want %s", kind, got, want)
		}
	}
}

func TestEveryParagraphOfTheNapoleonicHandbookHasACase(t *testing.T) {
	t.Parallel()
	const paragraphs = `2 3.1 3.2 4 5.1 5.3.1 5.3.2 5.3.3 5.3.4 5.3.5 5.3.6 5.4.1 5.4.2 5.4.3 5.5 5.6 5.7.1 5.7.2 5.7.3
		5.8 6 7.1 7.2 7.3.1 7.3.2 7.4.1 7.4.2 7.4.3 7.4.4 7.5 7.5.1 7.5.2 8 8.1 8.2 8.3 9 10 10.1 10.2 10.3.1 10.3.2
		11 11.1.1 11.1.2`
	covered := coveredBy("napoleonic")
	for paragraph := range strings.FieldsSeq(paragraphs) {
		if !slices.Contains(covered, paragraph) {
			t.Errorf("no case covers %s", paragraph)
		}
	}
}
