package reading

import (
	"fmt"
	"slices"
	"strings"

	"warden/engine/internal/value"
)

// This file finds one of the commander's units, and chooses between its whole name and a description of it.

// party is what some words say of who is to act.
type party struct {
	units      []*value.Ref // all that the words could mean
	extent     extent
	annotation tokens // what follows the name in brackets, such as the P of "b1 (P)", or nil
	isPartial  bool   // whether the words are less than a whole name
	isKind     bool   // whether they say only what kind of unit it is: "the division"
}

// extent is how many of a party's units are meant.
type extent uint8

const (
	justOne extent = iota // if there are several, the words are ambiguous
	eachOf                // "all divisions"
	restOf                // those that are given no other order
	noneOf                // "nobody"
)

// unitAt matches one of the commander's units, with any annotation.
func (s *scanner) unitAt(i int) *term {
	t := s.betterName(i, s.wholeNameAt(i), s.descriptionAt(i))
	if t == nil {
		return nil
	}
	if s.countsUnits(t) {
		t.guess = fmt.Sprintf("%q could be a unit's number, or how many units are meant.", t.written())
	}
	annotation, end := s.annotationAt(s.ts, i+len(t.ts), t.parties[0].units[0])
	t.parties[0].annotation = annotation
	t.ts = s.ts[i:end]
	return t
}

// wholeNameAt matches a unit's name, id or alias, and the rest of its style.
func (s *scanner) wholeNameAt(i int) *term {
	units, end := s.units.match(s.ts, i)
	if units == nil {
		return nil
	}
	t := s.ts.span(i, s.afterStyle(s.ts, end), unitName)
	t.parties = []party{{units: units}}
	return t
}

// betterName chooses between a whole name and a description that begin at i. Either may be nil, and may be changed.
func (s *scanner) betterName(i int, whole, described *term) *term {
	if whole == nil || described == nil {
		return longer(whole, described)
	}
	fitting := &described.parties[0]
	if len(described.ts) > len(whole.ts) {
		// "Guard Cav" is only a part of a name if Guard is the whole name of another unit.
		fitting.isPartial = !isSubset(fitting.units, whole.parties[0].units)
		return described
	}
	if len(fitting.units) > 1 && s.isOnlyLikeID(i, whole) {
		whole.guess = fmt.Sprintf("%q could mean more than one of your units.", whole.written())
	}
	return whole
}

// isOnlyLikeID reports whether a unit's id at i is written as a word of English: "the guard", or "Guard".
func (s *scanner) isOnlyLikeID(i int, name *term) bool {
	unit, word := name.parties[0].units[0], s.ts[i]
	isID := len(name.ts) == 1 && word.word == unit.ID && !strings.EqualFold(s.World.Name(unit), word.raw)
	return isID && (word.isCapitalised() || s.latest().is(determiner))
}

// countsUnits reports whether a name may be a count, as "2 divisions" is unless it ends a list of numbers.
func (s *scanner) countsUnits(name *term) bool {
	noun := name.ts.at(1)
	isLikeCount := name.first().isNumber() && s.isKind(noun) && isPlural(noun)
	return isLikeCount && !s.latestBut(joint|filler|toRole).is(figure|unitName)
}

func isPlural(t token) bool { return strings.HasSuffix(t.word, "s") && t.word != "corps" }

// among returns those of some units that are among others, or nil. If others is nil, that is all of them.
func among(units, others []*value.Ref) (both []*value.Ref) {
	if others == nil {
		return units
	}
	if len(others) < len(units) {
		units, others = others, units
	}
	for _, unit := range units {
		if slices.Contains(others, unit) {
			both = append(both, unit)
		}
	}
	return both
}

func isSubset(units, of []*value.Ref) bool { return len(among(units, of)) == len(units) }

// union returns some units and then those of some more that are not among them. It may change the first list.
func union(units, more []*value.Ref) []*value.Ref {
	for _, unit := range more {
		if !slices.Contains(units, unit) {
			units = append(units, unit)
		}
	}
	return units
}
