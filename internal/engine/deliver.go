package engine

import (
	"slices"
	"strings"

	"warden/engine/source"
	"warden/internal/engine/belief"
	"warden/internal/engine/rules"
	"warden/internal/engine/value"
	"warden/internal/engine/world"
	"warden/internal/fault"
)

// This file and post.go are the only ways by which anything of the truth reaches a view.

// reader is a commander, and how word gets to him.
type reader struct {
	*belief.Belief
	via *value.Ref // the unit in whose bag it must wait; nil if he hears at once
}

// readers returns the commanders meant by units, commanders or sides. What is
// meant for a unit that is out of touch with its commander goes into its bag.
func (g *Game) readers(to value.Value) []reader { return g.addReaders(make([]reader, 0, 4), to) }

func (g *Game) addReaders(found []reader, to value.Value) []reader {
	w := g.World
	if to.Kind() == value.Unit && g.Rules.Post == nil { // as it nearly always is
		if commander := w.Slot(to.Ref(), world.Commander).Ref(); commander != nil {
			return append(found, reader{Belief: g.Views[commander.Index]})
		}
	}
	for _, item := range to.Several() {
		var commanders value.Value
		var via *value.Ref
		switch item.Kind() {
		case value.Nothing:
		case value.Unit:
			if commanders = w.Slot(item.Ref(), world.Commander); !commanders.IsNull() && !g.inTouch(commanders.Ref(), item.Ref()) {
				via = item.Ref()
			}
		case value.Side:
			commanders = w.CommandersOf(item.Ref())
		case value.Commander:
			commanders = item
		case value.Text:
			commanders = g.mustView(item.Text()).Commander.Value()
		default:
			fault.Raise("Only a unit, a commander or a side can be told something, and this is %s.", item.Describe())
		}
		for _, commander := range commanders.Several() {
			r := reader{g.Views[commander.Ref().Index], via}
			if i := slices.IndexFunc(found, func(other reader) bool { return other.Belief == r.Belief }); i < 0 {
				found = append(found, r)
			} else if via == nil {
				found[i] = r
			}
		}
	}
	return found
}

// Tell sends news to the commanders of some units, commanders or sides.
func (g *Game) Tell(to value.Value, text string) {
	for _, r := range g.readers(to) {
		g.tell(r, to.Several(), text)
	}
}

// keepsNews is false in a simulation, unless news is carried, when it can be captured or set a messenger off.
func (g *Game) keepsNews() bool { return !g.Quiet || g.Rules.Post != nil }

func (g *Game) tell(r reader, about []value.Value, text string) {
	if text = strings.TrimSpace(text); text == "" || !g.keepsNews() {
		return
	}
	g.send(r, value.Field{Name: "text", Value: value.OfText(text)})
	if g.World.Explain != nil {
		entry := g.explain(g.origin, about, "To %s: %s", r.Commander.ID, text)
		entry.Notable, entry.Sent = true, true
	}
}

// Sight sends a sighting of an enemy side in a place.
func (g *Game) Sight(to, place, enemy, fields value.Value) {
	for _, r := range g.readers(to) {
		if r.via == nil {
			g.outbox = append(g.outbox, outgoing{to: r.Belief, thing: place.Ref(), side: enemy.Ref(), value: fields})
		} else {
			g.send(r, value.Field{Name: "at", Value: place}, value.Field{Name: "side", Value: enemy}, value.Field{Name: "fields", Value: fields})
		}
	}
	if w := g.World; w.Explain != nil {
		seen := strings.TrimSuffix(w.Show(fields), "{}")
		g.explain(g.origin, []value.Value{to, place}, "%s sights %s at %s %s", w.Show(to), w.Show(enemy), w.Show(place), seen).Sent = true
	}
}

// show sends a copy of some attributes of a thing other than a unit, as they are now.
func (g *Game) show(to value.Value, thing *value.Ref, attributes []*world.Attribute) {
	if thing.Class == value.Unit {
		fault.Raise("A unit cannot be shown. Its own commander is told of it anyway, and the enemy needs a sighting.")
	}
	for _, r := range g.readers(to) {
		g.sendCopy(r, thing, attributes)
	}
}

