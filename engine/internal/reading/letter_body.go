package reading

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"
)

// This file finds how many of the lines below a letter's first are its body.

const (
	// readerWords speak to the reader of a letter.
	readerWords wordList = " you your yours "
	// announcingWords, near the end of a sentence, promise a list: "My plan is this."
	announcingWords wordList = " follows following this these thus below "
)

// letterBody is the state of gathering the lines of one letter.
type letterBody struct {
	*layout
	*letter
	first      int  // the index of the letter's first row
	signature  int  // that of the row which signs it, or 0
	isFormal   bool // whether its first row has no more than a name and a salutation
	paragraphs int  // how many it has after that
}

// continueLetter adds to the letter that begins at a row, and is the last of sorted, the rows below that belong to it.
// It returns sorted, in which a salutation that nothing follows is no letter after all.
func (l *layout) continueLetter(first int, sorted []row) []row {
	w := &sorted[len(sorted)-1]
	b := &letterBody{layout: l, letter: w.letter, first: first, isFormal: isOnlySalutation(w.letter.text)}
	if !b.isFormal {
		b.paragraphs = 1
	}
	b.signature = b.findSignature()
	firstWords := len(b.text)
	b.gather()
	if b.form >= salutedOpening && b.paragraphs == 0 && len(b.text) == firstWords {
		w.letter = nil
	}
	return sorted
}

// isOnlySalutation reports whether some words, if there are any, are such as "Sire," or "My dear Ney,".
func isOnlySalutation(ts tokens) bool {
	const mostTokens = 6
	return len(ts) == 0 || len(ts) <= mostTokens && ts[len(ts)-1].key == ","
}

// isBeyond reports whether a row is surely past the end of the letter.
func (b *letterBody) isBeyond(i int) bool {
	w := &b.rows[i]
	if w.isGap() && !w.beginsMessage {
		return false
	}
	if !w.isOpen() || w.beginsMessage || w.ts[:min(4, len(w.ts))].holds(refereeWords) {
		return true
	}
	if h := w.heading; h != nil && h.isPure && !h.isInline {
		isDateLine := b.isFormal && h.when != noTiming
		return h.ts.holds(orderingWords) || h.ts.holds(turnWords) || b.rows[i-1].isGap() && !isDateLine
	}
	switch o := b.openingOf(w.ts); o.form {
	case noOpening:
		return false
	case toldOpening:
		return !b.isFormal
	case salutedOpening, namedOpening:
		return i > b.first+2 || !b.isFormal || !slices.Equal(o.recipients, b.recipients) && !w.ts.holds(sovereignWords)
	}
	return true
}

// gather takes the rows of the body, up to the signature or to the first that is not the letter's.
func (b *letterBody) gather() {
	for i := b.first + 1; i < len(b.rows) && (b.signature == 0 || i <= b.signature); i++ {
		w, isAfterGap := &b.rows[i], b.rows[i-1].isGap()
		switch {
		case w.isGap() && !w.beginsMessage:
			continue
		case b.isWrapped(i):
		case b.isBeyond(i):
			isRunOn := !isAfterGap && !w.beginsMessage && b.form != toldOpening
			if isRunOn && b.openingOf(w.ts).form == toldOpening {
				w.addDoubt("This could be a letter of its own, or more of the one above.")
			}
			return
		case b.endsAt(i):
			return
		case b.isOrderLike(w.ts) && !b.isEnclosedProse(w.ts):
			w.refusal, w.heading = mayBeOrderOrLetter, nil
			b.paragraphs = max(b.paragraphs, 1)
			continue
		}
		b.take(i)
	}
}

// take adds a row to the letter, which is in doubt if the row may not have been meant for its reader.
func (b *letterBody) take(i int) {
	w := &b.rows[i]
	isNewParagraph := b.rows[i-1].isGap() && b.paragraphs > 0
	isSignature := b.signature > 0 && i >= b.signature-1 && (i == b.signature || isClosing(w.text) || isCourtesy(w.ts))
	isEnclosed := b.isFormal && b.signature > 0
	mayBeOrder := b.isOrderLike(w.ts) && !w.ts.holds(readerWords) && b.paragraphs > 0 && !b.isWrapped(i) &&
		(isNewParagraph || b.text.at(len(b.text)-1).in(sentenceEnds))
	isNewSentence := b.form == toldOpening && b.paragraphs > 0 && w.ts[0].raw != w.ts[0].key
	mayBeAside := isNewSentence || w.ts.holds(refereeWords) || w.ts[0].in(afterthoughtWords) && b.signature == 0
	if isNewParagraph && !isEnclosed && !isSignature || mayBeOrder || mayBeAside && !b.isWrapped(i) {
		b.doubt = cmp.Or(b.doubt, unclearLetterEnd)
	}
	b.doubt = cmp.Or(b.doubt, w.doubt)
	if isNewParagraph || b.paragraphs == 0 && !isOnlySalutation(w.ts) {
		b.paragraphs++
	}
	b.text = append(b.text, w.ts...)
	w.isMerged, w.heading = true, nil
}

// isWrapped reports whether a row carries on a long line above it and is set further in, as on a receipt.
func (b *letterBody) isWrapped(i int) bool {
	const narrowest = 55
	w := &b.rows[i]
	isSetIn := indentOf(w.text) == indentOf(b.rows[b.first].text)+2
	return b.form == plainOpening && w.isOpen() && isSetIn && utf8.RuneCountInString(b.rows[i-1].text) >= narrowest
}

