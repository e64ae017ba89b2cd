package expr

import (
	"slices"
	"strings"
	"testing"

	"warden/engine/internal/shortcuts"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/internal/fault"
)

// addUnits puts two blue units and a red one in a, and a red one in c.
func (b bench) addUnits() {
	w := b.w
	for _, row := range []string{"u1 blue column a", "u2 red column a", "u3 blue wagon a", "u4 red wagon c"} {
		cells := strings.Fields(row)
		unit := w.AddUnit(cells[0])
		w.SetSlot(unit, world.Side, w.Lookup(value.Side, cells[1]).Value())
		w.SetSlot(unit, world.Kind, value.OfText(cells[2]))
		w.SetSlot(unit, world.At, w.Lookup(value.Place, cells[3]).Value())
		w.SetSlot(unit, world.Exists, value.OfBool(true))
	}
}

// addFormula declares a formula, in a file of its own name.
func (b bench) addFormula(name, text string, params ...Var) {
	body := b.compile(name+".hcl", text, params...)
	b.Functions[name] = &Function{
		Name:    name,
		Params:  params,
		Returns: Returning(body.Type),
		Call:    func(w *world.World, args []value.Value) value.Value { return body.Eval(w, args...) },
		Body:    body,
	}
}

// outcomes gives the value or the fault of an expression at each place and at null.
// For a condition it adds the places that it selects.
func outcomes(text string) []string {
	b := newBench()
	b.addUnits()
	b.addFormula("held", `count(place.units) > 0`, placeVar)
	b.addFormula("same", `place`, placeVar)
	b.addFormula("ratio", `a / b`, param("a", value.Numeric), param("b", value.Numeric))
	b.addFormula("near", `count([for p in place.neighbours : p if held(p)])`, placeVar)
	b.addFormula("label", `"${place}: ${place.units}"`, placeVar)
	e := b.compile("test.hcl", text, placeVar)
	places := b.w.All(value.Place).Items()
	var results []string
	note := func(work func() value.Value) {
		if err := fault.Try(func() { results = append(results, work().String()) }); err != nil {
			results = append(results, err.Error())
		}
	}
	for _, place := range slices.Concat(places, []value.Value{value.Null()}) {
		note(func() value.Value { return e.Eval(b.w, place) })
	}
	if e.Type.Kind == value.Flag {
		note(func() value.Value { return value.OfList(e.Select(b.w, places)) })
	}
	return results
}

// withoutShortcuts runs a function with shortcuts off. No test of this package may run in parallel.
func withoutShortcuts(run func()) {
	shortcuts.Off = true
	defer func() { shortcuts.Off = false }()
	run()
}

func TestShortcutsChangeNothing(t *testing.T) {
	for _, text := range []string{
		`3`,
		`place`,
		`place.name`,
		`[1, "a", null]`,
		`[place, same(place), first(place.neighbours)]`,
		`[place == null, place != "a", place.name == "b", first(place.units) == null]`,
		`first(place.units).kind == "wagon"`,
		`place.units[1].side`,
		`place.x < 1`,
		`count(place.units) > 0`,
		`count(place.units) >= 0`,
		`count(place.units) < 2`,
		`count(place.units) == 0`,
		`count(place.units) != 0`,
		`count(place.units) != 1`,
		`count(place.units) > -1`,
		`count(first(place.units).side.units) == 2`,
		`held(place) == (count([for u in place.units : label(u.at)]) >= 1)`,
		`count(place.units) > 0.5`,
		`count(place.units) / 2 <= count(place.neighbours)`,
		`!held(place)`,
		`held(place) && place.name != "a"`,
		`held(place) || place.name == "b"`,
		`label(place) != "" && held(same(place))`,
		`held(place.neighbours[0])`,
		`held("c") && near(place) == 0`,
		`held(place) ? near(place) : ratio(near(place), 4)`,
		`ratio(1, count(place.units))`,
		`ratio(ratio(near(place), 2), ratio(3, count(place.neighbours)))`,
		`[for u in place.units : u]`,
		`[for u in place.units : u if u.kind == "column"]`,
		`[for u in place.units : u if u.side == "blue"]`,
		`[for i, u in units : i * near(u.at) if u.at != place]`,
		`[for p in places : [for u in p.units : label(u.at) if p != place]]`,
		`count([for u in place.units : u if u.side == "red"]) > 0`,
		`{ for u in place.units : u.id => u.side.enemies }`,
		`"${date.words}, ${turn}: ${sides[1].units}"`,
	} {
		quick := outcomes(text)
		var general []string
		withoutShortcuts(func() { general = outcomes(text) })
		if !slices.Equal(quick, general) {
			t.Errorf("%s gives %q with shortcuts, and %q without", text, quick, general)
		}
	}
}

func TestShortcutsCanBeTurnedOff(t *testing.T) {
	const text = `count(place.units) > 0`
	if e := newBench().compile("test.hcl", text, placeVar); !e.IsPlain() || !e.NeedsUnitsAt(0) {
		t.Errorf("%s has the hints %+v, want it plain and in need of units", text, e.hints)
	}
	withoutShortcuts(func() {
		if e := newBench().compile("test.hcl", text, placeVar); e.hints != (hints{}) {
			t.Errorf("%s has the hints %+v, want none", text, e.hints)
		}
	})
}
