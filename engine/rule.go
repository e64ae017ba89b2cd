package engine

import (
	"slices"
	"strings"

	"warden/engine/expr"
	"warden/engine/fault"
	"warden/engine/rules"
	"warden/engine/value"
	"warden/engine/world"
)

const deepestRules = 50 // rules and scripts that set each other off

// plan is what a rule has decided to do to one subject. Deciding comes before
// doing, so every expression of a rule reads the state as it was before it.
type plan struct {
	origin  *world.Origin
	given   []value.Value
	outcome string
	acts    []func()
}

// applyToEach applies a phase's rule. One that calls a script becomes a task for
// each subject, since it may ask a question. Any other is decided for all its
// subjects, and then done.
func (g *Game) applyToEach(rule *rules.Rule) {
	w := g.World
	subjects := rule.Each.List(w)
	if rule.Scripted || rule.OrderBy != nil {
		explain := w.Explain
		w.Explain = nil // each is explained when its turn comes
		subjects = slices.DeleteFunc(slices.Clone(subjects), func(subject value.Value) bool { return !rule.When.Holds(w, subject) })
		if rule.OrderBy != nil {
			keys := make([]value.Value, len(subjects))
			for i, subject := range subjects {
				keys[i] = rule.OrderBy.Eval(w, subject)
			}
			subjects = sortBy(rule.OrderBy, subjects, keys)
		}
		w.Explain = explain
		for _, subject := range subjects {
			g.schedule(task{w.Time, ruleStage, rule.Origin.Address, []value.Value{subject}, rule.Alone})
		}
		return
	}
	var plans []*plan
	for i := range subjects {
		g.encounter = g.whereabouts(subjects[i])
		if p := g.decide(rule, subjects[i:i+1:i+1]); p != nil {
			plans = append(plans, p)
		}
	}
	for _, p := range plans {
		g.encounter = g.whereabouts(p.given[0])
		g.carryOut(p)
	}
}

func sortBy[T any](source *expr.Expr, items []T, keys []value.Value) []T {
	defer fault.Locate(&source.Where)
	return expr.SortBy(items, keys)
}

// ApplyRule applies a rule on behalf of a script. It reports whether the rule
// applied, and by which outcome.
func (g *Game) ApplyRule(name string, args []value.Value) (applied bool, outcome string) {
	rule := g.Rules.Rules["rule."+name]
	if rule == nil {
		var known []string
		for address := range g.Rules.Rules {
			if other, isRule := strings.CutPrefix(address, "rule."); isRule {
				known = append(known, other)
			}
		}
		fault.Raise("There is no rule called %q. %s", name, fault.Suggest(name, known))
	}
	if len(args) != len(rule.Given) {
		fault.Raise("The rule %s takes %d values, and was given %d.", name, len(rule.Given), len(args))
	}
	for i, given := range rule.Given {
		args[i] = expr.Fit(g.World, given.Type, args[i])
	}
	if len(args) > 0 && args[0].IsNull() {
		fault.Raise("The rule %s needs a %s, and was given nothing (nil).", name, rule.Given[0].Type)
	}
	return g.apply(rule, args)
}

func (g *Game) apply(rule *rules.Rule, given []value.Value) (applied bool, outcome string) {
	if len(rule.Given) == 0 {
		given = []value.Value{g.World.Campaign().Value()}
	}
	p := g.decide(rule, given)
	if p == nil {
		return false, ""
	}
	g.carryOut(p)
	return true, p.outcome
}

// decide returns nil if the rule does not apply.
func (g *Game) decide(rule *rules.Rule, given []value.Value) *plan {
	w := g.World
	if !rule.When.Holds(w, given...) {
		return nil
	}
	defer fault.Locate(&rule.Origin.Where)
	p := &plan{origin: rule.Origin, given: given}
	vars := slices.Clip(given)
	if rule.Roll != nil {
		roller := given[0]
		if rule.Roll.By == value.Side && roller.Kind() == value.Unit {
			roller = w.Slot(roller.Ref(), world.Side)
		}
		vars = append(vars, value.OfInt(g.Roll(rule.Roll.Label, roller, "")))
	}
	for _, let := range rule.Lets {
		vars = append(vars, let.Eval(w, vars...))
	}
	g.planEffects(p, rule.Origin, &rule.Effects, vars)
	script := rule.Script
	for _, outcome := range rule.Outcomes {
		if outcome.When.Holds(w, vars...) {
			p.outcome = outcome.Name
			g.planEffects(p, outcome.Origin, &outcome.Effects, vars)
			g.planScript(p, rule, outcome.Script)
			break
		}
	}
	g.planScript(p, rule, script)
	return p
}

func (g *Game) planScript(p *plan, rule *rules.Rule, script string) {
	if script != "" {
		p.acts = append(p.acts, func() { g.callScript(script, p.given[:len(rule.Given)]) })
	}
}

func (g *Game) planEffects(p *plan, origin *world.Origin, e *rules.Effects, vars []value.Value) {
	w, subject := g.World, vars[0]
	act := func(do func()) {
		p.acts = append(p.acts, func() {
			g.origin = origin
			do()
		})
	}
	for _, set := range e.Sets {
		thing, v := subject, set.Value.Eval(w, vars...)
		if set.Of != nil {
			thing = set.Of.Eval(w, vars...)
		}
		if thing.IsNull() {
			panic(fault.At(set.Value.Where, "There is nothing here to set the %s of (null).", set.Attribute.Name))
		}
		act(func() {
			defer fault.Locate(&set.Value.Where)
			g.Set(thing.Ref(), set.Attribute, v)
		})
	}
	g.planDeliveries(e, vars, act)
	if e.Stop != nil {
		reason := e.Stop.Text(w, vars...)
		act(func() { g.StopStep(reason) })
	}
	if e.Cancel != nil {
		reason := e.Cancel.Text(w, vars...)
		act(func() { g.CancelOrder(subject.Ref(), reason) })
	}
	if e.Remove {
		act(func() { g.Remove(subject.Ref()) })
	}
}

func (g *Game) carryOut(p *plan) {
	defer g.acting(p.origin)()
	defer fault.Locate(&p.origin.Where)
	for _, act := range p.acts {
		act()
	}
}

// acting notes which rule is acting, until the function that it returns is called.
func (g *Game) acting(origin *world.Origin) func() {
	outer := g.origin
	if g.origin, g.depth = origin, g.depth+1; g.depth > deepestRules {
		panic(fault.At(origin.Where, "Rules have set each other off %d deep. Break the circle with a condition.", deepestRules))
	}
	return func() { g.origin, g.depth = outer, g.depth-1 }
}

func (g *Game) callScript(procedure string, args []value.Value) value.Value {
	defer g.acting(g.scripts.Origin(procedure))()
	return g.scripts.Call(g, procedure, args)
}

// fire applies the rules of an event, and then calls its hooks.
func (g *Game) fire(event string, args ...value.Value) {
	for _, rule := range g.Rules.Events[event] {
		switch kinds := rule.Each.Kinds; {
		case len(args) == 0 && rule.Each.Class != value.Nothing:
			for _, subject := range rule.Each.List(g.World) {
				g.apply(rule, []value.Value{subject})
			}
		case kinds == nil || slices.Contains(kinds, g.World.Slot(args[0].Ref(), world.Kind).Text()):
			g.apply(rule, args)
		}
	}
	for _, procedure := range g.scripts.Hooks(event) {
		g.callScript(procedure, args)
	}
}
