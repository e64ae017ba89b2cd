package reading

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// This file finds which turn a heading speaks of.

// shortTurn is "T2", and "Turn2".
var shortTurn = regexp.MustCompile(`^(?:t|turn)(\d{1,3})$`)

// timing is how a time stands to the turn whose orders are awaited.
type timing int

const (
	noTiming timing = iota
	realDate        // of the players' world, which says nothing of the turn
	thisTurn
	otherTurn // by its number or its date, in which there may be a slip
	laterTurn
	earlierTurn
)

// timingAt reads the time that some words, without their marks, give at i. It returns the index after it.
func (l *layout) timingAt(words tokens, i int) (timing, int) {
	first, second := words.at(i), words.at(i+1)
	number := i + 1
	if second.in(numberSigns) {
		number++
	}
	switch short := shortTurn.FindStringSubmatch(first.key); {
	case first.in(turnLabels) && l.isDateAt(words, i+1):
		return l.dateAt(words, i+1)
	case first.in(turnWords) && turnNumber(words.at(number)) > 0 && !l.namesUnit(words, number):
		return l.timingOf(turnNumber(words[number])), number + 1
	case second.in(turnWords) && first.isNumberOrOrdinal() && !first.isNumber() && turnNumber(words.at(i+2)) == 0:
		return l.timingOf(turnNumber(first)), i + 2
	case short != nil && !l.places.has(words, i) && !l.namesUnit(words, i):
		n, _ := strconv.Atoi(short[1])
		return l.timingOf(n), i + 1
	case first.in(thisTurnWords) && second.in(turnWords):
		return thisTurn, i + 2
	case first.in(laterWords) && second.in(turnWords), first.in(turnWords) && second.key == "after":
		return laterTurn, i + 2
	case first.in(earlierWords) && (second.in(turnWords) || second.in(" orders moves time ")):
		return earlierTurn, i + 2
	case first.key == "today":
		return thisTurn, i + 1
	case first.key == "tomorrow":
		return laterTurn, i + 1
	case first.key == "yesterday":
		return earlierTurn, i + 1
	}
	return l.dateAt(words, i)
}

func (l *layout) timingOf(turn int) timing {
	if turn == l.OrdersTurn {
		return thisTurn
	}
	return otherTurn
}

// turnNumber returns the number that a word such as "2", "two" or "II" gives to a turn, or 0.
func turnNumber(t token) int {
	if n, err := strconv.Atoi(t.key); err == nil && len(t.key) < yearDigits {
		return n
	}
	if t.key == "i" { // "next turn I ..."
		return 0
	}
	return max(slices.Index(cardinals, t.key), slices.Index(romanNumerals, t.key)) + 1
}

func (l *layout) isDateAt(words tokens, i int) bool {
	when, _ := l.dateAt(words, i)
	return when != noTiming
}

// dateAt reads "November", "2 May", "May 2nd 1813" or "1813-05-02" at i.
func (l *layout) dateAt(words tokens, i int) (timing, int) {
	if when, end := l.figuresAt(words, i); when != noTiming {
		return when, end
	}
	day, at := dayOfMonth(words.at(i)), i
	if day > 0 {
		at = words.skip(i+1, " of ")
	}
	name := strings.TrimRight(words.at(at).key, digits) // "July1757"
	month := monthCalled(name)
	if month == 0 || l.namesUnit(words, at) || l.places.has(words, at) {
		return noTiming, i
	}
	end := at + 1
	if after := dayOfMonth(words.at(end)); day == 0 && after > 0 && !l.units.has(words, end) {
		day, end = after, end+1
	}
	year := yearIn(words[at].key[len(name):])
	if year == 0 && yearIn(words.at(end).raw) > 0 {
		year, end = yearIn(words[end].raw), end+1
	}
	// "March" and "May" are also verbs, and the number after the first may be that of a hex.
	hasYear := year > 0 && !l.places.has(words, end-1)
	isSurelyMonth := day > 0 || hasYear || words.at(at-1).in(beforeMonths) && end == len(words)
	if !isSurelyMonth && (l.verbs.has(words, at) || name == "may" && len(words) > 1) {
		return noTiming, i
	}
	return l.timingOfDate(year, month, day), end
}

// figuresAt reads a date in figures at i, with its day and its month in either order.
func (l *layout) figuresAt(words tokens, i int) (timing, int) {
	var figures []int
	end := i
	for ; len(figures) < 3 && end < len(words) && strings.Trim(words[end].raw, digits+".") == ""; end++ {
		for part := range strings.SplitSeq(words[end].raw, ".") {
			n, _ := strconv.Atoi(part)
			figures = append(figures, n)
		}
	}
	if len(figures) != 3 {
		return noTiming, i
	}
	slices.Sort(figures)
	low, high, year := figures[0], figures[1], figures[2]
	if year < 1000 || low < 1 || low > 12 || high > 31 {
		return noTiming, i
	}
	return min(l.timingOfDate(year, time.Month(low), high), l.timingOfDate(year, time.Month(high), low)), end
}

// timingOfDate compares a date with the turn's. Its year and its day are 0 if they are not given.
func (l *layout) timingOfDate(year int, month time.Month, day int) timing {
	calendar := l.World.Calendar
	if calendar.Start.IsZero() || l.hasRealDate(strconv.Itoa(year)) {
		return realDate
	}
	end := calendar.Day(l.OrdersTurn + 1)
	for date := calendar.Day(l.OrdersTurn); date.Before(end); date = date.AddDate(0, 0, 1) {
		if date.Month() == month && (year == 0 || year == date.Year()) && (day == 0 || day == date.Day()) {
			return thisTurn
		}
	}
	return otherTurn
}

// monthCalled returns the month that has this name, or whose name begins with these three letters; or 0.
func monthCalled(word string) time.Month {
	for month := time.January; month <= time.December; month++ {
		name := month.String()
		isShort := strings.EqualFold(word, name[:3]) || word == "sept" && month == time.September
		if isShort || strings.EqualFold(word, name) {
			return month
		}
	}
	return 0
}

func dayOfMonth(t token) int {
	day, _ := strconv.Atoi(t.key)
	if day > 31 || len(t.key) > 2 {
		return 0
	}
	return day
}

func yearIn(word string) int {
	year, _ := strconv.Atoi(word)
	if len(word) != yearDigits || year < 1000 {
		return 0
	}
	return year
}
