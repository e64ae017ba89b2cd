package dice

import (
	"maps"
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"warden/internal/english"
	"warden/internal/fault"
)

// mostWork bounds the multiplications that one expression may take.
const mostWork = 20_000_000

// Odds is the number of ways to each total, of some that are all equally likely.
type Odds struct {
	ways  map[int]*big.Int
	outOf *big.Int
}

func certainly(total int) Odds { return Odds{map[int]*big.Int{total: big.NewInt(1)}, big.NewInt(1)} }

func add(ways map[int]*big.Int, total int, more *big.Int) {
	if ways[total] == nil {
		ways[total] = new(big.Int)
	}
	ways[total].Add(ways[total], more)
}

// Totals lists what can come up, from the least.
func (o Odds) Totals() []int { return slices.Sorted(maps.Keys(o.ways)) }

// Chance returns the chance of any total that accepts takes.
func (o Odds) Chance(accepts func(total int) bool) *big.Rat {
	sum := new(big.Int)
	for total, ways := range o.ways {
		if accepts(total) {
			sum.Add(sum, ways)
		}
	}
	return new(big.Rat).SetFrac(sum, o.outOf)
}

// Of returns the chance of one of the totals.
func (o Odds) Of(total int) *big.Rat { return new(big.Rat).SetFrac(o.ways[total], o.outOf) }

// plus adds a multiple of another, independent throw.
func (o Odds) plus(other Odds, times int) Odds {
	sum, product := Odds{map[int]*big.Int{}, new(big.Int).Mul(o.outOf, other.outOf)}, new(big.Int)
	for a, ours := range o.ways {
		for b, theirs := range other.ways {
			add(sum.ways, a+times*b, product.Mul(ours, theirs))
		}
	}
	return sum
}

func (d Dice) work() int {
	if d.Keep == d.Count {
		return d.Count * d.Count * d.Sides * d.Sides / 2
	}
	return d.Sides * d.Sides * d.Count * d.Count * d.Keep / 4
}

// Odds counts every way that the dice can fall.
func (d Dice) Odds() (Odds, error) {
	if d.work() > mostWork {
		return Odds{}, tooMuch(d.String())
	}
	if d.Keep < d.Count {
		return certainly(d.Plus).plus(d.keeping(), 1), nil
	}
	sum, die := certainly(d.Plus), Odds{map[int]*big.Int{}, big.NewInt(int64(d.Sides))}
	for face := range d.Sides {
		die.ways[face+1] = big.NewInt(1)
	}
	for range d.Count {
		sum = sum.plus(die, 1)
	}
	return sum, nil
}

// keeping deals out the faces from the best, so that the first dice to be given one are those kept.
func (d Dice) keeping() Odds {
	dealt := make([]map[int]*big.Int, d.Count+1) // ways to each kept total, by how many dice have a face
	dealt[0] = certainly(0).ways
	for rank := range d.Sides {
		face, next := d.Sides-rank, make([]map[int]*big.Int, d.Count+1)
		if d.Lowest {
			face = rank + 1
		}
		for used, totals := range dealt {
			choices, product := big.NewInt(1), new(big.Int) // of which dice show this face
			for more := 0; used+more <= d.Count && totals != nil; more++ {
				if next[used+more] == nil {
					next[used+more] = map[int]*big.Int{}
				}
				for total, ways := range totals {
					add(next[used+more], total+face*max(0, min(more, d.Keep-used)), product.Mul(ways, choices))
				}
				choices.Quo(choices.Mul(choices, big.NewInt(int64(d.Count-used-more))), big.NewInt(int64(more+1)))
			}
		}
		dealt = next
	}
	return Odds{dealt[d.Count], new(big.Int).Exp(big.NewInt(int64(d.Sides)), big.NewInt(int64(d.Count)), nil)}
}

func tooMuch(text string) error {
	return fault.New("%q has too many results to count exactly. Use fewer dice, or dice with fewer sides.", english.Shorten(text, 60))
}

var (
	comparison  = regexp.MustCompile(`>=|<=|==|!=|=|>|<`)
	orBetter    = regexp.MustCompile(`\s(\d+)\+\s*$`)
	runTogether = regexp.MustCompile(`\d\s+\d`)
	term        = regexp.MustCompile(`^([-+]?)(?:(\d{1,6})[*x])?([^-+*x]+)(?:[*x](\d{1,6}))?`)
)

// Question is a sum of dice and numbers, or a comparison of two.
type Question struct {
	// Odds is of the sum or, in a comparison, of the first less the second.
	Odds Odds
	// Holds is nil unless it is a comparison.
	Holds func(total int) bool
}

// Ask reads an expression such as "2d6 + 1", "3 * d6" or "3d6kh2 > 2d6".
func Ask(text string) (q Question, err error) {
	const mostTerms = 30
	typed := text
	text = orBetter.ReplaceAllString(text, " >= $1")
	bare := strings.NewReplacer("≥", ">=", "≤", "<=", "=>", ">=", "=<", "<=", "×", "*", "−", "-", "d%", "d100").
		Replace(strings.ToLower(strings.Join(strings.Fields(text), "")))
	sides, operator := comparison.Split(bare, -1), comparison.FindString(bare)
	malformed := fault.New("%q is not dice that Warden can read. Write it like 2d6+1, 3d6kh2, or \"2d6 >= 8\" in quotes.", english.Shorten(typed, 60))
	if len(sides) > 2 || slices.Contains(sides, "") || runTogether.MatchString(text) || strings.Count(bare, "+")+strings.Count(bare, "-") > mostTerms {
		return q, malformed
	}
	q.Odds = certainly(0)
	work := 0
	for i, rest := range sides {
		for first := true; rest != ""; first = false {
			parts := term.FindStringSubmatch(rest)
			if parts == nil || !first && parts[1] == "" {
				return q, malformed
			}
			times := map[bool]int{true: -1, false: 1}[(parts[1] == "-") != (i == 1)]
			for _, digits := range []string{parts[2], parts[4]} {
				if n, err := strconv.Atoi(digits); err == nil {
					times *= n
				}
			}
			if !notation.MatchString(parts[3]) && strings.Trim(parts[3], "0123456789") != "" {
				return q, malformed
			}
			odds, cost, err := oddsOf(parts[3], mostWork-work)
			if err != nil {
				return q, err
			}
			if work += cost + 10*len(odds.ways)*len(q.Odds.ways); work > mostWork {
				return q, tooMuch(text)
			}
			q.Odds, rest = q.Odds.plus(odds, times), rest[len(parts[0]):]
		}
	}
	if operator != "" {
		q.Holds = func(lead int) bool {
			return map[string]bool{">=": lead >= 0, "<=": lead <= 0, "==": lead == 0, "=": lead == 0, "!=": lead != 0, ">": lead > 0, "<": lead < 0}[operator]
		}
	}
	return q, nil
}

func oddsOf(text string, budget int) (odds Odds, cost int, err error) {
	if n, err := strconv.ParseInt(text, 10, 21); err == nil {
		return certainly(int(n)), 0, nil
	}
	d, err := Parse(text)
	if err == nil && d.work() > budget {
		err = tooMuch(text)
	}
	if err == nil {
		odds, err = d.Odds()
	}
	return odds, d.work(), err
}
