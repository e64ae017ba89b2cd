package belief

import (
	"errors"
	"slices"

	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/internal/english"
	"warden/internal/fault"
)

// Recheck returns a copy of a sheet without reading its texts. Whatever the commander could no longer order is taken
// off it, with an error. A line that was in doubt is refused, since only reading it again could confirm it.
func (v *Belief) Recheck(old *Sheet) *Sheet {
	sheet := &Sheet{
		Texts:     old.Texts,
		Orders:    old.Orders[:0:0], // so that an empty list is saved as it was
		Problems:  slices.Clone(old.Problems),
		Skipped:   old.Skipped,
		Deputy:    old.Deputy,
		Unclear:   old.Unclear,
		Confirmed: slices.Clone(old.Confirmed),
	}
	for i, p := range sheet.Problems {
		if p.IsError() && p.Reading != "" {
			sheet.Problems[i].Message += " Write the line again."
			sheet.Problems[i].Reading = ""
		}
	}
	for _, order := range old.Orders {
		text := v.Wording(order)
		if err := v.recheckOrder(&order); err != nil {
			sheet.Refuse(text, order.Unit.Text(), err)
		} else {
			sheet.Put(order)
		}
	}
	for _, dealing := range old.Dealings {
		to := v.World.MustLookup(value.Side, dealing.To)
		if _, _, err := v.NewDealing(dealing.Name, to); err != nil {
			sheet.Refuse(english.Spaced(dealing.Name)+": "+v.World.Name(to), "", err)
		} else {
			sheet.Deal(dealing)
		}
	}
	for _, letter := range old.Letters {
		to := v.World.Lookup(value.Commander, letter.To)
		if to == nil || !value.Contains(v.Correspondents(), to.Value()) {
			sheet.Refuse(letter.Text, "", fault.New("A letter can no longer go to %s.", letter.To))
		} else {
			sheet.Letters = append(sheet.Letters, letter)
		}
	}
	return sheet
}

// Wording writes an order after the name of its unit. One that the rules no longer have goes by its own name.
func (v *Belief) Wording(o Order) string {
	words := english.Spaced(o.Name)
	if v.Rules.Order(o.Name) != nil {
		words = Words(v.Rules, v.World, o)
	}
	return PlainName(v.World, o.Unit.Ref()) + ": " + words
}

// Refuse notes the error of something that a sheet has given, and gives no longer. The id of its unit may be "".
func (s *Sheet) Refuse(text, unit string, err error) {
	const longestText = 200 // letters
	problem := Problem{Severity: "error", Message: err.Error(), Text: english.Shorten(text, longestText), Unit: unit}
	if refusal, ok := errors.AsType[*Refusal](err); ok {
		problem.Rule = refusal.Origin.Address
	}
	s.Problems = append(s.Problems, problem)
}

// recheckOrder is [Belief.Check] for an order that may have been written under other rules, or about other units.
func (v *Belief) recheckOrder(o *Order) error {
	for _, step := range o.Steps() {
		rule := v.Rules.Order(step.Name)
		if rule == nil && step.Name != world.NoOrders {
			return fault.New("These rules have no order %s.", step.Name)
		}
		for _, field := range step.Args.Fields() {
			if rule != nil && rule.Argument(field.Name) == nil && itemWords(v.World, field.Value) != nil {
				return fault.New("The order to %s no longer takes %q.", rule.Says[0], field.Name)
			}
			if gone := v.goneUnitIn(field.Value); gone != nil {
				return fault.New("You have no unit called %q.", gone.ID)
			}
		}
	}
	return v.Check(o)
}

// goneUnitIn returns a unit that an argument names and that is no longer in play, or nil.
func (v *Belief) goneUnitIn(argument value.Value) *value.Ref {
	for _, item := range argument.Several() {
		if item.Kind() == value.Unit && !v.World.Slot(item.Ref(), world.Exists).Bool() {
			return item.Ref()
		}
	}
	return nil
}
