package sim

import (
	"math"

	"warden/engine/view"
)

// The indexes of the measures of a game. Those of each side follow, at [winsOf], [sharedWinsOf] and [lossesOf].
const (
	turnsPlayed = iota
	battlesFought
	battleTurns // turns with a battle
	tableBattles
	tableTurns // turns with a battle for the table
	contactTurn
	drawn
	firstOfSides
)

// winsOf, sharedWinsOf and lossesOf give the indexes of the measures of a side, by its rank.
func winsOf(side int) int       { return firstOfSides + 3*side }
func sharedWinsOf(side int) int { return winsOf(side) + 1 }
func lossesOf(side int) int     { return winsOf(side) + 2 }

func measureCount(sides int) int { return winsOf(sides) }

// outcome is how one game went.
type outcome struct {
	contact  int      // the turn of the first, or 0
	battles  []battle // in the order fought
	measures []int64  // taken once it has ended
}

type battle struct {
	turn  int
	place int // its rank, or nowhere
}

const nowhere = -1

// reset readies o for another game, and keeps its memory.
func (o *outcome) reset() {
	o.contact = 0
	o.battles = o.battles[:0]
}

// count notes a "battle" or a "contact". One in the opening counts as in the first turn.
func (o *outcome) count(kind string, turn int, subject view.Value) {
	turn = max(turn, 1)
	if o.contact == 0 {
		o.contact = turn
	}
	if kind != "battle" {
		return
	}
	place := nowhere
	if subject.Kind() == view.Place {
		place = subject.Rank()
	}
	o.battles = append(o.battles, battle{turn: turn, place: place})
}

func (o *outcome) turnsWithBattles() (turns int64) {
	for i, b := range o.battles {
		if i == 0 || o.battles[i-1].turn != b.turn {
			turns++
		}
	}
	return turns
}

// Sum is enough of some whole numbers to give their mean and its error: how many there are, their total,
// and the total of their squares.
type Sum struct{ Count, Total, Squares int64 }

func (s *Sum) add(n int64) { s.merge(Sum{Count: 1, Total: n, Squares: n * n}) }

func (s *Sum) merge(other Sum) {
	s.Count += other.Count
	s.Total += other.Total
	s.Squares += other.Squares
}

// mean is 0 for no numbers.
func (s Sum) mean() float64 { return float64(s.Total) / float64(max(s.Count, 1)) }

// standardError is infinite for fewer than two.
func (s Sum) standardError() float64 {
	if s.Count < 2 {
		return math.Inf(1)
	}
	variance := max(0, float64(s.Squares)-float64(s.Total)*s.mean()) / float64(s.Count-1)
	return math.Sqrt(variance / float64(s.Count))
}

// Tally is the sums of one variant.
type Tally struct {
	Measures []Sum
	Contacts []int64 // games, by the turn of their first contact; at 0, those with none
	ByTurn   []int64 // battles, as far as the last turn of the longest game
	ByPlace  []int64 // battles, by the rank of their place
}

func newTally(sides, places int) *Tally {
	return &Tally{Measures: make([]Sum, measureCount(sides)), ByPlace: make([]int64, places)}
}

// reaching returns some counts, with zeros added if they do not reach an index.
func reaching(counts []int64, index int) []int64 {
	for len(counts) <= index {
		counts = append(counts, 0)
	}
	return counts
}

func (t *Tally) add(o *outcome) {
	for i, measure := range o.measures {
		t.Measures[i].add(measure)
	}
	t.Contacts = reaching(t.Contacts, o.contact)
	t.Contacts[o.contact]++
	t.ByTurn = reaching(t.ByTurn, int(o.measures[turnsPlayed]))
	for _, b := range o.battles {
		t.ByTurn = reaching(t.ByTurn, b.turn)
		t.ByTurn[b.turn]++
		if b.place != nowhere {
			t.ByPlace[b.place]++
		}
	}
}

func (t *Tally) merge(other *Tally) {
	for i, sum := range other.Measures {
		t.Measures[i].merge(sum)
	}
	t.Contacts = addCounts(t.Contacts, other.Contacts)
	t.ByTurn = addCounts(t.ByTurn, other.ByTurn)
	t.ByPlace = addCounts(t.ByPlace, other.ByPlace)
}

// addCounts adds each of more to the count at the same index, and returns the counts.
func addCounts(counts, more []int64) []int64 {
	counts = reaching(counts, len(more)-1)
	for i, count := range more {
		counts[i] += count
	}
	return counts
}
