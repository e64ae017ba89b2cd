package rules

import (
	"warden/engine/internal/expr"
	"warden/engine/internal/syntax"
	"warden/engine/internal/value"
)

// Friends says what word a commander gets of the units that are neither his own nor his enemies'.
// Its expressions see the truth.
type Friends struct {
	// Shows is what a meeting shows of a unit, in words. One for which it is empty neither sees nor is seen.
	Shows *expr.Expr
	// AlsoSees lists the units that a unit sees besides those in its own place.
	AlsoSees *expr.Expr
	// KnownAtStart says whether the commanders of a unit's side begin with word of it.
	KnownAtStart *expr.Expr
	// Headquarters is the unit that a commander is with, or null.
	Headquarters *expr.Expr
}

func friendsShape() *syntax.Shape {
	return &syntax.Shape{
		Type: "friends",
		Description: "Gives a commander [word of the units](reports.md#friends-and-neutrals) that his own meet, " +
			"if they are not his enemies. A unit looks about it as it enters a place, after the moves, " +
			"and as orders are called. These expressions see the truth.",
		Keys: cited(
			syntax.Must("shows", "What a meeting shows of a `unit`, in a few words. "+
				"If that is empty it neither sees nor is seen."),
			syntax.May("also_sees", "The units that a `unit` sees, besides those in its own place."),
			syntax.May("known_at_start", "Whether the commanders of its side start out knowing where a `unit` is."),
			syntax.May("headquarters", "The unit that a `commander` is with. His side starts out knowing where "+
				"that is, and a letter from him tells it to a friend. It is named only if it is `known_at_start`."),
		),
	}
}

func (d *decoder) compileFriends() {
	b := d.Root.One("friends")
	if b == nil {
		return
	}
	d.origin(b, nil)
	unit := things(value.Unit)
	d.Friends = &Friends{
		Shows:        d.expr(b, "shows", unit, textType),
		AlsoSees:     d.expr(b, "also_sees", unit, listOf(value.Unit)),
		KnownAtStart: d.expr(b, "known_at_start", unit, flagType),
		Headquarters: d.expr(b, "headquarters", things(value.Commander), unit[0].Type),
	}
}
