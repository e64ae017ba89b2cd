package world

import (
	"slices"

	"warden/internal/engine/value"
)

// A copy shares the slots of each thing with its original, which must not change again, until it writes to them.

// WithoutUnits returns a copy of a world, less its units.
func (w *World) WithoutUnits() *World {
	c := &World{unitsByID: map[string]*value.Ref{}, byLowerID: map[string]*value.Ref{}}
	c.copyMap(w)
	return c
}

// Clone returns a copy of a world.
func (w *World) Clone() *World {
	c := w.WithoutUnits()
	c.CopyUnits(w)
	return c
}

// Reset makes w what from.WithoutUnits would give, in the memory that it has. No list that was made in w may be read again.
func (w *World) Reset(from *World) {
	clear(w.unitsByID)
	clear(w.byLowerID)
	w.Scratch.reset()
	*w = World{Scratch: w.Scratch, things: w.things, units: w.units[:0], unitsByID: w.unitsByID, byLowerID: w.byLowerID,
		occupants: w.occupants, unitLists: w.unitLists[:0]}
	w.copyMap(from)
}

func (w *World) copyMap(from *World) {
	w.Schema, w.Options, w.Calendar, w.Turn, w.Time, w.atlas = from.Schema, from.Options, from.Calendar, from.Turn, from.Time, from.atlas
	w.occupants = slices.Grow(w.occupants[:0], len(from.occupants))
	for range from.occupants {
		w.occupants = append(w.occupants, value.OfList(nil))
	}
	for class, things := range from.things {
		if value.Kind(class) == value.Unit {
			things = nil
		}
		w.things[class] = append(w.things[class][:0], things...)
		for i := range things {
			w.things[class][i].shared = true
		}
	}
}

// CopyUnits gives a copy that has no units those of its original.
func (w *World) CopyUnits(from *World) {
	copy(w.occupants, from.occupants)
	for _, unit := range from.units {
		if unit != nil {
			w.enrol(unit)
			w.things[value.Unit][unit.Index] = thing{from.things[value.Unit][unit.Index].slots, true}
		}
	}
}
