package world

import (
	"slices"
	"strings"

	"warden/internal/engine/value"
	"warden/internal/fault"
)

// change is one entry of the undo log: a slot's old value, or a function that undoes something else.
type change struct {
	ref  *value.Ref
	slot int
	old  value.Value
	undo func()
}

// Begin starts to log changes.
func (w *World) Begin() { w.logging = true }

// OnRollback adds something outside the world to what Rollback undoes.
func (w *World) OnRollback(undo func()) {
	if w.logging {
		w.log = append(w.log, change{undo: undo})
	}
}

// Commit keeps the changes since Begin.
func (w *World) Commit() { w.logging, w.log = false, w.log[:0] }

// Rollback takes back the changes since Begin.
func (w *World) Rollback() {
	w.logging = false
	for _, c := range slices.Backward(w.log) {
		if c.undo != nil {
			c.undo()
		} else {
			w.SetSlot(c.ref, c.slot, c.old)
		}
	}
	w.Commit()
}

// SetClock moves the world to a moment.
func (w *World) SetClock(turn int, time value.Number) {
	if turn != w.Turn {
		w.changed(readSettings)
	}
	if time != w.Time {
		w.changed(ReadTime)
	}
	w.Turn, w.Time = turn, time
}

// SetSlot stores a value that is already of the right type.
func (w *World) SetSlot(ref *value.Ref, slot int, v value.Value) {
	if !value.Identical(w.things[ref.Class][ref.Index].slots[slot], v) {
		w.replace(ref, slot, v)
	}
}

func (w *World) replace(ref *value.Ref, slot int, v value.Value) {
	t := &w.things[ref.Class][ref.Index]
	old := t.slots[slot]
	if kind := v.Kind(); kind == old.Kind() && kind >= value.Numeric && kind <= value.Record && value.Equal(old, v) {
		return
	}
	if w.logging {
		w.log = append(w.log, change{ref: ref, slot: slot, old: old})
	}
	if t.shared {
		t.slots, t.shared = w.Scratch.copy(t.slots), false
	}
	if w.changed(PartOf(ref.Class, slot)); slot > Exists {
		t.slots[slot] = v
		return
	}
	if slot <= Aliases {
		w.namesakes[ref.Class] = nil
	}
	if slot <= Aliases && ref.Class == value.Place {
		w.placesByName = nil
	}
	if ref.Class != value.Unit || slot < Side {
		t.slots[slot] = v
		return
	}
	if slot != At {
		w.unitLists = w.unitLists[:0]
		w.namesakes[ref.Class] = nil
	}
	w.occupy(ref, t.slots, false)
	t.slots[slot] = v
	w.occupy(ref, t.slots, true)
}

// occupy adds a unit to the list of its place, or takes it off. The lists are
// replaced rather than changed, because rules may be holding them.
func (w *World) occupy(unit *value.Ref, slots []value.Value, present bool) {
	place := slots[At].Ref()
	if place == nil || !slots[Exists].Bool() {
		return
	}
	units := w.occupants[place.Index].Items()
	i := 0
	for i < len(units) && units[i].Index() < unit.Index {
		i++
	}
	var now []value.Value
	switch {
	case present:
		now = w.Scratch.Make(len(units) + 1)
		if now[i] = unit.Value(); len(units) > 0 {
			copy(now, units[:i])
			copy(now[i+1:], units[i:])
		}
	case i == 0:
		now = units[1:]
	case i == len(units)-1:
		now = units[:i]
	default:
		now = slices.Concat(units[:i], units[i+1:])
	}
	w.occupants[place.Index] = value.OfList(now)
}

// Set stores a value on behalf of a rule, and raises a fault if it does not fit.
// A unit's side and commander follow each other.
func (w *World) Set(ref *value.Ref, a *Attribute, v value.Value) {
	if a.Fixed || a.Derive != nil {
		fault.Raise("A %s's %s is worked out by Warden, and cannot be set.", ref.Class, a.Name)
	}
	var err error
	if kind := v.Kind(); kind != a.Type.Kind || kind != value.Flag && !kind.IsThing() && !v.IsWhole() {
		v, err = w.Coerce(a.Type, v)
	}
	if err != nil {
		fault.Raise("The %s of %s cannot be set. %s", a.Name, ref.ID, err)
	}
	isUnit := ref.Class == value.Unit
	if v.IsNull() && (a.Slot == Name || isUnit && a.Slot >= Side && a.Slot <= Commander) {
		fault.Raise("%s must have a %s.", ref.ID, a.Name)
	}
	w.SetSlot(ref, a.Slot, v)
	switch {
	case isUnit && a.Slot == Commander:
		w.SetSlot(ref, Side, w.Slot(v.Ref(), Side))
	case isUnit && a.Slot == Side:
		if commanders := w.CommandersOf(v.Ref()).Items(); !value.Contains(commanders, w.Slot(ref, Commander)) {
			w.SetSlot(ref, Commander, commanders[0])
		}
	}
}

// AddUnit makes a unit with an id that is not in use. It does not exist until
// its Exists slot is set.
func (w *World) AddUnit(id string) *value.Ref {
	unit := &value.Ref{Class: value.Unit, Index: len(w.units), ID: id}
	w.Admit(unit)
	w.OnRollback(func() {
		w.units, w.things[value.Unit] = w.units[:unit.Index], w.things[value.Unit][:unit.Index]
		delete(w.unitsByID, id)
		delete(w.byLowerID, strings.ToLower(id))
	})
	return unit
}

// Admit makes room for a unit of another world that this one has not heard of.
func (w *World) Admit(unit *value.Ref) {
	w.enrol(unit)
	w.things[value.Unit][unit.Index] = w.blank(unit)
}

func (w *World) enrol(unit *value.Ref) {
	for len(w.units) <= unit.Index {
		w.units, w.things[value.Unit] = append(w.units, nil), append(w.things[value.Unit], thing{})
	}
	w.units[unit.Index], w.unitsByID[unit.ID], w.byLowerID[strings.ToLower(unit.ID)] = unit, unit, unit
}

// Copy takes some slots of a thing from another world.
func (w *World) Copy(from *World, ref *value.Ref, slots []int) {
	if !w.Knows(ref) {
		w.Admit(ref)
	}
	ours, theirs := &w.things[ref.Class][ref.Index], &from.things[ref.Class][ref.Index]
	if ours.shared && theirs.shared && ref.Class != value.Side && ref.Class != value.Commander {
		return // both are as the scenario printed it
	}
	source := theirs.slots
	for i := differing(ours.slots, source, slots, 0); i < len(slots); i = differing(ours.slots, source, slots, i+1) {
		if slot := slots[i]; ref.Class == value.Unit && slot > Exists && !ours.shared && !w.logging {
			ours.slots[slot] = source[slot]
			w.changed(ReadUnitState)
		} else {
			w.replace(ref, slot, source[slot])
		}
	}
}

// differing finds the next of some slots, from an index on, in which a and b may differ.
func differing(a, b []value.Value, slots []int, from int) int {
	for from < len(slots) && value.Identical(a[slots[from]], b[slots[from]]) {
		from++
	}
	return from
}

// SetOption changes an option in this world alone.
func (w *World) SetOption(index int, v value.Value) {
	w.Options = slices.Clone(w.Options)
	w.Options[index] = v
	w.changed(readSettings)
}

// Forget blanks all but the name of a unit that is gone, so that nothing depends on when it was last heard of.
func (w *World) Forget(unit *value.Ref) {
	for slot, zero := range w.Schema.classes[value.Unit].zeros {
		if slot > Aliases {
			w.SetSlot(unit, slot, zero)
		}
	}
}
