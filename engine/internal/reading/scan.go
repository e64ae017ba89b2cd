package reading

import (
	"slices"
	"strings"

	"warden/engine/internal/rules"
	"warden/engine/internal/value"
	"warden/internal/english"
)

// scanner is the state of cutting a paragraph into terms. At each token it takes the longest thing that it can find.
type scanner struct {
	*reader
	ts    tokens
	found terms
	begun []*rules.Order // those whose verbs have been found in the sentence so far
}

// scan cuts some tokens into terms. Every token is in just one of them.
func (r *reader) scan(ts tokens) terms {
	s := &scanner{reader: r}
	for i := 0; i < len(ts); {
		if i == len(s.ts) {
			s.ts = ts[:r.nextPlainLine(ts, i+1)]
		}
		t := s.termAt(i)
		if t.is(stop) || ts[i].opens {
			s.begun = nil
		}
		for _, meaning := range t.senses {
			if meaning.isVerb {
				s.begun = append(s.begun, meaning.order)
			}
		}
		s.found = append(s.found, t)
		i += len(t.ts)
	}
	return s.found
}

// nextPlainLine returns the index of the first line from i on that begins "UNIT:", or the end. A name or a phrase may go
// over a line break, but not into such a line.
func (r *reader) nextPlainLine(ts tokens, i int) int {
	for ; i < len(ts); i++ {
		if ts[i].opens && r.units.has(ts, i) && ts.at(r.addressAt(ts, i).end).key == ":" {
			break
		}
	}
	return i
}

// span returns a term of the tokens from i to end.
func (ts tokens) span(i, end int, c class) *term { return &term{ts: ts[i:end], class: c} }

func (s *scanner) termAt(i int) *term {
	ts := s.ts
	if ts.beginsNote(i) {
		t := ts.span(i, s.noteEnd(ts, i), filler)
		t.isNote, t.text = true, noteText(t.ts)
		return t
	}
	if t := s.dealingTermAt(i); t != nil {
		return t
	}
	if end := s.afterNumbering(i); end > i {
		return ts.span(i, end, filler)
	}
	if t := s.freeTextAt(i); t != nil {
		return t
	}
	phrase := longer(s.timeAt(ts, i), s.phraseAt(i))
	if name := s.nameAt(i, phrase); name != nil {
		return name
	}
	switch {
	case ts[i].raw == "I" && s.isKind(ts.at(i+1)) && !s.verbs.has(ts, i+1): // "I Corps", which he has not got
		return ts.span(i, i+2, unknown)
	case phrase != nil:
		return phrase
	case !ts[i].isWord:
		return s.markAt(i)
	}
	if t := ts.figureAt(i); t != nil {
		return t
	}
	if t := s.slipAt(i); t != nil {
		return t
	}
	if strings.ContainsAny(ts[i].raw, digits) { // "T2", "x2"
		return ts.span(i, i+1, figure)
	}
	return ts.span(i, i+1, unknown)
}

// dealingTermAt matches a whole diplomatic order, if one begins a sentence at i. Otherwise it gives nil.
func (s *scanner) dealingTermAt(i int) *term {
	before := s.found.at(len(s.found) - 1)
	isJoined := before.is(conjunction) && s.begun != nil // "scout, and we offer peace to Saxony"
	if !s.ts[i].opens && !before.is(stop) && !isJoined {
		return nil
	}
	d := s.dealingAt(s.ts, i)
	if d.order == "" || isJoined && d.err != nil {
		return nil
	}
	d.isJoined = isJoined && !s.ts[i].opens
	t := s.ts.span(i, d.end, stop)
	t.dealing = &d
	return t
}

// afterNumbering returns the index after the "1." or "a)" that begins an item of a list at i, or i.
func (s *scanner) afterNumbering(i int) int {
	const longest = 2
	t, mark, next := s.ts[i], s.ts.at(i+1), s.ts.at(i+2)
	isLabel := t.isNumber() && len(t.raw) <= longest || len(t.raw) == 1 && t.isWord && !s.units.has(s.ts, i)
	isInPlace := t.opens || mark.key == ")" && t.spaced && !s.found.at(len(s.found)-1).is(pause|anyRole) && !s.inBrackets(i)
	isOrdinal := s.isKind(next) && !s.ts.at(i+3).isNumber() // "4. Division"
	if !isLabel || !isInPlace || !mark.in(numberingMarks) || next.opens || next.raw == "" || isOrdinal {
		return i
	}
	return i + 2
}

