package tabletop

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
)

// mostPieces is as many as one plan can show.
const mostPieces = 120

// placed is a piece on the table.
type placed struct {
	kind int // its index in the field's Pieces
	box
}

// want is some pieces of one kind that are yet to be placed.
type want struct {
	kind, count int
	aim         point // where they should be on the model, if anywhere
}

// shortfall is how many of one kind of piece were wanted in vain.
type shortfall struct{ notOwned, noRoom int }

// wants lists some counts with the largest pieces first, since those are the hardest to find room for.
func (t *Table) wants(counts Counts, aim point) (wanted []want) {
	for kind, piece := range t.field.Pieces {
		if counts[piece.ID] > 0 {
			wanted = append(wanted, want{kind, counts[piece.ID], aim})
		}
	}
	area := func(w want) float64 { return t.field.Pieces[w.kind].Width * t.field.Pieces[w.kind].Depth }
	slices.SortStableFunc(wanted, func(a, b want) int { return cmp.Compare(area(b), area(a)) })
	return wanted
}

// placer is the state of placing a table's pieces.
type placer struct {
	*Table
	room   *room
	chance *rand.Rand
	used   []int // by kind
	spare  []box // a buffer
}

// placePieces places those of the middle, then those that lie in some direction, and then the scattered ones.
func (t *Table) placePieces(chance *rand.Rand) {
	const lane, openGround = 1, 2 // the gaps between the pieces of the middle, and between others
	const beside = 0.7            // how far out on the model are the pieces beside an exit
	t.leftOut = make([]shortfall, len(t.field.Pieces))
	p := &placer{Table: t, room: t.roomForPieces(), chance: chance, used: make([]int, len(t.field.Pieces))}

	middle := t.wants(t.field.Middle, 0)
	if slices.ContainsFunc(middle, func(w want) bool { return t.field.Pieces[w.kind].Sign == "buildings" }) {
		p.room.takeAround(t.hub, marketPlace)
	}
	p.placeAll(middle, lane, p.nearHub)
	t.enclose(p.room)
	for _, e := range t.exits {
		p.placeAll(t.wants(e.Beside, times(t.onModel(e.position), beside)), openGround, p.towardAim)
	}
	p.placeAll(t.wantedForMarks(), openGround, p.towardAim)
	p.placeAll(t.wants(t.field.Scattered, 0), openGround, p.awayFromOthers)
}

// roomForPieces leaves a strip along every edge, since a force may come from anywhere, and more ground where one from
// a neighbour comes on.
func (t *Table) roomForPieces() *room {
	const leastStrip, stripsAcross, waysInAcross = 2, 16, 8
	r := t.newRoom(max(leastStrip, math.Floor(t.shorterEdge()/stripsAcross)))
	t.takeWater(r)
	t.takeWays(r)
	for _, e := range t.exits {
		r.takeAround(t.onRim(t.wayInFrom(e.To).position), t.shorterEdge()/waysInAcross)
	}
	return r
}

// placeAll places each piece that is owned where a function finds room for it, and keeps a gap clear around it.
func (p *placer) placeAll(wanted []want, gap float64, find func(piece Piece, aim point) (box, bool)) {
	for _, w := range wanted {
		piece, count := p.field.Pieces[w.kind], w.count
		if piece.Owned != nil {
			count = max(0, min(count, *piece.Owned-p.used[w.kind]))
		}
		p.leftOut[w.kind].notOwned += w.count - count
		for ; count > 0 && len(p.pieces) < mostPieces && piece.Width > 0 && piece.Depth > 0; count-- {
			spot, isFound := find(piece, w.aim)
			if !isFound {
				break
			}
			p.pieces = append(p.pieces, placed{w.kind, spot})
			p.used[w.kind]++
			p.room.takeBox(spot.grown(gap))
		}
		p.leftOut[w.kind].noRoom += count
	}
}

// stray returns a point that is up to some distance each way from another.
func (p *placer) stray(from point, distance float64) point {
	return snap(from + complex(either(p.chance, distance), either(p.chance, distance)))
}

// nearHub keeps to the hub's own bank while there is room there.
func (p *placer) nearHub(piece Piece, _ point) (box, bool) {
	const strays = 2
	spots, cost := p.room.spots(piece.Width, piece.Depth), distanceFrom(p.stray(p.hub, strays))
	if spot, isFound := cheapest(spots, cost, func(b box) bool { return p.areOnOneBank(p.hub, b.centre) }); isFound {
		return spot, true
	}
	return cheapest(spots, cost, nil)
}

// towardAim finds no room sooner than put a piece in quite another direction.
func (p *placer) towardAim(piece Piece, aim point) (box, bool) {
	const straysAcross, leastCosine = 12, 0.6
	top := p.top()
	isThatWay := func(b box) bool {
		offset := b.centre - top.centre
		onModel := complex(real(offset)/top.width, imag(offset)/top.depth)
		return dot(onModel, direction(aim)) > leastCosine*length(onModel)
	}
	cost := distanceFrom(p.stray(top.at(aim), p.shorterEdge()/straysAcross))
	return cheapest(p.room.spots(piece.Width, piece.Depth), cost, isThatWay)
}

// awayFromOthers takes the loneliest of a few free spots, which spreads pieces without driving them all to the edges.
func (p *placer) awayFromOthers(piece Piece, _ point) (box, bool) {
	const tries = 6
	p.spare = slices.AppendSeq(p.spare[:0], p.room.spots(piece.Width, piece.Depth))
	if len(p.spare) == 0 {
		return box{}, false
	}
	few := make([]box, tries)
	for i := range few {
		few[i] = p.spare[p.chance.IntN(len(p.spare))]
	}
	return cheapest(slices.Values(few), func(b box) float64 {
		nearest := p.rimLength()
		for _, other := range p.pieces {
			nearest = min(nearest, other.distanceTo(b.centre))
		}
		return -nearest
	}, nil)
}
