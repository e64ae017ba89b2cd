package reading

import "slices"

// This file accounts for each term that a step has not acted on. It is harmless, or it is a doubt. Names, verbs,
// denials, unknown words and the small words that may change an order each have a file of their own beside this.

// The doubts that are raised in more than one place.
const (
	cannotHeed       = "Warden cannot heed %q, and keeps it only as a note."
	meaningNotKnown  = "Warden does not know what %q means here."
	stopsOnlyAtPlace = "Warden can stop a unit only at a place that is named."
)

var causatives = listed("causatives")

// accountForTheRest raises the doubts and the warnings of a step whose order and arguments are settled.
func (s *step) accountForTheRest() {
	for i := 0; i < len(s.ts); {
		i = s.accountFrom(i)
	}
	s.accountForDiplomacy()
}

// accountFrom accounts for the term at i, or for all of a denial or a condition that begins there. It returns the index
// after what it has accounted for.
func (s *step) accountFrom(i int) (end int) {
	t := s.ts[i]
	if t.guess != "" && t.mood != chatted && (s.used[i] || t.duty != mentioned) {
		s.doubt("%s", t.guess)
	}
	switch {
	case t.mood == denied && !s.excused[i]:
		return s.accountForDenial(i)
	case s.used[i] || s.excused[i] || t.mood == chatted || t.isNote:
		s.checkLeadIn(i)
		s.checkUsed(i)
	case s.ts.beginsCondition(i):
		return s.accountForCondition(i)
	default:
		s.accountFor(i)
	}
	return i + 1
}

// checkUsed doubts the term at i if it has been acted on, and yet may not be meant as it was taken.
func (s *step) checkUsed(i int) {
	switch t := s.ts[i]; {
	case !s.used[i]:
	case t.is(hearsay): // "is rested"
		s.accountForHedge(t)
	case t.first().in(causatives) && len(t.ts) == 1 && s.ts.firstSubject() < i && !s.ts[i:].holds(toRole):
		s.doubt("It is not clear which unit is to %s to which.", t.word())
	case t.is(ruleDetail) && s.isMarch() && s.isDoneBeforeLeaving(i):
		s.doubt("%q is taken to be done at the end of the march.", t.written())
	}
}

// isDoneBeforeLeaving reports whether the detail at i is said of where the unit is: "defend Minden, and go to Uchte".
func (s *step) isDoneBeforeLeaving(i int) bool {
	_, to := s.ts.segmentAround(i)
	isLeftBehind := s.ts.at(s.ts.before(i, indefinite)).is(leaving)
	return isLeftBehind || slices.ContainsFunc(s.ts[i:to], s.isHere) && to <= s.firstGoal()
}

// accountForCondition doubts the condition that begins at i, and returns the index after all that hangs on it.
func (s *step) accountForCondition(i int) (end int) {
	s.doubtCondition(s.ts[i])
	for end = i + 1; s.ts.at(end).mood == supposed && !s.ts[end-1].is(stop); end++ {
		if s.isOnlySpokenOf(end) {
			s.accountForDetail(end)
		}
	}
	return end
}

func (s *step) doubtCondition(t *term) {
	s.doubt("Warden does not judge the condition after %q. "+
		"The order would stand whatever happens, with the words as a note.", t.written())
}

// accountForDiplomacy doubts a step that has a diplomatic order within it, or sounds as if it might.
func (s *step) accountForDiplomacy() {
	if _, written := s.dealingWithin(s.ts.tokens()); written != "" {
		s.doubts = slices.Insert(s.doubts, 0, notActedOn(written))
		return
	}
	withoutNotes := slices.DeleteFunc(slices.Clone(s.ts), func(t *term) bool { return t.isNote })
	if s.soundsDiplomatic(withoutNotes.tokens()) {
		s.doubt("%s", s.noDealing())
	}
}

// accountFor doubts the term at i, unless it is harmless. A term may be of several classes: the first here prevails.
func (s *step) accountFor(i int) {
	switch t := s.ts[i]; {
	case t.is(unitName | otherName | placeName):
		s.accountForName(i)
	case t.is(figure):
		s.accountForFigure(i)
	case t.is(openEnded | condition | timeWord):
		s.accountForWhen(t)
	case t.is(exception) && s.ts.at(s.ts.skip(i+1, beforeName|filler)).duty == excepted: // "all but the 2nd" is heeded
	case t.is(hedge | hearsay | query):
		s.accountForHedge(t)
	case t.is(ruleDetail) && t.mood != explained && !t.isOneChoice():
		s.accountForDetail(i)
	case t.is(cautions | respectively | everyone | theRest | nobody):
		s.doubt(cannotHeed, t.written())
	case t.is(anyVerb) && t.mood != explained:
		s.accountForVerb(i)
	default:
		s.accountForWord(i)
	}
}

// accountForWhen accounts for a term that says when the order is to be carried out, or for how long.
func (s *step) accountForWhen(t *term) {
	switch {
	case t.is(openEnded):
		warning := `"` + t.written() + `" is kept only as a note. It does not make the order last longer.`
		s.warnings = append(s.warnings, warning)
	case t.is(condition):
		s.doubtCondition(t)
	default:
		s.doubt("%q is kept only as a note. The order does not wait for that time.", t.written())
	}
}

// accountForHedge doubts a term such as "perhaps" or "I hear", unless it is only about why the order is given.
func (s *step) accountForHedge(t *term) {
	isInReason := t.is(hedge|hearsay) && t.mood == explained
	isInPurpose := t.is(hearsay) && t.mood == intended
	if !isInReason && !isInPurpose {
		s.doubt("%q leaves it unclear whether this is an order.", t.written())
	}
}

// accountForFigure doubts a number that has been given to no argument.
func (s *step) accountForFigure(i int) {
	number := s.ts[i].written()
	if a := s.limitMissedAt(i); a != nil {
		s.doubt("%q sets no limit, and is kept only as a note. To set one, write %q and a number.", number, a.Says[0])
		return
	}
	s.doubt("The number %s is no part of this order, and is kept only as a note.", number)
}

// accountForDetail doubts a detail that has not been given, since it is a noun or belongs to another order.
func (s *step) accountForDetail(i int) {
	t := s.ts[i]
	if t.detailOf(s.rule) == nil {
		s.doubt("%q is no part of this order, and is kept only as a note.", t.written())
		return
	}
	s.doubt(`%q is kept only as a note. To order it, write "and %s".`, s.quote(i-1, i+1), t.written())
}
