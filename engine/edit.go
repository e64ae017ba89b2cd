package engine

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"warden/engine/internal/belief"
	"warden/engine/internal/rules"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/engine/source"
	"warden/internal/fault"
	"warden/internal/naming"
)

// This file makes the referee's edits. An edit is one transaction. It sets off no rules
// but those on the events edited and place_edited, by which a ruleset tidies up after it.

// edit makes an edit, and issues a report to each commander who can tell that something has changed.
func (g *Game) edit(in Edit) {
	knewBefore := make([]string, len(g.beliefs))
	for i, b := range g.beliefs {
		knewBefore[i] = g.knowledge(b)
	}
	g.changed = true
	e := &editor{Game: g, in: in}
	committed := g.transact(e.makeChanges)
	if !committed {
		fault.Raise("A rule asked a question in the middle of an edit, which it may not do.")
	}
	e.warnOfBreaches()
	for i, b := range g.beliefs {
		if g.rules.Post == nil || g.state.Awaiting > 0 { // issueReports tells why not otherwise
			g.updateBelief(b)
		}
		if g.knowledge(b) != knewBefore[i] && g.rules.TakesOrders() {
			const text = "The referee has made a change. This report shows how things now stand."
			g.due[b] = true
			b.Tell(belief.News{Moment: g.now(), Received: g.now(), Text: text})
		}
		g.rereadSheet(b)
	}
	g.refreshQuestions()
	g.issueReports()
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
}

// assignment is one attribute that an edit has set.
type assignment struct {
	path      string // as the referee wrote it
	thing     *value.Ref
	attribute *world.Attribute
	value     value.Value
}