// inBrackets reports whether a bracket has been opened in the few words before i.
func (s *scanner) inBrackets(i int) bool {
	const reach = 12
	return s.ts[max(0, i-reach):i].holds(openingBrackets)
}

// previous returns the last term so far that is more than a mark or an article, or one of no class.
func (s *scanner) previous() *term {
	const reach = 4
	for i := len(s.found) - 1; i >= max(0, len(s.found)-reach); i-- {
		if t := s.found[i]; !t.isMark() && !t.is(beforeName) {
			return t
		}
	}
	return &term{}
}

// opensSegment reports whether the token at i comes first in a line, or after a pause or a stop.
func (s *scanner) opensSegment(i int) bool {
	before := s.previous()
	return s.ts[i].opens || before.class == 0 && before.senses == nil || before.is(joint|stop)
}

// phraseAt matches the longest phrase of the ruleset or of general English, or gives nil. Where both have it, the term
// has the meanings of both. A phrase as it stands is preferred to one whose first word has been inflected.
func (s *scanner) phraseAt(i int) *term {
	longest := s.phraseWith(i, stem{})
	for _, stem := range stemsOf(s.ts[i]) {
		if t := s.phraseWith(i, stem); len(t.ts) > len(longest.ts) {
			longest = t
		}
	}
	if len(longest.ts) == 0 {
		return nil
	}
	return longest
}

// phraseWith is phraseAt with a stem in place of the first word, unless that is the zero value. It never gives nil.
func (s *scanner) phraseWith(i int, first stem) *term {
	word, key := first.word, first.word
	if word == "" {
		word, key = s.ts[i].word, s.ts[i].key
	}
	c, end := s.ts.englishAt(i, word)
	senses, ruleEnd := s.sensesAt(i, key)
	switch {
	case ruleEnd > end, ruleEnd > i && !c.has(cautions) && !isOnlyKeywords(senses) && s.hidesVerb(i, end, ruleEnd):
		c, end = 0, ruleEnd
	case ruleEnd < end:
		senses = nil
	}
	t := s.ts.span(i, end, c)
	t.form, t.senses = first.form, senses
	for _, meaning := range senses {
		if meaning.isVerb {
			t.class |= ruleVerb
		} else if meaning.isDetail() {
			t.class |= ruleDetail
		}
	}
	if t.class == 0 { // a keyword that is no general English
		t.class = unknown
	}
	return t
}

func isOnlyKeywords(senses []sense) bool {
	return !slices.ContainsFunc(senses, func(s sense) bool { return !s.isKeyword() })
}

// hidesVerb reports whether a phrase of English from i to end would hide a ruleset's verb that ends before it does, and
// that English has not heard of. A ruleset's "look out" must not be lost in "look out for".
func (s *scanner) hidesVerb(i, end, verbEnd int) bool {
	return verbEnd < end && s.ts[:verbEnd].englishClass(i) == 0
}

// sensesAt returns the meanings of the longest of the ruleset's phrases at i, whose first word is taken to have this
// key. It also returns the index after that phrase, which is i if there is none.
func (s *scanner) sensesAt(i int, key string) (senses []sense, end int) {
	end = i
	for _, phrase := range slices.Concat(s.phrases[key], s.phrases[anyKey]) {
		m := matcher{reader: s.reader, ts: s.ts, stem: key, isLoose: phrase.isVerb}
		found := m.phraseAt(phrase.text, i)
		if !found.found() || found.end < end || s.losesItsEnd(phrase, found) {
			continue
		}
		if found.end > end {
			senses, end = nil, found.end
		}
		meaning := phrase.sense
		meaning.match = found
		senses = append(senses, meaning)
	}
	return senses, end
}

// losesItsEnd reports whether the last words of a phrase have a better claim on them from what follows. In "retire to
// Minden, if beaten retire to Rahden" the condition goes with the second; and one who is to "march with Oberg to
// Minden" is to march there, whatever else "march with" may mean.
func (s *scanner) losesItsEnd(phrase rulePhrase, found phraseMatch) bool {
	if phrase.isVerb {
		isCompany := found.end > found.start+1 && classOf(s.ts[found.end-1]).has(companion)
		return isCompany && classOf(s.ts[found.start]).has(going) && s.placeFollows(found.end)
	}
	if phrase.idiom == nil && !phrase.argument.EnclosesPlace() {
		return false
	}
	m := matcher{reader: s.reader, ts: s.ts}
	for i := found.start + 1; i < found.end; i++ {
		goesFurther := func(other rulePhrase) bool { return other.idiom != nil && m.phraseAt(other.text, i).end > found.end }
		if s.ts[i-1].key == "," && slices.ContainsFunc(s.phrases[s.ts[i].key], goesFurther) {
			return true
		}
	}
	return false
}

