package board

// frontier holds the places that a search has found a way to and has yet to settle, as a binary heap with the best
// first. container/heap would allocate for every push.
type frontier []Reached

// before gives the order in which places are settled, and so decides every tie between paths.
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
	for child := len(heap) - 1; child > 0; {
		parent := (child - 1) / 2
		if !heap.before(child, parent) {
			break
		}
		heap[child], heap[parent] = heap[parent], heap[child]
		child = parent
	}
	*f = heap
}

// pop takes off the best place. There must be one.
func (f *frontier) pop() Reached {
	heap := *f
	best := heap[0]
	last := len(heap) - 1
	heap[0] = heap[last]
	heap = heap[:last]
	parent := 0
	for child := 1; child < last; child = 2*parent + 1 {
		if child+1 < last && heap.before(child+1, child) {
			child++
		}
		if !heap.before(child, parent) {
			break
		}
		heap[parent], heap[child] = heap[child], heap[parent]
		parent = child
	}
	*f = heap
	return best
}
