package scripting

import (
	"context"
	"regexp"

	lua "github.com/yuin/gopher-lua"

	"warden/engine/source"
	"warden/internal/fault"
)

// This file makes a Lua state and runs code in it. budget.go limits
// what a call can use, and freeze.go keeps it from leaving anything behind.

// sandbox is one Lua state. After any error it is thrown away, never resumed.
type sandbox struct {
	L       *lua.LState
	files   map[string]*source.File // those that have been run, by name
	globals map[string]lua.LValue   // what each file's own globals start as
	// setField stores a field of anything that is not a table. The host replaces it, so that things can be changed.
	setField func(object, key, v lua.LValue)

	budget

	frozen         bool // set by the host once all the top levels have run
	frozenTables   map[*lua.LTable]bool
	frozenUpvalues map[*lua.Upvalue]bool
}

// positionOrAddress matches what is cut from gopher-lua's own messages. A fault
// has its position already, and an address would differ from one run to the next.
var positionOrAddress = regexp.MustCompile(`^.*?:\d+: +|: 0x[0-9a-f]+`)

// newSandbox returns a sandbox that has the standard library, and nothing of the game.
func newSandbox() *sandbox {
	s := &sandbox{
		files:          map[string]*source.File{},
		setField:       cannotSet,
		budget:         budget{Context: context.Background()},
		frozenTables:   map[*lua.LTable]bool{},
		frozenUpvalues: map[*lua.Upvalue]bool{},
	}
	s.L = lua.NewState(lua.Options{
		SkipOpenLibs:     true,
		CallStackSize:    deepestCalls,
		RegistrySize:     256,
		RegistryMaxSize:  1 << 16,
		RegistryGrowStep: 256,
	})
	s.L.Panic = func(L *lua.LState) {
		fault.Raise("The script failed: %s.", positionOrAddress.ReplaceAllString(L.Get(-1).String(), ""))
	}
	s.globals = s.standardLibrary()
	s.addFunctions(s.globals, s.helpers())
	s.L.SetContext(&s.budget)
	s.resetBudget(mostWork)
	return s
}

func cannotSet(object, key, _ lua.LValue) {
	fault.Raise("The field %s of a %s value cannot be set.", toText(key), object.Type())
}

// run runs the top level of a file, with globals of its own, and returns its result.
func (s *sandbox) run(c *chunk) lua.LValue {
	s.files[c.file.Name] = c.file
	fn := s.L.NewFunctionFromProto(c.proto)
	fn.Env = s.L.CreateTable(0, len(s.globals))
	for name, global := range s.globals {
		fn.Env.RawSetString(name, global)
	}
	fn.Env.Metatable = s.table(map[string]lua.LGFunction{"__index": missingGlobal})
	s.resetBudget(mostWork)
	return s.call(fn)
}

// call runs a function, and returns its first result. A fault with no position gets that of the line which raised it.
func (s *sandbox) call(fn *lua.LFunction, args ...lua.LValue) lua.LValue {
	defer func() {
		r := recover()
		if r == nil {
			return
		}
		if f, ok := r.(*source.Fault); ok && f.Where.File == nil {
			f.Where = s.where()
		}
		panic(r)
	}()
	s.L.Push(fn)
	for _, arg := range args {
		s.L.Push(arg)
	}
	s.L.Call(len(args), 1)
	result := s.L.Get(-1)
	s.L.Pop(1)
	return result
}

// where returns the innermost line of a script that is running. It is zero if there is none.
func (s *sandbox) where() source.Where {
	for level := range deepestCalls {
		frame, ok := s.L.GetStack(level)
		if !ok {
			break
		}
		_, err := s.L.GetInfo("Sl", frame, lua.LNil) // fills in the frame's source and lines
		if err == nil && s.files[frame.Source] != nil {
			return source.Where{File: s.files[frame.Source], Line: max(frame.CurrentLine, frame.LineDefined)}
		}
	}
	return source.Where{}
}
