package engine

import (
	"warden/internal/engine/value"
	"warden/internal/engine/world"
	"warden/internal/fault"
)

// split makes a new unit out of part of another, on the same side and in the same
// place. What it is given of a pooled attribute is taken from its parent.
func (g *Game) split(parent *value.Ref, attributes value.Value) {
	w := g.World
	for _, slot := range []int{world.Side, world.Kind, world.Commander, world.At} {
		if name := w.Schema.Class(value.Unit).Stored()[slot].Name; attributes.Get(name).IsNull() {
			attributes = attributes.With(name, w.Slot(parent, slot))
		}
	}
	part := g.AddUnit(parent.ID, attributes)
	for _, a := range w.Schema.Class(value.Unit).Stored() {
		if a.Pooled != world.Sum {
			continue
		}
		left := w.Get(parent, a).Number().Sub(w.Get(part, a).Number())
		if left.Sign() < 0 {
			fault.Raise("%s has only %s %s, and cannot give up %s.", w.Name(parent), w.Get(parent, a), a.Name, w.Get(part, a))
		}
		g.Set(parent, a, left.Value())
	}
}

// merge adds a unit's pooled attributes to another's, and takes it out of play.
func (g *Game) merge(unit, into *value.Ref) {
	w := g.World
	if unit == into || !w.Slot(unit, world.Exists).Bool() || !w.Slot(into, world.Exists).Bool() {
		fault.Raise("%s cannot be merged into %s. They must be two units, both in play.", unit.ID, into.ID)
	}
	for _, a := range w.Schema.Class(value.Unit).Stored() {
		switch ours, theirs := w.Get(unit, a), w.Get(into, a); {
		case a.Pooled == world.Sum:
			g.Set(into, a, theirs.Number().Add(ours.Number()).Value())
		case a.Pooled == world.Most && !ours.IsNull() && (theirs.IsNull() || value.Compare(ours, theirs) > 0):
			g.Set(into, a, ours)
		}
	}
	g.Remove(unit)
}
