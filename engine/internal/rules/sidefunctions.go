package rules

import (
	"warden/engine/internal/expr"
	"warden/engine/internal/shortcuts"
	"warden/engine/internal/syntax"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
)

// company says whose units a function lists, by how they stand to the side that it is given.
// Everyone is the enemy of no side at all, so enemies(place, null) is all who are there.
type company struct {
	own    bool // whether it lists the side's own
	others bool // whether it lists those of each other side that stands to it as follows
	as     world.Relation
}

// sideFunctions returns the functions that ask how sides stand, and whose units are in a place.
func (d *decoder) sideFunctions() []*expr.Function {
	allies := d.unitsFunction("allies", "The units of a side and of its allies",
		company{own: true, others: true, as: world.Ally})
	allies.Yields = true
	return []*expr.Function{
		d.unitsFunction("friends", "A side's own units", company{own: true}),
		allies,
		d.unitsFunction("enemies", "The units of a side's enemies", company{others: true, as: world.Enemy}),
		relationFunction("allied", "Whether two sides are allies, or the same side.", (*world.World).AreAllied),
		relationFunction("hostile", "Whether two sides are at war.", (*world.World).AreEnemies),
	}
}

// relationFunction makes a function that tests two sides.
//
//go:noinline
func relationFunction(name, description string, test func(w *world.World, a, b *value.Ref) bool) *expr.Function {
	return &expr.Function{
		Name:        name,
		Description: description + " False if either is null.",
		Params:      []expr.Var{variable("side", value.Side), variable("other", value.Side)},
		Returns:     expr.Returning(flagType),
		Plain: func(w *world.World, side, other, _ value.Value) value.Value {
			a, b := side.Ref(), other.Ref()
			return value.OfBool(a != nil && b != nil && test(w, a, b))
		},
		Yields: true,
	}
}

// unitsFunction makes a function that lists some of the units in a place.
func (d *decoder) unitsFunction(name, whose string, wanted company) *expr.Function {
	return &expr.Function{
		Name:        name,
		Description: whose + " in a place, of one kind if that is given.",
		Params:      with(things(value.Place, value.Side), expr.Var{Name: "kind", Type: syntax.OneOf(d.kindNames)}),
		Optional:    1,
		Returns:     expr.Returning(world.ListOf(world.Of(value.Unit))),
		Plain:       pickUnits(wanted),
		OfOccupants: true,
	}
}

// pickUnits makes what works out such a function.
//
// For as long as the units that it finds stand side by side in the place's list, the result is a part of that list.
// That is safe because lists never change.
//
//go:noinline
func pickUnits(wanted company) expr.PlainFunction {
	return func(w *world.World, place, side, kind value.Value) value.Value {
		if place.Kind() != value.Place {
			place = placeValue(w, placeIndex(w, place))
		}
		here := w.Occupants(place.Index()).Items()
		var found []value.Value
		for i, unit := range here {
			identity := w.Identity(unit)
			isWanted := wanted.own
			if theirs := identity[world.Side]; !value.Identical(theirs, side) {
				isWanted = wanted.others && w.Relation(theirs.Ref(), side.Ref()) == wanted.as
			}
			if !isWanted || !kind.IsNull() && !value.Equal(identity[world.Kind], kind) {
				continue
			}
			followsOn := len(found) == 0 || &found[len(found)-1] == &here[i-1]
			if followsOn && !shortcuts.Off {
				found = here[i-len(found) : i+1 : i+1] // with no room, so that append would copy it
			} else {
				found = append(found, unit)
			}
		}
		return value.OfList(found)
	}
}
