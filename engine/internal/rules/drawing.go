package rules

import (
	"warden/engine/internal/expr"
	"warden/engine/internal/syntax"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
)

// Drawing says how the map shows things. Each expression is worked out from one commander's view.
type Drawing struct {
	// Ground lists what covers a place, such as "trees". It is given the place.
	Ground *expr.Expr
	// Town is the sign of a place, such as "village", or null. It is given the place.
	Town *expr.Expr
	// Holder is the side whose pennant flies over a place. It is given the place.
	Holder *expr.Expr
	// Area is the side in whose colour a place is tinted. It is given the place.
	Area *expr.Expr
	// Way is how a link is drawn, such as "road", or null. It is given the link.
	Way *expr.Expr
	// Border is what lies across a link, such as "ford", or null. It is given the link.
	Border *expr.Expr
	// Symbol is the sign on a unit's counter, such as "horse", or null to leave it off. It is given the unit.
	Symbol *expr.Expr
	// Warning says whether a unit's counter is marked. It is given the unit.
	Warning *expr.Expr
	// Route lists the places that an arrow from a unit goes through. It is given the unit.
	Route *expr.Expr
	// Lifeline lists the places that a dotted line from a unit goes through. It is given the unit.
	Lifeline *expr.Expr
	// Sighting is a few words for a sighting. It is given the record of the sighting's fields.
	Sighting *expr.Expr
	// Gone says whether the commander knows that those he sighted have left. It is given the record of the sighting.
	Gone *expr.Expr
	// Colour is the name of a side's colour. It is given the side.
	Colour *expr.Expr
	// Key is a record of the ruleset's own words for the map's key, by sign. It is given nothing.
	Key *expr.Expr
}

// The words that the expressions of a [Drawing] may give.
var (
	groundSigns = []string{"trees", "hills", "marsh", "water"}
	townSigns   = []string{"village", "town", "city", "walled"}
	waySigns    = []string{"road", "track"}
	borderSigns = []string{"water", "bridge", "ford"}
	unitSigns   = []string{"foot", "horse", "guns", "wagon", "store", "flag", "letter"}
	sideColours = []string{"blue", "red", "green", "black", "yellow", "purple"}
)

func (d *decoder) compileDrawing() {
	b := d.Root.One("drawing")
	if b == nil {
		return
	}
	d.origin(b, nil)
	place := things(value.Place)
	link := things(value.Link)
	unit := things(value.Unit)
	d.Drawing = Drawing{
		Ground:   d.expr(b, "ground", place, world.ListOf(syntax.OneOf(groundSigns))),
		Town:     d.expr(b, "town", place, syntax.OneOf(townSigns)),
		Holder:   d.expr(b, "holder", place, world.Of(value.Side)),
		Area:     d.expr(b, "area", place, world.Of(value.Side)),
		Way:      d.expr(b, "way", link, syntax.OneOf(waySigns)),
		Border:   d.expr(b, "border", link, syntax.OneOf(borderSigns)),
		Symbol:   d.expr(b, "symbol", unit, syntax.OneOf(unitSigns)),
		Warning:  d.expr(b, "warning", unit, flagType),
		Route:    d.expr(b, "route", unit, listOf(value.Place)),
		Lifeline: d.expr(b, "lifeline", unit, listOf(value.Place)),
		Sighting: d.expr(b, "sighting", []expr.Var{variable("sighting", value.Record)}, textType),
		Gone:     d.expr(b, "gone", []expr.Var{variable("sighting", value.Record)}, flagType),
		Colour:   d.expr(b, "colour", things(value.Side), syntax.OneOf(sideColours)),
		Key:      d.expr(b, "key", nil, recordType),
	}
}
