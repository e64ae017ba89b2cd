package rulesets_test

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"warden/internal/engine"
	"warden/internal/engine/belief"
	"warden/internal/engine/rules"
	"warden/internal/engine/value"
	"warden/internal/referee"
	"warden/internal/setup"
)

func tableUnit(id, kind, side, more string) string {
	return fmt.Sprintf("unit %q {\nkind = %q\nside = %q\n%s\n}", id, kind, side, more)
}

// record starts a battle between Blue and Red.
func record(t *testing.T, l loaded, units ...string) *player {
	t.Helper()
	p := newPlayer(t, l, append([]string{`side "blue" {}`, `side "red" {}`}, units...), 0)
	p.apply(engine.Input{Run: &engine.Run{}})
	return p
}

// enter makes an entry, and returns what the players are told of it.
func (p *player) enter(words string, fields map[string]string) string {
	p.t.Helper()
	p.apply(engine.Input{Answer: &engine.Answer{Key: "entry", Words: strings.Fields(words), Fields: fields}})
	return strings.Join(referee.Account(p.game, p.game.Log), "\n")
}

func (p *player) read(unit, attribute string) value.Value {
	w := p.game.World
	return w.Member(w.Lookup(value.Unit, unit).Value(), attribute)
}

// classScores has a unit of a class roll every fall of the ruleset's dice for it, and returns each score.
func classScores(t *testing.T, l loaded, class string) (scores []int) {
	t.Helper()
	p := record(t, l, tableUnit("b", "infantry", "blue", fmt.Sprintf("class = %q", class)), tableUnit("r", "infantry", "red", ""))
	throw, told := l.rules.Rolls[class].Dice[0], regexp.MustCompile(`b: (\d+), on `+class)
	var fall func(faces []int)
	fall = func(faces []int) {
		if len(faces) < throw.Count {
			for face := range throw.Sides {
				fall(append(slices.Clone(faces), face+1))
			}
			return
		}
		if slices.Sort(faces); !throw.Lowest {
			slices.Reverse(faces)
		}
		total := throw.Plus
		for _, face := range faces[:throw.Keep] {
			total += face
		}
		p.apply(engine.Input{Run: &engine.Run{Rolls: []string{fmt.Sprint(class, "/b=", total)}}})
		scores = append(scores, must(strconv.Atoi(told.FindStringSubmatch(p.enter("roll b", nil))[1])))
	}
	fall(nil)
	return scores
}

func TestRosterOdds(t *testing.T) {
	t.Parallel()
	l, scores := load("roster"), map[string][]int{}
	for class, want := range map[string]string{"elite": "203/24", "line": "7", "conscript": "11/2"} {
		scores[class] = classScores(t, l, class)
		sum := 0
		for _, score := range scores[class] {
			sum += score
		}
		if mean := big.NewRat(int64(sum), int64(len(scores[class]))).RatString(); mean != want {
			t.Errorf("the mean of %s dice is %s, and should be %s", class, mean, want)
		}
	}
	var spread [13]int
	var wins, ties, losses int64
	for _, elite := range scores["elite"] {
		spread[elite]++
		for _, line := range scores["line"] {
			switch {
			case elite > line:
				wins++
			case elite == line:
				ties++
			default:
				losses++
			}
		}
	}
	if want := []int{1, 3, 7, 12, 19, 27, 34, 36, 34, 27, 16}; !slices.Equal(spread[2:], want) {
		t.Errorf("elite dice score 2 to 12 in %v ways", spread[2:])
	}
	all := wins + ties + losses
	if got := fmt.Sprint(big.NewRat(wins, all), big.NewRat(ties, all), big.NewRat(losses, all)); got != "401/648 91/864 715/2592" {
		t.Error("elite against line:", got)
	}
}

// regiments makes a group of line infantry, with the ids b0, b1... or r0, r1...
func regiments(side, quality string, n int) (units []string) {
	for i := range n {
		units = append(units, tableUnit(fmt.Sprint(side[:1], i), "line_infantry", side, fmt.Sprintf("group = %q\nquality = %q", side, quality)))
	}
	return units
}

