package expr

import (
	"slices"

	"github.com/hashicorp/hcl/v2/hclsyntax"

	"warden/engine/internal/value"
	"warden/engine/internal/world"
)

// canBeInlined reports whether a function is a formula that is small and plain.
func (f *Function) canBeInlined() bool {
	const mostNodes = 100 // without a limit, formulas that each call the last twice would grow without end
	return f.Body != nil && f.Body.plain && f.Body.size <= mostNodes
}

// inline compiles a formula where it is called, so that it shares its caller's frame, and the caller can be plain.
// The result is that of a call: each argument is worked out once, in order and before the body; the body sees no
// variable but its parameters; and its faults have its own position.
func (s *scope) inline(f *Function, parsedArgs []hclsyntax.Expression) node {
	slotsBefore := s.slotsInUse
	args := make([]node, len(parsedArgs))
	params := make([]binding, len(parsedArgs))
	for i, parsed := range parsedArgs {
		args[i] = s.argument(parsed, f.paramType(i))
		params[i].Var = f.Params[i]
		if args[i].isVariable {
			params[i].slot = args[i].slot // the parameter is just another name for it
		} else {
			params[i].slot = s.reserve()
		}
	}
	n := s.compileBody(f.Body, params)
	for i, arg := range slices.Backward(args) { // from the last, so that the first is outermost and runs first
		if !arg.isVariable {
			n = withArgument(n, params[i].slot, arg)
		}
	}
	s.slotsInUse = slotsBefore
	return n
}

// compileBody compiles a formula again, with its parameters in slots of this scope's frame.
func (s *scope) compileBody(body *Expr, params []binding) node {
	caller, mentions := s.context, len(s.Mentions)
	s.context = context{file: body.Where.File, whole: body.Where, vars: params}
	n := s.compile(body.parsed)
	s.context = caller
	s.Mentions = s.Mentions[:mentions] // they were gathered when it was first compiled
	n.constant, n.items = nil, nil     // as with any call, the caller is checked against the type alone
	return n
}

// withArgument returns a node that puts an argument in its slot, and then runs the body.
//
//go:noinline
func withArgument(body node, slot int, arg node) node {
	runArg, runBody := arg.run, body.run
	n := newNode(body.typ, func(w *world.World, in *frame) value.Value {
		in[slot] = runArg(w, in)
		return runBody(w, in)
	})
	if arg.plain {
		n.plain = body.plain
		n.needsUnitsAt = body.needsUnitsAt &^ placeBit(slot) // outside this node, the slot means something else
	}
	return n
}
