package rules

import (
	"slices"

	"warden/engine/source"
	"warden/internal/engine/board"
	"warden/internal/engine/expr"
	"warden/internal/engine/syntax"
	"warden/internal/engine/value"
	"warden/internal/engine/world"
	"warden/internal/fault"
)

// Search is a way of tracing paths over the map for some subject.
type Search struct {
	Name                 string
	Origin               *source.Origin
	subject              world.Type
	start, cost, blocked *expr.Expr
}

func (d *decoder) compileSearch(b *syntax.Block) {
	given := things(d.class(b, "for", "unit", "side", "place", "commander"))
	*d.Searches[b.Name()] = Search{
		Name: b.Name(), Origin: d.origin(b, nil), subject: given[0].Type,
		start:   d.expr(b, "start", given, world.ListOf(world.Of(value.Place))),
		cost:    d.expr(b, "cost", with(given, stepVars()[1:]...), world.Of(value.Numeric)),
		blocked: d.expr(b, "blocked", with(given, things(value.Place)...), world.Of(value.Flag)),
	}
}

// StepCost reads the result of a cost expression, where null means that there is no way through.
func StepCost(cost *expr.Expr, w *world.World, given ...value.Value) (value.Number, bool) {
	if cost == nil {
		return value.Whole(1), true
	}
	v := cost.Eval(w, given...)
	if v.IsNull() {
		return value.Number{}, false
	}
	if v.Kind() != value.Numeric || v.Number().Sign() < 0 {
		panic(fault.At(cost.Where, "A cost must be a number that is not below 0, but this is %s.", v.Describe()))
	}
	return v.Number(), true
}

// run searches from some places. The working of the steps that it tries is not explained.
func (s *Search) run(w *world.World, subject value.Value, from []value.Value, q board.Query) *board.Reach {
	if explain := w.Explain; explain != nil {
		w.Explain = nil
		defer func() { w.Explain = explain }()
	}
	subject, q.From = s.fit(w, subject), make([]int, 0, 8)
	for _, start := range from {
		q.From = append(q.From, placeIndex(w, start))
	}
	if s.cost != nil {
		q.Cost = s.costs(w, subject)
	}
	if s.blocked != nil {
		q.Blocked = func(index int) bool { return s.blocked.Holds(w, subject, w.Ref(value.Place, index).Value()) }
		if s.blocked.NeedsUnitsAt(1) {
			q.Occupants = w.AllOccupants()
		}
	}
	reach := w.Scratch.Searcher.Search(w.Board(), &q)
	expr.Spend(w, len(reach.Places))
	return reach
}

func (s *Search) fit(w *world.World, subject value.Value) value.Value {
	if subject.Kind() == s.subject.Kind {
		return subject
	}
	return expr.Fit(w, s.subject, subject)
}

func (s *Search) costs(w *world.World, subject value.Value) func(from int, edge board.Edge) (value.Number, bool) {
	place := func(index int) value.Value { return w.Ref(value.Place, index).Value() }
	known := s.knownCosts(w, subject.Ref())
	return func(from int, edge board.Edge) (value.Number, bool) {
		way := 2 * edge.Link
		if from > edge.To {
			way++
		}
		if cost := known.Of(way); cost.Known {
			return cost.Amount, cost.Passable
		}
		outer := w.Scratch.Reads
		w.Scratch.Reads = 0
		amount, passable := StepCost(s.cost, w, subject, place(from), place(edge.To), w.Ref(value.Link, edge.Link).Value())
		if w.Scratch.Reads&(world.ReadUnits|world.ReadUnitState|world.ReadTime) == 0 {
			*known.Of(way), known.Reads = world.Cost{Amount: amount, Passable: passable, Known: true}, known.Reads|w.Scratch.Reads
		}
		w.Scratch.Reads |= outer
		return amount, passable
	}
}

// knownCosts returns the steps whose costs depend on no unit, and have been worked out since what they depend on last changed.
func (s *Search) knownCosts(w *world.World, subject *value.Ref) *world.Costs {
	const mostKept = 64
	scratch, key := &w.Scratch, world.CostKey{Search: s, Subject: subject}
	if scratch.Costs == nil || len(scratch.Costs) > mostKept {
		scratch.Costs = map[world.CostKey]*world.Costs{}
	}
	known := scratch.Costs[key]
	if known == nil || !w.Holds(known.Dependencies) {
		known = &world.Costs{Dependencies: world.Dependencies{Version: w.Version()}}
		scratch.Costs[key] = known
	}
	scratch.Reads |= known.Reads
	return known
}

