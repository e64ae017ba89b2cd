package rules

import (
	"warden/engine/internal/expr"
	"warden/engine/internal/syntax"
	"warden/engine/internal/value"
)

// This file has what a question says of how it is put on the page of a table game. None of it affects play.

// Offer is some likely answers to a question, each of which is a button.
type Offer struct {
	// Heading is the text above them. It is given the question's subject and its facts.
	Heading *expr.Expr
	// Answers lists records of fields, each the whole of an answer or its start. It is given the same.
	Answers *expr.Expr
	// Label is the words on a button. It is given those and one of the answers.
	Label *expr.Expr
}

// FieldLayout says how a field is shown. Its expressions are given the question's subject, its facts and the answer so
// far, and any may be nil.
type FieldLayout struct {
	// Label is the field's name in words.
	Label *expr.Expr
	// Labels is a record of the words for its choices.
	Labels *expr.Expr
	// Folded says whether it is out of sight until it is asked for.
	Folded *expr.Expr
	// Pad lists the values that can be put in by a tap.
	Pad *expr.Expr
	// Boxes lists a label for each item of a list.
	Boxes *expr.Expr
}

func offerShape() *syntax.Shape {
	return &syntax.Shape{
		Type:   "offer",
		Labels: []string{"name"},
		Description: "Likely answers, each of which is a button on the page of a table record. " +
			"One that the fields do not allow is left out.",
		Keys: []syntax.Term{
			syntax.Must("answers", "A list of records of fields. Each is a whole answer, or the start of one."),
			syntax.May("heading", "The words above them."),
			syntax.May("label", "The words on the button for an `answer`. By default they are those of its fields."),
		},
	}
}

func fieldLayoutTerms() []syntax.Term {
	return []syntax.Term{
		syntax.May("label", "Its name in words, on the page of a table record."),
		syntax.May("labels", "The words for its choices there: `{ hit = \"Casualties\" }`."),
		syntax.May("folded", "Of a field with a default: whether it is rare, and so out of sight there."),
		syntax.May("pad", "A list of values that can be put in there by a tap."),
		syntax.May("boxes", "Of a list that is typed there: a label for each item, which then has its own box."),
	}
}

func (d *decoder) compileOffer(b *syntax.Block, asking, answering []expr.Var) Offer {
	return Offer{
		Heading: d.expr(b, "heading", asking, textType),
		Answers: d.expr(b, "answers", asking, listOf(value.Record)),
		Label:   d.expr(b, "label", answering, textType),
	}
}

func (d *decoder) compileFieldLayout(b *syntax.Block, answering []expr.Var) FieldLayout {
	return FieldLayout{
		Label:  d.expr(b, "label", answering, textType),
		Labels: d.expr(b, "labels", answering, recordType),
		Folded: d.expr(b, "folded", answering, flagType),
		Pad:    d.expr(b, "pad", answering, listOf(value.Any)),
		Boxes:  d.expr(b, "boxes", answering, listOf(value.Any)),
	}
}
