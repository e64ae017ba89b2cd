package sim

import (
	"math"

	"warden/internal/engine"
	"warden/internal/engine/rules"
	"warden/internal/engine/scenario"
	"warden/internal/engine/value"
)

// The measures of a game. Each side's wins follow these, and then each side's losses.
const (
	turnsPlayed = iota
	battlesFought
	evenings // turns with a battle
	contactTurn
	drawn
	firstWins
)

// outcome is how one game went.
type outcome struct {
	contact  int // the turn of the first, or 0
	battles  []battle
	measures []int64
}

type battle struct{ turn, place int } // place is -1 for none

func (o *outcome) count(g *engine.Game, kind string, subject value.Value) {
	turn := max(g.World.Turn, 1)
	if o.contact == 0 {
		o.contact = turn
	}
	if kind == rules.Battle {
		b := battle{turn, -1}
		if subject.Kind() == value.Place {
			b.place = subject.Ref().Index
		}
		o.battles = append(o.battles, b)
	}
}

func lossesOf(g *engine.Game) (losses []int64) {
	for _, side := range g.World.All(value.Side).Items() {
		lost := 0
		if measure := g.Rules.Losses.Of; measure != nil {
			lost = measure.Number(g.World, side).Round().Int()
		}
		losses = append(losses, int64(lost))
	}
	return losses
}

// finish takes the measures. Armies that never meet count as meeting in the turn after the last.
func (o *outcome) finish(g *engine.Game, lossesBefore []int64) {
	one := map[bool]int64{true: 1}
	nights, contact := 0, o.contact
	for i, b := range o.battles {
		nights += int(one[i == 0 || o.battles[i-1].turn != b.turn])
	}
	if contact == 0 {
		contact = g.World.Turn + 1
	}
	o.measures = append(o.measures, int64(g.World.Turn), int64(len(o.battles)), int64(nights), int64(contact), one[g.Winner == ""])
	for _, side := range g.World.All(value.Side).Items() {
		o.measures = append(o.measures, one[side.Text() == g.Winner])
	}
	for i, lost := range lossesOf(g) {
		o.measures = append(o.measures, lost-lossesBefore[i])
	}
}

// Sum is enough of some whole numbers to give their mean and its error.
type Sum struct{ Count, Total, Squares int64 }

func (s *Sum) add(n int64) { s.merge(Sum{1, n, n * n}) }
func (s *Sum) merge(other Sum) {
	*s = Sum{s.Count + other.Count, s.Total + other.Total, s.Squares + other.Squares}
}
func (s Sum) mean() float64 { return float64(s.Total) / float64(max(s.Count, 1)) }

// standardError is infinite for fewer than two.
func (s Sum) standardError() float64 {
	if s.Count < 2 {
		return math.Inf(1)
	}
	return math.Sqrt(max(0, float64(s.Squares)-float64(s.Total)*s.mean()) / float64(s.Count-1) / float64(s.Count))
}

// Tally is the sums of one variant.
type Tally struct {
	Measures []Sum
	Contacts []int64 // games, by the turn of their first contact; at 0, those with none
	ByTurn   []int64 // battles
	ByPlace  []int64
}

func newTally(s *scenario.Scenario) *Tally {
	return &Tally{Measures: make([]Sum, firstWins+2*len(s.Start.All(value.Side).Items())), ByPlace: make([]int64, len(s.Start.All(value.Place).Items()))}
}

func addAt(counts *[]int64, at int, more int64) {
	*counts = append(*counts, make([]int64, max(0, at+1-len(*counts)))...)
	(*counts)[at] += more
}

func (t *Tally) add(o *outcome) {
	for i, measure := range o.measures {
		t.Measures[i].add(measure)
	}
	addAt(&t.Contacts, o.contact, 1)
	addAt(&t.ByTurn, int(o.measures[turnsPlayed]), 0)
	for _, b := range o.battles {
		if addAt(&t.ByTurn, b.turn, 1); b.place >= 0 {
			t.ByPlace[b.place]++
		}
	}
}

func (t *Tally) merge(other *Tally) {
	for i, sum := range other.Measures {
		t.Measures[i].merge(sum)
	}
	for counts, theirs := range map[*[]int64][]int64{&t.Contacts: other.Contacts, &t.ByTurn: other.ByTurn, &t.ByPlace: other.ByPlace} {
		for at, more := range theirs {
			addAt(counts, at, more)
		}
	}
}
