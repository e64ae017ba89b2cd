package engine

import (
	"slices"
	"strings"

	"warden/engine/internal/expr"
	"warden/engine/internal/rules"
	"warden/engine/internal/shortcuts"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/engine/source"
	"warden/internal/english"
	"warden/internal/fault"
)

// This file applies rules: those of a phase, those of an event, and those that a script or another rule names.
// What applying one comes to is in decide.go and act.go.

// deepestRules is the limit on how deep rules and scripts may set each other off.
const deepestRules = 50

// applyToEach applies a phase's rule to all its subjects. If it calls a script (which may ask
// a question), repeats, or takes its subjects in turn or in some order, each gets a task of its own.
func (g *Game) applyToEach(rule *rules.Rule) {
	subjects := rule.Each.List(g.world)
	if rule.Scripted || rule.Repeats || rule.InTurn || rule.OrderBy != nil {
		g.scheduleForEach(rule, subjects)
	} else {
		g.applyToAllAtOnce(rule, subjects)
	}
}

// scheduleForEach makes a task for each of the subjects that a rule applies to as things stand.
func (g *Game) scheduleForEach(rule *rules.Rule, subjects []value.Value) {
	w := g.world
	explain := w.Explain
	w.Explain = nil // each task tests the condition again, and shows the working then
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
		g.schedule(ruleTask(w.Time, rule, w.Scratch.Keep(subject)))
	}
}

// sortBy returns items in the order of their keys. If those cannot be compared, the fault is at keyExpr.
func sortBy[T any](keyExpr *expr.Expr, items []T, keys []value.Value) []T {
	defer fault.Locate(&keyExpr.Where)
	return expr.SortBy(items, keys)
}

func ruleTask(at value.Number, rule *rules.Rule, given []value.Value) task {
	return task{Time: at, Stage: ruleStage, Do: rule.Origin.Address, Args: given, OneAtATime: rule.OneAtATime}
}

// applyToAllAtOnce decides a rule for every subject before it carries out any of it, so that all see the same state.
func (g *Game) applyToAllAtOnce(rule *rules.Rule, subjects []value.Value) {
	w := g.world
	firstAct := len(g.acts)
	// A shortcut: deciding changes nothing that a condition reads, and a plain one writes
	// no working. So it makes no difference that all the subjects are tested beforehand.
	selected := rule.When.IsPlain() && !shortcuts.Off
	if selected {
		subjects = rule.When.Select(w, subjects)
	}
	// A shortcut: while a rule is decided, only its roll and the working read the encounter. carryOut sets it afresh.
	needsEncounter := g.keepsWorking() || rule.Roll != nil || shortcuts.Off
	for i, subject := range subjects {
		if needsEncounter {
			g.encounter = g.encounterOf(subject)
		}
		given := subjects[i : i+1 : i+1]
		if selected || rule.When.Holds(w, given...) {
			g.decide(rule, given)
		}
	}
	g.carryOut(rule, firstAct, encounterPerSubject)
}

// applyNamed applies a rule on behalf of a script. Its results are as for applyRule.
func (g *Game) applyNamed(name string, args []value.Value) (applied bool, outcome string) {
	rule := g.mustRule(name)
	return g.applyRule(rule, g.fitArguments(rule, args))
}

// scheduleRule has a rule applied at a time of this turn, once the contacts of that
// instant have been dealt with. Rules of one instant ask their questions together.
func (g *Game) scheduleRule(at value.Number, name string, args []value.Value) {
	rule := g.mustRule(name)
	if at.Cmp(g.world.Time) < 0 {
		fault.Raise("It is already %s, so nothing can be done at %s.", g.world.Time, at)
	}
	g.schedule(ruleTask(at, rule, g.fitArguments(rule, args)))
}

// mustRule returns the rule of some name, and raises a fault if there is none.
func (g *Game) mustRule(name string) *rules.Rule {
	const prefix = "rule."
	address := make([]byte, 0, 64) // on the stack, where to join two strings might allocate
	address = append(address, prefix...)
	address = append(address, name...)
	if rule := g.rules.Rules[string(address)]; rule != nil {
		return rule
	}
	var known []string
	for address := range g.rules.Rules {
		if other, isRule := strings.CutPrefix(address, prefix); isRule {
			known = append(known, other)
		}
	}
	panic(fault.New("There is no rule called %q. %s", name, english.Suggest(name, known)))
}

