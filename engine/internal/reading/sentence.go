package reading

import "slices"

// This file leads a sentence through its steps. It makes one term of each group of units, takes off any correction
// that the sentence begins with, marks the mood of each term, and finds the subjects. The sentence then corrects an
// earlier one, is only a remark, makes statements, goes on with the last statement, or else is a stray.

// discourse is what the sentences of a text have said so far.
type discourse struct {
	statements []*statement // all of them, in order, with those that have been withdrawn
	latest     []*statement // those of the last sentence that gave any
	retracted  int          // how many of the statements are in doubt, for something that has been taken back

	heading  *orderHeading   // the one that is over the sentence in hand, or nil
	headings []*orderHeading // all that there have been

	hasStrayed        bool // whether a sentence that is no part of any order has come since the last that is
	isNewParagraph    bool // whether the sentence in hand is the first of its paragraph
	pendingCorrection bool // whether the last sentence was no more than "No, wait."
}

// lastStatement returns the latest statement, or nil.
func (d *discourse) lastStatement() *statement {
	if len(d.latest) == 0 {
		return nil
	}
	return d.latest[len(d.latest)-1]
}

// mostToCorrect is how many statements back a correction is looked for. An earlier one is refused as a second order.
const mostToCorrect = 200

// recentStatements returns the statements that a later sentence may still refer to.
func (d *discourse) recentStatements() []*statement {
	return d.statements[max(0, len(d.statements)-mostToCorrect):]
}

// addSoleStatement adds a statement that is all that its sentence gives.
func (d *discourse) addSoleStatement(s *statement) {
	d.statements = append(d.statements, s)
	d.latest = []*statement{s}
}

// doubtLatest puts in doubt the statements of the last sentence that gave any.
func (d *discourse) doubtLatest(why string) {
	for _, s := range d.latest {
		s.doubt(why)
	}
}

// longestSentence is the most terms in a sentence, and in a statement. The longest that people write have about 100.
const longestSentence = 400

// readSentence works out who is told what in a sentence, and how that bears on the sentences before it.
func (r *reader) readSentence(ts terms) {
	if ts.isWordless() {
		r.readMarks(ts)
		return
	}
	if len(ts) > longestSentence {
		r.addError(ts.line(), nil, "This sentence is too long to read. Break it into shorter ones.")
		return
	}
	ts = r.withGroups(ts)
	ts.dropIdleGuesses()
	correction, ts := ts.cutCorrection()
	markMoods(ts)
	clauses := r.clausesOf(ts)
	if r.correct(correction, ts, clauses) {
		return
	}
	if clauses == nil {
		if !r.continueLatest(ts) {
			r.readStray(slices.Concat(correction, ts))
		}
	} else if !r.readRemark(ts, clauses) {
		r.addStatements(ts, clauses)
	}
}

// isWordless reports whether a sentence is all punctuation.
func (ts terms) isWordless() bool {
	return !slices.ContainsFunc(ts, func(t *term) bool { return !t.isMark() && !t.is(pause|stop) })
}

// readMarks accounts for a sentence that has no word in it. A question mark casts doubt on what has gone before.
func (r *reader) readMarks(ts terms) {
	if ts.isAsked() && !r.isNewParagraph {
		r.doubtLatest(askedDoubt)
	}
	r.skip(ts.line(), skipTalk)
}

// dropIdleGuesses gives up any guess at a misspelt name in a sentence that has nothing else of an order in it. Many a
// player's own name is a letter away from that of a place.
func (ts terms) dropIdleGuesses() {
	isSure := func(t *term) bool { return t.guess == "" && t.is(predicate|unitName|toRole) }
	if slices.ContainsFunc(ts, isSure) || ts.holds(unitName) && ts.holds(predicate) {
		return
	}
	for _, t := range ts {
		if t.guess != "" {
			t.class, t.guess = unknown, ""
		}
	}
}

// omitting returns a copy of the terms, less those that are unwanted.
func (ts terms) omitting(isUnwanted func(*term) bool) terms {
	return slices.DeleteFunc(slices.Clone(ts), isUnwanted)
}

// colonAt reports whether the term at i is a colon.
func (ts terms) colonAt(i int) bool { return ts.at(i).word() == ":" }

// partingMarkAt reports whether the term at i is a mark that what follows does not lean on, as it does on a colon.
func (ts terms) partingMarkAt(i int) bool { return ts.at(i).isMark() && !ts.colonAt(i) }

// isJust reports whether a term is this one word, and not a phrase that begins with it.
func (t *term) isJust(word string) bool { return len(t.ts) == 1 && t.word() == word }

// isJustOneOf is like isJust, for any word of a list.
func (t *term) isJustOneOf(words wordList) bool { return len(t.ts) == 1 && t.first().in(words) }
