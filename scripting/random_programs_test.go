package scripting

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

// This file writes whole programs at random, for compare_test.go. random_expressions_test.go writes their expressions.
//
// Each variable holds one kind of value, so that most programs run to their end. Loops and functions ask the
// prelude's more() whether to go on, so all programs end. They stay clear of the differences that docs/lua.md lists.

type valueKind int

const (
	anyKind valueKind = iota
	numberKind
	textKind
	listKind     // of numbers, without gaps
	objectKind   // with a number x, a field y of any kind, and a method m
	functionKind // which takes and gives anything
	kindCount
)

type variable struct {
	name string
	kind valueKind
}

// programWriter writes one program.
type programWriter struct {
	*rand.Rand
	scope      []variable // outermost first
	hasVarargs bool
	inLoop     bool
	room       int // how many more statements and compound expressions the program may have
}

func randomProgram(r *rand.Rand) string {
	w := &programWriter{Rand: r, room: 20 + r.IntN(150)}
	w.scope = []variable{
		{"v", anyKind}, {"n", numberKind}, {"s", textKind}, {"l", listKind}, {"o", objectKind}, {"f", functionKind},
	}
	program := `v, n, s, l, o, f, kept = false, 3, "010", {4, 5}, {x = 6, m = all}, all, {};` + "\n"
	if w.oneIn(20) { // so many constants that an instruction has no room for their numbers
		for i := range 260 {
			program += fmt.Sprintf("v = %d.25; ", i)
		}
	}
	for w.room > 0 {
		program += w.statement() + ";\n"
	}
	return program + "show(" + w.allNames() + ");\nfor i = 1, math.min(#kept, 20) do show(kept[i]()) end"
}

func (w *programWriter) oneIn(n int) bool { return w.IntN(n) == 0 }

func (w *programWriter) pick(words ...string) string { return pick(w.Rand, words...) }

// newName is one of few, so that it often shadows another.
func (w *programWriter) newName() string { return w.pick("a", "b", "c", "d", "e", "v", "n", "f") }

func (w *programWriter) declare(name string, kind valueKind) string {
	w.scope = append(w.scope, variable{name, kind})
	return name
}

// visible lists the variables that are not shadowed.
func (w *programWriter) visible() (list []variable) {
	for i, v := range w.scope {
		if !slices.ContainsFunc(w.scope[i+1:], func(later variable) bool { return later.name == v.name }) {
			list = append(list, v)
		}
	}
	return list
}

func (w *programWriter) allNames() string {
	var names []string
	for _, v := range w.visible() {
		names = append(names, v.name)
	}
	return strings.Join(names, ", ")
}

// expand replaces each $word of a pattern with something new of that sort, from left to right.
func (w *programWriter) expand(pattern string) string {
	before, after, found := strings.Cut(pattern, "$")
	if !found {
		return pattern
	}
	rest := strings.TrimLeft(after, "abcdefghijklmnopqrstuvwxyz")
	return before + w.part(strings.TrimSuffix(after, rest)) + w.expand(rest)
}

func (w *programWriter) part(word string) string {
	switch word {
	case "block":
		return w.block("")
	case "loop":
		return w.loopBody("")
	case "condition":
		return w.condition()
	case "closure":
		return w.closure()
	case "values":
		return w.values()
	case "fields":
		return w.fields()
	case "body":
		return strings.ReplaceAll(w.function(), "\n", " ") // the two differ over the line of a fault in a long one
	}
	return w.expression(map[string]valueKind{
		"any": anyKind, "number": numberKind, "text": textKind,
		"list": listKind, "object": objectKind, "function": functionKind,
	}[word])
}

// scoped gives what write does, and then forgets the variables that it declared.
func (w *programWriter) scoped(write func() string) string {
	outer := len(w.scope)
	defer func() { w.scope = w.scope[:outer] }()
	return write()
}

