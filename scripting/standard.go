package scripting

import (
	"maps"
	"math"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"warden/internal/english"
	"warden/internal/fault"
)

// This file builds the part of Lua's standard library that scripts have.
// arithmetic.go has math, list.go has table, and text.go has string.

// standardLibrary builds the globals from a list of what is allowed. The parts
// of gopher-lua's library that are wrong, or have no bounds, are replaced.
func (s *sandbox) standardLibrary() map[string]lua.LValue {
	globals := s.borrow(lua.OpenBase, "ipairs", "next", "pairs", "type")
	s.addFunctions(globals, map[string]lua.LGFunction{
		"assert":   baseAssert,
		"error":    baseError,
		"select":   baseSelect,
		"tonumber": baseToNumber,
		"tostring": baseToString,
		"unpack":   baseUnpack,
	})

	mathMembers := s.functions(mathFunctions())
	mathMembers["pi"] = lua.LNumber(math.Pi)
	mathMembers["huge"] = lua.LNumber(math.Inf(1))
	globals["math"] = s.library("math", mathMembers)
	globals["table"] = s.library("table", s.functions(s.listFunctions()))
	globals["string"] = s.library("string", s.functions(s.textFunctions()))

	ofTexts := s.functions(textArithmetic())
	ofTexts["__index"] = globals["string"] // so that text:upper() is string.upper(text)
	s.L.SetMetatable(lua.LString(""), s.sortedTable(ofTexts))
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
		message := optionalText(L, 2, "an assertion failed.")
		fault.Raise("The script stopped: %s", english.Shorten(message, longestMessage))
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

// baseToNumber is tonumber(v [, base]).
func baseToNumber(L *lua.LState) int {
	given, base := L.CheckAny(1), optionalWhole(L, 2, 10)
	if base < 2 || base > 36 {
		L.ArgError(2, "the base must be from 2 to 36")
	}
	n, isNumber := 0.0, false
	if base == 10 {
		n, isNumber = toNumber(given)
		isNumber = isNumber && !isWordForNumber(given)
	} else if isTextOrNumber(given) {
		n, isNumber = parseWhole(toText(given), base)
	}
	if !isNumber {
		L.Push(lua.LNil)
		return 1
	}
	return giveNumber(L, n)
}

// isWordForNumber reports whether what spells a number is "inf" or "nan". Such a text is more likely an id.
func isWordForNumber(v lua.LValue) bool {
	text, isText := v.(lua.LString)
	return isText && strings.ContainsAny(string(text), "nN")
}

// baseSelect is select(index, ...) or select("#", ...).
func baseSelect(L *lua.LState) int {
	count := L.GetTop() - 1
	if L.Get(1) == lua.LString("#") {
		return giveNumber(L, float64(count))
	}
	index := position(wholeArgument(L, 1), count)
	if index < 1 {
		L.ArgError(1, "index out of range")
	}
	return max(count-index+1, 0)
}

// baseUnpack is unpack(list [, first [, last]]).
func baseUnpack(L *lua.LState) int {
	t := L.CheckTable(1)
	first, last := optionalWhole(L, 2, 1), optionalWhole(L, 3, t.Len())
	for i := first; i <= last; i++ {
		L.Push(itemAt(t, i))
	}
	return max(last-first+1, 0)
}
