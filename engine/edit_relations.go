package engine

import (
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
	}
}
