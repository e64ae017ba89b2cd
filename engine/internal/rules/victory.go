package rules

import (
	"warden/engine/internal/expr"
	"warden/engine/internal/value"
	"warden/engine/source"
)

// Victory says who wins. All of its fields are nil if the ruleset does not say.
type Victory struct {
	// Origin says where its block comes from.
	Origin *source.Origin
	// By is a list of numbers. The highest first number wins, and the next breaks a tie. It is given a side.
	By *expr.Expr
	// Text is what everyone is told of a side at the end. It is given that side.
	Text *expr.Expr
	// Early says whether the campaign ends at once; if it is nil, it runs to its last turn. It is given nothing.
	Early *expr.Expr
}

// Losses says what a simulation reports as a side's losses.
type Losses struct {
	// Total is a number whose rise over the campaign is what a side has lost. It is given that side.
	// If it is nil, no losses are reported.
	Total *expr.Expr
	// CountedIn is the word for what is counted, such as "points".
	CountedIn string
}

func (d *decoder) compileVictory() {
	b := d.Root.One("victory")
	if b == nil {
		return
	}
	side := things(value.Side)
	d.Victory = Victory{
		Origin: d.origin(b, nil),
		By:     d.expr(b, "by", side, listOf(value.Numeric)),
		Text:   d.expr(b, "text", side, textType),
		Early:  d.expr(b, "early", nil, flagType),
	}
}

func (d *decoder) compileLosses() {
	b := d.Root.One("losses")
	if b == nil {
		return
	}
	d.origin(b, nil)
	d.Losses = Losses{
		Total:     d.expr(b, "total", things(value.Side), numberType),
		CountedIn: d.Text(b, "counted_in"),
	}
}
