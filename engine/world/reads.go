package world

import (
	"math/bits"

	"warden/engine/board"
	"warden/engine/value"
)

// Reads is a set of the parts of a world that have been looked at. A result that
// is kept with its Reads holds until one of those parts changes. Several
// attributes may share a part, which costs only some needless work.
type Reads uint64

// The parts that are not attributes of the map, the sides or the campaign.
const (
	ReadUnits    Reads = 1 << 63
	ReadTime     Reads = 1 << 62
	readSettings Reads = 1 << 61 // the turn and the options, which anything may have read
)

func partOf(class value.Kind, slot int) Reads {
	if class == value.Unit {
		return ReadUnits
	}
	return 1 << ((int(class)*23 + slot) % 61)
}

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
func (w *World) Holds(k Kept) bool {
	for parts := uint64(k.Reads | readSettings); parts != 0; parts &= parts - 1 {
		if w.changedAt[bits.TrailingZeros64(parts)] > k.Version {
			return false
		}
	}
	return true
}

// Scratch is working space that holds nothing that could change a result.
type Scratch struct {
	Stack    []value.Value
	Base     int
	Steps    int
	Depth    int
	Reads    Reads
	Searcher board.Searcher
	Searches []CachedSearch
	Costs    map[CostKey]*Costs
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
