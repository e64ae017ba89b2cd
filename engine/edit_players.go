package engine

import (
	"fmt"
	"slices"
	"strings"

	"warden/engine/internal/belief"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/internal/english"
	"warden/internal/fault"
	"warden/internal/naming"
)

// This file has commanders join, change sides and retire. That is the first thing that an edit does, so that its other
// settings can name a newcomer. edit_leaving.go then sees to what a commander leaves behind.

// mostCommanders is the limit past which none can join, counting those who have retired.
const mostCommanders = 100

// changePlayers makes the settings of commanders' sides, and the retirements.
func (e *editor) changePlayers(changes []change) {
	w := e.world
	var retiring []*value.Ref
	for _, name := range e.in.Retire {
		retiring = append(retiring, e.mustBelief(name).Commander)
	}
	sides := map[*value.Ref]*value.Ref{} // that this edit has given so far, by commander
	for _, c := range changes {
		if c.stage == setsCommandersSide {
			c.try(func() { e.setSideOfCommander(c, sides) })
		}
	}
	for _, commander := range retiring {
		if sides[commander] != nil {
			fault.Raise("This edit both retires %s and gives him a side. Do only one.", commander.ID)
		}
		if !w.HasRetired(commander) {
			e.retire(commander)
		}
	}
	for _, left := range e.leavers {
		if w.CommandersOf(left.side).Len() == 0 {
			fault.Raise("%s is the last commander of %s, and a side needs one. "+
				"Bring in another first. To do both in one edit, add commanders.NEW.side=%[2]s.",
				left.commander.ID, left.side.ID)
		}
	}
	if len(e.announcements) == 0 {
		return
	}
	if e.state.Over {
		fault.Raise("The campaign is over, so nobody can join it, leave it or change sides.")
	}
	for _, b := range e.beliefs {
		b.World.ShareLineup(w)
	}
}

// setSideOfCommander has a commander change sides, or join if there is none of that name.
func (e *editor) setSideOfCommander(c change, given map[*value.Ref]*value.Ref) {
	w := e.world
	side := fault.Must(w.Find(value.Side, strings.TrimSpace(c.Value)))
	if w.Called(value.Commander, c.thing) == nil {
		e.checkNewID(c.thing)
		e.join(c.thing, side)
	}
	commander := fault.Must(w.Find(value.Commander, c.thing))
	if earlier := given[commander]; earlier != nil && earlier != side {
		fault.Raise("This edit also has %s=%s. Keep only one.", c.Name, earlier.ID)
	}
	given[commander] = side
	if w.Slot(commander, world.Side).Ref() != side {
		e.changeSide(commander, side)
	}
}

// checkNewID raises a fault for an id that a new commander cannot have, or that is plainly a slip for another's.
func (e *editor) checkNewID(id string) {
	w := e.world
	namesHim := func(s Setting) bool { return s.Name == "commanders."+id+".name" }
	isNamed := slices.ContainsFunc(e.in.Set, namesHim)
	for _, other := range w.CommandersEver() {
		isSlip := slices.ContainsFunc(w.Names(other), func(name string) bool { return english.IsSlipFor(id, name) })
		switch {
		case strings.EqualFold(id, other.ID): // his folder holds what he was sent
			fault.Raise("The id %s has been used in this campaign. Choose another.", other.ID)
		case isSlip && !isNamed && !w.HasRetired(other):
			fault.Raise("No commander is called %q. Did you mean %s? "+
				"To add a new one with so similar an id, give his name too: commanders.%[1]s.name=NAME.", id, other.ID)
		}
	}
	fault.Check(naming.CheckID(id))
	switch {
	case naming.IsDevice(id) || strings.EqualFold(id, everyone):
		fault.Raise("The id %q is reserved. Choose another.", id)
	case w.Called(value.Side, id) != nil:
		fault.Raise("%s is a side. Name one of its commanders, or choose another id for a new one.", id)
	case len(w.CommandersEver()) >= mostCommanders:
		fault.Raise("A campaign cannot have more than %d commanders, with those who have retired. "+
			"Let the newcomer take over a seat instead.", mostCommanders)
	}
}

