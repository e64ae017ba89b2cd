package expr

import (
	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/engine/source"
	"warden/internal/english"
	"warden/internal/fault"
)

// scope is the state of one compilation. Its methods raise a fault for any mistake that they find.
type scope struct {
	*Compiler
	context

	slotsInUse int    // of the frame, at the node that is being compiled
	frameSize  int    // the most slots that have been in use at once
	uses       uint64 // the slots that are read; see useBit
	loops      int    // how many have been compiled so far
	size       int    // how many nodes have been
}

// context is the part of a scope that belongs to one expression's text. An inlined formula has its own.
type context struct {
	file  *source.File
	whole source.Where // of the whole expression, which is where a fault in play is reported
	vars  []binding    // those in scope, the innermost last
	depth int          // of the node that is being compiled
}

// binding is a variable, and the slot of the frame that holds its value.
type binding struct {
	Var
	slot int
}

func newScope(c *Compiler, file *source.File, parsed hcl.Expression) *scope {
	s := &scope{Compiler: c, context: context{file: file}}
	s.whole = s.where(parsed)
	return s
}

// reserve takes the next slot of the frame, until slotsInUse is put back.
func (s *scope) reserve() int {
	slot := s.slotsInUse
	if slot >= mostSlots {
		fault.Raise("This has more than %d names in use at once. Split it into formulas.", mostSlots)
	}
	s.slotsInUse++
	s.frameSize = max(s.frameSize, s.slotsInUse)
	return slot
}

// declare brings a variable into scope, and returns its slot.
func (s *scope) declare(v Var) int {
	slot := s.reserve()
	s.vars = append(s.vars, binding{Var: v, slot: slot})
	return slot
}

func (s *scope) where(parsed hcl.Expression) source.Where {
	return source.Where{File: s.file, Line: parsed.Range().Start.Line}
}

// expect compiles an expression that must fit a type.
func (s *scope) expect(parsed hcl.Expression, wanted world.Type) node {
	n := s.compile(parsed)
	where := s.where(parsed)
	defer fault.Locate(&where)
	checkFits(n, wanted)
	return n.sharingText(wanted)
}

// compile compiles an expression of any type.
func (s *scope) compile(parsed hcl.Expression) node {
	where := s.where(parsed)
	defer fault.Locate(&where)
	s.depth++
	checkDepth(s.depth)
	s.size++
	n := s.compileByForm(parsed)
	s.depth--
	return n.unlessOff()
}

func checkDepth(depth int) {
	if depth > mostDepth {
		fault.Raise("This is nested more than %d deep. Split it into formulas.", mostDepth)
	}
}

func (s *scope) compileByForm(parsed hcl.Expression) node {
	switch e := parsed.(type) {
	case *hclsyntax.LiteralValueExpr:
		return constant(s.literal(e.Val, e.SrcRange))
	case *hclsyntax.ParenthesesExpr:
		return s.compile(e.Expression)
	case *hclsyntax.TemplateWrapExpr:
		return s.template([]hclsyntax.Expression{e.Wrapped})
	case *hclsyntax.TemplateExpr:
		return s.template(e.Parts)
	case *hclsyntax.TemplateJoinExpr:
		return s.templateLoop(e)
	case *hclsyntax.ScopeTraversalExpr:
		return s.name(e.Traversal)
	case *hclsyntax.RelativeTraversalExpr:
		return s.traverse(s.compile(e.Source), e.Traversal)
	case *hclsyntax.IndexExpr:
		return s.index(s.compile(e.Collection), s.compile(e.Key))
	case *hclsyntax.UnaryOpExpr:
		return s.unary(e)
	case *hclsyntax.BinaryOpExpr:
		return s.binary(e)
	case *hclsyntax.ConditionalExpr:
		return s.conditional(e)
	case *hclsyntax.FunctionCallExpr:
		return s.call(e)
	case *hclsyntax.TupleConsExpr:
		return s.list(e)
	case *hclsyntax.ObjectConsExpr:
		return s.record(e)
	case *hclsyntax.ForExpr:
		return s.loop(e)
	case *Let:
		return s.let(e)
	}
	panic(fault.New("Warden does not read this form. In place of [*], write [for x in list : x.name]."))
}

// literal reads numbers from the source text, since HCL's own are binary floats.
func (s *scope) literal(v cty.Value, at hcl.Range) value.Value {
	switch {
	case v.IsNull() || !v.IsKnown():
		return value.Null()
	case v.Type() == cty.Bool:
		return value.OfBool(v.True())
	case v.Type() == cty.String:
		return value.OfText(v.AsString())
	}
	text := s.file.Text[at.Start.Byte:at.End.Byte]
	n, ok := value.ParseNumber(text)
	if !ok {
		fault.Raise("The number %s is too large or too fine to keep exactly.", english.Shorten(text, 30))
	}
	return n.Value()
}
