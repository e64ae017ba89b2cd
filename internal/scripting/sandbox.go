package scripting

import (
	"context"
	"math"
	"regexp"
	"slices"
	"time"

	lua "github.com/yuin/gopher-lua"

	"warden/engine/source"
	"warden/internal/engine/value"
	"warden/internal/fault"
)

// The limits on scripts. Steps and memory are counted, so they stop a script at
// the same point on every machine. The clock only backs them up.
const (
	largestScript = 256 << 10
	deepestSource = 150
	deepestCalls  = 200
	deepestData   = 50
	mostSteps     = 1_000_000 // in one call, and as many again for every hundred units or thousand places
	mostBytes     = 64 << 20  // of text and lists made in one call
	longestText   = 1 << 20
	longestList   = 1_000_000
	longestCall   = 10 * time.Second
)

// sandbox is one Lua state. After any error it is thrown away, never resumed.
type sandbox struct {
	context.Context
	L     *lua.LState
	files map[string]*source.File

	steps, stepLimit, bytes int
	began                   time.Time

	frozen         bool
	frozenTables   map[*lua.LTable]bool
	frozenUpvalues map[*lua.Upvalue]bool
	globals        map[string]lua.LValue
	// setField stores a field of anything that is not a table.
	setField func(object, key, v lua.LValue)
}

var positionOrAddress = regexp.MustCompile(`^.*?:\d+: +|: 0x[0-9a-f]+`)

func newSandbox() *sandbox {
	s := &sandbox{Context: context.Background(), files: map[string]*source.File{},
		frozenTables: map[*lua.LTable]bool{}, frozenUpvalues: map[*lua.Upvalue]bool{}}
	s.L = lua.NewState(lua.Options{SkipOpenLibs: true, CallStackSize: deepestCalls, RegistrySize: 256, RegistryMaxSize: 1 << 16, RegistryGrowStep: 256})
	s.L.Panic = func(L *lua.LState) {
		fault.Raise("The script failed: %s.", positionOrAddress.ReplaceAllString(L.Get(-1).String(), ""))
	}
	s.setField = cannotSet
	s.globals = s.standardLibrary()
	for name, helper := range map[string]lua.LGFunction{setHelper: s.set, keyHelper: s.key, guardHelper: s.guard,
		concatHelper: s.concat, sameHelper: same, powerHelper: power} {
		s.globals[name] = s.L.NewFunction(helper)
	}
	s.L.SetContext(s)
	s.resetBudget(mostSteps)
	return s
}

func (s *sandbox) resetBudget(steps int) {
	s.steps, s.stepLimit, s.bytes, s.began = 0, steps, 0, time.Time{}
}

// Done is polled by the virtual machine once for each instruction, which makes it an exact meter.
func (s *sandbox) Done() <-chan struct{} {
	s.spend(1)
	return nil
}

func (s *sandbox) spend(steps int) {
	const clockEvery = 1 << 10
	before := s.steps
	if s.steps += steps; s.steps > s.stepLimit {
		fault.Raise("The script has run for %d steps without ending. Look for a loop that never stops.", s.stepLimit)
	}
	if before/clockEvery == s.steps/clockEvery {
		return
	}
	if s.began.IsZero() {
		s.began = time.Now()
	} else if time.Since(s.began) > longestCall {
		fault.Raise("The script has run for more than %s. Look for a loop that does too much.", longestCall)
	}
}

// allocate is called before memory is used.
func (s *sandbox) allocate(bytes int) {
	if s.bytes += bytes; s.bytes > mostBytes {
		fault.Raise("The script has used more than %d MB of memory. Look for a text or a table that keeps growing.", mostBytes>>20)
	}
}

func (s *sandbox) allocateText(length float64) {
	if length > longestText {
		fault.Raise("The script makes a text of more than %d letters. Look for one that keeps growing.", longestText)
	}
	s.allocate(int(max(length, 0)))
}

// where returns the line of Lua that is running.
func (s *sandbox) where() source.Where {
	for level := range deepestCalls {
		frame, ok := s.L.GetStack(level)
		if !ok {
			break
		}
		if _, err := s.L.GetInfo("Sl", frame, lua.LNil); err == nil && s.files[frame.Source] != nil {
			return source.Where{File: s.files[frame.Source], Line: max(frame.CurrentLine, frame.LineDefined)}
		}
	}
	return source.Where{}
}

