package reading

import (
	"slices"
	"strings"

	"warden/engine/internal/rules"
	"warden/internal/fault"
)

// idiomAt matches one of an order's idioms, of those that stand by themselves. The idiom is nil if none is at i.
func (c *clause) idiomAt(rule *rules.Order, i int) (*rules.Idiom, phraseMatch) {
	for _, idiom := range rule.Idioms {
		if m := c.longestPhraseAt(idiom.Says, i); m.found() && idiom.With == nil {
			return idiom, m
		}
	}
	return nil, noPhraseAt(i)
}

// implyingIdiomAt matches an idiom that can give an order with no verb. It is nil if none is at i.
func (c *clause) implyingIdiomAt(i int) *rules.Idiom {
	for _, rule := range c.OrdersFor(c.unit) {
		idiom, found := c.idiomAt(rule, i)
		if idiom != nil && idiom.Implies == rule && !c.sharesItsEnd(rule, found) {
			return idiom
		}
	}
	return nil
}

// sharesItsEnd reports whether the last words of a match begin another idiom, which has the better claim
// to them. In "retire to Minden, if beaten retire to Rahden", the condition belongs to what follows it.
func (c *clause) sharesItsEnd(rule *rules.Order, m phraseMatch) bool {
	for i := m.start + 1; i < m.end; i++ {
		if _, other := c.idiomAt(rule, i); other.end > m.end {
			return true
		}
	}
	return false
}

// beginsProviso reports whether an idiom is at i that belongs to the order before it, even on a line of its own. That
// is one which begins with a word such as "if", or which needs no verb.
func (r *reader) beginsProviso(ts tokens, i int) bool {
	c := &clause{reader: r, ts: ts}
	isThere := func(idiom *rules.Idiom) bool {
		return (ts[i].in(conditions) || idiom.Implies != nil) && c.longestPhraseAt(idiom.Says, i).found()
	}
	hasOneThere := func(order *rules.Order) bool { return slices.ContainsFunc(order.Idioms, isThere) }
	return slices.ContainsFunc(r.Rules.Orders, hasOneThere)
}

// checkPitfalls refuses, or warns of, any of the order's pitfalls whose words are no part of an idiom.
func (c *clause) checkPitfalls() error {
	for _, pitfall := range c.rule.Pitfalls {
		hasCompany := pitfall.With == nil || c.findPhrase(pitfall.With, 0, len(c.ts)).found()
		if !hasCompany || !c.hasOutsideIdioms(pitfall.Says) {
			continue
		}
		if !pitfall.OnlyWarns {
			return fault.New("%s", pitfall.Message)
		}
		c.caution = pitfall.Message
	}
	return nil
}

// hasOutsideIdioms reports whether one of some phrases begins anywhere but in a choice or an idiom of the order.
func (c *clause) hasOutsideIdioms(phrases []string) bool {
	for i := 0; i < len(c.ts); {
		end := c.afterChoiceOrIdiom(c.rule, i)
		if end == i && !c.used[i] && c.longestPhraseAt(phrases, i).found() {
			return true
		}
		i = max(i+1, end)
	}
	return false
}

// follow gives the arguments that an idiom stands for, with the number and the place that were in its phrase.
func (c *clause) follow(idiom *rules.Idiom, m phraseMatch) error {
	if m.err != nil {
		return m.err
	}
	for _, gives := range idiom.Gives {
		for _, item := range gives.Expr.Eval(c.World, c.unit.Value(), m.number, m.place).Several() {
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
		return true, c.follow(idiom, says)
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
