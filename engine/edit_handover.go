package engine

import (
	"slices"

	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/internal/english"
)

// This file follows up the units that an edit has handed from one commander to another. The one learns nothing more of
// them. The other learns how they stand, and nothing of what they have seen or of the rest of their old command.

func (g *Game) allegianceOf(unit *value.Ref) allegiance {
	return allegiance{commander: g.world.Slot(unit, world.Commander).Ref(), side: g.world.Slot(unit, world.Side).Ref()}
}

// allegiances gives that of each unit in play.
func (g *Game) allegiances() map[*value.Ref]allegiance {
	all := map[*value.Ref]allegiance{}
	for _, unit := range g.world.All(value.Unit).Items() {
		all[unit.Ref()] = g.allegianceOf(unit.Ref())
	}
	return all
}

// handedOver lists the units that are in play under another commander than before the edit.
func (e *editor) handedOver() (units []value.Value) {
	for _, unit := range e.world.All(value.Unit).Items() {
		if was, wasInPlay := e.held[unit.Ref()]; wasInPlay && !e.serves(unit.Ref(), was.commander) {
			units = append(units, unit)
		}
	}
	return units
}

// finishHandovers comes after the rules on edited, which may have handed over more units, or mended what it would cut.
func (e *editor) finishHandovers() {
	units := e.handedOver()
	if e.rules.Post != nil || len(e.leavers) > 0 { // otherwise the ruleset's own checks are left to warn of them
		e.cutTies()
	}
	e.strikeFromBags(func(item value.Value) bool { // a report that is on its way would give a unit back to him
		return value.Contains(units, item.Get("of"))
	})
	e.recallOrdersFor(units)
	for _, item := range units {
		unit := item.Ref()
		was := e.held[unit]
		if e.allegianceOf(unit).side != was.side {
			e.forgetOrders(unit)
		}
		e.touch(unit)
		e.deliverBag(unit) // what it had yet to tell its old commander must not wait on the new one's messengers
		e.reportUnit(unit, was.commander.Value())
		e.tellCommanderOf(unit)
	}
	for b := range e.serving {
		e.tellOfHandovers(b.Commander, units)
	}
}

// forgetOrders leaves a unit with no trace of the orders that it has had.
func (e *editor) forgetOrders(unit *value.Ref) {
	w := e.world
	e.endOrder(unit)
	w.SetSlot(unit, world.LastOrder, value.OfText(world.NoOrders))
	for _, slot := range []int{world.Note, world.Ordered, world.Sealed, world.Fate} {
		w.SetSlot(unit, slot, e.unitAttributes()[slot].Type.Zero())
	}
}

// tellOfHandovers tells a commander which of some units he has gained, and which he has given up. The referee is
// warned too, since he may not have meant it, unless players come or go in the same edit.
func (e *editor) tellOfHandovers(commander *value.Ref, units []value.Value) {
	var gained, lost []value.Value
	for _, unit := range units {
		if e.serves(unit.Ref(), commander) {
			gained = append(gained, unit)
		} else if e.held[unit.Ref()].commander == commander {
			lost = append(lost, unit)
		}
	}
	if gained != nil {
		e.tell(commander.Value(), "You now command "+e.namesOf(gained)+".")
	}
	if gained != nil && len(e.announcements) == 0 {
		e.warnOfGain(commander, gained)
	}
	if lost != nil {
		e.tell(commander.Value(), "You no longer command "+e.namesOf(lost)+".")
	}
}

func (e *editor) warnOfGain(commander *value.Ref, units []value.Value) {
	who := e.nameWithID(units[0].Ref())
	if len(units) > 1 {
		who = "Each of " + e.namesOf(units)
	}
	e.warn("%s now serves %s, under the commander %s.", who, e.world.Slot(commander, world.Side), commander.ID)
}

func (e *editor) namesOf(things []value.Value) string {
	var names []string
	for _, thing := range things {
		names = append(names, e.world.Show(thing))
	}
	return english.Series(names, "and")
}

// cutTies changes each attribute by which a commander or a unit names a unit that the edit has parted from it, such as
// the one that he is with, or that it follows. Such a tie would show one commander where another's troops go.
// What the edit itself has set stands.
func (e *editor) cutTies() {
	for _, commander := range e.world.CommandersEver() {
		e.cutTiesOf(commander, allegiance{commander: commander}, allegiance{commander: commander})
	}
	for _, item := range e.world.All(value.Unit).Items() {
		if was, wasInPlay := e.held[item.Ref()]; wasInPlay && !e.isMessenger(item.Ref()) {
			e.cutTiesOf(item.Ref(), was, e.allegianceOf(item.Ref()))
		}
	}
}

// cutTiesOf is cutTies for one thing, given whose it was and whose it is now.
func (e *editor) cutTiesOf(thing *value.Ref, was, now allegiance) {
	w, tree := e.world, e.rules.Formations
	for _, a := range w.Schema.Class(thing.Class).Stored() {
		if a.Type.Kind != value.Unit || a.KnownTo != world.Owner || e.hasSet(thing, a) {
			continue
		}
		other := w.Slot(thing, a.Slot).Ref()
		otherWas, wasInPlay := e.held[other]
		if !wasInPlay {
			continue
		}
		otherNow := e.allegianceOf(other)
		maySpanCommands := tree != nil && a == tree.Parent
		partsCommands := otherWas.commander == was.commander && otherNow.commander != now.commander
		partsSides := otherWas.side == was.side && otherNow.side != now.side
		if partsSides || partsCommands && !maySpanCommands {
			e.cutTie(thing, a, other)
		}
	}
}

func (e *editor) hasSet(thing *value.Ref, a *world.Attribute) bool {
	return slices.ContainsFunc(e.made, func(made assignment) bool { return made.thing == thing && made.attribute == a })
}

// cutTie empties an attribute. A commander is tied to another of his units instead, if he has one,
// since rules may take him to be everywhere if he is with none.
func (e *editor) cutTie(thing *value.Ref, a *world.Attribute, other *value.Ref) {
	w, instead := e.world, value.Null()
	if thing.Class == value.Commander {
		units := w.UnitsOf(thing).Items()
		if i := slices.IndexFunc(units, func(unit value.Value) bool { return !e.isMessenger(unit.Ref()) }); i >= 0 {
			instead = units[i]
		}
	}
	w.SetSlot(thing, a.Slot, instead)
	if thing.Class == value.Unit {
		e.tellCommanderOf(thing)
	}
	if !w.HasRetired(thing) {
		e.warn("%s: %s is now %s, since %s is in other hands.",
			e.nameWithID(thing), a.Name, w.Show(instead), e.nameWithID(other))
	}
}
