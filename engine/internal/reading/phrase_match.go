package reading

import (
	"slices"

	"warden/engine/internal/rules"
	"warden/engine/internal/value"
)

// This file finds the phrases of a ruleset in a text. As a phrase may be worded in many ways, all are followed at once.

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
	fits := func(key string) bool { return key == anyKey || key == m.ts.at(i).key || key == m.stem }
	if !slices.ContainsFunc(m.firstKeys(phrase), fits) {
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
		var further []phraseMatch
		for _, words := range part {
			further = withMatches(further, m.overWords(matches, words))
		}
		if further == nil {
			return nil
		}
		matches = further
	}
	return matches
}

// overWords is overPhrase for a run of words, any of which may be the name of some synonyms.
func (m matcher) overWords(matches []phraseMatch, words tokens) []phraseMatch {
	for _, word := range words {
		var further []phraseMatch
		synonyms := m.synonyms[word.raw]
		for _, synonym := range synonyms {
			if slices.ContainsFunc(matches, func(sofar phraseMatch) bool { return m.mayGoOn(sofar, synonym) }) {
				further = withMatches(further, m.overPhrase(matches, synonym))
			}
		}
		for _, sofar := range matches {
			if next, isThere := m.overWord(sofar, word); isThere && synonyms == nil {
				further = append(further, next)
			}
		}
		if further == nil {
			return nil
		}
		matches = further
	}
	return matches
}

// mayGoOn is a quick test that is true of every phrase which can carry a match on, and of few others.
func (m matcher) mayGoOn(sofar phraseMatch, phrase string) bool {
	const reach = 3 // a mark and an article may come first
	keys := m.firstKeys(phrase)
	next := m.ts[sofar.end:min(sofar.end+reach, len(m.ts))]
	isFirst := func(t token) bool { return slices.Contains(keys, t.key) }
	return slices.Contains(keys, anyKey) || slices.Contains(keys, m.stem) || slices.ContainsFunc(next, isFirst)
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
		switch hasArticle := classOf(m.ts.at(at)).has(determiner | indefinite | possessive); {
		case word.in(articles) && !hasArticle: // it has been left out
			return sofar, true
		case word.in(articles): // another stands for it
			word.key = m.ts[at].key
		case hasArticle: // one has been put in
			at++
		}
	}
	return m.overWordAt(sofar, word, at)
}

// overWordAt is overWord, once it is known at which token the word must be.
func (m matcher) overWordAt(sofar phraseMatch, word token, at int) (phraseMatch, bool) {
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
