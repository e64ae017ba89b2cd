package scripting

import (
	"fmt"
	"math"
	"regexp"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"warden/internal/fault"
)

// This file is string.format, which follows C's printf where Go's differs.

// directive matches one of string.format: its flags, width and precision, and then any one letter as its verb.
var directive = regexp.MustCompile(`%[-+ 0]{0,5}\d{0,2}(?:\.\d{0,2})?(?s:.)?`)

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
		return formatSigned(flags+"d", wholePart(numberArgument(L, arg)))
	case 'u':
		return formatUnsigned(flags+"d", numberArgument(L, arg))
	case 'o', 'x', 'X':
		return formatUnsigned(spec, numberArgument(L, arg))
	case 'f', 'e', 'E', 'g', 'G':
		if !strings.Contains(flags, ".") {
			flags += ".6" // as in C; Go's %g would give every digit
		}
		return formatNumber(flags+string(verb), numberArgument(L, arg))
	case 'c':
		return pad(spec, string([]byte{byte(wholeArgument(L, arg))}))
	case 'q':
		return `"` + escapes.Replace(textArgument(L, arg)) + `"`
	case 's':
		return fmt.Sprintf(spec, toText(L.CheckAny(arg)))
	}
	panic(fault.New("string.format does not know %q. Use %%d, %%f, %%g, %%e, %%x or %%s, with widths below 100.", spec))
}

// escapes are those of %q.
var escapes = strings.NewReplacer(`"`, `\"`, `\`, `\\`, "\n", "\\\n", "\r", `\r`, "\x00", `\000`)

// wholePart drops a number's fraction. One that is too large gives the same on every processor, which Go's would not.
func wholePart(n float64) int64 {
	if math.Abs(n) < 1<<63 {
		return int64(n)
	}
	return math.MinInt64
}

func formatSigned(spec string, n int64) string {
	text := fmt.Sprintf(spec, n)
	if strings.TrimSpace(text) == "" { // a zero with no digits, whose sign Go leaves out too
		return pad(spec, plusSign(spec))
	}
	return text
}

// plusSign is what a directive puts before a number that is not negative.
func plusSign(spec string) string {
	switch {
	case strings.Contains(spec, "+"):
		return "+"
	case strings.Contains(spec, " "):
		return " "
	}
	return ""
}

// signFlags takes out the flags that ask for a sign.
var signFlags = strings.NewReplacer("+", "", " ", "")

func formatUnsigned(spec string, n float64) string {
	return fmt.Sprintf(signFlags.Replace(spec), uint64(wholePart(n)))
}

// formatNumber is Sprintf for one number, with Lua's words for those that are not finite.
func formatNumber(spec string, n float64) string {
	var word string
	switch {
	case math.IsNaN(n):
		word = "nan"
	case !math.IsInf(n, 0):
		return fmt.Sprintf(spec, n)
	case n < 0:
		word = "-inf"
	default:
		word = plusSign(spec) + "inf"
	}
	if strings.ContainsAny(spec, "EG") {
		word = strings.ToUpper(word)
	}
	return pad(spec, word)
}

// pad fills a text out with spaces to the width of a directive, on the side that the directive says.
func pad(spec, text string) string {
	width, _, _ := strings.Cut(strings.TrimLeft(spec[:len(spec)-1], "%-+ 0"), ".")
	if strings.Contains(spec, "-") {
		width = "-" + width
	}
	return fmt.Sprintf("%"+width+"s", text)
}
