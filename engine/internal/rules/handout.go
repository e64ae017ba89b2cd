package rules

import (
	"warden/engine/internal/expr"
	"warden/engine/internal/value"
)

// Handout is a page for the referee to print, which shows the truth. Its expressions, and those of its parts, are
// given a side, which is null unless EachSide is true.
type Handout struct {
	// Name is what the ruleset calls it.
	Name string
	// Title is the text at its head.
	Title *expr.Expr
	// EachSide is true if there is a page for each side, and false if there is one for all.
	EachSide bool
	// Dense is true for small print.
	Dense bool
	// Parts are what it holds, from the top down.
	Parts []HandoutPart
}

// HandoutPart is a heading with some text, some rows of cells, or both.
type HandoutPart struct {
	// Heading is the text above it.
	Heading *expr.Expr
	// Text is its words.
	Text *expr.Expr
	// Columns lists the headings of the columns.
	Columns *expr.Expr
	// Rows lists the rows, each a list of cells. A cell that is null is a box to write in.
	Rows *expr.Expr
}

func (d *decoder) compileHandouts() {
	side := things(value.Side)
	for _, b := range d.Root.All("handout") {
		d.checkName(b.Where, b.Name())
		origin := d.origin(b, nil)
		h := &Handout{
			Name:     b.Name(),
			Title:    d.expr(b, "title", side, textType),
			EachSide: d.Choice(b, "each", "side") != "",
			Dense:    d.Flag(b, "dense"),
		}
		for _, part := range b.All("part") {
			d.origin(part, origin)
			h.Parts = append(h.Parts, HandoutPart{
				Heading: d.expr(part, "heading", side, textType),
				Text:    d.expr(part, "text", side, textType),
				Columns: d.expr(part, "columns", side, listOf(value.Any)),
				Rows:    d.expr(part, "rows", side, listOf(value.Any)),
			})
		}
		d.Handouts = append(d.Handouts, h)
	}
}
