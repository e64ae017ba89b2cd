package world

import (
	"slices"

	"warden/engine/internal/board"
	"warden/engine/internal/shortcuts"
	"warden/engine/internal/value"
	"warden/engine/source"
)

// A world caches two things for searches: whole results, and the costs of single steps. Neither can change what a
// search finds, since expressions depend on nothing but the world, and each entry is dropped as soon as a part of the
// world that it read has changed. Using an entry counts as reading those parts, for the sake of any outer cache.

// SearchKey names one of a ruleset's searches, as it is traced for one subject.
type SearchKey struct {
	Search  *source.Origin // of the block that declares it
	Subject *value.Ref
}

// cachedReach is the result of a search of the whole map.
type cachedReach struct {
	key          SearchKey
	reach        *board.Reach
	dependencies Dependencies
}

// CachedReach returns the result that was last cached for a search, or nil if there is none that still holds.
// The result is valid until the next search.
func (w *World) CachedReach(key SearchKey) *board.Reach {
	s := &w.Scratch
	for i := range s.reaches {
		cached := &s.reaches[i]
		if cached.key != key {
			continue
		}
		if w.StillHolds(cached.dependencies) {
			s.Reads |= cached.dependencies.Reads
			return cached.reach
		}
		s.Searcher.Recycle(cached.reach)
		s.reaches = slices.Delete(s.reaches, i, i+1)
		break
	}
	return nil
}

// CacheReach takes over the result of a search that has just read some parts of the world.
// Only the latest few are kept.
func (w *World) CacheReach(key SearchKey, reach *board.Reach, reads Reads) {
	const mostOlder = 16
	if shortcuts.Off {
		return
	}
	s := &w.Scratch
	older := s.reaches[max(0, len(s.reaches)-mostOlder):]
	s.reaches = append(older, cachedReach{
		key:          key,
		reach:        reach,
		dependencies: Dependencies{Reads: reads, Version: w.version},
	})
}

// StepCost is what it costs to take a step.
type StepCost struct {
	Amount   value.Number
	Passable bool
	Known    bool // false in an entry of [StepCosts] that has not been filled
}

// StepCosts caches the costs of a search's steps for one subject.
type StepCosts struct {
	dependencies Dependencies // of all the costs together
	// pages holds two entries for each link, one each way. A page is nil until it is needed, so that a short
	// search of a large map allocates little.
	pages []*[costsPerPage]StepCost
}

const costsPerPage = 64

// StepCosts returns the cached costs of a search's steps. If any may be out of date, it starts again with none.
func (w *World) StepCosts(key SearchKey) *StepCosts {
	const mostCached = 64
	s := &w.Scratch
	if s.stepCosts == nil || len(s.stepCosts) > mostCached {
		s.stepCosts = map[SearchKey]*StepCosts{}
	}
	costs := s.stepCosts[key]
	if costs == nil || !w.StillHolds(costs.dependencies) {
		costs = &StepCosts{dependencies: Dependencies{Version: w.version}}
		s.stepCosts[key] = costs
	}
	s.Reads |= costs.dependencies.Reads
	return costs
}

// Entry returns where the cost of a step is cached. Only [StepCosts.Fill] may change it.
func (c *StepCosts) Entry(from int, edge board.Edge) *StepCost {
	index := 2 * edge.Link
	if from > edge.To {
		index++
	}
	page := index / costsPerPage
	if missing := page + 1 - len(c.pages); missing > 0 {
		c.pages = append(c.pages, make([]*[costsPerPage]StepCost, missing)...)
	}
	if c.pages[page] == nil {
		c.pages[page] = new([costsPerPage]StepCost)
	}
	return &c.pages[page][index%costsPerPage]
}

// Fill caches a cost that has just been worked out from some parts of the world. It passes over one that depends on
// units or on the time, which change so often that all the other costs would be lost with it.
func (c *StepCosts) Fill(entry *StepCost, amount value.Number, passable bool, reads Reads) {
	if reads&(ReadUnits|ReadUnitState|ReadTime) != 0 || shortcuts.Off {
		return
	}
	*entry = StepCost{Amount: amount, Passable: passable, Known: true}
	c.dependencies.Reads |= reads
}
