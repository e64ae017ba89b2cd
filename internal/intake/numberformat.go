package intake

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/xuri/excelize/v2"
	"github.com/xuri/nfp"
)

// meaning is what a format says that a number stands for.
type meaning int

const (
	plainNumber meaning = iota
	calendarDate
	timeOfDay
	duration
	plainText
)

const textFormat = 49 // the id of the format @

// builtInFormats has the ids of the formats for dates, times and text that a workbook need not spell out
// (ECMA-376, part 1, 18.8.30). Those that are a date in one East Asian language and a time in another are among the
// dates, since a date with no whole days is given as a time.
var builtInFormats = map[meaning][]int{
	calendarDate: {
		14, 15, 16, 17, 22,
		27, 28, 29, 30, 31, 34, 35, 36, 50, 51, 52, 53, 54, 55, 56, 57, 58,
		71, 72, 73, 74, 77, 81,
	},
	timeOfDay: {18, 19, 20, 21, 32, 33, 45, 47, 75, 76, 78, 80},
	duration:  {46, 79},
	plainText: {textFormat},
}

// numberFormat is as much of a format as bears on a number's value. Its words, rounding and signs do not.
type numberFormat struct {
	meaning meaning
	// digits and decimals are how many figures are always shown before and after the point.
	digits, decimals int
}

// numberFormats has the formats of one workbook.
type numberFormats struct {
	byStyle  []numberFormat
	from1904 bool // whether its dates count from 1904, and not from 1900
}

func readNumberFormats(file *excelize.File) (numberFormats, error) {
	properties, err := file.GetWorkbookProps()
	formats := numberFormats{from1904: properties.Date1904 != nil && *properties.Date1904}
	if file.Styles == nil || file.Styles.CellXfs == nil {
		return formats, err
	}
	byID := map[int]numberFormat{}
	for meaning, ids := range builtInFormats {
		for _, id := range ids {
			byID[id] = numberFormat{meaning: meaning}
		}
	}
	if file.Styles.NumFmts != nil {
		for _, custom := range file.Styles.NumFmts.NumFmt {
			byID[custom.NumFmtID] = parseFormat(custom.FormatCode)
		}
	}
	formats.byStyle = make([]numberFormat, len(file.Styles.CellXfs.Xf))
	for i, style := range file.Styles.CellXfs.Xf {
		if style.NumFmtID != nil {
			formats.byStyle[i] = byID[*style.NumFmtID]
		}
	}
	return formats, err
}

// parseFormat reads a code such as `0000` or `d mmm yyyy`, going by its section for positive numbers.
func parseFormat(code string) numberFormat {
	const longestCode = 255 // that a spreadsheet program takes
	if len(code) > longestCode {
		return numberFormat{}
	}
	parser := nfp.NumberFormatParser()
	sections := parser.Parse(code)
	if len(sections) == 0 {
		return numberFormat{}
	}
	tokens := sections[0].Items
	format := numberFormat{meaning: meaningOf(tokens)}
	figures := &format.digits
	for _, token := range tokens {
		switch token.TType {
		case nfp.TokenTypeZeroPlaceHolder:
			*figures += len(token.TValue)
		case nfp.TokenTypeDecimalPoint:
			figures = &format.decimals
		case nfp.TokenTypePercent, nfp.TokenTypeExponential, nfp.TokenTypeFraction, nfp.TokenTypeThousandsSeparator:
			return numberFormat{meaning: format.meaning} // its noughts are not those of a label
		}
	}
	return format
}

func meaningOf(tokens []nfp.Token) meaning {
	if slices.ContainsFunc(tokens, func(t nfp.Token) bool { return t.TType == nfp.TokenTypeElapsedDateTimes }) {
		return duration
	}
	letters := ""
	for _, token := range tokens {
		if token.TType == nfp.TokenTypeDateTimes {
			letters += strings.ToLower(token.TValue) + " "
		}
	}
	switch {
	case len(tokens) == 1 && tokens[0].TType == nfp.TokenTypeTextPlaceHolder:
		return plainText
	case letters == "":
		return plainNumber
	case strings.ContainsAny(letters, "hs") && !strings.ContainsAny(letters, "dy"): // an m beside these is for minutes
		return timeOfDay
	}
	return calendarDate
}

func (f numberFormats) of(style int) numberFormat {
	if style < 0 || style >= len(f.byStyle) {
		return numberFormat{}
	}
	return f.byStyle[style]
}

// text writes the number in a cell of some style.
func (f numberFormats) text(number float64, style int) string {
	const (
		mostDays    = 2_958_466 // from 1900 to the year 10000
		longestTime = 366       // in days; any more, though shown as a time, has a date in it
	)
	format := f.of(style)
	isTime := format.meaning == duration || number < 1 || format.meaning == timeOfDay && number < longestTime
	switch {
	case format.meaning == plainNumber || format.meaning == plainText || math.Abs(number) > mostDays:
		return format.padded(numberText(number))
	case isTime && number >= 0:
		return clockText(int(math.Round(number * secondsInDay)))
	case format.meaning != calendarDate && number > -longestTime && number < 0:
		return "-" + clockText(int(math.Round(-number*secondsInDay)))
	}
	return momentText(f.moment(number))
}

const secondsInDay = 24 * 60 * 60

// moment turns a count of days into a date and time. LibreOffice counts back from day 0 for the centuries before.
func (f numberFormats) moment(number float64) time.Time {
	days := math.Floor(number)
	date, _ := excelize.ExcelDateToTime(max(days, 0), f.from1904)
	seconds := math.Round((number - days) * secondsInDay)
	return date.AddDate(0, 0, int(min(days, 0))).Add(time.Duration(seconds) * time.Second)
}

// momentText writes "1815-06-16", and then the time unless it is midnight.
func momentText(moment time.Time) string {
	if sinceMidnight(moment) == 0 {
		return moment.Format(time.DateOnly)
	}
	return moment.Format(time.DateOnly) + " " + clockText(sinceMidnight(moment))
}

// sinceMidnight gives the time of day in seconds.
func sinceMidnight(moment time.Time) int {
	hour, minute, second := moment.Clock()
	return (hour*60+minute)*60 + second
}

// clockText writes seconds as "15:20", or as "15:20:30" if they are no whole minute.
func clockText(seconds int) string {
	text := fmt.Sprintf("%02d:%02d", seconds/3600, seconds/60%60)
	if seconds%60 != 0 {
		text += fmt.Sprintf(":%02d", seconds%60)
	}
	return text
}

// numberText writes a number to the 15 figures that a spreadsheet program keeps, which hides binary rounding.
func numberText(number float64) string {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(number, 'g', 15, 64), 64)
	return strconv.FormatFloat(rounded, 'f', -1, 64)
}

// padded adds the noughts with which a format such as 0000 or 00.00 shows a label. It takes no figure away.
func (f numberFormat) padded(number string) string {
	whole, decimals, _ := strings.Cut(number, ".")
	if f.digits > 1 && !strings.HasPrefix(whole, "-") {
		whole = strings.Repeat("0", max(0, f.digits-len(whole))) + whole
		decimals += strings.Repeat("0", max(0, f.decimals-len(decimals)))
	}
	if len(decimals) == 3 {
		decimals += "0" // so that it cannot be taken for thousands
	}
	return strings.TrimSuffix(whole+"."+decimals, ".")
}
