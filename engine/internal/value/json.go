package value

import (
	"encoding/json"

	"warden/internal/fault"
)

// Plain returns v as data for the JSON that people read: things become their
// ids, and fractions become decimals.
func (v Value) Plain() any {
	switch v.Kind() {
	case Nothing:
		return nil
	case Flag:
		return v.Bool()
	case Numeric:
		return v.Number().Float()
	case List:
		items := make([]any, len(v.Items()))
		for i, item := range v.Items() {
			items[i] = item.Plain()
		}
		return items
	case Record:
		fields := make(map[string]any, len(v.Fields()))
		for _, field := range v.Fields() {
			fields[field.Name] = field.Value.Plain()
		}
		return fields
	}
	return v.Text()
}

// MarshalJSON writes v with nothing lost. Records, fractions and things are
// objects with one key, which names the kind: {"place": "gratz"}.
func (v Value) MarshalJSON() ([]byte, error) { return json.Marshal(v.tagged()) }

// tagged returns v as the data that MarshalJSON writes.
func (v Value) tagged() any {
	switch v.Kind() {
	case Nothing, Flag, Text:
		return v.Plain()
	case Numeric:
		if v.Number().IsWhole() {
			return v.Number().top
		}
		return map[string]Number{"number": v.Number()}
	case List:
		items := make([]any, len(v.Items()))
		for i, item := range v.Items() {
			items[i] = item.tagged()
		}
		return items
	case Record:
		fields := make(map[string]any, len(v.Fields()))
		for _, field := range v.Fields() {
			fields[field.Name] = field.Value.tagged()
		}
		return map[string]any{"record": fields}
	}
	return map[string]string{v.Kind().String(): v.Text()}
}

// UnmarshalJSON reads what MarshalJSON wrote. Its references stand for nothing
// until they have been through [Value.Bind].
func (v *Value) UnmarshalJSON(data []byte) (err error) {
	defer fault.Catch(&err)
	var tree any
	if err := json.Unmarshal(data, &tree); err != nil {
		return err
	}
	*v = untag(tree)
	return nil
}

// untag is the reverse of tagged. It raises a fault for anything that tagged does not give.
func untag(tree any) Value {
	switch tree := tree.(type) {
	case nil:
		return Value{}
	case bool:
		return OfBool(tree)
	case float64:
		return FromFloat(tree).Value()
	case string:
		return OfText(tree)
	case []any:
		items := make([]Value, len(tree))
		for i, item := range tree {
			items[i] = untag(item)
		}
		return OfList(items)
	case map[string]any:
		for tag, inner := range tree {
			if v, ok := untagObject(tag, inner); ok && len(tree) == 1 {
				return v
			}
		}
	}
	panic(fault.New("A stored value cannot be read."))
}

// untagObject reads {tag: inner} as a record, a thing or a fraction, and reports whether it is one.
func untagObject(tag string, inner any) (Value, bool) {
	if object, ok := inner.(map[string]any); ok && tag == "record" {
		fields := make([]Field, 0, len(object))
		for name, field := range object {
			fields = append(fields, Field{name, untag(field)})
		}
		return OfRecord(fields), true
	}
	text, isText := inner.(string)
	if class, ok := Class(tag); ok {
		return (&Ref{Class: class, ID: text}).Value(), isText
	}
	n, ok := ParseNumber(text)
	return n.Value(), ok && tag == "number"
}

// Bind returns v with each reference replaced by the one that find gives.
func (v Value) Bind(find func(class Kind, id string) *Ref) Value {
	switch {
	case v.Kind().IsThing():
		return find(v.Kind(), v.Text()).Value()
	case v.Kind() == List:
		items := make([]Value, len(v.Items()))
		for i, item := range v.Items() {
			items[i] = item.Bind(find)
		}
		return OfList(items)
	case v.Kind() == Record:
		fields := make([]Field, len(v.Fields()))
		for i, field := range v.Fields() {
			fields[i] = Field{field.Name, field.Value.Bind(find)}
		}
		return OfRecord(fields)
	}
	return v
}
