package reading

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"warden/engine/internal/belief"
	"warden/engine/internal/rules"
	"warden/internal/english"
	"warden/internal/fault"
)

// readVerb finds which order is given, and returns the index from which its arguments are to be read. A clause with
// no words means no orders.
func (c *clause) readVerb() (int, error) {
	first := c.ts.nextWord(0)
	if first == len(c.ts) {
		return first, nil
	}
	for i := first; i < len(c.ts); i++ {
		c.implying = c.implyingIdiomAt(i)
		if c.implying != nil { // before the verbs, as it may begin with one
			c.rule = c.implying.Implies
			c.verbless = true
			return i, c.checkLeadIn(first, i)
		}
		if orders, end := c.verbs.match(c.ts, i); orders != nil {
			err := c.takeVerb(c.fitting(orders), i, end)
			return end, errors.Join(err, c.checkLeadIn(first, i))
		}
		if rule, bareAt := c.impliedOrder(i); rule != nil {
			c.rule = rule
			c.bareAt = bareAt
			c.verbless = true
			return i, c.checkLeadIn(first, i)
		}
		switch t := c.ts[i]; {
		case t.in(negations): // "d1: don't advance"
			return 0, fault.New("This says what not to do. Say what %s is to do, or write %q.",
				c.unitName(), c.Rules.NoOrders[0])
		case t.in(conditions) && t.key != "should": // "d1 if attacked advance", but not "d1 should advance"
			return 0, fault.New("This order hangs on a condition (%q), which Warden cannot judge. Give a plain order.",
				t.raw)
		}
	}
	return 0, c.noVerbError(first)
}

// fitting picks, of the orders that a verb can give, one that the unit takes, or else the first.
func (c *clause) fitting(orders []*rules.Order) *rules.Order {
	takes := c.OrdersFor(c.unit)
	for _, rule := range orders {
		if slices.Contains(takes, rule) {
			return rule
		}
	}
	return orders[0]
}

// takeVerb makes rule the order, on the strength of the verb between from and to. A verb may be an idiom too, as
// "forced march" is.
func (c *clause) takeVerb(rule *rules.Order, from, to int) error {
	c.rule = rule
	c.bareAt = c.ts.nextWord(to)
	c.verbless = false
	c.use(from, to)
	if rule == nil {
		return nil
	}
	if idiom, found := c.idiomAt(rule, from); idiom != nil && found.end <= to {
		return c.follow(idiom, found)
	}
	return nil
}

// impliedOrder returns the order that a choice or an idiom at i gives without a verb, or nil. It is the first that has
// what it needs straight after, as a move has in "attack Rahden"; bareAt is then where that is. Failing that, it is the
// first that needs nothing.
func (c *clause) impliedOrder(i int) (rule *rules.Order, bareAt int) {
	var needsNothing *rules.Order
	for _, rule := range c.OrdersFor(c.unit) {
		end := c.afterChoiceOrIdiom(rule, i)
		if !rule.Implied || end == i {
			continue
		}
		if first := rule.Arguments[0]; !first.Optional {
			next := c.ts.nextWord(end)
			if item, _, _ := c.itemAt(first.Type.Kind, next); !item.IsNull() {
				return rule, next
			}
		} else if needsNothing == nil {
			needsNothing = rule
		}
	}
	return needsNothing, nowhere
}

// afterChoiceOrIdiom returns the index after one of an order's choices or idioms at i, or i.
func (c *clause) afterChoiceOrIdiom(rule *rules.Order, i int) int {
	if _, end := c.choiceAt(rule, i); end > i {
		return end
	}
	_, found := c.idiomAt(rule, i)
	return found.end
}

// checkLeadIn looks at the words between the unit and the verb, which could be a misspelt second unit, or change what
// the verb means. Fillers and adverbs such as "promptly" do no harm.
func (c *clause) checkLeadIn(first, verb int) error {
	for i := first; i < verb; i++ {
		t := c.ts[i]
		isHarmless := !t.isWord || t.in(fillers) || strings.HasSuffix(t.key, "ly")
		if !isHarmless {
			return c.doubtLeadIn(i, verb)
		}
	}
	return nil
}

