package engine

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"warden/engine/source"
	"warden/internal/engine/belief"
	"warden/internal/engine/reading"
	"warden/internal/engine/rules"
	"warden/internal/engine/value"
	"warden/internal/engine/world"
	"warden/internal/fault"
	"warden/internal/naming"
)

// Edit is the input by which the referee changes the campaign.
type Edit struct {
	// Set holds paths such as "units.b1.at". Giving a kind for an unknown unit adds it.
	Set    []rules.Setting `json:"set,omitempty"`
	Remove []string        `json:"remove,omitempty"` // units
	Tell   []rules.Setting `json:"tell,omitempty"`   // text by commander
	Why    string          `json:"why"`              // for the record; no commander sees it
}

// Sections gives the class of things in each section of the status.
func Sections() map[string]value.Kind {
	return map[string]value.Kind{"units": value.Unit, "places": value.Place, "links": value.Link,
		"sides": value.Side, "commanders": value.Commander}
}

// editing is the state of one edit.
type editing struct {
	*Game
	made   []assignment
	places []*value.Ref // that it has touched
}

func (e *editing) touch(thing *value.Ref) {
	for _, place := range e.whereabouts(thing.Value()) {
		if !slices.Contains(e.places, place) {
			e.places = append(e.places, place)
		}
	}
}

type assignment struct {
	path      string
	thing     *value.Ref
	attribute *world.Attribute
	value     value.Value
}

func (g *Game) edit(in Edit) {
	knowledge := func(v *belief.Belief) string {
		known, err := json.Marshal([]any{v.World.Save(g.Scenario.Printed), v.World.Options, v.World.Calendar.Turns, len(v.News)})
		fault.Check(err)
		return string(known)
	}
	before := make([]string, len(g.Views))
	for i, v := range g.Views {
		before[i] = knowledge(v)
	}
	e := &editing{Game: g}
	if !g.attempt(func() { e.apply(in) }, true) {
		fault.Raise("A rule asked a question in the middle of an edit, which it may not do.")
	}
	g.Rules.Breaches(g.World, func(thing *value.Ref, message string, refuses bool) {
		if refuses || slices.ContainsFunc(e.made, func(made assignment) bool { return made.thing == thing }) {
			g.warn("%s", message)
		}
	})
	for i, v := range g.Views {
		if g.Rules.Post == nil || g.Awaiting > 0 {
			g.update(v)
		}
		if knowledge(v) != before[i] && g.Rules.TakesOrders() {
			g.due[v] = true
			v.Tell(belief.News{Moment: g.now(), Received: g.now(), Text: "The referee has made a change. This report shows how things now stand."})
		}
		g.rereadOrders(v)
	}
	if len(g.Questions) > 0 && len(g.Agenda) > 0 {
		g.gatherQuestions(0) // their facts may have changed
	}
	g.dispatch()
}

func (e *editing) apply(in Edit) {
	e.origin = &source.Origin{Address: "edit", Basis: "referee's edit", Cite: in.Why}
	for _, name := range in.Remove {
		e.remove(name)
	}
	for _, setting := range in.Set {
		if err := fault.Try(func() { e.set(setting, in.Set) }); err != nil {
			fault.Raise("%s=%s: %s", setting.Name, setting.Value, err)
		}
	}
	e.fire(rules.Edited)
	for _, made := range e.made {
		e.World.SetSlot(made.thing, made.attribute.Slot, made.value)
		if spec := e.Rules.Attributes[made.attribute]; spec != nil {
			if err := spec.CheckRange(e.World, made.value, made.thing.Value()); err != nil {
				fault.Raise("%s: %s", made.path, err)
			}
		}
		if made.thing.Class == value.Unit {
			e.correct(made.thing)
		}
		if made.thing.Class == value.Place && made.attribute.KnownTo != world.Referee {
			e.show(e.World.UnitsAt(made.thing), made.thing, []*world.Attribute{made.attribute})
		}
	}
	slices.SortFunc(e.places, func(a, b *value.Ref) int { return a.Index - b.Index })
	for _, place := range e.places {
		e.encounter = e.World.ListOfOne(place)
		e.fire(rules.PlaceEdited, place.Value(), value.OfText(e.PhaseName()))
	}
	for _, tell := range in.Tell {
		e.Tell(e.mustView(tell.Name).Commander.Value(), "From the referee: "+tell.Value)
	}
}

// correct tells a unit's commander at once, since a correction needs no messenger.
func (e *editing) correct(unit *value.Ref) {
	if e.Rules.Post != nil {
		e.Report(unit, e.World.Slot(unit, world.Commander))
	}
}

func (e *editing) remove(name string) {
	unit, err := e.World.Find(value.Unit, name)
	fault.Check(err)
	e.touch(unit)
	e.World.SetSlot(unit, world.Exists, value.OfBool(false))
	e.correct(unit)
	e.announce([]value.Value{unit.Value()}, "%s is removed from play", e.label(unit))
}

