package rules

import (
	"cmp"
	"slices"
	"strings"

	"warden/engine/source"
	"warden/internal/engine/expr"
	"warden/internal/engine/value"
	"warden/internal/engine/world"
	"warden/internal/english"
	"warden/internal/fault"
)

// Spec says what a person may give as an option, attribute, argument or field.
type Spec struct {
	Name                     string
	Origin                   *source.Origin
	Type                     world.Type
	Default, Min, Max, Among *expr.Expr
}

// Initial returns the default. given is what the Spec's expressions take.
func (s *Spec) Initial(w *world.World, given ...value.Value) value.Value {
	if s.Default == nil {
		return s.Type.Zero()
	}
	defer fault.Locate(&s.Default.Where)
	v, err := w.Coerce(s.Type, s.Default.Eval(w, given...))
	fault.Check(err)
	return v
}

// CheckRange refuses a number that is missing or outside the limits.
func (s *Spec) CheckRange(w *world.World, v value.Value, given ...value.Value) error {
	switch {
	case s.Type.Kind != value.Numeric:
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

func (d *decoder) parseType(key *Key) world.Type {
	types := map[string]world.Type{"whole number": {Kind: value.Numeric, Whole: true}, "time": {Kind: value.Numeric, Clock: true}}
	for kind := value.Flag; kind <= value.Any; kind++ {
		types[kind.String()] = world.Of(kind)
	}
	text := d.Value(key, world.Of(value.Text)).Text()
	name, isList := strings.CutPrefix(text, "list of ")
	t, known := types[name]
	if !known {
		d.Faults.Add(key.Where, "%q is not a type. %s", text, english.Suggest(name, sortedKeys(types)))
		t = world.Of(value.Any)
	}
	if isList {
		return world.ListOf(t)
	}
	return t
}

// declareSpec reads the type of a Spec; compileSpec does the rest.
func (d *decoder) declareSpec(b *Block, outer *source.Origin) Spec {
	d.checkName(b.Where, b.Name())
	s := Spec{Name: b.Name(), Origin: d.origin(b, outer), Type: d.parseType(b.Key("type"))}
	if key := b.Key("choices"); key != nil {
		t := &s.Type
		if t.Item != nil {
			t = t.Item
		}
		if t.Choices = d.Texts(b, "choices"); t.Kind != value.Text {
			d.Faults.Add(key.Where, `Only text has choices. Set type = "text", or remove this line.`)
		}
	}
	return s
}

func (d *decoder) compileSpec(s *Spec, b *Block, given []expr.Var) {
	number := world.Of(value.Numeric)
	among := world.ListOf(s.Type)
	if s.Type.Kind == value.List { // a field lists the items allowed, and an argument whole lists to offer
		among = world.ListOf(world.Of(value.Any))
	}
	s.Default, s.Among = d.expr(b, "default", given, s.Type), d.expr(b, "among", given, among)
	s.Min, s.Max = d.expr(b, "min", given, number), d.expr(b, "max", given, number)
}

// declareOptions runs while the compiler knows no names, so an option's limits are constants.
func (d *decoder) declareOptions() {
	for _, b := range d.Root.All("option") {
		s := d.declareSpec(b, nil)
		if s.Type.Kind.IsThing() || s.Type.ItemType().Kind.IsThing() {
			d.Faults.Add(b.Where, `An option cannot be a %s, since the ruleset knows no map or army. Use "text".`, s.Type)
			continue
		}
		d.compileSpec(&s, b, nil)
		d.Note(b.Where, fault.Try(func() { fault.Check(s.CheckRange(&world.World{}, s.Initial(&world.World{}))) }))
		d.Options = append(d.Options, &s)
		d.Compiler.Options = append(d.Compiler.Options, expr.Var{Name: s.Name, Type: s.Type})
	}
}

// Option returns the index of an option, or an error that suggests one.
func (r *Ruleset) Option(name string) (int, error) {
	var names []string
	for i, option := range r.Options {
		if option.Name == name {
			return i, nil
		}
		names = append(names, option.Name)
	}
	return 0, fault.New("%s has no option %q. %s", r.Name, name, english.Suggest(name, names))
}

func (d *decoder) declareSchema() {
	d.kindNames = d.names("kind")
	orders := slices.DeleteFunc(d.names("order"), func(name string) bool { return name == world.NoOrders })
	d.Schema = world.NewSchema(d.kindNames, orders)
	d.Compiler.Schema = d.Schema
	d.declareKinds()
	for _, b := range d.Root.All("attribute") {
		d.declareAttribute(b)
	}
}

func (d *decoder) declareKinds() {
	traits := map[string]map[string]value.Value{} // by trait, then kind
	d.traits, d.likes = traits, map[string]string{}
	var earlier []string
	for _, b := range d.Root.All("kind") {
		if _, taken := value.Class(b.Name()); taken {
			d.Faults.Add(b.Where, "A kind of unit cannot be called %q. Choose another name.", b.Name())
		}
		d.origin(b, nil)
		d.Kinds = append(d.Kinds, &Kind{b.Name(), d.Texts(b, "says")})
		d.likes[b.Name()], earlier = d.choice(b, "like", earlier...), append(earlier, b.Name())
		for _, byKind := range traits {
			if v, has := byKind[d.likes[b.Name()]]; has {
				byKind[b.Name()] = v
			}
		}
		for _, block := range b.All("traits") {
			for _, key := range block.Keys {
				v := d.Value(key, world.Of(value.Any))
				if near := english.Nearest(key.Name, sortedKeys(traits)); traits[key.Name] == nil && near != "" && key.Layer != nil && key.Layer.House {
					d.Faults.Add(key.Where, "No other kind has the trait %s. Did you mean %s? If not, choose a name less like it.", key.Name, near)
				}
				if traits[key.Name] == nil {
					traits[key.Name] = map[string]value.Value{}
					d.declareTrait(key, world.Of(v.Kind()), traits[key.Name])
				}
				traits[key.Name][b.Name()] = v
			}
		}
	}
}

func (d *decoder) declareTrait(key *Key, t world.Type, byKind map[string]value.Value) {
	d.addAttribute(key.Where, value.Unit, &world.Attribute{Name: key.Name, Type: t, Internal: true,
		Derive: func(w *world.World, unit *value.Ref) value.Value {
			if v, ok := byKind[w.Slot(unit, world.Kind).Text()]; ok {
				return v
			}
			return t.Zero()
		}})
}

func (d *decoder) traitFunction() *expr.Function {
	traits, schema := d.traits, d.Schema
	return &expr.Function{Name: "trait", Description: "A trait of a kind of unit.", Returns: expr.Returning(world.Of(value.Any)),
		Params: []expr.Var{{Name: "kind", Type: oneOf(d.kindNames)}, {Name: "name", Type: oneOf(sortedKeys(traits))}},
		Call: func(_ *world.World, args []value.Value) value.Value {
			if v, ok := traits[args[1].Text()][args[0].Text()]; ok || args[1].IsNull() {
				return v
			}
			return schema.Class(value.Unit).Attribute(args[1].Text()).Type.Zero()
		}}
}

func (d *decoder) addAttribute(where source.Where, class value.Kind, a *world.Attribute) {
	if d.Schema.Class(class).Attribute(a.Name) != nil {
		d.Faults.Add(where, "A %s already has an attribute %q. Choose another name.", class, a.Name)
		return
	}
	d.Schema.Class(class).Declare(a)
}

func (d *decoder) declareAttribute(b *Block) {
	s := d.declareSpec(b, nil)
	a := &world.Attribute{Name: s.Name, Description: s.Origin.Text, Type: s.Type, Internal: d.Flag(b, "internal"),
		Kinds: d.choices(b, "for", d.kindNames)}
	a.Pooled = map[string]world.Pooling{"sum": world.Sum, "most": world.Most}[d.choice(b, "pooled", "sum", "most")]
	class, isClass := value.Class(b.Labels[0])
	if !isClass {
		class, a.Kinds = value.Unit, append(a.Kinds, b.Labels[0])
		if !slices.Contains(d.kindNames, b.Labels[0]) {
			d.Faults.Add(b.Where, "%q is neither a kind of unit nor something else with attributes. %s", b.Labels[0],
				english.Suggest(b.Labels[0], append([]string{"unit", "place", "link", "side", "commander", "campaign"}, d.kindNames...)))
		}
	} else if class != value.Unit && a.Kinds != nil {
		d.Faults.Add(b.Key("for").Where, "Only an attribute of units can be for certain kinds. Remove this line.")
	}
	a.Kinds, a.KnownTo = d.withLikes(a.Kinds), d.audience(b, class)
	var formula *expr.Expr
	if b.Key("value") != nil {
		a.Derive = func(w *world.World, self *value.Ref) value.Value { return formula.Eval(w, self.Value()) }
	}
	d.addAttribute(b.Where, class, a)
	d.Attributes[a] = &s
	d.later = append(d.later, func() {
		d.compileSpec(&s, b, things(class))
		formula = d.expr(b, "value", things(class), s.Type)
	})
}

// audience reads known_to. The first of a class's choices is its default.
func (d *decoder) audience(b *Block, class value.Kind) world.Audience {
	choices := []string{"owner", "referee", "everyone"}
	switch class {
	case value.Unit: // an enemy learns of one only by sightings
		choices = choices[:2]
	case value.Place, value.Link:
		choices[0] = "shown"
	case value.Campaign:
		choices = choices[1:]
	}
	return map[string]world.Audience{"referee": world.Referee, "everyone": world.Everyone}[cmp.Or(d.choice(b, "known_to", choices...), choices[0])]
}

// SetDefaults gives a new thing the default of each attribute that keep does not name.
func (r *Ruleset) SetDefaults(w *world.World, thing *value.Ref, keep func(*world.Attribute) bool) {
	for _, a := range r.Schema.Class(thing.Class).Stored() {
		if s := r.Attributes[a]; s != nil && s.Default != nil && !keep(a) && w.Has(thing, a) {
			w.SetSlot(thing, a.Slot, s.Initial(w, thing.Value()))
		}
	}
}

// Settable returns an attribute that a scenario or the referee may set.
func (r *Ruleset) Settable(w *world.World, thing *value.Ref, name string) (*world.Attribute, error) {
	a, err := r.Schema.Find(thing.Class, name)
	switch {
	case err != nil:
		return nil, err
	case a.Fixed || a.Derive != nil:
		return nil, fault.New("A %s's %s is worked out by Warden, and cannot be set.", thing.Class, name)
	case !w.Has(thing, a):
		return nil, fault.New("A %s has no %s. Only a %s has.", w.Slot(thing, world.Kind), name, english.Series(a.Kinds, "or"))
	}
	return a, nil
}

// Met reports whether none of some requirements refuses.
func Met(requirements []*Requirement, w *world.World, given ...value.Value) bool {
	for _, r := range requirements {
		if !r.Condition.Holds(w, given...) && (r.OnlyWarns == nil || !r.OnlyWarns.Holds(w, given...)) {
			return false
		}
	}
	return true
}

// Unmet returns the first of some requirements that refuses, with its message, and the messages of those that only warn.
func Unmet(requirements []*Requirement, w *world.World, given ...value.Value) (unmet *Requirement, message string, warnings []string) {
	for _, r := range requirements {
		switch {
		case r.Condition.Holds(w, given...):
		case r.OnlyWarns != nil && r.OnlyWarns.Holds(w, given...):
			warnings = append(warnings, r.Message.Text(w, given...))
		default:
			return r, r.Message.Text(w, given...), nil
		}
	}
	return nil, "", warnings
}

func (d *decoder) requirement(b *Block, outer *source.Origin, given []expr.Var) *Requirement {
	flag := world.Of(value.Flag)
	return &Requirement{d.origin(b, outer), d.expr(b, "condition", given, flag), d.expr(b, "message", given, world.Of(value.Text)),
		d.expr(b, "only_warns", given, flag)}
}

func (d *decoder) requirements(b *Block, outer *source.Origin, given []expr.Var) []*Requirement {
	var all []*Requirement
	for _, inner := range b.All("require") {
		all = append(all, d.requirement(inner, outer, given))
	}
	return all
}

func (d *decoder) compileChecks() {
	for _, b := range d.Root.All("require") {
		each, given := d.subjects(b)
		d.Checks = append(d.Checks, &Check{*d.requirement(b, nil, given), each})
	}
}

// Breaches calls found for each thing in a world that fails one of the ruleset's checks.
func (r *Ruleset) Breaches(w *world.World, found func(thing *value.Ref, message string, refuses bool)) {
	for _, check := range r.Checks {
		for _, subject := range check.Each.List(w) {
			if unmet, message, warnings := Unmet([]*Requirement{&check.Requirement}, w, subject); unmet != nil || warnings != nil {
				found(subject.Ref(), message+strings.Join(warnings, ""), unmet != nil)
			}
		}
	}
}
