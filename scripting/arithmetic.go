package scripting

import (
	"math"

	lua "github.com/yuin/gopher-lua"

	"warden/internal/english"
	"warden/internal/fault"
)

// This file has Lua's math library, and the arithmetic that is not left to gopher-lua.

func mathFunctions() map[string]lua.LGFunction {
	return map[string]lua.LGFunction{
		"abs":   ofOneNumber(math.Abs),
		"ceil":  ofOneNumber(math.Ceil),
		"floor": ofOneNumber(math.Floor),
		"fmod":  mathFmod,
		"max":   extreme(func(a, b float64) bool { return a > b }),
		"min":   extreme(func(a, b float64) bool { return a < b }),
		"sqrt":  ofOneNumber(math.Sqrt),
	}
}

// giveNumber makes a number the one result of a function of Lua.
func giveNumber(L *lua.LState, n float64) int {
	L.Push(lua.LNumber(n))
	return 1
}

func ofOneNumber(f func(float64) float64) lua.LGFunction {
	return func(L *lua.LState) int { return giveNumber(L, f(numberArgument(L, 1))) }
}

func mathFmod(L *lua.LState) int {
	return giveNumber(L, math.Mod(numberArgument(L, 1), numberArgument(L, 2)))
}

// extreme makes a function that gives whichever of its arguments beats the others.
func extreme(beats func(a, b float64) bool) lua.LGFunction {
	return func(L *lua.LState) int {
		best := numberArgument(L, 1)
		for i := 2; i <= L.GetTop(); i++ {
			if n := numberArgument(L, i); beats(n, best) {
				best = n
			}
		}
		return giveNumber(L, best)
	}
}

// textArithmetic returns the metamethods that do sums on texts, which gopher-lua would read by the rules of Go.
func textArithmetic() map[string]lua.LGFunction {
	return map[string]lua.LGFunction{
		"__add": func(L *lua.LState) int { return giveNumber(L, operand(L, 1)+operand(L, 2)) },
		"__sub": func(L *lua.LState) int { return giveNumber(L, operand(L, 1)-operand(L, 2)) },
		"__mul": func(L *lua.LState) int { return giveNumber(L, operand(L, 1)*operand(L, 2)) },
		"__div": func(L *lua.LState) int { return giveNumber(L, operand(L, 1)/operand(L, 2)) },
		"__unm": func(L *lua.LState) int { return giveNumber(L, -operand(L, 1)) },
	}
}

// operand returns the first or second operand of a sum, and raises a fault if that is no number and spells none.
func operand(L *lua.LState, index int) float64 {
	v := L.Get(index)
	n, isNumber := toNumber(v)
	switch {
	case isNumber:
	case v.Type() == lua.LTString:
		fault.Raise("%q is not a number, so it cannot be used in a sum.", english.Shorten(v.String(), 40))
	default:
		fault.Raise("A %s value cannot be used in a sum.", v.Type())
	}
	return n
}

// modulo is a % b as Lua 5.1 defines it, so that 1 % 0.1 is 0.
func modulo(L *lua.LState) int {
	a, b := operand(L, 1), operand(L, 2)
	multiple := float64(math.Floor(a/b) * b) // the conversion makes every processor round here
	return giveNumber(L, a-multiple)
}

// power is a ^ b, by repeated squaring, since other ways differ between processors.
func power(L *lua.LState) int {
	base, exponent := operand(L, 1), operand(L, 2)
	if exponent != math.Trunc(exponent) || math.IsInf(exponent, 0) {
		fault.Raise("Only whole powers can be used. For a square root, use math.sqrt.")
	}
	result := 1.0
	for left := math.Abs(exponent); left > 0; left = math.Floor(left / 2) {
		if math.Mod(left, 2) == 1 {
			result *= base
		}
		base *= base
	}
	if exponent < 0 {
		result = 1 / result
	}
	return giveNumber(L, result)
}
