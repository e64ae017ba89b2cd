package reading

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"warden/engine/internal/belief"
	"warden/internal/limits"
)

// mayBeOrderOrLetter is the error for a line that it would be as wrong to send as to carry out.
const mayBeOrderOrLetter = "This could be an order, or more of the letter. " +
	"For an order, move it above the letter. For the letter, join it to the line above."

// unclearLetterEnd is why a letter is in doubt that may have taken in words meant for the referee.
const unclearLetterEnd = "It is not clear where this letter ends. See that all of it is for its reader."

// letterQuoteEnds close the quotation marks around a letter.
const letterQuoteEnds wordList = ` " ” “ » `

// letter is a letter to other commanders, as it is gathered from the rows.
type letter struct {
	opening
	text   tokens
	barred string // the text instead, of one that is sent word for word
}

// findLetters gathers each letter into the row that begins it. A row that has both a letter and other words is cut.
func (l *layout) findLetters() {
	var sorted []row
	for i := 0; i < len(l.rows); i++ {
		if e := l.rows[i].envelope; e != nil && e.recipients != nil {
			w := &l.rows[i]
			o := opening{form: headedOpening, recipients: e.recipients, doubt: e.doubt}
			w.aside, w.letter = "", &letter{opening: o}
			sorted = l.continueLetter(i, append(sorted, *w))
			continue
		}
		if !l.rows[i].isOpen() {
			sorted = append(sorted, l.rows[i])
			continue
		}
		if l.rows[i].barred != "" {
			sorted = append(sorted, l.closeBarredLetter(i))
			continue
		}
		var above tokens
		if i > 0 && l.rows[i-1].isOpen() && !l.rows[i].beginsMessage {
			above = sorted[len(sorted)-1].ts
		}
		sorted = append(sorted, l.cutAtLetters(l.rows[i], above)...)
		if sorted[len(sorted)-1].letter != nil {
			sorted = l.continueLetter(i, sorted)
		}
	}
	l.rows = sorted
}

// cutAtLetters returns the parts of a row: what comes before a letter, the letter, and any orders after it. above is
// the line before, if that may run on into this one.
func (l *layout) cutAtLetters(w row, above tokens) (parts []row) {
	whole, from := w, 0
	if w.heading != nil && w.heading.isInline {
		from = len(w.heading.ts)
	}
	for {
		start, o := l.findOpening(w.ts, from, above)
		if o.form == noOpening {
			return append(parts, w)
		}
		if start > from {
			before := w
			before.ts = w.ts[:start]
			if o.err != nil && w.ts[start:start+o.end].holds(pointersBack) { // "... Pass that on to Ney."
				before.addDoubt("This could be an order, or the words of the letter after it.")
			}
			parts = append(parts, before)
			w, from = whole.partFrom(w.ts, start), 0
		}
		if w.heading != nil && !w.heading.isInline {
			w.heading = nil
		}
		text := w.ts[from+o.end:]
		end := l.endOnFirstLine(&o, text)
		w.letter = &letter{opening: o, text: slices.Clone(text[:end])}
		if text.nextWord(end) == len(text) {
			return append(parts, w)
		}
		parts = append(parts, w)
		w, from, above = whole.partFrom(text, end), 0, nil
		if !text.at(end-1).in(closingQuotes) && !l.openingOf(w.ts).isFirm() {
			w.addDoubt("This could be an order, or more of the letter before it.")
		}
	}
}

// partFrom returns a row for the end of w, which is ts from i on. It has the heading that begins w, if one does.
func (w row) partFrom(ts tokens, i int) row {
	w.ts = ts.asLineFrom(i)
	if w.heading != nil && w.heading.isInline {
		inherited := *w.heading
		inherited.isInherited = true
		w.heading = &inherited
	} else {
		w.heading = nil
	}
	return w
}

// findOpening finds the first letter in a line from an index on, where it begins or after a full stop.
func (l *layout) findOpening(ts tokens, from int, above tokens) (start int, o opening) {
	o = l.openingOf(ts[from:])
	if o.form == plainOpening || o.form != noOpening && (len(above) == 0 || !above.isUnfinished()) {
		return from, o
	}
	for i := from + 1; i < len(ts) && !ts.beginsNote(i-1); i++ {
		isAfterGreeting := ts[i-1].key == "," && i <= 3 && l.callsAide(ts[:i-1])
		isAfterStop := ts[i-1].in(" . ! ; ") || ts[i-1].in(closingQuotes) && ts[i].spaced && ts.at(i-2).in(sentenceEnds)
		if !isAfterStop && !isAfterGreeting {
			continue
		}
		if o := l.openingOf(ts[i:]); o.form != noOpening && o.form != namedOpening {
			return i, o
		}
	}
	return 0, opening{}
}

