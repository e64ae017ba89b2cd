package engine

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strconv"

	"warden/engine/internal/value"
	"warden/internal/dice"
	"warden/internal/fault"
)

// This file tells how the ruleset's dice would settle a battle that waits. It rehearses the battle's task on a copy of
// the game, once for each way that the dice can fall. The campaign's own seed plays no part, so nothing is given away.

// mostTrials bounds the rehearsals. Dice that can fall in more ways than that are sampled.
const mostTrials = 800

// trial is one rehearsal, in which the first rolls have totals that are set beforehand.
type trial struct {
	totals []int
	thrown []dice.Dice // by all the rolls so far
}

// totalFor notes a roll, and gives its total: the one that is set, or else the one that was rolled.
func (t *trial) totalFor(throw dice.Dice, rolled int) int {
	t.thrown = append(t.thrown, throw)
	if len(t.thrown) > len(t.totals) {
		return rolled
	}
	return t.totals[len(t.thrown)-1]
}

// possibleResult is one way in which a battle can end.
type possibleResult struct {
	winner int // the index of a camp, or -1 for a draw
	margin string
}

// reckoning is the odds of one battle, as they are added up.
type reckoning struct {
	game     *Game // the copy
	question string
	task     func() // that which asks it
	trials   int

	chances   map[possibleResult]float64
	losses    [2]float64 // by camp: what it can expect to lose
	isSampled bool
}

// oddsOf gives the record that view.View.Evaluate describes, or null if the question is no battle that dice can settle.
func (g *Game) oddsOf(questionID string) value.Value {
	copied := fault.Must(g.Clone(""))
	copied.state.Entered = nil
	copied.run = Run{Auto: true}
	r := &reckoning{game: copied, question: questionID, chances: map[possibleResult]float64{}}
	for _, task := range copied.tasksInHand() {
		r.task = task
		if fought, _ := r.try(nil); fought != nil && fought.how != byPerson {
			r.explore(nil, 1, mostTrials)
			return r.record()
		}
	}
	return value.Null()
}

// tasksInHand lists the work that the questions which wait can have come from.
func (g *Game) tasksInHand() (all []func()) {
	if !g.hasTaskReady() {
		phase := g.rules.Phases[g.state.Phase]
		return []func(){func() { g.doJob(phase, g.scripts.inPhase[phase.Name]) }}
	}
	for _, t := range g.state.Agenda {
		if t.compare(&g.state.Agenda[0]) == 0 {
			all = append(all, func() { g.doTask(t) })
		}
	}
	return all
}

// try rehearses the task. It returns the battle as it ended, or nil if it did not, and the dice that were thrown.
func (r *reckoning) try(totals []int) (*fight, []dice.Dice) {
	g := r.game
	r.trials++
	g.state.Seed = strconv.Itoa(r.trials)
	g.trial = &trial{totals: totals}
	g.asked = nil
	var fought *fight
	g.rehearse(func() {
		r.task()
		at := slices.IndexFunc(g.fights, func(f *fight) bool { return f.question.ID == r.question })
		if at >= 0 {
			fought = g.fights[at]
		}
	})
	return fought, g.trial.thrown
}

// explore adds in all the ways in which the dice can begin with some totals, which together have some chance. It may
// make about as many trials as its budget.
func (r *reckoning) explore(totals []int, chance float64, budget int) {
	fought, thrown := r.try(totals)
	if len(thrown) <= len(totals) {
		r.add(fought, chance)
		return
	}
	next := thrown[len(totals)]
	odds, err := next.Odds()
	if ways := next.Most() - next.Least() + 1; err == nil && ways <= budget {
		for _, total := range odds.Totals() {
			share, _ := odds.Of(total).Float64()
			r.explore(append(slices.Clip(totals), total), chance*share, budget/ways)
		}
		return
	}
	r.isSampled = true
	r.add(fought, chance/float64(budget))
	for range budget - 1 {
		fought, _ = r.try(totals)
		r.add(fought, chance/float64(budget))
	}
}

func (r *reckoning) add(f *fight, chance float64) {
	if f == nil {
		return
	}
	hasWon := func(camp value.Value) bool { return value.Equal(camp, f.winners) }
	r.chances[possibleResult{winner: slices.IndexFunc(f.camps, hasWon), margin: f.margin}] += chance
	for _, force := range f.forces {
		for i, camp := range f.camps {
			if value.Contains(camp.Items(), force.side) {
				r.losses[i] += float64(chance * force.lost.Float()) // the conversion rounds alike on every machine
			}
		}
	}
}

func (r *reckoning) record() value.Value {
	var results []value.Value
	for _, result := range slices.SortedFunc(maps.Keys(r.chances), possibleResult.compare) {
		results = append(results, recordOfFields(fields{
			"camp":   value.OfInt(result.winner),
			"margin": value.OfText(result.margin),
			"chance": toFourPlaces(r.chances[result]),
		}))
	}
	return recordOfFields(fields{
		"results": value.OfList(results),
		"losses":  value.OfList([]value.Value{toFourPlaces(r.losses[0]), toFourPlaces(r.losses[1])}),
		"exact":   value.OfBool(!r.isSampled),
	})
}

func (p possibleResult) compare(other possibleResult) int {
	return cmp.Or(p.winner-other.winner, cmp.Compare(p.margin, other.margin))
}

func toFourPlaces(n float64) value.Value {
	return value.Fraction(int64(math.Round(n*10_000)), 10_000).Value()
}
