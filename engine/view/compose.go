package view

import (
	"slices"
	"strings"

	"warden/engine/internal/belief"
	"warden/engine/internal/rules"
	"warden/engine/internal/value"
	"warden/internal/fault"
)

// Compose makes an order from a form, in which a commander has typed some of its arguments, by name.
//
// It always gives the fields of the form. Each has what was typed as its Default, and offers Choices where they are
// few. If an argument is missing or cannot be read, the order is zero and the error says why. If the order is whole
// but the rules refuse it, as far as he knows, it is returned along with the refusal.
func (v *View) Compose(unit Value, name string, typed map[string]string) (fields []Field, o Order, err error) {
	defer fault.Catch(&err)
	b, rule := v.commanders(), v.orderNamed(name)
	for _, a := range rule.Arguments {
		fields = append(fields, v.formField(v.ref(unit), a, typed[a.Name]))
	}
	args := value.OfRecord(nil)
	for _, a := range rule.Arguments {
		text := strings.Join(strings.Fields(typed[a.Name]), " ")
		if text == "" && a.Optional {
			continue
		}
		if text == "" {
			return fields, Order{}, fault.New("This order is not complete. It is written: %s", belief.Pattern(rule))
		}
		arg, err := b.World.Parse(a.Type, text)
		if err != nil {
			return fields, Order{}, err
		}
		args = args.With(a.Name, arg)
	}
	o = Order{Unit: unit, Name: name, Args: Value(args)}
	trial := v.unwrap(o) // a copy, since checking fills in its defaults
	if refusal := b.Check(&trial); refusal != nil {
		return fields, o, fault.New("%s", refusal)
	}
	return fields, o, nil
}

func (v *View) formField(unit *value.Ref, a *rules.Argument, typed string) Field {
	field := argumentField(a)
	if offered := v.offered(unit, a); offered != nil {
		field.Choices = offered.Texts()
	}
	field.Default = typed
	if chosen, err := v.world().Parse(a.Type, typed); err == nil && field.Choices != nil {
		field.Default = a.Type.Typed(chosen) // spelt as its choice is
	}
	return field
}

// offered returns the list of values to pick an argument from, or nil to leave that to its type.
func (v *View) offered(unit *value.Ref, a *rules.Argument) *value.Value {
	const mostOffered = 12
	w := v.world()
	if a.Among != nil && a.Type.Kind != value.List && w.Grid() == nil {
		if among := a.Among.Eval(w, unit.Value()); len(among.Items()) <= mostOffered {
			return &among
		}
	}
	if a.Type.Kind != value.Unit && a.Type.ItemType().Kind != value.Unit {
		return nil
	}
	isItself := func(other value.Value) bool { return other.Ref().ID == unit.ID }
	others := value.OfList(slices.DeleteFunc(slices.Clone(v.belief().Units()), isItself))
	return &others
}
