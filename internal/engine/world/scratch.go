package world

import (
	"warden/engine/source"
	"warden/internal/engine/board"
	"warden/internal/engine/value"
)

// Scratch is working space that holds nothing that could change a result.
type Scratch struct {
	Stack    []value.Value
	Top      int // of all that is in use
	Steps    int
	Depth    int
	Where    *source.Where // of the expression that is running
	Reads    Reads
	Searcher board.Searcher
	Searches []CachedSearch
	Costs    map[CostKey]*Costs
	spare    []value.Value
	// Once a world has been reset, its first blocks are kept for the next time.
	blocks           []*[block]value.Value
	used, mostBlocks int
}

const block = 127 // values; with Go's header, 2 KB

func (s *Scratch) reset() {
	for _, cached := range s.Searches {
		s.Searcher.Recycle(cached.Reach)
	}
	*s = Scratch{Stack: s.Stack, Searcher: s.Searcher, Searches: s.Searches[:0], blocks: s.blocks, mostBlocks: 500}
}

// Above returns room on the stack, from its top.
func (s *Scratch) Above(length int) []value.Value {
	if s.Top+length > len(s.Stack) {
		s.Stack = append(s.Stack, make([]value.Value, length+32)...)
	}
	return s.Stack[s.Top:]
}

// Push puts a value on the stack.
func (s *Scratch) Push(v value.Value) {
	s.Above(1)[0] = v
	s.Top++
}

// Make returns room for a list. Short ones are cut from a larger block, since most are soon dropped.
func (s *Scratch) Make(length int) []value.Value {
	if length > len(s.spare) {
		return s.makeAfresh(length)
	}
	list := s.spare[:length:length]
	s.spare = s.spare[length:]
	return list
}

func (s *Scratch) makeAfresh(length int) []value.Value {
	switch {
	case length > block/2:
		return make([]value.Value, length)
	case s.used < len(s.blocks):
		s.spare = s.blocks[s.used][:]
		clear(s.spare)
	case s.used < s.mostBlocks:
		s.blocks = append(s.blocks, new([block]value.Value))
		s.spare = s.blocks[s.used][:]
	default:
		s.spare = make([]value.Value, block)
	}
	s.used++
	return s.Make(length)
}

// copy is Keep for a longer list.
func (s *Scratch) copy(values []value.Value) []value.Value {
	list := s.Make(len(values))
	copy(list, values)
	return list
}

// Keep returns a copy of some values.
func (s *Scratch) Keep(values ...value.Value) []value.Value {
	list := s.Make(len(values))
	for i, v := range values { //nolint:staticcheck // quicker than copy, for a few
		list[i] = v
	}
	return list
}

// CostKey names a search and its subject.
type CostKey struct {
	Search  any
	Subject *value.Ref
}

// Costs holds the costs of those steps of a search that depend on no unit.
type Costs struct {
	Dependencies
	pages []*[costsAPage]Cost
}

const costsAPage = 64

// Of returns the entry for a link in one direction, numbered from 0.
func (c *Costs) Of(way int) *Cost {
	page := way / costsAPage
	if missing := page + 1 - len(c.pages); missing > 0 {
		c.pages = append(c.pages, make([]*[costsAPage]Cost, missing)...)
	}
	if c.pages[page] == nil {
		c.pages[page] = new([costsAPage]Cost)
	}
	return &c.pages[page][way%costsAPage]
}

// Cost is the cost of a step, if it can be taken.
type Cost struct {
	Amount          value.Number
	Passable, Known bool
}

// CachedSearch is a search's result.
type CachedSearch struct {
	Dependencies
	Search  any
	Subject value.Value
	Reach   *board.Reach
}
