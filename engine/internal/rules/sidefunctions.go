package rules

import (
	"warden/engine/internal/expr"
	"warden/engine/internal/shortcuts"
	"warden/engine/internal/syntax"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
)

// sideTest is a question about two sides.
type sideTest func(w *world.World, a, b *value.Ref) bool

func isSameSide(_ *world.World, a, b *value.Ref) bool { return a == b }

// isEnemyOf takes everyone for the enemy of no side at all, so that enemies(place, null) is all who are there.
func isEnemyOf(w *world.World, theirs, ours *value.Ref) bool {
	return ours == nil || w.AreEnemies(theirs, ours)
}

// sideFunctions returns the functions that ask how sides stand, and whose units are in a place.
func (d *decoder) sideFunctions() []*expr.Function {
	allies := d.unitsFunction("allies", "The units of a side and of its allies", (*world.World).AreAllied)
	allies.Yields = true
	return []*expr.Function{
		d.unitsFunction("friends", "A side's own units", isSameSide),
		allies,
		d.unitsFunction("enemies", "The units of a side's enemies", isEnemyOf),
		relationFunction("allied", "Whether two sides are allies, or the same side.", (*world.World).AreAllied),
		relationFunction("hostile", "Whether two sides are at war.", (*world.World).AreEnemies),
	}
}

// relationFunction makes a function that tests two sides.
//
//go:noinline
func relationFunction(name, description string, test sideTest) *expr.Function {
	return &expr.Function{
		Name:        name,
		Description: description + " False if either is null.",
		Params:      []expr.Var{variable("side", value.Side), variable("other", value.Side)},
		Returns:     expr.Returning(flagType),
		Call: func(w *world.World, args []value.Value) value.Value {
			a, b := args[0].Ref(), args[1].Ref()
			return value.OfBool(a != nil && b != nil && test(w, a, b))
		},
		Plain:  true,
		Yields: true,
	}
}

// unitsFunction makes a function that lists some of the units in a place.
func (d *decoder) unitsFunction(name, whose string, wanted sideTest) *expr.Function {
	return &expr.Function{
		Name:        name,
		Description: whose + " in a place, of one kind if that is given.",
		Params:      with(things(value.Place, value.Side), expr.Var{Name: "kind", Type: syntax.OneOf(d.kindNames)}),
		Optional:    1,
		Returns:     expr.Returning(world.ListOf(world.Of(value.Unit))),
		Call:        pickUnits(wanted),
		Plain:       true,
		OfOccupants: true,
	}
}

// pickUnits makes the Call of such a function, whose arguments are a place, a side and perhaps a kind. wanted is asked
// of each unit's side, and the side that is given.
//
// For as long as the units that it finds stand side by side in the place's list, the result is a part of that list.
// That is safe because lists never change.
//
//go:noinline
func pickUnits(wanted sideTest) func(*world.World, []value.Value) value.Value {
	return func(w *world.World, args []value.Value) value.Value {
		place := args[0]
		if place.Kind() != value.Place {
			place = placeValue(w, placeIndex(w, place))
		}
		if w.IsVacant(place.Index()) {
			return value.OfList(nil)
		}
		here := w.Occupants(place.Index()).Items()
		side := args[1].Ref()
		var found []value.Value
		for i, unit := range here {
			identity := w.Identity(unit)
			if !wanted(w, identity[world.Side].Ref(), side) {
				continue
			}
			kindIsGiven := len(args) > 2 && !args[2].IsNull()
			if kindIsGiven && !value.Equal(identity[world.Kind], args[2]) {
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