// Guards have a factor of 4 and militia of 2. Line infantry recoil if beaten, and are destroyed if doubled.
func TestQuickplayOdds(t *testing.T) {
	t.Parallel()
	p := record(t, load("quickplay"), slices.Concat(regiments("blue", "guards", 3), regiments("red", "militia", 3))...)
	for _, entry := range []string{"roll", "next", "next"} {
		p.enter(entry, nil)
	}
	before, got := must(p.game.Save()), map[string]int{}
	for fall := range 36 {
		must(0, p.game.Load(before))
		p.enter("melee b0 r0", map[string]string{"dice": fmt.Sprint(fall/6+1, ",", fall%6+1)})
		result, w := "tie", p.game.World
		for _, unit := range []string{"b0", "r0"} {
			if p.read(unit, "destroyed").Bool() {
				result = unit + " doubled"
			} else if w.Member(w.Campaign().Value(), "recoiling").String() == unit {
				result = unit + " beaten"
			}
		}
		got[result]++
	}
	if diff := cmp.Diff(map[string]int{"r0 doubled": 9, "r0 beaten": 17, "tie": 4, "b0 beaten": 6}, got); diff != "" {
		t.Error(diff)
	}
}

func TestQuickplayMoraleOfEverySizeOfDivision(t *testing.T) {
	t.Parallel()
	l := load("quickplay")
	for i, want := range []string{"1/2", "1/3", "2/3", "2/4", "2/5", "3/5", "3/6", "3/7", "4/7", "4/8"} {
		p, reached := record(t, l, slices.Concat(regiments("blue", "regular", i+3), regiments("red", "regular", 3))...), map[string]int{}
		for lost := 1; !p.game.Over; lost++ {
			p.enter(fmt.Sprint("lose b", lost-1), nil)
			if morale := p.read("blue1", "morale").Text(); reached[morale] == 0 {
				reached[morale] = lost
			}
		}
		if got := fmt.Sprint(reached["demoralised"], "/", reached["broken"]); got != want {
			t.Errorf("a division of %d gives way at %s, and should at %s", i+3, got, want)
		}
	}
}

// randomEntry fills in a question field by field, as the form on a phone does. The rules may yet refuse it.
func randomEntry(r *rand.Rand, g *engine.Game, q belief.Question) *engine.Answer {
	fields, seen := map[string]string{}, map[string]bool{}
	for {
		wanted := must(g.AnswerFields(q.ID, fields))
		i := slices.IndexFunc(wanted, func(f belief.Field) bool { return !seen[f.Name] })
		if i < 0 {
			return &engine.Answer{Key: q.Key, Fields: fields}
		}
		f := wanted[i]
		switch seen[f.Name] = true; {
		case f.Optional && r.IntN(4) > 0, f.Choices != nil && len(f.Choices) == 0:
		case f.Choices != nil && strings.HasPrefix(f.Type, "list"):
			fields[f.Name] = strings.Join(shuffled(r, f.Choices)[:min(len(f.Choices), 1+r.IntN(2))], ",")
		case f.Choices != nil:
			fields[f.Name] = pick(r, f.Choices...)
		case f.Type == "text":
			fields[f.Name] = pick(r, "farm", "mill")
		case strings.HasPrefix(f.Type, "list"):
			fields[f.Name] = pick(r, "1", "6", "1,6", "6,1")
		default:
			fields[f.Name] = pick(r, "0", "1", "1", "2", "2", "7", "100", "700")
		}
	}
}

// soundRecord checks the ruleset's own requirements.
func soundRecord(p *player) {
	p.game.Rules.Breaches(p.game.World, func(_ *value.Ref, message string, _ bool) { p.t.Fatalf("seed %d: %s", p.seed, message) })
}

// playEntries makes random entries to the end of the battle, and counts those of each kind.
func (p *player) playEntries(made map[string]int) {
	// A refusal cites its rule, where a fault in the ruleset would give a file and a line.
	refusal := regexp.MustCompile(`\[ruling: \w+\]$|also needs`)
	const patience = 120 // the entries before anyone will end the battle by agreement
	g, r := p.game, chance(p.seed, "entries")
	for refusals := 0; !g.Over; {
		if len(g.Waiting()) != 1 || refusals > 300 || len(p.journal) > 4*patience {
			p.t.Fatalf("seed %d: a dead end in turn %d, waiting for %v", p.seed, g.World.Turn, g.Waiting())
		}
		answer := randomEntry(r, g, g.Waiting()[0])
		what := answer.Fields["what"]
		tooSoon := slices.Contains([]string{"concede", "nightfall", "finish"}, what) && len(p.journal) < patience
		if seldom := map[string]int{"contact": 10, "lose": 10, "next": 3}[what]; tooSoon || seldom > 0 && r.IntN(seldom) > 0 {
			refusals++
			continue
		}
		before := must(g.Save())
		if err := g.Apply(engine.Input{Answer: answer}); err != nil {
			if refusals++; !refusal.MatchString(err.Error()) || string(must(g.Save())) != string(before) {
				p.t.Fatalf("seed %d, %v: %v", p.seed, answer.Fields, err)
			}
			continue
		}
		p.journal, refusals, g.Log = append(p.journal, engine.Input{Answer: answer}), 0, engine.Log{}
		made[what]++
		soundRecord(p)
	}
}

