package reading

import (
	"slices"

	"warden/engine/internal/value"
)

// This file has the tests by which the layout judges what a line is like, without reading it.

const (
	// wordsForAllUnits speak of units without their names: "everyone else holds".
	wordsForAllUnits wordList = " everyone everybody everything others remainder nobody units "
	// refereeWords name the one to whom orders are sent.
	refereeWords wordList = " ref referee umpire gm gamemaster moderator warden "
	// honorifics may come before a commander's name, whether or not the scenario gives him one of them.
	honorifics wordList = " the my dear dearest his your excellency highness majesty imperial royal grace emperor " +
		" king queen tsar czar prince duke duc count comte graf baron lord sir viceroy field marshal marechal " +
		" general gen colonel admiral monsieur m le herr von de of cousin brother friend old "
)

// isOrderOrLetter reports whether a line begins an order, a dealing or a letter.
func (l *layout) isOrderOrLetter(ts tokens) bool {
	return l.openingOf(ts).isFirm() || l.isOrder(ts) || l.beginsDealing(ts, 0) || l.isTerseOrder(ts)
}

// isTerseOrder reports whether a line begins with a unit and ends with a place, with a word at most between them.
func (l *layout) isTerseOrder(ts tokens) bool {
	to := l.addressAt(ts, l.afterOpening(ts, 0))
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
	start := l.afterOpening(ts, 0)
	if to := l.addressAt(ts, start); to.found() && ts.at(to.end).key == ":" {
		return true
	}
	return ts.index(":") >= 0 && l.units.hasNear(ts, start)
}

// mayBeOwnOrder reports whether some words speak of the writer's units, and of something to do or somewhere to go.
func (l *layout) mayBeOwnOrder(ts tokens) bool {
	speaksOfUnits := l.hasOwnUnit(ts) || ts.holds(wordsForAllUnits)
	return speaksOfUnits && (l.hasVerb(ts) || l.hasPlace(ts) || l.holdsOrder(ts))
}

// mayMatter reports whether a line has anything in it that an order could be made of.
func (l *layout) mayMatter(ts tokens) bool {
	return l.hasOwnUnit(ts) || l.hasPlace(ts) || l.holdsOrder(ts) || l.beginsDealing(ts, 0) ||
		ts.holds(wordsForAllUnits) || ts.holds(afterthoughtWords)
}

func (l *layout) hasOwnUnit(ts tokens) bool {
	return ts.hasIndexWhere(func(i int) bool {
		return l.namesUnit(ts, i) || ts[i].key == "all" && l.addressAt(ts, i).found()
	})
}

func (l *layout) hasPlace(ts tokens) bool {
	return ts.hasIndexWhere(func(i int) bool { return ts[i].raw != "a" && ts[i].raw != "I" && l.places.has(ts, i) })
}

func (l *layout) hasVerb(ts tokens) bool {
	return ts.hasIndexWhere(func(i int) bool { return l.verbs.has(ts, i) })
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
		isAbbreviation := at > i && ts.at(at).key == "." && len(ts[at-1].key) <= len("gen")
		if !ts.at(at).in(honorifics) && !isAbbreviation {
			break
		}
	}
	return nil, i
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
