package engine

import (
	"slices"
	"strings"

	"warden/engine/fault"
	"warden/engine/rules"
	"warden/engine/value"
	"warden/engine/view"
	"warden/engine/world"
)

// This file is the only way by which anything of the truth reaches a view.

// readers returns the views of the commanders meant by units, commanders or sides.
func (g *Game) readers(to value.Value) []*view.View {
	var found []*view.View
	for _, item := range to.Several() {
		var commanders value.Value
		switch item.Kind() {
		case value.Nothing:
		case value.Unit:
			commanders = g.World.Slot(item.Ref(), world.Commander)
		case value.Side:
			commanders = g.World.CommandersOf(item.Ref())
		case value.Commander:
			commanders = item
		case value.Text:
			commanders = g.mustView(item.Text()).Commander.Value()
		default:
			fault.Raise("Only a unit, a commander or a side can be told something, and this is %s.", item.Describe())
		}
		for _, commander := range commanders.Several() {
			if v := g.Views[commander.Ref().Index]; !slices.Contains(found, v) {
				found = append(found, v)
			}
		}
	}
	return found
}

// Tell sends news to the commanders of some units, commanders or sides.
func (g *Game) Tell(to value.Value, text string) {
	for _, v := range g.readers(to) {
		g.tell(v, to.Several(), text)
	}
}

func (g *Game) tell(v *view.View, about []value.Value, text string) {
	if text = strings.TrimSpace(text); text == "" {
		return
	}
	now := g.now()
	g.outbox = append(g.outbox, func() { v.Tell(now, text) })
	g.announce(about, "To %s: %s", v.Commander.ID, text)
}

// Sight sends a sighting of an enemy side in a place.
func (g *Game) Sight(to, place, enemy, fields value.Value) {
	s := view.Sighting{At: place, Side: enemy, Seen: g.now(), Received: g.now(), Fields: fields}
	for _, v := range g.readers(to) {
		g.outbox = append(g.outbox, func() { v.Sight(s) })
	}
	if w := g.World; w.Explain != nil {
		g.Explain([]value.Value{to, place}, "%s sights %s at %s %s", w.Show(to), w.Show(enemy), w.Show(place), strings.TrimSuffix(w.Show(fields), "{}"))
	}
}

// Show sends a copy of some attributes of a thing, as they are now.
func (g *Game) Show(to value.Value, thing *value.Ref, attributes []*world.Attribute) {
	for _, v := range g.readers(to) {
		for _, a := range attributes {
			held := g.World.Slot(thing, a.Slot)
			g.outbox = append(g.outbox, func() {
				if v.World.Knows(thing) {
					v.World.SetSlot(thing, a.Slot, held)
				}
			})
		}
	}
}

// planDeliveries works out what a rule tells, sights and shows.
func (g *Game) planDeliveries(e *rules.Effects, vars []value.Value, act func(func())) {
	w, subject := g.World, vars[0]
	for _, news := range e.News {
		to := subject
		if news.To != nil {
			to = news.To.Eval(w, vars...)
		}
		for _, v := range g.readers(to) {
			text := news.Text.Text(w, append(slices.Clip(vars), v.Commander.Value())...)
			act(func() { g.tell(v, vars[:1], text) })
		}
	}
	for _, sight := range e.Sights {
		g.planSight(sight, vars, act)
	}
	for _, show := range e.Shows {
		if to, thing := show.To.Eval(w, vars...), show.Of.Eval(w, vars...); !thing.IsNull() {
			act(func() { g.Show(to, thing.Ref(), show.Attributes) })
		}
	}
}

func (g *Game) planSight(sight rules.Sight, vars []value.Value, act func(func())) {
	w, subject := g.World, vars[0]
	own := subject
	if subject.Kind() != value.Side {
		own = w.Slot(subject.Ref(), world.Side)
	}
	seeing := append(slices.Clone(vars), value.Null(), value.Null())
	for _, place := range sight.Places.Eval(w, vars...).Items() {
		for _, enemy := range w.All(value.Side).Items() {
			seeing[len(vars)], seeing[len(vars)+1] = place, enemy
			isThere := func(unit value.Value) bool { return w.Slot(unit.Ref(), world.Side).Ref() == enemy.Ref() }
			if enemy.Ref() == own.Ref() || !slices.ContainsFunc(w.UnitsAt(place.Ref()).Items(), isThere) || !sight.When.Holds(w, seeing...) {
				continue
			}
			var fields []value.Field
			for _, field := range sight.Fields {
				if v := field.Expr.Eval(w, seeing...); !v.IsNull() {
					fields = append(fields, value.Field{Name: field.Name, Value: v})
				}
			}
			act(func() { g.Sight(subject, place, enemy, value.OfRecord(fields)) })
		}
	}
}

// dispatch brings every view up to date when the game stops, and closes a
// report for each commander who is due one. Whether he is depends only on what
// he is asked, so the timing of his reports gives nothing away.
func (g *Game) dispatch() {
	for _, v := range g.Views {
		g.post(v)
		v.Questions = nil
		for _, q := range g.Waiting() {
			if q.For == v.Commander.ID {
				v.Questions = append(v.Questions, q)
			}
		}
		if g.due[v] {
			v.World.SetClock(g.World.Turn, g.World.Time)
			v.Phase = g.PhaseName()
			v.Issue()
		}
	}
}

// post sends a commander what he is always told: the state of his own units
// and side, and whatever is known to everyone.
func (g *Game) post(v *view.View) {
	w := g.World
	private := func(a *world.Attribute) bool { return a.KnownTo != world.Referee }
	public := func(a *world.Attribute) bool { return a.KnownTo == world.Everyone }
	for _, unit := range v.Units() {
		if ref := unit.Ref(); !w.Slot(ref, world.Exists).Bool() || w.Slot(ref, world.Commander).Ref() != v.Commander {
			v.World.Forget(ref)
		}
	}
	for _, unit := range w.UnitsOf(v.Commander).Items() {
		v.World.Copy(w, unit.Ref(), private)
	}
	for _, class := range value.Classes()[1:] {
		for _, thing := range w.All(class).Items() {
			if ref := thing.Ref(); ref == v.Commander || ref == v.Side() || class == value.Campaign {
				v.World.Copy(w, ref, private)
			} else {
				v.World.Copy(w, ref, public)
			}
		}
	}
	v.World.Options, v.World.Calendar = w.Options, w.Calendar
}
