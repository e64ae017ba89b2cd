package scripting

import (
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"strings"
	"testing"

	lua "github.com/yuin/gopher-lua"

	"warden/engine/source"
	"warden/internal/fault"
	"warden/internal/testsize"
)

// This file runs scripts both in the sandbox and in lua5.1, the reference implementation, and compares what happens.

// prelude is run before each script. It gives globals for the script to use, and a list of all that has been shown.
const prelude = `
local shown, fuel = {}, 60
local function describe(v, depth)
  if type(v) == "string" then return "'" .. v .. "'" end
  if type(v) == "function" or type(v) == "table" and depth == 0 then return type(v) end
  if type(v) ~= "table" then return v ~= v and "nan" or tostring(v) end
  local fields = {}
  for key, item in pairs(v) do table.insert(fields, describe(key, 0) .. "=" .. describe(item, depth - 1)) end
  table.sort(fields)
  return "{" .. table.concat(fields, ",") .. "}"
end
return {
  shown = shown,
  show = function(...)
    for i = 1, select("#", ...) do table.insert(shown, describe(select(i, ...), 2)) end
    table.insert(shown, ";")
  end,
  more = function() fuel = fuel - 1; return fuel > 0 end,
  all = function(...) return ... end,
  first = function(v) return v end,
}`

// driver defines run, which does in lua5.1 what outcome does in the sandbox.
const driver = `
local function lineOfScript()
  for level = 2, math.huge do
    local frame = debug.getinfo(level, "Sl")
    if frame.source == "=script" then return frame.currentline end
  end
end
local function run(script)
  local globals = setmetatable(prelude(), {__index = _G})
  local ok, result = xpcall(setfenv(assert(loadstring(script, "=script")), globals), lineOfScript)
  if ok then globals.show(result) else table.insert(globals.shown, "stops at " .. result) end
  io.write(table.concat(globals.shown, " "), "` + endOfOutcome + `")
end
`

const endOfOutcome = "<end of outcome>"

// outcomesInLua51 gives the outcome of each script in the reference implementation.
func outcomesInLua51(t *testing.T, scripts []string) []string {
	t.Helper()
	if _, err := exec.LookPath("lua5.1"); err != nil && os.Getenv("CI") == "" {
		t.Skip("lua5.1 is not installed")
	}
	var program, complaints strings.Builder
	program.WriteString("local function prelude()" + prelude + " end" + driver)
	for _, script := range scripts {
		fmt.Fprintf(&program, "run([====[%s]====])\n", script)
	}
	command := exec.Command("lua5.1", "-")
	command.Stdin = strings.NewReader(program.String())
	command.Stderr = &complaints
	output, err := command.Output()
	if err != nil {
		t.Fatalf("lua5.1: %v\n%s", err, &complaints)
	}
	return strings.Split(string(output), endOfOutcome)
}

// outcome gives all that a script shows, and then its result or the line at which it stops.
func outcome(compiledPrelude *chunk, script string) (string, error) {
	s := newSandbox()
	s.run(compiledPrelude).(*lua.LTable).ForEach(func(name, v lua.LValue) { s.globals[name.String()] = v })
	show := s.globals["show"]
	s.globals["show"] = s.L.NewFunction(func(L *lua.LState) int {
		s.resetBudget(20 * mostWork) // tables that hold each other take many steps to describe
		L.Insert(show, 1)
		L.Call(L.GetTop()-1, 0)
		return 0
	})
	err := fault.Try(func() {
		result := s.run(fault.Must(compile(&source.File{Name: "script", Text: script})))
		s.call(s.globals["show"].(*lua.LFunction), result)
	})
	var shown []string
	s.globals["shown"].(*lua.LTable).ForEach(func(_, v lua.LValue) { shown = append(shown, v.String()) })
	if err != nil {
		shown = append(shown, fmt.Sprint("stops at ", fault.Of(err)[0].Where.Line))
	}
	return strings.Join(shown, " "), err
}

// compareWithLua51 fails a test unless each script has the same outcome in both. It returns how many ran to their end.
func compareWithLua51(t *testing.T, scripts []string) (finished int) {
	t.Helper()
	wanted := outcomesInLua51(t, scripts)
	compiledPrelude := fault.Must(compile(&source.File{Name: "prelude", Text: prelude}))
	for i, script := range scripts {
		got, err := outcome(compiledPrelude, script)
		if got != wanted[i] {
			t.Fatalf("%s\nWarden:  %s\nLua 5.1: %s\nError: %v", script, got, wanted[i], err)
		}
		if err == nil {
			finished++
		}
	}
	return finished
}

// randomScripts writes some scripts, each from a seed of its own.
func randomScripts(count int, write func(*rand.Rand) string) []string {
	scripts := make([]string, count)
	for i := range scripts {
		scripts[i] = write(rand.New(rand.NewPCG(51, uint64(i))))
	}
	return scripts
}

func TestExamplesAgreeWithLua51(t *testing.T) {
	var scripts []string
	for _, e := range ordinaryLua {
		scripts = append(scripts, e.script)
	}
	compareWithLua51(t, scripts)
}

func TestAssignmentsAgreeWithLua51(t *testing.T) {
	compareWithLua51(t, randomScripts(testsize.Of(2000, 5000), randomAssignments))
}

func TestLibraryAgreesWithLua51(t *testing.T) {
	compareWithLua51(t, randomScripts(testsize.Of(2000, 20_000), randomCall))
}

func TestProgramsAgreeWithLua51(t *testing.T) {
	programs := randomScripts(testsize.Of(300, 5000), randomProgram)
	if finished := compareWithLua51(t, programs); finished < len(programs)/2 {
		t.Errorf("only %d programs of %d ran to their end, so little was compared", finished, len(programs))
	}
}
