package value

import (
	"unsafe"

	"warden/internal/fault"
)

// Value is any datum. The zero value is null.
//
// It is two words, as log/slog's is, so that it travels in registers and making one allocates
// nothing. The low byte of bits is the kind. The rest is a flag, a number, a thing's index, or the length of what
// data points to. Only this file knows that, and only it uses unsafe.
type Value struct {
	_    [0]func() // == would compare addresses: use Equal
	data unsafe.Pointer
	bits uint64
}

const (
	kindMask = 0x0f
	// fractional marks a number that is not whole. Its top and bottom are packed in bits or, if they do not fit, pointed to.
	fractional  = 0x10
	payload     = 8
	bottomWidth = 24
)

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
		return Value{bits: uint64(n.top)<<(payload+bottomWidth) | uint64(n.bottom)<<payload | fractional | uint64(Numeric)}
	}
	large := n
	return Value{data: unsafe.Pointer(&large), bits: fractional | uint64(Numeric)}
}

// OfText returns text.
func OfText(s string) Value {
	return Value{data: unsafe.Pointer(unsafe.StringData(s)), bits: uint64(len(s))<<payload | uint64(Text)}
}

// OfList returns a list, which takes over items.
func OfList(items []Value) Value {
	if len(items) == 0 {
		return Value{bits: uint64(List)}
	}
	return Value{data: unsafe.Pointer(&items[0]), bits: uint64(len(items))<<payload | uint64(List)}
}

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

// Identical is a quick test that can show two values to be equal, but not to differ.
func Identical(a, b Value) bool { return a.bits == b.bits && a.data == b.data }

func (v Value) mismatch(wanted string) error {
	return fault.New("This needs %s, but got %s.", wanted, v.Describe())
}

// Bool reads a flag. Null counts as false.
func (v Value) Bool() bool {
	if v.bits&kindMask > uint64(Flag) {
		panic(v.mismatch("true or false"))
	}
	return v.bits > uint64(Flag)
}

// CompareWhole is a quick [Compare], which reports false unless both are whole numbers.
func CompareWhole(a, b Value) (order int, whole bool) {
	return int(max(-1, min(int64(a.bits)>>payload-int64(b.bits)>>payload, 1))), uint8(a.bits) == uint8(Numeric) && uint8(b.bits) == uint8(Numeric)
}

// IsWhole reports whether v is a whole number.
func (v Value) IsWhole() bool { return uint8(v.bits) == uint8(Numeric) }

// Number reads a number.
func (v Value) Number() Number {
	if uint8(v.bits) == uint8(Numeric) {
		return Number{top: int64(v.bits) >> payload}
	}
	return v.fraction()
}

func (v Value) fraction() Number {
	if v.Kind() != Numeric {
		panic(v.mismatch("a number"))
	}
	if v.data != nil {
		return *(*Number)(v.data)
	}
	return Number{int64(v.bits) >> (payload + bottomWidth), int64(v.bits>>payload) & (1<<bottomWidth - 1)}
}

// Text reads text, or the id of a thing. Null counts as empty.
func (v Value) Text() string {
	if v.Kind() == Text {
		return unsafe.String((*byte)(v.data), v.bits>>payload)
	}
	return v.id()
}

func (v Value) id() string {
	switch {
	case v.IsNull():
		return ""
	case v.Kind() < Unit:
		panic(v.mismatch("text"))
	}
	return (*Ref)(v.data).ID
}

// Items reads a list, which the caller must not change. Null counts as empty.
func (v Value) Items() []Value {
	if v.bits&kindMask&^uint64(List) != 0 {
		panic(v.mismatch("a list"))
	}
	return unsafe.Slice((*Value)(v.data), v.bits>>payload)
}

// Fields reads a record, which the caller must not change. Null counts as
// empty, and so does an empty list, since Lua cannot tell the two apart.
func (v Value) Fields() []Field {
	if v.Kind() != Record && v.bits&^uint64(List) != 0 {
		panic(v.mismatch("a record"))
	}
	return unsafe.Slice((*Field)(v.data), v.bits>>payload)
}

// Index returns the rank of a thing, without going by its Ref. Of anything else it means nothing.
func (v Value) Index() int { return int(v.bits >> payload) }

// Ref reads a reference, and gives nil for null.
func (v Value) Ref() *Ref {
	if v.bits&kindMask-1 < uint64(Unit)-1 {
		panic(v.mismatch("a unit, place, link, side or commander"))
	}
	return (*Ref)(v.data)
}
