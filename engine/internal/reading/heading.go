package reading

import "slices"

// This file finds headings. govern.go applies them to the lines below.

const (
	// draftWords say that what follows is not meant, or not yet.
	draftWords wordList = " draft drafts preliminary tentative hypothetical unconfirmed "
	// voidWords say so too, but they may be about something else: "ignore my last mail".
	voidWords wordList = " ignore disregard cancelled canceled void superseded scrapped withdrawn test example "
	// backWords are what shows that.
	backWords wordList = " previous last earlier above that prior other first "
	// musingWords head what a player only thinks of doing, or what others do.
	musingWords wordList = " idea ideas thoughts option options alternative alternatives alternatively contingency " +
		" contingencies fallback backup maybe possibly possibilities considering thinking considered rejected " +
		" suggestion suggestions proposal proposed questions future later afternoon evening tonight eventually old " +
		" enemy enemies opponent intelligence intel sightings situation notes recap history reference previously " +
		" said says wrote quote quoting posted "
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

// headingKind is what a heading says of the lines that it governs, apart from their turn.
type headingKind int

const (
	plainHeading  headingKind = iota // "Turn 2", "Orders"
	freshHeading                     // "Final orders"
	musingHeading                    // "If attacked", "Plan B", "Enemy"
	draftHeading                     // "Draft"
)

// heading is words that say how the lines below them, or the rest of their line, are to be taken.
type heading struct {
	ts   tokens
	kind headingKind
	when timing
	time string // the words that give when, folded

	isMixed  bool // whether it speaks both of this turn and of another
	isInline bool // whether it begins a line that has more in it
	// isInherited tells that it begins an earlier row of the same line, so that its words are not in this one.
	isInherited bool
	isPure      bool // whether it has only the words of headings, so that there is nothing else to read in it
}

// isHarmless reports whether the orders under a heading are to be carried out.
func (h *heading) isHarmless() bool { return h.kind < musingHeading && h.when < otherTurn }

// findHeadings marks the rows that are headings, or begin with one.
func (l *layout) findHeadings() {
	for i := range l.rows {
		w := &l.rows[i]
		switch {
		case w.aside == skipComment && w.ts.isComment():
			w.heading = l.commentHeading(w.ts, i > l.stampRow)
		case w.isOpen():
			w.heading = l.headingOf(w.ts)
			if w.heading == nil {
				w.heading = l.inlineHeading(w.ts)
			}
		}
	}
}

// headingOf returns the heading that a whole line is, or nil.
func (l *layout) headingOf(ts tokens) *heading {
	const mostTokens = 40
	if len(ts) == 0 || len(ts) > mostTokens || ts.holds(repeatWords) || ts.holds(voidWords) && ts.holds(backWords) {
		return nil
	}
	h := l.weigh(ts)
	last := ts[len(ts)-1]
	introduces := ts.at(ts.afterLastWord()).key == ":" || last.key == ":"
	isGreeting := !introduces && ts.holds(" afternoon evening later maybe ")
	switch sentence := ts.afterLast(" . ! ? "); {
	case h.isPure && h.saysSomething() && !isGreeting && last.key != "?":
		return h
	case l.isOrder(ts):
		return nil
	case sentence.opensWithProviso() && (introduces || l.isBareProviso(ts)):
		return &heading{ts: ts, kind: musingHeading}
	case introduces && sentence.isLaterInTheTurn():
		return &heading{ts: ts, kind: musingHeading}
	case h.kind == draftHeading && ts.holds(draftWords) && !l.mayBeOwnOrder(ts): // "This is only a draft."
		return &heading{ts: ts, kind: draftHeading}
	case introduces: // "Thanks for that. What I have in mind for next turn:"
		h = l.weigh(ts.afterLast(" . ! ? , ; "))
		if h.kind == musingHeading && h.ts.holds(" orders ") && !h.ts.holds(" said says wrote ") {
			h.kind = plainHeading
		}
	case !l.mayBeOwnOrder(ts) && ts.index("orders") >= 0: // "Hi Sam, my orders for turn 2 are below."
		h = l.weigh(ts[max(ts.index("orders")-2, 0):].upTo(" . ! ? , ; "))
		h.kind = plainHeading
		if h.when == earlierTurn || h.when == noTiming {
			return nil
		}
	default:
		return nil
	}
	if !h.saysSomething() {
		return nil
	}
	h.isPure = false
	return h
}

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
		if when != noTiming {
			h.addTime(when, words[i:end])
		} else if named, afterName := l.personAt(words, i); l.isWriter(named) {
			end = afterName
		} else {
			end = i + 1
			h.addWord(words[i], words.at(i-1))
		}
		i = end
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

// isBareProviso reports whether a line such as "If attacked" is a heading, though it has no colon.
func (l *layout) isBareProviso(ts tokens) bool {
	last := ts[len(ts)-1]
	hasMainClause := ts[:len(ts)-1].holds(" , : ; . ")
	first := ts[ts.nextWord(0)]
	return !hasMainClause && !last.in(sentenceEnds) && first.raw != first.key && !l.mayBeOwnOrder(ts)
}

// inlineHeading returns the heading that begins a line such as "Turn 2: Oberg scout", or nil.
func (l *layout) inlineHeading(ts tokens) *heading {
	const mostTokens = 16
	var found *heading
	for end := 1; end < min(len(ts)-1, mostTokens); end++ {
		if !ts[end].in(headingEnds) || !ts[end+1].spaced && ts[end].key == "-" {
			continue
		}
		h := l.weigh(ts[:end+1])
		if !h.isPure {
			break
		}
		isNote := ts.at(end-1).key == "notes"
		isAddress := l.isWriterAt(ts, ts.nextWord(0)) && h.when == noTiming || l.namesUnit(ts, end-1)
		if (h.kind != plainHeading || h.when != noTiming) && !isNote && !isAddress {
			found, h.isInline = h, true
		}
		if found != nil && ts[end].key == ":" {
			break
		}
	}
	return found
}

// commentHeading returns the heading that a comment such as "## Turn 2" is, or nil. A comment with marks inside it is
// none. Nor, in a pre-filled sheet, is one without a capital, which may be the end of one of the sheet's own.
func (l *layout) commentHeading(ts tokens, isPrefilled bool) *heading {
	ts = ts[ts.nextWord(0):]
	h := l.headingOf(ts)
	switch {
	case h == nil, ts[:len(ts)-1].holds(" : ; ( , "), ts[len(ts)-1].key == ".", isPrefilled && ts[0].raw == ts[0].key:
		return nil
	case h.isPure && !ts.holds(" notes "), ts.opensWithProviso():
		return h
	}
	return nil
}

// subjectHeading returns the heading that the subject of a mail amounts to, or nil. It may have any other words.
func (l *layout) subjectHeading(ts tokens) *heading {
	h := l.weigh(ts[:min(len(ts), 40)])
	isAboutAnother := ts.holds(backWords) || !h.isPure && !ts.holds(" ignore disregard ")
	if h.kind == musingHeading && !h.isPure || h.kind == draftHeading && !ts.holds(draftWords) && isAboutAnother {
		h.kind = plainHeading
	}
	if h.when > otherTurn && !h.isPure || ts.holds(voidWords) && ts.holds(backWords) {
		h.when = noTiming
	}
	if h.isHarmless() {
		return nil
	}
	return h
}

// afterLast returns what follows the last of some marks that has a word after it, or all of ts.
func (ts tokens) afterLast(marks wordList) tokens {
	for i := ts.afterLastWord() - 1; i >= 0; i-- {
		if ts[i].in(marks) {
			return ts[i+1:]
		}
	}
	return ts
}

func (ts tokens) afterLastWord() int {
	end := len(ts)
	for end > 0 && !ts[end-1].isWord {
		end--
	}
	return end
}

// upTo returns what comes before the first of some marks that follows the third token, or all of ts.
func (ts tokens) upTo(marks wordList) tokens { return ts[:ts.find(min(3, len(ts)), marks)] }
