package expr

import (
	"math"

	"github.com/hashicorp/hcl/v2/hclsyntax"

	"warden/engine/source"
	"warden/internal/engine/value"
	"warden/internal/engine/world"
	"warden/internal/fault"
)

// located is the slow way of a plain node, which gives any fault its position.
func located(where *source.Where, do func() value.Value) value.Value {
	defer fault.Locate(where)
	return do()
}

// isPlain reports whether some nodes are plain, and sure to give a value of one kind or null.
func isPlain(kind value.Kind, nodes ...node) bool {
	for _, n := range nodes {
		if !n.plain || n.typ.Kind != kind {
			return false
		}
	}
	return true
}

func (s *scope) conditional(e *hclsyntax.ConditionalExpr) node {
	condition := s.expect(e.Condition, world.Of(value.Flag))
	first, second := s.compile(e.TrueResult), s.compile(e.FalseResult)
	test, yes, no := condition.run, first.run, second.run
	return node{typ: either(first.typ, second.typ), plain: isPlain(value.Flag, condition) && first.plain && second.plain, run: func(w *world.World, in *frame) value.Value {
		if test(w, in).Bool() {
			return yes(w, in)
		}
		return no(w, in)
	}}
}

func flag(plain bool, run code) node { return node{typ: world.Of(value.Flag), plain: plain, run: run} }

func (s *scope) unary(e *hclsyntax.UnaryOpExpr) node {
	if e.Op == hclsyntax.OpLogicalNot {
		operand := s.expect(e.Val, world.Of(value.Flag))
		run, a := operand.run, operand.stored
		return flag(isPlain(value.Flag, operand), func(w *world.World, in *frame) value.Value {
			if a.fits(in) {
				return value.OfBool(!a.read(w, in).Bool())
			}
			return value.OfBool(!run(w, in).Bool())
		})
	}
	operand := s.expect(e.Val, world.Of(value.Numeric)).run
	return typed(value.Numeric, func(w *world.World, in *frame) value.Value { return operand(w, in).Number().Neg().Value() })
}

func (s *scope) binary(e *hclsyntax.BinaryOpExpr) node {
	switch e.Op {
	case hclsyntax.OpEqual, hclsyntax.OpNotEqual:
		return s.equality(e)
	case hclsyntax.OpLogicalAnd, hclsyntax.OpLogicalOr:
		first, second := s.expect(e.LHS, world.Of(value.Flag)), s.expect(e.RHS, world.Of(value.Flag))
		left, right, settles := first.run, second.run, e.Op == hclsyntax.OpLogicalOr
		a := first.stored
		n := flag(isPlain(value.Flag, first, second), func(w *world.World, in *frame) (v value.Value) {
			if a.fits(in) {
				v = a.read(w, in)
			} else {
				v = left(w, in)
			}
			if v.Bool() != settles {
				v = right(w, in)
			}
			return value.OfBool(v.Bool())
		})
		switch {
		case settles:
			n.occupied = first.occupied & second.occupied
		case first.plain:
			n.occupied = first.occupied | second.occupied
		default: // the first may add to the working
			n.occupied = first.occupied
		}
		return n
	}
	first, second := s.expect(e.LHS, world.Of(value.Numeric)), s.expect(e.RHS, world.Of(value.Numeric))
	switch e.Op {
	case hclsyntax.OpAdd:
		return s.arithmetic(first, second, value.Number.Add)
	case hclsyntax.OpSubtract:
		return s.arithmetic(first, second, value.Number.Sub)
	case hclsyntax.OpMultiply:
		return s.arithmetic(first, second, value.Number.Mul)
	case hclsyntax.OpDivide:
		return s.arithmetic(first, second, value.Number.Div)
	case hclsyntax.OpModulo:
		return s.arithmetic(first, second, value.Number.Mod)
	case hclsyntax.OpLessThan:
		return s.comparison(first, second, -1, -1)
	case hclsyntax.OpLessThanOrEqual:
		return s.comparison(first, second, -1, 0)
	case hclsyntax.OpGreaterThanOrEqual:
		return s.comparison(first, second, 0, 1)
	}
	return s.comparison(first, second, 1, 1)
}

