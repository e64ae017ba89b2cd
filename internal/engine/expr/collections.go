package expr

import (
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"warden/engine/source"
	"warden/internal/engine/value"
	"warden/internal/engine/world"
	"warden/internal/english"
	"warden/internal/fault"
)

const perItem = 4 // steps: an item held costs more than one visited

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
	Spend(w, perItem)
	return v
}

func (s *scope) list(e *hclsyntax.TupleConsExpr) node {
	items, itemType, fixed := make([]node, len(e.Exprs)), world.Of(value.Nothing), true
	for i, parsed := range e.Exprs {
		items[i] = s.compile(parsed)
		itemType, fixed = either(itemType, items[i].typ), fixed && items[i].constant != nil
	}
	n := node{run: func(w *world.World, in *frame) value.Value {
		values := w.Scratch.Make(len(items))
		for i := range items {
			values[i] = Weigh(w, items[i].run(w, in))
		}
		return value.OfList(values)
	}}
	if n.plain = isSmall(itemType) && !slices.ContainsFunc(items, func(item node) bool { return !item.plain }); n.plain {
		n.run = func(w *world.World, in *frame) value.Value {
			values := w.Scratch.Make(len(items))
			for i := range items {
				values[i] = items[i].run(w, in)
			}
			return value.OfList(values)
		}
	}
	if fixed {
		values := make([]value.Value, len(items))
		for i := range items {
			values[i] = *items[i].constant
		}
		n = constant(value.OfList(values))
	}
	n.typ, n.items = world.ListOf(itemType), items
	return n
}

// Key returns the name before the = in { name = value }, if it is written out.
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
	return typed(value.Record, func(w *world.World, in *frame) value.Value {
		record := make([]value.Field, len(names))
		for i, name := range names {
			record[i] = value.Field{Name: name, Value: Weigh(w, fields[i](w, in))}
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
	names, slot, loops := len(s.vars), s.slots, s.loops
	s.vars = append(s.vars, binding{Var{e.KeyVar, world.Of(value.Any)}, s.reserve()}, binding{Var{e.ValVar, over.typ.ItemType()}, s.reserve()})
	defer func() { s.vars, s.slots, s.loops = s.vars[:names], slot, s.loops+1 }()
	result, test := s.compile(e.ValExpr), flag(true, nil)
	if e.CondExpr != nil {
		test = s.expect(e.CondExpr, world.Of(value.Flag))
	}
	keep := test.run
	key := code(nil)
	if e.KeyExpr != nil {
		key = s.compile(e.KeyExpr).run
	}
	if key == nil && isSmall(result.typ) && isPlain(value.List, over) && isPlain(value.Flag, test) && result.plain && s.loops == loops {
		return node{typ: world.ListOf(result.typ), run: plainLoop(over.run, slot, keep, result.operand()), plain: true, occupied: over.occupied}
	}
	// gather leaves the results on the stack, each after its key if there is one, and returns where they begin.
	gather := func(w *world.World, in *frame) (top int) {
		collection, scratch := over.run(w, in), &w.Scratch
		var fields []value.Field
		var items []value.Value
		if top = scratch.Top; collection.Kind() == value.Record {
			fields = collection.Fields()
		} else {
			items = collection.Items()
		}
		for i := range len(fields) + len(items) {
			if Spend(w, 1); items != nil {
				in[slot], in[slot+1] = value.OfInt(i), items[i]
			} else {
				in[slot], in[slot+1] = value.OfText(fields[i].Name), fields[i].Value
			}
			if keep != nil && !keep(w, in).Bool() {
				continue
			}
			if key != nil {
				scratch.Push(key(w, in))
			}
			scratch.Push(Weigh(w, result.run(w, in)))
		}
		return top
	}
	if key == nil {
		return node{typ: world.ListOf(result.typ), occupied: over.occupied, run: func(w *world.World, in *frame) value.Value {
			top := gather(w, in)
			items := w.Scratch.Keep(w.Scratch.Stack[top:w.Scratch.Top]...)
			w.Scratch.Top = top
			return value.OfList(items)
		}}
	}
	return typed(value.Record, func(w *world.World, in *frame) value.Value {
		top := gather(w, in)
		pairs := w.Scratch.Stack[top:w.Scratch.Top]
		fields := make([]value.Field, len(pairs)/2)
		for i := range fields {
			fields[i] = value.Field{Name: pairs[2*i].Text(), Value: pairs[2*i+1]}
		}
		w.Scratch.Top = top
		record := value.OfRecord(fields)
		for i := 1; i < len(fields); i++ {
			if fields[i].Name == fields[i-1].Name {
				fault.Raise("This for gives the same key twice.")
			}
		}
		return record
	})
}

// plainLoop is the usual loop: over a list, with none inside it, for values that need no weighing.
// Its steps count against whatever loop it is in, which checks them.
//
//go:noinline
func plainLoop(over code, slot int, keep code, result operand) code {
	return func(w *world.World, in *frame) value.Value {
		items := over(w, in).Items()
		found, shared := items[:0], true // the list itself, for as long as that will do
		for i, item := range items {
			if in[slot], in[slot+1] = value.OfInt(i), item; keep != nil && !keep(w, in).Bool() {
				continue
			}
			v := result.direct(in)
			if result.run != nil {
				v = result.run(w, in)
			}
			switch {
			case !shared:
				found = append(found, v)
			case value.Identical(v, items[len(found)]):
				found = items[:len(found)+1]
			default:
				found, shared = append(append(w.Scratch.Make(len(found) + min(len(items)-i, 4))[:0], found...), v), false
			}
		}
		if w.Scratch.Depth > 0 {
			w.Scratch.Steps += len(items) + perItem*len(found)
		}
		return value.OfList(found)
	}
}

// words writes a value into a sentence: things by name, lists with "and", null as nothing.
func words(w *world.World, v value.Value) string {
	switch v.Kind() {
	case value.Nothing:
		return ""
	case value.Text:
		return v.Text()
	case value.List:
		return english.Series(eachInWords(w, v), "and")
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
	if length > longestText {
		fault.Raise("This makes a text of more than %d letters.", longestText)
	}
	Spend(w, length/8)
	return value.OfText(strings.Join(parts, between))
}

func (s *scope) template(pieces []hclsyntax.Expression) node {
	parts := make([]node, len(pieces))
	for i, parsed := range pieces {
		parts[i] = s.compile(parsed)
	}
	if len(parts) == 0 {
		return constant(value.OfText(""))
	}
	if len(parts) == 1 && parts[0].constant != nil && parts[0].typ.Kind == value.Text {
		return parts[0]
	}
	return typed(value.Text, func(w *world.World, in *frame) value.Value {
		texts := make([]string, 0, 12)
		for i := range parts {
			texts = append(texts, words(w, parts[i].run(w, in)))
		}
		return joinText(w, texts, "")
	})
}

func (s *scope) joined(e *hclsyntax.TemplateJoinExpr) node {
	parts := s.compile(e.Tuple).run
	return typed(value.Text, func(w *world.World, in *frame) value.Value { return joinText(w, eachInWords(w, parts(w, in)), "") })
}
