package report

import (
	"strings"

	"warden/engine/view"
	"warden/internal/english"
	"warden/internal/viewing"
)

// Force is a unit in words. Any field but the first two may be empty.
type Force struct {
	ID, Name string
	Marks    string // the ruleset's annotation
	Place    string
	AsOf     string // when it was last heard of, if that is not now
	State    string // as the ruleset describes it
	Next     string // its orders that are sealed and still to come
	Battles  string // those that it has fought
	Depth    int    // how many of the forces listed stand above it in the order of battle

	parentAsOf string // the AsOf of the one above it, which Line does not repeat for a unit in the same place
}

// Line gives all of it but the id, in one line, which is indented under its parent's.
func (f Force) Line() string {
	line := f.Name + english.Aside(f.Marks)
	if f.Depth > 0 {
		line = strings.Repeat("  ", f.Depth) + "- " + line
	}
	add := func(lead, part string) {
		if part != "" {
			line += lead + part
		}
	}
	add(" at ", f.Place)
	if f.AsOf != f.parentAsOf {
		add(", as of ", f.AsOf)
	}
	add(": ", f.State)
	add(". Battles: ", f.Battles)
	add(". Next: ", f.Next)
	return line
}

// Dots is a dot for each level of Depth, to stand before its name in a table.
func (f Force) Dots() string { return strings.Repeat("· ", f.Depth) }

// Forces describes some units, as a view has them, each after its parent. It raises a fault if it cannot.
func Forces(v *view.View, units []view.Value) (all []Force) {
	var above []Force // the one before, and those above that, from the top down
	for _, entry := range viewing.OrderOfBattle(v, units) {
		unit := entry.Unit
		_, next := v.Orders(unit)
		f := Force{
			ID:    unit.Text(),
			Name:  v.Show(unit),
			Marks: viewing.Wording(v, "report.annotation", unit),
			State: viewing.Wording(v, "report.unit", unit),
			Next:  OrdersInWords(v, next),
			Depth: entry.Depth,
		}
		f.Battles = battlesInWords(v, unit)
		if at := viewing.Get(v, unit, "at"); !at.IsNull() {
			f.Place = viewing.PlaceInWords(v, at)
		}
		if when, isStale := viewing.LastHeardOf(v, unit); isStale {
			f.AsOf = viewing.MomentInWords(v, when)
		}
		above = append(above[:f.Depth], f)
		if f.Depth > 0 && above[f.Depth-1].Place == f.Place {
			f.parentAsOf = above[f.Depth-1].AsOf
		}
		all = append(all, f)
	}
	return all
}

// Fate is a unit's latest order, and what came of it.
type Fate struct{ Unit, Order, Fate string }

// fates tells what came of the orders of each of a commander's units that had any.
func fates(v *view.View) (all []Fate) {
	forms := formsByName(v)
	for _, unit := range viewing.OwnUnits(v) {
		latest, _ := v.Orders(unit)
		if len(latest) == 0 {
			continue
		}
		inForce := forms[viewing.Get(v, unit, "order").Text()]
		all = append(all, Fate{Unit: v.Show(unit), Order: OrdersInWords(v, latest), Fate: fateOf(v, unit, inForce)})
	}
	return all
}

// formsByName gives every order that the ruleset declares.
func formsByName(v *view.View) map[string]view.OrderForm {
	forms := map[string]view.OrderForm{}
	for _, form := range v.OrdersFor(view.Value{}) {
		forms[form.Name] = form
	}
	return forms
}

// fateOf says what came of a unit's orders. inForce is the order that it is under, or zero.
func fateOf(v *view.View, unit view.Value, inForce view.OrderForm) string {
	told := viewing.Get(v, unit, "fate").Text()
	route := viewing.Get(v, unit, "route")
	switch {
	case told != "":
		return english.Capital(told)
	case route.Len() > 0 && inForce.Moves && inForce.Lasts == "turn":
		return "Has not reached " + viewing.PlaceInWords(v, route.At(0)) + ", and the order ends with the turn"
	case route.Len() > 0:
		return "On its way, and next enters " + viewing.PlaceInWords(v, route.At(0))
	case inForce.Lasts == "always":
		return "The order stands"
	}
	return "Carried out"
}
