package world

import (
	"slices"

	"warden/engine/internal/shortcuts"
	"warden/engine/internal/value"
	"warden/internal/fault"
)

// SetClock moves the world to a moment.
func (w *World) SetClock(turn int, time value.Number) {
	if turn != w.Turn {
		w.changed(ReadTurn)
	}
	if time != w.Time {
		w.changed(ReadTime)
	}
	w.Turn, w.Time = turn, time
}

// SetOption changes an option in this world alone.
func (w *World) SetOption(index int, v value.Value) {
	w.Options = slices.Clone(w.Options)
	w.Options[index] = v
	w.changed(readSettings)
}

// Set stores a value on behalf of a rule, and raises a fault if it does not fit.
// A unit's side and commander follow each other, and so do the relations of two sides.
func (w *World) Set(ref *value.Ref, a *Attribute, v value.Value) {
	if a.Fixed || a.Derive != nil {
		fault.Raise("A %s's %s is worked out by Warden, and cannot be set.", ref.Class, a.Name)
	}
	if !a.Type.takesAsItIs(v) {
		var err error
		v, err = w.Coerce(a.Type, v)
		if err != nil {
			fault.Raise("The %s of %s cannot be set. %s", a.Name, ref.ID, err)
		}
	}
	if v.IsNull() && isRequired(ref.Class, a.Slot) {
		fault.Raise("%s must have a %s.", ref.ID, a.Name)
	}
	if ref.Class == value.Side && RelationListedIn(a.Slot) != Enemy {
		w.setRelations(ref, a.Slot, v)
		return
	}
	w.Store(ref, a, v)
	if ref.Class != value.Unit {
		return
	}
	switch a.Slot {
	case Commander:
		w.SetSlot(ref, Side, w.Slot(v.Ref(), Side))
	case Side:
		if commanders := w.CommandersOf(v.Ref()).Items(); !value.Contains(commanders, w.Slot(ref, Commander)) {
			w.SetSlot(ref, Commander, commanders[0])
		}
	}
}

// takesAsItIs is a quick test that Coerce would return a value unchanged.
// A type asks nothing more of a flag, a thing or a whole number than its kind.
func (t *Type) takesAsItIs(v value.Value) bool {
	kind := v.Kind()
	isSimple := kind == value.Flag || kind.IsThing() || v.IsWhole()
	return kind == t.Kind && isSimple && !shortcuts.Off
}

// isRequired reports whether a rule may not set a slot to null.
func isRequired(class value.Kind, slot int) bool {
	if class == value.Unit && (slot == Side || slot == Kind || slot == Commander) {
		return true
	}
	return slot == Name
}

// SetSlot stores a value that is already of the right type, in a thing that this world knows.
func (w *World) SetSlot(ref *value.Ref, slot int, v value.Value) {
	if t := &w.things[ref.Class][ref.Index]; !value.Identical(t.slots[slot], v) {
		w.replace(ref, t, slot, v)
	}
}

// replace is SetSlot for a value that is not identical to the old one. t is the thing that ref names.
// It logs the change, and sees to the caches and indexes that depend on the slot.
func (w *World) replace(ref *value.Ref, t *thing, slot int, v value.Value) {
	old := t.slots[slot]
	kind := v.Kind()
	mayBeEqual := kind == old.Kind() && kind >= value.Numeric && kind <= value.Record
	if mayBeEqual && value.Equal(old, v) {
		return
	}
	if w.logging {
		w.log = append(w.log, change{ref: ref, slot: slot, old: old})
	}
	if t.shared {
		t.slots = w.Scratch.clone(t.slots)
		t.shared = false
	}
	w.changed(PartOf(ref.Class, slot))
	switch {
	case slot <= Aliases:
		t.slots[slot] = v
		w.dropNameCaches(ref.Class)
	case slot > Exists || ref.Class != value.Unit:
		t.slots[slot] = v
	default: // a unit's side, kind, commander, place or existence
		if slot != At {
			w.unitLists = w.unitLists[:0]
			w.dropNameCaches(value.Unit)
		}
		w.removeOccupant(ref, t.slots)
		t.slots[slot] = v
		w.addOccupant(ref, t.slots)
	}
}

// ClearSlots gives some slots of a thing the values that they have before anything is set.
func (w *World) ClearSlots(ref *value.Ref, slots []int) {
	t, zeros := &w.things[ref.Class][ref.Index], w.Schema.classes[ref.Class].zeros
	for _, slot := range slots {
		if !value.Identical(t.slots[slot], zeros[slot]) {
			w.replace(ref, t, slot, zeros[slot])
		}
	}
}

// Forget blanks all but the names of a unit that is gone, so that nothing depends on when it was last heard of.
func (w *World) Forget(unit *value.Ref) {
	for slot, zero := range w.Schema.classes[value.Unit].zeros {
		if slot > Aliases {
			w.SetSlot(unit, slot, zero)
		}
	}
}
