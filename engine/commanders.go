package engine

import (
	"warden/engine/internal/belief"
	"warden/engine/internal/value"
	"warden/internal/english"
	"warden/internal/fault"
)

// This file keeps a belief for each commander. That of one who has retired keeps its place, and is told nothing more.

// serving yields the beliefs of the commanders who have not retired, by rank.
func (g *Game) serving(yield func(*belief.Belief) bool) {
	for _, commander := range g.world.All(value.Commander).Items() {
		if !yield(g.beliefs[commander.Index()]) {
			return
		}
	}
}

// firstServing returns the first of those beliefs. There is always one, since every side has a commander.
func (g *Game) firstServing() *belief.Belief {
	return g.beliefs[g.world.All(value.Commander).Items()[0].Index()]
}

// seatCommanders lists a belief for each commander of the truth. One who has had a belief keeps it, as it was left.
func (g *Game) seatCommanders() {
	g.beliefs = g.beliefs[:0]
	for _, commander := range g.world.CommandersEver() {
		if g.seats[commander.ID] == nil {
			g.seats[commander.ID] = belief.New(g.start, commander)
		}
		b := g.seats[commander.ID]
		b.Commander = commander // one who has joined has a new Ref each time that the game is loaded
		g.beliefs = append(g.beliefs, b)
	}
}

// mustBelief returns the belief that View looks onto, and raises a fault if there is no such commander.
func (g *Game) mustBelief(commander string) *belief.Belief {
	ref, noCommander := g.world.Find(value.Commander, commander)
	if noCommander == nil {
		return g.beliefs[ref.Index]
	}
	side, noSide := g.world.Find(value.Side, commander)
	hasRetired := g.world.Lookup(value.Commander, commander) != nil // what was his must not pass for another's
	if noSide != nil || hasRetired {
		fault.Check(noCommander)
	}
	all := g.world.CommandersOf(side)
	if len(all.Items()) > 1 {
		fault.Raise("%s is a side with several commanders. Name one: %s.", commander, english.Series(all.Texts(), "or"))
	}
	return g.beliefs[all.Items()[0].Index()]
}
