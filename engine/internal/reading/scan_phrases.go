package reading

import "slices"

// This file finds the phrases of the ruleset and of general English, and chooses where they overlap.

// phraseAt matches the longest phrase of the ruleset or of general English. Where both have it, the term has the
// meanings of both. A phrase as it stands is preferred to one whose first word has been inflected.
func (s *scanner) phraseAt(i int) *term {
	longest := s.phraseWith(i, stem{})
	for _, first := range stemsOf(s.ts[i]) {
		longest = longer(longest, s.phraseWith(i, first))
	}
	if len(longest.ts) == 0 {
		return nil
	}
	return longest
}

// phraseWith is phraseAt with a stem in place of the first word, unless that is the zero value. If there is no phrase,
// it gives a term that has no tokens.
func (s *scanner) phraseWith(i int, first stem) *term {
	word, key := first.word, first.word
	if word == "" {
		word, key = s.ts[i].word, s.ts[i].key
	}
	c, end := s.ts.englishAt(i, word)
	senses, ruleEnd := s.sensesAt(i, key)
	switch {
	case ruleEnd > end, ruleEnd < end && !c.has(cautions) && s.isLostInEnglish(i, ruleEnd, senses):
		c, end = 0, ruleEnd
	case ruleEnd < end:
		senses = nil
	}
	t := s.ts.span(i, end, c|classOfSenses(senses))
	t.form, t.senses = first.form, senses
	if t.class == 0 { // a keyword that is no general English
		t.class = unknown
	}
	return t
}

// isLostInEnglish reports whether a ruleset's phrase from i to end, which has these senses, is a verb or a detail that
// English has not heard of. A ruleset's "look out" must not be lost in the longer "look out for".
func (s *scanner) isLostInEnglish(i, end int, senses []sense) bool {
	return classOfSenses(senses) != 0 && s.ts[:end].englishClass(i) == 0
}

// classOfSenses gives the class that a ruleset's meanings lend to a phrase. A keyword lends none.
func classOfSenses(senses []sense) (c class) {
	for _, meaning := range senses {
		if meaning.isVerb {
			c |= ruleVerb
		} else if meaning.isDetail() {
			c |= ruleDetail
		}
	}
	return c
}

// sensesAt returns the meanings of the longest of the ruleset's phrases at i, whose first word is taken to have this
// key. It also returns the index after that phrase, which is i if there is none.
func (s *scanner) sensesAt(i int, key string) (senses []sense, end int) {
	end = i
	for _, phrase := range slices.Concat(s.phrases[key], s.phrases[anyKey]) {
		m := matcher{reader: s.reader, ts: s.ts, stem: key, isLoose: phrase.isVerb}
		match := m.phraseAt(phrase.text, i)
		if !match.found() || match.end < end || s.losesItsEnd(phrase, match) {
			continue
		}
		if match.end > end {
			senses, end = nil, match.end
		}
		meaning := phrase.sense
		meaning.match = match
		senses = append(senses, meaning)
	}
	return senses, end
}

// losesItsEnd reports whether what follows a phrase has a better claim on its last words.
func (s *scanner) losesItsEnd(phrase rulePhrase, match phraseMatch) bool {
	if phrase.isVerb {
		return s.isGoingInCompany(match)
	}
	return (phrase.idiom != nil || phrase.argument.EnclosesPlace()) && s.runsIntoIdiom(match)
}

// isGoingInCompany reports whether a ruleset's verb is only the start of the likes of "march with Oberg to Minden".
// That is an order to march there, whatever else "march with" may mean.
func (s *scanner) isGoingInCompany(verb phraseMatch) bool {
	words := s.ts[verb.start:verb.end]
	endsInCompany := len(words) > 1 && classOf(words[len(words)-1]).has(companion)
	return endsInCompany && classOf(words[0]).has(going) && s.placeFollows(verb.end)
}

// placeFollows reports whether a place is named within a few words of i, and before any mark or "then".
func (s *scanner) placeFollows(i int) bool {
	const reach = 8
	for at := i; at < i+reach && s.ts.at(at).isWord && s.ts[at].key != "then"; at++ {
		if s.places.has(s.ts, at) {
			return true
		}
	}
	return false
}

// runsIntoIdiom reports whether an idiom begins after a comma within a match, and goes further than that does.
// In "retire to Minden, if beaten retire to Rahden" the condition goes with the second.
func (s *scanner) runsIntoIdiom(match phraseMatch) bool {
	m := matcher{reader: s.reader, ts: s.ts}
	for i := match.start + 1; i < match.end; i++ {
		goesFurther := func(other rulePhrase) bool {
			return other.idiom != nil && m.phraseAt(other.text, i).end > match.end
		}
		if s.ts[i-1].key == "," && slices.ContainsFunc(s.phrases[s.ts[i].key], goesFurther) {
			return true
		}
	}
	return false
}
