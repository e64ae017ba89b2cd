package engine

import (
	"slices"

	"warden/engine/source"
	"warden/internal/engine/rules"
	"warden/internal/engine/value"
	"warden/internal/engine/world"
	"warden/internal/fault"
)

// A rule is applied in two steps, so that all of its expressions read the state before it.
// Deciding works them out, and queues acts. Carrying out does those in order.

// act is one effect that has been decided: an assignment, a showing, a sighting, another rule, or anything else.
type act struct {
	origin       *source.Origin
	set          *rules.Assignment
	show         *rules.Show
	apply        *rules.Rule // to the list in value
	do           func()
	sighted      *value.Ref // a side
	thing, value value.Value
	to           value.Value // whom a showing or a sighting is for
	subject      value.Value // of the rule; null unless this is the first act for that subject
}

func (g *Game) later(origin *source.Origin, do func()) {
	g.acts = append(g.acts, act{origin: origin, do: do})
}

// decide queues the acts of a rule that applies, and names its outcome.
func (g *Game) decide(rule *rules.Rule, given []value.Value) (outcome string) {
	defer fault.Locate(&rule.Origin.Where)
	first := len(g.acts)
	w, vars := g.World, slices.Clip(given)
	if rule.Roll != nil || rule.Lets != nil {
		vars = append(w.Scratch.Make(len(given) + 1 + len(rule.Lets))[:0], given...)
	}
	if rule.Roll != nil {
		vars = append(vars, g.rollFor(rule, given))
	}
	for _, let := range rule.Lets {
		vars = append(vars, let.Eval(w, vars...))
	}
	if rule.CountsAs != "" {
		g.tally(rule.CountsAs, given[0])
	}
	g.planEffects(rule.Origin, &rule.Effects, vars)
	for _, o := range rule.Outcomes {
		if o.When.Holds(w, vars...) {
			outcome = o.Name
			g.planEffects(o.Origin, &o.Effects, vars)
			g.planScript(rule, o.Script, given)
			break
		}
	}
	if rule.Script != "" {
		g.planScript(rule, rule.Script, given)
	}
	if len(g.acts) > first {
		g.acts[first].subject = given[0]
	}
	return outcome
}

func (g *Game) planScript(rule *rules.Rule, script string, given []value.Value) {
	if script != "" {
		g.later(rule.Origin, func() { g.CallScript(script, given[:len(rule.Given)]) })
	}
}

func (g *Game) planEffects(origin *source.Origin, e *rules.Effects, vars []value.Value) {
	w, subject := g.World, vars[0]
	for i := range e.Sets {
		set := &e.Sets[i]
		thing, v := subject, set.Value.Eval(w, vars...)
		if set.Of != nil {
			thing = set.Of.Eval(w, vars...)
		} else if set.Sole && !v.IsNull() && value.Identical(v, w.Slot(thing.Ref(), set.Attribute.Slot)) {
			continue
		}
		g.acts = append(g.acts, act{origin: origin, set: set, thing: thing, value: v})
	}
	if len(e.News)+len(e.Sights)+len(e.Shows) > 0 {
		g.planDeliveries(origin, e, vars)
	}
	if w.Explain != nil {
		g.planWorking(origin, e, vars)
	}
	if e.Split != nil {
		part := value.OfRecord(nil)
		for _, field := range e.Split {
			part = part.With(field.Name, field.Expr.Eval(w, vars...))
		}
		g.planSplit(origin, subject.Ref(), part)
	}
	for i := range e.Applies {
		g.planApplication(origin, &e.Applies[i], vars)
	}
	if e.Merge != nil || e.Stop != nil || e.Cancel != nil || e.Done != nil || e.Ask != "" || e.Remove {
		g.planEndings(origin, e, vars)
	}
}

func (g *Game) planWorking(origin *source.Origin, e *rules.Effects, vars []value.Value) {
	if e.Working != nil {
		g.explain(origin, vars[:1], "%s", e.Working.Text(g.World, vars...))
	}
	if text := e.Referee.Text(g.World, vars...); text != "" {
		g.later(origin, func() { g.announce(vars[:1], "%s", text) })
	}
}

func (g *Game) planSplit(origin *source.Origin, unit *value.Ref, part value.Value) {
	g.later(origin, func() { g.split(unit, part) })
}

func (g *Game) planApplication(origin *source.Origin, apply *rules.Application, vars []value.Value) {
	args := g.World.Scratch.Make(len(apply.Args))
	for i, arg := range apply.Args {
		args[i] = arg.Eval(g.World, vars...)
	}
	if !apply.ToEach {
		g.acts = append(g.acts, act{origin: origin, apply: apply.Rule, value: value.OfList(args)})
		return
	}
	for _, each := range args[0].Items() {
		own := g.World.Scratch.Keep(args...)
		own[0] = each
		g.acts = append(g.acts, act{origin: origin, apply: apply.Rule, value: value.OfList(own)})
	}
}

func (g *Game) planEndings(origin *source.Origin, e *rules.Effects, vars []value.Value) {
	w, subject := g.World, vars[0]
	if e.Merge != nil {
		if into := e.Merge.Eval(w, vars...); !into.IsNull() {
			g.later(origin, func() { g.merge(subject.Ref(), into.Ref()) })
		}
	}
	if e.Stop != nil {
		reason := e.Stop.Text(w, vars...)
		g.later(origin, func() { g.StopStep(reason) })
	}
	if e.Cancel != nil {
		reason := e.Cancel.Text(w, vars...)
		g.later(origin, func() { g.cancelOrder(subject.Ref(), reason) })
	}
	if e.Done != nil {
		fate := value.OfText(e.Done.Text(w, vars...))
		g.later(origin, func() {
			g.endOrder(subject.Ref())
			w.SetSlot(subject.Ref(), world.Fate, fate)
		})
	}
	if e.Ask != "" {
		g.later(origin, func() { g.Ask(e.Ask, subject, value.Null()) })
	}
	if e.Remove {
		g.later(origin, func() { g.Remove(subject.Ref()) })
	}
}

// carryOut does the acts that have been queued from first on. If bySubject, each subject's are an encounter of their own.
func (g *Game) carryOut(rule *rules.Rule, first int, bySubject bool) {
	last := len(g.acts)
	if first == last {
		return
	}
	outer, where := g.acting(rule.Origin), rule.Origin.Where
	defer fault.Locate(&where)
	for i := first; i < last; i++ {
		a := &g.acts[i] // good until the act has begun, since it may queue others
		if g.origin, where = a.origin, rule.Origin.Where; bySubject && !a.subject.IsNull() {
			g.encounter = g.whereabouts(a.subject)
		}
		switch {
		case a.set != nil:
			set, v := a.set, a.value
			where = set.Value.Where
			if a.thing.Kind().IsThing() {
				g.Set(a.thing.Ref(), set.Attribute, v)
				continue
			}
			for _, item := range a.thing.Items() {
				g.Set(item.Ref(), set.Attribute, v)
			}
		case a.sighted != nil:
			g.Sight(a.to, a.thing, a.sighted.Value(), a.value)
		case a.show != nil:
			g.show(a.to, a.thing.Ref(), a.show.Attributes)
		case a.apply != nil:
			g.applyChecked(a.apply, a.value.Items())
		default:
			a.do()
		}
	}
	g.acts = g.acts[:first]
	g.acted(outer)
}
