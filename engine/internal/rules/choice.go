package rules

import (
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

// choice picks one of some candidates, by preferences that each settle what those before it have left tied.
type choice struct {
	name        string
	origin      *source.Origin
	among       *expr.Expr // is given what the choice is
	preferences []preference
}

// preference is one reason to take a candidate before another.
type preference struct {
	name   string
	origin *source.Origin
	score  *expr.Expr // is given what the choice is, and then the candidate
	// wantsMost is true if the highest score is the best. True is higher than false.
	wantsMost bool
}

func choiceShape() *syntax.Shape {
	return &syntax.Shape{
		Type:   "choice",
		Labels: []string{"name"},
		Description: "Picks the best of some candidates, and is called as `NAME(...)`. It gives null if there are " +
			"none, and the first of any that tie. `warden why` shows what decided it.",
		Keys: cited(
			givenTerm(),
			syntax.Must("among", "The list of candidates."),
			internalTerm(),
		),
		Blocks: []*syntax.Shape{{
			Type:   "prefer",
			Labels: []string{"name"},
			Description: "Keeps the best of the candidates that the preferences before it have left. " +
				"It takes one of `when`, `least` and `most`, in which each is the `candidate`.",
			Keys: cited(
				syntax.May("when", "What is true of the best."),
				syntax.May("least", "A number that is lowest for the best. Null is the worst."),
				syntax.May("most", "A number that is highest for the best. Null is the worst."),
				syntax.May("before", "An earlier preference that this one is to come before."),
			),
		}},
	}
}

// declareChoice declares a choice. Like a formula, it is compiled as soon as a call of it needs its type.
func (d *decoder) declareChoice(b *syntax.Block) {
	f := d.addFunction(b)
	c := &choice{name: f.Name, origin: d.origin(b, nil)}
	f.Prepare = once("choice", f.Name, func() {
		c.among = d.expr(b, "among", f.Params, listOf(value.Any))
		given := with(f.Params, expr.Var{Name: "candidate", Type: c.candidateType()})
		for _, inner := range b.All("prefer") {
			d.compilePreference(c, inner, given)
		}
	})
	f.Returns = func([]world.Type) world.Type {
		f.Prepare()
		return c.candidateType()
	}
	f.Call = c.call
	d.later = append(d.later, f.Prepare)
}

func (c *choice) candidateType() world.Type {
	if c.among == nil { // it has a fault
		return anyType
	}
	return c.among.Type.ItemType()
}

func (d *decoder) compilePreference(c *choice, b *syntax.Block, given []expr.Var) {
	keys := slices.DeleteFunc([]string{"when", "least", "most"}, func(key string) bool { return b.Key(key) == nil })
	if len(keys) != 1 {
		d.Faults.Add(b.Where, "A preference takes just one of when, least and most.")
		return
	}
	wanted := numberType
	if keys[0] == "when" {
		wanted = flagType
	}
	var earlier []string
	for _, other := range c.preferences {
		earlier = append(earlier, other.name)
	}
	position := len(earlier)
	if key := b.Key("before"); key != nil {
		next := d.Text(b, "before")
		position = slices.Index(earlier, next)
		if position < 0 {
			d.Faults.Add(key.Where, "No preference above this one is called %q. %s", next, english.Offer(next, earlier))
			return
		}
	}
	c.preferences = slices.Insert(c.preferences, position, preference{
		name:      b.Name(),
		origin:    d.origin(b, c.origin),
		score:     d.expr(b, keys[0], given, wanted),
		wantsMost: keys[0] != "least",
	})
}

// call makes the choice. If the world is listening, it explains each preference that ruled a candidate out.
func (c *choice) call(w *world.World, args []value.Value) value.Value {
	left := c.among.Eval(w, args...).Items()
	if len(left) == 0 {
		return value.Null()
	}
	heading := ""
	if w.Explain != nil {
		heading = callHeading(w, c.name, args)
	}
	for _, p := range c.preferences {
		if len(left) == 1 {
			break
		}
		best := p.best(w, args, left)
		if w.Explain != nil && len(best) < len(left) {
			text := fmt.Sprintf("%s: of %s, %q keeps %s", heading, showItems(w, left), p.name, showItems(w, best))
			w.Explain(p.origin, args, text)
		}
		left = best
	}
	if w.Explain != nil {
		w.Explain(c.origin, args, heading+" = "+w.Show(left[0]))
	}
	return left[0]
}

// best returns those of some candidates that share the best score, in their order.
func (p *preference) best(w *world.World, args, candidates []value.Value) []value.Value {
	defer fault.Locate(&p.score.Where)
	given := append(slices.Clone(args), value.Null())
	var kept []value.Value
	var bestScore value.Value
	for _, candidate := range candidates {
		given[len(args)] = candidate
		score := p.score.Eval(w, given...)
		rank := value.Compare(score, bestScore) // which puts null last
		if p.wantsMost && !score.IsNull() && !bestScore.IsNull() {
			rank = -rank
		}
		switch {
		case rank < 0:
			kept = append(kept[:0], candidate)
			bestScore = score
		case rank == 0:
			kept = append(kept, candidate)
		}
	}
	return kept
}

// callHeading writes a call as the working shows it, with things by name.
func callHeading(w *world.World, name string, args []value.Value) string {
	return name + "(" + showItems(w, args) + ")"
}

// showItems writes some values with commas between them.
func showItems(w *world.World, items []value.Value) string {
	return strings.Trim(w.Show(value.OfList(items)), "[]")
}
