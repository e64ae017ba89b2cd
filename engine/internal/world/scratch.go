package world

import (
	"warden/engine/internal/board"
	"warden/engine/internal/shortcuts"
	"warden/engine/internal/value"
	"warden/engine/source"
)

// Scratch is a world's working space, which spares expressions and searches from allocating.
// It is no part of the state of the campaign, and is neither saved nor copied. The zero value is ready to use.
type Scratch struct {
	// Stack holds what running expressions need for a moment: their variables, the arguments of calls, and the
	// results of loops so far. All below Top is in use. Whoever raises Top puts it back when he is done.
	Stack []value.Value
	Top   int
	// PlainFrame holds the variables of an expression that sets off no other, and so needs no room on the stack.
	PlainFrame [FrameLength]value.Value

	// Work counts the items that the outermost running expression has visited, or that the last one did.
	Work int
	// Depth is how many expressions are running, one within another, and Where is the position of the innermost.
	// Package expr keeps them, and leaves out the expressions that it calls plain.
	Depth int
	Where *source.Where

	// Reads gathers the parts of the world that are looked at. See [World.BeginReads].
	Reads Reads
	// Searcher runs this world's searches.
	Searcher board.Searcher

	reaches   []cachedReach // the oldest first
	stepCosts map[SearchKey]*StepCosts

	spare      []value.Value // what is left of the block that Make is cutting lists from
	blocks     []*block      // those that are kept, to be used again after the next reset
	blocksUsed int           // since the last reset
	mostBlocks int           // to keep; 0 until the first reset, since most worlds never have one
}

// FrameLength is how many variables an expression may have in use at once.
const FrameLength = 128

// block is memory that short lists are cut from. With the header that Go adds, it takes 2 KB.
type block [blockLength]value.Value

const blockLength = 127

// reset forgets everything but keeps the memory. No list that Make has given may be read again.
func (s *Scratch) reset() {
	for _, cached := range s.reaches {
		s.Searcher.Recycle(cached.reach)
	}
	*s = Scratch{Stack: s.Stack, Searcher: s.Searcher, reaches: s.reaches[:0], blocks: s.blocks, mostBlocks: 500}
}

// Above makes room for so many values on the stack, from Top on, and returns it. It does not move Top.
// Making room may move the stack. What Above returned earlier can still be used, but is then no part of Stack.
func (s *Scratch) Above(length int) []value.Value {
	const headroom = 32
	top := s.Top
	if top+length > len(s.Stack) {
		s.Stack = append(s.Stack, make([]value.Value, length+headroom)...)
	}
	return s.Stack[top : top+length : top+length]
}

// Push puts a value on the stack.
func (s *Scratch) Push(v value.Value) {
	s.Above(1)[0] = v
	s.Top++
}

// Make returns a list of nulls, which the caller may fill and keep until the world is reset.
// Short lists are cut from a larger block, since most are soon dropped. No two overlap, even if they are appended to.
func (s *Scratch) Make(length int) []value.Value {
	if length > len(s.spare) {
		return s.makeAfresh(length)
	}
	list := s.spare[:length:length]
	s.spare = s.spare[length:]
	return list
}

// makeAfresh is Make for a list that does not fit in what is left of the block.
func (s *Scratch) makeAfresh(length int) []value.Value {
	switch {
	case length > blockLength/2 || shortcuts.Off:
		return make([]value.Value, length)
	case s.blocksUsed < len(s.blocks):
		s.spare = s.blocks[s.blocksUsed][:]
		clear(s.spare)
	case s.blocksUsed < s.mostBlocks:
		s.blocks = append(s.blocks, new(block))
		s.spare = s.blocks[s.blocksUsed][:]
	default:
		s.spare = make([]value.Value, blockLength)
	}
	s.blocksUsed++
	return s.Make(length)
}

// Keep returns a copy of a few values, in a list from [Scratch.Make].
func (s *Scratch) Keep(values ...value.Value) []value.Value {
	list := s.Make(len(values))
	for i, v := range values { //nolint:staticcheck // quicker than copy, for a few
		list[i] = v
	}
	return list
}

// clone is Keep for a longer list, such as a thing's slots.
func (s *Scratch) clone(values []value.Value) []value.Value {
	list := s.Make(len(values))
	copy(list, values)
	return list
}
