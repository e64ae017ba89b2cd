package reading

import (
	"fmt"
	"slices"

	"warden/engine/internal/value"
)

// This file reads second thoughts: "cancel that", "no wait, make that Minden".

// correcting is the words that may begin a correction.
const correcting = cancelling | cancellingAll | amending | hesitation

// isBareNo reports whether the term at i is a "no" or a "wait" that stands by itself.
func (ts terms) isBareNo(i int) bool {
	t := ts.at(i)
	isAlone := (i == 0 || ts.at(i-1).is(pause|stop|correcting) || ts.at(i-1).isMark() && ts.at(i-1).word() != ":") &&
		(i+1 == len(ts) || ts.at(i+1).is(pause|stop|correcting))
	return len(t.ts) == 1 && isAlone && (t.word() == "no" || t.word() == "wait" && (ts.at(i+1).is(pause) || ts[:i].holds(negation)))
}

// afterCorrection returns the index after the words of a correction at i, and the marks among them; or i.
func (ts terms) afterCorrection(i int) int {
	end := i
	for at := i; at < len(ts); at++ {
		switch {
		case ts[at].is(correcting) || ts.isBareNo(at):
			end = at + 1
		case ts[at].is(pause) || ts[at].isMark():
			if end > i {
				end = at + 1
			}
		default:
			return end
		}
	}
	return end
}

// beginsCorrection reports whether a correction begins at i. A mere "sorry" or "actually" is one only where it is
// set apart, and what follows it could take the place of what went before.
func (ts terms) beginsCorrection(i int) bool {
	if !ts[i].is(correcting) && !ts.isBareNo(i) || ts.at(ts.before(i, pause)).is(correcting) {
		return false
	}
	end := ts.afterCorrection(i)
	if ts[i:end].holds(correcting &^ hesitation) {
		return true
	}
	isApart := i == 0 || ts[i-1].is(pause|stop|placeName) || ts[i-1].isMark() || ts[i].first().opens
	isNo := slices.ContainsFunc(ts[i:end], func(t *term) bool { return t.is(negation) })
	next := ts.at(ts.skip(end, beforeName|filler))
	isTalk := ts[end:ts.find(end, stop)].holds(self|unknown) && !ts[end:ts.find(end, stop)].holds(placeName|unitName)
	return isApart && (isNo || !isTalk && next.is(predicate|unitName|causing|pronoun) && !next.is(harmless) ||
		next.is(toRole) && ts.at(ts.skip(end, beforeName|filler|toRole)).is(placeName))
}

// cutCorrection parts a sentence into the words of a correction that it begins with, if any, and the rest.
func (ts terms) cutCorrection() (correction, rest terms) {
	start := 0
	for ts.at(start).is(filler|pause|conjunction|self) && !ts[start].is(correcting) && !ts[start].isNote {
		start++
	}
	if sure := ts.find(0, correcting&^hesitation); sure < len(ts) && !ts[:sure].holds(unitName|placeName) {
		start = sure // "Ah well, forget it"
	} else if start == len(ts) || !ts.beginsCorrection(start) {
		return nil, ts
	}
	end := ts.afterCorrection(start)
	return ts[:end], ts[end:]
}

// correct acts on a sentence that takes back or changes an earlier one, and reports whether that is all there is to do.
// correction is the words that it begins with, if any, and clauses is those of the rest.
func (r *reader) correct(correction, rest terms, clauses []terms) (isDone bool) {
	isRetraction := rest.at(rest.skip(0, filler|pause|hesitation)).is(retraction)
	if correction == nil && r.pendingCorrection && (clauses != nil || rest.holds(predicate)) {
		correction = terms{{class: amending}}
	}
	r.pendingCorrection = false
	if correction == nil && !isRetraction && !rest.says(replacing) {
		return false
	}
	last := r.lastStatement()
	line := slices.Concat(correction, rest).line()
	switch {
	case r.belowLetter && clauses == nil:
		r.addError(line, nil, "It is not clear whether this takes back the letter or an order. Delete what is not meant.")
		return true
	case last == nil:
		return false
	case isRetraction:
		return r.retract(line, rest, clauses)
	case r.hasStrayed && correction.holds(cancelling) || correction.runsOn(rest):
		return r.retract(line, rest, nil) && clauses == nil
	case correction.holds(cancellingAll):
		r.withdraw(line, r.statements...)
	case correction.holds(cancelling):
		r.withdraw(line, last)
		r.doubtLatest(fmt.Sprintf("Line %d takes something back, and it is not clear how much.", line))
	}
	return r.amend(line, last, rest, clauses)
}

// runsOn reports whether the words of a cancellation are only the beginning of more: "Ignore that last mail".
func (ts terms) runsOn(rest terms) bool {
	return ts.at(len(ts)-1).is(cancelling|cancellingAll) && rest.at(0).is(unknown|harmless|timeWord|hearsay)
}

// withdraw takes some statements back, and tells the writer so.
func (r *reader) withdraw(line int, statements ...*statement) {
	for _, s := range statements {
		if !s.isWithdrawn {
			s.isWithdrawn = true
			r.declined = true
			r.addWarning(s.line, nil, "%q is not carried out, since line %d takes it back.",
				excerpt(s.terms.tokens().asNote()), line)
		}
	}
}

