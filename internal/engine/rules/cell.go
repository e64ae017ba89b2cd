package rules

import (
	"slices"
	"strings"

	"warden/internal/engine/value"
	"warden/internal/engine/world"
	"warden/internal/fault"
	"warden/internal/naming"
	"warden/internal/spreadsheet"
)

// readCell reads a value as people and spreadsheets write it.
func readCell(w *world.World, t world.Type, text string) (value.Value, error) {
	switch t.Kind {
	case value.Numeric:
		number, err := spreadsheet.PlainNumber(text)
		if t.Clock {
			number, err = text, nil
		}
		if err != nil {
			return value.Null(), err
		}
		return w.Parse(t, number)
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
		if cell := w.CellCalled(text); cell != nil {
			return cell.Value(), nil
		}
	case value.Text:
		if at := slices.IndexFunc(t.Choices, func(choice string) bool { return naming.IDFor(choice) == naming.IDFor(text) }); at >= 0 {
			text = t.Choices[at]
		}
	}
	return w.Parse(t, text)
}

func cellItems(text string) []string {
	items := strings.FieldsFunc(text, func(r rune) bool { return r == ',' || r == ';' })
	for i := range items {
		items[i] = strings.TrimSpace(items[i])
	}
	return slices.DeleteFunc(items, func(item string) bool { return item == "" })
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
