package rules

import (
	"cmp"

	"warden/engine/internal/value"
	"warden/engine/internal/world"
)

// compass names the direction of one place from another, to the nearest of eight. It gives null if either is nil or
// has no position, or if they are the same place.
func compass(w *world.World, from, to *value.Ref) value.Value {
	if from == to || !hasPosition(w, from) || !hasPosition(w, to) {
		return value.Null()
	}
	east := w.Slot(to, world.X).Number().Sub(w.Slot(from, world.X).Number())
	south := w.Slot(to, world.Y).Number().Sub(w.Slot(from, world.Y).Number())
	northOrSouth := compassPoint(south, east, "north", "south")
	westOrEast := compassPoint(east, south, "west", "east")
	if northOrSouth != "" && westOrEast != "" {
		return value.OfText(northOrSouth + "-" + westOrEast)
	}
	return value.OfText(cmp.Or(northOrSouth, westOrEast))
}

// hasPosition reports whether a place, which may be nil, has an x and a y.
func hasPosition(w *world.World, place *value.Ref) bool {
	return place != nil && !w.Slot(place, world.X).IsNull() && !w.Slot(place, world.Y).IsNull()
}

// compassPoint names the way that an offset points along one axis. It returns "" if the offset is too small to
// count, which is less than two fifths of the offset across that axis.
func compassPoint(along, across value.Number, negative, positive string) string {
	fiveAlong := along.Mul(value.Whole(5 * along.Sign()))
	twoAcross := across.Mul(value.Whole(2 * across.Sign()))
	switch {
	case along.Sign() == 0 || fiveAlong.Cmp(twoAcross) < 0:
		return ""
	case along.Sign() < 0:
		return negative
	}
	return positive
}
