package reading

import (
	"fmt"
	"slices"

	"warden/engine/internal/value"
)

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
	rank        int  // its place among the text's statements; settle sets it
}

func (s *statement) doubt(why string) {
	if why != "" && !slices.Contains(s.doubts, why) {
		s.doubts = append(s.doubts, why)
	}
}

// longestSentence is the most terms in a sentence, and in a statement. The longest that people write have about 100.
const longestSentence = 400

// readSentence works out who is told what in a sentence, and how that bears on the sentences before it.
func (r *reader) readSentence(ts terms) {
	if !slices.ContainsFunc(ts, func(t *term) bool { return !t.isMark() && !t.is(pause|stop) }) {
		r.readMarks(ts)
		return
	}
	if len(ts) > longestSentence {
		r.addError(ts.line(), nil, "This sentence is too long to read. Break it into shorter ones.")
		return
	}
	ts.dropIdleGuesses()
	correction, ts := ts.cutCorrection()
	markMoods(ts)
	clauses := r.clausesOf(ts)
	switch {
	case r.correct(correction, ts, clauses):
	case clauses != nil && r.isRemark(ts, clauses):
	case clauses != nil:
		r.addStatements(ts, clauses)
	case r.continuesLatest(ts):
	default:
		r.readStray(slices.Concat(correction, ts))
	}
}

// dropIdleGuesses gives up any guess at a misspelt name in a sentence that has nothing else of an order in it. Many a
// player's own name is a letter away from that of a place.
func (ts terms) dropIdleGuesses() {
	isSure := func(t *term) bool { return t.guess == "" && t.is(predicate|unitName|toRole) }
	if slices.ContainsFunc(ts, isSure) || ts.holds(unitName) && ts.holds(predicate) {
		return
	}
	for _, t := range ts {
		if t.guess != "" {
			t.class, t.guess = unknown, ""
		}
	}
}

// readMarks accounts for a sentence that has no word in it. A question mark casts doubt on what has gone before.
func (r *reader) readMarks(ts terms) {
	if ts.isAsked() && !r.isNewParagraph {
		r.doubtLatest(askedDoubt)
	}
	r.skip(ts.line(), skipTalk)
}

const askedDoubt = "This is put as a question, so it is not clear whether it is an order."

// isAsked reports whether a sentence has a question mark, other than that of a polite request.
func (ts terms) isAsked() bool {
	return !ts.holds(request) && slices.ContainsFunc(ts, func(t *term) bool { return t.word() == "?" })
}

// isQuestion reports whether a sentence is built as a question, with a question mark or without.
func (ts terms) isQuestion() bool {
	for i, t := range ts {
		switch {
		case t.is(request) && !t.is(filler):
			return ts.says(query)
		case t.is(question | being):
			if t.word() == "can" && ts.tokens().holds(" please pls ") {
				return ts.says(query)
			}
			isOrder := t.is(condition|causing|self) || t.word() == "do" || t.word() == "be" || ts.at(i+1).is(anyVerb)
			return !isOrder || ts.isAsked()
		case t.mood != chatted && !t.is(filler|joint|hesitation):
			return ts[:ts.find(0, predicate)].holds(query)
		}
	}
	return false
}

// isRemark accounts for a sentence that has a subject and yet orders nothing, and reports whether this is one.
func (r *reader) isRemark(ts terms, clauses []terms) bool {
	first := clauses[0]
	who := first[first.firstSubject()]
	from, deed := first.segmentAround(max(first.firstSubject(), first.lastDeed()))
	isBare := first.isBare()
	hasDeed := ts.holds(predicate|likewise|negation|leaving) || first.at(first.firstSubject()+1).word() == ":"
	isOwnName := len(who.parties) == 1 && len(who.parties[0].units) == 1 && who.parties[0].units[0] == r.leader()
	switch {
	case !hasDeed && (who.isAnybody() && !ts.holds(lesserVerb) || isOwnName && !isBare) && len(clauses) == 1: // "All is well", "Yours, Oberg"
		who.class, who.duty = harmless, mentioned
		if !r.continuesLatest(ts) {
			r.readStray(ts)
		}
	case ts.isQuestion():
		r.offerAsNote(ts.tokens(), "This is a question, so it is taken to give no order.")
	case first[from:deed].says(hearsay) && (from <= first.firstSubject() || first[from:deed].holds(placeName)) && hasDeed && len(clauses) == 1:
		r.offerAsNote(ts.tokens(), "This seems to tell of something, so it is taken to give no order.")
		told := r.newStatement(first) // a correction may yet make an order of it
		told.isWithdrawn = true
		told.terms = slices.DeleteFunc(slices.Clone(first), func(t *term) bool { return t.duty != subject })
		r.latest = []*statement{told}
	case !hasDeed && !isBare && !ts.holds(retraction|replacing):
		r.offerAsNote(ts.tokens(), fmt.Sprintf("This mentions %s, but gives it no order that Warden knows. %s",
			who.written(), r.suggestOrders(who.parties[0].units)))
	default:
		return false
	}
	return true
}

