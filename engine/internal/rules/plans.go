package rules

import (
	"warden/engine/internal/expr"
	"warden/engine/internal/syntax"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/engine/source"
)

// Then is the field of a record of orders that lists the steps to follow.
// Each is a record of an "order" and its "args".
const Then = "then"

// Plans says how a unit is given several orders to carry out one after another.
type Plans struct {
	// Origin says where its block comes from.
	Origin *source.Origin
	// MostSteps is the limit on the orders in one plan.
	MostSteps int
	// Forbidden, unless it is empty, says why every plan is refused.
	Forbidden string
	// Waits says whether a unit must put off its next step. It is given the unit, and the name of that step's order.
	Waits *expr.Expr

	steps map[*Order]*Step
}

// Step says how some orders behave in a plan. The zero value is for an order of which the ruleset says nothing.
type Step struct {
	// Done says whether the order that a unit is under has done its job, and Failed whether it never will.
	// They are given the unit, the order's arguments, and the number of whole turns that it has had.
	Done, Failed *expr.Expr
	// Succeeded says whether a rule that ends the order leaves the plan standing.
	// It is given the unit, the order's arguments and the fate.
	Succeeded *expr.Expr
	// EndsAt is where the order is expected to leave a unit, or null for where it is.
	// Warns is what a player is told if another order follows. They are given the unit and the order's arguments.
	EndsAt, Warns *expr.Expr
	// OnlyFirst is true if it cannot follow another order.
	OnlyFirst bool
	// JudgedWhenDue is true if, after another order, its requirements only warn until it is to begin.
	JudgedWhenDue bool
}

// IsAllowed reports whether players can give plans. p may be nil.
func (p *Plans) IsAllowed() bool { return p != nil && p.Forbidden == "" }

// Step returns how an order behaves in a plan. It is never nil.
func (p *Plans) Step(order *Order) *Step {
	if step := p.steps[order]; step != nil {
		return step
	}
	return &Step{}
}

// Ends reports whether an order is ever done, so that another can follow it.
func (p *Plans) Ends(order *Order) bool {
	step := p.Step(order)
	return order.Besides || step.Done != nil || step.Succeeded != nil
}

// StepsLeft lists what is left of a unit's plan after the order that it is under, in the form that [Then] has.
func StepsLeft(w *world.World, unit *value.Ref) value.Value {
	return value.OfList(w.Slot(unit, world.Ordered).Get(Then).Items())
}

func plansShape() *syntax.Shape {
	return &syntax.Shape{
		Type: "plans",
		Description: "Lets players write [`ORDER, then ORDER`](orders.md#plans). Each step begins as a fresh order " +
			"would, once all else at that instant has happened. Each unit then has the attribute `plan`, " +
			"a list of the steps that it has yet to begin, each with its `order` and `args`.",
		Keys: cited(
			syntax.May("most_steps", "The most orders in one plan, from 2 to 50. The default is 10."),
			syntax.May("waits", "Whether a `unit` must put off the step whose order is named `next`."),
			syntax.May("forbidden", "For rules that never allow a plan: the reason."),
		),
		Blocks: []*syntax.Shape{{
			Type:   "step",
			Labels: []string{"name"},
			Description: "How some orders behave in a plan. Expressions have the `unit` and the order's `args`. " +
				"An order given `besides` is done at once. Nothing can follow any other, unless it has `done` or " +
				"`succeeded`.",
			Keys: cited(
				syntax.Must("for", "The orders. Where two blocks name one, the later counts."),
				syntax.May("done", "Whether it has done its job. `turns` is how many whole turns it has had."),
				syntax.May("failed", "Whether it never will, so that the rest of the plan is given up."),
				syntax.May("succeeded", "Whether the plan goes on when a rule's `done` ends the order with this "+
					"`fate`. Otherwise that, like `cancel`, ends the plan."),
				syntax.May("ends_at", "Where it should leave the unit. The next step is checked from there."),
				syntax.May("warns", "What a player is told if another step follows it."),
				syntax.May("only_first", "True if it cannot follow another step."),
				syntax.May("judged_when_due", "True if, after another step, its requirements only warn. "+
					"They are judged again, by the truth, when it is to begin."),
			),
		}},
	}
}

// declarePlans reads the constants of the block, and gives the units their attribute. It must come before the
// ruleset's own attributes are declared, so that one of those can take the name.
func (d *decoder) declarePlans() {
	const usualSteps, mostSteps = 10, 50
	b := d.Root.One("plans")
	if b == nil {
		return
	}
	d.Plans = &Plans{
		Origin:    d.origin(b, nil),
		MostSteps: usualSteps,
		Forbidden: d.Text(b, "forbidden"),
		steps:     map[*Order]*Step{},
	}
	if b.Key("most_steps") != nil {
		d.Plans.MostSteps = d.Int(b, "most_steps", 2, mostSteps)
	}
	if d.Plans.IsAllowed() {
		d.Schema.Class(value.Unit).Declare(&world.Attribute{
			Name:        "plan",
			Description: "The steps of its plan that it has yet to begin.",
			Type:        world.ListOf(world.Of(value.Record)),
			Fixed:       true,
			Yields:      true,
			Derive:      StepsLeft,
		})
	}
}

// compilePlans must come after compileOrders.
func (d *decoder) compilePlans() {
	b := d.Root.One("plans")
	if b == nil {
		return
	}
	d.Plans.Waits = d.expr(b, "waits", with(things(value.Unit), variable("next", value.Text)), flagType)
	for _, inner := range b.All("step") {
		step := d.compileStep(inner)
		for _, order := range d.ordersFor(inner) {
			d.Plans.steps[order] = step
		}
	}
}

func (d *decoder) compileStep(b *syntax.Block) *Step {
	d.origin(b, d.Plans.Origin)
	given := with(things(value.Unit), variable("args", value.Record))
	withTurns := with(given, variable("turns", value.Numeric))
	step := &Step{
		Done:          d.expr(b, "done", withTurns, flagType),
		Failed:        d.expr(b, "failed", withTurns, flagType),
		Succeeded:     d.expr(b, "succeeded", with(given, variable("fate", value.Text)), flagType),
		OnlyFirst:     d.Flag(b, "only_first"),
		JudgedWhenDue: d.Flag(b, "judged_when_due"),
	}

	// These two are worked out from a commander's view, so they may not read what only the referee knows.
	d.Compiler.ForCommander = true
	step.EndsAt = d.expr(b, "ends_at", given, world.Of(value.Place))
	step.Warns = d.expr(b, "warns", given, textType)
	d.Compiler.ForCommander = false
	return step
}
