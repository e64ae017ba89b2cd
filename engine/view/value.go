package view

import (
	"bytes"
	"encoding/json"
	"iter"
	"math/big"

	"warden/engine/internal/value"
	"warden/internal/fault"
)

// Value is a datum of the game: null, a flag, an exact number, a text, a list, a record of named fields, or a thing.
// A thing (a unit, place, link, side or commander, or the campaign) is only a name: ask a [View] what is known of it.
//
// The zero Value is null. A Value never changes. As with [reflect.Value], reading one as a kind that it is not is a
// mistake, and panics; the panic's value is a *[source.Fault]. Null reads as false, as an empty text and as an empty
// list or record.
type Value value.Value

// Kind tells what a [Value] is.
type Kind uint8

// The kinds. Those from Unit on are the classes of things.
const (
	Null Kind = iota
	Flag
	Number
	Text
	List
	Record
	Unit
	Place
	Link
	Side
	Commander
	Campaign
)

// String gives the word that rulesets use for the kind, such as "flag" or "unit".
func (k Kind) String() string { return value.Kind(k).String() }

// Of makes a Value of nil, a bool, an int, a float64, a string, a []Value or a map[string]Value. A float becomes the
// simplest fraction that it stands for. It panics for any other type, and for a number too large to keep exactly.
func Of(datum any) Value {
	switch datum := datum.(type) {
	case nil:
		return Value{}
	case bool:
		return Value(value.OfBool(datum))
	case int:
		return Value(value.FromFloat(float64(datum)).Value())
	case float64:
		return Value(value.FromFloat(datum).Value())
	case string:
		return Value(value.OfText(datum))
	case []Value:
		return Value(value.OfList(unwrapInto(make([]value.Value, len(datum)), datum)))
	case map[string]Value:
		fields := make([]value.Field, 0, len(datum))
		for name, field := range datum {
			fields = append(fields, value.Field{Name: name, Value: value.Value(field)})
		}
		return Value(value.OfRecord(fields))
	}
	panic(fault.New("A value cannot be made of this type."))
}

// unwrapInto fills room, which is at least as long as values, with them as the engine holds them.
func unwrapInto(room []value.Value, values []Value) []value.Value {
	for i, v := range values {
		room[i] = value.Value(v)
	}
	return room
}

// Kind tells what v is.
func (v Value) Kind() Kind { return Kind(value.Value(v).Kind()) }

// IsNull reports whether v is null.
func (v Value) IsNull() bool { return value.Value(v).IsNull() }

// Bool reads a flag.
func (v Value) Bool() bool { return value.Value(v).Bool() }

// Float reads a number, as the nearest float. Every whole number of the game is exact in one.
func (v Value) Float() float64 { return value.Value(v).Number().Float() }

// Rat reads a number exactly.
func (v Value) Rat() *big.Rat {
	text, _ := value.Value(v).Number().MarshalText() // it never fails, and writes what SetString reads
	exact, _ := new(big.Rat).SetString(string(text))
	return exact
}

// Text reads a text, or the id of a thing.
func (v Value) Text() string { return value.Value(v).Text() }

// Rank gives the position of a thing in its class, from 0: places and links are in order of id, and all else in the
// scenario's order. A unit keeps its rank when others are removed.
func (v Value) Rank() int {
	if v.Kind() < Unit {
		panic(fault.New("This needs a unit, place, link, side or commander, but got %s.", value.Value(v).Describe()))
	}
	return value.Value(v).Index()
}

// Len gives the number of items in a list, or of fields in a record.
func (v Value) Len() int {
	if v.Kind() == Record {
		return len(value.Value(v).Fields())
	}
	return len(value.Value(v).Items())
}

// At reads one item of a list, counted from 0. Like a slice, it panics if there is no such item.
func (v Value) At(i int) Value { return Value(value.Value(v).Items()[i]) }

// Items reads a list, as a new slice.
func (v Value) Items() []Value {
	items := make([]Value, len(value.Value(v).Items()))
	for i := range items {
		items[i] = v.At(i)
	}
	return items
}

// Fields goes through a record, in order of name.
func (v Value) Fields() iter.Seq2[string, Value] {
	return func(yield func(string, Value) bool) {
		for _, field := range value.Value(v).Fields() {
			if !yield(field.Name, Value(field.Value)) {
				return
			}
		}
	}
}

// Get reads one field of a record, and gives null if there is none of that name.
func (v Value) Get(name string) Value { return Value(value.Value(v).Get(name)) }

// Equal reports whether two values are the same. A thing equals its id. To compare the units
// of two games, or of one before and after an error from Apply, compare their ids.
func (v Value) Equal(other Value) bool { return value.Equal(value.Value(v), value.Value(other)) }

// String writes v briefly, with things by id and numbers to two decimal places.
func (v Value) String() string { return value.Value(v).String() }

// MarshalJSON writes v as `warden status --json` does: things as their ids, and fractions as decimals.
func (v Value) MarshalJSON() ([]byte, error) {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false) // that is for the caller's encoder to choose
	err := encoder.Encode(value.Value(v).Plain())
	return text.Bytes(), err
}

// record makes a record of some fields.
func record(fields map[string]any) Value {
	values := make(map[string]Value, len(fields))
	for name, field := range fields {
		if v, isValue := field.(Value); isValue {
			values[name] = v
		} else {
			values[name] = Of(field)
		}
	}
	return Of(values)
}
