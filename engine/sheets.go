package engine

import (
	"slices"
	"strings"

	"warden/engine/internal/belief"
	"warden/engine/internal/reading"
	"warden/engine/internal/rules"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/engine/view"
	"warden/internal/fault"
)

// This file calls for orders, stores the commanders' sheets, and seals them. A sheet is kept in its writer's
// belief, and can be changed until it is sealed. orders.go then brings what was sealed into force.

// callForOrders stops the game to await orders, unless they would be for a turn outside the campaign.
func (g *Game) callForOrders(phase *rules.Phase) {
	turn := g.world.Turn
	if phase.ForNextTurn {
		turn++
	}
	if turn < 1 || turn > g.world.Calendar.Turns {
		return
	}
	g.state.Awaiting = turn
	g.lapseRolls()
	for b := range g.serving {
		b.OrdersTurn = turn
		b.OrdersOpen = true
		b.NewTurn = true
		g.due[b] = true
	}
}

func (g *Game) checkOrdersAreAwaited() {
	if g.state.Over {
		fault.Raise("The campaign is over, and takes no more orders.")
	}
	if g.state.Awaiting == 0 {
		fault.Raise("No orders are awaited just now. They can be given once the turn in play has been run to its end.")
	}
}

// takeOrders reads a commander's sheet against what he believes, and stores it.
func (g *Game) takeOrders(in Orders) {
	b := g.mustBelief(in.Commander)
	g.checkOrdersAreAwaited()
	fault.Check(reading.CheckStamp(b, in.Text))
	earlier := &belief.Sheet{}
	if in.Add && b.Sheet != nil {
		earlier = keepingItsReading(b)
	}
	additions := []string{in.Text}
	if in.Add && in.Text == "" && len(in.Confirm) > 0 {
		if b.Sheet == nil {
			fault.Raise("No orders are stored for %s, so there is nothing to confirm.", b.Commander.ID)
		}
		additions = nil
	}
	sheet := reading.ReadAgain(b, earlier, in.Confirm, additions...)
	sheet.Deputy = false
	hasStoredOrders := b.Sheet != nil && b.Sheet.HasOrders()
	if sheet.Unclear && hasStoredOrders {
		fault.Raise("This names no unit, so it does not replace the orders that are stored for %s. "+
			"To withdraw those, send the words %q.", b.Commander.ID, g.rules.NoOrders[0])
	}
	g.changed = true
	b.Sheet = sheet
}

// hasDeputy reports whether this run has the ruleset stand in for a commander, or for the Referee.
func (g *Game) hasDeputy(id string) bool { return g.run.Auto || slices.Contains(g.run.Deputies, id) }

// callDeputies has deputies write the sheets that this run leaves to them.
func (g *Game) callDeputies() {
	for b := range g.serving {
		if g.leavesSheetToDeputy(b) {
			b.Sheet = g.deputysSheet(b)
		}
	}
}

// leavesSheetToDeputy is true of a sheet that is missing. One that is unclear is replaced only for a commander named.
func (g *Game) leavesSheetToDeputy(b *belief.Belief) bool {
	if b.Sheet == nil {
		return g.hasDeputy(b.Commander.ID)
	}
	return b.Sheet.Unclear && slices.Contains(g.run.Deputies, b.Commander.ID)
}

// deputysSheet has a commander's orders written by chance or by the ruleset's deputy, from his belief alone.
func (g *Game) deputysSheet(b *belief.Belief) *belief.Sheet {
	desk := b.ClearDesk(g.state.Seed)
	if g.run.Random {
		desk.GiveAtRandom()
	} else {
		wrote := g.scripts.deputise(desk)
		if !wrote {
			g.warn("%s has no deputy, so %s gives no orders.", g.rules.Name, b.Commander.ID)
		}
	}
	if len(desk.Written.Orders) == 0 {
		desk.Written.Orders = nil // so that it is saved in the same bytes, whether or not the desk was used before
	}
	for _, line := range desk.Printed {
		g.noteForReport(nil, "%s", line)
	}
	if !g.options.Quiet {
		desk.Written.Texts = []string{b.Text(desk.Written.AllOrders(b.World))}
	}
	return &desk.Written
}

// sealOrders closes everyone's orders, so that the game can go on.
func (g *Game) sealOrders() {
	if !g.options.Quiet {
		g.outcome.Sealed = map[string]*view.Sheet{}
	}
	g.transact(func() { // it asks no question, so it always commits
		for b := range g.serving {
			g.sealSheet(b)
		}
	})
	g.state.Awaiting = 0
	g.state.Withheld = nil
}

