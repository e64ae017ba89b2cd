package expr

import (
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/zclconf/go-cty/cty"

	"warden/engine/source"
	"warden/internal/engine/value"
	"warden/internal/engine/world"
	"warden/internal/english"
	"warden/internal/fault"
)

// Global is a name that every expression and script can read.
type Global struct {
	Name        string
	Type        world.Type
	Description string
	Read        func(w *world.World) value.Value
}

// Globals lists them all, apart from option.
func Globals() []Global {
	all := func(name string, class value.Kind, description string) Global {
		return Global{name, world.ListOf(world.Of(class)), description, func(w *world.World) value.Value { return w.All(class) }}
	}
	number := world.Of(value.Numeric)
	return []Global{
		{"turn", number, "The number of this turn.", func(w *world.World) value.Value { return value.OfInt(w.Turn) }},
		{"last_turn", number, "The number of the last turn.", func(w *world.World) value.Value { return value.OfInt(w.Calendar.Turns) }},
		{"time", number, "The time within the turn.", func(w *world.World) value.Value {
			w.Scratch.Reads |= world.ReadTime
			return w.Time.Value()
		}},
		{"date", world.Type{Kind: value.Record, Choices: []string{"year", "month", "day", "iso", "words"}},
			"This turn's date: `year`, `month`, `day`, `iso` and `words`.", (*world.World).Date},
		{"campaign", world.Of(value.Campaign), "The attributes of the campaign as a whole.",
			func(w *world.World) value.Value { return w.Campaign().Value() }},
		all("units", value.Unit, "Every unit, in the scenario's order."),
		all("places", value.Place, "Every place, by id."),
		all("links", value.Link, "Every link, by id."),
		all("sides", value.Side, "Every side, in the scenario's order."),
		all("commanders", value.Commander, "Every commander, in the scenario's order."),
	}
}

func (s *scope) variable(path hcl.Traversal) node {
	name := path.RootName()
	var known []string
	for _, v := range slices.Backward(s.vars) {
		if v.Name == name {
			s.uses |= 1 << min(v.slot, 63)
			return s.traverse(node{typ: v.Type, run: readVariable(v.slot), variable: v.slot + 1, plain: true}, path[1:])
		}
		if v.Name != "" {
			known = append(known, v.Name)
		}
	}
	if s.Schema == nil {
		fault.Raise("Warden does not know what %s is. If it is a word or a name, put it in quotes: %q.", name, name)
	}
	if name == "option" {
		return s.option(path[1:])
	}
	for _, global := range Globals() {
		if global.Name == name {
			read := global.Read
			n := s.traverse(node{typ: global.Type, run: func(w *world.World, _ *frame) value.Value { return read(w) }, plain: true}, path[1:])
			if field, ok := path[len(path)-1].(hcl.TraverseAttr); ok && name == "date" && len(path) == 2 && slices.Contains([]string{"year", "month", "day"}, field.Name) {
				n.typ = world.Of(value.Numeric)
			}
			return n
		}
		known = append(known, global.Name)
	}
	known = append(known, "option")
	if near := english.Nearest(name, known); near != "" {
		fault.Raise("Nothing here is called %s. Did you mean %s?", name, near)
	}
	panic(fault.New("Nothing here is called %s. %sIf it is a word, put it in quotes. The names here are %s.",
		name, minusHint(name), english.Series(known, "and")))
}

//go:noinline
func readVariable(slot int) code {
	return func(_ *world.World, in *frame) value.Value { return in[slot] }
}

// minusHint explains that HCL reads a-1 as one name.
func minusHint(name string) string {
	if strings.Contains(name, "-") {
		return "To subtract, put spaces around the minus sign. "
	}
	return ""
}

func (s *scope) option(path hcl.Traversal) node {
	name := ""
	if len(path) > 0 {
		if step, ok := path[0].(hcl.TraverseAttr); ok {
			name = step.Name
		}
	}
	var known []string
	for slot, option := range s.Options {
		if option.Name == name {
			return s.traverse(node{typ: option.Type, plain: true, run: func(w *world.World, _ *frame) value.Value { return w.Options[slot] }}, path[1:])
		}
		known = append(known, option.Name)
	}
	panic(fault.New("There is no option %q. %s%s", name, minusHint(name), english.Suggest(name, known)))
}

