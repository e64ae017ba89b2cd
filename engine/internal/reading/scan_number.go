package reading

import (
	"slices"
	"strconv"
	"strings"

	"warden/engine/internal/value"
	"warden/internal/fault"
)

// This file reads numbers and fractions, in digits or in words.

var (
	numerators   = numbersListed("numerators")
	denominators = numbersListed("denominators")
	tens         = numbersListed("tens")
)

// scales are the words that multiply the number before them, the least first.
var scales = []struct {
	word  string
	worth int
}{{"hundred", 100}, {"thousand", 1000}}

// numbersListed returns the number of each word in a section of the vocabulary whose entries are like "half 2".
func numbersListed(name string) map[string]int64 {
	numbers := map[string]int64{}
	for word, number := range pairsListed(name) {
		numbers[word] = int64(fault.Must(strconv.Atoi(number)))
	}
	return numbers
}

// number reads a token such as "12", "1.5" or "1,000", and reports whether it is one.
func (t token) number() (value.Number, bool) {
	if thousands, rest, found := strings.Cut(t.raw, ","); found && len(rest) == 3 {
		return value.ParseNumber(thousands + rest)
	}
	if strings.Trim(t.raw, digits+".") != "" {
		return value.Number{}, false
	}
	return value.ParseNumber(t.raw)
}

// numberAt reads a number at i, in digits or in words, and returns the index after it; or gives null and i.
func (ts tokens) numberAt(i int) (value.Value, int) {
	if n, ok := ts.at(i).number(); ok {
		return n.Value(), i + 1
	}
	if n, end := ts.speltNumberAt(i, len(scales)); end > i {
		return value.OfInt(n), end
	}
	return value.Null(), i
}

// speltNumberAt reads "two hundred and fifty" at i, using only the first few of the scales. It returns the number and
// the index after it, or 0 and i.
func (ts tokens) speltNumberAt(i, scalesAllowed int) (number, end int) {
	if scalesAllowed == 0 {
		return ts.belowHundredAt(i)
	}
	scale := scales[scalesAllowed-1]
	count, afterCount := ts.speltNumberAt(i, scalesAllowed-1)
	if ts.at(afterCount).word != scale.word {
		return count, afterCount
	}
	number = max(count, 1) * scale.worth // "a hundred" has no count
	restStarts := ts.skip(afterCount+1, " and ")
	if rest, afterRest := ts.speltNumberAt(restStarts, scalesAllowed-1); rest > 0 {
		return number + rest, afterRest
	}
	return number, afterCount + 1
}

// belowHundredAt is like speltNumberAt, for "seven", "forty" or "forty-two".
func (ts tokens) belowHundredAt(i int) (number, end int) {
	if round, ok := tens[ts.at(i).word]; ok {
		last := ts.skip(i+1, " - ")
		if ones := slices.Index(cardinals[:9], ts.at(last).word) + 1; ones > 0 {
			return int(round) + ones, last + 1
		}
		return int(round), i + 1
	}
	if n := slices.Index(cardinals, ts.at(i).word) + 1; n > 0 {
		return n, i + 1
	}
	return 0, i
}

// figureAt matches a number, or any other word that begins with a digit. It gives nil if neither is at i.
func (ts tokens) figureAt(i int) *term {
	number, end := ts.numberAt(i)
	if number.IsNull() && !ts[i].isNumberOrOrdinal() && !strings.ContainsAny(ts[i].raw[:1], digits) {
		return nil
	}
	t := ts.span(i, max(end, i+1), figure)
	t.number = number
	return t
}

// fractionAt is like numberAt, for "25%", "half", "a third" or "two-thirds".
func (ts tokens) fractionAt(i int) (value.Value, int) {
	if n, ok := ts.at(i).number(); ok && ts.at(i+1).in(percentSigns) {
		return n.Div(value.Whole(100)).Value(), i + 2
	}
	top, last := int64(1), i
	if n, ok := numerators[ts.at(i).key]; ok {
		top = n
		last = ts.skip(i+1, " - ")
	}
	word := strings.ToLower(ts.at(last).raw) // the key will not do, as that of "third" is "3"
	bottom, ok := denominators[strings.TrimSuffix(word, "s")]
	if !ok {
		return value.Null(), i
	}
	return value.Fraction(top, bottom).Value(), last + 1
}
