package engine

import (
	"slices"

	"warden/engine/internal/belief"
	"warden/engine/internal/shortcuts"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
)

// This file carries what is sent to a commander to his belief.
//
// Whatever is sent is an item: a record of whom it is "to", the "turn" and "time" of its writing, and one of these:
//
//	news         "text"
//	a sighting   "at", "side" and "fields"
//	a friend     those, with the ids of a "unit" and its "commander", either of which may be empty
//	a copy       "of" a thing, with some of its attributes in "copy"
//
// An item for a commander who hears at once reaches him when the transaction commits. One from a unit that is out of
// touch waits in that unit's bag. Rules move bags from unit to unit, and open them. Bags are saved with the game.

// inTouch reports whether a commander and a unit hear each other at once.
func (g *Game) inTouch(commander, unit *value.Ref) bool {
	if g.rules.Post == nil {
		return true
	}
	return !g.isCarrier(unit) && g.rules.Post.InTouch.Holds(g.world, commander.Value(), unit.Value())
}

// postItem addresses and dates an item, and sends it on its way.
func (g *Game) postItem(r reader, contents ...value.Field) {
	now := g.now()
	item := value.OfRecord(append(contents,
		value.Field{Name: "to", Value: r.Commander.Value()},
		value.Field{Name: "turn", Value: value.OfInt(now.Turn)},
		value.Field{Name: "time", Value: now.Time.Value()},
	))
	if r.hearsAtOnce() {
		g.onCommit(func() { g.receive(item, now) })
	} else {
		g.addToBag(r.via, item)
	}
}

// postSighting sends a sighting of a side. One of an ally or a neutral goes as word of a friend.
func (g *Game) postSighting(r reader, place, enemy, seen value.Value) {
	own := g.world.Slot(r.Commander, world.Side).Ref()
	if own != enemy.Ref() && !g.world.AreEnemies(own, enemy.Ref()) {
		g.postFriend(r, belief.Friend{}, place, enemy, seen)
		return
	}
	if r.hearsAtOnce() && !shortcuts.Off { // a shortcut: see outboxEntry
		g.outbox = append(g.outbox, outboxEntry{to: r.Belief, thing: place.Ref(), side: enemy.Ref(), value: seen})
		return
	}
	g.postItem(r,
		value.Field{Name: "at", Value: place},
		value.Field{Name: "side", Value: enemy},
		value.Field{Name: "fields", Value: seen},
	)
}

// postFriend sends word of troops that are not the enemy's. Of who, only the ids are read.
func (g *Game) postFriend(r reader, who belief.Friend, place, side, seen value.Value) {
	if g.options.Quiet { // nothing in play depends on it
		return
	}
	g.postItem(r,
		value.Field{Name: "unit", Value: value.OfText(who.Unit)},
		value.Field{Name: "commander", Value: value.OfText(who.Commander)},
		value.Field{Name: "at", Value: place},
		value.Field{Name: "side", Value: side},
		value.Field{Name: "fields", Value: seen},
	)
}

// postCopy sends some attributes of a thing. Of a unit it leaves out those that are zero, to keep bags small.
func (g *Game) postCopy(r reader, thing *value.Ref, attributes []*world.Attribute) {
	isUnit := thing.Class == value.Unit
	if !isUnit && r.hearsAtOnce() && !shortcuts.Off { // a shortcut: see outboxEntry
		for _, a := range attributes {
			if a.Derive == nil {
				v := g.world.Slot(thing, a.Slot)
				g.outbox = append(g.outbox, outboxEntry{to: r.Belief, thing: thing, attribute: a, value: v})
			}
		}
		return
	}
	var fields []value.Field
	for _, a := range attributes {
		if v := g.world.Slot(thing, a.Slot); !isUnit || !value.Equal(v, a.Type.Zero()) {
			fields = append(fields, value.Field{Name: a.Name, Value: v})
		}
	}
	g.postItem(r,
		value.Field{Name: "of", Value: thing.Value()},
		value.Field{Name: "copy", Value: value.OfRecord(fields)},
	)
}

// outboxEntry is something that happens outside the truth if a transaction commits.
//
// Any could be a function in do. But a sighting or a copied attribute that is heard at once has fields of its own, as a
// shortcut that saves making an item. release does with those just what receive does with the item, at the same moment.
type outboxEntry struct {
	do func()

	to        *belief.Belief
	thing     *value.Ref       // the thing that is copied, or the place of a sighting
	attribute *world.Attribute // set for a copy
	side      *value.Ref       // set for a sighting
	value     value.Value      // that of the attribute, or what is seen
}

