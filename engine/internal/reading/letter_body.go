package reading

import (
	"cmp"
	"slices"
	"unicode/utf8"
)

// This file finds how many of the lines below a letter's first are its body.

// letterBody is the state of gathering the lines of one letter.
type letterBody struct {
	*layout
	*letter
	first      int  // the index of the letter's first row
	last       int  // that of the last which has been taken
	quoteEnd   int  // that of the row which closes a quotation mark that opens the text, or 0
	signature  int  // that of the row which signs it, or 0
	isFormal   bool // whether its first row has no more than a name and a salutation
	paragraphs int  // how many it has after that
}

// continueLetter adds to the letter that begins at a row, and is the last of sorted, the rows below that belong to it.
// It returns sorted, in which a salutation that nothing follows is no letter after all.
func (l *layout) continueLetter(first int, sorted []row) []row {
	w := &sorted[len(sorted)-1]
	b := &letterBody{layout: l, letter: w.letter, first: first, last: first, isFormal: isOnlySalutation(w.letter.text)}
	if !b.isFormal {
		b.paragraphs = 1
	}
	b.signature, b.quoteEnd = b.findSignature(), b.findQuoteEnd()
	firstWords := len(b.text)
	b.gather()
	if b.form >= salutedOpening && b.paragraphs == 0 && len(b.text) == firstWords {
		w.letter = nil
	}
	b.heedRowBelow(b.last)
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
	case noOpening, directedOpening:
		return false
	case toldOpening:
		return !b.isFormal
	case salutedOpening, namedOpening:
		greetsReader := slices.Equal(o.recipients, b.recipients) || w.ts.holds(sovereignWords)
		return i > b.first+2 || !b.isFormal || !greetsReader
	}
	return true
}

// gather takes the rows of the body, up to the signature or to the first that is not the letter's.
func (b *letterBody) gather() {
	last := cmp.Or(b.quoteEnd, b.signature, len(b.rows)-1)
	for i := b.first + 1; i <= last; i++ {
		w, isAfterGap := &b.rows[i], b.rows[i-1].isGap()
		switch {
		case w.isGap() && !w.beginsMessage:
			continue
		case b.isWrapped(i):
		case b.quoteEnd > 0:
			if b.isPlainOrder(w.ts) {
				b.addDoubt(unclearLetterEnd)
			}
		case b.isBeyond(i):
			isRunOn := !isAfterGap && !w.beginsMessage && b.form != toldOpening
			if isRunOn && b.openingOf(w.ts).form == toldOpening {
				w.addDoubt("This could be a letter of its own, or more of the one above.")
			}
			return
		case b.isCarriedOn(i):
			if b.isOrderLike(w.ts) && !b.text[len(b.text)-1].in(danglingWords) {
				b.addDoubt(unclearLetterEnd)
			}
		case b.endsAt(i):
			return
		case !b.isOrderLike(w.ts), b.isEnclosedProse(w.ts):
		case b.paragraphs == 0 && !b.isPlainOrder(w.ts) && !b.holdsCommand(w.ts): // the letter has nothing else
			b.addDoubt("This could be a letter, or an order below an empty one.")
		case b.scan(w.ts).isReport() && !b.isListedOrder(w.ts):
			b.addDoubt(unclearLetterEnd)
		default:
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
	w.isMerged, w.heading, b.last = true, nil, i
	if w.ts.isEndMark() {
		return
	}
	if b.mayBeOutside(i) {
		b.addDoubt(unclearLetterEnd)
	}
	b.addDoubt(w.doubt)
	if b.beginsParagraph(i) || b.paragraphs == 0 && !isOnlySalutation(w.ts) {
		b.paragraphs++
	}
	b.text = append(b.text, w.ts...)
}

// beginsParagraph reports whether a row begins a paragraph of the letter other than its first.
func (b *letterBody) beginsParagraph(i int) bool { return b.rows[i-1].isGap() && b.paragraphs > 0 }

// mayBeOutside reports whether a row that is taken into the letter may be an order, or a word to the referee.
func (b *letterBody) mayBeOutside(i int) bool {
	w := &b.rows[i]
	isSignature := i == b.signature || i == b.signature-1 && (isClosing(w.text) || isCourtesy(w.ts))
	isEnclosed := b.isFormal && b.signature > 0 || b.quoteEnd > 0
	isNewCommand := !b.text.isUnfinished() && !b.text.at(len(b.text)-1).in(danglingWords) && b.holdsCommand(w.ts)
	switch {
	case b.isWrapped(i):
		return false
	case b.beginsParagraph(i) && !isEnclosed && !isSignature:
		return true
	case w.ts.holds(refereeWords), w.ts[0].in(afterthoughtWords) && b.signature == 0:
		return true
	case b.paragraphs == 0:
		return false
	case w.ts[0].in(openingBrackets), w.ts.beginsNote(0), b.recallsLetter(w.ts):
		return true
	case b.form == toldOpening && w.ts[0].raw != w.ts[0].key, isNewCommand:
		return true
	}
	beginsSentence := b.beginsParagraph(i) || b.text.at(len(b.text)-1).in(sentenceEnds)
	return beginsSentence && b.isOrderLike(w.ts) && !b.scan(w.ts).speaksToReader()
}

// isWrapped reports whether a row carries on a long line above it and is set further in, as on a receipt.
func (b *letterBody) isWrapped(i int) bool {
	const narrowest = 55
	w := &b.rows[i]
	isSetIn := indentOf(w.text) == indentOf(b.rows[b.first].text)+2
	return b.form == plainOpening && w.isOpen() && isSetIn && utf8.RuneCountInString(b.rows[i-1].text) >= narrowest
}

// isCarriedOn reports whether a row goes on with a sentence that the line above it has left unfinished.
func (b *letterBody) isCarriedOn(i int) bool {
	last := b.text.at(len(b.text) - 1)
	isUnfinished := last.in(danglingWords) || last.isWord && classOf(last).has(unfinishing)
	return isUnfinished && b.last == i-1 && !b.looksAddressed(b.rows[i].ts)
}

// endsAt reports whether the letter has ended above a row, which is then read for orders.
func (b *letterBody) endsAt(i int) bool {
	ts, isAfterGap := b.rows[i].ts, b.rows[i-1].isGap()
	if h := b.rows[i].heading; h != nil && h.isInline && b.isPlainOrder(ts[len(h.ts):]) {
		ts = ts[len(h.ts):]
	}
	switch {
	case b.form >= namedOpening && !b.isFormal:
		return true
	case b.isPlainOrder(ts) && b.isToNobody() && !b.isFormal: // "Note to Sam: orders below"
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
	last := b.rows[b.signature].ts
	isSigned := b.signature > 0 && (b.isWritersName(last) || last.isEndMark() || b.isCourteous())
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
			return !isAfterGap && b.scan(ts).speaksToReader() && !isClosing(b.rows[next].text)
		}
	}
	return false
}
