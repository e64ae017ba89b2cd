package scenario

import (
	"warden/engine/internal/syntax"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/internal/english"
	"warden/internal/fault"
)

// setAttributes sets in the world what the keys of each draft say.
func (b *builder) setAttributes() {
	// Names come first, since any other key may refer to a thing by its name.
	b.eachDraft(func(d *draft) {
		if key := d.Key("name"); key != nil {
			b.setKey(d, key)
		}
	})
	b.eachDraft(func(d *draft) {
		switch d.ref.Class {
		case value.Unit:
			b.setUnit(d)
		case value.Commander:
			b.setCommander(d)
		default:
			b.setKeys(d)
		}
	})
}

func (b *builder) setCommander(d *draft) {
	if d.Key("side") == nil { // He was drafted for a side that had no commander, and has its id.
		b.world.SetSlot(d.ref, world.Side, b.world.Lookup(value.Side, d.id).Value())
	}
	b.setKeys(d)
}

func (b *builder) setUnit(d *draft) {
	kindIsSet := b.setKey(d, d.Key("kind")) // The kind decides which other attributes it has.
	if !kindIsSet {
		return
	}
	needsPlace := len(b.drafts[value.Place]) > 0 || b.rules.TakesOrders()
	if needsPlace && d.Key("at") == nil {
		b.Faults.Add(d.Where, `unit %q has no at. Add the line at = "PLACE".`, d.id)
	}
	allSet := b.setKeys(d)
	if allSet {
		b.assignCommander(d)
	}
}

// assignCommander checks that a unit's commander is of its side. If it names none and the side has only one, it gets
// that one.
func (b *builder) assignCommander(unit *draft) {
	w := b.world
	commanders := w.CommandersOf(w.Slot(unit.ref, world.Side).Ref())
	given := w.Slot(unit.ref, world.Commander)
	switch {
	case given.IsNull() && len(commanders.Items()) == 1:
		w.SetSlot(unit.ref, world.Commander, commanders.Items()[0])
	case !value.Contains(commanders.Items(), given):
		b.Faults.Add(unit.Where, "%s needs a commander of its own side. Set its commander to %s.",
			unit.id, english.Series(commanders.Texts(), "or"))
	}
}

// setKeys sets every key of a draft that it can, and reports whether none was wrong.
func (b *builder) setKeys(d *draft) bool {
	faultsBefore := len(b.Faults)
	for _, key := range d.Keys {
		b.setKey(d, key)
	}
	return len(b.Faults) == faultsBefore
}

// setKey sets the attribute that a key names, unless the key is one to pass over. If the key is wrong, it adds a
// fault and returns false.
func (b *builder) setKey(d *draft, key *syntax.Key) bool {
	a, err := b.rules.Settable(b.world, d.ref, key.Name)
	if err != nil && (b.mapOnly || b.isNeedlessZero(d, key)) {
		return true
	}
	if d.ref.Class == value.Commander && key.Name == "side" { // Only a scenario may set this.
		a, err = b.world.Schema.Find(value.Commander, "side")
	}
	if err != nil {
		b.noteKey(key, err)
		return false
	}
	if a.Internal {
		b.Faults.Add(key.Where, "%s is kept by the rules as they go. Remove this line.", a.Name)
		return false
	}
	v, err := b.readKey(key, a.Type)
	if meant, found := b.unitMeant(key); found && (err != nil || b.isParentOfAnotherSide(d, a, v)) {
		v, err = meant, nil
	}
	if err == nil && v.IsNull() && !b.mayBeNull(a) {
		err = fault.New("%s must have a %s.", d.id, a.Name)
	}
	if err != nil {
		b.noteKey(key, err)
		return false
	}
	if a.Type.Dated && key.Cell != "" {
		b.doubtDates(key, v)
	}
	b.world.Store(d.ref, a, v)
	return true
}

// isParentOfAnotherSide reports whether a name that a unit gives for its parent has led to a unit of another side.
// That happens where the other side's spells the name more exactly than its own does.
func (b *builder) isParentOfAnotherSide(unit *draft, a *world.Attribute, named value.Value) bool {
	if tree := b.rules.Formations; tree == nil || a != tree.Parent || named.IsNull() {
		return false
	}
	return b.units.all[named.Ref().Index].side != b.units.all[unit.ref.Index].side
}

// doubtDates warns of a cell whose dates may not mean what its writer thinks. v is a date, or a record by date.
func (b *builder) doubtDates(key *syntax.Key, v value.Value) {
	const mostYearsOff = 20
	written, _ := key.Constant()
	if world.HasTimeOfDay(written.Text()) {
		b.warnings.Add(key.Where, "Cell %s (%s): Only the date counts, and not the time of day.", key.Cell, key.Name)
	}
	var dates []string
	if v.Kind() == value.Record {
		for _, field := range v.Fields() {
			dates = append(dates, field.Name)
		}
	} else {
		dates = v.Texts()
	}
	calendar := b.world.Calendar
	first, last := calendar.Start.Year(), calendar.Day(calendar.Turns).Year()
	for _, text := range dates {
		date, err := world.ParseDate(text)
		isFar := date.Year() < first-mostYearsOff || date.Year() > last+mostYearsOff
		if err == nil && isFar && !calendar.Start.IsZero() {
			b.warnings.Add(key.Where, "Cell %s (%s): %s is far from the campaign, which starts in %d. "+
				"A spreadsheet program may have chosen the year. Write it in four figures.",
				key.Cell, key.Name, text, first)
		}
	}
}

// isNeedlessZero reports whether a key is a cell that holds the zero of an attribute which this kind of unit lacks.
// In a spreadsheet, a column of noughts often runs down past the kinds that have no use for it.
func (b *builder) isNeedlessZero(d *draft, key *syntax.Key) bool {
	a := b.world.Schema.Class(d.ref.Class).Attribute(key.Name)
	if key.Cell == "" || a == nil || b.world.Has(d.ref, a) {
		return false
	}
	v, _ := b.readKey(key, a.Type)
	return value.Equal(v, a.Type.Zero())
}

// mayBeNull reports whether a scenario may give null for an attribute. Of the engine's own, those that every thing
// needs may not be.
func (b *builder) mayBeNull(a *world.Attribute) bool {
	return b.rules.Attributes[a] != nil || a.Yields || a.Type.Kind == value.Numeric
}

// readKey reads a line of HCL, or a cell, as a value of a type that may name things.
func (b *builder) readKey(key *syntax.Key, t world.Type) (value.Value, error) {
	v, err := key.Constant()
	switch {
	case err != nil:
		return v, err
	case key.Cell != "":
		return readCell(b.world, t, v.Text())
	}
	return b.world.Coerce(t, v)
}

// noteKey adds an error, unless it is nil, as a fault at a key. If the key is a cell, the fault says which.
func (b *builder) noteKey(key *syntax.Key, err error) {
	if err != nil && key.Cell != "" {
		err = fault.New("Cell %s (%s): %s", key.Cell, key.Name, err)
	}
	b.Note(key.Where, err)
}

// setDefaults gives each thing the default of every attribute that its draft does not name.
func (b *builder) setDefaults() {
	b.eachDraft(func(d *draft) {
		isGiven := func(a *world.Attribute) bool { return d.Key(a.Name) != nil }
		b.rules.SetDefaults(b.world, d.ref, isGiven)
	})
}
