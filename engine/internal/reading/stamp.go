package reading

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"warden/engine/internal/belief"
	"warden/internal/fault"
)

// Stamp returns the line that ties a pre-filled sheet to its commander, and to the turn whose orders are called for.
func Stamp(v *belief.Belief) string {
	return fmt.Sprintf("# Warden order sheet for %s, turn %d", v.Commander.ID, v.OrdersTurn)
}

// stampLine matches any sheet's stamp, and captures its commander and its turn.
var stampLine = regexp.MustCompile(`(?mi)^[\s"]*#\s*Warden order sheet for ([\pL\pN_]+), turn (\d+)`)

// CheckStamp returns a fault if a text was pre-filled for another commander or another turn or, having no stamp, is
// headed as another's orders. Quotations and signatures do not count. A text with no stamp and no heading passes.
func CheckStamp(v *belief.Belief, text string) error {
	lines := strings.Split(text, "\n")
	l := newLayout(&reader{Belief: v, lexicon: newLexicon(v), lines: lines, unread: unreadLines(lines)})
	var own []string
	for _, w := range l.rows {
		if w.aside == "" {
			own = append(own, w.text)
		}
	}
	parts := stampLine.FindStringSubmatch(strings.Join(own, "\n"))
	if parts == nil {
		return l.checkHeading()
	}
	commander, turn := parts[1], parts[2]
	if commander != v.Commander.ID {
		return fault.New("This is the order sheet of %s, and was given as that of %s. Check whose file it is.",
			commander, v.Commander.ID)
	}
	if turn != strconv.Itoa(v.OrdersTurn) {
		return fault.New("This order sheet is for turn %s, and the orders awaited are for turn %d. "+
			"Ask for the right sheet or, if these are the orders meant, delete its first line.", turn, v.OrdersTurn)
	}
	return nil
}

// findStamp returns the index of the first row that holds this turn's stamp, even in a quotation, or the number of
// rows. What follows the stamp is looked at too, so that turn 12 does not pass for turn 1.
func (l *layout) findStamp() int {
	stamp := Stamp(l.Belief)
	for i := range l.rows {
		if text := l.textAt(i); strings.Contains(text+" ", stamp+" ") || strings.Contains(text, stamp+`"`) {
			return i
		}
	}
	return len(l.rows)
}

// isWrappedComment reports whether a line is the end of a comment of the pre-filled sheet, which a mail program has
// broken off. Such comments list orders, so their ends would otherwise be read as the player's.
func (l *layout) isWrappedComment(index int) bool {
	ts := l.rows[index].ts
	if index <= l.stampRow || !l.rows[index].isOpen() || ts.isComment() || l.openingOf(ts).isFirm() {
		return false
	}
	above, line := strings.Trim(l.rows[index-1].text, "> "), l.textAt(index)
	isUnfinishedComment := strings.HasPrefix(above, "#") && !strings.HasSuffix(above, ".")
	if !isUnfinishedComment || strings.Contains(line, ":") || !couldBeWrapped(above, line) {
		return false
	}
	endsAnItem := ts.at(l.addressAt(ts, 0).end).key == ";" // "Oberg; hold" is from "merge into Oberg; hold"
	return endsAnItem || !l.isOrder(ts)
}

// couldBeWrapped reports whether two lines have the lengths of one line of the pre-filled sheet that has been wrapped.
func couldBeWrapped(above, line string) bool {
	const (
		narrowestMail = 55 // no mail program wraps a shorter line
		sheetWidth    = 80 // the sheet's own lines are shorter than this
	)
	width := utf8.RuneCountInString
	firstWord := strings.Fields(line)[0]
	return width(above)+width(firstWord) >= narrowestMail && width(above)+width(line) < sheetWidth
}

// rememberQuotedOrder notes a line of this turn's sheet that has been filled in where the reply quotes it, as in
// "> 1st Division: scout".
func (l *layout) rememberQuotedOrder(index int) {
	ts := l.rows[index].ts
	if l.rows[index].line <= l.stampRow || l.rows[index].aside != skipQuotation {
		return
	}
	to := l.addressAt(ts, ts.skip(0, " > "))
	if to.found() && ts.at(to.end).key == ":" && l.holdsOrder(ts[to.end:]) {
		l.quoted = append(l.quoted, mention{ts[0].line, to.units[0]})
	}
}
