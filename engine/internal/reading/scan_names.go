package reading

import (
	"slices"

	"warden/engine/internal/value"
)

// This file finds the names of things among a paragraph's other words, and chooses where some words are both.

// nameAt matches the longest name of a unit, a place, a side or a commander.
func (s *scanner) nameAt(i int) *term {
	if !s.ts[i].isWord && s.ts[i].key != "#" {
		return nil
	}
	unit, place := s.unitAt(i), s.placeAt(s.ts, i)
	isBoth := unit != nil && place != nil && len(unit.ts) == len(place.ts)
	if isBoth && s.isPlaceAndNoUnit(i, unit) {
		return place
	}
	name := longer(longer(unit, place), s.otherNameAt(i))
	if name == nil && s.ts[i].isNumber() && s.wantsPlace(i) {
		return s.shortCellAt(s.ts, i)
	}
	return name
}

// otherNameAt matches a side or a commander. The writer's own names count as titles, unless an order asks for one.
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

// isAwaited reports whether the previous term is a keyword or a verb that leads to a thing of some kind.
func (s *scanner) isAwaited(kind value.Kind) bool {
	return slices.ContainsFunc(s.previous().senses, func(meaning sense) bool {
		a := s.argumentAfter(meaning)
		return a != nil && itemKind(a) == kind
	})
}

// isPlaceAndNoUnit chooses for a name at i that both a place and a unit have.
func (s *scanner) isPlaceAndNoUnit(i int, unit *term) bool {
	if unit.parties[0].isPartial {
		return true
	}
	beginsOrder := s.opensSegment(i) && !s.previous().is(anyRole) && s.beginsOrder(s.ts, i)
	return s.wantsPlace(i) && !beginsOrder && !s.isAwaited(value.Unit)
}

// prevails reports whether a name at i has a better claim than a phrase that begins there too, which may be nil.
// The longer wins. If they are the same words, as "the Guard" and "to guard" are, it depends on those about them.
func (s *scanner) prevails(i int, name, phrase *term) bool {
	switch {
	case phrase == nil:
		return true
	case len(name.ts) != len(phrase.ts):
		return len(name.ts) > len(phrase.ts)
	case name.is(unitName):
		return s.isMeantAsUnit(i, name, phrase)
	case name.is(placeName):
		return s.isMeantAsPlace(i, name)
	}
	return s.isMeantAsOtherName(i, name)
}

// isMeantAsOtherName tells the side in "a letter from East" from the direction in "march east".
func (s *scanner) isMeantAsOtherName(i int, name *term) bool {
	isDirection := !s.ts[i].isCapitalised() || s.previous().is(going|unitName)
	return !isDirection || name.isOwner() || s.isAwaited(name.things[0].Class)
}

// isMeantAsPlace tells the place in "march to Halt" from the verb in "Halt at Minden".
func (s *scanner) isMeantAsPlace(i int, name *term) bool {
	if len(name.ts) > 1 {
		return true
	}
	if s.ts[i].isCapitalised() {
		return !s.opensSegment(i) || s.wantsPlace(i)
	}
	next := s.ts.at(i + 1)
	endsThere := !next.isWord || next.opens || classOf(next).has(joint|anyRole)
	return endsThere && s.wantsPlace(i)
}

// isMeantAsUnit chooses for some words at i that are both a unit's name and a phrase.
func (s *scanner) isMeantAsUnit(i int, name, phrase *term) bool {
	isPartial := name.parties[0].isPartial
	switch {
	case s.isLedToAsDetail(phrase):
		return false
	case phrase.isOneChoice() && s.opensSegment(i) && s.begun == nil: // "Flying column: hold"
		return true
	case s.isWrittenAsName(i, name, phrase):
		return !isPartial || !phrase.is(tooCommonForName) || phrase.is(body)
	case s.ts[i].raw == "I":
		return s.isMeantAsNumeral(i)
	case isPartial && name.guess != "":
		return true
	case isPartial && s.ts[i].isNumberOrOrdinal():
		return s.isOrdinalOfUnit(i, name)
	case isPartial:
		return !phrase.is(tooCommonForName|filler) && s.isPartMeantAsUnit(i, name, phrase)
	}
	return s.wantsUnit(i) || s.standsBeforeItsOrder(i, name)
}

