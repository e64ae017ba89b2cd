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

// standardLibrary builds the globals from a list of what is allowed. The parts
// of gopher-lua's library that are wrong, or have no bounds, are replaced.
func (s *sandbox) standardLibrary() map[string]lua.LValue {
	L := s.L
	stock := func(open lua.LGFunction, names ...string) map[string]lua.LValue {
		L.Push(L.NewFunction(open))
		L.Call(0, 1)
		library, picked := L.CheckTable(-1), map[string]lua.LValue{}
		L.Pop(1)
		for _, name := range names {
			picked[name] = library.RawGetString(name)
		}
		return picked
	}
	globals := stock(lua.OpenBase, "ipairs", "next", "pairs", "select", "type", "unpack")
	for name, fn := range map[string]lua.LGFunction{"assert": assert, "error": raise, "tonumber": toNumber, "tostring": toString} {
		globals[name] = L.NewFunction(fn)
	}
	numbers := stock(lua.OpenMath, "abs", "ceil", "floor", "fmod", "max", "min", "pi", "sqrt")
	numbers["huge"] = lua.LNumber(math.Inf(1))
	globals["math"] = s.library("math", numbers)
	globals["table"] = s.library("table", s.functions(map[string]lua.LGFunction{
		"concat": s.tableConcat, "insert": s.tableInsert, "remove": s.tableRemove, "sort": s.tableSort}))
	globals["string"] = s.library("string", s.functions(s.textFunctions()))
	methods := L.NewTable()
	methods.RawSetString("__index", globals["string"])
	L.SetMetatable(lua.LString(""), methods)
	return globals
}

func (s *sandbox) functions(functions map[string]lua.LGFunction) map[string]lua.LValue {
	members := map[string]lua.LValue{}
	for name, fn := range functions {
		members[name] = s.L.NewFunction(fn)
	}
	return members
}

// table makes a read-only table of functions.
func (s *sandbox) table(functions map[string]lua.LGFunction) *lua.LTable {
	return s.sortedTable(s.functions(functions))
}

// sortedTable fills a table in order of name, which is then the order that pairs gives.
func (s *sandbox) sortedTable(members map[string]lua.LValue) *lua.LTable {
	t := s.L.CreateTable(0, len(members))
	for _, name := range slices.Sorted(maps.Keys(members)) {
		t.RawSetString(name, members[name])
	}
	s.frozenTables[t] = true
	return t
}

// library makes a read-only table that says what it has when asked for what it has not.
func (s *sandbox) library(name string, members map[string]lua.LValue) *lua.LTable {
	t := s.sortedTable(members)
	t.Metatable = s.table(map[string]lua.LGFunction{"__index": func(L *lua.LState) int {
		wanted := toText(L.Get(2))
		if name == "math" && strings.HasPrefix(wanted, "random") {
			fault.Raise("math.%s is not available, since a turn must replay exactly. Use game:roll.", wanted)
		}
		panic(fault.New("%s.%s is not available. %s", name, wanted, english.Suggest(wanted, slices.Collect(maps.Keys(members)))))
	}})
	return t
}

const leftOut = " io os require dofile load loadfile loadstring module package debug coroutine pcall xpcall " +
	"getfenv setfenv getmetatable setmetatable rawget rawset rawequal collectgarbage newproxy _G "

func missingGlobal(L *lua.LState) int {
	if name := toText(L.Get(2)); strings.Contains(leftOut, " "+name+" ") {
		fault.Raise("%s is not available. A script can reach only the game: no files, programs or clock. Remove this.", name)
	}
	return 0
}

func assert(L *lua.LState) int {
	if !lua.LVAsBool(L.Get(1)) {
		fault.Raise("The script stopped: %s", english.Shorten(L.OptString(2, "an assertion failed."), 500))
	}
	return L.GetTop()
}

func raise(L *lua.LState) int {
	panic(fault.New("The script stopped: %s", english.Shorten(toText(L.Get(1)), 500)))
}

