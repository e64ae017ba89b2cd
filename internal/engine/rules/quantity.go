package rules

import (
	"fmt"
	"slices"
	"strings"

	"warden/engine/source"
	"warden/internal/engine/expr"
	"warden/internal/engine/syntax"
	"warden/internal/engine/value"
	"warden/internal/engine/world"
	"warden/internal/english"
	"warden/internal/fault"
)

func (d *decoder) declareFunctions() {
	for _, f := range d.library() {
		d.Compiler.Functions[f.Name] = f
	}
	for _, b := range d.Root.All("search") {
		d.Searches[b.Name()] = &Search{}
		d.later = append(d.later, func() { d.compileSearch(b) })
	}
	for _, b := range d.Root.All("formula") {
		d.declareFormula(b)
	}
	quantities := map[string]*quantity{}
	for _, b := range d.Root.All("quantity") {
		quantities[b.Name()] = d.declareQuantity(b)
	}
	for _, b := range d.Root.All("modifier") {
		if q := quantities[b.Labels[0]]; q != nil {
			d.later = append(d.later, func() { d.compileModifier(q, b) })
		} else {
			d.Faults.Add(b.Where, "There is no quantity %q to modify. %s", b.Labels[0], english.Suggest(b.Labels[0], sortedKeys(quantities)))
		}
	}
}

// Functions lists the functions that every ruleset has.
func Functions() []*expr.Function { return (&decoder{Ruleset: &Ruleset{}}).library() }

func (d *decoder) library() []*expr.Function {
	return slices.Concat(expr.Library(), d.chartFunctions(), d.calendarFunctions(), d.mapFunctions(), []*expr.Function{d.traitFunction()})
}

func (d *decoder) addFunction(b *syntax.Block) *expr.Function {
	d.checkName(b.Where, b.Name())
	if d.Compiler.Functions[b.Name()] != nil {
		d.Faults.Add(b.Where, "There is already a function, formula or quantity called %q. Choose another name.", b.Name())
	}
	f := &expr.Function{Name: b.Name(), Description: d.Reader.Description(b), Params: d.given(b)}
	d.Compiler.Functions[f.Name] = f
	return f
}

// declareFormula compiles a formula when it is first called, which gives its type to the caller.
func (d *decoder) declareFormula(b *syntax.Block) {
	f := d.addFunction(b)
	d.origin(b, nil)
	var body *expr.Expr
	begun, done := false, false
	f.Prepare = func() {
		if begun && !done {
			fault.Raise("The formula %s depends on itself. Break the circle.", f.Name)
		}
		if !begun {
			begun = true
			body, done = d.expr(b, "value", f.Params, world.Of(value.Any)), true
			f.Body = body
		}
	}
	f.Returns = func([]world.Type) world.Type {
		if f.Prepare(); body == nil {
			return world.Of(value.Any)
		}
		return body.Type
	}
	f.Call = func(w *world.World, args []value.Value) value.Value { return body.Eval(w, args...) }
	d.later = append(d.later, f.Prepare)
}

type quantity struct {
	name      string
	origin    *source.Origin
	given     []expr.Var
	base      *expr.Expr
	modifiers [3][]modifier // those that replace, add and multiply
}

type modifier struct {
	origin               *source.Origin
	when, amount, reason *expr.Expr
}

const (
	replaces = iota
	adds
	multiplies
)

func (d *decoder) declareQuantity(b *syntax.Block) *quantity {
	f := d.addFunction(b)
	q := &quantity{name: f.Name, origin: d.origin(b, nil), given: f.Params}
	f.Returns, f.Call = expr.Returning(world.Of(value.Numeric)), q.work
	d.later = append(d.later, func() { q.base = d.expr(b, "base", q.given, world.Of(value.Numeric)) })
	return q
}

func (d *decoder) compileModifier(q *quantity, b *syntax.Block) {
	m := modifier{origin: d.origin(b, nil), when: d.expr(b, "when", q.given, world.Of(value.Flag)),
		reason: d.expr(b, "reason", q.given, world.Of(value.Text))}
	found := false
	for stage, name := range []string{"becomes", "add", "multiply"} {
		if b.Key(name) != nil {
			m.amount, found = d.expr(b, name, q.given, world.Of(value.Numeric)), true
			q.modifiers[stage] = append(q.modifiers[stage], m)
		}
	}
	if !found {
		d.Faults.Add(b.Where, "This modifier changes nothing. Give it add, multiply or becomes.")
	}
}

// work applies the modifiers to the base, and explains each if the world is listening.
func (q *quantity) work(w *world.World, args []value.Value) value.Value {
	base := q.base.Number(w, args...)
	total := base
	var working []func()
	for stage, modifiers := range &q.modifiers {
		for i := range modifiers {
			m := &modifiers[i]
			if !m.when.Holds(w, args...) {
				continue
			}
			amount, before, sign := m.amount.Number(w, args...), total, ""
			switch stage {
			case replaces:
				total, sign = amount, "becomes "
			case adds:
				if total = total.Add(amount); amount.Sign() > 0 {
					sign = "+"
				}
			case multiplies:
				total, sign = total.Mul(amount), "x"
			}
			if w.Explain != nil && total != before {
				text := strings.TrimSpace(fmt.Sprintf("%s: %s%s. %s", q.call(w, args), sign, amount, m.reason.Text(w, args...)))
				working = append(working, func() { w.Explain(m.origin, args, text) })
			}
		}
	}
	if w.Explain != nil {
		text := fmt.Sprintf("%s = %s", q.call(w, args), total)
		if working != nil {
			text += fmt.Sprintf(", from a base of %s", base)
		}
		w.Explain(q.origin, args, text)
		for _, explain := range working {
			explain()
		}
	}
	return total.Value()
}

func (q *quantity) call(w *world.World, args []value.Value) string {
	return q.name + "(" + strings.Trim(w.Show(value.OfList(args)), "[]") + ")"
}
