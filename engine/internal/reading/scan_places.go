package reading

import "warden/engine/internal/value"

// This file finds the names of places, and tells where one is to be expected.

// placeAt matches a place by its name, or by a word of its name that is nothing else. It gives nil if none is at i.
func (r *reader) placeAt(ts tokens, i int) *term {
	places, end := r.places.match(ts, i)
	if places == nil {
		start := i
		if ts.at(i).in(saints) { // "St Veit", for Sankt Veit
			start = ts.nextWord(i + 1)
		}
		places, end = r.placesByWord[ts.at(start).key], start+1
	}
	if places == nil {
		return nil
	}
	t := ts.span(i, end, placeName)
	t.things = places
	return t
}

// shortCellAt matches a cell whose number is written without its first nought, or gives nil.
func (r *reader) shortCellAt(ts tokens, i int) *term {
	cell := r.World.CellCalled(ts.at(i).key)
	if cell == nil {
		return nil
	}
	t := ts.span(i, i+1, placeName)
	t.things = []*value.Ref{cell}
	return t
}

// wantedPlaceAt matches a place where a phrase must have one, and returns the index after it; or nil and i. A name that
// is on no map matches too, as a term with no things, so that the phrase is refused and not read as something else.
func (r *reader) wantedPlaceAt(ts tokens, i int) (*term, int) {
	start := ts.skip(i, " the ")
	if t := longer(r.placeAt(ts, start), r.shortCellAt(ts, start)); t != nil {
		return t, start + len(t.ts)
	}
	if !ts.at(start).isWord || classOf(ts[start]) != 0 {
		return nil, i
	}
	if t := r.misspeltPlaceAt(ts, start); t != nil {
		return t, start + len(t.ts)
	}
	return ts.span(start, start+1, placeName), start + 1
}

// wantsPlace reports whether what has gone before leads to a place at i.
func (s *scanner) wantsPlace(i int) bool {
	before := s.previous()
	switch {
	case s.ts[i].opens:
		return before.is(anyRole)
	case before.is(anyRole | placeName): // "to", "via Minden"
		return true
	case before.is(anyVerb) && s.followsUnit(shortlyBefore): // "Oberg: march"
		return true
	}
	isInList := before.is(joint) && s.latestBut(joint).is(placeName) // "via Minden and"
	return isInList && !s.beginsOrder(s.ts, i)
}
