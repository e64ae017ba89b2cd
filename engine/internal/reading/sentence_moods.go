package reading

import "strings"

// mood is how a term is meant. Only what is meant as it stands can give an order.
type mood uint8

const (
	meant     mood = iota
	intended       // it says what the order is for: "so as to cover the road"
	explained      // it says why, or what somebody else does: "as the enemy may attack"
	supposed       // it is in a condition, or hangs on one: "if he is weak, attack"
	denied         // "do not attack"
	chatted        // it is small talk: "sorry that these are late"
)

// moodMarker is the state of marking the moods of one sentence.
type moodMarker struct {
	ts    terms
	mood  mood
	began int // the index of the term that began the mood
	// isGiven is whether an order has had its place or its verb, so that a "to" can say what it is for.
	isGiven bool
}

// markMoods sets the mood of each term of a sentence. It also settles what a word is that could be several things.
func markMoods(ts terms) {
	m := &moodMarker{ts: ts}
	for i, t := range ts {
		ts.settleClass(i)
		if m.mood != meant && m.endsAt(i) {
			m.mood = meant
		}
		if next := m.beginningAt(i); next != meant && (m.mood == meant || m.mood == intended) {
			m.mood, m.began = next, i
		}
		t.mood = m.mood
		if t.is(joint) && ts.at(ts.skip(i+1, beforeName|filler|causing|going)).is(unitName) {
			m.isGiven = false
		}
		m.isGiven = m.isGiven || t.mood == meant && t.is(placeName|staying|ruleVerb) && !t.is(going|leaving)
	}
}

// settleClass narrows the class of the term at i, by the words about it.
func (ts terms) settleClass(i int) {
	t, next := ts[i], ts.at(i+1)
	opens := i == 0 || ts[i-1].is(joint) || ts[i-1].isMark() && ts[i-1].word() != ":"
	switch {
	case t.is(condition) && t.is(filler): // "should he attack", but not "the 2nd should attack"
		isInverted := next.is(pronoun|enemy|otherName|determiner|indefinite|unitName) || next.word() == "there"
		if opens && !next.is(predicate|being) || isInverted {
			t.class = condition
		} else {
			t.class = filler
		}
	case t.first().in(ceasing) && !t.is(unitName) && ts.isEnded(i+1): // "stop digging", "halt the attack"
		t.class = negation
	case t.is(hedge) && t.is(question) && ts[:i].holds(request): // "I should be obliged if he would go"
		t.class = filler
	case t.ts.holds(" until till ") && len(t.ts) == 1 && next.is(placeName) && !ts[:i].holds(placeName) && ts[:i].holds(anyVerb):
		t.class, t.guess = toRole, `"`+t.written()+`" is taken to mean "as far as".`
	case t.is(timeWord) && i == 0 && (next.first().in(firstNames) || next.word() == "!"): // "Evening, Sam"
		t.class = greeting
	case t.is(ruleDetail) && t.is(negation|condition|timeWord|reason|sequel): // the ruleset's "without fighting"
		t.class &^= negation | condition | timeWord | reason | sequel
	case t.form == pastForm && t.is(anyVerb|ruleDetail|causing|leaving) && !ts.isPassive(i):
		t.class = t.class&^ruleDetail | hearsay
	}
	if t.is(figure) && opens && next.isMark() && ts.at(ts.skip(i+1, filler|beforeName)).is(unitName|going|causing) {
		t.class = filler // "1: 3rd Division scout"
	}
}

// isEnded reports whether a deed is at i in the form that follows a word such as "stop".
func (ts terms) isEnded(i int) bool {
	deed := ts.skip(i, determiner|possessive|filler)
	isDeed := ts.at(deed).is(anyVerb | ruleDetail)
	return isDeed && (strings.HasSuffix(ts[deed].first().word, "ing") || ts.at(deed-1).is(determiner|possessive))
}

