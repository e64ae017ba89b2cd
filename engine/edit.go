package engine

import (
	"encoding/json"
	"slices"

	"warden/engine/internal/belief"
	"warden/engine/internal/rules"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/engine/source"
	"warden/internal/english"
	"warden/internal/fault"
)

// This file makes the referee's edits. An edit is one transaction. It sets off no rules
// but those on the events edited and place_edited, by which a ruleset tidies up after it.
// edit_paths.go reads its paths and puts them in order, and edit_check.go judges what it leaves.
// The other files whose names begin so each see to one kind of change.

// edit makes an edit, and issues a report to each commander who can tell that something has changed.
func (g *Game) edit(in Edit) {
	e := g.newEditor(in)
	g.changed = true
	for b := range g.serving {
		b.Sheet = keepingItsReading(b)
	}
	e.commitStep(e.makeChanges)
	for _, text := range in.Orders {
		if err := fault.Try(func() { e.giveOrder(text) }); err != nil {
			fault.Raise("%s: %s", english.Shorten(text, 70), err)
		}
	}
	e.warnOfLimits()
	e.warnOfBreaches()
	for b := range g.serving {
		e.inform(b)
		g.rereadSheet(b)
	}
	e.askAgain()
	g.issueReports()
}

// commitStep does a part of an edit as a transaction, so that what it tells commanders has reached them.
func (e *editor) commitStep(work func()) {
	e.origin = &source.Origin{Address: "edit", Basis: "referee's edit", Cite: e.in.Why}
	committed := e.transact(work)
	if !committed {
		fault.Raise("A rule asked a question in the middle of an edit, which it may not do.")
	}
}

// mayUpdateBeliefs is false part-way through a turn in which news travels. issueReports tells why.
func (g *Game) mayUpdateBeliefs() bool { return g.rules.Post == nil || g.state.Awaiting > 0 }

// inform makes a commander due a report, if he can tell that the edit has changed something.
func (e *editor) inform(b *belief.Belief) {
	if e.mayUpdateBeliefs() {
		e.updateBelief(b)
	}
	knew, wasPlaying := e.knew[b.Commander]
	canTell := e.knowledge(b) != knew || e.mayUpdateBeliefs() && len(e.announcements) > 0
	e.tellWhoIsPlaying(b)
	if !canTell || !e.rules.TakesOrders() {
		return
	}
	e.due[b] = true
	if wasPlaying {
		const text = "The referee has made a change. This report shows how things now stand."
		b.Tell(belief.News{Moment: e.now(), Received: e.now(), Text: text})
	}
}

// askAgain refreshes the questions that wait. That of a job, which no task holds, is otherwise left until the next run.
// But it must not wait so for a commander who has left, or has given up the unit that it is about.
func (e *editor) askAgain() {
	handsHaveChanged := len(e.leavers)+len(e.handedOver()) > 0
	if len(e.state.Questions) == 0 || e.hasTaskReady() || !handsHaveChanged {
		e.refreshQuestions()
		return
	}
	phase := e.rules.Phases[e.state.Phase]
	e.rehearse(func() { e.doJob(phase, e.scripts.inPhase[phase.Name]) })
	e.storeQuestions()
}

// knowledge sums up what a commander knows, in a text that is good only for comparing with another.
func (g *Game) knowledge(b *belief.Belief) string {
	known := []any{b.World.Save(g.start.Printed), b.World.Options, b.World.Calendar.Turns, len(b.News)}
	return string(fault.Must(json.Marshal(known)))
}

// editor is a game with an edit in progress.
type editor struct {
	*Game
	in      Edit
	made    []assignment
	touched []*value.Ref // the places that it has changed, or in which it has changed a unit
	// named is the thing that each path named when the edit began, so that another setting may rename it.
	named map[string]*value.Ref
	// before is the slots that each thing had before it was first set. They are nil for a unit that the edit adds.
	before map[*value.Ref][]value.Value

	// How things stood when the edit began.
	knew    map[*value.Ref]string     // by commander, as knowledge gives it
	briefed map[*value.Ref][2]string  // by commander, as briefings gives it
	held    map[*value.Ref]allegiance // by unit, of those in play

	leavers       []allegiance // those who retire or change sides, with the sides that they leave
	announcements []announcement
}

