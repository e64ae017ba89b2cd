package viewing

import (
	"strings"

	"warden/engine/view"
	"warden/internal/english"
)

// This file has the words that a report and its map have in common.

// PlaceInWords names a place, with its id if that says where it is on a grid.
func PlaceInWords(v *view.View, place view.Value) string {
	name := v.Show(place)
	if _, onGrid := Cell(v, place); onGrid && name != place.Text() {
		return name + english.Aside(place.Text())
	}
	return name
}

// NameWithRelation names a side, and says how it now stands to a commander.
func NameWithRelation(v *view.View, side view.Value) string {
	return v.Show(side) + english.Aside(RelationTo(v, side).Words())
}

// WhatWasSeen gives the ruleset's words for a sighting or, if it has none, the enemy's name and the fields as they are.
// Where "the enemy" could be in doubt, it always names the side.
func WhatWasSeen(v *view.View, item view.News) string {
	side := item.Sighting.Get("side")
	name := v.Show(side)
	if relation := RelationTo(v, side); relation != Enemy {
		name += english.Aside("now " + relation.Words())
	}
	switch words := Wording(v, "report.sighting", item.Sighting); {
	case words == "":
		return name + " " + item.Text
	case IsDuel(v):
		return words
	default:
		return name + ": " + words
	}
}

// PartyInWords says who some friends or neutrals are.
func PartyInWords(v *view.View, party Party) string {
	if party.Commander == "" {
		return "troops sighted" + english.Aside(party.Sighted)
	}
	var parts []string
	if party.IsHeadquarters {
		parts = append(parts, "headquarters")
	}
	for _, unit := range party.Units {
		parts = append(parts, unit.Get("name").Text()+english.Aside(unit.Get("what").Text()))
	}
	if len(Get(v, party.Side, "commanders").Items()) > 1 && party.Commander != v.Show(party.Side) {
		parts = append(parts, "under "+party.Commander)
	}
	return strings.Join(parts, ", ")
}

// MarksExplained gives the ruleset's explanation of the marks that follow the names of units, or "".
func MarksExplained(v *view.View) string {
	key, _ := Evaluate(v, "drawing.key")
	return key.Get("marks").Text()
}
