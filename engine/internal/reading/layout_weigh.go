package reading

import "slices"

// This file finds what the words of a heading say.

const (
	// draftWords say that what follows is not meant, or not yet.
	draftWords wordList = " draft drafts preliminary tentative hypothetical unconfirmed "
	// voidWords say so too, but they may be about something else: "ignore my last mail".
	voidWords wordList = " ignore disregard cancelled canceled void superseded scrapped withdrawn example "
	// backWords are what shows that.
	backWords wordList = " previous last earlier above that prior other first "
	// musingWords head what a player only thinks of doing, or what others do.
	musingWords wordList = " idea ideas thoughts option options alternative alternatives alternatively contingency " +
		" contingencies fallback backup maybe possibly possibilities considering thinking considered rejected " +
		" suggestion suggestions proposal proposed questions future later afternoon evening tonight eventually old " +
		" enemy enemies opponent intelligence intel sightings situation notes recap history reference previously " +
		" said says wrote quote quoting posted "
	// hedgingWords, in a sentence that ends with a colon, may mean that what follows is not to be done.
	hedgingWords wordList = " not dont never was were would could might may had before sent changed next " +
		" spring summer autumn winter "
	// provisoWords begin a heading that is a condition.
	provisoWords wordList = " if unless should when whenever once otherwise else provided assuming suppose supposing " +
		" upon failing "
	// orderingWords head orders that are meant, and freshWords those that replace others.
	orderingWords wordList = " orders order moves instructions execution "
	freshWords    wordList = " new final actual real revised corrected updated now definitive current "
	// headingPadding may be in a heading, and adds nothing to it.
	headingPadding wordList = " the a my our his their of for from to in on and only just some please here are is " +
		" these this below follows following plan plans planned sheet game campaign date dated do not run yet " +
		" positions forces movements likely expected possible known report reports morning long term originally by " +
		" monday tuesday wednesday thursday friday saturday sunday "
	// repeatWords make a time part of an order: "same as last turn".
	repeatWords wordList = " same repeat continue like unchanged "
	// hourWords show that a heading gives a time of day.
	hourWords wordList = " noon midday dusk nightfall midnight hrs hours pm "
	// headingEnds come between a heading and an order on its line.
	headingEnds wordList = " : – — - | ) ] "
)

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
	case t.in(freshWords) && t.key != "now":
		h.kind = max(h.kind, freshHeading)
	case t.in(orderingWords), t.in(headingPadding), t.in(turnWords), t.in(freshWords), before.key == "plan":
	case !t.isNumber():
		h.isPure = false
	}
}

// planLetter returns the "b" of "Plan B", or "".
func (ts tokens) planLetter() string {
	if i := ts.index("plan"); i >= 0 && len(ts.at(i+1).key) == 1 && ts[i+1].isWord && ts[i+1].key != "i" {
		return ts[i+1].key
	}
	return ""
}

// opensWithProviso reports whether some words begin as a condition does.
func (ts tokens) opensWithProviso() bool {
	i := ts.skip(ts.nextWord(0), " but and only ")
	second := ts.at(ts.skip(i+1, " the "))
	return ts.at(i).in(provisoWords) || ts.at(i).in(" in on ") && second.in(" case event contact arrival ")
}

// isLaterInTheTurn reports whether some words are such as "At 14:00" or "After the battle".
func (ts tokens) isLaterInTheTurn() bool {
	const mostTokens = 8
	isHour := ts.holds(hourWords) || timeOfDay.MatchString(ts.written())
	isSequel := ts.at(ts.nextWord(0)).in(" after afterwards ")
	return (isHour || isSequel) && len(ts) <= mostTokens && !ts.holds(" , orders ")
}