// block writes some statements, and then expands an ending in their scope.
func (w *programWriter) block(ending string) string {
	return w.scoped(func() string {
		text := "\n"
		for count := w.IntN(4); count > 0 && w.room > 0; count-- {
			text += w.statement() + ";\n"
		}
		return text + w.expand(ending)
	})
}

func (w *programWriter) loopBody(ending string) string {
	outer := w.inLoop
	w.inLoop = true
	defer func() { w.inLoop = outer }()
	return w.block(ending)
}

// function writes the parameters and the body of one.
func (w *programWriter) function() string {
	outerVarargs, outerLoop := w.hasVarargs, w.inLoop
	w.hasVarargs, w.inLoop = w.oneIn(2), false
	defer func() { w.hasVarargs, w.inLoop = outerVarargs, outerLoop }()
	return w.scoped(func() string {
		var parameters []string
		for range w.IntN(4) {
			parameters = append(parameters, w.declare(w.newName(), anyKind))
		}
		if w.hasVarargs {
			parameters = append(parameters, "...")
			w.declare("arg", anyKind)
		}
		ending := w.pick("", "return $values\n", "return $any\n", "return $function($values)\n")
		return "(" + strings.Join(parameters, ", ") + ") if not more() then return end" + w.block(ending) + "end"
	})
}

var statementPatterns = []string{
	"show($values)", "show($any)", "show($function($values))", "show({$fields})",
	"$function($values)", "$object:m($values)", "show($object:m($values))",
	"do $block end", "if $condition then $block end", "if $condition then $block else $block end",
	"if $condition then $block elseif $condition then $block else $block end",
	"table.insert($list, $number)", "table.insert($list, 1, $number)", "show(table.remove($list))",
	"show(table.remove($list, 1))", "table.sort($list)", "table.sort($list, function(a, b) return a > b end)",
	"$closure", "$closure", "$closure", "l[#l + 1] = first(1)", "o.y = function$body",
	"while $condition and more() do $loop end", "while false do $loop end", "repeat $loop until true",
}

// mistakes are statements that are likely to stop a program.
var mistakes = []string{
	"show($any + 1)", "show(-$any)", "show($any .. 1)", "show($any < $number)", "show(all($any)())", "error('stop')",
	"assert($any)", "for _ = 1, {} do end", "for _ in nil do end", "first(nil).x = 1", "o[nil] = 1", "show(#$number)",
}

func (w *programWriter) statement() string {
	w.room--
	if w.oneIn(150) {
		return w.expand(w.pick(mistakes...))
	}
	switch w.IntN(18) {
	case 0, 1, 2:
		return w.declaration()
	case 3, 4, 5:
		return w.assignment()
	case 6:
		return w.definition()
	case 7, 8:
		return w.loop()
	case 9:
		return "show(" + w.allNames() + ")"
	case 10:
		return w.changeInUse()
	case 11, 12:
		if w.inLoop {
			ending := w.pick("break end", "$closure; $closure; break end")
			return w.pick("do", w.expand("if $condition then")) + w.block(ending)
		}
	}
	return w.expand(w.pick(statementPatterns...))
}

// valuesFor writes the right side of an assignment. It may have too many values, or too few for those of any kind.
func (w *programWriter) valuesFor(kinds []valueKind) string {
	count := len(kinds)
	for count > 0 && kinds[count-1] == anyKind && w.oneIn(2) {
		count--
	}
	var values []string
	for _, kind := range kinds[:count] {
		values = append(values, w.expression(kind))
	}
	for len(values) == 0 || w.oneIn(4) {
		values = append(values, w.expression(anyKind))
	}
	return strings.Join(values, ", ")
}

func (w *programWriter) declaration() string {
	if w.oneIn(8) {
		return "local " + w.declare(w.newName(), anyKind)
	}
	kinds := make([]valueKind, 1+w.IntN(2)*w.IntN(4))
	for i := range kinds {
		kinds[i] = valueKind(w.IntN(2) * w.IntN(int(kindCount)))
	}
	values := w.valuesFor(kinds)
	var names []string
	for _, kind := range kinds {
		names = append(names, w.declare(w.newName(), kind))
	}
	return "local " + strings.Join(names, ", ") + " = " + values
}

