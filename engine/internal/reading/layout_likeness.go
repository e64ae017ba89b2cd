package reading

import (
	"slices"

	"warden/engine/internal/value"
)

// This file has the tests by which the layout judges what a line is like. They scan it, but do not read it.

// isOrderOrLetter reports whether a line begins an order, a dealing or a letter.
func (l *layout) isOrderOrLetter(ts tokens) bool {
	return l.openingOf(ts).isFirm() || l.isOrder(ts) || l.beginsDealing(ts, 0) || l.isTerseOrder(ts)
}

// isTerseOrder reports whether a line begins with a unit and ends with a place, with a word at most between them.
func (l *layout) isTerseOrder(ts tokens) bool {
	to := l.addressAt(ts, l.afterOpening(ts))
	if !to.found() {
		return false
	}
	place := ts.nextWord(ts.skip(ts.nextWord(to.end), " to "))
	named, end := l.places.match(ts, place)
	isSignature := l.isWriterAt(ts, 0) && ts.at(to.end).key == "," // "Ney, Naumburg"
	return named != nil && ts.nextWord(end) == len(ts) && !isSignature
}

// looksAddressed reports whether a line begins with a unit's name, however spelt, and a colon.
func (l *layout) looksAddressed(ts tokens) bool {
	start := l.afterOpening(ts)
	if to := l.addressAt(ts, start); to.found() && ts.at(to.end).key == ":" {
		return true
	}
	return ts.index(":") >= 0 && l.units.hasNear(ts, start)
}

// mayBeOwnOrder reports whether some words speak of the writer's units, and of something to do or somewhere to go.
func (r *reader) mayBeOwnOrder(ts tokens) bool {
	found := r.scan(ts)
	speaksOfUnits := found.holds(unitName|theRest) || ts.holds(wordsForAllUnits)
	return speaksOfUnits && (found.holdsPredicate() || found.holds(likewise) || r.holdsOrder(ts))
}

// mayMatter reports whether a line has anything in it that an order could be made of.
func (l *layout) mayMatter(ts tokens) bool {
	return l.scan(ts).holds(unitName|placeName|theRest|staying|repeating) || l.holdsOrder(ts) ||
		l.beginsDealing(ts, 0) || ts.holds(wordsForAllUnits) || ts.holds(afterthoughtWords)
}

// hasOwnUnit reports whether some words name a unit, by any part of its name.
func (r *reader) hasOwnUnit(ts tokens) bool { return r.scan(ts).holds(unitName) }

// holdsPredicate reports whether there is a verb, a detail or a place that is not only guessed at. A common word for
// going is not enough without a place: "Head of Sales".
func (ts terms) holdsPredicate() bool {
	return slices.ContainsFunc(ts, func(t *term) bool { return t.is(predicate&^going) && t.guess == "" })
}

// isOwn reports whether a term could mean one of the writer's units.
func (r *reader) isOwn(t *term) bool {
	isMeant := func(unit value.Value) bool { return slices.Contains(t.parties[0].units, unit.Ref()) }
	return t.is(unitName) && slices.ContainsFunc(r.Units(), isMeant)
}

func (ts tokens) hasIndexWhere(test func(i int) bool) bool {
	for i := range ts {
		if test(i) {
			return true
		}
	}
	return false
}

// personAt matches a commander or a side at i, after any titles. It returns nil and i if there is none.
func (r *reader) personAt(ts tokens, i int) (named []*value.Ref, end int) {
	const mostTitles = 8
	for at := i; at <= i+mostTitles; at++ {
		if named, end := r.commanderOrSide(ts, at); named != nil {
			return named, end
		}
		if !ts.isTitleAt(at) {
			break
		}
	}
	return nil, i
}

// isTitleAt reports whether a title is at i, or the full stop that shortens one.
func (ts tokens) isTitleAt(i int) bool {
	before := ts.at(i - 1)
	isAbbreviation := ts.at(i).key == "." && before.in(honorifics) && len(before.key) <= len("gen")
	return isAbbreviation || ts.at(i).in(honorifics)
}

// isWriter reports whether a name that could mean these could mean the writer or his side.
func (r *reader) isWriter(named []*value.Ref) bool {
	return slices.Contains(named, r.Commander) || slices.Contains(named, r.Side())
}

func (r *reader) isWriterAt(ts tokens, i int) bool {
	named, _ := r.personAt(ts, i)
	return r.isWriter(named)
}

// isWritersName reports whether a line has the writer's name and no other word, as a signature has.
func (r *reader) isWritersName(ts tokens) bool {
	named, end := r.personAt(ts, ts.nextWord(0))
	return r.isWriter(named) && ts.nextWord(end) == len(ts) && ts.index(":") < 0
}
