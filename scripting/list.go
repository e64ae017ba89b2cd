package scripting

import (
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"warden/internal/fault"
)

// This file is Lua's table library. Each function counts its work, and none changes a table that is frozen.

func (s *sandbox) listFunctions() map[string]lua.LGFunction {
	return map[string]lua.LGFunction{
		"concat": s.tableConcat,
		"insert": s.tableInsert,
		"remove": s.tableRemove,
		"sort":   s.tableSort,
	}
}

// listToChange returns a function's first argument and its length. It raises a fault unless that is a writable table.
func (s *sandbox) listToChange(L *lua.LState) (t *lua.LTable, length int) {
	t = L.CheckTable(1)
	s.checkWritable(t)
	return t, t.Len()
}

// itemAt is t[index]. Unlike RawGetInt, it finds what is at 0 and below.
func itemAt(t *lua.LTable, index int) lua.LValue {
	if index < 1 {
		return t.RawGetH(lua.LNumber(index))
	}
	return t.RawGetInt(index)
}

// tableInsert is table.insert(list, [at,] item).
func (s *sandbox) tableInsert(L *lua.LState) int {
	t, length := s.listToChange(L)
	at := length + 1
	item := L.CheckAny(2)
	if L.GetTop() > 2 {
		at = wholeArgument(L, 2)
		item = L.Get(3)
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

// tableRemove is table.remove(list [, at]).
func (s *sandbox) tableRemove(L *lua.LState) int {
	t, length := s.listToChange(L)
	at := optionalWhole(L, 2, length)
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

// tableSort is table.sort(list [, before]). It is stable, so that its result is fixed where the order leaves ties.
func (s *sandbox) tableSort(L *lua.LState) int {
	t, length := s.listToChange(L)
	before := L.OptFunction(2, nil)
	items := make([]lua.LValue, length)
	for i := range items {
		items[i] = t.RawGetInt(i + 1)
	}
	slices.SortStableFunc(items, func(a, b lua.LValue) int { return s.compareForSort(before, a, b) })
	for i, item := range items {
		t.RawSetInt(i+1, item)
	}
	return 0
}

// compareForSort gives -1 if a comes before b, by a script's function or, if that is nil, by <.
// Otherwise it gives 0, since a stable sort asks only whether the result is negative.
func (s *sandbox) compareForSort(before *lua.LFunction, a, b lua.LValue) int {
	s.spend(1)
	var isBefore bool
	if before == nil {
		isBefore = s.L.LessThan(a, b)
	} else {
		isBefore = lua.LVAsBool(s.call(before, a, b))
	}
	if isBefore {
		return -1
	}
	return 0
}

// tableConcat is table.concat(list [, separator [, first [, last]]]).
func (s *sandbox) tableConcat(L *lua.LState) int {
	t := L.CheckTable(1)
	separator := optionalText(L, 2, "")
	first, last := optionalWhole(L, 3, 1), optionalWhole(L, 4, t.Len())
	var parts []string
	length := 0
	for i := first; i <= last; i++ {
		part := joinable(itemAt(t, i))
		parts = append(parts, part)
		length += len(part) + len(separator)
	}
	s.spend(len(parts))
	s.allocateText(float64(length))
	L.Push(lua.LString(strings.Join(parts, separator)))
	return 1
}
