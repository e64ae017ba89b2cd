package reading

import (
	"slices"
	"strings"

	"warden/engine/internal/belief"
	"warden/engine/internal/rules"
	"warden/engine/internal/value"
	"warden/internal/english"
)

// This file cuts "march to Minden, then rest" into its steps, each of which is read as a clause of its own.
// A "then" that brings in no order cuts nothing: "via Rahden, then Uchte", or "to Minden, then attack".

// readPlan reads a clause as one order or, if the rules know of plans, as several in turn. It has yet to be checked
// against the rules. The cautions are the warnings about words that have not been acted on.
func (c *clause) readPlan() (plan belief.Order, cautions []string, err error) {
	clauses, err := c.cutIntoSteps()
	if err != nil {
		return plan, nil, err
	}
	var steps []belief.Order
	var notes []string
	for i, part := range clauses {
		step, err := part.read()
		if err != nil && len(clauses) > 1 {
			err = belief.AboutStep(i, err)
		}
		if err != nil {
			return plan, nil, err
		}
		steps = append(steps, step)
		cautions = append(cautions, part.caution)
		if step.Note != "" {
			notes = append(notes, step.Note)
		}
	}
	plan = belief.PlanOf(steps)
	plan.Note = english.Shorten(strings.Join(notes, " ... "), longestNote)
	return plan, cautions, nil
}

// cutIntoSteps returns an unread clause for each step. That is c itself if there is only one.
func (c *clause) cutIntoSteps() ([]*clause, error) {
	var steps []*clause
	rest := c
	for count, i := 1, 0; c.Rules.Plans != nil && i < len(rest.ts); i++ {
		start := rest.nextStepAt(rest.ts, i)
		if start == nowhere || rest.isWithinPhrase(i) {
			continue
		}
		count++
		if count > c.Rules.Plans.MostSteps {
			return nil, c.CheckSteps(count)
		}
		trial := rest.before(i)
		if _, err := trial.read(); !trial.leadsTo(rest.ts, start, err) {
			continue
		}
		if err := c.CheckSteps(count); err != nil {
			return nil, err
		}
		steps = append(steps, rest.before(i))
		rest = trial.followedBy(rest.ts[start:])
		rest.aside = c.aside
		i = 0
	}
	return append(steps, rest), nil
}

// nextStepAt returns the index of the order that a word such as "then" at i may bring in, or nowhere.
// That order begins with a verb, or with where it goes ("then on to Minden", "then Minden"), or with a choice
// ("then attack Minden").
func (r *reader) nextStepAt(ts tokens, i int) int {
	if !ts.at(i).in(thens) {
		return nowhere
	}
	for start := i + 1; start < len(ts) && start <= i+mostBeforeStep; start++ {
		if r.isActiveVerb(ts, start) || r.choices.has(ts, start) || r.isDestination(ts, start) ||
			r.isPlaceAlone(ts, start) {
			return start
		}
		if t := ts[start]; !t.in(beforeStep) && !strings.HasSuffix(t.key, "ly") {
			break
		}
	}
	return nowhere
}

// mostBeforeStep is the limit on the words and marks from a "then" to its order.
const mostBeforeStep = 6

// isDestination reports whether a keyword and a place are at i: "to Minden".
func (r *reader) isDestination(ts tokens, i int) bool {
	return r.awaits(ts, i+1, value.Place) && r.places.has(ts, i+1)
}

// isPlaceAlone reports whether a place is at i with nothing after it, up to a mark or a further "then".
func (r *reader) isPlaceAlone(ts tokens, i int) bool {
	places, end := r.places.match(ts, i)
	return places != nil && (end == len(ts) || ts[end].in(" , ; . ") || ts.at(ts.skip(end, " and ")).in(thens))
}

// continuesPlan reports whether the next step of a plan begins at i, as it may in a line or a sentence of its own.
func (r *reader) continuesPlan(ts tokens, i int) bool {
	return r.Rules.Plans != nil && r.nextStepAt(ts, ts.skip(i, bullets+" and ")) != nowhere
}

// planHint returns a sentence, with a space before it, for one who has given a unit two orders. It may be empty.
func (r *reader) planHint() string {
	if !r.Rules.Plans.IsAllowed() {
		return ""
	}
	return ` For one after the other, write "ORDER, then ORDER".`
}

// isWithinPhrase reports whether the word at i is part of a verb or an idiom that begins before it.
func (c *clause) isWithinPhrase(i int) bool {
	const longestPhrase = 15
	for start := max(0, i-longestPhrase); start < i; start++ {
		_, afterVerb := c.verbs.match(c.ts, start)
		goesPast := func(rule *rules.Order) bool { return c.afterChoiceOrIdiom(rule, start) > i }
		if afterVerb > i || slices.ContainsFunc(c.Rules.Orders, goesPast) {
			return true
		}
	}
	return false
}

// before returns an unread clause of the words before the "then" at i, less an "and" or a "first" that goes with that.
func (c *clause) before(i int) *clause {
	ts := c.ts[:i]
	for ts.at(len(ts) - 1).in(bullets + " and ") {
		ts = ts[:len(ts)-1]
	}
	if first := ts.nextWord(0); strings.EqualFold(ts.at(first).raw, "first") {
		ts = ts[first+1:]
	}
	part := newClause(c.reader, c.unit, ts)
	part.earlier = c.earlier
	return part
}

