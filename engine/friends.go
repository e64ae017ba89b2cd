package engine

import (
	"slices"

	"warden/engine/internal/belief"
	"warden/engine/internal/rules"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
)

// This file decides who gets word of friends and neutrals, and when, as the ruleset's friends block says.
// The word goes as all news does, by deliver.go and post.go.

// keepsFriends is false in a simulation, since nothing in play depends on word of friends.
func (g *Game) keepsFriends() bool { return g.rules.Friends != nil && !g.options.Quiet }

// lookForFriends is called as a phase begins. Every unit looks about it after the moves, and as orders are called.
func (g *Game) lookForFriends() {
	if !g.keepsFriends() {
		return
	}
	if g.isOpening() {
		g.introduceColleagues()
	}
	phases := g.rules.Phases
	current, previous := phases[g.state.Phase], phases[(g.state.Phase+len(phases)-1)%len(phases)]
	if current.Kind != rules.OrdersPhase && previous.Kind != rules.MovementPhase {
		return
	}
	for _, unit := range g.world.All(value.Unit).Items() {
		if g.isNoticed(unit) {
			g.lookAbout(unit)
		}
	}
}

// introduceColleagues gives each commander what he starts out knowing of the rest of his side.
func (g *Game) introduceColleagues() {
	w := g.world
	for _, commander := range w.All(value.Commander).Items() {
		side := g.readers(w.Slot(commander.Ref(), world.Side))
		g.tellOfUnits(side, slices.DeleteFunc(slices.Clone(w.UnitsOf(commander.Ref()).Items()), g.isUnknownAtStart)...)
		for _, r := range side {
			g.tellOfHeadquarters(r, commander.Ref())
		}
	}
}

func (g *Game) isUnknownAtStart(unit value.Value) bool {
	known := g.rules.Friends.KnownAtStart
	return known == nil || !known.Holds(g.world, unit)
}

// isOpening reports whether the game stands in its very first phase.
func (g *Game) isOpening() bool {
	if g.rules.OpensAt < 0 {
		return g.world.Turn == 1 && g.state.Phase == 0
	}
	return g.world.Turn == 0 && g.state.Phase == g.rules.OpensAt
}

// meetFriends has a unit that has entered a place see who is there, and be seen by them.
func (g *Game) meetFriends(unit value.Value) {
	if g.keepsFriends() && g.isNoticed(unit) {
		g.lookAbout(unit)
		g.tellOfUnits(g.readers(value.OfList(g.noticedWith(unit))), unit)
	}
}

// lookAbout sends a unit's commander word of those whom it sees. Of his units in one place, the first looks for all.
func (g *Game) lookAbout(unit value.Value) {
	w, to := g.world, g.readers(unit)
	here := g.noticedWith(unit)
	commander := w.Slot(unit.Ref(), world.Commander).Ref()
	first := slices.IndexFunc(here, func(other value.Value) bool { return g.serves(other.Ref(), commander) })
	if here[first].Ref() == unit.Ref() {
		g.tellOfUnits(to, here...)
	}
	if further := g.rules.Friends.AlsoSees; further != nil {
		g.tellOfUnits(to, further.Eval(w, unit).Items()...)
	}
}

// noticedWith lists the units that see and are seen in a unit's place.
func (g *Game) noticedWith(unit value.Value) []value.Value {
	here := g.world.UnitsAt(g.world.Slot(unit.Ref(), world.At).Ref()).Items()
	return slices.DeleteFunc(slices.Clone(here), func(other value.Value) bool { return !g.isNoticed(other) })
}

// isNoticed reports whether a unit is on the map, and such that it sees friends and is seen by them.
func (g *Game) isNoticed(unit value.Value) bool {
	isOnMap := g.inPlay(unit.Ref()) && !g.world.Slot(unit.Ref(), world.At).IsNull()
	return isOnMap && !g.isCarrier(unit.Ref()) && g.rules.Friends.Shows.Text(g.world, unit) != ""
}

// tellWhereWritten goes with a letter that arrives at once.
func (g *Game) tellWhereWritten(writer, addressee value.Value) {
	for _, r := range g.readers(addressee) {
		g.tellOfHeadquarters(r, writer.Ref())
	}
}

// tellOfHeadquarters tells a reader where another commander is, if they are of one side or are allies.
func (g *Game) tellOfHeadquarters(r reader, commander *value.Ref) {
	if !g.keepsFriends() || g.rules.Friends.Headquarters == nil || r.Commander == commander {
		return
	}
	w := g.world
	side := w.Slot(commander, world.Side)
	unit := g.rules.Friends.Headquarters.Eval(w, commander.Value())
	if unit.IsNull() || !g.isNoticed(unit) || !w.AreAllied(side.Ref(), w.Slot(r.Commander, world.Side).Ref()) {
		return
	}
	if g.isUnknownAtStart(unit) {
		g.postFriend(r, belief.Friend{Commander: commander.ID}, w.Slot(unit.Ref(), world.At), side, value.OfRecord(nil))
	} else {
		g.tellOfUnits([]reader{r}, unit)
	}
}

// tellOfUnits tells commanders who some units are and where, and what a meeting shows of them.
// None is told of a unit that is his own, or his enemy's.
func (g *Game) tellOfUnits(to []reader, units ...value.Value) {
	w := g.world
	for _, r := range to {
		for _, unit := range units {
			side := w.Slot(unit.Ref(), world.Side)
			isEnemy := w.AreEnemies(side.Ref(), w.Slot(r.Commander, world.Side).Ref())
			if isEnemy || g.serves(unit.Ref(), r.Commander) || !g.isNoticed(unit) {
				continue
			}
			who := belief.Friend{Unit: unit.Ref().ID, Commander: w.Slot(unit.Ref(), world.Commander).Text()}
			g.postFriend(r, who, w.Slot(unit.Ref(), world.At), side, value.OfRecord([]value.Field{
				{Name: "name", Value: value.OfText(w.Name(unit.Ref()))},
				{Name: "what", Value: value.OfText(g.rules.Friends.Shows.Text(w, unit))},
			}))
		}
	}
}
