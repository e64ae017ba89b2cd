package scenario

import (
	"cmp"
	"slices"

	"warden/engine/internal/rules"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
)

// classesInOrder lists the classes of things, with those that others refer to first.
var classesInOrder = []value.Kind{value.Campaign, value.Side, value.Commander, value.Place, value.Link, value.Unit}

// eachDraft visits every draft, class by class.
func (b *builder) eachDraft(visit func(d *draft)) {
	for _, class := range classesInOrder {
		for _, d := range b.drafts[class] {
			visit(d)
		}
	}
}

// makeWorld makes a world with a thing for each draft, as yet without the attributes that their keys give.
func (b *builder) makeWorld() {
	// Places and links rank by id, so that ties do not depend on the order in which a map is written.
	for _, class := range []value.Kind{value.Place, value.Link} {
		slices.SortFunc(b.drafts[class], func(x, y *draft) int { return cmp.Compare(x.id, y.id) })
	}
	b.world = world.New(b.rules.Schema, b.layout())
	for _, class := range classesInOrder {
		for _, d := range b.drafts[class] {
			d.ref = b.thingFor(class, d)
		}
	}
	b.setCalendar()
	b.positionCells()
	b.world.Options = b.options
}

// layout describes the things that a world has from the first. The places must be sorted by id.
func (b *builder) layout() world.Layout {
	layout := world.Layout{
		Places:     b.ids(value.Place),
		Sides:      b.ids(value.Side),
		Commanders: b.ids(value.Commander),
		Grid:       b.grid,
	}
	for _, place := range b.drafts[value.Place] {
		layout.Cells = append(layout.Cells, place.cell)
	}
	for _, link := range b.drafts[value.Link] {
		from, _ := slices.BinarySearch(layout.Places, link.ends[0])
		to, _ := slices.BinarySearch(layout.Places, link.ends[1])
		layout.Links = append(layout.Links, [2]int{from, to})
	}
	return layout
}

// thingFor adds a unit to the world, and finds any other thing, which the layout has put there already.
func (b *builder) thingFor(class value.Kind, d *draft) *value.Ref {
	if class != value.Unit {
		return b.world.Lookup(class, d.id)
	}
	unit := b.world.AddUnit(d.id)
	b.world.SetSlot(unit, world.Exists, value.OfBool(true))
	return unit
}

// setCalendar gives the world the ruleset's calendar, with the scenario's start and length.
func (b *builder) setCalendar() {
	header := b.header()
	calendar := b.rules.Calendar
	calendar.Turns = cmp.Or(b.Int(header, "turns", 1, rules.MostTurns), calendar.Turns)
	if calendar.Turns == 0 {
		b.Faults.Add(b.root.Where, "The scenario does not say how long it lasts. Add scenario { turns = 12 }.")
	}
	start := b.Text(header, "start")
	if start != "" {
		date, err := calendar.ReadDate(start)
		b.Note(header.Key("start").Where, err)
		calendar.Start, _ = world.ParseDate(date)
	}
	b.world.Calendar = calendar
	b.world.Time = calendar.Dawn
}

// printed returns what everyone knows of a scenario: the map, less its secrets, and who is playing.
func printed(start *world.World) *world.World {
	w := start.WithoutUnits()
	for _, class := range value.Classes() {
		if class == value.Unit {
			continue
		}
		for _, a := range w.Schema.Class(class).Stored() {
			if !isSecret(class, a) {
				continue
			}
			for _, thing := range w.All(class).Items() {
				w.SetSlot(thing.Ref(), a.Slot, a.Type.Zero())
			}
		}
	}
	return w
}

// isSecret reports whether some commander does not know how an attribute of a class stands at the start.
func isSecret(class value.Kind, a *world.Attribute) bool {
	hasOwner := class == value.Side || class == value.Commander
	return a.KnownTo == world.Referee || a.KnownTo == world.Owner && hasOwner
}