func TestRandomEntriesEndSoundly(t *testing.T) {
	t.Parallel()
	for _, name := range setup.BundledNames() {
		if load(name).rules.TakesOrders() {
			continue
		}
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			l, _, err := setup.Gather(setup.Request{Ruleset: name})
			must(l, err)
			made := map[string]int{}
			for seed := range 3 {
				start := func() *player {
					return &player{t: t, seed: seed, game: engine.Unstarted(l.Scenario, l.Scripts, fmt.Sprint(seed)), reports: map[string]int{}, sent: map[string][]string{}}
				}
				whole, broken := start(), start()
				whole.apply(engine.Input{Run: &engine.Run{}})
				whole.playEntries(made)
				must(referee.Report(whole.game, nil))
				must(referee.Handouts(whole.game))
				broken.game.AfterTask = func() { must(0, broken.game.Load(must(broken.game.Save()))) }
				for _, in := range whole.journal {
					must(0, broken.game.Apply(in))
					broken.game.AfterTask()
				}
				if diff := cmp.Diff(string(must(whole.game.Save())), string(must(broken.game.Save()))); diff != "" {
					t.Fatalf("seed %d: reloading changes the record: %s", seed, diff)
				}
			}
			if len(made) < 9 {
				t.Errorf("only these entries came up, so these battles test too little: %v", made)
			}
			g := must(engine.New(l.Scenario, l.Scripts, name))
			for range g.World.Calendar.Turns {
				if !g.Over {
					must(0, g.Apply(engine.Input{Run: &engine.Run{Auto: true}}))
				}
			}
			if !g.Over {
				t.Errorf("--auto stopped in turn %d", g.World.Turn)
			}
		})
	}
}

// Whatever forces meet in a random campaign make a record, whose outcome the campaign accepts.
func TestEveryBattleCanGoToTheTableAndBack(t *testing.T) {
	forEachRuleset(t, func(t *testing.T, l loaded, s subject) {
		const wanted = 15
		tables := map[string]loaded{"quickplay": load("quickplay"), "roster": load("roster")}
		met := map[string]bool{}
		for seed := 0; len(met) < wanted; seed++ {
			if seed > 300 {
				t.Fatalf("only %d battles came up", len(met))
			}
			p := newPlayer(t, l, s.scenario(chance(seed), chance(seed, 1)), seed)
			p.check = func(p *player) {
				for _, q := range p.game.Waiting() {
					if key := fmt.Sprint(seed, q.ID); q.Name == "battle" && !met[key] {
						met[key] = true
						for _, table := range l.rules.Tables {
							throughRecord(p, q, table, tables[table.Ruleset])
						}
					}
				}
			}
			p.play()
		}
	})
}

// throughRecord leaves the campaign as it was.
func throughRecord(p *player, q belief.Question, table *rules.Table, l loaded) {
	kept := newPlayer(p.t, l, []string{must(referee.TableScenario(p.game, q, table))}, p.seed)
	kept.apply(engine.Input{Run: &engine.Run{}})
	must(referee.Handouts(kept.game))
	for !kept.game.Over {
		kept.apply(engine.Input{Run: &engine.Run{Auto: true}})
	}
	before, answer := must(p.game.Save()), &engine.Answer{Key: q.Key, Fields: must(referee.TableAnswer(p.game, q, table, kept.game))}
	if err := p.game.Apply(engine.Input{Answer: answer}); err != nil {
		p.t.Fatalf("seed %d, under %s, %v: %v", p.seed, table.Ruleset, answer.Fields, err)
	}
	must(0, p.game.Load(before))
}