// call runs a function. A fault that has no position gets that of the line which raised it.
func (s *sandbox) call(fn *lua.LFunction, args ...lua.LValue) lua.LValue {
	defer func() {
		if r := recover(); r != nil {
			if f, ok := r.(*source.Fault); ok && f.Where.File == nil {
				f.Where = s.where()
			}
			panic(r)
		}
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

// run runs the top level of a file, with globals of its own, and returns what it does.
func (s *sandbox) run(c *chunk) lua.LValue {
	s.files[c.file.Name] = c.file
	fn := s.L.NewFunctionFromProto(c.proto)
	fn.Env = s.L.CreateTable(0, len(s.globals))
	for name, global := range s.globals {
		fn.Env.RawSetString(name, global)
	}
	fn.Env.Metatable = s.table(map[string]lua.LGFunction{"__index": missingGlobal})
	s.resetBudget(mostSteps)
	return s.call(fn)
}

// freeze makes everything that can be reached from v read-only. A value that
// outlived a call would make a resumed turn differ from an unbroken one.
func (s *sandbox) freeze(v lua.LValue) {
	seen := map[*lua.LFunction]bool{}
	for pending := []lua.LValue{v}; len(pending) > 0; {
		v, pending = pending[len(pending)-1], pending[:len(pending)-1]
		switch v := v.(type) {
		case *lua.LTable:
			if !s.frozenTables[v] {
				s.frozenTables[v] = true
				v.ForEach(func(key, item lua.LValue) { pending = append(pending, key, item) })
			}
		case *lua.LFunction:
			if !v.IsG && !seen[v] {
				seen[v], pending = true, append(pending, v.Env)
				for _, upvalue := range v.Upvalues {
					s.frozenUpvalues[upvalue], pending = true, append(pending, upvalue.Value())
				}
			}
		}
	}
}

const keepStateInAttributes = "What a script sets up as it loads cannot change afterwards. Use a local variable, or an attribute for what must last."

func (s *sandbox) checkWritable(t *lua.LTable) {
	if s.frozenTables[t] {
		fault.Raise("This table cannot be changed. " + keepStateInAttributes)
	}
}

// guard comes before an assignment to a name that is not local to the running function.
func (s *sandbox) guard(L *lua.LState) int {
	if !s.frozen {
		return 0
	}
	name := L.CheckString(1)
	frame, _ := L.GetStack(1)
	caller, _ := L.GetInfo("f", frame, lua.LNil)
	if fn, ok := caller.(*lua.LFunction); ok && !fn.IsG {
		if i := slices.Index(fn.Proto.DbgUpvalues, name); i >= 0 && !s.frozenUpvalues[fn.Upvalues[i]] {
			return 0
		}
	}
	panic(fault.New("%s cannot be changed here. %s", name, keepStateInAttributes))
}

// checkKey counts the memory that a key may take: a whole number fills the list up to itself.
func (s *sandbox) checkKey(key lua.LValue, present func(index int) bool) {
	const perItem = 16
	n, isNumber := key.(lua.LNumber)
	switch index := float64(n); {
	case key == lua.LNil || math.IsNaN(index):
		fault.Raise("A table cannot have nil as a key.")
	case !isNumber || index != math.Trunc(index) || index < 2:
	case index > longestList:
		fault.Raise("A table cannot have a whole number above %d as a key. Use text for such a key.", longestList)
	case !present(int(index)-1) && !present(int(index)):
		s.allocate(int(index) * perItem)
	}
}

func (s *sandbox) key(L *lua.LState) int {
	s.checkKey(L.Get(1), func(int) bool { return false })
	return 1
}

func (s *sandbox) set(L *lua.LState) int {
	object, key, v := L.Get(1), L.Get(2), L.Get(3)
	t, isTable := object.(*lua.LTable)
	if !isTable {
		s.setField(object, key, v)
		return 0
	}
	s.checkWritable(t)
	s.checkKey(key, func(index int) bool { return t.RawGetInt(index) != lua.LNil })
	t.RawSet(key, v)
	return 0
}

func (s *sandbox) concat(L *lua.LState) int {
	a, b := joinable(L.Get(1)), joinable(L.Get(2))
	s.allocateText(float64(len(a) + len(b)))
	L.Push(lua.LString(a + b))
	return 1
}

func joinable(v lua.LValue) string {
	if ref := refOf(v); ref != nil {
		fault.Raise("A %s cannot be joined to text. Use its .name or its .id.", ref.Class)
	}
	if v.Type() != lua.LTString && v.Type() != lua.LTNumber {
		fault.Raise("A %s value cannot be joined to text.", v.Type())
	}
	return toText(v)
}

func refOf(v lua.LValue) *value.Ref {
	if data, ok := v.(*lua.LUserData); ok {
		ref, _ := data.Value.(*value.Ref)
		return ref
	}
	return nil
}

// same is ==, with a thing equal to its id.
func same(L *lua.LState) int {
	a, b := L.Get(1), L.Get(2)
	isID := func(thing, text lua.LValue) bool {
		ref := refOf(thing)
		return ref != nil && text == lua.LString(ref.ID)
	}
	L.Push(lua.LBool(a == b || isID(a, b) || isID(b, a)))
	return 1
}

// power is ^, by multiplication alone, since other ways differ between processors.
func power(L *lua.LState) int {
	base, exponent := float64(L.CheckNumber(1)), float64(L.CheckNumber(2))
	if exponent != math.Trunc(exponent) || math.IsInf(exponent, 0) {
		fault.Raise("Only whole powers can be used. For a square root, use math.sqrt.")
	}
	result := 1.0
	for left := math.Abs(exponent); left > 0; left, base = math.Floor(left/2), base*base {
		if math.Mod(left, 2) == 1 {
			result *= base
		}
	}
	if exponent < 0 {
		result = 1 / result
	}
	L.Push(lua.LNumber(result))
	return 1
}

func cannotSet(object, key, _ lua.LValue) {
	fault.Raise("The field %s of a %s value cannot be set.", toText(key), object.Type())
}
