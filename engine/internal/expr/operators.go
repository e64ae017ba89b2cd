package expr

import (
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/internal/fault"
)

// conditional compiles condition ? a : b.
func (s *scope) conditional(e *hclsyntax.ConditionalExpr) node {
	condition := s.expect(e.Condition, world.Of(value.Flag))
	ifTrue, ifFalse := s.compile(e.TrueResult), s.compile(e.FalseResult)
	test := condition.run
	yes, no := ifTrue.run, ifFalse.run
	n := newNode(either(ifTrue.typ, ifFalse.typ), func(w *world.World, in *frame) value.Value {
		if test(w, in).Bool() {
			return yes(w, in)
		}
		return no(w, in)
	})
	return n.plainIf(condition.isPlain(value.Flag) && ifTrue.plain && ifFalse.plain)
}

// unary compiles !a and -a.
func (s *scope) unary(e *hclsyntax.UnaryOpExpr) node {
	if e.Op == hclsyntax.OpLogicalNot {
		return not(s.expect(e.Val, world.Of(value.Flag)))
	}
	number := s.expect(e.Val, world.Of(value.Numeric)).run
	return newNode(world.Of(value.Numeric), func(w *world.World, in *frame) value.Value {
		return number(w, in).Number().Neg().Value()
	})
}

func (s *scope) binary(e *hclsyntax.BinaryOpExpr) node {
	switch e.Op {
	case hclsyntax.OpEqual, hclsyntax.OpNotEqual:
		return s.equality(e)
	case hclsyntax.OpLogicalAnd:
		return and(s.bothSides(e, value.Flag))
	case hclsyntax.OpLogicalOr:
		return or(s.bothSides(e, value.Flag))
	case hclsyntax.OpAdd:
		return s.arithmetic(e, value.Number.Add)
	case hclsyntax.OpSubtract:
		return s.arithmetic(e, value.Number.Sub)
	case hclsyntax.OpMultiply:
		return s.arithmetic(e, value.Number.Mul)
	case hclsyntax.OpDivide:
		return s.arithmetic(e, value.Number.Div)
	case hclsyntax.OpModulo:
		return s.arithmetic(e, value.Number.Mod)
	case hclsyntax.OpLessThan:
		return s.comparison(e, &relation{less: true})
	case hclsyntax.OpLessThanOrEqual:
		return s.comparison(e, &relation{less: true, equal: true})
	case hclsyntax.OpGreaterThanOrEqual:
		return s.comparison(e, &relation{greater: true, equal: true})
	}
	return s.comparison(e, &relation{greater: true})
}

// bothSides compiles the two sides of an operator, which must be of one kind.
func (s *scope) bothSides(e *hclsyntax.BinaryOpExpr, kind value.Kind) (left, right node) {
	return s.expect(e.LHS, world.Of(kind)), s.expect(e.RHS, world.Of(kind))
}

//go:noinline
func not(flag node) node {
	run := flag.run
	n := flagNode(func(w *world.World, in *frame) value.Value { return value.OfBool(!run(w, in).Bool()) })
	return n.plainIf(flag.isPlain(value.Flag))
}

//go:noinline
func and(left, right node) node {
	a, b := left.run, right.run
	n := flagNode(func(w *world.World, in *frame) value.Value {
		return value.OfBool(a(w, in).Bool() && b(w, in).Bool())
	})
	n.needsUnitsAt = left.needsUnitsAt
	if left.plain { // or else it might add to the working, and could not be skipped for the sake of the right
		n.needsUnitsAt |= right.needsUnitsAt
	}
	return n.plainIf(left.isPlain(value.Flag) && right.isPlain(value.Flag))
}

//go:noinline
func or(left, right node) node {
	a, b := left.run, right.run
	n := flagNode(func(w *world.World, in *frame) value.Value {
		return value.OfBool(a(w, in).Bool() || b(w, in).Bool())
	})
	n.needsUnitsAt = left.needsUnitsAt & right.needsUnitsAt
	return n.plainIf(left.isPlain(value.Flag) && right.isPlain(value.Flag))
}

//go:noinline
func (s *scope) arithmetic(e *hclsyntax.BinaryOpExpr, op func(a, b value.Number) value.Number) node {
	left, right := s.bothSides(e, value.Numeric)
	runLeft, runRight := left.run, right.run
	where := s.whole
	n := newNode(world.Of(value.Numeric), func(w *world.World, in *frame) value.Value {
		a, b := runLeft(w, in), runRight(w, in)
		defer fault.Locate(&where)
		return op(a.Number(), b.Number()).Value()
	})
	return n.plainIf(left.plain && right.plain)
}
