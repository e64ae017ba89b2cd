package reading

import (
	"slices"
	"strings"

	"warden/engine/internal/belief"
	"warden/engine/internal/rules"
	"warden/engine/internal/value"
	"warden/internal/english"
)

// readStray accounts for a sentence that is to no unit. If it looks like an order it is refused. If it names a unit or
// a place, or may bear on the orders, it is in doubt. Only what is left is passed over.
func (r *reader) readStray(ts terms) {
	line, written := ts.line(), ts.tokens()
	said := slices.DeleteFunc(slices.Clone(ts), func(t *term) bool { return t.mood == chatted })
	name := ts.at(ts.find(0, unitName|placeName))
	r.hasStrayed = true
	switch {
	case r.readBuriedDealing(ts):
	case r.soundsLikeLetter(written):
		r.offerAsNote(written, "This is sent to nobody. To write to another commander, begin: "+
			r.Rules.Letters.Says[0]+" to NAME:")
	case ts.isMessage():
		r.offerAsNote(written, "This is sent to nobody, and gives no order.")
	case ts.isHeading() && said.says(predicate) && !ts.holds(cautions|unknown|unitName):
		r.heading = &orderHeading{terms: ts}
		r.headings = append(r.headings, r.heading)
	case said.isForAll():
		r.orderAll(ts)
	case r.hangsOnCondition(ts):
	case said.isOrderToNobody():
		r.refuseUnaddressed(said)
	case name.class != 0:
		r.offerAsNote(written, "This mentions "+name.written()+", but gives none of your units an order.")
	case said.holdsDeed(), said.tellsSomebody() && r.latest != nil:
		r.offerAsNote(written, "This names no unit, so it is taken to give no order.")
	case said.holds(hedge|timeWord|condition|negation) && written.holds(aboutOrders) && !ts.holds(greeting):
		r.offerAsNote(written, "This may bear on the orders, and Warden cannot heed it.")
	case r.soundsDiplomatic(written):
		r.offerAsNote(written, r.noDealing())
	case r.belowLetter:
		r.addWarning(line, nil, "This is not sent, since a letter ends at an empty line. "+
			"To send it, join it to the letter above.")
	default:
		r.passOverTalk(ts)
	}
}

// passOverTalk accounts for words that have nothing of an order in them. After a plain order they are part of its note.
func (r *reader) passOverTalk(ts terms) {
	line := ts.line()
	if last := r.lastStatement(); last != nil && last.isPlain && last.line == line && !ts.holds(greeting) {
		text := strings.TrimRight(ts.tokens().written(), ".")
		last.terms = append(slices.Clip(last.terms), &term{class: filler, isNote: true, text: text})
		return
	}
	if ts.tokens().holds(" orders order turn ") {
		r.skip(line, skipHeading)
		return
	}
	r.skip(line, skipTalk)
}

// isMessage reports whether a sentence seems to have words in it that are meant for somebody else.
func (ts terms) isMessage() bool {
	to := ts.find(0, otherName|enemy)
	return to < len(ts) && ts[to].mood != chatted && ts[to:].tokens().holds(openingQuotes+" : ")
}

// isForAll reports whether a sentence with no subject can only be meant for every unit: "No moves", "Same again".
func (ts terms) isForAll() bool {
	deed := ts.at(ts.find(0, predicate))
	isDeclined := slices.ContainsFunc(deed.senses, func(s sense) bool { return s.isVerb && s.order == nil })
	isStill := deed.mood == denied && deed.is(going|ruleVerb) && ts.at(ts.skip(0, filler|joint)).word() == "no"
	others := slices.DeleteFunc(slices.Clone(ts), func(t *term) bool {
		return t == deed || t.is(filler|joint|stop|harmless|anyRole|self|determiner) && !t.is(predicate) || t.word() == "no"
	})
	return len(others) == 0 && (deed.is(repeating) || isDeclined && deed.mood == meant || isStill)
}

// orderAll gives such a sentence to each unit that is told nothing else.
func (r *reader) orderAll(ts terms) {
	r.declined = true
	if deed := ts[ts.find(0, predicate)]; deed.mood == meant && !deed.is(repeating) { // "No orders."
		r.skip(ts.line(), skipHeading)
		return
	}
	all := &term{class: unitName, duty: subject, parties: []party{{units: r.independentUnits(), extent: restOf}}}
	s := r.newStatement(slices.Concat(terms{all}, ts))
	r.statements, r.latest = append(r.statements, s), []*statement{s}
}

