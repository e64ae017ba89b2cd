package belief

import (
	"slices"
	"strings"

	"warden/engine/internal/rules"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/internal/fault"
)

// This file works out which orders a formation takes, from those that its members do.

// takes reports whether a unit can ever be given an order: by its own kind or, for a formation, by a member's.
func (v *Belief) takes(rule *rules.Order, unit *value.Ref) bool {
	w, tree := v.World, v.Rules.Formations
	if isFor(rule, w.Slot(unit, world.Kind).Text()) && !tree.PassesDown(w, unit, rule) {
		return true
	}
	return tree.IsFormation(w, unit) && len(v.membersFor(rule, unit)) > 0
}

// membersFor lists the members of a formation whose kinds an order is for. None of them is a formation.
func (v *Belief) membersFor(rule *rules.Order, formation *value.Ref) []value.Value {
	w, tree := v.World, v.Rules.Formations
	return slices.DeleteFunc(tree.Members(w, formation), func(member value.Value) bool {
		return tree.IsFormation(w, member.Ref()) || !isFor(rule, w.Slot(member.Ref(), world.Kind).Text())
	})
}

// doesNotTake is the error for an order that a unit can never be given.
func (v *Belief) doesNotTake(rule *rules.Order, unit *value.Ref) error {
	w := v.World
	if v.Rules.Formations.IsFormation(w, unit) {
		return fault.New("%s has no unit that can be ordered to %s.", w.Name(unit), rule.Says[0])
	}
	kind := strings.ReplaceAll(w.Slot(unit, world.Kind).Text(), "_", " ")
	return fault.New("%s is a %s, and cannot be ordered to %s.", w.Name(unit), kind, rule.Says[0])
}

// checkForMembers is [Belief.Check] for an order that is passed down. It is accepted if any member could be given it,
// and otherwise refused as it would be to the first. Each member will fill in its own defaults.
func (v *Belief) checkForMembers(o *Order, rule *rules.Order) error {
	var firstRefusal error
	for _, member := range v.membersFor(rule, o.Unit.Ref()) {
		trial := *o
		trial.Unit = member
		err := v.Check(&trial)
		if err == nil {
			o.Args = withoutDefaults(rule, trial.Args, o.Args)
			o.Besides, o.Warnings = trial.Besides, trial.Warnings
			return nil
		}
		if firstRefusal == nil {
			firstRefusal = err
		}
	}
	return firstRefusal
}

// withoutDefaults returns the completed arguments of an order, with null for each default that was not written.
func withoutDefaults(rule *rules.Order, completed, written value.Value) value.Value {
	for _, a := range rule.Arguments {
		if a.Default != nil && written.Get(a.Name).IsNull() {
			completed = completed.With(a.Name, value.Null())
		}
	}
	return completed
}

// addMembersOptions adds, as a formation's, the options of the first member that has any for an order.
func (v *Belief) addMembersOptions(rule *rules.Order, formation *value.Ref) {
	o := &v.options
	before := len(o.found)
	for _, member := range v.membersFor(rule, formation) {
		if len(o.found) == before {
			v.addOptions(rule, member.Ref())
		}
	}
	for _, found := range o.found[before:] {
		o.given[found.from] = formation.Value()
	}
}
