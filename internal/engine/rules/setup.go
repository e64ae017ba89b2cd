package rules

import (
	"cmp"
	"slices"

	"warden/engine/source"
	"warden/internal/engine/value"
	"warden/internal/engine/world"
	"warden/internal/english"
	"warden/internal/fault"
)

func (b *builder) makeWorld() {
	for _, class := range []value.Kind{value.Place, value.Link} {
		slices.SortFunc(b.things[class], func(x, y *draft) int { return cmp.Compare(x.id, y.id) })
	}
	layout := world.Layout{Places: b.ids(value.Place), Sides: b.ids(value.Side), Commanders: b.ids(value.Commander)}
	layout.Grid = b.grid
	for _, place := range b.things[value.Place] {
		layout.Cells = append(layout.Cells, place.cell)
	}
	for _, link := range b.things[value.Link] {
		from, _ := slices.BinarySearch(layout.Places, link.ends[0])
		to, _ := slices.BinarySearch(layout.Places, link.ends[1])
		layout.Links = append(layout.Links, [2]int{from, to})
	}
	w := world.New(b.rules.Schema, layout)
	b.world = w
	b.each(func(d *draft, class value.Kind) {
		if d.ref = w.Lookup(class, d.id); class == value.Unit {
			d.ref = w.AddUnit(d.id)
			w.SetSlot(d.ref, world.Exists, value.OfBool(true))
		}
	})
	b.setCalendar()
	b.placeCells()
	w.Options = b.options
}

// each visits the things, those that others refer to first.
func (b *builder) each(visit func(d *draft, class value.Kind)) {
	for _, class := range []value.Kind{value.Campaign, value.Side, value.Commander, value.Place, value.Link, value.Unit} {
		for _, d := range b.things[class] {
			visit(d, class)
		}
	}
}

func (b *builder) setCalendar() {
	header, calendar := b.root.One("scenario"), b.rules.Calendar
	if calendar.Turns = cmp.Or(b.Int(header, "turns", 1, MostTurns), calendar.Turns); calendar.Turns == 0 {
		b.Faults.Add(b.root.Where, "The scenario does not say how long it lasts. Add scenario { turns = 12 }.")
	}
	if start := b.Text(header, "start"); start != "" {
		var err error
		calendar.Start, err = world.ParseDate(start)
		b.Note(header.Key("start").Where, err)
	}
	b.world.Calendar, b.world.Time = calendar, calendar.Dawn
}

func (b *builder) readOptions() {
	w := &world.World{}
	for _, option := range b.rules.Options {
		w.Options = append(w.Options, option.Initial(w))
	}
	given := &Block{}
	for _, block := range b.root.All("options") {
		b.describe(given, block.Keys)
	}
	for _, key := range given.Keys {
		if i, err := b.rules.Option(key.Name); !b.Note(key.Where, err) {
			before := len(b.Faults)
			if w.Options[i] = b.Value(key, b.rules.Options[i].Type); len(b.Faults) == before {
				b.Note(key.Where, b.rules.Options[i].CheckRange(w, w.Options[i]))
			}
		}
	}
	for _, setting := range b.settings {
		i, v, err := b.rules.ReadSetting(setting)
		if !b.Note(source.Where{}, err) {
			w.Options[i] = v
		}
	}
	b.options = w.Options
}

// ReadSetting checks a setting, and returns the index of its option and its value.
func (r *Ruleset) ReadSetting(setting Setting) (int, value.Value, error) {
	var v value.Value
	w := &world.World{}
	i, err := r.Option(setting.Name)
	if err == nil {
		v, err = w.Parse(r.Options[i].Type, setting.Value)
	}
	if err == nil && v.IsNull() {
		v, err = w.Coerce(r.Options[i].Type, value.OfText(setting.Value))
	}
	if err == nil {
		err = r.Options[i].CheckRange(w, v)
	}
	if err != nil {
		err = fault.New("The setting %s=%s: %s", setting.Name, setting.Value, err)
	}
	return i, v, err
}

func (b *builder) setGiven() {
	w := b.world
	b.each(func(d *draft, _ value.Kind) { // first, since anything may be referred to by its name
		if key := d.Key("name"); key != nil {
			b.setKey(d, key)
		}
	})
	b.each(func(d *draft, class value.Kind) {
		if class == value.Commander && d.Key("side") == nil {
			w.SetSlot(d.ref, world.Side, w.Lookup(value.Side, d.id).Value())
		}
		if class == value.Unit && !b.setKey(d, d.Key("kind")) {
			return
		}
		if class == value.Unit && d.Key("at") == nil && (len(b.things[value.Place]) > 0 || b.rules.TakesOrders()) {
			b.Faults.Add(d.Where, `unit %q has no at. Add the line at = "PLACE".`, d.id)
		}
		sound := true
		for _, key := range d.Keys {
			sound = b.setKey(d, key) && sound
		}
		if class == value.Unit && sound {
			b.setCommander(d)
		}
	})
}