// isPassive reports whether the past form at i is a thing to be done, as in "is to be sent" and "have it sent".
func (ts terms) isPassive(i int) bool {
	from, _ := ts.segmentAround(i)
	for at := from; at < i; at++ {
		isBe := ts[at].is(being) && (ts[at].word() == "be" || !ts[i].is(ruleDetail))
		isGet := at == i-1 && (ts[at].is(staying) || ts[at].is(causing) && !ts[at].first().in(" have has ")) // "gets sent"
		if isBe || isGet || ts[at].is(causing) && ts[at:i].holds(unitName|pronoun) {
			return true
		}
	}
	return false
}

// beginningAt returns the mood that the term at i begins, or meant if it begins none.
func (m *moodMarker) beginningAt(i int) mood {
	t, next := m.ts[i], m.ts.at(m.ts.skip(i+1, beforeName))
	_, segmentEnd := m.ts.segmentAround(i)
	segment := m.ts[i:segmentEnd]
	switch {
	case t.is(condition):
		return supposed
	case t.is(negation) && next.is(unitName) && m.ts[:i].holds(unitName) && !segment.holds(predicate):
		t.class = exception // "the 1st, not the 2nd"
	case t.is(negation | retraction):
		return denied
	case t.is(greeting) && !segment.holds(unitName|placeName) && (!t.is(hesitation) || !next.is(negation|condition|timeWord)):
		return chatted
	case t.is(reason) && !next.is(ruleDetail) && !m.ts.at(i+1).is(indefinite|possessive):
		return explained
	case t.is(enemy|otherName) && m.ts.beginsStatementOf(i):
		return explained
	case m.mood == meant && (t.is(purpose) || m.isGiven && t.word() == "to" && len(t.ts) == 1 && m.ts.isInfinitive(i)):
		return intended
	}
	return meant
}

// beginsStatementOf reports whether the name of somebody else, at i, is followed by what he does or where he is.
func (ts terms) beginsStatementOf(i int) bool {
	next := ts.at(ts.skip(i+1, filler|unknown|body|troops|hedge|enemy))
	return next.is(being|unitName) || next.is(anyVerb|ruleDetail) && next.form != formWithIng
}

// isInfinitive reports whether the "to" at i leads to a verb that says what an order is for.
func (ts terms) isInfinitive(i int) bool {
	next := ts.at(i + 1)
	if next.is(unknown) && next.first().isCapitalised() || ts.at(ts.before(i, filler)).is(being|unitName|pronoun|causing|sequel) {
		return false
	}
	return next.is(unknown|harmless|anyVerb|ruleDetail|causing|being|filler|hedge|limit) && !next.is(placeName)
}

// endsAt reports whether the mood in hand is over at i.
func (m *moodMarker) endsAt(i int) bool {
	ts, t := m.ts, m.ts[i]
	opener := ts[m.began]
	newSubject := t.is(joint) && ts.hasOwnOrder(i+1)
	switch m.mood {
	case supposed:
		from, _ := ts.segmentAround(m.began)
		isTrailing := ts[from:m.began].holds(predicate)
		return isTrailing && newSubject && t.is(pause|conjunction)
	case denied:
		isList := ts[i:ts.find(i, contrast|stop)].holds(alternative) || ts.at(i+1).word() == "nor"
		endsAtAnd := opener.word() == "without" || newSubject && ts[:m.began].holds(unitName) || ts[i-1].is(placeName)
		return t.is(contrast|stop|sequel) || t.is(pause) && !isList || t.is(conjunction) && endsAtAnd
	case chatted:
		return t.is(joint | stop)
	}
	return t.is(pause|contrast|sequel|stop) || newSubject
}

// beginsCondition reports whether the term at i is the first of those that hang on a condition.
func (ts terms) beginsCondition(i int) bool {
	return ts[i].mood == supposed && (ts.at(i-1).mood != supposed || ts[i-1].is(stop))
}

// hasOwnOrder reports whether the segment that begins at i has both a unit and something for it to do.
func (ts terms) hasOwnOrder(i int) bool {
	i = ts.skip(i, joint)
	segment := ts[min(i, len(ts)):ts.find(i, joint|stop)]
	return segment.holds(unitName) && segment.holds(predicate) && !segment.at(0).is(condition|negation)
}
