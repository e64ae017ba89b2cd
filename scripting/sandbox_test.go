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
