package engine

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"warden/internal/engine/rules"
	"warden/internal/engine/value"
	"warden/internal/engine/world"
	"warden/internal/fault"
	"warden/internal/naming"
)

const mostUnits = 100_000

// Set changes an attribute on behalf of a rule. Setting where a unit is moves it.
func (g *Game) Set(thing *value.Ref, a *world.Attribute, v value.Value) {
	w := g.World
	if w.Explain == nil && (thing.Class != value.Unit || a.Slot != world.At) {
		w.Set(thing, a, v)
		return
	}
	old := w.Get(thing, a)
	w.Set(thing, a, v)
	now := w.Get(thing, a)
	if value.Equal(old, now) {
		return
	}
	if w.Explain != nil && !a.Internal {
		g.Explain([]value.Value{thing.Value()}, "%s: %s is now %s (was %s)", g.label(thing), a.Name, w.Show(now), w.Show(old))
	}
	if thing.Class == value.Unit && a.Slot == world.At {
		w.SetSlot(thing, world.NextPlace, value.Null())
		w.SetSlot(thing, world.Route, value.OfList(nil))
		g.fire(rules.Moved, thing.Value(), old, now)
	}
}

// Remove takes a unit out of play.
func (g *Game) Remove(unit *value.Ref) {
	if !g.World.Slot(unit, world.Exists).Bool() {
		return
	}
	g.World.SetSlot(unit, world.Exists, value.OfBool(false))
	g.Explain([]value.Value{unit.Value()}, "%s is removed from play", g.label(unit))
	g.fire(rules.Removed, unit.Value())
}

// Restore brings back into play a unit that has been removed.
func (g *Game) Restore(unit *value.Ref) {
	g.World.SetSlot(unit, world.Exists, value.OfBool(true))
	g.Explain([]value.Value{unit.Value()}, "%s enters play", g.label(unit))
}

// Discard removes a unit that was only ever a means, and blanks it so that it takes no room in the record.
func (g *Game) Discard(unit *value.Ref) {
	g.Remove(unit)
	g.World.Forget(unit)
}

// AddUnit brings a new unit into play. Its id is base, with a number added if that is taken.
func (g *Game) AddUnit(base string, attributes value.Value) *value.Ref {
	fault.Check(naming.CheckID(base))
	id := base
	for n := 2; g.World.LookupFolded(id) != nil; n++ {
		id = base + "_" + strconv.Itoa(n)
	}
	given := map[string]value.Value{}
	for _, field := range attributes.Fields() {
		if !field.Value.IsNull() {
			given[field.Name] = field.Value
		}
	}
	unit := g.newUnit(id, slices.Sorted(maps.Keys(given)), func(unit *value.Ref, a *world.Attribute) {
		g.World.Set(unit, a, given[a.Name])
	})
	g.Explain([]value.Value{unit.Value()}, "%s enters play", g.label(unit))
	return unit
}

// newUnit makes a unit, and calls set for each of the attributes named, its kind and side first.
func (g *Game) newUnit(id string, names []string, set func(*value.Ref, *world.Attribute)) *value.Ref {
	w := g.World
	needed := []string{"kind", "side", "at"}
	if len(w.All(value.Place).Items()) == 0 {
		needed = needed[:2]
	}
	if slices.ContainsFunc(needed, func(name string) bool { return !slices.Contains(names, name) }) {
		fault.Raise("A new unit needs a kind, a side and an at. %s was given only: %s.", id, strings.Join(names, ", "))
	}
	unit := w.AddUnit(id)
	if unit.Index >= mostUnits {
		fault.Raise("A campaign cannot have more than %d units.", mostUnits)
	}
	w.SetSlot(unit, world.Exists, value.OfBool(true))
	for _, name := range append(needed, names...) {
		a, err := g.Rules.Settable(w, unit, name)
		fault.Check(err)
		set(unit, a)
	}
	g.Rules.SetDefaults(w, unit, func(a *world.Attribute) bool { return slices.Contains(names, a.Name) })
	return unit
}
