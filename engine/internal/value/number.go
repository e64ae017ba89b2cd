package value

import (
	"cmp"
	"math"
	"math/big"
	"math/bits"
	"regexp"
	"strconv"
	"strings"

	"warden/internal/fault"
)

// Number is an exact fraction in lowest terms. The zero value is 0, and ==
// compares numbers. Arithmetic that would overflow raises a fault.
type Number struct {
	top    int64
	bottom int64 // the denominator less one, so that the zero value is 0/1
}

// largest keeps every whole number exact in Lua and JSON too.
const largest = 1 << 53

// Whole returns n as a Number.
func Whole(n int) Number { return Number{top: int64(n)} }

// Fraction returns top/bottom. It raises a fault if bottom is 0.
func Fraction(top, bottom int64) Number {
	if bottom == 0 {
		fault.Raise("This divides by zero. Test the divisor first.")
	}
	if bottom < 0 {
		top, bottom = -top, -bottom
	}
	divisor := greatestCommonDivisor(max(top, -top), bottom)
	return Number{top: checked(top / divisor), bottom: checked(bottom/divisor) - 1}
}

func greatestCommonDivisor(a, b int64) int64 {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

func tooLarge() {
	fault.Raise("A number here has grown too large to keep exactly. Round it, or use smaller numbers.")
}

// checked returns n, or raises a fault if it is beyond largest.
func checked(n int64) int64 {
	if n > largest || n < -largest {
		tooLarge()
	}
	return n
}

// times returns a * b, or raises a fault unless two such products could be added without overflow.
func times(a, b int64) int64 {
	high, low := bits.Mul64(uint64(max(a, -a)), uint64(max(b, -b)))
	if high != 0 || low > math.MaxInt64/2 {
		tooLarge()
	}
	return a * b
}

// Add returns n + m.
func (n Number) Add(m Number) Number {
	if n.bottom|m.bottom == 0 {
		return Number{top: checked(n.top + m.top)}
	}
	return Fraction(times(n.top, m.bottom+1)+times(m.top, n.bottom+1), times(n.bottom+1, m.bottom+1))
}

// Neg returns -n.
func (n Number) Neg() Number { return Number{-n.top, n.bottom} }

// Sub returns n - m.
func (n Number) Sub(m Number) Number { return n.Add(m.Neg()) }

// Mul returns n * m.
func (n Number) Mul(m Number) Number {
	return Fraction(times(n.top, m.top), times(n.bottom+1, m.bottom+1))
}

// Div returns n / m. It raises a fault if m is 0.
func (n Number) Div(m Number) Number {
	return Fraction(times(n.top, m.bottom+1), times(n.bottom+1, m.top))
}

// Mod returns what is left of n after dividing by m, with the sign of m. It raises a fault if m is 0.
func (n Number) Mod(m Number) Number { return n.Sub(n.Div(m).Floor().Mul(m)) }

// Cmp returns -1, 0 or 1 as n is less than, equal to or more than m.
func (n Number) Cmp(m Number) int {
	if n.bottom != m.bottom {
		return n.crossCmp(m)
	}
	return int(max(-1, min(n.top-m.top, 1)))
}

// crossCmp is Cmp for different denominators, kept apart so that Go inlines the rest.
func (n Number) crossCmp(m Number) int {
	return cmp.Compare(times(n.top, m.bottom+1), times(m.top, n.bottom+1))
}

// Sign returns -1, 0 or 1.
func (n Number) Sign() int { return cmp.Compare(n.top, 0) }

// Floor rounds down.
func (n Number) Floor() Number {
	whole := n.top / (n.bottom + 1)
	if n.top < 0 && n.bottom != 0 {
		whole--
	}
	return Number{top: whole}
}

// Ceil rounds up.
func (n Number) Ceil() Number { return n.Neg().Floor().Neg() }

// Round rounds to the nearest whole number, and a half up.
func (n Number) Round() Number {
	half := Number{top: 1, bottom: 2 - 1}
	return n.Add(half).Floor()
}

// IsWhole reports whether n has no fractional part.
func (n Number) IsWhole() bool { return n.bottom == 0 }

// Int returns n rounded down.
func (n Number) Int() int {
	if n.bottom == 0 {
		return int(n.top)
	}
	return int(n.Floor().top)
}

// Float returns the nearest float.
func (n Number) Float() float64 { return float64(n.top) / float64(n.bottom+1) }

// String is for people: at most two decimal places.
func (n Number) String() string {
	if n.IsWhole() {
		return strconv.FormatInt(n.top, 10)
	}
	return strings.TrimSuffix(strings.TrimRight(strconv.FormatFloat(n.Float(), 'f', 2, 64), "0"), ".")
}

// MarshalText writes n exactly, as "3" or "3/2".
func (n Number) MarshalText() ([]byte, error) {
	text := strconv.AppendInt(nil, n.top, 10)
	if !n.IsWhole() {
		text = strconv.AppendInt(append(text, '/'), n.bottom+1, 10)
	}
	return text, nil
}

// UnmarshalText reads what [ParseNumber] does.
func (n *Number) UnmarshalText(text []byte) error {
	parsed, ok := ParseNumber(string(text))
	if !ok {
		return fault.New("%q is not a number.", text)
	}
	*n = parsed
	return nil
}

// numeral matches a decimal or a fraction. It bounds the digits, so that no text is slow to read.
var numeral = regexp.MustCompile(`^[-+]?(\d{1,18}(\.\d{0,18})?|\.\d{1,18})([eE][-+]?\d{1,2})?$` +
	`|^-?\d{1,18}/[1-9]\d{0,17}$`)

// ParseNumber reads "3", "-1.5", "1e3" or "3/2". It reports false for anything else,
// and for a number that cannot be kept exactly.
func ParseNumber(text string) (Number, bool) {
	if n, err := strconv.ParseInt(text, 10, 53); err == nil {
		return Number{top: n}, true
	}
	if !numeral.MatchString(text) {
		return Number{}, false
	}
	exact, ok := new(big.Rat).SetString(text)
	if !ok || exact.Num().BitLen() > 53 || exact.Denom().BitLen() > 53 {
		return Number{}, false
	}
	return Fraction(exact.Num().Int64(), exact.Denom().Int64()), true
}

// FromFloat returns the simplest fraction that f stands for, so that a third
// comes back from a script as a third. It raises a fault if f is too large or not a number.
func FromFloat(f float64) Number {
	if math.IsNaN(f) || math.IsInf(f, 0) {
		fault.Raise("This is not a number. Has something been divided by zero?")
	}
	if math.Abs(f) > largest {
		tooLarge()
	}
	if f == math.Trunc(f) {
		return Number{top: int64(f)}
	}
	return simplestFraction(f)
}

// simplestFraction takes terms of f's continued fraction until it is close enough, or the next would be too fine.
func simplestFraction(f float64) Number {
	const (
		finest      = 1e7   // the largest denominator
		closeEnough = 1e-13 // as a share of f
	)
	top, bottom := math.Floor(f), 1.0
	lastTop, lastBottom := 1.0, 0.0
	for rest := f - top; rest > 0 && math.Abs(top/bottom-f) > closeEnough*math.Abs(f); {
		term := math.Floor(1 / rest)
		rest = 1/rest - term
		// The conversions forbid fused arithmetic, which differs between processors.
		nextTop, nextBottom := float64(term*top)+lastTop, float64(term*bottom)+lastBottom
		if nextBottom > finest || math.Abs(nextTop) > largest {
			break
		}
		lastTop, lastBottom = top, bottom
		top, bottom = nextTop, nextBottom
	}
	return Fraction(int64(top), int64(bottom))
}
