package world

import (
	"slices"

	"warden/engine/internal/shortcuts"
	"warden/engine/internal/value"
)

// WithoutUnits returns a copy of a world, less its units. The copy shares the slots of each thing with its original
// until it writes to them, so the original must never change again.
func (w *World) WithoutUnits() *World {
	c := &World{unitsByID: map[string]*value.Ref{}, unitsByLowerID: map[string]*value.Ref{}}
	c.copyAllButUnits(w)
	return c
}

// Clone returns a copy of a world. As with [World.WithoutUnits], the original must never change again.
func (w *World) Clone() *World {
	c := w.WithoutUnits()
	c.CopyUnits(w)
	return c
}

// Reset makes w what from.WithoutUnits would give, in the memory that it has.
// No list that was made in w may be read again.
func (w *World) Reset(from *World) {
	if shortcuts.Off {
		*w = *from.WithoutUnits()
		return
	}
	clear(w.unitsByID)
	clear(w.unitsByLowerID)
	w.Scratch.reset()
	*w = World{
		Scratch:        w.Scratch,
		things:         w.things,
		units:          w.units[:0],
		unitsByID:      w.unitsByID,
		unitsByLowerID: w.unitsByLowerID,
		occupants:      w.occupants,
		unitLists:      w.unitLists[:0],
	}
	w.copyAllButUnits(from)
}

func (w *World) copyAllButUnits(from *World) {
	w.Schema = from.Schema
	w.Options = from.Options
	w.Calendar = from.Calendar
	w.Turn, w.Time = from.Turn, from.Time
	w.atlas = from.atlas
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

// CopyUnits gives a copy that has no units those of its original, which must never change again.
func (w *World) CopyUnits(from *World) {
	copy(w.occupants, from.occupants)
	for _, unit := range from.units {
		if unit != nil {
			w.enrol(unit)
			w.things[value.Unit][unit.Index] = thing{slots: from.things[value.Unit][unit.Index].slots, shared: true}
		}
	}
}

// Copy takes some slots of a thing from another world of the same scenario.
// It admits a unit that this world has not heard of.
func (w *World) Copy(from *World, ref *value.Ref, slots []int) {
	if !w.Knows(ref) {
		w.Admit(ref)
	}
	ours, theirs := &w.things[ref.Class][ref.Index], &from.things[ref.Class][ref.Index]
	if shortcuts.Off {
		for _, slot := range slots {
			w.SetSlot(ref, slot, theirs.slots[slot])
		}
		return
	}
	// A thing that neither world has written to is as the scenario began, in every slot that a commander may be sent.
	// Sides and commanders are the exception, since a belief begins without what only their owners know.
	beganAlike := ref.Class != value.Side && ref.Class != value.Commander
	if ours.shared && theirs.shared && beganAlike {
		return
	}
	wanted := theirs.slots
	i := firstDifference(ours.slots, wanted, slots, 0)
	for i < len(slots) {
		slot := slots[i]
		isUnitState := ref.Class == value.Unit && slot > Exists
		if isUnitState && !ours.shared && !w.logging {
			// There is nothing to log, to unshare or to index, so this is all that replace would do.
			ours.slots[slot] = wanted[slot]
			w.changed(ReadUnitState)
		} else {
			w.replace(ref, ours, slot, wanted[slot])
		}
		i = firstDifference(ours.slots, wanted, slots, i+1)
	}
}

// firstDifference returns the index of the first of some slots, from an index on, in which a and b are not identical;
// or len(slots). Most are identical, and a loop of its own with no calls in it passes over them quickly.
//
//go:noinline
func firstDifference(a, b []value.Value, slots []int, from int) int {
	b = b[:len(a)] // which spares Go a check of bounds for each slot
	for i, slot := range slots[from:] {
		if !value.Identical(a[slot], b[slot]) {
			return from + i
		}
	}
	return len(slots)
}
