// Package view gives read-only access to a game: to what one commander knows, or to the truth.
//
// A commander's [View] starts as the printed map and grows only by what is delivered to him. Nothing in this package
// can get from it to the truth, so whatever is built from it alone cannot leak a secret.
//
// Attributes, globals and formulas go by the names that rulesets use for them, which docs/hcl.md lists. A method that
// works out a ruleset's expressions returns an error if one of them is at fault. A method that takes a thing and
// returns no error panics if it is given anything else, so test what [View.Lookup] gives for null.
package view

import (
	"warden/engine/internal/belief"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/engine/source"
	"warden/internal/fault"
)

// View is a game as one commander knows it, or as it truly is. The engine makes it, and keeps it up to date as the game
// goes on. It is for one goroutine at a time. The views of one game can be read side by side, while nothing changes it.
//
// A commander's view can change before he is due to hear of it. Show him what it held when [View.Reports] last rose.
type View belief.Window

func (v *View) belief() *belief.Belief { return (*belief.Window)(v).Belief() }

func (v *View) world() *world.World { return v.belief().World }

// Setup is what a game is played with.
type Setup struct {
	Scenario string // its name
	// Layers is the ruleset and then its house rules, which the caller must not change.
	Layers []*source.Layer
	// TakesOrders is false of a ruleset that only asks questions, such as one for a game on the table.
	TakesOrders bool
	// Letter is the word that begins a letter on an order sheet. It is empty if the rules have no letters.
	Letter string
	// Fingerprint identifies the seed of the dice without giving it away. It is set for a commander only.
	Fingerprint string
}

// Setup tells what the game is played with.
func (v *View) Setup() Setup {
	b := v.belief()
	s := Setup{
		Scenario:    b.Title,
		Layers:      b.Rules.Layers,
		TakesOrders: b.Rules.TakesOrders(),
		Fingerprint: b.Fingerprint,
	}
	if words := b.Rules.Letters.Says; len(words) > 0 {
		s.Letter = words[0]
	}
	return s
}

// Commander returns whose view this is, or null for the truth.
func (v *View) Commander() Value { return Value(v.belief().Commander.Value()) }

// All lists the things of a class, by rank. Of units it lists those in play, and for a commander only his own.
func (v *View) All(class Kind) []Value { return Value(v.world().All(value.Kind(class))).Items() }

// Lookup returns the thing of a class that has an id, even a unit that has been removed; or null.
func (v *View) Lookup(class Kind, id string) Value {
	return Value(v.world().Lookup(value.Kind(class), id).Value())
}

// Find returns the thing that a person means by an id, a name or an alias, however loosely it is spelt.
// If several fit, it returns the list of them along with its error.
func (v *View) Find(class Kind, text string) (Value, error) {
	found, err := v.world().Find(value.Kind(class), text)
	if err == nil {
		return Value(found.Value()), nil
	}
	if several := v.world().Called(value.Kind(class), text); len(several) > 1 {
		return Value(value.OfList(several)), err
	}
	return Value{}, err
}

// Get reads an attribute of a thing, such as a unit's "at" or a side's "units". What a commander has not been told
// is blank, or as he last knew it.
func (v *View) Get(thing Value, attribute string) (result Value, err error) {
	defer fault.Catch(&err)
	return Value(v.world().Member(value.Value(thing), attribute)), nil
}

// Attributes returns a record of what a status shows of a thing: all but bookkeeping, and what a commander cannot know.
func (v *View) Attributes(thing Value) (result Value, err error) {
	defer fault.Catch(&err)
	w, ref := v.world(), v.ref(thing)
	var fields []value.Field
	for _, a := range w.Schema.Class(ref.Class).Attributes {
		if !a.Internal && w.Has(ref, a) && v.knows(ref, a) {
			fields = append(fields, value.Field{Name: a.Name, Value: w.Get(ref, a)})
		}
	}
	return Value(value.OfRecord(fields)), nil
}

// knows reports whether the holder of the view has been told an attribute of a thing.
func (v *View) knows(thing *value.Ref, a *world.Attribute) bool {
	b := v.belief()
	if b.Commander == nil || a.KnownTo == world.Everyone {
		return true
	}
	isPlayer := thing.Class == value.Side || thing.Class == value.Commander
	isAnother := isPlayer && thing != b.Side() && thing != b.Commander
	if a.KnownTo == world.Owner && !isAnother {
		return true
	}
	if a.Derive != nil {
		_, isGiven := b.World.Figures[world.Figure{Of: thing, Attribute: a}]
		return isGiven && thing.Class == value.Side // the end tells him every side's score
	}
	held := b.World.Get(thing, a) // a secret is blank in his world until a rule shows it to him
	return !held.IsNull() && !value.Equal(held, a.Type.Zero())
}

// ref returns what names a thing, and raises a fault for any other value.
func (v *View) ref(thing Value) *value.Ref {
	if thing.IsNull() {
		fault.Raise("This needs a unit, place, link, side or commander, but got nothing (null).")
	}
	return value.Value(thing).Ref()
}

// Show writes a value for a reader, with things by their names.
func (v *View) Show(shown Value) string { return v.world().Show(value.Value(shown)) }

// Cell returns where a place is on the map's grid, from 0 at the top left, and whether it is on one.
func (v *View) Cell(place Value) (column, row int, onGrid bool) {
	if place.Kind() != Place {
		return 0, 0, false
	}
	cell, onGrid := v.world().Cell(v.ref(place))
	return cell.Column, cell.Row, onGrid
}

// Fit makes a value fit a type, written as in a ruleset: "whole number", "place", "list of text".
// A thing may be given by its id or its name, and a list of one by its item.
func (v *View) Fit(typeName string, given Value) (fitted Value, err error) {
	defer fault.Catch(&err)
	wanted, isType := world.TypeNamed(typeName)
	if !isType {
		return Value{}, fault.New("%q is not a type.", typeName)
	}
	coerced, err := v.world().Coerce(wanted, value.Value(given))
	return Value(coerced), err
}

// Calc works out a formula, a quantity or any function that expressions have, from what this view knows.
// It also tells how much work that took, in items visited, for a caller who keeps scripts to a budget.
func (v *View) Calc(function string, args ...Value) (result Value, work int, err error) {
	defer fault.Catch(&err)
	w := v.world()
	given := unwrapInto(w.Scratch.Make(len(args)), args)
	result = Value(v.belief().Rules.Compiler.Function(function).Apply(w, given))
	return result, w.Scratch.Work, nil
}
