package belief

import (
	"warden/engine/internal/rules"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/engine/source"
	"warden/internal/fault"
)

// Refusal is the error of an order that is forbidden, or that fails one of its requirements.
type Refusal struct {
	Origin  *source.Origin // of the order or the requirement
	Message string         // the ruleset's words for the player
}

// Error returns the message.
func (r *Refusal) Error() string { return r.Message }

// Check returns an error if the rules refuse an order, as far as the commander knows. The error is a [*Refusal] where
// the ruleset supplies the reason.
//
// Once the arguments are found to be in order, Check changes o, even if a requirement then fails: it fills in their
// defaults, and sets Besides and Warnings.
func (v *Belief) Check(o *Order) error {
	w, unit := v.World, o.Unit.Ref()
	if !w.Slot(unit, world.Exists).Bool() || w.Slot(unit, world.Commander).Ref() != v.Commander {
		return fault.New("You have no unit called %q.", unit.ID)
	}
	if o.IsPlan() {
		return v.checkPlan(o)
	}
	if o.Name == world.NoOrders {
		return nil
	}
	rule := v.Rules.Order(o.Name)
	if rule == nil {
		return fault.New("These rules have no order %s.", o.Name)
	}
	if rule.Forbidden != nil {
		return &Refusal{Origin: rule.Rule.Origin, Message: rule.Forbidden.Text(w, o.Unit)}
	}
	if !v.takes(rule, unit) {
		return v.doesNotTake(rule, unit)
	}
	if v.Rules.Formations.PassesDown(w, unit, rule) {
		return v.checkForMembers(o, rule)
	}
	given := rule.Given(w, unit, o.Args)
	if err := v.complete(rule, given); err != nil {
		return err
	}
	o.Args = argsOf(rule, given)
	o.Besides = rule.Besides
	unmet, message, warnings := rules.Unmet(rule.Requirements, w, given...)
	o.Warnings = warnings
	if unmet != nil {
		return &Refusal{Origin: unmet.Origin, Message: message}
	}
	return nil
}

// complete fits each argument that is given to its type, and gives the others their defaults. given is what the order's
// expressions take, which is the unit and then each argument; complete changes it in place.
func (v *Belief) complete(rule *rules.Order, given []value.Value) error {
	w, unit := v.World, given[0]
	for i, a := range rule.Arguments {
		arg := &given[i+1]
		switch {
		case arg.IsNull() && !a.Optional:
			return fault.New("This order is not complete. Write it as: %s %s.", w.Show(unit), Pattern(rule))
		case arg.IsNull():
			// A number with no default stays null, so that the rules can tell it from 0.
			if a.Default != nil || a.Type.Kind != value.Numeric {
				*arg = a.Initial(w, unit)
			}
		case arg.Kind() == a.Type.Kind && arg.Kind().IsThing():
			// A thing of the right class fits as it is.
		default:
			fitted, err := w.Coerce(a.Type, *arg)
			if err != nil {
				return err
			}
			if err := a.CheckRange(w, fitted, unit); err != nil {
				return err
			}
			*arg = fitted
		}
	}
	return nil
}

// argsOf makes a record of the arguments in given, which begins with the unit.
func argsOf(rule *rules.Order, given []value.Value) value.Value {
	args := make([]value.Field, len(rule.Arguments))
	for i, a := range rule.Arguments {
		args[i] = value.Field{Name: a.Name, Value: given[i+1]}
	}
	return value.OfRecord(args)
}
