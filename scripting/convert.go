package scripting

import (
	"unicode/utf8"

	lua "github.com/yuin/gopher-lua"

	"warden/engine/view"
	"warden/internal/fault"
)

// toLua gives a script a value. Lists and records are its own copies.
func (h *host) toLua(v view.Value) lua.LValue {
	switch v.Kind() {
	case view.Null:
		return lua.LNil
	case view.Flag:
		return lua.LBool(v.Bool())
	case view.Number:
		return lua.LNumber(v.Float())
	case view.Text:
		return lua.LString(v.Text())
	case view.List:
		return h.listToLua(v)
	case view.Record:
		return h.recordToLua(v)
	}
	return h.thingToLua(v)
}

func (h *host) listToLua(list view.Value) *lua.LTable {
	length := list.Len()
	h.box.spend(length)
	t := h.box.L.CreateTable(length, 0)
	for i := range length {
		t.RawSetInt(i+1, h.toLua(list.At(i)))
	}
	return t
}

func (h *host) recordToLua(record view.Value) *lua.LTable {
	h.box.spend(record.Len())
	t := h.box.L.CreateTable(0, record.Len())
	for name, field := range record.Fields() {
		t.RawSetString(name, h.toLua(field))
	}
	return t
}

// thingToLua always gives the same userdata for one thing, so that Lua can compare it and use it as a key.
func (h *host) thingToLua(thing view.Value) *lua.LUserData {
	class, rank := &h.things[thing.Kind()], thing.Rank()
	if missing := rank + 1 - len(*class); missing > 0 {
		*class = append(*class, make([]*lua.LUserData, missing)...)
	}
	// The rank of a unit passes to another when the task that made it is taken back, or the game is loaded again.
	if known := (*class)[rank]; known == nil || !thingIn(known).Equal(thing) {
		(*class)[rank] = &lua.LUserData{Value: thing, Metatable: h.thingMethods}
	}
	return (*class)[rank]
}

// thingIn returns the thing that a Lua value stands for, or null.
func thingIn(v lua.LValue) (thing view.Value) {
	if data, isData := v.(*lua.LUserData); isData {
		thing, _ = data.Value.(view.Value)
	}
	return thing
}

// toValue takes a value from a script. depth is how many tables it is within.
func (h *host) toValue(v lua.LValue, depth int) view.Value {
	switch v := v.(type) {
	case *lua.LNilType:
		return view.Value{}
	case lua.LBool:
		return view.Of(bool(v))
	case lua.LNumber:
		return view.Of(float64(v))
	case lua.LString:
		h.box.allocate(len(v))
		return view.Of(validText(string(v)))
	case *lua.LTable:
		return h.tableToValue(v, depth+1)
	}
	thing := thingIn(v)
	if thing.IsNull() {
		fault.Raise("A %s cannot be given to the game.", v.Type())
	}
	return thing
}

// tableToValue gives a list or a record. A thing as a key stands for its id.
func (h *host) tableToValue(t *lua.LTable, depth int) view.Value {
	if depth > deepestData {
		fault.Raise("This table is nested more than %d deep. Does it hold itself?", deepestData)
	}
	items := make([]view.Value, 0, 8)
	fields := map[string]view.Value{}
	for key, item := t.Next(lua.LNil); key != lua.LNil; key, item = t.Next(key) {
		h.box.spend(1)
		switch {
		case key == lua.LNumber(len(items)+1):
			items = append(items, h.toValue(item, depth))
		case isFieldName(t, key):
			fields[validText(toText(key))] = h.toValue(item, depth)
		default:
			fault.Raise("This table has the key %s. "+
				"The game takes a list without gaps, or a table with names for keys.", toText(key))
		}
	}
	if len(fields) == 0 {
		return view.Of(items)
	}
	if len(items) > 0 {
		fault.Raise("This table has both numbered items and named ones. The game takes one or the other.")
	}
	return view.Of(fields)
}

// isFieldName reports whether a key of a table is a text, or a thing whose id is not a key too.
func isFieldName(t *lua.LTable, key lua.LValue) bool {
	return key.Type() == lua.LTString || !thingIn(key).IsNull() && t.RawGetString(toText(key)) == lua.LNil
}

// validText mends text that a script has cut in the middle of a letter, which would not be stored as it is.
func validText(text string) string {
	if utf8.ValidString(text) {
		return text
	}
	return string([]rune(text))
}

// readAttribute is what thing.name does.
func (h *host) readAttribute(L *lua.LState) int {
	L.Push(h.toLua(fault.Must(h.call.view.Get(thingIn(L.Get(1)), L.CheckString(2)))))
	return 1
}

// setAttribute is what thing.name = v does.
func (h *host) setAttribute(object, key, v lua.LValue) {
	thing := thingIn(object)
	if thing.IsNull() {
		cannotSet(object, key, v)
	}
	h.tx().Set(thing, toText(key), h.toValue(v, 0))
}
