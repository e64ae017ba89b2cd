package rulesets_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"warden/engine"
	"warden/engine/source"
	"warden/engine/view"
	"warden/internal/pack"
	"warden/internal/referee"
	"warden/internal/report"
	"warden/internal/setup"
	"warden/internal/viewing"
)

// player plays a whole campaign with random orders and answers, as typed text.
type player struct {
	t    *testing.T
	seed int
	// start makes the game, unstarted, with some options and the seed.
	start func(engine.Options) *engine.Game
	game  *engine.Game

	// A test may set these before play.

	// mix shuffles the sheets, their lines and the answers, and runs between answers.
	mix *rand.Rand
	// answersTogether leaves out those runs.
	answersTogether bool
	// rewrite may change an order that has been picked.
	rewrite func(c choice) view.Order
	// suggest may give fields for an answer, which are tried before random ones.
	suggest func(r *rand.Rand, q view.Question) map[string]string
	// check is called after every input that could change the truth, which is any but a sheet of orders.
	check        func(*player)
	intrigue     *intrigue // if set, it adds to each sheet, and edits the game before each turn's orders
	readsReports bool      // whether to write each commander's reports, and add them to sent
	illustrated  string    // the commander whose pages and maps are added too
	until        int       // if not 0, the turn at whose orders play stops

	// Play fills in the rest.

	journal []engine.Input
	outcome engine.Outcome      // of the latest input
	sent    map[string][]string // all that each commander has been given
	reports map[string]int      // how many of each commander's have been read
	asked   int                 // how many questions have come up
	// beforeAnswer is the saved game, while answers are being tried on it. Otherwise it is nil.
	beforeAnswer []byte
}

// choice is the picking of one unit's order.
type choice struct {
	view   *view.View // its commander's
	turn   int        // that the order is for
	picked view.Order
	legal  []view.Order
}

// newPlayer readies a campaign under a bundled ruleset, with a scenario made of some blocks.
func newPlayer(t *testing.T, ruleset string, blocks []string, seed int) *player {
	t.Helper()
	files := scenarioFiles(blocks)
	scenario, err := bundled(ruleset).Rules.LoadScenario(files, nil)
	if err != nil {
		t.Fatalf("seed %d: %v\n%s", seed, err, files[0].Text)
	}
	return newPlayerOf(t, ruleset, scenario, seed)
}

func scenarioFiles(blocks []string) []*source.File {
	return []*source.File{{Name: "random.hcl", Text: strings.Join(blocks, "\n")}}
}

func newPlayerOf(t *testing.T, ruleset string, scenario *engine.Scenario, seed int) *player {
	start := func(options engine.Options) *engine.Game {
		options.Seed = fmt.Sprint(seed)
		options.Unstarted = true
		return must(engine.New(scenario, bundled(ruleset).Scripts.NewHost, options))
	}
	return &player{
		t:       t,
		seed:    seed,
		start:   start,
		game:    start(engine.Options{}),
		sent:    map[string][]string{},
		reports: map[string]int{},
	}
}

// barePlayer readies a campaign of a scenario that was loaded for some rules. It keeps no record of what is sent.
func barePlayer(t *testing.T, rules *setup.Loaded, scenario *engine.Scenario, seed int, opts engine.Options) *player {
	opts.Seed = fmt.Sprint(seed)
	opts.Unstarted = true
	return &player{t: t, seed: seed, game: must(engine.New(scenario, rules.Scripts.NewHost, opts))}
}

// fail ends the test, and says how far which campaign had got.
func (p *player) fail(format string, args ...any) {
	p.t.Helper()
	p.t.Fatalf("seed %d, turn %d: %s", p.seed, p.turn(), fmt.Sprintf(format, args...))
}

// apply gives the game an input that it must accept.
func (p *player) apply(in engine.Input) {
	p.t.Helper()
	if err := p.try(in); err != nil {
		p.fail("%s: %v", must(json.Marshal(in)), err)
	}
}

