package rulesets_test

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"warden/internal/engine"
	"warden/internal/engine/belief"
	"warden/internal/engine/rules"
	"warden/internal/engine/value"
	"warden/internal/setup"
)

func hanover() subject {
	return subject{scenario: hanoverScenario, watcher: "french", details: hanoverDetails, sound: soundHanover, campaigns: 200, secretUntil: 6,
		secretOptions: []rules.Setting{{Name: "options.convention", Value: "off"}},
		disguise: func(r *rand.Rand, v *belief.Belief, picked belief.Order, legal []belief.Order) belief.Order {
			if strings.HasPrefix(picked.Unit.Text(), "x") {
				return pick(r, slices.DeleteFunc(legal, func(o belief.Order) bool { return o.Name == "deploy" })...)
			}
			if v.World.Member(picked.Unit, "understrength").Bool() { // its choices depend on where the island's elements are
				return belief.Order{Unit: picked.Unit, Name: "none"}
			}
			return picked
		}}
}

// The island is columns H and I, beyond the holes of F and G.
func hanoverScenario(r, secret *rand.Rand) []string {
	var rows []string
	for range 4 {
		row := ""
		for range 5 {
			row += pick(r, ".", ".", ".", "h")
		}
		rows = append(rows, `"`+row+`  .."`)
	}
	blocks := []string{
		fmt.Sprintf("scenario {\nturns = 6\nstart = %q\n}", pick(r, "1757-07", "1757-08", "1757-11", "1758-02")), `side "french" {}`, `side "allied" {}`,
		`grid "square" {` + "\n" + `legend = { "." = {}, "h" = { terrain = ["hills"] } }` + "\nrows = [" + strings.Join(rows, ", ") + "]\n}",
		fmt.Sprintf("options {\ndiagonal_moves = %v\ncasualty_divisor = %d\nconvention = %q\n}", r.IntN(4) == 0, pick(r, 50, 5, 2), pick(r, "choice", "forced", "off")),
		`place "A1" { source = "french" }`, `place "E4" { source = "allied" }`, `place "A2" { zone = "french" }`, `place "E3" { zone = "allied" }`,
	}
	cell := func(n int) string { return fmt.Sprintf("%c%d", 'A'+n%5, n/5+1) }
	for i, n := range r.Perm(20)[:7] {
		blocks = append(blocks, fmt.Sprintf("place %q {\ntown = %q\nvalue = %d\nowner = %q\ncapital = %v\nfortified = %v\n}",
			cell(n), pick(r, "town", "city"), 1+r.IntN(9), pick(r, "french", "allied", "allied", "none"), i == 0, i == 1))
	}
	for row := 1; row <= 4; row++ {
		blocks = append(blocks, fmt.Sprintf(`link "C%d" "D%d" { river = %v }`, row, row, r.IntN(2) == 0))
	}
	element := func(r *rand.Rand, id, side, at, name string) string {
		points := pick(r, 100, 200, 300, 500, 700, 1000)
		return unitBlock(id, pick(r, "flying_column", "wing", "column", "main_force"), side, at,
			fmt.Sprintf("name = %q\npoints = %d\nlight = %d\nsiege_guns = %v", name, points, r.IntN(points+1), r.IntN(6) == 0))
	}
	for i := range 1 + secret.IntN(3) {
		blocks = append(blocks, element(secret, fmt.Sprint("x", i), "allied", pick(secret, "H1", "I4"), fmt.Sprint("Hidden ", i)))
	}
	for _, side := range []string{"french", "allied"} {
		names := map[string]*rand.Rand{"french": r, "allied": secret}[side]
		for i := range 2 + r.IntN(4) {
			blocks = append(blocks, element(r, fmt.Sprint(side[:1], "e", i), side, cell(r.IntN(20)), fmt.Sprint("Corps ", names.IntN(9)*10+i)))
		}
	}
	return blocks
}

func hanoverDetails(r *rand.Rand, v *belief.Belief, picked belief.Order) belief.Order {
	if v.Rules.Order(picked.Name).Argument("postures") != nil {
		postures := shuffled(r, []string{"attack", "defend", "garrison", "fortify", "avoid", "storm", "besiege"})
		picked.Args = picked.Args.With("postures", value.OfTexts(postures[:r.IntN(3)]))
	}
	return picked
}

