package reading

// readParagraph reads lines that have no gap between them.
func (r *reader) readParagraph(ts tokens) {
	if len(ts) == 0 {
		return
	}
	r.isNewParagraph = true
	var above tokens // the last sentence, unless that was a dealing
	for _, sentence := range sentencesOf(r.scan(ts)) {
		if d := sentence[0].dealing; d != nil {
			r.readDealing(sentence[0].ts, *d, above)
			above = nil
		} else {
			r.readSentence(r.withGroups(sentence))
			above = sentence.tokens()
		}
		r.isNewParagraph = false
	}
}

// sentencesOf cuts a paragraph after each stop, at each line break that ends a sentence, and before each correction.
func sentencesOf(ts terms) (sentences []terms) {
	var current terms
	var held class // the classes of the terms in current
	finish := func() {
		if len(current) > 0 {
			sentences = append(sentences, current)
		}
		current, held = nil, 0
	}
	for i, t := range ts {
		switch {
		case t.dealing != nil, ts.beginsCorrection(i) && held.has(predicate|unitName):
			finish()
		case t.ts[0].opens && len(current) > 0:
			switch lineBreakAfter(current, held, ts[i:]) {
			case stop:
				finish()
			case pause:
				current = append(current, &term{class: pause})
			}
		}
		current = append(current, t)
		held |= t.class
		if t.is(stop) && !ts.at(i+1).isAnotherStop() {
			finish()
		}
	}
	finish()
	return sentences
}

// isAnotherStop reports whether a term goes on with the stop before it, as in "?!".
func (t *term) isAnotherStop() bool { return t.is(stop) && t.dealing == nil && !t.ts[0].opens }

// unfinishing is what a sentence cannot end with.
const unfinishing = anyRole | determiner | indefinite | possessive | conjunction | contrast | being | companion |
	exception | negation | condition | purpose | reason | title

// lineBreakAfter says what a line break comes to: a stop, a pause, or nothing. A mail program may break a line
// anywhere, but people also write an order to a line and no full stops. held is the classes of the terms so far.
func lineBreakAfter(sofar terms, held class, below terms) class {
	last, first := sofar[len(sofar)-1], below[0]
	line := below[:1+lineLength(below[1:])]
	isAddressed := first.is(unitName) && line.at(1).word() == ":"
	isOpen := held.has(condition|hedge|timeWord|hearsay) && !held.has(unitName|greeting) || sofar[0].is(condition)
	switch {
	case last.is(unfinishing) && !last.is(filler) && !isAddressed && !first.isMark(), last.ts.at(0).in(intentions):
		return 0
	case isOpen:
		return pause
	case first.isMark(), first.is(unitName | figure), first.isNote && first.ts[0].isCapitalised(), last.isNote:
		if last.is(going|causing) && !held.has(unitName) && !isAddressed && !first.isMark() { // "Please send\nOberg"
			return 0
		}
		return stop
	case first.ts[0].isCapitalised(), first.is(unknown) && line.holds(predicate):
		return stop
	case line.holds(unitName | everyone | theRest):
		return pause
	}
	return 0
}

// lineLength counts the terms up to the next line break.
func lineLength(ts terms) (count int) {
	for count < len(ts) && !ts[count].ts[0].opens {
		count++
	}
	return count
}
