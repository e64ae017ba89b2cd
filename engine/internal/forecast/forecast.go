// Package forecast works out where and when a unit would go under some orders, by what its commander believes.
//
// It reads the same expressions as the engine's mover, on the commander's own world, and leaves that as it was. It
// rolls no dice, runs no scripts and meets no enemy, so it tells what will happen if nothing gets in the way.
package forecast

import (
	"slices"

	"warden/engine/internal/belief"
	"warden/engine/internal/board"
	"warden/engine/internal/rules"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
)

// March is what is expected of a unit.
type March struct {
	// From is the place that it sets off from, or null if it is not on the map.
	From value.Value
	// ByMessenger tells whether its orders have to travel. Heard is then when they should reach it, or nil.
	ByMessenger bool
	Heard       *belief.Moment
	// Steps is the places that it is to enter. It is nil if it stays, or if no way is known.
	Steps []Step
}

// Step is a place that a unit would enter.
type Step struct {
	From, To value.Value
	// Ends is when it would get there. It is nil if that cannot be told.
	Ends *belief.Moment
}

// Of tells what a unit would do under some orders, which have been checked. The main one comes last.
// With no main order, it goes on with any route that it has.
func Of(b *belief.Belief, unit *value.Ref, orders []belief.Order) (m March) {
	suppose(b, unit, func(s *supposition) {
		route, later := s.begin(orders, &m)
		m.Steps = s.newWalker(unit).walk(m.From, route)
		if s.isScripted {
			for i := range m.Steps {
				m.Steps[i].Ends = nil
			}
		}
		for _, order := range later {
			m.Steps = append(m.Steps, s.untimedSteps(order, m.end())...)
		}
	})
	return m
}

func (m *March) end() value.Value {
	if len(m.Steps) == 0 {
		return m.From
	}
	return m.Steps[len(m.Steps)-1].To
}

// Reach tells how far a unit could go in the turn in which it gets some orders. The last of those lacks its first
// argument, a place. There is a step for each place that could be named, which is the last of the quickest way there.
func Reach(b *belief.Belief, unit *value.Ref, orders []belief.Order) (m March) {
	suppose(b, unit, func(s *supposition) {
		order := orders[len(orders)-1]
		goal := b.Rules.Order(order.Name).Arguments[0].Name
		staying := order // which has the effects that the order would have, wherever it led
		staying.Args = order.Args.With(goal, b.World.Slot(unit, world.At))
		s.begin(append(slices.Clone(orders[:len(orders)-1]), staying), &m)
		if m.From.IsNull() {
			return
		}
		for _, step := range s.newWalker(unit).withinTheTurn(m.From) {
			trial := order
			trial.Args = order.Args.With(goal, step.To)
			if b.Check(&trial) == nil {
				m.Steps = append(m.Steps, step)
			}
		}
	})
	return m
}

// begin puts the unit under its orders, at the time when it gets them, and fills in all of m but its steps.
// It returns the route that the unit then has, and the later steps of a plan.
func (s *supposition) begin(orders []belief.Order, m *March) (route []value.Value, later []belief.Order) {
	w := s.World
	m.From = w.Slot(s.unit, world.At)
	if m.From.IsNull() {
		return nil, nil
	}
	asOf := w.Slot(s.unit, world.AsOf)
	switch {
	case len(orders) > 0 && s.isOutOfTouch():
		m.ByMessenger = true
		m.Heard = s.whenMessengerArrives(m.From)
		s.setClock(m.Heard)
	case len(orders) == 0 && s.isOutOfTouch() && !asOf.IsNull(): // it has gone on since he last heard
		s.setClock(new(belief.MomentOf(asOf)))
	}
	route = w.Slot(s.unit, world.Route).Items()
	for _, order := range orders {
		steps := order.Steps()
		for len(steps) > 1 && s.Rules.Order(steps[0].Name).Besides { // those take no time
			s.putUnder(steps[0])
			steps = steps[1:]
		}
		s.putUnder(steps[0])
		m.From = w.Slot(s.unit, world.At)
		if !s.Rules.Order(steps[0].Name).Besides {
			route, later = s.routeOf(steps[0], m.From), steps[1:]
		}
	}
	return route, later
}

