package referee

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"warden/engine"
	"warden/engine/source"
	"warden/engine/view"
	"warden/internal/english"
	"warden/internal/fault"
	"warden/internal/outline"
	"warden/internal/viewing"
)

// Table is a ruleset's table block, which says how a question can be settled by a table game.
type Table struct {
	Ruleset  string // that the table game is played under
	Question string // by its name
	Where    source.Where
}

// Tables lists the table blocks of some rules that have loaded, in the order in which they are written.
func Tables(rules *engine.Rules) (all []Table) {
	var constants outline.Reader // which finds no faults in rules that have loaded
	for _, block := range outline.All(rules.Outline(), "table") {
		question := constants.Text(block, "question")
		all = append(all, Table{Ruleset: outline.Name(block), Question: question, Where: block.Where})
	}
	return all
}

// TableScenario writes, as HCL, the scenario of the table game that is to settle a question.
func TableScenario(g *engine.Game, q view.Question, t Table) (text string, err error) {
	defer fault.Catch(&err)
	defer fault.Locate(&t.Where)
	truth := g.Truth()
	start, _ := viewing.Evaluate(truth, "table."+t.Ruleset, q.Subject, q.Facts)

	var hcl strings.Builder
	header := map[string]view.Value{"name": view.Of(q.Heading), "turns": start.Get("turns")}
	writeBlock(&hcl, "scenario", view.Of(header))
	sideNames := map[string]string{}
	for _, side := range sidesOnTable(truth, start.Get("units").Items()) {
		attributes := viewing.FieldsOf(start.Get("sides").Get(side.Text()))
		if attributes["name"].IsNull() {
			attributes["name"] = view.Of(truth.Show(side))
		}
		sideNames[side.Text()] = attributes["name"].String()
		writeBlock(&hcl, "side "+literal(side), view.Of(attributes))
	}
	for _, unit := range toldApart(start.Get("units").Items(), sideNames) {
		writeBlock(&hcl, "unit "+literal(unit.Get("id")), unit)
	}
	return hcl.String(), nil
}

// toldApart adds its side's name to that of each unit which has a namesake on another side. The rules of a table game
// word each result with the names alone.
func toldApart(units []view.Value, sideNames map[string]string) (named []view.Value) {
	for _, unit := range units {
		name, side := unit.Get("name"), unit.Get("side").Text()
		isNamesake := func(other view.Value) bool {
			return other.Get("name").Equal(name) && other.Get("side").Text() != side
		}
		attributes := viewing.FieldsOf(unit)
		if !name.IsNull() && slices.ContainsFunc(units, isNamesake) {
			attributes["name"] = view.Of(name.String() + english.Aside(sideNames[side]))
		}
		named = append(named, view.Of(attributes))
	}
	return named
}

// sidesOnTable lists the sides that have one of a table game's units. If fewer than two have, it lists them all,
// and the table's own rules say whether that will do.
func sidesOnTable(truth *view.View, units []view.Value) (sides []view.Value) {
	for _, side := range truth.All(view.Side) {
		isOfSide := func(unit view.Value) bool { return unit.Get("side").Text() == side.Text() }
		if slices.ContainsFunc(units, isOfSide) {
			sides = append(sides, side)
		}
	}
	if len(sides) < 2 {
		return truth.All(view.Side)
	}
	return sides
}

// writeBlock writes a block with a key for each field of a record, except its id and those that are null.
func writeBlock(hcl *strings.Builder, heading string, record view.Value) {
	hcl.WriteString(heading + " {\n")
	for name, field := range record.Fields() {
		if name != "id" && !field.IsNull() {
			fmt.Fprintf(hcl, "  %s = %s\n", name, literal(field))
		}
	}
	hcl.WriteString("}\n")
}

// templateEscaper keeps HCL from reading a part of a text as an expression.
var templateEscaper = strings.NewReplacer("${", "$${", "%{", "%%{")

// literal writes a value as HCL, with things by their ids.
func literal(value view.Value) string {
	const longestText = 1000
	switch value.Kind() {
	case view.Number:
		return strings.Replace(value.Rat().RatString(), "/", " / ", 1)
	case view.Flag:
		return value.String()
	case view.List:
		var items []string
		for _, item := range value.Items() {
			items = append(items, literal(item))
		}
		return "[" + strings.Join(items, ", ") + "]"
	}
	return templateEscaper.Replace(strconv.Quote(english.Shorten(value.String(), longestText)))
}

// TableAnswer turns a table game that has been played into the fields of the answer to its question, as they are typed.
func TableAnswer(g *engine.Game, q view.Question, t Table, played *engine.Game) (typed map[string]string, err error) {
	defer fault.Catch(&err)
	types := map[string]string{} // by the names of the fields, less any key
	for _, field := range q.Fields {
		name, _, _ := strings.Cut(field.Name, ".")
		types[name] = field.Type
	}
	truth := g.Truth()
	answer, _ := viewing.Evaluate(truth, "table."+t.Ruleset+".answer", q.Subject, q.Facts, tableResult(played.Truth()))
	typed = map[string]string{}
	for name, field := range answer.Fields() {
		if field.Kind() == view.Record {
			for key, each := range field.Fields() {
				typed[name+"."+key] = viewing.Typed(truth, types[name], each)
			}
		} else if !field.IsNull() {
			typed[name] = viewing.Typed(truth, types[name], field)
		}
	}
	return typed, nil
}

// tableResult gives the record that the expressions of an answer block know as `table`.
func tableResult(played *view.View) view.Value {
	var units []view.Value
	for _, unit := range played.All(view.Unit) {
		units = append(units, detachedThing(played, unit))
	}
	sides := map[string]view.Value{}
	for _, side := range played.All(view.Side) {
		sides[side.Text()] = detachedThing(played, side)
	}
	return view.Of(map[string]view.Value{
		"winner": detached(played.Lookup(view.Side, played.Pending().Winner)),
		"turn":   view.Of(played.Now().Turn),
		"sides":  view.Of(sides),
		"units":  view.Of(units),
	})
}

// detachedThing gives a record of a thing's id and attributes, which another game can read.
func detachedThing(v *view.View, thing view.Value) view.Value {
	attributes := viewing.FieldsOf(fault.Must(v.Attributes(thing)))
	attributes["id"] = thing
	return detached(view.Of(attributes))
}

// detached gives a value of one game in a form that another can read: with ids in place of things.
func detached(value view.Value) view.Value {
	switch value.Kind() {
	case view.Null, view.Flag, view.Number, view.Text:
		return value
	case view.List:
		items := value.Items()
		for i, item := range items {
			items[i] = detached(item)
		}
		return view.Of(items)
	case view.Record:
		fields := map[string]view.Value{}
		for name, field := range value.Fields() {
			fields[name] = detached(field)
		}
		return view.Of(fields)
	}
	return view.Of(value.Text())
}
