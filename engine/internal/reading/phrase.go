package reading

import (
	"regexp"
	"slices"
	"strings"

	"warden/engine/internal/rules"
)

// This file takes apart the phrases of a ruleset, which may be more than fixed words: "(retire/withdraw) to PLACE".

// phrasePart is a stretch of a phrase, as the runs of words of which any one will do.
type phrasePart []tokens

// isOptional reports whether no words at all will do, as in "(a/the/)".
func (p phrasePart) isOptional() bool {
	return slices.ContainsFunc(p, func(words tokens) bool { return len(words) == 0 })
}

// alternativesInPhrase matches words in brackets with slashes between them.
var alternativesInPhrase = regexp.MustCompile(`\([^()]*/[^()]*\)`)

// The words of a phrase that stand for a number.
const (
	numberInPhrase   = "NUMBER"
	fractionInPhrase = "FRACTION"
)

// partsOf cuts a phrase into its parts. The result is shared, and must not be changed.
func (l *lexicon) partsOf(phrase string) []phrasePart {
	if parts, isKnown := l.parts[phrase]; isKnown {
		return parts
	}
	var parts []phrasePart
	done := 0
	for _, group := range alternativesInPhrase.FindAllStringIndex(phrase, -1) {
		var either phrasePart
		for words := range strings.SplitSeq(phrase[group[0]:group[1]], "/") {
			either = append(either, l.spell(words))
		}
		parts = append(parts, phrasePart{l.spell(phrase[done:group[0]])}, either)
		done = group[1]
	}
	parts = append(parts, phrasePart{l.spell(phrase[done:])})
	l.parts[phrase] = parts
	return parts
}

// anyKey stands among the first keys of a phrase that begins with a number or a place.
const anyKey = ""

// firstKeys lists, once each, the keys of the words with which a phrase can begin, in order. The result is shared.
func (l *lexicon) firstKeys(phrase string) []string {
	keys, isKnown := l.beginnings[phrase]
	if isKnown {
		return keys
	}
	for _, part := range l.partsOf(phrase) {
		for _, words := range part {
			keys = append(keys, l.firstKeysOfWords(words)...)
		}
		if !part.isOptional() {
			break
		}
	}
	slices.Sort(keys)
	l.beginnings[phrase] = slices.Compact(keys)
	return l.beginnings[phrase]
}

// firstKeysOfWords is firstKeys for one of the runs of words in a phrase. The result may hold a key twice.
func (l *lexicon) firstKeysOfWords(words tokens) (keys []string) {
	switch first := words.at(0); {
	case len(words) == 0:
		return nil
	case l.synonyms[first.raw] != nil:
		for _, synonym := range l.synonyms[first.raw] {
			keys = append(keys, l.firstKeys(synonym)...)
		}
		return keys
	case first.raw == numberInPhrase, first.raw == fractionInPhrase, first.raw == rules.PlaceInPhrase:
		return []string{anyKey}
	default:
		return []string{first.key}
	}
}
