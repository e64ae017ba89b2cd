package belief

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"warden/engine/internal/rules"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/internal/english"
	"warden/internal/fault"
)

// A plan is one Order: its first step, with the others in Then. So it is stored, sealed and carried as any order is.

// PlanOf makes one order of some steps, of which there must be at least one. It has the unit and the note of the first.
func PlanOf(steps []Order) Order {
	plan := steps[0]
	var later []value.Value
	for _, step := range steps[1:] {
		later = append(later, value.OfRecord([]value.Field{
			{Name: "args", Value: step.Args},
			{Name: "order", Value: value.OfText(step.Name)},
		}))
	}
	if later != nil {
		plan.Then = value.OfList(later)
	}
	return plan
}

// IsPlan reports whether any steps follow the order.
func (o Order) IsPlan() bool { return len(o.Then.Items()) > 0 }

// Steps undoes [PlanOf]. Each step has the plan's note.
func (o Order) Steps() []Order {
	steps := []Order{o}
	steps[0].Then = value.Null()
	for _, step := range o.Then.Items() {
		steps = append(steps, Order{Unit: o.Unit, Name: step.Get("order").Text(), Args: step.Get("args"), Note: o.Note})
	}
	return steps
}

// RestOfPlan returns the steps that a unit has yet to begin, as one order. It reports false if there are none.
func RestOfPlan(w *world.World, unit *value.Ref) (Order, bool) {
	whole := Order{Unit: unit.Value(), Note: w.Slot(unit, world.Note).Text(), Then: rules.StepsLeft(w, unit)}
	if !whole.IsPlan() {
		return Order{}, false
	}
	return PlanOf(whole.Steps()[1:]), true
}

// Folded returns the order with any later steps among its arguments, as "then", which is how the public API has them.
func (o Order) Folded() Order {
	if o.IsPlan() {
		o.Args, o.Then = o.Args.With(rules.Then, o.Then), value.Null()
	}
	return o
}

// Unfolded undoes [Order.Folded], unless the ruleset has its own use for an argument of that name.
func (o Order) Unfolded(r *rules.Ruleset) Order {
	if rule := r.Order(o.Name); rule != nil && rule.Argument(rules.Then) == nil {
		o.Then = o.Args.Get(rules.Then)
	}
	return o
}

// CheckSteps returns an error unless the rules allow a plan of so many steps.
func (v *Belief) CheckSteps(count int) error {
	switch plans := v.Rules.Plans; {
	case plans == nil:
		return fault.New("These rules have no plans of several steps.")
	case !plans.IsAllowed():
		return &Refusal{Origin: plans.Origin, Message: plans.Forbidden}
	case count > plans.MostSteps:
		return fault.New("A plan can have at most %d steps. Send the rest when these are under way.", plans.MostSteps)
	}
	return nil
}

// checkPlan is [Belief.Check] for a plan. It checks each step with the unit where those before it should leave it.
func (v *Belief) checkPlan(o *Order) error {
	steps := o.Steps()
	if err := v.CheckSteps(len(steps)); err != nil {
		return err
	}
	var warnings []string
	at := value.Null()
	for i := range steps {
		step := &steps[i]
		var err error
		v.SupposingAt(o.Unit.Ref(), at, func() {
			err = v.checkStep(step, i > 0, i+1 < len(steps))
			if err == nil {
				at = v.placeAfter(*step, at)
			}
		})
		if err != nil {
			return AboutStep(i, err)
		}
		for _, warning := range step.Warnings {
			warnings = append(warnings, stepHeading(i)+warning)
		}
	}
	if !slices.ContainsFunc(steps, func(step Order) bool { return !step.Besides }) {
		return fault.New("These orders are carried out at once, so they need no plan. Give each a line of its own.")
	}
	*o = PlanOf(steps)
	o.Warnings = warnings
	return nil
}

