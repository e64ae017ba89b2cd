package expr

import (
	"slices"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"warden/engine/internal/shortcuts"
	"warden/engine/internal/value"
	"warden/engine/internal/world"
	"warden/engine/source"
	"warden/internal/fault"
)

// list compiles [a, b, c].
func (s *scope) list(e *hclsyntax.TupleConsExpr) node {
	items := s.compileEach(e.Exprs)
	itemType := commonType(typesOf(items))
	var n node
	switch {
	case !slices.ContainsFunc(items, func(item node) bool { return item.constant == nil }):
		n = constantList(items)
	case isSmall(itemType) && allPlain(items):
		n = node{run: plainList(items)}.plainIf(true)
	default:
		n = node{run: generalList(items)}
	}
	n.typ = world.ListOf(itemType)
	n.items = items
	return n
}

func (s *scope) compileEach(parsed []hclsyntax.Expression) []node {
	nodes := make([]node, len(parsed))
	for i := range parsed {
		nodes[i] = s.compile(parsed[i])
	}
	return nodes
}

//go:noinline
func generalList(items []node) code {
	return func(w *world.World, in *frame) value.Value {
		values := w.Scratch.Make(len(items))
		for i := range items {
			values[i] = Weigh(w, items[i].run(w, in))
		}
		return value.OfList(values)
	}
}

// plainList is generalList for items that need no weighing.
//
//go:noinline
func plainList(items []node) code {
	return func(w *world.World, in *frame) value.Value {
		values := w.Scratch.Make(len(items))
		for i := range items {
			values[i] = items[i].run(w, in)
		}
		return value.OfList(values)
	}
}

// constantList makes a list of constants once, since values never change.
func constantList(items []node) node {
	values := make([]value.Value, len(items))
	for i := range items {
		values[i] = *items[i].constant
	}
	n := constant(value.OfList(values))
	if shortcuts.Off {
		n.run = generalList(items)
	}
	return n
}

// Key returns the name before the = in { name = value }, and reports whether it is written out.
func Key(file *source.File, parsed hcl.Expression) (string, bool) {
	if word := hcl.ExprAsKeyword(parsed); word != "" {
		return word, true
	}
	key, ok := parsed.(*hclsyntax.ObjectConsKeyExpr)
	if !ok {
		return "", false
	}
	if _, isSum := key.Wrapped.(*hclsyntax.BinaryOpExpr); isSum { // a range such as 1-3, without its quotes
		return "", false
	}
	v, err := Constant(file, key.Wrapped)
	return v.String(), err == nil
}

// record compiles { name = value }.
func (s *scope) record(e *hclsyntax.ObjectConsExpr) node {
	names := make([]string, len(e.Items))
	fields := make([]code, len(e.Items))
	seen := map[string]bool{}
	for i, item := range e.Items {
		name, ok := Key(s.file, item.KeyExpr)
		if !ok {
			panic(fault.At(s.where(item.KeyExpr), `Before the =, write a word, or text in quotes, such as "1-3".`))
		}
		if seen[name] {
			panic(fault.At(s.where(item.KeyExpr), "%q is given twice. Remove one of them.", name))
		}
		seen[name] = true
		names[i] = name
		fields[i] = s.compile(item.ValueExpr).run
	}
	return newNode(world.Of(value.Record), func(w *world.World, in *frame) value.Value {
		record := make([]value.Field, len(names))
		for i, name := range names {
			record[i] = value.Field{Name: name, Value: Weigh(w, fields[i](w, in))}
		}
		return value.OfRecord(record)
	})
}
