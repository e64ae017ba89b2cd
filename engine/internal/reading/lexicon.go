package reading

import (
	"slices"

	"warden/engine/internal/rules"
	"warden/engine/internal/value"
)

// This file has the lexicon, and what can be asked of it. lexicon_gather.go fills it.

// lexicon is every phrase that means something in one commander's orders.
type lexicon struct {
	// The names of the things that he knows of, with their ids and aliases.
	units, places, sides, commanders phrasebook[*value.Ref]

	namedPlaces  phrasebook[*value.Ref]  // the places that have more of a name than a cell's number
	placesByWord map[string][]*value.Ref // by each word of their names that means nothing else

	// The commander's own units.
	unitsByWord     map[string][]*value.Ref // by each word of their names, as nameKey gives it
	unitsByKind     map[string][]*value.Ref // by each word of their kinds
	unitsByInitials map[string][]*value.Ref
	unitWords       []string        // the keys of unitsByWord, in order
	endsAName       map[string]bool // whether a key is that of the last word of a name

	// phrases has all that the ruleset's orders say, by the keys of the words that they can begin with.
	phrases  map[string][]rulePhrase
	synonyms map[string][]string
	verbs    phrasebook[*rules.Order]    // the meaning of "no orders" is nil
	keywords phrasebook[*rules.Argument] // the words that introduce arguments, or that give flags
	choices  phrasebook[*rules.Argument]
	dealings phrasebook[string] // the words for diplomatic orders, with the name of each

	orderable   []*value.Ref               // the result of unitsTakingOrders, which fills it
	repertoires map[*value.Ref]*repertoire // likewise those of repertoireOf

	// kinds has the full word for each form of a kind of unit: "division" for "div" and "divisions".
	kinds map[string]string

	spelt      map[string]tokens       // the results of spell, which fills it
	parts      map[string][]phrasePart // likewise those of partsOf
	beginnings map[string][]string     // and those of firstKeys
}

// rulePhrase is one of a ruleset's phrases, with one of its meanings.
type rulePhrase struct {
	text string
	sense
}

// namesOf returns the names of a class of things, or nil for a kind of value that has no names.
func (l *lexicon) namesOf(kind value.Kind) *phrasebook[*value.Ref] {
	switch kind {
	case value.Unit:
		return &l.units
	case value.Place:
		return &l.places
	case value.Side:
		return &l.sides
	case value.Commander:
		return &l.commanders
	}
	return nil
}

// spell returns the words of a name or a phrase, without its marks. The result is shared, and must not be changed.
func (l *lexicon) spell(phrase string) tokens {
	if l.spelt[phrase] == nil {
		words := slices.DeleteFunc(tokenize(phrase, 0), func(t token) bool { return !t.isWord })
		l.spelt[phrase] = l.withFullKinds(words)
	}
	return l.spelt[phrase]
}

// withFullKinds gives every form of a kind the key of its full word, so that "1st Div" is "1st Division".
// It changes ts.
func (l *lexicon) withFullKinds(ts tokens) tokens {
	for i := range ts {
		if full, ok := l.kinds[ts[i].key]; ok {
			ts[i].key = full
		}
	}
	return ts
}

// isKind reports whether a token is a word for a kind of unit.
func (l *lexicon) isKind(t token) bool { return l.kinds[t.key] != "" }

// unitNamed matches a unit's whole name, or the ordinal with which that begins, as in "2nd".
func (l *lexicon) unitNamed(ts tokens, i int) ([]*value.Ref, int) {
	t := ts.at(i)
	if units, end := l.units.match(ts, i); units != nil || t.isNumber() || !t.isNumberOrOrdinal() {
		return units, end
	}
	if units := l.unitsByWord[t.key]; units != nil {
		return units, i + 1
	}
	return nil, i
}

// namesUnit reports whether unitNamed finds a unit at i.
func (l *lexicon) namesUnit(ts tokens, i int) bool {
	units, _ := l.unitNamed(ts, i)
	return units != nil
}

// isRulesetPhrase reports whether a verb, a keyword or a choice is at i.
func (l *lexicon) isRulesetPhrase(ts tokens, i int) bool {
	return l.verbs.has(ts, i) || l.keywords.has(ts, i) || l.choices.has(ts, i)
}

// isActiveVerb reports whether a verb is at i that tells a unit to do something, as "no orders" does not.
func (l *lexicon) isActiveVerb(ts tokens, i int) bool {
	orders, _ := l.verbs.match(ts, i)
	return orders != nil && orders[0] != nil
}

// isMonth tells a month from a verb of the same name, as in "Orders for March" and "March 1758".
func (l *lexicon) isMonth(ts tokens, i int) bool {
	if !ts.at(i).in(months) {
		return false
	}
	hasYear := ts.afterDate(i) > i && !l.places.has(ts, i+1)
	return hasYear || ts.at(i-1).in(beforeMonths)
}

// awaits reports whether the word before i is the keyword of an argument that takes things of this kind.
func (l *lexicon) awaits(ts tokens, i int, kind value.Kind) bool {
	arguments, end := l.keywords.match(ts, i-1)
	return end == i && slices.ContainsFunc(arguments, func(a *rules.Argument) bool {
		return a.Type.Kind == kind || a.Type.ItemType().Kind == kind
	})
}

// holdsOrder reports whether some words look like an order to someone: they hold a verb, a choice, or a destination
// such as "to Minden".
func (l *lexicon) holdsOrder(ts tokens) bool {
	for i := range ts {
		isVerb := l.isActiveVerb(ts, i) && !l.isMonth(ts, i)
		isDestination := l.awaits(ts, i, value.Place) && l.places.has(ts, i)
		if isVerb || isDestination || l.choices.has(ts, i) {
			return true
		}
	}
	return false
}
