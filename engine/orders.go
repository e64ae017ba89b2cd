package engine

import (
	"slices"
	"strings"

	"warden/engine/internal/belief"
	"warden/engine/internal/expr"
	"warden/engine/internal/rules"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/internal/fault"
)

// This file brings sealed orders into force, and ends them.
//
// A unit's orders for a turn are one record. It has the main order in "order", "args" and "note", and a list of those
// given "besides". It also has the turn for which it was "written" if it may travel, and a fate if it is "cancelled".
// If it is a plan, the later steps are in "then": see orders_plans.go.

// bringOrdersIntoForce is the job that opens a carry-out phase. After any diplomacy, it puts each unit under its sealed
// orders, and makes the tasks for their effects. Then it makes those that send off letters and travelling orders.
func (g *Game) bringOrdersIntoForce() {
	w := g.world
	g.carryOutDiplomacy()
	travelling := g.handOrdersToThoseInTouch()
	g.takeUpSealedOrders()
	for _, sent := range travelling {
		g.schedule(task{Time: w.Time, Stage: ruleStage, Do: rules.OrderSent, Args: sent.Items()})
	}
	for _, letter := range g.state.Letters {
		from := w.MustLookup(value.Commander, letter.From)
		to := w.MustLookup(value.Commander, letter.To)
		// Its later lines are set in, so that in a report none can pass for other news, or for another's letter.
		text := strings.ReplaceAll(letter.Text, "\n", "\n  ")
		args := []value.Value{from.Value(), to.Value(), value.OfText(text)}
		g.schedule(task{Time: w.Time, Stage: ruleStage, Do: rules.LetterSent, Args: args})
	}
	g.onCommit(func() {
		g.state.Letters = nil
		g.state.Outgoing = nil
	})
}

// handOrdersToThoseInTouch gives the orders in Outgoing to the units that hear at once, and returns the rest.
func (g *Game) handOrdersToThoseInTouch() (travelling []value.Value) {
	for _, sent := range g.state.Outgoing {
		parts := sent.Items()
		unit, commander := parts[sentUnit].Ref(), parts[sentCommander].Ref()
		if g.serves(unit, commander) && g.inTouch(commander, unit) {
			g.world.SetSlot(unit, world.Sealed, parts[sentOrders])
		} else {
			travelling = append(travelling, sent)
		}
	}
	return travelling
}

// takeUpSealedOrders puts every unit under what is sealed for it. The tasks of the orders that are
// given besides come first, as the ruleset lists those orders. Those of the main orders follow, by unit.
func (g *Game) takeUpSealedOrders() {
	w := g.world
	firstTask := len(g.scheduled)
	var besides []task
	for _, item := range w.All(value.Unit).Items() {
		unit := item.Ref()
		sealed := w.Slot(unit, world.Sealed)
		w.SetSlot(unit, world.LastOrder, w.Slot(unit, world.Order))
		w.SetSlot(unit, world.Sealed, value.Null())
		mainBegins := g.putUnderOrders(unit, sealed)
		besides = g.appendBesidesTasks(besides, unit, sealed)
		if mainBegins {
			g.schedule(g.orderTask(item))
		}
	}
	rank := func(t task) int { return slices.Index(g.rules.Orders, g.orderNamed(t.Args[1].Get("order"))) }
	slices.SortStableFunc(besides, func(a, b task) int { return rank(a) - rank(b) })
	g.scheduled = slices.Insert(g.scheduled, firstTask, besides...)
}

// giveTravelledOrders puts a unit under orders that have reached it. It reports false if it has had later ones.
func (g *Game) giveTravelledOrders(unit *value.Ref, orders value.Value) bool {
	written := orders.Get("written")
	if written.IsNull() {
		fault.Raise("These are not orders. Give what the event order_sent gave.")
	}
	if value.Compare(g.world.Slot(unit, world.Written), written) > 0 {
		return false
	}
	g.takeUp(unit, orders)
	return true
}

// takeUp puts a unit under a record of orders, and makes the tasks for their effects.
func (g *Game) takeUp(unit *value.Ref, orders value.Value) {
	mainBegins := g.putUnderOrders(unit, orders)
	g.scheduled = g.appendBesidesTasks(g.scheduled, unit, orders)
	if mainBegins {
		g.schedule(g.orderTask(unit.Value()))
	}
}

// orderNamed returns the ruleset's order of some name. It is nil for null, and for the name that means no order.
func (g *Game) orderNamed(name value.Value) *rules.Order { return g.rules.Order(name.Text()) }

func isCancelled(orders value.Value) bool { return !orders.Get("cancelled").IsNull() }

// putUnderOrders writes a record of orders, which may be null, into a unit's slots, and reports whether that gives it a
// new main order. The order that it had is ended, unless that is a standing one and the record has no main order.
func (g *Game) putUnderOrders(unit *value.Ref, orders value.Value) (mainBegins bool) {
	w := g.world
	if written := orders.Get("written"); !written.IsNull() {
		w.SetSlot(unit, world.Written, written)
	}
	w.SetSlot(unit, world.Fate, orders.Get("cancelled"))
	hasMain := g.orderNamed(orders.Get("order")) != nil
	if g.rules.Plans.IsAllowed() && !orders.Get(rules.Then).IsNull() {
		orders = g.beginningNow(orders)
		g.endOrder(unit) // even if the first step is one that is given besides
	} else if !hasMain && g.orderStands(unit) {
		w.SetSlot(unit, world.Ordered, w.Slot(unit, world.Ordered).With("besides", orders.Get("besides")))
		return false
	}
	// A unit that had no order and gets none may be on a route that a rule gave it, and that goes on.
	if hasMain || w.Slot(unit, world.Order).Text() != world.NoOrders {
		g.endOrder(unit)
	}
	w.SetSlot(unit, world.Ordered, orders)
	w.SetSlot(unit, world.Note, orders.Get("note"))
	if !hasMain || isCancelled(orders) {
		return false
	}
	w.SetSlot(unit, world.Order, orders.Get("order"))
	w.SetSlot(unit, world.Args, orders.Get("args"))
	return true
}

