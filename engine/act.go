package engine

import (
	"warden/engine/internal/rules"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/engine/source"
	"warden/internal/fault"
)

// This file carries out the effects that decide.go has decided.

// act is one effect of a rule that has been decided. Any could be a function
// in do, but the commonest have fields of their own, which need no allocation.
type act struct {
	origin *source.Origin // the rule or the outcome that it comes from

	// Exactly one of these five is set.
	set     *rules.Assignment // gives value to an attribute of thing, which may be a list of things
	show    *rules.Show       // shows some attributes of thing
	apply   *rules.Rule       // is applied to the list in value
	sighted *value.Ref        // is a side that is seen in the place thing, with what is seen in value
	do      func()

	thing, value value.Value
	to           value.Value // whom a showing or a sighting is for
	subject      value.Value // of the rule; null unless this is the first act for that subject
}

// encounterChoice says which encounter the acts of a rule belong to.
type encounterChoice int

const (
	sameEncounter       encounterChoice = iota // that of whatever set the rule off
	encounterPerSubject                        // that of each subject in turn
)

// carryOut does the acts of a rule, which are those in g.acts from the index first on, and takes them off the list.
func (g *Game) carryOut(rule *rules.Rule, first int, encounters encounterChoice) {
	end := len(g.acts)
	if first == end {
		return
	}
	outer := g.enterRule(rule.Origin)
	var where source.Where // the line to blame for a fault
	defer fault.Locate(&where)
	for i := first; i < end; i++ {
		a := &g.acts[i] // valid only until the act has begun, since that may queue others
		g.origin = a.origin
		where = rule.Origin.Where
		if encounters == encounterPerSubject && !a.subject.IsNull() {
			g.encounter = g.encounterOf(a.subject)
		}
		switch {
		case a.set != nil:
			where = a.set.Value.Where
			g.setOnEach(a.thing, a.set.Attribute, a.value)
		case a.sighted != nil:
			g.sight(a.to, a.thing, a.sighted.Value(), a.value)
		case a.show != nil:
			g.show(a.to, a.thing.Ref(), a.show.Attributes)
		case a.apply != nil:
			g.applyRule(a.apply, g.fitArguments(a.apply, a.value.Items()))
		default:
			a.do()
		}
	}
	g.acts = g.acts[:first]
	g.leaveRule(outer)
}

// setOnEach sets an attribute of a thing, or of each thing in a list.
func (g *Game) setOnEach(things value.Value, a *world.Attribute, v value.Value) {
	if things.Kind().IsThing() {
		g.setAttribute(things.Ref(), a, v)
		return
	}
	for _, thing := range things.Items() {
		g.setAttribute(thing.Ref(), a, v)
	}
}
