package reading

import "strings"

// This file settles what a word is that could be several things, by the words about it.

var (
	untils             = listed("untils")
	perfectAuxiliaries = listed("perfectAuxiliaries")
)

// settleClass narrows the class of the term at i. Those before it have been settled.
func (ts terms) settleClass(i int) {
	// A ruleset's own phrase is never taken as one of these.
	const overridden = negation | condition | timeWord | reason | sequel
	switch t := ts[i]; {
	case t.is(condition) && t.is(filler):
		t.class = filler
		if ts.shouldMeansIf(i) {
			t.class = condition
		}
	case t.first().in(ceasing) && !t.is(unitName) && ts.isEnded(i+1): // "stop digging", "halt the attack"
		t.class = negation
	case t.is(hedge) && t.is(question) && (ts[:i].holds(request) || ts.requestAt(i)):
		// "I should be obliged if he would go"
		t.class = filler
	case ts.untilMeansTo(i):
		t.class, t.guess = toRole, `"`+t.written()+`" is taken to mean "as far as".`
	case i == 0 && ts.greetsByTimeOfDay():
		t.class = greeting
	case t.is(ruleDetail) && t.is(overridden): // "without fighting"
		t.class &^= overridden
	case t.form == pastForm && t.is(anyVerb|ruleDetail|causing|leaving) && !ts.isPassive(i): // "he marched"
		t.class = t.class&^ruleDetail | hearsay
	}
	if ts.numbersAnOrder(i) {
		ts[i].class = filler
	}
}

// followsBreak reports whether the term at i is the first of its sentence, or comes after a joint or a parting mark.
func (ts terms) followsBreak(i int) bool { return i == 0 || ts[i-1].is(joint) || ts.partingMarkAt(i-1) }

// shouldMeansIf reports whether the word at i is as in "should he attack", and not as in "the 2nd should attack".
func (ts terms) shouldMeansIf(i int) bool {
	next := ts.at(i + 1)
	isInverted := next.is(pronoun|enemy|otherName|determiner|indefinite|unitName) || next.word() == "there"
	return isInverted || ts.followsBreak(i) && !next.is(predicate|being)
}

// isEnded reports whether a deed is at i in the form that follows a word such as "stop".
func (ts terms) isEnded(i int) bool {
	deed := ts.skip(i, determiner|possessive|filler)
	isDeed := ts.at(deed).is(anyVerb | ruleDetail)
	return isDeed && (strings.HasSuffix(ts[deed].word(), "ing") || ts.at(deed-1).is(determiner|possessive))
}

// untilMeansTo reports whether the term at i is an "until" that leads from a verb to its first place.
func (ts terms) untilMeansTo(i int) bool {
	return ts[i].isJustOneOf(untils) && ts.at(i+1).is(placeName) && ts[:i].holds(anyVerb) && !ts[:i].holds(placeName)
}

// greetsByTimeOfDay reports whether a sentence begins as "Evening Sam" or "Morning!" does.
func (ts terms) greetsByTimeOfDay() bool {
	next := ts.at(1)
	return ts[0].is(timeWord) && (next.first().in(firstNames) || next.word() == "!")
}

// isPassive reports whether the past form at i is a thing to be done, as in "is to be sent" and "have it sent".
func (ts terms) isPassive(i int) bool {
	from, _ := ts.segmentAround(i)
	for at := from; at < i; at++ {
		t := ts[at]
		isBe := t.is(being) && (t.word() == "be" || ts[i].isPlainGoing())            // "is sent", but not "is rested"
		isGet := t.is(staying) || t.is(causing) && !t.first().in(perfectAuxiliaries) // "gets sent"
		isHaveIt := t.is(causing) && ts[at:i].holds(unitName|pronoun)
		if isBe || isHaveIt || isGet && at == i-1 {
			return true
		}
	}
	return false
}

// numbersAnOrder reports whether the term at i is the number of an item in a list: "1: 3rd Division scout".
func (ts terms) numbersAnOrder(i int) bool {
	if !ts[i].is(figure) || !ts.followsBreak(i) || !ts.at(i+1).isMark() {
		return false
	}
	return ts.at(ts.skip(i+1, filler|beforeName)).is(unitName | going | causing)
}
