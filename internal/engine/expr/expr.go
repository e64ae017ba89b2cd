// Package expr compiles HCL expressions to closures over a world.
//
// HCL is used as a parser only. Its own evaluator is slow, inexact, and finds a
// misspelt attribute only when play reaches it. Here names and types are checked
// when a ruleset loads, arithmetic is exact, and the work of one evaluation is
// bounded. An expression never rolls dice and never changes anything.
//
// Most expressions are plain: they have no loop within a loop, and give any fault its
// position themselves. Those run with none of the bookkeeping that bounds and locates the others.
package expr

import (
	"github.com/hashicorp/hcl/v2"

	"warden/engine/source"
	"warden/internal/engine/value"
	"warden/internal/engine/world"
	"warden/internal/fault"
)

// Limits on one expression.
const (
	mostSteps   = 20_000_000 // items visited or made in one evaluation
	mostDepth   = 100        // of nesting, and of formulas that call formulas
	longestText = 1 << 20
)

// Var is a name that an expression may use. Its value is given to [Expr.Eval].
type Var struct {
	Name string
	Type world.Type
}

// Compiler knows the names that every expression of a ruleset may use.
// The zero value compiles constants.
type Compiler struct {
	Schema    *world.Schema
	Options   []Var
	Functions map[string]*Function
	// Mentions gathers the texts that things are compared with, to be checked once there is a scenario.
	Mentions []Mention
	// ForCommander is set while compiling what is worked out from a view, and refuses the referee's attributes.
	ForCommander bool
}

// Mention is a thing's id, as an expression spells it.
type Mention struct {
	Class value.Kind
	ID    string
	Where source.Where
}

// Expr is a compiled expression.
type Expr struct {
	Where    source.Where
	Type     world.Type
	parsed   hcl.Expression
	run      code
	frame    int // what it is given, the variables of loops, and the arguments of small formulas
	plain    bool
	size     int // of a plain one: its nodes, with those of the formulas that it calls
	uses     uint64
	needs    int          // how many of the values given it reads
	fixed    *value.Value // if it is a constant
	variable int          // if it is just a variable: its slot, plus one
	stored   *stored      // if it is just an attribute of one
	occupied uint64
}

// frame holds the variables of a running expression. It lies on the world's scratch stack.
type frame [128]value.Value

// code is a compiled node. What makes one is often marked go:noinline, since Go inlines nothing in the closures of an inlined function.
type code func(w *world.World, in *frame) value.Value

// Compile checks an expression and compiles it. The result must fit wanted.
func (c *Compiler) Compile(file *source.File, parsed hcl.Expression, given []Var, wanted world.Type) (e *Expr, err error) {
	defer fault.Catch(&err)
	s := &scope{Compiler: c, file: file}
	s.at = s.where(parsed)
	defer fault.Locate(&s.at)
	for _, v := range given {
		s.vars = append(s.vars, binding{v, s.reserve()})
	}
	n := s.expect(parsed, wanted)
	return &Expr{Where: s.where(parsed), Type: n.typ, parsed: parsed, run: n.run, frame: s.frame, plain: n.plain, size: s.size, uses: s.uses,
		needs: needed(s.uses, len(given)), fixed: n.constant, variable: n.variable, stored: n.stored, occupied: n.occupied}, nil
}

func needed(uses uint64, given int) int {
	for given > 0 && uses&(1<<min(given-1, 63)) == 0 {
		given--
	}
	return given
}

// Constant evaluates an expression that refers to nothing.
func Constant(file *source.File, parsed hcl.Expression) (v value.Value, err error) {
	defer fault.Catch(&err)
	s := &scope{Compiler: &Compiler{}, file: file}
	s.at = s.where(parsed)
	n := s.compile(parsed)
	if n.constant != nil {
		return *n.constant, nil
	}
	e := Expr{Where: s.where(parsed), run: n.run, frame: s.frame}
	return e.Eval(&world.World{}), nil
}

// Eval works out the expression. given holds a value for each variable that it
// was compiled with, and may hold more. It raises a fault if it cannot.
func (e *Expr) Eval(w *world.World, given ...value.Value) value.Value {
	if e.fixed != nil {
		return *e.fixed
	}
	if e.variable > 0 {
		return given[e.variable-1]
	}
	if a := e.stored; a != nil && given[a.variable].Kind() == a.class {
		return w.Read(a.class, given[a.variable].Index(), a.slot, a.part)
	}
	in := e.lay(&w.Scratch, given)
	if e.plain {
		return e.run(w, in)
	}
	return e.call(w, w.Scratch.Top)
}

