package scripting

import (
	lua "github.com/yuin/gopher-lua"

	"warden/internal/fault"
)

// This file has the functions that rewritten code calls in place of Lua's own assignments and operators.

// helpers returns them by the names that rewrite.go uses.
func (s *sandbox) helpers() map[string]lua.LGFunction {
	return map[string]lua.LGFunction{
		setHelper:    s.set,
		keyHelper:    s.key,
		guardHelper:  s.guard,
		concatHelper: s.concat,
		sameHelper:   same,
		powerHelper:  power,
		moduloHelper: s.uncharged(3, modulo),
		boundHelper:  s.uncharged(2, loopBound),
		swapHelper:   s.uncharged(2, swap),
		valuesHelper: s.uncharged(4, (*lua.LState).GetTop),
	}
}

// uncharged makes a helper give back the steps that its use adds, so that a workaround takes no script over the limit.
// They must be fewer than any loop that uses it takes to go round.
func (s *sandbox) uncharged(steps int, helper lua.LGFunction) lua.LGFunction {
	return func(L *lua.LState) int {
		s.work -= steps
		return helper(L)
	}
}

// set is object[key] = v.
func (s *sandbox) set(L *lua.LState) int {
	object, key, v := L.Get(1), L.Get(2), L.Get(3)
	t, isTable := object.(*lua.LTable)
	if !isTable {
		s.setField(object, key, v)
		return 0
	}
	s.checkWritable(t)
	s.allocateKey(t, key)
	t.RawSet(key, v)
	return 0
}

// key checks its last argument, a key of a table that is being constructed, and gives back its first.
func (s *sandbox) key(L *lua.LState) int {
	s.allocateKey(nil, L.Get(-1))
	L.SetTop(1)
	return 1
}

func swap(L *lua.LState) int {
	L.Push(L.Get(1))
	return 2
}

// loopBound gives the number that a text spells. Anything else it gives back, for the loop to take or refuse.
func loopBound(L *lua.LState) int {
	if text, isText := L.Get(1).(lua.LString); isText {
		if n, isNumber := parseNumber(string(text)); isNumber {
			L.Push(lua.LNumber(n))
		}
	}
	return 1
}

// guard is given a name that is about to be assigned, and is not local to the function that
// does so. Once the scripts have loaded, it raises a fault unless that will not outlive the call.
func (s *sandbox) guard(L *lua.LState) int {
	if !s.frozen {
		return 0
	}
	name := L.CheckString(1)
	frame, _ := L.GetStack(1)
	caller, _ := L.GetInfo("f", frame, lua.LNil)
	if !s.hasWritableUpvalue(caller, name) {
		fault.Raise("%s cannot be changed here. %s", name, keepStateInAttributes)
	}
	return 0
}

// concat is a .. b, with its memory counted.
func (s *sandbox) concat(L *lua.LState) int {
	a, b := joinable(L.Get(1)), joinable(L.Get(2))
	s.allocateText(float64(len(a) + len(b)))
	L.Push(lua.LString(a + b))
	return 1
}

// joinable returns a text or a number as text, and raises a fault for anything else.
func joinable(v lua.LValue) string {
	if thing := thingIn(v); !thing.IsNull() {
		fault.Raise("A %s cannot be joined to text. Use its .name or its .id.", thing.Kind())
	}
	if !isTextOrNumber(v) {
		fault.Raise("A %s value cannot be joined to text.", v.Type())
	}
	return toText(v)
}

func isTextOrNumber(v lua.LValue) bool { return v.Type() == lua.LTString || v.Type() == lua.LTNumber }

// same is a == b, with a thing equal to its id.
func same(L *lua.LState) int {
	a, b := L.Get(1), L.Get(2)
	L.Push(lua.LBool(a == b || isIDOf(a, b) || isIDOf(b, a)))
	return 1
}

// isIDOf reports whether the second value is a thing, and the first is its id.
func isIDOf(first, second lua.LValue) bool {
	id, isText := first.(lua.LString)
	if !isText {
		return false
	}
	thing := thingIn(second)
	return !thing.IsNull() && thing.Text() == string(id)
}
