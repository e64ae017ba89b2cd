package expr

import (
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"warden/engine/internal/shortcuts"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/engine/source"
	"warden/internal/fault"
)

// relation is an operator such as <=. It says whether it holds for each way in which one number can stand to another.
type relation struct {
	less, equal, greater bool
}

func (r *relation) holds(a, b int) bool {
	switch {
	case a < b:
		return r.less
	case a > b:
		return r.greater
	}
	return r.equal
}

// holdsOfAny is holds for values that may be fractions, or not numbers at all. It gives any fault a position.
func (r *relation) holdsOfAny(a, b value.Value, where *source.Where) bool {
	defer fault.Locate(where)
	return r.holds(a.Number().Cmp(b.Number()), 0)
}

// comparison compiles <, <=, >= or >.
func (s *scope) comparison(e *hclsyntax.BinaryOpExpr, r *relation) node {
	left, right := s.bothSides(e, value.Numeric)
	run := r.compare(left.run, right.run, s.whole)
	if right.isWholeConstant() && !shortcuts.Off {
		run = r.compareWithWhole(left.run, right.constant.Whole(), s.whole)
	}
	if left.counts != nil && right.isWholeConstant() {
		run = r.compareCount(left.counts, right.constant.Whole())
	}
	n := flagNode(run)
	n.needsUnitsAt = r.needsUnitsAt(left, right)
	return n.plainIf(left.plain && right.plain)
}

//go:noinline
func (r *relation) compare(left, right code, where source.Where) code {
	return func(w *world.World, in *frame) value.Value {
		a, b := left(w, in), right(w, in)
		if a.IsWhole() && b.IsWhole() && !shortcuts.Off { // these cannot fail, and so need no position
			return value.OfBool(r.holds(a.Whole(), b.Whole()))
		}
		return value.OfBool(r.holdsOfAny(a, b, &where))
	}
}

// compareWithWhole is compare where the right side is a constant whole number.
//
//go:noinline
func (r *relation) compareWithWhole(left code, right int, where source.Where) code {
	return func(w *world.World, in *frame) value.Value {
		a := left(w, in)
		if a.IsWhole() {
			return value.OfBool(r.holds(a.Whole(), right))
		}
		return value.OfBool(r.holdsOfAny(a, value.OfInt(right), &where))
	}
}

// compareCount is compareWithWhole where the left side is the count of a list, as in count(place.units) > 0.
//
//go:noinline
func (r *relation) compareCount(list code, right int) code {
	return func(w *world.World, in *frame) value.Value {
		return value.OfBool(r.holds(len(list(w, in).Items()), right))
	}
}

// needsUnitsAt passes on that hint from a count to a comparison with a constant, if a count of 0 would fail it.
func (r *relation) needsUnitsAt(left, right node) uint64 {
	if left.typ.Kind != value.Numeric || !right.isConstant(value.Numeric) {
		return 0
	}
	if r.holds(0, right.constant.Number().Sign()) {
		return 0
	}
	return left.needsUnitsAt
}

// equality compiles == or !=.
func (s *scope) equality(e *hclsyntax.BinaryOpExpr) node {
	left, right := s.compile(e.LHS), s.compile(e.RHS)
	checkComparable(left, right)
	s.noteMention(left, right, s.where(e))
	s.noteMention(right, left, s.where(e))
	wantEqual := e.Op == hclsyntax.OpEqual
	n := flagNode(equals(left.run, right.run, wantEqual))
	if shortcuts.Off {
		return n
	}
	r := &relation{less: !wantEqual, equal: wantEqual, greater: !wantEqual}
	switch {
	case left.counts != nil && right.isWholeConstant():
		n.run = r.compareCount(left.counts, right.constant.Whole())
	case right.isConstant(value.Nothing):
		n.run = equalsNull(left.operand(), wantEqual)
	case right.isConstant(value.Text):
		n.run = equalsText(left.operand(), *right.sharingText(left.typ).constant, wantEqual)
	}
	n.needsUnitsAt = r.needsUnitsAt(left, right)
	return n.plainIf(left.plain && right.plain)
}

// noteMention adds to Mentions if a thing is compared with a constant text.
func (s *scope) noteMention(thing, text node, where source.Where) {
	if thing.typ.Kind.IsThing() && text.isConstant(value.Text) {
		s.Mentions = append(s.Mentions, Mention{Class: thing.typ.Kind, ID: text.constant.Text(), Where: where})
	}
}

//go:noinline
func equals(left, right code, wantEqual bool) code {
	return func(w *world.World, in *frame) value.Value {
		return value.OfBool(value.Equal(left(w, in), right(w, in)) == wantEqual)
	}
}

// equalsNull is equals where the right side is null, which equals only itself.
//
//go:noinline
func equalsNull(left operand, wantEqual bool) code {
	return func(w *world.World, in *frame) value.Value {
		return value.OfBool(left.get(w, in).IsNull() == wantEqual)
	}
}

// equalsText is equals where the right side is a constant text.
//
//go:noinline
func equalsText(left operand, right value.Value, wantEqual bool) code {
	text := right.Text()
	return func(w *world.World, in *frame) value.Value {
		v := left.get(w, in)
		if v.Kind() == value.Text {
			return value.OfBool((v.Text() == text) == wantEqual)
		}
		return value.OfBool(value.Equal(v, right) == wantEqual)
	}
}
