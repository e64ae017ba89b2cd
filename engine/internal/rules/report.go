package rules

import (
	"warden/engine/internal/expr"
	"warden/engine/internal/value"
)

// Report is the wording of reports. Each expression is a text, and is worked out from one commander's view.
type Report struct {
	// Annotation is the short marks after a unit's name. It is given the unit.
	Annotation *expr.Expr
	// Unit is the state of a unit. It is given the unit.
	Unit *expr.Expr
	// Place is what the list of the map says of a place. It is given the place.
	Place *expr.Expr
	// Link is what that list says of a link. It is given the link.
	Link *expr.Expr
	// Sighting says what was seen. It is given the record of the sighting's fields.
	Sighting *expr.Expr
	// Summary is a paragraph on the reader's side. It is given the side.
	Summary *expr.Expr
	// Symbol is one or two letters for a place on the sketch of a grid. It is given the place.
	Symbol *expr.Expr
	// Border is a letter for a link on that sketch. It is given the link.
	Border *expr.Expr
	// Key says what those letters mean. It is given nothing.
	Key *expr.Expr
}

func (d *decoder) compileReport() {
	b := d.Root.One("report")
	if b == nil {
		return
	}
	d.origin(b, nil)
	d.Report = Report{
		Annotation: d.expr(b, "annotation", things(value.Unit), textType),
		Unit:       d.expr(b, "unit", things(value.Unit), textType),
		Place:      d.expr(b, "place", things(value.Place), textType),
		Link:       d.expr(b, "link", things(value.Link), textType),
		Symbol:     d.expr(b, "symbol", things(value.Place), textType),
		Border:     d.expr(b, "border", things(value.Link), textType),
		Key:        d.expr(b, "key", nil, textType),
		Sighting:   d.expr(b, "sighting", []expr.Var{variable("sighting", value.Record)}, textType),
		Summary:    d.expr(b, "summary", things(value.Side), textType),
	}
}
