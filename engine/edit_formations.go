package engine

import (
	"slices"

	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/internal/fault"
)

// This file has what an edit does about the tree of units.

// readValue reads the value that an edit gives to an attribute.
// A parent's name is looked for first among the units of the same commander, and then among those of the same side.
func (e *editor) readValue(thing *value.Ref, a *world.Attribute, text string) (value.Value, error) {
	w := e.world
	if tree := e.rules.Formations; tree == nil || a != tree.Parent {
		return w.Parse(a.Type, text)
	}
	findOwn := func(class value.Kind, name string) (*value.Ref, error) {
		if w.Lookup(class, name) != nil {
			return w.Find(class, name)
		}
		for _, owner := range []int{world.Commander, world.Side} {
			if own := w.CalledAmong(w.UnitsOf(w.Slot(thing, owner).Ref()).Items(), name); own != nil {
				return world.Only(own, name)
			}
		}
		return w.Find(class, name)
	}
	return w.ParseWith(findOwn, a.Type, text)
}

// withMembers adds, after each change to a formation, the same for those of its members that it carries along.
// A member is left alone if the edit itself gives it that attribute, or another parent.
func (e *editor) withMembers(changes []change) (all []change) {
	isLeftAlone := func(member *value.Ref, attribute string) bool {
		return slices.ContainsFunc(changes, func(c change) bool {
			decides := c.attribute == attribute || c.attribute == e.rules.Formations.Parent.Name
			return decides && e.named[c.thingPath()] == member
		})
	}
	for _, c := range changes {
		all = append(all, c)
		for _, member := range e.carriedBy(c) {
			if !isLeftAlone(member.Ref(), c.attribute) {
				c.thing = member.Ref().ID
				e.named[c.thingPath()] = member.Ref()
				all = append(all, c)
			}
		}
	}
	return all
}

// carriedBy lists the units that a change to a formation carries along: its column to a new place, and its members to a
// new commander or side.
func (e *editor) carriedBy(c change) []value.Value {
	w, tree, unit := e.world, e.rules.Formations, e.named[c.thingPath()]
	a := w.Schema.Class(value.Unit).Attribute(c.attribute)
	switch {
	case c.class != value.Unit || unit == nil || a == nil || !tree.IsFormation(w, unit):
		return nil
	case a.Slot == world.At:
		return tree.ColumnUnder(w, unit)
	}
	return e.goingWith(unit, a)
}

// checkTree raises a fault if the edit has given a unit an impossible parent, or has made its parent so.
func (e *editor) checkTree() {
	tree := e.rules.Formations
	shapesTree := func(made assignment) bool { return e.shapesTree(made.thing, made.attribute) }
	if !slices.ContainsFunc(e.made, shapesTree) {
		return
	}
	for _, unit := range e.world.All(value.Unit).Items() {
		if err := tree.CheckParent(e.world, unit.Ref()); err != nil {
			fault.Raise("%s For none, add units.%s.%s=none.", err, unit.Ref().ID, tree.Parent.Name)
		}
	}
}