func placeIndex(w *world.World, v value.Value) int {
	if v.Kind() == value.Place {
		return v.Index()
	}
	return indexOfNamed(w, v)
}

func indexOfNamed(w *world.World, v value.Value) int {
	if v.IsNull() {
		fault.Raise("This needs a place, but got nothing (null).")
	}
	return expr.Fit(w, world.Of(value.Place), v).Ref().Index
}

func (s *Search) starts(w *world.World, subject value.Value) []value.Value {
	if s.start == nil {
		fault.Raise("The search %s has no start to measure from. Give it start = [...].", s.Name)
	}
	return s.start.Eval(w, s.fit(w, subject)).Items()
}

// everywhere searches the whole map, and keeps the result until something that it read changes.
func (s *Search) everywhere(w *world.World, subject value.Value) *board.Reach {
	const mostKept = 16
	scratch, subject := &w.Scratch, s.fit(w, subject)
	for i := range scratch.Searches {
		cached := &scratch.Searches[i]
		if cached.Search != s || !value.Identical(cached.Subject, subject) {
			continue
		}
		if w.Holds(cached.Dependencies) {
			scratch.Reads |= cached.Reads
			return cached.Reach
		}
		scratch.Searcher.Recycle(cached.Reach)
		scratch.Searches = slices.Delete(scratch.Searches, i, i+1)
		break
	}
	outer := scratch.Reads
	scratch.Reads = 0
	reach := s.run(w, subject, s.starts(w, subject), board.Query{})
	scratch.Searches = append(scratch.Searches[max(0, len(scratch.Searches)-mostKept):],
		world.CachedSearch{Dependencies: world.Dependencies{Reads: scratch.Reads, Version: w.Version()}, Search: s, Subject: subject, Reach: reach})
	scratch.Reads |= outer
	return reach
}

// toNearest returns the places to enter on the cheapest way to any of the goals, and whether there is one.
func (s *Search) toNearest(w *world.World, subject, from value.Value, goals []value.Value) ([]value.Value, bool) {
	wanted := map[int]bool{}
	for _, goal := range goals {
		wanted[placeIndex(w, goal)] = true
	}
	reach := s.run(w, subject, []value.Value{from}, board.Query{Goal: func(place int) bool { return wanted[place] }})
	defer w.Scratch.Searcher.Recycle(reach)
	if !reach.Found {
		return nil, false
	}
	return places(w, reach.Path(reach.Places[len(reach.Places)-1].Place)[1:]), true
}

func places(w *world.World, indexes []int) []value.Value {
	list := make([]value.Value, len(indexes))
	for i, index := range indexes {
		list[i] = w.Ref(value.Place, index).Value()
	}
	return list
}

