package scripting

import (
	"errors"
	"math"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// This file turns texts into numbers and back, as Lua 5.1 does. Use it in place of
// gopher-lua's CheckNumber and the like, which read "0101" as octal or take no text at all.

// whiteSpace is what may stand around a number in a text.
const whiteSpace = " \t\n\v\f\r"

// toText is tostring without addresses: a thing gives its id, and a table or a function just its type.
func toText(v lua.LValue) string {
	switch v := v.(type) {
	case lua.LNumber:
		return formatNumber("%.14g", float64(v))
	case lua.LString, lua.LBool, *lua.LNilType:
		return v.String()
	}
	if thing := thingIn(v); !thing.IsNull() {
		return thing.Text()
	}
	return v.Type().String()
}

// toNumber returns a number, or the one that a text spells, and reports whether there is one.
func toNumber(v lua.LValue) (float64, bool) {
	switch v := v.(type) {
	case lua.LNumber:
		return float64(v), true
	case lua.LString:
		return parseNumber(string(v))
	}
	return 0, false
}

// parseNumber reads a number in decimal or, after 0x, in hexadecimal. One that is too large is infinite.
func parseNumber(text string) (float64, bool) {
	if strings.Contains(text, "_") { // which Go allows between digits
		return 0, false
	}
	text = strings.Trim(text, whiteSpace)
	if strings.ContainsAny(text, "xX") && !strings.ContainsAny(text, "pP") {
		text += "p0" // Go reads hexadecimal only with an exponent
	}
	n, err := strconv.ParseFloat(text, 64)
	return n, err == nil || errors.Is(err, strconv.ErrRange)
}

// parseWhole reads a whole number in a base from 2 to 36.
func parseWhole(text string, base int) (float64, bool) {
	digits, isNegative := strings.CutPrefix(strings.Trim(text, whiteSpace), "-")
	if !isNegative {
		digits = strings.TrimPrefix(digits, "+")
	}
	if base == 16 {
		digits = strings.TrimPrefix(strings.ToLower(digits), "0x")
	}
	n, err := strconv.ParseUint(digits, base, 64)
	if isNegative && n > 0 {
		return -float64(n), err == nil
	}
	return float64(n), err == nil
}

// numberArgument returns the argument at an index, which must be a number or spell one.
func numberArgument(L *lua.LState, index int) float64 {
	n, isNumber := toNumber(L.Get(index))
	if !isNumber {
		L.TypeError(index, lua.LTNumber)
	}
	return n
}

// wholeArgument is numberArgument without the fraction. It is kept within bounds
// that no text or list reaches, since processors differ over a number that no int holds.
func wholeArgument(L *lua.LState, index int) int {
	const bound = 1e9
	n := numberArgument(L, index)
	if math.IsNaN(n) {
		return 0
	}
	return int(max(-bound, min(n, bound)))
}

func optionalWhole(L *lua.LState, index, otherwise int) int {
	if L.Get(index) == lua.LNil {
		return otherwise
	}
	return wholeArgument(L, index)
}

// textArgument returns the argument at an index, which must be a text or a number.
func textArgument(L *lua.LState, index int) string {
	v := L.Get(index)
	if !isTextOrNumber(v) {
		L.TypeError(index, lua.LTString)
	}
	return toText(v)
}

func optionalText(L *lua.LState, index int, otherwise string) string {
	if L.Get(index) == lua.LNil {
		return otherwise
	}
	return textArgument(L, index)
}
