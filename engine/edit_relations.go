package engine

import (
	"slices"

	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/internal/fault"
)

// settleRelations makes the lists of allies and neutrals that an edit has set agree, in whatever order they came.
// As in a scenario, it is enough that one of two sides names the other.
func (e *editor) settleRelations() {
	var treaties world.Treaties
	var lists []*assignment
	for i := range e.made {
		made := &e.made[i]
		slot := made.attribute.Slot
		if made.thing.Class == value.Side && world.RelationListedIn(slot) != world.Enemy {
			made.change.try(func() { fault.Check(treaties.Add(e.world, made.thing, slot, made.value)) })
			lists = append(lists, made)
		}
	}
	treaties.Enact(e.world)
	for _, made := range lists {
		made.value = e.world.Slot(made.thing, made.attribute.Slot)
		was, is := e.before[made.thing][made.attribute.Slot].Items(), made.value.Items()
		for _, other := range e.world.All(value.Side).Items() {
			isOther := func(side value.Value) bool { return side.Ref() == other.Ref() }
			if slices.ContainsFunc(was, isOther) != slices.ContainsFunc(is, isOther) {
				e.touchSharedPlaces(made.thing.Value(), other)
			}
		}
	}
}

// touchSharedPlaces counts as edited each place where two sides both have units.
func (e *editor) touchSharedPlaces(side, other value.Value) {
	w := e.world
	for _, place := range w.All(value.Place).Items() {
		if here := w.UnitsAt(place.Ref()).Items(); anyOfSide(w, here, side) && anyOfSide(w, here, other) {
			e.touch(place.Ref())
		}
	}
}