// orderStands reports whether a unit's order goes on if it is given no other.
func (g *Game) orderStands(unit *value.Ref) bool {
	if g.hasPlan(unit) {
		return true
	}
	order := g.orderNamed(g.world.Slot(unit, world.Order))
	if order == nil || !order.Standing {
		return false
	}
	hasArrived := order.Route != nil && len(g.world.Slot(unit, world.Route).Items()) == 0
	return !hasArrived || order.Stays
}

// appendBesidesTasks adds a task for each order that a record gives a unit besides its main one.
func (g *Game) appendBesidesTasks(tasks []task, unit *value.Ref, orders value.Value) []task {
	if isCancelled(orders) {
		return tasks
	}
	for _, order := range orders.Get("besides").Items() {
		tasks = append(tasks, g.orderTask(unit.Value(), order))
	}
	return tasks
}

func (g *Game) orderTask(args ...value.Value) task {
	return task{Time: g.world.Time, Stage: ruleStage, Do: doOrder, Args: g.world.Scratch.Keep(args...)}
}

// beginOrder is the task that has the effects of one order. Its args are as doOrder says.
func (g *Game) beginOrder(args []value.Value) {
	w, unit := g.world, args[0].Ref()
	order := g.orderOfTask(args)
	declared := g.rules.Order(order.Name)
	if declared == nil || !g.inPlay(unit) {
		return
	}
	g.encounter = g.encounterOf(unit.Value())
	given := declared.Given(w, unit, order.Args)
	if g.keepsWorking() {
		words := belief.Words(g.rules, w, order)
		g.noteFrom(declared.Rule.Origin, given, "%s is ordered: %s", g.nameWithID(unit), words)
	}
	if g.rules.Formations.PassesDown(w, unit, declared) {
		g.passDown(unit, order, declared)
		return
	}
	if declared.Route != nil {
		g.marchAsOrdered(unit, declared.Route, given)
	}
	g.applyRule(declared.Rule, given)
	if !declared.Besides {
		g.fire(rules.OrderBegins, given[:1]...)
	}
}

// orderOfTask returns the order in a task's record if it has one, and otherwise its unit's main order.
func (g *Game) orderOfTask(args []value.Value) belief.Order {
	unit := args[0]
	if len(args) > 1 {
		return belief.OrdersOf(unit, args[1])[0]
	}
	return belief.Order{
		Unit: unit,
		Name: g.world.Slot(unit.Ref(), world.Order).Text(),
		Args: g.world.Slot(unit.Ref(), world.Args),
	}
}

// marchAsOrdered sets a unit on the route of its order. That is found on the
// map as its commander believes it to be, but from where the unit really is.
func (g *Game) marchAsOrdered(unit *value.Ref, routeExpr *expr.Expr, given []value.Value) {
	w := g.world
	commander := w.Slot(unit, world.Commander).Ref()
	from := w.Slot(unit, world.At)
	vars := append(make([]value.Value, 0, 12), given...)
	vars = append(vars, from)
	found := routeExpr.Eval(g.beliefs[commander.Index].World, vars...)
	route, err := w.Coerce(g.unitAttributes()[world.Route].Type, found)
	if err != nil {
		panic(fault.At(routeExpr.Where, "%s", err))
	}
	g.march(unit, route)
	if found.IsNull() {
		w.SetSlot(unit, world.Fate, value.OfText("knew of no way there from "+w.Show(from)))
	}
}

// endOrder leaves a unit with no order and no route.
func (g *Game) endOrder(unit *value.Ref) {
	g.world.SetSlot(unit, world.Order, value.OfText(world.NoOrders))
	g.world.SetSlot(unit, world.Args, value.Null())
	g.abandonMarch(unit)
}

// cancelOrder cancels a unit's sealed order, and ends any march, standing order or plan that it is under.
func (g *Game) cancelOrder(unit *value.Ref, reason string) {
	w := g.world
	if planner := g.plannerOf(unit); planner != nil {
		g.abandonPlan(planner, reason)
	}
	if order := g.orderNamed(w.Slot(unit, world.Order)); order != nil && order.Standing {
		g.endOrder(unit)
		w.SetSlot(unit, world.Fate, value.OfText("ended: "+reason))
	}
	g.abandonMarch(unit)
	sealed := w.Slot(unit, world.Sealed)
	if sealed.IsNull() {
		return
	}
	w.SetSlot(unit, world.Sealed, sealed.With("cancelled", value.OfText("cancelled: "+reason)))
	if g.keepsWorking() {
		g.note([]value.Value{unit.Value()}, "The sealed order of %s is cancelled: %s", w.Name(unit), reason)
	}
}
