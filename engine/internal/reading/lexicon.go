package reading

import (
	"maps"
	"slices"
	"strings"

	"warden/engine/internal/belief"
	"warden/engine/internal/rules"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
)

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

	kinds      map[string]string       // the full word for each form of a kind of unit: "division" for "div" and "divisions"
	spelt      map[string]tokens       // the results of spell, which fills it
	parts      map[string][]phrasePart // likewise those of partsOf
	beginnings map[string][]string     // and those of firstKeys
}

// rulePhrase is one of a ruleset's phrases, with one of its meanings.
type rulePhrase struct {
	text string
	sense
}

func newLexicon(v *belief.Belief) *lexicon {
	l := &lexicon{
		placesByWord:    map[string][]*value.Ref{},
		unitsByWord:     map[string][]*value.Ref{},
		unitsByKind:     map[string][]*value.Ref{},
		unitsByInitials: map[string][]*value.Ref{},
		endsAName:       map[string]bool{},
		phrases:         map[string][]rulePhrase{},
		synonyms:        v.Rules.Synonyms,
		beginnings:      map[string][]string{},
		repertoires:     map[*value.Ref]*repertoire{},
		kinds:           map[string]string{},
		spelt:           map[string]tokens{},
		parts:           map[string][]phrasePart{},
	}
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
	for _, unit := range v.Units() {
		l.addParts(v.World, unit.Ref())
	}
	l.unitWords = slices.Sorted(maps.Keys(l.unitsByWord))
	l.addVerbs(v.Rules.NoOrders, nil)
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

// addKind learns the words for a kind of unit.
func (l *lexicon) addKind(name string, shortForms []string) {
	full := fullKindWord(name)
	for _, form := range append([]string{full}, shortForms...) {
		singular := foldWord(form)
		l.kinds[singular] = full
		l.kinds[singular+"s"] = full
	}
}

// fullKindWord gives the key of the last word of a kind's name: "column" for flying_column.
func fullKindWord(kind string) string { return foldWord(kind[strings.LastIndex(kind, "_")+1:]) }

func (l *lexicon) addName(name string, thing *value.Ref) {
	words := l.spell(name)
	l.namesOf(thing.Class).add(name, words, thing)
	if isPerson := thing.Class == value.Side || thing.Class == value.Commander; isPerson && len(words) == 1 && words[0].in(quarters) {
		l.namesOf(thing.Class).add(name, l.spell(name+"ern"), thing)
	}
	if thing.Class != value.Place || strings.ContainsAny(name, digits) {
		return
	}
	l.namedPlaces.add(name, words, thing)
	const shortest = 4 // so that the "Bad" of Bad Essen is not enough
	for _, word := range words {
		if len(words) > 1 && len(word.key) >= shortest && classOf(word) == 0 && !word.in(saints) {
			addOnce(l.placesByWord, word.key, thing)
		}
	}
}

// addParts learns the words of a unit's name and aliases, and of its kind.
func (l *lexicon) addParts(w *world.World, unit *value.Ref) {
	for _, name := range w.Names(unit)[1:] { // all but the id
		words := l.spell(name)
		initials := ""
		for _, word := range words {
			if word.word != "of" && word.word != "the" && !classOf(word).has(title) {
				addOnce(l.unitsByWord, nameKey(word), unit)
			}
			if _, bare, hasParticle := strings.Cut(word.raw, "'"); hasParticle && !isPossessive(word.raw) { // "d'Estrées"
				addOnce(l.unitsByWord, foldWord(bare), unit)
			}
			initials += string([]rune(word.word + " ")[0])
		}
		if len(words) > 1 {
			addOnce(l.unitsByInitials, initials, unit)
			l.endsAName[words[len(words)-1].key] = true
		}
	}
	for _, word := range l.spell(strings.ReplaceAll(w.Slot(unit, world.Kind).Text(), "_", " ")) {
		addOnce(l.unitsByKind, word.key, unit)
	}
}

// addOnce lists a thing under a key, unless it was the last to be listed there.
func addOnce(index map[string][]*value.Ref, key string, thing *value.Ref) {
	if things := index[key]; len(things) == 0 || things[len(things)-1] != thing {
		index[key] = append(things, thing)
	}
}

func (l *lexicon) addOrder(rule *rules.Order) {
	l.addVerbs(rule.Says, rule)
	for _, a := range rule.Arguments {
		for _, phrase := range a.Says {
			l.keywords.add(phrase, l.spell(phrase), a)
			_, limited := rule.LimitedBy(a) // the keyword of a limit gives its choice too
			l.addPhrase(phrase, sense{order: rule, argument: a, choice: limited})
		}
		for _, word := range slices.Concat(a.Type.Choices, a.Type.ItemType().Choices) {
			for _, phrase := range slices.Compact([]string{strings.ReplaceAll(word, "_", " "), word}) {
				l.choices.add(phrase, l.spell(phrase), a)
				l.addPhrase(phrase, sense{order: rule, argument: a, choice: word})
			}
		}
	}
	for _, idiom := range rule.Idioms {
		if idiom.With != nil { // its parts mean something only together: see fit_pairs.go
			continue
		}
		for _, phrase := range idiom.Says {
			l.addPhrase(phrase, sense{order: rule, idiom: idiom})
		}
	}
}

func (l *lexicon) addVerbs(phrases []string, rule *rules.Order) {
	for _, phrase := range phrases {
		if !alternativesInPhrase.MatchString(phrase) {
			l.verbs.add(phrase, l.spell(phrase), rule)
		}
		l.addPhrase(phrase, sense{order: rule, isVerb: true})
	}
}

func (l *lexicon) addPhrase(text string, meaning sense) {
	for _, key := range l.firstKeys(text) {
		l.phrases[key] = append(l.phrases[key], rulePhrase{text, meaning})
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
