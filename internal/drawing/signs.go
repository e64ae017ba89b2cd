package drawing

import (
	"slices"

	"warden/engine/view"
	"warden/internal/viewing"
)

// sign is something that stands in a place, such as a counter, before it has been given room there.
type sign struct {
	place         *place
	side          view.Value // null for a town
	width, height float64
	draw          func(c *canvas, centre point)
	label         label
	mark          Mark // which has yet to be given its boxes and its place
	isOld         bool // whether it is so old that it tells of no fighting now

	box rect // where it has been stood
}

// standAll draws some signs. In a cell of a grid they share the cell, and elsewhere they gather about their place.
func (a *artist) standAll(signs []*sign) {
	byPlace := map[*place][]*sign{}
	for _, s := range signs {
		byPlace[s.place] = append(byPlace[s.place], s)
	}
	for _, p := range a.places {
		if p.onGrid && byPlace[p] != nil {
			a.standInCell(p, byPlace[p])
		}
	}
	for _, s := range signs {
		if !s.place.onGrid {
			a.standBeside(s)
		}
		if a.isInContact(s, byPlace) {
			a.room.spare(around(s.place.at, cellPitch-4, cellPitch-4))
		}
	}
}

// standBeside puts a sign on its place if that is free, or else beside it, and tied to it by a line if it is far.
func (a *artist) standBeside(s *sign) {
	const smallestTown, furthestUntied = 11, 16
	at := s.place.at
	s.box = around(at, s.width, s.height)
	if !a.room.isFree(s.box) {
		s.box, _ = a.room.find(search{beside: around(at, smallestTown, smallestTown), width: s.width, height: s.height})
	}
	if end := s.box.nearest(at); distance(end, at) > furthestUntied {
		townEdge := at + heading(at, end)*6
		a.signs.line(townEdge, end, paint{stroke: a.livery(s.side).colour, width: 1.2})
	}
	a.room.take(s.box)
	s.draw(&a.signs, s.box.centre())
}

// isInContact reports whether a sign has an enemy's in its place or, on a grid, in the next cell.
func (a *artist) isInContact(s *sign, byPlace map[*place][]*sign) bool {
	isActive := func(one *sign) bool { return !one.side.IsNull() && !one.isOld }
	near := slices.Clone(byPlace[s.place])
	if s.place.onGrid {
		for _, rank := range s.place.neighbours {
			near = append(near, byPlace[a.places[rank]]...)
		}
	}
	return isActive(s) && slices.ContainsFunc(near, func(other *sign) bool {
		return isActive(other) && viewing.RelationOf(a.View, s.side, other.side) == viewing.Enemy
	})
}
