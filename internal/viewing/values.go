package viewing

import (
	"strings"

	"warden/engine/view"
)

// Plain gives a value as JSON would read back: nil, a bool, a float64, a string, a []any or a map[string]any.
// A thing becomes its id.
func Plain(value view.Value) any {
	switch value.Kind() {
	case view.Null:
		return nil
	case view.Flag:
		return value.Bool()
	case view.Number:
		return value.Float()
	case view.List:
		items := make([]any, value.Len())
		for i := range items {
			items[i] = Plain(value.At(i))
		}
		return items
	case view.Record:
		return PlainFields(value)
	}
	return value.Text()
}

// PlainFields is [Plain] for a record. The map is the caller's to change, and is empty for null.
func PlainFields(record view.Value) map[string]any {
	fields := make(map[string]any, record.Len())
	for name, field := range record.Fields() {
		fields[name] = Plain(field)
	}
	return fields
}

// FieldsOf gives the fields of a record in a map that is the caller's to change. It is empty for null.
func FieldsOf(record view.Value) map[string]view.Value {
	fields := map[string]view.Value{}
	for name, field := range record.Fields() {
		fields[name] = field
	}
	return fields
}

// TextOf reads a built-in text whose name a ruleset may have taken for something else. It gives "" for any but a text.
func TextOf(v *view.View, thing view.Value, attribute string) string {
	if text := Get(v, thing, attribute); text.Kind() == view.Text {
		return strings.TrimSpace(text.Text())
	}
	return ""
}
