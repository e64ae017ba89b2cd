package engine

import (
	"slices"
	"strings"

	"warden/engine/internal/belief"
	"warden/engine/internal/expr"
	"warden/engine/internal/rules"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/internal/english"
)

// This file takes units through their plans, which are orders of several steps.
//
// The steps that a unit has yet to begin are in the record of its latest orders, so a new order does away with them.
// They are struck out as soon as a step fails. So a unit with steps left and no order is ready for the next.

// firstWholeTurn is the field of a plan's record that has the first turn which its step has had from the start.
const firstWholeTurn = "first_whole_turn"

func (g *Game) hasPlan(unit *value.Ref) bool {
	return g.rules.Plans.IsAllowed() && len(rules.StepsLeft(g.world, unit).Items()) > 0
}

// beginningNow returns a record of orders that has steps to follow, as a unit that takes it up now is to keep it.
func (g *Game) beginningNow(orders value.Value) value.Value {
	if isCancelled(orders) {
		return orders.With(rules.Then, value.Null())
	}
	turn := g.world.Turn
	if g.world.Time != g.world.Calendar.Dawn {
		turn++
	}
	return orders.With(firstWholeTurn, value.OfInt(turn))
}

// advancePlans looks at every plan, if it is the end of an instant in which
// orders are being carried out. It reports whether that has changed anything.
func (g *Game) advancePlans() (changed bool) {
	w, kind := g.world, g.rules.Phases[g.state.Phase].Kind
	isActive := (kind == rules.CarryOutPhase || kind == rules.MovementPhase) && g.state.Job > openingJob
	if !isActive || g.hasTaskAt(w.Time) {
		return false
	}
	g.transact(func() { // it asks no question, so it always commits
		g.origin = g.rules.Plans.Origin
		for _, unit := range w.All(value.Unit).Items() {
			if g.hasPlan(unit.Ref()) {
				changed = g.advancePlan(unit.Ref()) || changed
			}
		}
	})
	return changed
}

func (g *Game) hasTaskAt(time value.Number) bool {
	return slices.ContainsFunc(g.state.Agenda, func(t task) bool { return t.Time == time })
}

// advancePlan begins a unit's next step if that is due, or ends a plan that has failed. It reports whether it did.
func (g *Game) advancePlan(unit *value.Ref) (acted bool) {
	w, plans := g.world, g.rules.Plans
	next, _ := belief.RestOfPlan(w, unit)
	done, failed := g.judgeStep(unit, unit)
	freeAt := g.earliestStart(unit)
	switch {
	case failed:
		g.abandonPlan(unit, w.Slot(unit, world.Fate).Text())
	case !done || g.holdsQuietly(plans.Waits, unit.Value(), value.OfText(next.Name)):
		return false
	case freeAt == w.Time:
		g.beginStep(next)
	case g.hasTaskAt(freeAt):
		return false
	default: // the clock stops only for a task
		g.schedule(task{Time: freeAt, Stage: departureStage, Do: doDeparture, Args: []value.Value{unit.Value()}})
	}
	return true
}

// judgeStep tells whether the order that a unit is under has done its job, and whether it never will.
// That order is a step in the plan of planner, which is the unit itself or its formation.
func (g *Game) judgeStep(unit, planner *value.Ref) (done, failed bool) {
	w := g.world
	order := g.orderNamed(w.Slot(unit, world.Order))
	if order == nil {
		return !g.membersAreAtWork(unit), false
	}
	step := g.rules.Plans.Step(order)
	turns := max(0, w.Turn-w.Slot(planner, world.Ordered).Get(firstWholeTurn).Number().Int())
	given := []value.Value{unit.Value(), w.Slot(unit, world.Args), value.OfInt(turns)}
	return g.holdsQuietly(step.Done, given...), g.holdsQuietly(step.Failed, given...)
}

// membersAreAtWork reports whether a unit is a formation whose step has been passed down, and is not yet done by all.
func (g *Game) membersAreAtWork(unit *value.Ref) bool {
	w, tree := g.world, g.rules.Formations
	return tree.IsFormation(w, unit) && slices.ContainsFunc(tree.Members(w, unit), func(member value.Value) bool {
		if !g.worksForFormation(member.Ref(), unit) {
			return false
		}
		done, _ := g.judgeStep(member.Ref(), unit)
		return !done
	})
}

