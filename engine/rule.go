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
	if rule.Scripted || rule.Repeats || rule.OrderBy != nil {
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
	return g.applyChecked(g.findRule(name), args)
}

// Schedule has a rule applied at a time of this turn, once the contacts of that
// instant have been dealt with. Rules of one instant ask their questions together.
func (g *Game) Schedule(at value.Number, name string, args []value.Value) {
	rule := g.findRule(name)
	if at.Cmp(g.World.Time) < 0 {
		fault.Raise("It is already %s, so nothing can be done at %s.", g.World.Time, at)
	}
	g.schedule(task{at, ruleStage, rule.Origin.Address, g.fit(rule, args), rule.Alone})
}

func (g *Game) findRule(name string) *rules.Rule {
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
	return rule
}

// fit checks the values that a rule is to be given.
func (g *Game) fit(rule *rules.Rule, args []value.Value) []value.Value {
	if len(args) != len(rule.Given) {
		fault.Raise("%s takes %d values, and was given %d.", rule.Origin.Address, len(rule.Given), len(args))
	}
	if len(args) == 0 {
		return []value.Value{g.World.Campaign().Value()}
	}
	if args[0].IsNull() {
		fault.Raise("%s needs a %s, and was given nothing.", rule.Origin.Address, rule.Given[0].Type)
	}
	fitted := make([]value.Value, len(args))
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
	if rule.Removed || !rule.When.Holds(w, given...) {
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
	g.tally(rule.CountsAs, given[0])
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
		p.acts = append(p.acts, func() { g.CallScript(script, p.given[:len(rule.Given)]) })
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
		act(func() {
			defer fault.Locate(&set.Value.Where)
			for _, item := range thing.Several() {
				g.Set(item.Ref(), set.Attribute, v)
			}
		})
	}
	g.planDeliveries(e, vars, act)
	if e.Working != nil && w.Explain != nil {
		g.explain(origin, vars[:1], "%s", e.Working.Text(w, vars...))
	}
	if text := e.Referee.Text(w, vars...); text != "" {
		act(func() { g.announce(vars[:1], "%s", text) })
	}
	if e.Split != nil {
		part := value.OfRecord(nil)
		for _, field := range e.Split {
			part = part.With(field.Name, field.Expr.Eval(w, vars...))
		}
		act(func() { g.Split(subject.Ref(), part) })
	}
	for _, apply := range e.Applies {
		args := make([]value.Value, len(apply.Args))
		for i, arg := range apply.Args {
			args[i] = arg.Eval(w, vars...)
		}
		if !apply.ToEach {
			act(func() { g.applyChecked(apply.Rule, args) })
			continue
		}
		for _, each := range args[0].Items() {
			act(func() { g.applyChecked(apply.Rule, append([]value.Value{each}, args[1:]...)) })
		}
	}
	if e.Merge != nil {
		if into := e.Merge.Eval(w, vars...); !into.IsNull() {
			act(func() { g.Merge(subject.Ref(), into.Ref()) })
		}
	}
	if e.Stop != nil {
		reason := e.Stop.Text(w, vars...)
		act(func() { g.StopStep(reason) })
	}
	if e.Cancel != nil {
		reason := e.Cancel.Text(w, vars...)
		act(func() { g.CancelOrder(subject.Ref(), reason) })
	}
	if e.Done != nil {
		fate := value.OfText(e.Done.Text(w, vars...))
		act(func() {
			g.endOrder(subject.Ref())
			w.SetSlot(subject.Ref(), world.Fate, fate)
		})
	}
	if e.Ask != "" {
		act(func() { g.Ask(e.Ask, subject, value.Null()) })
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

// CallScript runs a procedure.
func (g *Game) CallScript(procedure string, args []value.Value) value.Value {
	defer g.acting(g.scripts.Origin(procedure))()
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
