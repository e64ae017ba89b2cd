package reading

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"warden/engine/internal/value"
	"warden/internal/english"
)

// This file finds the names of things among a paragraph's other words, and chooses where some words are both.

// nameAt matches the longest name at i, or gives nil if there is none or if a phrase that is there has the better claim.
// That phrase may be nil.
func (s *scanner) nameAt(i int, phrase *term) *term {
	if !s.ts[i].isWord && s.ts[i].key != "#" {
		return nil
	}
	unit, place := s.unitAt(i), s.placeAt(s.ts, i)
	name := longer(longer(unit, place), s.otherNameAt(i))
	if unit != nil && place != nil && len(unit.ts) == len(place.ts) && s.isPlaceAndNoUnit(i, unit) {
		name = place
	}
	if place == nil && s.wantsPlace(i) && s.ts[i].isNumber() && name == nil {
		name = s.shortCellAt(s.ts, i)
	}
	switch {
	case name == nil || phrase == nil || len(name.ts) > len(phrase.ts):
		return name
	case len(name.ts) == len(phrase.ts) && s.isMeantAsName(i, name, phrase):
		return name
	}
	return nil
}

// isPlaceAndNoUnit chooses for a name at i that both a place and a unit have.
func (s *scanner) isPlaceAndNoUnit(i int, unit *term) bool {
	beginsOrder := s.opensSegment(i) && !s.previous().is(anyRole) && s.beginsOrder(s.ts, i)
	return unit.parties[0].isPartial || s.wantsPlace(i) && !beginsOrder && !s.isAwaited(value.Unit)
}

// longer returns the longer of two terms, either of which may be nil, or the first if they are as long.
func longer(a, b *term) *term {
	if a == nil || b != nil && len(b.ts) > len(a.ts) {
		return b
	}
	return a
}

// wantsPlace reports whether what has gone before leads to a place at i.
func (s *scanner) wantsPlace(i int) bool {
	before := s.previous()
	if s.ts[i].opens {
		return before.is(anyRole)
	}
	isInList := before.is(joint) && s.found.at(s.found.before(len(s.found), joint)).is(placeName)
	return before.is(anyRole|placeName) || before.is(anyVerb) && s.found[max(0, len(s.found)-6):].holds(unitName) ||
		isInList && !s.beginsOrder(s.ts, i)
}

// isMeantAsName chooses for some words that are both a name and a phrase, as "the Guard" and "to guard" are.
func (s *scanner) isMeantAsName(i int, name, phrase *term) bool {
	before, next := s.found.at(len(s.found)-1), s.ts.at(i+len(name.ts))
	switch {
	case name.is(otherName | title):
		isDirection := !s.ts[i].isCapitalised() || s.previous().is(going|unitName)
		return !isDirection || name.isOwner() || s.isAwaited(name.things[0].Class)
	case name.is(placeName):
		endsThere := !next.isWord || next.opens || classOf(next).has(joint|anyRole)
		return s.wantsPlace(i) && (s.ts[i].isCapitalised() || endsThere) || len(name.ts) > 1 ||
			s.ts[i].isCapitalised() && !s.opensSegment(i)
	case phrase.is(ruleDetail) && (before.is(indefinite) || s.isKeywordFor(before, phrase)): // "as a wing"
		return false
	case phrase.isOneChoice() && s.opensSegment(i) && s.begun == nil: // "Flying column: hold"
		return true
	case before.is(determiner | possessive | everyone | theRest), next.key == ":", len(name.ts) > 1 && !phrase.is(predicate):
		return !name.parties[0].isPartial || !phrase.is(title|troops|harmless|anyRole) || phrase.is(body)
	case name.guess != "" && name.parties[0].isPartial, s.ts[i].raw == "I":
		return true
	case name.parties[0].isPartial && s.ts[i].isNumberOrOrdinal(): // "first to Minden"
		hasUnit := !s.ts[i].opens && s.found[max(0, len(s.found)-3):].holds(unitName)
		return !hasUnit && (classOf(next).has(toRole) || next.in(rangeDashes) || isPlural(next) && s.leadsToPredicate(i+1))
	case name.parties[0].isPartial:
		return s.opensSegment(i) && !phrase.is(title|troops|harmless|filler|anyRole) && s.leadsToPredicate(i+len(name.ts)) &&
			!phrase.is(predicate)
	}
	isListed := before.word() == ":" && s.previous().is(ruleVerb) // "No orders: Guard"
	isAwaited := isListed || s.isAwaited(value.Unit) || s.previous().is(going|causing|companion) && s.ts[i].isCapitalised()
	return isAwaited || s.opensSegment(i) && (s.leadsToPredicate(i+len(name.ts)) || !next.isWord || next.opens)
}