// worksForFormation reports whether a member is under an order that a formation has passed down, as its latest.
func (g *Game) worksForFormation(member, formation *value.Ref) bool {
	w := g.world
	wasPassedDown := w.Slot(member, world.Ordered).Get(rules.PassedDown).Bool()
	return wasPassedDown && value.Equal(w.Slot(member, world.Order), w.Slot(formation, world.Ordered).Get("order"))
}

// holdsQuietly is false of a nil condition. It shows no working, which would be repeated at every instant.
func (g *Game) holdsQuietly(condition *expr.Expr, given ...value.Value) bool {
	explain := g.world.Explain
	g.world.Explain = nil
	defer func() { g.world.Explain = explain }()
	return condition != nil && condition.Holds(g.world, given...)
}

// beginStep puts a unit under what is left of its plan, unless the first step of that cannot be given after all.
func (g *Game) beginStep(rest belief.Order) {
	w, unit, order := g.world, rest.Unit.Ref(), g.rules.Order(rest.Name)
	if order == nil || order.Forbidden != nil {
		g.abandonPlan(unit, "the rules no longer allow its next step")
		return
	}
	if g.rules.Plans.Step(order).JudgedWhenDue && !g.rules.Formations.PassesDown(w, unit, order) {
		if unmet, message, _ := rules.Unmet(order.Requirements, w, order.Given(w, unit, rest.Args)...); unmet != nil {
			g.abandonPlan(unit, message)
			return
		}
	}
	g.tell(rest.Unit, w.Name(unit)+", at "+w.Show(w.Slot(unit, world.At))+", goes on to the next step of its plan: "+
		belief.Words(g.rules, w, rest.Steps()[0])+".")
	rest.Besides = order.Besides
	g.endOrder(unit)
	g.dropSteps(unit)
	g.takeUp(unit, rest.AddTo(value.Null()))
}

// finishOrder ends a unit's order on behalf of a rule. Unless its fate is a success, that is the end of any plan too.
func (g *Game) finishOrder(unit *value.Ref, fate value.Value) {
	w := g.world
	if planner := g.plannerOf(unit); planner != nil {
		succeeded := g.rules.Plans.Step(g.orderNamed(w.Slot(unit, world.Order))).Succeeded
		if !g.holdsQuietly(succeeded, unit.Value(), w.Slot(unit, world.Args), fate) {
			g.abandonPlan(planner, fate.Text())
		}
	}
	g.endOrder(unit)
	w.SetSlot(unit, world.Fate, fate)
}

// plannerOf returns whose plan a unit's order is a step of: its own or a formation's. It is nil if no step follows.
func (g *Game) plannerOf(unit *value.Ref) *value.Ref {
	if g.hasPlan(unit) {
		return unit
	}
	if !g.world.Slot(unit, world.Ordered).Get(rules.PassedDown).Bool() {
		return nil
	}
	tree := g.rules.Formations
	for above := tree.ParentOf(g.world, unit); above != nil; above = tree.ParentOf(g.world, above) {
		if g.hasPlan(above) && g.worksForFormation(unit, above) {
			return above
		}
	}
	return nil
}

// abandonPlan strikes out the steps that a unit has yet to begin, if any, and tells its commander. why may be empty.
func (g *Game) abandonPlan(unit *value.Ref, why string) {
	w := g.world
	rest, hasSteps := belief.RestOfPlan(w, unit)
	if !hasSteps {
		return
	}
	g.dropSteps(unit)
	steps := belief.Words(g.rules, w, rest)
	g.tell(unit.Value(), w.Name(unit)+` gives up the rest of its plan, "`+steps+`". `+asSentence(why))
}

// dropSteps is abandonPlan, without a word to anyone.
func (g *Game) dropSteps(unit *value.Ref) {
	if g.hasPlan(unit) {
		g.world.SetSlot(unit, world.Ordered, g.world.Slot(unit, world.Ordered).With(rules.Then, value.Null()))
	}
}

// asSentence gives a fate or a message a capital letter and one full stop, unless it is empty.
func asSentence(text string) string {
	if text == "" {
		return ""
	}
	return english.Capital(strings.TrimSuffix(text, ".")) + "."
}
