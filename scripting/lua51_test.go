package scripting

import (
	"strings"
	"testing"
)

// This file has an example of each kind of thing that gopher-lua gets wrong. They need no other program.

// items writes the first items of a constructor, each of them a 1.
func items(count int) string { return strings.Repeat("1, ", count) }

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

	// Numbers and texts.
	{`return "0101" + 0 .. " " .. 1 - "010" .. " " .. "010" * "010" .. " " .. "010" / 2`, "101 -9 100 5"},
	{`return -"010" .. " " .. "010" % 7 .. " " .. "010" ^ 2 .. " " .. " 0x10\r" + 0`, "-10 3 100 16"},
	{`return math.floor("0205") .. math.max("010", 9) .. math.abs("-011") .. math.fmod("017", "010")`, "20510117"},
	{`return ("%d %.1f"):format("0101", "010") .. ("abcdefghijk"):sub("010") .. #("x"):rep("010")`, "101 10.0jk10"},
	{`local t = {}; for i = "08", "010", "01" do t[#t + 1] = i end; return table.concat(t, ",")`, "8,9,10"},
	{`local t = {5, 6}; table.insert(t, "1", 4); return table.remove(t, "2") .. select("2", unpack(t, "1"))`, "56"},
	{`return 0010 .. " " .. 1e999 .. " " .. 0xffffffffffffffffff`, "10 inf 4.7223664828696e+21"},
	{`return tostring(tonumber("1_0")) .. tostring(tonumber("0b1")) .. tonumber("1e999")`, "nilnilinf"},
	{`return 1 % 0.1 .. " " .. 5.5 % -2`, "0 -0.5"},
	{`return table.concat({1, 2}, 0.1 + 0.2) .. string.find(1 / 3, 3)`, "10.323"},
	{`return ("%x %o %c %q %E %5.f"):format(-1, 8, 65, 'a"', 1, 2)`, `ffffffffffffffff 10 A "a\"" 1.000000E+00     2`},
	{`return ("%5f|%-5g|%+e"):format(1 / 0, -1 / 0, 1 / 0)`, "  inf|-inf |+inf"},
	{`return ("%+.d|%3.d"):format(0, 0)`, "+|   "},
	{`return #("\195"):upper()`, "1"},
	{`local t = {[0] = "a", "b"}; return table.concat(t, "", 0) .. unpack(t, 0)`, "aba"},

	// Constructors.
	{`local function f() return 7 end; return #{"a", x = f()}`, "1"},
	{`local function f(...) return #{"a", x = ...} end; return f(7, 8)`, "1"},
	{`local t = {` + items(50) + `x = {2}, y = 3}; return #t .. t[1] .. t[50] .. t.y`, "50113"},
	{`local t = {` + items(50) + `unpack({2, 3})}; return #t .. t[1] .. t[51] .. t[52]`, "52123"},
	{`local t = {` + items(100) + `x = {}, 2, unpack({3})}; return #t .. t[51] .. t[101] .. t[102]`, "102123"},
	{`local t = {` + items(26000) + `2}; return #t .. t[26001]`, "260012"},
	{`local t = {` + items(50) + `[1] = 2, 3, [51] = 4}; return t[1] .. t[51]`, "23"},

	// The order in which things are read.
	{`local t, n = {}, 0; local function f() n = n + 1; return 7 end; t[n] = f(); return next(t)`, "1"},
	{`local n = 0; local function f() n = n + 1; return 7 end; return next({[n] = f()})`, "1"},
	{`local n = 1; local function f() n = n + 2; return 3 end; return n == f()`, "true"},
	{`local n = 3; local function f() n = n + 2; return 3 end; return n % f() .. " " .. n ^ f()`, "2 343"},
	{`local t, i = {}, 1; t[i], i = 5, 2; return next(t)`, "1"},

	// Locals, and what they shadow.
	{`local function f() return 1 end; local f = function() return f() + 1 end; return f()`, "2"},
	{`function f() return 1 end; local f = function() return f() + 1 end; return f()`, "2"},
	{`local f = function() return f end; return type(f())`, "nil"},
	{`local n = 1; local n = function() n = n + 1; return n end; return n() .. n()`, "23"},
	{`local function f(a, ...) return arg end; local function g() return f(1, 2, 3) end; return g().n`, "2"},

	// Loops and jumps.
	{
		`local f; for i = 1, 2 do do local n = 5; f = function() return n end; break end end
		local a, b, c, d, e = 1, 2, 3, 4, 6; return f()`,
		"5",
	},
	{`local n = 0; if n then n = n + 1 end; for _ in ipairs({1, 2}) do break end; return n`, "1"},
	{`local n = 0; repeat if false then n = 9 end; n = n + 1 until n >= 3; return n`, "3"},
	{`local n = 0; for k, v in next, {5, 6} do n = n + v end; return n`, "11"},
	{`local n = 0; do local a, b, c = 1, 1, 1 end; for k in next, {5, 6} do n = n + k end; return n`, "3"},
	{`local t, n = {each = ipairs}, 0; for _, v in (function() return t end)().each({5}) do n = v end; return n`, "5"},
}

func TestOrdinaryLua(t *testing.T) {
	for _, e := range ordinaryLua {
		if got, err := evaluate(e.script); got != e.want {
			t.Errorf("%.400s\ngave %q, %v; want %q", e.script, got, err, e.want)
		}
	}
}

// Lua 5.1 has no goto, so this result is that of Lua 5.2.
func TestGotoLeavesUpvaluesShared(t *testing.T) {
	const script = `local n = 0; local function up() n = n + 1 end; goto on; ::on:: up(); return n`
	if got, err := evaluate(script); got != "1" {
		t.Errorf("gave %q, %v; want 1", got, err)
	}
}
