package world

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"warden/engine/internal/value"
	"warden/internal/english"
	"warden/internal/fault"
	"warden/internal/naming"
)

var (
	timeOfDay = regexp.MustCompile(`(?i)T?\d?\d(:\d\d){1,2}(\.\d+)? ?([ap]\.?m\b\.?|Z|h\b|hrs\b|hours\b)?|` +
		`\b\d?\d(\.\d\d)? ?[ap]\.?m\b\.?|\b\d{4} ?(h|hrs|hours)\b|\b\d?\dh(\d\d)?\b`)
	datePart = regexp.MustCompile(`\pL+|\d+|[^\pL\d\s,./–-]`)

	// monthNames has each month in English, French and German.
	monthNames = []string{
		"january janvier januar", "february février februar", "march mars märz", "april avril", "may mai",
		"june juin juni", "july juillet juli", "august août", "september septembre", "october octobre oktober",
		"november novembre", "december décembre dezember",
	}
	weekdayNames = "monday tuesday wednesday thursday friday saturday sunday"
	spareWords   = strings.Fields("st nd rd th er the of on at")
)

// HasTimeOfDay reports whether a date is written with a time other than midnight, which [Calendar.ReadDate] drops.
func HasTimeOfDay(text string) bool {
	return strings.ContainsAny(timeOfDay.FindString(text), "123456789")
}

// ReadDate rewrites a date, as people write one, in the form that [ParseDate] reads. The calendar supplies a missing
// year or century. If the text can be read in several ways, the error gives them.
func (c Calendar) ReadDate(text string) (string, error) {
	if _, err := ParseDate(text); err == nil {
		return text, nil
	}
	quoted := strconv.Quote(english.Shorten(text, 70))
	var readings []writtenDate
	for _, written := range c.waysToRead(text) {
		if len(written.year) != len("1815") && c.Start.IsZero() {
			return "", fault.New("%s does not give its year in full, and there is no start to tell it by. "+
				"Write the year in four figures.", quoted)
		}
		readings = append(readings, c.inEachYear(written)...)
	}
	var dates, words []string
	for _, reading := range readings {
		if date := reading.format("2006-01", time.DateOnly); !slices.Contains(dates, date) {
			dates = append(dates, date)
			words = append(words, reading.format("January 2006", "2 January 2006"))
		}
	}
	switch len(dates) {
	case 0:
		return "", fault.New(`%s cannot be read as a date. Write it as "4 May 1813" or "1813-05-04".`, quoted)
	case 1:
		return dates[0], nil
	}
	return "", fault.New("%s could be %s. Write one of those.", quoted, english.Series(words, "or"))
}

// writtenDate is one way to read a date. Its parts are figures, and the year or the day may be missing.
type writtenDate struct{ year, month, day string }

// waysToRead sorts the parts of a date into year, month and day in each order that people use.
func (c Calendar) waysToRead(text string) []writtenDate {
	text = timeOfDay.ReplaceAllString(text, " ")
	figures, month, monthIsFirst := partsOfDate(text)
	isYear := func(i int) bool { return len(figures[i]) == len("1815") }
	var ways []writtenDate
	switch {
	case month != "" && len(figures) == 1 && isYear(0):
		return []writtenDate{{year: figures[0], month: month}}
	case month != "" && len(figures) == 1 && monthIsFirst && c.Months > 0: // Oct-12, as a spreadsheet shows a month
		return []writtenDate{{month: month, day: figures[0]}, {year: figures[0], month: month}}
	case month != "" && len(figures) == 1:
		return []writtenDate{{month: month, day: figures[0]}}
	case month != "" && len(figures) == 2 && isYear(0):
		return []writtenDate{{year: figures[0], month: month, day: figures[1]}}
	case month != "" && len(figures) == 2:
		return []writtenDate{{year: figures[1], month: month, day: figures[0]}}
	case month != "":
		return nil
	case len(figures) == 2 && isYear(0):
		return []writtenDate{{year: figures[0], month: figures[1]}}
	case len(figures) == 2 && isYear(1):
		return []writtenDate{{year: figures[1], month: figures[0]}}
	case len(figures) == 2:
		ways = []writtenDate{{month: figures[1], day: figures[0]}, {month: figures[0], day: figures[1]}}
	case len(figures) == 3 && isYear(0):
		return []writtenDate{{year: figures[0], month: figures[1], day: figures[2]}}
	case len(figures) == 3:
		ways = []writtenDate{
			{year: figures[2], month: figures[1], day: figures[0]},
			{year: figures[2], month: figures[0], day: figures[1]},
		}
		if !isYear(2) && strings.Contains(text, "-") {
			ways = append(ways, writtenDate{year: figures[0], month: figures[1], day: figures[2]})
		}
	}
	if len(ways) > 0 && strings.Contains(text, ".") { // Those who write dates with points put the day first.
		return ways[:1]
	}
	return ways
}

