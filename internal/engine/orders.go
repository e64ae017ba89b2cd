package engine

import (
	"slices"
	"strings"

	"warden/internal/engine/belief"
	"warden/internal/engine/reading"
	"warden/internal/engine/rules"
	"warden/internal/engine/value"
	"warden/internal/engine/world"
	"warden/internal/fault"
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
	fault.Check(reading.CheckStamp(v, in.Text))
	var texts []string
	if in.Add && v.Sheet != nil {
		texts = slices.Clone(v.Sheet.Texts)
	}
	sheet := reading.Read(v, append(texts, in.Text)...)
	if sheet.Unclear && v.Sheet != nil && len(v.Sheet.Orders) > 0 {
		fault.Raise("This names no unit, so it does not replace the orders that are stored for %s. To withdraw those, send the words %q.",
			v.Commander.ID, g.Rules.NoOrders[0])
	}
	v.Sheet = sheet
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
		if v.Sheet == nil && g.run.Auto || (v.Sheet == nil || v.Sheet.Unclear) && slices.Contains(g.run.Deputies, v.Commander.ID) {
			v.Sheet = g.deputy(v)
		}
	}
	if !g.run.Force && slices.ContainsFunc(g.Views, (*belief.Belief).OwesOrders) {
		return false
	}
	if !g.Quiet {
		g.Log.Sealed = map[string]*belief.Sheet{}
	}
	g.attempt(func() {
		for _, v := range g.Views {
			g.sealSheet(v)
		}
	}, true)
	g.Awaiting = 0
	return true
}

func (g *Game) deputy(v *belief.Belief) *belief.Sheet {
	desk := belief.NewDesk(v, g.Seed)
	if g.run.Random {
		desk.GiveAtRandom()
	} else if !g.scripts.Deputy(desk) {
		g.warn("%s has no deputy, so %s gives no orders.", g.Rules.Name, v.Commander.ID)
	}
	for _, line := range desk.Printed {
		g.Print(nil, line)
	}
	if !g.Quiet {
		desk.Written.Texts = []string{v.Text(desk.Written.Orders)}
	}
	return &desk.Written
}

