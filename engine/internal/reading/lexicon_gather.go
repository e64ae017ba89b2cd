package reading

import (
	"maps"
	"slices"
	"strings"

	"warden/engine/internal/belief"
	"warden/engine/internal/rules"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/internal/naming"
)

// This file fills a lexicon with the names that a commander knows, and with the phrases of his ruleset.

var linksInUnitName = listed("linksInUnitName")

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
	l.addNames(v)
	l.addRules(v.Rules)
	return l
}

// addNames learns the names of all the things that a commander knows of.
func (l *lexicon) addNames(v *belief.Belief) {
	for _, kind := range []value.Kind{value.Unit, value.Place, value.Side, value.Commander} {
		for _, thing := range v.World.All(kind).Items() {
			for _, name := range slices.Compact(v.World.Names(thing.Ref())) {
				l.addName(name, thing.Ref())
			}
		}
	}
	for _, unit := range v.Units() {
		l.addOwnUnit(v.World, unit.Ref())
	}
	l.unitWords = slices.Sorted(maps.Keys(l.unitsByWord))
}

// addRules learns the phrases for all of a ruleset's orders, diplomatic ones included.
func (l *lexicon) addRules(ruleset *rules.Ruleset) {
	l.addClubsVerbs(ruleset)
	l.addVerbs(ruleset.NoOrders, nil)
	for _, rule := range ruleset.Orders {
		l.addOrder(rule)
	}
	if ruleset.Diplomacy == nil {
		return
	}
	for _, order := range rules.DiplomaticOrders {
		for _, phrase := range ruleset.Diplomacy.Says[order] {
			l.dealings.add(phrase, l.spell(phrase), order)
		}
	}
}

// addClubsVerbs learns the verbs of a house rule's orders before any others, so that their meaning counts.
// A ruleset can then learn more words without taking one from a club. It keeps those in which Warden writes its orders.
func (l *lexicon) addClubsVerbs(ruleset *rules.Ruleset) {
	isKept := func(phrase string) bool {
		writesIt := func(rule *rules.Order) bool { return !rule.IsClubs && slices.Index(rule.Says, phrase) == 0 }
		return phrase == ruleset.NoOrders[0] || slices.ContainsFunc(ruleset.Orders, writesIt)
	}
	for _, rule := range ruleset.Orders {
		if rule.IsClubs {
			l.addVerbs(slices.DeleteFunc(slices.Clone(rule.Says), isKept), rule)
		}
	}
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

// addName learns one name of a thing, and the other ways in which it may be written.
func (l *lexicon) addName(name string, thing *value.Ref) {
	words, names := l.spell(name), l.namesOf(thing.Class)
	names.add(name, words, thing)
	if bare := naming.Unaccented(name); slices.ContainsFunc(words, func(t token) bool { return isPossessive(t.raw) }) {
		names.add(name, l.spell(bare), thing) // "Kings Lynn", for King's Lynn
	}
	switch thing.Class {
	case value.Side, value.Commander:
		if len(words) == 1 && words[0].in(quarters) { // "Eastern", for East
			names.add(name, l.spell(name+"ern"), thing)
		}
	case value.Place:
		if !strings.ContainsAny(name, digits) {
			l.addNamedPlace(name, thing)
		}
	}
}

// addNamedPlace learns a name that is more than a cell's number, and each of its words that is enough by itself.
func (l *lexicon) addNamedPlace(name string, place *value.Ref) {
	words := l.spell(name)
	l.namedPlaces.add(name, words, place)
	const shortest = 4 // so that the "Bad" of Bad Essen is not enough
	for _, word := range words {
		isDistinctive := len(word.key) >= shortest && classOf(word) == 0 && !word.in(saints)
		if isDistinctive && len(words) > 1 {
			addOnce(l.placesByWord, word.key, place)
		}
	}
}

// addOwnUnit learns the words of the name, the aliases and the kind of one of the commander's units.
func (l *lexicon) addOwnUnit(w *world.World, unit *value.Ref) {
	for _, name := range w.Names(unit)[1:] { // all but the id
		// The invisible mark that ends an emoji is a word of no letters, which would match where nothing is written.
		words := slices.DeleteFunc(slices.Clone(l.spell(name)), func(t token) bool { return t.word == "" })
		for _, word := range words {
			l.addUnitWord(word, unit)
		}
		if len(words) > 1 {
			addOnce(l.unitsByInitials, initialsOf(words), unit)
			l.endsAName[words[len(words)-1].key] = true
		}
	}
	for _, word := range l.spell(strings.ReplaceAll(w.Slot(unit, world.Kind).Text(), "_", " ")) {
		addOnce(l.unitsByKind, word.key, unit)
	}
}

// addUnitWord learns one word of a unit's name, unless it tells no unit from another.
func (l *lexicon) addUnitWord(word token, unit *value.Ref) {
	if !word.in(linksInUnitName) && !classOf(word).has(title) {
		addOnce(l.unitsByWord, nameKey(word), unit)
	}
	_, bare, hasApostrophe := strings.Cut(word.raw, "'")
	if hasApostrophe && !isPossessive(word.raw) { // "Estrées", for d'Estrées
		addOnce(l.unitsByWord, foldWord(bare), unit)
	}
}

// initialsOf gives the first letter of each of some words, folded. None of them may be empty.
func initialsOf(words tokens) (initials string) {
	for _, word := range words {
		initials += string([]rune(word.word)[0])
	}
	return initials
}

// addOnce lists a thing under a key, unless it was the last to be listed there.
func addOnce(index map[string][]*value.Ref, key string, thing *value.Ref) {
	if things := index[key]; len(things) == 0 || things[len(things)-1] != thing {
		index[key] = append(things, thing)
	}
}

// addOrder learns the verbs, keywords, choices and idioms of an order.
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

// addVerbs learns the phrases that give an order, or that say to give none if it is nil.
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
