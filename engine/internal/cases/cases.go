// Package cases is the form of a *.test.hcl file. The package ruletest gives its steps their meaning.
package cases

import (
	"slices"

	"warden/engine/internal/scenario"
	"warden/engine/internal/syntax"
)

// Shape is everything that a file of cases may say.
func Shape() *syntax.Shape {
	put := &syntax.Shape{
		Type:        "put",
		Labels:      []string{"id", "kind", "side", "at"},
		Open:        true,
		Description: "A unit, in short. Its other attributes go in the block.",
	}
	setting := append(scenario.Shape().Blocks, put)
	steps := []*syntax.Shape{ordersShape(), runShape(), answerShape(), tableShape(), editShape(), expectShape()}
	return &syntax.Shape{Blocks: []*syntax.Shape{
		{
			Type:        "position",
			Labels:      []string{"name"},
			Description: "Scenario blocks that the cases of any file can start from.",
			Blocks:      setting,
		},
		{
			Type:        "case",
			Labels:      []string{"name"},
			Description: "Scenario blocks, and then steps, which are taken in order.",
			Blocks:      slices.Concat(setting, steps),
			Keys: []syntax.Term{
				syntax.May("position", "The positions to start from."),
				syntax.May("covers", "The rulings, and the headings of the source, that it tests."),
				syntax.May("refused", "Words that the scenario's refusal must hold."),
			},
		},
	}}
}

// The keys that several steps have.
var (
	refused = syntax.May("refused", "Words that the refusal must hold. Without this, a refusal fails the case.")
	warns   = syntax.May("warns", "Words that a warning must hold. Without this, a warning fails the case.")
)

func step(name string, labels []string, description string, keys ...syntax.Term) *syntax.Shape {
	return &syntax.Shape{Type: name, Labels: labels, Description: description, Keys: keys, Repeats: true}
}

func ordersShape() *syntax.Shape {
	return step("orders", []string{"commander"}, "Hands in orders, and checks the receipt.",
		syntax.Must("text", "The sheet, or a list of its lines."),
		refused,
		warns,
		syntax.May("receipt", "Values that the JSON receipt must have, by path."))
}

func runShape() *syntax.Shape {
	return step("run", nil, "Plays on, as `warden run --force` does.",
		syntax.May("orders", "Orders to hand in first, by commander: a sheet, or a list of lines. "+
			"To expect a refusal or a warning, use an `orders` block."),
		syntax.May("answers", "Answers to give first, by key: `\"FIELD=VALUE ...\"`, or `\"auto\"`."),
		syntax.May("dice", "Totals by `\"LABEL/SUBJECT\"`: a number or a list. "+
			"Each must have been rolled by the end of the case."),
		syntax.May("auto", "True to have deputies act, and the ruleset settle every question."),
		syntax.May("turns", "How many times to run."),
		warns,
		syntax.May("expect", "Values that the status must then have, by path."),
		refused)
}

func answerShape() *syntax.Shape {
	return step("answer", []string{"key"}, "Answers a question.",
		syntax.Must("fields", "`\"FIELD=VALUE ...\"`, or `\"auto\"`."),
		refused)
}

func tableShape() *syntax.Shape {
	return step("table", []string{"key"},
		"Settles a question with a record of the table, as `warden battle open` and `close` do.",
		syntax.Must("rules", "The bundled ruleset that the record is kept under."),
		syntax.May("opens", "Values that the record's status must have at its start, by path."),
		syntax.May("absent", "Paths that it must not have then."),
		syntax.May("entries", "Answers to give there in turn, each to the question that waits."),
		syntax.May("gives", "Fields that the answer must have, as they would be typed, with null for one that it "+
			"must lack. With this the record must have ended, and its answer is stored."))
}

func editShape() *syntax.Shape {
	return step("edit", nil, "Edits, as the referee.",
		syntax.May("set", "New values by path."),
		syntax.May("remove", "Units to take out of play."),
		syntax.May("retire", "Commanders who leave."),
		syntax.May("orders", "Orders that replace those of units, each as `\"UNIT: ORDER\"`."),
		syntax.May("tell", "News, by commander, by side, or for `all`."),
		refused,
		syntax.May("warns", "Words that a warning must hold."))
}

func expectShape() *syntax.Shape {
	return step("expect", []string{"[commander]"}, "Checks the truth or, with a name, what that commander knows.",
		syntax.May("status", "Values that the status must have, by path. "+
			"Of a record, only the fields given are checked, and one that is absent counts as null."),
		syntax.May("absent", "Paths that the status must not have."),
		syntax.May("report_has", "Words that the latest report must hold."),
		syntax.May("report_lacks", "Words that it must not."))
}

// InFull returns the unit block that a put block is short for, and any other block as it is.
func InFull(b *syntax.Block) *syntax.Block {
	if b.Type != "put" || len(b.Labels) != 4 {
		return b
	}
	unit := &syntax.Block{Type: "unit", Labels: b.Labels[:1], Where: b.Where, Keys: slices.Clone(b.Keys)}
	for i, name := range []string{"kind", "side", "at"} {
		unit.Keys = append(unit.Keys, syntax.TextKey(name, b.Labels[i+1], b.Where))
	}
	return unit
}