func soundHanover(p *player) {
	w := p.game.World
	number := func(thing value.Value, name string) int { return w.Member(thing, name).Number().Int() }
	for _, side := range w.All(value.Side).Items() {
		books := number(side, "starting_points")
		for _, gain := range w.Member(side, "gains").Fields() {
			books += gain.Value.Number().Int()
		}
		for _, loss := range w.Member(side, "losses").Fields() {
			books -= loss.Value.Number().Int()
		}
		for _, unit := range w.UnitsOf(side.Ref()).Items() {
			points, light := number(unit, "points"), number(unit, "light")
			if books -= points; points < 1 || light < 0 || light > points {
				p.t.Fatalf("seed %d: %s has %d points, %d of them light", p.seed, unit, points, light)
			}
		}
		if books != 0 || number(side, "pool") < 0 {
			p.t.Fatalf("seed %d: the ledger of %s is out by %d", p.seed, side, books)
		}
	}
	if p.game.Awaiting < 2 || w.Member(w.Campaign().Value(), "truce").Bool() || w.Date().Get("month").Number().Int() == 11 {
		return // a scenario, or the Convention, may leave enemies together
	}
	for _, place := range w.All(value.Place).Items() {
		opposed := p.game.Rules.Compiler.Function("opposed").Apply(w, []value.Value{place}).Bool()
		if opposed == w.Member(place, "besieger").IsNull() || len(w.Member(place, "fielded").Items()) > 0 {
			p.t.Fatalf("seed %d, turn %d: %s is left unsettled: %s", p.seed, w.Turn, place, w.UnitsAt(place.Ref()))
		}
	}
}

func TestHanoverDeputyBeatsRandomOrders(t *testing.T) {
	t.Parallel()
	l, _, err := setup.Gather(setup.Request{Ruleset: "hanover"})
	if won := deputyWins(must(l, err), 6); won < 6 {
		t.Errorf("the deputy won %d of 6", won)
	}
}

func strip(start string, units ...string) []string {
	return append([]string{`side "french" {}`, `side "allied" {}`, fmt.Sprintf("scenario { start = %q }", start),
		"grid \"square\" {\nlegend = { \".\" = {} }\nrows = [\".......\", \".......\", \".......\"]\n}"}, units...)
}

func points(p *player, unit string) int {
	w := p.game.World
	return w.Member(w.Lookup(value.Unit, unit).Value(), "points").Number().Int()
}

func at(p *player, unit string) string {
	w := p.game.World
	return w.Member(w.Lookup(value.Unit, unit).Value(), "at").Text()
}

// Each figure comes from playing the turn once for every fall of its dice.
func TestHanoverSkirmishOdds(t *testing.T) {
	t.Parallel()
	l := load("hanover")
	for french, want := range map[int]string{300: "1/2 148/27 148/27", 400: "2/3 253/54 449/54"} {
		blocks := strip("1758-03", unitBlock("f", "column", "french", "A2", fmt.Sprint("points = ", french)), unitBlock("a", "column", "allied", "B2", "points = 300"))
		var wins, frenchLoss, alliedLoss, falls int64
		for fall := range 3 * 3 * 2 * 6 * 3 {
			ours, theirs, tie, d6, d3 := fall%3+1, fall/3%3+1, fall/9%2, fall/18%6+1, fall/108+1
			won := ours*french > theirs*300 || ours*french == theirs*300 && tie == 0
			attrition := map[bool][]int{true: {d6, d3}, false: {d3, d6}}[won]
			p := turnOf(t, l, blocks, "french", "f move to B2 and attack", fmt.Sprint("skirmish/french=", ours), fmt.Sprint("skirmish/allied=", theirs),
				fmt.Sprint("roll_off/french=", 2-tie), fmt.Sprint("roll_off/allied=", 1+tie),
				fmt.Sprint("attrition/french=", attrition[0]), fmt.Sprint("attrition/allied=", attrition[1]))
			if at(p, "f") == "B2" {
				wins++
			}
			frenchLoss, alliedLoss, falls = frenchLoss+int64(french-points(p, "f")), alliedLoss+int64(300-points(p, "a")), falls+1
		}
		if got := fmt.Sprint(big.NewRat(wins, falls), big.NewRat(frenchLoss, falls), big.NewRat(alliedLoss, falls)); got != want {
			t.Errorf("%d against 300: %s, want %s", french, got, want)
		}
	}
}

func TestHanoverShareOfANominalLoss(t *testing.T) {
	l := load("hanover")
	blocks := strip("1758-03", unitBlock("f", "main_force", "french", "A2", "points = 1000"), unitBlock("a", "main_force", "allied", "B2", "points = 1000"))
	const nominal = 840 // which every divisor goes into
	var winner, loser int64
	for fall := range 18 {
		p := turnOf(t, l, blocks, "french", "f move to B2", fmt.Sprint("attrition/french=", fall%6+1), fmt.Sprint("attrition/allied=", fall/6+1))
		p.apply(engine.Input{Answer: &engine.Answer{Key: "battle/B2", Fields: map[string]string{"winner": "french", "lost.f": "840", "lost.a": "840"}}})
		p.apply(engine.Input{Run: &engine.Run{}})
		winner, loser = winner+int64(1000-points(p, "f")), loser+int64(1000-points(p, "a"))
	}
	if got := fmt.Sprint(big.NewRat(winner, 18*nominal), big.NewRat(loser, 18*nominal)); got != "341/1680 11/18" {
		t.Error(got)
	}
}

