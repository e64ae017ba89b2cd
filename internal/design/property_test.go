package design

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"warden/engine/view"
	"warden/internal/fault"
	"warden/internal/intake"
	"warden/internal/testsize"
	"warden/internal/tiling"
	"warden/internal/viewing"
)

// starts has a way to make each sort of scenario that is edited.
var starts = map[string]func(t *testing.T) *workshop{
	"hexes": func(t *testing.T) *workshop {
		return begun(t, "napoleonic", Beginning{From: "hex", Columns: 7, Rows: 5})
	},
	"squares": func(t *testing.T) *workshop {
		return begun(t, "hanover", Beginning{From: "square", Columns: 5, Rows: 4})
	},
	"towns":   func(t *testing.T) *workshop { return begun(t, "frederick", Beginning{From: "towns"}) },
	"by hand": func(t *testing.T) *workshop { return newWorkshop(t, "frederick", handWritten()) },
	"workbook": func(t *testing.T) *workshop {
		texts := handWritten()
		rows := fault.Must(intake.ReadRows("armies.csv", []byte(texts["armies.csv"]), "", ""))
		texts["armies.xlsx"] = string(fault.Must(intake.WriteRows(rows, "units", "xlsx")))
		texts["war.hcl"] = strings.Replace(texts["war.hcl"], "armies.csv", "armies.xlsx", 1)
		return newWorkshop(t, "frederick", texts)
	},
	"two crowns": func(t *testing.T) *workshop {
		return begun(t, "frederick", Beginning{From: "copy", Scenario: "two_crowns"})
	},
	"electorate": func(t *testing.T) *workshop {
		return begun(t, "hanover", Beginning{From: "copy", Scenario: "electorate"})
	},
	"1815": func(t *testing.T) *workshop { return begun(t, "napoleonic", Beginning{From: "copy", Scenario: "1815"}) },
}

func TestAnyEditsSavedAndOpenedAgainGiveTheSameScenario(t *testing.T) {
	for name, start := range starts {
		for seed := range testsize.Of(2, 6) {
			t.Run(fmt.Sprint(name, " ", seed), func(t *testing.T) {
				t.Parallel()
				editAtRandom(start(t), uint64(seed))
			})
		}
	}
}

func editAtRandom(w *workshop, seed uint64) {
	const steps = 30
	t := w.t
	first := w.onDisk()
	d := &doodler{Rand: rand.New(rand.NewPCG(seed, 18)), rules: w.rules, plan: w.plan().clone()}
	for i := range steps {
		edits := d.edits()
		d.plan.apply(edits, d.rules)
		state, err := w.Take(Step{Edits: edits}, w.stamp())
		if err != nil {
			t.Fatalf("step %d, %+v: %v", i, edits, err)
		}
		d.plan.rename(unit, state.Renamed, d.rules)
		afresh := read(fault.Must(w.folder.readScenario()), d.rules, &decoder{})
		if found := differences(d.plan, afresh.plan); found != nil {
			t.Fatalf("step %d, %+v: these differ: %v", i, edits, found)
		}
	}
	last := w.onDisk()
	for name, text := range first {
		for _, comment := range commentInFile.FindAllString(text, -1) {
			if !strings.HasSuffix(name, ".xlsx") && !strings.Contains(last[name], comment) {
				t.Errorf("%s has lost %q", name, comment)
			}
		}
	}
	w.Editor = fault.Must(Open(w.dir, w.rules.Choice, nil))
	checkTheGameAgrees(w, d.plan)
	for _, pass := range []struct {
		step func(string, Stamp) (State, error)
		want map[string]string
	}{{w.Undo, first}, {w.Redo, last}} {
		stamp := w.stamp()
		for range steps {
			stamp = fault.Must(pass.step("", stamp)).Stamp
		}
		if !maps.Equal(w.onDisk(), pass.want) {
			t.Error("undoing or redoing every step has given other bytes")
		}
	}
}

var commentInFile = regexp.MustCompile(`(?:#|//) [^\r\n"]*|/\*.*?\*/`)

// checkTheGameAgrees loads the files as a campaign would, with no part of the editor, and compares every attribute.
func checkTheGameAgrees(w *workshop, plan *Plan) {
	_, game := w.rules.unstarted(w.sound().doc.sources)
	truth := game.Truth()
	links := map[string]view.Value{}
	for _, l := range truth.All(view.Link) {
		ends := viewing.IDs(viewing.Get(truth, l, "ends").Items())
		links[linkID(ends[0], ends[1])] = l
	}
	for _, thing := range plan.all(side, commander, place, link, unit) {
		inGame := links[thing.ID]
		if class, _ := viewing.ClassNamed(thing.Sort); thing.Sort != link {
			inGame = truth.Lookup(class, thing.ID)
		}
		for name, want := range thing.Attributes {
			got := viewing.Plain(viewing.Get(truth, inGame, name))
			isRelation := name == "allies" || name == "neutrals" // which the other side may add to
			if !isRelation && !reflect.DeepEqual(got, want) {
				w.t.Errorf("the game has %s of %s %q as %#v, and not %#v", name, thing.Sort, thing.ID, got, want)
			}
		}
	}
	if got, want := len(truth.All(view.Place)), len(plan.all(place)); got != want {
		w.t.Errorf("the game has %d places, and not %d", got, want)
	}
}

