package engine

import (
	"slices"

	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/internal/english"
	"warden/internal/fault"
)

// This file judges what an edit leaves. The referee may overrule the ruleset, so what breaks only that is a warning.

// warnOfBreaches warns of each check of the rules that the game now fails. One that would only be a warning in a
// scenario is given just for what has been edited.
func (e *editor) warnOfBreaches() {
	e.rules.Breaches(e.world, func(thing *value.Ref, message string, refuses bool) {
		if refuses || e.hasEdited(thing) {
			e.warn("%s", message)
		}
	})
}

// warnOfLimits warns of each number of an edited thing that is outside its limits, which may depend on what was set.
func (e *editor) warnOfLimits() {
	w := e.world
	for _, class := range value.Classes() {
		for _, thing := range w.All(class).Items() {
			if !e.hasEdited(thing.Ref()) {
				continue
			}
			for _, a := range w.Schema.Class(class).Stored() {
				if err := e.checkLimits(thing.Ref(), a); err != nil {
					e.warn("This leaves %s wrong: %s", e.nameWithID(thing.Ref()), err)
				}
			}
		}
	}
}

func (e *editor) hasEdited(thing *value.Ref) bool {
	return slices.ContainsFunc(e.made, func(made assignment) bool { return made.thing == thing })
}

// checkLimits returns an error if a thing has a number that is outside its limits, or if they cannot be worked out.
func (g *Game) checkLimits(thing *value.Ref, a *world.Attribute) (err error) {
	defer fault.Catch(&err)
	spec := g.rules.Attributes[a]
	if spec == nil || a.Internal || spec.Min == nil && spec.Max == nil || !g.world.Has(thing, a) {
		return nil
	}
	return spec.CheckRange(g.world, g.world.Get(thing, a), thing.Value())
}

// checkUnitMayHave raises a fault for a place, a kind or a commander that a unit could not have in a scenario.
func (e *editor) checkUnitMayHave(unit *value.Ref, a *world.Attribute, v value.Value) {
	w := e.world
	switch a.Slot {
	case world.At:
		if v.IsNull() && len(w.All(value.Place).Items()) > 0 {
			fault.Raise("A unit must stand somewhere. To take it out of play, use --remove %s.", unit.ID)
		}
	case world.Kind:
		for _, removal := range e.rules.Removals("kind") {
			if removal.Name() == v.Text() {
				fault.Raise("That kind is removed at %s. Choose another.", removal.Where)
			}
		}
	case world.Commander:
		if v.IsNull() {
			fault.Raise("Every unit needs a commander. Name one, or take it out of play. "+
				"That is done with --remove %s.", unit.ID)
		}
		side := w.Slot(unit, world.Side)
		setsItsSide := func(made assignment) bool { return made.thing == unit && made.attribute.Slot == world.Side }
		own := w.CommandersOf(side.Ref())
		if slices.ContainsFunc(e.made, setsItsSide) && !value.Contains(own.Items(), v) {
			fault.Raise("%s needs a commander of its own side, which this edit makes %s. Use %s.",
				unit.ID, side, english.Series(own.Texts(), "or"))
		}
	}
}
