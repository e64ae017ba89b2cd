package world

import (
	"slices"
	"strings"
	"time"

	"warden/engine/internal/value"
	"warden/internal/fault"
)

// Parse reads a value as it is typed on a command line, or returns an error that says why it does not fit the type.
// Commas separate the items of a list.
func (w *World) Parse(t Type, text string) (value.Value, error) {
	text = strings.TrimSpace(text)
	lower := strings.ToLower(text)
	isNone := lower == "none" || lower == "null"
	missesChoices := t.Choices != nil && !slices.Contains(t.Choices, text)
	v := value.OfText(text)
	switch {
	case t.Kind == value.Flag && (lower == "true" || lower == "yes"):
		v = value.OfBool(true)
	case t.Kind == value.Flag && (lower == "false" || lower == "no"):
		v = value.OfBool(false)
	case t.Clock:
		at, err := time.Parse("15:04", strings.Replace(text, ".", ":", 1))
		if err != nil {
			return v, fault.New("%q is not a time of day. Write it as 17:00.", text)
		}
		v = value.Fraction(int64(at.Hour()*60+at.Minute()), 60).Value()
	case t.Kind == value.Numeric || t.Kind == value.Any:
		if n, ok := value.ParseNumber(text); ok {
			v = n.Value()
		}
	case t.Kind == value.List:
		items, err := w.parseItems(t, text)
		if err != nil {
			return v, err
		}
		v = value.OfList(items)
	case missesChoices && slices.Contains(t.Choices, lower):
		v = value.OfText(lower)
	case isNone && (t.Kind.IsThing() || missesChoices):
		v = value.Null()
	}
	return w.Coerce(t, v)
}

// parseItems reads the items of a list. Spaces separate numbers as commas do, and "and" separates anything that
// cannot be read as one item.
func (w *World) parseItems(list Type, text string) ([]value.Value, error) {
	itemType := list.ItemType()
	isSeparator := func(r rune) bool { return r == ',' || r == ' ' && itemType.Kind == value.Numeric }
	var items []value.Value
	for part := range strings.FieldsFuncSeq(strings.Trim(text, "[]"), isSeparator) {
		item, err := w.Parse(itemType, strings.Trim(part, `" `))
		if err == nil {
			items = append(items, item)
			continue
		}
		first, last, isPair := strings.Cut(part, " and ")
		if !isPair {
			return nil, err
		}
		pair, err := w.Parse(list, first+","+last)
		if err != nil {
			return nil, err
		}
		items = append(items, pair.Items()...)
	}
	return items, nil
}
