package scripting

import (
	"math/rand/v2"
	"strings"
)

// This file writes single calls of the library, and single sums, with awkward arguments. They are for compare_test.go.

// awkward has the values that can take the place of each capital letter in a call.
var awkward = map[rune][]string{
	'N': { // a number, or something in the place of one
		"0", "1", "2", "3", "-1", "-2", "-7", "2.5", "-2.5", "0.1", "255", "1e5", "123456.789", "1e-5", "99.995",
		`"010"`, `"0101"`, `"08"`, `" 2 "`, `"0x10"`, `"-0X1f"`, `"+3"`, `"1e1"`, `".5"`, `"5."`, `"2\n"`,
		`"0b1"`, `"0o7"`, `"1_0"`, `""`, `"1 2"`, `"0x"`, `"1e"`, `"- 1"`, "nil", "true", "{}",
	},
	'H': {"1e15", "2^53", "1e100", "-1e300", "1e-300", "1/0", "-1/0", "1/3", "123456789012345678", "0.5", "7"},
	'W': {"0", "1", "2", "3", "-1", "-2", `"02"`, "nil"},
	'T': {`""`, `"a"`, `"abcabc"`, `"Ab c"`, `"bc"`, `"z1"`, `"a\"\\\n\r"`, `"\200"`, "12", "1.5", "1/3", "1e15"},
	'L': {"{}", "{1}", "{3, 1, 2}", `{"b", "a", "C"}`, `{1.5, "a", [0] = 0}`, "{{}, 1}", "nil", `"a"`},
	'B': {"2", "8", "10", "16", "36", `"16"`, "1", "37", "nil"},
	'F': {"", "", "-", "+", " ", "0", "-0", "+0", "+ "},
	'P': {"", "", "1", "8", ".0", ".", ".3", "8.3", "12.10"},
}

var callPatterns = []string{
	"N + N", "N - N", "N * N + 0", "N / N + 0", "N % N", "H % N", "N % H", "-(N) + 0", "(N) ^ 2", "2 ^ (W)",
	"N .. N", "H .. T", "N < N", "T <= T", "N == N", "#(T)", "#(L)",
	"math.abs(N)", "math.ceil(N) + 0", "math.floor(N)", "math.floor(H)", "math.fmod(N, N) + 0", "math.fmod(H, H)",
	"math.max(N, N, H)", "math.min(N, H)", "math.max()", "math.sqrt(N)", "math.pi, -math.huge",
	"tonumber(N)", "tonumber(T)", "tonumber(T, B)", "tonumber('010', B)", "tonumber('0x1f', B)", "tonumber()",
	"tostring(H)", "tostring()", "type(N)", "type()", "assert(N, T)", "assert()",
	"select(N, 1, 2, 3)", "select('#', N, N)", "unpack(L)", "unpack(L, W, W)",
	"next({})", "next({N})", "ipairs(N) and 1",
	"string.len(T)", "string.upper(T)", "string.lower(T)", "string.rep(T, W)", "string.sub(T, N, N)",
	"string.find(T, T, N, true)", "string.find('abcabc', 'bc', N)", "string.len(L)",
	"table.concat(L)", "table.concat(L, T, W, W)",
	"(function(t) return t, table.remove(t, W) end)(L)", "(function(t) table.insert(t, N) return t end)(L)",
	"(function(t) table.insert(t, '01', 9) return t end)(L)", "(function(t) table.sort(t) return t end)(L)",
	"(function(t) for i = W, W, N do t[#t + 1] = i; if #t > 5 then break end end return t end)({})",
	"('%FPd'):format(N)", "('%FPi'):format(N)", "('%FPu'):format(W)", "('%FPx %FPX %FPo'):format(W, 255, 8)",
	"('%FPf'):format(N)", "('%FPe'):format(N)", "('%FPg'):format(N)", "('%FPg %FPG %FPE'):format(H, H, H)",
	"('%FPf'):format(H)", "('%Ps|%-Ps'):format(T, T)", "('%FPc'):format(65)", "('%q'):format(T)", "('%d%%'):format()",
}

func randomCall(r *rand.Rand) string {
	var call strings.Builder
	var previous rune
	for _, letter := range pick(r, callPatterns...) {
		if values := awkward[letter]; values != nil && previous != 'P' { // after a precision comes a verb, such as %E
			call.WriteString(pick(r, values...))
		} else {
			call.WriteRune(letter)
		}
		previous = letter
	}
	return "show(" + call.String() + ")"
}