func (g *Game) sealSheet(v *belief.Belief) {
	sheet, commander := v.Sheet, v.Commander.Value()
	v.Sheet, v.OrdersOpen = nil, false
	date := ""
	if g.keepsNews() {
		date = g.World.Calendar.Words(g.Awaiting)
	}
	if sheet == nil {
		g.Tell(commander, "No orders came from you for "+date+".")
		return
	}
	if g.Letters = append(g.Letters, sheet.Letters...); !g.Quiet {
		g.Log.Sealed[v.Commander.ID] = sheet
	}
	if sheet.Deputy && g.keepsNews() {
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
	for _, unit := range v.Units() {
		orders, sealed := sheet.For(unit.Ref()), value.Null()
		for _, order := range orders {
			if order.Name != world.NoOrders || order.Note != "" {
				sealed = order.AddTo(sealed)
			}
		}
		switch {
		case sealed.IsNull():
		case g.Rules.Post == nil:
			g.World.SetSlot(unit.Ref(), world.Sealed, sealed)
		default: // the unit may be far off, or no longer his
			g.Outgoing = append(g.Outgoing, value.OfList([]value.Value{unit, commander, v.World.Slot(unit.Ref(), world.At),
				sealed.With("written", value.OfInt(g.Awaiting)), value.OfText(strings.TrimSpace(v.Text(orders)))}))
		}
	}
}

// bringOrdersIntoForce ends the old orders that do not stand, and gives each new one
// a task for its effects: first those given besides, as the ruleset lists them.
func (g *Game) bringOrdersIntoForce() {
	w := g.World
	var first []task
	begun := len(g.scheduled)
	travelling := g.sortOutgoing()
	for _, item := range w.All(value.Unit).Items() {
		unit := item.Ref()
		sealed := w.Slot(unit, world.Sealed)
		w.SetSlot(unit, world.LastOrder, w.Slot(unit, world.Order))
		w.SetSlot(unit, world.Sealed, value.Null())
		for _, t := range g.takeUp(make([]task, 0, 4), unit, sealed) {
			if len(t.Args) > 1 {
				first = append(first, t)
			} else {
				g.schedule(t)
			}
		}
	}
	rank := func(t task) int { return slices.Index(g.Rules.Orders, g.Rules.Order(t.Args[1].Get("order").Text())) }
	slices.SortStableFunc(first, func(a, b task) int { return rank(a) - rank(b) })
	g.scheduled = slices.Insert(g.scheduled, begun, first...)
	for _, args := range travelling {
		g.schedule(task{Time: w.Time, Stage: ruleStage, Do: rules.OrderSent, Args: args.Items()})
	}
	for _, letter := range g.Letters {
		g.schedule(task{Time: w.Time, Stage: ruleStage, Do: rules.LetterSent, Args: []value.Value{
			w.MustLookup(value.Commander, letter.From).Value(), w.MustLookup(value.Commander, letter.To).Value(), value.OfText(letter.Text)}})
	}
	g.onCommit(func() { g.Letters, g.Outgoing = nil, nil })
}

// sortOutgoing hands their orders to the units that are in touch, and returns the rest.
func (g *Game) sortOutgoing() (travelling []value.Value) {
	w := g.World
	for _, sent := range g.Outgoing {
		unit, commander, orders := sent.Items()[0].Ref(), sent.Items()[1].Ref(), sent.Items()[3]
		if w.Slot(unit, world.Exists).Bool() && w.Slot(unit, world.Commander).Ref() == commander && g.inTouch(commander, unit) {
			w.SetSlot(unit, world.Sealed, orders)
		} else {
			travelling = append(travelling, sent)
		}
	}
	return travelling
}

// takeUp puts a unit under the orders in a record, which may be null, and adds the tasks for their effects.
func (g *Game) takeUp(tasks []task, unit *value.Ref, orders value.Value) []task {
	w := g.World
	if written := orders.Get("written"); !written.IsNull() {
		w.SetSlot(unit, world.Written, written)
	}
	add := func(args ...value.Value) {
		tasks = append(tasks, task{Time: w.Time, Stage: ruleStage, Do: doOrder, Args: w.Scratch.Keep(args...)})
	}
	cancelled := orders.Get("cancelled")
	w.SetSlot(unit, world.Fate, cancelled)
	main := g.Rules.Order(orders.Get("order").Text())
	if main == nil && g.stands(unit) {
		w.SetSlot(unit, world.Ordered, w.Slot(unit, world.Ordered).With("besides", orders.Get("besides")))
	} else {
		if main != nil || w.Slot(unit, world.Order).Text() != world.NoOrders { // a route that a rule gave it is no order, and goes on
			g.endOrder(unit)
		}
		w.SetSlot(unit, world.Ordered, orders)
		w.SetSlot(unit, world.Note, orders.Get("note"))
	}
	if !cancelled.IsNull() {
		return tasks
	}
	for _, besides := range orders.Get("besides").Items() {
		add(unit.Value(), besides)
	}
	if main != nil {
		w.SetSlot(unit, world.Order, orders.Get("order"))
		w.SetSlot(unit, world.Args, orders.Get("args"))
		add(unit.Value())
	}
	return tasks
}

// stands reports whether a unit's order goes on if it is given no other.
func (g *Game) stands(unit *value.Ref) bool {
	order := g.Rules.Order(g.World.Slot(unit, world.Order).Text())
	return order != nil && order.Standing && (order.Route == nil || order.Stays || len(g.World.Slot(unit, world.Route).Items()) > 0)
}

func (g *Game) endOrder(unit *value.Ref) {
	w := g.World
	w.SetSlot(unit, world.Order, value.OfText(world.NoOrders))
	w.SetSlot(unit, world.Args, value.Null())
	w.SetSlot(unit, world.Route, value.OfList(nil))
	w.SetSlot(unit, world.NextPlace, value.Null())
}

// beginOrder has the effects of a unit's main order, or of the one in a record if that is given too.
func (g *Game) beginOrder(args []value.Value) {
	w, unit := g.World, args[0].Ref()
	o := belief.Order{Unit: args[0], Name: w.Slot(unit, world.Order).Text(), Args: w.Slot(unit, world.Args)}
	if len(args) > 1 {
		o = belief.OrdersOf(args[0], args[1])[0]
	}
	order := g.Rules.Order(o.Name)
	if order == nil || !w.Slot(unit, world.Exists).Bool() {
		return
	}
	g.encounter = g.whereabouts(unit.Value())
	given := order.Given(w, unit, o.Args)
	if w.Explain != nil {
		g.explain(order.Rule.Origin, given, "%s is ordered: %s", g.label(unit), belief.Words(g.Rules, w, o))
	}
	if order.Route != nil {
		known := g.Views[w.Slot(unit, world.Commander).Ref().Index].World
		way := order.Route.Eval(known, append(append(make([]value.Value, 0, 12), given...), w.Slot(unit, world.At))...)
		route, err := w.Coerce(w.Schema.Class(value.Unit).Stored()[world.Route].Type, way)
		if err != nil {
			panic(fault.At(order.Route.Where, "%s", err))
		}
		if g.March(unit, route); way.IsNull() {
			w.SetSlot(unit, world.Fate, value.OfText("knew of no way there from "+w.Show(w.Slot(unit, world.At))))
		}
	}
	if g.apply(order.Rule, given); !order.Besides {
		g.fire(rules.OrderBegins, given[:1]...)
	}
}

// cancelOrder cancels a unit's sealed order, and ends any march or standing order that it is under.
func (g *Game) cancelOrder(unit *value.Ref, reason string) {
	w := g.World
	if order := g.Rules.Order(w.Slot(unit, world.Order).Text()); order != nil && order.Standing {
		g.endOrder(unit)
		w.SetSlot(unit, world.Fate, value.OfText("ended: "+reason))
	}
	w.SetSlot(unit, world.NextPlace, value.Null())
	w.SetSlot(unit, world.Route, value.OfList(nil))
	if sealed := w.Slot(unit, world.Sealed); !sealed.IsNull() {
		w.SetSlot(unit, world.Sealed, sealed.With("cancelled", value.OfText("cancelled: "+reason)))
		if w.Explain != nil {
			g.Explain([]value.Value{unit.Value()}, "The sealed order of %s is cancelled: %s", w.Name(unit), reason)
		}
	}
}
