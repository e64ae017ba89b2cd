package rules

import (
	"slices"

	"warden/engine/internal/expr"
	"warden/engine/internal/syntax"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/internal/english"
)

// Kind is a kind of unit.
type Kind struct {
	// Name is what the ruleset and its scenarios call it.
	Name string
	// Says are the short forms of its name that orders may use.
	Says []string
}

// valuesByKind has the value of one trait, for each kind of unit that has it.
type valuesByKind map[string]value.Value

// declareKinds reads the kinds of unit, and declares each of their traits as an attribute of units.
func (d *decoder) declareKinds() {
	d.traits = map[string]valuesByKind{}
	d.likes = map[string]string{}
	var earlier []string
	for _, b := range d.Root.All("kind") {
		name := b.Name()
		if _, taken := value.Class(name); taken {
			d.Faults.Add(b.Where, "A kind of unit cannot be called %q. Choose another name.", name)
		}
		d.origin(b, nil)
		d.Kinds = append(d.Kinds, &Kind{Name: name, Says: d.Texts(b, "says")})
		d.likes[name] = d.Choice(b, "like", earlier...)
		d.inheritTraits(name)
		for _, traits := range b.All("traits") {
			for _, key := range traits.Keys {
				d.setTrait(name, key)
			}
		}
		earlier = append(earlier, name)
	}
}

// inheritTraits gives a kind the traits of the kind that it is like.
func (d *decoder) inheritTraits(kind string) {
	for _, values := range d.traits {
		if v, has := values[d.likes[kind]]; has {
			values[kind] = v
		}
	}
}

// setTrait gives a kind its value of a trait. The first value of a trait declares it, and decides its type.
func (d *decoder) setTrait(kind string, key *syntax.Key) {
	v := d.Value(key, anyType)
	if d.traits[key.Name] == nil {
		d.checkTraitSpelling(key)
		d.declareTrait(key, world.Of(v.Kind()))
	}
	d.traits[key.Name][kind] = v
}

// checkTraitSpelling refuses a new trait in a house rule if it looks like a misspelling of an old one.
func (d *decoder) checkTraitSpelling(key *syntax.Key) {
	if key.Layer == nil || !key.Layer.House {
		return
	}
	if nearest := english.Nearest(key.Name, sortedKeys(d.traits)); nearest != "" {
		d.Faults.Add(key.Where, "No other kind has the trait %s. Did you mean %s? If not, choose a name less like it.",
			key.Name, nearest)
	}
}

// declareTrait declares an attribute that is worked out from a unit's kind. It is zero for a kind without the trait.
func (d *decoder) declareTrait(key *syntax.Key, t world.Type) {
	values := valuesByKind{}
	d.traits[key.Name] = values
	d.addAttribute(key.Where, value.Unit, &world.Attribute{
		Name:     key.Name,
		Type:     t,
		Internal: true,
		Derive: func(w *world.World, unit *value.Ref) value.Value {
			if v, ok := values[w.Slot(unit, world.Kind).Text()]; ok {
				return v
			}
			return t.Zero()
		},
	})
}

// traitFunction makes trait(kind, name), which reads a trait where there is no unit to read it from.
func (d *decoder) traitFunction() *expr.Function {
	traits := d.traits
	schema := d.Schema
	return &expr.Function{
		Name:        "trait",
		Description: "A trait of a kind of unit.",
		Params: []expr.Var{
			{Name: "kind", Type: syntax.OneOf(d.kindNames)},
			{Name: "name", Type: syntax.OneOf(sortedKeys(traits))},
		},
		Returns: expr.Returning(anyType),
		Call: func(_ *world.World, args []value.Value) value.Value {
			kind := args[0]
			trait := args[1]
			if v, ok := traits[trait.Text()][kind.Text()]; ok || trait.IsNull() {
				return v
			}
			return schema.Class(value.Unit).Attribute(trait.Text()).Type.Zero()
		},
	}
}

// withLikes adds to some kinds of unit those that are like them, directly or through others.
func (d *decoder) withLikes(kinds []string) []string {
	for _, kind := range d.kindNames {
		like := d.likes[kind]
		if like != "" && slices.Contains(kinds, like) && !slices.Contains(kinds, kind) {
			kinds = append(kinds, kind)
		}
	}
	return kinds
}
