package expr

import (
	"maps"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2/hclsyntax"

	"warden/engine/fault"
	"warden/engine/value"
	"warden/engine/world"
)

// Function is something that expressions and scripts can call.
type Function struct {
	Name        string
	Description string
	Params      []Var
	Optional    int  // how many of the last Params may be left out
	Repeats     bool // whether the last may be given many times
	// Returns gives the type of the result from the types of the arguments.
	Returns func(args []world.Type) world.Type
	// Call must not keep args.
	Call func(w *world.World, args []value.Value) value.Value
	// Body, of a formula, is what Call works out. It is set by the time that Returns has been called.
	Body *Expr
}

// Returning is the Returns of a function whose result is always of one type.
func Returning(t world.Type) func([]world.Type) world.Type {
	return func([]world.Type) world.Type { return t }
}

// Signature shows how the function is called.
func (f *Function) Signature() string {
	var names []string
	for i, param := range f.Params {
		if i >= len(f.Params)-f.Optional {
			param.Name = "[" + param.Name + "]"
		}
		names = append(names, param.Name)
	}
	if f.Repeats {
		names = append(names, "...")
	}
	return f.Name + "(" + strings.Join(names, ", ") + ")"
}

func (f *Function) checkCount(given int) {
	if given < len(f.Params)-f.Optional || given > len(f.Params) && !f.Repeats {
		fault.Raise("%s was given %d values. Write it as %s.", f.Name, given, f.Signature())
	}
}

func (f *Function) param(i int) world.Type { return f.Params[min(i, len(f.Params)-1)].Type }

// Apply calls the function with values whose types have not been checked.
func (f *Function) Apply(w *world.World, args []value.Value) value.Value {
	f.checkCount(len(args))
	for i, arg := range args {
		args[i] = fit(w, &f.Params[min(i, len(f.Params)-1)].Type, arg)
	}
	if w.Scratch.Depth == 0 {
		w.Scratch.Steps = 0
	}
	return f.Call(w, args)
}

// Fit makes a value fit a parameter, or raises a fault.
func Fit(w *world.World, t world.Type, v value.Value) value.Value { return fit(w, &t, v) }

func fit(w *world.World, t *world.Type, v value.Value) value.Value {
	if v.Kind() == t.Kind && t.Choices == nil && t.Item == nil || t.Kind == value.Any || v.IsNull() {
		return v
	}
	v, err := w.Coerce(*t, v)
	fault.Check(err)
	return v
}

// Function returns the function of this name, or raises a fault that suggests one.
func (c *Compiler) Function(name string) *Function {
	f := c.Functions[name]
	if f == nil {
		fault.Raise("There is no function, formula or quantity called %q. %s",
			name, fault.Suggest(name, slices.Sorted(maps.Keys(c.Functions))))
	}
	return f
}

func (s *scope) call(e *hclsyntax.FunctionCallExpr) node {
	if s.Functions == nil {
		fault.Raise("Nothing can be worked out here. Write the value itself.")
	}
	f := s.Function(e.Name)
	if e.ExpandFinal {
		fault.Raise("Warden does not read ... after a list. Remove it.")
	}
	f.checkCount(len(e.Args))
	args, nodes, types := make([]code, len(e.Args)), make([]node, len(e.Args)), make([]world.Type, len(e.Args))
	for i, source := range e.Args {
		wanted := f.param(i)
		nodes[i] = s.expect(source, wanted)
		args[i], types[i] = nodes[i].run, nodes[i].typ
		if run := args[i]; types[i].Kind != wanted.Kind && wanted.Kind != value.Any || wanted.Choices != nil && nodes[i].constant == nil {
			args[i] = func(w *world.World) value.Value { return fit(w, &wanted, run(w)) }
		}
	}
	if f.Name == "contains" {
		checkComparable(node{typ: types[0].ItemType()}, nodes[1])
		for _, item := range nodes[0].items {
			checkComparable(item, nodes[1])
		}
	}
	typ := f.Returns(types)
	if f.Name == "count" {
		list := args[0]
		return node{typ: typ, run: func(w *world.World) value.Value { return value.OfInt(len(list(w).Items())) }}
	}
	body := f.Body
	return node{typ: typ, run: func(w *world.World) value.Value {
		top := len(w.Scratch.Stack)
		for _, arg := range args {
			v := arg(w)
			w.Scratch.Stack = append(w.Scratch.Stack, v)
		}
		if body != nil {
			return body.call(w, top)
		}
		result := f.Call(w, slices.Clip(w.Scratch.Stack[top:]))
		w.Scratch.Stack = w.Scratch.Stack[:top]
		return result
	}}
}
