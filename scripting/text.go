package scripting

import (
	"fmt"
	"math"
	"regexp"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"warden/internal/fault"
)

// This file is Lua's string library. It has no patterns, since the work of matching them cannot be counted.

func (s *sandbox) textFunctions() map[string]lua.LGFunction {
	return map[string]lua.LGFunction{
		"find":   s.stringFind,
		"format": s.textToText(s.stringFormat),
		"len":    stringLen,
		"lower":  s.textToText(stringLower),
		"rep":    s.textToText(s.stringRep),
		"sub":    s.textToText(stringSub),
		"upper":  s.textToText(stringUpper),
	}
}

// textToText makes a function of Lua from one that turns its first argument into another text, whose memory it counts.
func (s *sandbox) textToText(convert func(L *lua.LState, text string) string) lua.LGFunction {
	return func(L *lua.LState) int {
		result := convert(L, joinable(L.CheckAny(1)))
		s.allocateText(float64(len(result)))
		L.Push(lua.LString(result))
		return 1
	}
}

func stringLen(L *lua.LState) int {
	L.Push(lua.LNumber(len(joinable(L.CheckAny(1)))))
	return 1
}

func stringLower(_ *lua.LState, text string) string { return strings.ToLower(text) }

func stringUpper(_ *lua.LState, text string) string { return strings.ToUpper(text) }

// stringRep is string.rep(text, times).
func (s *sandbox) stringRep(L *lua.LState, text string) string {
	times := math.Max(0, math.Floor(float64(L.CheckNumber(2))))
	if text == "" || math.IsNaN(times) {
		return ""
	}
	s.allocateText(times * float64(len(text))) // before the memory is taken
	return strings.Repeat(text, int(times))
}

// stringSub is string.sub(text, first [, last]).
func stringSub(L *lua.LState, text string) string {
	first := max(position(L.CheckInt(2), text), 1)
	last := min(position(L.OptInt(3, -1), text), len(text))
	if first > last {
		return ""
	}
	return text[first-1 : last]
}

// position returns an index that counts from 1. One that is negative counts back from the end of the text.
func position(index int, text string) int {
	if index < 0 {
		return len(text) + index + 1
	}
	return index
}

// stringFind is string.find(text, wanted [, from [, plain]]). It refuses what Lua would take as a pattern.
func (s *sandbox) stringFind(L *lua.LState) int {
	const bytesPerWork = 64
	text, wanted := L.CheckString(1), L.CheckString(2)
	isPlain := L.OptBool(4, false)
	if !isPlain && strings.ContainsAny(wanted, "^$*+?.([%-") {
		fault.Raise("Patterns are not available. To look for these very letters, write find(text, what, 1, true).")
	}
	from := max(position(L.OptInt(3, 1), text), 1)
	skipped := min(from-1, len(text))
	s.spend(len(text) / bytesPerWork)
	at := strings.Index(text[skipped:], wanted)
	if at < 0 {
		L.Push(lua.LNil)
		return 1
	}
	L.Push(lua.LNumber(skipped + at + 1))
	L.Push(lua.LNumber(skipped + at + len(wanted)))
	return 2
}

// directive matches one of string.format: its flags, width and precision, and then any one letter as its verb.
var directive = regexp.MustCompile(`%[-+ 0]{0,4}\d{0,2}(?:\.\d{1,2})?(?s:.)?`)

// stringFormat is string.format(layout, ...).
func (s *sandbox) stringFormat(L *lua.LState, layout string) string {
	arg := 1 // the last that has been used
	length := len(layout)
	return directive.ReplaceAllStringFunc(layout, func(spec string) string {
		if spec == "%%" {
			return "%"
		}
		arg++
		text := formatArgument(L, arg, spec)
		length += len(text)
		if length > longestText {
			s.allocateText(float64(length)) // raises the fault before the text has grown any further
		}
		return text
	})
}

// formatArgument formats the argument at an index by one directive.
func formatArgument(L *lua.LState, arg int, spec string) string {
	flags, verb := spec[:len(spec)-1], spec[len(spec)-1]
	switch verb {
	case 'd', 'i':
		return fmt.Sprintf(flags+"d", int64(L.CheckNumber(arg)))
	case 'x', 'X':
		return fmt.Sprintf(spec, int64(L.CheckNumber(arg)))
	case 'f', 'e', 'g':
		if !strings.Contains(flags, ".") {
			flags += ".6" // as in C; Go's %g would give every digit
		}
		return formatNumber(flags+string(verb), float64(L.CheckNumber(arg)))
	case 's':
		return fmt.Sprintf(spec, toText(L.CheckAny(arg)))
	}
	panic(fault.New("string.format does not know %q. Use %%d, %%f, %%g, %%e, %%x or %%s, with widths below 100.", spec))
}

// formatNumber is Sprintf for one number, with Lua's words for those that are not finite.
func formatNumber(spec string, n float64) string {
	switch {
	case math.IsNaN(n):
		return "nan"
	case math.IsInf(n, 1):
		return "inf"
	case math.IsInf(n, -1):
		return "-inf"
	}
	return fmt.Sprintf(spec, n)
}
