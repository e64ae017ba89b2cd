package reading

import (
	"fmt"
	"slices"
)

// This file knows the sentences that have a unit for their subject, and yet order nothing: questions, reports of what
// has happened, and passing mentions.

var (
	pleases               = listed("pleases")
	commandingAuxiliaries = listed("commandingAuxiliaries")
)

// readRemark accounts for a sentence that has a subject and yet orders nothing, and reports whether this is one.
func (r *reader) readRemark(ts terms, clauses []terms) bool {
	first := clauses[0]
	who := first[first.firstSubject()]
	isOneClause := len(clauses) == 1
	hasDeed := ts.holds(predicate|likewise|negation|leaving) || first.colonAt(first.firstSubject()+1)
	switch {
	case isOneClause && !hasDeed && r.speaksOfPeople(first):
		who.class, who.duty = harmless, mentioned
		if !r.continueLatest(ts) {
			r.readStray(ts)
		}
	case ts.isQuestion():
		r.offerAsNote(ts.tokens(), "This is a question, so it is taken to give no order.")
	case isOneClause && hasDeed && first.tellsOfDeed():
		r.offerAsNote(ts.tokens(), "This seems to tell of something, so it is taken to give no order.")
		r.rememberSubject(first)
	case !hasDeed && !first.isBare() && !ts.holds(retraction|replacing):
		r.offerAsNote(ts.tokens(), fmt.Sprintf("This mentions %s, but gives it no order that Warden knows. %s",
			who.written(), r.suggestOrders(who.parties[0].units)))
	default:
		return false
	}
	return true
}

// speaksOfPeople reports whether the subject of a clause with no deed may as well be people as units: "All is well",
// "Yours, Oberg".
func (r *reader) speaksOfPeople(clause terms) bool {
	who := clause[clause.firstSubject()]
	isAnybody := who.isQuantity() && who.parties[0].extent != restOf && len(who.ts) == 1
	isOwnName := len(who.parties) == 1 && r.isLeaderAlone(who.parties[0])
	return isAnybody && !clause.holds(lesserVerb) || isOwnName && !clause.isBare()
}

// isLeaderAlone reports whether a party is just the unit that the commander is with.
func (r *reader) isLeaderAlone(p party) bool { return len(p.units) == 1 && p.units[0] == r.leader() }

// tellsOfDeed reports whether the last deed of a clause is only reported: "I hear that the 1st is at Minden".
func (ts terms) tellsOfDeed() bool {
	who := ts.firstSubject()
	from, to := ts.segmentAround(max(who, ts.lastDeed()))
	segment := ts[from:to]
	return segment.says(hearsay) && (from <= who || segment.holds(placeName))
}

// lastDeed returns the index of the last term that says what is to be done, or nowhere.
func (ts terms) lastDeed() int {
	for i, t := range slices.Backward(ts) {
		if t.is(predicate) && t.mood == meant {
			return i
		}
	}
	return nowhere
}

// rememberSubject keeps who a remark was about, since a correction may yet make an order of it.
func (r *reader) rememberSubject(clause terms) {
	told := r.newStatement(clause)
	told.isWithdrawn = true
	told.terms = clause.omitting(func(t *term) bool { return t.duty != subject })
	r.latest = []*statement{told}
}

const askedDoubt = "This is put as a question, so it is not clear whether it is an order."

// isAsked reports whether a sentence has a question mark, other than that of a polite request.
func (ts terms) isAsked() bool {
	return !ts.holds(request) && slices.ContainsFunc(ts, func(t *term) bool { return t.word() == "?" })
}

// isQuestion reports whether a sentence is built as a question, with a question mark or without. Its first word that
// matters decides.
func (ts terms) isQuestion() bool {
	for i, t := range ts {
		switch {
		case ts.requestAt(i):
			return ts.says(query)
		case t.is(question | being):
			return !ts.mayBeginOrder(i) || ts.isAsked()
		case t.mood != chatted && !t.is(filler|joint|hesitation):
			return ts[:ts.find(0, predicate)].holds(query)
		}
	}
	return false
}

// requestAt reports whether an order that is put politely begins at i: "Could you", "Can the 1st please".
func (ts terms) requestAt(i int) bool {
	t := ts[i]
	isPoliteCan := (t.word() == "can" || t.word() == "could") && ts.tokens().holds(pleases)
	return t.is(request) && !t.is(filler) || isPoliteCan
}

// mayBeginOrder reports whether the word at i, which can begin a question, can as well begin an order: "Have the 1st
// scout", "Will march to Minden".
func (ts terms) mayBeginOrder(i int) bool {
	return ts[i].is(condition|causing|self) || commandingAuxiliaries.has(ts[i].word()) || ts.at(i+1).is(anyVerb)
}
