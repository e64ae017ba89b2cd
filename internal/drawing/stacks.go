package drawing

import (
	"cmp"
	"slices"

	"warden/engine/view"
	"warden/internal/viewing"
)

// presence is a side in a place, each by its rank.
type presence struct{ place, side int }

// stack is the units of one side in one place, which share a counter.
type stack struct {
	place *place
	side  view.Value
	// bodies has the formations first, from the largest down, then the commanders, and then the rest.
	bodies []*body
}

// body is a unit and those under it that its counter stands for: a formation, or a unit that is by itself.
type body struct {
	units   []view.Value // each before those that are under it
	symbols []string     // the names of theirs, where they have any
}

func (b *body) head() view.Value { return b.units[0] }

// counters counts those of its units that would have a counter if they stood alone.
func (b *body) counters() int { return len(b.symbols) }

// units lists all that a stack stands for, the highest first.
func (s *stack) units() (all []view.Value) {
	for _, b := range s.bodies {
		all = append(all, b.units...)
	}
	return all
}

// topSymbol returns the symbol that shows on top of a stack.
func (s *stack) topSymbol() symbol {
	for _, candidate := range symbols {
		if slices.ContainsFunc(s.bodies, func(b *body) bool { return slices.Contains(b.symbols, candidate.name) }) {
			return candidate
		}
	}
	return symbol{}
}

// standing is a unit, with what decides whose counter it goes under.
type standing struct {
	unit, at, side view.Value
	symbol         string // empty if it has no counter of its own
	under          []*standing
	isGathered     bool
}

func (s *standing) hasCounter() bool { return !s.at.IsNull() && s.symbol != "" }

func (s *standing) presence() presence { return presence{s.at.Rank(), s.side.Rank()} }

// stacks gathers the units that are on the map, in the order of battle.
func (a *artist) stacks() (all []*stack) {
	found := map[presence]*stack{}
	for _, head := range a.standings() {
		if head.isGathered || !head.hasCounter() {
			continue
		}
		s := found[head.presence()]
		if s == nil {
			s = &stack{place: a.place(head.at), side: head.side}
			found[head.presence()] = s
			all = append(all, s)
		}
		b := &body{}
		b.gather(head, head.presence())
		s.bodies = append(s.bodies, b)
	}
	for _, s := range all {
		slices.SortStableFunc(s.bodies, func(x, y *body) int {
			return cmp.Or(len(y.units)-len(x.units), x.precedence()-y.precedence())
		})
	}
	return all
}

// precedence is 0 for a commander, and 1 for any other body.
func (b *body) precedence() int {
	if b.symbols[0] == commanderSymbol {
		return 0
	}
	return 1
}

// gather adds a unit, and all under it but those that have a counter somewhere else. It also leaves out a commander who
// rides with it, so that he is named.
func (b *body) gather(s *standing, here presence) {
	if s.isGathered || s.hasCounter() && s.presence() != here {
		return
	}
	s.isGathered = true
	b.units = append(b.units, s.unit)
	if s.hasCounter() {
		b.symbols = append(b.symbols, s.symbol)
	}
	for _, member := range s.under {
		if member.symbol != commanderSymbol {
			b.gather(member, here)
		}
	}
}

// standings reads every unit of the view, each after its parent.
func (a *artist) standings() (all []*standing) {
	usualSymbol := view.Of("foot")
	var above []*standing // the one before, and those above that, from the top down
	for _, entry := range viewing.OrderOfBattle(a.View, a.View.All(view.Unit)) {
		s := &standing{
			unit:   entry.Unit,
			at:     viewing.Get(a.View, entry.Unit, "at"),
			side:   viewing.Get(a.View, entry.Unit, "side"),
			symbol: a.askOr(usualSymbol, "drawing.symbol", entry.Unit).Text(),
		}
		above = append(above[:entry.Depth], s)
		if entry.Depth > 0 {
			parent := above[entry.Depth-1]
			parent.under = append(parent.under, s)
		}
		all = append(all, s)
	}
	return all
}

// heartOf returns the point of the stack that has the most units on it and near it, or another point if there is none.
func heartOf(stacks []*stack, otherwise point) point {
	const near = 3 * cellPitch
	sizes := make([]int, len(stacks))
	for i, s := range stacks {
		sizes[i] = len(s.units())
	}
	heart, most := otherwise, 0
	for i, s := range stacks {
		units := sizes[i] // so that its own count twice
		for j, other := range stacks {
			if distance(s.place.at, other.place.at) <= near {
				units += sizes[j]
			}
		}
		if units > most {
			heart, most = s.place.at, units
		}
	}
	return heart
}
