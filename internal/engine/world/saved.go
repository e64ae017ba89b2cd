package world

import (
	"maps"
	"slices"

	"warden/internal/engine/value"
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
}

// SavedThing is one thing in a [Saved].
type SavedThing struct {
	ID         string                 `json:"id"`
	Attributes map[string]value.Value `json:"is"`
}

// Save records how the world differs from the one that it began as.
func (w *World) Save(start *World) Saved {
	saved := Saved{Turn: w.Turn, Time: w.Time, Changed: map[string][]SavedThing{}}
	for _, unit := range w.units {
		if unit != nil {
			saved.Units = append(saved.Units, w.differences(unit, w.Schema.classes[value.Unit].zeros))
		}
	}
	for _, class := range value.Classes()[1:] {
		for i, t := range w.things[class] {
			if t.shared {
				continue
			}
			if changed := w.differences(w.Ref(class, i), start.things[class][i].slots); len(changed.Attributes) > 0 {
				saved.Changed[class.String()] = append(saved.Changed[class.String()], changed)
			}
		}
	}
	return saved
}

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
		for _, t := range s.things(class) {
			maps.DeleteFunc(t.Attributes, func(name string, _ value.Value) bool { return !schema.classes[class].Stores(name) })
		}
	}
}

// Restore rebuilds a saved world. For a commander's world, truth is the restored
// true one, which lends it the units' references; otherwise it is nil.
// It raises a fault if the saved world does not fit the rules.
func (s Saved) Restore(start, truth *World) *World {
	w := start.WithoutUnits()
	w.Turn, w.Time = s.Turn, s.Time
	for _, unit := range s.Units {
		switch original := start.Lookup(value.Unit, unit.ID); {
		case truth != nil:
			w.Admit(truth.MustLookup(value.Unit, unit.ID))
		case original != nil && original.Index == len(w.units):
			w.Admit(original) // which the unchanged things of the scenario may name
		default:
			w.AddUnit(unit.ID)
		}
	}
	if truth == nil {
		truth = w
	}
	for _, class := range value.Classes() {
		for _, t := range s.things(class) {
			ref := w.MustLookup(class, t.ID)
			for _, name := range slices.Sorted(maps.Keys(t.Attributes)) {
				a := w.Schema.classes[class].byName[name]
				if !w.Schema.classes[class].Stores(name) {
					fault.Raise("The %s %s has a %s, which these rules do not keep.", class, t.ID, name)
				}
				w.SetSlot(ref, a.Slot, t.Attributes[name].Bind(truth.MustLookup))
			}
		}
	}
	return w
}

// MustLookup is Lookup for an id that was stored. It raises a fault if there is no such thing.
func (w *World) MustLookup(class value.Kind, id string) *value.Ref {
	ref := w.Lookup(class, id)
	if ref == nil {
		fault.Raise("The record names a %s %q that the scenario does not have.", class, id)
	}
	return ref
}