// try gives the game an input that it may refuse.
func (p *player) try(in engine.Input) error {
	p.t.Helper()
	outcome, err := p.game.Apply(in)
	if err != nil {
		return err
	}
	p.outcome = outcome
	p.beforeAnswer = nil
	p.journal = append(p.journal, in)
	if p.readsReports {
		p.readReports()
	}
	if p.check != nil && in.Orders == nil {
		p.check(p)
	}
	return nil
}

// tryAnswer is try for an answer, and checks that a refusal leaves the game as it was.
func (p *player) tryAnswer(answer *engine.Answer) error {
	p.t.Helper()
	if p.beforeAnswer == nil {
		p.beforeAnswer = p.saved()
	}
	err := p.try(engine.Input{Answer: answer})
	if err != nil && !bytes.Equal(p.saved(), p.beforeAnswer) {
		p.fail("the refused answer %v changed the game: %v", answer.Fields, err)
	}
	return err
}

func (p *player) run(run engine.Run) {
	p.t.Helper()
	p.apply(engine.Input{Run: &run})
}

func (p *player) handIn(commander, text string) {
	p.t.Helper()
	p.apply(engine.Input{Orders: &engine.Orders{Commander: commander, Text: text}})
}

// textsInAReport is how many texts readReports adds to sent for each report that is not illustrated.
const textsInAReport = 3

// readReports adds to sent the report, order sheet, status and battle sheets of each commander who is due them.
func (p *player) readReports() {
	for _, v := range referee.Views(p.game) {
		id := v.Commander().Text()
		if v.Reports() == p.reports[id] {
			continue
		}
		p.reports[id] = v.Reports()
		status := must(json.Marshal(must(report.NewStatus(v))))
		data := string(status) + string(must(json.Marshal(v.Global("battles"))))
		p.sent[id] = append(p.sent[id], must(report.Text(v, nil)), must(report.OrderSheet(v)), data)
		if id == p.illustrated {
			for _, file := range must(report.Files(v, nil)) {
				p.sent[id] = append(p.sent[id], file.Text)
			}
			for _, sheet := range pack.Sheets(v) {
				p.sent[id] = append(p.sent[id], pack.Page(v, sheet, nil, pack.Print(v, sheet)))
			}
		}
	}
}

// play goes on to the end of the campaign, or to the orders of p.until.
func (p *player) play() {
	const mostRounds = 500
	for rounds := 0; !p.isDone(); rounds++ {
		if rounds > mostRounds {
			p.fail("a dead end: %+v", p.game.Pending())
		}
		p.playRound()
	}
	must(referee.Report(p.game, p.outcome, nil))
}

func (p *player) isDone() bool { return p.isOver() || p.until > 0 && p.ordersTurn() >= p.until }

// playRound gives all that is awaited, and runs.
func (p *player) playRound() {
	if p.intrigue != nil {
		p.intrigue.meddle(p)
	}
	for _, commander := range mixed(p, p.game.Pending().Owing) {
		p.giveOrders(commander)
	}
	for _, q := range mixed(p, p.waiting()) {
		p.asked++
		if slices.ContainsFunc(p.waiting(), func(still view.Question) bool { return still.ID == q.ID }) {
			p.answer(q)
		}
		runsBetween := p.mix != nil && !p.answersTogether && p.mix.IntN(2) == 0
		if runsBetween && len(p.waiting()) > 0 {
			p.run(engine.Run{})
		}
	}
	p.run(engine.Run{})
}

func mixed[T any](p *player, items []T) []T {
	if p.mix == nil {
		return items
	}
	return shuffled(p.mix, items)
}

