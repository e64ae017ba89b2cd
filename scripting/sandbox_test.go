package scripting

import (
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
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

// ordinaryLua is what gopher-lua gets wrong unaided, with the results that Lua 5.1 gives.
var ordinaryLua = []example{
	{`local a, b = 1, 2; a, b = b, a; return a .. b`, "21"},
	{`local function f(ok, t) ok = t.a and t.b; return ok end return tostring(f(true, {}))`, "nil"},
	{`local t, i = {1, 2}, 1; i, t[i] = 2, 9; return t[1] .. t[2] .. i`, "922"},
	{`local t = {3, 1, 2}; t[#t] = nil; table.sort(t); return table.concat(t, ",")`, "1,3"},
	{`local t = {3, 1, 2}; t[#t] = nil; return table.remove(t) .. #t`, "11"},
	{`local t = {1, 3}; table.insert(t, 2, 2); table.insert(t, 4); return table.concat(t)`, "1234"},
	{`local t = {1, 2, 3}; table.sort(t, function(a, b) return a > b end); return t[1]`, "3"},
	{`return tonumber("1e3") + tonumber("0x10") + tonumber("11", 2) .. tostring(tonumber("x"))`, "1019nil"},
	{`return string.format("%5.1f|%03d|%s|%%|%x|%g", 2.25, 7.9, "a", 255, 0.1)`, "  2.2|007|a|%|ff|0.1"},
	{
		`return 1 / 3 .. " " .. 2 ^ 10 .. " " .. 2 ^ -1 .. " " .. -7 % 3 .. " " .. 1e15`,
		"0.33333333333333 1024 0.5 2 1e+15",
	},
	{`return ("abc"):upper():sub(-2) .. ("ab"):rep(2) .. ("a.b"):find(".", 1, true)`, "BCabab2"},
	{`local t = {}; function t:twice(n) return self.k * n end; t.k = 2; return t:twice(4)`, "8"},
	{`local function two() return 1, 2 end; local a, b, c; a, b, c = 0, two(); return a..b..c..two()`, "0121"},
	{`local function none() end; return tostring(none() == nil) .. tostring(1 ~= "1")`, "truetrue"},
	{
		`local n = 0; local function up() n = n + 1; return n end; up(); repeat local m = up() until m > 2; return n`,
		"3",
	},
}

func TestOrdinaryLua(t *testing.T) {
	for _, e := range ordinaryLua {
		if got, err := evaluate(e.script); got != e.want {
			t.Errorf("%s\ngave %q, %v; want %q", e.script, got, err, e.want)
		}
	}
}

func pick(r *rand.Rand, words ...string) string { return words[r.IntN(len(words))] }

func randomOperand(r *rand.Rand, depth int) string {
	if depth == 0 || r.IntN(3) > 0 {
		return pick(r, "a", "b", "c", "up", "g", "t.x", "t.y", "t[1]", "t.none", "7", "false", "nil", "two()", "not a")
	}
	left := randomOperand(r, depth-1)
	operator := pick(r, " and ", " or ", " == ", " ~= ")
	return "(" + left + operator + randomOperand(r, depth-1) + ")"
}

// randomAssignment sets up to three of an argument, locals, an upvalue, a global and fields, all at once.
func randomAssignment(r *rand.Rand) string {
	targets := []string{"a", "b", "c", "up", "g", "t.x", "t.y", "t[1]"}
	r.Shuffle(len(targets), func(i, j int) { targets[i], targets[j] = targets[j], targets[i] })
	var values []string
	for range 1 + r.IntN(4) {
		values = append(values, randomOperand(r, 2))
	}
	return strings.Join(targets[:1+r.IntN(3)], ", ") + " = " + strings.Join(values, ", ") + ";\n"
}

// randomScript makes three assignments, and returns all that they could have changed.
func randomScript(r *rand.Rand) string {
	const before = `local up = 4; g = 5; local function two() return 8, 9 end
		return (function(a) local b, c, t = 2, 3, {6, x = 10, y = 11}
		`
	const after = `local all = {a, b, c, up, g, t.x, t.y, t[1]}
		for i = 1, 8 do all[i] = tostring(all[i]) end
		return table.concat(all, " ") end)(1)`
	return before + randomAssignment(r) + randomAssignment(r) + randomAssignment(r) + after
}

// resultsInLua51 runs some scripts in the reference implementation, and gives the result of each.
func resultsInLua51(t *testing.T, scripts []string) []string {
	t.Helper()
	reference, err := exec.LookPath("lua5.1")
	if err != nil && os.Getenv("CI") == "" {
		t.Skip("lua5.1 is not installed")
	}
	var program strings.Builder
	for _, script := range scripts {
		fmt.Fprintf(&program, "print((function() %s end)())\n", script)
	}
	command := exec.Command(reference, "-")
	command.Stdin = strings.NewReader(program.String())
	output, err := command.Output()
	if err != nil {
		t.Fatal(err)
	}
	return strings.Split(string(output), "\n")
}

func TestAgreesWithLua51(t *testing.T) {
	var scripts []string
	for _, e := range ordinaryLua {
		scripts = append(scripts, e.script)
	}
	r := rand.New(rand.NewPCG(51, 51))
	for range 2000 {
		scripts = append(scripts, randomScript(r))
	}
	wanted := resultsInLua51(t, scripts)
	for i, script := range scripts {
		if got, err := evaluate(script); got != wanted[i] {
			t.Fatalf("%s\ngave %q, %v; Lua 5.1 gives %q", script, got, err, wanted[i])
		}
	}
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