func (s *scope) traverse(n node, path hcl.Traversal) node {
	if len(path) > mostDepth {
		fault.Raise("This is nested more than %d deep. Split it into formulas.", mostDepth)
	}
	for _, step := range path {
		switch step := step.(type) {
		case hcl.TraverseAttr:
			n = s.member(n, step.Name)
		case hcl.TraverseIndex:
			n = s.index(n, constant(indexKey(step.Key)))
		}
	}
	return n
}

func indexKey(key cty.Value) value.Value {
	if !key.IsNull() && key.Type() == cty.String {
		return value.OfText(key.AsString())
	}
	if key.IsNull() || key.Type() != cty.Number || !key.AsBigFloat().IsInt() {
		fault.Raise("Between [ and ], write a whole number or a name in quotes.")
	}
	position, _ := key.AsBigFloat().Float64()
	return value.FromFloat(position).Value()
}

func (s *scope) member(of node, name string) node {
	owner, kind := of.run, of.typ.Kind
	switch {
	case kind == value.Record && of.typ.Choices != nil && !slices.Contains(of.typ.Choices, name):
		fault.Raise("This has no field %q. %s%s", name, minusHint(name), english.Suggest(name, of.typ.Choices))
	case kind == value.Record || kind == value.Any:
		return typed(value.Any, func(w *world.World, in *frame) value.Value { return w.Member(owner(w, in), name) })
	case !kind.IsThing():
		fault.Raise("A value of type %s has no %q.", of.typ, name)
	}
	a, err := s.Schema.Find(kind, name)
	if err != nil {
		fault.Raise("%s%s", minusHint(name), err)
	}
	if s.ForCommander && a.KnownTo == world.Referee && a.Derive == nil {
		fault.Raise("This is judged by what a commander knows, and only the referee knows a %s's %s. Test it in an outcome's when, or change its known_to.", kind, name)
	}
	n := node{typ: a.Type, run: attributeOf(of, kind, a, s.at), plain: of.plain && (a.Derive == nil || a.Fixed)}
	switch {
	case of.variable > 0 && a.Derive == nil:
		n.stored = &stored{of.variable - 1, a.Slot, kind, world.PartOf(kind, a.Slot)}
	case of.variable > 0 && kind == value.Place && name == "units":
		n.occupied = bit(of.variable - 1)
	}
	return n
}

// attributeOf has a closure for each common form, since most of all that rules do is this.
func attributeOf(of node, kind value.Kind, a *world.Attribute, where source.Where) code {
	unusual := func(w *world.World, v value.Value) value.Value {
		return located(&where, func() value.Value { return w.Member(v, a.Name) })
	}
	owner, variable, slot, part := of.run, of.variable-1, a.Slot, world.PartOf(kind, max(a.Slot, 0))
	switch {
	case a.Derive != nil:
		return func(w *world.World, in *frame) value.Value {
			v := owner(w, in)
			if v.Kind() != kind {
				return unusual(w, v)
			}
			return a.Derive(w, v.Ref())
		}
	case variable >= 0:
		return func(w *world.World, in *frame) value.Value {
			v := in[variable]
			if v.Kind() != kind {
				return unusual(w, v)
			}
			return w.Read(kind, v.Index(), slot, part)
		}
	}
	return func(w *world.World, in *frame) value.Value {
		v := owner(w, in)
		if v.Kind() != kind {
			return unusual(w, v)
		}
		return w.Read(kind, v.Index(), slot, part)
	}
}

func (s *scope) index(of, key node) node {
	if kind := of.typ.Kind; kind != value.List && kind != value.Record && kind != value.Any && !kind.IsThing() {
		fault.Raise("A value of type %s has no items to pick from.", of.typ)
	}
	where, plain := s.at, of.plain && of.typ.Kind == value.List && key.constant != nil && key.typ.Kind == value.Numeric
	return node{typ: of.typ.ItemType(), plain: plain, run: func(w *world.World, in *frame) value.Value {
		collection, k := of.run(w, in), key.run(w, in)
		if k.Kind() != value.Numeric {
			return w.Member(collection, k.Text())
		}
		items, i := collection.Items(), k.Number().Int()
		if i < 0 || i >= len(items) {
			panic(fault.At(where, "There is no item %d in a list of %d. The first item is 0.", i, len(items)))
		}
		return items[i]
	}}
}