// leadsTo reports whether a clause that has been read, with some error or none, is a step before the one at start.
func (c *clause) leadsTo(ts tokens, start int, err error) bool {
	switch {
	case !c.ts.saysSomething(), c.supposes: // "d1 will then march", "if he is stronger, then fall back"
		return false
	case c.isActiveVerb(ts, start):
		return c.rule == nil || !c.onlyStays(ts, start) && !c.isAddedTo(ts[start:])
	case err != nil || c.rule == nil:
		return false
	case c.isPlaceAlone(ts, start):
		return c.destination() != nil && c.hasNoUseFor(ts, start)
	}
	after := newClause(c.reader, c.unit, ts[start:])
	if _, bareAt := after.impliedOrder(0); bareAt != nowhere { // "then attack Minden", unless it is going there
		places, _ := c.places.match(after.ts, bareAt)
		return places != nil && !c.involves(places[0])
	}
	return c.marchTo(ts, start) != nil
}

// destination returns the argument for the place that this clause's order must go to, or nil if it is no march.
func (c *clause) destination() *rules.Argument {
	if c.rule == nil || c.rule.Route == nil {
		return nil
	}
	for _, a := range c.rule.Arguments {
		if a.Type.Kind == value.Place && !a.Optional && len(a.Says) > 0 {
			return a
		}
	}
	return nil
}

// hasNoUseFor reports whether the place at i would be left over, were all the words up to it read as one order.
func (c *clause) hasNoUseFor(ts tokens, i int) bool {
	places, end := c.places.match(ts, i)
	whole := newClause(c.reader, c.unit, ts[:end])
	_, err := whole.read()
	return err == nil && !whole.used[i] && !value.Equal(c.args.Get(c.destination().Name), places[0].Value())
}

// onlyStays reports whether all from the verb at i on says no more than to stay where this clause's march ends.
func (c *clause) onlyStays(ts tokens, i int) bool {
	orders, end := c.verbs.match(ts, i)
	return c.rule.Route != nil && isStayingPut(c.fitting(orders)) && !c.holdsOrder(ts[end:])
}

// isAddedTo reports whether some words, though they begin with a verb, are a phrase of this clause's order and lead
// to no place: "then halt if the enemy is seen", "then fall back if he has 800 or more".
func (c *clause) isAddedTo(ts tokens) bool {
	_, afterVerb := c.verbs.match(ts, 0)
	if c.awaits(ts, afterVerb+1, value.Place) || c.places.has(ts, afterVerb) {
		return false
	}
	words := newClause(c.reader, c.unit, ts)
	arguments, afterKeyword := c.keywords.match(ts, 0)
	isOwn := func(a *rules.Argument) bool { return slices.Contains(c.rule.Arguments, a) }
	beginsPair := func(idiom *rules.Idiom) bool { return words.longestPhraseAt(idiom.With, 0).found() }
	return afterKeyword > afterVerb && slices.ContainsFunc(arguments, isOwn) ||
		words.afterChoiceOrIdiom(c.rule, 0) >= afterVerb || slices.ContainsFunc(c.rule.Idioms, beginsPair)
}

// beginsNoStep reports whether a "then" is at i whose next word means nothing to the rules, as a misspelt verb does.
func (c *clause) beginsNoStep(i int) bool {
	if c.Rules.Plans == nil || c.rule == nil || !c.ts[i].in(thens) {
		return false
	}
	next := c.ts.nextWord(c.ts.skip(i+1, fillers+" , "))
	isKnown := c.keywords.has(c.ts, i+1) || c.isRulesetPhrase(c.ts, next) || c.afterChoiceOrIdiom(c.rule, next) > next
	return next < len(c.ts) && !isKnown && !c.ts[next].in(negations)
}

// marchTo returns the order that a destination at i gives with no verb: the unit's first that has a route, and needs a
// place with that keyword. It is nil if there is none, or if this clause may yet take that place: "via Uchte then to".
func (c *clause) marchTo(ts tokens, i int) *rules.Order {
	arguments, _ := c.keywords.match(ts, i)
	isAwaited := func(a *rules.Argument) bool { return slices.Contains(arguments, a) && !c.isGiven(a) }
	if c.rule == nil || !c.isDestination(ts, i) || slices.ContainsFunc(c.rule.Arguments, isAwaited) {
		return nil
	}
	isNeeded := func(a *rules.Argument) bool { return slices.Contains(arguments, a) && !a.Optional }
	for _, rule := range c.OrdersFor(c.unit) {
		if rule.Route != nil && slices.ContainsFunc(rule.Arguments, isNeeded) {
			return rule
		}
	}
	return nil
}

// followedBy returns an unread clause for the step after this one. If that is only a destination, it is lent a verb.
func (c *clause) followedBy(ts tokens) *clause {
	if march := c.marchTo(ts, 0); march != nil && !c.verbs.has(ts, 0) {
		ts = slices.Concat(c.spell(march.Says[0]), ts)
	} else if to := c.destination(); to != nil && c.isPlaceAlone(ts, 0) {
		ts = slices.Concat(c.spell(c.rule.Says[0]), c.spell(to.Says[0]), ts)
	}
	next := newClause(c.reader, c.unit, ts)
	next.earlier = slices.Concat(c.earlier, c.args.Fields())
	return next
}
