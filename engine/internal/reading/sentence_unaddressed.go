package reading

import (
	"slices"
	"strings"

	"warden/engine/internal/belief"
	"warden/engine/internal/rules"
	"warden/engine/internal/value"
	"warden/internal/english"
)

// This file refuses an order that is to no known unit, and helps its writer to mend it.

// isOrderToNobody reports whether a sentence is built as an order, with a few unknown words or none for its unit.
func (ts terms) isOrderToNobody() bool {
	const longestName = 5
	const inName = unknown | filler | beforeName | body | troops | figure | pause | otherName | harmless | limit
	deed := ts.find(0, predicate|toRole)
	if deed == len(ts) || deed > min(longestName, ts.skip(0, inName)) {
		return false
	}
	leadsToPlace := ts[deed:].holds(placeName) && (ts[deed].is(anyVerb|toRole) || ts.colonAt(deed-1))
	isOnlyTalk := ts.holds(hearsay|query|enemy) || ts.isQuestion()
	return (leadsToPlace || ts[deed:].holdsDeed()) && !isOnlyTalk
}

// refuseUnaddressed gives the error for an order that is to no known unit.
func (r *reader) refuseUnaddressed(ts terms) {
	line, name := ts.line(), ts.unknownAddressee()
	typed := excerpt(name.tokens().written())
	switch words := r.Rules.Letters.Says; {
	case typed == "":
		r.addError(line, nil, "This order is to nobody. Say which unit it is for. %s", r.suggestUnits(""))
	case words != nil && name.holds(otherName):
		r.addError(line, nil, "This is to none of your units. "+
			"To write to another commander, begin: %s to NAME:", words[0])
	case r.isTextArgument(typed):
		r.addError(line, nil, "You have no unit called %q. "+
			"A unit that this sheet forms takes its orders from next turn.", typed)
	default:
		r.addError(line, nil, "You have no unit called %q. %s", typed, r.suggestUnits(typed))
	}
}

// unknownAddressee returns the words that stand where an order should have its unit. There may be none.
func (ts terms) unknownAddressee() terms {
	deed := ts.find(0, predicate|toRole)
	name := ts[min(ts.skip(0, filler|determiner|pause), deed):deed]
	if len(name) == 0 { // "Send Smith to Minden"
		start := ts.skip(deed, anyVerb|beforeName)
		name = ts[start:ts.skip(start, unknown|body|troops|figure|otherName)]
	}
	return name[:name.before(len(name), filler|pause)+1]
}

// isTextArgument reports whether a recent order has this text as an argument, as "split 200 named Foo" has "Foo".
func (d *discourse) isTextArgument(text string) bool {
	isText := func(t *term) bool { return !t.isNote && strings.EqualFold(t.text, text) }
	hasText := func(s *statement) bool { return slices.ContainsFunc(s.terms, isText) }
	return slices.ContainsFunc(d.recentStatements(), hasText)
}

// suggestUnits returns a sentence that names the unit nearest to some words, or lists them all if they are few.
func (r *reader) suggestUnits(typed string) string {
	var names []string
	for _, unit := range r.unitsTakingOrders() {
		names = append(names, r.World.Name(unit))
	}
	return english.Suggest(typed, names)
}

// suggestOrders returns a sentence that shows how the orders of the first of some units are written.
func (r *reader) suggestOrders(units []*value.Ref) string {
	if len(units) == 0 {
		return ""
	}
	var patterns []string
	for _, rule := range r.OrdersFor(units[0]) {
		patterns = append(patterns, shortPattern(rule))
	}
	if patterns == nil {
		return r.World.Name(units[0]) + " takes no orders."
	}
	return "Use " + english.Series(append(patterns, r.Rules.NoOrders[0]), "or") + "."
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
