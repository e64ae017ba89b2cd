package reading

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"warden/engine/internal/value"
	"warden/internal/english"
)

// This file guesses at names and verbs that are misspelt. Each guess is written on a term, and so becomes a doubt.

// slipAt matches a name or a verb that is misspelt, where the word at i means nothing as it stands.
func (s *scanner) slipAt(i int) *term {
	word := s.ts[i]
	if word.in(everyday) || word.in(firstNames) {
		return nil
	}
	if word.isCapitalised() || s.previous().is(unitName|pause) || s.wantsPlace(i) {
		if t := s.misspeltPlaceAt(s.ts, i); t != nil {
			return t
		}
	}
	if t := s.misspeltUnitAt(i); t != nil {
		return t
	}
	return s.misspeltVerbAt(i)
}

// misspeltPlaceAt matches a place whose name is near to the words at i, or gives nil.
func (r *reader) misspeltPlaceAt(ts tokens, i int) *term {
	isLikeCell := unicode.IsDigit(ts[i].initial()) || strings.ContainsAny(ts[i].raw, digits)
	if isLikeCell { // one cell is near to too many others
		return nil
	}
	_, ends := ts.wordsFrom(i, r.namedPlaces.longest)
	for _, end := range slices.Backward(ends) {
		if places := r.namedPlaces.lookupSlip(ts[i:end]); places != nil {
			t := ts.span(i, end, placeName)
			t.things = places
			t.guess = fmt.Sprintf("No place is called %q. Did you mean %s?", t.written(), r.World.Name(places[0]))
			return t
		}
	}
	return nil
}

// misspeltUnitAt matches a word of a unit's name that is misspelt, or the name's initials.
func (s *scanner) misspeltUnitAt(i int) *term {
	word := s.ts[i]
	units := s.unitsByInitials[word.word]
	if units == nil && s.couldBeMisspeltUnit(i) {
		units = s.unitsByWord[nearestSlip(word.word, s.unitWords)]
		if s.latest().is(unitName) && !word.opens {
			return s.misspeltEndAt(i, units)
		}
	}
	if units == nil {
		return nil
	}
	t := s.ts.span(i, i+1, unitName)
	t.parties = []party{{units: units, isPartial: true}}
	t.guess = s.guessAtUnit(t.written(), units[0])
	return t
}

// couldBeMisspeltUnit reports whether the word at i has no digits, and has a capital or stands where a unit often does.
func (s *scanner) couldBeMisspeltUnit(i int) bool {
	if strings.ContainsAny(s.ts[i].word, digits) {
		return false
	}
	return s.ts[i].isCapitalised() || s.opensSegment(i) || s.previous().is(unitName|going|causing|figure)
}

// misspeltEndAt takes the word at i for the misspelt end of the name before it, as in "2nd Divsion", if some of the
// units that it is near to are those of that name. It then puts the guess on that name, and the word is a filler.
func (s *scanner) misspeltEndAt(i int, near []*value.Ref) *term {
	name := s.latest()
	units := among(near, name.parties[0].units)
	if units == nil {
		return nil
	}
	name.parties[0].units = units
	name.guess = s.guessAtUnit(slices.Concat(name.ts, s.ts[i:i+1]).written(), units[0])
	return s.ts.span(i, i+1, filler)
}

func (s *scanner) guessAtUnit(written string, unit *value.Ref) string {
	return fmt.Sprintf("You have no unit called %q. Did you mean %s?", written, s.World.Name(unit))
}

// misspeltVerbAt matches a ruleset's verb that is misspelt, after a unit that has been given no verb so far.
func (s *scanner) misspeltVerbAt(i int) *term {
	if s.begun != nil || !s.followsUnit(justBefore) {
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

// nearestSlip returns the one of some words that a word is a slip for, or "".
func nearestSlip(word string, known []string) string {
	const mostLettersLost = 2
	var alike []string
	for _, other := range known {
		if max(len(other)-len(word), len(word)-len(other)) <= mostLettersLost && beginAlike(word, other) {
			alike = append(alike, other)
		}
	}
	near := english.Nearest(word, alike)
	const longName = 7 // in which two slips still leave enough to know it by
	if near == "" || len(near) < longName && !english.IsSlipFor(word, near) {
		return ""
	}
	return near
}

// beginAlike reports whether two words share one of their first letters. It spares comparing most words in full.
func beginAlike(a, b string) bool {
	const start = 2
	return strings.ContainsAny(a[:min(start, len(a))], b[:min(start, len(b))])
}