// lay makes a frame on top of the stack.
func (e *Expr) lay(s *world.Scratch, given []value.Value) *frame {
	in := (*frame)(s.Above(len(frame{})))
	for i, v := range given[:e.needs] { //nolint:staticcheck // quicker than copy, for a few
		in[i] = v
	}
	return in
}

// call works out the expression on what is on the stack from top on, and takes that off.
func (e *Expr) call(w *world.World, top int) value.Value {
	s := &w.Scratch
	s.Top = top
	in := (*frame)(s.Above(len(frame{})))
	if s.Top += e.frame; s.Depth == 0 {
		return e.outermost(w, in, top)
	}
	outer := s.Where
	s.Where = &e.Where
	if s.Depth++; s.Depth > mostDepth {
		fault.Raise("This formula depends on itself. Break the circle.")
	}
	Spend(w, 1)
	result := e.run(w, in)
	s.Where, s.Top = outer, top
	s.Depth--
	return result
}

// outermost alone clears up after a fault, and gives it the position of the expression that was running.
func (e *Expr) outermost(w *world.World, in *frame, top int) value.Value {
	s := &w.Scratch
	s.Steps, s.Depth, s.Where = 0, 1, &e.Where
	defer func() {
		if s.Depth == 0 {
			return
		}
		s.Depth, s.Top = 0, top
		r := recover()
		if f, ok := r.(*source.Fault); ok && f.Where.File == nil {
			f.Where = *s.Where
		}
		panic(r)
	}()
	result := e.run(w, in)
	s.Depth, s.Top = 0, top
	return result
}

// Uses reports whether the expression reads one of the values that it is given. A nil one does not.
func (e *Expr) Uses(given int) bool { return e != nil && e.uses&(1<<min(given, 63)) != 0 }

// Holds works out a condition. A nil one holds.
func (e *Expr) Holds(w *world.World, given ...value.Value) bool {
	if e == nil {
		return true
	}
	var v value.Value
	if e.plain {
		v = e.run(w, e.lay(&w.Scratch, given))
	} else {
		v = e.Eval(w, given...)
	}
	if v.Kind() > value.Flag {
		panic(fault.At(e.Where, "This needs true or false, but got %s.", v.Describe()))
	}
	return v.Bool()
}

// IsPlain reports whether working it out can add nothing to the working.
func (e *Expr) IsPlain() bool { return e == nil || e.plain }

// NeedsUnitsAt reports whether a condition is sure to be false if one of the values that it is given is an empty place.
func (e *Expr) NeedsUnitsAt(given int) bool { return e != nil && e.occupied&bit(given) != 0 }

// Select returns the subjects for which a condition holds. The caller must not change the result.
func (e *Expr) Select(w *world.World, subjects []value.Value) []value.Value {
	if e == nil {
		return subjects
	}
	var occupants []value.Value
	if e.NeedsUnitsAt(0) {
		occupants = w.AllOccupants()
	}
	s, quick := &w.Scratch, e.plain && e.Type.Kind == value.Flag
	in, kept := (*frame)(s.Above(len(frame{}))), make([]value.Value, 0, 16)
	for _, subject := range subjects {
		if occupants != nil && len(occupants[subject.Index()].Items()) == 0 {
			continue
		}
		if in[0] = subject; quick && e.run(w, in).Bool() || !quick && e.Holds(w, subject) {
			kept = append(kept, subject)
		}
	}
	if len(kept) == len(subjects) {
		return subjects
	}
	return s.Keep(kept...)
}

// Number works out a number.
func (e *Expr) Number(w *world.World, given ...value.Value) value.Number {
	v := e.Eval(w, given...)
	if v.Kind() != value.Numeric {
		panic(fault.At(e.Where, "This needs a number, but got %s.", v.Describe()))
	}
	return v.Number()
}

// Text works out words for a reader. A nil expression, or null, gives none.
func (e *Expr) Text(w *world.World, given ...value.Value) string {
	if e == nil {
		return ""
	}
	return words(w, e.Eval(w, given...))
}

// Spend counts work against the limit on one evaluation.
func Spend(w *world.World, steps int) {
	if w.Scratch.Steps += steps; w.Scratch.Steps > mostSteps {
		tooManySteps()
	}
}

func tooManySteps() {
	fault.Raise("This takes more than %d steps to work out. Use fewer loops within loops.", mostSteps)
}