// isPartMeantAsUnit is isMeantAsUnit for a part of a name. If that is also a verb, it must be only one of general
// English, and have a capital: "Guard to Minden", but not "Guard Minden".
func (s *scanner) isPartMeantAsUnit(i int, name, phrase *term) bool {
	end := i + len(name.ts)
	isSubject := s.opensSegment(i) && s.leadsToPredicate(end)
	if !phrase.is(predicate) {
		return isSubject
	}
	isLikeName := s.ts[i].isCapitalised() && !phrase.is(ruleVerb|ruleDetail) && !s.places.has(s.ts, end)
	return isLikeName && (isSubject || s.wantsUnit(i))
}

// tooCommonForName is the words that do not mean a unit merely by being a part of its name: "the men".
const tooCommonForName = title | troops | harmless | anyRole

// isLedToAsDetail reports whether the last term shows a phrase to be a detail of an order: "as a wing", "as wing".
func (s *scanner) isLedToAsDetail(phrase *term) bool {
	before := s.latest()
	isItsChoice := func(meaning sense) bool {
		isOneChoice := meaning.choice != "" && meaning.argument.Type.Kind != value.List
		return isOneChoice && slices.Contains(before.keywordsOf(meaning.order), meaning.argument)
	}
	return phrase.is(ruleDetail) && (before.is(indefinite) || slices.ContainsFunc(phrase.senses, isItsChoice))
}

// isWrittenAsName is true of "the Guard", of "Guard:", and of several words that could give no order.
func (s *scanner) isWrittenAsName(i int, name, phrase *term) bool {
	hasArticle := s.latest().is(determiner | possessive | everyone | theRest)
	hasColon := s.ts.at(i+len(name.ts)).key == ":"
	return hasArticle || hasColon || len(name.ts) > 1 && !phrase.is(predicate)
}

// isOrdinalOfUnit tells "First to Minden" from "Oberg first to Minden".
func (s *scanner) isOrdinalOfUnit(i int, name *term) bool {
	if !s.ts[i].opens && s.followsUnit(justBefore) {
		return false
	}
	next := s.ts.at(i + len(name.ts))
	isBeforeVerb := isPlural(next) && s.leadsToPredicate(i+1) // "First marches"
	return classOf(next).has(toRole) || next.in(rangeDashes) || isBeforeVerb
}

// wantsUnit reports whether what has gone before leads to a unit at i.
func (s *scanner) wantsUnit(i int) bool {
	isListed := s.latest().word() == ":" && s.previous().is(ruleVerb)             // "No orders: Guard"
	isSent := s.previous().is(going|causing|companion) && s.ts[i].isCapitalised() // "send Guard"
	return isListed || isSent || s.isAwaited(value.Unit)
}

// standsBeforeItsOrder reports whether a name at i opens a segment, and either stands alone or leads to an order.
func (s *scanner) standsBeforeItsOrder(i int, name *term) bool {
	end := i + len(name.ts)
	standsAlone := !s.ts.at(end).isWord || s.ts[end].opens
	return s.opensSegment(i) && (standsAlone || s.leadsToPredicate(end))
}

// leadsToPredicate reports whether what is at i could follow the unit that an order is to.
func (s *scanner) leadsToPredicate(i int) bool {
	i = s.ts.nextWord(i)
	if s.verbs.has(s.ts, i) || s.choices.has(s.ts, i) || s.places.has(s.ts, i) {
		return true
	}
	return s.ts.englishClass(i).has(anyVerb|lesserVerb|toRole|being|conjunction) || s.ts.at(i).in(intentions)
}
