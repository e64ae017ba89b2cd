package engine

import (
	"slices"

	"warden/engine/fault"
	"warden/engine/rules"
	"warden/engine/value"
	"warden/engine/view"
	"warden/engine/world"
)

// Orders is the input that stores a commander's order sheet.
type Orders struct {
	Commander string `json:"commander"`
	Text      string `json:"text"`
	// Add adds to the sheet that is stored, where otherwise it is replaced.
	Add bool `json:"add,omitempty"`
}

func (g *Game) takeOrders(in Orders) {
	v := g.mustView(in.Commander)
	switch {
	case g.Over:
		fault.Raise("The campaign is over, and takes no more orders.")
	case g.Awaiting == 0:
		fault.Raise("No orders are awaited just now. They can be given once the turn in play has been run to its end.")
	}
	fault.Check(v.CheckStamp(in.Text))
	var texts []string
	if in.Add && v.Sheet != nil {
		texts = slices.Clone(v.Sheet.Texts)
	}
	v.Sheet = v.Read(append(texts, in.Text)...)
}

func (g *Game) callForOrders(phase *rules.Phase) {
	turn := g.World.Turn
	if phase.ForNextTurn {
		turn++
	}
	if turn < 1 || turn > g.World.Calendar.Turns {
		return
	}
	g.Awaiting = turn
	g.lapseRolls()
	for _, v := range g.Views {
		v.OrdersTurn, v.OrdersOpen, g.due[v] = turn, true, true
	}
}

func (g *Game) deputises(commander string) bool {
	return g.run.Auto || slices.Contains(g.run.Deputies, commander)
}

// seal closes the orders, and reports false if it must wait for some.
func (g *Game) seal() bool {
	for _, v := range g.Views {
		if v.Sheet == nil && g.deputises(v.Commander.ID) {
			v.Sheet = g.deputy(v)
		}
	}
	if !g.run.Force && slices.ContainsFunc(g.Views, (*view.View).OwesOrders) {
		return false
	}
	g.Log.Sealed = map[string]*view.Sheet{}
	g.attempt(func() {
		for _, v := range g.Views {
			g.sealSheet(v)
		}
	}, true)
	g.Awaiting = 0
	return true
}

func (g *Game) deputy(v *view.View) *view.Sheet {
	desk := view.NewDesk(v, g.Seed)
	if g.run.Random {
		desk.GiveAtRandom()
	} else if !g.scripts.Deputy(desk) {
		g.warn("%s has no deputy, so %s gives no orders.", g.Rules.Name, v.Commander.ID)
	}
	desk.Written.Texts = []string{v.Text(desk.Written.Orders)}
	return &desk.Written
}

func (g *Game) sealSheet(v *view.View) {
	sheet, commander := v.Sheet, v.Commander.Value()
	v.Sheet, v.OrdersOpen = nil, false
	date := g.World.Calendar.Words(g.Awaiting)
	if sheet == nil {
		g.Tell(commander, "No orders came from you for "+date+".")
		return
	}
	g.Log.Sealed[v.Commander.ID] = sheet
	if sheet.Deputy {
		g.Tell(commander, "A deputy wrote your orders for "+date+".")
	}
	for _, problem := range sheet.Problems {
		if problem.IsError() {
			g.Tell(commander, "This line of your orders for "+date+" was refused: \""+problem.Text+"\". "+problem.Message)
			if unit := g.World.Lookup(value.Unit, problem.Unit); unit != nil {
				g.explain(g.Rules.Origins[problem.Rule], []value.Value{unit.Value()}, "An order to %s is refused: %s", g.World.Name(unit), problem.Message)
			}
		}
	}
	for _, order := range sheet.Orders {
		if order.Name != world.NoOrders || order.Note != "" {
			g.World.SetSlot(order.Unit.Ref(), world.Sealed, order.Record())
		}
	}
}

// bringOrdersIntoForce ends the old orders, and gives each new one a task for its effects.
func (g *Game) bringOrdersIntoForce() {
	w, none := g.World, value.OfText(world.NoOrders)
	for _, item := range w.All(value.Unit).Items() {
		unit := item.Ref()
		sealed := w.Slot(unit, world.Sealed)
		w.SetSlot(unit, world.LastOrder, w.Slot(unit, world.Order))
		w.SetSlot(unit, world.Ordered, sealed)
		w.SetSlot(unit, world.Sealed, value.Null())
		w.SetSlot(unit, world.Fate, sealed.Get("cancelled"))
		w.SetSlot(unit, world.Route, value.OfList(nil))
		w.SetSlot(unit, world.Note, sealed.Get("note"))
		if g.Rules.Order(sealed.Get("order").Text()) == nil || !sealed.Get("cancelled").IsNull() {
			w.SetSlot(unit, world.Order, none)
			w.SetSlot(unit, world.Args, value.Null())
			continue
		}
		w.SetSlot(unit, world.Order, sealed.Get("order"))
		w.SetSlot(unit, world.Args, sealed.Get("args"))
		g.schedule(task{Time: w.Time, Stage: ruleStage, Do: doOrder, Args: []value.Value{item}})
	}
}

func (g *Game) beginOrder(unit *value.Ref) {
	w := g.World
	order := g.Rules.Order(w.Slot(unit, world.Order).Text())
	if order == nil || !w.Slot(unit, world.Exists).Bool() {
		return
	}
	g.encounter = g.whereabouts(unit.Value())
	given := order.Given(unit, w.Slot(unit, world.Args))
	if w.Explain != nil {
		g.explain(order.Rule.Origin, given, "%s is ordered: %s", w.Name(unit), view.Words(g.Rules, w, view.OrderOf(unit.Value(), w.Slot(unit, world.Ordered))))
	}
	if order.Route != nil {
		route, err := w.Coerce(world.ListOf(world.Of(value.Place)), order.Route.Eval(w, given...))
		if err != nil {
			panic(fault.At(order.Route.Where, "%s", err))
		}
		w.SetSlot(unit, world.Route, route)
	}
	g.apply(order.Rule, given)
	g.fire(rules.OrderBegins, unit.Value())
}

// CancelOrder cancels a unit's sealed order, and ends the march that it is on.
func (g *Game) CancelOrder(unit *value.Ref, reason string) {
	w := g.World
	g.Halt(unit)
	w.SetSlot(unit, world.Route, value.OfList(nil))
	if sealed := w.Slot(unit, world.Sealed); !sealed.IsNull() {
		w.SetSlot(unit, world.Sealed, sealed.With("cancelled", value.OfText("cancelled: "+reason)))
		g.Explain([]value.Value{unit.Value()}, "The sealed order of %s is cancelled: %s", w.Name(unit), reason)
	}
}
