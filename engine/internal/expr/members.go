package expr

import (
	"cmp"
	"slices"

	"github.com/hashicorp/hcl/v2"
	"github.com/zclconf/go-cty/cty"

	"warden/engine/internal/shortcuts"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/engine/source"
	"warden/internal/english"
	"warden/internal/fault"
)

// traverse compiles a path such as .at.neighbours[0], from a node.
func (s *scope) traverse(n node, path hcl.Traversal) node {
	checkDepth(len(path))
	for _, part := range path {
		switch part := part.(type) {
		case hcl.TraverseAttr:
			n = s.member(n, part.Name)
		case hcl.TraverseIndex:
			n = s.index(n, constant(indexKey(part.Key)))
		}
	}
	return n
}

// indexKey reads a constant that is written between [ and ].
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

// member compiles of.name, which is an attribute of a thing or a field of a record.
func (s *scope) member(of node, name string) node {
	kind := of.typ.Kind
	if kind.IsThing() {
		return s.attribute(of, name)
	}
	if kind != value.Record && kind != value.Any {
		fault.Raise("A value of type %s has no %q.", of.typ, name)
	}
	if fields := of.typ.Choices; kind == value.Record && fields != nil && !slices.Contains(fields, name) {
		fault.Raise("This has no field %q. %s%s", name, minusHint(name), english.Suggest(name, fields))
	}
	return newNode(world.Of(value.Any), memberByName(of.run, name))
}

// memberByName looks a member up in play, when the kind of its owner is known.
//
//go:noinline
func memberByName(owner code, name string) code {
	return func(w *world.World, in *frame) value.Value { return w.Member(owner(w, in), name) }
}

// attribute compiles of.name, where the compiler knows the class of the thing and so can look the name up once.
func (s *scope) attribute(of node, name string) node {
	class := of.typ.Kind
	a, err := s.Schema.Find(class, name)
	if err != nil {
		fault.Raise("%s%s", minusHint(name), err)
	}
	kept := s.KeptAttributes[NameInFile{File: s.file, Name: class.String() + "." + name}]
	a = cmp.Or(kept, a)
	isStored := a.Derive == nil
	if s.ForCommander && a.KnownTo == world.Referee && isStored {
		fault.Raise("This is judged by what a commander knows, and only the referee knows a %s's %s. "+
			"Test it in an outcome's when, or change its known_to.", class, name)
	}
	read := &attributeRead{Attribute: a, class: class, where: s.whole}
	n := node{typ: a.Type}
	switch {
	case shortcuts.Off && kept == nil:
		n.run = memberByName(of.run, name)
	case !isStored:
		n.run = read.derived(of.operand())
	case of.isVariable:
		n.run = read.storedOfVariable(of.slot)
	default:
		n.run = read.stored(of.run)
	}
	n.plain = of.plain && (isStored || a.Fixed) // one that a ruleset derives may set off an expression
	if of.isVariable && class == value.Place && name == "units" {
		n.needsUnitsAt = placeBit(of.slot)
	}
	return n
}

// attributeRead is a reading of an attribute that the compiler has looked up.
type attributeRead struct {
	*world.Attribute
	class value.Kind // that its owner is expected to be of
	where source.Where
}

//go:noinline
func (r *attributeRead) derived(owner operand) code {
	return func(w *world.World, in *frame) value.Value {
		thing := owner.get(w, in)
		if thing.Kind() != r.class {
			return r.byName(w, thing)
		}
		return r.Derive(w, thing.Ref())
	}
}

//go:noinline
func (r *attributeRead) stored(owner code) code {
	part := world.PartOf(r.class, r.Slot)
	return func(w *world.World, in *frame) value.Value {
		thing := owner(w, in)
		if thing.Kind() != r.class {
			return r.byName(w, thing)
		}
		return w.Read(thing, r.Slot, part)
	}
}

// storedOfVariable is stored for an owner that is just a variable, as in unit.side. Rules do nothing more often.
//
//go:noinline
func (r *attributeRead) storedOfVariable(variableSlot int) code {
	slot, part := r.Slot, world.PartOf(r.class, r.Slot)
	return func(w *world.World, in *frame) value.Value {
		thing := in[variableSlot]
		if thing.Kind() != r.class {
			return r.byName(w, thing)
		}
		return w.Read(thing, slot, part)
	}
}

// byName reads the attribute of an owner that is not of the class expected, such as null.
// It gives any fault a position.
func (r *attributeRead) byName(w *world.World, owner value.Value) value.Value {
	defer fault.Locate(&r.where)
	return w.Member(owner, r.Name)
}

// index compiles of[key], which is an item of a list, or a member by its name.
func (s *scope) index(of, key node) node {
	kind := of.typ.Kind
	hasMembers := kind == value.Record || kind.IsThing()
	if kind != value.List && kind != value.Any && !hasMembers {
		fault.Raise("A value of type %s has no items to pick from.", of.typ)
	}
	runOf, runKey := of.run, key.run
	where := s.whole
	n := newNode(of.typ.ItemType(), func(w *world.World, in *frame) value.Value {
		collection, k := runOf(w, in), runKey(w, in)
		if k.Kind() != value.Numeric {
			return w.Member(collection, k.Text())
		}
		items, i := collection.Items(), k.Number().Int()
		if i < 0 || i >= len(items) {
			panic(fault.At(where, "There is no item %d in a list of %d. The first item is 0.", i, len(items)))
		}
		return items[i]
	})
	return n.plainIf(of.isPlain(value.List) && key.isConstant(value.Numeric))
}
