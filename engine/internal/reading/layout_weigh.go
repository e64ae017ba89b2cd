package reading

import "slices"

// This file finds what the words of a heading say.

// saysSomething tells a heading from words that only could be in one, such as "My" or "1.".
func (h *heading) saysSomething() bool {
	return h.kind != plainHeading || h.when != noTiming || h.ts.holds(orderingWords) || h.ts.planLetter() != ""
}

// weigh finds what some words would say as a heading.
func (l *layout) weigh(ts tokens) *heading {
	h := &heading{ts: ts, isPure: true}
	words := slices.DeleteFunc(slices.Clone(ts), func(t token) bool { return !t.isWord })
	for i := 0; i < len(words); {
		when, end := l.timingAt(words, i)
		switch {
		case when != noTiming:
			h.addTime(when, words[i:end])
		case h.isPure && l.isWriterAt(words, i):
			_, end = l.personAt(words, i)
		default:
			end = i + 1
			h.addWord(words[i], words.at(i-1))
		}
		i = end
	}
	if h.when == thisTurn && words.holds(" turns ") { // "Turns 1-3"
		h.when, h.isMixed = otherTurn, true
	}
	if letter := words.planLetter(); letter != "" && letter != "a" && letter != "1" {
		h.kind = max(h.kind, musingHeading)
	}
	if words.at(words.find(0, othersPossessives) + 1).in(orderingWords) {
		h.kind = max(h.kind, musingHeading)
	}
	if words.holds(" final ") && h.kind == draftHeading && !words.holds(" not ") { // "Final draft"
		h.kind = freshHeading
	}
	if words.holds(" not ") && (h.kind == freshHeading || words.holds(" run yet ")) { // "Not final"
		h.kind = draftHeading
	}
	return h
}

func (h *heading) addTime(when timing, words tokens) {
	h.isMixed = h.isMixed || min(h.when, when) == thisTurn && max(h.when, when) > thisTurn
	if when > h.when {
		h.when = when
		h.time, _ = words.joined()
	}
}

func (h *heading) addWord(t, before token) {
	switch {
	case t.in(draftWords), t.in(voidWords):
		h.kind = draftHeading
	case t.in(musingWords):
		h.kind = max(h.kind, musingHeading)
	case t.in(freshWords):
		h.kind = max(h.kind, freshHeading)
	case t.in(orderingWords), t.in(headingPadding), t.in(turnWords), t.in(planWords), before.in(planWords):
	case !t.isNumber():
		h.isPure = false
	}
}

// planLetter returns the "b" of "Plan B", or "".
func (ts tokens) planLetter() string {
	if t := ts.at(ts.find(0, planWords) + 1); len(t.key) == 1 && t.isWord && t.key != "i" {
		return t.key
	}
	return ""
}

// opensWithProviso reports whether some words begin as a condition does.
func (ts tokens) opensWithProviso() bool {
	i := ts.skip(ts.nextWord(0), " but and only ")
	second := ts.at(ts.skip(i+1, " the "))
	return ts.isProvisoAt(i) || ts.at(i).in(" in on ") && second.in(provisoNouns)
}

// isProvisoAt reports whether the word at i is such as "if", and is no part of a phrase such as "if you please".
func (ts tokens) isProvisoAt(i int) bool {
	phrase := ts.englishClass(i)
	isIdle := phrase.has(filler|openEnded) && !phrase.has(condition)
	return classOf(ts.at(i)).has(condition) && !isIdle || ts.at(i).in(provisoWords)
}

// isLaterInTheTurn reports whether some words are such as "At 14:00" or "After the battle".
func (ts tokens) isLaterInTheTurn() bool {
	const mostTokens = 8
	isHour := ts.holds(hourWords) || timeOfDay.MatchString(ts.written())
	isSequel := ts.at(ts.nextWord(0)).in(" after afterwards ")
	return (isHour || isSequel) && len(ts) <= mostTokens && !ts.holds(" , orders ")
}
