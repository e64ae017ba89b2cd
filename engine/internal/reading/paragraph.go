package reading

// This file cuts a paragraph into sentences, and has each one read.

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
			r.readSentence(sentence)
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
		case t.first().opens && len(current) > 0:
			b := lineBreak{above: current, held: held, below: ts[i:].restOfLine()}
			switch b.class() {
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
func (t *term) isAnotherStop() bool { return t.is(stop) && t.dealing == nil && !t.first().opens }

// unfinishing is what a sentence cannot end with.
const unfinishing = anyRole | determiner | indefinite | possessive | conjunction | contrast | being | companion |
	exception | negation | condition | purpose | reason | title | sequel

// lineBreak is where a line ends in the middle of a paragraph, with no stop.
type lineBreak struct {
	above terms // the sentence so far
	held  class // the classes of its terms
	below terms // the next line
}

// class says what the break comes to: a stop, a pause, or nothing. A mail program may break a line anywhere, but people
// also write an order to a line and no full stops.
func (b lineBreak) class() class {
	switch {
	case b.cutsPhrase(), b.cutsList():
		return 0
	case b.followsOpenCaution():
		return pause
	case b.partsVerbFromUnit():
		return 0
	case b.isBetweenItems(), b.startsAfresh():
		return stop
	case b.below.holds(unitName | everyone | theRest):
		return pause
	}
	return 0
}

func (b lineBreak) last() *term { return b.above[len(b.above)-1] }

// isBeforeEntry reports whether the next line begins with a bullet or the like, or with "UNIT:".
func (b lineBreak) isBeforeEntry() bool {
	return b.below[0].isMark() || b.below[0].is(unitName) && b.below.colonAt(1)
}

// cutsPhrase reports whether the line ends in a word that needs more: "advance to", "Oberg will".
func (b lineBreak) cutsPhrase() bool {
	last := b.last()
	return last.first().in(intentions) || last.is(unfinishing) && !last.is(filler) && !b.isBeforeEntry()
}

// cutsList reports whether the line ends in the middle of a list of units: "1st, 2nd,".
func (b lineBreak) cutsList() bool {
	next := b.below.at(b.below.skip(0, beforeName))
	isSeparator := b.last().word() == "," || b.last().is(conjunction)
	return isSeparator && b.above.at(len(b.above)-2).is(unitName) && next.is(unitName)
}

// followsOpenCaution reports whether the line may govern the next: "If it rains", "Next turn".
func (b lineBreak) followsOpenCaution() bool {
	isToNobody := !b.held.has(unitName | greeting)
	return b.above[0].is(condition) || b.held.has(condition|hedge|timeWord|hearsay) && isToNobody
}

// partsVerbFromUnit reports whether the break is as in "Please send\nOberg".
func (b lineBreak) partsVerbFromUnit() bool {
	awaitsUnit := b.last().is(going|causing) && !b.held.has(unitName)
	return awaitsUnit && b.isBetweenItems() && !b.isBeforeEntry()
}

// isBetweenItems reports whether the line ends with a note, or the next begins as an item of a list of orders does.
func (b lineBreak) isBetweenItems() bool {
	first := b.below[0]
	beginsNote := first.isNote && first.first().isCapitalised()
	return b.last().isNote || first.isMark() || first.is(unitName|figure) || beginsNote
}

// startsAfresh reports whether the next line begins with a capital, or seems to be an order to an unknown unit.
func (b lineBreak) startsAfresh() bool {
	first := b.below[0]
	return first.first().isCapitalised() || first.is(unknown) && b.below.holds(predicate)
}

// restOfLine returns the terms up to the next line break. The run must not be empty.
func (ts terms) restOfLine() terms {
	end := 1
	for end < len(ts) && !ts[end].first().opens {
		end++
	}
	return ts[:end]
}
