package world

import (
	"slices"

	"warden/engine/internal/value"
)

// This file keeps an attribute that is the inverse of another. If a unit's `covers` names some places, then the
// inverse gives each place the units that cover it, with the one whose `covers` changed latest at the end.
// An inverse is stored like any other attribute, so saving and undoing need not know of it.

// Store is SetSlot for an attribute that may have an inverse, which it brings up to date.
func (w *World) Store(ref *value.Ref, a *Attribute, v value.Value) {
	if a.Inverse == nil || !w.isInPlay(ref) || value.Equal(w.Slot(ref, a.Slot), v) {
		w.SetSlot(ref, a.Slot, v)
		return
	}
	w.listInInverse(ref, a, false)
	w.SetSlot(ref, a.Slot, v)
	w.listInInverse(ref, a, true)
}

// SetExists brings a unit into play or takes it out. An inverse lists only units that are in play.
func (w *World) SetExists(unit *value.Ref, exists bool) {
	w.SetSlot(unit, Exists, value.OfBool(exists))
	for _, a := range w.Schema.classes[value.Unit].inverted {
		w.listInInverse(unit, a, exists)
	}
}

// Invert makes one attribute the inverse of a, which is an attribute of this class.
func (c *Class) Invert(a, inverse *Attribute) {
	a.Inverse = inverse
	c.inverted = append(c.inverted, a)
}

func (w *World) isInPlay(ref *value.Ref) bool {
	return ref.Class != value.Unit || w.Slot(ref, Exists).Bool()
}

// listInInverse adds a thing to the inverse in each of those that its attribute a names, or takes it out of them.
func (w *World) listInInverse(ref *value.Ref, a *Attribute, isListed bool) {
	for _, named := range w.Slot(ref, a.Slot).Several() {
		if named.IsNull() {
			continue
		}
		listed := slices.Clone(w.Slot(named.Ref(), a.Inverse.Slot).Items())
		listed = slices.DeleteFunc(listed, func(other value.Value) bool { return other.Ref() == ref })
		if isListed {
			listed = append(listed, ref.Value())
		}
		w.SetSlot(named.Ref(), a.Inverse.Slot, value.OfList(listed))
	}
}
