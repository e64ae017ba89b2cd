package board

import (
	"slices"

	"warden/internal/engine/value"
)

// Query describes a search.
type Query struct {
	// From lists the places that cost nothing to reach.
	From []int
	// Cost gives the price of a step, never below zero, and whether it can be taken. If it is nil, each costs 1.
	Cost func(from int, edge Edge) (value.Number, bool)
	// Blocked, if set, tells where a path may end but may not go on from.
	Blocked func(place int) bool
	// Occupants, if set, has a list for each place. One whose list is empty is not blocked.
	Occupants []value.Value
	// Goal, if set, ends the search at the first place reached that satisfies it.
	Goal func(place int) bool
	// Limit is the most that a path may cost, if Limited.
	Limit   value.Number
	Limited bool
}

func (q *Query) mayBlock(place int) bool {
	return q.Blocked != nil && (q.Occupants == nil || len(q.Occupants[place].Items()) > 0)
}

// Reached is a place that a search got to.
type Reached struct {
	Place int
	Cost  value.Number
	steps int
	from  int // index in Reach.Places of the place before, or -1
}

// Reach is the result of a search.
type Reach struct {
	// Places is in order of cost, then of steps, then of place.
	Places []Reached
	// Found tells whether the last of Places is a goal.
	Found bool
	index []int32 // by place, one more than its index in Places; empty until it is needed
	open  frontier
}

// Searcher runs searches, each in time that depends on the ground it covers
// rather than on the size of the board. The zero value is ready to use.
type Searcher struct {
	spare []*marks // a cost may itself need a search
	used  []*Reach
}

// marks is what a search has learned of each place. It is blank between searches.
type marks struct {
	settled []bool
	offers  []offer // nil until a search has costs
}

// offer is the best way to a place that is on the frontier.
type offer struct {
	cost  value.Number
	steps int // 0 for none
}

func (o *offer) yieldsTo(cost value.Number, steps int) bool {
	if o.steps == 0 {
		return true
	}
	if cost == o.cost {
		return steps < o.steps
	}
	return cost.Cmp(o.cost) < 0
}

// Recycle takes back a result that is no longer needed.
func (s *Searcher) Recycle(r *Reach) {
	r.Places, r.Found, r.index, r.open = r.Places[:0], false, r.index[:0], r.open[:0]
	s.used = append(s.used, r)
}

// Search finds the cheapest path to every place within reach. Of two equally
// cheap paths it takes the one with fewer steps, and then the one whose last
// step leaves the place that comes earlier in [Reach.Places].
func (s *Searcher) Search(b *Board, q *Query) *Reach {
	var m *marks
	if last := len(s.spare) - 1; last >= 0 {
		m, s.spare = s.spare[last], s.spare[:last]
	} else {
		m = &marks{settled: make([]bool, len(b.edges))}
	}
	var reach *Reach
	if last := len(s.used) - 1; last >= 0 {
		reach, s.used = s.used[last], s.used[:last]
	} else {
		reach = &Reach{}
	}
	if q.Cost == nil && q.Goal == nil {
		reach.byRings(b, q, m.settled)
	} else {
		reach.byCost(b, q, m)
	}
	for i := range reach.Places {
		m.settled[reach.Places[i].Place] = false
	}
	s.spare = append(s.spare, m)
	return reach
}

// byRings gives what byCost would where every step costs 1, and needs no heap.
func (r *Reach) byRings(b *Board, q *Query, settled []bool) {
	places := r.Places
	for _, place := range q.From {
		if !settled[place] {
			settled[place], places = true, append(places, Reached{Place: place, from: -1})
		}
	}
	for start, steps := 0, 1; start < len(places); steps++ {
		end, cost := len(places), value.Whole(steps)
		if end-start > 1 {
			sortByPlace(places[start:])
		}
		if q.Limited && cost.Cmp(q.Limit) > 0 {
			break
		}
		for ; start < end; start++ {
			place := places[start].Place
			if q.mayBlock(place) && q.Blocked(place) {
				continue
			}
			for _, edge := range b.edges[place] {
				if !settled[edge.To] {
					settled[edge.To], places = true, append(places, Reached{edge.To, cost, steps, start})
				}
			}
		}
	}
	r.Places = places
}