// placeFollows reports whether a place is named within a few words of i, and before any mark.
func (s *scanner) placeFollows(i int) bool {
	const reach = 8
	for at := i; at < i+reach && s.ts.at(at).isWord && s.ts[at].key != "then"; at++ {
		if s.places.has(s.ts, at) {
			return true
		}
	}
	return false
}

// markAt makes a term of a mark that is no phrase. Most mean nothing.
func (s *scanner) markAt(i int) *term {
	t, next := s.ts[i], s.ts.at(i+1)
	isDots := t.key == "." && (next.key == "." || s.ts.at(i-1).key == ".")
	isHyphen := t.key == "-" && !t.spaced && !next.spaced
	switch {
	case isDots, isHyphen, t.key == "." && s.isAbbreviated(i):
		return s.ts.span(i, i+1, filler)
	case t.in(sentenceEnds):
		return s.ts.span(i, i+1, stop)
	case t.in(pauses) && !t.opens:
		return s.ts.span(i, i+1, pause)
	case t.in(dittoMarks) && s.isAllAfterColon(i):
		return s.ts.span(i, i+1, likewise)
	case t.in(crosses):
		return s.ts.span(i, i+1, hedge)
	}
	return s.ts.span(i, i+1, filler)
}

// isAllAfterColon reports whether the token at i is among some marks that are all that follows a colon on its line.
func (s *scanner) isAllAfterColon(i int) bool {
	const most = 3
	line := s.ts[i:min(i+most+1, len(s.ts))].firstLine()
	before := s.ts.at(i - 1)
	return len(line) <= most && line.nextWord(0) == len(line) && (before.key == ":" || before.key == "-" && s.ts.at(i-2).key == ":")
}

// isAbbreviated reports whether the full stop at i only shortens the name or title before it: "1st Div. to Minden".
func (s *scanner) isAbbreviated(i int) bool {
	before, next := s.found.at(len(s.found)-1), s.ts.at(i+1)
	if next.opens || next.raw == "" {
		return false
	}
	return before.is(title) || before.is(unitName) && !next.isCapitalised() && !s.namesUnit(s.ts, i+1)
}

// freeTextAt matches the text of an argument that a player makes up, as in "named Advance Guard", or gives nil.
// It runs to the next stop, or to another order.
func (s *scanner) freeTextAt(i int) *term {
	order, a := s.freeTextAwaited(i)
	if a == nil || !s.ts[i].isWord {
		return nil
	}
	line := s.ts[:i+len(s.ts[i:].firstLine())]
	end := line.find(i, freeTextEnds)
	for at := i + 1; at < end; at++ {
		if s.ts[at].in(" and then . ") && s.verbs.has(s.ts, s.ts.skip(at+1, " then also will ")) {
			end = at
			break
		}
	}
	for !s.ts[end-1].isWord {
		end--
	}
	t := s.ts.span(i, end, ruleDetail)
	t.text = english.Shorten(t.ts.written(), longestQuote)
	t.senses = []sense{{order: order, argument: a, choice: t.text}}
	return t
}

// freeTextAwaited returns the argument of free text that is due at i, and its order; or nil. It is due after its
// keyword or, if it is the first argument, after the verb.
func (s *scanner) freeTextAwaited(i int) (*rules.Order, *rules.Argument) {
	isFree := func(a *rules.Argument) bool { return a != nil && a.Type.Kind == value.Text && a.Type.Choices == nil }
	for _, meaning := range s.previous().senses {
		if meaning.isKeyword() && isFree(meaning.argument) && slices.Contains(s.begun, meaning.order) {
			return meaning.order, meaning.argument
		}
		hasArguments := meaning.isVerb && meaning.order != nil && len(meaning.order.Arguments) > 0
		if hasArguments && isFree(meaning.order.Arguments[0]) && !s.keywords.has(s.ts, i) {
			return meaning.order, meaning.order.Arguments[0]
		}
	}
	return nil, nil
}