// routeOf gives the places that an order would have its unit enter, from some place.
func (s *supposition) routeOf(order belief.Order, from value.Value) []value.Value {
	w, rule := s.World, s.Rules.Order(order.Name)
	if rule.Route == nil || lacksAnArgument(rule, order) {
		return nil
	}
	found := rule.Route.Eval(w, append(rule.Given(w, s.unit, order.Args), from)...)
	route, _ := w.Coerce(world.ListOf(world.Of(value.Place)), found) // the turn itself reports a wrong one
	return route.Items()
}

func lacksAnArgument(rule *rules.Order, order belief.Order) bool {
	for _, a := range rule.Arguments {
		if !a.Optional && order.Args.Get(a.Name).IsNull() {
			return true
		}
	}
	return false
}

// untimedSteps gives those of a later order of a plan, since there is no telling when that will begin.
func (s *supposition) untimedSteps(order belief.Order, from value.Value) (steps []Step) {
	for _, to := range s.routeOf(order, from) {
		steps = append(steps, Step{From: from, To: to})
		from = to
	}
	return steps
}

func (s *supposition) isOutOfTouch() bool {
	return s.Rules.Post != nil && !s.Rules.Post.InTouch.Holds(s.World, s.Commander.Value(), s.unit.Value())
}

// whenMessengerArrives gives nil if the rules have no carrier, or the commander knows of no way for one.
func (s *supposition) whenMessengerArrives(at value.Value) *belief.Moment {
	w, c := s.World, s.Rules.Carrier
	if c == nil {
		return nil
	}
	from := c.HeadquartersIn(w, s.Commander.Value())
	if from.IsNull() {
		return nil
	}
	carrier := w.AddUnit("a supposed carrier") // which is no unit's id
	w.SetSlot(carrier, world.Exists, value.OfBool(true))
	w.SetSlot(carrier, world.Kind, value.OfText(c.Kind))
	w.SetSlot(carrier, world.Side, s.Side().Value())
	w.SetSlot(carrier, world.Commander, s.Commander.Value())
	w.SetSlot(carrier, world.At, from)
	s.Rules.SetDefaults(w, carrier, func(*world.Attribute) bool { return false })
	steps := s.newWalker(carrier).walk(from, c.SetsOutBy.Way(w, s.Side().Value(), from, at).Items())
	if len(steps) == 0 {
		return nil
	}
	return steps[len(steps)-1].Ends
}

// withinTheTurn returns the last step of the quickest way to each place that can be reached before the turn ends.
func (k *walker) withinTheTurn(from value.Value) (steps []Step) {
	w := k.World
	placeAt := func(index int) value.Value { return w.Ref(value.Place, index).Value() }
	var searcher board.Searcher
	reach := searcher.Search(w.Board(), &board.Query{
		From:    []int{from.Index()},
		Limit:   k.turnEnds().Sub(k.start.time),
		Limited: true,
		Cost: func(here int, edge board.Edge) (value.Number, bool) {
			price := k.priceOf(placeAt(here), placeAt(edge.To))
			return price.takes, price.isPassable
		},
	})
	reached := map[int]progress{from.Index(): k.start}
	try := func(here, there int) {
		before, wasReached := reached[here]
		if _, isKnown := reached[there]; isKnown || !wasReached {
			return
		}
		if after, inTime := k.stepToday(before, placeAt(here), placeAt(there)); inTime {
			reached[there] = after
			steps = append(steps, Step{From: placeAt(here), To: placeAt(there), Ends: after.moment()})
		}
	}
	for _, place := range reach.Places[1:] {
		path := reach.Path(place.Place)
		try(path[len(path)-2], place.Place)
	}
	for _, edge := range w.Board().Edges(from.Index()) { // a first step may be allowed however long it takes
		try(from.Index(), edge.To)
	}
	return steps
}
