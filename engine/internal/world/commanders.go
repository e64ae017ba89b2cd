package world

import (
	"maps"
	"slices"

	"warden/engine/internal/value"
)

// This file lets commanders join and retire. One who retires keeps his rank and his attributes, as a removed unit does,
// so that whatever names him can still be read. [World.Lookup] finds him, and no list has him.

// Lineup is how the commanders differ from those of the scenario, by id. Its JSON is a stored format.
type Lineup struct {
	Joined  []string `json:"joined,omitempty"`  // in that order
	Retired []string `json:"retired,omitempty"` // by rank
}

// Lineup tells who has joined and who has retired since the world that this one began as.
func (w *World) Lineup(start *World) (l Lineup) {
	for _, commander := range w.CommandersEver() {
		if commander.Index >= len(start.CommandersEver()) {
			l.Joined = append(l.Joined, commander.ID)
		}
		if w.HasRetired(commander) {
			l.Retired = append(l.Retired, commander.ID)
		}
	}
	return l
}

// CommandersEver lists the commanders by rank, with those who have retired. The caller must not change the list.
func (w *World) CommandersEver() []*value.Ref { return w.atlas.refs[value.Commander] }

// UnitsEver lists the units of the true world by rank, with those that are out of play. Likewise.
func (w *World) UnitsEver() []*value.Ref { return w.units }

// HasRetired is true of a commander who has left the campaign, and false of any other thing.
func (w *World) HasRetired(thing *value.Ref) bool { return slices.Contains(w.atlas.retired, thing) }

// AddCommander makes a commander with an id that is not in use. He has no side yet. Rollback does not take him back.
func (w *World) AddCommander(id string) *value.Ref {
	commander := &value.Ref{Class: value.Commander, Index: len(w.CommandersEver()), ID: id}
	next := *w.atlas
	next.refs[value.Commander] = append(slices.Clone(next.refs[value.Commander]), commander)
	next.byID[value.Commander] = maps.Clone(next.byID[value.Commander])
	next.byID[value.Commander][id] = commander
	next.listCommanders()
	w.useAtlas(&next)
	return commander
}

// Retire takes a commander off the lists. Rollback does not put him back.
func (w *World) Retire(commander *value.Ref) {
	next := *w.atlas
	next.retired = append(slices.Clone(next.retired), commander)
	next.listCommanders()
	w.useAtlas(&next)
}

// ShareLineup gives w the commanders of another world of the same game. Those who are new to it are blank.
func (w *World) ShareLineup(from *World) { w.useAtlas(from.atlas) }

// useAtlas replaces the atlas with one that differs at most in its commanders.
func (w *World) useAtlas(a *atlas) {
	w.atlas = a
	for _, commander := range w.CommandersEver()[len(w.things[value.Commander]):] {
		w.things[value.Commander] = append(w.things[value.Commander], w.blank(commander))
	}
	w.changed(readSettings) // since any result may rest on who the commanders are
}

// listCommanders makes the list for rules afresh.
func (a *atlas) listCommanders() {
	var serving []value.Value
	for _, commander := range a.refs[value.Commander] {
		if !slices.Contains(a.retired, commander) {
			serving = append(serving, commander.Value())
		}
	}
	a.lists[value.Commander] = value.OfList(serving)
}

// restoreLineup makes the changes that [World.Lineup] gave.
func (w *World) restoreLineup(l Lineup) {
	for _, id := range l.Joined {
		w.AddCommander(id)
	}
	for _, id := range l.Retired {
		w.Retire(w.MustLookup(value.Commander, id))
	}
}
