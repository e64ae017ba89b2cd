package reading

import "slices"

// This file finds the signature of a letter to another commander.

// courtesyWords are in the line with which a formal letter ends.
const courtesyWords wordList = " yours servant obedient faithfully respectfully devoted "

// findSignature returns the index of the last row of the first signature below the letter's opening, or 0.
func (b *letterBody) findSignature() int {
	for i := b.first + 1; i < len(b.rows) && !b.isBeyond(i); i++ {
		switch w := &b.rows[i]; {
		case w.isGap():
		case b.isWritersName(w.ts):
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
