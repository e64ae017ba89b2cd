// Package expr compiles HCL expressions to closures over a world.
//
// HCL is used as a parser only. Its own evaluator is slow, inexact, and finds a
// misspelt attribute only when play reaches it. Here names and types are checked
// when a ruleset loads, arithmetic is exact, and the work of one evaluation is
// bounded. An expression never rolls dice and never changes anything.
//
// # Nodes and frames
//
// Each part of an expression compiles to a node: a closure, with what the compiler knows of it. The closure is
// given the world and a frame, which is an array of the variables in scope. The compiler gives each variable a
// slot in the frame: first the values that the expression is given, and then those of its loops. So no name of a
// variable is looked up in play.
//
// Frames lie on the world's scratch stack, so that working out an expression allocates nothing. An expression puts
// its frame at the top of the stack, and raises the top past it while it runs. Above that go the arguments of its
// calls, the results of its loops, and the frames of the expressions that it sets off, such as formulas.
//
// # Plain expressions
//
// While it runs, an expression also counts its work and its depth against limits, and notes its position, which is
// given to any fault that has none. Most need none of this. A node is plain if it
//
//   - sets off no other expression and puts nothing on the stack, so that nothing can overwrite its frame;
//   - has no loop within a loop, and makes no text, record or list of lists, so that its work is small; and
//   - gives any fault its position itself.
//
// An expression whose nodes are all plain is run with no bookkeeping, in a frame that is not on the stack.
//
// # Shortcuts
//
// Being plain is one of the things that the compiler notes only for speed; see the type hints. With [shortcuts.Off]
// set it notes none of them, and every node takes its general form. A shortcut never changes a value, a fault or the
// working. It may count less work against the limits, since it does less.
package expr

import (
	"github.com/hashicorp/hcl/v2"

	"warden/engine/internal/shortcuts"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/engine/source"
	"warden/internal/fault"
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
	Options   []Var                // in the order of a world's Options
	Functions map[string]*Function // by name
	// KeptAttributes and KeptFunctions are built-in ones whose names a later layer of the rules has taken, and which
	// some files still mean. An attribute's name here is as "side.allies".
	KeptAttributes map[NameInFile]*world.Attribute
	KeptFunctions  map[NameInFile]*Function
	// KeptOptions has, likewise, the present name of each option that has given up its own.
	KeptOptions map[NameInFile]string
	// Mentions gathers the texts that things are compared with, to be checked once there is a scenario.
	Mentions []Mention
	// ForCommander is set while compiling what is worked out from a view, and refuses the referee's attributes.
	ForCommander bool
}

// NameInFile is a name, as the expressions of one file use it.
type NameInFile struct {
	File *source.File
	Name string
}

// Mention is a thing's id, as an expression spells it.
type Mention struct {
	Class value.Kind
	ID    string
	Where source.Where
}

// Expr is a compiled expression. It never changes, and may be worked out in many worlds at once.
type Expr struct {
	Where source.Where
	Type  world.Type // of its result, as far as the compiler can tell

	run       code
	hints                    // of its outermost node
	constant  *value.Value   // its value, if it need not be run
	frameSize int            // how many slots of its frame it uses
	uses      uint64         // the slots that it reads; see useBit
	needed    int            // how many of the values given it, from the first, must be put in its frame
	parsed    hcl.Expression // so that a formula can be compiled again where it is inlined
	size      int            // how many nodes it has, with those of the formulas that are inlined in it
}

// Compile checks an expression and compiles it. The result must fit wanted. An error is a fault with its position.
func (c *Compiler) Compile(
	file *source.File, parsed hcl.Expression, given []Var, wanted world.Type,
) (e *Expr, err error) {
	defer fault.Catch(&err)
	s := newScope(c, file, parsed)
	defer fault.Locate(&s.whole)
	for _, v := range given {
		s.declare(v)
	}
	n := s.expect(parsed, wanted)
	e = &Expr{
		Where:     s.whole,
		Type:      n.typ,
		run:       n.run,
		hints:     n.hints,
		frameSize: s.frameSize,
		uses:      s.uses,
		needed:    len(given),
		parsed:    parsed,
		size:      s.size,
	}
	if !shortcuts.Off {
		e.constant = n.constant
		for e.needed > 0 && !e.Uses(e.needed-1) {
			e.needed--
		}
	}
	return e, nil
}

// Constant works out an expression that refers to nothing. An error is a fault with its position.
func Constant(file *source.File, parsed hcl.Expression) (v value.Value, err error) {
	defer fault.Catch(&err)
	s := newScope(&Compiler{}, file, parsed)
	n := s.compile(parsed)
	if n.constant != nil {
		return *n.constant, nil
	}
	e := Expr{Where: s.whole, run: n.run, frameSize: s.frameSize}
	return e.Eval(&world.World{}), nil
}

// Uses reports whether the expression may read one of the values that it is given. A nil one does not.
func (e *Expr) Uses(given int) bool { return e != nil && e.uses&useBit(given) != 0 }

// useBit stands for a slot in a set of those that are read. All from the 63rd on share a bit.
func useBit(slot int) uint64 { return 1 << min(slot, 63) }

// IsPlain reports whether the expression is nil or plain. If so, working it out can add nothing to the working.
func (e *Expr) IsPlain() bool { return e == nil || e.plain }

// NeedsUnitsAt reports whether a condition is sure to be false, and to add nothing to the working, if one of the
// values that it is given is a place with no unit in it. The caller may then skip it. A nil one needs none.
func (e *Expr) NeedsUnitsAt(given int) bool { return e != nil && e.needsUnitsAt&placeBit(given) != 0 }
