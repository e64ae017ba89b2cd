package scenario

import (
	"regexp"
	"slices"
	"strings"
	"time"

	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/internal/fault"
	"warden/internal/naming"
	"warden/internal/spreadsheet"
)

// readCell reads the text of a spreadsheet's cell as a value of a type, allowing for how people write them there.
func readCell(w *world.World, t world.Type, text string) (value.Value, error) {
	switch t.Kind {
	case value.Numeric:
		return readCellNumber(w, t, text)
	case value.Flag:
		yes, known := spreadsheet.YesOrNo(text)
		if !known {
			return value.Null(), fault.New("%q is neither yes nor no. Write one of those.", text)
		}
		return value.OfBool(yes), nil
	case value.List:
		return readCellList(w, t, text)
	case value.Record:
		record, err := readCellRecord(text)
		if err != nil || !t.Dated {
			return record, err
		}
		return w.Coerce(t, record)
	case value.Place:
		if onGrid := w.CellCalled(text); onGrid != nil {
			return onGrid.Value(), nil
		}
	case value.Text:
		text = choiceMeant(text, t.Choices)
	}
	return w.Parse(t, text)
}

// isPlaceholder reports whether a cell has just the dash with which people show that they have left it empty. Where
// a dash could be the value, it is.
func isPlaceholder(t world.Type, text string) bool {
	if t.Kind == value.List {
		return isPlaceholder(t.ItemType(), text)
	}
	couldBeValue := t.Kind == value.Flag || t.Kind == value.Any || isFreeText(t) || slices.Contains(t.Choices, text)
	return !couldBeValue && slices.Contains([]string{"-", "–", "—"}, text)
}

func isFreeText(t world.Type) bool { return t.Kind == value.Text && t.Choices == nil && !t.Dated }

// choiceMeant returns the one choice that a text spells, give or take capitals and then punctuation, or else the text
// itself.
func choiceMeant(text string, choices []string) string {
	for _, spell := range []func(string) string{strings.ToLower, naming.IDFor} {
		fitting := slices.DeleteFunc(slices.Clone(choices), func(c string) bool { return spell(c) != spell(text) })
		if len(fitting) == 1 && spell(text) != "" {
			return fitting[0]
		}
	}
	return text
}

func readCellNumber(w *world.World, t world.Type, text string) (value.Value, error) {
	if t.Clock {
		return w.Parse(t, plainTime(text))
	}
	number, err := spreadsheet.PlainNumber(text)
	if err != nil {
		return value.Null(), err
	}
	return w.Parse(t, number)
}

// plainTime rewrites a time such as "5:00:00 PM" or "1700" as "17:00". Any other text comes back as it is.
func plainTime(text string) string {
	compact := strings.ReplaceAll(strings.ToLower(text), " ", "")
	for _, layout := range []string{"15:04:00", "3:04:00pm", "3:04pm", "3.04pm", "3pm", "15h04", "1504"} {
		if at, err := time.Parse(layout, compact); err == nil && (layout != "1504" || len(compact) == len(layout)) {
			return at.Format("15:04")
		}
	}
	return text
}

func readCellList(w *world.World, t world.Type, text string) (value.Value, error) {
	var items []value.Value
	for _, part := range cellItems(text) {
		item, err := readCell(w, t.ItemType(), part)
		if err != nil {
			return item, err
		}
		items = append(items, item)
	}
	return w.Coerce(t, value.OfList(items))
}

// commaBeforeYear matches the comma in a name such as "May 4, 1813", which parts nothing.
var commaBeforeYear = regexp.MustCompile(`(\pL\.? \d\d?(?:st|nd|rd|th)?), ?(\d{4} ?=)`)

// readCellRecord reads NAME = VALUE, NAME = VALUE. A value is a number if it can be, and otherwise a text.
func readCellRecord(text string) (value.Value, error) {
	record := value.OfRecord(nil)
	for _, part := range cellItems(commaBeforeYear.ReplaceAllString(text, "$1 $2")) {
		name, written, found := strings.Cut(part, "=")
		if !found {
			return record, fault.New("Write this as NAME = VALUE, with commas between several.")
		}
		item := value.OfText(strings.TrimSpace(written))
		if number, ok := value.ParseNumber(item.Text()); ok {
			item = number.Value()
		}
		record = record.With(strings.TrimSpace(name), item)
	}
	return record, nil
}

// cellItems splits a cell at its commas and semicolons, and leaves out the items that are blank.
func cellItems(text string) []string {
	var items []string
	for part := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || r == ';' }) {
		if item := strings.TrimSpace(part); item != "" {
			items = append(items, item)
		}
	}
	return items
}
