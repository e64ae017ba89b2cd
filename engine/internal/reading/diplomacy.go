package reading

import (
	"slices"

	"warden/engine/internal/belief"
	"warden/engine/internal/value"
	"warden/internal/english"
	"warden/internal/fault"
)

// This file reads dealings, which are the diplomatic orders: "We declare war on Saxony and Bavaria."
// One cannot be taken back, so it is read only as a sentence of its own, with no word to spare.

// dealing is such a sentence.
type dealing struct {
	order    string // its name in the rules, or "" if there is no such sentence
	sides    []*value.Ref
	note     string
	isJoined bool  // whether it is joined to an order to a unit
	end      int   // the index after it
	err      error // why it cannot be acted on
}

// dealingAt reads the dealing that begins at i, if one does.
func (r *reader) dealingAt(ts tokens, i int) dealing {
	orders, afterVerb := r.dealings.match(ts, r.afterSpeaker(ts, i))
	if orders == nil {
		return dealing{}
	}
	d := dealing{order: orders[0]}
	d.sides, d.end, d.err = r.sidesAt(ts, afterVerb)
	if d.err == nil {
		d.note, d.end, d.err = r.restOfDealing(ts, d.end)
	}
	if d.err != nil {
		d.end = ts.afterLineOf(afterVerb - 1)
	}
	return d
}

// afterLineOf returns the index after the last token of the line that the one at i is on.
func (ts tokens) afterLineOf(i int) int { return i + len(ts[i:].firstLine()) }

// beginsDealing reports whether the verb of a dealing is at i, after any words for who gives it.
func (r *reader) beginsDealing(ts tokens, i int) bool {
	return r.dealings.has(ts, r.afterSpeaker(ts, i))
}

// afterSpeaker returns the index after whatever at i says who gives a dealing: "1. We hereby", "Saxony:".
func (r *reader) afterSpeaker(ts tokens, i int) int {
	i = ts.skip(i, bullets+quotes)
	if ts.at(i).isNumber() && ts.at(i+1).in(numberingMarks) {
		i += 2
	}
	named, end := r.commanderOrSide(ts, i)
	isOwnName := slices.Contains(named, r.Commander) || slices.Contains(named, r.Side())
	if afterName := ts.skip(end, headEnds); isOwnName && !r.dealings.has(ts, i) && !ts.at(afterName).opens {
		i = afterName
	}
	return ts.skip(i, speakers)
}

// sidesAt reads the names of one or more sides, and returns the index after them.
func (r *reader) sidesAt(ts tokens, i int) (sides []*value.Ref, end int, err error) {
	for {
		side, afterSide := r.sideAt(ts, i)
		if side == nil && sides == nil {
			return nil, i, r.noSideError(ts, ts.skip(i, " the "))
		}
		if side == nil {
			return sides, end, nil
		}
		sides, end = append(sides, side), afterSide
		i = ts.skip(end, separators)
		if i == end || ts.at(end).opens || r.beginsOrder(ts, i) {
			return sides, end, nil
		}
	}
}

// sideAt matches a side by its name or by that of one of its commanders. It gives nil unless just one fits.
func (r *reader) sideAt(ts tokens, i int) (side *value.Ref, end int) {
	named, end := r.sides.match(ts, i)
	if commanders, afterName := r.commanders.match(ts, i); afterName > end {
		named, end = commanders, afterName
	}
	switch {
	case named == nil && ts.at(i).key == "the":
		return r.sideAt(ts, i+1)
	case len(named) != 1:
		return nil, i
	}
	return r.sideOf(named[0]), end
}

// noSideError is the error for a dealing that has something else at i, where it should name a side.
func (r *reader) noSideError(ts tokens, i int) error {
	var others []string
	for _, side := range r.World.All(value.Side).Items() {
		if side.Ref() != r.Side() {
			others = append(others, belief.PlainName(r.World, side.Ref()))
		}
	}
	return fault.New("This needs the name of another side. %s", english.Offer(ts.at(i).raw, others))
}

