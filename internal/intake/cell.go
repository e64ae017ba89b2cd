package intake

import (
	"errors"
	"regexp"
	"strconv"
	"strings"
	"time"

	"warden/internal/spreadsheet"
)

// storedCell is a cell as a workbook keeps it: the element c of ECMA-376, part 1, 18.3.1.4.
type storedCell struct {
	Name    string    `xml:"r,attr"` // such as "B2"; empty for the cell after the last
	Style   int       `xml:"s,attr"`
	Type    string    `xml:"t,attr"`
	Formula *struct{} `xml:"f"`
	Value   *string   `xml:"v"`
	Inline  *richText `xml:"is"`
}

// richText is a text that may be in runs of different fonts. Any guide to its pronunciation is left out.
type richText struct {
	Text string `xml:"t"`
	Runs []run  `xml:"r"`
}

// run is a piece of a text that has one font, which is that of its cell if it gives none.
type run struct {
	Text string `xml:"t"`
	Font *struct {
		Strike *struct {
			Value string `xml:"val,attr"`
		} `xml:"strike"`
	} `xml:"rPr"`
}

func (r run) isStruck(cellIsStruck bool) bool {
	if r.Font == nil {
		return cellIsStruck
	}
	return r.Font.Strike != nil && (r.Font.Strike.Value == "" || isTrue(r.Font.Strike.Value))
}

// escapedCharacter matches how a workbook writes a character that XML cannot hold.
var escapedCharacter = regexp.MustCompile(`_x[0-9A-Fa-f]{4}_`)

func (t richText) plain() string { return unmarked(t.marked(false)) }

// marked returns the text with marks around what is struck out.
func (t richText) marked(cellIsStruck bool) string {
	var text strings.Builder
	text.WriteString(struck.onlyIf(cellIsStruck).mark(unescaped(t.Text)))
	for _, r := range t.Runs {
		text.WriteString(struck.onlyIf(r.isStruck(cellIsStruck)).mark(unescaped(r.Text)))
	}
	return text.String()
}

// withStrikesMarked returns the text of a cell, as textOf has given it, with marks around what is struck out.
func (w *workbook) withStrikesMarked(cell storedCell, text string) string {
	var rich richText
	if cell.Inline != nil {
		rich = *cell.Inline
	} else if cell.Type == "s" && cell.Value != nil && text != "" {
		index, _ := strconv.Atoi(strings.TrimSpace(*cell.Value))
		rich = w.richTexts[index]
	}
	if rich.Runs != nil {
		return rich.marked(w.strikes(cell.Style))
	}
	return struck.onlyIf(w.strikes(cell.Style)).mark(text)
}

func unescaped(text string) string {
	return escapedCharacter.ReplaceAllStringFunc(text, func(escape string) string {
		code, _ := strconv.ParseUint(strings.Trim(escape, "_x"), 16, 16)
		return string(rune(code))
	})
}

// textOf gives the value of a cell, which its format never changes.
func (w *workbook) textOf(cell storedCell) (string, error) {
	stored := ""
	if cell.Value != nil {
		stored = strings.TrimSpace(*cell.Value)
	}
	switch {
	case cell.Inline != nil:
		return w.asTyped(cell.Inline.plain(), cell.Style), nil
	case cell.Formula != nil && w.lacksValue(cell, stored):
		return spreadsheet.Uncalculated, nil
	case stored == "":
		return "", nil
	}
	switch cell.Type {
	case "s":
		index, err := strconv.Atoi(stored)
		if err != nil || index < 0 || index >= len(w.texts) {
			return "", errors.New("a cell refers to a text that is not there")
		}
		return w.asTyped(w.texts[index], cell.Style), nil
	case "b":
		return strings.ToUpper(strconv.FormatBool(stored == "1" || stored == "true")), nil
	case "d":
		return isoMomentText(stored), nil
	case "e":
		if !spreadsheet.IsFailedFormula(stored) {
			return "#VALUE!", nil
		}
	case "", "n":
		if number, err := strconv.ParseFloat(stored, 64); err == nil {
			return w.formats.text(number, cell.Style), nil
		}
	}
	return unescaped(stored), nil
}

// threeDecimals matches a number such as 1.125, as a program writes one: with no nought at its end.
var threeDecimals = regexp.MustCompile(`^-?[1-9]\d{0,2}\.\d\d[1-9]$`)

// asTyped returns the text of a cell. Some programs store numbers as text, so one in a cell that is not formatted as
// text is written as any other number is.
func (w *workbook) asTyped(text string, style int) string {
	if w.formats.of(style).meaning != plainText && threeDecimals.MatchString(text) {
		return numberFormat{}.padded(text)
	}
	return text
}

// lacksValue reports whether a formula was saved without being worked out. An empty text is a value.
func (w *workbook) lacksValue(cell storedCell, stored string) bool {
	return cell.Value == nil || stored == "" && cell.Type != "str" || stored == "0" && w.uncalculated
}

// isoMomentText rewrites a date or a time of ISO 8601 as [momentText] does. Any other text comes back as it is.
func isoMomentText(stored string) string {
	local := strings.TrimSuffix(stored, "Z")
	if moment, err := time.Parse("2006-01-02T15:04:05", local); err == nil {
		return momentText(moment.Round(time.Second))
	}
	if moment, err := time.Parse(time.TimeOnly, strings.TrimPrefix(local, "T")); err == nil {
		return clockText(sinceMidnight(moment.Round(time.Second)))
	}
	return stored
}
