package rules

import (
	"slices"

	"warden/engine/internal/syntax"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/internal/fault"
)

// Doubts lists what is allowed but probably not meant: rules that nothing sets off, news that shows an old value,
// questions that nothing asks, phases that are not in the turn, and changes to what is internal. inScripts tells
// whether any script holds a name as a text. The ruleset must have loaded without an error.
func (r *Ruleset) Doubts(inScripts func(name string) bool) fault.List {
	var doubts fault.List
	applied, asked := r.appliedAndAsked()
	for _, b := range r.Root.All("rule") {
		name := b.Name()
		hasEvent := b.Key("on") != nil || b.Key("after_answer") != nil
		setOff := hasEvent || applied[r.Rules[b.Address()]] || r.lendsProcedure(b)
		// A script may apply the rule that has the name of a unit's order, without ever spelling that name.
		if !setOff && !inScripts(name) && r.Order(name) == nil {
			doubts.Add(b.Where, "Nothing sets off the rule %s. "+
				`Give it during = "PHASE" or on = "EVENT", or apply it from another.`, name)
		}
	}
	for _, b := range slices.Concat(r.Root.All("rule"), r.Root.All("order")) {
		doubts = append(doubts, r.staleNews(b)...)
	}
	for _, b := range r.Root.All("question") {
		if name := b.Name(); !asked[name] && !inScripts(name) {
			doubts.Add(b.Where, `Nothing asks the question %s. Give a rule the line ask = %q.`, name, name)
		}
	}
	for _, b := range r.Root.All("phase") {
		if !slices.ContainsFunc(r.Phases, func(p *Phase) bool { return p.Name == b.Name() }) {
			doubts.Add(b.Where,
				`The phase %s is not in the turn. Give it after = "PHASE", or list it in the turn's phases.`, b.Name())
		}
	}
	for _, b := range r.internal {
		if b.Was != nil && b.Layer.House {
			doubts.Add(b.Where, "The %s %s is internal, so a later version of these rules may not have it. "+
				"Change the rule that uses it, or fork the ruleset.", b.Type, b.Name())
		}
	}
	return doubts
}

// findInternal lists the blocks that are marked as helpers, on which house rules should not count.
func (d *decoder) findInternal() {
	for _, blockType := range []string{"formula", "quantity", "choice", "search", "rule"} {
		for _, b := range d.Root.All(blockType) {
			if d.Flag(b, "internal") {
				d.internal = append(d.internal, b)
			}
		}
	}
}

// lendsProcedure reports whether a rule holds a procedure that some other block names as its script.
func (r *Ruleset) lendsProcedure(rule *syntax.Block) bool {
	return slices.ContainsFunc(rule.All("procedure"), func(b *syntax.Block) bool {
		_, isNamed := r.Procedures[b.Name()]
		return isNamed
	})
}

// appliedAndAsked finds the rules that a phase or another rule applies, and the questions that a rule asks.
func (r *Ruleset) appliedAndAsked() (applied map[*Rule]bool, asked map[string]bool) {
	applied = map[*Rule]bool{}
	asked = map[string]bool{}
	if r.Carrier != nil {
		applied[r.Carrier.Undelivered] = true
	}
	for _, phase := range r.Phases {
		for _, rule := range phase.Rules {
			applied[rule] = true
		}
	}
	for _, rule := range r.Rules {
		for _, effects := range rule.allEffects() {
			asked[effects.Ask] = true
			for _, application := range slices.Concat(effects.Applies, effects.Schedules) {
				applied[application.Rule] = true
			}
		}
	}
	return applied, asked
}

// Misnamed warns of each expression that compares a thing with a text which is the id of no such thing in a world.
func (r *Ruleset) Misnamed(w *world.World) fault.List {
	var warnings fault.List
	for _, mention := range r.Compiler.Mentions {
		if w.Lookup(mention.Class, mention.ID) != nil {
			continue
		}
		meant, err := w.Find(mention.Class, mention.ID)
		if err == nil {
			warnings.Add(mention.Where, "Rules know a %s by its id, so this never matches. Write %q in place of %q.",
				mention.Class, meant.ID, mention.ID)
			continue
		}
		// A unit may be yet to come, and the ruleset's own files may speak of things in its other scenarios.
		inOwnFiles := slices.Contains(r.Layers[0].Files, mention.Where.File)
		if mention.Class != value.Unit && !inOwnFiles {
			warnings.Add(mention.Where, "In this scenario this never matches. %s", err)
		}
	}
	return warnings
}