// isKeywordFor reports whether one term leads to an argument of which another is a choice.
func (s *scanner) isKeywordFor(keyword, choice *term) bool {
	return slices.ContainsFunc(choice.senses, func(c sense) bool {
		return c.choice != "" && c.argument.Type.Kind != value.List && slices.Contains(keyword.keywordsOf(c.order), c.argument)
	})
}

// leadsToPredicate reports whether what is at i could follow the unit that an order is to.
func (s *scanner) leadsToPredicate(i int) bool {
	i = s.ts.nextWord(i)
	return s.verbs.has(s.ts, i) || s.choices.has(s.ts, i) || s.places.has(s.ts, i) ||
		s.ts.englishClass(i).has(anyVerb|toRole|being|conjunction) || s.ts.at(i).in(intentions)
}

// isAwaited reports whether the last term is a keyword or a verb that leads to a thing of some class.
func (s *scanner) isAwaited(kind value.Kind) bool {
	return slices.ContainsFunc(s.previous().senses, func(meaning sense) bool {
		if meaning.isVerb && meaning.order != nil && len(meaning.order.Arguments) > 0 {
			return itemKind(meaning.order.Arguments[0]) == kind
		}
		return meaning.isKeyword() && itemKind(meaning.argument) == kind && slices.Contains(s.begun, meaning.order)
	})
}

// otherNameAt matches a side or a commander, or gives nil. The writer's own names are harmless.
func (s *scanner) otherNameAt(i int) *term {
	things, end := s.commanderOrSide(s.ts, i)
	if things == nil {
		return nil
	}
	t := s.ts.span(i, end, otherName)
	t.things = things
	if sides, sideEnd := s.sides.match(s.ts, i); sideEnd == end {
		t.things = slices.Concat(things, sides)
	}
	isOwn := slices.Contains(t.things, s.Commander) || slices.Contains(t.things, s.Side())
	if isOwn && !s.isAwaited(value.Side) && !s.isAwaited(value.Commander) {
		t.class = title
	}
	return t
}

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
	t := longer(r.placeAt(ts, start), r.shortCellAt(ts, start))
	if t == nil && ts.at(start).isWord && classOf(ts[start]) == 0 {
		t = r.misspeltName(ts, start, value.Place)
		if t == nil {
			t = ts.span(start, start+1, placeName)
		}
	}
	if t == nil {
		return nil, i
	}
	return t, start + len(t.ts)
}

// slipAt matches a name or a verb that is misspelt, where the word at i means nothing as it stands; or gives nil.
func (s *scanner) slipAt(i int) *term {
	if word := s.ts[i]; word.in(everyday) || word.in(firstNames) {
		return nil
	}
	if s.wantsPlace(i) || s.previous().is(unitName|pause) || s.ts[i].isCapitalised() {
		if t := s.misspeltName(s.ts, i, value.Place); t != nil {
			return t
		}
	}
	if t := s.misspeltUnit(i); t != nil {
		return t
	}
	if s.begun != nil || !s.found[max(0, len(s.found)-3):].holds(unitName) {
		return nil
	}
	near, _ := s.verbs.nearest(s.ts[:i+1], i)
	if near == "" || !english.IsSlipFor(s.ts[i].raw, near) {
		return nil
	}
	t := s.ts.span(i, i+1, ruleVerb)
	for _, order := range s.verbs.lookup(s.spell(near)) {
		t.senses = append(t.senses, sense{order: order, isVerb: true})
	}
	t.guess = fmt.Sprintf("There is no order called %q. Did you mean %s?", t.written(), near)
	return t
}

// misspeltName matches a place whose name is near to the words at i, or gives nil.
func (r *reader) misspeltName(ts tokens, i int, kind value.Kind) *term {
	if unicode.IsDigit(ts[i].initial()) || strings.ContainsAny(ts[i].raw, digits) { // one cell is near to too many others
		return nil
	}
	_, ends := ts.wordsFrom(i, r.namedPlaces.longest)
	for _, end := range slices.Backward(ends) {
		t := ts.span(i, end, placeName)
		near := r.namedPlaces.nearestTo(t.ts)
		if near == "" {
			continue
		}
		t.things = meanings(r.namedPlaces.entries[near+" "], func(string) bool { return true })
		t.guess = fmt.Sprintf("No %s is called %q. Did you mean %s?", kind, t.written(), r.World.Name(t.things[0]))
		return t
	}
	return nil
}
