package engine

import (
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/internal/fault"
)

// This file splits and merges units, and shares out their pooled attributes.

// inheritedSlots is what the part of a unit that is split off has from its parent, unless it is given its own.
var inheritedSlots = []int{world.Side, world.Kind, world.Commander, world.At}

// split makes a new unit out of part of another. What it has of an attribute that is summed is taken from its parent.
func (g *Game) split(parent *value.Ref, attributes value.Value) {
	w := g.world
	for _, slot := range inheritedSlots {
		if name := g.unitAttributes()[slot].Name; attributes.Get(name).IsNull() {
			attributes = attributes.With(name, w.Slot(parent, slot))
		}
	}
	part := g.addUnit(parent.ID, attributes)
	for _, a := range g.unitAttributes() {
		if a.Pooled != world.Sum {
			continue
		}
		whole, taken := w.Get(parent, a), w.Get(part, a)
		left := whole.Number().Sub(taken.Number())
		if left.Sign() < 0 {
			fault.Raise("%s has only %s %s, and cannot give up %s.", w.Name(parent), whole, a.Name, taken)
		}
		g.setAttribute(parent, a, left.Value())
	}
}

// merge adds a unit's pooled attributes to another's, and takes it out of play.
func (g *Game) merge(unit, into *value.Ref) {
	if unit == into || !g.inPlay(unit) || !g.inPlay(into) {
		fault.Raise("%s cannot be merged into %s. They must be two units, both in play.", unit.ID, into.ID)
	}
	for _, a := range g.unitAttributes() {
		brought, held := g.world.Get(unit, a), g.world.Get(into, a)
		switch {
		case a.Pooled == world.Sum:
			g.setAttribute(into, a, held.Number().Add(brought.Number()).Value())
		case a.Pooled == world.Most && exceeds(brought, held):
			g.setAttribute(into, a, brought)
		}
	}
	g.removeUnit(unit)
}

// exceeds reports whether a is greater than b, with null as the least of all.
func exceeds(a, b value.Value) bool {
	if a.IsNull() {
		return false
	}
	return b.IsNull() || value.Compare(a, b) > 0
}
