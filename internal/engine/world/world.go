// Package world holds the things of a campaign and their attributes.
//
// The truth is one [World], and what each commander believes is another. Rules
// are evaluated against whichever they are handed, so code that is given a
// commander's world cannot learn anything he does not know.
//
// Every change goes through [World.SetSlot], which can log it so that a task
// that stops to ask a question can be taken back.
package world

import (
	"slices"

	"warden/engine/source"
	"warden/internal/engine/board"
	"warden/internal/engine/value"
	"warden/internal/fault"
	"warden/internal/tiling"
)

// atlas is what every world of a scenario shares and none changes.
type atlas struct {
	board      *board.Board
	refs       [value.Any][]*value.Ref
	lists      [value.Any]value.Value
	byID       [value.Any]map[string]*value.Ref
	neighbours []value.Value
	grid       *tiling.Grid
	cells      []*tiling.Cell // by place; nil off the grid
	around     []value.Value
}

type thing struct {
	slots  []value.Value // nil for a unit that this world has not heard of
	shared bool          // with another world, so copy before writing
}

// World is the state of a campaign, as it is or as someone believes it to be.
type World struct {
	Schema   *Schema
	Options  []value.Value // in the order that the ruleset declares them
	Calendar Calendar
	Turn     int
	Time     value.Number // within the turn

	// Scratch is for expressions and searches.
	Scratch Scratch
	// Explain, if set, is told the working of each rule.
	Explain func(origin *source.Origin, about []value.Value, text string)

	atlas        *atlas
	things       [value.Any][]thing
	units        []*value.Ref // by index; nil where unheard of
	unitsByID    map[string]*value.Ref
	byLowerID    map[string]*value.Ref // the same, in lower case
	occupants    []value.Value         // by place
	unitLists    []unitList
	date         value.Value // of dateTurn
	dateTurn     int
	namesakes    [value.Any]map[namesake]int // by class, how many things have each name; nil until needed
	placesByName map[string]*value.Ref       // nil until needed
	version      int
	changedAt    [64]int // the version at which each part last changed
	log          []change
	logging      bool
}

// Layout lists the things of a scenario that last as long as it does.
type Layout struct {
	Places     []string // sorted
	Links      [][2]int // the lower place first
	Sides      []string
	Commanders []string
	Grid       *tiling.Grid   // nil if there is none
	Cells      []*tiling.Cell // for each place; nil off the grid
}

// LinkID returns the id of the link between two places.
func LinkID(a, b string) string { return min(a, b) + "-" + max(a, b) }

// New makes a world with no units, in which every attribute is zero and every name an id.
func New(schema *Schema, layout Layout) *World {
	a := &atlas{board: board.New(len(layout.Places), layout.Links)}
	w := &World{Schema: schema, atlas: a, unitsByID: map[string]*value.Ref{}, byLowerID: map[string]*value.Ref{},
		occupants: make([]value.Value, len(layout.Places))}
	links := make([]string, len(layout.Links))
	for i, ends := range layout.Links {
		links[i] = LinkID(layout.Places[ends[0]], layout.Places[ends[1]])
	}
	for class, ids := range map[value.Kind][]string{value.Place: layout.Places, value.Link: links,
		value.Side: layout.Sides, value.Commander: layout.Commanders, value.Campaign: {"campaign"}} {
		a.byID[class] = make(map[string]*value.Ref, len(ids))
		list := make([]value.Value, len(ids))
		for i, id := range ids {
			ref := &value.Ref{Class: class, Index: i, ID: id}
			a.refs[class], a.byID[class][id], list[i] = append(a.refs[class], ref), ref, ref.Value()
			w.things[class] = append(w.things[class], w.blank(ref))
		}
		a.lists[class] = value.OfList(list)
	}
	for place := range layout.Places {
		var neighbours []value.Value
		for _, edge := range a.board.Edges(place) {
			neighbours = append(neighbours, a.refs[value.Place][edge.To].Value())
		}
		a.neighbours = append(a.neighbours, value.OfList(neighbours))
		w.occupants[place] = value.OfList(nil)
	}
	a.layGrid(layout)
	return w
}

func (w *World) blank(ref *value.Ref) thing {
	slots := w.Scratch.copy(w.Schema.classes[ref.Class].zeros)
	slots[Name] = value.OfText(ref.ID)
	return thing{slots: slots}
}

// Board returns the shape of the map.
func (w *World) Board() *board.Board { return w.atlas.board }

// Version changes whenever anything in the world does.
func (w *World) Version() int { return w.version }

// Ref returns a thing other than a unit by its rank.
func (w *World) Ref(class value.Kind, index int) *value.Ref { return w.atlas.refs[class][index] }

// ListOfOne returns a list of just one thing other than a unit, which the caller must not change.
func (w *World) ListOfOne(ref *value.Ref) []*value.Ref {
	return w.atlas.refs[ref.Class][ref.Index : ref.Index+1 : ref.Index+1]
}

// Campaign returns the thing that holds attributes of the campaign as a whole.
func (w *World) Campaign() *value.Ref { return w.Ref(value.Campaign, 0) }

