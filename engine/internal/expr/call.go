package expr

import (
	"cmp"

	"github.com/hashicorp/hcl/v2/hclsyntax"

	"warden/engine/internal/shortcuts"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/internal/fault"
)

// call compiles a call of a function, a formula or a quantity.
func (s *scope) call(e *hclsyntax.FunctionCallExpr) node {
	f := s.callee(e)
	if f.canBeInlined() {
		return s.inline(f, e.Args)
	}
	args := make([]node, len(e.Args))
	for i, parsed := range e.Args {
		args[i] = s.argument(parsed, f.paramType(i))
	}
	checkArguments(f, args)
	n := newNode(f.Returns(typesOf(args)), generalCall(f, args))
	if shortcuts.Off {
		return n
	}
	switch {
	case f.Name == "count":
		n.run = count(args[0].run)
		n.counts = args[0].run
		n.plain = args[0].plain
		n.needsUnitsAt = args[0].needsUnitsAt
	case f.Plain != nil:
		n.run = newPlainCall(f.Plain, args, s.whole).code()
		n.plain = allPlain(args)
	}
	if allPlain(args) { // or else an argument might add to the working
		n.needsUnitsAt |= placesThatNeedUnits(f, args)
	}
	return n
}

// callee returns the function that a call names, ready to be called.
func (s *scope) callee(e *hclsyntax.FunctionCallExpr) *Function {
	if s.Functions == nil {
		fault.Raise("Nothing can be worked out here. Write the value itself.")
	}
	f := cmp.Or(s.KeptFunctions[NameInFile{File: s.file, Name: e.Name}], s.Function(e.Name))
	if e.ExpandFinal {
		fault.Raise("Warden does not read ... after a list. Remove it.")
	}
	f.checkCount(len(e.Args))
	if f.Prepare != nil {
		f.Prepare()
	}
	return f
}

// argument compiles an argument. If the compiler cannot tell that it fits its parameter, it is made to fit in play.
func (s *scope) argument(parsed hclsyntax.Expression, wanted *world.Type) node {
	n := s.expect(parsed, *wanted)
	kindIsSure := n.typ.Kind == wanted.Kind || wanted.Kind == value.Any
	choiceIsSure := wanted.Choices == nil || n.constant != nil
	if kindIsSure && choiceIsSure {
		return n
	}
	run := n.run
	fitted := newNode(n.typ, func(w *world.World, in *frame) value.Value { return fit(w, wanted, run(w, in)) })
	fitted.items = n.items
	return fitted
}

// checkArguments catches likely mistakes that the types of a function's parameters let through.
func checkArguments(f *Function, args []node) {
	switch f.Name {
	case "contains":
		list, wanted := args[0], args[1]
		checkComparable(node{typ: list.typ.ItemType()}, wanted)
		for _, item := range list.items {
			checkComparable(item, wanted)
		}
	case "count":
		if args[0].typ.ItemType().Kind == value.Flag {
			fault.Raise("This would count every item, true or false. " +
				"Put the test after an if, as in count([for u in units : u if TEST]).")
		}
	}
}

// placesThatNeedUnits returns the needsUnitsAt of a call, from that of the function.
func placesThatNeedUnits(f *Function, args []node) uint64 {
	var places uint64
	for i, arg := range args {
		needsUnits := f.OfOccupants && i == 0 || f.Body.NeedsUnitsAt(i)
		if needsUnits && arg.isVariable {
			places |= placeBit(arg.slot)
		}
	}
	return places
}

// generalCall calls any function, with its arguments on the stack.
//
//go:noinline
func generalCall(f *Function, args []node) code {
	operands := make([]operand, len(args))
	for i, arg := range args {
		operands[i] = arg.operand()
	}
	call := f.caller()
	return func(w *world.World, in *frame) value.Value {
		s := &w.Scratch
		s.Above(len(operands))
		first := s.Top
		s.Top += len(operands)
		for i, arg := range operands {
			v := arg.get(w, in) // first, since this may move the stack
			s.Stack[first+i] = v
		}
		result := call(w, s.Stack[first:s.Top:s.Top])
		s.Top = first
		return result
	}
}

// count does what the function of that name does, without the cost of a call.
//
//go:noinline
func count(list code) code {
	return func(w *world.World, in *frame) value.Value { return value.OfInt(len(list(w, in).Items())) }
}
