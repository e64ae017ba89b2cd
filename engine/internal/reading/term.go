package reading

import (
	"slices"

	"warden/engine/internal/rules"
	"warden/engine/internal/value"
)

// This file has the term, which scanning gives to the later stages, and the ways of looking along a run of them.

// term is one thing that has been found in a text: a name, a number, a phrase, a lone word or a mark.
type term struct {
	ts    tokens // as it was written; empty for the stop at the end of a line
	class class
	form  inflection // of its first word

	parties []party      // of a unitName: the units
	things  []*value.Ref // of a placeName or an otherName: all that the name could mean, which may be nothing
	number  value.Value  // of a figure; null for one that is written as no argument can be, such as "3rd"
	senses  []sense      // what it means to the ruleset
	text    string       // of a note, or of an argument that is free text
	dealing *dealing     // of a whole diplomatic order, which counts as a stop
	isNote  bool         // whether it is "note:" and what follows

	// guess says what has been supposed in finding it, such as a slip of the pen, or is "". A guess is always a doubt.
	guess string

	mood mood // set by markSentence
	duty duty // likewise, for a unitName
}

func (t *term) is(some class) bool { return t.class.has(some) }

// first and last return its tokens at each end. They are empty if it has none.
func (t *term) first() token { return t.ts.at(0) }
func (t *term) last() token  { return t.ts.at(len(t.ts) - 1) }

// isOwner reports whether it ends in a possessive: "Oberg's".
func (t *term) isOwner() bool { return isPossessive(t.last().raw) }

// word returns its first word, folded, or "".
func (t *term) word() string { return t.first().word }

// written gives it as a message quotes it, which is shortened if it is long.
func (t *term) written() string { return excerpt(t.ts.written()) }

// isMark reports whether it is no more than punctuation that has no meaning of its own, such as a colon,
// or the number of an item in a list.
func (t *term) isMark() bool {
	return t.class == filler && len(t.ts) > 0 && !t.last().isWord && !t.isNote
}

// sense is one meaning that a phrase has in a ruleset. Just one of isVerb, argument and idiom is set.
type sense struct {
	order  *rules.Order // nil for a verb that says to give no orders
	isVerb bool
	// argument is one that the phrase gives, as a flag or a choice does, or of which it is the keyword.
	argument *rules.Argument
	choice   string // as the ruleset has it: "flying_column"
	idiom    *rules.Idiom
	match    phraseMatch // with any number or place that is within the phrase
}

// isKeyword reports whether the phrase only leads to an argument's value, as "via" does.
func (s sense) isKeyword() bool {
	return s.argument != nil && s.choice == "" && s.argument.Type.Kind != value.Flag && !s.argument.EnclosesPlace()
}

// isDetail reports whether the phrase gives arguments by itself.
func (s sense) isDetail() bool { return !s.isVerb && !s.isKeyword() }

// implies reports whether the phrase is a detail that can give an order which has no verb and no place.
func (s sense) implies(order *rules.Order) bool {
	switch {
	case s.order != order || !s.isDetail():
		return false
	case s.idiom != nil && s.idiom.Implies == order:
		return true
	}
	givesArgument := s.idiom == nil || len(s.idiom.Gives) > 0
	return givesArgument && order.Implied && destinationOf(order) == nil
}

// detailOf returns what the term gives to an order by itself, or nil.
func (t *term) detailOf(order *rules.Order) *sense {
	i := slices.IndexFunc(t.senses, func(s sense) bool { return s.order == order && s.isDetail() })
	if i < 0 || !t.is(ruleDetail) {
		return nil
	}
	return &t.senses[i]
}

// isOneChoice reports whether the term can be the value of an argument that is one of some words, and no list.
func (t *term) isOneChoice() bool {
	return slices.ContainsFunc(t.senses, func(s sense) bool {
		return s.choice != "" && s.argument.Type.Kind == value.Text
	})
}

// keywordsOf lists the arguments of an order to which the term can lead.
func (t *term) keywordsOf(order *rules.Order) (arguments []*rules.Argument) {
	for _, s := range t.senses {
		if s.order == order && s.isKeyword() {
			arguments = append(arguments, s.argument)
		}
	}
	return arguments
}

// terms is a run of a text that has been scanned.
type terms []*term

// at returns the term at i, or one of no class if i is outside the run.
func (ts terms) at(i int) *term {
	if i < 0 || i >= len(ts) {
		return &term{}
	}
	return ts[i]
}

// find returns the index of the first term from i on that is of some class, or the end of the run.
func (ts terms) find(i int, some class) int {
	for i < len(ts) && !ts[i].is(some) {
		i++
	}
	return i
}

// skip returns the index of the first term from i on that is not of some class, or the end of the run.
func (ts terms) skip(i int, some class) int {
	for ts.at(i).is(some) {
		i++
	}
	return i
}

// before returns the index of the last term before i that is not of some class, or -1.
func (ts terms) before(i int, some class) int {
	i--
	for ts.at(i).is(some) {
		i--
	}
	return i
}

// holds reports whether any of the terms is of some class.
func (ts terms) holds(some class) bool { return ts.find(0, some) < len(ts) }

// says is like holds, but counts only the terms that are meant as they stand.
func (ts terms) says(some class) bool {
	return slices.ContainsFunc(ts, func(t *term) bool { return t.is(some) && t.mood == meant })
}

// segmentAround returns the bounds of the terms about i that lie between two joints or stops.
func (ts terms) segmentAround(i int) (from, to int) {
	from = i
	for from > 0 && !ts[from-1].is(joint|stop) {
		from--
	}
	return from, ts.find(i+1, joint|stop)
}

// tokens returns the tokens of all the terms.
func (ts terms) tokens() (all tokens) {
	all = make(tokens, 0, len(ts)+len(ts)/2) // most terms are one token
	for _, t := range ts {
		all = append(all, t.ts...)
	}
	return all
}

// line returns the number of the line on which the terms begin, or 0 if they have no tokens.
func (ts terms) line() int {
	for _, t := range ts {
		if len(t.ts) > 0 {
			return t.first().line
		}
	}
	return 0
}
