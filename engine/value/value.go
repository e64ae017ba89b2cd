// Package value holds the data that rules compute with: flags, exact numbers,
// text, lists, records, and references to the things in a campaign.
//
// Values never change once made, so the truth and every commander's view can
// share them. A [Ref] only names a thing; what is known of it lies in a world.
// Reading a value as the wrong kind raises a fault.
package value

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"warden/engine/fault"
)

// Kind tells what a value is.
type Kind uint8

// The kinds. Those from Unit to Campaign are classes of things with attributes.
const (
	Nothing Kind = iota
	Flag
	Numeric
	Text
	List
	Record
	Unit
	Place
	Link
	Side
	Commander
	Campaign
	Any // in a type only: not known until play
)

// String gives the word that rulesets use for the kind.
func (k Kind) String() string {
	return [...]string{"nothing", "flag", "number", "text", "list", "record",
		"unit", "place", "link", "side", "commander", "campaign", "any"}[k]
}

// IsThing reports whether values of this kind are references.
func (k Kind) IsThing() bool { return k >= Unit && k <= Campaign }

// Classes lists the kinds of things.
func Classes() []Kind { return []Kind{Unit, Place, Link, Side, Commander, Campaign} }

// Class returns the kind of thing with this name.
func Class(name string) (Kind, bool) {
	for _, class := range Classes() {
		if class.String() == name {
			return class, true
		}
	}
	return Nothing, false
}

// Ref names one thing. There is one Ref for each, so pointers compare.
type Ref struct {
	Class Kind
	Index int // its rank within the class
	ID    string
}

// Value returns r as a value, and null for nil.
func (r *Ref) Value() Value {
	if r == nil {
		return Value{}
	}
	return Value{kind: r.Class, other: r}
}

// Value is any datum. The zero value is null.
type Value struct {
	kind   Kind
	number Number
	other  any // string, []Value, []Field or *Ref
}

// Field is one entry of a record.
type Field struct {
	Name  string
	Value Value
}

// Null returns the absence of a value.
func Null() Value { return Value{} }

// OfBool returns true or false.
func OfBool(b bool) Value {
	if b {
		return Value{kind: Flag, number: Number{top: 1}}
	}
	return Value{kind: Flag}
}

// OfInt returns a whole number.
func OfInt(n int) Value { return Whole(n).Value() }

// Value returns n as a value.
func (n Number) Value() Value { return Value{kind: Numeric, number: n} }

// OfText returns text.
func OfText(s string) Value { return Value{kind: Text, other: s} }

// OfList returns a list, which takes over items.
func OfList(items []Value) Value {
	if len(items) == 0 {
		return Value{kind: List}
	}
	return Value{kind: List, other: items}
}

// OfTexts returns a list of text.
func OfTexts(texts []string) Value {
	items := make([]Value, len(texts))
	for i, text := range texts {
		items[i] = OfText(text)
	}
	return OfList(items)
}

// OfRecord returns a record, which takes over fields and sorts them by name.
func OfRecord(fields []Field) Value {
	if len(fields) == 0 {
		return Value{kind: Record}
	}
	slices.SortFunc(fields, func(a, b Field) int { return cmp.Compare(a.Name, b.Name) })
	return Value{kind: Record, other: fields}
}

// Kind tells what v is.
func (v Value) Kind() Kind { return v.kind }

// IsNull reports whether v is null.
func (v Value) IsNull() bool { return v.kind == Nothing }

func (v Value) mismatch(wanted string) {
	fault.Raise("This needs %s, but got %s.", wanted, v.Describe())
}

// Bool reads a flag. Null counts as false.
func (v Value) Bool() bool {
	if v.kind > Flag {
		v.mismatch("true or false")
	}
	return v.number.top != 0
}

// Number reads a number.
func (v Value) Number() Number {
	if v.kind != Numeric {
		v.mismatch("a number")
	}
	return v.number
}

// Text reads text, or the id of a thing. Null counts as empty.
func (v Value) Text() string {
	switch other := v.other.(type) {
	case string:
		return other
	case *Ref:
		return other.ID
	}
	if v.kind != Nothing {
		v.mismatch("text")
	}
	return ""
}

// Items reads a list, which the caller must not change. Null counts as empty.
func (v Value) Items() []Value {
	if v.kind != List && v.kind != Nothing {
		v.mismatch("a list")
	}
	items, _ := v.other.([]Value)
	return items
}