// makeChanges is the transaction of an edit.
func (e *editor) makeChanges() {
	e.origin = &source.Origin{Address: "edit", Basis: "referee's edit", Cite: e.in.Why}
	for _, name := range e.in.Remove {
		e.remove(name)
	}
	for _, setting := range e.in.Set {
		err := fault.Try(func() { e.set(setting) })
		if err != nil {
			fault.Raise("%s=%s: %s", setting.Name, setting.Value, err)
		}
	}
	e.fire(rules.Edited)
	for _, made := range e.made {
		e.confirm(made)
	}
	slices.SortFunc(e.touched, func(a, b *value.Ref) int { return a.Index - b.Index })
	for _, place := range e.touched {
		e.encounter = e.world.ListOfOne(place)
		e.fire(rules.PlaceEdited, place.Value(), value.OfText(e.phaseName()))
	}
	for _, message := range e.in.Tell {
		e.tell(e.mustBelief(message.Name).Commander.Value(), "From the referee: "+message.Value)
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
	e.world.SetSlot(made.thing, made.attribute.Slot, made.value)
	if spec := e.rules.Attributes[made.attribute]; spec != nil {
		if err := spec.CheckRange(e.world, made.value, made.thing.Value()); err != nil {
			fault.Raise("%s: %s", made.path, err)
		}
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

// warnOfBreaches warns of all that the rules would refuse in a scenario, and of all that they doubt in what was edited.
func (e *editor) warnOfBreaches() {
	e.rules.Breaches(e.world, func(thing *value.Ref, message string, refuses bool) {
		wasEdited := slices.ContainsFunc(e.made, func(made assignment) bool { return made.thing == thing })
		if refuses || wasEdited {
			e.warn("%s", message)
		}
	})
}

// remove takes a unit out of play. Unlike removeUnit, it fires no event.
func (e *editor) remove(name string) {
	unit := fault.Must(e.world.Find(value.Unit, name))
	e.touch(unit)
	e.world.SetSlot(unit, world.Exists, value.OfBool(false))
	e.tellCommanderOf(unit)
	e.noteForReport([]value.Value{unit.Value()}, "%s is removed from play", e.nameWithID(unit))
}

// sections gives the class of the things in each section of the status, by which the paths of an edit begin.
var sections = map[string]value.Kind{
	"units":      value.Unit,
	"places":     value.Place,
	"links":      value.Link,
	"sides":      value.Side,
	"commanders": value.Commander,
}

// set makes the change that one path asks for.
func (e *editor) set(setting Setting) {
	path := strings.Split(setting.Name, ".")
	class, isSection := sections[path[0]]
	isNothing := setting.Value == "null" || setting.Value == "none"
	switch {
	case path[0] == "options" && len(path) == 2:
		e.editOption(Setting{Name: path[1], Value: setting.Value})
	case setting.Name == "turns":
		e.editLength(setting.Value)
	case path[0] == "campaign" && len(path) == 2:
		e.assign(setting, e.world.Campaign(), path[1])
	case class == value.Unit && len(path) == 2 && isNothing:
		e.remove(path[1])
	case isSection && len(path) == 3:
		e.assign(setting, e.findOrAdd(class, path[1]), path[2])
	default:
		fault.Raise("This is not something that can be edited. Write units.ID.ATTRIBUTE, or the same with places, " +
			"links, sides or commanders; campaign.ATTRIBUTE; options.NAME; or turns.")
	}
}

// editOption changes an option, and lists it among those that a saved game must set again.
func (e *editor) editOption(option Setting) {
	e.setOption(option)
	e.state.Edited = slices.DeleteFunc(e.state.Edited, func(s Setting) bool { return s.Name == option.Name })
	e.state.Edited = append(e.state.Edited, option)
	e.tell(e.world.All(value.Side), "The option "+option.Name+" is now "+option.Value+".")
}

// setOption gives an option a value in the truth, and raises a fault if there is no such option or value.
func (g *Game) setOption(setting Setting) {
	index, v, err := g.rules.ReadSetting(rules.Setting(setting))
	fault.Check(err)
	g.world.SetOption(index, v)
}

// editLength changes the number of turns in the campaign.
func (e *editor) editLength(text string) {
	turns, err := strconv.Atoi(text)
	isInRange := err == nil && turns >= e.state.Awaiting && turns <= rules.MostTurns
	if e.state.Awaiting == 0 || !isInRange {
		fault.Raise("The length of a campaign can be changed while orders are awaited, " +
			"to a number of turns that takes those orders in.")
	}
	e.state.Turns = turns
	e.world.Calendar.Turns = turns
	e.tell(e.world.All(value.Side), "The campaign now ends with turn "+text+".")
}

// findOrAdd returns the thing that a path names. A unit that is not found is added, if the edit gives it a kind.
func (e *editor) findOrAdd(class value.Kind, name string) *value.Ref {
	thing, notFound := e.world.Find(class, name)
	if notFound == nil || class != value.Unit {
		return fault.Must(thing, notFound)
	}
	var attributes []string
	texts := map[string]string{}
	for _, setting := range e.in.Set {
		if attribute, isOfUnit := strings.CutPrefix(setting.Name, "units."+name+"."); isOfUnit {
			attributes = append(attributes, attribute)
			texts[attribute] = setting.Value
		}
	}
	if !slices.Contains(attributes, "kind") {
		fault.Raise("%s To add a unit, give its kind, side and at.", notFound)
	}
	return e.add(name, attributes, texts)
}

// add brings a new unit into play, with the texts that the referee has typed for some attributes.
func (e *editor) add(id string, attributes []string, texts map[string]string) *value.Ref {
	fault.Check(naming.CheckID(id))
	if earlier := e.world.LookupFolded(id); earlier != nil {
		fault.Raise("The id %s has been used in this campaign. Choose another.", earlier.ID)
	}
	parse := func(a *world.Attribute) value.Value { return fault.Must(e.world.Parse(a.Type, texts[a.Name])) }
	unit := e.newUnit(id, attributes, parse)
	e.noteForReport([]value.Value{unit.Value()}, "%s enters play", e.nameWithID(unit))
	return unit
}

// assign sets the attribute of some name.
func (e *editor) assign(setting Setting, thing *value.Ref, name string) {
	w := e.world
	a := fault.Must(e.rules.Settable(w, thing, name))
	v := fault.Must(w.Parse(a.Type, setting.Value))
	old := w.Get(thing, a)
	oldCommander := value.Null()
	if thing.Class == value.Unit {
		oldCommander = w.Slot(thing, world.Commander)
		if a.Slot == world.At && !value.Equal(old, v) {
			e.prepareToMove(thing, v)
		}
	}
	e.touch(thing)
	w.Set(thing, a, v)
	e.touch(thing) // it may now stand elsewhere
	if !oldCommander.IsNull() && !value.Equal(oldCommander, w.Slot(thing, world.Commander)) {
		e.warn("%s now serves %s, under the commander %s.",
			e.nameWithID(thing), w.Slot(thing, world.Side), w.Slot(thing, world.Commander))
	}
	e.made = append(e.made, assignment{path: setting.Name, thing: thing, attribute: a, value: v})
	e.noteForReport([]value.Value{thing.Value()}, "%s: %s is now %s (was %s)",
		e.nameWithID(thing), name, w.Show(v), w.Show(old))
}

// prepareToMove ends the march of a unit that the referee is about to put in another place.
func (e *editor) prepareToMove(unit *value.Ref, to value.Value) {
	if to.IsNull() {
		fault.Raise("A unit must stand somewhere. To take it out of play, use --remove %s.", unit.ID)
	}
	for _, slot := range []int{world.NextPlace, world.CameFrom, world.Route} {
		e.world.SetSlot(unit, slot, e.unitAttributes()[slot].Type.Zero())
	}
}
