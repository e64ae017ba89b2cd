package rulesets_test

import (
	"encoding/json"
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"warden/engine/source"
	"warden/internal/engine"
	"warden/internal/engine/belief"
	"warden/internal/engine/rules"
	"warden/internal/engine/scenario"
	"warden/internal/referee"
	"warden/internal/report"
	"warden/internal/scripting"
	"warden/internal/setup"
)

// chance returns random numbers that depend only on some words, so that twin
// campaigns make the same choice wherever they face the same one.
func chance(words ...any) *rand.Rand {
	h := fnv.New64a()
	_, _ = fmt.Fprintln(h, words...)
	return rand.New(rand.NewPCG(h.Sum64(), 0))
}

func pick[T any](r *rand.Rand, items ...T) T { return items[r.IntN(len(items))] }

func shuffled[T any](r *rand.Rand, items []T) []T {
	items = slices.Clone(items)
	r.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
	return items
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

type loaded struct {
	rules   *rules.Ruleset
	scripts *scripting.Host
}

func load(name string) loaded {
	r, scripts, err := setup.LoadRules(must(setup.Layers(must(setup.FindRuleset(name)), nil)))
	return loaded{must(r, err), scripts}
}

// player plays a whole campaign with random orders and answers, as typed text.
type player struct {
	t    *testing.T
	seed int
	game *engine.Game
	// mix, if set, shuffles the sheets, their lines and the answers, and runs between answers.
	mix *rand.Rand
	// rewrite, if set, may change an order that has been picked.
	rewrite func(v *belief.Belief, picked belief.Order, legal []belief.Order) belief.Order
	// check, if set, is called after every input.
	check       func(*player)
	journal     []engine.Input
	sent        map[string][]string // all that each commander has been given
	reports     map[string]int
	asked       int
	illustrated string // the commander whose pages and maps are kept too
	until       int    // if not 0, the turn at whose orders play stops
}

func newPlayer(t *testing.T, l loaded, blocks []string, seed int) *player {
	t.Helper()
	text := strings.Join(blocks, "\n")
	loaded, err := scenario.Load(l.rules, []*source.File{{Name: "random.hcl", Text: text}}, nil)
	if err != nil {
		t.Fatalf("seed %d: %v\n%s", seed, err, text)
	}
	return &player{t: t, seed: seed, game: engine.Unstarted(loaded, l.scripts, fmt.Sprint(seed)), sent: map[string][]string{}, reports: map[string]int{}}
}

func (p *player) apply(in engine.Input) {
	p.t.Helper()
	p.game.Log = engine.Log{}
	if err := p.game.Apply(in); err != nil {
		p.t.Fatalf("seed %d, turn %d, %s: %v", p.seed, p.game.World.Turn, must(json.Marshal(in)), err)
	}
	p.journal = append(p.journal, in)
	for _, v := range p.game.Views {
		if id := v.Commander.ID; v.Reports != p.reports[id] {
			p.reports[id] = v.Reports
			p.sent[id] = append(p.sent[id], must(report.Text(v, nil)), must(report.OrderSheet(v)), string(must(json.Marshal(must(report.ViewStatus(v))))))
			if id == p.illustrated {
				for _, file := range must(report.Files(v, nil)) {
					p.sent[id] = append(p.sent[id], file.Text)
				}
			}
		}
	}
	if p.check != nil {
		p.check(p)
	}
}

func mixed[T any](p *player, items []T) []T {
	if p.mix == nil {
		return items
	}
	return shuffled(p.mix, items)
}

// step gives all that is awaited, and runs.
func (p *player) step() {
	g := p.game
	for _, v := range mixed(p, g.Views) {
		if v.OwesOrders() {
			p.giveOrders(v)
		}
	}
	for _, q := range mixed(p, g.Waiting()) {
		if slices.ContainsFunc(g.Waiting(), func(still belief.Question) bool { return still.ID == q.ID }) {
			p.apply(engine.Input{Answer: p.answer(q)})
		}
		if p.asked++; p.mix != nil && p.mix.IntN(2) == 0 && len(g.Waiting()) > 0 {
			p.apply(engine.Input{Run: &engine.Run{}})
		}
	}
	p.apply(engine.Input{Run: &engine.Run{}})
}

func (p *player) play() *player {
	for steps := 0; !p.game.Over && (p.until == 0 || p.game.Awaiting < p.until); steps++ {
		if steps > 500 {
			p.t.Fatalf("seed %d: a dead end in turn %d, %s, waiting for %v", p.seed, p.game.World.Turn, p.game.PhaseName(), p.game.Waiting())
		}
		p.step()
	}
	must(referee.Report(p.game, nil))
	return p
}

func (p *player) giveOrders(v *belief.Belief) {
	id := v.Commander.ID
	p.apply(engine.Input{Orders: &engine.Orders{Commander: id, Text: must(report.OrderSheet(v))}})
	if receipt := report.NewReceipt(v, nil); len(receipt.Orders)+len(receipt.Problems) > 0 {
		p.t.Fatalf("seed %d: the pre-filled sheet does not read back as no orders:\n%s", p.seed, receipt.Text)
	}
	// What he is told of the enemy's ids, or of names near them, must not depend on the enemy.
	p.apply(engine.Input{Orders: &engine.Orders{Commander: id, Text: "r1 hold\n\nHidden 1 hold\n\nx1 hold"}})
	p.sent[id] = append(p.sent[id], report.NewReceipt(v, nil).Text)
	var orders []belief.Order
	for _, unit := range v.Units() {
		legal := v.Legal(unit.Ref())
		if len(legal) == 0 {
			continue
		}
		order := pick(chance(p.seed, v.OrdersTurn, unit), legal...)
		if p.rewrite != nil {
			order = p.rewrite(v, order, legal)
		}
		orders = append(orders, order)
	}
	p.apply(engine.Input{Orders: &engine.Orders{Commander: id, Text: v.Text(mixed(p, orders))}})
	if read := v.Text(v.Sheet.Orders); read != v.Text(orders) || v.Sheet.Errors() > 0 {
		p.t.Fatalf("seed %d: these orders:\n%s\nwere read as:\n%s", p.seed, v.Text(orders), report.NewReceipt(v, nil).Text)
	}
}

// answer picks among the choices of each field until the rules accept the whole.
func (p *player) answer(q belief.Question) *engine.Answer {
	r, before := chance(p.seed, q.ID), must(p.game.Save())
	for try := range 200 {
		answer := &engine.Answer{Key: q.Key, Fields: map[string]string{}}
		for _, field := range q.Fields {
			switch {
			case field.Optional && r.IntN(2+try/20) > 0:
			case field.Choices != nil:
				answer.Fields[field.Name] = pick(r, field.Choices...)
			case field.Type == "flag":
				answer.Fields[field.Name] = pick(r, "true", "false")
			case field.Type == "time":
				answer.Fields[field.Name] = fmt.Sprint(6+r.IntN(13), ":00")
			default:
				answer.Fields[field.Name] = fmt.Sprint(r.IntN(max(4, 100-10*try)))
			}
		}
		if p.game.Apply(engine.Input{Answer: answer}) == nil {
			return answer
		}
		if after := must(p.game.Save()); string(after) != string(before) {
			p.t.Fatalf("seed %d: a refused answer changed the game", p.seed)
		}
	}
	p.t.Fatalf("seed %d: no answer to %s is accepted", p.seed, q.Key)
	return nil
}

// turnOf plays the first turn of a scenario with one commander's orders and some dice.
func turnOf(t *testing.T, l loaded, blocks []string, commander, orders string, rolls ...string) *player {
	t.Helper()
	p := newPlayer(t, l, blocks, 0)
	p.apply(engine.Input{Run: &engine.Run{}})
	p.apply(engine.Input{Orders: &engine.Orders{Commander: commander, Text: orders}})
	p.apply(engine.Input{Run: &engine.Run{Force: true, Rolls: rolls}})
	return p
}
