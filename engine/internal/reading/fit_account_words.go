package reading

// This file accounts for the words that are harmless in most sentences, but in some may change what is to be done, or
// who is to do it.

var (
	thirdPersons = listed("thirdPersons")
	dispatching  = listed("dispatching")
)

// accountForWord doubts a term at i that is no name, number, caution or deed, if it may change the order.
func (s *step) accountForWord(i int) {
	t := s.ts[i]
	isUnknown := t.is(unknown|question) && !t.is(filler|pronoun|sequel|causing)
	switch {
	case s.doubtsCourse(i), s.doubtsDoer(i):
	case s.leadsToUnknownStep(i):
		s.doubt("%q gives no further order, and is kept only as a note.", excerpt(s.quote(i, len(s.ts))))
	case isUnknown, t.is(ruleDetail):
		s.accountForUnknown(i)
	}
}

// doubtsCourse doubts the term at i if it may change what the unit does, and reports whether it has.
func (s *step) doubtsCourse(i int) bool {
	t := s.ts[i]
	isOfMarch := t.mood == meant && s.isMarch()
	switch {
	case isOfMarch && t.is(lesserVerb) && i < s.firstGoal() && !s.ts[:i].says(going): // "watch Minden"
		s.doubt("%q is no order, so this is taken as a march.", t.written())
	case t.word() == "first" && t.is(filler) && s.isOutOfTurn(i):
		s.doubt(`Warden takes things in the order in which they are written, whichever is "first".`)
	case t.word() == "as" && t.is(toRole): // "as far as the ford"
		s.doubt(stopsOnlyAtPlace)
	case isOfMarch && t.is(leaving) && i > s.lastGoal() && s.ts.at(i+1).is(pronoun): // "to Minden, leave it"
		s.doubt("%q may take the order back.", s.quote(i, i+2))
	case t.isJust("here") && (s.earlier != nil || s.isMarch() && i > s.firstGoal()): // "to Minden, and dig in here"
		s.doubt(`"here" is taken to mean the end of the march.`)
	default:
		return false
	}
	return true
}

// doubtsDoer doubts the term at i if it may change who acts, or who is speaking, and reports whether it has.
func (s *step) doubtsDoer(i int) bool {
	switch t := s.ts[i]; {
	case s.isUnnamedUnit(i):
		s.doubt("It is not clear which %s is meant.", t.written())
	case s.isPartSent(i):
		s.doubt("%q may mean only a part of the unit.", t.written())
	case s.isLikewiseOfNobody(i):
		s.doubt("It is not clear who is to do likewise.")
	case s.takesLeaderAlong(i):
		s.doubt("%s does not go with %s, unless he is given an order to.", s.World.Name(s.leader()), s.unitName())
	case s.leadsToReport(i):
		s.doubt("This may only tell of something, and be no order.")
	case s.isSomebodyElse(i):
		s.doubt("It is not clear who %q is.", t.written())
	default:
		return false
	}
	return true
}

// leadsToUnknownStep reports whether a "then" is at i, and what comes next is not known: "then yodel".
func (s *step) leadsToUnknownStep(i int) bool {
	t := s.ts[i]
	return t.is(sequel) && t.word() != "where" && s.ts.at(s.ts.skip(i+1, filler|pronoun|pause)).is(unknown)
}

// isOutOfTurn reports whether the "first" at i is said of something that is not written first.
func (s *step) isOutOfTurn(i int) bool {
	from, _ := s.ts.segmentAround(i)
	return s.earlier != nil || s.ts[:from].says(placeName|ruleDetail) || s.ts[:from].holdsSpecialVerb()
}

// isUnnamedUnit reports whether the term at i brings in a unit without saying which: "a brigade", "stay with the army".
func (s *step) isUnnamedUnit(i int) bool {
	if !s.ts[i].is(body) {
		return false
	}
	staysWithIt := s.isStaying(s.rule) && s.ts.at(s.ts.before(i, determiner)).is(companion)
	before := s.ts.at(i - 1)
	return staysWithIt || before.is(indefinite|companion) && !before.isJust("any")
}

// isPartSent reports whether the term at i is troops that the subject itself sends: "sends his light troops".
func (s *step) isPartSent(i int) bool {
	verb := s.ts.before(i, harmless|possessive|determiner|indefinite)
	return s.ts[i].is(troops) && s.ts.at(verb).isJustOneOf(dispatching) && s.ts.firstSubject() < verb
}

// isLikewiseOfNobody reports whether a "likewise" is at i, when the subject has been given its place already.
func (s *step) isLikewiseOfNobody(i int) bool {
	if !s.ts[i].is(likewise) || s.ts[i].is(filler) {
		return false
	}
	place := s.ts.find(0, placeName)
	return s.ts.firstSubject() < place && place < i
}

// takesLeaderAlong reports whether the term at i says that the commander goes with the unit, when he is with another.
func (s *step) takesLeaderAlong(i int) bool {
	if !s.ts[i].is(self) || s.ts[i].mood != meant || s.isOfAll {
		return false
	}
	if leader := s.leader(); leader == nil || s.leadingUnit(leader) == s.unit {
		return false
	}
	_, to := s.ts.segmentAround(i)
	goesWith := s.ts[i:to].holds(companion) && s.ts[i:to].holds(going) && i < s.ts.firstSubject() // "I ride with"
	return goesWith || s.ts[i+1:to].tokens().holds(inPerson) || s.ts.at(i-1).is(companion)
}

// leadsToReport reports whether the term at i comes before the subject, and makes what follows a thing that is said or
// seen: "the word is that the 2nd marches", "I see the 2nd marches".
func (s *step) leadsToReport(i int) bool {
	t, before := s.ts[i], s.ts.at(i-1)
	isThat := t.word() == "that" && t.is(determiner) && before.is(being|harmless) && !before.is(causing|filler)
	return (isThat || t.is(lesserVerb)) && s.leadsToSubject(i)
}

// isSomebodyElse reports whether a pronoun at i does something to the subject, as in "he sends the 2nd to Minden".
func (s *step) isSomebodyElse(i int) bool {
	return s.ts[i].is(pronoun) && thirdPersons.has(s.ts[i].word()) && s.leadsToSubject(i) || s.isLetDo(i)
}

// isLetDo reports whether a pronoun at i may be the enemy, who is to be let do something: "let them take Minden".
func (s *step) isLetDo(i int) bool {
	_, to := s.ts.segmentAround(i)
	isObject := s.ts.at(i-1).is(causing) && s.ts[i].isJustOneOf(otherDoers) && s.ts.firstSubject() < i
	return isObject && (s.ts[i:to].holds(ruleDetail) || s.ts[i:to].holds(placeName) && !s.ts[i:to].holds(staying))
}

// leadsToSubject reports whether the subject comes after the term at i, in the same segment.
func (s *step) leadsToSubject(i int) bool {
	_, end := s.ts.segmentAround(i)
	first := s.ts.firstSubject()
	return i < first && first < end
}
