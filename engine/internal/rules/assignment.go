package rules

import (
	"slices"

	"warden/engine/internal/expr"
	"warden/engine/internal/shortcuts"
	"warden/engine/internal/syntax"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/engine/source"
)

// Assignment sets an attribute. Its expressions are given what those of [Effects] are.
type Assignment struct {
	// Of is the thing whose attribute is set, or a list of things. If it is nil, that is the subject.
	Of *expr.Expr
	// Value is the new value.
	Value *expr.Expr
	// Attribute is the attribute that is set.
	Attribute *world.Attribute
	// Sole is true if nothing else that the rule does, to any subject, can change what this sets. The engine may
	// then skip it where the attribute has that value already. It is never true while [shortcuts.Off] is.
	Sole bool
}

// assignments compiles the keys of a set or split block. They are attributes of the thing that the block's label
// names or, if it has none, of the subject, which is the first of vars.
func (d *decoder) assignments(b *syntax.Block, vars []expr.Var) []Assignment {
	var of *expr.Expr
	class := vars[0].Type.Kind
	if len(b.Labels) > 0 {
		of = d.assignee(b, vars)
		if of == nil {
			return nil
		}
		class = of.Type.Kind
		if class == value.List {
			class = of.Type.ItemType().Kind
		}
	}
	var all []Assignment
	for _, key := range b.Keys {
		a := d.storedAttribute(key.Where, class, key.Name)
		if a == nil {
			continue
		}
		if a.Fixed {
			d.Faults.Add(key.Where, "A %s's %s is worked out by Warden, and cannot be set.", class, a.Name)
		}
		all = append(all, Assignment{Of: of, Value: d.compileKey(key, vars, a.Type), Attribute: a})
	}
	return all
}

// assignee compiles the label of a set block, such as "unit.at". It returns nil if that is wrong.
func (d *decoder) assignee(b *syntax.Block, vars []expr.Var) *expr.Expr {
	key := syntax.PathKey(b.Name(), b.Where)
	if key == nil {
		d.Faults.Add(b.Where, `After set, name a thing, as in set "unit.at" { ... }. `+
			"For anything that must be worked out, give it a name in a let block first.")
		return nil
	}
	return d.compileKey(key, vars, anyType)
}

// storedAttribute finds an attribute of a class, and refuses one that is a formula. It returns nil if the class has
// no such attribute.
func (d *decoder) storedAttribute(where source.Where, class value.Kind, name string) *world.Attribute {
	if !class.IsThing() {
		d.Faults.Add(where, "This needs a unit, place, link, side or commander, but has a value of type %s.", class)
		return nil
	}
	a, err := d.Schema.Find(class, name)
	if err != nil {
		d.Note(where, err)
		return nil
	}
	if a.Derive != nil {
		d.Faults.Add(where, "A %s's %s is a formula. Use the attributes that it is worked out from.", class, name)
	}
	return a
}

// markSoleAssignments sets [Assignment.Sole] wherever that is safe.
func (r *Rule) markSoleAssignments() {
	all := r.allEffects()
	if shortcuts.Off || slices.ContainsFunc(all, r.hasWiderEffects) {
		return
	}
	timesSet := map[*world.Attribute]int{}
	for _, e := range all {
		for _, set := range e.Sets {
			timesSet[set.Attribute]++
		}
	}
	for _, e := range all {
		for i := range e.Sets {
			set := &e.Sets[i]
			set.Sole = timesSet[set.Attribute] == 1
		}
	}
}

// hasWiderEffects reports whether some effects of this rule may change more than the attributes of the subject that
// they name.
func (r *Rule) hasWiderEffects(e *Effects) bool {
	if e.isScripted() || len(e.Applies) > 0 || e.needsUnit() || e.Steers() || e.Post != nil {
		return true
	}
	aboutUnit := len(r.Given) > 0 && r.Given[0].Type.Kind == value.Unit
	aboutSide := len(r.Given) > 0 && r.Given[0].Type.Kind == value.Side
	return slices.ContainsFunc(e.Sets, func(set Assignment) bool {
		// A unit's slots up to At include its place, a change of which sets off rules, and its side and its commander,
		// which follow each other.
		changesOthers := aboutUnit && set.Attribute.Slot <= world.At
		changesRelations := aboutSide && world.RelationListedIn(set.Attribute.Slot) != world.Enemy
		return set.Of != nil || changesOthers || changesRelations
	})
}
