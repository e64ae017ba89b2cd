package rules

import (
	"warden/engine/internal/board"
	"warden/engine/internal/expr"
	"warden/engine/internal/syntax"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/engine/source"
	"warden/internal/fault"
)

// Search is a way of tracing paths over the map for some subject.
type Search struct {
	Name   string
	Origin *source.Origin

	subject world.Type
	// These are the keys of its block, each nil if it is left out.
	start, cost, blocked *expr.Expr
}

func (d *decoder) compileSearch(b *syntax.Block) Search {
	given := things(d.class(b, "for", "unit", "side", "place", "commander"))
	step := stepVars()[1:] // from, to and link
	return Search{
		Name:    b.Name(),
		Origin:  d.origin(b, nil),
		subject: given[0].Type,
		start:   d.expr(b, "start", given, world.ListOf(world.Of(value.Place))),
		cost:    d.expr(b, "cost", with(given, step...), world.Of(value.Numeric)),
		blocked: d.expr(b, "blocked", with(given, things(value.Place)...), world.Of(value.Flag)),
	}
}

// StepCost works out a cost expression, and reports whether the step can be taken: null means that it cannot.
// A nil expression gives 1. It raises a fault if the result is not a number, or is below 0.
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

// run searches from some places, to the goal or the limit in q if it has one, and through none that q blocks.
// The working of the steps that it tries is not explained.
func (s *Search) run(w *world.World, subject value.Value, from []value.Value, q board.Query) *board.Reach {
	if explain := w.Explain; explain != nil {
		w.Explain = nil
		defer func() { w.Explain = explain }()
	}
	subject = s.fit(w, subject)
	q.From = make([]int, 0, 8) // a fixed size, so that a few starts need no allocation
	for _, start := range from {
		q.From = append(q.From, placeIndex(w, start))
	}
	if s.cost != nil {
		costs := w.StepCosts(s.cacheKey(subject))
		q.Cost = func(from int, edge board.Edge) (value.Number, bool) {
			entry := costs.Entry(from, edge)
			if entry.Known {
				return entry.Amount, entry.Passable
			}
			earlier := w.BeginReads()
			link := w.Ref(value.Link, edge.Link).Value()
			amount, passable := StepCost(s.cost, w, subject, placeValue(w, from), placeValue(w, edge.To), link)
			costs.Fill(entry, amount, passable, w.EndReads(earlier))
			return amount, passable
		}
	}
	if s.blocked != nil {
		needsUnits, alsoBlocked := s.blocked.NeedsUnitsAt(1), q.Blocked
		q.Blocked = func(place int) bool {
			if alsoBlocked != nil && alsoBlocked(place) {
				return true
			}
			if needsUnits && w.IsVacant(place) {
				return false // as the condition is sure to be
			}
			return s.blocked.Holds(w, subject, placeValue(w, place))
		}
	}
	reach := w.Scratch.Searcher.Search(w.Board(), &q)
	expr.Spend(w, len(reach.Places))
	return reach
}

// fit makes a subject one of the class that the search is for, or raises a fault.
func (s *Search) fit(w *world.World, subject value.Value) value.Value {
	if subject.Kind() == s.subject.Kind {
		return subject
	}
	return expr.Fit(w, s.subject, subject)
}

// cacheKey names this search in a world's caches. The subject must already fit.
func (s *Search) cacheKey(subject value.Value) world.SearchKey {
	return world.SearchKey{Search: s.Origin, Subject: subject.Ref()}
}

// starts works out the places that distance and within measure from.
func (s *Search) starts(w *world.World, subject value.Value) []value.Value {
	if s.start == nil {
		fault.Raise("The search %s has no start to measure from. Give it start = [...].", s.Name)
	}
	return s.start.Eval(w, s.fit(w, subject)).Items()
}

