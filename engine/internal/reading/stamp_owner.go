package reading

import (
	"slices"

	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/internal/fault"
)

// checkHeading looks above the first order for another's heading. Both sides may have units of the same names, so
// the orders alone may not show the mistake, and a sheet that is stored for the wrong commander is shown to him.
func (l *layout) checkHeading() error {
	for _, w := range l.rows {
		if w.envelope != nil || w.aside == "" && l.isOrderOrLetter(w.ts) {
			break
		}
		if other := l.otherOwner(w.ts); other != nil && w.aside == "" {
			return fault.New("This is headed as the orders of %s, and was given as those of %s. "+
				"Check whose file it is or, if it is right, delete that heading.",
				l.World.Name(other), l.World.Name(l.Commander))
		}
	}
	return nil
}

// otherOwner returns the other side or commander whose orders a line is the heading of, or nil. A colleague may be
// written to, so his name counts only in "NAME orders".
func (r *reader) otherOwner(ts tokens) *value.Ref {
	owners, end := r.headingOwners(ts)
	if owners == nil || slices.Contains(owners, r.Commander) || slices.Contains(owners, r.Side()) {
		return nil
	}
	if r.isColleague(owners[0]) && ts.at(ts.nextWord(end)).key != "orders" {
		return nil
	}
	return owners[0]
}

// headingOwners reads a line such as "East Orders - July 1757", which has one name and otherwise only the words of a
// heading. It returns all that the name could mean and the index after it, or nil for any other line.
func (r *reader) headingOwners(ts tokens) (owners []*value.Ref, end int) {
	isHeading := false
	for i := ts.nextWord(0); i < len(ts); {
		next := i + 1
		named, afterName := r.commanderOrSide(ts, i)
		switch {
		case named != nil && owners == nil:
			owners, end = named, afterName
			next = afterName
		case ts[i].in(ownerHeadingWords) || ts.afterDate(i) > i:
			isHeading = true
		case !ts[i].in(ownerHeadingFillers) && !ts[i].isNumberOrOrdinal():
			return nil, 0
		}
		i = ts.nextWord(next)
	}
	if !isHeading {
		return nil, 0
	}
	return owners, end
}

// commanderOrSide matches the name of a commander at i, or that of a side if it is longer.
func (l *lexicon) commanderOrSide(ts tokens, i int) ([]*value.Ref, int) {
	commanders, end := l.commanders.match(ts, i)
	if sides, sideEnd := l.sides.match(ts, i); sideEnd > end {
		return sides, sideEnd
	}
	return commanders, end
}

// isColleague reports whether a thing is another commander of the writer's side.
func (r *reader) isColleague(thing *value.Ref) bool {
	return thing.Class == value.Commander && thing != r.Commander && r.sideOf(thing) == r.Side()
}

// sideOf returns the side that a commander is of, or a side itself.
func (r *reader) sideOf(thing *value.Ref) *value.Ref {
	if thing.Class == value.Side {
		return thing
	}
	return r.World.Slot(thing, world.Side).Ref()
}
