package reading

import (
	"regexp"
	"slices"
	"strings"

	"warden/engine/internal/rules"
	"warden/engine/internal/value"
)

// This file matches the phrases of a ruleset that are more than fixed words, such as "(retire/withdraw) to PLACE".

// phrasePart is a stretch of a phrase, as the runs of words of which any one will do.
type phrasePart []tokens

// alternativesInPhrase matches words in brackets with slashes between them.
var alternativesInPhrase = regexp.MustCompile(`\([^()]*/[^()]*\)`)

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

// phraseMatch is where a ruleset's phrase is in a clause. If it is not there, end is the same as start.
type phraseMatch struct {
	start, end int
	number     value.Value // what was written for NUMBER or FRACTION, or null
	place      value.Value // what was written for PLACE, or null
	err        error       // why what was written for PLACE is none
}

func (m phraseMatch) found() bool { return m.end > m.start }

// noPhraseAt is the result of looking for a phrase at i in vain.
func noPhraseAt(i int) phraseMatch { return phraseMatch{start: i, end: i} }

// longestPhraseAt matches the longest of some phrases at i.
func (c *clause) longestPhraseAt(phrases []string, i int) phraseMatch {
	longest := noPhraseAt(i)
	for _, phrase := range phrases {
		for _, m := range c.overPhrase([]phraseMatch{noPhraseAt(i)}, phrase) {
			if m.end > longest.end {
				longest = m
			}
		}
	}
	return longest
}

// findPhrase matches the first of some phrases that begins between from and to.
func (c *clause) findPhrase(phrases []string, from, to int) phraseMatch {
	for i := from; i < to; i++ {
		if m := c.longestPhraseAt(phrases, i); m.found() {
			return m
		}
	}
	return noPhraseAt(from)
}

// overPhrase carries some matches on over a phrase, in every way that they can be, and drops those that cannot.
func (c *clause) overPhrase(matches []phraseMatch, phrase string) []phraseMatch {
	for _, part := range c.partsOf(phrase) {
		var longer []phraseMatch
		for _, words := range part {
			longer = withMatches(longer, c.overWords(matches, words))
		}
		if longer == nil {
			return nil
		}
		matches = longer
	}
	return matches
}

// overWords is overPhrase for a run of words, any of which may be the name of some synonyms.
func (c *clause) overWords(matches []phraseMatch, words tokens) []phraseMatch {
	for _, word := range words {
		var longer []phraseMatch
		for _, synonym := range c.Rules.Synonyms[word.raw] {
			longer = withMatches(longer, c.overPhrase(matches, synonym))
		}
		for _, m := range matches {
			if next, isThere := c.overWord(m, word); isThere {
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
func (c *clause) overWord(m phraseMatch, word token) (phraseMatch, bool) {
	if m.found() && c.isMarkWithinPhrase(m.end) {
		m.end++
	}
	at := m.end
	switch word.raw {
	case "NUMBER":
		m.number, m.end = c.ts.numberAt(at)
	case "FRACTION":
		m.number, m.end = c.ts.fractionAt(at)
	case rules.PlaceInPhrase:
		m.place, m.end, m.err = c.placeInPhrase(at)
	default:
		if c.ts.at(at).key == word.key && c.Rules.Synonyms[word.raw] == nil {
			m.end++
		}
	}
	return m, m.end > at
}

// placeInPhrase matches a place. Any other words up to a mark or a condition match too, but with an
// error, so that a phrase with a misspelt name in it is refused, and is not read as something else.
func (c *clause) placeInPhrase(i int) (place value.Value, end int, err error) {
	place, end, err = c.itemAt(value.Place, i)
	if !place.IsNull() {
		return place, end, nil
	}
	if err == nil {
		err = c.checkSpelling(value.Place, c.ts.skip(i, articles), true)
	}
	for err != nil && c.ts.at(end).isWord && !c.ts[end].in(conditions) {
		end++
	}
	return place, end, err
}

// isMarkWithinPhrase reports whether a mark is at i that a phrase may go over, as in "dig-in". One that ends a sentence
// may not, nor may a separator before a choice: "avoid, attack" is not the phrase "avoid attack".
func (c *clause) isMarkWithinPhrase(i int) bool {
	t := c.ts.at(i)
	separatesChoices := t.in(separators) && c.choices.has(c.ts, i+1)
	return !t.isWord && !t.in(sentenceEnds) && !separatesChoices
}