// placeAfter returns where a step should leave its unit, or else before.
func (v *Belief) placeAfter(step Order, before value.Value) value.Value {
	if endsAt := v.Rules.Plans.Step(v.Rules.Order(step.Name)).EndsAt; endsAt != nil {
		if place := endsAt.Eval(v.World, step.Unit, step.Args); !place.IsNull() {
			return place
		}
	}
	return before
}

// SupposingAt has the commander believe, for as long as a function runs, that a unit is in some place.
// If the unit is a formation, so are its members. A null place leaves them where they are.
func (v *Belief) SupposingAt(unit *value.Ref, place value.Value, do func()) {
	w, tree := v.World, v.Rules.Formations
	if !place.IsNull() && w.Knows(unit) {
		party := []value.Value{unit.Value()}
		if tree.IsFormation(w, unit) {
			party = append(party, tree.Members(w, unit)...)
		}
		for _, each := range party {
			defer w.SetSlot(each.Ref(), world.At, w.Slot(each.Ref(), world.At))
			w.SetSlot(each.Ref(), world.At, place)
		}
	}
	do()
}

// checkStep is [Belief.Check] for one step, which may follow another and may be followed.
func (v *Belief) checkStep(o *Order, follows, isFollowed bool) error {
	if o.Name == world.NoOrders {
		return fault.New("%q cannot be part of a plan. Write out each step, even one that is under way.",
			v.Rules.NoOrders[0])
	}
	plans, rule := v.Rules.Plans, v.Rules.Order(o.Name)
	step := plans.Step(rule)
	if follows && step.OnlyFirst {
		return fault.New("The order to %s cannot follow another. Put it first.", rule.Says[0])
	}
	err := v.Check(o)
	refusal, isRefusal := errors.AsType[*Refusal](err)
	switch {
	case isRefusal && follows && step.JudgedWhenDue && rule.Forbidden == nil:
		o.Warnings = []string{refusal.Message + " If that is still so when this step is due, the plan ends there."}
	case err != nil:
		return err
	}
	if !isFollowed {
		return nil
	}
	if !plans.Ends(rule) {
		return fault.New("The order to %s goes on until it is replaced, so nothing can follow it. "+
			"Make it the last step.", rule.Says[0])
	}
	if warning := step.Warns.Text(v.World, o.Unit, o.Args); warning != "" {
		o.Warnings = append(o.Warnings, warning)
	}
	return nil
}

// AboutStep has an error say which step of a plan it is about, given the index of that step.
func AboutStep(index int, err error) error {
	if refusal, ok := errors.AsType[*Refusal](err); ok {
		return &Refusal{Origin: refusal.Origin, Message: stepHeading(index) + refusal.Message}
	}
	return fault.New("%s%s", stepHeading(index), err)
}

func stepHeading(index int) string { return fmt.Sprintf("Step %d: ", index+1) }

// planWords is [Words] for a plan: "March to Minden, then rest".
func planWords(r *rules.Ruleset, w *world.World, plan Order) string {
	var text strings.Builder
	previous := ""
	for i, step := range plan.Steps() {
		words := Words(r, w, step)
		if rule := r.Order(step.Name); rule != nil && i > 0 {
			words = rule.Says[0] + strings.TrimPrefix(words, english.Capital(rule.Says[0]))
		}
		if i > 0 {
			text.WriteString(joiner(r, previous, words))
		}
		text.WriteString(words)
		previous = words
	}
	return text.String()
}

// joiner returns what goes between the words of two steps. A comma will not do if the
// two would then read as a phrase for one order, as "wait a day then march" might be.
func joiner(r *rules.Ruleset, first, second string) string {
	joined := strings.ToLower(first + " then " + second)
	spansBoth := func(phrase string) bool { return len(phrase) > len(first) && strings.HasPrefix(joined, phrase) }
	if slices.ContainsFunc(r.Orders, func(o *rules.Order) bool { return slices.ContainsFunc(o.Says, spansBoth) }) {
		return "; then "
	}
	return ", then "
}