// giveOrders hands in random orders, and checks that they read back as they were meant.
func (p *player) giveOrders(commander string) {
	v := must(p.game.View(commander))
	if p.readsReports {
		p.handInIdleSheets(v)
	}
	orders := p.pickOrders(v)
	p.handIn(commander, must(v.Write(mixed(p, orders)...)))
	sheet := v.Sheet()
	meant := must(v.Write(orders...))
	if must(v.Write(sheet.Orders...)) != meant || viewing.Refused(sheet) > 0 {
		p.fail("these orders:\n%s\nwere read as:\n%s", meant, report.NewReceipt(v, sheet, nil).Text)
	}
	if p.intrigue != nil {
		postscript := p.intrigue.postscript(p, v)
		p.apply(engine.Input{Orders: &engine.Orders{Commander: commander, Text: postscript, Add: true}})
		receipt := report.NewReceipt(v, v.Sheet(), nil).Text
		if viewing.Refused(v.Sheet()) > 0 {
			p.fail("a line of the postscript was refused:\n%s", receipt)
		}
		p.sent[commander] = append(p.sent[commander], receipt)
	}
}

// handInIdleSheets tries a sheet that pries into the enemy's names, and then the pre-filled one as it comes.
func (p *player) handInIdleSheets(v *view.View) {
	commander := v.Commander().Text()
	// What he is told of the enemy's ids, or of names near them, must not depend on the enemy.
	p.handIn(commander, "r1 hold\n\nHidden 1 hold\n\nx1 hold")
	p.sent[commander] = append(p.sent[commander], report.NewReceipt(v, v.Sheet(), nil).Text)
	p.handIn(commander, must(report.OrderSheet(v)))
	if receipt := report.NewReceipt(v, v.Sheet(), nil); len(receipt.Orders)+len(receipt.Problems) > 0 {
		p.fail("the pre-filled sheet does not read back as no orders:\n%s", receipt.Text)
	}
}

func (p *player) pickOrders(v *view.View) (orders []view.Order) {
	turn := p.ordersTurn()
	for _, unit := range v.All(view.Unit) {
		legal := must(v.Legal(unit, "", 0))
		if len(legal) == 0 {
			continue
		}
		order := pick(chance(p.seed, turn, unit), legal...)
		if p.rewrite != nil {
			order = p.rewrite(choice{view: v, turn: turn, picked: order, legal: legal})
		}
		orders = append(orders, order)
	}
	return orders
}

// answer picks among the choices of each field until the rules accept the whole.
func (p *player) answer(q view.Question) {
	r := chance(p.seed, q.ID)
	if p.suggest != nil {
		if fields := p.suggest(r, q); fields != nil && p.tryAnswer(&engine.Answer{Key: q.Key, Fields: fields}) == nil {
			return
		}
	}
	for refusals := range 200 {
		if err := p.tryAnswer(randomAnswer(r, q, refusals)); err == nil {
			return
		}
	}
	p.fail("no answer to %s is accepted", q.Key)
}

// randomAnswer gives fewer fields and smaller numbers, the more answers have been refused.
func randomAnswer(r *rand.Rand, q view.Question, refusals int) *engine.Answer {
	fields := map[string]string{}
	for _, field := range q.Fields {
		if field.Optional && r.IntN(2+refusals/20) > 0 {
			continue
		}
		switch {
		case field.Choices != nil:
			fields[field.Name] = pick(r, field.Choices...)
		case field.Type == "flag":
			fields[field.Name] = pick(r, "true", "false")
		case field.Type == "time":
			fields[field.Name] = fmt.Sprint(6+r.IntN(13), ":00")
		default:
			fields[field.Name] = fmt.Sprint(r.IntN(max(4, 100-10*refusals)))
		}
	}
	return &engine.Answer{Key: q.Key, Fields: fields}
}

// playFirstTurn starts the game afresh, and plays a turn with one commander's orders and some real dice.
func (p *player) playFirstTurn(commander, orders string, rolls ...string) {
	p.t.Helper()
	p.game.Restart(fmt.Sprint(p.seed))
	p.journal = nil
	p.run(engine.Run{})
	p.handIn(commander, orders)
	p.run(engine.Run{Force: true, Rolls: rolls})
}