// Link returns the link between two places, or nil.
func (w *World) Link(a, b *value.Ref) *value.Ref {
	if a == nil || b == nil {
		return nil
	}
	if link, ok := w.atlas.board.Between(a.Index, b.Index); ok {
		return w.Ref(value.Link, link)
	}
	return nil
}

// Lookup returns the thing with an id, even a unit that has been removed, or nil.
func (w *World) Lookup(class value.Kind, id string) *value.Ref {
	if class == value.Unit {
		return w.unitsByID[id]
	}
	return w.atlas.byID[class][id]
}

// All lists a class: places and links by id, the rest in the scenario's order.
func (w *World) All(class value.Kind) value.Value {
	if class == value.Unit {
		return w.UnitsOf(nil)
	}
	return w.atlas.lists[class]
}

func (w *World) filter(class value.Kind, keep func(*value.Ref) bool) value.Value {
	refs := w.atlas.refs[class]
	if class == value.Unit {
		refs = w.units
	}
	kept := w.Scratch.Make(min(len(refs), 16))[:0]
	for _, ref := range refs {
		if ref != nil && keep(ref) {
			kept = append(kept, ref.Value())
		}
	}
	return value.OfList(kept)
}

// UnitsOf lists the units of a side or a commander, or of everyone for nil.
func (w *World) UnitsOf(owner *value.Ref) value.Value {
	w.Scratch.Reads |= ReadUnits
	key := unitList{owner: owner}
	if list, known := w.listed(key); known {
		return list
	}
	return w.list(key, func(unit *value.Ref) bool {
		return owner == nil || w.Slot(unit, Side).Ref() == owner || w.Slot(unit, Commander).Ref() == owner
	})
}

// UnitsOfKinds lists the units of some kinds. The list is kept under the address of kinds.
func (w *World) UnitsOfKinds(kinds *[]string) value.Value {
	w.Scratch.Reads |= ReadUnits
	key := unitList{kinds: kinds}
	if list, known := w.listed(key); known {
		return list
	}
	return w.list(key, func(unit *value.Ref) bool { return slices.Contains(*kinds, w.Slot(unit, Kind).Text()) })
}

// unitList is a list that is kept until a unit comes, goes, or changes its kind or its owner.
type unitList struct {
	owner *value.Ref
	kinds *[]string
	units value.Value
}

func (w *World) listed(key unitList) (value.Value, bool) {
	for i := range w.unitLists {
		if kept := &w.unitLists[i]; kept.owner == key.owner && kept.kinds == key.kinds {
			return kept.units, true
		}
	}
	return value.Value{}, false
}

func (w *World) list(key unitList, keep func(*value.Ref) bool) value.Value {
	key.units = w.filter(value.Unit, func(unit *value.Ref) bool { return w.Slot(unit, Exists).Bool() && keep(unit) })
	w.unitLists = append(w.unitLists, key)
	return key.units
}

// UnitsAt lists the units in a place, in the scenario's order.
func (w *World) UnitsAt(place *value.Ref) value.Value { return w.Occupants(place.Index) }

// Occupants is UnitsAt by a place's index.
func (w *World) Occupants(place int) value.Value {
	w.Scratch.Reads |= ReadUnits
	return w.occupants[place]
}

// AllOccupants gives the list of units in each place, by index. The caller must not change or keep it.
func (w *World) AllOccupants() []value.Value {
	w.Scratch.Reads |= ReadUnits
	return w.occupants
}

// CommandersOf lists the commanders of a side.
func (w *World) CommandersOf(side *value.Ref) value.Value {
	return w.filter(value.Commander, func(c *value.Ref) bool { return w.Slot(c, Side).Ref() == side })
}

// Knows reports whether this world has heard of a thing.
func (w *World) Knows(ref *value.Ref) bool {
	return ref.Class != value.Unit || ref.Index < len(w.units) && w.units[ref.Index] != nil
}

// Slot reads a stored attribute. All are null for a unit that this world has not heard of.
func (w *World) Slot(ref *value.Ref, slot int) value.Value {
	w.Scratch.Reads |= parts[ref.Class][min(slot, 63)]
	if things := w.things[ref.Class]; ref.Index < len(things) && slot < len(things[ref.Index].slots) {
		return things[ref.Index].slots[slot]
	}
	return value.Value{}
}

// Read is Slot for a caller who has worked out the part beforehand.
func (w *World) Read(class value.Kind, index, slot int, part Reads) value.Value {
	w.Scratch.Reads |= part
	if things := w.things[class]; uint(index) < uint(len(things)) && uint(slot) < uint(len(things[index].slots)) {
		return things[index].slots[slot]
	}
	return value.Value{}
}

// Identity gives the slots, up to Exists, of a unit that stands in a place. The caller must not change or keep them.
func (w *World) Identity(occupant value.Value) *[Exists + 1]value.Value {
	return (*[Exists + 1]value.Value)(w.things[value.Unit][occupant.Index()].slots)
}

// Get reads any attribute.
func (w *World) Get(ref *value.Ref, a *Attribute) value.Value {
	if a.Derive != nil {
		return a.Derive(w, ref)
	}
	return w.Slot(ref, a.Slot)
}

// Member reads an attribute of a thing, or a field of a record, by name.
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

// Name returns what a thing is called.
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