func (b *builder) setKey(d *draft, key *Key) bool {
	w := b.world
	a, err := b.rules.Settable(w, d.ref, key.Name)
	if err != nil && b.bare {
		return true
	}
	if declared := w.Schema.Class(d.ref.Class).Attribute(key.Name); err != nil && key.cell != "" && declared != nil && !w.Has(d.ref, declared) {
		if v, _ := b.read(declared, key); value.Equal(v, declared.Type.Zero()) {
			return true // a column of noughts runs down past the kinds that have no use for it
		}
	}
	if d.ref.Class == value.Commander && key.Name == "side" {
		a, err = w.Schema.Find(value.Commander, "side")
	}
	if b.noteKey(key, err) {
		return false
	}
	if a.Internal {
		b.Faults.Add(key.Where, "%s is kept by the rules as they go. Remove this line.", a.Name)
		return false
	}
	v, err := b.read(a, key)
	if err == nil && v.IsNull() && b.rules.Attributes[a] == nil && a.Type.Kind != value.Numeric {
		err = fault.New("%s must have a %s.", d.id, a.Name)
	}
	if b.noteKey(key, err) {
		return false
	}
	w.SetSlot(d.ref, a.Slot, v)
	return true
}

func (b *builder) read(a *world.Attribute, key *Key) (value.Value, error) {
	v, err := key.Constant()
	switch {
	case err != nil:
		return v, err
	case key.cell != "":
		return readCell(b.world, a.Type, v.Text())
	}
	return b.world.Coerce(a.Type, v)
}

// noteKey is Note for a line of HCL, or for a cell, which it names.
func (b *builder) noteKey(key *Key, err error) bool {
	if err != nil && key.cell != "" {
		err = fault.New("Cell %s (%s): %s", key.cell, key.Name, err)
	}
	return b.Note(key.Where, err)
}

func (b *builder) setCommander(d *draft) {
	w := b.world
	side, given := w.Slot(d.ref, world.Side).Ref(), w.Slot(d.ref, world.Commander)
	switch commanders := w.CommandersOf(side); {
	case given.IsNull() && len(commanders.Items()) == 1:
		w.SetSlot(d.ref, world.Commander, commanders.Items()[0])
	case !value.Contains(commanders.Items(), given):
		b.Faults.Add(d.Where, `%s needs a commander of its own side. Write commander = "..." with %s.`, d.id, english.Series(commanders.Texts(), "or"))
	}
}

func (b *builder) setDefaults() {
	b.each(func(d *draft, _ value.Kind) {
		b.rules.SetDefaults(b.world, d.ref, func(a *world.Attribute) bool { return d.Key(a.Name) != nil })
	})
}

func (b *builder) checkWorld() {
	w := b.world
	b.each(func(d *draft, class value.Kind) {
		if w.IsNamesake(d.ref) {
			b.warnings.Add(d.Where, "Another %s is called %s too, so orders must use its id, %s.", class, w.Name(d.ref), d.id)
		}
		for _, removal := range b.rules.Removed("kind") {
			if class == value.Unit && w.Slot(d.ref, world.Kind).Text() == removal.Name() {
				b.Faults.Add(d.Where, "%s is a %s, and that kind is removed at %s. Take the unit out, or keep the kind.", d.id, removal.Name(), removal.Where)
			}
		}
		for _, key := range d.Keys {
			a := w.Schema.Class(class).Attribute(key.Name)
			if spec := b.rules.Attributes[a]; spec != nil && w.Has(d.ref, a) {
				b.noteKey(key, spec.CheckRange(w, w.Get(d.ref, a), d.ref.Value()))
			}
		}
	})
	if len(b.Faults) == 0 {
		b.rules.Breaches(w, func(thing *value.Ref, message string, refuses bool) {
			if where := b.things[thing.Class][thing.Index].Where; refuses {
				b.Faults.Add(where, "%s", message)
			} else {
				b.warnings.Add(where, "%s", message)
			}
		})
	}
}

// printed returns what everyone knows of a scenario: the map, less its secrets, and who is playing.
func printed(start *world.World) *world.World {
	w := start.WithoutUnits()
	for _, class := range value.Classes()[1:] {
		private := class == value.Side || class == value.Commander
		for _, a := range w.Schema.Class(class).Stored() {
			if a.KnownTo == world.Referee || a.KnownTo == world.Owner && private {
				for _, thing := range w.All(class).Items() {
					w.SetSlot(thing.Ref(), a.Slot, a.Type.Zero())
				}
			}
		}
	}
	return w
}
