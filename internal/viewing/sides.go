package viewing

import (
	"slices"

	"warden/engine/view"
)

// Relation is how one side stands to another. Its values are in a commander's status.
type Relation string

// The relations.
const (
	Own     Relation = "own"
	Ally    Relation = "ally"
	Neutral Relation = "neutral"
	Enemy   Relation = "enemy"
)

// Words gives a relation as it is put to a commander, after the name of a side.
func (r Relation) Words() string {
	if r == Own {
		return "your side"
	}
	return string(r)
}

// RelationOf tells how two sides stand, as a view has it.
func RelationOf(v *view.View, side, other view.Value) Relation {
	lists := func(attribute string) bool {
		return slices.Contains(IDs(Get(v, side, attribute).Items()), other.Text())
	}
	switch {
	case side.Text() == other.Text():
		return Own
	case lists("enemies"):
		return Enemy
	case lists("allies"):
		return Ally
	}
	return Neutral
}

// RelationTo tells how a side stands to the commander whose view this is.
func RelationTo(v *view.View, side view.Value) Relation {
	return RelationOf(v, Get(v, v.Commander(), "side"), side)
}

// IsDuel reports whether there are no more than two sides, and those at war, so that "the enemy" needs no name.
func IsDuel(v *view.View) bool {
	sides := v.All(view.Side)
	return len(sides) < 2 || len(sides) == 2 && RelationOf(v, sides[0], sides[1]) == Enemy
}
