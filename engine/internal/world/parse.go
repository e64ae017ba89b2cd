package world

import (
	"slices"
	"strings"
	"time"

	"warden/engine/internal/value"
	"warden/internal/fault"
	"warden/internal/naming"
)

// Parse reads a value as it is typed on a command line, or returns an error that says why it does not fit the type.
// Commas separate the items of a list.
func (w *World) Parse(t Type, text string) (value.Value, error) { return w.ParseWith(w.Find, t, text) }

// Finder returns the thing that a person means by a text, as [World.Find] does.
type Finder func(class value.Kind, text string) (*value.Ref, error)

// ParseWith is [World.Parse] with another way to find the things that the text names.
func (w *World) ParseWith(find Finder, t Type, text string) (value.Value, error) {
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
	case isNone && t.Kind == value.List && t.ItemType().Kind.IsThing():
		v = value.OfList(nil)
	case t.Kind == value.List:
		items, err := w.parseItems(find, t, text)
		if err != nil {
			return v, err
		}
		v = value.OfList(items)
	case missesChoices && slices.Contains(t.Choices, lower):
		v = value.OfText(lower)
	case isNone && (t.Kind.IsThing() || t.Dated || t.Colour || missesChoices):
		v = value.Null()
	case missesChoices && slices.Contains(t.Choices, naming.IDFor(text)):
		v = value.OfText(naming.IDFor(text))
	case t.Kind.IsThing():
		thing, err := find(t.Kind, text)
		return thing.Value(), err
	}
	return w.Coerce(t, v)
}

// parseItems reads the items of a list. Spaces separate numbers as commas do. A name may have one comma in it.
func (w *World) parseItems(find Finder, list Type, text string) ([]value.Value, error) {
	itemType := list.ItemType()
	isSeparator := func(r rune) bool { return r == ',' || r == ' ' && itemType.Kind == value.Numeric }
	parts := strings.FieldsFunc(strings.Trim(text, "[]"), isSeparator)
	var items []value.Value
	for i := 0; i < len(parts); i++ {
		found, err := w.parsePart(find, list, parts[i])
		if err != nil && itemType.Kind.IsThing() && i+1 < len(parts) {
			thing, notFound := find(itemType.Kind, strings.Trim(parts[i]+","+parts[i+1], `" `))
			if notFound == nil {
				found, err = []value.Value{thing.Value()}, nil
				i++
			}
		}
		if err != nil {
			return nil, err
		}
		items = append(items, found...)
	}
	return items, nil
}

// parsePart reads what stands between two commas of a list: one item or, failing that, several with "and" between.
func (w *World) parsePart(find Finder, list Type, part string) ([]value.Value, error) {
	item, err := w.ParseWith(find, list.ItemType(), strings.Trim(part, `" `))
	if err == nil {
		return []value.Value{item}, nil
	}
	first, last, isPair := strings.Cut(part, " and ")
	if !isPair {
		return nil, err
	}
	pair, err := w.ParseWith(find, list, first+","+last)
	if err != nil {
		return nil, err
	}
	return pair.Items(), nil
}