// everywhere searches the whole map from the starts. The result belongs to the world's cache,
// and is valid until the next search.
func (s *Search) everywhere(w *world.World, subject value.Value) *board.Reach {
	subject = s.fit(w, subject)
	key := s.cacheKey(subject)
	if reach := w.CachedReach(key); reach != nil {
		return reach
	}
	earlier := w.BeginReads()
	reach := s.run(w, subject, s.starts(w, subject), board.Query{})
	w.CacheReach(key, reach, w.EndReads(earlier))
	return reach
}

// toNearest returns the places to enter on the cheapest way to any of the goals, and whether there is one.
func (s *Search) toNearest(w *world.World, subject, from value.Value, goals []value.Value) ([]value.Value, bool) {
	isGoal := map[int]bool{}
	for _, goal := range goals {
		isGoal[placeIndex(w, goal)] = true
	}
	reach := s.run(w, subject, []value.Value{from}, board.Query{Goal: func(place int) bool { return isGoal[place] }})
	defer w.Scratch.Searcher.Recycle(reach)
	if !reach.Found {
		return nil, false
	}
	goal := reach.Places[len(reach.Places)-1].Place
	toEnter := reach.Path(goal)[1:]
	way := make([]value.Value, len(toEnter))
	for i, place := range toEnter {
		way[i] = placeValue(w, place)
	}
	return way, true
}

// distance is the function of that name. args holds the place.
func (s *Search) distance(w *world.World, subject value.Value, args []value.Value) value.Value {
	reach := s.everywhere(w, subject)
	if cost, reached := reach.Cost(placeIndex(w, args[0])); reached {
		return cost.Value()
	}
	return value.Null()
}

// within is the function of that name. args holds the limit.
func (s *Search) within(w *world.World, subject value.Value, args []value.Value) value.Value {
	limit := args[0].Number()
	reach := s.run(w, subject, s.starts(w, subject), board.Query{Limit: limit, Limited: true})
	found := w.Scratch.Make(len(reach.Places))
	for i := range found {
		found[i] = placeValue(w, reach.Places[i].Place)
	}
	w.Scratch.Searcher.Recycle(reach)
	return value.OfList(found)
}

// route is the function of that name. args holds the place to start from, and the stops.
func (s *Search) route(w *world.World, subject value.Value, args []value.Value) value.Value {
	var whole []value.Value
	from := args[0]
	for _, stop := range args[1].Items() {
		leg, found := s.toNearest(w, subject, from, []value.Value{stop})
		if !found {
			return value.Null()
		}
		whole = append(whole, leg...)
		from = stop
	}
	return value.OfList(whole)
}

// routeToAny is the function route_to_any. args holds the place to start from, and the goals.
func (s *Search) routeToAny(w *world.World, subject value.Value, args []value.Value) value.Value {
	if way, found := s.toNearest(w, subject, args[0], args[1].Items()); found {
		return value.OfList(way)
	}
	return value.Null()
}

// connected is the function of that name. args holds the place to start from, and the places to keep to.
func (s *Search) connected(w *world.World, subject value.Value, args []value.Value) value.Value {
	among := args[1].Items()
	isAllowed := map[int]bool{placeIndex(w, args[0]): true}
	for _, place := range among {
		isAllowed[placeIndex(w, place)] = true
	}
	reach := s.run(w, subject, args[:1], board.Query{Blocked: func(place int) bool { return !isAllowed[place] }})
	defer w.Scratch.Searcher.Recycle(reach)
	var found []value.Value
	for _, place := range among {
		index := placeIndex(w, place)
		if _, reached := reach.Cost(index); reached {
			found = append(found, placeValue(w, index))
		}
	}
	return value.OfList(found)
}

func placeValue(w *world.World, index int) value.Value { return w.Ref(value.Place, index).Value() }

// placeIndex returns the index of a place, which may be given by its id or name. It raises a fault for anything else.
func placeIndex(w *world.World, v value.Value) int {
	if v.Kind() == value.Place {
		return v.Index()
	}
	if v.IsNull() {
		fault.Raise("This needs a place, but got nothing (null).")
	}
	return expr.Fit(w, world.Of(value.Place), v).Ref().Index
}
