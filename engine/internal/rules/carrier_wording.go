package rules

import (
	"cmp"

	"warden/engine/internal/expr"
	"warden/engine/internal/syntax"
	"warden/engine/internal/value"
	"warden/engine/source"
)

// CarrierWording is what carriers bring, and what is told of them. [CarrierWording.phrases] says when each is used.
type CarrierWording struct {
	// These are given the unit that some orders are for, and their text.
	SetsOut, Overtaken, NotYours, NoWay, NotFound *expr.Expr
	// These are given the writer of a letter, its reader and its text.
	Letter, LetterWaits *expr.Expr
	// Report is given the unit that sends word.
	Report *expr.Expr
}

// phrase is a key of the wording block.
type phrase struct {
	field       **expr.Expr
	given       []expr.Var
	key         string
	description string
	usual       string // the HCL that is used if the key is left out
}

func (c *CarrierWording) phrases() []phrase {
	unit := things(value.Unit)
	orders := with(unit, variable("text", value.Text))
	letter := []expr.Var{
		variable("writer", value.Commander), variable("reader", value.Commander), variable("text", value.Text),
	}
	return []phrase{
		{
			&c.SetsOut, orders, "sets_out", "For the writer, as a carrier leaves with the `text` of a `unit`'s orders.",
			`"A messenger has set out with this order: \"${text}\""`,
		},
		{
			&c.Overtaken, orders, "overtaken", "Likewise, if the unit has had later ones when he arrives.",
			`"${unit} already had a later order than this: \"${text}\""`,
		},
		{
			&c.NoWay, orders, "no_way", "If he cannot reach it.",
			`"This order came back, as there was no way to ${unit}: \"${text}\""`,
		},
		{
			&c.NotFound, orders, "not_found", "If he finds that it is lost, or is under another commander.",
			`"This order came back, as ${unit} is no longer yours: \"${text}\""`,
		},
		{
			&c.NotYours, orders, "not_yours", "If the writer learns that without a carrier's having to come back.",
			`"This order could not be delivered, as the unit is no longer yours: \"${text}\""`,
		},
		{
			&c.Letter, letter, "letter", "What the `reader` gets of a `writer`'s `text`.",
			`"A letter from ${writer} to ${reader}: \"${text}\""`,
		},
		{
			&c.LetterWaits, letter, "letter_waits",
			"For the writer, if he knows no way to where he last had word of the reader.",
			`"Your messenger knows of no way to ${reader}. He will go when one is open."`,
		},
		{
			&c.Report, unit, "report", "What the word of a `unit` adds to a carrier's `papers`.",
			`"${unit} is at ${unit.at}."`,
		},
	}
}

// compileCarrierWording fills in every phrase. The block may be nil.
func (d *decoder) compileCarrierWording(b *syntax.Block, wording *CarrierWording) {
	file := &source.File{Name: "the usual wording of the post"}
	for _, p := range wording.phrases() {
		file.Text += p.key + " = " + p.usual + "\n"
	}
	usual := syntax.Parse([]*source.File{file}, &d.Faults)
	for _, p := range wording.phrases() {
		*p.field = d.compileKey(cmp.Or(b.Key(p.key), usual.Key(p.key)), p.given, textType)
	}
}
