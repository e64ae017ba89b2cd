package value

import (
	"unsafe"

	"warden/internal/fault"
)

// Value is any datum. The zero value is null.
//
// It is two words, as log/slog's is, so that it travels in registers and making one allocates nothing.
// Only this file knows how they are laid out, and only it uses unsafe. The low byte of bits holds the kind,
// and the rest of bits is the payload:
//
//	kind           payload                        data
//	null           0                              nil
//	flag           0 or 1                         nil
//	whole number   the number                     nil
//	fraction       its top, then its bottom       nil
//	long fraction  0                              the Number
//	text           its length                     its first byte
//	list, record   how many items or fields       the first of them
//	thing          its index within its class     its Ref
type Value struct {
	_    [0]func() // == would compare addresses: use Equal
	data unsafe.Pointer
	bits uint64
}

const (
	kindMask    = 0x0f
	fractional  = 0x10 // marks a number that is not whole
	payload     = 8    // the bit at which the payload begins
	bottomWidth = 24   // how many bits of the payload hold a fraction's bottom
)

// KindLimit is more than any kind. Go checks no bounds when an array of this length is indexed by [Value.Kind].
const KindLimit = kindMask + 1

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
		return Value{bits: 1<<payload | uint64(Flag)}
	}
	return Value{bits: uint64(Flag)}
}

// OfInt returns a whole number.
func OfInt(n int) Value { return Value{bits: uint64(n)<<payload | uint64(Numeric)} }

// Value returns n as a value.
func (n Number) Value() Value {
	if n.bottom == 0 {
		return Value{bits: uint64(n.top)<<payload | uint64(Numeric)}
	}
	return ofFraction(n)
}

func ofFraction(n Number) Value {
	if n.top == int64(int32(n.top)) && n.bottom < 1<<bottomWidth {
		packed := uint64(n.top)<<bottomWidth | uint64(n.bottom)
		return Value{bits: packed<<payload | fractional | uint64(Numeric)}
	}
	large := n // a copy, so that only this branch allocates
	return Value{data: unsafe.Pointer(&large), bits: fractional | uint64(Numeric)}
}

// OfText returns text.
func OfText(s string) Value {
	return Value{data: unsafe.Pointer(unsafe.StringData(s)), bits: uint64(len(s))<<payload | uint64(Text)}
}

// OfList returns a list. It keeps items, which the caller must not change afterwards.
func OfList(items []Value) Value {
	if len(items) == 0 {
		return Value{bits: uint64(List)}
	}
	return Value{data: unsafe.Pointer(&items[0]), bits: uint64(len(items))<<payload | uint64(List)}
}

// ofFields returns a record of fields that are already sorted by name.
func ofFields(fields []Field) Value {
	if len(fields) == 0 {
		return Value{bits: uint64(Record)}
	}
	return Value{data: unsafe.Pointer(&fields[0]), bits: uint64(len(fields))<<payload | uint64(Record)}
}

// Value returns r as a value, and null for nil.
func (r *Ref) Value() Value {
	if r == nil {
		return Value{}
	}
	return Value{data: unsafe.Pointer(r), bits: uint64(r.Index)<<payload | uint64(r.Class)}
}

// Kind tells what v is.
func (v Value) Kind() Kind { return Kind(v.bits & kindMask) }

// IsNull reports whether v is null.
func (v Value) IsNull() bool { return v.bits == 0 }

// Identical reports whether two values are the same two words. If so they are equal, but equal texts, lists,
// records and long fractions may lie at different addresses. For nulls, flags and things the answer is exact.
func Identical(a, b Value) bool { return a.bits == b.bits && a.data == b.data }

// mismatch is the fault for reading v as a kind that it is not.
func (v Value) mismatch(wanted string) error {
	return fault.New("This needs %s, but got %s.", wanted, v.Describe())
}

// Bool reads a flag. Null counts as false, and any other kind raises a fault.
func (v Value) Bool() bool {
	if v.bits&kindMask > uint64(Flag) {
		panic(v.mismatch("true or false"))
	}
	return v.bits > uint64(Flag)
}

// IsWhole reports whether v is a whole number.
func (v Value) IsWhole() bool { return uint8(v.bits) == uint8(Numeric) }

// Whole reads a value of which IsWhole is true. Of anything else it means nothing.
func (v Value) Whole() int { return int(int64(v.bits) >> payload) }

// Number reads a number. Any other kind, null included, raises a fault.
func (v Value) Number() Number {
	if uint8(v.bits) == uint8(Numeric) {
		return Number{top: int64(v.bits) >> payload}
	}
	return v.fraction()
}

// fraction is the rare part of Number, kept apart so that Go inlines the rest.
func (v Value) fraction() Number {
	if v.Kind() != Numeric {
		panic(v.mismatch("a number"))
	}
	if v.data != nil {
		return *(*Number)(v.data)
	}
	packed := int64(v.bits) >> payload
	return Number{top: packed >> bottomWidth, bottom: packed & (1<<bottomWidth - 1)}
}

// Text reads text, or the id of a thing. Null counts as empty, and any other kind raises a fault.
func (v Value) Text() string {
	if v.Kind() == Text {
		return unsafe.String((*byte)(v.data), v.bits>>payload)
	}
	return v.id()
}

// id is the rare part of Text, kept apart so that Go inlines the rest.
func (v Value) id() string {
	switch {
	case v.IsNull():
		return ""
	case v.Kind() < Unit:
		panic(v.mismatch("text"))
	}
	return (*Ref)(v.data).ID
}

// Items reads a list, which the caller must not change. Null counts as empty, and any other kind raises a fault.
func (v Value) Items() []Value {
	if v.bits&kindMask&^uint64(List) != 0 { // neither null nor a list, in one test, since List is a single bit
		panic(v.mismatch("a list"))
	}
	return unsafe.Slice((*Value)(v.data), v.bits>>payload)
}

// Fields reads a record, which the caller must not change. Null counts as
// empty, and so does an empty list, since Lua cannot tell the two apart. Anything else raises a fault.
func (v Value) Fields() []Field {
	if v.Kind() != Record && v.bits&^uint64(List) != 0 { // the second test passes over null and the empty list
		panic(v.mismatch("a record"))
	}
	return unsafe.Slice((*Field)(v.data), v.bits>>payload)
}

// Len returns how many items a list has. Of anything else it means nothing.
func (v Value) Len() int { return int(v.bits >> payload) }

// Index returns the rank of a thing, without going by its Ref. Of anything else it means nothing.
func (v Value) Index() int { return int(v.bits >> payload) }

// Ref reads a thing. Null gives nil, and any other kind raises a fault.
func (v Value) Ref() *Ref {
	if v.bits&kindMask-1 < uint64(Unit)-1 { // neither null nor a thing, in one test, since 0-1 wraps round
		panic(v.mismatch("a unit, place, link, side or commander"))
	}
	return (*Ref)(v.data)
}
