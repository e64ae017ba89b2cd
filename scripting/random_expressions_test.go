package scripting

import (
	"slices"
	"strings"
)

// This file writes the expressions of random_programs_test.go.

// constants are the simplest expressions of each kind. All but those of anyKind can stand before a dot or a bracket.
var constants = [kindCount][]string{
	anyKind:      {"nil", "true", "false", "nil", "false", "1", `"a"`, "none"},
	numberKind:   {"0", "1", "2", "3", "7", "010", "0x1F", "0.5", "2.25", "1e2", "(-1)", "(-4)", "0.1"},
	textKind:     {`("")`, `("a")`, `("Bc")`, `("010")`, `(" 0x1f ")`, `("1e1")`, `('\65\t')`, `([[d]])`},
	listKind:     {"l", "({})", "({3, 1, 2})"},
	objectKind:   {"o", "({x = 1, m = all})"},
	functionKind: {"all", "first"},
}

// patterns are the compound expressions of each kind. A "+ 0" drops the sign of a zero.
// No text is made of two long ones, and no number of two large ones, so that a loop cannot make one enormous.
var patterns = [kindCount][]string{
	anyKind: {
		"$number", "$text", "$list", "$object", "$function", "$condition", "$condition", "$object.y",
		"($any and $any)", "($any or $any)", "($any and $any or $any)", "(($any or $any) and $any)", "(not $any)",
		"$function($values)", "$function($values)", "($function($values))", "$object:m($values)", "all($values)",
		"$function{$fields}", `$function"a"`, "{$fields}", "function$body", "$list[$number]", "unpack($list)",
		"select(2, 1, $any)", "select(-1, $any, 1)", "$text:find('1', $number, true)", "tonumber($text)",
		"($any or $any and $any or $any)", "(not $any == $any and $any)", "($any and $number < $number + 1 or $any)",
		"next({$any}, nil)", "assert($number, $any)",
	},
	numberKind: {
		"($number + $number)", "($number - $number)", "(($number * $number + 0) % 97)", "($number / 4 + 0)",
		"($number % 3)", "($number % -0.7)", "(-$number + 0)", "(($number % 5) ^ 2)", "(2 ^ -2 + $number)",
		`($number + "010")`, `("0x10" - $number)`, `(-"07")`, "#$text", "#$list", "$object.x", "$text:len()",
		"($condition and $number or $number)", "(tonumber(($any)) or $number)", "($list[$number] or 0)",
		"select('#', $any, $any)", "first($number, $function())", "($number + first(1, $function()))",
		"($number % first(4, $function()))", "(math.floor($number) + 0)", "(math.ceil($number) + 0)",
		"math.abs($number)", "math.max($number, $number)", `math.min($number, "09", $number)`,
		"(math.fmod($number, 3) + 0)", "math.sqrt(math.abs($number))",
		"($number - $number - 2 * $number % 7 / 2)", "(-2 ^ 2 ^ 0 * #$list + $number)",
	},
	textKind: {
		"($text .. $number)", "($number .. $number)", `("<" .. $text .. ">")`, "($text:sub(1, 4) .. $text)",
		"$text:upper()", "string.lower($text)", "$text:sub($number)", "$text:sub($number, $number)",
		"$text:sub(-3):rep($number % 3)", "tostring($number)", "tostring($condition)", "type(($any))",
		"table.concat($list, ',')", "('%5.2f|%g|%s'):format($number, $number, $text)",
		"string.format('%03d', $number % 1000)", "($condition and $text or $text)",
	},
	listKind: {
		"({$number, $number})", "({$number; unpack($list)})", "({$number, y = $any})", "({[1] = $number, [2] = 1})",
		"({y = $any, $number, (unpack({1, 2}))})", "($condition and $list or $list)", "first($list, $any)",
	},
	objectKind: {
		"({x = $number, y = $any, m = $function})", `({$any, m = function$body, ["x"] = $number})`,
		"($condition and $object or $object)", "first($object, $any)",
	},
	functionKind: {
		"(function$body)", "(function$body)", "$object.m", "($condition and $function or $function)",
	},
}

var conditionPatterns = []string{
	"($number < $number)", "($number <= $number)", "($number > $number)", "($number >= $number)",
	"($text < $text)", "($text >= $text)", "($any == $any)", "($any ~= $any)", "($number == $number)",
	"($condition and $condition)", "($condition or $condition)", "(not $condition)", "(not $any)",
	"(not ($any and $any))", "(not ($any or $any))", "($any == first($any, $function()))",
	"($text .. $number + 1 < $text == $condition)",
}

// condition writes something that is true or false.
func (w *programWriter) condition() string {
	if w.room <= 0 || w.oneIn(4) {
		return w.pick("true", "false", "(not "+w.atom(anyKind)+")")
	}
	w.room--
	return w.expand(w.pick(conditionPatterns...))
}

func (w *programWriter) expression(kind valueKind) string {
	if w.room <= 0 || w.IntN(5) < 3 {
		return w.atom(kind)
	}
	w.room--
	return w.expand(w.pick(patterns[kind]...))
}

// atom writes a variable, a constant or the varargs.
func (w *programWriter) atom(kind valueKind) string {
	if kind == anyKind && w.hasVarargs && w.oneIn(3) {
		return w.pick("...", "...", "(...)")
	}
	suitable := slices.DeleteFunc(w.visible(), func(v variable) bool { return kind != anyKind && v.kind != kind })
	if len(suitable) == 0 || w.oneIn(3) {
		return w.pick(constants[kind]...)
	}
	return suitable[w.IntN(len(suitable))].name
}

// values writes a list of arguments or results, which may be empty.
func (w *programWriter) values() string {
	values := make([]string, w.IntN(4))
	for i := range values {
		values[i] = w.expression(anyKind)
	}
	return strings.Join(values, ", ")
}

// fields writes the inside of a constructor. Now and then it ends near a multiple of fifty items, where a batch does.
func (w *programWriter) fields() string {
	var fields []string
	if w.oneIn(6) {
		fields = slices.Repeat([]string{"1"}, 50*(1+w.IntN(2))-w.IntN(3))
	}
	for range w.IntN(5) {
		key := w.pick("", "", "", "x = ", "y = ", "[$text] = ", "[1] = ", "[0] = ", "[51] = ", "[$number % 3] = ")
		fields = append(fields, w.expand(key+"$any"))
	}
	return strings.Join(fields, w.pick(", ", "; "))
}
