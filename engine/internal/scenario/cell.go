package scenario

import (
	"strings"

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
		return readCellRecord(text)
	case value.Place:
		if onGrid := w.CellCalled(text); onGrid != nil {
			return onGrid.Value(), nil
		}
	case value.Text:
		text = choiceMeant(text, t.Choices)
	}
	return w.Parse(t, text)
}

// choiceMeant returns the choice that a text spells, give or take capitals and punctuation, or else the text itself.
func choiceMeant(text string, choices []string) string {
	for _, choice := range choices {
		if naming.IDFor(choice) == naming.IDFor(text) {
			return choice
		}
	}
	return text
}

func readCellNumber(w *world.World, t world.Type, text string) (value.Value, error) {
	if t.Clock {
		return w.Parse(t, text)
	}
	number, err := spreadsheet.PlainNumber(text)
	if err != nil {
		return value.Null(), err
	}
	return w.Parse(t, number)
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

// readCellRecord reads NAME = VALUE, NAME = VALUE. A value is a number if it can be, and otherwise a text.
func readCellRecord(text string) (value.Value, error) {
	record := value.OfRecord(nil)
	for _, part := range cellItems(text) {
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
