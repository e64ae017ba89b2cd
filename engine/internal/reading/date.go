package reading

import (
	"strings"

	"warden/internal/naming"
)

const yearDigits = 4

// afterDate returns the index after a date such as "1 May 1813", "May 1813" or "July1757" at i, or i.
func (ts tokens) afterDate(i int) int {
	month := i
	if day := ts.at(i); day.isNumberOrOrdinal() && len(day.key) <= 2 {
		month++
	}
	word, year := ts.at(month).key, ts.at(month+1)
	name := strings.TrimRight(word, digits)
	switch {
	case !months.has(name):
		return i
	case len(word) == len(name)+yearDigits: // "July1757"
		return month + 1
	case year.isNumber() && len(year.raw) == yearDigits && year.raw[0] != '0': // "march 0921" is to a hex
		return month + 2
	}
	return i
}

// afterTime returns the index after words at i that say when, or i.
func (ts tokens) afterTime(i int) int {
	first, second, third := ts.at(i), ts.at(i+1), ts.at(i+2)
	isMinutes := third.isNumber() && len(third.raw) == 2
	suffix := strings.TrimLeft(first.key, notACell+digits+".")
	followsHour := suffix != first.key || ts.at(i-1).isNumber()
	switch {
	case first.in(beforeDates) && second.isNumber() && third.in(months): // "on 3 May"
		return i + 3
	case first.isNumber() && second.key == ":" && isMinutes: // "14:00"
		return i + 3
	case first.in(beforeDates) && second.in(months): // "in November"
		return i + 2
	case first.key == "next" && second.in(periods): // "next month"
		return i + 2
	case first.in(timeWords): // "noon"
		return i + 1
	case amAndPM.has(suffix) && followsHour: // "3pm", or the end of "3 pm"
		return i + 1
	}
	return i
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
