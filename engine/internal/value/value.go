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

	"warden/internal/english"
	"warden/internal/fault"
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

var kindNames = [...]string{
	Nothing: "nothing", Flag: "flag", Numeric: "number", Text: "text", List: "list", Record: "record",
	Unit: "unit", Place: "place", Link: "link", Side: "side", Commander: "commander", Campaign: "campaign",
	Any: "any",
}

// String gives the word that rulesets use for the kind.
func (k Kind) String() string { return kindNames[k] }

// IsThing reports whether values of this kind are references.
func (k Kind) IsThing() bool { return k >= Unit && k <= Campaign }

// Classes lists the kinds of things.
func Classes() []Kind { return []Kind{Unit, Place, Link, Side, Commander, Campaign} }

// Class returns the class that rulesets call by this name, and whether there is one.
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

// OfTexts returns a list of text.
func OfTexts(texts []string) Value {
	items := make([]Value, len(texts))
	for i, text := range texts {
		items[i] = OfText(text)
	}
	return OfList(items)
}

// OfRecord returns a record. It sorts fields by name and keeps them, so the caller must not change them afterwards.
func OfRecord(fields []Field) Value {
	for i := 1; i < len(fields); i++ {
		if fields[i].Name < fields[i-1].Name {
			slices.SortFunc(fields, func(a, b Field) int { return cmp.Compare(a.Name, b.Name) })
			break
		}
	}
	return ofFields(fields)
}

// Several reads a list, null as an empty one, or any other value as a list of one.
// The caller must not change the result.
func (v Value) Several() []Value {
	if v.Kind() == List || v.Kind() == Nothing {
		return v.Items()
	}
	return []Value{v}
}

// Texts reads one text or a list of them, with things by id. Null gives nil, and any other kind raises a fault.
func (v Value) Texts() []string {
	var texts []string
	for _, item := range v.Several() {
		texts = append(texts, item.Text())
	}
	return texts
}

// Get returns a field of a record, or null if it has none of that name. It raises a fault as [Value.Fields] does.
func (v Value) Get(name string) Value {
	const mostToScan = 32 // for so few fields, a binary search is slower
	fields := v.Fields()
	if len(fields) > mostToScan {
		at, _ := slices.BinarySearchFunc(fields, name, compareName)
		fields = fields[at:min(at+1, len(fields))]
	}
	for i := range fields {
		if fields[i].Name == name {
			return fields[i].Value
		}
	}
	return Value{}
}

func compareName(f Field, name string) int { return cmp.Compare(f.Name, name) }

// With returns a copy of a record with one field set.
func (v Value) With(name string, field Value) Value {
	fields := append(make([]Field, 0, len(v.Fields())+1), v.Fields()...)
	i, found := slices.BinarySearchFunc(fields, name, compareName)
	if !found {
		fields = slices.Insert(fields, i, Field{Name: name})
	}
	fields[i].Value = field
	return ofFields(fields)
}

// Equal reports whether two values are the same. A thing equals its id.
func Equal(a, b Value) bool { return Identical(a, b) || alike(a, b) }

// alike is Equal for values that are not identical.
func alike(a, b Value) bool {
	x, y := a.Kind(), b.Kind()
	switch {
	case x != y:
		thingAndText := x == Text && y.IsThing() || y == Text && x.IsThing()
		return thingAndText && a.Text() == b.Text()
	case a.bits != b.bits: // they differ in length, or in the number or flag itself
		return false
	case x == Text:
		return a.Text() == b.Text()
	case x == Numeric:
		return a.Number() == b.Number()
	case x == List:
		return slices.EqualFunc(a.Items(), b.Items(), Equal)
	case x == Record:
		return slices.EqualFunc(a.Fields(), b.Fields(), equalFields)
	}
	return false
}

func equalFields(a, b Field) bool { return a.Name == b.Name && Equal(a.Value, b.Value) }

// Contains reports whether item is one of items.
func Contains(items []Value, item Value) bool {
	for _, v := range items {
		if Equal(v, item) {
			return true
		}
	}
	return false
}

// Compare orders values for sorting: false before true, things by rank, lists
// item by item, and null last. It raises a fault for records, and for values of two kinds.
func Compare(a, b Value) int {
	switch {
	case a.Kind() == Nothing || b.Kind() == Nothing:
		return cmp.Compare(b.Kind(), a.Kind())
	case a.Kind() != b.Kind() || a.Kind() == Record:
		fault.Raise("There is no order between %s and %s.", a.Describe(), b.Describe())
	case a.Kind() == Text:
		return cmp.Compare(a.Text(), b.Text())
	case a.Kind() == List:
		return slices.CompareFunc(a.Items(), b.Items(), Compare)
	case a.Kind() == Flag:
		return cmp.Compare(a.bits, b.bits)
	case a.Kind().IsThing():
		return cmp.Compare(a.Ref().Index, b.Ref().Index)
	}
	return a.Number().Cmp(b.Number())
}

// Describe names a value in an error message.
func (v Value) Describe() string {
	switch v.Kind() {
	case Nothing:
		return "nothing (null)"
	case Flag:
		return v.String()
	case Numeric:
		return "the number " + v.String()
	case Text:
		return "the text " + strconv.Quote(english.Shorten(v.Text(), 40))
	case List, Record:
		return "a " + v.Kind().String()
	}
	return "the " + v.Kind().String() + " " + v.Text()
}

// String writes a value briefly, with things by id.
func (v Value) String() string { return v.Format(func(r *Ref) string { return r.ID }) }

// Format writes a value briefly, with things as name gives them.
func (v Value) Format(name func(*Ref) string) string {
	var parts []string
	switch v.Kind() {
	case Nothing:
		return "none"
	case Flag:
		return strconv.FormatBool(v.Bool())
	case Numeric:
		return v.Number().String()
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
