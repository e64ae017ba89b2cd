package scripting

import (
	"strings"
	"testing"

	"warden/engine/source"
	"warden/internal/fault"
)

// evaluate runs a script in a bare sandbox, and returns its result as text.
func evaluate(text string) (result string, err error) {
	defer fault.Catch(&err)
	c, err := compile(&source.File{Name: "test.lua", Text: text})
	if err != nil {
		return "", err
	}
	return toText(newSandbox().run(c)), nil
}

// example is a script, and what should come of it: its result, or some words of its error.
type example struct {
	script, want string
}

func TestScriptsAreStoppedAtTheirLine(t *testing.T) {
	for _, e := range []example{
		{`io.open("campaign.db")`, "io is not available"},
		{`os.time()`, "os is not available"},
		{`dofile("x")`, "dofile is not available"},
		{`pcall(error)`, "pcall is not available"},
		{`coroutine.create(print)`, "coroutine is not available"},
		{`getmetatable("").__index = nil`, "getmetatable is not available"},
		{`return math.random()`, "game:roll"},
		{`return math.exp(1)`, "math.exp is not available"},
		{`return 2 ^ 0.5`, "whole powers"},
		{`return ("a"):gsub("a", "b")`, "string.gsub is not available"},
		{`return ("aaa"):find("a*a*b")`, "Patterns"},
		{`string.rep = nil`, "cannot be changed"},
		{`while true do end`, "steps"},
		{`repeat until false`, "steps"},
		{`while 1 do if true then end end`, "steps"},
		{`for _ in type, 1 do end`, "steps"},
		{`local a = 1 while true do a = a % a for _ = a, a do end end`, "steps"},
		{`local function f() return f() end f()`, "steps"},
		{`local function f() f() end f()`, "stack overflow"},
		{`local s = "x" while true do s = s .. s end`, "letters"},
		{`return ("x"):rep(1e12)`, "letters"},
		{`return ("%99999999d"):format(1)`, "widths below 100"},
		{`local t = {} t[6e7] = 1`, "as a key"},
		{`local t = {[6e7] = 1}`, "as a key"},
		{`local t = {} for i = 1, 99 do t[i] = {[9e5] = 1} end`, "memory"},
		{`local t = {} for i = 1, 999 do t[i] = ("x"):rep(9e5) end`, "memory"},
		{`local t, s = {}, ("x"):rep(9e5) for i = 1, 999 do t[i] = s end table.concat(t)`, "letters"},
		{`return unpack({}, 1, 1e9)`, "overflow"},
		{`return ` + strings.Repeat("{", 5000) + strings.Repeat("}", 5000), "nested"},
		{`return {` + items(26000) + `unpack({})}`, "in brackets"},
		{`local k = 6e7 return {[k] = 1}`, "as a key"},
		{`return "0b1" + 1`, `"0b1" is not a number`},
		{`return 1 % {}`, "table value"},
		{`for i = 1, "x" do end`, "must be a number"},
		{`for i in nil do end`, "call"},
		{`local t t.x = 1`, "cannot be set"},
		{`return {} < {}`, "compare"},
		{`assert(1 == 2, "sums")`, "sums"},
		{`error({})`, "stopped: table"},
		{`if true then`, "missing end"},
	} {
		_, err := evaluate("-- the second line is at fault\n" + e.script)
		if err == nil || !strings.Contains(err.Error(), e.want) || !strings.HasPrefix(err.Error(), "test.lua:2: ") {
			t.Errorf("%.70s\ngave %.300v; want test.lua:2 and %q", e.script, err, e.want)
		}
	}
}

// Stored campaigns may have scripts like these, which Lua 5.1 would stop or which come near the limit of steps.
func TestScriptsThatHaveRunStillRun(t *testing.T) {
	for _, e := range []example{
		{`local sum = function(n) return n == 0 and 0 or n + sum(n - 1) end; return sum(4)`, "10"},
		{`local f = function(n) local function g() return f(0) end; return n == 0 and 5 or g() end; return f(1)`, "5"},
		{`return ("%04s"):format(101)`, "0101"},
		{`local n = 0; for i = 1, 249000 do n = n + i % 2 end; return n`, "124500"},
		{`local n = 0; while true do n = n + 1; if n == 199000 then break end end; return n`, "199000"},
		{`local n, m = 0, 0; for i = 1, 166000 do for _ = 1, m do end end; return n`, "0"},
		{
			`local n = 0
			for i = 1, 4 do
			  if i == 2 then goto continue end
			  n = (function() return n + i end)()
			  ::continue::
			end
			return n`,
			"8",
		},
	} {
		if got, err := evaluate(e.script); got != e.want {
			t.Errorf("%s\ngave %q, %v; want %q", e.script, got, err, e.want)
		}
	}
}
