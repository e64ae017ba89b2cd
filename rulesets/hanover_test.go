package rulesets_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"warden/engine"
	"warden/engine/view"
	"warden/internal/testsize"
)

func hanover() subject {
	return subject{
		ruleset:       "hanover",
		scenario:      hanoverScenario,
		watcher:       "french",
		disguise:      disguiseHanover,
		embellish:     embellishHanover,
		check:         checkHanover,
		campaigns:     testsize.Of(8, 200),
		secretUntil:   6,
		secretOptions: []engine.Setting{{Name: "options.convention", Value: "off"}},
	}
}

// isOnTheIsland goes by the ids that the random scenarios give.
func isOnTheIsland(unit view.Value) bool { return strings.HasPrefix(unit.Text(), "x") }

func disguiseHanover(r *rand.Rand, c choice) view.Order {
	unit := c.picked.Unit
	if isOnTheIsland(unit) {
		return pick(r, slices.DeleteFunc(c.legal, func(o view.Order) bool { return o.Name == "deploy" })...)
	}
	if must(c.view.Get(unit, "understrength")).Bool() { // its choices depend on where the island's elements are
		return noOrders(unit)
	}
	return c.picked
}

func embellishHanover(r *rand.Rand, c choice) view.Order {
	if !hasArgument(formOf(c.view, c.picked), "postures") {
		return c.picked
	}
	all := shuffled(r, []string{"attack", "defend", "garrison", "fortify", "avoid", "storm", "besiege"})
	var postures []view.Value
	for _, posture := range all[:r.IntN(3)] {
		postures = append(postures, view.Of(posture))
	}
	order := withArgument(c.picked, "postures", postures)
	if r.IntN(5) == 0 {
		order = withArgument(order, "avoid_from", pick(r, 300, 800))
	}
	if stratagem := pick(r, "in_ambush", "by_surprise", "", ""); hasArgument(formOf(c.view, order), stratagem) {
		order = withArgument(order, stratagem, true)
	}
	return order
}

// randomRows draws four rows of a grid: a mainland of random marks, two columns of holes, and two of an island.
func randomRows(r *rand.Rand, mainlandColumns int, marks ...string) string {
	var rows []string
	for range 4 {
		row := ""
		for range mainlandColumns {
			row += pick(r, marks...)
		}
		rows = append(rows, row+"  ..")
	}
	return "rows = " + quoted(rows...)
}

// The mainland has the twenty squares from A1 to E4. The island is columns H and I.
const mainlandSquares = 20

func mainlandSquare(n int) string { return fmt.Sprintf("%c%d", 'A'+n%5, n/5+1) }

func hanoverScenario(r, secret *rand.Rand) []string {
	rows := randomRows(r, 5, ".", ".", ".", "h")
	blocks := []string{
		block("scenario", key("turns", 6), key("start", pick(r, "1757-07", "1757-08", "1757-11", "1758-02"))),
		`side "french" {}`,
		`side "allied" {}`,
		block(`grid "square"`, `legend = { "." = {}, "h" = { terrain = ["hills"] } }`, rows),
		block("options",
			key("diagonal_moves", r.IntN(4) == 0),
			key("casualty_divisor", pick(r, 50, 5, 2)),
			key("convention", pick(r, "choice", "forced", "off"))),
		`place "A1" { source = "french" }`,
		`place "E4" { source = "allied" }`,
		`place "A2" { zone = "french" }`,
		`place "E3" { zone = "allied" }`,
	}
	for i, n := range r.Perm(mainlandSquares)[:7] {
		blocks = append(blocks, block(fmt.Sprintf("place %q", mainlandSquare(n)),
			key("town", pick(r, "town", "city")),
			key("value", 1+r.IntN(9)),
			key("owner", pick(r, "french", "allied", "allied", "none")),
			key("capital", i == 0),
			key("fortified", i == 1)))
	}
	for row := 1; row <= 4; row++ {
		blocks = append(blocks, fmt.Sprintf(`link "C%d" "D%d" { river = %v }`, row, row, r.IntN(2) == 0))
	}
	for i := range 1 + secret.IntN(3) {
		at := pick(secret, "H1", "I4")
		blocks = append(blocks, randomElement(secret, fmt.Sprint("x", i), "allied", at, fmt.Sprint("Hidden ", i)))
	}
	blocks = append(blocks, hanoverArmy(r, r, "french")...)
	return append(blocks, hanoverArmy(r, secret, "allied")...)
}

// hanoverArmy takes the elements' names from hidden, and all else from r.
func hanoverArmy(r, hidden *rand.Rand, side string) (blocks []string) {
	for i := range 2 + r.IntN(4) {
		at := mainlandSquare(r.IntN(mainlandSquares))
		name := fmt.Sprint("Corps ", hidden.IntN(9)*10+i)
		blocks = append(blocks, randomElement(r, fmt.Sprint(side[:1], "e", i), side, at, name))
	}
	return blocks
}

func randomElement(r *rand.Rand, id, side, at, name string) string {
	points := pick(r, 100, 200, 300, 500, 700, 1000)
	kind := pick(r, "flying_column", "wing", "column", "main_force")
	return unitBlock(id, kind, side, at,
		key("name", name),
		key("points", points),
		key("light", r.IntN(points+1)),
		key("siege_guns", r.IntN(6) == 0))
}

func checkHanover(p *player) {
	checkBattles(p)
	for _, side := range p.all(view.Side) {
		checkLedger(p, side)
	}
	// A scenario, or the Convention, may leave enemies together.
	truth := p.game.Truth()
	isNovember := truth.Date(truth.Now()).Get("month").Float() == 11
	if p.ordersTurn() < 2 || p.get(p.campaign(), "truce").Bool() || isNovember {
		return
	}
	for _, place := range p.all(view.Place) {
		isOpposed := p.calc("opposed", place).Bool()
		isBesieged := !p.get(place, "besieger").IsNull()
		if isOpposed != isBesieged || p.get(place, "fielded").Len() > 0 {
			p.fail("%s is left unsettled: %s", place, p.get(place, "units"))
		}
	}
}

// checkLedger checks that a side's elements have all the points that it has started with or gained, and has not lost.
func checkLedger(p *player, side view.Value) {
	balance := p.number(side, "starting_points")
	for _, gain := range p.get(side, "gains").Fields() {
		balance += int(gain.Float())
	}
	for _, loss := range p.get(side, "losses").Fields() {
		balance -= int(loss.Float())
	}
	for _, unit := range p.get(side, "units").Items() {
		points := p.number(unit, "points")
		light := p.number(unit, "light")
		if points < 1 || light < 0 || light > points {
			p.fail("%s has %d points, %d of them light", unit, points, light)
		}
		balance -= points
	}
	if pool := p.number(side, "pool"); balance != 0 || pool < 0 {
		p.fail("the ledger of %s is out by %d, and its pool is %d", side, balance, pool)
	}
}

func TestHanoverScenarioStartsWithTheSourcesPoints(t *testing.T) {
	t.Parallel()
	p := newPlayerOf(t, "hanover", bundled("hanover").Scenario, 0)
	for side, want := range map[string]string{"french": "2000 90", "allied": "1800 100"} {
		if got := fmt.Sprint(p.get(p.side(side), "army_points"), " ", p.get(p.side(side), "town_points")); got != want {
			t.Errorf("%s has %s in army and town points, want %s", side, got, want)
		}
	}
}