func (e *editing) set(setting rules.Setting, all []rules.Setting) {
	path := strings.Split(setting.Name, ".")
	class, isSection := Sections()[path[0]]
	switch {
	case path[0] == "options" && len(path) == 2:
		e.setOption(rules.Setting{Name: path[1], Value: setting.Value})
		e.Edited = append(slices.DeleteFunc(e.Edited, func(s rules.Setting) bool { return s.Name == path[1] }),
			rules.Setting{Name: path[1], Value: setting.Value})
		e.Tell(e.World.All(value.Side), "The option "+path[1]+" is now "+setting.Value+".")
	case setting.Name == "turns":
		e.setLength(setting.Value)
	case path[0] == "campaign" && len(path) == 2:
		e.assign(setting, e.World.Campaign(), path[1])
	case class == value.Unit && len(path) == 2 && (setting.Value == "null" || setting.Value == "none"):
		e.remove(path[1])
	case isSection && len(path) == 3:
		thing, err := e.World.Find(class, path[1])
		if err != nil && class == value.Unit {
			thing, err = e.add(path[1], all, err)
		}
		fault.Check(err)
		e.assign(setting, thing, path[2])
	default:
		fault.Raise("This is not something that can be edited. Write units.ID.ATTRIBUTE, or the same with places, links, sides or " +
			"commanders; campaign.ATTRIBUTE; options.NAME; or turns.")
	}
}

func (e *editing) setLength(text string) {
	turns, err := strconv.Atoi(text)
	if err != nil || e.Awaiting == 0 || turns < e.Awaiting || turns > rules.MostTurns {
		fault.Raise("The length of a campaign can be changed while orders are awaited, to a number of turns that takes those orders in.")
	}
	e.Turns, e.World.Calendar.Turns = turns, turns
	e.Tell(e.World.All(value.Side), "The campaign now ends with turn "+text+".")
}

// add makes the unit that some paths describe, or returns unknown if they give it no kind.
func (e *editing) add(id string, all []rules.Setting, unknown error) (*value.Ref, error) {
	var names []string
	texts := map[string]string{}
	for _, setting := range all {
		if name, isOurs := strings.CutPrefix(setting.Name, "units."+id+"."); isOurs {
			names, texts[name] = append(names, name), setting.Value
		}
	}
	if !slices.Contains(names, "kind") {
		return nil, fault.New("%s To add a unit, give its kind, side and at.", unknown)
	}
	fault.Check(naming.CheckID(id))
	if earlier := e.World.LookupFolded(id); earlier != nil {
		return nil, fault.New("The id %s has been used in this campaign. Choose another.", earlier.ID)
	}
	unit := e.newUnit(id, names, func(unit *value.Ref, a *world.Attribute) {
		v, err := e.World.Parse(a.Type, texts[a.Name])
		fault.Check(err)
		e.World.Set(unit, a, v)
	})
	e.announce([]value.Value{unit.Value()}, "%s enters play", e.label(unit))
	return unit, nil
}

func (e *editing) assign(setting rules.Setting, thing *value.Ref, name string) {
	w := e.World
	a, err := e.Rules.Settable(w, thing, name)
	fault.Check(err)
	v, err := w.Parse(a.Type, setting.Value)
	fault.Check(err)
	old := w.Get(thing, a)
	if thing.Class == value.Unit && a.Slot == world.At && !value.Equal(old, v) {
		if v.IsNull() {
			fault.Raise("A unit must stand somewhere. To take it out of play, use --remove %s.", thing.ID)
		}
		for _, slot := range []int{world.NextPlace, world.CameFrom, world.Route} {
			w.SetSlot(thing, slot, w.Schema.Class(value.Unit).Stored()[slot].Type.Zero())
		}
	}
	commander := value.Null()
	if thing.Class == value.Unit {
		commander = w.Slot(thing, world.Commander)
	}
	e.touch(thing)
	w.Set(thing, a, v)
	e.touch(thing)
	if !commander.IsNull() && !value.Equal(commander, w.Slot(thing, world.Commander)) {
		e.warn("%s now serves %s, under the commander %s.", e.label(thing), w.Slot(thing, world.Side), w.Slot(thing, world.Commander))
	}
	e.made = append(e.made, assignment{setting.Name, thing, a, v})
	e.announce([]value.Value{thing.Value()}, "%s: %s is now %s (was %s)", e.label(thing), name, w.Show(v), w.Show(old))
}

func (g *Game) setOption(setting rules.Setting) {
	i, v, err := g.Rules.ReadSetting(setting)
	fault.Check(err)
	g.World.SetOption(i, v)
}

// rereadOrders checks a stored sheet against what its writer now knows.
func (g *Game) rereadOrders(v *belief.Belief) {
	old := v.Sheet
	if old == nil {
		return
	}
	v.Sheet = reading.Read(v, old.Texts...)
	v.Sheet.Deputy = old.Deputy
	for _, order := range v.Sheet.Dropped(old) {
		g.warn("The stored order to %s (%s) no longer stands. %s must send new orders.",
			g.World.Name(order.Unit.Ref()), belief.Words(g.Rules, g.World, order), v.Commander.ID)
	}
}