// isAnybody reports whether a term is a bare "all" or "everyone", which may as well be people as units.
func (t *term) isAnybody() bool {
	return t.isQuantity() && t.parties[0].extent != restOf && len(t.ts) == 1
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

func (ts terms) firstSubject() int {
	return slices.IndexFunc(ts, func(t *term) bool { return t.duty == subject })
}

// isBare reports whether a clause is no more than the names of units.
func (ts terms) isBare() bool {
	return !slices.ContainsFunc(ts, saysSomething)
}

// addStatements makes a statement of each clause of a sentence.
func (r *reader) addStatements(ts terms, clauses []terms) {
	var added []*statement
	previous := r.lastStatement()
	for i, clause := range clauses {
		s := r.newStatement(clause)
		switch {
		case previous != nil && s.goesOnWith(previous, r.isNewParagraph):
			previous.terms = slices.Concat(previous.terms, terms{{class: stop}}, clause)
			s = previous
		case clause.isBare() && r.heading != nil:
			s.terms = slices.Concat(r.heading.terms, clause)
			r.heading.isUsed = true
			r.statements = append(r.statements, s)
		default:
			s.checkAgainst(previous)
			r.lendPredicate(s, previous, i > 0)
			r.statements = append(r.statements, r.distribute(s)...)
		}
		if !clause.isBare() {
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

// newStatement gathers the subject of a clause.
func (r *reader) newStatement(clause terms) *statement {
	s := &statement{line: clause[clause.firstSubject():].line(), terms: clause}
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
	s.isPlain = clause.isPlain()
	return s
}

// isPlain reports whether a clause begins with its units and one of the ruleset's own verbs, as the order sheet has it.
// Without a colon the verb must be bare, unless the unit is formally styled, as in "Oberg (400 points) will march".
func (ts terms) isPlain() bool {
	first := ts.firstSubject()
	end := ts.skip(first, unitName|beforeName|pause|conjunction)
	verb := ts.skip(end, filler|being|toRole)
	isFormal := ts[first].parties[0].annotation != nil || ts.at(end).isMark() || ts[end-1].is(pause)
	isBareVerb := verb == end && ts.at(verb).form == plainForm && !slices.ContainsFunc(ts.at(verb).ts, isPlural)
	leads := ts.before(first, filler|beforeName|joint) < 0
	return leads && ts.at(verb).is(ruleVerb|ruleDetail) && (isFormal || isBareVerb)
}

// goesOnWith reports whether a statement is more of an earlier one to the same unit: "Then Oberg rests".
func (s *statement) goesOnWith(earlier *statement, isNewParagraph bool) bool {
	isSame := len(s.subject) == 1 && len(earlier.subject) == 1 && slices.Equal(s.subject[0].units, earlier.subject[0].units)
	if !isSame || earlier.isWithdrawn || isNewParagraph || s.subject[0].extent != justOne {
		return false
	}
	opensWithSequel := s.terms[:s.terms.firstSubject()].holds(sequel)
	return opensWithSequel || s.terms.holds(ruleDetail) && !s.terms.holds(anyVerb|placeName) && !s.isPlain
}

// checkAgainst doubts a statement that leans on the one before it in a way that cannot be heeded. previous may be nil.
func (s *statement) checkAgainst(previous *statement) {
	if previous == nil || s.terms.holds(placeName|likewise) || !previous.terms.holds(placeName) {
		return
	}
	isRider := s.terms.holds(sequel) || !s.terms.holds(anyVerb) && s.terms.holds(ruleDetail)
	switch {
	case s.terms.tokens().holds(" there "):
		s.doubt(`It is not clear where "there" is, so it is taken to be where the unit is now.`)
	case isRider && slices.ContainsFunc(previous.subject, func(p party) bool { return p.extent != justOne }):
		s.doubt("This is taken in place of the order to all, and not as well as it.")
	}
}

// lendPredicate completes a statement that leans on the one before it: "the 2nd likewise", "and the 2nd at Uchte".
// previous may be nil.
func (r *reader) lendPredicate(s, previous *statement, isSameSentence bool) {
	if previous == nil || previous.dealing != nil {
		return
	}
	var lent terms
	hasOwn := s.terms.says(placeName|ruleDetail|staying|repeating) || s.terms.holdsSpecialVerb()
	switch verb := previous.terms.at(previous.terms.find(0, anyVerb|ruleDetail)); {
	case s.terms.says(likewise) && !hasOwn:
		s.terms = slices.DeleteFunc(slices.Clone(s.terms), func(t *term) bool { return t.is(likewise) || t.is(anyVerb) })
		lent = slices.DeleteFunc(slices.Clone(previous.terms), func(t *term) bool {
			return t.duty == subject || t.duty == accompanies || t.isNote
		})
		s.doubts = append(s.doubts, previous.doubts...)
		if slices.ContainsFunc(s.terms, func(t *term) bool { return t.is(harmless|unknown) && !t.is(likewise|filler) }) {
			s.doubt("This is taken as the same as the order before it, whatever else it says.")
		}
	case isSameSentence && !s.terms.holds(anyVerb|ruleDetail) && !verb.isPlainGoing() && s.echoes(previous):
		lent = terms{verb}
		if slices.Index(previous.terms, verb) > previous.terms.firstSubject() && !verb.is(staying) {
			s.doubt(fmt.Sprintf("This has no verb of its own, and is taken to share %q.", verb.written()))
		}
	}
	s.terms = slices.Concat(lent, s.terms)
}

// isPlainGoing reports whether a term says no more than to go, which a place says by itself. So does one of no class.
func (t *term) isPlainGoing() bool {
	return t.class == 0 || !t.is(ruleDetail) && (t.is(going) || t.ts.englishClass(0).has(going))
}

// holdsSpecialVerb reports whether one of the ruleset's verbs is there that says more than to go.
func (ts terms) holdsSpecialVerb() bool {
	return slices.ContainsFunc(ts, func(t *term) bool { return t.is(ruleVerb) && !t.isPlainGoing() })
}

// echoes reports whether a statement leads to its place with the same word as another does.
func (s *statement) echoes(other *statement) bool {
	lead := func(ts terms) string {
		if before := ts.at(ts.find(0, placeName) - 1); before.is(anyRole) {
			return before.word()
		}
		return ""
	}
	return s.terms.holds(placeName) && other.terms.holds(placeName) && lead(s.terms) == lead(other.terms)
}

// distribute makes a statement for each unit of one that says "respectively", with that unit's own place.
// It returns any other statement as it is.
func (r *reader) distribute(s *statement) []*statement {
	places := slices.DeleteFunc(slices.Clone(s.terms), func(t *term) bool { return !t.is(placeName) })
	if !s.terms.holds(respectively) || len(places) != len(s.subject) {
		return []*statement{s}
	}
	var each []*statement
	for i, p := range s.subject {
		own := *s
		own.subject = []party{p}
		own.terms = slices.DeleteFunc(slices.Clone(s.terms), func(t *term) bool {
			return t.is(respectively|conjunction|pause) || t.is(placeName) && t != places[i]
		})
		each = append(each, &own)
	}
	return each
}

// shareCautions puts every statement of a sentence in doubt if a word in one of them may bear on the others too.
func (r *reader) shareCautions(ts terms) {
	for i, t := range ts {
		isFirstDenial := t.is(negation) && i < ts.firstSubject()
		if (t.is(condition|timeWord|hedge|alternative|query) || isFirstDenial) && t.mood != chatted && t.mood != explained {
			r.doubtLatest(fmt.Sprintf("It is not clear how much of this sentence %q bears on.", t.written()))
			return
		}
	}
}

// lastStatement returns the latest statement, or nil.
func (r *reader) lastStatement() *statement {
	if len(r.latest) == 0 {
		return nil
	}
	return r.latest[len(r.latest)-1]
}

// doubtLatest puts in doubt the statements of the last sentence that gave any.
func (r *reader) doubtLatest(why string) {
	for _, s := range r.latest {
		s.doubt(why)
	}
}
