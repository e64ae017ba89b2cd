package reading

import (
	"regexp"
	"slices"

	"warden/engine/internal/belief"
)

// skipSubject is why the subject of a mail is left out.
const skipSubject = "subject"

// subjectLabel begins a subject. It captures any "Re:", which shows that the words are those of the mail answered.
var subjectLabel = regexp.MustCompile(`(?i)^\s*subject\s?:((?:\s*(?:re|aw|sv|antw)\s?:)*)(?:\s*(?:fwd?|wg|tr)\s?:)*`)

// markSubjects finds the Subject lines, and the headings in them.
func (l *layout) markSubjects() {
	for i := range l.rows {
		w := &l.rows[i]
		parts := subjectLabel.FindStringSubmatch(w.text)
		if parts == nil || w.aside != "" {
			continue
		}
		w.isSubject = true
		w.ts = l.tokensOf(w.text[len(parts[0]):], w.line)
		w.heading = l.subjectHeading(w.ts)
		if isReply := parts[1] != ""; isReply && w.heading != nil && w.heading.kind != draftHeading {
			w.heading = nil // a reply to the last report has that report's turn in its subject
		}
	}
}

// readSubjects offers the orders in the Subject lines, unless the body gives the same. It comes last, so as to know.
func (l *layout) readSubjects() {
	for _, w := range l.rows {
		if !w.isSubject {
			continue
		}
		ts := w.ts
		if colon := ts.index(":"); colon > 0 && !l.hasOwnUnit(ts[:colon]) && !l.holdsOrder(ts[:colon]) {
			ts = ts.asLineFrom(colon + 1) // "Turn 1: ..."
		}
		switch {
		case l.holdsLetter(w.ts):
			l.offerAsNote(w.ts, "A letter in the subject of a mail is not sent. To send it, write it in the body.")
		case !l.mayBeOwnOrder(ts) && !l.beginsDealing(ts, 0), l.repeatsTheBody(ts):
			l.skip(w.line, skipSubject)
		case w.withheld != "":
			l.offerAsNote(ts, w.withheld)
		default:
			l.doubtAbove = "This order is in the subject of the mail, and not in its body."
			l.readParagraph(ts)
			l.doubtAbove = ""
		}
	}
}

// holdsLetter reports whether a line has both the opening of a letter and some of its text.
func (l *layout) holdsLetter(ts tokens) bool {
	o := l.openingOf(ts)
	return o.isFirm() && o.recipients != nil && ts.nextWord(o.end) < len(ts) && !ts.holds(orderingWords)
}

// repeatsTheBody reports whether some words give orders, and only such as are on the sheet already.
func (l *layout) repeatsTheBody(ts tokens) bool {
	trial := &reader{Belief: l.Belief, lexicon: l.lexicon, lines: l.lines, accepts: func(string) bool { return true }}
	trial.readParagraph(slices.Clone(ts))
	trial.settle()
	isNew := func(order belief.Order) bool {
		given := l.offered.Rival(order)
		return given == nil || !given.SameAs(order)
	}
	return len(trial.sheet.Orders) > 0 && len(trial.sheet.Dealings) == 0 && trial.sheet.Errors() == 0 &&
		!slices.ContainsFunc(trial.sheet.Orders, isNew)
}
