package rules

import (
	"cmp"
	"slices"

	"warden/engine/internal/expr"
	"warden/engine/internal/syntax"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/engine/source"
	"warden/internal/english"
	"warden/internal/fault"
)

// SetDefaults gives a new thing the default of each attribute that it has, except those for which keep is true.
// It raises a fault if a default cannot be worked out.
func (r *Ruleset) SetDefaults(w *world.World, thing *value.Ref, keep func(*world.Attribute) bool) {
	for _, a := range r.Schema.Class(thing.Class).Stored() {
		spec := r.Attributes[a]
		hasDefault := spec != nil && spec.Default != nil
		if hasDefault && !keep(a) && w.Has(thing, a) {
			w.Store(thing, a, spec.Initial(w, thing.Value()))
		}
	}
}

// Settable returns the attribute of a thing that has a name, if a scenario or the referee may set it.
// Otherwise the error says why not.
func (r *Ruleset) Settable(w *world.World, thing *value.Ref, name string) (*world.Attribute, error) {
	a, err := r.Schema.Find(thing.Class, name)
	switch {
	case err != nil:
		return nil, err
	case thing.Class == value.Side && name == "enemies":
		return nil, fault.New("A side's enemies are all the rest, and cannot be set. " +
			"To put two sides at war, leave each out of the other's allies and neutrals.")
	case a.Fixed || a.Derive != nil:
		return nil, fault.New("A %s's %s is worked out by Warden, and cannot be set.", thing.Class, name)
	case !w.Has(thing, a):
		return nil, fault.New("A %s has no %s. Only a %s has.",
			w.Slot(thing, world.Kind), name, english.Series(a.Kinds, "or"))
	}
	return a, nil
}

// declareSchema makes the schema, with the ruleset's kinds of unit, orders, traits and attributes.
func (d *decoder) declareSchema() {
	d.kindNames = d.names("kind")
	orders := slices.DeleteFunc(d.names("order"), func(name string) bool { return name == world.NoOrders })
	d.Schema = world.NewSchema(d.kindNames, orders)
	d.Compiler.Schema = d.Schema
	d.declareDiplomacy()
	d.declarePlans()
	d.declareBattles()
	d.declareKinds()
	d.declareGroups()
	for _, b := range d.Root.All("attribute") {
		d.declareAttribute(b)
	}
	for _, b := range d.Root.All("attribute") {
		d.declareInverse(b)
	}
}

// poolings gives the meaning of each word that the key pooled may have.
var poolings = map[string]world.Pooling{"sum": world.Sum, "most": world.Most}

// declareAttribute adds an attribute to the schema. Its expressions are compiled later, since they may use any other.
func (d *decoder) declareAttribute(b *syntax.Block) {
	spec := d.declareSpec(b, nil)
	a := &world.Attribute{
		Name:        spec.Name,
		Description: spec.Origin.Text,
		Type:        spec.Type,
		Internal:    d.Flag(b, "internal"),
		Pooled:      poolings[d.Choice(b, "pooled", "sum", "most")],
	}
	class, kinds := d.attributeHolders(b)
	a.Kinds = d.withLikes(kinds)
	a.KnownTo = d.audience(b, class)
	var formula *expr.Expr
	if b.Key("value") != nil {
		a.Derive = func(w *world.World, self *value.Ref) value.Value {
			if w.Figures != nil {
				if figure, isGiven := w.Figures[world.Figure{Of: self, Attribute: a}]; isGiven {
					return figure
				}
			}
			return formula.Eval(w, self.Value())
		}
	}
	d.addAttribute(b.Where, class, a)
	d.Attributes[a] = &spec
	d.later = append(d.later, func() {
		d.compileSpec(&spec, b, things(class))
		formula = d.expr(b, "value", things(class), spec.Type)
	})
}

// attributeHolders reads which things have an attribute: a class, and the kinds if only some units do.
// The block's first label names either a class or one kind of unit.
func (d *decoder) attributeHolders(b *syntax.Block) (class value.Kind, kinds []string) {
	holder := b.Labels[0]
	kinds = d.kindsNamed(b, "for")
	if class, isClass := value.Class(holder); isClass {
		if class != value.Unit && kinds != nil {
			d.Faults.Add(b.Key("for").Where, "Only an attribute of units can be for certain kinds. Remove this line.")
		}
		return class, kinds
	}
	if !slices.Contains(d.kindNames, holder) {
		known := slices.Concat(subjectClasses, []string{"campaign"}, d.kindNames)
		d.Faults.Add(b.Where, "%q is neither a kind of unit nor something else with attributes. %s",
			holder, english.Suggest(holder, known))
	}
	return value.Unit, append(kinds, holder)
}

// audience reads who knows an attribute of a class.
func (d *decoder) audience(b *syntax.Block, class value.Kind) world.Audience {
	choices := audienceChoices(class)
	chosen := d.Choice(b, "known_to", choices...)
	switch cmp.Or(chosen, choices[0]) {
	case "referee":
		return world.Referee
	case "everyone":
		return world.Everyone
	}
	return world.Owner // For a place or a link, which nobody owns, this is written as "shown".
}

// audienceChoices lists what known_to may say of an attribute of a class. The first is the default.
func audienceChoices(class value.Kind) []string {
	switch class {
	case value.Unit: // An enemy learns of a unit only by sightings.
		return []string{"owner", "referee"}
	case value.Place, value.Link:
		return []string{"shown", "referee", "everyone"}
	case value.Campaign:
		return []string{"referee", "everyone"}
	}
	return []string{"owner", "referee", "everyone"}
}

// addAttribute declares an attribute of a class, unless its name is taken.
func (d *decoder) addAttribute(where source.Where, class value.Kind, a *world.Attribute) {
	switch old := d.Schema.Class(class).Attribute(a.Name); {
	case old != nil && old.Yields:
		d.yieldAttribute(where.File, class, old)
	case old != nil:
		d.Faults.Add(where, "A %s already has an attribute %q. Choose another name.", class, a.Name)
		return
	}
	d.Schema.Class(class).Declare(a)
}
