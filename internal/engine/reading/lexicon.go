package reading

import (
	"slices"
	"strings"

	"warden/internal/engine/belief"
	"warden/internal/engine/rules"
	"warden/internal/engine/value"
	"warden/internal/english"
)

// table finds phrases of one or more words.
type table[T comparable] struct {
	entries map[string][]entry[T] // by folded words
	phrases []string              // as written, for suggestions
	longest int                   // in words
}

type entry[T comparable] struct {
	meaning T
	raw     string
}

func joined(words []token) (key, raw string) {
	for _, word := range words {
		key, raw = key+word.key+" ", raw+word.raw+" "
	}
	return key, raw
}

func (t *table[T]) add(phrase string, words []token, meaning T) {
	if t.entries == nil {
		t.entries = map[string][]entry[T]{}
	}
	key, raw := joined(words)
	t.entries[key] = append(t.entries[key], entry[T]{meaning, raw})
	t.phrases, t.longest = append(t.phrases, phrase), max(t.longest, len(words))
}

// lookup returns what some words could mean. The closest spelling wins.
func (t *table[T]) lookup(words []token) []T {
	key, raw := joined(words)
	for _, matches := range []func(string) bool{
		func(other string) bool { return other == raw },
		func(other string) bool { return strings.EqualFold(other, raw) },
		func(string) bool { return true },
	} {
		var meanings []T
		for _, e := range t.entries[key] {
			if matches(e.raw) && !slices.Contains(meanings, e.meaning) {
				meanings = append(meanings, e.meaning)
			}
		}
		if meanings != nil {
			return meanings
		}
	}
	return nil
}

// wordsFrom returns up to most words from i on, passing over the odd mark
// between them, and the index after each.
func (ts tokens) wordsFrom(i, most int) (words []token, ends []int) {
	for ts.at(i).isWord && len(words) < most {
		words, ends = append(words, ts[i]), append(ends, i+1)
		for i++; i < len(ts) && i < ends[len(ends)-1]+2 && !ts[i].isWord && ts[i].key != ";"; {
			i++
		}
	}
	return words, ends
}

// match returns the meanings of the longest phrase at i, and the index after it.
func (t *table[T]) match(ts tokens, i int) ([]T, int) {
	words, ends := ts.wordsFrom(i, t.longest)
	for n := len(words); n > 0; n-- {
		if meanings := t.lookup(words[:n]); meanings != nil {
			return meanings, ends[n-1]
		}
	}
	return nil, i
}

func (t *table[T]) has(ts tokens, i int) bool {
	meanings, _ := t.match(ts, i)
	return meanings != nil
}

// nearest returns the phrase that the words at i most likely misspell, and those words.
func (t *table[T]) nearest(ts tokens, i int) (phrase, typed string) {
	_, ends := ts.wordsFrom(i, t.longest)
	for _, end := range slices.Backward(ends) {
		typed = written(ts[i:end])
		sameLength := slices.DeleteFunc(slices.Clone(t.phrases), func(p string) bool {
			return strings.Count(p, " ") > strings.Count(typed, " ")+1 || strings.Count(p, " ") < strings.Count(typed, " ")
		})
		if phrase = english.Nearest(typed, sameLength); phrase != "" {
			break
		}
	}
	return phrase, typed
}

// lexicon is every phrase that means something in one commander's orders.
type lexicon struct {
	things   map[value.Kind]*table[*value.Ref]
	short    table[*value.Ref]   // units' names less the word for their kind
	verbs    table[*rules.Order] // nil means no orders
	keywords table[*rules.Argument]
	choices  table[choice]
	spelt    map[string][]token
	kinds    map[string]string // the full word for each short or plural form of a kind
}

// choice is one of the words that an argument can be.
type choice struct {
	argument *rules.Argument
	word     string
}

