package expr

import (
	"maps"
	"slices"
	"strings"

	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/internal/english"
	"warden/internal/fault"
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
	// Call works out the result. Each argument fits its parameter or is null. It must not keep args.
	Call func(w *world.World, args []value.Value) value.Value

	// Yields is true of a built-in function whose name a ruleset may take for a formula or a quantity of its own.
	// Each that is added must yield, or it would break the rulesets that have the name already.
	Yields bool

	// Prepare, of a formula, compiles it if that has not been done, and sets Body.
	Prepare func()
	// Body, of a formula, is what Call works out. A small plain one is inlined in its callers.
	Body *Expr

	// Plain stands in place of Call for a function that is so simple that a call of it can be a plain node.
	Plain PlainFunction
	// OfOccupants promises, of a Plain function, that its result is a list of some of the units in the place that is
	// its first argument, and so is empty if the place is. See [Expr.NeedsUnitsAt].
	OfOccupants bool
}

// Returning is the Returns of a function whose result is always of one type.
func Returning(t world.Type) func([]world.Type) world.Type {
	return func([]world.Type) world.Type { return t }
}

// Function returns the function of this name, or raises a fault that suggests one.
func (c *Compiler) Function(name string) *Function {
	f := c.Functions[name]
	if f == nil {
		fault.Raise("There is no function, formula or quantity called %q. %s",
			name, english.Suggest(name, slices.Sorted(maps.Keys(c.Functions))))
	}
	return f
}

// Signature shows how the function is called.
func (f *Function) Signature() string {
	var names []string
	for i, param := range f.Params {
		if i < f.required() {
			names = append(names, param.Name)
		} else {
			names = append(names, "["+param.Name+"]")
		}
	}
	if f.Repeats {
		names = append(names, "...")
	}
	return f.Name + "(" + strings.Join(names, ", ") + ")"
}

// required returns how many arguments must be given.
func (f *Function) required() int { return len(f.Params) - f.Optional }

func (f *Function) checkCount(given int) {
	tooMany := given > len(f.Params) && !f.Repeats
	if given < f.required() || tooMany {
		fault.Raise("%s was given %s. Write it as %s.", f.Name, english.Counted(given, "value"), f.Signature())
	}
}

// paramType returns the type that an argument must have, by its position.
func (f *Function) paramType(i int) *world.Type { return &f.Params[min(i, len(f.Params)-1)].Type }

// Apply calls the function with values whose types have not been checked, as a script does.
// It changes args to fit, and raises a fault if they cannot.
func (f *Function) Apply(w *world.World, args []value.Value) value.Value {
	f.checkCount(len(args))
	for i, arg := range args {
		args[i] = fit(w, f.paramType(i), arg)
	}
	if w.Scratch.Depth == 0 {
		w.Scratch.Work = 0
	}
	return f.caller()(w, args)
}

// caller returns Call, or what stands in its place.
func (f *Function) caller() func(*world.World, []value.Value) value.Value {
	if f.Plain != nil {
		return f.Plain.call
	}
	return f.Call
}

// Fit makes a value fit a parameter, or raises a fault. Unlike [world.World.Coerce] it leaves null as it is,
// and lets a fraction pass for a whole number.
func Fit(w *world.World, t world.Type, v value.Value) value.Value { return fit(w, &t, v) }

// fit is Fit without a copy of the type.
func fit(w *world.World, t *world.Type, v value.Value) value.Value {
	kindIsEnough := v.Kind() == t.Kind && t.Choices == nil && t.Item == nil
	if kindIsEnough || t.Kind == value.Any || v.IsNull() {
		return v
	}
	v, err := w.Coerce(*t, v)
	fault.Check(err)
	return v
}
