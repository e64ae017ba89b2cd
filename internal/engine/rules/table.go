package rules

import (
	"slices"

	"warden/engine/source"
	"warden/internal/engine/expr"
	"warden/internal/engine/value"
	"warden/internal/engine/world"
)

// Table says how a question is settled by a record that is kept under another ruleset.
// Its expressions take the question's subject and facts, and those of Answer then the record.
type Table struct {
	Ruleset, Question   string
	Origin              *source.Origin
	Turns, Sides, Units *expr.Expr
	Answer              []NamedExpr
}

// Handout is a page to print. Its expressions take a side, which is null unless EachSide.
type Handout struct {
	Name            string
	Title           *expr.Expr
	EachSide, Dense bool
	Parts           []HandoutPart
}

// HandoutPart is a heading with some text or a table. Any expression may be nil.
type HandoutPart struct{ Heading, Text, Columns, Rows *expr.Expr }

// TakesOrders is false of a ruleset that only asks questions, such as a record of play on the table.
func (r *Ruleset) TakesOrders() bool {
	return slices.ContainsFunc(r.Phases, func(p *Phase) bool { return p.Kind == OrdersPhase })
}

func tableShapes() []*Shape {
	return []*Shape{
		{Type: "table", Labels: []string{"ruleset"},
			Description: "How `warden battle` settles a question with a record under another ruleset. Expressions have the question's subject and its `facts`.",
			Keys: cited(
				must("question", "The question."),
				must("units", "The record's units: a list of records, each with an `id`, a `kind`, a `side` and other attributes."),
				may("sides", "Attributes for each side, by its id."),
				may("turns", "How many turns the record may run to.")),
			Blocks: []*Shape{{Type: "answer", Open: true, Description: "The value of each field, from the `table`: its `winner`, its last `turn`, " +
				"a record of its `sides` and a list of its `units`, each with the attributes that its status shows."}}},
		{Type: "handout", Labels: []string{"name"}, Description: "A page to print, which the referee is given at the start and at the end. It shows the truth.",
			Keys: cited(
				must("title", "Its title."),
				may("each", "`side` for a page for each. Its expressions then have the `side`."),
				may("dense", "True for small print.")),
			Blocks: []*Shape{{Type: "part", Labels: []string{"name"}, Description: "A part of the page.", Keys: cited(
				may("heading", "Its heading."), may("text", "Its words."), may("columns", "The headings of its table."),
				may("rows", "The rows of its table, each a list. A null is a box to write in."))}}},
	}
}

func (d *decoder) compileTables() {
	anything, text := world.Of(value.Any), world.Of(value.Text)
	for _, b := range d.Root.All("table") {
		q := d.Questions[d.choice(b, "question", d.Names("question")...)]
		if q == nil {
			continue
		}
		given := with(things(q.About), variable("facts", value.Record))
		t := &Table{Ruleset: b.Name(), Question: q.Name, Origin: d.origin(b, nil), Turns: d.expr(b, "turns", given, world.Of(value.Numeric)),
			Sides: d.expr(b, "sides", given, world.Of(value.Record)), Units: d.expr(b, "units", given, world.ListOf(anything))}
		for _, answer := range b.All("answer") {
			for _, key := range answer.Keys {
				t.Answer = append(t.Answer, NamedExpr{key.Name, d.compileKey(key, with(given, variable("table", value.Record)), anything)})
			}
		}
		d.Tables = append(d.Tables, t)
	}
	side := things(value.Side)
	for _, b := range d.Root.All("handout") {
		d.checkName(b.Where, b.Name())
		origin := d.origin(b, nil)
		h := &Handout{Name: b.Name(), Title: d.expr(b, "title", side, text), EachSide: d.choice(b, "each", "side") != "", Dense: d.Flag(b, "dense")}
		for _, part := range b.All("part") {
			d.origin(part, origin)
			h.Parts = append(h.Parts, HandoutPart{d.expr(part, "heading", side, text), d.expr(part, "text", side, text),
				d.expr(part, "columns", side, world.ListOf(anything)), d.expr(part, "rows", side, world.ListOf(anything))})
		}
		d.Handouts = append(d.Handouts, h)
	}
}