// fitArguments returns some values as the types that a rule takes, and raises a
// fault if they do not fit. A rule that takes nothing has the campaign as its subject.
func (g *Game) fitArguments(rule *rules.Rule, args []value.Value) []value.Value {
	if len(args) != len(rule.Given) {
		takes := english.Counted(len(rule.Given), "value")
		fault.Raise("%s takes %s, and was given %d.", rule.Origin.Address, takes, len(args))
	}
	if len(args) == 0 {
		return []value.Value{g.world.Campaign().Value()}
	}
	if args[0].IsNull() {
		fault.Raise("%s needs a %s, and was given nothing.", rule.Origin.Address, rule.Given[0].Type)
	}
	fitted := g.world.Scratch.Make(len(args))
	for i, given := range rule.Given {
		fitted[i] = expr.Fit(g.world, given.Type, args[i])
	}
	return fitted
}

// applyRule applies a rule to values that are known to fit it, of which the first is its
// subject. It reports whether the rule's condition held, and by which outcome if it has any.
func (g *Game) applyRule(rule *rules.Rule, given []value.Value) (applied bool, outcome string) {
	if rule.Removed {
		return false, ""
	}
	if len(rule.Given) == 0 {
		given = []value.Value{g.world.Campaign().Value()}
	}
	if rule.When != nil && !rule.When.Holds(g.world, given...) {
		return false, ""
	}
	firstAct := len(g.acts)
	outcome = g.decide(rule, given)
	if len(g.acts) > firstAct {
		g.carryOut(rule, firstAct, sameEncounter)
	}
	return true, outcome
}

// enterRule makes a rule or a script the one that is acting. It returns the one that was, to be handed to leaveRule.
func (g *Game) enterRule(origin *source.Origin) (outer *source.Origin) {
	outer = g.origin
	g.origin = origin
	g.depth++
	if g.depth > deepestRules {
		panic(fault.At(origin.Where,
			"Rules have set each other off %d deep. Break the circle with a condition.", deepestRules))
	}
	return outer
}

// leaveRule undoes enterRule.
func (g *Game) leaveRule(outer *source.Origin) {
	g.origin = outer
	g.depth--
}

// fire applies the rules of an event, and then calls its hooks. args is what the event gives, with its subject first.
func (g *Game) fire(event string, args ...value.Value) {
	for _, rule := range g.rules.RulesByEvent[event] {
		if g.hasLostSubject(event, args) {
			return
		}
		kinds := rule.Each.Kinds
		switch {
		case len(args) == 0 && rule.Each.Class != value.Nothing: // the event has no subject, so the rule finds its own
			for _, subject := range rule.Each.List(g.world) {
				g.applyRule(rule, []value.Value{subject})
			}
		case kinds == nil || slices.Contains(kinds, g.world.Slot(args[0].Ref(), world.Kind).Text()):
			g.applyRule(rule, args)
		}
	}
	for _, procedure := range g.scripts.onEvent[event] {
		if !g.hasLostSubject(event, args) {
			g.callProcedure(procedure, args)
		}
	}
	if g.runsPost() && !g.hasLostSubject(event, args) {
		g.runPostOn(event, args)
	}
}

// hasLostSubject reports whether an event goes no further because its unit has left play.
// Two events go on regardless: that of its removal, and that of orders being sent to it.
func (g *Game) hasLostSubject(event string, args []value.Value) bool {
	if len(args) == 0 || !g.isRemovedUnit(args[0]) {
		return false
	}
	return event != rules.Removed && event != rules.OrderSent
}

// isHandled reports whether any rule or hook acts on an event.
func (g *Game) isHandled(event string) bool {
	return len(g.rules.RulesByEvent[event]) > 0 || len(g.scripts.onEvent[event]) > 0
}
