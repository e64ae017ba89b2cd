package reading

// This file finds the words with which a writer has second thoughts: "cancel that", "no wait, make that Minden".
// What they do to the statements is in sentence_amend.go.

const (
	// surelyCorrecting is the words that always begin a correction.
	surelyCorrecting = cancelling | cancellingAll | amending
	// correcting is the words that may begin one.
	correcting = surelyCorrecting | hesitation
)

// cutCorrection parts a sentence into the words of a correction that it begins with, if any, and the rest.
func (ts terms) cutCorrection() (correction, rest terms) {
	start := 0
	for ts.at(start).is(filler|pause|conjunction|self) && !ts[start].is(correcting) && !ts[start].isNote {
		start++
	}
	if sure := ts.find(0, surelyCorrecting); sure < len(ts) && !ts[:sure].holds(unitName|placeName) {
		start = sure // "Ah well, forget it"
	} else if start == len(ts) || !ts.beginsCorrection(start) {
		return nil, ts
	}
	end := ts.afterCorrection(start)
	return ts[:end], ts[end:]
}

// beginsCorrection reports whether a correction begins at i. A mere "sorry" or "actually" is one only where it is
// set apart, and what follows it could take the place of what went before.
func (ts terms) beginsCorrection(i int) bool {
	if !ts.correctingWordAt(i) || ts.at(ts.before(i, pause)).is(correcting) {
		return false
	}
	end := ts.afterCorrection(i)
	if ts[i:end].holds(surelyCorrecting) {
		return true
	}
	isApart := i == 0 || ts[i-1].is(pause|stop|placeName) || ts[i-1].isMark() || ts[i].first().opens
	return isApart && (ts[i:end].holds(negation) || ts[end:].couldReplaceOrder())
}

// couldReplaceOrder reports whether some terms begin as an order or a part of one does: "to Minden", "the 2nd scouts".
func (ts terms) couldReplaceOrder() bool {
	first := ts.at(ts.skip(0, beforeName|filler))
	if first.is(toRole) && ts.at(ts.skip(0, beforeName|filler|toRole)).is(placeName) {
		return true
	}
	if !first.is(predicate|unitName|causing|pronoun) || first.is(harmless) {
		return false
	}
	near := ts[:min(len(ts), longestSentence)]
	sentence := near[:near.find(0, stop)]
	isTalk := sentence.holds(self|unknown) && !sentence.holds(placeName|unitName) // "Sorry, it slipped my mind"
	return !isTalk
}

// afterCorrection returns the index after the words of the correction that begins at i, and any marks among them.
func (ts terms) afterCorrection(i int) int {
	furthest := min(len(ts), i+longestSentence)
	for i < furthest && (ts.correctingWordAt(i) || ts[i].is(pause) || ts[i].isMark()) {
		i++
	}
	return i
}

// correctingWordAt reports whether the term at i may be one of the words of a correction. "No" and "wait" may only if
// they stand by themselves.
func (ts terms) correctingWordAt(i int) bool {
	switch t := ts.at(i); {
	case t.is(correcting):
		return true
	case t.isJust("no"):
		return ts.standsByItself(i)
	case t.isJust("wait"): // which is an order, but for "wait, ..." and "no, wait"
		near := ts[max(0, i-longestSentence):i]
		return ts.standsByItself(i) && (ts.at(i+1).is(pause) || near.holds(negation))
	}
	return false
}

// standsByItself reports whether the term at i has only marks, or words of a correction, on each side.
func (ts terms) standsByItself(i int) bool {
	const edge = pause | stop | correcting
	isFirst := i == 0 || ts[i-1].is(edge) || ts.partingMarkAt(i-1)
	isLast := i+1 == len(ts) || ts[i+1].is(edge)
	return isFirst && isLast
}

// runsOn reports whether the words of a cancellation are only the beginning of more: "Ignore that last mail".
func (ts terms) runsOn(rest terms) bool {
	return ts.at(len(ts)-1).is(cancelling|cancellingAll) && rest.at(0).is(unknown|harmless|timeWord|hearsay)
}
