package syntax

import (
	"errors"
	"strings"

	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/engine/source"
	"warden/internal/fault"
)

// Reader reads the constants in blocks, and gathers what is wrong with them. Its zero value is ready for use.
//
// No method raises a fault. A key that is absent, as all are from a nil block, reads as the zero of its type.
// So does one that is wrong, which also adds to Faults.
type Reader struct {
	// Faults is all that has been found wrong so far. Callers add their own.
	Faults fault.List
}

// Note adds an error to the faults, at where unless it has a position of its own. It does nothing with nil.
// It reports whether there was an error.
func (r *Reader) Note(where source.Where, err error) bool {
	if err == nil {
		return false
	}
	if f, ok := errors.AsType[*source.Fault](err); ok && f.Where.File != nil {
		r.Faults = append(r.Faults, f)
	} else {
		r.Faults.Add(where, "%s", err)
	}
	return true
}

// Value reads a constant of a type that names no things. The key may be nil, and null reads as the type's zero.
func (r *Reader) Value(key *Key, t world.Type) value.Value {
	if key == nil {
		return t.Zero()
	}
	v, err := key.Constant()
	if err == nil {
		v, err = new(world.World).Coerce(t, v)
	}
	r.Note(key.Where, err)
	if err != nil || v.IsNull() {
		return t.Zero()
	}
	return v
}

// Text reads a text.
func (r *Reader) Text(b *Block, name string) string {
	return r.Value(b.Key(name), world.Of(value.Text)).Text()
}

// Description reads a block's description as one line, so that a long one can be written over several.
func (r *Reader) Description(b *Block) string {
	return strings.Join(strings.Fields(r.Text(b, "description")), " ")
}

// Texts reads one text or a list of them.
func (r *Reader) Texts(b *Block, name string) []string {
	return r.Value(b.Key(name), world.ListOf(world.Of(value.Text))).Texts()
}

// Choice reads a text that must be one of those allowed.
func (r *Reader) Choice(b *Block, name string, allowed ...string) string {
	return r.Value(b.Key(name), OneOf(allowed)).Text()
}

// Choices reads one text or a list of them, each of which must be one of those allowed.
func (r *Reader) Choices(b *Block, name string, allowed []string) []string {
	return r.Value(b.Key(name), world.ListOf(OneOf(allowed))).Texts()
}

// OneOf returns the type of a text that must be one of those allowed, which it copies. If there are none, no text
// is of that type.
func OneOf(allowed []string) world.Type {
	return world.Type{Kind: value.Text, Choices: append([]string{}, allowed...)}
}

// Flag reads true or false.
func (r *Reader) Flag(b *Block, name string) bool {
	return r.Value(b.Key(name), world.Of(value.Flag)).Bool()
}

// Int reads a whole number. One that is not from least to most adds a fault, and is returned all the same.
func (r *Reader) Int(b *Block, name string, least, most int) int {
	key := b.Key(name)
	faultsBefore := len(r.Faults)
	n := r.Value(key, world.Type{Kind: value.Numeric, Whole: true}).Number().Int()
	wasRead := key != nil && len(r.Faults) == faultsBefore
	if wasRead && (n < least || n > most) {
		r.Faults.Add(key.Where, "%s is %d. It must be from %d to %d.", name, n, least, most)
	}
	return n
}

// Entries reads the entries of { name = value, ... }. The key may be nil. The caller must not change the result.
func (r *Reader) Entries(key *Key) []*Key {
	if key == nil {
		return nil
	}
	entries, err := key.Entries()
	r.Note(key.Where, err)
	return entries
}

// CheckFormat adds a fault if a block's format is later than the newest that can be read. Loaders call it before
// they check shapes, by which files in a later version of the language would be misjudged.
func (r *Reader) CheckFormat(header *Block, newest int) {
	format := r.Int(header, "format", 1, 1<<30)
	if format > newest {
		r.Faults.Add(header.Key("format").Where,
			"This is in format %d, and this Warden reads up to format %d. Install a newer Warden.", format, newest)
	}
}
