package rules

import (
	"regexp"
	"slices"
	"strings"

	"warden/internal/engine/fault"
	"warden/internal/engine/value"
	"warden/internal/engine/world"
)

// readCell reads a value as people and spreadsheets write it.
func readCell(w *world.World, t world.Type, text string) (value.Value, error) {
	switch t.Kind {
	case value.Numeric:
		number, err := PlainNumber(text)
		if t.Clock {
			number, err = text, nil
		}
		if err != nil {
			return value.Null(), err
		}
		return w.Parse(t, number)
	case value.Flag:
		yes, known := YesOrNo(text)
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
		if at := slices.IndexFunc(t.Choices, func(choice string) bool { return IDFor(choice) == IDFor(text) }); at >= 0 {
			text = t.Choices[at]
		}
	}
	return w.Parse(t, text)
}

// YesOrNo reads a flag as it is ticked, or as a spreadsheet shows it in the common languages.
func YesOrNo(text string) (yes, known bool) {
	word := strings.ToLower(text)
	yes = slices.Contains(strings.Fields("true yes y x 1 ✓ ✔ ja j oui si sí wahr vrai waar"), word)
	return yes, yes || slices.Contains(strings.Fields("false no n 0 - nein nee non falsch faux onwaar"), word)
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

var (
	eitherWay = regexp.MustCompile(`^-?[1-9]\d{0,2}[.,]\d{3}$`)
	grouped   = regexp.MustCompile(`^(-?\d{1,3}(?:(?:[ '’]\d{3})+|(?:,\d{3})+|(?:\.\d{3})+))([.,]\d+)?$`)
)

// PlainNumber rewrites a number with a decimal comma, or with its thousands set apart. It refuses 1,500, which could be either.
func PlainNumber(text string) (string, error) {
	text = strings.TrimPrefix(strings.ReplaceAll(text, "−", "-"), "+")
	if eitherWay.MatchString(text) {
		whole, rest := text[:len(text)-4], text[len(text)-3:]
		return "", fault.New("%s could be a number in thousands or one with decimals. Write %s%s, or %s.%s0.", text, whole, rest, whole, rest)
	}
	if parts := grouped.FindStringSubmatch(text); parts != nil && !strings.HasPrefix(strings.TrimPrefix(text, "-"), "0") &&
		(parts[2] == "" || !strings.Contains(parts[1], parts[2][:1])) && (parts[2] != "" || len(text) > 4) {
		text = strings.NewReplacer(" ", "", "'", "", "’", "", ",", "", ".", "").Replace(parts[1]) + parts[2]
	}
	return strings.Replace(text, ",", ".", 1), nil
}
