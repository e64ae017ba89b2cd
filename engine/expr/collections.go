package expr

import (
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"warden/engine/fault"
	"warden/engine/value"
	"warden/engine/world"
)

// Weigh counts a value against the limit on one evaluation, all the way down.
// Lists share their items, so a few steps could otherwise make one too large to print.
func Weigh(w *world.World, v value.Value) value.Value {
	switch v.Kind() {
	case value.List:
		for _, item := range v.Items() {
			Weigh(w, item)
		}
	case value.Record:
		for _, field := range v.Fields() {
			Weigh(w, field.Value)
		}
	case value.Text:
		Spend(w, len(v.Text())/8)
	}
	const perItem = 4 // an item held costs more than one visited
	Spend(w, perItem)
	return v
}

func (s *scope) list(e *hclsyntax.TupleConsExpr) node {
	items, itemType, fixed := make([]node, len(e.Exprs)), world.Of(value.Nothing), true
	for i, source := range e.Exprs {
		items[i] = s.compile(source)
		itemType, fixed = either(itemType, items[i].typ), fixed && items[i].constant != nil
	}
	n := node{run: func(w *world.World) value.Value {
		values := make([]value.Value, len(items))
		for i, item := range items {
			values[i] = Weigh(w, item.run(w))
		}
		return value.OfList(values)
	}}
	if fixed {
		n = constant(n.run(&world.World{}))
	}
	n.typ, n.items = world.ListOf(itemType), items
	return n
}

// Key returns the name before the = in { name = value }, if it is written out.
func Key(file *fault.File, source hcl.Expression) (string, bool) {
	if word := hcl.ExprAsKeyword(source); word != "" {
		return word, true
	}
	key, ok := source.(*hclsyntax.ObjectConsKeyExpr)
	if !ok {
		return "", false
	}
	if _, isSum := key.Wrapped.(*hclsyntax.BinaryOpExpr); isSum { // a range such as 1-3, without its quotes
		return "", false
	}
	v, err := Constant(file, key.Wrapped)
	return v.String(), err == nil
}

func (s *scope) record(e *hclsyntax.ObjectConsExpr) node {
	names, fields := make([]string, len(e.Items)), make([]code, len(e.Items))
	seen := map[string]bool{}
	for i, item := range e.Items {
		name, ok := Key(s.file, item.KeyExpr)
		if !ok {
			panic(fault.At(s.where(item.KeyExpr), `Before the =, write a word, or text in quotes, such as "1-3".`))
		}
		if seen[name] {
			panic(fault.At(s.where(item.KeyExpr), "%q is given twice. Remove one of them.", name))
		}
		names[i], fields[i], seen[name] = name, s.compile(item.ValueExpr).run, true
	}
	return typed(value.Record, func(w *world.World) value.Value {
		record := make([]value.Field, len(names))
		for i, name := range names {
			record[i] = value.Field{Name: name, Value: Weigh(w, fields[i](w))}
		}
		return value.OfRecord(record)
	})
}

// loop compiles [for k, v in list : ... if ...] and {for ... : key => value}.
func (s *scope) loop(e *hclsyntax.ForExpr) node {
	over := s.compile(e.CollExpr)
	if kind := over.typ.Kind; kind != value.List && kind != value.Record && kind != value.Any {
		fault.Raise("A for needs a list or a record, but this is of type %s.", over.typ)
	}
	if e.Group {
		fault.Raise("Warden does not read ... in a for. Remove it.")
	}
	slot := len(s.vars)
	s.vars = append(s.vars, Var{e.KeyVar, world.Of(value.Any)}, Var{e.ValVar, over.typ.ItemType()})
	s.frame = max(s.frame, len(s.vars))
	defer func() { s.vars = s.vars[:slot] }()
	result, keep := s.compile(e.ValExpr), constant(value.OfBool(true)).run
	if e.CondExpr != nil {
		keep = s.expect(e.CondExpr, world.Of(value.Flag)).run
	}
	admits := func(w *world.World, key, item value.Value) bool {
		Spend(w, 1)
		w.Scratch.Stack[w.Scratch.Base+slot], w.Scratch.Stack[w.Scratch.Base+slot+1] = key, item
		return keep(w).Bool()
	}
	each := func(w *world.World, visit func()) {
		collection := over.run(w)
		if collection.Kind() == value.Record {
			for _, field := range collection.Fields() {
				if admits(w, value.OfText(field.Name), field.Value) {
					visit()
				}
			}
			return
		}
		for i, item := range collection.Items() {
			if admits(w, value.OfInt(i), item) {
				visit()
			}
		}
	}
	if e.KeyExpr == nil {
		return node{typ: world.ListOf(result.typ), run: func(w *world.World) value.Value {
			var items []value.Value
			each(w, func() { items = append(items, Weigh(w, result.run(w))) })
			return value.OfList(items)
		}}
	}
	key := s.compile(e.KeyExpr).run
	return typed(value.Record, func(w *world.World) value.Value {
		var fields []value.Field
		each(w, func() { fields = append(fields, value.Field{Name: key(w).Text(), Value: Weigh(w, result.run(w))}) })
		record := value.OfRecord(fields)
		if len(slices.CompactFunc(slices.Clone(fields), func(a, b value.Field) bool { return a.Name == b.Name })) < len(fields) {
			fault.Raise("This for gives the same key twice.")
		}
		return record
	})
}

// words writes a value into a sentence: things by name, lists with "and", null as nothing.
func words(w *world.World, v value.Value) string {
	switch v.Kind() {
	case value.Nothing:
		return ""
	case value.List:
		return fault.Series(eachInWords(w, v), "and")
	}
	return w.Show(v)
}

func eachInWords(w *world.World, list value.Value) []string {
	var parts []string
	for _, item := range list.Items() {
		if text := words(w, item); text != "" {
			parts = append(parts, text)
		}
	}
	return parts
}

func joinText(w *world.World, parts []string, between string) value.Value {
	length := 0
	for _, part := range parts {
		length += len(part) + len(between)
	}
	if length > LongestText {
		fault.Raise("This makes a text of more than %d letters.", LongestText)
	}
	Spend(w, length/8)
	return value.OfText(strings.Join(parts, between))
}

func (s *scope) template(sources []hclsyntax.Expression) node {
	parts := make([]node, len(sources))
	for i, source := range sources {
		parts[i] = s.compile(source)
	}
	if len(parts) == 0 {
		return constant(value.OfText(""))
	}
	if len(parts) == 1 && parts[0].constant != nil && parts[0].typ.Kind == value.Text {
		return parts[0]
	}
	return typed(value.Text, func(w *world.World) value.Value {
		texts := make([]string, len(parts))
		for i, part := range parts {
			texts[i] = words(w, part.run(w))
		}
		return joinText(w, texts, "")
	})
}

func (s *scope) joined(e *hclsyntax.TemplateJoinExpr) node {
	parts := s.compile(e.Tuple).run
	return typed(value.Text, func(w *world.World) value.Value { return joinText(w, eachInWords(w, parts(w)), "") })
}
