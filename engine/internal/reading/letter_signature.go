package reading

import "slices"

// This file finds what marks the end of a letter to another commander: its signature, or a quotation mark.

// findSignature returns the index of the last row of the first signature below the letter's opening, or 0.
func (b *letterBody) findSignature() int {
	for i := b.first + 1; i < len(b.rows) && !b.isBeyond(i); i++ {
		switch w := &b.rows[i]; {
		case w.isGap():
		case b.isWritersName(w.ts), w.ts.isEndMark():
			return i
		case isClosing(w.text) || isCourtesy(w.ts):
			if b.couldBeName(i + 1) {
				return i + 1
			}
			return i
		}
	}
	return 0
}

// findQuoteEnd returns the index of the row that ends with the quotation mark which closes a letter's text, if that
// opens with one on an earlier row; or 0.
func (b *letterBody) findQuoteEnd() int {
	i, opened := b.first, b.text
	for len(opened) == 0 && i+1 < len(b.rows) && (b.rows[i+1].isGap() || b.rows[i+1].isOpen()) {
		i++
		opened = b.rows[i].ts
	}
	if !opened.at(0).in(openingQuotes) || opened[1:].holds(letterQuoteEnds) {
		return 0
	}
	for i++; i < len(b.rows) && (b.rows[i].isOpen() || b.rows[i].isGap()) && !b.rows[i].beginsMessage; i++ {
		ts := b.rows[i].ts
		switch mark := ts.find(0, openingQuotes+closingQuotes); {
		case mark < ts.afterLastWord():
			return 0
		case mark < len(ts):
			return i
		}
	}
	return 0
}

// isEndMark reports whether a line is such as "End of letter" or "Message ends".
func (ts tokens) isEndMark() bool {
	isOther := func(t token) bool { return t.isWord && !t.in(endingWords+letterNouns+" of the ") }
	return ts.holds(endingWords) && ts.holds(letterNouns) && !slices.ContainsFunc(ts, isOther)
}

// couldBeName reports whether the row below a closing such as "Yours," could be the name that signs the letter.
func (b *letterBody) couldBeName(i int) bool {
	const mostTokens = 6
	if i >= len(b.rows) || b.rows[i].isGap() || b.isBeyond(i) {
		return false
	}
	ts := b.rows[i].ts
	return len(ts) <= mostTokens && !b.mayBeOwnOrder(ts) && !b.looksAddressed(ts)
}

// isCourtesy reports whether a line is such as "I remain your most obedient servant,".
func isCourtesy(ts tokens) bool {
	const mostTokens = 16
	return len(ts) <= mostTokens && ts.holds(courtesyWords) && (ts.holds(" servant ") || ts[len(ts)-1].key == ",")
}

// isCourteous reports whether the letter is signed in a way that a mail to the referee would not be.
func (b *letterBody) isCourteous() bool {
	isServant := func(w row) bool { return isCourtesy(w.ts) && !w.ts.at(0).in(" yours ") }
	return b.signature > 0 && slices.ContainsFunc(b.rows[b.signature-1:b.signature+1], isServant)
}
