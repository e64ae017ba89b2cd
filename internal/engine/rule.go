package engine

import (
	"slices"
	"strings"

	"warden/engine/source"
	"warden/internal/engine/expr"
	"warden/internal/engine/rules"
	"warden/internal/engine/value"
	"warden/internal/engine/world"
	"warden/internal/english"
	"warden/internal/fault"
)

const deepestRules = 50 // rules and scripts that set each other off

// applyToEach applies a phase's rule. One that calls a script becomes a task for
// each subject, since it may ask a question. Any other is decided for all its
// subjects, and then done.
func (g *Game) applyToEach(rule *rules.Rule) {
	w := g.World
	subjects := rule.Each.List(w)
	if rule.Scripted || rule.Repeats || rule.OrderBy != nil {
		explain := w.Explain
		w.Explain = nil // each is explained when its turn comes
		subjects = rule.When.Select(w, subjects)
		if rule.OrderBy != nil && len(subjects) > 0 {
			keys := make([]value.Value, len(subjects))
			for i, subject := range subjects {
				keys[i] = rule.OrderBy.Eval(w, subject)
			}
			subjects = sortBy(rule.OrderBy, subjects, keys)
		}
		w.Explain = explain
		for _, subject := range subjects {
			g.schedule(task{w.Time, ruleStage, rule.Origin.Address, w.Scratch.Keep(subject), rule.OneAtATime})
		}
		return
	}
	first, when := len(g.acts), rule.When
	if when.IsPlain() {
		subjects, when = when.Select(w, subjects), nil
	}
	for i := range subjects {
		if w.Explain != nil || rule.Roll != nil {
			g.encounter = g.whereabouts(subjects[i])
		}
		if given := subjects[i : i+1 : i+1]; when == nil || when.Holds(w, given...) {
			g.decide(rule, given)
		}
	}
	g.carryOut(rule, first, true)
}

func sortBy[T any](keyExpr *expr.Expr, items []T, keys []value.Value) []T {
	defer fault.Locate(&keyExpr.Where)
	return expr.SortBy(items, keys)
}

// ApplyRule applies a rule on behalf of a script. It reports whether the rule
// applied, and by which outcome.
func (g *Game) ApplyRule(name string, args []value.Value) (applied bool, outcome string) {
	return g.applyChecked(g.findRule(name), args)
}

// Schedule has a rule applied at a time of this turn, once the contacts of that
// instant have been dealt with. Rules of one instant ask their questions together.
func (g *Game) Schedule(at value.Number, name string, args []value.Value) {
	rule := g.findRule(name)
	if at.Cmp(g.World.Time) < 0 {
		fault.Raise("It is already %s, so nothing can be done at %s.", g.World.Time, at)
	}
	g.schedule(task{at, ruleStage, rule.Origin.Address, g.fit(rule, args), rule.OneAtATime})
}

func (g *Game) findRule(name string) *rules.Rule {
	var address [64]byte
	rule := g.Rules.Rules[string(append(append(address[:0], "rule."...), name...))]
	if rule == nil {
		var known []string
		for address := range g.Rules.Rules {
			if other, isRule := strings.CutPrefix(address, "rule."); isRule {
				known = append(known, other)
			}
		}
		fault.Raise("There is no rule called %q. %s", name, english.Suggest(name, known))
	}
	return rule
}

// fit checks the values that a rule is to be given.
func (g *Game) fit(rule *rules.Rule, args []value.Value) []value.Value {
	if len(args) != len(rule.Given) {
		fault.Raise("%s takes %s, and was given %d.", rule.Origin.Address, english.Counted(len(rule.Given), "value"), len(args))
	}
	if len(args) == 0 {
		return []value.Value{g.World.Campaign().Value()}
	}
	if args[0].IsNull() {
		fault.Raise("%s needs a %s, and was given nothing.", rule.Origin.Address, rule.Given[0].Type)
	}
	fitted := g.World.Scratch.Make(len(args))
	for i, given := range rule.Given {
		fitted[i] = expr.Fit(g.World, given.Type, args[i])
	}
	return fitted
}

func (g *Game) applyChecked(rule *rules.Rule, args []value.Value) (applied bool, outcome string) {
	return g.apply(rule, g.fit(rule, args))
}

func (g *Game) apply(rule *rules.Rule, given []value.Value) (applied bool, outcome string) {
	if len(rule.Given) == 0 {
		given = []value.Value{g.World.Campaign().Value()}
	}
	if rule.Removed || rule.When != nil && !rule.When.Holds(g.World, given...) {
		return false, ""
	}
	first := len(g.acts)
	if outcome = g.decide(rule, given); len(g.acts) > first {
		g.carryOut(rule, first, false)
	}
	return true, outcome
}

// acting notes which rule is acting, until acted is called with what it returns.
func (g *Game) acting(origin *source.Origin) (outer *source.Origin) {
	outer = g.origin
	if g.origin, g.depth = origin, g.depth+1; g.depth > deepestRules {
		panic(fault.At(origin.Where, "Rules have set each other off %d deep. Break the circle with a condition.", deepestRules))
	}
	return outer
}

func (g *Game) acted(outer *source.Origin) { g.origin, g.depth = outer, g.depth-1 }

// CallScript runs a procedure.
func (g *Game) CallScript(procedure string, args []value.Value) value.Value {
	defer g.acted(g.acting(g.scripts.Origin(procedure)))
	return g.scripts.Call(g, procedure, args)
}

// fire applies the rules of an event, and then calls its hooks. What happens to a unit on the map stops if it is removed.
func (g *Game) fire(event string, args ...value.Value) {
	gone := func() bool {
		return len(args) > 0 && args[0].Kind() == value.Unit && !g.World.Slot(args[0].Ref(), world.Exists).Bool() &&
			event != rules.Removed && event != rules.OrderSent
	}
	for _, rule := range g.Rules.Events[event] {
		switch kinds := rule.Each.Kinds; {
		case gone():
			return
		case len(args) == 0 && rule.Each.Class != value.Nothing:
			for _, subject := range rule.Each.List(g.World) {
				g.apply(rule, []value.Value{subject})
			}
		case kinds == nil || slices.Contains(kinds, g.World.Slot(args[0].Ref(), world.Kind).Text()):
			g.apply(rule, args)
		}
	}
	for _, procedure := range g.scripts.Hooks(event) {
		if !gone() {
			g.CallScript(procedure, args)
		}
	}
}
