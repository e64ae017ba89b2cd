package reading

import (
	"strings"

	"warden/internal/english"
)

// This file reads a letter that is sent word for word. Its opening has a line to itself, and each line of its text
// begins with a bar. Nothing in that text can be taken for an order, a remark, or a part of a mail.

// liftBarredLetters takes the text of each such letter out of the rows, and keeps it with the row of its opening. So
// the later steps see only the opening, and whatever sets that aside sets aside the letter.
func (l *layout) liftBarredLetters() {
	for i := range l.rows {
		if _, isBarred := english.Unbarred(l.textAt(i + 1)); !isBarred || !l.isBareOpening(i) {
			continue
		}
		lines, end := l.barredLinesFrom(i + 1)
		if l.barsGoOnFrom(end) {
			continue // it is read as any other letter, in which a line that could be an order holds the turn
		}
		for below := i + 1; below < end; below++ {
			l.rows[below].text, l.rows[below].isMerged = "", true
		}
		l.rows[i].barred = english.Tidy(strings.Join(lines, "\n"))
	}
}

// barredLinesFrom gives the text of the barred lines that begin at a row, and the row after them.
func (l *layout) barredLinesFrom(start int) (lines []string, end int) {
	for end = start; end < len(l.rows); end++ {
		text, isBarred := english.Unbarred(l.textAt(end))
		if isBarred {
			lines = append(lines, text)
		} else if !l.rows[end].isMerged {
			break
		}
	}
	return lines, end
}

// barsGoOnFrom reports whether a letter may not end where its barred lines do. The next may have a bar in its text,
// or a mail program may have broken a line in two.
func (l *layout) barsGoOnFrom(end int) bool {
	if strings.HasPrefix(l.textAt(end), "|") {
		return true
	}
	for i := end; l.textAt(i) != "" && !l.isBareOpening(i); i++ {
		if _, isBarred := english.Unbarred(l.textAt(i)); isBarred {
			return true
		}
	}
	return false
}

// isBareOpening reports whether a row is such as "Letter to Ney:", and has no more.
func (l *layout) isBareOpening(i int) bool {
	ts := l.tokensOf(l.rows[i].text, i+1)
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