func sortByPlace(ring []Reached) {
	if len(ring) > 24 {
		slices.SortFunc(ring, func(a, b Reached) int { return a.Place - b.Place })
		return
	}
	for i := 1; i < len(ring); i++ { // they differ only in these two
		for j := i; j > 0 && ring[j].Place < ring[j-1].Place; j-- {
			ring[j].Place, ring[j-1].Place, ring[j].from, ring[j-1].from = ring[j-1].Place, ring[j].Place, ring[j-1].from, ring[j].from
		}
	}
}

func (r *Reach) byCost(b *Board, q *Query, m *marks) {
	if m.offers == nil {
		m.offers = make([]offer, len(b.edges))
	}
	open, settled := r.open, m.settled
	for _, place := range q.From {
		open.push(Reached{Place: place, from: -1})
	}
	for len(open) > 0 && !r.Found {
		here := open.pop()
		if settled[here.Place] {
			continue
		}
		settled[here.Place], m.offers[here.Place] = true, offer{}
		r.Places = append(r.Places, here)
		r.Found = q.Goal != nil && q.Goal(here.Place)
		if r.Found || q.mayBlock(here.Place) && q.Blocked(here.Place) {
			continue
		}
		for _, edge := range b.edges[here.Place] {
			if settled[edge.To] {
				continue
			}
			step, passable := value.Whole(1), true
			if q.Cost != nil {
				step, passable = q.Cost(here.Place, edge)
			}
			if cost := here.Cost.Add(step); passable && (!q.Limited || cost.Cmp(q.Limit) <= 0) && m.offers[edge.To].yieldsTo(cost, here.steps+1) {
				m.offers[edge.To] = offer{cost, here.steps + 1}
				open.push(Reached{edge.To, cost, here.steps + 1, len(r.Places) - 1})
			}
		}
	}
	for i := range open {
		m.offers[open[i].Place] = offer{}
	}
	r.open = open
}

func (r *Reach) find(place int) int {
	if last := len(r.Places) - 1; last < 0 || r.Places[last].Place == place {
		return last
	}
	if len(r.index) == 0 {
		for i := range r.Places {
			at := r.Places[i].Place
			if at >= len(r.index) {
				r.index = append(r.index, make([]int32, at+16-len(r.index))...)
			}
			r.index[at] = int32(i + 1)
		}
	}
	if place >= len(r.index) {
		return -1
	}
	return int(r.index[place]) - 1
}

// Cost returns what it costs to get to a place, and whether it was reached.
func (r *Reach) Cost(place int) (value.Number, bool) {
	if i := r.find(place); i >= 0 {
		return r.Places[i].Cost, true
	}
	return value.Number{}, false
}

// Path lists the places from the start to this one, both included, or is nil.
func (r *Reach) Path(place int) []int {
	var path []int
	for i := r.find(place); i >= 0; i = r.Places[i].from {
		path = append(path, r.Places[i].Place)
	}
	slices.Reverse(path)
	return path
}

// frontier is a binary heap. container/heap would allocate for every push.
type frontier []Reached

func (f frontier) before(i, j int) bool {
	a, b := &f[i], &f[j]
	switch {
	case a.Cost != b.Cost:
		return a.Cost.Cmp(b.Cost) < 0
	case a.steps != b.steps:
		return a.steps < b.steps
	case a.Place != b.Place:
		return a.Place < b.Place
	}
	return a.from < b.from
}

func (f *frontier) push(r Reached) {
	heap := append(*f, r)
	for i := len(heap) - 1; i > 0 && heap.before(i, (i-1)/2); i = (i - 1) / 2 {
		heap[i], heap[(i-1)/2] = heap[(i-1)/2], heap[i]
	}
	*f = heap
}

func (f *frontier) pop() Reached {
	heap := *f
	first, last := heap[0], len(heap)-1
	heap[0], heap = heap[last], heap[:last]
	for i, child := 0, 1; child < last; i, child = child, 2*child+1 {
		if child+1 < last && heap.before(child+1, child) {
			child++
		}
		if !heap.before(child, i) {
			break
		}
		heap[i], heap[child] = heap[child], heap[i]
	}
	*f = heap
	return first
}
