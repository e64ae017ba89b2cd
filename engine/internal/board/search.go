package board

import (
	"slices"

	"warden/engine/internal/shortcuts"
	"warden/engine/internal/value"
)

// Query describes a search.
type Query struct {
	// From lists the places that cost nothing to reach.
	From []int
	// Cost gives the price of a step, never below zero, and whether it can be taken. If it is nil, each costs 1.
	Cost func(from int, edge Edge) (value.Number, bool)
	// Blocked, if set, tells where a path may end but may not go on from.
	Blocked func(place int) bool
	// Goal, if set, ends the search at the first place reached that satisfies it.
	Goal func(place int) bool
	// Limit is the most that a path may cost, if Limited.
	Limit   value.Number
	Limited bool
}

func (q *Query) blocks(place int) bool { return q.Blocked != nil && q.Blocked(place) }

// Searcher runs searches of one board, each in time that depends on the ground it covers rather than on the size of
// the board. To do so it keeps the memory of earlier searches, which it blanks first. The zero value is ready to use.
type Searcher struct {
	spareMarks   []*marks // several, since working out a cost may itself need a search
	spareReaches []*Reach
}

// marks is what a search has learned of each place. A search blanks what it has marked before it hands them back.
// One that raises a fault never hands them back.
type marks struct {
	settled []bool  // whether its cheapest path is known
	offers  []offer // nil until byCost needs it
}

// offer is the best way so far to a place that is on the frontier.
type offer struct {
	cost  value.Number
	steps int // 0 if there is none yet
}

// beats reports whether an offer is strictly better than an earlier one.
func (o offer) beats(earlier *offer) bool {
	if earlier.steps == 0 {
		return true
	}
	if o.cost == earlier.cost {
		return o.steps < earlier.steps
	}
	return o.cost.Cmp(earlier.cost) < 0
}

// Search finds the cheapest path to every place within reach. Of two equally
// cheap paths it takes the one with fewer steps, and then the one whose last
// step leaves the place that comes earlier in [Reach.Places].
func (s *Searcher) Search(b *Board, q *Query) *Reach {
	m := s.takeMarks(b)
	reach := s.takeReach()
	if q.Cost == nil && q.Goal == nil && !shortcuts.Off {
		reach.byRings(b, q, m.settled)
	} else {
		reach.byCost(b, q, m)
	}
	for i := range reach.Places {
		m.settled[reach.Places[i].Place] = false
	}
	if !shortcuts.Off {
		s.spareMarks = append(s.spareMarks, m)
	}
	return reach
}

// Recycle takes back a result, which must not be used again.
func (s *Searcher) Recycle(r *Reach) {
	if shortcuts.Off {
		return
	}
	r.Places = r.Places[:0]
	r.Found = false
	r.index = r.index[:0]
	r.open = r.open[:0]
	s.spareReaches = append(s.spareReaches, r)
}

func (s *Searcher) takeMarks(b *Board) *marks {
	last := len(s.spareMarks) - 1
	if last < 0 {
		return &marks{settled: make([]bool, len(b.edges))}
	}
	m := s.spareMarks[last]
	s.spareMarks = s.spareMarks[:last]
	return m
}

func (s *Searcher) takeReach() *Reach {
	last := len(s.spareReaches) - 1
	if last < 0 {
		return &Reach{}
	}
	r := s.spareReaches[last]
	s.spareReaches = s.spareReaches[:last]
	return r
}

// byCost is Dijkstra's search: it settles the best place on the frontier, and offers a way to each of its neighbours.
func (r *Reach) byCost(b *Board, q *Query, m *marks) {
	if m.offers == nil {
		m.offers = make([]offer, len(b.edges))
	}
	for _, place := range q.From {
		r.open.push(Reached{Place: place, from: nowhere})
	}
	for len(r.open) > 0 && !r.Found {
		here := r.open.pop()
		if m.settled[here.Place] {
			continue // a better way to it was found after this one
		}
		m.settled[here.Place] = true
		m.offers[here.Place] = offer{}
		r.Places = append(r.Places, here)
		r.Found = q.Goal != nil && q.Goal(here.Place)
		if !r.Found && !q.blocks(here.Place) {
			r.offerNeighbours(b, q, m)
		}
	}
	for i := range r.open {
		m.offers[r.open[i].Place] = offer{}
	}
}

// offerNeighbours puts on the frontier each place to which the one just settled gives a better way.
func (r *Reach) offerNeighbours(b *Board, q *Query, m *marks) {
	last := len(r.Places) - 1
	here := &r.Places[last]
	for _, edge := range b.edges[here.Place] {
		if m.settled[edge.To] {
			continue
		}
		step, passable := value.Whole(1), true
		if q.Cost != nil {
			step, passable = q.Cost(here.Place, edge)
		}
		way := offer{cost: here.Cost.Add(step), steps: here.steps + 1}
		if !passable || q.Limited && way.cost.Cmp(q.Limit) > 0 {
			continue
		}
		if way.beats(&m.offers[edge.To]) {
			m.offers[edge.To] = way
			r.open.push(Reached{Place: edge.To, Cost: way.cost, steps: way.steps, from: last})
		}
	}
}

// byRings is a search in which every step costs 1, so that it needs no heap. A ring is the places that are equally
// many steps away. It gives just what byCost would, since it sorts each ring by place before it goes on from them,
// and the first way to a place is the one that is kept.
func (r *Reach) byRings(b *Board, q *Query, settled []bool) {
	places := r.Places
	for _, place := range q.From {
		if !settled[place] {
			settled[place] = true
			places = append(places, Reached{Place: place, from: nowhere})
		}
	}
	ringStart := 0
	for steps := 1; ringStart < len(places); steps++ {
		ringEnd := len(places)
		if ringEnd-ringStart > 1 {
			sortRing(places[ringStart:])
		}
		cost := value.Whole(steps)
		if q.Limited && cost.Cmp(q.Limit) > 0 {
			break
		}
		for i := ringStart; i < ringEnd; i++ {
			place := places[i].Place
			if q.blocks(place) {
				continue
			}
			for _, edge := range b.edges[place] {
				if !settled[edge.To] {
					settled[edge.To] = true
					places = append(places, Reached{Place: edge.To, Cost: cost, steps: steps, from: i})
				}
			}
		}
		ringStart = ringEnd
	}
	r.Places = places
}

// sortRing sorts a ring by place.
func sortRing(ring []Reached) {
	const mostByInsertion = 24
	if len(ring) > mostByInsertion {
		slices.SortFunc(ring, func(a, b Reached) int { return a.Place - b.Place })
		return
	}
	for i := 1; i < len(ring); i++ {
		for j := i; j > 0 && ring[j].Place < ring[j-1].Place; j-- {
			a, b := &ring[j-1], &ring[j] // their costs and steps are the same
			a.Place, b.Place = b.Place, a.Place
			a.from, b.from = b.from, a.from
		}
	}
}
