package world

import (
	"strings"
	"testing"
	"time"
)

func TestDatesAsPeopleWriteThem(t *testing.T) {
	startingOn := func(year, month, day int) time.Time {
		return time.Date(year, time.Month(month), day, 0, 0, 0, 0, time.UTC)
	}
	tenDays := Calendar{Start: startingOn(1815, 6, 10), Days: 1, Turns: 10}
	summer := Calendar{Start: startingOn(1815, 6, 1), Days: 1, Turns: 90}
	newYear := Calendar{Start: startingOn(1799, 12, 25), Days: 1, Turns: 5}
	twoYears := Calendar{Start: startingOn(1712, 10, 1), Months: 1, Turns: 24}

	for _, c := range []struct {
		calendar    Calendar
		texts, want string // the texts have | between them
	}{
		{tenDays, "1815-06-16|16 June 1815|June 16th|16/6/1815|6/16/1815|16.6.15|16.06.|16/6|16-Jun-15", "1815-06-16"},
		{tenDays, "Fri. the 16th of June|June 16, 1815|1815/6/16|16 juin '15|16. Juni 1815|16JUN1815", "1815-06-16"},
		{tenDays, "1815-06-16 14:30|1815-06-16T00:00:00Z|16 June at 2.30 p.m.|1400 hrs, 16/6/15", "1815-06-16"},
		{tenDays, "12/6/1815|12/6/15", "could be 12 June 1815 or 6 December 1815."},
		{tenDays, "15-06-16", "could be 15 June 1816 or 16 June 1815."},
		{tenDays, "15-06-20", "1815-06-20"},
		{tenDays, "25/6/15|25 June", "1815-06-25"},
		{tenDays, "6.12.1815|6 décembre 1815|6. Dez. 1815", "1815-12-06"},
		{tenDays, "1/2/1815", "could be 1 February 1815 or 2 January 1815."},
		{tenDays, "31 June|soon|16 June or 17 June|June|42171|16/6/815|16 June?|1 jui|16/6/55|", "cannot be read"},
		{summer, "6/7/1815|6/7", "could be 6 July 1815 or 7 June 1815."},
		{newYear, "2 Jan|2.1.00", "1800-01-02"},
		{twoYears, "March 1713|3/1713|1713/3", "1713-03"},
		{twoYears, "4 May", "could be 4 May 1713 or 4 May 1714."},
		{twoYears, "Mar-13", "or March 1713."},
		{Calendar{}, "4 May 1813|1813.05.04", "1813-05-04"},
		{Calendar{}, "4 May|4.5.13", "does not give its year in full"},
	} {
		for text := range strings.SplitSeq(c.texts, "|") {
			got, err := c.calendar.ReadDate(text)
			if got != c.want && (err == nil || !strings.Contains(err.Error(), c.want)) {
				t.Errorf("%q gives %q, %v, want %s", text, got, err, c.want)
			}
		}
	}
}
