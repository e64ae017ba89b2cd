package engine

import (
	"warden/engine/internal/expr"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/engine/view"
	"warden/internal/fault"
)

// Tx is the game as a script has it: inside a task, whose changes are all kept or all taken back. It is good only
// during the call of [Host.Call] that it was handed to. Wherever a thing is wanted, its id or its name will do.
//
// A method that cannot do its work does not return. It panics, the host lets that pass, and [Game.Apply] returns the
// error. docs/lua.md tells more of each method, under the name that Lua has for it.
type Tx struct {
	g     *Game
	calls int // how many are in progress, each within the last
}

func (tx *Tx) game() *Game {
	if tx.calls == 0 {
		fault.Raise("The game can be changed only during the call that it was handed to.")
	}
	return tx.g
}

// thingOf returns the thing of a class that a script means, and raises a fault if it is none.
func thingOf(w *world.World, class value.Kind, given view.Value) *value.Ref {
	ref := value.Value(given)
	if ref.Kind() != class {
		ref = expr.Fit(w, world.Of(class), ref)
	}
	if ref.IsNull() {
		fault.Raise("This needs a %s, but got nothing (null).", class)
	}
	return ref.Ref()
}

func (tx *Tx) unit(given view.Value) *value.Ref { return thingOf(tx.game().world, value.Unit, given) }

// unwrap returns some values as the engine holds them, in a list that it may keep.
func (tx *Tx) unwrap(given []view.Value) []value.Value {
	values := tx.game().world.Scratch.Make(len(given))
	for i, v := range given {
		values[i] = value.Value(v)
	}
	return values
}

// View returns what a commander knows or, for null, the truth with the changes that have been made so far.
func (tx *Tx) View(commander view.Value) *view.View {
	g := tx.game()
	if commander.IsNull() {
		return g.Truth()
	}
	return viewOf(g.beliefs[thingOf(g.world, value.Commander, commander).Index])
}

// Set changes an attribute of a thing. Setting where a unit is `at` moves it.
func (tx *Tx) Set(thing view.Value, attribute string, to view.Value) {
	g, ref := tx.game(), value.Value(thing).Ref()
	if ref == nil {
		fault.Raise("This sets %q of something that is not there (null). Test for null first.", attribute)
	}
	g.setAttribute(ref, fault.Must(g.rules.Schema.Find(ref.Class, attribute)), value.Value(to))
}

// Apply applies a rule of the HCL. It reports whether the rule applied, and by which outcome if it has any.
func (tx *Tx) Apply(rule string, args ...view.Value) (applied bool, outcome string) {
	return tx.game().applyNamed(rule, tx.unwrap(args))
}

// Schedule has a rule applied as a task of its own, at a time of this turn.
func (tx *Tx) Schedule(time float64, rule string, args ...view.Value) {
	tx.game().scheduleRule(value.FromFloat(time), rule, tx.unwrap(args))
}

// Call runs a procedure of any script, and gives its result.
func (tx *Tx) Call(procedure string, args ...view.Value) view.Value {
	return view.Value(tx.game().callScript(procedure, tx.unwrap(args)))
}

// Roll throws the dice of a label for a subject, or takes the next total that the referee
// has entered for them. dice, such as "2d6", may be empty where the HCL declares the label.
func (tx *Tx) Roll(label string, subject view.Value, dice string) int {
	return tx.game().roll(label, value.Value(subject), dice)
}

// Ask gives the answer to a question about a subject. facts, which may be null, is a record to add to those that the
// ruleset declares. Until there is an answer it does not return: the task is taken back, to run again once there is.
func (tx *Tx) Ask(question string, subject, facts view.Value) view.Value {
	return view.Value(tx.game().ask(question, value.Value(subject), value.Value(facts)))
}

// AddUnit brings a unit into play, with a record of attributes that has
// at least its kind, side and at. An id that is taken gets a number added.
func (tx *Tx) AddUnit(id string, attributes view.Value) view.Value {
	return view.Value(tx.game().addUnit(id, value.Value(attributes)).Value())
}

