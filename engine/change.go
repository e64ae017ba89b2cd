package engine

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"warden/engine/internal/rules"
	"warden/engine/internal/shortcuts"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/internal/fault"
	"warden/internal/naming"
)

// This file changes things on behalf of rules and scripts: it sets attributes, and adds and removes units.

// mostUnits is the limit on the units of a campaign, with those that have been removed.
const mostUnits = 100_000

// unitAttributes returns the stored attributes of a unit, by slot. The caller must not change the list.
func (g *Game) unitAttributes() []*world.Attribute { return g.world.Schema.Class(value.Unit).Stored() }

// inPlay is false for a unit that has been removed, or has yet to be brought in.
func (g *Game) inPlay(unit *value.Ref) bool { return g.world.Slot(unit, world.Exists).Bool() }

// isRemovedUnit reports whether any value is a unit that is out of play.
func (g *Game) isRemovedUnit(v value.Value) bool { return v.Kind() == value.Unit && !g.inPlay(v.Ref()) }

// serves reports whether a unit is in play and under a commander.
func (g *Game) serves(unit, commander *value.Ref) bool {
	return g.inPlay(unit) && g.world.Slot(unit, world.Commander).Ref() == commander
}

// setAttribute changes an attribute on behalf of a rule.
func (g *Game) setAttribute(thing *value.Ref, a *world.Attribute, v value.Value) {
	if g.shapesTree(thing, a) {
		g.setInTree(thing, a, v)
	} else {
		g.storeAttribute(thing, a, v)
	}
}

// storeAttribute changes one thing alone. Setting where a unit is moves it, and ends its march.
func (g *Game) storeAttribute(thing *value.Ref, a *world.Attribute, v value.Value) {
	w := g.world
	isMove := thing.Class == value.Unit && a.Slot == world.At
	// A shortcut: all that follows the change is for the working or for a move.
	if !g.keepsWorking() && !isMove && !shortcuts.Off {
		w.Set(thing, a, v)
		return
	}
	old := w.Get(thing, a)
	w.Set(thing, a, v)
	now := w.Get(thing, a)
	if value.Equal(old, now) {
		return
	}
	if g.keepsWorking() && !a.Internal {
		g.note([]value.Value{thing.Value()}, "%s: %s is now %s (was %s)",
			g.nameWithID(thing), a.Name, w.Show(now), w.Show(old))
	}
	if isMove {
		g.abandonMarch(thing)
		g.recallNote(thing, now.Ref())
		g.meetFriends(thing.Value())
		g.fire(rules.Moved, thing.Value(), old, now)
	}
}

// removeUnit takes a unit out of play, unless it is out already.
func (g *Game) removeUnit(unit *value.Ref) {
	if !g.inPlay(unit) {
		return
	}
	g.world.SetExists(unit, false)
	g.note([]value.Value{unit.Value()}, "%s is removed from play", g.nameWithID(unit))
	g.fire(rules.Removed, unit.Value())
}

// restoreUnit brings back into play a unit that has been removed.
func (g *Game) restoreUnit(unit *value.Ref) {
	g.world.SetExists(unit, true)
	g.note([]value.Value{unit.Value()}, "%s enters play", g.nameWithID(unit))
}

// discardUnit removes a unit such as a messenger, and blanks it so that it takes no room in a saved game.
func (g *Game) discardUnit(unit *value.Ref) {
	g.removeUnit(unit)
	g.world.Forget(unit)
}

// addUnit brings a new unit into play, with a record of attributes. Its id is base, with a number if that is taken.
func (g *Game) addUnit(base string, attributes value.Value) *value.Ref {
	fault.Check(naming.CheckID(base))
	id := base
	for n := 2; g.world.LookupFolded(id) != nil; n++ {
		id = base + "_" + strconv.Itoa(n)
	}
	given := map[string]value.Value{}
	for _, field := range attributes.Fields() {
		if !field.Value.IsNull() {
			given[field.Name] = field.Value
		}
	}
	valueOf := func(a *world.Attribute) value.Value { return given[a.Name] }
	unit := g.newUnit(id, slices.Sorted(maps.Keys(given)), valueOf)
	g.note([]value.Value{unit.Value()}, "%s enters play", g.nameWithID(unit))
	return unit
}

// newUnit makes a unit. The attributes that are named get what valueOf gives, and the rest their defaults.
func (g *Game) newUnit(id string, names []string, valueOf func(*world.Attribute) value.Value) *value.Ref {
	w := g.world
	needed := []string{"kind", "side", "at"}
	if len(w.All(value.Place).Items()) == 0 {
		needed = []string{"kind", "side"}
	}
	for _, name := range needed {
		if !slices.Contains(names, name) {
			fault.Raise("A new unit needs a kind, a side and an at. %s was given only: %s.",
				id, strings.Join(names, ", "))
		}
	}
	unit := w.AddUnit(id)
	if unit.Index >= mostUnits {
		fault.Raise("A campaign cannot have more than %d units.", mostUnits)
	}
	w.SetSlot(unit, world.Exists, value.OfBool(true))
	for _, name := range append(needed, names...) { // what else can be set may depend on those that are needed
		a := fault.Must(g.rules.Settable(w, unit, name))
		w.Set(unit, a, valueOf(a))
	}
	isGiven := func(a *world.Attribute) bool { return slices.Contains(names, a.Name) }
	g.rules.SetDefaults(w, unit, isGiven)
	return unit
}
