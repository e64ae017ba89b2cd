package engine

import (
	"slices"
	"strconv"
	"strings"

	"warden/engine/internal/rules"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/internal/fault"
	"warden/internal/naming"
)

// This file makes the settings of an edit, one at a time: options, the campaign's length, new units and attributes.

// set makes one change.
func (e *editor) set(c change) {
	switch c.stage {
	case setsOption:
		e.editOption(Setting{Name: c.attribute, Value: c.Value})
	case setsLength:
		e.editLength(c.Value)
	case addsUnit:
		e.add(c.thing)
	case removesUnit:
		e.remove(e.thingOf(c).ID)
	default:
		e.assign(c)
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

// add brings a new unit into play, with the attributes that the edit gives it, since its defaults may rest on them.
// One that names a unit which has yet to be added is left until its own change is made.
func (e *editor) add(id string) {
	fault.Check(naming.CheckID(id))
	if earlier := e.world.LookupFolded(id); earlier != nil {
		fault.Raise("The id %s has been used in this campaign. Choose another.", earlier.ID)
	}
	var names []string
	values := map[string]value.Value{}
	for _, setting := range e.in.Set {
		name, isOfUnit := strings.CutPrefix(setting.Name, "units."+id+".")
		if !isOfUnit {
			continue
		}
		a := fault.Must(e.world.Schema.Find(value.Unit, name))
		if tree := e.rules.Formations; tree != nil && a == tree.Parent {
			continue // whom it means depends on the unit's side
		}
		v, err := e.world.Parse(a.Type, setting.Value)
		if err != nil && (a.Type.Kind == value.Unit || a.Type.ItemType().Kind == value.Unit) {
			continue
		}
		fault.Check(err)
		names = append(names, name)
		values[name] = v
	}
	unit := e.newUnit(id, names, func(a *world.Attribute) value.Value { return values[a.Name] })
	e.before[unit] = nil
	e.noteForReport([]value.Value{unit.Value()}, "%s enters play", e.nameWithID(unit))
}

// assign sets one attribute.
func (e *editor) assign(c change) {
	w, thing := e.world, e.thingOf(c)
	a := fault.Must(e.rules.Settable(w, thing, c.attribute))
	v := fault.Must(e.readValue(thing, a, c.Value))
	if a.Yields && a.Type.Kind == value.Text && (c.Value == "" || c.Value == "none") { // as a note or a briefing
		v = value.Null()
	}
	for _, earlier := range e.made {
		if earlier.thing == thing && earlier.attribute == a && !value.Equal(earlier.value, v) {
			fault.Raise("This edit also has %s=%s. Keep only one.", earlier.change.Name, earlier.change.Value)
		}
	}
	if _, isKept := e.before[thing]; !isKept {
		for _, stored := range w.Schema.Class(thing.Class).Stored() {
			e.before[thing] = append(e.before[thing], w.Slot(thing, stored.Slot))
		}
	}
	if thing.Class == value.Unit {
		e.checkUnitMayHave(thing, a, v)
		if a.Slot == world.At && !value.Equal(w.Get(thing, a), v) {
			e.prepareToMove(thing)
		}
	}
	e.made = append(e.made, assignment{change: c, thing: thing, attribute: a, value: v})
	if thing.Class == value.Place && a.Slot == world.PlaceNote {
		w.Set(thing, a, v) // untouched, since no rule must stir there because of it
		return
	}
	e.touch(thing)
	w.Set(thing, a, v)
	e.touch(thing) // it may now stand elsewhere
}

// describeAssignments tells the referee of each, in the order that he wrote them.
func (e *editor) describeAssignments() {
	w := e.world
	slices.SortFunc(e.made, func(a, b assignment) int { return a.change.position - b.change.position })
	for _, made := range e.made {
		thing, before := made.thing, e.before[made.thing]
		about, name, now := []value.Value{thing.Value()}, e.nameWithID(thing), w.Show(made.value)
		if before == nil {
			e.noteForReport(about, "%s: %s is %s", name, made.attribute.Name, now)
			continue
		}
		e.noteForReport(about, "%s: %s is now %s (was %s)",
			name, made.attribute.Name, now, w.Show(before[made.attribute.Slot]))
	}
}

// prepareToMove ends the march of a unit that the referee is about to put in another place.
func (e *editor) prepareToMove(unit *value.Ref) {
	for _, slot := range []int{world.NextPlace, world.CameFrom, world.Route} {
		e.world.SetSlot(unit, slot, e.unitAttributes()[slot].Type.Zero())
	}
}
