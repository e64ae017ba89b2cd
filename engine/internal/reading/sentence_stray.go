package reading

import (
	"slices"
	"strings"

	"warden/engine/internal/value"
)

// This file accounts for strays, which are the sentences that have no subject and go on with no statement.

var talkOfOrders = listed("talkOfOrders")

// readStray accounts for a sentence that is to no unit. If it looks like an order it is refused. If it names a unit or
// a place, or may bear on the orders, it is in doubt. Only what is left is passed over.
func (r *reader) readStray(ts terms) {
	r.hasStrayed = true
	if ts.isHeading() {
		r.heading = nil // this one takes its place, whatever it says
	}
	said := ts.omitting(func(t *term) bool { return t.mood == chatted })
	if r.readBuriedDealing(ts) || r.readUnsentMessage(ts) || r.readOrderWithoutSubject(ts, said) {
		return
	}
	switch why := r.doubtAboutStray(ts, said); {
	case why != "":
		r.offerAsNote(ts.tokens(), why)
	case r.belowLetter:
		r.addWarning(ts.line(), nil, "This is not sent, since a letter ends at an empty line. "+
			"To send it, join it to the letter above.")
	default:
		r.passOverTalk(ts)
	}
}

// readUnsentMessage doubts a stray that seems to be meant for somebody else, and reports whether this is one.
func (r *reader) readUnsentMessage(ts terms) bool {
	switch written := ts.tokens(); {
	case r.soundsLikeLetter(written):
		r.offerAsNote(written, "This is sent to nobody. To write to another commander, begin: "+
			r.Rules.Letters.Says[0]+" to NAME:")
	case ts.isMessage():
		r.offerAsNote(written, "This is sent to nobody, and gives no order.")
	default:
		return false
	}
	return true
}

// isMessage reports whether a sentence names somebody else, and then has a colon or a quotation.
func (ts terms) isMessage() bool {
	to := ts.find(0, otherName|enemy)
	return to < len(ts) && ts[to].mood != chatted && ts[to:].tokens().holds(openingQuotes+" : ")
}

// orderHeading is an order with no unit, above the names of those that are to carry it out: "To Minden:".
type orderHeading struct {
	terms  terms
	isUsed bool // whether any unit has been named below it
}

// isHeading reports whether a sentence ends in a colon, and so leads to what is below it.
func (ts terms) isHeading() bool { return ts.colonAt(len(ts) - 1) }

// readOrderWithoutSubject heeds or refuses a stray that is built as an order, and reports whether this is one.
// said is the sentence without its small talk.
func (r *reader) readOrderWithoutSubject(ts, said terms) bool {
	switch conditional := ts.unitToldOnCondition(); {
	case ts.isHeading() && said.says(predicate) && !ts.holds(cautions|unknown|unitName):
		r.heading = &orderHeading{terms: ts}
		r.headings = append(r.headings, r.heading)
	case said.isForAll():
		r.orderAll(ts)
	case conditional != nil && !ts.isQuestion():
		r.refuse(ts.line(), conditional, conditionRefusal(ts[ts.find(0, condition)]))
	case said.isOrderToNobody():
		r.refuseUnaddressed(said)
	default:
		return false
	}
	return true
}

// isForAll reports whether a sentence with no subject can only be meant for every unit: "No moves", "Same again".
func (ts terms) isForAll() bool {
	deed := ts.at(ts.find(0, predicate))
	saysMore := func(t *term) bool {
		isIdle := t.is(filler|joint|stop|harmless|anyRole|self|determiner) && !t.is(predicate)
		return t != deed && !isIdle && t.word() != "no"
	}
	if slices.ContainsFunc(ts, saysMore) {
		return false
	}
	givesNoOrders := func(s sense) bool { return s.isVerb && s.order == nil }
	isDeclined := deed.mood == meant && slices.ContainsFunc(deed.senses, givesNoOrders)
	isStill := deed.mood == denied && deed.is(going|ruleVerb) && ts.at(ts.skip(0, filler|joint)).word() == "no"
	return deed.is(repeating) || isDeclined || isStill
}

