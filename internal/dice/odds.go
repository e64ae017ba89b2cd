package dice

import (
	"maps"
	"math/big"
	"slices"

	"warden/internal/english"
	"warden/internal/fault"
)

// mostWork bounds the multiplications that counting one expression may take.
const mostWork = 20_000_000

// tally holds the number of ways to reach each total. It has no entry for a total that cannot come up.
type tally map[int]*big.Int

func (t tally) add(total int, ways *big.Int) {
	if t[total] == nil {
		t[total] = new(big.Int)
	}
	t[total].Add(t[total], ways)
}

// Odds is the exact chance of each total of some dice. It never changes once made. The zero value has no
// totals, and cannot be asked for a chance.
type Odds struct {
	ways  tally
	outOf *big.Int // the number of ways in all, each as likely as the next
}

// certainly returns the odds of a plain number.
func certainly(total int) Odds {
	return Odds{ways: tally{total: big.NewInt(1)}, outOf: big.NewInt(1)}
}

// oneDie returns the odds of a single die.
func oneDie(sides int) Odds {
	die := Odds{ways: tally{}, outOf: big.NewInt(int64(sides))}
	for face := 1; face <= sides; face++ {
		die.ways[face] = big.NewInt(1)
	}
	return die
}

// Totals returns a new list of the totals that can come up, from the least.
func (o Odds) Totals() []int { return slices.Sorted(maps.Keys(o.ways)) }

// Chance returns the chance of a total for which accepts is true. It calls accepts in no particular order.
func (o Odds) Chance(accepts func(total int) bool) *big.Rat {
	sum := new(big.Int)
	for total, ways := range o.ways {
		if accepts(total) {
			sum.Add(sum, ways)
		}
	}
	return new(big.Rat).SetFrac(sum, o.outOf)
}

// Of returns the chance of one total, which must be among [Odds.Totals].
func (o Odds) Of(total int) *big.Rat { return new(big.Rat).SetFrac(o.ways[total], o.outOf) }

// plus returns the odds after adding a multiple of another, independent throw.
func (o Odds) plus(other Odds, times int) Odds {
	sum := Odds{ways: tally{}, outOf: new(big.Int).Mul(o.outOf, other.outOf)}
	product := new(big.Int)
	for ourTotal, ourWays := range o.ways {
		for theirTotal, theirWays := range other.ways {
			sum.ways.add(ourTotal+times*theirTotal, product.Mul(ourWays, theirWays))
		}
	}
	return sum
}

// work estimates the multiplications that [Dice.Odds] takes.
func (d Dice) work() int {
	if d.Keep == d.Count {
		return d.Count * d.Count * d.Sides * d.Sides / 2
	}
	return d.Sides * d.Sides * d.Count * d.Count * d.Keep / 4
}

// Odds counts every way that the dice can fall. It returns a fault if that would take too long.
func (d Dice) Odds() (Odds, error) {
	if d.work() > mostWork {
		return Odds{}, tooMuchWork(d.String())
	}
	sum := certainly(d.Plus)
	if d.Keep < d.Count {
		return sum.plus(d.oddsOfKept(), 1), nil
	}
	die := oneDie(d.Sides)
	for range d.Count {
		sum = sum.plus(die, 1)
	}
	return sum, nil
}

// oddsOfKept returns the odds of the sum of the dice that are kept. It deals out the faces to the dice from
// the best to the worst, so that the first dice to be given a face are those kept.
func (d Dice) oddsOfKept() Odds {
	dealt := make([]tally, d.Count+1)
	dealt[0] = certainly(0).ways
	for rank := range d.Sides {
		face := d.Sides - rank
		if d.Lowest {
			face = rank + 1
		}
		dealt = d.deal(face, dealt)
	}
	outOf := new(big.Int).Exp(big.NewInt(int64(d.Sides)), big.NewInt(int64(d.Count)), nil)
	return Odds{ways: dealt[d.Count], outOf: outOf}
}

// deal gives a face to any number of the dice that have none yet. In both dealt and the result, item n tallies
// the kept totals when n dice have a face.
func (d Dice) deal(face int, dealt []tally) []tally {
	next := make([]tally, len(dealt))
	for n := range next {
		next[n] = tally{}
	}
	product := new(big.Int)
	for used, totals := range dealt {
		left := d.Count - used
		choices := big.NewInt(1) // the ways to choose which of the dice left show this face
		for showing := 0; showing <= left; showing++ {
			kept := max(0, min(showing, d.Keep-used))
			for total, ways := range totals {
				next[used+showing].add(total+face*kept, product.Mul(ways, choices))
			}
			choices.Mul(choices, big.NewInt(int64(left-showing)))
			choices.Quo(choices, big.NewInt(int64(showing+1)))
		}
	}
	return next
}

func tooMuchWork(text string) error {
	return fault.New("%q has too many results to count exactly. Use fewer dice, or dice with fewer sides.",
		english.Shorten(text, 60))
}
