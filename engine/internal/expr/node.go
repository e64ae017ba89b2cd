package expr

import (
	"slices"

	"warden/engine/internal/shortcuts"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
)

// code works out a node, with the variables in a frame. Small functions that make one are marked go:noinline,
// because Go inlines nothing within the closures of a function that has itself been inlined.
type code func(w *world.World, in *frame) value.Value

// node is a compiled part of an expression.
type node struct {
	run      code
	typ      world.Type
	constant *value.Value // its value, if that is written out
	items    []node       // of a list that is written out, so that each can be checked
	counts   code         // the list, if the node is just its count; a shortcut, and so nil while those are off
	hints
}

// hints is what the compiler knows of a node that serves only to make it quicker. The zero value is always safe.
type hints struct {
	// plain is explained in the package's comment.
	plain bool
	// isVariable is true if the node is just the variable in slot, which can then be read without a call.
	isVariable bool
	slot       int
	// needsUnitsAt is a set of variables; see placeBit. If any of them is a place with no unit in it, the node is sure
	// to give false, 0 or an empty list, and to add nothing to the working. Most places are empty, and many conditions
	// ask who is in one, so callers skip them. It starts at place.units and at functions that are OfOccupants, and only
	// nodes that keep the promise pass it on: loops over such a list, count, comparisons that 0 fails, && and ||.
	needsUnitsAt uint64
}

// placeBit stands for a variable in needsUnitsAt. It is 0 from the 64th slot on, so nothing is promised of those.
func placeBit(slot int) uint64 { return 1 << slot }

// unlessOff returns a node as it is or, if shortcuts are off, without its hints.
func (n node) unlessOff() node {
	if shortcuts.Off {
		n.hints = hints{}
	}
	return n
}

// newNode returns a node that is not plain.
func newNode(t world.Type, run code) node { return node{run: run, typ: t} }

// flagNode returns a node that gives true or false.
func flagNode(run code) node { return newNode(world.Of(value.Flag), run) }

// plainIf returns a node, marked as plain or not.
func (n node) plainIf(plain bool) node {
	n.plain = plain
	return n
}

//go:noinline
func constant(v value.Value) node {
	n := newNode(world.Of(v.Kind()), func(*world.World, *frame) value.Value { return v })
	n.constant = &v
	return n.plainIf(true)
}

// isConstant reports whether a node is a constant of a kind.
func (n node) isConstant(kind value.Kind) bool { return n.constant != nil && n.constant.Kind() == kind }

func (n node) isWholeConstant() bool { return n.constant != nil && n.constant.IsWhole() }

// isPlain reports whether a node is plain and sure to give a value of one kind, or null.
// Reading its value as a flag or as a list then cannot raise a fault that would need a position.
func (n node) isPlain(kind value.Kind) bool { return n.plain && n.typ.Kind == kind }

func allPlain(nodes []node) bool {
	return !slices.ContainsFunc(nodes, func(n node) bool { return !n.plain })
}

// sharingText replaces a constant text by the type's own copy, if it is one of the type's choices.
// Stored values are that copy too, so comparing the two need not look at their letters.
func (n node) sharingText(t world.Type) node {
	if !n.isConstant(value.Text) || shortcuts.Off {
		return n
	}
	if i := slices.Index(t.Choices, n.constant.Text()); i >= 0 {
		return constant(value.OfText(t.Choices[i]))
	}
	return n
}

// operand is a node in a form that spares a call if it is just a variable.
type operand struct {
	run  code // nil for a variable
	slot int
}

func (n node) operand() operand {
	if n.isVariable {
		return operand{slot: n.slot}
	}
	return operand{run: n.run}
}

func (o operand) get(w *world.World, in *frame) value.Value {
	if o.run == nil {
		return in[o.slot]
	}
	return o.run(w, in)
}
