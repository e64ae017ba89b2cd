package outline

import (
	"errors"
	"strings"
	"sync"

	"warden/engine"
	"warden/engine/source"
	"warden/engine/view"
	"warden/internal/fault"
)

// Reader reads the constants in blocks, and gathers what is wrong with them. The zero value is ready to use.
// A key that is absent or wrong reads as false, 0 or empty.
type Reader struct {
	Faults fault.List
}

// blank is a view of a map with next to nothing on it, since only a view can fit a value to a type.
// Goroutines can share it, because a type that names no things is fitted without a look at the map.
var blank = sync.OnceValue(func() *view.View {
	return fault.Must(engine.LoadMap([]*source.File{{Name: "blank.hcl", Text: `place "nowhere" {}`}})).Map()
})

// Note records an error, at where unless it has a position of its own, and reports whether there was one.
func (r *Reader) Note(where source.Where, err error) bool {
	if err == nil {
		return false
	}
	if f, isFault := errors.AsType[*source.Fault](err); isFault && f.Where.File != nil {
		r.Faults = append(r.Faults, f)
	} else {
		r.Faults.Add(where, "%s", err)
	}
	return true
}

// Value reads a key as a type that names no things, such as "text", "list of number" or "any".
func (r *Reader) Value(key *engine.Node, typeName string) view.Value {
	if key == nil {
		return Zero(typeName)
	}
	value, err := key.Value()
	if err == nil {
		value, err = blank().Fit(typeName, value)
	}
	r.Note(key.Where, err)
	if err != nil || value.IsNull() {
		return Zero(typeName)
	}
	return value
}

// Zero gives what a key of some type reads as when it has no value.
func Zero(typeName string) view.Value {
	switch {
	case typeName == "flag":
		return view.Of(false)
	case typeName == "number" || typeName == "whole number" || typeName == "time":
		return view.Of(0)
	case strings.HasPrefix(typeName, "list"):
		return view.Of([]view.Value{})
	}
	return view.Value{}
}

// Text reads a block's key as a text.
func (r *Reader) Text(block *engine.Node, name string) string {
	return r.Value(Key(block, name), "text").Text()
}

// Prose reads a block's key as a text on one line, so that a long one can be written over several.
func (r *Reader) Prose(block *engine.Node, name string) string {
	return strings.Join(strings.Fields(r.Text(block, name)), " ")
}

// Description reads a block's description, as [Reader.Prose] does.
func (r *Reader) Description(block *engine.Node) string { return r.Prose(block, "description") }

// Texts reads a block's key as one text or a list of them. It gives nil for none.
func (r *Reader) Texts(block *engine.Node, name string) []string {
	return r.TextsOf(Key(block, name))
}

// TextsOf is [Reader.Texts] for a key that has been found already.
func (r *Reader) TextsOf(key *engine.Node) (texts []string) {
	for _, item := range r.Value(key, "list of text").Items() {
		texts = append(texts, item.Text())
	}
	return texts
}

// Flag reads a block's key as true or false.
func (r *Reader) Flag(block *engine.Node, name string) bool {
	return r.Value(Key(block, name), "flag").Bool()
}

// Int reads a block's key as a whole number. One that is not from least to most is a fault, and is still returned.
func (r *Reader) Int(block *engine.Node, name string, least, most int) int {
	key := Key(block, name)
	faultsBefore := len(r.Faults)
	n := int(r.Value(key, "whole number").Float())
	wasRead := key != nil && len(r.Faults) == faultsBefore
	if wasRead && (n < least || n > most) {
		r.Faults.Add(key.Where, "%s is %d. It must be from %d to %d.", name, n, least, most)
	}
	return n
}

// Entries reads the lines of a key that is written as { name = value, ... }, in order. The caller must not change them.
func (r *Reader) Entries(key *engine.Node) []*engine.Node {
	if key == nil {
		return nil
	}
	if key.Keys != nil {
		return key.Keys
	}
	_, err := key.Value() // for one in braces, this says which entry is wrong
	if err == nil || !strings.HasPrefix(key.Text, "{") {
		err = fault.New("Write %s as { name = value, ... }.", key.Name)
	}
	r.Note(key.Where, err)
	return nil
}
