package reading

import (
	"errors"
	"fmt"

	"warden/engine/internal/rules"
	"warden/engine/internal/value"
)

// This file reads limits: numbers that say how far one of an order's choices applies, as in "avoid from 800 points".
// [rules.Order.LimitedBy] says which arguments those are.

// readLimit reads a limit after its keyword, and gives its choice too.
func (c *clause) readLimit(i int) (int, error) {
	for _, a := range c.rule.Arguments {
		list, choice := c.rule.LimitedBy(a)
		if list == nil {
			continue
		}
		keyword := c.longestPhraseAt(a.Says, i)
		number, afterNumber := c.ts.numberAt(keyword.end)
		if keyword.found() && !number.IsNull() {
			end := c.longestPhraseAt(a.FollowedBy, afterNumber).end
			c.use(i, end)
			return end, errors.Join(c.give(list, value.OfText(choice)), c.give(a, number))
		}
	}
	return i, nil
}

// isOtherThanLimit reports whether the measure from i to end looks like a value for a limit, and may be about something
// else: "attack with 200 points". It is the limit only if it plainly goes with the limited choice: "avoid 800 points".
// If that choice has been given and the measure is left as a note, there is a warning.
func (c *clause) isOtherThanLimit(a *rules.Argument, i, end int) bool {
	list, choice := c.rule.LimitedBy(a)
	if list == nil {
		return false
	}
	if !value.Contains(c.args.Get(list.Name).Items(), value.OfText(choice)) {
		return true
	}
	isLatest := c.isLatestChoice(list, choice)
	isCeiling := c.ts.at(end).key == "or" && c.ts.at(end+1).in(lesser)
	if isLatest && !isCeiling && !c.sinceLastUsed(i).holds(beforeOtherAmounts+lesser+sentenceEnds+separators) {
		return false
	}
	measure := c.ts[i:end].written()
	c.caution = fmt.Sprintf("%q is kept only as a note. To make it a limit, write %q.", measure, a.Says[0]+" "+measure)
	return true
}

// limitMissedAt returns the limit, if any, that an unused figure at i may have been meant for: one that has not been
// given, and whose choice comes last before it, as in "avoid three times his points".
func (c *clause) limitMissedAt(i int) *rules.Argument {
	_, isNumber := c.ts[i].number()
	isMultiple := c.ts[i].key == "times" && c.ts.at(i-1).key != "all"
	isFigure := isMultiple || isNumber && !c.countsTimeOrDistance(i)
	if c.rule == nil || !isFigure || c.sinceLastUsed(i).holds(sentenceEnds+separators) {
		return nil
	}
	for _, a := range c.rule.Arguments {
		list, choice := c.rule.LimitedBy(a)
		if list != nil && !c.isGiven(a) && c.isLatestChoice(list, choice) {
			return a
		}
	}
	return nil
}

// isLatestChoice reports whether a choice is the last that has been given to a list.
func (c *clause) isLatestChoice(list *rules.Argument, choice string) bool {
	chosen := c.args.Get(list.Name).Items()
	return len(chosen) > 0 && chosen[len(chosen)-1].Text() == choice
}

// sinceLastUsed returns the tokens before i that follow the last one to be acted on.
func (c *clause) sinceLastUsed(i int) tokens {
	start := i
	for start > 0 && !c.used[start-1] {
		start--
	}
	return c.ts[start:i]
}
