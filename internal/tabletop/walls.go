package tabletop

import (
	"cmp"
	"slices"
)

const (
	marketPlace   = 2.5 // the radius of the open ground at the hub of a town
	wallThickness = 0.7
	wallMargin    = 1.25 // from the pieces inside to the middle of the wall
	parapet       = 0.4  // how far a bridge stands out on each side of its road
)

// enclose draws the enclosure round the hub and the pieces so far, and takes all the room in it. It does so whether or
// not there are walls, so that nothing has to move when they are built.
func (t *Table) enclose(r *room) {
	const emptyAcross = 5 // one with nothing in it is this many times narrower than the table
	across := 2 * marketPlace
	if t.pieces == nil {
		across = min(12, t.shorterEdge()/emptyAcross)
	}
	octagon := line{-0.4 - 1i, 0.4 - 1i, 1 - 0.4i, 1 + 0.4i, 0.4 + 1i, -0.4 + 1i, -1 + 0.4i, -1 - 0.4i}
	points := octagon.moved(box{t.hub, across, across}.at)
	for _, piece := range t.pieces {
		points = append(points, piece.grown(wallMargin).corners()...)
	}
	t.enclosure = hull(points.moved(snap))
	r.takeAlong(t.enclosure, wallMargin)
	r.takeWhere(t.top(), t.isEnclosed)
}

func (t *Table) isEnclosed(p point) bool {
	for i := 1; i < len(t.enclosure); i++ {
		if turn(t.enclosure[i]-t.enclosure[i-1], p-t.enclosure[i-1]) < 0 {
			return false
		}
	}
	return true
}

// hull returns the shortest closed line around some points, clockwise.
func hull(points line) line {
	slices.SortFunc(points, func(a, b point) int {
		return cmp.Or(cmp.Compare(real(a), real(b)), cmp.Compare(imag(a), imag(b)))
	})
	half := func() (chain line) {
		for _, p := range points {
			for len(chain) >= 2 && turn(chain[len(chain)-1]-chain[len(chain)-2], p-chain[len(chain)-1]) <= 0 {
				chain = chain[:len(chain)-1]
			}
			chain = append(chain, p)
		}
		return chain
	}
	northern := half()
	slices.Reverse(points)
	return append(northern, half()[1:]...)
}

// walls returns the stretches of wall between the gates and the water, and how many gates there are. If no road comes
// to the town it has none.
func (t *Table) walls() (stretches []line, gates int) {
	const step = 0.25
	if !t.field.Walled {
		return nil, 0
	}
	var stretch line
	isAtGate := func(p point) bool {
		return slices.ContainsFunc(t.exits, func(e *exit) bool {
			return e.hasWay() && e.path.distanceTo(p) < t.field.RoadWidth/2+wallThickness
		})
	}
	points := t.enclosure.divided(step)
	wasAtGate := isAtGate(points[0])
	for _, p := range points {
		atGate := isAtGate(p)
		if atGate && !wasAtGate {
			gates++
		}
		wasAtGate = atGate
		if atGate || t.isWet(p, wallThickness) {
			stretches, stretch = append(stretches, stretch), nil
			continue
		}
		if len(stretch) >= 2 && !slices.Contains(t.enclosure, stretch[len(stretch)-1]) {
			stretch = stretch[:len(stretch)-1] // only its ends and its corners are needed
		}
		stretch = append(stretch, p)
	}
	return slices.DeleteFunc(append(stretches, stretch), func(l line) bool { return len(l) < 2 }), gates
}
