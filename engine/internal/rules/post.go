package rules

import (
	"warden/engine/internal/expr"
	"warden/engine/internal/value"
)

// Post says when news and orders must travel.
type Post struct {
	// InTouch says whether a commander and a unit hear each other at once. It is given the commander and the unit.
	InTouch *expr.Expr
	// Letters are the words that begin a letter to another commander.
	Letters []string
}

func (d *decoder) compilePost() {
	b := d.Root.One("post")
	if b == nil {
		return
	}
	d.origin(b, nil)
	d.Post = &Post{
		InTouch: d.expr(b, "in_touch", things(value.Commander, value.Unit), flagType),
		Letters: d.Texts(b, "letters"),
	}
}
