package scripting

import (
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"warden/internal/english"
	"warden/internal/fault"
)

// This file builds the part of Lua's standard library that scripts have. list.go has table, and text.go has string.

// standardLibrary builds the globals from a list of what is allowed. The parts
// of gopher-lua's library that are wrong, or have no bounds, are replaced.
func (s *sandbox) standardLibrary() map[string]lua.LValue {
	globals := s.borrow(lua.OpenBase, "ipairs", "next", "pairs", "select", "type", "unpack")
	s.addFunctions(globals, map[string]lua.LGFunction{
		"assert":   baseAssert,
		"error":    baseError,
		"tonumber": baseToNumber,
		"tostring": baseToString,
	})

	mathMembers := s.borrow(lua.OpenMath, "abs", "ceil", "floor", "fmod", "max", "min", "pi", "sqrt")
	mathMembers["huge"] = lua.LNumber(math.Inf(1))
	globals["math"] = s.library("math", mathMembers)
	globals["table"] = s.library("table", s.functions(s.listFunctions()))
	globals["string"] = s.library("string", s.functions(s.textFunctions()))

	textMetatable := s.L.NewTable() // so that text:upper() is string.upper(text)
	textMetatable.RawSetString("__index", globals["string"])
	s.L.SetMetatable(lua.LString(""), textMetatable)
	return globals
}

// borrow opens one of gopher-lua's libraries, and returns just the members that are named.
func (s *sandbox) borrow(open lua.LGFunction, names ...string) map[string]lua.LValue {
	s.L.Push(s.L.NewFunction(open))
	s.L.Call(0, 1)
	library := s.L.CheckTable(-1)
	s.L.Pop(1)
	members := map[string]lua.LValue{}
	for _, name := range names {
		members[name] = library.RawGetString(name)
	}
	return members
}

// functions returns some functions of Go as values of Lua.
func (s *sandbox) functions(functions map[string]lua.LGFunction) map[string]lua.LValue {
	members := map[string]lua.LValue{}
	s.addFunctions(members, functions)
	return members
}

func (s *sandbox) addFunctions(members map[string]lua.LValue, functions map[string]lua.LGFunction) {
	for name, fn := range functions {
		members[name] = s.L.NewFunction(fn)
	}
}

// table makes a read-only table of functions.
func (s *sandbox) table(functions map[string]lua.LGFunction) *lua.LTable {
	return s.sortedTable(s.functions(functions))
}

// sortedTable makes a read-only table. It is filled in order of name, which is then the order that pairs gives.
func (s *sandbox) sortedTable(members map[string]lua.LValue) *lua.LTable {
	t := s.L.CreateTable(0, len(members))
	for _, name := range slices.Sorted(maps.Keys(members)) {
		t.RawSetString(name, members[name])
	}
	s.frozenTables[t] = true
	return t
}

// library makes a read-only table which raises a fault, with a suggestion, when asked for a member that it lacks.
func (s *sandbox) library(name string, members map[string]lua.LValue) *lua.LTable {
	missingMember := func(L *lua.LState) int {
		wanted := toText(L.Get(2))
		if name == "math" && strings.HasPrefix(wanted, "random") {
			fault.Raise("math.%s is not available, since a turn must replay exactly. Use game:roll.", wanted)
		}
		cure := english.Suggest(wanted, slices.Collect(maps.Keys(members)))
		panic(fault.New("%s.%s is not available. %s", name, wanted, cure))
	}
	t := s.sortedTable(members)
	t.Metatable = s.table(map[string]lua.LGFunction{"__index": missingMember})
	return t
}

// withheldGlobals is those of standard Lua that scripts do not have.
var withheldGlobals = []string{
	"io", "os", "require", "dofile", "load", "loadfile", "loadstring", "module", "package", "debug", "coroutine",
	"pcall", "xpcall", "getfenv", "setfenv", "getmetatable", "setmetatable", "rawget", "rawset", "rawequal",
	"collectgarbage", "newproxy", "_G",
}

// missingGlobal is called to read a global that is not set. It gives nil, or a fault for one that is withheld.
func missingGlobal(L *lua.LState) int {
	if name := toText(L.Get(2)); slices.Contains(withheldGlobals, name) {
		fault.Raise("%s is not available. A script can reach only the game: no files, programs or clock. Remove this.",
			name)
	}
	return 0
}

// longestMessage is how many letters of a script's own error are shown.
const longestMessage = 500

func baseAssert(L *lua.LState) int {
	if !lua.LVAsBool(L.Get(1)) {
		fault.Raise("The script stopped: %s", english.Shorten(L.OptString(2, "an assertion failed."), longestMessage))
	}
	return L.GetTop()
}

func baseError(L *lua.LState) int {
	panic(fault.New("The script stopped: %s", english.Shorten(toText(L.Get(1)), longestMessage)))
}

func baseToString(L *lua.LState) int {
	L.Push(lua.LString(toText(L.CheckAny(1))))
	return 1
}

// toText is tostring without addresses: a thing gives its id, and a table or a function just its type.
func toText(v lua.LValue) string {
	switch v := v.(type) {
	case lua.LNumber:
		return formatNumber("%.14g", float64(v))
	case lua.LString, lua.LBool, *lua.LNilType:
		return v.String()
	}
	if thing := thingIn(v); !thing.IsNull() {
		return thing.Text()
	}
	return v.Type().String()
}

func baseToNumber(L *lua.LState) int {
	base := L.OptInt(2, 10)
	given := L.CheckAny(1)
	switch {
	case given.Type() == lua.LTNumber && base == 10:
		L.Push(given)
	case isTextOrNumber(given):
		L.Push(parseNumber(toText(given), base))
	default:
		L.Push(lua.LNil)
	}
	return 1
}

// parseNumber gives Lua's nil for a text that is no number in a base. In base 10 it also reads 0x as hexadecimal.
func parseNumber(text string, base int) lua.LValue {
	text = strings.ToLower(strings.TrimSpace(text))
	if digits, isHex := strings.CutPrefix(text, "0x"); isHex && (base == 10 || base == 16) {
		text = digits
		base = 16
	}
	if base != 10 {
		n, err := strconv.ParseInt(text, base, 64)
		if err != nil {
			return lua.LNil
		}
		return lua.LNumber(n)
	}
	if strings.Trim(text, "0123456789+-.e") != "" { // Go would also read such as "inf"
		return lua.LNil
	}
	n, err := strconv.ParseFloat(text, 64)
	if err != nil {
		return lua.LNil
	}
	return lua.LNumber(n)
}
