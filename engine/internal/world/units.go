package world

import (
	"slices"
	"strings"

	"warden/engine/internal/shortcuts"
	"warden/engine/internal/value"
)

// AddUnit makes a unit with an id that is not in use. It does not exist until its Exists slot is set.
func (w *World) AddUnit(id string) *value.Ref {
	unit := &value.Ref{Class: value.Unit, Index: len(w.units), ID: id}
	w.Admit(unit)
	w.OnRollback(func() {
		w.units = w.units[:unit.Index]
		w.things[value.Unit] = w.things[value.Unit][:unit.Index]
		delete(w.unitsByID, id)
		delete(w.unitsByLowerID, strings.ToLower(id))
	})
	return unit
}

// Admit makes room for a unit of another world that this one has not heard of. Its attributes start as zero.
func (w *World) Admit(unit *value.Ref) {
	w.enrol(unit)
	w.things[value.Unit][unit.Index] = w.blank(unit)
}

// enrol enters a unit under its index and its id, and leaves its slots to the caller.
func (w *World) enrol(unit *value.Ref) {
	for len(w.units) <= unit.Index {
		w.units = append(w.units, nil)
		w.things[value.Unit] = append(w.things[value.Unit], thing{})
	}
	w.units[unit.Index] = unit
	w.unitsByID[unit.ID] = unit
	w.unitsByLowerID[strings.ToLower(unit.ID)] = unit
}

// LookupFolded returns a unit, even a removed one, whose id differs from this at most in letter case; or nil.
func (w *World) LookupFolded(id string) *value.Ref { return w.unitsByLowerID[strings.ToLower(id)] }

// UnitsOf lists the units of a side or a commander, or of everyone for nil, in the scenario's order.
func (w *World) UnitsOf(owner *value.Ref) value.Value {
	key := unitListKey{owner: owner}
	if list, isCached := w.cachedUnits(key); isCached {
		return list
	}
	return w.listUnits(key, func(unit *value.Ref) bool {
		return owner == nil || w.Slot(unit, Side).Ref() == owner || w.Slot(unit, Commander).Ref() == owner
	})
}

// UnitsOfKinds lists the units of some kinds, in the scenario's order.
// The list is cached under the address of kinds, so what that points to must never change.
func (w *World) UnitsOfKinds(kinds *[]string) value.Value {
	key := unitListKey{kinds: kinds}
	if list, isCached := w.cachedUnits(key); isCached {
		return list
	}
	return w.listUnits(key, func(unit *value.Ref) bool { return slices.Contains(*kinds, w.Slot(unit, Kind).Text()) })
}

// unitList is a cached result of UnitsOf or UnitsOfKinds. It cannot be out of date, since replace drops them all
// whenever a unit comes, goes, or changes its kind, side or commander.
type unitList struct {
	key   unitListKey
	units value.Value
}

// unitListKey is the argument of UnitsOf or of UnitsOfKinds.
type unitListKey struct {
	owner *value.Ref
	kinds *[]string
}

// cachedUnits returns a list of units, and whether it is cached. Either way, the units count as read.
func (w *World) cachedUnits(key unitListKey) (value.Value, bool) {
	w.Scratch.Reads |= ReadUnits
	for i := range w.unitLists {
		if cached := &w.unitLists[i]; cached.key == key {
			return cached.units, true
		}
	}
	return value.Null(), false
}

// listUnits lists the units that exist and are wanted, and caches the list.
func (w *World) listUnits(key unitListKey, wanted func(*value.Ref) bool) value.Value {
	units := w.filter(value.Unit, func(unit *value.Ref) bool { return w.Slot(unit, Exists).Bool() && wanted(unit) })
	if !shortcuts.Off {
		w.unitLists = append(w.unitLists, unitList{key: key, units: units})
	}
	return units
}

// UnitsAt lists the units in a place, in the scenario's order.
func (w *World) UnitsAt(place *value.Ref) value.Value { return w.Occupants(place.Index) }

// Occupants is UnitsAt by a place's index.
func (w *World) Occupants(place int) value.Value {
	w.Scratch.Reads |= ReadUnits
	return w.occupants[place]
}

// IsVacant reports whether there is no unit in a place, by its index.
func (w *World) IsVacant(place int) bool { return w.Occupants(place).Len() == 0 }

// Identity gives the slots, up to Exists, of a unit from [World.UnitsAt]. The caller must not change or keep them.
// They are what [World.Slot] would give: such a unit is known, and listing it counted as a read of these slots.
func (w *World) Identity(occupant value.Value) *[Exists + 1]value.Value {
	return (*[Exists + 1]value.Value)(w.things[value.Unit][occupant.Index()].slots)
}

// addOccupant adds a unit to the list of the place that its slots put it in, if any.
// A list is replaced and never changed, because rules may be holding it.
func (w *World) addOccupant(unit *value.Ref, slots []value.Value) {
	place := standsAt(slots)
	if place == nil {
		return
	}
	before := w.occupants[place.Index].Items()
	i := rankAmong(before, unit)
	after := w.Scratch.Make(len(before) + 1)
	after[i] = unit.Value()
	if len(before) > 0 {
		copy(after, before[:i])
		copy(after[i+1:], before[i:])
	}
	w.occupants[place.Index] = value.OfList(after)
}

// removeOccupant is the reverse of addOccupant.
func (w *World) removeOccupant(unit *value.Ref, slots []value.Value) {
	place := standsAt(slots)
	if place == nil {
		return
	}
	before := w.occupants[place.Index].Items()
	var after []value.Value
	switch i := rankAmong(before, unit); i {
	case 0:
		after = before[1:]
	case len(before) - 1:
		after = before[:i]
	default:
		after = slices.Concat(before[:i], before[i+1:])
	}
	w.occupants[place.Index] = value.OfList(after)
}

// standsAt returns the place of a unit with these slots, or nil if it has none or does not exist.
func standsAt(slots []value.Value) *value.Ref {
	if slots[At].IsNull() || !slots[Exists].Bool() {
		return nil
	}
	return slots[At].Ref()
}

// rankAmong returns where a unit is, or belongs, in a list that is in the scenario's order.
func rankAmong(units []value.Value, unit *value.Ref) int {
	i := 0
	for i < len(units) && units[i].Index() < unit.Index {
		i++
	}
	return i
}
