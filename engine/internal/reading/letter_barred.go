package reading

import (
	"strings"

	"warden/internal/english"
)

// This file reads a letter that is sent word for word. Its opening has a line to itself, and each line of its text
// begins with a bar. Nothing in that text can be taken for an order, a remark, or a part of a mail.

const letterBar = "|"

// liftBarredLetters takes the text of each such letter out of the rows, and keeps it with the row of its opening. So
// the later steps see only the opening, and whatever sets that aside sets aside the letter.
func (l *layout) liftBarredLetters() {
	isBarred := func(i int) bool { return strings.HasPrefix(l.textAt(i), letterBar) }
	for i := range l.rows {
		if !isBarred(i+1) || !l.isBareOpening(l.tokensOf(l.rows[i].text, i+1)) {
			continue
		}
		var lines []string
		for below := i + 1; below < len(l.rows) && (isBarred(below) || l.rows[below].isMerged); below++ {
			if isBarred(below) {
				lines = append(lines, strings.TrimPrefix(l.textAt(below), letterBar))
			}
			l.rows[below].text, l.rows[below].isMerged = "", true
		}
		l.rows[i].barred = english.Tidy(strings.Join(lines, "\n"))
	}
}

// isBareOpening reports whether a line is such as "Letter to Ney:", and has no more.
func (l *layout) isBareOpening(ts tokens) bool {
	o := l.openingOf(ts)
	return o.form == plainOpening && ts[len(ts)-1].key == ":" && (o.end == len(ts) || o.err != nil)
}

// closeBarredLetter makes a letter of the row of its opening. Only words that take it back can put it in doubt.
func (l *layout) closeBarredLetter(i int) row {
	w := l.rows[i]
	w.heading, w.letter = nil, &letter{opening: l.openingOf(w.ts), barred: w.barred}
	below := i + 1
	for below < len(l.rows) && l.rows[below].isGap() {
		below++
	}
	if below < len(l.rows) && !l.looksAddressed(l.rows[below].ts) {
		(&letterBody{layout: l, letter: w.letter}).heedRowBelow(i)
	}
	return w
}
