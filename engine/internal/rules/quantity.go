package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"warden/engine/internal/expr"
	"warden/engine/internal/syntax"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/engine/source"
	"warden/internal/english"
	"warden/internal/fault"
)

// declareFunctions names everything that expressions can call. Their own expressions are compiled later,
// so that each may call any other.
func (d *decoder) declareFunctions() {
	for _, f := range d.library() {
		d.Compiler.Functions[f.Name] = f
	}
	for _, b := range d.Root.All("search") {
		search := &Search{Name: b.Name()}
		d.Searches = append(d.Searches, search)
		d.later = append(d.later, func() { *search = d.compileSearch(b) })
	}
	for _, b := range d.Root.All("formula") {
		d.declareFormula(b)
	}
	for _, b := range d.Root.All("choice") {
		d.declareChoice(b)
	}
	quantities := map[string]*quantity{}
	for _, b := range d.Root.All("quantity") {
		quantities[b.Name()] = d.declareQuantity(b)
	}
	for _, b := range d.Root.All("modifier") {
		name := b.Labels[0]
		if q := quantities[name]; q != nil {
			d.later = append(d.later, func() { d.compileModifier(q, b) })
		} else {
			suggestion := english.Suggest(name, sortedKeys(quantities))
			d.Faults.Add(b.Where, "There is no quantity %q to modify. %s", name, suggestion)
		}
	}
}

// Functions lists the functions that every ruleset has.
func Functions() []*expr.Function { return (&decoder{Ruleset: &Ruleset{}}).library() }

func (d *decoder) library() []*expr.Function {
	return slices.Concat(
		expr.Library(),
		d.chartFunctions(),
		d.calendarFunctions(),
		d.mapFunctions(),
		d.sideFunctions(),
		d.Formations.functions(),
		[]*expr.Function{d.traitFunction()},
	)
}

// addFunction declares the function of a formula or a quantity. The caller gives it its Returns and its Call.
func (d *decoder) addFunction(b *syntax.Block) *expr.Function {
	d.checkName(b.Where, b.Name())
	switch old := d.Compiler.Functions[b.Name()]; {
	case old != nil && old.Yields:
		d.yieldFunction(b.Where.File, old)
	case old != nil:
		d.Faults.Add(b.Where,
			"There is already a function, formula or quantity called %q. Choose another name.", b.Name())
	}
	f := &expr.Function{Name: b.Name(), Description: d.Description(b), Params: d.given(b)}
	d.Compiler.Functions[f.Name] = f
	return f
}

// declareFormula declares a formula. It is compiled as soon as a call of it is, since the caller needs its type.
func (d *decoder) declareFormula(b *syntax.Block) {
	f := d.addFunction(b)
	d.origin(b, nil)
	f.Prepare = once("formula", f.Name, func() {
		f.Body = d.compileKey(withLets(b, "value"), f.Params, world.Of(value.Any)) // nil if it has a fault
	})
	f.Returns = func([]world.Type) world.Type {
		f.Prepare()
		if f.Body == nil {
			return world.Of(value.Any)
		}
		return f.Body.Type
	}
	f.Call = func(w *world.World, args []value.Value) value.Value { return f.Body.Eval(w, args...) }
	d.later = append(d.later, f.Prepare)
}

// once returns a function that compiles a block the first time that it is called.
// That raises a fault if the compiling calls it again, since the block then depends on itself.
func once(blockType, name string, compile func()) func() {
	begun, done := false, false
	return func() {
		if done {
			return
		}
		if begun {
			fault.Raise("The %s %s depends on itself. Break the circle.", blockType, name)
		}
		begun = true
		compile()
		done = true
	}
}

// quantity is a number that modifiers can change.
type quantity struct {
	name      string
	origin    *source.Origin
	given     []expr.Var
	base      *expr.Expr
	modifiers []modifier // in the order in which they apply: by operation, and then as they are declared
}

// modifier is one change to a quantity. A block with several of becomes, add and multiply gives one for each.
type modifier struct {
	origin               *source.Origin
	operation            modifierOperation
	when, amount, reason *expr.Expr // when and reason are nil if they are left out
}

// modifierOperation is what a modifier does with its amount.
type modifierOperation int

// The operations, in the order in which they apply.
const (
	replaces modifierOperation = iota
	adds
	multiplies
)

// modifierKeys gives the key of a modifier's block for each operation.
var modifierKeys = [...]string{replaces: "becomes", adds: "add", multiplies: "multiply"}

func (d *decoder) declareQuantity(b *syntax.Block) *quantity {
	f := d.addFunction(b)
	q := &quantity{name: f.Name, origin: d.origin(b, nil), given: f.Params}
	f.Returns = expr.Returning(world.Of(value.Numeric))
	f.Call = q.call
	d.later = append(d.later, func() { q.base = d.expr(b, "base", q.given, world.Of(value.Numeric)) })
	return q
}

func (d *decoder) compileModifier(q *quantity, b *syntax.Block) {
	m := modifier{
		origin: d.origin(b, nil),
		when:   d.expr(b, "when", q.given, world.Of(value.Flag)),
		reason: d.expr(b, "reason", q.given, world.Of(value.Text)),
	}
	countBefore := len(q.modifiers)
	for operation, key := range modifierKeys {
		if b.Key(key) != nil {
			m.operation = modifierOperation(operation)
			m.amount = d.expr(b, key, q.given, world.Of(value.Numeric))
			q.modifiers = append(q.modifiers, m)
		}
	}
	if len(q.modifiers) == countBefore {
		d.Faults.Add(b.Where, "This modifier changes nothing. Give it add, multiply or becomes.")
	}
	slices.SortStableFunc(q.modifiers, func(a, b modifier) int { return cmp.Compare(a.operation, b.operation) })
}

// modifierWorking is a line of working that says what a modifier did.
type modifierWorking struct {
	origin *source.Origin
	text   string
}

// call applies the modifiers to the base. If the world is listening, it explains the total and each change to it.
func (q *quantity) call(w *world.World, args []value.Value) value.Value {
	base := q.base.Number(w, args...)
	total := base
	var changes []modifierWorking
	for i := range q.modifiers {
		m := &q.modifiers[i]
		if !m.when.Holds(w, args...) {
			continue
		}
		amount := m.amount.Number(w, args...)
		before := total
		total = m.operation.apply(total, amount)
		if w.Explain != nil && total != before {
			changes = append(changes, q.describeChange(w, args, m, amount))
		}
	}
	if w.Explain != nil {
		text := fmt.Sprintf("%s = %s", callHeading(w, q.name, args), total)
		if changes != nil {
			text += fmt.Sprintf(", from a base of %s", base)
		}
		w.Explain(q.origin, args, text)
		for _, change := range changes {
			w.Explain(change.origin, args, change.text)
		}
	}
	return total.Value()
}

func (o modifierOperation) apply(total, amount value.Number) value.Number {
	switch o {
	case adds:
		return total.Add(amount)
	case multiplies:
		return total.Mul(amount)
	}
	return amount
}

func (q *quantity) describeChange(
	w *world.World, args []value.Value, m *modifier, amount value.Number,
) modifierWorking {
	var sign string
	switch {
	case m.operation == replaces:
		sign = "becomes "
	case m.operation == multiplies:
		sign = "x"
	case amount.Sign() > 0:
		sign = "+"
	}
	text := fmt.Sprintf("%s: %s%s. %s", callHeading(w, q.name, args), sign, amount, m.reason.Text(w, args...))
	return modifierWorking{origin: m.origin, text: strings.TrimSpace(text)}
}
