package reading

import (
	"slices"
	"strings"

	"warden/engine/internal/rules"
	"warden/engine/internal/value"
)

// phraseMatch is where a ruleset's phrase is in a clause. If it is not there, end is the same as start.
type phraseMatch struct {
	start, end int
	number     value.Value // what was written for NUMBER or FRACTION, or null
}

func (m phraseMatch) found() bool { return m.end > m.start }

// noPhraseAt is the result of looking for a phrase at i in vain.
func noPhraseAt(i int) phraseMatch { return phraseMatch{start: i, end: i} }

// phraseAt matches a ruleset's phrase, in which NUMBER stands for a number and FRACTION for "a third", "half" or "25%".
func (c *clause) phraseAt(phrase string, i int) phraseMatch {
	m := noPhraseAt(i)
	for n, word := range c.spell(phrase) {
		if n > 0 && c.isMarkWithinPhrase(m.end) {
			m.end++
		}
		at := m.end
		switch word.raw {
		case "NUMBER":
			m.number, m.end = c.ts.numberAt(at)
		case "FRACTION":
			m.number, m.end = c.ts.fractionAt(at)
		default:
			if c.ts.at(at).key == word.key {
				m.end++
			}
		}
		if m.end == at {
			return noPhraseAt(i)
		}
	}
	return m
}

// isMarkWithinPhrase reports whether a mark is at i that a phrase may go over, as in "dig-in". One that ends a sentence
// may not, nor may a separator before a choice: "avoid, attack" is not the phrase "avoid attack".
func (c *clause) isMarkWithinPhrase(i int) bool {
	t := c.ts.at(i)
	separatesChoices := t.in(separators) && c.choices.has(c.ts, i+1)
	return !t.isWord && !t.in(sentenceEnds) && !separatesChoices
}

// longestPhraseAt matches the longest of some phrases at i.
func (c *clause) longestPhraseAt(phrases []string, i int) phraseMatch {
	longest := noPhraseAt(i)
	for _, phrase := range phrases {
		if m := c.phraseAt(phrase, i); m.end > longest.end {
			longest = m
		}
	}
	return longest
}

// findPhrase matches the first of some phrases that begins between from and to.
func (c *clause) findPhrase(phrases []string, from, to int) phraseMatch {
	for i := from; i < to; i++ {
		if m := c.longestPhraseAt(phrases, i); m.found() {
			return m
		}
	}
	return noPhraseAt(from)
}

// idiomAt matches one of an order's idioms, of those that stand by themselves. The idiom is nil if none is at i.
func (c *clause) idiomAt(rule *rules.Order, i int) (*rules.Idiom, phraseMatch) {
	for _, idiom := range rule.Idioms {
		if m := c.longestPhraseAt(idiom.Says, i); m.found() && idiom.With == nil {
			return idiom, m
		}
	}
	return nil, noPhraseAt(i)
}

// follow gives the arguments that an idiom stands for, with the number that was in its phrase.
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

// followPair acts on an idiom of two parts, and reports whether there is one. Between i and the end of the sentence
// there must be one of its phrases and one of those that go with it, as in "if he meets 800 or more, fall back". A
// sentence with a negation in it is never acted on.
func (c *clause) followPair(i int) (found bool, err error) {
	end := c.ts.find(i, sentenceEnds)
	if c.rule == nil || c.ts[i:end].holds(reversals) {
		return false, nil
	}
	for _, idiom := range c.rule.Idioms {
		says := c.findPhrase(idiom.Says, i, end)
		with := c.findPhrase(idiom.With, i, end)
		if !says.found() || !with.found() || c.areParted(says, with) {
			continue
		}
		if c.isSupposed(i, with, says) || c.countsTimeOrDistance(says.end-1) {
			continue
		}
		if !c.ts[i].in(conditions) { // a condition is kept whole as a note, for the referee
			c.use(says.start, says.end)
		}
		return true, c.follow(idiom, says.number)
	}
	return false, nil
}

// areParted reports whether the two parts of an idiom are about different things, since an "otherwise" or another
// choice comes between them: "if he has 300 or more attack, else fall back".
func (c *clause) areParted(one, other phraseMatch) bool {
	first, second := min(one.start, other.start), max(one.start, other.start)
	for i := max(first+1, c.afterChoiceOrIdiom(c.rule, first)); i < second; i++ {
		isChoice := c.afterChoiceOrIdiom(c.rule, i) > i && !c.isNoun(i)
		if isChoice || c.ts[i].in(otherCases) {
			return true
		}
	}
	return false
}

// isSupposed reports whether a deed is part of a condition that begins at i, and so is not what the unit is to do:
// "should the enemy withdraw, attack 300 or more".
func (c *clause) isSupposed(i int, deed, measure phraseMatch) bool {
	return c.ts[i].in(conditions) && deed.start < measure.start && !c.ts[i:deed.start].holds(" , then ")
}

// countsTimeOrDistance reports whether a number is at i that the next word makes no strength: "over 2 turns".
func (c *clause) countsTimeOrDistance(i int) bool {
	_, isNumber := c.ts.at(i).number()
	return isNumber && timesAndDistances.has(strings.TrimSuffix(c.ts.at(i+1).key, "s"))
}

// followPairFrom acts on an idiom of two parts if it begins with the choice or idiom at i, as in "avoid 800 or more".
func (c *clause) followPairFrom(i int) error {
	beginsHere := func(idiom *rules.Idiom) bool { return c.longestPhraseAt(idiom.With, i).found() }
	if !slices.ContainsFunc(c.rule.Idioms, beginsHere) {
		return nil
	}
	_, err := c.followPair(i)
	return err
}
