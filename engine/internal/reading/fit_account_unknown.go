package reading

import (
	"slices"

	"warden/engine/internal/value"
)

// This file accounts for the words of a step that are not known.

// accountForUnknown doubts a word that is not known, unless it can only be a note.
func (s *step) accountForUnknown(i int) {
	t := s.ts[i]
	if phrase := s.flagLike(t); phrase != "" && t.mood != explained {
		s.doubt("%q is kept only as a note. To have it acted on, write %q.", t.written(), phrase)
		return
	}
	isIdle := s.isIdle(i)
	near := nearestSlip(t.word(), cautionWords())
	isLikeCaution := near != "" && near[0] == t.word()[0]
	isLikePlace := t.first().isCapitalised() && !t.is(ruleDetail) && s.ts.at(s.ts.before(i, beforeName)).is(anyRole)
	isAside := t.mood == intended || t.mood == explained
	canBeNote := isIdle || s.isPlain && s.usesAny(0, i) // in the plain form, whatever follows the order is a note
	isBeforePlace := s.ts.at(i+1).is(placeName) && s.used[i+1]
	switch {
	case isLikeCaution && !isIdle:
		s.doubt("%q may be a slip for %q, which Warden cannot heed.", t.written(), near)
	case isLikePlace && !isIdle:
		s.doubt("No place is called %q, so it is kept only as a note.", t.written())
	case !isAside && (!canBeNote || isBeforePlace):
		s.doubt(meaningNotKnown, t.written())
	}
}

// isIdle reports whether the unknown word at i is an everyday one, or the name of a person, and is outside the order.
func (s *step) isIdle(i int) bool {
	word := s.ts[i].first()
	from, to := s.ts.segmentAround(i)
	if word.in(firstNames) { // "Sam, ..." and "... please Sam"
		before := s.ts.at(i - 1)
		isSetApart := from == i || before.is(filler|placeName) && !before.is(anyRole)
		return isSetApart && to == i+1
	}
	isEveryday := word.in(everyday) || slices.ContainsFunc(stemsOf(word), func(st stem) bool {
		return st.form == formWithS && everyday.has(st.word)
	})
	isBeforeOrder := s.usesAny(i, to) || s.ts[i:to].holds(unitName)
	isAfterDeed := !s.isMarch() && s.usesAny(from, i) // "sits on its hands at Minden"
	return isEveryday && s.usesAny(0, len(s.ts)) && (!isBeforeOrder || isAfterDeed)
}

// checkLeadIn doubts a deed at i that comes after a word which may be the name of another unit: "and Smith attacks".
func (s *step) checkLeadIn(i int) {
	t := s.ts[i]
	if !s.used[i] || !t.is(anyVerb|ruleDetail|anyRole) {
		return
	}
	lead := s.ts.before(i, filler|being|toRole)
	before := s.ts.at(lead)
	isOwnSegment := t.is(anyRole) && s.ts.at(lead-1).is(joint) // "..., wagons by way of Minden"
	mayBeSubject := t.is(anyVerb) || isOwnSegment || before.first().isCapitalised()
	if before.is(unknown) && before.senses == nil && mayBeSubject {
		s.doubt(meaningNotKnown, before.written())
	}
}

// flagLike returns the phrase of one of the order's flags that is not given and that begins with a term, or "".
// For "attack" it might be "attack from the march".
func (s *step) flagLike(t *term) string {
	if s.rule == nil {
		return ""
	}
	for _, a := range s.rule.Arguments {
		if a.Type.Kind != value.Flag || len(a.Says) == 0 || s.isGiven(a) {
			continue
		}
		first := s.spell(a.Says[0]).at(0).key
		isFirst := func(st stem) bool { return st.word == first }
		if first == t.first().key || slices.ContainsFunc(stemsOf(t.first()), isFirst) {
			return a.Says[0]
		}
	}
	return ""
}
