package reading

// This file finds words in or below a letter that may be meant for the referee, and that its reader must not see.

// asideDoubt returns why some of a letter's text may not be for its reader, or "".
func (lt *letter) asideDoubt() string {
	if lt.text.hasIndexWhere(lt.isAsideAt) {
		return "Part of this letter may be meant for the referee. See that all of it is for its reader."
	}
	return ""
}

// isAsideAt reports whether the token at i of the text shows an aside: "[Ref: ...]", "(a bluff, of course)". A letter
// in the plain form is taken more at its word.
func (lt *letter) isAsideAt(i int) bool {
	const reach = 8 // from a bracket to the word that gives it away
	ts := lt.text
	isInBrackets := ts[max(i-reach, 0):i].afterLast(closingBrackets).holds(openingBrackets)
	switch {
	case ts[i].in(refereeWords):
		return lt.form != plainOpening || isInBrackets || ts.at(i+1).key == ":"
	case ts[i].in(confidingWords):
		return isInBrackets || lt.form == toldOpening && ts.at(i-1).in(" , but ")
	case ts[i].in(openingBrackets):
		return lt.form != plainOpening && ts.at(i-1).in(sentenceEnds)
	}
	return false
}

// recallsLetter reports whether some words may take back a letter: "Don't send that yet", "Scratch that".
func (r *reader) recallsLetter(ts tokens) bool {
	const mostTokens = 16
	if len(ts) > mostTokens {
		return false
	}
	found := r.scan(ts)
	isLetterAt := func(i int) bool {
		isPointedTo := ts[i].in(letterNouns) && ts.at(i-1).in(pointersAhead+pointersBack+" the ")
		return isPointedTo || ts[i].key == "send" && ts.at(i+1).in(pointersAhead+pointersBack)
	}
	return found.holds(cancelling|cancellingAll) || found.holds(negation|retraction) && ts.hasIndexWhere(isLetterAt)
}

// heedRowBelow looks at the first words below a letter, whose last row is given. They may take it back or, below a
// signature, be its postscript.
func (b *letterBody) heedRowBelow(last int) {
	i := last + 1
	for i < len(b.rows) && b.rows[i].isGap() {
		i++
	}
	if i == len(b.rows) || !b.rows[i].isOpen() || b.openingOf(b.rows[i].ts).isFirm() {
		return
	}
	switch w := &b.rows[i]; {
	case b.recallsLetter(w.ts):
		b.addDoubt("What follows this letter seems to take it back.")
	case last == b.signature && w.ts.isPostscript():
		w.addDoubt("This could be an order, or a postscript to the letter above it.")
	}
}