// callsAide reports whether some words call on the one who is to send a letter: "Hi ref", or "Berthier".
func (l *layout) callsAide(ts tokens) bool {
	isStranger := len(ts) == 1 && ts[0].isCapitalised() && l.scan(ts)[0].class == unknown
	return ts.holds(refereeWords) || isStranger && !strings.HasSuffix(ts[0].key, "ly")
}

// endOnFirstLine returns how much of the words after an opening is the letter's. It may put the letter in doubt.
func (l *layout) endOnFirstLine(o *opening, text tokens) int {
	if text.at(0).in(openingQuotes) {
		end := text.find(1, letterQuoteEnds) + 1
		if end < len(text) && l.beginsOtherMatter(text[text.nextWord(end):]) {
			return end
		}
		if end >= len(text) {
			return len(text)
		}
	}
	isReported := o.form == toldOpening || o.form >= namedOpening
	for i := 1; i < len(text); i++ {
		beginsSentence := text[i-1].in(sentenceEnds) && text[i].isWord
		if !beginsSentence && !text[i-1].in(" , and ") {
			continue
		}
		rest := text[i:min(i+mostNameTokens, len(text))]
		sentence := rest[:rest.find(0, sentenceEnds)]
		isOrder, next := l.isListedOrder(sentence), l.openingOf(rest)
		switch {
		case o.form == plainOpening: // all of its line is sent, so that the line on a receipt reads back
			if isOrder {
				o.caution = fmt.Sprintf("%q is sent in the letter, and is no order.", excerpt(sentence.written()))
			}
		case !beginsSentence:
			if isOrder || isReported && (l.mayBeOwnOrder(sentence) || next.isFirm()) {
				o.addDoubt("Part of this could be an order, or another letter. " +
					"If so, give it a line of its own.")
			}
		case isOrder, next.isFirm() && next.form != toldOpening:
			return i
		case isReported && (l.beginsOtherMatter(sentence) || isClosing(rest.written())):
			return i
		case o.form == directedOpening:
			return i
		case o.form == toldOpening, l.isCommand(sentence), l.recallsLetter(sentence):
			// What follows "Tell Ney ..." may be said to the referee.
			o.addDoubt(unclearLetterEnd)
		}
	}
	return len(text)
}

// beginsOtherMatter reports whether some words after a letter seem to be an order, or another letter.
func (l *layout) beginsOtherMatter(ts tokens) bool {
	ts = ts[:min(mostNameTokens, len(ts))]
	return l.mayBeOwnOrder(ts) || l.beginsDealing(ts, 0) || l.openingOf(ts).isFirm() || ts.holds(refereeWords)
}

// send puts the letter of a row on the sheet, unless it is in doubt or something is wrong with it.
func (l *layout) send(w *row) {
	l.belowLetter = true
	text := w.letter.wording()
	switch {
	case w.letter.err != nil:
		l.refuse(w.line, nil, w.letter.err)
	case w.letter.isToNobody():
		l.setAsideLetter(w)
	case text == "" || utf8.RuneCountInString(text) > limits.LongestLetter:
		l.addError(w.line, nil, "Write the letter after the name, in no more than %d letters.", limits.LongestLetter)
	default:
		if w.letter.caution != "" {
			l.addWarning(w.line, nil, "%s", w.letter.caution)
		}
		doubt := cmp.Or(w.doubt, w.letter.doubt, w.letter.asideDoubt())
		for _, to := range w.letter.recipients {
			if doubt == "" || l.offer(w.line, nil, "Letter to "+l.World.Name(to)+": "+text, doubt) {
				l.sheet.Letters = append(l.sheet.Letters, belief.Letter{From: l.Commander.ID, To: to.ID, Text: text})
			}
		}
	}
}

// setAsideLetter accounts for a letter to nobody in the game. It holds the turn if it has anything of an order in it.
func (l *layout) setAsideLetter(w *row) {
	why := "This seems to be a letter, but to no commander, so it is neither sent nor carried out. " +
		"To send it, begin: " + l.Rules.Letters.Says[0] + " to NAME:"
	if l.mayMatter(w.letter.text) {
		l.offerAsNote(w.ts, why)
	} else {
		l.addWarning(w.line, nil, "%s", why)
	}
}

// wording returns the text of a letter as it is sent, without any quotation marks around it.
func (lt *letter) wording() string {
	if lt.barred != "" {
		return lt.barred
	}
	ts := lt.text
	closing := ts.find(1, letterQuoteEnds)
	isQuoted := ts.at(0).in(openingQuotes) && closing >= ts.afterLastWord() && closing < len(ts)
	if isQuoted && lt.form != plainOpening {
		ts = ts[1:closing]
	}
	return ts[ts.skip(0, afterNameMarks):].written()
}
