package expr

import (
	"slices"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"warden/engine/source"
	"warden/internal/engine/value"
	"warden/internal/engine/world"
	"warden/internal/english"
	"warden/internal/fault"
)

// scope is the state of one compilation.
type scope struct {
	*Compiler
	file  *source.File
	vars  []binding
	slots int // of the frame that are in use here
	frame int // the most that ever are
	loops int // compiled so far
	depth int
	size  int
	at    source.Where // of the whole expression
	uses  uint64       // the variables that are read
}

// binding is a name, and the slot that holds its value.
type binding struct {
	Var
	slot int
}

// reserve takes a slot, until slots is put back.
func (s *scope) reserve() int {
	if s.slots++; s.slots > len(frame{}) {
		fault.Raise("This has more than %d names in use at once. Split it into formulas.", len(frame{}))
	}
	s.frame = max(s.frame, s.slots)
	return s.slots - 1
}

// node is a compiled part of an expression.
type node struct {
	run      code
	typ      world.Type
	constant *value.Value
	items    []node // of a list that is written out
	plain    bool
	counted  *node   // of count(list): the list
	variable int     // of a variable: its slot, plus one
	stored   *stored // of a variable's attribute
	direct   *directCall
	// occupied is the variables that must each be a place with a unit in it, or this is false, 0 or empty.
	occupied uint64
}

// stored is where an attribute of a variable lies.
type stored struct {
	variable, slot int
	class          value.Kind
	part           world.Reads
}

// fits reports whether there is such an attribute, and its variable holds a thing that has it.
func (a *stored) fits(in *frame) bool { return a != nil && in[a.variable].Kind() == a.class }

func (a *stored) read(w *world.World, in *frame) value.Value {
	return w.Read(a.class, in[a.variable].Index(), a.slot, a.part)
}

func bit(slot int) uint64 { return 1 << slot &^ (1 << 63) }

// isSmall reports whether values of a type are too small to be worth weighing.
func isSmall(t world.Type) bool {
	return t.Kind.IsThing() || t.Kind == value.Flag || t.Kind == value.Numeric
}

// operand is a node in a form that spares a call for a variable or a constant.
type operand struct {
	run      code // nil for those two
	variable int  // its slot, or -1
	fixed    value.Value
}

func (n node) operand() operand {
	switch {
	case n.variable > 0:
		return operand{variable: n.variable - 1}
	case n.constant != nil:
		return operand{variable: -1, fixed: *n.constant}
	}
	return operand{run: n.run, variable: -1}
}

func (o *operand) direct(in *frame) value.Value {
	if o.variable >= 0 {
		return in[o.variable]
	}
	return o.fixed
}

func constant(v value.Value) node {
	return node{run: func(*world.World, *frame) value.Value { return v }, typ: world.Of(v.Kind()), constant: &v, plain: true}
}

func typed(kind value.Kind, run code) node { return node{run: run, typ: world.Of(kind)} }

func (s *scope) where(parsed hcl.Expression) source.Where {
	return source.Where{File: s.file, Line: parsed.Range().Start.Line}
}

func (s *scope) text(r hcl.Range) string { return s.file.Text[r.Start.Byte:r.End.Byte] }

func (s *scope) compile(parsed hcl.Expression) node {
	where := s.where(parsed)
	defer fault.Locate(&where)
	if s.depth++; s.depth > mostDepth {
		fault.Raise("This is nested more than %d deep. Split it into formulas.", mostDepth)
	}
	defer func() { s.depth-- }()
	s.size++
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
		return s.joined(e)
	case *hclsyntax.ScopeTraversalExpr:
		return s.variable(e.Traversal)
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
	n, ok := value.ParseNumber(s.text(at))
	if !ok {
		fault.Raise("The number %s is too large or too fine to keep exactly.", english.Shorten(s.text(at), 30))
	}
	return n.Value()
}

// expect compiles an expression that must fit a type.
func (s *scope) expect(parsed hcl.Expression, wanted world.Type) node {
	n := s.compile(parsed)
	where := s.where(parsed)
	defer fault.Locate(&where)
	checkFits(n, wanted)
	return n.spelt(wanted)
}

// spelt makes a constant the very text that a type lists, which is then quicker to compare.
func (n node) spelt(t world.Type) node {
	if n.constant != nil && n.constant.Kind() == value.Text {
		if i := slices.Index(t.Choices, n.constant.Text()); i >= 0 {
			return constant(value.OfText(t.Choices[i]))
		}
	}
	return n
}

func checkFits(n node, wanted world.Type) {
	got := n.typ.Kind
	switch {
	case wanted.Kind == value.Any || got == value.Any || got == value.Nothing:
	case wanted.Kind.IsThing() && got == value.Text:
	case wanted.Kind != got:
		fault.Raise("This needs a value of type %s, but has one of type %s.%s", wanted, n.typ, typeCure(got, wanted.Kind))
	case wanted.Kind == value.List && n.items != nil:
		for _, item := range n.items {
			checkFits(item, wanted.ItemType())
		}
	case wanted.Kind == value.List:
		checkFits(node{typ: n.typ.ItemType()}, wanted.ItemType())
	default:
		checkChoice(n, wanted)
	}
}

func typeCure(got, wanted value.Kind) string {
	switch {
	case wanted == value.List:
		return " Put [ and ] around it."
	case got == value.Text && (wanted == value.Flag || wanted == value.Numeric):
		return " If it is in quotes, take them away."
	}
	return ""
}

// checkChoice catches a misspelt word where only certain words can ever turn up.
func checkChoice(n node, t world.Type) {
	if t.Choices == nil || n.constant == nil || n.constant.Kind() != value.Text {
		return
	}
	if word := n.constant.Text(); !slices.Contains(t.Choices, word) {
		fault.Raise("%q is not one of the choices. %s", word, english.Suggest(word, t.Choices))
	}
}

// either returns a type that covers both a and b.
func either(a, b world.Type) world.Type {
	switch {
	case a.Kind == value.Nothing:
		return b
	case b.Kind == value.Nothing:
		return a
	case a.Kind != b.Kind:
		return world.Of(value.Any)
	case a.Kind == value.List:
		return world.ListOf(either(a.ItemType(), b.ItemType()))
	}
	return world.Of(a.Kind)
}

func checkComparable(a, b node) {
	x, y := a.typ.Kind, b.typ.Kind
	open := func(k value.Kind) bool { return k == value.Any || k == value.Nothing }
	if x != y && !open(x) && !open(y) && (x != value.Text || !y.IsThing()) && (y != value.Text || !x.IsThing()) {
		fault.Raise("This compares a value of type %s with one of type %s, and they can never be equal.", a.typ, b.typ)
	}
	checkChoice(a, b.typ)
	checkChoice(b, a.typ)
}