func (g *Game) newEditor(in Edit) *editor {
	e := &editor{
		Game:    g,
		in:      in,
		named:   map[string]*value.Ref{},
		before:  map[*value.Ref][]value.Value{},
		knew:    map[*value.Ref]string{},
		briefed: map[*value.Ref][2]string{},
		held:    g.allegiances(),
	}
	for b := range g.serving {
		e.knew[b.Commander] = g.knowledge(b)
		e.briefed[b.Commander] = g.briefings(b.Commander)
	}
	return e
}

// assignment is one attribute that an edit has set.
type assignment struct {
	change    change
	thing     *value.Ref
	attribute *world.Attribute
	value     value.Value
}

// makeChanges is the transaction of an edit.
func (e *editor) makeChanges() {
	typed := e.readSettings()
	e.changePlayers(typed)
	relations := e.relationsNow()
	for _, name := range e.in.Remove {
		e.remove(name)
	}
	for _, c := range e.withMembers(e.inOrder(typed)) {
		c.try(func() { e.set(c) })
	}
	e.checkTree()
	e.describePlayers()
	for _, left := range e.leavers {
		e.leave(left)
	}
	e.settleRelations()
	e.describeAssignments()
	e.announceChangesSince(relations)
	e.fire(rules.Edited)
	for _, made := range e.made {
		e.confirm(made)
	}
	e.finishHandovers()
	slices.SortFunc(e.touched, func(a, b *value.Ref) int { return a.Index - b.Index })
	for _, place := range e.touched {
		e.encounter = e.world.ListOfOne(place)
		e.fire(rules.PlaceEdited, place.Value(), value.OfText(e.phaseName()))
	}
	e.tellNewBriefings()
	for _, message := range e.in.Tell {
		e.tell(e.audience(message.Name), "From the referee: "+message.Value)
	}
}

// touch adds to touched the place that a thing is, or where it stands.
func (e *editor) touch(thing *value.Ref) {
	for _, place := range e.encounterOf(thing.Value()) {
		if !slices.Contains(e.touched, place) {
			e.touched = append(e.touched, place)
		}
	}
}

// confirm makes an assignment again, so that it stands whatever the rules on edited have done.
// Then it checks the range, which may depend on other assignments, and tells those who would know.
func (e *editor) confirm(made assignment) {
	e.world.Store(made.thing, made.attribute, made.value)
	if spec := e.rules.Attributes[made.attribute]; spec != nil {
		if err := spec.CheckRange(e.world, made.value, made.thing.Value()); err != nil {
			fault.Raise("%s: %s", made.change.Name, err)
		}
	}
	if made.thing.Class == value.Unit && made.attribute.Slot == world.Delay {
		e.beginDelay(made.thing)
	}
	if made.thing.Class == value.Unit {
		e.tellCommanderOf(made.thing)
	}
	if made.thing.Class == value.Place && !isForRefereeOnly(made.attribute) {
		e.show(e.world.UnitsAt(made.thing), made.thing, []*world.Attribute{made.attribute})
	}
}

// tellCommanderOf reports a unit straight to its commander, since a correction needs no messenger.
func (e *editor) tellCommanderOf(unit *value.Ref) {
	if e.rules.Post != nil { // without one, updateBelief tells him
		e.reportUnit(unit, e.world.Slot(unit, world.Commander))
	}
}

// remove takes a unit out of play. Unlike removeUnit, it fires no event.
func (e *editor) remove(name string) {
	unit := fault.Must(e.world.Find(value.Unit, name))
	e.touch(unit)
	e.world.SetExists(unit, false)
	e.tellCommanderOf(unit)
	e.noteForReport([]value.Value{unit.Value()}, "%s is removed from play", e.nameWithID(unit))
}
