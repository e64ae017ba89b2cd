package engine

import (
	"slices"

	"warden/engine/internal/belief"
	"warden/engine/internal/rules"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/internal/english"
	"warden/internal/fault"
)

// This file sees to what a commander leaves behind when he retires or changes sides. It runs when the edit's settings
// have been made, so it deals with whatever they have not handed to another.

// allegiance is a commander and a side: those that a unit had before an edit, or one who has left a side and that side.
type allegiance struct{ commander, side *value.Ref }

// leave ends a commander's ties to the side that he has left.
func (e *editor) leave(left allegiance) {
	e.recallMessengers(left.commander)
	e.stopPostTo(left)
	e.passOnUnitsToCome(left)
	if e.world.HasRetired(left.commander) {
		e.checkHasNoUnits(left.commander)
		return
	}
	e.takeUnitsAlong(left.commander)
}

func (e *editor) checkHasNoUnits(commander *value.Ref) {
	const mostNamed = 12
	ids := e.world.UnitsOf(commander).Texts()
	if len(ids) == 0 {
		return
	}
	if len(ids) > mostNamed {
		ids = append(ids[:mostNamed], "others")
	}
	fault.Raise("%s still commands %s, and every unit needs a commander. Hand each over in the same edit, "+
		"or take it out of play. Use units.%s.commander=COMMANDER, or --remove.",
		commander.ID, english.Series(ids, "and"), ids[0])
}

// takeUnitsAlong gives a commander's units his new side, and tells him how all that he thought were his now stand.
func (e *editor) takeUnitsAlong(commander *value.Ref) {
	w := e.world
	units := w.UnitsOf(commander).Items()
	for _, unit := range units {
		w.SetSlot(unit.Ref(), world.Side, w.Slot(commander, world.Side))
		e.touch(unit.Ref())
	}
	for _, unit := range inRankOrder(slices.Concat(units, e.beliefs[commander.Index].Units())) {
		e.reportUnit(unit.Ref(), commander.Value())
	}
	if len(units) > 0 {
		e.noteForReport(units, "With %s: %s", w.Name(commander), e.namesOf(units))
	}
}

// passOnUnitsToCome keeps for a side the leaver's units that are out of play, such as reinforcements.
func (e *editor) passOnUnitsToCome(left allegiance) {
	w, heir := e.world, e.heirOf(left)
	for _, unit := range w.UnitsEver() {
		if !e.inPlay(unit) && e.allegianceOf(unit) == left {
			w.SetSlot(unit, world.Commander, heir.Value())
		}
	}
}

// heirOf returns the commander of a leaver's side who is handed the first of his units, or else its first commander.
func (e *editor) heirOf(left allegiance) *value.Ref {
	for _, unit := range e.world.All(value.Unit).Items() {
		now := e.allegianceOf(unit.Ref())
		if e.held[unit.Ref()] == left && now.side == left.side && now.commander != left.commander {
			return now.commander
		}
	}
	return e.world.CommandersOf(left.side).Items()[0].Ref()
}

// isMessenger is true of a unit in play that only carries the post. Where a ruleset's own scripts send such units,
// they are those that ride on from turn to turn, and of which their commanders have never been told.
func (g *Game) isMessenger(unit *value.Ref) bool {
	if g.isCarrier(unit) {
		return g.inPlay(unit)
	}
	if g.rules.Post == nil || !g.inPlay(unit) || !g.movesOvernight(unit) {
		return false
	}
	return !g.beliefs[g.allegianceOf(unit).commander.Index].World.Knows(unit)
}

// recallMessengers takes a commander's messengers out of play, with all that they carry.
// So it does those that the edit has handed over with the rest of his units.
func (e *editor) recallMessengers(commander *value.Ref) {
	w := e.world
	recalled := 0
	for _, item := range w.All(value.Unit).Items() {
		if unit := item.Ref(); e.held[unit].commander == commander && e.isMessenger(unit) {
			w.Forget(unit)
			e.made = slices.DeleteFunc(e.made, func(made assignment) bool { return made.thing == unit })
			recalled++
		}
	}
	if recalled > 0 {
		e.noteForReport([]value.Value{commander.Value()},
			"The orders and news that were on their way from or to %s are lost", w.Name(commander))
		e.tell(commander.Value(), "The orders and news that were on their way from you or to you are lost.")
	}
}

// stopPostTo sees that nothing which has been written to a commander as one of his old side will reach him.
func (e *editor) stopPostTo(left allegiance) {
	w, him := e.world, left.commander
	e.strikeFromBags(func(item value.Value) bool { return item.Get("to").Ref() == him })
	isStopped := func(letter belief.Letter) bool {
		writer := w.MustLookup(value.Commander, letter.From)
		return letter.To == him.ID && w.Slot(writer, world.Side).Ref() == left.side
	}
	var unsealed []belief.Letter
	for b := range e.serving {
		if b.Sheet != nil {
			unsealed = append(unsealed, b.Sheet.Letters...)
		}
	}
	for _, letter := range slices.Concat(e.state.Letters, unsealed) {
		if isStopped(letter) {
			writer := w.MustLookup(value.Commander, letter.From)
			e.tell(writer.Value(), "Your letter to "+w.Name(him)+" will not be sent.")
		}
	}
	e.state.Letters = slices.DeleteFunc(e.state.Letters, isStopped)
	for _, letter := range unsealed {
		if isStopped(letter) {
			e.state.Withheld = append(e.state.Withheld, letter)
		}
	}
	e.state.Agenda = slices.DeleteFunc(e.state.Agenda, func(t task) bool {
		return t.Do == rules.LetterSent && t.Args[1].Ref() == him
	})
}

// strikeFromBags takes some items out of every unit's bag.
func (e *editor) strikeFromBags(isStruck func(item value.Value) bool) {
	w := e.world
	for _, unit := range w.UnitsEver() {
		kept := slices.DeleteFunc(slices.Clone(w.Slot(unit, world.Bag).Items()), isStruck)
		w.SetSlot(unit, world.Bag, value.OfList(kept))
	}
}
