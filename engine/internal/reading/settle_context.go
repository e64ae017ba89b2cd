package reading

import "slices"

// This file doubts a statement for what stands beside it, once all of them are known.

// doubtByNeighbours doubts each statement that may have been meant to share something with the next, or the last.
func (r *reader) doubtByNeighbours(statements []*statement) {
	for i := 1; i < len(statements); i++ {
		earlier, later := statements[i-1], statements[i]
		if earlier.dealing != nil || later.dealing != nil || later.line > earlier.lastLine()+1 {
			continue
		}
		r.doubtLoneName(earlier, later)
		r.doubtLoneName(later, earlier)
		if later.line == earlier.line && later.mayReachBack() {
			const why = "It is not clear which of the units on this line the last words are for."
			earlier.doubt(why)
			later.doubt(why)
		}
	}
}

func (s *statement) lastLine() int {
	all := s.terms.tokens()
	return max(s.line, all.at(len(all)-1).line)
}

// doubtLoneName doubts a unit's name that stands alone beside prose, as it may be part of a list. On a sheet whose
// lines are plain it means no orders.
func (r *reader) doubtLoneName(s, neighbour *statement) {
	isLone := s.terms.isBare() && s.terms.tokens().index(":") < 0 && !r.isLeaderAlone(s.subject[0])
	isTidy := neighbour.terms.isBare() || neighbour.isPlain && neighbour.lastLine() == neighbour.line
	if isLone && (!isTidy || s.line == neighbour.line) {
		s.doubt("This name stands by itself, so it is taken to have no orders.")
	} else if isLone && len(neighbour.doubts) > 0 && neighbour.terms.isBare() {
		s.doubts = neighbour.doubts
	}
}

// mayReachBack reports whether a statement to one unit ends in words that may be for the unit before it too:
// "They then dig in", "Forced marches."
func (s *statement) mayReachBack() bool {
	if len(s.subject) != 1 || s.subject[0].extent != justOne {
		return false
	}
	afterOrder := s.terms[s.terms.find(max(s.terms.firstSubject(), 0), placeName):]
	lastSentence := afterOrder[min(afterOrder.find(0, stop)+1, len(afterOrder)):]
	speaksOfSeveral := func(t *term) bool { return t.mood == meant && t.isJustOneOf(pluralPronouns) }
	endsInBareDetail := lastSentence.says(ruleDetail) && !lastSentence.holds(pronoun|unitName|condition)
	return endsInBareDetail || slices.ContainsFunc(afterOrder, speaksOfSeveral)
}