// orderAll gives such a sentence to each unit that is told nothing else.
func (r *reader) orderAll(ts terms) {
	r.declined = true
	if deed := ts[ts.find(0, predicate)]; deed.mood == meant && !deed.is(repeating) { // "No orders."
		r.skip(ts.line(), skipHeading)
		return
	}
	all := termForParty(party{units: r.independentUnits(), extent: restOf})
	all.duty = subject
	r.addSoleStatement(r.newStatement(slices.Concat(terms{all}, ts)))
}

// unitToldOnCondition returns the last unit whose order comes after a condition, or nil: "If it rains, the 1st rests."
func (ts terms) unitToldOnCondition() *value.Ref {
	for i, t := range slices.Backward(ts) {
		if t.mood != supposed || !t.is(unitName) || len(t.parties[0].units) == 0 {
			continue
		}
		if from, to := ts.segmentAround(i); ts[from:to].holds(predicate) {
			return t.parties[0].units[0]
		}
	}
	return nil
}

// doubtAboutStray says why a stray that gives no order cannot be passed over, or returns "". said is the sentence
// without its small talk.
func (r *reader) doubtAboutStray(ts, said terms) string {
	switch name := ts.find(0, unitName|placeName); {
	case name < len(ts):
		return "This mentions " + ts[name].written() + ", but gives none of your units an order."
	case said.holdsDeed(), said.tellsSomebody() && r.latest != nil:
		return "This names no unit, so it is taken to give no order."
	case said.holds(hedge|timeWord|condition|negation) && ts.tokens().holds(aboutOrders) && !ts.holds(greeting):
		return "This may bear on the orders, and Warden cannot heed it."
	case r.soundsDiplomatic(ts.tokens()):
		return r.noDealing()
	}
	return ""
}

// holdsDeed reports whether one of the ruleset's own words for doing something is used as a verb.
func (ts terms) holdsDeed() bool {
	givesOrder := func(s sense) bool { return s.order != nil && !s.isKeyword() }
	for i, t := range ts {
		isDeed := t.is(ruleVerb|ruleDetail) && !t.is(hearsay) && slices.ContainsFunc(t.senses, givesOrder)
		if isDeed && !ts.isCommonInTalk(i) && !ts.isSpokenOf(i) {
			return true
		}
	}
	return false
}

// isCommonInTalk reports whether the ruleset's word at i is as likely to be small talk: "hold on", "I am moving house".
func (ts terms) isCommonInTalk(i int) bool {
	t := ts[i]
	return t.is(staying|harmless|limit|body) || t.is(going) && (t.form != plainForm || ts[:i].holds(self))
}

// tellsSomebody reports whether a sentence seems to tell a unit that is not known to go, or to do likewise.
func (ts terms) tellsSomebody() bool {
	for i, t := range ts {
		isLikewise := t.is(likewise) && (!t.is(filler) || ts[:i].holds(going|lesserVerb|limit))
		isPresent := t.form != pastForm && t.form != formWithIng
		isToldToGo := t.is(going) && isPresent && ts.at(i-1).is(title|body|troops|limit)
		if isLikewise && !ts.holds(pronoun) || isToldToGo {
			return true
		}
	}
	return false
}

// passOverTalk accounts for words that have nothing of an order in them. After a plain order they are part of its note.
func (r *reader) passOverTalk(ts terms) {
	line, last := ts.line(), r.lastStatement()
	followsPlainOrder := last != nil && last.isPlain && last.line == line && last.hasRoomFor(ts)
	switch {
	case followsPlainOrder && !ts.holds(greeting):
		last.extend(&term{class: filler, isNote: true, text: strings.TrimRight(ts.tokens().written(), ".")})
	case ts.tokens().holds(talkOfOrders):
		r.skip(line, skipHeading)
	default:
		r.skip(line, skipTalk)
	}
}
