package reading

import (
	"slices"
	"strconv"
	"strings"

	"warden/engine/internal/value"
	"warden/internal/naming"
)

// This file finds dates, times of day and numbered turns, and compares them with the turn whose orders are awaited.

const yearDigits = 4

// afterDayNumber returns the index after the "1" or "1st" that may begin a date at i, or i.
func (ts tokens) afterDayNumber(i int) int {
	if day := ts.at(i); day.isNumberOrOrdinal() && len(day.key) <= 2 {
		return i + 1
	}
	return i
}

// afterDate returns the index after a date such as "1 May 1813", "May 1813" or "July1757" at i, or i.
func (ts tokens) afterDate(i int) int {
	month := ts.afterDayNumber(i)
	word, year := ts.at(month).key, ts.at(month+1)
	name := strings.TrimRight(word, digits)
	switch {
	case !months.has(name):
		return i
	case len(word) == len(name)+yearDigits: // "July1757"
		return month + 1
	case yearIn(year.raw) > 0: // "march 0921" is to a hex
		return month + 2
	}
	return i
}

// timeAt matches a date, a time of day or a numbered turn, or gives nil. One that means the turn in hand is a filler.
func (r *reader) timeAt(ts tokens, i int) *term {
	end := max(ts.afterClock(i), ts.afterNumberedPeriod(i), r.afterDay(ts, i))
	if end == i {
		return nil
	}
	t := ts.span(i, end, timeWord)
	comesFirst := ts[i].opens || ts.at(i-1).in(quotes)
	isDateline := comesFirst && ts.afterDate(i) == end && ts.at(end).key == ","
	if isDateline { // it says when the order was written
		r.checkDate(t.ts)
	}
	if isDateline || r.isDue(t.ts) {
		t.class = filler
	}
	return t
}

// afterClock returns the index after a time such as "14:00" or "3 pm" at i, or i.
func (ts tokens) afterClock(i int) int {
	first, second, third := ts[i], ts.at(i+1), ts.at(i+2)
	suffix := strings.TrimLeft(first.word, digits+".")
	hasMinutes := second.key == ":" && third.isNumber() && len(third.raw) == 2 && !third.spaced
	switch {
	case first.isNumber() && hasMinutes:
		return i + 3
	case suffix != first.word && amAndPM.has(suffix): // "3pm"
		return i + 1
	case first.isNumber() && second.in(amAndPM):
		return i + 2
	}
	return i
}

// afterNumberedPeriod returns the index after "turn 3" or "3rd turn" at i, or i.
func (ts tokens) afterNumberedPeriod(i int) int {
	first, second := ts[i], ts.at(i+1)
	numberFollows := first.in(periods) && (second.isNumber() || slices.Contains(cardinals, second.word))
	ordinalLeads := first.isNumberOrOrdinal() && !first.isNumber() && second.in(periods)
	if !second.opens && (numberFollows || ordinalLeads) {
		return i + 2
	}
	return i
}

// afterDay returns the index after a date or a month at i, or i. A month that is also a common word, as "May" is, must
// have a year or a word such as "in" to show it.
func (r *reader) afterDay(ts tokens, i int) int {
	month := ts.afterDayNumber(i)
	if end := ts.afterDate(i); end > i && (end == month+1 || !r.places.has(ts, month+1)) {
		return end
	}
	name := ts.at(month)
	hasDay := month > i
	if !name.in(months) || hasDay && name.opens {
		return i
	}
	if isName := r.places.has(ts, month) || r.units.has(ts, month); isName && !ts.leadsToTime(i) {
		return i
	}
	isLedTo := ts.at(i-1).in(beforeMonths) && name.isCapitalised() || hasDay && ts.at(i-1).key == "on" // "on 1 May"
	if classOf(name) != 0 && !isLedTo {
		return i
	}
	return month + 1
}

// leadsToTime reports whether "Orders for", or a "For" that opens the line, comes before i. No place would follow.
func (ts tokens) leadsToTime(i int) bool {
	before := ts.at(i - 1)
	return before.key == "for" && (before.opens && before.isCapitalised() || ts.at(i-2).in(talkOfOrders))
}

// isDue reports whether a date or a numbered turn is that for which orders are awaited.
func (r *reader) isDue(when tokens) bool {
	if when.index("turn") >= 0 {
		number, _ := when.numberAt(1)
		return when.index(strconv.Itoa(r.OrdersTurn)) >= 0 || value.Equal(number, value.OfInt(r.OrdersTurn))
	}
	if r.World.Calendar.Start.IsZero() {
		return false
	}
	due := tokenize(r.World.Calendar.Words(r.OrdersTurn), 0)
	hasOtherWord := slices.ContainsFunc(when, func(t token) bool { return due.index(t.key) < 0 })
	return !hasOtherWord || foldDate(when.written()) == foldDate(due.written())
}

// checkDate warns if the first date in a heading is of another month than the turn's, as it may be an old sheet.
func (r *reader) checkDate(heading tokens) {
	if r.World.Calendar.Start.IsZero() {
		return
	}
	for i := range heading {
		end := heading.afterDate(i)
		if end == i {
			continue
		}
		due := r.World.Calendar.Words(r.OrdersTurn)
		monthAndYear := heading[max(i, end-2):end].written()
		if !strings.HasSuffix(foldDate(due), foldDate(monthAndYear)) {
			r.addWarning(heading[i].line, nil, "This is dated %s, and the orders awaited are for %s.",
				heading[i:end].written(), due)
		}
		return
	}
}

// foldDate makes "July 1757" and "july1757" the same.
func foldDate(date string) string { return strings.ReplaceAll(naming.Fold(date), " ", "") }