func newLexicon(v *belief.Belief) *lexicon {
	l := &lexicon{things: map[value.Kind]*table[*value.Ref]{}, kinds: map[string]string{}, spelt: map[string][]token{}}
	for _, kind := range v.Rules.Kinds {
		full := foldWord(kind.Name[strings.LastIndex(kind.Name, "_")+1:])
		for _, short := range append([]string{full}, kind.Says...) {
			l.kinds[foldWord(short)], l.kinds[foldWord(short)+"s"] = full, full
		}
	}
	for _, class := range []value.Kind{value.Unit, value.Place, value.Side, value.Commander} {
		l.things[class] = &table[*value.Ref]{}
		for _, item := range v.World.All(class).Items() {
			for _, name := range slices.Compact(v.World.Names(item.Ref())) {
				words := l.spell(name)
				l.things[class].add(name, words, item.Ref())
				if last := len(words) - 1; class == value.Unit && last > 0 && l.kinds[words[last].key] != "" {
					l.short.add(name, words[:last], item.Ref())
				}
			}
		}
	}
	for _, phrase := range v.Rules.NoOrders {
		l.verbs.add(phrase, l.spell(phrase), nil)
	}
	for _, order := range v.Rules.Orders {
		for _, phrase := range order.Says {
			l.verbs.add(phrase, l.spell(phrase), order)
		}
		for _, a := range order.Arguments {
			for _, phrase := range a.Says {
				l.keywords.add(phrase, l.spell(phrase), a)
			}
			for _, word := range slices.Concat(a.Type.Choices, a.Type.ItemType().Choices) {
				phrase := strings.ReplaceAll(word, "_", " ")
				l.choices.add(phrase, l.spell(phrase), choice{a, word})
				l.choices.add(word, l.spell(word), choice{a, word})
			}
		}
	}
	return l
}

// unitNamed matches a unit's name, or that name without its last word, as in "2nd". A bare number is no name.
func (l *lexicon) unitNamed(ts tokens, i int) ([]*value.Ref, int) {
	if units, end := l.things[value.Unit].match(ts, i); units != nil || ts.at(i).isNumber() {
		return units, end
	}
	units, end := l.short.match(ts, i)
	if near, _ := l.things[value.Unit].nearest(ts, i); units != nil && near != "" && !l.verbs.has(ts, end) && ts.at(end).isWord && !ts.at(end).in(fillers) {
		return nil, i // the whole name is there, misspelt
	}
	return units, end
}

// nearVerb reports whether the word at i looks like a misspelt order rather than someone's name.
func (l *lexicon) nearVerb(ts tokens, i int) bool {
	if i == 0 || !ts[i].isWord || ts[i].raw != strings.ToLower(ts[i].raw) && ts[i-1].key != ":" || len(ts[i].raw) < 6 {
		return false
	}
	near, _ := l.verbs.nearest(ts[:i+1], i)
	orders, _ := l.verbs.match(l.spell(near), 0)
	return orders != nil && orders[0] != nil
}

func (l *lexicon) spell(phrase string) []token {
	if l.spelt[phrase] == nil {
		l.spelt[phrase] = l.withFullKinds(spell(phrase))
	}
	return l.spelt[phrase]
}

func (l *lexicon) withFullKinds(ts []token) []token {
	for i := range ts {
		if full, ok := l.kinds[ts[i].key]; ok {
			ts[i].key = full
		}
	}
	return ts
}

// isVerb tells an order from a month of the same name.
func (l *lexicon) isVerb(ts tokens, i int) bool {
	isMonth := ts.at(i).in(months) && (ts.at(i-1).in(" for of in orders ") || ts.afterDate(i) > i && !l.things[value.Place].has(ts, i+1))
	return !isMonth && l.verbs.has(ts, i)
}

// isGrammar reports whether the words at i could carry on an order.
func (l *lexicon) isGrammar(ts tokens, i int) bool {
	return ts.at(i).in(connectives) || l.verbs.has(ts, i) || l.keywords.has(ts, i) || l.choices.has(ts, i) || l.things[value.Place].has(ts, i)
}
