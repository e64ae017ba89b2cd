package reading

import (
	"strings"

	"warden/engine/internal/value"
	"warden/internal/english"
)

// readStray accounts for a line that does not begin with a unit. The more it looks like an order, the more is made of
// it: an error, a warning, or only a place among the lines that are skipped.
func (r *reader) readStray(ts tokens) {
	line := ts[0].line
	start := ts.nextWord(r.afterOpening(ts, 0))
	named := r.firstUnitNamed(ts)
	near, typed := r.units.nearest(ts, start)
	likeOrder := r.holdsOrder(ts) || r.holdsMisspeltVerb(ts)
	isHeading := ts.holds(headingWords)
	switch buried := r.buriedDealing(ts); {
	case buried != "": // "If he marches, declare war on Saxony"
		r.addError(line, nil, "%s", buried)
	case named != nil && likeOrder: // "Please send d1 to Minden"
		r.addError(line, named, "This seems to be an order to %s. Begin the line with that name.", r.World.Name(named))
	case near != "" && (likeOrder || !isHeading): // "2nd Divsion scout"
		r.addError(line, nil, "You have no unit called %q. Did you mean %s?", typed, near)
	case likeOrder: // "zz9 scout"
		r.refuseUnaddressed(ts, start)
	case r.soundsLikeLetter(ts): // "To Ney: come at once"
		r.addWarning(line, nil, "This is sent to nobody. To write to another commander, begin: %s to NAME:",
			r.Rules.Letters.Says[0])
	case r.belowLetter && !isHeading:
		r.addWarning(line, named, "This is not sent, since a letter ends at an empty line. "+
			"To send it, join it to the letter above.")
	case !isHeading && r.soundsDiplomatic(ts): // "Break our alliance with Saxony"
		r.warnOfNoDealing(line)
	case named != nil: // "I worry about d1"
		r.addWarning(line, named, "This mentions %s, but gives it no order.", r.World.Name(named))
	case r.isOnlyVerb(ts, start): // "No orders."
		r.declined = true
		r.skip(line, skipHeading)
	case ts.isToTheRest(): // "The rest build redoubts"
		r.addWarning(line, nil, "This names no unit, so it gives no order. Name each unit that is to do something.")
	case r.mayBeCorrection(ts): // "Actually no, make that Minden"
		r.addWarning(line, nil, "This line gives no order, and changes none. If it was meant to, send the sheet again.")
	case isHeading: // "Orders - July 1757"
		r.skip(line, skipHeading)
		r.checkDate(ts)
	default: // "Hi Sam,"
		r.skip(line, skipTalk)
	}
}

// firstUnitNamed returns the first unit that is named anywhere in ts, or nil.
func (r *reader) firstUnitNamed(ts tokens) *value.Ref {
	for i := range ts {
		if units, _ := r.unitNamed(ts, i); units != nil {
			return units[0]
		}
	}
	return nil
}

// holdsMisspeltVerb reports whether a short line has a slip for a verb. A long one is likely to by chance.
func (r *reader) holdsMisspeltVerb(ts tokens) bool {
	const mostTokens = 8
	if len(ts) > mostTokens {
		return false
	}
	for i := range ts {
		if r.isMisspeltVerb(ts, i) {
			return true
		}
	}
	return false
}

// isOnlyVerb reports whether a verb is at start, and no word follows it.
func (r *reader) isOnlyVerb(ts tokens, start int) bool {
	orders, end := r.verbs.match(ts, start)
	return orders != nil && ts.nextWord(end) == len(ts)
}

// mayBeCorrection reports whether a stray takes something back, or names a place when an order has been given above.
func (r *reader) mayBeCorrection(ts tokens) bool {
	if ts.holds(retractions) {
		return true
	}
	if len(r.sheet.Orders) == 0 {
		return false
	}
	for i := range ts {
		if places, _ := r.placeMentioned(ts, i); places != nil {
			return true
		}
	}
	return false
}

// refuseUnaddressed gives the error for an order that is to no known unit. Its first word is at start.
func (r *reader) refuseUnaddressed(ts tokens, start int) {
	line := ts[0].line
	likeLetter := r.commanders.has(ts, start+1) || r.isLetterWord(ts.at(start)) // "Tell Ney to advance"
	if words := r.Rules.Letters.Says; words != nil && likeLetter {
		r.addError(line, nil,
			"This is to none of your units. To write to another commander, begin: %s to NAME:", words[0])
		return
	}
	end := start
	for ts.at(end).isWord && !r.verbs.has(ts, end) {
		end++
	}
	if end == start {
		r.addError(line, nil, "This order is to nobody. Begin the line with a unit's name. %s", r.suggestUnits())
		return
	}
	typed := ts[start:end].written()
	cure := r.suggestUnits()
	if r.isTextArgument(typed) {
		cure = "A unit that this sheet forms takes its orders from next turn."
	}
	r.addError(line, nil, "You have no unit called %q. %s", excerpt(typed), cure)
}

// suggestUnits returns a sentence that lists the units which take orders, if they are few.
func (r *reader) suggestUnits() string {
	var names []string
	for _, unit := range r.unitsTakingOrders() {
		names = append(names, r.World.Name(unit))
	}
	return english.Suggest("", names)
}

// isTextArgument reports whether an order above has this text as an argument, as "split 200 named Foo" has "Foo".
func (r *reader) isTextArgument(text string) bool {
	for _, order := range r.sheet.Orders {
		for _, arg := range order.Args.Fields() {
			if arg.Value.Kind() == value.Text && strings.EqualFold(arg.Value.Text(), text) {
				return true
			}
		}
	}
	return false
}
