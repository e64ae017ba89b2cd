package board

import (
	"slices"

	"warden/engine/internal/value"
)

// Reach is the result of a search. It is valid until it is given to [Searcher.Recycle].
type Reach struct {
	// Places is in order of cost, then of steps, then of place. The caller must not change it.
	Places []Reached
	// Found tells whether the last of Places is a goal.
	Found bool

	index []int32  // by place: its index in Places plus one, or 0; empty until find needs it
	open  frontier // kept only so that a later search can use its memory
}

// Reached is a place that a search got to.
type Reached struct {
	Place int
	Cost  value.Number // of the whole path to it
	steps int          // in that path
	from  int          // the index in Reach.Places of the place before it, or nowhere
}

// nowhere stands for an index in [Reach.Places] where there is none.
const nowhere = -1

// Cost returns what it costs to get to a place, and whether it was reached.
func (r *Reach) Cost(place int) (value.Number, bool) {
	if i := r.find(place); i != nowhere {
		return r.Places[i].Cost, true
	}
	return value.Number{}, false
}

// Path lists the places from the start to this one, both included. It is nil if the place was not reached.
func (r *Reach) Path(place int) []int {
	var path []int
	for i := r.find(place); i != nowhere; i = r.Places[i].from {
		path = append(path, r.Places[i].Place)
	}
	slices.Reverse(path)
	return path
}

// find returns the index of a place in Places, or nowhere.
func (r *Reach) find(place int) int {
	if len(r.Places) == 0 {
		return nowhere
	}
	if last := len(r.Places) - 1; r.Places[last].Place == place {
		return last // a search for a goal is asked about nothing else, and so never needs the index
	}
	if len(r.index) == 0 {
		r.buildIndex()
	}
	if place >= len(r.index) || r.index[place] == 0 {
		return nowhere
	}
	return int(r.index[place]) - 1
}

func (r *Reach) buildIndex() {
	const headroom = 16 // so that the index grows seldom
	for i := range r.Places {
		place := r.Places[i].Place
		if place >= len(r.index) {
			r.index = append(r.index, make([]int32, place+headroom-len(r.index))...)
		}
		r.index[place] = int32(i + 1)
	}
}