func (w *programWriter) assignment() string {
	var targets []string
	var kinds []valueKind
	for range 1 + w.IntN(2)*w.IntN(3) {
		visible := w.visible()
		target := visible[w.IntN(len(visible))]
		switch w.IntN(8) {
		case 0:
			target = variable{w.expand("$object.x"), numberKind}
		case 1:
			target = variable{w.expand("$object.y"), anyKind}
		case 2:
			target = variable{w.expand("$object[" + w.pick(w.atom(textKind), "$number % 5 - 2") + "]"), anyKind}
		}
		targets, kinds = append(targets, target.name), append(kinds, target.kind)
	}
	return strings.Join(targets, ", ") + " = " + w.valuesFor(kinds)
}

// closure writes a function of the newest variable or of them all, and keeps it to be called when the program ends.
func (w *programWriter) closure() string {
	body := "return " + w.pick(w.scope[len(w.scope)-1].name, w.allNames())
	if counter := w.atom(numberKind); w.oneIn(2) && slices.Contains(w.visible(), variable{counter, numberKind}) {
		body = counter + " = " + counter + " + 1; " + body
	}
	name := w.declare(w.newName(), functionKind)
	return "local " + name + " = function() " + body + " end; table.insert(kept, " + name + ")"
}

// changeInUse writes a statement that both uses a variable and calls a function that changes it.
func (w *programWriter) changeInUse() string {
	use := w.pick("show(X + F)", "show(X % F)", "show(X % 2 ^ F)", "show(X == F)", "show(X ~= F)", "show(X < F)",
		"show(X .. F)", "show(X, F, X)", "show({[X] = F})", "show({X, F})", "o[X] = F", "o[X], o.y = 1, F")
	name := w.newName()
	change := "(function() " + name + " = 2; return 2 end)()"
	return "local " + w.declare(name, numberKind) + " = 3; " + strings.NewReplacer("X", name, "F", change).Replace(use)
}

func (w *programWriter) definition() string {
	switch w.IntN(4) {
	case 0:
		return w.scoped(func() string { return "function o:m" + w.withSelf() })
	case 1:
		function := w.function()
		return "local " + w.declare(w.newName(), functionKind) + " = function" + function
	}
	return "local function " + w.declare(w.newName(), functionKind) + w.function()
}

func (w *programWriter) withSelf() string {
	w.declare("self", anyKind)
	return w.function()
}

// loop writes one whose body has variables of the loop's own, or decides when it ends.
func (w *programWriter) loop() string {
	const stop = "if not more() then break end end"
	return w.scoped(func() string {
		switch w.IntN(5) {
		case 0:
			return "repeat" + w.loopBody("until $condition or not more()")
		case 1:
			return "while " + w.pick("true", "1", w.condition()) + " do" + w.loopBody(stop)
		case 2:
			bounds := w.expand(w.pick("1, 3", "$number, $number", `"01", "3"`, "3, 1, -1", "$number, 4, $number"))
			return "for " + w.declare(w.newName(), numberKind) + " = " + bounds + " do" + w.loopBody(stop)
		case 3:
			list := w.expand(w.pick("ipairs($list)", "next, {$number, 7}", "pairs({8, 9}), {8, 9}", "ipairs{1, 2}"))
			names := w.declare(w.newName(), numberKind) + ", " + w.declare(w.newName(), numberKind)
			return "for " + names + " in " + list + " do" + w.loopBody(stop)
		}
		iterator := w.expand(w.pick("$function", "$function, $any", "$function, $any, $any", "all($function, $any)"))
		names := w.declare(w.newName(), anyKind)
		for w.oneIn(2) {
			names += ", " + w.declare(w.newName(), anyKind)
		}
		return "for " + names + " in " + iterator + " do" + w.loopBody(stop)
	})
}