// doubtLeadIn gives an error or a warning for the words from i up to the verb, which are not understood.
func (c *clause) doubtLeadIn(i, verb int) error {
	before, first := c.ts.at(i-1), c.ts[i]
	leadIn := c.ts[i:verb].written()
	likeRange := before.in(rangeDashes) && !first.spaced || before.key == "to"
	near, typed := c.units.nearest(c.ts[:verb], i)
	switch {
	case likeRange && c.namesUnit(c.ts, i): // "1st-3rd Divisions: scout"
		return fault.New("Warden does not read a range of units. Name each, with commas between.")
	case c.units.has(c.ts, i): // "1st Division's Escort: scout"
		return fault.New("This runs the names of two units together. Put a comma between them, or name only one.")
	case near != "": // "d1, 2nd Divsion scout"
		return fault.New("You have no unit called %q. Did you mean %s?", typed, near)
	case c.ts[verb-1].in(beforeLeadingNoun): // "d1 watch for an enemy advance"
		return fault.New("%q is not a plain order. Put the order straight after the unit's name.",
			c.ts[i:verb+1].written())
	case before.in(conjunctions) || strings.ContainsAny(first.raw, digits): // "d1 and Smith scout", "d1, d9 scout"
		return fault.New("You have no unit called %q.", leadIn)
	}
	c.caution = fmt.Sprintf(`The words "%s" were not understood, and are kept only as a note.`, leadIn)
	return nil
}

// noVerbError is the error for a clause that has words, the first at this index, and gives no order.
func (c *clause) noVerbError(first int) error {
	var patterns []string
	for _, rule := range c.OrdersFor(c.unit) {
		patterns = append(patterns, shortPattern(rule))
	}
	if patterns == nil {
		return fault.New("%s takes no orders.", c.unitName())
	}
	if near, typed := c.verbs.nearest(c.ts, c.ts.skip(first, fillers)); near != "" {
		return fault.New("There is no order called %q. Did you mean %s?", typed, near)
	}
	patterns = append(patterns, c.Rules.NoOrders[0])
	return fault.New("%q gives %s no order. Use %s.",
		excerpt(c.ts[first:].written()), c.unitName(), english.Series(patterns, "or"))
}

// shortPattern shows how an order is written. If it has many arguments, it stops at the first that is optional.
func shortPattern(rule *rules.Order) string {
	const mostArguments = 2
	pattern := belief.Pattern(rule)
	if len(rule.Arguments) > mostArguments {
		pattern, _, _ = strings.Cut(pattern, " [")
	}
	return pattern
}

// readSecondVerb deals with a verb between i and end that comes when the clause has its order, and returns where to go
// on from. orders is what the verb can give. It replaces that order, or adds nothing to it, or is an error.
func (c *clause) readSecondVerb(orders []*rules.Order, i, end int) (int, error) {
	second := c.fitting(orders)
	switch {
	case c.givesWayTo(second):
		return end, c.takeVerb(second, i, end)
	case slices.Contains(orders, c.rule): // "advance to Minden, and march quickly"
		return end, nil
	case isStayingPut(second): // "advance to Minden and hold there"
		return end, nil
	case c.ts.at(i - 1).in(beforeLaterNoun): // "hold, and cover the advance"
		return end, nil
	case second.Forbidden != nil:
		return i, &belief.Refusal{Origin: second.Rule.Origin, Message: second.Forbidden.Text(c.World, c.unit.Value())}
	}
	return i, fault.New("This gives %s two orders, the second being %q. %s",
		c.unitName(), c.ts[i:end].written(), c.cureForTwoOrders(second, i))
}

// givesWayTo reports whether a later verb's order replaces the one that the clause has so far.
func (c *clause) givesWayTo(second *rules.Order) bool {
	switch {
	case second == nil:
		return false
	case c.verbless && second.Implied: // "avoid battle and march to Uchte"
		return true
	case c.verbless && slices.Contains(second.Idioms, c.implying):
		return true
	}
	return c.rule == nil && second.Route == nil // "stay and scout", where "stay" means no orders
}

// isStayingPut reports whether an order is no more than what a unit does when it has arrived.
func isStayingPut(rule *rules.Order) bool { return rule == nil || rule.Implied && rule.Route == nil }

// cureForTwoOrders says how to mend a clause that has the verb of a second order at i.
func (c *clause) cureForTwoOrders(second *rules.Order, i int) string {
	if second.Besides || c.rule != nil && c.rule.Besides {
		return "Give each a line of its own."
	}
	if phrase := c.flagLike(i); phrase != "" {
		return "If you mean " + strconv.Quote(phrase) + ", write just that."
	}
	cure := "It takes one at a time, so leave out one of them." + c.planHint()
	if len(second.Arguments) > 0 {
		cure += " The second is written: " + belief.Pattern(second)
	}
	return cure
}