// release does what has waited in the outbox for the commit.
func (g *Game) release(e *outboxEntry) {
	switch {
	case e.do != nil:
		e.do()
	case e.attribute != nil:
		e.to.World.SetSlot(e.thing, e.attribute.Slot, e.value)
	default:
		now := g.now()
		e.to.Sight(belief.Sighting{
			At:       e.thing.Value(),
			Side:     e.side.Value(),
			Seen:     now,
			Received: now,
			Fields:   e.value,
		})
	}
}

func (g *Game) addToBag(unit *value.Ref, items ...value.Value) {
	held := g.world.Slot(unit, world.Bag).Items()
	g.world.SetSlot(unit, world.Bag, value.OfList(slices.Concat(held, items)))
}

// emptyBag takes out and returns all that is in a unit's bag.
func (g *Game) emptyBag(unit *value.Ref) []value.Value {
	items := g.world.Slot(unit, world.Bag).Items()
	g.world.SetSlot(unit, world.Bag, value.OfList(nil))
	return items
}

// handOver moves what is in one unit's bag to another's. If to is nil, it is lost.
func (g *Game) handOver(from, to *value.Ref) {
	items := g.emptyBag(from)
	if to != nil {
		g.addToBag(to, items...)
	}
}

// deliverBag gives what is in a unit's bag to the commanders whom it is for.
func (g *Game) deliverBag(unit *value.Ref) {
	items := g.emptyBag(unit)
	now := g.now()
	g.onCommit(func() {
		for _, item := range items {
			g.receive(item, now)
		}
	})
}

// receive puts an item into the belief of the commander whom it is for. That cannot be taken back.
func (g *Game) receive(item value.Value, now belief.Moment) {
	b := g.beliefs[item.Get("to").Ref().Index]
	written := belief.MomentOf(item)
	switch copied := item.Get("of").Ref(); {
	case copied != nil && copied.Class == value.Unit:
		g.receiveUnit(b, copied, item.Get("copy"), written)
	case copied != nil:
		receiveAttributes(b, copied, item.Get("copy"))
	case item.Get("at").IsNull():
		b.Tell(belief.News{Moment: written, Received: now, Text: item.Get("text").Text()})
	case item.Get("unit").IsNull():
		b.Sight(sightingIn(item, now))
	default:
		unit, commander := item.Get("unit").Text(), item.Get("commander").Text()
		b.Hear(belief.Friend{Unit: unit, Commander: commander, Sighting: sightingIn(item, now)})
	}
}

func sightingIn(item value.Value, received belief.Moment) belief.Sighting {
	return belief.Sighting{
		At:       item.Get("at"),
		Side:     item.Get("side"),
		Seen:     belief.MomentOf(item),
		Received: received,
		Fields:   item.Get("fields"),
	}
}

// receiveAttributes takes a copy of a thing other than a unit. The rules may have been amended since it was written.
func receiveAttributes(b *belief.Belief, thing *value.Ref, copied value.Value) {
	class := b.World.Schema.Class(thing.Class)
	for _, field := range copied.Fields() {
		if a := class.Attribute(field.Name); a != nil && a.Derive == nil {
			b.World.SetSlot(thing, a.Slot, field.Value)
		}
	}
}

// receiveUnit takes a copy of a unit in place of all that is believed of it, unless that is of a later date.
func (g *Game) receiveUnit(b *belief.Belief, unit *value.Ref, copied value.Value, written belief.Moment) {
	believed := b.World
	if !believed.Knows(unit) {
		if len(copied.Fields()) == 0 {
			return // he has lost a unit that he never heard of
		}
		believed.Admit(unit)
	} else if asOf := believed.Slot(unit, world.AsOf); !asOf.IsNull() && belief.MomentOf(asOf).Compare(written) > 0 {
		return
	}
	believed.Forget(unit)
	for _, a := range believed.Schema.Class(value.Unit).Stored() {
		if v := copied.Get(a.Name); !v.IsNull() {
			believed.SetSlot(unit, a.Slot, v)
		}
	}
	g.setAsOf(b, unit, written)
}

// setAsOf dates what a commander believes of a unit. Without a post that is always up to date, and needs no date.
func (g *Game) setAsOf(b *belief.Belief, unit *value.Ref, when belief.Moment) {
	if g.rules.Post != nil {
		b.World.SetSlot(unit, world.AsOf, when.Record())
	}
}