// hangsOnCondition refuses a sentence in which a unit's order comes after a condition, and reports whether this is one.
func (r *reader) hangsOnCondition(ts terms) bool {
	for i, t := range slices.Backward(ts) {
		from, to := ts.segmentAround(i)
		if t.is(unitName) && t.mood == supposed && ts[from:to].holds(predicate) && !ts.isQuestion() && len(t.parties[0].units) > 0 {
			r.refuse(ts.line(), t.parties[0].units[0], conditionRefusal(ts[ts.find(0, condition)]))
			return true
		}
	}
	return false
}

// holdsDeed reports whether one of the ruleset's own words for doing something is used as a verb.
func (ts terms) holdsDeed() bool {
	for i, t := range ts {
		isActive := slices.ContainsFunc(t.senses, func(s sense) bool { return s.order != nil && !s.isKeyword() })
		isCommon := t.is(staying|harmless|limit|body) || t.is(going) && (t.form != plainForm || ts[:i].holds(self))
		if t.is(ruleVerb|ruleDetail) && isActive && !isCommon && !ts.isSpokenOf(i) && !t.is(hearsay) {
			return true
		}
	}
	return false
}

// tellsSomebody reports whether a sentence seems to tell a unit that is not known to go, or to do likewise.
func (ts terms) tellsSomebody() bool {
	for i, t := range ts {
		isLikewise := t.is(likewise) && (!t.is(filler) || ts[:i].holds(going|lesserVerb|limit))
		isToldToGo := t.is(going) && t.form != pastForm && t.form != formWithIng && ts.at(i-1).is(title|body|troops|limit)
		if isLikewise && !ts.holds(pronoun) || isToldToGo {
			return true
		}
	}
	return false
}

// isOrderToNobody reports whether a sentence is built as an order, with a few unknown words or none for its unit.
func (ts terms) isOrderToNobody() bool {
	const mostWords = 5
	deed := ts.skip(0, unknown|filler|beforeName|body|troops|figure|pause|otherName|harmless|limit)
	deed = min(deed, ts.find(0, predicate|toRole))
	isDeed := ts[deed:].holdsDeed() || ts[deed:].holds(placeName) && (ts.at(deed).is(anyVerb|toRole) || ts.at(deed-1).word() == ":")
	return deed <= mostWords && ts.at(deed).is(predicate|toRole) && isDeed && !ts.holds(hearsay|query|enemy) && !ts.isQuestion()
}

// refuseUnaddressed gives the error for an order that is to no known unit.
func (r *reader) refuseUnaddressed(ts terms) {
	line := ts.line()
	deed := ts.find(0, predicate|toRole)
	name := ts[min(ts.skip(0, filler|determiner|pause), deed):deed]
	if len(name) == 0 { // "Send Smith to Minden"
		start := ts.skip(deed, anyVerb|beforeName)
		name = ts[start:ts.skip(start, unknown|body|troops|figure|otherName)]
	}
	for name.at(len(name) - 1).is(filler | pause) {
		name = name[:len(name)-1]
	}
	typed := excerpt(name.tokens().written())
	switch words := r.Rules.Letters.Says; {
	case typed == "":
		r.addError(line, nil, "This order is to nobody. Say which unit it is for. %s", r.suggestUnits(""))
	case words != nil && name.holds(otherName):
		r.addError(line, nil, "This is to none of your units. To write to another commander, begin: %s to NAME:", words[0])
	case r.isTextArgument(typed):
		r.addError(line, nil, "You have no unit called %q. A unit that this sheet forms takes its orders from next turn.", typed)
	default:
		r.addError(line, nil, "You have no unit called %q. %s", typed, r.suggestUnits(typed))
	}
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

// isTextArgument reports whether a recent order has this text as an argument, as "split 200 named Foo" has "Foo".
func (r *reader) isTextArgument(text string) bool {
	for _, s := range r.statements[max(0, len(r.statements)-mostToCorrect):] {
		if slices.ContainsFunc(s.terms, func(t *term) bool { return !t.isNote && strings.EqualFold(t.text, text) }) {
			return true
		}
	}
	return false
}