// partsOfDate returns the runs of figures in a date, and the number of any month that it names. If it has any other
// word, there are no parts.
func partsOfDate(text string) (figures []string, month string, monthIsFirst bool) {
	for _, part := range datePart.FindAllString(naming.Unaccented(text), -1) {
		named := slices.IndexFunc(monthNames, func(names string) bool {
			return beginsOneOf(part, naming.Unaccented(names))
		})
		switch {
		case strings.Trim(part, "0123456789") == "":
			figures = append(figures, part)
		case named >= 0 && month == "" && part != "jui": // which begins both juin and juillet
			month, monthIsFirst = strconv.Itoa(named+1), figures == nil
		case !slices.Contains(spareWords, part) && !beginsOneOf(part, weekdayNames):
			return nil, "", false
		}
	}
	return figures, month, monthIsFirst
}

// beginsOneOf reports whether a word is one of some names, or three or more of its first letters.
func beginsOneOf(word, names string) bool {
	return len(word) >= 3 && strings.Contains(" "+names, " "+word)
}

// inEachYear returns a date with its year in full, once for each year that may be meant. It gives none for a day that
// the month does not have, or for two figures of a year that is not in the campaign or next to it.
func (c Calendar) inEachYear(written writtenDate) []writtenDate {
	first, last := c.Start.Year(), c.end().Year()
	var dates []writtenDate
	try := func(year int) {
		date := writtenDate{year: strconv.Itoa(year), month: written.month, day: written.day}
		if !date.begins().IsZero() {
			dates = append(dates, date)
		}
	}
	year, _ := strconv.Atoi(written.year)
	switch len(written.year) {
	case len("1815"):
		try(year)
	case len("15"):
		for near := first - 1; near <= last+1; near++ {
			if near%100 == year {
				try(near)
			}
		}
	case 0:
		for year := first - 1; year <= last+1; year++ {
			try(year)
		}
		return c.duringOrNearest(dates)
	}
	return dates
}

// duringOrNearest keeps those of some dates that fall within the campaign or, if none does, the one nearest its start.
func (c Calendar) duringOrNearest(dates []writtenDate) []writtenDate {
	during := slices.DeleteFunc(slices.Clone(dates), c.misses)
	if len(during) > 0 || len(dates) == 0 {
		return during
	}
	daysOff := func(date writtenDate) int { return int(date.begins().Sub(c.Start).Abs().Hours() / 24) }
	return []writtenDate{slices.MinFunc(dates, func(a, b writtenDate) int { return daysOff(a) - daysOff(b) })}
}

// end returns the day after the last of the campaign.
func (c Calendar) end() time.Time { return c.Day(c.Turns + 1) }

// misses reports whether a date falls outside the campaign.
func (c Calendar) misses(date writtenDate) bool {
	return c.Start.IsZero() || date.begins().Before(c.Day(1)) || !date.begins().Before(c.end())
}

// begins returns the first moment of a date whose year is in full, or the zero time if there is no such date.
func (d writtenDate) begins() time.Time {
	date, _ := ParseDate(strings.TrimSuffix(d.year+"-"+d.month+"-"+d.day, "-"))
	return date
}

// format writes a date in one of two layouts of package time, by whether it has a day.
func (d writtenDate) format(monthly, daily string) string {
	if d.day == "" {
		return d.begins().Format(monthly)
	}
	return d.begins().Format(daily)
}

// coerceDates rewrites a text that is a date, or the names of a record that are dates, by [Calendar.ReadDate].
func (c Calendar) coerceDates(v value.Value) (value.Value, error) {
	if v.Kind() == value.Text {
		date, err := c.ReadDate(v.Text())
		return value.OfText(date), err
	}
	record := value.OfRecord(nil)
	for _, field := range v.Fields() {
		date, err := c.ReadDate(field.Name)
		if err != nil {
			return v, err
		}
		if !record.Get(date).IsNull() {
			return v, fault.New("%s is given twice. Keep one.", date)
		}
		record = record.With(date, field.Value)
	}
	return record, nil
}
