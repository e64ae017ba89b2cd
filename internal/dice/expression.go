package dice

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"warden/internal/english"
	"warden/internal/fault"
)

const mostSigns = 30 // how many of + and - an expression may have

var (
	comparison  = regexp.MustCompile(`>=|<=|==|!=|=|>|<`)
	orBetter    = regexp.MustCompile(`\s(\d+)\+\s*$`) // as in "d6 4+"
	runTogether = regexp.MustCompile(`\d\s+\d`)       // two numbers that would become one without their space

	// term matches a sign, a multiplier, some dice or a number, and another multiplier. Only the third must be there.
	term = regexp.MustCompile(`^([-+]?)(?:(\d{1,6})[*x])?([^-+*x]+)(?:[*x](\d{1,6}))?`)

	plainSymbols = strings.NewReplacer("≥", ">=", "≤", "<=", "=>", ">=", "=<", "<=", "×", "*", "−", "-", "d%", "d100")
)

// comparisons gives the test that each operator makes of its left side less its right.
var comparisons = map[string]func(lead int) bool{
	">=": func(lead int) bool { return lead >= 0 },
	"<=": func(lead int) bool { return lead <= 0 },
	"==": func(lead int) bool { return lead == 0 },
	"=":  func(lead int) bool { return lead == 0 },
	"!=": func(lead int) bool { return lead != 0 },
	">":  func(lead int) bool { return lead > 0 },
	"<":  func(lead int) bool { return lead < 0 },
}

// Expression is a sum of dice and numbers, or a comparison of two such sums.
type Expression struct {
	// Odds is the odds of the sum or, in a comparison, of the first sum less the second.
	Odds Odds
	// Holds reports whether the comparison is true at one of the totals of Odds. It is nil for a sum.
	Holds func(total int) bool
}

// ParseExpression reads an expression such as "2d6 + 1", "3 * d6" or "3d6kh2 > 2d6", and counts its odds.
// It returns a fault if the expression is malformed, or would take too long to count.
func ParseExpression(text string) (Expression, error) {
	spelt := orBetter.ReplaceAllString(text, " >= $1")
	c := &calculation{typed: text, spelt: spelt, odds: certainly(0)}
	bare := plainSymbols.Replace(strings.ToLower(strings.Join(strings.Fields(spelt), "")))
	sums := comparison.Split(bare, -1)
	isOneOrTwoSums := len(sums) <= 2 && !slices.Contains(sums, "")
	signs := strings.Count(bare, "+") + strings.Count(bare, "-")
	if !isOneOrTwoSums || runTogether.MatchString(spelt) || signs > mostSigns {
		return Expression{}, c.malformed()
	}
	for i, sum := range sums {
		sign := 1
		if i == 1 {
			sign = -1
		}
		if err := c.addSum(sum, sign); err != nil {
			return Expression{}, err
		}
	}
	return Expression{Odds: c.odds, Holds: comparisons[comparison.FindString(bare)]}, nil
}

// calculation is the state of counting the odds of one expression.
type calculation struct {
	typed string // the expression as it was given
	spelt string // the same, with "4+" spelt out as ">= 4"
	odds  Odds   // of the terms so far
	work  int    // what those terms have cost
}

func (c *calculation) malformed() error {
	return fault.New(`%q is not dice that Warden can read. Write it like 2d6+1, 3d6kh2, or "2d6 >= 8" in quotes.`,
		english.Shorten(c.typed, 60))
}

// addSum adds each term of a sum that has no spaces or, if sign is -1, takes each away.
func (c *calculation) addSum(sum string, sign int) error {
	for rest := sum; rest != ""; {
		parts := term.FindStringSubmatch(rest)
		if parts == nil {
			return c.malformed()
		}
		whole, ownSign, before, operand, after := parts[0], parts[1], parts[2], parts[3], parts[4]
		isFirst := len(rest) == len(sum)
		if ownSign == "" && !isFirst {
			return c.malformed()
		}
		times := sign * numberOr(before, 1) * numberOr(after, 1)
		if ownSign == "-" {
			times = -times
		}
		if err := c.addTerm(operand, times); err != nil {
			return err
		}
		rest = rest[len(whole):]
	}
	return nil
}

// addTerm adds a multiple of some dice, or of a number.
func (c *calculation) addTerm(operand string, times int) error {
	isNumber := strings.Trim(operand, "0123456789") == ""
	if !isNumber && !notation.MatchString(operand) {
		return c.malformed()
	}
	odds, work, err := oddsOf(operand, mostWork-c.work)
	if err != nil {
		return err
	}
	const workPerPair = 10 // for adding one of its totals to one of those so far
	c.work += work + workPerPair*len(odds.ways)*len(c.odds.ways)
	if c.work > mostWork {
		return tooMuchWork(c.spelt)
	}
	c.odds = c.odds.plus(odds, times)
	return nil
}

// oddsOf returns the odds of some dice or of a number, and the work that they took, which is at most budget.
func oddsOf(operand string, budget int) (odds Odds, work int, err error) {
	const numberBits = 21 // enough for about a million
	if n, err := strconv.ParseInt(operand, 10, numberBits); err == nil {
		return certainly(int(n)), 0, nil
	}
	d, err := Parse(operand)
	if err != nil {
		return Odds{}, 0, err
	}
	if d.work() > budget {
		return Odds{}, 0, tooMuchWork(operand)
	}
	odds, err = d.Odds()
	return odds, d.work(), err
}
