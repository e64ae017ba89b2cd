package engine

import (
	"slices"

	"warden/internal/engine/belief"
	"warden/internal/engine/value"
	"warden/internal/engine/world"
	"warden/internal/fault"
)

// Whatever is sent to a commander is an item: a record of whom it is for, when it
// was written, and a text, a sighting, or a copy of a thing. An item from a unit
// that is out of touch waits in that unit's bag. Rules move bags from unit to unit,
// and open them; only then does the item reach his view.

// inTouch reports whether a commander and a unit hear each other at once.
func (g *Game) inTouch(commander, unit *value.Ref) bool {
	return g.Rules.Post == nil || g.Rules.Post.InTouch.Holds(g.World, commander.Value(), unit.Value())
}

// outgoing is something that happens outside the world if a task commits: a sighting, a copy of one attribute, or anything else.
type outgoing struct {
	do        func()
	to        *belief.Belief
	thing     *value.Ref // the place of a sighting
	attribute *world.Attribute
	side      *value.Ref
	value     value.Value
}

func (g *Game) onCommit(do func()) { g.outbox = append(g.outbox, outgoing{do: do}) }

func (g *Game) dispatchOne(o *outgoing) {
	switch {
	case o.do != nil:
		o.do()
	case o.attribute != nil:
		o.to.World.SetSlot(o.thing, o.attribute.Slot, o.value)
	default:
		o.to.Sight(belief.Sighting{At: o.thing.Value(), Side: o.side.Value(), Seen: g.now(), Received: g.now(), Fields: o.value})
	}
}

func (g *Game) send(r reader, contents ...value.Field) {
	w := g.World
	item := value.OfRecord(append(contents, value.Field{Name: "to", Value: r.Commander.Value()},
		value.Field{Name: "turn", Value: value.OfInt(w.Turn)}, value.Field{Name: "time", Value: w.Time.Value()}))
	if r.via != nil {
		g.addToBag(r.via, item)
		return
	}
	now := g.now()
	g.onCommit(func() { g.receive(item, now) })
}

// sendCopy leaves out what is zero of a unit, since copies are kept in bags and saved with them.
func (g *Game) sendCopy(r reader, thing *value.Ref, attributes []*world.Attribute) {
	var fields []value.Field
	for _, a := range attributes {
		switch v := g.World.Slot(thing, a.Slot); {
		case thing.Class != value.Unit && r.via == nil && a.Derive == nil:
			g.outbox = append(g.outbox, outgoing{to: r.Belief, thing: thing, attribute: a, value: v})
		case thing.Class != value.Unit || !value.Equal(v, a.Type.Zero()):
			fields = append(fields, value.Field{Name: a.Name, Value: v})
		}
	}
	if thing.Class == value.Unit || r.via != nil {
		g.send(r, value.Field{Name: "of", Value: thing.Value()}, value.Field{Name: "copy", Value: value.OfRecord(fields)})
	}
}

func (g *Game) addToBag(unit *value.Ref, items ...value.Value) {
	g.World.SetSlot(unit, world.Bag, value.OfList(slices.Concat(g.World.Slot(unit, world.Bag).Items(), items)))
}

func (g *Game) emptyBag(unit *value.Ref) []value.Value {
	items := g.World.Slot(unit, world.Bag).Items()
	g.World.SetSlot(unit, world.Bag, value.OfList(nil))
	return items
}

// Report sends a copy of a unit's state, by way of a unit that may be the same, or straight
// to a commander. If it is no longer his, he learns only that.
func (g *Game) Report(unit *value.Ref, by value.Value) {
	w := g.World
	for _, r := range g.readers(by) {
		var attributes []*world.Attribute
		if w.Slot(unit, world.Exists).Bool() && w.Slot(unit, world.Commander).Ref() == r.Commander {
			attributes = slices.DeleteFunc(slices.Clone(w.Schema.Class(value.Unit).Stored()), func(a *world.Attribute) bool { return !private(a) })
		}
		g.sendCopy(r, unit, attributes)
	}
}

// HandOver moves what is in one unit's bag to another's. If to is nil, it is lost.
func (g *Game) HandOver(from, to *value.Ref) {
	if items := g.emptyBag(from); to != nil {
		g.addToBag(to, items...)
	}
}

// Deliver gives what is in a unit's bag to the commanders whom it is for.
func (g *Game) Deliver(unit *value.Ref) {
	items, now := g.emptyBag(unit), g.now()
	g.onCommit(func() {
		for _, item := range items {
			g.receive(item, now)
		}
	})
}

func (g *Game) receive(item value.Value, now belief.Moment) {
	v, written := g.Views[item.Get("to").Ref().Index], belief.MomentOf(item)
	switch thing := item.Get("of").Ref(); {
	case thing != nil && thing.Class == value.Unit:
		g.receiveUnit(v, thing, item.Get("copy"), written)
	case thing != nil:
		for _, field := range item.Get("copy").Fields() {
			if a := v.World.Schema.Class(thing.Class).Attribute(field.Name); a != nil && a.Derive == nil {
				v.World.SetSlot(thing, a.Slot, field.Value)
			}
		}
	case item.Get("at").IsNull():
		v.Tell(belief.News{Moment: written, Received: now, Text: item.Get("text").Text()})
	default:
		v.Sight(belief.Sighting{At: item.Get("at"), Side: item.Get("side"), Seen: written, Received: now, Fields: item.Get("fields")})
	}
}

// receiveUnit takes a copy of a unit, unless he has had a later one.
func (g *Game) receiveUnit(v *belief.Belief, unit *value.Ref, state value.Value, written belief.Moment) {
	w := v.World
	switch lost := len(state.Fields()) == 0; {
	case lost && !w.Knows(unit):
		return
	case !w.Knows(unit):
		w.Admit(unit)
	case !w.Slot(unit, world.AsOf).IsNull() && belief.MomentOf(w.Slot(unit, world.AsOf)).Compare(written) > 0:
		return
	}
	w.Forget(unit)
	for _, a := range w.Schema.Class(value.Unit).Stored() {
		if held := state.Get(a.Name); !held.IsNull() {
			w.SetSlot(unit, a.Slot, held)
		}
	}
	g.stamp(v, unit, written)
}

func (g *Game) stamp(v *belief.Belief, unit *value.Ref, when belief.Moment) {
	if g.Rules.Post != nil {
		v.World.SetSlot(unit, world.AsOf, when.Record())
	}
}

// Give puts a unit under orders that have travelled to it, unless it has had later ones.
func (g *Game) Give(unit *value.Ref, orders value.Value) bool {
	w := g.World
	if orders.Get("written").IsNull() {
		fault.Raise("These are not orders. Give what the event order_sent gave.")
	}
	if value.Compare(w.Slot(unit, world.Written), orders.Get("written")) > 0 {
		return false
	}
	g.scheduled = g.takeUp(g.scheduled, unit, orders)
	return true
}
