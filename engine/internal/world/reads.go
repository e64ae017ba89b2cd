package world

import (
	"math/bits"

	"warden/engine/internal/shortcuts"
	"warden/engine/internal/value"
)

// This file is how a cache knows that it is out of date. A world is divided into 64 parts. Every read adds its part
// to Scratch.Reads, and every change stamps its part with the world's new version. A cache notes which parts were read
// while a result was worked out, and at what version: those are the result's Dependencies. It holds for as long as none
// of those parts has a later stamp.

// Reads is a set of the parts of a world, a bit for each. An attribute of a class is in the same part for every thing
// of that class. Several attributes may share a part, which at worst drops a result that was still good.
type Reads uint64

// The parts that are not attributes of the map, the sides, the commanders or the campaign.
const (
	ReadUnits     Reads = 1 << 63 // which units there are, their names, whose, of what kind, and where
	ReadTime      Reads = 1 << 62 // the time within the turn
	readSettings  Reads = 1 << 61 // changes so rare that every result is taken to have read them, such as the end
	ReadUnitState Reads = 1 << 60 // all else about units
	ReadTurn      Reads = 1 << 59 // the turn, and the options and calendar, which a belief may be given anew with it

	attributeParts = 59 // how many bits are left for those attributes
)

// PartOf returns the part that holds a stored attribute.
func PartOf(class value.Kind, slot int) Reads {
	return parts[class%value.KindLimit][min(slot, 63)&63] // % and & only spare Go its checks of bounds
}

// parts is PartOf as a table, by class and slot. Slots from 63 on share a part.
var parts = func() (parts [value.KindLimit][64]Reads) {
	const stagger = 23 // between classes, so that their first slots fall in different parts
	for class := range parts {
		for slot := range parts[class] {
			switch {
			case class != int(value.Unit):
				parts[class][slot] = 1 << ((class*stagger + slot) % attributeParts)
			case slot <= Exists:
				parts[class][slot] = ReadUnits
			default:
				parts[class][slot] = ReadUnitState
			}
		}
	}
	return parts
}()

// BeginReads starts to note what one result reads. It returns what had been read so far, for [World.EndReads].
func (w *World) BeginReads() (earlier Reads) {
	earlier = w.Scratch.Reads
	w.Scratch.Reads = 0
	return earlier
}

// EndReads returns the parts that have been read since [World.BeginReads].
// They also count as read by any outer result that is still being worked out.
func (w *World) EndReads(earlier Reads) Reads {
	reads := w.Scratch.Reads
	w.Scratch.Reads |= earlier
	return reads
}

// Version rises whenever anything in the world changes. It starts again when the world is reset.
func (w *World) Version() int { return w.version }

// changed stamps one part with a new version.
func (w *World) changed(part Reads) {
	w.version++
	w.changedAt[bits.TrailingZeros64(uint64(part))] = w.version
}

// Dependencies says which parts of a world a result was worked out from, and at what version.
type Dependencies struct {
	Reads   Reads
	Version int
}

// StillHolds reports whether a result with these dependencies is sure to be still good.
func (w *World) StillHolds(d Dependencies) bool {
	return !w.ChangedSince(d.Reads|readSettings, d.Version)
}

// ChangedSince reports whether any of some parts may have changed since a version.
// With shortcuts off it always reports true, so that nothing is ever taken to be up to date.
func (w *World) ChangedSince(parts Reads, version int) bool {
	for left := uint64(parts); left != 0; left &= left - 1 { // each bit in turn, from the lowest
		if w.changedAt[bits.TrailingZeros64(left)] > version {
			return true
		}
	}
	return shortcuts.Off
}
