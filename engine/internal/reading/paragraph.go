package reading

import (
	"unicode"

	"warden/engine/internal/value"
)

// readParagraph splits lines that have no gap between them into sentences, dealings and strays, and reads each.
func (r *reader) readParagraph(ts tokens) {
	var above tokens // the last sentence or stray, unless a dealing has followed it
	for len(ts) > 0 {
		if d := r.dealingAt(ts, 0); d.order != "" {
			r.readDealing(ts, d, above)
			above, ts = nil, ts[d.end:]
			continue
		}
		var end int
		if to := r.addressAt(ts, r.afterOpening(ts, 0)); to.found() {
			end = r.sentenceEnd(ts, to.end)
			r.readSentence(ts[:end], to)
			r.belowLetter = false
		} else {
			end = ts.strayEnd()
			r.readStray(ts[:end])
		}
		above, ts = ts[:end], ts[end:]
	}
}

// followsBreak reports whether the token at i begins a line or comes after a semicolon.
func (ts tokens) followsBreak(i int) bool { return ts[i].opens || ts.at(i-1).key == ";" }

// strayEnd returns the index after the first line of ts, or after a semicolon in it.
func (ts tokens) strayEnd() int {
	end := 1
	for end < len(ts) && !ts.followsBreak(end) {
		end++
	}
	return end
}

// sentenceEnd finds where the sentence that begins ts stops, given the index after its address. That is at a semicolon
// or the end of a line, unless it plainly runs on, or where another unit is given an order.
func (r *reader) sentenceEnd(ts tokens, afterAddress int) int {
	inQuotes := ts[:afterAddress].holds(openingQuotes)
	inNote := false
	for i := afterAddress; i < len(ts); {
		inNote = inNote || ts.beginsNote(i-1)
		switch {
		case (ts.followsBreak(i) || !inNote && ts[i-1].in(sentenceEnds)) && r.beginsDealing(ts, i):
			return i
		case r.awaits(ts, i, value.Unit):
			// The unit in "merge into\nOberg" is an argument, and begins nothing.
		case ts.followsBreak(i) && !inNote && r.continuesPlan(ts, i): // "d1 march to Minden.\nThen rest"
		case ts.followsBreak(i):
			if !r.runsOn(ts, i, inQuotes) {
				return i
			}
		case !inNote && ts[i-1].in(orderBreaks) && r.beginsOrder(ts, i): // "d1 scout, d2 rest"
			return i
		}
		inQuotes = inQuotes && !ts[i].in(closingQuotes)
		_, afterPlace := r.places.match(ts, i) // a line may end inside a name: "Bad\nEssen"
		i = max(i+1, afterPlace)
	}
	return len(ts)
}

// runsOn reports whether what follows a break at i belongs to the sentence before it. When in doubt it does not, since
// a stray order is then an error rather than a note. inQuotes tells whether the sentence is in an open quotation.
func (r *reader) runsOn(ts tokens, i int, inQuotes bool) bool {
	before, first, line := ts[i-1], ts[i], ts[i:].firstLine()
	switch {
	case inQuotes && !first.in(freshQuotes) && !r.beginsOrder(ts, i):
		return true
	case r.beginsProviso(ts, i): // "d1 advance to Minden.\nIf opposed, attack"
		return true
	case before.in(finalMarks), first.in(bullets), r.addressAt(ts, r.afterOpening(ts, i)).found():
		return false
	case r.hasOwnSubject(before, line), r.soundsLikeLetter(line):
		return false
	case first.in(connectives), r.isRulesetPhrase(ts, i), r.places.has(ts, i): // "d1 advance\nto Minden"
		return true
	case r.soundsDiplomatic(line):
		return false
	case r.holdsOrder(line), r.units.hasNear(line, 0): // an order to a unit that is unknown or misspelt
		return false
	}
	endsInConnective := before.in(connectives) && before.key != ":" // "to join the\nother divisions"
	isUnfinished := endsInConnective || before.key == ";" || r.keywords.has(ts, i-1)
	return isUnfinished || unicode.IsLower(first.initial())
}

// hasOwnSubject reports whether a line begins a new sentence though it names no unit, as "The rest stay" and "The
// cavalry advance" do. before is the token that comes before it.
func (r *reader) hasOwnSubject(before token, line tokens) bool {
	first := line[0]
	if first.raw == first.key { // it has no capital
		return false
	}
	if line.isToTheRest() && !before.in(connectives) {
		return true
	}
	return first.in(articles) && r.holdsOrder(line)
}

// isToTheRest reports whether a line speaks to whatever units have not been named. "Rest" alone is a verb.
func (ts tokens) isToTheRest() bool {
	i := ts.skip(0, beforeTheRest)
	return ts.at(i).in(theRest) || i > 0 && ts.at(i).key == "rest"
}
