package dice

import (
	"fmt"
	"math/big"
	"slices"
	"strings"
	"testing"
)

// enumerate goes through every way that the dice can fall, one by one.
func enumerate(d Dice) (ways map[int]int64, outOf int64) {
	ways = map[int]int64{}
	outOf = 1
	for range d.Count {
		outOf *= int64(d.Sides)
	}
	for way := range int(outOf) {
		var faces []int
		for rest := way; len(faces) < d.Count; rest /= d.Sides {
			faces = append(faces, rest%d.Sides+1)
		}
		slices.Sort(faces)
		if !d.Lowest {
			slices.Reverse(faces)
		}
		total := d.Plus
		for _, face := range faces[:d.Keep] {
			total += face
		}
		ways[total]++
	}
	return ways, outOf
}

func TestOddsAgreeWithCountingEveryThrow(t *testing.T) {
	for count := 1; count <= 5; count++ {
		for keep := 1; keep <= count; keep++ {
			for _, form := range []string{"%dd2kh%d", "%dd6kh%d+3", "%dd6kl%d", "%dd7kl%d-2"} {
				d, _ := Parse(fmt.Sprintf(form, count, keep))
				ways, outOf := enumerate(d)
				odds, err := d.Odds()
				if err != nil || len(odds.Totals()) != len(ways) {
					t.Fatalf("%v has the totals %v: %v", d, odds.Totals(), err)
				}
				for total, n := range ways {
					if got := odds.Of(total); got.Cmp(big.NewRat(n, outOf)) != 0 {
						t.Errorf("%v shows %d in %d of %d throws, not %v", d, total, n, outOf, got)
					}
				}
			}
		}
	}
}

func TestComparisons(t *testing.T) {
	for text, want := range map[string]string{
		"2d6 >= 8": "5/12", "2D6 ≥ 8": "5/12", "8 <= 2d6": "5/12", "2d6 > 8": "5/18", "2d6 < 8": "7/12",
		"2d6 = 7": "1/6", "2d6 == 7": "1/6", "2d6 != 7": "5/6",
		"d6 > d6": "5/12", "d6 + 1 > d6": "7/12", "d6 - d6 >= 0": "7/12", "d6 > d6 - 1": "7/12",
		"-d6 < -4": "1/3", "2d6 = 2d6": "73/648",
		"2*d6 = 7": "0", "d6 x 2 >= 10": "1/3", "d4 + d6 = 10": "1/24",
		"2d20kh1 = 20": "39/400", "2d20kl1 = 20": "1/400", "3 > 2": "1",
		"d6 4+": "1/2", "2d6 => 8": "5/12", "d% =< 30": "3/10",
	} {
		parsed, err := ParseExpression(text)
		if err != nil {
			t.Errorf("%s: %v", text, err)
		} else if got := parsed.Odds.Chance(parsed.Holds).RatString(); got != want {
			t.Errorf("%s is %s, want %s", text, got, want)
		}
	}
}

func TestAbsurdAndMalformedExpressionsAreRefused(t *testing.T) {
	for _, text := range []string{
		"", ">", "2d6 >", "1 < d6 < 4", "2d6 +", "2d6 ** 2", "d6 * d6", "2d6/2", "(2d6)", "two", "1 2", "2d6 2",
		"99999999999999999999", "1000000d1000000", "100d1000kh50", "99d999 > 99d999",
		"d1000 + 1000*d1000 + 999999*d1000", strings.Repeat("d6+", 1000) + "1",
	} {
		if _, err := ParseExpression(text); err == nil {
			t.Errorf("%.40q was accepted", text)
		}
	}
}

func FuzzParseExpression(f *testing.F) {
	for _, seed := range []string{"3d6kh2 > 2d6", "2*d6 - d4 + 1", "d10 != 3", "999999*d6*999999"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		parsed, err := ParseExpression(text)
		if err == nil && parsed.Odds.Chance(func(int) bool { return true }).RatString() != "1" {
			t.Errorf("the chances of %q do not add up to 1", text)
		}
	})
}