// sealSheet takes a commander's sheet from him, and puts its orders and letters where bringOrdersIntoForce finds them.
func (g *Game) sealSheet(b *belief.Belief) {
	sheet := b.Sheet
	if sheet != nil && !g.options.Quiet {
		g.outcome.Sealed[b.Commander.ID] = viewOf(b).Sheet()
	}
	b.Sheet = nil
	b.OrdersOpen = false
	isIdle := sheet == nil || sheet.Deputy && !sheet.HasOrders()
	if g.keepsNews() && (!isIdle || !b.Excused) {
		g.acknowledge(b.Commander.Value(), sheet)
	}
	if sheet == nil {
		return
	}
	for _, letter := range sheet.Letters {
		if !slices.Contains(g.state.Withheld, letter) {
			g.state.Letters = append(g.state.Letters, letter)
		}
	}
	g.sealDealings(b, sheet.Dealings)
	for _, unit := range b.Units() {
		g.sealOrdersOf(unit, b, sheet)
	}
}

// acknowledge tells a commander if his sheet was missing or was written by a deputy, and of each line that was refused.
func (g *Game) acknowledge(commander value.Value, sheet *belief.Sheet) {
	date := g.world.Calendar.Words(g.state.Awaiting)
	if sheet == nil {
		g.tell(commander, "No orders came from you for "+date+".")
		return
	}
	if sheet.Deputy {
		g.tell(commander, "A deputy wrote your orders for "+date+".")
	}
	for _, problem := range sheet.Problems {
		if problem.IsError() {
			g.tellOfError(commander, sheet, problem)
		}
	}
}

// tellOfError tells a commander that a line of his sheet has given no order, and why.
func (g *Game) tellOfError(commander value.Value, sheet *belief.Sheet, problem belief.Problem) {
	what, reason := "was refused", problem.Message
	if strings.HasPrefix(problem.Reading, belief.NotePrefix) {
		what = "gave no order"
	} else if problem.Reading != "" {
		what, reason = "was in doubt", "This reading was not confirmed, so it was not carried out: "+problem.Reading
	}
	outcome := ""
	unit := g.world.Lookup(value.Unit, problem.Unit)
	if unit != nil && len(sheet.For(unit)) == 0 {
		outcome = g.world.Name(unit) + " got no order. "
	}
	g.tell(commander, outcome+"This line of your orders for "+g.world.Calendar.Words(g.state.Awaiting)+" "+what+
		`: "`+problem.Text+`". `+reason)
	if unit != nil {
		g.noteFrom(g.rules.Origins[problem.Rule], []value.Value{unit.Value()},
			"An order to %s is refused: %s", g.world.Name(unit), reason)
	}
}

// sealOrdersOf makes one record of a unit's orders. Without a post it goes straight into the unit's slot Sealed.
// With one it waits in Outgoing, since the unit may be far off, or no longer under the commander who wrote it.
func (g *Game) sealOrdersOf(unit value.Value, writer *belief.Belief, sheet *belief.Sheet) {
	orders := sheet.For(unit.Ref())
	sealed := recordOfOrders(orders)
	if sealed.IsNull() || g.keepsRefereesOrder(unit.Ref(), sealed, sheet.Deputy) {
		return
	}
	if g.rules.Post == nil {
		g.world.SetSlot(unit.Ref(), world.Sealed, sealed)
		return
	}
	g.state.Outgoing = append(g.state.Outgoing, value.OfList([]value.Value{
		sentUnit:       unit,
		sentCommander:  writer.Commander.Value(),
		sentBelievedAt: writer.World.Slot(unit.Ref(), world.At),
		sentOrders:     sealed.With("written", value.OfInt(g.state.Awaiting)),
		sentText:       value.OfText(strings.TrimSpace(writer.Text(orders))),
	}))
}

// recordOfOrders returns the record of one unit's orders. It is null if they only say to do nothing.
func recordOfOrders(orders []belief.Order) value.Value {
	record := value.Null()
	for _, order := range orders {
		if order.Name != world.NoOrders || order.Note != "" {
			record = order.AddTo(record)
		}
	}
	return record
}

// The indexes in each list of Outgoing, which is what the event order_sent is given.
const (
	sentUnit = iota
	sentCommander
	sentBelievedAt // where he believes the unit to be
	sentOrders
	sentText
)