func (d *decoder) mapFunctions() []*expr.Function {
	searches := d.Searches
	search := func(name, description string, returns world.Type, params []expr.Var,
		call func(s *Search, w *world.World, subject value.Value, args []value.Value) value.Value) *expr.Function {
		first := []expr.Var{{Name: "search", Type: oneOf(d.names("search"))}, variable("subject", value.Any)}
		return &expr.Function{Name: name, Description: description, Params: with(first, params...), Returns: expr.Returning(returns),
			Call: func(w *world.World, args []value.Value) value.Value {
				if args[0].IsNull() {
					fault.Raise("This needs the name of a search.")
				}
				return call(searches[args[0].Text()], w, args[1], args[2:])
			},
			Bind: func(name value.Value) func(*world.World, []value.Value) value.Value {
				s := searches[name.Text()]
				return func(w *world.World, args []value.Value) value.Value { return call(s, w, args[1], args[2:]) }
			}}
	}
	placeList := world.ListOf(world.Of(value.Place))
	from := variable("from", value.Place)
	return []*expr.Function{
		search("distance", "The cost from the search's start to a place; null if there is no way.",
			world.Of(value.Numeric), things(value.Place), distance),
		search("within", "The places that cost no more than a limit from the search's start, nearest first.",
			placeList, []expr.Var{variable("limit", value.Numeric)}, within),
		search("route", "The places to enter on the cheapest way from a place through each stop in turn; null if there is no way.",
			placeList, []expr.Var{from, {Name: "stops", Type: placeList}}, route),
		search("route_to_any", "The places to enter on the cheapest way from a place to the nearest goal; null if there is no way.",
			placeList, []expr.Var{from, {Name: "goals", Type: placeList}}, routeToAny),
		expr.Directly(&expr.Function{Name: "link", Description: "The link between two places, or null.", Params: []expr.Var{from, variable("to", value.Place)},
			Returns: expr.Returning(world.Of(value.Link)),
			Direct:  func(w *world.World, from, to, _ value.Value) value.Value { return w.Link(from.Ref(), to.Ref()).Value() }}),
		{Name: "apart", Description: "The fewest steps between two places across the sides of the grid; null off a grid.",
			Params: []expr.Var{from, variable("to", value.Place)}, Returns: expr.Returning(world.Of(value.Numeric)),
			Call: func(w *world.World, args []value.Value) value.Value {
				if steps, onGrid := w.Apart(args[0].Ref(), args[1].Ref()); onGrid {
					return value.OfInt(steps)
				}
				return value.Null()
			}},
		{Name: "direction", Description: "Which way one place lies from another, such as `north` or `south-east`; null if that is not known.",
			Params: []expr.Var{from, variable("to", value.Place)}, Returns: expr.Returning(world.Of(value.Text)),
			Call: func(w *world.World, args []value.Value) value.Value { return compass(w, args[0].Ref(), args[1].Ref()) }},
		d.unitsFunction("friends", "A side's units in a place, of one kind if that is given.", true),
		d.unitsFunction("enemies", "The units of every other side in a place, of one kind if that is given.", false),
	}
}

func distance(s *Search, w *world.World, subject value.Value, args []value.Value) value.Value {
	if cost, reached := s.everywhere(w, subject).Cost(placeIndex(w, args[0])); reached {
		return cost.Value()
	}
	return value.Null()
}

func within(s *Search, w *world.World, subject value.Value, args []value.Value) value.Value {
	limit := args[0].Number()
	reach := s.run(w, subject, s.starts(w, subject), board.Query{Limit: limit, Limited: true})
	found := w.Scratch.Make(len(reach.Places))
	for i := range found {
		found[i] = w.Ref(value.Place, reach.Places[i].Place).Value()
	}
	w.Scratch.Searcher.Recycle(reach)
	return value.OfList(found)
}

func route(s *Search, w *world.World, subject value.Value, args []value.Value) value.Value {
	var whole []value.Value
	from := args[0]
	for _, stop := range args[1].Items() {
		leg, found := s.toNearest(w, subject, from, []value.Value{stop})
		if !found {
			return value.Null()
		}
		whole, from = append(whole, leg...), stop
	}
	return value.OfList(whole)
}

func routeToAny(s *Search, w *world.World, subject value.Value, args []value.Value) value.Value {
	if way, found := s.toNearest(w, subject, args[0], args[1].Items()); found {
		return value.OfList(way)
	}
	return value.Null()
}

func (d *decoder) unitsFunction(name, description string, own bool) *expr.Function {
	return expr.Directly(&expr.Function{
		Name: name, Description: description, Optional: 1, OfOccupants: true, Returns: expr.Returning(world.ListOf(world.Of(value.Unit))),
		Params: with(things(value.Place, value.Side), expr.Var{Name: "kind", Type: oneOf(d.kindNames)}),
		Direct: func(w *world.World, place, side, kind value.Value) value.Value {
			if place.Kind() != value.Place {
				place = w.Ref(value.Place, indexOfNamed(w, place)).Value()
			}
			here := w.Occupants(place.Index()).Items()
			found := here[:0:0] // a part of here, for as long as those found are side by side
			for i, unit := range here {
				switch is := w.Identity(unit); {
				case value.Identical(is[world.Side], side) != own:
				case !value.Identical(is[world.Kind], kind) && !kind.IsNull() && is[world.Kind].Text() != kind.Text():
				case len(found) == 0:
					found = here[i : i+1 : i+1]
				case &found[len(found)-1] == &here[i-1]:
					found = here[i-len(found) : i+1 : i+1]
				default:
					found = append(found, unit)
				}
			}
			return value.OfList(found)
		},
	})
}