// doodler makes up edits that leave a scenario which can be loaded.
type doodler struct {
	*rand.Rand
	rules *rules
	plan  *Plan
	count int
}

func pick[T any](d *doodler, from []T) T { return from[d.IntN(len(from))] }

// awkward has texts that would mean something else, were they written into HCL or a cell as they are.
var awkward = []string{
	"Liège", `The "Old" Guard`, "a, b; c", "${side}", "%{ if }", "=1+1", "# 7", `back\slash`, "1/95", "0815", "-",
	"yes", "hcl: 3", "Łódź 東", "l'Étoile", "<b>", "12",
}

func (d *doodler) fresh(prefix string) string {
	d.count++
	return fmt.Sprint(prefix, d.count)
}

func (d *doodler) name() string { return pick(d, awkward) + d.fresh(" no. ") }

func (d *doodler) edits() (edits []Edit) {
	for edits == nil {
		if len(d.plan.all(place)) < 4 {
			return d.addTown()
		}
		edits = pick(d, []func() []Edit{
			d.addTown, d.paint, d.paint, d.drawLine, d.drawLine, d.rubOutLines, d.nameSomething, d.nameSomething,
			d.addUnit, d.addUnit, d.changeUnit, d.removeUnit, d.removePlace, d.renameSomething, d.changeSettings,
			d.regrid, d.changeScenery,
		})()
	}
	return edits
}

func (d *doodler) addTown() []Edit {
	if d.plan.hasGrid() {
		return nil
	}
	x, y := float64(d.IntN(900))/4, float64(d.IntN(600))
	return []Edit{set(place, d.fresh("town_"), "name", d.name(), "x", x, "y", y)}
}

// valueFor gives nil, which takes the attribute away, now and then and for a type that it does not know.
func (d *doodler) valueFor(field Field) any {
	switch {
	case d.IntN(5) == 0:
	case field.Choices != nil && field.Type == "text":
		return pick(d, field.Choices)
	case field.Choices != nil:
		return listOf(field.Choices[:1+d.IntN(len(field.Choices))])
	case field.Type == "flag":
		return d.IntN(3) > 0
	case field.Type == side:
		return pick(d, d.plan.all(side)).ID
	case field.Name == "value":
		return float64(d.IntN(40)) / 8
	case field.Name == "note":
		return pick(d, awkward)
	}
	return nil
}

func (d *doodler) someField(sort string) Field {
	isUnpainted := func(f Field) bool { return slices.Contains([]string{"name", "aliases", "x", "y"}, f.Name) }
	return pick(d, slices.DeleteFunc(slices.Clone(d.rules.declared().Fields[sort]), isUnpainted))
}

func (d *doodler) paint() (edits []Edit) {
	field := d.someField(place)
	value := d.valueFor(field)
	for range pick(d, []int{1, 3, 20}) {
		edits = append(edits, set(place, pick(d, d.plan.all(place)).ID, field.Name, value))
	}
	return edits
}

// neighbours lists the places that a link can join to one.
func (d *doodler) neighbours(id string) (ids []string) {
	shape := d.plan.find(grid, "")
	if shape == nil {
		for _, t := range d.plan.all(place) {
			ids = append(ids, t.ID)
		}
		return slices.DeleteFunc(ids, func(other string) bool { return other == id })
	}
	geometry, columns, rows := geometryOf(shape)
	for i := range columns * rows {
		if cell := (tiling.Cell{Column: i % columns, Row: i / columns}); geometry.Name(cell) == id {
			for _, other := range geometry.Around(cell) {
				isOnMap := other.Column >= 0 && other.Column < columns && other.Row >= 0 && other.Row < rows
				if isOnMap && geometry.Apart(cell, other) == 1 && d.plan.find(place, geometry.Name(other)) != nil {
					ids = append(ids, geometry.Name(other))
				}
			}
		}
	}
	return ids
}

func (d *doodler) drawLine() (edits []Edit) {
	field := d.someField(link)
	value := d.valueFor(field)
	at := pick(d, d.plan.all(place)).ID
	if links := d.plan.all(link); len(links) > 0 && d.IntN(2) == 0 {
		at, _ = endsOf(pick(d, links).ID)
	}
	for range 1 + d.IntN(8) {
		if around := d.neighbours(at); around != nil {
			next := pick(d, around)
			edits = append(edits, set(link, linkID(at, next), field.Name, value))
			at = next
		}
	}
	return edits
}

