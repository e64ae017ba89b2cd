package reading

import (
	"strings"

	"warden/engine/internal/rules"
)

// This file cuts a paragraph into terms. It tries each sort of term in turn; the other scan files say how one is found.

// scanner is the state of cutting a paragraph into terms. At each token it takes the longest thing that it can find.
// Its methods that are named "...At" match a term that begins at the token i, or give nil.
type scanner struct {
	*reader
	ts    tokens         // the paragraph, as far as the next line that no term may run into
	found terms          // so far
	begun []*rules.Order // those whose verbs have been found in the sentence so far

	// addressEnd is the index after the last list of units that nextPlainLine read, so that it reads each only once.
	addressEnd int
}

// scan cuts some tokens into terms. Every token is in just one of them.
func (r *reader) scan(ts tokens) terms {
	s := &scanner{reader: r}
	for i := 0; i < len(ts); {
		if i == len(s.ts) {
			s.ts = ts[:s.nextPlainLine(ts, i+1)]
		}
		t := s.termAt(i)
		s.add(t)
		i += len(t.ts)
	}
	return s.found
}

// nextPlainLine returns the index of the first line from i on that begins "UNIT:", or the end. A name or a phrase may
// go over a line break, but not into such a line.
func (s *scanner) nextPlainLine(paragraph tokens, i int) int {
	for ; i < len(paragraph); i++ {
		if !paragraph[i].opens || !s.units.has(paragraph, i) {
			continue
		}
		before := paragraph.at(i - 1)
		goesOnWithList := i < s.addressEnd && before.in(separators) && before.key != "," // "Oberg and\nSpork: hold"
		if !goesOnWithList {
			s.addressEnd = s.addressAt(paragraph, i).end
		}
		if paragraph.at(s.addressEnd).key == ":" {
			break
		}
	}
	return i
}

// add puts a term after those that have been found.
func (s *scanner) add(t *term) {
	if t.is(stop) || t.first().opens {
		s.begun = nil
	}
	for _, meaning := range t.senses {
		if meaning.isVerb {
			s.begun = append(s.begun, meaning.order)
		}
	}
	s.found = append(s.found, t)
}

// termAt never gives nil. It looks first for the terms whose words are not to be read one by one.
func (s *scanner) termAt(i int) *term {
	if t := s.noteTermAt(i); t != nil {
		return t
	}
	if t := s.dealingTermAt(i); t != nil {
		return t
	}
	if t := s.numberingAt(i); t != nil {
		return t
	}
	if t := s.freeTextAt(i); t != nil {
		return t
	}
	if t := s.nameOrPhraseAt(i); t != nil {
		return t
	}
	if !s.ts[i].isWord {
		return s.markAt(i)
	}
	return s.otherWordAt(i)
}

// noteTermAt matches "note:" and what follows.
func (s *scanner) noteTermAt(i int) *term {
	if !s.ts.beginsNote(i) {
		return nil
	}
	t := s.ts.span(i, s.noteEnd(s.ts, i), filler)
	t.isNote, t.text = true, noteText(t.ts)
	return t
}

// dealingTermAt matches a whole diplomatic order, if it begins a sentence or is joined to a unit's order.
func (s *scanner) dealingTermAt(i int) *term {
	isJoined := s.latest().is(conjunction) && s.begun != nil // "scout, and we offer peace to Saxony"
	if !s.ts[i].opens && !s.latest().is(stop) && !isJoined {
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

// nameOrPhraseAt matches a name, a time, or a phrase of the ruleset or of general English.
func (s *scanner) nameOrPhraseAt(i int) *term {
	when := s.timeAt(s.ts, i)
	if when != nil && s.ts.leadsToTime(i) { // "Orders for March", though a town may be called so
		return when
	}
	phrase := longer(when, s.phraseAt(i))
	if name := s.nameAt(i); name != nil && s.prevails(i, name, phrase) {
		return name
	}
	// "I Corps" is not about the writer, even if he has no such unit.
	if s.ts[i].raw == "I" && s.isKind(s.ts.at(i+1)) && !s.verbs.has(s.ts, i+1) {
		return s.ts.span(i, i+2, unknown)
	}
	return phrase
}

// otherWordAt makes a term of a word that begins no name and no phrase. It never gives nil.
func (s *scanner) otherWordAt(i int) *term {
	if t := s.ts.figureAt(i); t != nil {
		return t
	}
	if t := s.slipAt(i); t != nil {
		return t
	}
	if strings.ContainsAny(s.ts[i].raw, digits) { // "T2", "x2"
		return s.ts.span(i, i+1, figure)
	}
	return s.ts.span(i, i+1, unknown)
}

// span returns a term of the tokens from i to end.
func (ts tokens) span(i, end int, c class) *term { return &term{ts: ts[i:end], class: c} }

// longer returns the longer of two terms, either of which may be nil, or the first if they are as long.
func longer(a, b *term) *term {
	if a == nil || b != nil && len(b.ts) > len(a.ts) {
		return b
	}
	return a
}

// latest returns the last term so far, or one of no class.
func (s *scanner) latest() *term { return s.found.at(len(s.found) - 1) }

// latestBut returns the last term so far that is not of some class, or one of no class.
func (s *scanner) latestBut(some class) *term { return s.found.at(s.found.before(len(s.found), some)) }

// previous returns the last term that is more than a mark, an article or a title, if it is near; or one of no class.
func (s *scanner) previous() *term {
	const reach = 4
	for i := len(s.found) - 1; i >= max(0, len(s.found)-reach); i-- {
		if t := s.found[i]; !t.isMark() && !t.is(beforeName) {
			return t
		}
	}
	return &term{}
}

// How many terms back a unit may be, for it to bear on the word in hand.
const (
	justBefore    = 3
	shortlyBefore = 6
)

// followsUnit reports whether a unit is named within some number of the latest terms.
func (s *scanner) followsUnit(reach int) bool {
	return s.found[max(0, len(s.found)-reach):].holds(unitName)
}

// opensSegment reports whether the token at i comes first in a line, or after a joint or a stop.
func (s *scanner) opensSegment(i int) bool {
	before := s.previous()
	followsBullet := s.latest().isMark() && s.latest().first().opens
	return s.ts[i].opens || followsBullet || before.class == 0 || before.is(joint|stop)
}