//go:noinline
func (s *scope) arithmetic(first, second node, op func(a, b value.Number) value.Number) node {
	left, right, where := first.run, second.run, s.at
	return node{typ: world.Of(value.Numeric), plain: first.plain && second.plain, run: func(w *world.World, in *frame) value.Value {
		a, b := left(w, in), right(w, in)
		defer fault.Locate(&where)
		return op(a.Number(), b.Number()).Value()
	}}
}

// span is the whole numbers from least to most or, if outside, all the others.
type span struct {
	least, most int
	outside     bool
}

func (s *span) has(n int) bool { return (n >= s.least && n <= s.most) != s.outside }

// countAgainst compiles count(list) beside a whole number, if that is what first and second are.
func countAgainst(first, second node, least, most int, outside bool) (n node, ok bool) {
	if first.counted == nil || second.constant == nil || second.typ.Kind != value.Numeric || !second.constant.Number().IsWhole() {
		return n, false
	}
	limit, list := second.constant.Number().Int(), first.counted.run
	wanted := &span{limit + least, limit + most, outside}
	if least < 0 {
		wanted.least = math.MinInt
	}
	if most > 0 {
		wanted.most = math.MaxInt
	}
	n = flag(first.plain, func(w *world.World, in *frame) value.Value { return value.OfBool(wanted.has(len(list(w, in).Items()))) })
	if call := first.counted.direct; call != nil {
		n.run = call.counting(wanted)
	}
	if !wanted.has(0) {
		n.occupied = first.occupied
	}
	return n, true
}

// comparison holds if the order of two numbers, as -1, 0 or 1, is from least to most.
func (s *scope) comparison(first, second node, least, most int) node {
	left, right, where, plain := first.run, second.run, s.at, first.plain && second.plain
	unusual := func(a, b value.Value) value.Value {
		defer fault.Locate(&where)
		order := a.Number().Cmp(b.Number())
		return value.OfBool(order >= least && order <= most)
	}
	if n, isCount := countAgainst(first, second, least, most, false); isCount {
		return n
	}
	if second.constant != nil {
		b := *second.constant
		return flag(plain, func(w *world.World, in *frame) value.Value {
			a := left(w, in)
			if order, whole := value.CompareWhole(a, b); whole {
				return value.OfBool(order >= least && order <= most)
			}
			return unusual(a, b)
		})
	}
	return flag(plain, func(w *world.World, in *frame) value.Value {
		a, b := left(w, in), right(w, in)
		if order, whole := value.CompareWhole(a, b); whole {
			return value.OfBool(order >= least && order <= most)
		}
		return unusual(a, b)
	})
}

func (s *scope) equality(e *hclsyntax.BinaryOpExpr) node {
	left, right := s.compile(e.LHS), s.compile(e.RHS)
	checkComparable(left, right)
	for _, pair := range [][2]node{{left, right}, {right, left}} {
		if text := pair[1].constant; pair[0].typ.Kind.IsThing() && text != nil && text.Kind() == value.Text {
			s.Mentions = append(s.Mentions, Mention{pair[0].typ.Kind, text.Text(), s.where(e)})
		}
	}
	same, a, b, plain := e.Op == hclsyntax.OpEqual, left.run, right.run, left.plain && right.plain
	if n, isCount := countAgainst(left, right, 0, 0, !same); isCount {
		return n
	}
	switch {
	case right.constant != nil && right.constant.IsNull():
		return flag(plain, isNull(left, same))
	case right.constant != nil && right.typ.Kind == value.Text && left.typ.Kind == value.Text:
		return flag(plain, isText(left, *right.spelt(left.typ).constant, same))
	}
	return flag(plain, func(w *world.World, in *frame) value.Value {
		return value.OfBool(value.Equal(a(w, in), b(w, in)) == same)
	})
}

//go:noinline
func isNull(n node, same bool) code {
	run, a, variable := n.run, n.stored, n.variable-1
	return func(w *world.World, in *frame) value.Value {
		switch {
		case variable >= 0:
			return value.OfBool(in[variable].IsNull() == same)
		case a.fits(in):
			return value.OfBool(a.read(w, in).IsNull() == same)
		}
		return value.OfBool(run(w, in).IsNull() == same)
	}
}

//go:noinline
func isText(n node, fixed value.Value, same bool) code {
	run, a := n.run, n.stored
	return func(w *world.World, in *frame) (v value.Value) {
		if a.fits(in) {
			v = a.read(w, in)
		} else {
			v = run(w, in)
		}
		return value.OfBool(value.Equal(v, fixed) == same)
	}
}
