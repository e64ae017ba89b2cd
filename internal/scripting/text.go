package scripting

import (
	"fmt"
	"math"
	"regexp"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"warden/internal/fault"
)

// textFunctions is the string library. It has no patterns, whose matching cannot be metered.
func (s *sandbox) textFunctions() map[string]lua.LGFunction {
	giving := func(work func(L *lua.LState, text string) string) lua.LGFunction {
		return func(L *lua.LState) int {
			result := work(L, joinable(L.CheckAny(1)))
			s.allocateText(float64(len(result)))
			L.Push(lua.LString(result))
			return 1
		}
	}
	return map[string]lua.LGFunction{
		"find":   s.find,
		"format": giving(s.format),
		"lower":  giving(func(_ *lua.LState, text string) string { return strings.ToLower(text) }),
		"upper":  giving(func(_ *lua.LState, text string) string { return strings.ToUpper(text) }),
		"len": func(L *lua.LState) int {
			L.Push(lua.LNumber(len(joinable(L.CheckAny(1)))))
			return 1
		},
		"rep": giving(func(L *lua.LState, text string) string {
			times := math.Max(0, math.Floor(float64(L.CheckNumber(2))))
			if text == "" || math.IsNaN(times) {
				return ""
			}
			s.allocateText(times * float64(len(text)))
			return strings.Repeat(text, int(times))
		}),
		"sub": giving(func(L *lua.LState, text string) string {
			first, last := max(position(L.CheckInt(2), text), 1), min(position(L.OptInt(3, -1), text), len(text))
			if first > last {
				return ""
			}
			return text[first-1 : last]
		}),
	}
}

// position turns an index that counts from the end into one that counts from 1.
func position(index int, text string) int {
	if index < 0 {
		return len(text) + index + 1
	}
	return index
}

func (s *sandbox) find(L *lua.LState) int {
	text, wanted := L.CheckString(1), L.CheckString(2)
	if !L.OptBool(4, false) && strings.ContainsAny(wanted, "^$*+?.([%-") {
		fault.Raise("Patterns are not available. To look for these very letters, write find(text, what, 1, true).")
	}
	from := min(max(position(L.OptInt(3, 1), text), 1), len(text)+1) - 1
	s.spend(len(text) / 64)
	at := strings.Index(text[from:], wanted)
	if at < 0 {
		L.Push(lua.LNil)
		return 1
	}
	L.Push(lua.LNumber(from + at + 1))
	L.Push(lua.LNumber(from + at + len(wanted)))
	return 2
}

var directive = regexp.MustCompile(`%[-+ 0]{0,4}\d{0,2}(?:\.\d{1,2})?(?s:.)?`)

func (s *sandbox) format(L *lua.LState, layout string) string {
	arg, length := 1, len(layout)
	return directive.ReplaceAllStringFunc(layout, func(spec string) (text string) {
		if spec == "%%" {
			return "%"
		}
		arg++
		switch flags, verb := spec[:len(spec)-1], spec[len(spec)-1]; verb {
		case 'd', 'i':
			text = fmt.Sprintf(flags+"d", int64(L.CheckNumber(arg)))
		case 'x', 'X':
			text = fmt.Sprintf(spec, int64(L.CheckNumber(arg)))
		case 'f', 'e', 'g':
			if !strings.Contains(flags, ".") {
				flags += ".6"
			}
			text = formatNumber(flags+string(verb), float64(L.CheckNumber(arg)))
		case 's':
			text = fmt.Sprintf(spec, toText(L.CheckAny(arg)))
		default:
			fault.Raise("string.format does not know %q. Use %%d, %%f, %%g, %%e, %%x or %%s, with widths below 100.", spec)
		}
		if length += len(text); length > longestText {
			s.allocateText(float64(length))
		}
		return text
	})
}

func formatNumber(spec string, n float64) string {
	switch {
	case math.IsNaN(n):
		return "nan"
	case math.IsInf(n, 0):
		return strings.TrimPrefix(strings.ToLower(fmt.Sprint(n)), "+")
	}
	return fmt.Sprintf(spec, n)
}
