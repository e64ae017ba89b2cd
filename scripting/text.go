package scripting

import (
	"strings"
	"unicode"
	"unicode/utf8"

	lua "github.com/yuin/gopher-lua"

	"warden/internal/fault"
)

// This file is Lua's string library, with format.go.
// It has no patterns, since the work of matching them cannot be counted.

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

func stringLower(_ *lua.LState, text string) string { return mapLetters(unicode.ToLower, text) }

func stringUpper(_ *lua.LState, text string) string { return mapLetters(unicode.ToUpper, text) }

// mapLetters changes each letter of a text. Unlike [strings.Map], it keeps the bytes of one that has been cut in two.
func mapLetters(change func(rune) rune, text string) string {
	changed := make([]byte, 0, len(text))
	for text != "" {
		letter, size := utf8.DecodeRuneInString(text)
		if letter == utf8.RuneError {
			changed = append(changed, text[:size]...)
		} else {
			changed = utf8.AppendRune(changed, change(letter))
		}
		text = text[size:]
	}
	return string(changed)
}

// stringRep is string.rep(text, times).
func (s *sandbox) stringRep(L *lua.LState, text string) string {
	times := max(wholeArgument(L, 2), 0)
	s.allocateText(float64(times) * float64(len(text))) // before the memory is taken
	return strings.Repeat(text, times)
}

// stringSub is string.sub(text, first [, last]).
func stringSub(L *lua.LState, text string) string {
	first := max(position(wholeArgument(L, 2), len(text)), 1)
	last := min(position(optionalWhole(L, 3, -1), len(text)), len(text))
	if first > last {
		return ""
	}
	return text[first-1 : last]
}

// position returns an index that counts from 1. One that is negative counts back from the end of some length.
func position(index, length int) int {
	if index < 0 {
		return length + index + 1
	}
	return index
}

// stringFind is string.find(text, wanted [, from [, plain]]). It refuses what Lua would take as a pattern.
func (s *sandbox) stringFind(L *lua.LState) int {
	const bytesPerWork = 64
	text, wanted := textArgument(L, 1), textArgument(L, 2)
	isPlain := L.ToBool(4)
	if !isPlain && strings.ContainsAny(wanted, "^$*+?.([%-") {
		fault.Raise("Patterns are not available. To look for these very letters, write find(text, what, 1, true).")
	}
	from := max(position(optionalWhole(L, 3, 1), len(text)), 1)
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
