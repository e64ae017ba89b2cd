package reading

// This file finds the lines that are headings. layout_weigh.go finds what they say, and layout_govern.go applies them.

// longestHeading is the most tokens that a heading has.
const longestHeading = 40

// headingEnds come between a heading and an order on its line.
const headingEnds wordList = " : – — - | ) ] "

// headingKind is what a heading says of the lines that it governs, apart from their turn.
type headingKind int

const (
	plainHeading  headingKind = iota // "Turn 2", "Orders"
	freshHeading                     // "Final orders"
	unsureHeading                    // "What I sent before:"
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
func (h *heading) isHarmless() bool { return h.kind < unsureHeading && h.when < otherTurn }

// isDateOfQuotedOrder reports whether a heading is only a date, after a quotation mark that it does not close. Such a
// date begins a sentence that has been wrapped, and is read with it.
func (h *heading) isDateOfQuotedOrder() bool {
	isOpenQuote := h.ts.at(0).in(openingQuotes) && !h.ts[1:].holds(letterQuoteEnds)
	return isOpenQuote && h.kind == plainHeading && h.when <= otherTurn && !h.ts.holds(turnWords)
}

// findHeadings marks the rows that are headings, or begin with one.
func (l *layout) findHeadings() {
	for i := range l.rows {
		w := &l.rows[i]
		switch {
		case w.aside == skipComment && w.ts.isComment():
			w.heading = l.commentHeading(w.ts, i > l.stampRow)
		case w.isOpen():
			isRunOn := i > 0 && l.rows[i-1].isOpen() && w.ts[0].raw == w.ts[0].key && w.ts.index(":") < 0
			if isRunOn && w.ts.opensWithProviso() { // it belongs to the order above
				continue
			}
			if o := l.openingOf(w.ts); o.isFirm() && w.ts[:o.end].holds(opponentWords) {
				continue // "To my opponent:" has only the words of a heading
			}
			l.markHeading(i)
		}
	}
}

// markHeading gives an open row the heading that it is, or begins with.
func (l *layout) markHeading(i int) {
	w := &l.rows[i]
	switch h := l.headingOf(w.ts); {
	case h == nil:
		w.heading = l.inlineHeading(w.ts)
	case !h.isDateOfQuotedOrder():
		w.heading = h
	}
	if isOverOrder := i+1 < len(l.rows) && l.isOrder(l.rows[i+1].ts); isOverOrder && l.headsWithDetail(w) {
		w.withheld = "This heading adds nothing to the orders below it. If it is part of them, write it in each."
		w.isWeighty = true
	}
}

// headsWithDetail reports whether a row is such as "Forced marches:", with a part of an order and no unit.
func (l *layout) headsWithDetail(w *row) bool {
	if w.ts[len(w.ts)-1].key != ":" || w.heading != nil || l.openingOf(w.ts).form != noOpening {
		return false
	}
	found := l.scan(w.ts)
	return (found.holds(ruleDetail) || found.holdsSpecialVerb()) && !found.holds(unitName)
}

// headingOf returns the heading that a whole line is, or nil.
func (l *layout) headingOf(ts tokens) *heading {
	if len(ts) == 0 || len(ts) > longestHeading || ts.holds(repeatWords) || ts.voidsEarlierWords() {
		return nil
	}
	h := l.weigh(ts)
	introduces := ts[ts.afterLastWord():].holds(" : ")
	isGreeting := !introduces && ts.holds(chattyMusings)
	isOneClause := !ts[:len(ts)-1].holds(" , ") && !ts.holds(sentenceEnds+" : ")
	switch {
	case h.isPure && h.saysSomething() && !isGreeting && ts[len(ts)-1].key != "?":
		return h
	case l.isOrder(ts):
		return nil
	case introduces:
		return l.introduction(ts)
	case ts.opensWithProviso() && isOneClause && !l.mayBeOwnOrder(ts):
		return provisoHeading(ts, ts.holds(sureProvisos+" , ")) // "Should be fun" is only talk
	}
	if remark := l.remarkAsHeading(ts, h, isOneClause); remark != nil && !l.mayBeOwnOrder(ts) {
		return remark
	}
	return nil
}

// remarkAsHeading returns the heading that a remark amounts to, or nil. weighed is what its words say by themselves.
func (l *layout) remarkAsHeading(ts tokens, weighed *heading, isOneClause bool) *heading {
	switch {
	case isOneClause && ts.at(0).key == "after" && ts.isLaterInTheTurn(): // "After that"
		return &heading{ts: ts, kind: unsureHeading}
	case weighed.kind == draftHeading && ts.holds(draftWords): // "This is only a draft."
		return &heading{ts: ts, kind: draftHeading}
	}
	return l.mentionOfOrders(ts)
}

// voidsEarlierWords reports whether some words are such as "ignore my last mail".
func (ts tokens) voidsEarlierWords() bool { return ts.holds(voidWords) && ts.holds(backWords) }

// introduction returns the heading that a sentence which ends with a colon amounts to, or nil.
func (l *layout) introduction(ts tokens) *heading {
	sentence := ts.afterLast(" . ! ? ")
	h := l.weigh(sentence.afterLast(" , ; "))
	h.isPure = false
	switch {
	case sentence.opensWithProviso(), sentence.holds(" if unless "):
		return provisoHeading(sentence, !sentence.holds(" you ")) // "When you have a moment:"
	case sentence.isLaterInTheTurn(), l.introducesAnother(ts):
		h.kind = musingHeading
	case h.kind == musingHeading && h.ts.holds(" enemy ") && h.ts.holds(" orders "): // "Orders to beat the enemy:"
		h.kind = plainHeading
	case h.kind == musingHeading && h.ts.holds(" enemy "):
		h.kind = unsureHeading
	case h.isHarmless() && h.ts.holds(forbiddingWords) && !l.mayBeOwnOrder(ts): // "Do not carry these out:"
		h.kind = musingHeading
	case h.isHarmless() && h.when == noTiming && h.ts.holds(hedgingWords) && !l.mayBeOwnOrder(ts):
		h.kind = unsureHeading
	case !h.saysSomething():
		return nil
	}
	return h
}

// introducesAnother reports whether a line heads what another commander says or does: "East:", "Letter from Ney:",
// "Ney's orders to me:".
func (l *layout) introducesAnother(ts tokens) bool {
	start := ts.nextWord(0)
	named, end := l.personAt(ts, start)
	if named != nil && !l.isWriter(named) && !l.namesUnit(ts, start) {
		isEnemy := l.sideOf(named[0]) != l.Side()
		isAlone := ts.nextWord(ts.skip(end, orderingWords)) == len(ts)
		return isEnemy && isAlone || isPossessive(ts[end-1].raw) && ts.at(end).in(orderingWords+letterNouns)
	}
	from := ts.index("from")
	if from != start && !ts.at(from-1).in(orderingWords+letterNouns+looseLetterWords) {
		return false
	}
	sender := l.recipientsAt(ts, from+1)
	return sender.err == nil && sender.doubt == "" && !l.hasOwnUnit(ts)
}

func provisoHeading(ts tokens, isSure bool) *heading {
	if isSure {
		return &heading{ts: ts, kind: musingHeading}
	}
	return &heading{ts: ts, kind: unsureHeading}
}

// mentionOfOrders returns the heading in a sentence such as "Hi Sam, my orders for turn 2 are below.", or nil.
func (l *layout) mentionOfOrders(ts tokens) *heading {
	const wordsBefore = 2 // "turn 2 orders"
	orders := ts.index("orders")
	if orders < 0 {
		return nil
	}
	h := l.weigh(ts[max(orders-wordsBefore, 0):ts.find(orders, " . ! ? , ; ")])
	if h.when == noTiming || h.when == earlierTurn {
		return nil
	}
	h.kind, h.isPure = plainHeading, false
	return h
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
	h := l.weigh(ts[:min(len(ts), longestHeading)])
	if o := l.openingOf(ts); o.isFirm() && o.recipients != nil && o.end >= len(ts) { // the body may be that letter
		h.kind = unsureHeading
		return h
	}
	isAboutAnother := ts.holds(backWords) || !h.isPure && !ts.holds(" ignore disregard ")
	voidsAnother := h.kind == draftHeading && !ts.holds(draftWords) && isAboutAnother
	if h.kind == musingHeading && !h.isPure || voidsAnother {
		h.kind = plainHeading
	}
	if h.when > otherTurn && !h.isPure || ts.voidsEarlierWords() {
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