// restOfDealing reads what follows the names that end at i: a note, the end of the sentence, or another order.
func (r *reader) restOfDealing(ts tokens, i int) (note string, end int, err error) {
	line := ts[:ts.afterLineOf(i-1)]
	end = line.skip(i, dealingTails+closingQuotes+" . ! ; , ( ")
	switch {
	case line.beginsNote(end):
		afterNote := r.noteEnd(ts, end)
		return english.Shorten(noteText(ts[end:afterNote]), longestNote), afterNote, nil
	case line[i:end].holds(sentenceEnds), r.beginsDealing(ts, end), r.beginsOrder(ts, end):
		return "", end, nil
	case end == len(line) && !ts.at(end).in(afterDealing): // or else the sentence goes on in the next line
		return "", end, nil
	}
	return "", i, fault.New(`Warden cannot heed %q in such an order. Leave that out, or put it after "note:".`,
		excerpt(ts[end:].firstLine().written()))
}

// readDealing gives the orders of a dealing whose words are ts. above is the sentence before it, or nil.
func (r *reader) readDealing(ts tokens, d dealing, above tokens) {
	line := ts[0].line
	switch diplomacy := r.Rules.Diplomacy; {
	case !diplomacy.IsAllowed():
		r.refuseDiplomacy(line)
	case d.err != nil:
		r.offerOrRefuse(ts, d.err, above)
	case d.isJoined:
		r.addDealing(ts, d).doubt(notByItself)
	case above.isUnfinished():
		r.addError(line, nil, "This could be an order, or more of the sentence above. "+
			"For an order, leave an empty line above it.")
	case r.belowLetter && ts[:r.afterSpeaker(ts, 0)].holds(intentions):
		r.addError(line, nil, "This could be an order, or more of the letter. For an order, begin with %q. "+
			"For the letter, join it to the lines above.", diplomacy.Verb(d.order))
	default:
		r.addDealing(ts, d)
	}
}

// refuseDiplomacy gives the error for a dealing under rules that allow none.
func (r *reader) refuseDiplomacy(line int) {
	r.refuse(line, nil, &belief.Refusal{Origin: r.Rules.Diplomacy.Origin, Message: r.Rules.Diplomacy.Forbidden})
}

// addDealing makes a statement of a dealing whose words are ts.
func (r *reader) addDealing(ts tokens, d dealing) *statement {
	s := &statement{line: ts[0].line, terms: terms{{ts: ts}}, dealing: &d}
	s.doubt(r.doubtAbove)
	r.hasStrayed = false
	r.addSoleStatement(s)
	return s
}

// isUnfinished reports whether a sentence leaves off in such a way that a dealing below it may be part of it.
func (ts tokens) isUnfinished() bool {
	last := ts.at(len(ts) - 1)
	isCondition := func(t token) bool { return classOf(t).has(condition) }
	hangsOnCondition := isCondition(ts.at(0)) || last.in(headEnds) && slices.ContainsFunc(ts, isCondition)
	needsMore := last.in(beforeDealing) || classOf(last).has(negation|retraction) // "We shall", "We do not"
	return needsMore || hangsOnCondition && !last.in(sentenceEnds)
}

// giveDealings gives the orders of a diplomatic statement, one for each side.
func (s *settler) giveDealings(st *statement) {
	for _, side := range st.dealing.sides {
		given, warning, err := s.NewDealing(st.dealing.order, side)
		if err != nil {
			s.refuse(st.line, nil, err)
			continue
		}
		if i := slices.IndexFunc(s.offered.Dealings, given.Contradicts); i >= 0 {
			s.addError(st.line, nil, "This sheet also says: %s. Keep only one of the two.",
				belief.Words(s.Rules, s.World, s.offered.Dealings[i].AsOrder(s.World)))
			continue
		}
		given.Note = st.dealing.note
		s.offered.Deal(given)
		if st.doubts == nil || s.offer(st.line, nil, s.readingOf(given.AsOrder(s.World)), firstDoubts(st.doubts)) {
			s.sheet.Deal(given)
		}
		if warning != "" {
			s.addWarning(st.line, nil, "%s", warning)
		}
	}
}
