package world

import (
	"maps"
	"slices"

	"warden/engine/internal/shortcuts"
	"warden/engine/internal/value"
	"warden/internal/fault"
)

// Saved is a world as it is stored: by id and attribute name, so that it can be
// read under rules that have gained attributes since.
type Saved struct {
	Turn int          `json:"turn"`
	Time value.Number `json:"time"`
	// Units are in order, each with the attributes that are not zero.
	Units []SavedThing `json:"units"`
	// Changed holds, by class, what differs from the start of the scenario.
	Changed map[string][]SavedThing `json:"changed"`
	// Lineup is set by the caller, and for the truth alone, since all the worlds of a game have the same.
	Lineup
}

// SavedThing is one thing in a [Saved].
type SavedThing struct {
	ID         string                 `json:"id"`
	Attributes map[string]value.Value `json:"is"`
}

// Save notes how the world differs from the one that it began as.
func (w *World) Save(start *World) Saved {
	saved := Saved{Turn: w.Turn, Time: w.Time, Changed: map[string][]SavedThing{}}
	for _, unit := range w.units {
		if unit != nil {
			saved.Units = append(saved.Units, w.differences(unit, w.Schema.classes[value.Unit].zeros))
		}
	}
	for _, class := range value.Classes() {
		if class == value.Unit {
			continue
		}
		for i, t := range w.things[class] {
			if t.shared && !shortcuts.Off {
				continue // it has never been written to
			}
			ref := w.Ref(class, i)
			changed := w.differences(ref, w.asItBegan(ref, start).slots)
			if len(changed.Attributes) > 0 {
				saved.Changed[class.String()] = append(saved.Changed[class.String()], changed)
			}
		}
	}
	return saved
}

// asItBegan returns a thing other than a unit as start has it. A commander who has joined since began blank.
func (w *World) asItBegan(ref *value.Ref, start *World) thing {
	if things := start.things[ref.Class]; ref.Index < len(things) {
		return things[ref.Index]
	}
	return w.blank(ref)
}

// differences saves those attributes of a thing that are not as in some other slots.
func (w *World) differences(ref *value.Ref, from []value.Value) SavedThing {
	saved := SavedThing{ID: ref.ID, Attributes: map[string]value.Value{}}
	for slot, v := range w.things[ref.Class][ref.Index].slots {
		if v.Kind() != from[slot].Kind() || !value.Equal(v, from[slot]) {
			saved.Attributes[w.Schema.classes[ref.Class].stored[slot].Name] = v
		}
	}
	return saved
}

func (s Saved) things(class value.Kind) []SavedThing {
	if class == value.Unit {
		return s.Units
	}
	return s.Changed[class.String()]
}

// Forget drops the values of attributes that a schema does not store.
func (s Saved) Forget(schema *Schema) {
	for _, class := range value.Classes() {
		isUnknown := func(name string, _ value.Value) bool { return !schema.classes[class].Stores(name) }
		for _, t := range s.things(class) {
			maps.DeleteFunc(t.Attributes, isUnknown)
		}
	}
}

// Restore rebuilds a saved world. For a commander's world, truth is the restored
// true one, which lends it the commanders and the units' references; otherwise it is nil.
// It raises a fault if the saved world does not fit the rules.
func (s Saved) Restore(start, truth *World) *World {
	w := start.WithoutUnits()
	w.Turn, w.Time = s.Turn, s.Time
	for _, unit := range s.Units {
		original := start.Lookup(value.Unit, unit.ID)
		switch {
		case truth != nil:
			w.Admit(truth.MustLookup(value.Unit, unit.ID))
		case original != nil && original.Index == len(w.units):
			w.Admit(original) // the same Ref, since unchanged things of the scenario may hold it
		default:
			w.AddUnit(unit.ID)
		}
	}
	if truth == nil {
		truth = w
		w.restoreLineup(s.Lineup)
	} else {
		w.ShareLineup(truth)
	}
	for _, class := range value.Classes() {
		for _, t := range s.things(class) {
			w.restoreThing(class, t, truth)
		}
	}
	return w
}

// restoreThing sets the saved attributes of one thing. Any things that they name are looked up in truth.
func (w *World) restoreThing(class value.Kind, saved SavedThing, truth *World) {
	ref := w.MustLookup(class, saved.ID)
	attributes := w.Schema.classes[class]
	for _, name := range slices.Sorted(maps.Keys(saved.Attributes)) {
		if !attributes.Stores(name) {
			fault.Raise("The %s %s has a %s, which these rules do not keep.", class, saved.ID, name)
		}
		w.SetSlot(ref, attributes.Attribute(name).Slot, saved.Attributes[name].Bind(truth.MustLookup))
	}
}

// MustLookup is Lookup for an id that was stored. It raises a fault if there is no such thing.
func (w *World) MustLookup(class value.Kind, id string) *value.Ref {
	ref := w.Lookup(class, id)
	if ref == nil {
		fault.Raise("The record names a %s %q that the scenario does not have.", class, id)
	}
	return ref
}
