package scripting

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"warden/internal/fault"
)

// This file makes read-only all that scripts set up as they load.
// A value that outlived a call would make a resumed turn differ from an unbroken one.

const keepStateInAttributes = "What a script sets up as it loads cannot change afterwards. " +
	"Use a local variable, or an attribute for what must last."

// freeze makes read-only every table and upvalue that can be reached from root.
func (s *sandbox) freeze(root lua.LValue) {
	seen := map[*lua.LFunction]bool{}
	pending := []lua.LValue{root}
	for len(pending) > 0 {
		next := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		switch v := next.(type) {
		case *lua.LTable:
			if s.frozenTables[v] {
				continue
			}
			s.frozenTables[v] = true
			v.ForEach(func(key, item lua.LValue) { pending = append(pending, key, item) })
		case *lua.LFunction:
			if v.IsG || seen[v] { // one that is written in Go holds nothing of a script's
				continue
			}
			seen[v] = true
			pending = append(pending, v.Env)
			for _, upvalue := range v.Upvalues {
				s.frozenUpvalues[upvalue] = true
				pending = append(pending, upvalue.Value())
			}
		}
	}
}

// checkWritable raises a fault if a table is frozen.
func (s *sandbox) checkWritable(t *lua.LTable) {
	if s.frozenTables[t] {
		fault.Raise("This table cannot be changed. " + keepStateInAttributes)
	}
}

// hasWritableUpvalue reports whether a name is an upvalue of a function, and one that was made after the freeze.
func (s *sandbox) hasWritableUpvalue(function lua.LValue, name string) bool {
	fn, ok := function.(*lua.LFunction)
	if !ok || fn.IsG {
		return false
	}
	i := slices.Index(fn.Proto.DbgUpvalues, name)
	return i >= 0 && !s.frozenUpvalues[fn.Upvalues[i]]
}
