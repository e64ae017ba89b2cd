package rules

import (
	"warden/engine/internal/expr"
	"warden/engine/internal/syntax"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/engine/source"
)

// Requirement is a condition on a scenario, an order or an answer, and what to say when it fails.
// Whatever holds the Requirement says what its expressions are given.
type Requirement struct {
	// Origin says where its block comes from.
	Origin *source.Origin
	// Condition is what must be true.
	Condition *expr.Expr
	// Message is what is said when it is not.
	Message *expr.Expr
	// OnlyWarns says whether failing is a warning and no refusal. If it is nil, failing always refuses.
	OnlyWarns *expr.Expr
}

// Check is a requirement on a scenario.
type Check struct {
	// The expressions of the Requirement are given one of the subjects.
	Requirement
	// Each says which things must satisfy it.
	Each Subjects
}

// warns reports whether a requirement that has failed only warns.
func (r *Requirement) warns(w *world.World, given []value.Value) bool {
	return r.OnlyWarns != nil && r.OnlyWarns.Holds(w, given...)
}

// Met reports whether none of some requirements refuses. It works out no messages. Like any evaluation, it may
// raise a fault.
func Met(requirements []*Requirement, w *world.World, given ...value.Value) bool {
	for _, r := range requirements {
		if !r.Condition.Holds(w, given...) && !r.warns(w, given) {
			return false
		}
	}
	return true
}

// Unmet returns the first of some requirements that refuses, with its message. If none does, it returns the messages
// of those that warn. Like any evaluation, it may raise a fault.
func Unmet(
	requirements []*Requirement, w *world.World, given ...value.Value,
) (unmet *Requirement, message string, warnings []string) {
	for _, r := range requirements {
		if r.Condition.Holds(w, given...) {
			continue
		}
		if !r.warns(w, given) {
			return r, r.Message.Text(w, given...), nil
		}
		warnings = append(warnings, r.Message.Text(w, given...))
	}
	return nil, "", warnings
}

// Breaches calls found each time that a thing in a world fails one of the ruleset's checks. refuses is false for a
// check that only warns. Like any evaluation, it may raise a fault.
func (r *Ruleset) Breaches(w *world.World, found func(thing *value.Ref, message string, refuses bool)) {
	for _, check := range r.Checks {
		for _, subject := range check.Each.List(w) {
			if !check.Condition.Holds(w, subject) {
				refuses := !check.warns(w, []value.Value{subject})
				found(subject.Ref(), check.Message.Text(w, subject), refuses)
			}
		}
	}
}

func (d *decoder) compileChecks() {
	for _, b := range d.Root.All("require") {
		each, given := d.subjects(b)
		d.Checks = append(d.Checks, &Check{Requirement: *d.requirement(b, nil, given), Each: each})
	}
}

// requirements compiles the require blocks within a block, whose origin is outer.
func (d *decoder) requirements(b *syntax.Block, outer *source.Origin, given []expr.Var) []*Requirement {
	var all []*Requirement
	for _, inner := range b.All("require") {
		all = append(all, d.requirement(inner, outer, given))
	}
	return all
}

func (d *decoder) requirement(b *syntax.Block, outer *source.Origin, given []expr.Var) *Requirement {
	return &Requirement{
		Origin:    d.origin(b, outer),
		Condition: d.expr(b, "condition", given, flagType),
		Message:   d.expr(b, "message", given, textType),
		OnlyWarns: d.expr(b, "only_warns", given, flagType),
	}
}
