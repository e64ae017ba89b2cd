package rulesets_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"warden/engine"
	"warden/engine/view"
	"warden/internal/referee"
	"warden/internal/setup"
	"warden/internal/testsize"
)

// randomEntry fills in a question field by field, as the form on a phone does. The rules may yet refuse it.
func randomEntry(r *rand.Rand, g *engine.Game, q view.Question) *engine.Answer {
	fields := map[string]string{}
	seen := map[string]bool{}
	for {
		wanted := must(g.AnswerFields(q.ID, fields))
		next := slices.IndexFunc(wanted, func(f view.Field) bool { return !seen[f.Name] })
		if next < 0 {
			return &engine.Answer{Key: q.Key, Fields: fields}
		}
		f := wanted[next]
		seen[f.Name] = true
		isSkipped := f.Optional && r.IntN(4) > 0
		offersNothing := f.Choices != nil && len(f.Choices) == 0
		if !isSkipped && !offersNothing {
			fields[f.Name] = randomField(r, f)
		}
	}
}

func randomField(r *rand.Rand, f view.Field) string {
	isList := strings.HasPrefix(f.Type, "list")
	switch {
	case f.Choices != nil && isList:
		choices := shuffled(r, f.Choices)
		return strings.Join(choices[:min(len(choices), 1+r.IntN(2))], ",")
	case f.Choices != nil:
		return pick(r, f.Choices...)
	case f.Type == "text":
		return pick(r, "farm", "mill")
	case isList:
		return pick(r, "1", "6", "1,6", "6,1")
	}
	return pick(r, "0", "1", "1", "2", "2", "7", "100", "700")
}

// patience is how many entries are made before anyone will end a battle by agreement.
const patience = 120

// rarity has the entries that would soon end a battle or its phase. Of so many that are picked, one is made.
var rarity = map[string]int{"contact": 10, "lose": 10, "next": 3}

// holdsBack reports whether to pass over an entry of some kind, so that the battle goes on.
func (p *player) holdsBack(r *rand.Rand, what string) bool {
	if slices.Contains([]string{"concede", "nightfall", "finish"}, what) {
		return len(p.journal) < patience
	}
	return rarity[what] > 0 && r.IntN(rarity[what]) > 0
}

// refusal matches an error that cites its rule, where a fault in the ruleset would give a file and a line.
var refusal = regexp.MustCompile(`\[ruling: \w+\]$|also needs`)

// makeEntry makes one random entry that the rules accept, and returns its kind.
func (p *player) makeEntry(r *rand.Rand, q view.Question) (what string) {
	const mostTries = 300
	for range mostTries {
		answer := randomEntry(r, p.game, q)
		what := answer.Fields["what"]
		if p.holdsBack(r, what) {
			continue
		}
		err := p.tryAnswer(answer)
		if err == nil {
			return what
		}
		if !refusal.MatchString(err.Error()) {
			p.fail("%v: %v", answer.Fields, err)
		}
	}
	p.fail("no entry is accepted for %s", q.Key)
	return ""
}

// playEntries makes random entries to the end of the battle, and counts those of each kind in made.
func (p *player) playEntries(made map[string]int) {
	r := chance(p.seed, "entries")
	for !p.isOver() {
		waiting := p.waiting()
		if len(waiting) != 1 || len(p.journal) > 4*patience {
			p.fail("a dead end, waiting for %v", waiting)
		}
		what := p.makeEntry(r, waiting[0])
		made[what]++
	}
}

// forEachTableRuleset runs a test of each ruleset that takes no orders.
func forEachTableRuleset(t *testing.T, test func(t *testing.T, ruleset string)) {
	t.Parallel()
	for _, name := range setup.BundledNames() {
		if !takesOrders(name) {
			t.Run(name, func(t *testing.T) {
				t.Parallel()
				test(t, name)
			})
		}
	}
}

func TestRandomEntriesEndSoundly(t *testing.T) {
	forEachTableRuleset(t, func(t *testing.T, ruleset string) {
		made := map[string]int{}
		for seed := range testsize.Of(1, 3) {
			p := newPlayerOf(t, ruleset, bundled(ruleset).Scenario, seed)
			p.check = (*player).checkRequirements
			p.run(engine.Run{})
			p.playEntries(made)
			must(referee.Report(p.game, p.outcome, nil))
			must(referee.Handouts(p.game))
			p.checkReloading()
		}
		if len(made) < 9 {
			t.Errorf("only these entries came up, so these battles test too little: %v", made)
		}
	})
}

func TestATableGameCanBePlayedByDice(t *testing.T) {
	forEachTableRuleset(t, func(t *testing.T, ruleset string) {
		p := newPlayerOf(t, ruleset, bundled(ruleset).Scenario, 0)
		p.run(engine.Run{})
		turns := int(p.game.Truth().Global("last_turn").Float())
		for runs := 0; runs < turns && !p.isOver(); runs++ {
			p.run(engine.Run{Auto: true})
		}
		if !p.isOver() {
			p.fail("--auto stopped")
		}
	})
}

// Whatever forces meet in a random campaign make a table game, whose outcome the campaign accepts.
func TestEveryBattleCanGoToTheTableAndBack(t *testing.T) {
	forEachRuleset(t, func(t *testing.T, s subject) {
		const mostSeeds = 300
		wanted := testsize.Of(4, 15)
		tables := referee.Tables(bundled(s.ruleset).Rules)
		fought := map[string]bool{}
		fightNewBattles := func(p *player) {
			for _, q := range p.waiting() {
				battle := fmt.Sprint(p.seed, " ", q.ID)
				if q.Name != "battle" || fought[battle] {
					continue
				}
				fought[battle] = true
				for _, table := range tables {
					fightOnTheTable(p, q, table)
				}
			}
		}
		for seed := 0; len(fought) < wanted; seed++ {
			if seed > mostSeeds {
				t.Fatalf("only %d battles came up", len(fought))
			}
			p := newPlayer(t, s.ruleset, s.randomScenario(seed), seed)
			p.check = fightNewBattles
			p.play()
		}
	})
}

// fightOnTheTable gives the outcome to a copy of the campaign, and leaves the campaign itself as it was.
func fightOnTheTable(campaign *player, q view.Question, table referee.Table) {
	scenario := must(referee.TableScenario(campaign.game, q, table))
	battle := newPlayer(campaign.t, table.Ruleset, []string{scenario}, campaign.seed)
	battle.run(engine.Run{})
	must(referee.Handouts(battle.game))
	for !battle.isOver() {
		battle.run(engine.Run{Auto: true})
	}
	answer := &engine.Answer{Key: q.Key, Fields: must(referee.TableAnswer(campaign.game, q, table, battle.game))}
	if _, err := must(campaign.game.Clone("")).Apply(engine.Input{Answer: answer}); err != nil {
		campaign.fail("under %s, %v: %v", table.Ruleset, answer.Fields, err)
	}
}