func (d *doodler) rubOutLines() (edits []Edit) {
	for _, t := range d.plan.all(link) {
		if d.IntN(8) == 0 {
			edits = append(edits, Edit{Sort: link, ID: t.ID, Remove: true})
		}
	}
	return edits
}

func (d *doodler) nameSomething() []Edit {
	things := d.plan.all(pick(d, []string{side, commander, place, unit}))
	if len(things) == 0 {
		return nil
	}
	t := pick(d, things)
	if named := slices.DeleteFunc(things, func(t *Thing) bool { return t.text("name") == "" }); len(named) > 0 {
		t = pick(d, []*Thing{t, pick(d, named)})
	}
	if t.Sort == side && d.IntN(2) == 0 {
		return []Edit{set(side, t.ID, "briefing", pick(d, awkward)+"\n\n"+pick(d, awkward)+"\n")}
	}
	return []Edit{pick(d, []Edit{set(t.Sort, t.ID, "name", d.name()), set(t.Sort, t.ID, "aliases", []any{d.name()})})}
}

func (d *doodler) addUnit() []Edit {
	kind := pick(d, d.rules.declared().Kinds[:2])
	own := pick(d, d.plan.all(side)).ID
	edit := set(unit, d.fresh("unit_"), "kind", kind.Name, "side", own, "name", d.name())
	maps.Copy(edit.Set, kind.Typical)
	edit.Set["at"] = pick(d, d.plan.all(place)).ID
	for _, t := range d.plan.all(commander) {
		if t.text("side") == own {
			edit.Set["commander"] = t.ID
		}
	}
	for _, t := range d.plan.all(unit) {
		if parent := d.rules.declared().Parent; parent != "" && t.text("side") == own && d.IntN(4) == 0 {
			edit.Set[parent] = t.ID
		}
	}
	return []Edit{edit}
}

func (d *doodler) changeUnit() []Edit {
	if units := d.plan.all(unit); len(units) > 0 {
		return []Edit{set(unit, pick(d, units).ID, "at", pick(d, d.plan.all(place)).ID, "delay", float64(d.IntN(3)))}
	}
	return nil
}

func (d *doodler) removeUnit() []Edit {
	if units := d.plan.all(unit); len(units) > 0 {
		return []Edit{{Sort: unit, ID: pick(d, units).ID, Remove: true}}
	}
	return nil
}

func (d *doodler) removePlace() []Edit {
	id := pick(d, d.plan.all(place)).ID
	if slices.ContainsFunc(d.plan.all(unit), func(t *Thing) bool { return t.text("at") == id }) {
		return nil
	}
	return []Edit{{Sort: place, ID: id, Remove: true}}
}

func (d *doodler) renameSomething() []Edit {
	t := pick(d, d.plan.all(pick(d, []string{side, commander, place, unit}), side))
	if t.Sort == place && d.plan.hasGrid() {
		return nil
	}
	return []Edit{{Sort: t.Sort, Rename: map[string]string{t.ID: d.fresh("id_")}}}
}

func (d *doodler) changeSettings() []Edit {
	return []Edit{
		set(header, "", "name", d.name(), "turns", float64(1+d.IntN(30))),
		set(options, "", "walkover", pick(d, []any{nil, 2.5, 3.0})),
	}
}

// regrid adds a column and a row to the grid, and may number its hexes otherwise.
func (d *doodler) regrid() []Edit {
	old := d.plan.find(grid, "")
	if old == nil {
		return nil
	}
	before, columns, rows := geometryOf(old)
	change := set(grid, "", "columns", float64(columns+1), "rows", float64(rows+1))
	if before.Hex {
		change.Set["first"], change.Set["row_first"] = []any{float64(d.IntN(99)), 1.0}, d.IntN(2) == 0
	}
	shape := &Thing{Attributes: maps.Clone(old.Attributes)}
	maps.Copy(shape.Attributes, change.Set)
	after, _, _ := geometryOf(shape)
	edits := []Edit{change, {Sort: place, Rename: map[string]string{}}}
	for i := range (columns + 1) * (rows + 1) {
		cell := tiling.Cell{Column: i % (columns + 1), Row: i / (columns + 1)}
		if cell.Column < columns && cell.Row < rows {
			edits[1].Rename[before.Name(cell)] = after.Name(cell)
		} else {
			edits = append(edits, set(place, after.Name(cell)))
		}
	}
	return edits
}

func (d *doodler) changeScenery() []Edit {
	var all []any
	for _, piece := range d.plan.sceneryPieces() {
		if d.IntN(4) > 0 {
			all = append(all, piece)
		}
	}
	points := []any{[]any{1.0, 2.0}, []any{float64(d.IntN(99)), 7.5}}
	added := Attributes{"kind": "water", "name": d.name(), "at": points}
	return []Edit{set(scenery, "", "all", append(all, added))}
}
