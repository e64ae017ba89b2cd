package reading

// This file says what each mark of punctuation comes to, and finds the numbering of a list.

// markAt makes a term of a mark that is no phrase. Most mean nothing. It never gives nil.
func (s *scanner) markAt(i int) *term {
	c := filler
	switch mark := s.ts[i]; {
	case s.isAmongDots(i), s.isHyphen(i), s.endsAbbreviation(i):
	case mark.in(sentenceEnds):
		c = stop
	case mark.in(pauses) && !mark.opens:
		c = pause
	case mark.in(dittoMarks) && s.isAllAfterColon(i):
		c = likewise
	case mark.in(crosses):
		c = hedge
	}
	return s.ts.span(i, i+1, c)
}

// isAmongDots reports whether the mark at i is a part of "...".
func (s *scanner) isAmongDots(i int) bool {
	return s.ts[i].key == "." && (s.ts.at(i-1).key == "." || s.ts.at(i+1).key == ".")
}

// isHyphen tells the mark in "dig-in" from a dash.
func (s *scanner) isHyphen(i int) bool {
	return s.ts[i].key == "-" && !s.ts[i].spaced && !s.ts.at(i+1).spaced
}

// endsAbbreviation reports whether a full stop is at i that only shortens a title or a name: "1st Div. to Minden".
func (s *scanner) endsAbbreviation(i int) bool {
	if s.ts[i].key != "." || s.endsLine(i) {
		return false
	}
	if s.latest().is(title) {
		return true
	}
	return s.latest().is(unitName) && !s.ts[i+1].isCapitalised() && !s.namesUnit(s.ts, i+1)
}

// endsLine reports whether the token at i is the last of its line, or is past the end.
func (s *scanner) endsLine(i int) bool { return i+1 >= len(s.ts) || s.ts[i+1].opens }

// isAllAfterColon reports whether the token at i begins a few marks that are all that follows ":" or ":-" on its line.
func (s *scanner) isAllAfterColon(i int) bool {
	const most = 3
	rest := s.ts[i:min(i+most+1, len(s.ts))].firstLine()
	isOnlyMarks := len(rest) <= most && rest.nextWord(0) == len(rest)
	before := s.ts.at(i - 1)
	return isOnlyMarks && (before.key == ":" || before.key == "-" && s.ts.at(i-2).key == ":")
}

// numberingAt matches the "1." or "a)" that begins an item of a list.
func (s *scanner) numberingAt(i int) *term {
	if !s.ts.at(i+1).in(numberingMarks) || s.endsLine(i+1) {
		return nil
	}
	isOrdinal := s.isKind(s.ts[i+2]) && !s.ts.at(i+3).isNumber() // "4. Division"
	if isOrdinal || !s.isItemLabel(i) || !s.couldBeginItem(i) {
		return nil
	}
	return s.ts.span(i, i+2, filler)
}

// isItemLabel reports whether the token at i is a small number, or a letter that is no unit's name.
func (s *scanner) isItemLabel(i int) bool {
	const mostDigits = 2
	t := s.ts[i]
	if t.isNumber() {
		return len(t.raw) <= mostDigits
	}
	return t.isWord && len(t.raw) == 1 && !s.units.has(s.ts, i)
}

// couldBeginItem reports whether a label at i begins its line, or stands as the 2 does in "1) scout 2) hold".
func (s *scanner) couldBeginItem(i int) bool {
	if s.ts[i].opens {
		return true
	}
	const reach = 12
	isInBrackets := s.ts[max(0, i-reach):i].holds(openingBrackets)
	return s.ts[i+1].key == ")" && s.ts[i].spaced && !isInBrackets && !s.latest().is(pause|anyRole)
}
