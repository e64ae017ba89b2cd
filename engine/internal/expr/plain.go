package expr

import (
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/engine/source"
	"warden/internal/fault"
)

// PlainFunction works out a function of up to three parameters, and is given null for the rest.
// It must set off no expression, spend no work, and never fail unless its first argument is null.
type PlainFunction func(w *world.World, first, second, third value.Value) value.Value

// call takes the arguments as [Function.Call] does.
func (f PlainFunction) call(w *world.World, args []value.Value) value.Value {
	var all [3]value.Value
	copy(all[:], args)
	return f(w, all[0], all[1], all[2])
}

// plainCall is a call of a Plain function. It leaves the stack alone, as a plain node must.
type plainCall struct {
	function PlainFunction
	args     [3]operand
	third    *value.Value // if it is a constant, as it nearly always is: a kind, or null for one that is left out
	where    source.Where
}

func newPlainCall(f PlainFunction, args []node, where source.Where) *plainCall {
	null := constant(value.Null())
	all := [3]node{null, null, null}
	copy(all[:], args)
	c := &plainCall{function: f, third: all[2].constant, where: where}
	for i, arg := range all {
		c.args[i] = arg.operand()
	}
	return c
}

//go:noinline
func (c *plainCall) code() code {
	return func(w *world.World, in *frame) value.Value {
		first, second := c.args[0].get(w, in), c.args[1].get(w, in)
		var third value.Value
		if c.third != nil {
			third = *c.third
		} else {
			third = c.args[2].get(w, in)
		}
		if first.IsNull() {
			return c.located(w, first, second, third)
		}
		return c.function(w, first, second, third)
	}
}

// located calls the function when it may fail, and gives any fault a position.
func (c *plainCall) located(w *world.World, first, second, third value.Value) value.Value {
	defer fault.Locate(&c.where)
	return c.function(w, first, second, third)
}
