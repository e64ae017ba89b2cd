package world

import (
	"fmt"
	"strconv"
	"time"

	"warden/engine/internal/shortcuts"
	"warden/engine/internal/value"
	"warden/internal/fault"
)

// Calendar gives each turn its date.
type Calendar struct {
	Start        time.Time // of turn 1; zero if the scenario gives none
	Months, Days int       // the length of a turn
	Turns        int       // the number of the last turn
	// Dawn is the hour at which a turn begins. If it is set, times are hours of the day.
	Dawn value.Number
}

// ParseDate reads "1712-10" or "1813-05-01".
func ParseDate(text string) (time.Time, error) {
	for _, layout := range []string{"2006-1-2", "2006-1"} {
		if date, err := time.Parse(layout, text); err == nil {
			return date, nil
		}
	}
	return time.Time{}, fault.New(`%q is not a date. Write the year first, as "1712-10" or "1813-05-01".`, text)
}

// Day returns when a turn begins. The opening turn, 0, has the date of turn 1.
func (c Calendar) Day(turn int) time.Time {
	passed := max(turn, 1) - 1
	start := c.Start
	if c.Months > 0 {
		start = start.AddDate(0, 0, 1-start.Day()) // the first of the month, since not every month has a 31st
	}
	return start.AddDate(0, passed*c.Months, passed*c.Days)
}

// format writes a turn's date in one of two layouts of package time, by whether turns are measured in days.
func (c Calendar) format(turn int, monthly, daily string) string {
	switch {
	case c.Start.IsZero():
		return "turn " + strconv.Itoa(turn)
	case c.Days == 0:
		return c.Day(turn).Format(monthly)
	}
	return c.Day(turn).Format(daily)
}

// Date gives a turn's date for programs: "1712-10".
func (c Calendar) Date(turn int) string { return c.format(turn, "2006-01", "2006-01-02") }

// Words gives a turn's date for people: "October 1712".
func (c Calendar) Words(turn int) string { return c.format(turn, "January 2006", "2 January 2006") }

// record gives a turn's date for rules.
func (c Calendar) record(turn int) value.Value {
	year, month, day := c.Day(turn).Date()
	return value.OfRecord([]value.Field{
		{Name: "day", Value: value.OfInt(day)},
		{Name: "iso", Value: value.OfText(c.Date(turn))},
		{Name: "month", Value: value.OfInt(int(month))},
		{Name: "words", Value: value.OfText(c.Words(turn))},
		{Name: "year", Value: value.OfInt(year)},
	})
}

// Date gives the date of the present turn for rules. It is cached for the turn, since a calendar does not
// change in play.
func (w *World) Date() value.Value {
	w.Scratch.Reads |= ReadTurn
	if w.date.IsNull() || w.dateTurn != w.Turn || shortcuts.Off {
		w.date = w.Calendar.record(w.Turn)
		w.dateTurn = w.Turn
	}
	return w.date
}

// Clock writes hours as "15:20", to the minute at or before.
func Clock(hours value.Number) string {
	minutes := hours.Mul(value.Whole(60)).Int()
	return fmt.Sprintf("%02d:%02d", minutes/60, minutes%60)
}

// At adds the time of day to a date, if the calendar has a clock.
func (c Calendar) At(date string, hours value.Number) string {
	if c.Dawn.Sign() == 0 {
		return date
	}
	return date + " " + Clock(hours)
}
