package reading

import (
	"regexp"
	"slices"
	"strings"

	"warden/engine/internal/rules"
	"warden/engine/internal/value"
)

// This file matches the phrases of a ruleset, which may be more than fixed words: "(retire/withdraw) to PLACE".

// phrasePart is a stretch of a phrase, as the runs of words of which any one will do.
type phrasePart []tokens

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
		isOptional := false
		for _, words := range part {
			switch first := words.at(0); {
			case len(words) == 0:
				isOptional = true
			case l.synonyms[first.raw] != nil:
				for _, synonym := range l.synonyms[first.raw] {
					keys = append(keys, l.firstKeys(synonym)...)
				}
			case first.raw == numberInPhrase || first.raw == fractionInPhrase || first.raw == rules.PlaceInPhrase:
				keys = append(keys, anyKey)
			default:
				keys = append(keys, first.key)
			}
		}
		if !isOptional {
			break
		}
	}
	slices.Sort(keys)
	l.beginnings[phrase] = slices.Compact(keys)
	return l.beginnings[phrase]
}

// phraseMatch is where a ruleset's phrase is in some tokens. If it is not there, end is the same as start.
type phraseMatch struct {
	start, end int
	number     value.Value // what was written for NUMBER or FRACTION, or null
	place      *term       // what was written for PLACE, or nil
}

func (m phraseMatch) found() bool { return m.end > m.start }

// noPhraseAt is the result of looking for a phrase at i in vain.
func noPhraseAt(i int) phraseMatch { return phraseMatch{start: i, end: i} }

// matcher looks for phrases in some tokens.
type matcher struct {
	*reader
	ts tokens
	// stem, unless it is "", will do for the first word of a phrase: "march" where "marching" is written.
	stem string
	// isLoose is true if articles within a phrase do not count, as in "blow (a/the/) bridge".
	isLoose bool
}

// phraseAt matches a phrase at i, in the longest way that it can.
func (m matcher) phraseAt(phrase string, i int) phraseMatch {
	longest := noPhraseAt(i)
	if keys := m.firstKeys(phrase); !slices.Contains(keys, anyKey) && !slices.Contains(keys, m.ts.at(i).key) && !slices.Contains(keys, m.stem) {
		return longest
	}
	for _, found := range m.overPhrase([]phraseMatch{longest}, phrase) {
		if found.end > longest.end {
			longest = found
		}
	}
	return longest
}

// longestAt matches the longest of some phrases at i.
func (m matcher) longestAt(phrases []string, i int) phraseMatch {
	longest := noPhraseAt(i)
	for _, phrase := range phrases {
		if found := m.phraseAt(phrase, i); found.end > longest.end {
			longest = found
		}
	}
	return longest
}

// firstBetween matches the first of some phrases that begins between from and to.
func (m matcher) firstBetween(phrases []string, from, to int) phraseMatch {
	for i := from; i < to; i++ {
		if found := m.longestAt(phrases, i); found.found() {
			return found
		}
	}
	return noPhraseAt(from)
}

// overPhrase carries some matches on over a phrase, in every way that they can be, and drops those that cannot.
func (m matcher) overPhrase(matches []phraseMatch, phrase string) []phraseMatch {
	for _, part := range m.partsOf(phrase) {
		var longer []phraseMatch
		for _, words := range part {
			longer = withMatches(longer, m.overWords(matches, words))
		}
		if longer == nil {
			return nil
		}
		matches = longer
	}
	return matches
}

// overWords is overPhrase for a run of words, any of which may be the name of some synonyms.
func (m matcher) overWords(matches []phraseMatch, words tokens) []phraseMatch {
	for _, word := range words {
		var longer []phraseMatch
		synonyms := m.synonyms[word.raw]
		for _, synonym := range synonyms {
			longer = withMatches(longer, m.overPhrase(matches, synonym))
		}
		for _, sofar := range matches {
			if next, isThere := m.overWord(sofar, word); isThere && synonyms == nil {
				longer = append(longer, next)
			}
		}
		if longer == nil {
			return nil
		}
		matches = longer
	}
	return matches
}

// withMatches adds to some matches each of some more that ends where none of them does.
func withMatches(matches, more []phraseMatch) []phraseMatch {
	for _, m := range more {
		if !slices.ContainsFunc(matches, func(other phraseMatch) bool { return other.end == m.end }) {
			matches = append(matches, m)
		}
	}
	return matches
}

// overWord carries a match on over one word of its phrase, and reports whether that is there.
func (m matcher) overWord(sofar phraseMatch, word token) (phraseMatch, bool) {
	at := sofar.end
	if sofar.found() && m.isMarkWithinPhrase(at) {
		at++
	}
	if m.isLoose && sofar.found() && m.ts.at(at).key != word.key {
		switch isArticle := classOf(m.ts.at(at)).has(determiner | indefinite | possessive); {
		case word.in(articles) && !isArticle:
			return sofar, true
		case word.in(articles):
			word.key = m.ts[at].key
		case isArticle:
			at++
		}
	}
	next := sofar
	next.end = at
	switch word.raw {
	case numberInPhrase:
		next.number, next.end = m.ts.numberAt(at)
	case fractionInPhrase:
		next.number, next.end = m.ts.fractionAt(at)
	case rules.PlaceInPhrase:
		next.place, next.end = m.wantedPlaceAt(m.ts, at)
	default:
		if m.ts.at(at).key == word.key || !sofar.found() && m.stem == word.key {
			next.end++
		}
	}
	return next, next.end > at
}

// isMarkWithinPhrase reports whether a mark is at i that a phrase may go over, as in "dig-in". One that ends a sentence
// may not, nor may a separator before a choice: "avoid, attack" is not the phrase "avoid attack".
func (m matcher) isMarkWithinPhrase(i int) bool {
	t := m.ts.at(i)
	if t.isWord || t.in(sentenceEnds) || t.key == ":" {
		return false
	}
	return !t.in(separators) || !m.choices.has(m.ts, i+1)
}
