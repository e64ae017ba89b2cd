package world

import (
	"slices"
	"strings"

	"warden/engine/internal/shortcuts"
	"warden/engine/internal/value"
	"warden/internal/colour"
	"warden/internal/english"
	"warden/internal/fault"
)

// Type is what a value must be.
type Type struct {
	Kind    value.Kind
	Whole   bool     // of a number: no fractions
	Clock   bool     // of a number: hours, written as 15:20
	Dated   bool     // of a text: it is a date, such as 1813-05-04; of a record: its names are
	Colour  bool     // of a text: it is a colour, such as #b22222
	Choices []string // if not nil: the only values of a text, or the only fields of a record
	Item    *Type    // of a list: the type of its items; nil for any
}

// Of returns the type that asks for a kind and nothing more.
func Of(kind value.Kind) Type { return Type{Kind: kind} }

// ListOf returns the type of a list of items.
func ListOf(item Type) Type { return Type{Kind: value.List, Item: &item} }

// ItemType returns the type of a list's items. It is any if that is not known.
func (t Type) ItemType() Type {
	if t.Item == nil {
		return Of(value.Any)
	}
	return *t.Item
}

// String gives the type as a ruleset writes it.
func (t Type) String() string {
	switch {
	case t.Clock:
		return "time"
	case t.Dated && t.Kind == value.Text:
		return "date"
	case t.Dated:
		return "record by date"
	case t.Whole:
		return "whole number"
	case t.Item != nil:
		return "list of " + t.Item.String()
	}
	return t.Kind.String()
}

// Typed writes a value as [World.Parse] reads it.
func (t Type) Typed(v value.Value) string {
	if t.Clock && !v.IsNull() {
		return Clock(v.Number())
	}
	var items []string
	for _, item := range v.Several() {
		items = append(items, item.String())
	}
	return strings.Join(items, ",")
}

// Zero is the value of an attribute that has no default.
func (t Type) Zero() value.Value {
	switch t.Kind {
	case value.Flag:
		return value.OfBool(false)
	case value.Numeric:
		return value.OfInt(0)
	case value.List:
		return value.OfList(nil)
	}
	return value.Null()
}

// Coerce makes a value fit a type, or returns an error that says why it cannot. It takes an id or a name for the thing
// that it names, and a single item for a list of one. Null becomes the type's zero, except that a number may be null.
func (w *World) Coerce(t Type, v value.Value) (value.Value, error) {
	switch {
	case t.Kind == value.Any:
		return v, nil
	case v.IsNull():
		if t.Kind == value.Numeric {
			return v, nil
		}
		return t.Zero(), nil
	case t.Kind.IsThing() && v.Kind() == value.Text:
		if v.Text() == "none" {
			return value.Null(), nil
		}
		ref, err := w.Find(t.Kind, v.Text())
		return ref.Value(), err
	case t.Kind == value.List:
		if v.Kind() == value.List && t.takesItemsAsTheyAre(v.Items()) {
			return v, nil
		}
		return w.coerceItems(t, v)
	case t.Kind == value.Record && v.Kind() == value.List && len(v.Items()) == 0: // Lua cannot tell the two apart
		return value.OfRecord(nil), nil
	case t.Kind != v.Kind() || t.Whole && !v.Number().IsWhole():
		return v, fault.New("This needs %s, but got %s.", t.wanted(), v.Describe())
	case t.Dated:
		return w.Calendar.coerceDates(v)
	case t.Colour:
		if _, isColour := colour.Parse(v.Text()); !isColour {
			return v, fault.New(`%q is not a colour. Write a code such as "#b22222", or a name such as "dark red".`,
				english.Shorten(v.Text(), 70))
		}
	case t.Choices != nil:
		text := v.Text()
		if i := slices.Index(t.Choices, text); i >= 0 {
			return value.OfText(t.Choices[i]), nil // the type's own copy, so that comparisons find it identical
		}
		suggestion := english.Offer(text, t.Choices)
		return v, fault.New("%q is not one of the choices. %s", english.Shorten(text, 70), suggestion)
	}
	return v, nil
}

// coerceItems makes a new list, of which each item fits a type of list.
func (w *World) coerceItems(t Type, v value.Value) (value.Value, error) {
	items := slices.Clone(v.Several())
	for i := range items {
		item, err := w.Coerce(t.ItemType(), items[i])
		if err != nil {
			return v, err
		}
		if item.IsNull() && t.Item != nil {
			return v, fault.New("A %s cannot have gaps in it.", t)
		}
		items[i] = item
	}
	return value.OfList(items), nil
}

// takesItemsAsTheyAre is a quick test that coerceItems would change nothing, which spares it a copy.
func (t *Type) takesItemsAsTheyAre(items []value.Value) bool {
	if shortcuts.Off {
		return false
	}
	if t.Item == nil {
		return true
	}
	asksMoreThanKind := t.Item.Whole || t.Item.Dated || t.Item.Choices != nil || t.Item.Item != nil
	for _, item := range items {
		if asksMoreThanKind || item.Kind() != t.Item.Kind {
			return false
		}
	}
	return true
}

// wanted describes the type in an error message.
func (t Type) wanted() string {
	switch {
	case t.Kind == value.Flag:
		return "true or false"
	case t.Kind == value.Text:
		return "text in quotes"
	case t.Kind.IsThing():
		return "the id of a " + t.Kind.String() + ", in quotes"
	}
	return "a " + t.String()
}
