package reading

import (
	"fmt"
	"slices"

	"warden/engine/internal/value"
)

// This file makes statements of a sentence's clauses.

// statement is what some units are told, or a diplomatic order. Statements wait until the whole text has been read,
// since a later line may add to one, correct it or take it back, and "the rest" depends on all the others.
type statement struct {
	line    int
	subject []party
	without []*value.Ref // the units that are left out of the subject
	terms   terms        // the whole clause, and then any sentences that go on with it
	dealing *dealing     // set, with no subject, for a diplomatic order

	doubts      []string // why it is in doubt, whatever it is found to say
	isWithdrawn bool
	isPlain     bool // whether it begins as the order sheet has it, "UNIT: ORDER"
	rank        int  // its place among the text's statements; standingStatements sets it
}

// doubt notes why a statement is in doubt. An empty reason is none.
func (s *statement) doubt(why string) {
	if why != "" && !slices.Contains(s.doubts, why) {
		s.doubts = append(s.doubts, why)
	}
}

// hasRoomFor reports whether a statement can take more terms. One that grew without end would be ever slower to read.
func (s *statement) hasRoomFor(more terms) bool { return len(s.terms)+len(more) <= longestSentence }

// addStatements makes a statement of each clause of a sentence.
func (r *reader) addStatements(ts terms, clauses []terms) {
	var added []*statement
	previous := r.lastStatement()
	if r.isNewParagraph && r.heading != nil && r.heading.isUsed {
		r.heading = nil
	}
	for i, clause := range clauses {
		s := r.newStatement(clause)
		switch {
		case previous != nil && !r.isNewParagraph && s.goesOnWith(previous):
			previous.addClause(clause)
			s = previous
		case clause.isBare() && r.heading != nil && !clause.isHeading():
			s.terms = slices.Concat(r.heading.terms, clause)
			r.heading.isUsed = true
			r.statements = append(r.statements, s)
		default:
			r.doubtOpening(s, i == 0)
			s.leanOn(previous, i > 0)
			r.statements = append(r.statements, s)
		}
		if !clause.isBare() || clause.isHeading() {
			r.heading = nil
		}
		added, previous = append(added, s), s
	}
	r.latest, r.belowLetter, r.hasStrayed = added, false, false
	if ts.isAsked() {
		r.doubtLatest(askedDoubt)
	}
	if len(added) > 1 {
		r.shareCautions(ts)
	}
}

// doubtOpening doubts a statement that may be part of something before it which is not heeded.
// opensSentence is whether it is the first of its sentence.
func (r *reader) doubtOpening(s *statement, opensSentence bool) {
	first := s.terms.firstSubject()
	opening := s.terms[:first]
	isLooseList := len(s.subject) > 1 && !s.terms[first:s.terms.skip(first, inUnitList)].holds(conjunction)
	switch {
	case r.heading != nil && !s.terms.holds(staying):
		s.doubt(fmt.Sprintf("This is taken by itself, and not with %q.", r.heading.terms.tokens().asNote()))
	case opensSentence && r.hasStrayed && opening.holds(sequel): // "He may attack. Then the 2nd goes to Minden."
		s.doubt("This seems to wait for what goes before it, which Warden cannot judge.")
	case !opensSentence && isLooseList && opening.holds(conjunction|likewise|sequel): // "and 2nd, 3rd rests"
		s.doubt(fmt.Sprintf("It is not clear which order %s goes with.", s.terms[first].written()))
	}
}

// newStatement gathers the subject of a clause.
func (r *reader) newStatement(clause terms) *statement {
	s := &statement{line: clause[clause.firstSubject():].line(), terms: clause, isPlain: clause.isPlain()}
	s.doubt(r.doubtAbove)
	for _, t := range clause {
		switch t.duty {
		case subject, accompanies:
			s.subject = append(s.subject, t.parties...)
		case excepted:
			for _, p := range t.parties {
				s.without = append(s.without, p.units...)
			}
		}
	}
	return s
}

// isBare reports whether a clause is no more than the names of units.
func (ts terms) isBare() bool { return !slices.ContainsFunc(ts, saysSomething) }

// isPlain reports whether a clause begins with its units and one of the ruleset's own verbs, as the order sheet has it.
// Without a colon there must be one unit and a bare verb,
// unless the unit is formally styled, as in "Oberg (400 points) will march".
func (ts terms) isPlain() bool {
	first := ts.firstSubject()
	end := ts.skip(first, inUnitList)
	verbAt := ts.skip(end, filler|being|toRole)
	verb := ts.at(verbAt)
	subjectLeads := ts.before(first, filler|beforeName|joint) == nowhere
	isFormal := ts[first].parties[0].annotation != nil || ts.at(end).isMark() || ts[end-1].is(pause)
	isBareVerb := verbAt == first+1 && verb.form == plainForm && !slices.ContainsFunc(verb.ts, isPlural)
	return subjectLeads && verb.is(ruleVerb|ruleDetail) && (isFormal || isBareVerb)
}

// distributed returns a statement for each unit of one that says "respectively", with that unit's own place.
// It returns any other statement as it is. Call it only when no later sentence can change the statement.
func (s *statement) distributed() []*statement {
	places := s.terms.omitting(func(t *term) bool { return !t.is(placeName) })
	if !s.terms.holds(respectively) || len(places) != len(s.subject) {
		return []*statement{s}
	}
	var each []*statement
	for i, p := range s.subject {
		own := *s
		own.subject, own.doubts = []party{p}, slices.Clone(s.doubts)
		own.terms = s.terms.omitting(func(t *term) bool {
			return t.is(respectively|conjunction|pause) || t.is(placeName) && t != places[i]
		})
		each = append(each, &own)
	}
	return each
}

// shareCautions puts every statement of a sentence in doubt if a word in one of them may bear on the others too.
func (d *discourse) shareCautions(ts terms) {
	for i, t := range ts {
		deniesFromTheStart := t.is(negation) && i < ts.firstSubject() // "Don't move the 1st, and the 2nd scouts"
		mayReachFar := t.is(condition|timeWord|hedge|alternative|query) || deniesFromTheStart
		if mayReachFar && t.mood != chatted && t.mood != explained {
			d.doubtLatest(fmt.Sprintf("It is not clear how much of this sentence %q bears on.", t.written()))
			return
		}
	}
}
