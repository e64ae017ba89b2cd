package rules

import (
	"warden/engine/internal/expr"
	"warden/engine/internal/syntax"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/engine/source"
	"warden/internal/fault"
)

// Spec says what a person may give as an option, an attribute, an argument of an order or a field of an answer.
// Whatever holds the Spec says what its expressions are given, and its methods take those values as given.
type Spec struct {
	// Name is the name of the option, attribute, argument or field.
	Name string
	// Origin says where its block comes from.
	Origin *source.Origin
	// Type is the type of the value, with the choices of a text.
	Type world.Type
	// Default is the value where none is given. If it is nil, that is the zero of Type.
	Default *expr.Expr
	// Min is the least number allowed.
	Min *expr.Expr
	// Max is the greatest number allowed.
	Max *expr.Expr
	// Among lists the values that a field allows, or that are offered for an argument.
	Among *expr.Expr
}

// Initial returns the default. It raises a fault if that cannot be worked out, or is not of the Spec's type.
func (s *Spec) Initial(w *world.World, given ...value.Value) value.Value {
	if s.Default == nil {
		return s.Type.Zero()
	}
	defer fault.Locate(&s.Default.Where)
	v, err := w.Coerce(s.Type, s.Default.Eval(w, given...))
	fault.Check(err)
	return v
}

// CheckRange returns an error for a number that is outside the limits, or is null where the default is not.
// It accepts anything if the Spec is not for a number. It raises a fault if a limit cannot be worked out.
func (s *Spec) CheckRange(w *world.World, v value.Value, given ...value.Value) error {
	if s.Type.Kind != value.Numeric {
		return nil
	}
	switch {
	case v.IsNull():
		if !s.Initial(w, given...).IsNull() {
			return fault.New("%s needs a number.", s.Name)
		}
	case s.Min != nil && v.Number().Cmp(s.Min.Number(w, given...)) < 0:
		return fault.New("%s cannot be %s. The least allowed is %s.", s.Name, v, s.Min.Number(w, given...))
	case s.Max != nil && v.Number().Cmp(s.Max.Number(w, given...)) > 0:
		return fault.New("%s cannot be %s. The most allowed is %s.", s.Name, v, s.Max.Number(w, given...))
	}
	return nil
}

// declareSpec reads the name and the type of a Spec. compileSpec does the rest.
func (d *decoder) declareSpec(b *syntax.Block, outer *source.Origin) Spec {
	d.checkName(b.Where, b.Name())
	s := Spec{
		Name:   b.Name(),
		Origin: d.origin(b, outer),
		Type:   d.parseType(b.Key("type")),
	}
	if key := b.Key("choices"); key != nil {
		chosen := &s.Type
		if chosen.Item != nil { // The choices of a list are those of its items.
			chosen = chosen.Item
		}
		chosen.Choices = d.Texts(b, "choices")
		if chosen.Kind != value.Text {
			d.Faults.Add(key.Where, `Only text has choices. Set type = "text", or remove this line.`)
		}
	}
	return s
}

// compileSpec compiles the expressions of a Spec that has been declared.
func (d *decoder) compileSpec(s *Spec, b *syntax.Block, given []expr.Var) {
	amongType := world.ListOf(s.Type)
	if s.Type.Kind == value.List { // A field lists the items allowed, and an argument whole lists to offer.
		amongType = listOf(value.Any)
	}
	s.Default = d.expr(b, "default", given, s.Type)
	s.Among = d.expr(b, "among", given, amongType)
	s.Min = d.expr(b, "min", given, numberType)
	s.Max = d.expr(b, "max", given, numberType)
}
