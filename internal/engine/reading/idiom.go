package reading

import (
	"slices"
	"strings"

	"warden/internal/engine/rules"
	"warden/internal/engine/value"
)

// phraseAt matches a ruleset's phrase at i, in which NUMBER stands for a number and
// FRACTION for "a third", "half" or "25%". It returns the index after it, or i.
func (c *clause) phraseAt(phrase string, i int) (end int, number value.Value) {
	end = i
	for n, word := range c.spell(phrase) {
		at := end
		inList := c.ts.at(at).in(separators) && c.choices.has(c.ts, at+1)
		if n > 0 && !c.ts.at(at).isWord && !c.ts.at(at).in(sentenceEnds) && !inList {
			at++
		}
		switch t := c.ts.at(at); word.raw {
		case "NUMBER":
			parsed, ok := numberOf(t)
			if number, end = parsed.Value(), at+1; !ok {
				return i, value.Null()
			}
		case "FRACTION":
			if number, end = c.fractionAt(at); number.IsNull() {
				return i, number
			}
		default:
			if end = at + 1; t.key != word.key {
				return i, value.Null()
			}
		}
	}
	return end, number
}

// numberOf reads digits. A comma before exactly three of them marks thousands.
func numberOf(t token) (value.Number, bool) {
	if whole, rest, found := strings.Cut(t.raw, ","); found && len(rest) == 3 {
		return value.ParseNumber(whole + rest)
	}
	if strings.Trim(t.raw, "0123456789.") != "" {
		return value.Number{}, false
	}
	return value.ParseNumber(t.raw)
}

func (c *clause) fractionAt(i int) (value.Value, int) {
	if n, ok := numberOf(c.ts.at(i)); ok && c.ts.at(i+1).in(" % percent ") {
		return n.Div(value.Whole(100)).Value(), i + 2
	}
	top := map[string]int64{"a": 1, "one": 1, "two": 2, "three": 3}[c.ts.at(i).key]
	if top != 0 {
		i = c.ts.skip(i+1, " - ")
	}
	bottom := map[string]int64{"half": 2, "third": 3, "quarter": 4, "fifth": 5, "tenth": 10}[strings.TrimSuffix(strings.ToLower(c.ts.at(i).raw), "s")]
	if bottom == 0 {
		return value.Null(), i
	}
	return value.Fraction(max(top, 1), bottom).Value(), i + 1
}

// anyPhraseAt matches the longest of some phrases.
func (c *clause) anyPhraseAt(phrases []string, i int) (end int, number value.Value) {
	end = i
	for _, phrase := range phrases {
		if e, n := c.phraseAt(phrase, i); e > end {
			end, number = e, n
		}
	}
	return end, number
}

// idiomAt finds one of an order's idioms at i, of those that stand by themselves.
func (c *clause) idiomAt(rule *rules.Order, i int) (*rules.Idiom, int, value.Value) {
	for _, idiom := range rule.Idioms {
		if end, number := c.anyPhraseAt(idiom.Says, i); end > i && idiom.With == nil {
			return idiom, end, number
		}
	}
	return nil, i, value.Null()
}

func (c *clause) follow(idiom *rules.Idiom, number value.Value) error {
	for _, gives := range idiom.Gives {
		for _, item := range gives.Expr.Eval(c.World, c.unit.Value(), number).Several() {
			if err := c.give(c.rule.Argument(gives.Name), item); err != nil {
				return err
			}
		}
	}
	return nil
}

// pairedIdiom reads a condition that the ruleset understands: a sentence, from i to
// its end, that holds a phrase of an idiom and one of those that must go with it.
// A sentence with a negation in it is never acted on.
func (c *clause) pairedIdiom(i int) (found bool, err error) {
	end := c.endOf(i, sentenceEnds)
	if c.rule == nil || slices.ContainsFunc(c.ts[i:end], func(t token) bool { return t.in(negations + "unless except ") }) {
		return false, nil
	}
	find := func(phrases []string) (from, to int, number value.Value) {
		for from = i; from < end; from++ {
			if to, number = c.anyPhraseAt(phrases, from); to > from {
				return from, to, number
			}
		}
		return 0, 0, value.Null()
	}
	for _, idiom := range c.rule.Idioms {
		from, to, number := find(idiom.Says)
		if withFrom, withTo, _ := find(idiom.With); to > from && withTo > withFrom {
			if !c.ts[i].in(conditions) { // a condition is kept whole as a note, for the referee
				c.use(from, to)
			}
			return true, c.follow(idiom, number)
		}
	}
	return false, nil
}

// implied returns the order that a choice or an idiom at i gives without a verb:
// the first that has what it needs straight after, else the first that needs nothing.
func (c *clause) implied(i int) *rules.Order {
	var plain *rules.Order
	for _, rule := range c.OrdersFor(c.unit) {
		_, end, _ := c.idiomAt(rule, i)
		if choices, after := c.choices.match(c.ts, i); slices.ContainsFunc(choices, func(ch choice) bool { return slices.Contains(rule.Arguments, ch.argument) }) {
			end = after
		}
		if !rule.Implied || end == i {
			continue
		}
		if first := rule.Arguments[0]; !first.Optional {
			if item, _, _ := c.item(first.Type.Kind, c.ts.nextWord(end)); !item.IsNull() {
				c.bareAt = c.ts.nextWord(end)
				return rule
			}
		} else if plain == nil {
			plain = rule
		}
	}
	return plain
}
