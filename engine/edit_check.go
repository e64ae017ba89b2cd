package engine

import (
	"slices"

	"warden/engine/internal/rules"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/internal/english"
	"warden/internal/fault"
)

// This file refuses an edit that brings about what a scenario would be refused for. Play may have done so already,
// and that must not stand in the way of an edit, so the game is judged both before and after.

// soundness is what a scenario would be judged by, as a game stands.
type soundness struct {
	breaches []rules.Breach
	inRange  []limited // the numbers that are within their limits
}

// limited is a number of one thing that has limits.
type limited struct {
	thing     *value.Ref
	attribute *world.Attribute
}

// soundness judges the game as it stands. A check that cannot be worked out ends the judging, since the edit that
// follows may be there to mend that.
func (g *Game) soundness() (s soundness) {
	w := g.world
	explain := w.Explain
	w.Explain = nil
	defer func() { w.Explain = explain }()
	_ = fault.Try(func() { s.breaches = g.rules.Breaches(w) })
	for _, class := range value.Classes() {
		for _, a := range w.Schema.Class(class).Stored() {
			if spec := g.rules.Attributes[a]; spec == nil || a.Internal || spec.Min == nil && spec.Max == nil {
				continue
			}
			for _, thing := range w.All(class).Items() {
				if number := (limited{thing.Ref(), a}); w.Has(number.thing, a) && g.checkLimits(number) == nil {
					s.inRange = append(s.inRange, number)
				}
			}
		}
	}
	return s
}

// checkLimits returns an error if a number is outside its limits, or if they cannot be worked out.
func (g *Game) checkLimits(n limited) (err error) {
	defer fault.Catch(&err)
	return g.rules.Attributes[n.attribute].CheckRange(g.world, g.world.Get(n.thing, n.attribute), n.thing.Value())
}

// checkResult refuses whatever the edit has made unsound. It warns of what was unsound before and still is, and of all
// that the rules only doubt in what was edited.
func (e *editor) checkResult(before soundness) {
	for _, number := range before.inRange {
		if e.isRemovedUnit(number.thing.Value()) || !e.world.Has(number.thing, number.attribute) {
			continue
		}
		if err := e.checkLimits(number); err != nil {
			fault.Raise("This edit would leave %s wrong: %s Set that too.", e.nameWithID(number.thing), err)
		}
	}
	for _, breach := range e.rules.Breaches(e.world) {
		wasSo := slices.ContainsFunc(before.breaches, func(earlier rules.Breach) bool {
			return earlier.Check == breach.Check && earlier.Thing == breach.Thing && earlier.Refuses
		})
		wasEdited := slices.ContainsFunc(e.made, func(made assignment) bool { return made.thing == breach.Thing })
		switch {
		case breach.Refuses && !wasSo:
			fault.Raise("The rules do not allow what this edit would leave. %s", breach.Message)
		case breach.Refuses || wasEdited:
			e.warn("%s", breach.Message)
		}
	}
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
		side := w.Slot(unit, world.Side)
		setsItsSide := func(made assignment) bool { return made.thing == unit && made.attribute.Slot == world.Side }
		own := w.CommandersOf(side.Ref())
		if slices.ContainsFunc(e.made, setsItsSide) && !value.Contains(own.Items(), v) {
			fault.Raise("%s needs a commander of its own side, which this edit makes %s. Use %s.",
				unit.ID, side, english.Series(own.Texts(), "or"))
		}
	}
}
