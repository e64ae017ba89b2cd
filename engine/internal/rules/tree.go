package rules

import (
	"slices"

	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/internal/fault"
)

// This file walks the tree of units. Nothing is kept but each unit's parent, so a walk is as true as the world that it
// is handed. A commander's news is of different dates, and may put his units in a circle: no walk may count on an end.

// MostLevels is how many units may stand above another. It leaves room for a rule to set itself off at each level.
const MostLevels = 40

// ParentOf returns the unit above another, or nil. One that is out of play, or of another side, does not count.
func (f *Formations) ParentOf(w *world.World, unit *value.Ref) *value.Ref {
	parent := w.Slot(unit, f.Parent.Slot).Ref()
	if parent == nil || !w.Slot(parent, world.Exists).Bool() || !areAlike(w, unit, parent, world.Side) {
		return nil
	}
	return parent
}

func areAlike(w *world.World, a, b *value.Ref, slot int) bool {
	return w.Slot(a, slot).Ref() == w.Slot(b, slot).Ref()
}

// followed returns a unit's parent if it follows that, or nil.
func (f *Formations) followed(w *world.World, unit *value.Ref) *value.Ref {
	parent := f.ParentOf(w, unit)
	if parent == nil || !f.Follows.Holds(w, unit.Value(), parent.Value()) {
		return nil
	}
	return parent
}

// followedHere is followed, for a parent in the same place.
func (f *Formations) followedHere(w *world.World, unit *value.Ref) *value.Ref {
	if parent := w.Slot(unit, f.Parent.Slot).Ref(); parent == nil || !areAlike(w, unit, parent, world.At) {
		return nil
	}
	return f.followed(w, unit)
}

// climb goes up from a unit, a step at a time, until it gets to goal or can go no higher. It returns where it stops.
func climb(w *world.World, unit, goal *value.Ref, step ofUnit[*value.Ref]) *value.Ref {
	for level := 0; level < MostLevels && unit != goal; level++ {
		next := step(w, unit)
		if next == nil {
			break
		}
		unit = next
	}
	return unit
}

// reaching lists those of some units from which steps lead up to top. That is listed too, if it is among them.
func reaching(w *world.World, top *value.Ref, units value.Value, step ofUnit[*value.Ref]) []value.Value {
	const usualLength = 8
	found := w.Scratch.Make(min(units.Len(), usualLength))[:0]
	for _, unit := range units.Items() {
		if climb(w, unit.Ref(), top, step) == top {
			found = append(found, unit)
		}
	}
	return found
}

// Superiors lists a unit's parent, that one's parent, and so on, each once.
func (f *Formations) Superiors(w *world.World, unit *value.Ref) (line []value.Value) {
	for above := f.ParentOf(w, unit); above != nil && above != unit; above = f.ParentOf(w, above) {
		if len(line) > MostLevels || value.Contains(line, above.Value()) {
			break
		}
		line = append(line, above.Value())
	}
	return line
}

// Subordinates lists all the units under one, in the scenario's order. The caller may change the list.
func (f *Formations) Subordinates(w *world.World, unit *value.Ref) []value.Value {
	all := reaching(w, unit, unitsOfItsSide(w, unit), f.ParentOf)
	return slices.DeleteFunc(all, func(other value.Value) bool { return other.Ref() == unit })
}

func unitsOfItsSide(w *world.World, unit *value.Ref) value.Value {
	return w.UnitsOf(w.Slot(unit, world.Side).Ref())
}

// Members is Subordinates, less those of other commanders and all that are under them.
func (f *Formations) Members(w *world.World, unit *value.Ref) []value.Value {
	all := reaching(w, unit, unitsOfItsSide(w, unit), func(w *world.World, member *value.Ref) *value.Ref {
		if !areAlike(w, member, unit, world.Commander) {
			return nil
		}
		return f.ParentOf(w, member)
	})
	return slices.DeleteFunc(all, func(other value.Value) bool { return other.Ref() == unit })
}

func (f *Formations) formationOf(w *world.World, unit *value.Ref) *value.Ref {
	for range MostLevels {
		unit = f.ParentOf(w, unit)
		if unit == nil || f.IsFormation(w, unit) {
			return unit
		}
	}
	return nil
}

func (f *Formations) columnHead(w *world.World, unit *value.Ref) *value.Ref {
	return climb(w, unit, nil, f.followedHere)
}

// ColumnUnder lists a unit and all that follow it in its own place, in the scenario's order.
func (f *Formations) ColumnUnder(w *world.World, unit *value.Ref) []value.Value {
	place := w.Slot(unit, world.At).Ref()
	if place == nil {
		return nil
	}
	return reaching(w, unit, w.UnitsAt(place), f.followedHere)
}

// LeadingUnit returns the highest unit that a unit follows, wherever that is, or else the unit itself.
func (f *Formations) LeadingUnit(w *world.World, unit *value.Ref) *value.Ref {
	return climb(w, unit, nil, f.followed)
}

func (f *Formations) ledBy(w *world.World, unit *value.Ref) []value.Value {
	return reaching(w, unit, unitsOfItsSide(w, unit), f.followed)
}

// CheckParent returns an error if a unit has a parent of another side, or is in a circle, or is too far down.
func (f *Formations) CheckParent(w *world.World, unit *value.Ref) error {
	parent := w.Slot(unit, f.Parent.Slot).Ref()
	if parent == nil || !w.Slot(parent, world.Exists).Bool() {
		return nil
	}
	name, key := w.Name(unit), f.Parent.Name
	line := f.Superiors(w, unit)
	switch {
	case parent == unit:
		return fault.New("%s cannot be its own %s: that is a circle. Name another unit, or none.", name, key)
	case !areAlike(w, unit, parent, world.Side):
		return fault.New("%s (%s) cannot have %s (%s) as its %s. Name a unit of the same side, or none.",
			name, w.Show(w.Slot(unit, world.Side)), w.Name(parent), w.Show(w.Slot(parent, world.Side)), key)
	case f.ParentOf(w, line[len(line)-1].Ref()) == unit:
		circle := name + " is under "
		for _, above := range line {
			circle += w.Show(above) + ", which is under "
		}
		return fault.New("%s%s: that is a circle. Give one of them another %s, or none.", circle, name, key)
	case len(line) > MostLevels:
		return fault.New("%s has more than %d units above it. Give it a %s that is higher up.", name, MostLevels, key)
	}
	return nil
}
