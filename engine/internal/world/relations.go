package world

import (
	"slices"

	"warden/engine/internal/value"
	"warden/internal/fault"
)

// This file says how sides stand to each other. A relation is between two sides, and is the same both ways round.
// Nothing follows from it for a third: a side may be allied to two that are at war.

// Relation is how two different sides stand.
type Relation uint8

// The relations. Sides are enemies unless they are said to be something else.
const (
	Enemy Relation = iota
	Neutral
	Ally
)

// RelationListedIn returns the relation that a slot of a side lists: Ally or Neutral. For any other slot it is Enemy.
func RelationListedIn(slot int) Relation {
	switch slot {
	case Allies:
		return Ally
	case Neutrals:
		return Neutral
	}
	return Enemy
}

// Relation tells how two sides stand. A side is its own ally.
func (w *World) Relation(a, b *value.Ref) Relation {
	switch {
	case a == b || lists(w.Slot(a, Allies), b):
		return Ally
	case lists(w.Slot(a, Neutrals), b):
		return Neutral
	}
	return Enemy
}

// AreEnemies reports whether two sides are at war.
func (w *World) AreEnemies(a, b *value.Ref) bool { return a != b && w.Relation(a, b) == Enemy }

// AreAllied reports whether two sides are allies, or are the same side.
func (w *World) AreAllied(a, b *value.Ref) bool { return a == b || lists(w.Slot(a, Allies), b) }

// lists reports whether a side is in a list of sides.
func lists(sides value.Value, side *value.Ref) bool {
	return sides.Len() > 0 && hasSide(sides, side) // most are empty, and so much can be inlined
}

func hasSide(sides value.Value, side *value.Ref) bool {
	return value.Contains(sides.Items(), side.Value())
}

// SetRelation changes how two different sides stand.
func (w *World) SetRelation(a, b *value.Ref, relation Relation) {
	for _, slot := range []int{Allies, Neutrals} {
		isListed := relation == RelationListedIn(slot)
		w.setListed(a, slot, b, isListed)
		w.setListed(b, slot, a, isListed)
	}
}

// setListed puts another side in a slot of a side, or takes it out. It leaves the list in the scenario's order.
func (w *World) setListed(side *value.Ref, slot int, other *value.Ref, isListed bool) {
	w.SetSlot(side, slot, w.filter(value.Side, func(each *value.Ref) bool {
		if each == other {
			return isListed
		}
		return lists(w.Slot(side, slot), each)
	}))
}

// setRelations makes a list the allies or the neutrals of a side. Those who drop out of it become its enemies.
func (w *World) setRelations(side *value.Ref, slot int, others value.Value) {
	var treaties Treaties
	fault.Check(treaties.Add(w, side, slot, others))
	for _, former := range w.Slot(side, slot).Items() {
		w.SetRelation(side, former.Ref(), Enemy)
	}
	treaties.Enact(w)
}

func (w *World) enemiesOf(own *value.Ref) value.Value {
	return w.filter(value.Side, func(side *value.Ref) bool { return w.AreEnemies(own, side) })
}

// Treaties gathers what a scenario or an edit says of relations, of which either side may speak for both.
type Treaties []treaty

type treaty struct {
	side, other *value.Ref
	relation    Relation
}

// Add notes the list that is given for a side's slot of allies or neutrals. The error says why that is impossible.
func (t *Treaties) Add(w *World, side *value.Ref, slot int, others value.Value) error {
	relation := RelationListedIn(slot)
	for _, item := range others.Items() {
		other := item.Ref()
		if other == side {
			return fault.New("%s cannot be among its own allies or neutrals. List only other sides.", w.Name(side))
		}
		contradicts := func(earlier treaty) bool {
			pair := []*value.Ref{earlier.side, earlier.other}
			return slices.Contains(pair, side) && slices.Contains(pair, other) && earlier.relation != relation
		}
		if slices.ContainsFunc(*t, contradicts) {
			return fault.New("%s and %s cannot be both allies and neutrals. What is said of one holds for the other, "+
				"so keep only one of the two.", w.Name(side), w.Name(other))
		}
		*t = append(*t, treaty{side: side, other: other, relation: relation})
	}
	return nil
}

// Enact brings them all into force.
func (t *Treaties) Enact(w *World) {
	for _, each := range *t {
		w.SetRelation(each.side, each.other, each.relation)
	}
}
