package reading

import (
	"maps"
	"slices"
	"strings"

	"warden/internal/english"
)

// This file looks up names and fixed phrases, as they are written or as they are misspelt.

// phrasebook finds phrases of one or more words, and tells what they mean. The zero value is an empty one.
type phrasebook[T comparable] struct {
	entries map[string][]entry[T] // by the keys of their words
	phrases []string              // as they were declared, for suggestions
	keys    []string              // those of entries, in order; lookupSlip fills it
	// mostAfter has the most words in a phrase that begins with each key, so that other words are passed over at once.
	mostAfter map[string]int
	longest   int // the most words in a phrase
}

// entry is one meaning of a phrase.
type entry[T comparable] struct {
	meaning T
	raw     string // the words before folding, which tell "Münden" from "Munden"
}

// add gives a meaning to a phrase, which is made of these words. A phrase may have several meanings.
func (p *phrasebook[T]) add(phrase string, words tokens, meaning T) {
	if p.entries == nil {
		p.entries, p.mostAfter = map[string][]entry[T]{}, map[string]int{}
	}
	key, raw := words.joined()
	p.entries[key] = append(p.entries[key], entry[T]{meaning, raw})
	p.phrases = append(p.phrases, phrase)
	p.longest = max(p.longest, len(words))
	p.mostAfter[words.at(0).key] = max(p.mostAfter[words.at(0).key], len(words))
}

// lookup returns what some words could mean, or nil. The closest spelling wins: the very same letters, then those
// letters in another case, and then any that fold alike.
func (p *phrasebook[T]) lookup(words tokens) []T {
	key, raw := words.joined()
	entries := p.entries[key]
	if len(entries) == 1 {
		return []T{entries[0].meaning}
	}
	if same := meanings(entries, func(other string) bool { return other == raw }); same != nil {
		return same
	}
	if alike := meanings(entries, func(other string) bool { return strings.EqualFold(other, raw) }); alike != nil {
		return alike
	}
	return meanings(entries, anySpelling)
}

func anySpelling(string) bool { return true }

// meanings lists, once each, the meanings of the entries whose spelling is accepted.
func meanings[T comparable](entries []entry[T], accepts func(raw string) bool) []T {
	var found []T
	for _, e := range entries {
		if accepts(e.raw) && !slices.Contains(found, e.meaning) {
			found = append(found, e.meaning)
		}
	}
	return found
}

// match returns the meanings of the longest phrase at i and the index after it, or nil and i.
func (p *phrasebook[T]) match(ts tokens, i int) ([]T, int) {
	words, ends := ts.wordsFrom(i, p.mostAfter[ts.at(i).key])
	for n := len(words); n > 0; n-- {
		if found := p.lookup(words[:n]); found != nil {
			return found, ts.afterOwnBrackets(i, ends[n-1])
		}
	}
	return nil, i
}

// has reports whether one of the phrases is at i.
func (p *phrasebook[T]) has(ts tokens, i int) bool {
	found, _ := p.match(ts, i)
	return found != nil
}

// nearest returns the phrase that the words at i most likely misspell, and those words. Longer runs of words are
// tried first. The phrase is "" if none is near.
func (p *phrasebook[T]) nearest(ts tokens, i int) (phrase, typed string) {
	_, ends := ts.wordsFrom(i, p.longest)
	for _, end := range slices.Backward(ends) {
		typed = ts[i:end].written()
		phrase = english.Nearest(typed, p.asLongAs(typed))
		if phrase != "" {
			break
		}
	}
	return phrase, typed
}

// lookupSlip returns the meanings of the phrase that some words are a slip for, or nil. It is stricter than nearest.
func (p *phrasebook[T]) lookupSlip(words tokens) []T {
	if p.keys == nil {
		for _, known := range slices.Sorted(maps.Keys(p.entries)) {
			p.keys = append(p.keys, strings.TrimSpace(known))
		}
	}
	key, _ := slices.DeleteFunc(slices.Clone(words), func(t token) bool { return !t.isWord }).joined()
	key = strings.TrimSpace(key)
	near := nearestSlip(key, p.keys)
	if near == "" || strings.Count(near, " ") < strings.Count(key, " ") { // "Minden to" is no slip for Minden
		return nil
	}
	return meanings(p.entries[near+" "], anySpelling)
}

// hasNear reports whether the words at i are near to one of the phrases.
func (p *phrasebook[T]) hasNear(ts tokens, i int) bool {
	phrase, _ := p.nearest(ts, i)
	return phrase != ""
}

// asLongAs lists the phrases that have as many words as typed, or one more in case a space was left out.
func (p *phrasebook[T]) asLongAs(typed string) []string {
	gaps := strings.Count(typed, " ")
	var found []string
	for _, phrase := range p.phrases {
		if n := strings.Count(phrase, " "); n == gaps || n == gaps+1 {
			found = append(found, phrase)
		}
	}
	return found
}

// joined gives the keys of some words as one text, and their spellings as another.
func (ts tokens) joined() (key, raw string) {
	for _, word := range ts {
		key += word.key + " "
		raw += word.raw + " "
	}
	return key, raw
}

// wordsFrom returns up to most words from i on, and the index after each. It passes over a mark or two between them,
// as in "St. Anna", but never a semicolon.
func (ts tokens) wordsFrom(i, most int) (words tokens, ends []int) {
	const mostMarks = 2
	for ts.at(i).isWord && len(words) < most {
		words = append(words, ts[i])
		i++
		ends = append(ends, i)
		furthest := min(i+mostMarks, len(ts))
		for i < furthest && !ts[i].isWord && ts[i].key != ";" {
			i++
		}
	}
	return words, ends
}

// afterOwnBrackets moves the end of a phrase past the brackets that close those opened within it, as in "Guard (Old)".
func (ts tokens) afterOwnBrackets(start, end int) int {
	open := 0
	for _, t := range ts[start:end] {
		if t.in(openingBrackets) {
			open++
		} else if t.in(closingBrackets) {
			open--
		}
	}
	for ; open > 0 && ts.at(end).in(closingBrackets); open-- {
		end++
	}
	return end
}
