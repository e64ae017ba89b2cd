// Package world holds the things of a campaign and their attributes.
//
// The truth is one [World], and what each commander believes is another. Rules
// are evaluated against whichever they are handed, so code that is given a
// commander's world cannot learn anything he does not know.
//
// A [Schema] gives each stored attribute of a class a slot, and a thing is a row of slots.
// Every change goes through [World.SetSlot], which can log it so that a task
// that stops to ask a question can be taken back.
//
// Even reading a world writes to its caches and its [Scratch], so only one goroutine may use it at a time.
package world

import (
	"warden/engine/internal/value"
	"warden/engine/source"
	"warden/internal/fault"
)

// World is the state of a campaign, as it is or as someone believes it to be.
type World struct {
	Schema   *Schema
	Options  []value.Value // in the order that the ruleset declares them; changed by SetOption
	Calendar Calendar
	Turn     int          // changed by SetClock
	Time     value.Number // within the turn; changed by SetClock
	Over     bool         // whether the campaign has ended; changed by End
	winner   *value.Ref   // nil before the end, and after a draw
	// Figures is what some formulas truly come to, and stands in for them. It is nil except in a belief at the end.
	Figures map[Figure]value.Value

	// Scratch is for expressions and searches.
	Scratch Scratch
	// Explain, if set, is told the working of each rule.
	Explain func(origin *source.Origin, about []value.Value, text string)

	atlas          *atlas
	things         [value.KindLimit][]thing // by class and index
	units          []*value.Ref             // by index; nil where unheard of
	unitsByID      map[string]*value.Ref
	unitsByLowerID map[string]*value.Ref
	occupants      []value.Value // by place: the list of its units

	// These are caches, each empty until it is needed.
	unitLists    []unitList
	date         value.Value // of dateTurn
	dateTurn     int
	namesakes    [value.Any]map[namesake]int // by class: how many things have each name
	placesByName map[string]*value.Ref       // holds nil for a name that several places have

	version   int
	changedAt [64]int  // by part: the version at which it last changed
	log       []change // since Begin
	logging   bool     // from Begin until Commit or Rollback
}

// thing is the stored attributes of one thing, as one world has them.
type thing struct {
	slots  []value.Value // nil for a unit that this world has not heard of
	shared bool          // whether slots belongs to the world that this was copied from, and must not be written to
}

// New makes a world with no units, in which every attribute is zero and every name an id.
func New(schema *Schema, layout Layout) *World {
	w := &World{
		Schema:         schema,
		atlas:          newAtlas(layout),
		unitsByID:      map[string]*value.Ref{},
		unitsByLowerID: map[string]*value.Ref{},
		occupants:      make([]value.Value, len(layout.Places)),
	}
	for class, refs := range w.atlas.refs {
		for _, ref := range refs {
			w.things[class] = append(w.things[class], w.blank(ref))
		}
	}
	for place := range w.occupants {
		w.occupants[place] = value.OfList(nil)
	}
	return w
}

// blank returns a thing whose attributes are zero, and whose name is its id.
func (w *World) blank(ref *value.Ref) thing {
	slots := w.Scratch.clone(w.Schema.classes[ref.Class].zeros)
	slots[Name] = value.OfText(ref.ID)
	return thing{slots: slots}
}

// Lookup returns the thing with an id, even a unit that has been removed or a commander who has retired, or nil.
func (w *World) Lookup(class value.Kind, id string) *value.Ref {
	if class == value.Unit {
		return w.unitsByID[id]
	}
	return w.atlas.byID[class][id]
}

// All lists a class: places and links by id, the rest in the scenario's order.
// Removed units and retired commanders are left out.
func (w *World) All(class value.Kind) value.Value {
	if class == value.Unit {
		return w.UnitsOf(nil)
	}
	return w.atlas.lists[class]
}

// filter lists some of the things of a class that this world has heard of, in their order.
func (w *World) filter(class value.Kind, keep func(*value.Ref) bool) value.Value {
	const usualLength = 16
	refs := w.atlas.refs[class]
	if class == value.Unit {
		refs = w.units
	}
	kept := w.Scratch.Make(min(len(refs), usualLength))[:0]
	for _, ref := range refs {
		if ref != nil && keep(ref) {
			kept = append(kept, ref.Value())
		}
	}
	return value.OfList(kept)
}

// CommandersOf lists the commanders of a side.
func (w *World) CommandersOf(side *value.Ref) value.Value {
	serves := func(c *value.Ref) bool { return w.Slot(c, Side).Ref() == side && !w.HasRetired(c) }
	return w.filter(value.Commander, serves)
}

// Knows reports whether this world has heard of a thing.
func (w *World) Knows(ref *value.Ref) bool {
	return ref.Class != value.Unit || ref.Index < len(w.units) && w.units[ref.Index] != nil
}

// Slot reads a stored attribute. All are null for a unit that this world has not heard of.
func (w *World) Slot(ref *value.Ref, slot int) value.Value {
	class, index := ref.Class%value.KindLimit, uint(ref.Index) // % and uint only spare Go its checks of bounds
	w.Scratch.Reads |= parts[class][min(uint(slot), 63)]
	if things := w.things[class]; index < uint(len(things)) && uint(slot) < uint(len(things[index].slots)) {
		return things[index].slots[slot]
	}
	return value.Value{}
}

// Read is a quicker Slot for compiled expressions. It takes a value that is known to be a thing, and so need not
// look at its Ref, and part must be what [PartOf] gives for the slot.
func (w *World) Read(thing value.Value, slot int, part Reads) value.Value {
	w.Scratch.Reads |= part
	things, index := w.things[thing.Kind()], thing.Index()
	if uint(index) < uint(len(things)) && uint(slot) < uint(len(things[index].slots)) {
		return things[index].slots[slot]
	}
	return value.Value{}
}

// Get reads any attribute of the thing's class, whether stored or derived.
func (w *World) Get(ref *value.Ref, a *Attribute) value.Value {
	if a.Derive != nil {
		return a.Derive(w, ref)
	}
	return w.Slot(ref, a.Slot)
}

// Member reads an attribute of a thing, or a field of a record, by name. A missing field is null.
// It raises a fault for a missing attribute, and for a value of any other kind.
func (w *World) Member(of value.Value, name string) value.Value {
	if of.IsNull() {
		fault.Raise("This reads %q of something that is not there (null). Test for null first.", name)
	}
	if !of.Kind().IsThing() {
		return of.Get(name)
	}
	a, err := w.Schema.Find(of.Kind(), name)
	fault.Check(err)
	return w.Get(of.Ref(), a)
}

// Name returns what a thing is called, or its id if this world has not heard of it.
func (w *World) Name(ref *value.Ref) string {
	if !w.Knows(ref) {
		return ref.ID
	}
	return w.Slot(ref, Name).Text()
}

// Show writes a value for a reader, with things by name.
func (w *World) Show(v value.Value) string {
	if v.Kind().IsThing() {
		return w.Name(v.Ref())
	}
	return v.Format(w.Name)
}