// retract acts on a sentence such as "Cancel the 2nd's move" or "Ignore what I said", which does not say just what it
// takes back. The result is as for correct.
func (r *reader) retract(line int, ts terms, clauses []terms) (isDone bool) {
	if clauses != nil {
		r.leaveOut(r.newStatement(clauses[0]).subject)
		return false
	}
	if ts.holds(enemy | placeName) { // "Ignore any enemy" is more of the order
		return false
	}
	for _, s := range r.statements[r.retracted:] {
		s.doubt(fmt.Sprintf("Line %d takes something back, and it may be this.", line))
	}
	r.retracted = len(r.statements)
	r.skip(line, skipTalk)
	return true
}

// leaveOut takes some units out of every statement so far, and reports whether they were named in any.
func (r *reader) leaveOut(parties []party) (wereNamed bool) {
	var units []*value.Ref
	for _, p := range parties {
		if p.extent != restOf {
			units = append(units, p.units...)
		}
	}
	for _, s := range r.statements[max(0, len(r.statements)-mostToCorrect):] {
		for _, p := range s.subject {
			if both := among(p.units, units); both != nil && units != nil {
				s.without = append(s.without, both...)
				wereNamed = true
			}
		}
	}
	return wereNamed
}

// mostToCorrect is how many statements back a correction is looked for. An earlier one is refused as a second order.
const mostToCorrect = 200

// changesItsMind is the doubt of a statement that has been corrected, until it is known how.
const changesItsMind = "What follows this seems to change its mind about it."

// amend makes what follows a correction take the place of the last statement, or of a part of it. The result is as
// for correct.
func (r *reader) amend(line int, last *statement, rest terms, clauses []terms) (isDone bool) {
	changed := *last
	changed.line, changed.isWithdrawn, changed.doubts = line, false, nil
	for _, why := range last.doubts {
		if why != changesItsMind && !last.isWithdrawn {
			changed.doubt(why)
		}
	}
	changed.doubt(r.doubtAbove)
	switch {
	case clauses != nil && (rest.holds(placeName|staying|ruleDetail) || rest.holdsSpecialVerb()):
		if !r.leaveOut(r.newStatement(clauses[0]).subject) {
			r.doubtLatest(fmt.Sprintf("Line %d corrects something, and it may be this.", line))
		}
		return false
	case last.dealing != nil || clauses == nil && !rest.holds(predicate):
		r.doubtLatest(changesItsMind)
		r.pendingCorrection = !slices.ContainsFunc(rest, func(t *term) bool { return !t.is(stop | filler) })
		if rest.holds(placeName | unitName) {
			return false
		}
		r.skip(line, skipTalk)
		return true
	case clauses != nil: // "no, the 2nd"
		changed.subject = r.newStatement(clauses[0]).subject
		changed.terms = slices.Concat(last.terms, rest)
		changed.doubt(fmt.Sprintf("This is taken to give the order of line %d to another unit.", last.line))
	case rest.holds(placeName) && !rest.holds(anyVerb|ruleDetail|viaRole):
		changed.terms = changed.withPlaceFrom(rest)
		if other := rest.find(rest.find(0, placeName)+1, placeName); other < len(rest) && !last.names(rest[other]) {
			changed.doubt("This is taken to correct the last order, though that does not name " + rest[other].written() + ".")
		}
	case rest.holds(placeName|staying) || rest.holdsSpecialVerb() && !rest.holds(ruleDetail):
		changed.terms, changed.isPlain = rest, false
		if !rest.holds(anyVerb) {
			changed.terms = slices.Concat(last.terms, rest)
			changed.doubt("It is not clear how much of the order this correction replaces.")
		}
	default: // "make that a forced march"
		changed.terms = slices.Concat(last.terms, rest)
		changed.doubt("It is not clear how much of the order this correction replaces.")
	}
	if rest.isAsked() {
		changed.doubt(askedDoubt)
	}
	if last.line != line {
		r.withdraw(line, last)
	}
	last.isWithdrawn = true
	r.statements = append(r.statements, &changed)
	r.latest = []*statement{&changed}
	return true
}

// names reports whether a statement has a place in it.
func (s *statement) names(place *term) bool {
	return slices.ContainsFunc(s.terms, func(t *term) bool { return t.is(placeName) && slices.Equal(t.things, place.things) })
}

// withPlaceFrom returns a statement's terms with those of a correction in place of its last place.
func (s *statement) withPlaceFrom(correction terms) terms {
	var places []int
	for i, t := range s.terms {
		if t.is(placeName) && !s.terms.at(i-1).is(fromRole) {
			places = append(places, i)
		}
	}
	if len(places) != 1 {
		s.doubt("It is not clear which place this correction replaces.")
	}
	if places == nil {
		return slices.Concat(s.terms, correction)
	}
	old := places[len(places)-1]
	place := correction.find(0, placeName)
	return slices.Concat(s.terms[:old], correction[place:place+1], s.terms[old+1:], correction[:place], correction[place+1:])
}
