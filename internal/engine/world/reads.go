package world

import (
	"math/bits"

	"warden/internal/engine/value"
)

// Reads is a set of the parts of a world that have been looked at. A result that
// is kept with its Reads holds until one of those parts changes. Several
// attributes may share a part, which costs only some needless work.
type Reads uint64

// The parts that are not attributes of the map, the sides or the campaign.
const (
	ReadUnits     Reads = 1 << 63 // which there are, whose, of what kind, and where
	ReadUnitState Reads = 1 << 60 // all else about them
	ReadTime      Reads = 1 << 62
	readSettings  Reads = 1 << 61 // the turn and the options, which anything may have read
)

// PartOf returns the part that holds a stored attribute.
func PartOf(class value.Kind, slot int) Reads { return parts[class&15][min(slot, 63)&63] }

var parts = func() (parts [16][64]Reads) {
	for class := range parts {
		for slot := range parts[class] {
			switch {
			case class != int(value.Unit):
				parts[class][slot] = 1 << ((class*23 + slot) % 60)
			case slot <= Exists:
				parts[class][slot] = ReadUnits
			default:
				parts[class][slot] = ReadUnitState
			}
		}
	}
	return parts
}()

func (w *World) changed(part Reads) {
	w.version++
	w.changedAt[bits.TrailingZeros64(uint64(part))] = w.version
}

// Dependencies says what a result was worked out from, and when.
type Dependencies struct {
	Reads   Reads
	Version int
}

// Holds reports whether a result is still good.
func (w *World) Holds(k Dependencies) bool { return !w.ChangedSince(k.Reads|readSettings, k.Version) }

// ChangedSince reports whether any of some parts has changed since a version.
func (w *World) ChangedSince(parts Reads, version int) bool {
	for left := uint64(parts); left != 0; left &= left - 1 {
		if w.changedAt[bits.TrailingZeros64(left)] > version {
			return true
		}
	}
	return false
}