// planDeliveries works out what a rule tells, sights and shows.
func (g *Game) planDeliveries(origin *source.Origin, e *rules.Effects, vars []value.Value) {
	w, subject := g.World, vars[0]
	for i := 0; i < len(e.News) && g.keepsNews(); i++ {
		news, to := e.News[i], subject
		if news.To != nil {
			to = news.To.Eval(w, vars...)
		}
		for _, r := range g.readers(to) {
			text := news.Text.Text(w, append(slices.Clip(vars), r.Commander.Value())...)
			g.later(origin, func() { g.tell(r, vars[:1], text) })
		}
	}
	for i := range e.Sights {
		g.planSight(origin, &e.Sights[i], vars)
	}
	for i := range e.Shows {
		if to, thing := e.Shows[i].To.Eval(w, vars...), e.Shows[i].Of.Eval(w, vars...); !thing.IsNull() {
			g.acts = append(g.acts, act{origin: origin, show: &e.Shows[i], thing: thing, to: to})
		}
	}
}

func (g *Game) planSight(origin *source.Origin, sight *rules.Sight, vars []value.Value) {
	w, subject := g.World, vars[0]
	own := subject
	if subject.Kind() != value.Side {
		own = w.Slot(subject.Ref(), world.Side)
	}
	seeing := append(append(make([]value.Value, 0, 8), vars...), value.Null(), value.Null())
	for _, place := range sight.Places.Eval(w, vars...).Items() {
		here := w.UnitsAt(place.Ref()).Items()
		if !slices.ContainsFunc(here, func(unit value.Value) bool { return !value.Identical(w.Identity(unit)[world.Side], own) }) {
			continue
		}
		for _, enemy := range w.All(value.Side).Items() {
			seeing[len(vars)], seeing[len(vars)+1] = place, enemy
			isThere := func(unit value.Value) bool { return value.Identical(w.Identity(unit)[world.Side], enemy) }
			if enemy.Ref() == own.Ref() || !slices.ContainsFunc(here, isThere) || !sight.When.Holds(w, seeing...) {
				continue
			}
			var fields []value.Field
			for _, field := range sight.Fields {
				if v := field.Expr.Eval(w, seeing...); !v.IsNull() {
					fields = append(slices.Grow(fields, len(sight.Fields)-len(fields)), value.Field{Name: field.Name, Value: v})
				}
			}
			g.acts = append(g.acts, act{origin: origin, sighted: enemy.Ref(), thing: place, value: value.OfRecord(fields), to: subject})
		}
	}
}

// dispatch brings the views up to date when the game stops, and closes a report for
// each commander who is due one. Whether he is depends only on what he is asked, so
// the timing of his reports gives nothing away. Where news travels, the others are
// left alone: who happens to be with them at this stop would give its time away.
func (g *Game) dispatch() {
	for _, v := range g.Views {
		if g.due[v] || g.Rules.Post == nil {
			g.update(v)
		}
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

func private(a *world.Attribute) bool { return a.KnownTo != world.Referee }

// versions is how the truth and a view stood when the view was last updated.
type versions struct {
	world      *world.World
	truth, own int
}

// update sends a commander what he is always told: the state of his side and of
// the units in touch with him (at the start, all), and whatever is known to everyone.
func (g *Game) update(v *belief.Belief) {
	w := g.World
	for _, unit := range v.Units() {
		ref := unit.Ref()
		if lost := !w.Slot(ref, world.Exists).Bool() || w.Slot(ref, world.Commander).Ref() != v.Commander; lost && g.inTouch(v.Commander, ref) {
			v.World.Forget(ref)
		}
	}
	for _, unit := range w.UnitsOf(v.Commander).Items() {
		if ref := unit.Ref(); v.Reports == 0 || g.inTouch(v.Commander, ref) {
			if g.Rules.Post != nil {
				for _, item := range g.emptyBag(ref) {
					g.receive(item, g.now())
				}
			}
			v.World.Copy(w, ref, w.Schema.Class(value.Unit).Private)
			g.stamp(v, ref, g.now())
		}
	}
	for _, own := range []*value.Ref{v.Commander, v.Side(), w.Campaign()} {
		v.World.Copy(w, own, w.Schema.Class(own.Class).Private)
	}
	last := g.updated[v]
	for _, kind := range []value.Kind{value.Place, value.Link, value.Side, value.Commander} {
		if class := w.Schema.Class(kind); last.world != w || w.ChangedSince(class.PublicParts, last.truth) || v.World.ChangedSince(class.PublicParts, last.own) {
			for _, thing := range w.All(kind).Items() {
				v.World.Copy(w, thing.Ref(), class.Public)
			}
		}
	}
	g.updated[v] = versions{w, w.Version(), v.World.Version()}
	v.World.Options, v.World.Calendar = w.Options, w.Calendar
}