// Remove takes a unit out of play.
func (tx *Tx) Remove(unit view.Value) { tx.game().removeUnit(tx.unit(unit)) }

// Discard removes a unit such as a messenger, and keeps nothing of it.
func (tx *Tx) Discard(unit view.Value) { tx.game().discardUnit(tx.unit(unit)) }

// Restore brings a removed unit back into play.
func (tx *Tx) Restore(unit view.Value) { tx.game().restoreUnit(tx.unit(unit)) }

// March gives a unit a new route: a list of the places to enter, in order.
func (tx *Tx) March(unit, route view.Value) {
	g := tx.game()
	g.march(tx.unit(unit), expr.Fit(g.world, world.ListOf(world.Of(value.Place)), value.Value(route)))
}

// NextStep tells where and when a unit's next step will end. The place is null if it will make none.
func (tx *Tx) NextStep(unit view.Value) (to view.Value, time float64) {
	place, ends := tx.game().nextStep(tx.unit(unit))
	return view.Value(place.Value()), ends.Float()
}

// Hasten makes a unit's next step at once.
func (tx *Tx) Hasten(unit view.Value) { tx.game().hasten(tx.unit(unit)) }

// Delay abandons any step that a unit has begun, and has it start no other before a time of this turn.
func (tx *Tx) Delay(unit view.Value, until float64) {
	tx.game().delay(tx.unit(unit), value.FromFloat(until))
}

// Halt ends a unit's move for this turn.
func (tx *Tx) Halt(unit view.Value) { tx.game().halt(tx.unit(unit)) }

// StopStep fails the step that is about to start, in a hook on before_step. The reason is the unit's fate.
func (tx *Tx) StopStep(reason string) { tx.game().stopStep(reason) }

// Tell sends news to the commanders of a unit, a side or a commander, or of a list of them.
func (tx *Tx) Tell(to view.Value, text string) { tx.game().tell(value.Value(to), text) }

// Sight sends those whom Tell would a sighting of an enemy side in a place, with a record of what is seen.
func (tx *Tx) Sight(to, place, enemy, fields view.Value) {
	g := tx.game()
	at := thingOf(g.world, value.Place, place)
	side := thingOf(g.world, value.Side, enemy)
	g.sight(value.Value(to), at.Value(), side.Value(), expr.Fit(g.world, world.Of(value.Record), value.Value(fields)))
}

// Report sends a dated copy of a unit to its commander: by way of a unit's bag, or straight to a commander.
func (tx *Tx) Report(unit, by view.Value) { tx.game().reportUnit(tx.unit(unit), value.Value(by)) }

// HandOver moves what is in one unit's bag to another's. If to is null, it is lost.
func (tx *Tx) HandOver(from, to view.Value) {
	g := tx.game()
	g.handOver(tx.unit(from), expr.Fit(g.world, world.Of(value.Unit), value.Value(to)).Ref())
}

// Deliver gives what is in a unit's bag to the commanders whom it is for.
func (tx *Tx) Deliver(unit view.Value) { tx.game().deliverBag(tx.unit(unit)) }

// Give puts a unit under orders that have travelled, as the event order_sent
// gave them. It reports false, and does nothing, if the unit has had later ones.
func (tx *Tx) Give(unit, orders view.Value) bool {
	return tx.game().giveTravelledOrders(tx.unit(unit), value.Value(orders))
}

// Note adds a line to the working, about a thing or a list of them. No commander sees it.
func (tx *Tx) Note(about view.Value, text string) {
	tx.game().note([]value.Value{value.Value(about)}, "%s", text)
}

// Print is Note for a line that the referee's report repeats.
func (tx *Tx) Print(about view.Value, text string) {
	tx.game().noteForReport([]value.Value{value.Value(about)}, "%s", text)
}
