package rules

import (
	"warden/engine/internal/expr"
	"warden/engine/internal/syntax"
	"warden/engine/internal/value"
	"warden/engine/source"
)

// Table says how a table game settles a question. Its expressions are given the question's subject and its facts.
type Table struct {
	// Ruleset names the ruleset that the table game is played under.
	Ruleset string
	// Question names the question that it settles.
	Question string
	// Origin says where its block comes from.
	Origin *source.Origin
	// Turns is how many turns the table game may run to.
	Turns *expr.Expr
	// Sides is a record of the attributes that each side starts with, by its id.
	Sides *expr.Expr
	// Units lists the units that take part, each as a record of its attributes.
	Units *expr.Expr
	// Answer has the value of each field of the answer. After the subject and the facts, they are given a record of
	// how the table game ended.
	Answer []NamedExpr
}

// compileTables reads the table blocks. Every question must have been compiled.
func (d *decoder) compileTables() {
	for _, b := range d.Root.All("table") {
		name := d.Choice(b, "question", d.Names("question")...)
		if q := d.Questions[name]; q != nil {
			d.Tables = append(d.Tables, d.compileTable(b, q))
		}
	}
}

func (d *decoder) compileTable(b *syntax.Block, q *Question) *Table {
	given := q.subjectAndFacts()
	t := &Table{
		Ruleset:  b.Name(),
		Question: q.Name,
		Origin:   d.origin(b, nil),
		Turns:    d.expr(b, "turns", given, numberType),
		Sides:    d.expr(b, "sides", given, recordType),
		Units:    d.expr(b, "units", given, listOf(value.Any)),
	}
	withEnding := with(given, variable("table", value.Record))
	for _, answer := range b.All("answer") {
		for _, key := range answer.Keys {
			t.Answer = append(t.Answer, d.namedExpr(key, withEnding, anyType))
		}
	}
	return t
}
