package reading

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"warden/engine/internal/belief"
	"warden/engine/internal/value"
	"warden/internal/english"
)

// This file has the way in, and the reader, on which every stage notes what it finds.

// Limits on how much of a player's text is kept or repeated, in letters.
const (
	longestNote    = 2000 // an order's note
	longestQuote   = 200  // a line that is shown with its problem, or a text that is an argument
	longestExcerpt = 60   // words that a message repeats
)

// Read reads a sheet, and then each addition to it. An addition's order to a unit replaces an earlier one, and mends
// the errors about that unit or about no unit.
//
// The result is never nil, and keeps texts. What is wrong with a text is among the sheet's problems. Read does not
// store the sheet in v, and does not check whose it is: see [CheckStamp].
func Read(v *belief.Belief, texts ...string) *belief.Sheet {
	return ReadAccepting(v, func(string) bool { return false }, texts...)
}

// ReadAccepting is [Read] for a writer who has confirmed some readings. accepts is asked about each that is in doubt.
func ReadAccepting(v *belief.Belief, accepts func(reading string) bool, texts ...string) *belief.Sheet {
	sheet := &belief.Sheet{Texts: texts}
	words := newLexicon(v)
	for _, text := range texts {
		lines := strings.Split(text, "\n")
		r := &reader{Belief: v, lexicon: words, lines: lines, unread: unreadLines(lines), accepts: accepts}
		r.readLines()
		r.warnOfUnordered()
		r.warnIfUnclear()
		r.addTo(sheet)
	}
	return sheet
}

// reader is the state of reading one text.
type reader struct {
	*belief.Belief
	*lexicon
	discourse

	lines  []string
	unread []string     // for each line, why it is no part of the orders, or ""
	sheet  belief.Sheet // what this text alone has given so far
	// offered has every order that has been read, in doubt or not, so that confirming one changes no other's reading.
	offered belief.Sheet

	accepts func(reading string) bool // whether the writer has confirmed a reading
	// doubtAbove is why the orders in the lines in hand are in doubt whatever they say, as under a heading; or "".
	doubtAbove string

	quoted []mention // the units whose orders have been typed into a quotation of this turn's sheet

	declined bool // whether a line says that there are no orders, or takes one back

	belowLetter bool // whether a letter has been read, and no order to a unit since
}

// mention is a line that names a unit, and gives it no order.
type mention struct {
	line int
	unit *value.Ref
}

// addTo lays what has been read over the sheet that the earlier texts gave.
func (r *reader) addTo(sheet *belief.Sheet) {
	for _, order := range r.sheet.Orders {
		sheet.Put(order)
	}
	for _, dealing := range r.sheet.Dealings {
		sheet.Deal(dealing)
	}
	sheet.Letters = append(sheet.Letters, r.sheet.Letters...)
	sheet.Confirmed = append(sheet.Confirmed, r.sheet.Confirmed...)
	sheet.Unclear = r.sheet.Unclear && !sheet.HasOrders()

	sheet.Problems = slices.DeleteFunc(sheet.Problems, r.mends)
	for i := range sheet.Problems {
		sheet.Problems[i].Line = 0 // it is not a line of this text
	}
	slices.SortStableFunc(r.sheet.Problems, func(a, b belief.Problem) int { return cmp.Compare(a.Line, b.Line) })
	sheet.Problems = append(sheet.Problems, r.sheet.Problems...)

	slices.SortStableFunc(r.sheet.Skipped, func(a, b belief.Skipped) int { return cmp.Compare(a.Line, b.Line) })
	sheet.Skipped = r.sheet.Skipped
}

// mends reports whether this text does away with a problem of an earlier one. All that lasts is an error about a unit
// that this text gives no order.
func (r *reader) mends(p belief.Problem) bool {
	return !p.IsError() || p.Unit == "" || r.hasOrdered(r.World.Lookup(value.Unit, p.Unit))
}

// warnOfUnordered warns of the units that have no order, though the writer may think that he has given them one.
func (r *reader) warnOfUnordered() {
	for _, m := range r.quoted {
		if !r.hasOrdered(m.unit) {
			r.addWarning(m.line, m.unit,
				"This order is inside a quotation, so it is not read. If it is meant, write it above the quotation.")
		}
	}
}

// warnIfUnclear marks a text that has words in it but nothing like an order, such as "Nice weather.", so that it is
// not taken for a decision to do nothing.
func (r *reader) warnIfUnclear() {
	triesToOrder := r.sheet.HasOrders() || len(r.sheet.Letters) > 0 || r.sheet.Errors() > 0 || r.sheet.Confirmed != nil
	isBlank := len(r.sheet.Skipped) == 0 && len(r.sheet.Problems) == 0
	if triesToOrder || isBlank || r.declined || len(r.unitsTakingOrders()) == 0 {
		return
	}
	r.sheet.Unclear = true
	aside := ""
	if slices.Contains(r.unread, skipQuotation) {
		aside = " Quoted text is not read, so copy any orders in it to the top."
	}
	r.addWarning(1, nil, "This sheet names no unit, so it does not count as orders. To give none, write %q.%s",
		r.Rules.NoOrders[0], aside)
}

// hasOrdered reports whether this text has given a unit an order so far.
func (r *reader) hasOrdered(unit *value.Ref) bool { return len(r.sheet.For(unit)) > 0 }

// addError notes something that keeps a line from giving its order. The unit that it is about may be nil.
func (r *reader) addError(line int, unit *value.Ref, format string, args ...any) {
	r.addProblem("error", line, unit, fmt.Sprintf(format, args...))
}

// addWarning notes something that the writer may not have meant. The unit that it is about may be nil.
func (r *reader) addWarning(line int, unit *value.Ref, format string, args ...any) {
	r.addProblem("warning", line, unit, fmt.Sprintf(format, args...))
}

func (r *reader) addProblem(severity string, line int, unit *value.Ref, message string) {
	r.sheet.Problems = append(r.sheet.Problems, belief.Problem{
		Line:     line,
		Severity: severity,
		Message:  strings.TrimSpace(message),
		Text:     r.quote(line),
		Unit:     unit.Value().Text(),
	})
}

// Why a line is skipped, in the words that its writer is shown.
const (
	skipQuotation = "quoted text"
	skipSignature = "signature"
	skipComment   = "comment"
	skipHeading   = "heading"
	skipTalk      = "no unit or order in it"
)

// skip notes that a line gives no order. A line whose parts are skipped one after another is listed once.
func (r *reader) skip(line int, reason string) {
	if last := len(r.sheet.Skipped) - 1; last >= 0 && r.sheet.Skipped[last].Line == line {
		return
	}
	r.sheet.Skipped = append(r.sheet.Skipped, belief.Skipped{Line: line, Reason: reason, Text: r.quote(line)})
}

// quote gives the text of a line, to be shown back to its writer.
func (r *reader) quote(line int) string {
	return english.Shorten(strings.TrimSpace(r.lines[line-1]), longestQuote)
}

// excerpt shortens a player's words to fit in a message.
func excerpt(text string) string { return english.Shorten(text, longestExcerpt) }