// Several reads a list, or any other value as a list of one.
func (v Value) Several() []Value {
	if v.kind == List || v.kind == Nothing {
		return v.Items()
	}
	return []Value{v}
}

// Texts reads one text or a list of them.
func (v Value) Texts() []string {
	var texts []string
	for _, item := range v.Several() {
		texts = append(texts, item.Text())
	}
	return texts
}

// Fields reads a record, which the caller must not change. Null counts as
// empty, and so does an empty list, since Lua cannot tell the two apart.
func (v Value) Fields() []Field {
	fields, ok := v.other.([]Field)
	if !ok && v.kind != Record && v.kind != Nothing && (v.kind != List || v.other != nil) {
		v.mismatch("a record")
	}
	return fields
}

// Get returns a field of a record, or null.
func (v Value) Get(name string) Value {
	fields := v.Fields()
	if i, found := slices.BinarySearchFunc(fields, name, compareName); found {
		return fields[i].Value
	}
	return Value{}
}

func compareName(f Field, name string) int { return cmp.Compare(f.Name, name) }

// With returns a copy of a record with one field set.
func (v Value) With(name string, field Value) Value {
	fields := slices.Clone(v.Fields())
	i, found := slices.BinarySearchFunc(fields, name, compareName)
	if !found {
		fields = slices.Insert(fields, i, Field{Name: name})
	}
	fields[i].Value = field
	return Value{kind: Record, other: fields}
}

// Ref reads a reference, and gives nil for null.
func (v Value) Ref() *Ref {
	ref, ok := v.other.(*Ref)
	if !ok && v.kind != Nothing {
		v.mismatch("a unit, place, link, side or commander")
	}
	return ref
}

// Equal reports whether two values are the same. A thing equals its id.
func Equal(a, b Value) bool {
	if a.kind != b.kind {
		return (a.kind == Text && b.kind.IsThing() || b.kind == Text && a.kind.IsThing()) && a.Text() == b.Text()
	}
	switch a.kind {
	case Nothing, Flag, Numeric:
		return a.number == b.number
	case List:
		return slices.EqualFunc(a.Items(), b.Items(), Equal)
	case Record:
		return slices.EqualFunc(a.Fields(), b.Fields(), func(x, y Field) bool {
			return x.Name == y.Name && Equal(x.Value, y.Value)
		})
	}
	return a.other == b.other
}

// Contains reports whether item is one of items.
func Contains(items []Value, item Value) bool {
	return slices.ContainsFunc(items, func(v Value) bool { return Equal(v, item) })
}

// Compare orders values for sorting: false before true, things by rank, lists
// item by item, and null last.
func Compare(a, b Value) int {
	switch {
	case a.kind == Nothing || b.kind == Nothing:
		return cmp.Compare(b.kind, a.kind)
	case a.kind != b.kind || a.kind == Record:
		fault.Raise("There is no order between %s and %s.", a.Describe(), b.Describe())
	case a.kind == Text:
		return cmp.Compare(a.Text(), b.Text())
	case a.kind == List:
		return slices.CompareFunc(a.Items(), b.Items(), Compare)
	case a.kind.IsThing():
		return cmp.Compare(a.Ref().Index, b.Ref().Index)
	}
	return a.number.Cmp(b.number)
}

// Describe names a value in an error message.
func (v Value) Describe() string {
	switch v.kind {
	case Nothing:
		return "nothing (null)"
	case Flag:
		return v.String()
	case Numeric:
		return "the number " + v.String()
	case Text:
		return "the text " + strconv.Quote(fault.Shorten(v.Text(), 40))
	case List, Record:
		return "a " + v.kind.String()
	}
	return "the " + v.kind.String() + " " + v.Text()
}

// String writes a value briefly, with things by id.
func (v Value) String() string { return v.Format(func(r *Ref) string { return r.ID }) }

// Format writes a value briefly, with things as name gives them.
func (v Value) Format(name func(*Ref) string) string {
	var parts []string
	switch v.kind {
	case Nothing:
		return "none"
	case Flag:
		return strconv.FormatBool(v.Bool())
	case Numeric:
		return v.number.String()
	case Text:
		return v.Text()
	case List:
		for _, item := range v.Items() {
			parts = append(parts, item.Format(name))
		}
		return "[" + strings.Join(parts, ", ") + "]"
	case Record:
		for _, field := range v.Fields() {
			parts = append(parts, field.Name+" = "+field.Value.Format(name))
		}
		return "{" + strings.Join(parts, ", ") + "}"
	}
	return name(v.Ref())
}