// toText is tostring, without addresses.
func toText(v lua.LValue) string {
	switch v := v.(type) {
	case lua.LNumber:
		return formatNumber("%.14g", float64(v))
	case lua.LString, lua.LBool, *lua.LNilType:
		return v.String()
	}
	if ref := refOf(v); ref != nil {
		return ref.ID
	}
	return v.Type().String()
}

func toString(L *lua.LState) int {
	L.Push(lua.LString(toText(L.CheckAny(1))))
	return 1
}

func toNumber(L *lua.LState) int {
	result, base := lua.LNil, L.OptInt(2, 10)
	text := strings.ToLower(strings.TrimSpace(toText(L.CheckAny(1))))
	if digits, isHex := strings.CutPrefix(text, "0x"); isHex && (base == 10 || base == 16) {
		text, base = digits, 16
	}
	switch given := L.Get(1); {
	case given.Type() == lua.LTNumber && base == 10:
		result = given
	case given.Type() != lua.LTString && given.Type() != lua.LTNumber:
	case base != 10:
		if n, err := strconv.ParseInt(text, base, 64); err == nil {
			result = lua.LNumber(n)
		}
	case strings.Trim(text, "0123456789+-.e") == "":
		if n, err := strconv.ParseFloat(text, 64); err == nil {
			result = lua.LNumber(n)
		}
	}
	L.Push(result)
	return 1
}

// list returns the table that a function is to change, and its length.
func (s *sandbox) list(L *lua.LState) (*lua.LTable, int) {
	t := L.CheckTable(1)
	s.checkWritable(t)
	return t, t.Len()
}

func (s *sandbox) tableInsert(L *lua.LState) int {
	t, length := s.list(L)
	at, item := length+1, L.CheckAny(2)
	if L.GetTop() > 2 {
		at, item = L.CheckInt(2), L.Get(3)
	}
	if at < 1 || at > length+1 || length >= longestList {
		fault.Raise("Nothing can be inserted at %d in a list of %d.", at, length)
	}
	s.spend(length + 1 - at)
	for i := length; i >= at; i-- {
		t.RawSetInt(i+1, t.RawGetInt(i))
	}
	t.RawSetInt(at, item)
	return 0
}

func (s *sandbox) tableRemove(L *lua.LState) int {
	t, length := s.list(L)
	at := L.OptInt(2, length)
	if at < 1 || at > length {
		return 0
	}
	L.Push(t.RawGetInt(at))
	s.spend(length - at)
	for i := at; i <= length; i++ {
		t.RawSetInt(i, t.RawGetInt(i+1))
	}
	return 1
}

// tableSort is stable, so that its result is fixed where the order leaves ties.
func (s *sandbox) tableSort(L *lua.LState) int {
	t, length := s.list(L)
	before := L.OptFunction(2, nil)
	items := make([]lua.LValue, length)
	for i := range items {
		items[i] = t.RawGetInt(i + 1)
	}
	slices.SortStableFunc(items, func(a, b lua.LValue) int {
		s.spend(1)
		if before == nil && L.LessThan(a, b) || before != nil && lua.LVAsBool(s.call(before, a, b)) {
			return -1
		}
		return 0
	})
	for i, item := range items {
		t.RawSetInt(i+1, item)
	}
	return 0
}

func (s *sandbox) tableConcat(L *lua.LState) int {
	t, between := L.CheckTable(1), L.OptString(2, "")
	var parts []string
	length := 0
	for i, last := L.OptInt(3, 1), L.OptInt(4, t.Len()); i <= last; i++ {
		parts = append(parts, joinable(t.RawGetInt(i)))
		length += len(parts[len(parts)-1]) + len(between)
	}
	s.spend(len(parts))
	s.allocateText(float64(length))
	L.Push(lua.LString(strings.Join(parts, between)))
	return 1
}
