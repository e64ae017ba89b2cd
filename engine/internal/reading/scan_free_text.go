package reading

import (
	"slices"

	"warden/engine/internal/rules"
	"warden/engine/internal/value"
	"warden/internal/english"
)

// This file finds the text of an argument that a player makes up, as in "named Advance Guard".

var (
	afterMadeUpName = listed("afterMadeUpName") + " . "
	beforeNextVerb  = listed("beforeNextVerb")
)

// freeTextAt matches such a text, where one is due.
func (s *scanner) freeTextAt(i int) *term {
	order, a := s.freeTextAwaited(i)
	if a == nil || !s.ts[i].isWord {
		return nil
	}
	end := i + 1
	for !s.endsFreeText(end) {
		end++
	}
	for !s.ts[end-1].isWord {
		end--
	}
	t := s.ts.span(i, end, ruleDetail)
	t.text = english.Shorten(t.ts.written(), longestQuote)
	t.senses = []sense{{order: order, argument: a, choice: t.text}}
	return t
}

// endsFreeText reports whether a free text must end before i: with its line, at one of some marks, or at another order.
func (s *scanner) endsFreeText(i int) bool {
	if s.endsLine(i-1) || s.ts[i].in(freeTextEnds) {
		return true
	}
	return s.ts[i].in(afterMadeUpName) && s.verbs.has(s.ts, s.ts.skip(i+1, beforeNextVerb))
}

// freeTextAwaited returns the argument of free text that is due at i, and its order; or nil. It is due after its
// keyword or, if it is the first argument, after the verb.
func (s *scanner) freeTextAwaited(i int) (*rules.Order, *rules.Argument) {
	for _, meaning := range s.previous().senses {
		a := s.argumentAfter(meaning)
		isFree := a != nil && a.Type.Kind == value.Text && a.Type.Choices == nil
		if isFree && (!meaning.isVerb || !s.keywords.has(s.ts, i)) {
			return meaning.order, a
		}
	}
	return nil, nil
}

// argumentAfter returns the argument that a phrase leads to in one of its senses, or nil. A verb leads to the first
// of its order, and a keyword to its own, once that order has been begun.
func (s *scanner) argumentAfter(meaning sense) *rules.Argument {
	switch {
	case meaning.isVerb && meaning.order != nil && len(meaning.order.Arguments) > 0:
		return meaning.order.Arguments[0]
	case meaning.isKeyword() && slices.Contains(s.begun, meaning.order):
		return meaning.argument
	}
	return nil
}
