package reading

import (
	"fmt"
	"slices"
)

// This file completes a statement that has a subject of its own, but leans on the one before it for the rest:
// "the 2nd likewise", "and the 2nd at Uchte".

// goesOnWith reports whether a statement is more of an earlier one to the same unit: "Then Oberg rests".
func (s *statement) goesOnWith(earlier *statement) bool {
	if earlier.isWithdrawn || len(s.subject) != 1 || len(earlier.subject) != 1 {
		return false
	}
	isSameUnit := s.subject[0].extent == justOne && slices.Equal(s.subject[0].units, earlier.subject[0].units)
	opensWithSequel := s.terms[:s.terms.firstSubject()].holds(sequel)
	isOnlyDetail := s.terms.holds(ruleDetail) && !s.terms.holds(anyVerb|placeName) && !s.isPlain
	return isSameUnit && (opensWithSequel || isOnlyDetail)
}

// addClause adds such a later clause to a statement, or doubts the statement if it has no room.
func (s *statement) addClause(clause terms) {
	if !s.hasRoomFor(clause) {
		s.doubt("This order goes on for too long, and the end of it is not read.")
		return
	}
	s.terms = slices.Concat(s.terms, terms{{class: stop}}, clause)
}

// leanOn gives a statement what it leaves unsaid from the one before it, which may be nil, or else doubts it.
func (s *statement) leanOn(previous *statement, isSameSentence bool) {
	if previous == nil || previous.dealing != nil {
		return
	}
	s.doubtUnsaidPlace(previous)
	hasOwnDeed := s.terms.says(placeName|ruleDetail|staying|repeating) || s.terms.holdsSpecialVerb()
	switch {
	case s.terms.says(likewise) && !hasOwnDeed:
		s.copyOrderOf(previous)
	case s.terms.isBare() && s.terms.opensWithLink(): // "And the 2nd."
		s.copyOrderOf(previous)
		s.doubt("This is taken as the same as the order before it.")
	case isSameSentence && !s.terms.holds(anyVerb|ruleDetail) && s.echoes(previous):
		s.shareVerbOf(previous)
	}
}

// opensWithLink reports whether a clause has an "and" or a "then" before its subject.
func (ts terms) opensWithLink() bool { return ts[:ts.firstSubject()].holds(conjunction | sequel) }

// doubtUnsaidPlace doubts a statement that has no place, if it may be meant for the place of the one before it.
func (s *statement) doubtUnsaidPlace(previous *statement) {
	if s.terms.holds(placeName|likewise) || !previous.terms.holds(placeName) {
		return
	}
	isRider := s.terms.holds(sequel) || !s.terms.holds(anyVerb) && s.terms.holds(ruleDetail)
	wasToAll := slices.ContainsFunc(previous.subject, func(p party) bool { return p.extent != justOne })
	switch {
	case s.terms.tokens().holds(" there "):
		s.doubt(`It is not clear where "there" is, so it is taken to be where the unit is now.`)
	case isRider && wasToAll: // "All to Minden. The 2nd then scouts."
		s.doubt("This is taken in place of the order to all, and not as well as it.")
	}
}

// copyOrderOf gives a statement such as "the 2nd likewise" the order of another, and its doubts.
func (s *statement) copyOrderOf(other *statement) {
	if !other.hasRoomFor(s.terms) {
		s.doubt("The order before this is too long to be repeated.")
		return
	}
	own := s.terms.omitting(func(t *term) bool { return t.is(likewise | anyVerb) })
	copied := other.terms.omitting(func(t *term) bool { return t.duty == subject || t.duty == accompanies || t.isNote })
	s.terms = slices.Concat(copied, own)
	s.doubts = append(s.doubts, other.doubts...)
	if slices.ContainsFunc(own, func(t *term) bool { return t.is(harmless|unknown) && !t.is(filler) }) {
		s.doubt("This is taken as the same as the order before it, whatever else it says.")
	}
}

// shareVerbOf gives a statement such as "and the 2nd at Uchte" the verb of another, if that says more than to go.
func (s *statement) shareVerbOf(other *statement) {
	at := other.terms.find(0, anyVerb|ruleDetail)
	verb := other.terms.at(at)
	if verb.isPlainGoing() {
		return
	}
	s.terms = slices.Concat(terms{verb}, s.terms)
	if at > other.terms.firstSubject() && !verb.is(staying) { // one that comes before both units is surely for both
		s.doubt(fmt.Sprintf("This has no verb of its own, and is taken to share %q.", verb.written()))
	}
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

// isPlainGoing reports whether a term says no more than to go, which a place says by itself. So does one of no class.
func (t *term) isPlainGoing() bool {
	return t.class == 0 || !t.is(ruleDetail) && (t.is(going) || t.ts.englishClass(0).has(going))
}

// holdsSpecialVerb reports whether one of the ruleset's verbs is there that says more than to go.
func (ts terms) holdsSpecialVerb() bool {
	return slices.ContainsFunc(ts, func(t *term) bool { return t.is(ruleVerb) && !t.isPlainGoing() })
}
