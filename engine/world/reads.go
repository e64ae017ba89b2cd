package world

import (
	"math/bits"

	"warden/engine/board"
	"warden/engine/fault"
	"warden/engine/value"
)

// Reads is a set of the parts of a world that have been looked at. A result that
// is kept with its Reads holds until one of those parts changes. Several
// attributes may share a part, which costs only some needless work.
type Reads uint64

// The parts that are not attributes of the map, the sides or the campaign.
const (
	ReadUnits     Reads = 1 << 63 // which there are, whose, of what kind, and where
	ReadUnitState Reads = 1 << 60 // all else about them
	ReadTime      Reads = 1 << 62
	readSettings  Reads = 1 << 61 // the turn and the options, which anything may have read
)

// PartOf returns the part that holds a stored attribute.
func PartOf(class value.Kind, slot int) Reads { return parts[class&15][min(slot, 63)&63] }

var parts = func() (parts [16][64]Reads) {
	for class := range parts {
		for slot := range parts[class] {
			switch {
			case class != int(value.Unit):
				parts[class][slot] = 1 << ((class*23 + slot) % 60)
			case slot <= Exists:
				parts[class][slot] = ReadUnits
			default:
				parts[class][slot] = ReadUnitState
			}
		}
	}
	return parts
}()

func (w *World) changed(part Reads) {
	w.version++
	w.changedAt[bits.TrailingZeros64(uint64(part))] = w.version
}

// Kept says what a result was worked out from, and when.
type Kept struct {
	Reads   Reads
	Version int
}

// Holds reports whether a result is still good.
func (w *World) Holds(k Kept) bool { return !w.ChangedSince(k.Reads|readSettings, k.Version) }

// ChangedSince reports whether any of some parts has changed since a version.
func (w *World) ChangedSince(parts Reads, version int) bool {
	for left := uint64(parts); left != 0; left &= left - 1 {
		if w.changedAt[bits.TrailingZeros64(left)] > version {
			return true
		}
	}
	return false
}

// Scratch is working space that holds nothing that could change a result.
type Scratch struct {
	Stack    []value.Value
	Top      int // of all that is in use
	Steps    int
	Depth    int
	Where    *fault.Where // of the expression that is running
	Reads    Reads
	Searcher board.Searcher
	Searches []CachedSearch
	Costs    map[CostKey]*Costs
	spare    []value.Value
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
	const block = 128
	if length > len(s.spare) {
		if length > block/4 {
			return make([]value.Value, length)
		}
		s.spare = make([]value.Value, block)
	}
	list := s.spare[:length:length]
	s.spare = s.spare[length:]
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
	Kept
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
	Kept
	Search  any
	Subject value.Value
	Reach   *board.Reach
}