func TestHanoverDisengagingOdds(t *testing.T) {
	l := load("hanover")
	var chances []string
	for _, pair := range [][2]string{ // the evader and the pursuer, for modifiers of -3 to +3
		{"points = 300\nheavy_guns = true", "points = 300\nlight = 200"}, {"points = 300", "points = 300\nlight = 200"},
		{"points = 300", "points = 300\nlight = 100"}, {"points = 300", "points = 300"}, {"points = 300\nlight = 100", "points = 300"},
		{"points = 300\nlight = 200", "points = 300"}, {"points = 200\nlight = 200", "points = 400"},
	} {
		away := int64(0)
		for d6 := 1; d6 <= 6; d6++ {
			blocks := strip("1758-03", unitBlock("f", "column", "french", "A2", pair[0]), unitBlock("a", "column", "allied", "B2", pair[1]+"\npostures = [\"defend\"]"))
			p := turnOf(t, l, blocks, "french", "f move to B2 and avoid", fmt.Sprint("disengage/f=", d6))
			if !slices.ContainsFunc(p.game.Log.Entries, func(e engine.Entry) bool { return e.Address == "roll.skirmish" }) {
				away++
			}
		}
		chances = append(chances, big.NewRat(away, 6).RatString())
	}
	if got := strings.Join(chances, " "); got != "0 1/6 1/3 1/2 2/3 5/6 1" {
		t.Error(got)
	}
	p := newPlayer(t, l, strip("1758-03"), 0)
	still, byTurn := big.NewRat(1, 1), []string{}
	for turn := 5; turn <= 10; turn++ {
		needs := l.rules.Compiler.Function("chart").Apply(p.game.World, []value.Value{value.OfText("breaking_off"), value.OfInt(turn)})
		still.Mul(still, big.NewRat(int64(needs.Number().Int()-1), 6))
		byTurn = append(byTurn, new(big.Rat).Sub(big.NewRat(1, 1), still).RatString())
	}
	if got := strings.Join(byTurn, " "); got != "1/6 4/9 13/18 49/54 319/324 1" {
		t.Error(got)
	}
}

func TestHanoverBlizzardOdds(t *testing.T) {
	l := load("hanover")
	for on, want := range map[int]string{2: "50/3", 3: "25"} {
		lost := int64(0)
		for fall := range 18 {
			blocks := strip("1758-01", unitBlock("f", "column", "french", "A2", "points = 400"), fmt.Sprintf("options { blizzard_on = %d }", on))
			lost += int64(400 - points(turnOf(t, l, blocks, "french", "f move to C2", fmt.Sprint("blizzard/f=", fall%6+1), fmt.Sprint("blizzard_loss/f=", fall/6+1)), "f"))
		}
		if got := big.NewRat(lost, 18).RatString(); got != want {
			t.Errorf("on %d: %s, want %s", on, got, want)
		}
	}
}

func TestHanoverArmyTotals(t *testing.T) {
	l := load("hanover")
	totals := map[string]map[int]int{"french": {}, "allied": {}}
	for fall := range 27 {
		first, second, third := fall%3+1, fall/3%3+1, fall/9+1
		rolls := map[int][]string{ // by the turn whose run reaches the month
			1: {fmt.Sprint("reinforcement/french=", first)}, 5: {fmt.Sprint("reinforcement/allied=", first)},
			7: {fmt.Sprint("reinforcement/french=", second), fmt.Sprint("reinforcement/allied=", second)}, 11: {fmt.Sprint("reinforcement/allied=", third)}}
		p := newPlayer(t, l, strip("1757-07"), fall)
		for turn := 0; !p.game.Over; turn++ {
			p.apply(engine.Input{Run: &engine.Run{Force: true, Rolls: rolls[turn]}})
		}
		for side, start := range map[string]int{"french": 2000, "allied": 1800} {
			if w := p.game.World; side == "allied" || third == 1 {
				totals[side][start+w.Member(w.Lookup(value.Side, side).Value(), "pool").Number().Int()]++
			}
		}
	}
	if got := fmt.Sprint(totals); got != "map[allied:map[2100:1 2200:3 2300:6 2400:7 2500:6 2600:3 2700:1] french:map[2200:1 2300:2 2400:3 2500:2 2600:1]]" {
		t.Error(got)
	}
}

func TestHanoverScenarioStartsWithTheSourcesPoints(t *testing.T) {
	l, _, err := setup.Gather(setup.Request{Ruleset: "hanover"})
	w := must(l, err).Scenario.Start
	for side, want := range map[string]string{"french": "2000 90", "allied": "1800 100"} {
		ref := w.Lookup(value.Side, side).Value()
		if got := fmt.Sprint(w.Member(ref, "army_points"), " ", w.Member(ref, "town_points")); got != want {
			t.Errorf("%s has %s in army and town points, want %s", side, got, want)
		}
	}
}
