package expr

import (
	"maps"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2/hclsyntax"

	"warden/engine/source"
	"warden/internal/engine/value"
	"warden/internal/engine/world"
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
	// Call must not keep args.
	Call func(w *world.World, args []value.Value) value.Value
	// Body, of a formula, is what Call works out. Prepare sets it.
	Body    *Expr
	Prepare func()
	// Direct, if set, is Call for up to three arguments, with null for any left out. It makes no
	// list of any length to speak of, works out no expression, and cannot fail unless the first is null.
	Direct func(w *world.World, a, b, c value.Value) value.Value
	// OfOccupants is true of a Direct one that picks among the units in the place that it is given first.
	OfOccupants bool
	// Bind, if set, gives a quicker Call for when the first argument is always this.
	Bind func(first value.Value) func(w *world.World, args []value.Value) value.Value
}

// Directly gives a function its Call from its Direct.
func Directly(f *Function) *Function {
	f.Call = func(w *world.World, args []value.Value) value.Value {
		var all [3]value.Value
		copy(all[:], args)
		return f.Direct(w, all[0], all[1], all[2])
	}
	return f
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
		fault.Raise("%s was given %s. Write it as %s.", f.Name, english.Counted(given, "value"), f.Signature())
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
			name, english.Suggest(name, slices.Sorted(maps.Keys(c.Functions))))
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
	const largestInlined = 100 // nodes; or formulas that each call the last twice would grow without end
	if f.Prepare != nil {
		f.Prepare()
	}
	inlined, below, plain := f.Body != nil && f.Body.plain && f.Body.size <= largestInlined, s.slots, true
	nodes, types, slots := make([]node, len(e.Args)), make([]world.Type, len(e.Args)), make([]int, len(e.Args))
	for i, parsed := range e.Args {
		wanted := f.param(i)
		nodes[i] = s.expect(parsed, wanted)
		if types[i] = nodes[i].typ; types[i].Kind != wanted.Kind && wanted.Kind != value.Any || wanted.Choices != nil && nodes[i].constant == nil {
			run := nodes[i].run
			nodes[i] = node{typ: types[i], items: nodes[i].items, run: func(w *world.World, in *frame) value.Value { return fit(w, &wanted, run(w, in)) }}
		}
		if plain, slots[i] = plain && nodes[i].plain, nodes[i].variable-1; inlined && slots[i] < 0 {
			slots[i] = s.reserve()
		}
	}
	defer func() { s.slots = below }()
	if f.Name == "contains" {
		checkComparable(node{typ: types[0].ItemType()}, nodes[1])
		for _, item := range nodes[0].items {
			checkComparable(item, nodes[1])
		}
	}
	operands := make([]operand, len(nodes))
	for i, arg := range nodes {
		operands[i] = arg.operand()
	}
	n := node{typ: f.Returns(types), plain: plain}
	switch body := f.Body; {
	case f.Name == "count":
		list := nodes[0]
		if list.typ.ItemType().Kind == value.Flag {
			fault.Raise("This would count every item, true or false. Put the test after an if, as in count([for u in units : u if TEST]).")
		}
		n.run, n.counted, n.occupied = func(w *world.World, in *frame) value.Value { return value.OfInt(len(list.run(w, in).Items())) }, &list, list.occupied
	case f.Direct != nil:
		n.direct = newDirectCall(f, operands, s.at)
		if n.run = n.direct.code(); f.OfOccupants && plain && nodes[0].variable > 0 {
			n.occupied = bit(nodes[0].variable - 1)
		}
	case inlined:
		return s.inline(f, nodes, slots, below)
	case f.Bind != nil && nodes[0].constant != nil && !nodes[0].constant.IsNull():
		n.run, n.plain = stackedCall(nil, f.Bind(*nodes[0].constant), operands), false
	default:
		n.run, n.plain = stackedCall(body, f.Call, operands), false
	}
	for i, arg := range nodes {
		if plain && arg.variable > 0 && f.Body.NeedsUnitsAt(i) {
			n.occupied |= bit(arg.variable - 1)
		}
	}
	return n
}

// directCall is a call of a Direct function.
type directCall struct {
	args     [3]operand
	function func(w *world.World, a, b, c value.Value) value.Value
	where    source.Where
}

func newDirectCall(f *Function, given []operand, where source.Where) *directCall {
	d := &directCall{[3]operand{{variable: -1}, {variable: -1}, {variable: -1}}, f.Direct, where}
	copy(d.args[:], given)
	return d
}

func (d *directCall) code() code { return d.counting(nil) }

// counting gives the result or, if there is a span, whether the length of the result is in that.
//
//go:noinline
func (d *directCall) counting(wanted *span) code {
	return func(w *world.World, in *frame) (result value.Value) {
		args := &d.args
		a, b, c := args[0].direct(in), args[1].direct(in), args[2].direct(in)
		if run := args[0].run; run != nil {
			a = run(w, in)
		}
		if run := args[1].run; run != nil {
			b = run(w, in)
		}
		if run := args[2].run; run != nil {
			c = run(w, in)
		}
		if a.IsNull() {
			result = callLocated(w, d.function, [3]value.Value{a, b, c}, &d.where)
		} else {
			result = d.function(w, a, b, c)
		}
		if wanted != nil {
			return value.OfBool(wanted.has(len(result.Items())))
		}
		return result
	}
}

func callLocated(w *world.World, direct func(w *world.World, a, b, c value.Value) value.Value, args [3]value.Value, where *source.Where) value.Value {
	defer fault.Locate(where)
	return direct(w, args[0], args[1], args[2])
}

// inline compiles a plain formula where it is called. Its arguments have their slots, and those from below up are to be filled first.
func (s *scope) inline(f *Function, args []node, slots []int, below int) node {
	outer, mentions := *s, len(s.Mentions)
	s.vars, s.file, s.at, s.depth = nil, f.Body.Where.File, f.Body.Where, 0
	for i, param := range f.Params {
		s.vars = append(s.vars, binding{param, slots[i]})
	}
	n := s.compile(f.Body.parsed)
	s.vars, s.file, s.at, s.depth, s.Mentions = outer.vars, outer.file, outer.at, outer.depth, s.Mentions[:mentions]
	n.constant, n.items = nil, nil // the caller is checked against its type alone
	for i, arg := range slices.Backward(args) {
		if slot := slots[i]; slot >= below {
			occupied := n.occupied &^ bit(slot)
			if !arg.plain {
				occupied = 0
			}
			n = node{typ: n.typ, plain: n.plain && arg.plain, occupied: occupied, run: filling(slot, arg, n.run)}
		}
	}
	return n
}

//go:noinline
func filling(slot int, arg node, rest code) code {
	fill, a := arg.run, arg.stored
	return func(w *world.World, in *frame) value.Value {
		if a.fits(in) {
			in[slot] = a.read(w, in)
		} else {
			in[slot] = fill(w, in)
		}
		return rest(w, in)
	}
}

//go:noinline
func stackedCall(body *Expr, call func(*world.World, []value.Value) value.Value, args []operand) code {
	return func(w *world.World, in *frame) value.Value {
		s := &w.Scratch
		top := s.Top
		s.Above(len(args))
		s.Top += len(args)
		for i := range args {
			v := args[i].direct(in)
			if run := args[i].run; run != nil {
				v = run(w, in)
			}
			s.Stack[top+i] = v
		}
		if body != nil {
			return body.call(w, top)
		}
		result := call(w, s.Stack[top:s.Top:s.Top])
		s.Top = top
		return result
	}
}
