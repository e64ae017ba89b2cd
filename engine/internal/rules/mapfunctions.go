package rules

import (
	"slices"

	"warden/engine/internal/expr"
	"warden/engine/internal/syntax"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/internal/fault"
)

// mapFunctions returns the functions that ask about the map.
func (d *decoder) mapFunctions() []*expr.Function {
	return slices.Concat(d.searchFunctions(), placePairFunctions())
}

func (d *decoder) searchFunctions() []*expr.Function {
	placeList := world.ListOf(world.Of(value.Place))
	search := expr.Var{Name: "search", Type: syntax.OneOf(d.names("search"))}
	subject := variable("subject", value.Any)
	from := variable("from", value.Place)
	return []*expr.Function{
		{
			Name:        "distance",
			Description: "The cost from the search's start to a place; null if there is no way.",
			Params:      []expr.Var{search, subject, variable("place", value.Place)},
			Returns:     expr.Returning(world.Of(value.Numeric)),
			Call:        callOnSearch(d.Ruleset, (*Search).distance),
		},
		{
			Name:        "within",
			Description: "The places that cost no more than a limit from the search's start, nearest first.",
			Params:      []expr.Var{search, subject, variable("limit", value.Numeric)},
			Returns:     expr.Returning(placeList),
			Call:        callOnSearch(d.Ruleset, (*Search).within),
		},
		{
			Name: "route",
			Description: "The places to enter on the cheapest way from a place through each stop in turn; " +
				"null if there is no way.",
			Params:  []expr.Var{search, subject, from, {Name: "stops", Type: placeList}},
			Returns: expr.Returning(placeList),
			Call:    callOnSearch(d.Ruleset, (*Search).route),
		},
		{
			Name: "route_to_any",
			Description: "The places to enter on the cheapest way from a place to the nearest goal; " +
				"null if there is no way.",
			Params:  []expr.Var{search, subject, from, {Name: "goals", Type: placeList}},
			Returns: expr.Returning(placeList),
			Call:    callOnSearch(d.Ruleset, (*Search).routeToAny),
		},
		{
			Name: "connected",
			Description: "Those of some places that can be reached from a place without going through any other, " +
				"in the order given.",
			Params:  []expr.Var{search, subject, from, {Name: "among", Type: placeList}},
			Returns: expr.Returning(placeList),
			Call:    callOnSearch(d.Ruleset, (*Search).connected),
			Yields:  true,
		},
	}
}

// searchMethod is a function of a search. args holds its arguments after the search's name and the subject.
type searchMethod func(s *Search, w *world.World, subject value.Value, args []value.Value) value.Value

// callOnSearch makes the Call of a function whose first argument is the name of a search.
//
//go:noinline
func callOnSearch(ruleset *Ruleset, method searchMethod) func(*world.World, []value.Value) value.Value {
	return func(w *world.World, args []value.Value) value.Value {
		name := args[0].Text()
		for _, search := range ruleset.Searches {
			if search.Name == name {
				return method(search, w, args[1], args[2:])
			}
		}
		panic(fault.New("This needs the name of a search."))
	}
}

func placePairFunctions() []*expr.Function {
	pair := []expr.Var{variable("from", value.Place), variable("to", value.Place)}
	return []*expr.Function{
		{
			Name:        "link",
			Description: "The link between two places, or null.",
			Params:      pair,
			Returns:     expr.Returning(world.Of(value.Link)),
			Plain: func(w *world.World, from, to, _ value.Value) value.Value {
				return w.Link(from.Ref(), to.Ref()).Value()
			},
		},
		{
			Name:        "apart",
			Description: "The fewest steps between two places across the sides of the grid; null off a grid.",
			Params:      pair,
			Returns:     expr.Returning(world.Of(value.Numeric)),
			Call: func(w *world.World, args []value.Value) value.Value {
				if steps, onGrid := w.Apart(args[0].Ref(), args[1].Ref()); onGrid {
					return value.OfInt(steps)
				}
				return value.Null()
			},
		},
		{
			Name: "direction",
			Description: "Which way one place lies from another, such as `north` or `south-east`; " +
				"null if that is not known.",
			Params:  pair,
			Returns: expr.Returning(world.Of(value.Text)),
			Call: func(w *world.World, args []value.Value) value.Value {
				return compass(w, args[0].Ref(), args[1].Ref())
			},
		},
	}
}
