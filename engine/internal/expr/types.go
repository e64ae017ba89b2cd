package expr

import (
	"slices"

	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/internal/english"
	"warden/internal/fault"
)

// checkFits raises a fault if a node can never give a value of the wanted type.
func checkFits(n node, wanted world.Type) {
	got := n.typ.Kind
	if wanted.Kind == value.Any || fitsAnything(got) || mayName(got, wanted.Kind) {
		return
	}
	switch {
	case wanted.Kind != got:
		fault.Raise("This needs a value of type %s, but has one of type %s.%s",
			wanted, n.typ, typeCure(got, wanted.Kind))
	case wanted.Kind == value.List && n.items != nil:
		for _, item := range n.items {
			checkFits(item, wanted.ItemType())
		}
	case wanted.Kind == value.List:
		checkFits(node{typ: n.typ.ItemType()}, wanted.ItemType())
	default:
		checkChoice(n, wanted)
	}
}

// fitsAnything reports whether a kind passes every check: it is null, or not known until play.
func fitsAnything(kind value.Kind) bool { return kind == value.Any || kind == value.Nothing }

// mayName reports whether the first kind is text, which may be the id or the name of a thing of the second.
func mayName(text, thing value.Kind) bool { return text == value.Text && thing.IsThing() }

// typeCure returns a sentence on how to mend a value of the wrong kind, after a space; or nothing.
func typeCure(got, wanted value.Kind) string {
	switch {
	case wanted == value.List:
		return " Put [ and ] around it."
	case got == value.Text && (wanted == value.Flag || wanted == value.Numeric):
		return " If it is in quotes, take them away."
	}
	return ""
}

// checkChoice catches a misspelt word where only certain words can ever turn up.
func checkChoice(n node, t world.Type) {
	if t.Choices == nil || !n.isConstant(value.Text) {
		return
	}
	if word := n.constant.Text(); !slices.Contains(t.Choices, word) {
		fault.Raise("%q is not one of the choices. %s", word, english.Offer(word, t.Choices))
	}
}

// checkComparable raises a fault if two nodes can never be equal.
func checkComparable(a, b node) {
	if !mayBeEqual(a.typ.Kind, b.typ.Kind) {
		fault.Raise("This compares a value of type %s with one of type %s, and they can never be equal.", a.typ, b.typ)
	}
	checkChoice(a, b.typ)
	checkChoice(b, a.typ)
}

func mayBeEqual(a, b value.Kind) bool {
	if fitsAnything(a) || fitsAnything(b) {
		return true
	}
	return a == b || mayName(a, b) || mayName(b, a)
}

// either returns a type that covers both a and b.
func either(a, b world.Type) world.Type {
	switch {
	case a.Kind == value.Nothing:
		return b
	case b.Kind == value.Nothing:
		return a
	case a.Kind != b.Kind:
		return world.Of(value.Any)
	case a.Kind == value.List:
		return world.ListOf(either(a.ItemType(), b.ItemType()))
	}
	return world.Of(a.Kind)
}

// commonType returns a type that covers all of some types.
func commonType(types []world.Type) world.Type {
	common := world.Of(value.Nothing)
	for _, t := range types {
		common = either(common, t)
	}
	return common
}

func typesOf(nodes []node) []world.Type {
	types := make([]world.Type, len(nodes))
	for i, n := range nodes {
		types[i] = n.typ
	}
	return types
}
