package scripting

import (
	"unicode/utf8"

	lua "github.com/yuin/gopher-lua"

	"warden/internal/engine/value"
	"warden/internal/fault"
)

// toLua gives a script a value. Lists and records are its own copies.
func (h *Host) toLua(v value.Value) lua.LValue {
	switch v.Kind() {
	case value.Nothing:
		return lua.LNil
	case value.Flag:
		return lua.LBool(v.Bool())
	case value.Numeric:
		return lua.LNumber(v.Number().Float())
	case value.Text:
		return lua.LString(v.Text())
	case value.List:
		h.box.spend(len(v.Items()))
		t := h.box.L.CreateTable(len(v.Items()), 0)
		for i, item := range v.Items() {
			t.RawSetInt(i+1, h.toLua(item))
		}
		return t
	case value.Record:
		h.box.spend(len(v.Fields()))
		t := h.box.L.CreateTable(0, len(v.Fields()))
		for _, field := range v.Fields() {
			t.RawSetString(field.Name, h.toLua(field.Value))
		}
		return t
	}
	ref := v.Ref()
	thing := h.things[ref]
	if thing == nil {
		thing = &lua.LUserData{Value: ref, Metatable: h.thingMethods}
		h.things[ref] = thing
	}
	return thing
}

// toValue takes a value from a script. A table is a list or a record, and a
// thing as a key stands for its id.
func (h *Host) toValue(v lua.LValue, depth int) value.Value {
	switch v := v.(type) {
	case *lua.LNilType:
		return value.Null()
	case lua.LBool:
		return value.OfBool(bool(v))
	case lua.LNumber:
		return value.FromFloat(float64(v)).Value()
	case lua.LString:
		h.box.allocate(len(v))
		return value.OfText(validText(string(v)))
	case *lua.LTable:
		return h.tableValue(v, depth+1)
	}
	ref := refOf(v)
	if ref == nil {
		fault.Raise("A %s cannot be given to the game.", v.Type())
	}
	return ref.Value()
}

func (h *Host) tableValue(t *lua.LTable, depth int) value.Value {
	if depth > deepestData {
		fault.Raise("This table is nested more than %d deep. Does it hold itself?", deepestData)
	}
	var items []value.Value
	var fields []value.Field
	for key, item := t.Next(lua.LNil); key != lua.LNil; key, item = t.Next(key) {
		h.box.spend(1)
		switch {
		case key == lua.LNumber(len(items)+1):
			items = append(items, h.toValue(item, depth))
		case key.Type() == lua.LTString || refOf(key) != nil && t.RawGetString(toText(key)) == lua.LNil:
			fields = append(fields, value.Field{Name: validText(toText(key)), Value: h.toValue(item, depth)})
		default:
			fault.Raise("This table has the key %s. The game takes a list without gaps, or a table with names for keys.", toText(key))
		}
	}
	if fields != nil && items != nil {
		fault.Raise("This table has both numbered items and named ones. The game takes one or the other.")
	}
	if fields != nil {
		return value.OfRecord(fields)
	}
	return value.OfList(items)
}

// validText mends text that a script has cut in the middle of a letter, which would not be stored as it is.
func validText(text string) string {
	if utf8.ValidString(text) {
		return text
	}
	return string([]rune(text))
}

func (h *Host) readThing(L *lua.LState) int {
	L.Push(h.toLua(h.world.Member(refOf(L.Get(1)).Value(), L.CheckString(2))))
	return 1
}

func (h *Host) setField(object, key, v lua.LValue) {
	ref := refOf(object)
	if ref == nil {
		cannotSet(object, key, v)
	}
	a, err := h.world.Schema.Find(ref.Class, toText(key))
	fault.Check(err)
	h.truth().Set(ref, a, h.toValue(v, 0))
}
