package referee

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"warden/engine/source"
	"warden/internal/engine"
	"warden/internal/engine/belief"
	"warden/internal/engine/rules"
	"warden/internal/engine/value"
	"warden/internal/engine/world"
	"warden/internal/english"
	"warden/internal/fault"
	"warden/internal/paper"
)

// TableScenario writes the scenario of the record that is to settle a question.
func TableScenario(g *engine.Game, q belief.Question, t *rules.Table) (text string, err error) {
	defer fault.Catch(&err)
	defer fault.Locate(&t.Origin.Where)
	var hcl strings.Builder
	block := func(heading string, attributes value.Value) {
		hcl.WriteString(heading + " {\n")
		for _, field := range attributes.Fields() {
			if !field.Value.IsNull() && field.Name != "id" {
				fmt.Fprintf(&hcl, "  %s = %s\n", field.Name, literal(field.Value))
			}
		}
		hcl.WriteString("}\n")
	}
	w, header, sides := g.World, value.OfRecord(nil).With("name", value.OfText(q.Heading)), value.OfRecord(nil)
	if t.Turns != nil {
		header = header.With("turns", t.Turns.Eval(w, q.Subject, q.Facts))
	}
	if block("scenario", header); t.Sides != nil {
		sides = t.Sides.Eval(w, q.Subject, q.Facts)
	}
	for _, side := range w.All(value.Side).Items() {
		block("side "+literal(side), sides.Get(side.Text()).With("name", value.OfText(w.Show(side))))
	}
	for _, unit := range t.Units.Eval(w, q.Subject, q.Facts).Items() {
		block("unit "+literal(unit.Get("id")), unit)
	}
	return hcl.String(), nil
}

// literal writes a value as HCL, with things by their ids.
func literal(v value.Value) string {
	switch v.Kind() {
	case value.Numeric:
		exact, _ := v.Number().MarshalText()
		return strings.Replace(string(exact), "/", " / ", 1)
	case value.Flag:
		return v.String()
	case value.List:
		var items []string
		for _, item := range v.Items() {
			items = append(items, literal(item))
		}
		return "[" + strings.Join(items, ", ") + "]"
	}
	return strings.NewReplacer("${", "$${", "%{", "%%{").Replace(strconv.Quote(english.Shorten(v.String(), 1000)))
}

// detached gives a value of one world in a form that another can read: with ids in place of things.
func detached(v value.Value) value.Value {
	switch v.Kind() {
	case value.List:
		items := make([]value.Value, len(v.Items()))
		for i, item := range v.Items() {
			items[i] = detached(item)
		}
		return value.OfList(items)
	case value.Record:
		record := value.OfRecord(nil)
		for _, field := range v.Fields() {
			record = record.With(field.Name, detached(field.Value))
		}
		return record
	}
	if v.Kind().IsThing() {
		return value.OfText(v.Text())
	}
	return v
}

func outcome(record *engine.Game) value.Value {
	w := record.World
	describe := func(thing value.Value) value.Value {
		attributes := value.OfRecord(nil).With("id", value.OfText(thing.Text()))
		for _, a := range w.Schema.Class(thing.Kind()).Attributes {
			if !a.Internal && w.Has(thing.Ref(), a) {
				attributes = attributes.With(a.Name, detached(w.Get(thing.Ref(), a)))
			}
		}
		return attributes
	}
	var units []value.Value
	for _, unit := range w.All(value.Unit).Items() {
		units = append(units, describe(unit))
	}
	sides, winner := value.OfRecord(nil), value.Null()
	for _, side := range w.All(value.Side).Items() {
		if sides = sides.With(side.Text(), describe(side)); side.Text() == record.Winner {
			winner = value.OfText(record.Winner)
		}
	}
	return value.OfRecord(nil).With("winner", winner).With("turn", value.OfInt(w.Turn)).With("sides", sides).With("units", value.OfList(units))
}

// TableAnswer turns a finished record into the answer to its question, as it would be typed.
func TableAnswer(g *engine.Game, q belief.Question, t *rules.Table, record *engine.Game) (fields map[string]string, err error) {
	defer fault.Catch(&err)
	types := map[string]world.Type{}
	for _, field := range g.Rules.Questions[q.Name].Fields {
		types[field.Name] = field.Type
	}
	fields, table := map[string]string{}, outcome(record)
	for _, field := range t.Answer {
		switch v := field.Expr.Eval(g.World, q.Subject, q.Facts, table); v.Kind() {
		case value.Nothing:
		case value.Record:
			for _, each := range v.Fields() {
				fields[field.Name+"."+each.Name] = types[field.Name].Typed(each.Value)
			}
		default:
			fields[field.Name] = types[field.Name].Typed(v)
		}
	}
	return fields, nil
}

// Account is Happenings for a record of the table, where players want each modifier too.
func Account(g *engine.Game, log engine.Log) []string {
	if g.Rules.TakesOrders() {
		return Happenings(log)
	}
	var lines []string
	for _, e := range log.Entries {
		if at := strings.LastIndex(e.Text, "): "); strings.HasPrefix(e.Address, "modifier.") && at > 0 && len(e.About) > 0 {
			class, id, _ := strings.Cut(e.About[0], "/")
			kind, _ := value.Class(class)
			lines = append(lines, g.World.Show(g.World.Lookup(kind, id).Value())+e.Text[at+1:])
		} else if e.Notable && !newsLine.MatchString(e.Text) {
			lines = append(lines, e.Text)
		}
	}
	return slices.Compact(lines) // a cost is worked out once to check it, and again to pay it
}

// handoutPage is what the template of a handout is filled in with, once for each page.
type handoutPage struct {
	Title, Scenario string
	Dense           bool
	Parts           []handoutPart
}

type handoutPart struct {
	Heading, Text string
	Columns       []string
	Rows          [][]handoutCell
}

type handoutCell struct {
	Text  string
	Blank bool
}

// Handouts writes the pages that the ruleset has for printing.
func Handouts(g *engine.Game) (files []source.File, err error) {
	defer fault.Catch(&err)
	w := g.World
	for _, h := range g.Rules.Handouts {
		sides := []value.Value{value.Null()}
		if h.EachSide {
			sides = w.All(value.Side).Items()
		}
		var pages []handoutPage
		for _, side := range sides {
			page := handoutPage{Title: h.Title.Text(w, side), Scenario: g.Scenario.Name, Dense: h.Dense}
			for _, part := range h.Parts {
				page.Parts = append(page.Parts, fillPart(w, part, side))
			}
			pages = append(pages, page)
		}
		files = append(files, source.File{Name: h.Name + ".html", Text: paper.Page(g.Rules, "handout.html", g.Scenario.Name+": "+h.Name, pages)})
	}
	return files, nil
}

func fillPart(w *world.World, part rules.HandoutPart, side value.Value) handoutPart {
	filled := handoutPart{Heading: part.Heading.Text(w, side), Text: part.Text.Text(w, side)}
	if part.Columns != nil {
		for _, column := range part.Columns.Eval(w, side).Items() {
			filled.Columns = append(filled.Columns, w.Show(column))
		}
	}
	if part.Rows != nil {
		for _, row := range part.Rows.Eval(w, side).Items() {
			var cells []handoutCell
			for _, cell := range row.Several() {
				cells = append(cells, handoutCell{Blank: cell.IsNull(), Text: map[bool]string{false: w.Show(cell)}[cell.IsNull()]})
			}
			filled.Rows = append(filled.Rows, cells)
		}
	}
	return filled
}
