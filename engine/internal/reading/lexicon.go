package reading

import (
	"slices"
	"strings"

	"warden/engine/internal/belief"
	"warden/engine/internal/rules"
	"warden/engine/internal/value"
)

// lexicon is every phrase that means something in one commander's orders.
type lexicon struct {
	// The names of the things that he knows of, with their ids and aliases.
	units, places, sides, commanders phrasebook[*value.Ref]

	shortUnits phrasebook[*value.Ref]      // units' names less the word for their kind: "2nd" for "2nd Division"
	verbs      phrasebook[*rules.Order]    // the meaning of "no orders" is nil
	keywords   phrasebook[*rules.Argument] // the words that introduce arguments, or that give flags
	choices    phrasebook[choice]
	dealings   phrasebook[string] // the words for diplomatic orders, with the name of each

	kinds map[string]string       // the full word for each form of a kind of unit: "division" for "div" and "divisions"
	spelt map[string]tokens       // the results of spell, which fills it
	parts map[string][]phrasePart // likewise those of partsOf
}

// choice is one of the words that an argument can be.
type choice struct {
	argument *rules.Argument
	word     string // as the ruleset has it: "flying_column"
}

func newLexicon(v *belief.Belief) *lexicon {
	l := &lexicon{kinds: map[string]string{}, spelt: map[string]tokens{}, parts: map[string][]phrasePart{}}
	for _, kind := range v.Rules.Kinds { // these come first, as they affect how every phrase is spelt
		l.addKind(kind.Name, kind.Says)
	}
	for _, class := range []value.Kind{value.Unit, value.Place, value.Side, value.Commander} {
		for _, thing := range v.World.All(class).Items() {
			for _, name := range slices.Compact(v.World.Names(thing.Ref())) {
				l.addName(name, thing.Ref())
			}
		}
	}
	for _, phrase := range v.Rules.NoOrders {
		l.verbs.add(phrase, l.spell(phrase), nil)
	}
	for _, rule := range v.Rules.Orders {
		l.addOrder(rule)
	}
	if diplomacy := v.Rules.Diplomacy; diplomacy != nil {
		for _, order := range rules.DiplomaticOrders {
			for _, phrase := range diplomacy.Says[order] {
				l.dealings.add(phrase, l.spell(phrase), order)
			}
		}
	}
	return l
}

// addKind learns the words for a kind of unit. Its full word is the last of its name: "column" for flying_column.
func (l *lexicon) addKind(name string, shortForms []string) {
	full := foldWord(name[strings.LastIndex(name, "_")+1:])
	for _, form := range append([]string{full}, shortForms...) {
		singular := foldWord(form)
		l.kinds[singular] = full
		l.kinds[singular+"s"] = full
	}
}

func (l *lexicon) addName(name string, thing *value.Ref) {
	words := l.spell(name)
	l.namesOf(thing.Class).add(name, words, thing)
	if last := len(words) - 1; thing.Class == value.Unit && last > 0 && l.isKind(words[last]) {
		l.shortUnits.add(name, words[:last], thing)
	}
}

func (l *lexicon) addOrder(rule *rules.Order) {
	for _, phrase := range rule.Says {
		l.verbs.add(phrase, l.spell(phrase), rule)
	}
	for _, a := range rule.Arguments {
		for _, phrase := range a.Says {
			l.keywords.add(phrase, l.spell(phrase), a)
		}
		for _, word := range slices.Concat(a.Type.Choices, a.Type.ItemType().Choices) {
			spaced := strings.ReplaceAll(word, "_", " ")
			l.choices.add(spaced, l.spell(spaced), choice{a, word})
			l.choices.add(word, l.spell(word), choice{a, word})
		}
	}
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

// unitNamed matches a unit's name, or that name without its kind, as in "2nd". A bare number is not such a name.
func (l *lexicon) unitNamed(ts tokens, i int) ([]*value.Ref, int) {
	if units, end := l.units.match(ts, i); units != nil || ts.at(i).isNumber() {
		return units, end
	}
	units, end := l.shortUnits.match(ts, i)
	if units == nil {
		return nil, i
	}
	next := ts.at(end)
	nameGoesOn := next.isWord && !next.in(fillers) && !l.verbs.has(ts, end)
	if nameGoesOn && l.units.hasNear(ts, i) { // "2nd Divsion" is the whole name, misspelt
		return nil, i
	}
	return units, end
}

// namesUnit reports whether unitNamed finds a unit at i.
func (l *lexicon) namesUnit(ts tokens, i int) bool {
	units, _ := l.unitNamed(ts, i)
	return units != nil
}

// placeMentioned matches a place among other words, where "a" is the article even if a place is called A.
func (l *lexicon) placeMentioned(ts tokens, i int) ([]*value.Ref, int) {
	if ts.at(i).raw == "a" {
		return nil, i
	}
	return l.places.match(ts, i)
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

// isMisspeltVerb reports whether the word at i looks like a slip for a verb, as in "Foo: fortfy". A short word, a first
// word or one with a capital letter is more likely something else, such as the name in "Cheers, Scott".
func (l *lexicon) isMisspeltVerb(ts tokens, i int) bool {
	const shortest = 6
	t := ts[i]
	if i == 0 || !t.isWord || len(t.raw) < shortest {
		return false
	}
	if t.raw != strings.ToLower(t.raw) && ts[i-1].key != ":" {
		return false
	}
	near, _ := l.verbs.nearest(ts[:i+1], i)
	return l.isActiveVerb(l.spell(near), 0)
}

// isMonth tells a month from a verb of the same name, as in "Orders for March" and "March 1758".
func (l *lexicon) isMonth(ts tokens, i int) bool {
	if !ts.at(i).in(months) {
		return false
	}
	hasYear := ts.afterDate(i) > i && !l.places.has(ts, i+1)
	return hasYear || ts.at(i-1).in(beforeMonths)
}

// awaits reports whether the word before i is the keyword of an argument that takes things of this class.
func (l *lexicon) awaits(ts tokens, i int, class value.Kind) bool {
	arguments, end := l.keywords.match(ts, i-1)
	return end == i && slices.ContainsFunc(arguments, func(a *rules.Argument) bool {
		return a.Type.Kind == class || a.Type.ItemType().Kind == class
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