// endsAt reports whether the letter has ended above a row, which is then read for orders.
func (b *letterBody) endsAt(i int) bool {
	ts, isAfterGap := b.rows[i].ts, b.rows[i-1].isGap()
	if h := b.rows[i].heading; h != nil && h.isInline && b.isPlainOrder(ts[len(h.ts):]) {
		ts = ts[len(h.ts):]
	}
	switch {
	case b.form == namedOpening && !b.isFormal:
		return true
	case b.isPlainOrder(ts):
		isOnlyGreeting := b.form >= salutedOpening && b.paragraphs == 0 && b.signature == 0
		return isOnlyGreeting && isAfterGap || !b.announces() && !b.resumesBelow(i)
	case !isAfterGap:
		// "Tell Ney ..." is said to the referee, and so is the next sentence.
		return b.form == toldOpening && b.text.at(len(b.text)-1).in(sentenceEnds)
	case b.isFormal:
		isAfterBody := b.paragraphs > 0 && b.signature == 0
		return isAfterBody && b.form == plainOpening && b.isOrder(ts) && !b.announces()
	}
	// A letter that begins on its first line has one paragraph, unless its writer signs it below some more.
	isSigned := b.signature > 0 && (b.isWritersName(b.rows[b.signature].ts) || b.isCourteous())
	return !isSigned || b.form == toldOpening || b.isOrderLike(ts) && !b.isCourteous() || b.hasOrderBelow(i)
}

// hasOrderBelow reports whether a plain order comes between a row and the signature, in the first gap of a letter.
func (b *letterBody) hasOrderBelow(i int) bool {
	isOrder := func(w row) bool { return b.isPlainOrder(w.ts) }
	return b.paragraphs == 1 && slices.ContainsFunc(b.rows[i:b.signature], isOrder)
}

// announces reports whether the text so far leads on to what is below it.
func (b *letterBody) announces() bool {
	last, end := b.text.at(len(b.text)-1), b.text.afterLastWord()
	return last.in(" : , ") || b.text.at(end-1).in(announcingWords) || len(b.text) == 0 && b.form != namedOpening
}

// resumesBelow reports whether the letter seems to go on below the orders that begin at a row.
func (b *letterBody) resumesBelow(i int) bool {
	if b.isFormal && b.signature > 0 && b.form != plainOpening || b.isCourteous() {
		return true
	}
	const reach = 12
	isAfterGap := b.rows[i-1].isGap()
	for next := i + 1; next < min(i+reach, len(b.rows)) && !b.rows[next].isGap() && !b.isBeyond(next); next++ {
		ts := b.rows[next].ts
		if !b.isOrderLike(ts) {
			isFarewell := ts.holds(" see thank thanks ") || isClosing(b.rows[next].text)
			return !isAfterGap && ts.holds(readerWords) && !isFarewell
		}
	}
	return false
}

// isEnclosedProse reports whether a line is a sentence between the salutation and the signature of a formal letter.
func (b *letterBody) isEnclosedProse(ts tokens) bool {
	return (b.isFormal && b.signature > 0 || b.isCourteous()) && !b.isListedOrder(ts)
}

// isOrderLike reports whether a line might be read as an order, if it were in no letter.
func (b *letterBody) isOrderLike(ts tokens) bool {
	orders, end := b.dealings.match(ts, b.afterSpeaker(ts, 0))
	mayBeDealing := orders != nil && !ts.at(end).in(correspondents)
	if mayBeDealing || b.isOrder(ts) || b.isListedOrder(ts) {
		return true
	}
	// A unit in the middle of a sentence that runs on from above, or that speaks to the reader, is news for him.
	isRunOn := len(b.text) > 0 && !b.text[len(b.text)-1].in(sentenceEnds) && ts.at(0).raw == ts.at(0).key &&
		b.text[0].raw != b.text[0].key
	return !isRunOn && !ts.holds(readerWords) && b.mayBeOwnOrder(ts[:ts.find(0, sentenceEnds)])
}

// isPlainOrder reports whether a line is written as orders are, and not as the sentences of a letter are.
func (b *letterBody) isPlainOrder(ts tokens) bool {
	if d := b.dealingAt(ts, 0); d.order != "" { // "I will declare war on Saxony" may be a threat
		return d.err == nil && !ts.holds(" will shall ") && !b.text.isUnfinished()
	}
	// "Zieten will march ..." and "Zieten marches at dawn." may be news for the recipient.
	afterUnit := ts.at(b.addressAt(ts, b.afterOpening(ts, 0)).end)
	isStatement := strings.HasSuffix(afterUnit.key, "s") && ts[len(ts)-1].key == "."
	return b.isListedOrder(ts) || b.isOrder(ts) && (ts[0].in(bullets) || !afterUnit.in(auxiliaries) && !isStatement)
}

// isListedOrder reports whether a line is "UNIT: ...", perhaps with a slip in the name, or just a unit and a place.
func (l *layout) isListedOrder(ts tokens) bool {
	if to := l.addressAt(ts, l.afterOpening(ts, 0)); to.found() {
		return ts.at(to.end).key == ":" || l.isTerseOrder(ts)
	}
	colon := ts.index(":")
	if orders, end := l.verbs.match(ts, 0); orders != nil && orders[0] == nil { // "No orders: Oberg"
		return end == colon || ts.nextWord(end) == len(ts)
	}
	return colon > 0 && l.verbs.has(ts, colon+1) && l.units.hasNear(ts[:colon], ts.nextWord(0))
}