// join adds a commander, who knows the printed map. He owes orders if the others do.
func (e *editor) join(id string, side *value.Ref) {
	w := e.world
	colleague := e.firstServing()
	commander := w.AddCommander(id)
	w.SetSlot(commander, world.Side, side.Value())
	e.rules.SetDefaults(w, commander, func(*world.Attribute) bool { return false })
	e.before[commander] = nil

	e.seatCommanders()
	b := e.beliefs[commander.Index]
	b.Inbox = belief.Inbox{
		Fingerprint: colleague.Fingerprint,
		OrdersTurn:  colleague.OrdersTurn,
		OrdersOpen:  colleague.OrdersOpen,
	}
	b.World = e.start.Printed.WithoutUnits()
	b.World.ShareLineup(w)
	b.World.SetSlot(commander, world.Side, side.Value())
	e.announce(commander, "has joined the campaign, for "+w.Name(side))
}

// changeSide moves a commander to another side. He keeps his map and his sightings. He forgets what only his old side
// is told of itself, which would otherwise pass for news.
func (e *editor) changeSide(commander, side *value.Ref) {
	w, b := e.world, e.beliefs[commander.Index]
	old := w.Slot(commander, world.Side).Ref()
	w.SetSlot(commander, world.Side, side.Value())
	b.World.SetSlot(commander, world.Side, side.Value())
	for _, a := range w.Schema.Class(value.Side).Stored() {
		if a.KnownTo != world.Everyone {
			b.World.SetSlot(old, a.Slot, a.Type.Zero())
		}
	}
	if b.Sheet != nil && len(b.Sheet.Dealings) > 0 {
		b.Sheet = nil
		e.warn("The stored sheet of %s is withdrawn, since its diplomacy was for %s. He must send new orders.",
			commander.ID, w.Name(old))
	}
	e.leavers = append(e.leavers, allegiance{commander: commander, side: old})
	e.announce(commander, fmt.Sprintf("has gone over from %s to %s", w.Name(old), w.Name(side)))
}

// retire takes a commander out of the campaign, with any sheet that he has handed in.
func (e *editor) retire(commander *value.Ref) {
	e.world.Retire(commander)
	e.beliefs[commander.Index].Inbox = belief.Inbox{}
	e.leavers = append(e.leavers, allegiance{commander: commander, side: e.world.Slot(commander, world.Side).Ref()})
	e.announce(commander, "has left the campaign")
}

// announcement is what has become of a commander, in words that follow his name. The edit may yet change that name.
type announcement struct {
	commander *value.Ref
	words     string
}

func (e *editor) announce(commander *value.Ref, words string) {
	e.announcements = append(e.announcements, announcement{commander, words})
}

func (a announcement) text(w *world.World) string { return w.Name(a.commander) + " " + a.words + "." }

// describePlayers tells the referee who has come, gone and changed sides.
func (e *editor) describePlayers() {
	for _, a := range e.announcements {
		e.noteForReport([]value.Value{a.commander.Value()}, "%s", a.text(e.world))
	}
}

// tellWhoIsPlaying gives a commander the announcements, and what everyone may know of those whom they are about.
// They are dated by the turn alone, since the time at which a turn has stopped would tell of a battle elsewhere.
func (e *editor) tellWhoIsPlaying(b *belief.Belief) {
	w := e.world
	dawn := belief.Moment{Turn: w.Turn, Time: w.Calendar.Dawn}
	for _, a := range e.announcements {
		b.World.Copy(w, a.commander, w.Schema.Class(value.Commander).Public)
		b.Tell(belief.News{Moment: dawn, Received: dawn, Text: a.text(w)})
	}
}
