package engine

import (
	"slices"

	"warden/engine/internal/belief"
	"warden/engine/internal/rules"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/internal/english"
	"warden/internal/fault"
)

// This file has a formation act for its members: it passes orders down to them, and takes them along to a new
// commander. The tree itself is in package rules.

// passDown gives a formation's order to the members that can carry it out, and says so as its fate.
// A main order takes the place of the one that the formation had, which is left with none.
func (g *Game) passDown(formation *value.Ref, order belief.Order, declared *rules.Order) {
	w := g.world
	order.Note = w.Slot(formation, world.Note).Text()
	takers := g.takersUnder(formation, formation, order)
	if !declared.Besides {
		g.endOrder(formation)
		g.fire(rules.OrderBegins, formation.Value())
	}
	var names []string
	for _, taken := range takers {
		names = append(names, w.Show(taken.Unit))
		g.givePassedOrder(taken)
	}
	fate := "none of its units could carry it out"
	if len(names) > 0 {
		fate = "passed to " + english.Series(names, "and")
	} else if !declared.Besides {
		g.abandonPlan(formation, fate)
	}
	w.SetSlot(formation, world.Fate, value.OfText(fate))
}

// takersUnder lists a formation's order as it is for each member that takes it, of those under one unit of the
// formation. Whether a member can is judged as it would be on a sheet, by what its commander believes, but from
// where it really is. A member that is sent somewhere takes those under it along, so they get no order of their own.
func (g *Game) takersUnder(unit, formation *value.Ref, order belief.Order) (takers []belief.Order) {
	w, tree := g.world, g.rules.Formations
	writer := g.beliefs[w.Slot(formation, world.Commander).Ref().Index]
	for _, member := range tree.Members(w, unit) {
		if tree.ParentOf(w, member.Ref()) != unit || !tree.MemberObeys(w, member.Ref(), formation) {
			continue
		}
		own := order
		own.Unit = member
		takesIt := false
		if !tree.IsFormation(w, member.Ref()) {
			at := w.Slot(member.Ref(), world.At)
			writer.SupposingAt(member.Ref(), at, func() { takesIt = writer.Check(&own) == nil })
		}
		if takesIt {
			takers = append(takers, own)
		}
		if !takesIt || g.rules.Order(order.Name).Route == nil {
			takers = append(takers, g.takersUnder(member.Ref(), formation, order)...)
		}
	}
	return takers
}

// givePassedOrder puts a member under an order of its formation, which has its effects in a task of its own.
func (g *Game) givePassedOrder(order belief.Order) {
	record := order.AddTo(value.Null()).With(rules.PassedDown, value.OfBool(true))
	if order.Besides {
		g.scheduled = g.appendBesidesTasks(g.scheduled, order.Unit.Ref(), record)
		return
	}
	g.putUnderOrders(order.Unit.Ref(), record)
	g.schedule(g.orderTask(order.Unit))
}

// shapesTree reports whether to set an attribute of a thing may change the tree, or who commands a part of it.
func (g *Game) shapesTree(thing *value.Ref, a *world.Attribute) bool {
	tree := g.rules.Formations
	return tree != nil && thing.Class == value.Unit && (a == tree.Parent || changesHands(a))
}

func changesHands(a *world.Attribute) bool { return a.Slot == world.Commander || a.Slot == world.Side }

// setInTree is setAttribute for an attribute that shapesTree. It raises a fault for an impossible parent.
func (g *Game) setInTree(unit *value.Ref, a *world.Attribute, v value.Value) {
	for _, member := range g.goingWith(unit, a) {
		g.storeAttribute(member.Ref(), a, v)
	}
	g.storeAttribute(unit, a, v)
	if tree := g.rules.Formations; a == tree.Parent {
		fault.Check(tree.CheckParent(g.world, unit))
	}
}

// goingWith lists the members that change hands with a unit when an attribute of it is set: none, unless it is a
// formation. A commander's own unit, which is one that an attribute of his names, stays with him.
func (g *Game) goingWith(unit *value.Ref, a *world.Attribute) []value.Value {
	w, tree := g.world, g.rules.Formations
	if !changesHands(a) || !tree.IsFormation(w, unit) {
		return nil
	}
	commander := w.Slot(unit, world.Commander).Ref()
	return slices.DeleteFunc(tree.Members(w, unit), func(member value.Value) bool {
		names := func(a *world.Attribute) bool { return value.Identical(w.Get(commander, a), member) }
		return slices.ContainsFunc(w.Schema.Class(value.Commander).Stored(), names)
	})
}
