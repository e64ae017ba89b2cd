package reading

// This file marks how each term of a sentence is meant. A word such as "if" or "not" begins a mood, which lasts until
// something ends it.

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
		if ts.notMeansExcept(i) {
			t.class = exception
		} else if next := m.beginningAt(i); next != meant && (m.mood == meant || m.mood == intended) {
			m.mood, m.began = next, i
		}
		t.mood = m.mood
		if t.is(joint) && ts.at(ts.skip(i+1, beforeName|filler|causing|going)).is(unitName) {
			m.isGiven = false // another unit's order begins
		}
		if t.mood == meant && t.is(placeName|staying|ruleVerb) && !t.is(going|leaving) {
			m.isGiven = true
		}
	}
}

// restOfSegment returns the terms from i to the end of its segment.
func (ts terms) restOfSegment(i int) terms { return ts[i:ts.find(i+1, joint|stop)] }

// notMeansExcept reports whether the term at i is a negation that only leaves a unit out: "the 1st, not the 2nd".
func (ts terms) notMeansExcept(i int) bool {
	if !ts[i].is(negation) || ts[i].is(condition) {
		return false
	}
	isBetweenUnits := ts[:i].holds(unitName) && ts.at(ts.skip(i+1, beforeName)).is(unitName)
	return isBetweenUnits && !ts.restOfSegment(i).holds(predicate)
}

// beginningAt returns the mood that the term at i begins, or meant if it begins none.
func (m *moodMarker) beginningAt(i int) mood {
	switch ts, t := m.ts, m.ts[i]; {
	case t.is(condition):
		return supposed
	case t.is(negation | retraction):
		return denied
	case ts.beginsSmallTalk(i):
		return chatted
	case ts.beginsReason(i), ts.beginsNewsOfAnother(i):
		return explained
	case m.mood == meant && (t.is(purpose) || m.isGiven && ts.isInfinitive(i)):
		return intended
	}
	return meant
}

// beginsSmallTalk reports whether a greeting is at i that leads to no unit, place or second thought.
func (ts terms) beginsSmallTalk(i int) bool {
	if !ts[i].is(greeting) {
		return false
	}
	next := ts.at(ts.skip(i+1, beforeName))
	isSecondThought := ts[i].is(hesitation) && next.is(negation|condition|timeWord) // "sorry not yet"
	return !isSecondThought && !ts.restOfSegment(i).holds(unitName|placeName)
}

// beginsReason reports whether the term at i is as in "as it is late", and not as in "as a rearguard".
func (ts terms) beginsReason(i int) bool {
	return ts[i].is(reason) && !ts.at(i+1).is(indefinite|possessive) && !ts.at(ts.skip(i+1, beforeName)).is(ruleDetail)
}

// beginsNewsOfAnother reports whether the name of somebody else is at i, and then what he does or where he is.
func (ts terms) beginsNewsOfAnother(i int) bool {
	if !ts[i].is(enemy | otherName) {
		return false
	}
	next := ts.at(ts.skip(i+1, filler|unknown|body|troops|hedge|enemy))
	return next.is(being|unitName) || next.is(anyVerb|ruleDetail) && next.form != formWithIng
}

// isInfinitive reports whether a "to" is at i that leads to a verb which says what an order is for.
func (ts terms) isInfinitive(i int) bool {
	if !ts[i].isJust("to") {
		return false
	}
	next := ts.at(i + 1)
	leadsToName := next.is(placeName) || next.is(unknown) && next.first().isCapitalised()
	leadsToOrder := ts.at(ts.before(i, filler)).is(being | unitName | pronoun | causing | sequel) // "he is to scout"
	mayBeVerb := next.is(unknown | harmless | anyVerb | ruleDetail | causing | being | filler | hedge | limit)
	return mayBeVerb && !leadsToName && !leadsToOrder
}

// endsAt reports whether the mood in hand is over at i.
func (m *moodMarker) endsAt(i int) bool {
	ts, t := m.ts, m.ts[i]
	switch m.mood {
	case supposed: // a condition that comes before its order governs all the rest of the sentence
		from, _ := ts.segmentAround(m.began)
		followsItsOrder := ts[from:m.began].holds(predicate)
		return followsItsOrder && t.is(pause|conjunction) && ts.leadsToNewOrder(i)
	case denied:
		return m.denialEndsAt(i)
	case chatted:
		return t.is(joint | stop)
	}
	return t.is(pause|contrast|sequel|stop) || ts.leadsToNewOrder(i)
}

// denialEndsAt is endsAt for a denial, which reaches over a list: "do not scout, dig in or move".
func (m *moodMarker) denialEndsAt(i int) bool {
	ts, t := m.ts, m.ts[i]
	if t.is(contrast | stop | sequel) {
		return true
	}
	if t.is(pause) {
		isList := ts[i:ts.find(i, contrast|stop)].holds(alternative) || ts.at(i+1).word() == "nor"
		if !isList {
			return true
		}
	}
	if !t.is(conjunction) {
		return false
	}
	turnsToAnotherUnit := ts[:m.began].holds(unitName) && ts.leadsToNewOrder(i)
	return turnsToAnotherUnit || ts[m.began].word() == "without" || ts[i-1].is(placeName)
}

// leadsToNewOrder reports whether a joint is at i, and the segment after it has both a unit and something for it to do.
func (ts terms) leadsToNewOrder(i int) bool {
	if !ts[i].is(joint) {
		return false
	}
	start := ts.skip(i, joint)
	segment := ts[start:ts.find(start, joint|stop)]
	return segment.holds(unitName) && segment.holds(predicate) && !segment.at(0).is(condition|negation)
}

// beginsCondition reports whether the term at i is the first of those that hang on a condition.
func (ts terms) beginsCondition(i int) bool {
	return ts[i].mood == supposed && (ts.at(i-1).mood != supposed || ts[i-1].is(stop))
}
